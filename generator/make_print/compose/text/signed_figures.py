"""Keeps a stat such as +2 or 1–3 as it was typed, beside a label that runs from the right."""

from dataclasses import replace

from make_print.model.element import Span
from make_print.model.lazy_pattern import lazy_pattern

# The stock styles of a label, and of lines that hold only labels and their values.
_LABELLED = {"card-label", "card-term", "card-footer", "stock-card-detail-name"}
_LABELLED |= {"stock-stat-label", "stock-stat-figures", "stock-stat-details"}
_SIGNED = lazy_pattern(
    r"(?<![^\s(])(?=\S{0,20}[-+−–±%])([-+−–±]?\d(?:[-+−–/.dD\d\u2060]*\d)?[-+%]?)(?![^\s).,;،])"
)


def with_signs_kept(spans: list[Span]) -> list[Span]:
    """Among words, the Unicode algorithm would show +2 as 2+, which is another stat."""
    if all(_LABELLED.isdisjoint(span.within) for span in spans):
        return spans
    kept = []
    for span in spans:
        parts = [] if span.icon or span.variable else _SIGNED.split(span.text)
        if len(parts) < 2:
            kept.append(span)
            continue
        apart = replace(span.style, isolates=(*span.style.isolates, "ltr"))
        kept += [
            span._replace(text=part, style=apart if at % 2 else span.style)
            for at, part in enumerate(parts)
            if part
        ]
    return kept
