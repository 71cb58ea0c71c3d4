"""Chooses one font for each Hebrew or Arabic word, whose letters and marks are drawn to fit."""

import unicodedata
from functools import lru_cache
from itertools import groupby

from make_print.model.style import TextStyle
from make_print.model.writing.direction import RIGHT_TO_LEFT
from make_print.model.writing.font import Font
from make_print.resources.fonts.choice import clusters, font_for
from make_print.resources.fonts.library import script_fonts
from make_print.resources.fonts.open_fonts import is_invisible, open_font


def with_fonts(text: str, style: TextStyle) -> list[tuple[str, Font]]:
    """Each cluster and its font. Spaces and stops that run from the right take their script's."""
    found: list[tuple[str, Font]] = []
    fonts = style.fonts
    own = _with_all(style.script, fonts) if style.script and style.level % 2 else None
    for is_word, group in groupby(clusters(text), _is_letter):
        run = [*group]
        whole = _with_all("".join(run), fonts) if is_word else None
        for cluster in run:
            has_it = own and not cluster.isalnum() and open_font(own).characters.issuperset(cluster)
            font = whole or (own if has_it else None)
            found.append((cluster, font or font_for(cluster, fonts, style.language, style.weight)))
    return found


def _is_letter(cluster: str) -> bool:
    return cluster[0].isalpha() and RIGHT_TO_LEFT.match(cluster) is not None


@lru_cache(maxsize=4096)
def _with_all(word: str, fonts: tuple[Font, ...]) -> Font | None:
    # HarfBuzz takes a letter and its marks apart, or puts them together, as the font needs.
    forms = {word, unicodedata.normalize("NFC", word), unicodedata.normalize("NFD", word)}
    needs = [{c for c in form if c.isalpha() or not is_invisible(c)} for form in forms]
    for font in (*fonts, *script_fonts(fonts)):
        if any(map(open_font(font).characters.issuperset, needs)):
            return font
    found = (font_for(cluster, fonts) for cluster in clusters(word))
    return next((f for f in found if any(map(open_font(f).characters.issuperset, needs))), None)
