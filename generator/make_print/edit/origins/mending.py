"""Offers the cell or the lines that a message points to. The game need not load."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from make_print.edit.origins.offers import Offering, OfferMaker, as_the_page_counts
from make_print.edit.origins.stretches import TextStretch, lines_round, markdown_block
from make_print.load.data.reader import DATA_SUFFIXES
from make_print.load.files.survey import MARKDOWN_SUFFIXES
from make_print.load.game import GAME_FILES
from make_print.model.diagnostic import ContentError, Place

_LINES_ROUND = 8


def offer_at(place: Place, maker: OfferMaker) -> tuple[Offering, int | None]:
    """With where the caret goes."""
    place, suffix = (
        place._replace(file=os.path.abspath(place.file)),
        Path(place.file).suffix.lower(),
    )
    like = Offering("", "Where the message points", id="mend", line=place.line)
    try:
        file = maker.text(place.file)
    except ContentError as error:
        return maker.unreadable(place, like, error), None
    text, offset = file.text, min(file.offset(place), len(file.text))
    if suffix in (".csv", ".tsv") or (suffix in DATA_SUFFIXES and _is_a_value(place, maker)):
        with suppress(ContentError):
            if path := maker.values(place.file).path_at(place):
                noun = "Setting" if file.path.name.lower() in GAME_FILES else "Column"
                like = replace(like, label=f"{noun} `{path[-1]}`")
                return maker.at_path(place.file, path, like), None
    if not place.line:
        stretch = TextStretch(0, len(text))
    elif suffix in MARKDOWN_SUFFIXES:
        stretch = markdown_block(text, offset, [])
    else:
        # A slip in YAML or in a template is often noticed a few lines after it.
        stretch = lines_round(text, offset, _LINES_ROUND)
        like = replace(like, traits=["code", *["template"] * (suffix == ".xml")])
    caret = as_the_page_counts(text[stretch.start : offset])
    return maker.stretch(place.file, stretch, like), caret


def _is_a_value(place: Place, maker: OfferMaker) -> bool:
    """Whether it is the value of a field: a fault may as well be in a key, or in a whole row."""
    file = maker.text(place.file)
    return file.text[: file.offset(place)].rstrip(" ").endswith(":")
