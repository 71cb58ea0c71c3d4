"""What the form calls the command line's options and their values."""

import re
from typing import NamedTuple


class ChoiceWords(NamedTuple):
    label: str
    about: str


LABELS = {
    "only": "What to include",
    "paper": "Paper",
    "ink": "Ink",
    "backs": "Backs",
    "players": "Players",
    "language": "Language",
    "edition": "Edition",
    "bleed": "Bleed",
    "margin": "Printer’s margin",
    "back_offset": "Move the backs",
    "booklet": "Books as booklets",
    "share_sheets": "Small decks share sheets",
    "large_print": "Large print",
    "lossless": "Lossless pictures",
    "changed": "Only the cards that changed",
    "dpi": "Dots to the inch",
    "transparent": "Clear background",
    "binding": "Binding",
    "spine": "Width of the spine",
    "base_url": "Web address of the pictures",
}
BACKS_WORDS = {
    "long-edge": ChoiceWords(
        "My printer prints both sides", "It flips on the long edge, as most do."
    ),
    "short-edge": ChoiceWords(
        "Both sides, flipped on the short edge", "For a printer whose backs come out upside down."
    ),
    "fold": ChoiceWords(
        "One side: I’ll fold and glue", "Backs lie beside their fronts, and always line up."
    ),
    "separate": ChoiceWords(
        "I’ll turn the paper over myself", "One file has the fronts, and another the backs."
    ),
    "none": ChoiceWords("No backs", "Fronts only: the quickest, and fine in sleeves."),
}
TARGET_WORDS = {
    "png": ChoiceWords("Pictures (PNG)", "A picture of every card, page and mat."),
    "tts": ChoiceWords("Tabletop Simulator", "Decks, tokens, dice and mats as a saved object."),
    "game-crafter": ChoiceWords(
        "The Game Crafter", "Cards, tokens, mats and books to upload, and what to order."
    ),
    "make-playing-cards": ChoiceWords(
        "MakePlayingCards", "Each card’s front and back, with the shop’s bleed."
    ),
    "drivethru": ChoiceWords("DriveThru", "Decks and books as PDFs for its presses."),
    "lulu": ChoiceWords("Lulu", "Each book’s inside pages, and its cover."),
    "web": ChoiceWords("A web site", "The rules, a gallery of the cards, and the kit to download."),
    "epub": ChoiceWords("E-book (EPUB)", "Each book, with text that fits any screen."),
    "cutter": ChoiceWords(
        "A cutting machine", "The cuts of each printed sheet, for Cricut and Silhouette."
    ),
}
# What the terminal tells people to run, and what does the same here.
_COMMANDS = {
    r"\b([Rr])un `make-print printed[^`]*`": lambda run: (
        f"{'P' if run[1] == 'R' else 'p'}ress “I have printed these”"
    ),
    r"that `build` makes with the same options": lambda _: "that “Print at home” makes",
}


def in_form_words(text: str) -> str:
    """A message, with the form's fields in place of the flags that it names."""

    def field(flag: re.Match[str]) -> str:
        label = LABELS.get(flag[2].replace("-", "_"))
        verb = {"add ": "fill in ", "use ": "set "}.get(flag[1], "")
        return f"{verb}“{label}”{' to' * (verb == 'set ')}" if label else flag[0]

    for command, words in _COMMANDS.items():
        text = re.sub(command, words, text)
    return re.sub(r"(add |use )?(?<![\w`-])--([a-z][a-z-]*)", field, text)
