"""The few words that the screen editions add to a game's own."""

from make_print.model.writing.saying import Saying

COVER, BACK_COVER = Saying("Cover"), Saying("Back cover")
CONTENTS, PAGES = Saying("Contents"), Saying("Pages")
LANDMARKS, START = Saying("Landmarks"), Saying("Start")
TABLE = Saying("Table")
DESCRIBED = Saying(
    "The text reflows, and has a table of contents and the printed book's page numbers."
)
UNDESCRIBED = Saying("Some pictures have no description.")


def cover_of(title: str) -> Saying:
    return Saying("Cover: {title}", title=title)


def tick_named(name: str, is_ticked: bool) -> Saying:
    return Saying("{name}: ticked" if is_ticked else "{name}: not ticked", name=name)
