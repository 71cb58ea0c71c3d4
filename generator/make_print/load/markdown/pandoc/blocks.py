"""pandoc's blocks to ours: tables, fenced divs, raw blocks and paragraphs."""

import re
from collections.abc import Collection, Sequence

from make_print.load.data.columns import squashed
from make_print.load.markdown.css import length, take_alignment, text_css
from make_print.load.markdown.lines import SourceLine, with_fences
from make_print.load.markdown.losses import Loss
from make_print.load.markdown.pandoc.attributes import ATTRIBUTES, DIV, RAW_FENCE, read_attributes
from make_print.load.markdown.pandoc.cut_words import mend_words
from make_print.load.markdown.pandoc.inline import RAW, PandocInline
from make_print.load.markdown.pandoc.lists import (
    LetteredLists,
    is_line_block,
    line_block,
    with_task_box,
)
from make_print.load.markdown.pandoc.simple_tables import FoundTable
from make_print.load.markdown.pandoc.table_shapes import reshaped
from make_print.load.markdown.pandoc.tables import (
    caption_at,
    drawn_table,
    is_pipe_table,
    next_text,
    paragraph_end,
)
from make_print.load.markdown.spanned_table import table_lines
from make_print.load.markdown.wrapping import anchor, boxed, check_depth, in_div, placed

_TEX_LINE = re.compile(r"\\(?!(?:page|column) *$)[a-zA-Z]{2,}+\*?(?:\[[^\]]*+\]|\{[^{}]*+\})*+ *")
_NEW_PAGE = re.compile(r'\\(?:newpage|pagebreak|clearpage|cleardoublepage)\b|w:type="page"')
_HEADING_END = re.compile(rf"{ATTRIBUTES} *$")
# Like `12 gp`, which must not be parted to make its column narrower.
_AMOUNT = re.compile(r"\(?\d[\d,./-]{0,6} [a-z]{1,7}\.?\)?(?:<sup>\w</sup>)?")
# A table of this many columns spans those of its page.
_WIDE = 6
_HOLDER = re.compile(r"\s|[-+*:~]\s|\d+[.)]\s|\[\^")
_TRANSLATED = re.compile(
    r"(?:stock-callout|brew)[a-z-]*|ranged-(?:left|center|right|justify)"
    r"|title-(?:name|line)|across-page"
)
_BOXES = {name: name for name in ("example", "sidebar", "ruling", "wide", "facing")}
_BOXES |= dict.fromkeys(("note", "info", "box", "callout"), "stock-callout")
_BOXES |= dict.fromkeys(("warning", "caution", "important", "danger"), "stock-callout-warning")
_BOXES |= {"tip": "stock-callout-tip", "aside": "sidebar"}
_BOXES |= {"center": "ranged-center", "title": "table-title"}
_MENDED = Loss(
    "pandoc cut words to fit this table's columns, and they have been joined again",
    "check the rarer words, or convert the book again with pandoc's --columns=999",
    "note",
)
_UNCLOSED = Loss("this `:::` block is never closed, so it runs to the end", "end it with `:::`")
_STOCK_BOXES = ("statline", "statblock", "readaloud", "room", "roll")


