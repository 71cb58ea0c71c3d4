"""What is shown and not read: pictures, rules, and places to write."""

from collections.abc import Iterable

from make_print.model.element import Art, Element, Flow, LineArt, Paragraph
from make_print.model.frame import DECORATION, Anchor
from make_print.model.walk import find_all
from make_print.reflow import css, wording
from make_print.reflow.desk import WritingDesk
from make_print.reflow.kinds import kind_of, within
from make_print.reflow.looks import Surround
from make_print.reflow.markup import Markup, tidy
from make_print.reflow.picture_faults import faults_in
from make_print.reflow.screen_pictures import PIXELS_TO_A_POINT, words_in

_MOST_LINES = 12


def picture(desk: WritingDesk, element: Element, around: Surround) -> Markup:
    """Its words follow it, unseen, for search and for screen readers."""
    frame, box, page = desk.picture_of(element), element.box, desk.printed.pages.get(element)
    anchors = [anchor for anchor, _ in find_all(frame, Anchor)]
    anchors += filter(None, (e.anchor for e in within(element) if isinstance(e, Flow | Paragraph)))
    node = Markup("div", [*desk.turn_to(page, around), *desk.landings(anchors, page)])
    words = words_in(frame)
    if frame.width > 0.1 < frame.height:
        alt = _description(element)
        if not (alt or words):
            roles = (each.role for each in within(element) if kind_of(each) == "Figure")
            desk.undescribed += (role.place or element.place for role in roles if role)
        desk.faults += faults_in(frame, element.place)
        # A card that is shown small can still be read when it is enlarged.
        own = element.frame.width if isinstance(element, Art) and element.frame.embedded else 0.0
        pixels = max(frame.width, min(own, 2 * frame.width)) * PIXELS_TO_A_POINT
        image = desk.image(frame, pixels, alt)
        image.add_class(desk.looks.named({"width": css.ems(frame.width, around.size)}))
        node.children.append(image)
    if words:
        node.children.append(Markup("div", (Markup("p", [line]) for line in words), class_="words"))
    for each in within(element):
        # A note is still wanted, though its mark is now part of a picture.
        links = (span.style.link for span in each.spans) if isinstance(each, Paragraph) else ()
        desk.cited += (desk.notes.pop(link[1:]) for link in links if link[1:] in desk.notes)
    declared = {"margin": " ".join(css.spacing(box.margin, around.size))} if any(box.margin) else {}
    is_narrowed = frame.width < desk.frame_of(element).width
    align = "center" if is_narrowed and not box.focus else box.align
    declared |= {"text-align": align} if align in ("left", "center", "right") else {}
    node.add_class(f"picture {desk.looks.named(declared)}".strip())
    return node


def _description(element: Element) -> str:
    if element.role and element.role.alt:
        return tidy(element.role.alt)
    if isinstance(element, Art):
        return tidy(element.name)
    return "" if element.role is DECORATION else described(within(element))


def described(parts: Iterable[Element]) -> str:
    return "; ".join(dict.fromkeys(tidy(e.role.alt) for e in parts if e.role and e.role.alt))


def line_art(desk: WritingDesk, art: LineArt, around: Surround) -> Markup:
    """A rule, writing lines, a field or a tick."""
    box, em = art.box, around.size
    line = css.border(box.pen, em) if box.pen else "0"
    declared = {"margin": " ".join(css.spacing(box.margin, em))} if any(box.margin) else {}
    value = art.value
    if art.kind == "tick":
        name = desk.translate(wording.tick_named(tidy(art.tooltip), bool(value)))
        declared |= {"border": line} | ({"border-radius": "50%"} if box.shape == "round" else {})
        node = Markup("div", ["✓"] * bool(value), class_="tick", role="img", aria_label=name)
    elif art.kind == "rule":
        frame = desk.frame_of(art)
        side = "left" if frame.height > frame.width else "top"
        declared |= {f"border-{side}": line}
        if side == "top" and (width := css.width_of(box.width, em)):
            declared |= {"width": width} | beside(art.style.align)
        node = Markup("hr")
    else:
        count = box.lines or round(desk.frame_of(art).height / max(box.spacing, 1.0))
        ruled = desk.looks.named({"border-bottom": line})
        lines = [
            Markup("div", class_=f"line {ruled}") for _ in range(min(max(count, 1), _MOST_LINES))
        ]
        desk.looks.fonts.use(art.style, value)
        lines[0].children += [value] * bool(value)
        declared |= desk.looks.text(art.style, around, is_block=True)[0] if value else {}
        node = Markup("div", lines, class_="lines", title=tidy(art.tooltip))
    node.add_class(desk.looks.named(declared))
    return node


def beside(align: str) -> css.Declarations:
    """The margins that place a block which is narrower than its parent."""
    left = {"margin-left": "auto"} if align in ("center", "right") else {}
    return left | ({"margin-right": "auto"} if align == "center" else {})
