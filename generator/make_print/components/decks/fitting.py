"""`first_that_fits`: a template offers several layouts, and its deck takes one of them."""

from collections.abc import Callable, Sequence

from make_print.model.diagnostic import ContentError

# The fullest few cards stand for the rest, since laying out all would double a build's time.
_TRIED = 8
_MOST_CHOICES = 30
# The deck gives up this many choices for the sake of fuller cards, and no more.
_WORTH_IT = 2


class FirstThatFits:
    """What one run of a template calls. It answers with the choice that is being tried."""

    def __init__(self, step: int) -> None:
        self.step = step
        # How many choices were offered to the deck, and how many to a card that needs more.
        self.for_deck = self.for_card = 0

    def choose(self, choices: object, otherwise: object = ()) -> object:
        if not (isinstance(choices, list | tuple) and isinstance(otherwise, list | tuple)) or not (
            0 < len(choices) <= _MOST_CHOICES - len(otherwise)
        ):
            message = f"first_that_fits takes a list of 1 to {_MOST_CHOICES} choices"
            raise ContentError(message, "write it like first_that_fits([10, 9, 8])")
        every = (*choices, *otherwise)
        self.for_deck, self.for_card = (
            max(self.for_deck, len(choices)),
            max(self.for_card, len(every)),
        )
        return every[min(self.step, len(every) - 1)]


def step_for_deck(fullest: Sequence[int], choices: int, fits: Callable[[int, int], bool]) -> int:
    """The first choice that suits these rows. A quarter, if far fuller, are left to differ."""

    def first_for(rows: Sequence[int], step: int) -> int:
        for row in rows[:_TRIED]:
            while step < choices - 1 and not fits(row, step):
                step += 1
        return step

    quarter, tenth = len(fullest) // 4, len(fullest) // 10
    step = first_for(fullest[quarter:], 0)
    for rows in (fullest[tenth:quarter], fullest[:tenth]):
        if (later := first_for(rows, step)) - step > _WORTH_IT:
            break
        step = later
    return step
