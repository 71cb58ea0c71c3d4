"""Finds where a copy would print otherwise than its original."""

from itertools import zip_longest

from make_print.components.maker import ComponentMaker
from make_print.edit.pictured import view_of
from make_print.impose.cards import Piece
from make_print.model.diagnostic import Report
from make_print.run.records.looks import Looks

_MOST_NAMED = 5


def warn_of_differences(original: ComponentMaker, copy: ComponentMaker, report: Report) -> None:
    games = original.typesetter.game, copy.typesetter.game
    variant = "".join(f" ({each})" for each in games[0].overlays[:2] if each)
    for name, own in zip(*(game.components for game in games), strict=True):
        pairs = [*zip_longest(_looks(original, name), _looks(copy, own), fillvalue=("", None))]
        if labels := [f"“{old[0] or new[0]}”" for old, new in pairs if old[1] != new[1]]:
            named = ", ".join(labels[:_MOST_NAMED]) + ", …" * (len(labels) > _MOST_NAMED)
            message = (
                f"of `{own}`{variant}, {len(labels):,} in {len(pairs):,} will not print exactly "
                f"as in the original: {named}"
            )
            report.warn(message, None, "look them over")


def _looks(maker: ComponentMaker, name: str) -> list[tuple[str, object]]:
    """The label of each card or page, and what it shows."""
    view, looks = view_of(maker, name), Looks()

    def look(token: str) -> str:
        return looks.of(Piece(view.faces[token].frame, None))

    return [
        (item["label"], (item.get("copies"), [*map(look, item["sides"])]))
        for item in view.shown["items"]
    ]
