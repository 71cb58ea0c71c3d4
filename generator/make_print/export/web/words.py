"""All that the site says in its own voice. Its templates and scripts take their words here."""

LANGUAGE = "en"
WORDS = {
    "skip": "Skip to the text",
    "menu": "Contents",
    "close": "Close",
    "here": "What is here",
    "read": "Start reading",
    "browse": "Browse the cards",
    "previous": "Previous",
    "next": "Next",
    "pages_nav": "Previous and next",
    "cover": "The cover of {0}",
    "back_cover": "The back cover of {0}",
    "version": "Version {0}",
    "cards": "Cards",
    "page_number": "page {0}",
    "its_words": "The words on it",
    "full_size": "See it at full size",
    "back": "Back",
    "back_of": "The back of {0}",
    "filter": "Find a card",
    "deck": "Deck",
    "any": "All",
    "show_text": "Show text",
    "shown": "{0} of {1} shown",
    "no_cards": "No card matches.",
    "link": "Link to this card",
    "search": "Search",
    "search_hint": "Type a word or two. The arrow keys choose, and Enter opens.",
    "found": "{0} found",
    "nothing": "Nothing was found.",
    "more": "Show more",
    "roll": "Roll {0}",
    "roll_each": "Roll each column",
    "download": "Download",
    "downloads": "Download and print",
    "get_lead": "These are ordinary PDF files. Choose your paper and ink, download, and print at "
    "actual size (100%, not “fit to page”).",
    "get_summary": "PDFs for {0} paper",
    "or": " or ",
    "paper": "Your paper",
    "Letter": "US and Canada",
    "A4": "Most other countries",
    "ink": "Ink",
    "full": "Full colour",
    "full_about": "As it was designed",
    "low": "Low ink",
    "low_about": "White grounds; cheaper to print",
    "grey": "Grey",
    "grey_about": "For a printer with no colour",
    "whole": "Everything in one file",
    "whole_about": "The easy way. It has {0}, and instructions on its first page. Print it "
    "once, on one side of the paper.",
    "parts": "Or one part at a time",
    "files": "The files",
    "parts_about": "Best if your printer can print on both sides, or to replace a lost piece.",
    "guide": "How to print",
    "on_screen": "To read on screen",
    "in_booklet": "To read on screen, or to print if you would rather not fold the booklet",
    "gathered": "Already in {0}, so only for replacing a piece",
    "optional": "optional",
    "print_on": "On {0}",
    "sides": "one side",
    "sides_long-edge": "both sides, flipped on the long edge",
    "sides_short-edge": "both sides, flipped on the short edge",
    "bring": "You will also need",
    "not_offered": "Not in the downloads: {0}.",
}
FOR_SCRIPTS = ("search_hint", "found", "nothing", "more", "roll", "roll_each", "shown", "no_cards")
# One, and several.
NOUNS = {
    "chapter": ("chapter", "chapters"),
    "page": ("page", "pages"),
    "mat": ("mat", "mats"),
    "box": ("box", "boxes"),
    "copy": ("copy", "copies"),
}


def several(number: int, noun: str) -> str:
    return f"{number:,} {NOUNS[noun][number != 1]}"


def file_size(length: int) -> str:
    return f"{length / 1e6:.1f} MB" if length >= 999_500 else f"{max(round(length / 1e3), 1)} KB"
