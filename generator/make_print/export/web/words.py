"""What the site says in its own voice, apart from what its templates `say` for themselves."""

from make_print.load.translation.wording import Wording
from make_print.model.writing.saying import Saying

# A script fills in {0} and {1}.
FOR_SCRIPTS = {
    "search_hint": Saying("Type a word or two. The arrow keys choose, and Enter opens."),
    "found": Saying("{number} found", number="{0}"),
    "nothing": Saying("Nothing was found."),
    "more": Saying("Show more"),
    "roll": Saying("Roll {die}", die="{0}"),
    "roll_each": Saying("Roll each column"),
    "shown": Saying("{number} of {total} shown", number="{0}", total="{1}"),
    "no_cards": Saying("No card matches."),
}
PAPER_USERS = {"Letter": Saying("US and Canada"), "A4": Saying("Most other countries")}
# Each one's name, what it is for, and what a kit in it is called.
INKS = {
    "full": ("Full colour", "As it was designed", "{paper}, full colour"),
    "low": ("Low ink", "White grounds; cheaper to print", "{paper}, low ink"),
    "grey": ("Grey", "For a printer with no colour", "{paper}, grey"),
}
SIDES = {
    "": Saying("one side"),
    "long-edge": Saying("both sides, flipped on the long edge"),
    "short-edge": Saying("both sides, flipped on the short edge"),
}
ON_STOCK = {"Card": Saying("On card"), "Paper": Saying("On paper")}
# What follows a component's name in that of a further file.
VARIANTS = {
    "fronts": Saying("fronts"),
    "backs": Saying("backs"),
    "booklet": Saying("booklet"),
    "panels": Saying("panels"),
    "spreads": Saying("spreads"),
}


def file_size(length: int, wording: Wording) -> str:
    if length < 999_500:
        return wording.say("{size} KB", size=max(round(length / 1e3), 1))
    whole, _, fraction = f"{length / 1e6:.1f}".partition(".")
    return wording.say(
        "{size} MB", size=Saying("{whole}.{fraction}", whole=whole, fraction=fraction)
    )
