"""What to say of characters that the fonts cannot set as they were asked to."""

from collections.abc import Iterator

from make_print.layout.words import Word
from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Paragraph


def in_words(words: list[Word], paragraph: Paragraph) -> Iterator[Diagnostic]:
    place = paragraph.place
    if any(word.right_to_left for word in words):
        message = "right-to-left scripts such as Hebrew and Arabic cannot be set"
        yield Diagnostic("error", message, place, "supply this text as a picture", cause=message)
    elif missing := "".join(dict.fromkeys("".join(word.missing for word in words))):
        names = ", ".join(
            f"{c if c.isprintable() else ''} (U+{ord(c):04X})".strip() for c in missing[:5]
        )
        message = f"no font has {names}{', …' if missing[5:] else ''}, so a box prints instead"
        hint = "put a font that has it in the game's fonts folder"
        yield Diagnostic("warning", message, place, hint, cause=message)
    for family in dict.fromkeys(word.borrowed for word in words if word.borrowed):
        message = f"the installed font {family} supplies characters that the game's fonts lack"
        hint = "put it in the game's fonts folder, so that the game builds alike everywhere"
        yield Diagnostic("note", message, place, hint, cause=message)
