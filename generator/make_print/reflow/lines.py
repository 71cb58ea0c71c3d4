"""A paragraph's spans as HTML."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from make_print.layout.text.directions import with_arrows_turned
from make_print.layout.text.words import with_pages
from make_print.model.element import Paragraph, Span
from make_print.model.frame import Anchor, Frame
from make_print.model.style import LineBadge, TextStyle
from make_print.model.walk import find_all
from make_print.reflow import css
from make_print.reflow.desk import WritingDesk
from make_print.reflow.looks import Surround, on_ground
from make_print.reflow.markup import Markup, tidy
from make_print.reflow.paging import letters_in
from make_print.resources.fonts.open_fonts import open_font

Inline = list[Markup | str]
_TAGS = {name: name for name in ("strong", "em", "code", "sub", "sup")} | {"strike": "s"}
# An icon's height in pixels. It is drawn once, for text of any size.
_ICON_PIXELS = 72
# The variable of a span that stands where a printed page starts. Its text is the page's index.
_TURN = "turn"
_SIGNED = re.compile(r"(?<!\d)[-+−]\d+")


class LineWriter:
    def __init__(self, desk: WritingDesk, paragraph: Paragraph, around: Surround) -> None:
        self._desk, self._paragraph, self._around = desk, paragraph, around
        self._page = desk.printed.pages.get(paragraph)

    def write(self) -> Inline:
        paragraph, desk = self._paragraph, self._desk
        spans = [part for span in paragraph.spans for part in self._filled(span)]
        spans = with_arrows_turned(spans, paragraph.style)
        if paragraph.style.is_rtl and not any(map(str.isalpha, paragraph.text)):
            # As in print, a sign that is among no words holds to its figure.
            spans = [
                s._replace(text=_SIGNED.sub("\u2066\\g<0>\u2069", s.text)) if not s.icon else s
                for s in spans
            ]
        nodes: Inline = [*desk.turn_to(self._page, self._around)]
        if initial := paragraph.initial:
            nodes.append(self._drop_capital(initial))
        if turns := desk.printed.turns.get(paragraph):
            spans = list(_with_turns(spans, turns, letters_in(initial.text) if initial else 0))
        return nodes + self._linked(spans)

    def _filled(self, span: Span) -> Iterator[Span]:
        """With the page numbers and titles that print has."""
        if not span.variable:
            yield span
        elif span.variable.startswith("@"):
            # Each of an index term's pages keeps the term, to lead to its very place.
            for part in with_pages(span, self._desk.variable):
                yield part._replace(variable=span.variable if part.style.link else "")
        else:
            yield span._replace(text=self._desk.variable(span.variable, self._page), variable="")

    def _drop_capital(self, initial: Span) -> Markup:
        style, lines = self._paragraph.style, self._paragraph.box.drop
        declared = self._desk.looks.text(initial.style, self._around)[0]
        leading = float(css.of_lines(style)["line-height"])
        (capital, below), (own_capital, own_below) = _heights(style), _heights(initial.style)
        # It reaches from the first line's capitals down to the last line's baseline.
        size = ((lines - 1) * leading + capital) / own_capital
        height, baseline = lines * leading - 0.1, (lines - 0.5) * leading + below
        lowered = (baseline - height / 2) / size - own_below
        declared |= {"font-size": css.ems(size, 1.0), "line-height": css.number(height / size)}
        declared["top"] = css.ems(lowered, 1.0)
        self._desk.looks.fonts.use(initial.style, initial.text)
        return Markup("span", [initial.text], class_=f"drop {self._desk.looks.named(declared)}")

    def _linked(self, spans: Sequence[Span]) -> Inline:
        nodes: Inline = []
        targets = self._desk.targets
        for link, group in groupby(spans, lambda span: span.style.link):
            own = list(group)
            inside = self._badged(own, self._around, len(self._paragraph.style.badges))
            if not link or self._around.in_link or not any(span.text.strip() for span in own):
                nodes += inside
                continue
            node = Markup("a", inside)
            # The line under it takes its colour.
            colour = self._desk.looks.text(own[0].style, self._around)[0].get("color")
            node.add_class(
                self._desk.looks.named({"text-decoration-color": colour} if colour else {})
            )
            if link.startswith("#note:"):
                self._desk.cite(link[1:], node.meaning("noteref"))
            term = own[0].variable if link.startswith("#page:") else ""
            nodes.append(targets.link(node, *[f"#{term} {link[6:]}"] * bool(term), link))
        return nodes

    def _badged(self, spans: Sequence[Span], around: Surround, depth: int) -> Inline:
        nodes: Inline = []
        for _, group in groupby(spans, lambda span: tuple(map(id, span.style.badges[depth:][:1]))):
            own = list(group)
            if badges := own[0].style.badges[depth:]:
                declared, inner = self._badge(badges[0], around)
                inside = self._badged(own, inner, depth + 1)
                nodes.append(Markup("span", inside, class_=f"badge {declared}"))
            else:
                nodes += self._runs(own, around)
        return nodes

    def _badge(self, badge: LineBadge, around: Surround) -> tuple[str, Surround]:
        looks = self._desk.looks
        declared, inner = looks.text(badge.own, on_ground(around, badge.look.fill))
        declared |= css.of_badge(badge) | {"color": inner.declared["color"]}
        if icon := badge.look.icon:
            path = self._desk.pictures.add(icon, _ICON_PIXELS * icon.width / icon.height).path
            declared["background-image"] = f'url("{path}")'
        if icon and not badge.look.shape:
            # The icon is its whole ground. A line round the label stands in if a reader drops it.
            declared.pop("background-color", "")
            declared.pop("border", "")
            declared |= {"min-width": "1.6em", "line-height": "1.6", "border-radius": "0"}
            declared["text-shadow"] = ", ".join([f"0 0 0.1em {css.colour_of(inner.ground)}"] * 3)
        return looks.named(declared), inner

    def _runs(self, spans: Sequence[Span], around: Surround) -> Inline:
        nodes: Inline = []
        for (style, tags), group in groupby(spans, lambda span: (span.style, _tags_of(span))):
            inside = [node for span in group for node in self._content(span)]
            declared = self._desk.looks.text(style, around, tags=tags)[0] | css.of_words(style)
            if style.highlight:
                declared["color"] = css.colour_of(style.colour)
            language = style.language if style.language != around.language else ""
            own = style.isolates[len(self._paragraph.style.isolates) :]
            own += ("auto",) * (style.is_rtl and "code" in tags)
            if inside and (declared or tags or language or own):
                *outer, tag = tags or ("span",)
                node = Markup(tag, inside, class_=self._desk.looks.named(declared))
                self._desk.set_language(node, language)
                node.attributes |= {"dir": own[-1]} if own else {}
                for tag in reversed(outer):
                    node = Markup(tag, [node])
                inside = [node]
            nodes += inside
        return nodes

    def _content(self, span: Span) -> Inline:
        if span.variable == _TURN:
            self._page = int(span.text)
            return [*self._desk.turn_to(self._page, self._around)]
        if span.icon:
            return self._icon(span.icon, span.read_out)
        self._desk.looks.fonts.use(span.style, span.text)
        first, *later = re.split("[\n\u2028]", span.text)
        parts: Inline = [first, *(part for line in later for part in (Markup("br"), "\n", line))]
        return [part for part in parts if part]

    def _icon(self, frame: Frame, name: str) -> Inline:
        if not frame.width:
            anchors = (anchor for anchor, _ in find_all(frame, Anchor))
            return [*self._desk.landings(anchors, self._page)]
        node = self._desk.image(frame, _ICON_PIXELS * frame.width / frame.height, tidy(name))
        node.add_class("icon")
        if frame.role and frame.role.kind == "Figure" and not name.strip():
            self._desk.undescribed.append(frame.role.place)
        return [node]


def _heights(style: TextStyle) -> tuple[float, float]:
    """In ems: that of its capitals, and how far below the middle of a line its baseline is."""
    font = open_font(style.fonts[0])
    extents = font.shaper.get_font_extents("ltr")
    return max(font.cap_height, 0.5), (extents.ascender + extents.descender) / 2 / font.units


def _tags_of(span: Span) -> tuple[str, ...]:
    return tuple([_TAGS[name] for name in span.within if name in _TAGS])


def _with_turns(spans: Sequence[Span], turns: dict[int, int], letters: int) -> Iterator[Span]:
    """With a span before the first word of each later page."""
    waiting = list(turns.items())
    for span in spans:
        start = 0
        for word in () if span.icon else re.finditer(r"\S+", span.text):
            while waiting and waiting[0][1] <= letters:
                yield span._replace(text=span.text[start : word.start()])
                yield span._replace(text=str(waiting.pop(0)[0]), variable=_TURN)
                start = word.start()
            letters += letters_in(word[0])
        yield span._replace(text=span.text[start:])