class PandocBlocks:
    """Translates one chapter. `known` are the words that its book uses, `styles` its theme's."""

    def __init__(
        self, known: frozenset[str], styles: Collection[str], inline: PandocInline
    ) -> None:
        self._known, self._styles, self._losses = known, styles, inline.losses
        self.inline, self._lists = inline, LetteredLists()
        # Whether an indented paragraph would be code here, and not part of a list or a note.
        self._is_indented_code = True

    def blocks(
        self, lines: Sequence[SourceLine], depth: int = 0, in_cell: bool = False
    ) -> list[SourceLine]:
        is_code = [fenced for _, fenced in with_fences(lines)]
        # The opening line of each div that is open, and what came before it.
        divs: list[tuple[SourceLine, list[SourceLine]]] = []
        made: list[SourceLine] = []
        at = 0
        while at < len(lines):
            line, end = lines[at], at + 1
            if is_code[at]:
                while end < len(lines) and is_code[end]:
                    end += 1
                made += self._code(lines[at:end])
            elif not line.text.strip():
                made.append(line)
            elif div := DIV.fullmatch(line.text):
                if div[2] or div[3]:
                    check_depth(depth + len(divs) + 1, line.place)
                    divs.append((line, made))
                    made = []
                elif divs:
                    opening, before = divs.pop()
                    before += self._div(opening, made, in_cell)
                    made = before
            elif line.text.startswith(">"):
                while end < len(lines) and lines[end].text.startswith(">"):
                    end += 1
                made += self._quote(lines[at:end], depth + len(divs) + 1)
            elif table := self._table_at(lines, at, depth + len(divs)):
                own, end, columns = table
                if indent := self._list_indent(lines[at:end]):
                    own = [each._replace(text=" " * indent + each.text) for each in own]
                elif columns >= _WIDE and not (depth or divs):
                    own = boxed("across-page", [*_take_heading(made), *own], line.place)
                made += own
            else:
                while not (end == len(lines) or is_code[end] or _ends_paragraph(lines, end)):
                    end += 1
                made += self._paragraph(lines[at:end], in_cell)
            at = end
        for opening, before in reversed(divs):
            self._losses.add(_UNCLOSED, opening.place)
            made = before + self._div(opening, made, in_cell)
        return made

    def _quote(self, lines: Sequence[SourceLine], depth: int) -> list[SourceLine]:
        check_depth(depth, lines[0].place)
        cuts = (1 + line.text.startswith("> ") for line in lines)
        inside = [
            SourceLine(text[cut:], place._replace(column=place.column + cut))
            for (text, place), cut in zip(lines, cuts, strict=True)
        ]
        return [line._replace(text=f"> {line.text}") for line in self.blocks(inside, depth)]

    def _list_indent(self, table: Sequence[SourceLine]) -> int:
        """How far in a table must stand to stay in its list. pandoc sets a simple one two more."""
        texts = [line.text for line in table if line.text.strip()]
        least = min(len(text) - len(text.lstrip()) for text in texts)
        is_grid = any(text.lstrip().startswith("+-") for text in texts)
        return 0 if self._is_indented_code else max(least - 2 * (not is_grid), 0)

    def _code(self, lines: Sequence[SourceLine]) -> list[SourceLine]:
        raw = RAW_FENCE.fullmatch(lines[0].text)
        if not raw:
            return list(lines)
        fence = lines[0].text.strip()[:3]
        end = next(
            (n for n, each in enumerate(lines) if n and each.text.strip().startswith(fence)),
            len(lines),
        )
        inside, place = lines[1:end], lines[0].place
        rest = [each for each in lines[end + 1 :] if not _is_raw_fence(each, fence)]
        if raw[1].startswith("html") or raw[1] == "markdown":
            return [*placed(place, ""), *inside, *rest, *placed(place, "")]
        return self._tex([*inside, *rest])

    def _tex(self, lines: Sequence[SourceLine]) -> list[SourceLine]:
        made = []
        for text, place in lines:
            if _NEW_PAGE.search(text):
                made += placed(place, "", "\\page", "")
            elif text.strip():
                self._losses.add(RAW, place, text)
        return made

    def _paragraph(self, lines: Sequence[SourceLine], in_cell: bool) -> list[SourceLine]:
        first = lines[0].text
        if all(_TEX_LINE.fullmatch(line.text) for line in lines):
            return self._tex(lines)
        if first.startswith("#") and (given := _HEADING_END.search(first)):
            own = re.sub(r"(?<=[{ ])-(?=[ }])", ".unnumbered", given[0])
            title = self.inline.paragraph([lines[0]._replace(text=first[: given.start()])])
            return [title[0]._replace(text=title[0].text + own)]
        if is_line_block(lines):
            return boxed("ranged-left", self.inline.paragraph(line_block(lines)), lines[0].place)
        lines = self._lists.paragraph(lines)
        if lines[0].text.startswith(("    ", "\t")) and self._is_indented_code:
            return list(lines)
        self._is_indented_code = not (in_cell or any(_HOLDER.match(line.text) for line in lines))
        return self.inline.paragraph([with_task_box(line) for line in lines])

    def _div(self, opening: SourceLine, lines: list[SourceLine], in_cell: bool) -> list[SourceLine]:
        div, place = DIV.fullmatch(opening.text), opening.place
        assert div
        indent, words = div[1], (div[3] or "").rstrip(": \t")
        # pandoc writes `::: title` for the first line of a note.
        is_style = (words in self._styles and words != "title") or squashed(words) in _STOCK_BOXES
        if " " in words or is_style or _TRANSLATED.fullmatch(words):
            # One of our own boxes has a title or a style, or another dialect was read into it.
            return boxed(words, lines, place, indent)
        given = read_attributes(div[2] or f".{words}")
        name = next(
            (name for name in given.classes if name.lower().removeprefix("callout-") in _BOXES), ""
        )
        style = _BOXES.get(name.lower().removeprefix("callout-"), "")
        if style:
            given.classes.remove(name)
            style = f"{style} {given.pairs.pop('title', '')}".strip()
        if in_cell and lines and (inset := length(given.css.get("margin-left", ""))):
            # A row that belongs to the one above is set in.
            del given.css["margin-left"]
            for _ in range(2 if inset.endswith("em") and float(inset[:-2]) > 1 else 1):
                lines = boxed("set-in", lines, place)
        for own in filter(None, (take_alignment(given.css), style)):
            lines = boxed(own, lines, place, indent)
        given.name_idle(place, self._losses)
        lines = in_div(text_css(given.css, place, self._losses), lines, place, indent)
        gap = [] if in_cell else placed(place, "")
        return [*gap, *anchor(given.id, place, indent), *lines, *gap]

    def _table_at(
        self, lines: Sequence[SourceLine], at: int, depth: int
    ) -> tuple[list[SourceLine], int, int] | None:
        """A table with its caption from before it or after, the next line, and its columns."""
        caption, start = caption_at(lines, at)
        if (start := next_text(lines, start)) == len(lines) or self._is_code(
            lines[start : start + 2]
        ):
            return None
        indent = " " * (len(lines[start].text) - len(lines[start].text.lstrip()))
        if table := drawn_table(lines, start):
            check_depth(depth + 1, lines[start].place)
            made, end = self._table(table, depth + 1), table.end
            columns = len(table.alignments)
        elif is_pipe_table(lines, start) and not indent:
            end = paragraph_end(lines, start)
            head, rule, *body = lines[start:end]
            rule = rule._replace(text=rule.text.replace("+", "|"))
            columns = rule.text.strip().strip("|").count("|") + 1
            made = [each for line in (head, rule, *body) for each in self.inline.paragraph([line])]
        else:
            return None
        if not caption:
            caption, end = caption_at(lines, end)
        if not caption:
            return made, end, columns
        place, last = caption[0].place, caption[-1].text
        given = _HEADING_END.search(last)
        caption[-1] = caption[-1]._replace(text=last[: given.start()] if given else last)
        title = boxed("table-title", self.inline.paragraph(caption), place)
        return (
            [*anchor(read_attributes(given[0] if given else "").id, place), *title, *made],
            end,
            columns,
        )

    def _is_code(self, lines: Sequence[SourceLine]) -> bool:
        """pandoc indents a table's rule by two spaces, and its first heading by any number."""
        return self._is_indented_code and all(
            each.text.startswith(("    ", "\t")) for each in lines
        )

    def _table(self, table: FoundTable, depth: int) -> list[SourceLine]:
        if mend_words(table, self._known):
            self._losses.add(_MENDED, table.rows[0].place)
        outside = self._is_indented_code
        for cell in (cell for row in table.rows for cell in row.cells):
            if len(cell.lines) == 1:
                cell.lines = self.inline.paragraph(cell.lines)
            else:
                self._is_indented_code = False
                cell.lines = self.blocks(cell.lines, depth, True)
            if _AMOUNT.fullmatch(cell.text):
                cell.lines = [cell.lines[0]._replace(text=cell.text.replace(" ", "\xa0"))]
        self._is_indented_code = outside
        parts = reshaped(table.rows, table.alignments)
        return [line for rows in parts for line in table_lines(rows, table.alignments)]


def _take_heading(made: list[SourceLine]) -> list[SourceLine]:
    """Takes off a last line that is a minor heading, so that it can stay with what follows."""
    while made and not made[-1].text.strip():
        made.pop()
    return [made.pop()] if made and re.match("#{3,6} ", made[-1].text) else []


def _is_raw_fence(line: SourceLine, fence: str) -> bool:
    return line.text.strip() == fence or RAW_FENCE.fullmatch(line.text) is not None


def _ends_paragraph(lines: Sequence[SourceLine], at: int) -> bool:
    text = lines[at].text.lstrip()
    follows_heading = re.match("#{1,6} ", lines[at - 1].text) is not None
    return not text or text.startswith(":::") or follows_heading
