"""Finds CardMaker's and nanDECK's codes in a lone table, and gives the words that each stands for.

They become entries of `symbols:`, so the cells stay as typed and a game can say the same.
"""

import re
from collections.abc import Container, Mapping, Sequence
from pathlib import Path

from make_print.load.data.values import Cell, Record, Value
from make_print.load.files.folder import Folder, folded
from make_print.load.settings.symbols import LONGEST_NOTATION, MOST_SYMBOLS, icon_key
from make_print.load.tables.delimited import read_delimited
from make_print.model.diagnostic import Diagnostic, Report
from make_print.model.lazy_pattern import lazy_pattern
from make_print.resources.pictures.bitmaps import names_a_picture

_PLAIN = {"\\q": '"', "\\c": ",", "<q>": '"', "<c>": ",", "#empty": "", "#nodraw": ""}
_DEFINE = lazy_pattern(r"@\[([^\[\]\n]{1,90})\]")
_PICTURE = lazy_pattern(r"<img=([^<>;\n]{1,80})[^<>\n]{0,14}>")
# Type, colour and position, which are the template's business here; then logic and counters.
_LOOK = r"<(?:f|fs|fc|bgc|bgi|ls|xo|yo|px|push|spc)=[^<>\n]{1,80}>|</(?:f|fs|fc|bgc|ls|xo|yo)>"
_LOGIC = r"</?a[clr]>|#\((?:if|switch)[^#\n]{1,80}\)#|!\[(?:card|deck)Index\]|##\d+;\d+;\d+#"
_CARDMAKER = lazy_pattern(
    rf"\\[qc]|<[qc]>|^#(?:empty|nodraw)$|{_DEFINE.pattern}|{_PICTURE.pattern}|{_LOOK}|{_LOGIC}"
)
# What LaTeX's `\cdot` and `\quad`, HTML's `<q>` and a Windows path do not look like.
_SIGN = lazy_pattern(rf"\\[qc](?![\w\\{{])|{_DEFINE.pattern}(?!\()|{_PICTURE.pattern}|{_LOOK}")
_QUOTE = lazy_pattern(r"\\q(?!q?uad)")
_NANDECK = lazy_pattern(r"\\(13|3[2-9]|[4-9]\d|1\d\d|2[0-4]\d|25[0-5])\\")
_AS_NAME, _LEFT_OUT = "an unknown define prints as its name", "logic and styling are left out"
_DEEPEST, _LONGEST_DEFINE, _MOST_NAMED = 10, 2000, 5


def tool_codes(
    cells: Sequence[Cell],
    path: Path,
    icons: Container[str],
    folder: Folder,
    encoding: str,
    report: Report,
) -> dict[str, Value]:
    texts = [c for c in cells if ("\\" in c or "@" in c or "<" in c or "#" in c) and _is_text(c)]
    words: dict[str, str] = {}
    if sign := next((text for text in texts if "\\13\\" in text), None):
        for code in (code for text in texts for code in _NANDECK.finditer(text)):
            character = bytes([int(code[1])]).decode("cp1252", "replace")
            words[code[0]] = "<br>" if character == "\r" else f"&#{ord(character)};"
        _note("nanDECK", words, sign, report)
    elif sign := next(filter(_is_cardmakers, texts), None):
        words = _cardmaker(texts, _defines(path, folder, encoding), icons, report)
        _note("CardMaker", words, sign, report)
    return {code: Record.of(words=Cell(text)) for code, text in words.items()}


def _is_cardmakers(text: Cell) -> bool:
    return bool(_SIGN.search(text)) or len(_QUOTE.findall(text)) > 1


def _is_text(cell: Cell) -> bool:
    return not names_a_picture(cell) and not re.match(r"[A-Za-z]:\\|\.{1,2}\\", cell)


def _note(tool: str, words: Mapping[str, str], sign: Cell, report: Report) -> None:
    if words:
        message = f"read {tool}'s codes, such as `{next(iter(words))}`"
        report.add(Diagnostic("note", message, sign.place, "to print them, use --dialect plain"))


def _defines(table: Path, folder: Folder, encoding: str) -> dict[str, str]:
    """Those of the project, and over them those of this table."""
    own = f"{folded(table.stem)}_defines"
    files = [path for path in folder.files("", (".csv",)) if folded(path.stem).endswith("_defines")]
    defines = {}
    for path in sorted(files, key=lambda path: folded(path.stem) == own):
        for _, cells in read_delimited(folder.read_text(path, encoding), path)[1:]:
            defines[folded(cells.get(0, ""))] = str(cells.get(1, ""))
    return defines


def _cardmaker(
    texts: Sequence[Cell], defines: Mapping[str, str], icons: Container[str], report: Report
) -> dict[str, str]:
    words: dict[str, str] = {}
    lost: dict[str, Cell] = {}
    steps = 0

    def meaning(code: str, cell: Cell, depth: int) -> str:
        nonlocal steps
        if code in _PLAIN:
            return _PLAIN[code]
        if picture := _PICTURE.fullmatch(code):
            source = picture[1].replace("\\", "/")
            return f"![{Path(source).stem}](<./{source}>)"
        name, *given = code[2:-1].split(",") if code.startswith("@[") else ("",)
        text, steps = defines.get(folded(name.strip())) if name else None, steps + 1
        if text is None or depth > _DEEPEST or steps > _LONGEST_DEFINE:
            lost.setdefault(code, cell)
            return name
        for number, value in enumerate(given, 1):
            text = text.replace(f"{{{number}}}", value)[: _LONGEST_DEFINE + 1]
        text = _CARDMAKER.sub(lambda inner: meaning(inner[0], cell, depth + 1), text)
        if len(text) > _LONGEST_DEFINE:
            lost.setdefault(code, cell)
            return name
        return text

    for text in texts:
        for found in _CARDMAKER.finditer(text):
            code, name = found[0], found[1] or ""
            is_icon = icon_key(name) in icons and folded(name) not in defines
            is_new = code not in words and len(words) < MOST_SYMBOLS // 2
            if is_new and not is_icon and len(code) <= LONGEST_NOTATION:
                steps = 0
                words[code] = meaning(code, text, 0)
    if lost:
        names = ", ".join(f"`{code}`" for code in [*lost][:_MOST_NAMED])
        names += f" and {len(lost) - _MOST_NAMED} more" if len(lost) > _MOST_NAMED else ""
        outcomes = dict.fromkeys(_AS_NAME if code[0] == "@" else _LEFT_OUT for code in lost)
        message = f"CardMaker's {names} cannot be honoured: {', and '.join(outcomes)}"
        hint = "put its `_defines.csv` beside this file, or a picture of that name in icons/"
        hint = hint if _AS_NAME in outcomes else "use Markdown in the cell, or a --template"
        report.warn(message, next(iter(lost.values())).place, hint)
    return words
