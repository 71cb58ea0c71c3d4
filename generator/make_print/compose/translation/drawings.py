"""Translates the words in a game's SVG files."""

import html
import re
from pathlib import Path

from make_print.load.translation.catalogue import Phrase
from make_print.load.translation.phrase_book import PhraseBook
from make_print.load.translation.twins import Twinned, untranslated
from make_print.model.diagnostic import Diagnostic, Place

_MARKUP = re.compile(
    r"(?s)<!--.*?(?:-->|\Z)|<!\[CDATA\[(?P<data>.*?)(?:\]\]>|\Z)"
    r"""|<(?P<end>/?)(?:[\w-]++:)?(?P<tag>[\w-]++)(?P<rest>(?:"[^"]*+"|'[^']*+'|[^<>"'])*+)>"""
    r"|(?P<words>[^<\s](?:[^<]*[^<\s])?)"
)
_WORD = re.compile(r"[^\W\d_]{2}")
_NOTE = "in a picture; or put a copy of the file in translations/LANG/, and change that"


def translated_svg(data: bytes, path: Path, book: PhraseBook) -> tuple[bytes, list[Diagnostic]]:
    """With a warning of each phrase that has no translation."""
    if b"text" not in data:
        return data, []
    source, faults = data.decode("utf-8", "surrogateescape"), list[Diagnostic]()
    within: list[str] = []
    line, counted = 1, 0

    def translated(found: re.Match[str]) -> str:
        nonlocal line, counted
        if found["tag"] and found["end"]:
            del within[-1:]
        elif found["tag"] and not found["rest"].endswith("/"):
            within.append(found["tag"])
        is_drawn = "text" in within[-4:] and within[-1] not in ("title", "desc")
        words = " ".join((found["data"] or html.unescape(found["words"] or "")).split())
        if not (is_drawn and _WORD.search(words)):
            return found[0]
        line, counted = line + source.count("\n", counted, found.start()), found.start()
        words = words.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
        phrase = Phrase(words, Place(str(path), line, 1), _NOTE)
        made = book.twin(words, phrase, (path.name, path.stem))
        if not isinstance(made, Twinned):
            return found[0]
        faults.extend(map(untranslated, made.twin.missing))
        if made.twin.text == words:
            return found[0]
        # In ASCII, it suits whatever encoding the file declares.
        text = html.escape(" ".join(re.split(r"[\0- ]+", made.twin.text)))
        return text.encode("ascii", "xmlcharrefreplace").decode()

    return _MARKUP.sub(translated, source).encode("utf-8", "surrogateescape"), faults
