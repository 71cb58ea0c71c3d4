"""A block of code, whose lines and spaces stay as they were typed."""

import re

from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.compose.markdown.parser import Dialect
from make_print.compose.text.inline import SpanWriter
from make_print.model.element import Element, Flow, Paragraph
from make_print.model.frame import Role
from make_print.model.source_map import Origin
from make_print.model.style import PLAIN
from make_print.model.writing.direction import RIGHT_TO_LEFT


def code_block(
    code: str, scope: Scope, context: ComposeContext, origin: Origin, dialect: Dialect
) -> Element:
    # Its indents mean something only from the left.
    is_latin = scope.text.is_rtl and not RIGHT_TO_LEFT.search(context.marks.plain(code))
    inner, box = context.cascade.settle(scope, "code pre", (("direction", "ltr"),) * is_latin)
    writer = SpanWriter(context, origin, dialect)
    writer.code(code, inner, _with_firm_spaces)
    lines = Paragraph(PLAIN, inner.text, origin.place, writer.spans, role=Role("P"))
    return Flow(box, inner.text, origin.place, [lines], role=Role("Div"))


def _with_firm_spaces(code: str) -> str:
    text = code.rstrip("\n").expandtabs(4)
    return re.sub(r"(?m)^ +| (?= )", lambda gap: "\xa0" * len(gap[0]), text)
