"""The values, tags and positions that compose/test_every_attribute.py tries together."""

from make_print.compose.attributes.rules import CONTAINERS, LISTS

LONG = "Of all the lanternmaker’s incomprehensible responsibilities, office lamps 12 came first."
DRAWING = '<rect width="9" height="5" fill="currentColor"/><rect width="3" height="2" class="fill-accent"/>'
FILE = f'<svg viewBox="0 0 9 5">{DRAWING}</svg>'
THEME = "styles: {loud: {size: 15pt, opacity: 0.5}}"

# A value for each attribute. One that is missing here fails the test.
VALUES = {
    "font": "mono",
    "size": "13pt",
    "min-size": "9.5pt",
    "weight": "black",
    "italic": "true",
    "colour": "red",
    "accent": "blue",
    "leading": "2",
    "tracking": "0.1em",
    "case": "upper",
    "features": "smcp",
    "align": "right|spread",
    "balance": "true",
    "language": "xx",
    "direction": "rtl",
    "mirror": "false",
    "hyphenate": "true",
    "indent": "9pt",
    "fold": "2",
    "underline": "true",
    "strike": "true",
    "highlight": "yellow",
    "rise": "2pt",
    "outline": "1pt red",
    "shadow": "1pt 1pt red",
    "icon-outline": "1pt red",
    "icon-shadow": "1pt 1pt red",
    "box-shadow": "0 1pt 2pt red",
    "width": "61pt",
    "height": "73pt",
    "min-height": "190pt",
    "grow": "1",
    "margin": "7pt",
    "padding": "3pt",
    "gap": "9pt",
    **{f"margin-{side}": "23pt" for side in ("top", "right", "bottom", "left")},
    **{f"padding-{side}": "2pt" for side in ("top", "right", "bottom", "left")},
    "valign": "middle|spread",
    "x": "5pt",
    "y": "5pt",
    "right": "5pt",
    "bottom": "5pt",
    "anchor": "center",
    "rotate": "10",
    "flip": "down",
    "fill": "teal",
    "stroke": "red",
    "stroke-width": "3pt",
    "dash": "2pt 2pt",
    "sides": "left",
    "shape": "diamond",
    "radius": "2pt",
    "corner": "cut",
    "clip": "true",
    "opacity": "0.5",
    "mask": "linear(black, transparent)",
    "blend": "multiply",
    "tint": "orange",
    "id": "here",
    "href": "https://example.com",
    "keep": "top|next",
    "wrap": "right",
    "span": "true",
    "optional": "true",
    "avoid": "true",
    "shrink-with": "words",
    "same-size": "deck",
    "along": "top",
    "style": "loud",
    "badge": "true",
    "over": "heart",
    "fit": "shrink|stretch",
    "lines": "2",
    "focus": "9% 9%",
    "zoom": "2",
    "tile-size": "11pt",
    "columns": "3",
    "colspan": "2",
    "d": "M0 0L4 9",
    "view": "9 9",
    "arrow": "end",
    "cutter": "fold",
    "spacing": "9pt",
    "alt": "Words",
    "slot": "other",
    "emblem": "wolf",
    "src": "other.png",
    "name": "heart",
    "viewBox": "0 0 20 5",
    "component": "other",
    "card": "other",
    "side": "back",
    "tooltip": "Words",
    "ticked": "true",
    "to": "right",
    "depth": "1",
    "of": "none",
    "value": "other",
}
# It is there so that SVG can be pasted in, and means nothing.
INERT = {"xmlns"}
# It acts only on a slot that no file fills. See test_emblems.py.
INERT |= {"emblem"}
# It acts only on the print record. See test_ignored_changes.py.
INERT |= {"changes"}
# What is the same from both sides does not show it. See test_right_to_left.py.
INERT |= {"direction", "mirror"}
# Where these cannot do their job, they still displace an alignment, claim room or move a break.
# The outermost tag's shadow is drawn, but off the card.
SIDE_EFFECTS = {("page", "0 1pt 2pt red")}
SIDE_EFFECTS |= {"spread", "indent", ("page", "next"), ("break", "next")}
# What each tag needs, and what it holds.
BODIES = {
    **dict.fromkeys(
        CONTAINERS,
        ({}, '<text>Ab</text><box width="30pt" height="30pt" fill="accent"/><text>C</text>'),
    ),
    **dict.fromkeys(("text", "td", "th", "span"), ({}, "Ab [Cd](https://a.b)")),
    "art": ({"slot": "one"}, ""),
    "image": ({"src": "one.svg"}, ""),
    "icon": ({"name": "own"}, ""),
    "svg": ({"viewBox": "0 0 9 5"}, DRAWING),
    "embed": ({"component": "one"}, ""),
    "qr": ({"value": "one"}, ""),
    "path": ({"d": "M0 0L9 2L3 5", "view": "40 10"}, ""),
    **dict.fromkeys(("field", "tick"), ({"name": "one"}, "")),
    **dict.fromkeys(("rule", "lines", "break", *LISTS), ({}, "")),
    "table": ({}, '<tr><td>Ab</td><td fill="accent">Cd</td></tr>'),
    "tr": ({}, "<td>Ab</td><td>[Cd](https://a.b)</td>"),
}
TALL = '<box height="{}pt" fill="gold"/>'
END = TALL.format(9)
# Each position. The first form is the usual one; the others give an attribute the chance to act.
POSITIONS = {
    "outermost": ["@"],
    "stack": [
        "<card>@</card>",
        f"<column><stack>@{END}</stack>{END}</column>",
        '<card valign="top">@</card>',
    ],
    "aligned stack": [
        '<card align="center" valign="middle">@</card>',
        f'<column><stack align="center">@{END}</stack>{END}</column>',
    ],
    "row": [
        f'<column><row>@<box width="9pt" fill="gold"/></row>{END}</column>',
        '<row><box width="120pt" fill="gold"/>@<text>Ab cd ef gh ij kl</text></row>',
    ],
    "column": [f"<column>@{END}</column>", f"<column>@{TALL.format(299)}</column>"],
    "grid": [
        f"<column><grid>@{END}{END}</grid></column>",
        f'<grid valign="top">@{END}{END}</grid>',
    ],
    "free": ["<card>@</card>"],
    "text": [f"<text>\nAb\n\n@\n\n{LONG}\n</text>"],
    "columns": [
        f'<text columns="2">\n{before}\n\n@\n\n{after}\n</text>'
        for before, after in (("Ab", "Cd"), (TALL.format(150), TALL.format(170)), (LONG, LONG))
    ],
    "chapter": ["Ab\n\n@\n\nCd", f"{LONG}\n\n@\n\n{TALL.format(290)}"],
    "columned chapter": [
        f"Ab\n\n@\n\nCd\n\n{TALL.format(99)}",
        f"{LONG}\n\n@\n\n{TALL.format(290)}",
    ],
    "box in a columned chapter": [
        f"::: example\nAb\n\n@\n\nCd\n:::\n\n{TALL.format(99)}",
        f"::: example\n{LONG}\n\n@\n\n{TALL.format(290)}\n:::",
    ],
}
PARTS = {
    "tr": "<table>@<tr><td>Ef</td><td>Gh</td></tr></table>",
    "td": "<table><tr>@<td>Ef<br>g<br>h<br>i<br>j</td></tr><tr><td>G</td><td>H</td></tr></table>",
    "span": "<text>Ef @ gh</text>",
}
PARTS["th"] = PARTS["td"]
# A tag of each kind, and the attributes that a parent or the running text acts on.
KINDS = ["page", "row", "text", "image", "icon", "rule", "tick", "table", "break"]
PLACING = (
    "align width height min-height grow optional margin margin-top margin-bottom margin-left "
    "x y right bottom anchor keep wrap span flip rotate valign fit lines id opacity"
)
EDGES = "stroke-width dash sides shape radius corner arrow"
# Attributes that others need beside them or are overruled by, and those others.
COMPANIONS = [
    ("column", {"stroke": "green"}, EDGES),
    ("column", {"stroke": "green", "sides": "top"}, "stroke-width dash radius corner"),
    ("column", {"stroke": "none"}, EDGES),
    ("column", {"fill": "pink", "radius": "4pt"}, EDGES),
    ("column", {"fill": "pink", "shape": "round"}, EDGES),
    ("column", {"x": "2pt", "y": "2pt", "width": "50pt", "height": "90pt"}, PLACING),
    ("column", {"fit": "shrink"}, "min-size"),
    ("column", {"fit": "stretch"}, "focus zoom min-size"),
    ("column", {"fit": "tile"}, "focus zoom tile-size"),
    ("column", {"lines": "3", "height": "50pt"}, "spacing"),
    ("column", {"columns": "2"}, "gap min-size"),
    ("chapter", {"columns": "2"}, f"{PLACING} href clip gap"),
    ("chapter", {"height": "90pt"}, "flip valign fit lines"),
    ("chapter", {"wrap": "left"}, "keep align flip margin-top margin-bottom margin-left"),
]
# Where an attribute has not acted yet, these give it the room, or the want of room, to do so.
CHANCES = [
    ({"fill": "pink"}, None),
    ({"width": "40pt"}, None),
    ({"height": "90pt"}, None),
    ({"width": "30pt", "height": "90pt"}, None),
    ({"width": "90pt", "height": "9pt"}, None),
    ({"width": "40pt", "align": "right"}, None),
    ({"align": "right"}, None),
    ({"valign": "bottom"}, None),
    ({}, LONG),
    ({}, "Mmmmmm " * 12 + "i"),
    ({"size": "14pt"}, "Ab cd ef " * 5 + "i"),
    ({"size": "21pt", "align": "justify"}, LONG),
    ({"align": "justify"}, "a incomprehensibilities " * 6),
    ({}, f"{LONG} " * 4),
    ({"align": "justify"}, LONG),
    ({"align": "justify", "width": "70pt"}, LONG),
    ({"height": "9pt"}, LONG),
    ({"lines": "1"}, LONG),
    ({}, "W" * 30),
    ({}, "a b c d e f g h i j k l m n o p q r s t u v w x y z"),
    ({"size": "15pt"}, "a b c d e f g h i j k l m n o p q r s t u v w x y z"),
    ({"size": "15pt"}, f"{LONG} " * 9),
    ({}, "a<br>" * 40),
    ({"padding": "1pt"}, "a b c d e f g h i j k l m n o p"),
]
