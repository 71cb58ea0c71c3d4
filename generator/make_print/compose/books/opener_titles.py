"""An opener knows only the words of a chapter's title. This puts back what else it had."""

from dataclasses import replace

from make_print.compose.books.chapter_state import Heading
from make_print.model.diagnostic import Report
from make_print.model.element import Element, Paragraph, paragraphs_in
from make_print.model.frame import Role, scaled
from make_print.model.style import PLAIN


def restore_icons(opener: list[Element], heading: Heading, report: Report) -> None:
    """They are drawn already, so they suit only a title in the heading's own colour."""
    original = heading.element
    written = [span for each in paragraphs_in(original) for span in each.spans]
    if not any(span.icon and span.icon.width for span in written):
        return
    for shown in (each for part in opener for each in paragraphs_in(part)):
        style = shown.style
        if shown.text == heading.anchor.title and style.colour == original.style.colour:
            scale = style.size / original.style.size
            shown.spans = [
                span._replace(style=style, icon=span.icon and scaled(span.icon, scale))
                for span in written
                if span not in heading.note_marks and (not span.icon or span.icon.width)
            ]
            return
    hint = "draw it in the opener's template, from an option like {icon=sun}, or remove it"
    report.warn("the chapter's opener leaves out the icon in this title", original.place, hint)


def restore_marks(opener: list[Element], heading: Heading) -> None:
    """Those of its footnotes go after its words."""
    title, original = heading.anchor.title.casefold(), heading.element
    paragraphs = (each for part in opener for each in paragraphs_in(part) if each.spans)
    shown = next((each for each in paragraphs if title in each.text.casefold()), None)
    if shown is None:
        marks, place = heading.note_marks, original.place
        opener.append(Paragraph(PLAIN, original.style, place, marks, role=Role("P")))
        return
    style = shown.spans[-1].style
    scale = style.size / original.style.size
    for mark in heading.note_marks:
        size, rise = mark.style.size * scale, mark.style.rise * scale
        raised = replace(mark.style, size=size, rise=rise, colour=style.colour)
        shown.spans.append(mark._replace(style=raised))
