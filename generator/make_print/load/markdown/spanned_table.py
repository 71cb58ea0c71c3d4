"""A table whose cells may span and hold blocks, which only our HTML tables can say."""

import html
import re
from collections.abc import Sequence

from make_print.load.markdown.lines import SourceLine
from make_print.load.markdown.wrapping import placed
from make_print.model.diagnostic import Place
from make_print.model.quick_dataclass import dataclass

_CODE_WITH_TAG = re.compile(r"(?<!`)`([^`]+)`(?!`)")


@dataclass
class SpannedCell:
    # Markdown.
    lines: list[SourceLine]
    # The first column that it is in.
    column: int
    across: int = 1
    down: int = 1

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines).strip()


@dataclass
class SpannedRow:
    cells: list[SpannedCell]
    place: Place
    is_header: bool = False


def alignment(rule: str) -> str:
    """Of a column whose rule is like `:---:`."""
    ends = (rule.startswith(":"), rule.endswith(":"))
    return {(True, True): "center", (False, True): "right"}.get(ends, "")


def table_lines(rows: Sequence[SpannedRow], alignments: Sequence[str]) -> list[SourceLine]:
    if not rows:
        return []
    lines = placed(rows[0].place, "", "<table>")
    for row in rows:
        tag = "th" if row.is_header else "td"
        lines += placed(row.place, "<tr>")
        for cell in row.cells:
            side = alignments[cell.column] if cell.column < len(alignments) else ""
            given = {"align": side, "colspan": cell.across, "rowspan": cell.down}
            opening = "".join(f' {key}="{own}"' for key, own in given.items() if own not in ("", 1))
            own = [line._replace(text=_with_safe_code(line.text)) for line in cell.lines]
            if len(own) > 1:
                lines += [*placed(row.place, f"<{tag}{opening}>"), *own]
                lines += placed(row.place, f"</{tag}>")
            else:
                text, place = own[0] if own else ("", row.place)
                lines += placed(place, f"<{tag}{opening}>{text}</{tag}>")
        lines += placed(row.place, "</tr>")
    lines += placed(rows[-1].place, "</table>", "")
    return lines


def _with_safe_code(text: str) -> str:
    """Within an HTML table, a tag in a code span would be read as a tag."""

    def safe(code: re.Match[str]) -> str:
        shown = re.sub(r"([*_\[\\~])", r"\\\1", html.escape(code[1], quote=False))
        return f"<code>{shown}</code>" if "<" in code[1] else code[0]

    return _CODE_WITH_TAG.sub(safe, text) if "`" in text else text
