"""The stock styles whose boxes have parts of their own."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.compose.style_names import STOCK
from make_print.model.element import Flow, Paragraph, Span, paragraphs_in
from make_print.model.frame import DECORATION

if TYPE_CHECKING:
    from markdown_it.token import Token

STAT_LINE, STAT_BLOCK = "stock-stat-line", "stock-stat-block"
READ_ALOUD, ROOM = "stock-read-aloud", "stock-room"
STATS = frozenset((STAT_LINE, STAT_BLOCK))
KINDS = frozenset((*STATS, READ_ALOUD, ROOM))
# A theme that restyles only a vault's boxes of facts means its stat blocks too.
_VAULT_STATS, _VAULT_FACTS = "stock-callout-stats", "stock-callout-facts"


def has_stock_boxes(tokens: "Iterable[Token]", context: ComposeContext) -> bool:
    boxes = (token for token in tokens if token.type == "container_box_open")
    return any(kind_of(box.info.split()[0], context)[0] for box in boxes)


def kind_of(name: str, context: ComposeContext) -> tuple[str, str]:
    """Which of `KINDS` a box of this name is, if any, and the styles that it then has."""
    names, name = context.cascade.names, context.marks.plain(name)
    style = names.find(name) or name
    if style in KINDS:
        # The macros name the stock style, and must look as the game's own Markdown does.
        own = names.find(style.removeprefix(STOCK)) or style
        style = own if style in names.stock_lineage(own) else style
    kind = next((each for each in (*names.stock_lineage(style), style) if each in KINDS), "")
    if style == _VAULT_STATS and _VAULT_FACTS in names.own and names.own.isdisjoint((kind, style)):
        style += f" {_VAULT_FACTS}"
    return kind, style if kind in ("", style) else f"{kind} {style}"


def hang_in_stock_box(paragraph: Paragraph, scope: Scope) -> None:
    """There a negative `indent` sets in every line but the first, whatever comes before it."""
    if scope.text.indent < 0 and not KINDS.isdisjoint(scope.within):
        paragraph.hang, paragraph.style = -scope.text.indent, replace(scope.text, indent=0.0)
        # A room's longer key is a wider badge, by a third of an em for each further character.
        keys = [span for span in paragraph.spans[:2] if span.style.badges]
        paragraph.hang += sum([(len(key.text) - 1) * key.style.size * 0.3 for key in keys])


def with_name_repeated(box: Flow, scope: Scope, context: ComposeContext) -> Flow:
    """A stat block that breaks says whose it is at the head of each further column."""
    name = next(paragraphs_in(box), None)
    if STAT_BLOCK in box.box.names and name and name.anchor and name.anchor.title:
        inner, own = context.cascade.settle(scope, "stock-stat-continued")
        continued = context.wording.in_prose("(continued)", "…", scope.text.language)
        spans = [Span(f"{name.anchor.title} {continued}", inner.text)]
        name.continued = Paragraph(own, inner.text, name.place, spans, role=DECORATION)
    return box
