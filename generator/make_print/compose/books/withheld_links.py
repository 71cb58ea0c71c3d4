"""What becomes of a link or an `<embed>` that leads to something kept off the web site."""

from collections.abc import Collection
from typing import NamedTuple

from make_print.model.diagnostic import Diagnostic, Place
from make_print.model.element import Element, Flow
from make_print.model.style import PLAIN, TextStyle
from make_print.model.writing.saying import Saying

# In place of a withheld heading's title, and of its page's number.
IN_PLACE_OF_TITLE, IN_PLACE_OF_PAGE = Saying("the full game"), Saying("(not included here)")


class WithheldIds(NamedTuple):
    """Ids as `Anchors` names them, bare and after their file's key."""

    names: Collection[str] = ()
    # The keys of the files of which nothing is left.
    files: Collection[str] = ()

    def holds(self, name: str) -> bool:
        file, slash, _ = name.partition("/")
        return name in self.names or (bool(slash) and file in self.files)


def link_note(place: Place | None) -> Diagnostic:
    message = "this leads to text that is kept off the site, so there it is plain words"
    return Diagnostic("note", message, place, "", message)


def embed_warning(name: str, place: Place | None) -> Diagnostic:
    message = f"`{name}` is kept off the site, so this embed of it is left out there"
    hint = "keep the embed off too, under a heading or in a box with {web=false}"
    return Diagnostic("warning", message, place, hint, message)


def in_place_of_embed(style: TextStyle, place: Place | None) -> Element:
    return Flow(PLAIN, style, place, [])
