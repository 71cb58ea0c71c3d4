"""Marks a chapter's first paragraph, and parts its drop capital from it."""

from make_print.compose.cascade import Cascade, Scope
from make_print.model.element import Element, Paragraph, Span
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing.direction import stands_alone

# In the scripts of India and South-East Asia, a letter cannot be parted from its vowels.
_INITIAL = lazy_pattern(
    r"(?:[“‘«„‚»”‹「¿¡][\xa0\u202f]?)?(IJ(?=[a-z])|[^\W\d_\u0900-\u109f\u1780-\u17ff])"
    r"[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]*"
)
# In characters: a shorter paragraph has too few lines to go round a drop capital.
_SHORTEST_DROPPED = 80


def with_lead(blocks: list[Element], scope: Scope, cascade: Cascade) -> list[Element]:
    """The first paragraph of a chapter, with its drop capital if its style has one."""
    if blocks and isinstance(lead := blocks[0], Paragraph) and lead.spans:
        lead.is_lead, first = True, lead.spans[0]
        letter = _INITIAL.match("" if first.icon or first.variable else first.text)
        can_drop = letter and stands_alone(letter[1], lead.style.is_rtl)
        if lead.box.drop > 1 and letter and can_drop and len(lead.text) > _SHORTEST_DROPPED:
            style = cascade.settle(scope, "drop-capital")[0].text
            lead.initial = Span(letter[0], style, value=first.value)
            lead.spans[0] = first._replace(text=first.text[letter.end() :])
    return blocks
