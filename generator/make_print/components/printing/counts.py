"""How many of a thing there are, and what it is printed on, in words that can be translated."""

from make_print.model.writing.saying import Saying, among

_COUNTS = {
    "box": ("{count} box", "{count} boxes"),
    "card": ("{count} card", "{count} cards"),
    "chapter": ("{count} chapter", "{count} chapters"),
    "copy": ("{count} copy", "{count} copies"),
    "die": ("{count} die", "{count} dice"),
    "divider": ("{count} divider", "{count} dividers"),
    "mat": ("{count} mat", "{count} mats"),
    "page": ("{count} page", "{count} pages"),
    "panel": ("{count} panel", "{count} panels"),
    "sheet": ("{count} sheet", "{count} sheets"),
    "standee": ("{count} standee", "{count} standees"),
    "sticker": ("{count} sticker", "{count} stickers"),
    "tile": ("{count} tile", "{count} tiles"),
    "token": ("{count} token", "{count} tokens"),
}
_STOCKS = ("Card", "Paper", "Sticker paper", "Letter", "Legal", "Tabloid")


def several(count: int, noun: str) -> Saying:
    return Saying(*_COUNTS[noun], count=count)


def stock_named(name: str) -> str:
    """A stock or a size of paper. Any but our own is as its designer wrote it."""
    return among(name, _STOCKS)
