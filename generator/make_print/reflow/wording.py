"""The few words that the screen editions add to a game's own."""

COVER, BACK_COVER = "Cover", "Back cover"
CONTENTS, PAGES, LANDMARKS, START = "Contents", "Pages", "Landmarks", "Start"
TABLE, PICTURE = "Table", "Picture"
TICKED, UNTICKED = "ticked", "not ticked"
DESCRIBED = "The text reflows, and has a table of contents and the printed book's page numbers."
PARTLY_DESCRIBED = f"{DESCRIBED} Some pictures have no description."
