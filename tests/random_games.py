"""Seeded games that nest every construct at random, with a word of its own in each."""

import csv
import io
import random

from PIL import Image

from support import game, image_bytes

# SVG text becomes pixels, so it is known by this colour.
SVG_INK = (255, 0, 255)
PICTURE = {"art/a.png": image_bytes(Image.new("RGB", (1800, 600), (200, 230, 200)))}
INLINE = (
    *["{}"] * 3,
    "**{}**",
    "*{}*",
    "`{}`",
    "~~{}~~",
    "<u>{}</u>",
    "<b>{}</b>",
    '<font color="red">{}</font>',
    "[{}](https://example.com)",
    "{} :coin:",
    "____ {} ____",
    "2*{}*3",
    "({}) ✅",
)
BLOCKS = (
    *["{}"] * 2,
    "- {}\n- {}",
    "1. {}\n   - {}",
    "> {}",
    "::: example {}\n{}\n:::",
    "| {} | {} |\n|-|-|\n| {} | {} |",
    "### {}",
)
BOOK_BLOCKS = (
    "## {}",
    '![a picture](a.png "{word}")',
    "{}\n: {}",
    "```\n{word}\n```",
    "<div><p>{word}</p><ul><li>{word}<li>{word}</ul></div>",
    "<table border=1><caption>{word}</caption><tr><th>{word}<td><b>{word}</b></table>",
    "<details><summary>{word}</summary>{word}</details>",
)
LOOKS = (
    *[""] * 6,
    'fill="navy" colour="white"',
    'fill="linear(white, silver)" colour="black"',
    'fill="black" colour="red"',
    'stroke="red" radius="2mm" padding="1mm"',
    'opacity="0.8"',
    'href="https://example.com/box"',
    'case="small-caps"',
    'rotate="180"',
    'fill="gold" colour="black" clip="true" padding="0.5mm"',
)
# One game in three has these as well, since a face with none of them takes shorter ways.
RICH_INLINE = (
    '<span fill="gold" colour="black">{}</span>',
    '{} <span over="shield" fill="navy">3</span>',
    '<span fill="white" colour="linear(navy, maroon)">{}</span>',
    '{} <span icon-outline="0.4pt black" colour="gold">:coin:</span>',
)
RICH_LOOKS = (
    'fill="white" colour="black" box-shadow="0 0.3mm 0.6mm rgba(0, 0, 0, 0.5)" radius="1mm 0 1mm 0"',
    'fill="linear(90deg, transparent, silver at 60%)" colour="black"',
    # Not red to blue, which passes for the colour of the SVGs' text.
    'stroke="linear(green, teal)" padding="1pt"',
    'mask="linear(black at 80%, rgba(0, 0, 0, 0.8))"',
    'fill="wheat" colour="black" blend="multiply"',
    'fill="white" colour="black" shape="M0 0H25L24 9H1Z" padding="0.5mm"',
)
RICH_TAGS = (
    '<qr value="https://example.com" height="14mm" width="14mm"/>',
    '<art slot="a" height="4mm" zoom="1.2" tint="seagreen" alt="none"/>',
    '<image src="a.png" height="4mm" fit="tile" tile-size="9mm" alt="none"/>',
    '<icon name="flame" colour="white" outline="0.5pt black" shadow="0 1pt 2pt black"/>',
    '<text along="arch" height="7mm" width="20mm">Curve</text>',
    '<text shrink-with="rest" lines="1">Tied</text>',
)
# For a card's own template, round the words that it has.
RICH_FACE = (
    '<box right="4mm" y="6mm" width="5mm" height="5mm" shape="round" fill="gold" avoid="true"/>\n'
    '<text x="4mm" bottom="4mm" width="12mm" lines="1" same-size="deck">{{ index|repeat("coin") }}</text>\n'
    '<text right="4mm" bottom="4mm" changes="ignore">{{ this_copy.index }}</text>\n'
)
# Each of these may hide text, and must then be reported.
HAZARDS = ('colour="white"', 'fill="#222"', 'opacity="0"', 'x="1mm" y="1mm" fill="gold"')


class Writer:
    def __init__(self, seed, hazards=0.0):
        self.random, self.hazards = random.Random(seed), hazards
        self.words, self.columns = [], []
        self.is_rich = seed % 1000 % 3 == 1

    def word(self):
        """None is part of another, and none is long enough to be hyphenated."""
        number = len(self.words)
        self.words.append("q" + "".join("bdghkmnpvw"[number // 10**n % 10] for n in range(3)) + "z")
        return self.words[-1]

    def inline(self):
        return self.random.choice(INLINE + RICH_INLINE * self.is_rich).format(self.word())

    def filled(self, pattern, inline):
        parts = pattern.replace("{word}", "{}\0").split("{}")
        rest = (self.word() + p[1:] if p.startswith("\0") else inline() + p for p in parts[1:])
        return parts[0] + "".join(rest)

    def markdown(self, inline, blocks=BLOCKS):
        return self.filled(self.random.choice(blocks), inline)

    def value(self):
        """Typed text, or a new column."""
        if self.random.random() < 0.3:
            return self.inline()
        kind = self.random.choice(("plain", "markdown", "stat"))
        self.columns.append(kind)
        return f"{{{{ card.c{len(self.columns)}{'|markdown' * (kind == 'markdown')} }}}}"

    def tag(self, inline, depth):
        choose = self.random.choice
        looks = LOOKS + RICH_LOOKS * 2 * self.is_rich
        look = choose(HAZARDS if self.random.random() < self.hazards else looks)
        kind = choose(
            ("text", "text", "table", "other", *("column", "row", "grid", "box") * (depth > 0))
        )
        if kind == "text":
            return f"<text {look}>\n{self.markdown(inline)}\n</text>"
        if kind == "table":
            return f"<table>\n<tr>\n<th>{inline()}</th>\n<td>{inline()}</td>\n</tr>\n</table>"
        if kind == "other":
            return choose(
                (
                    '<field name="hp" height="4mm"/>',
                    '<art slot="a" height="4mm" alt="none"/>',
                    '<art slot="none" height="4mm" opacity="0.5" alt="none"/>',
                    '<icon name="sword"/>',
                    '<svg viewBox="0 0 9 3" height="4mm"><g id="a"><circle r="1"/><rect width="2" height="1" opacity=".5"/></g><use href="#a" transform="translate(3 1)"/><use href="#a" transform="translate(6 2)"/></svg>',
                    f'<svg viewBox="0 0 60 10" height="5mm"><text y="9" font-size="12" font-weight="bold" fill="#f0f">{choose(("Sun", "Moon"))}</text></svg>',
                    *RICH_TAGS * 2 * self.is_rich,
                )
            )
        children = (self.tag(inline, depth - 1) for _ in range(1 if kind == "box" else 2))
        return f"<{kind} {look}>\n" + "\n".join(children) + f"\n</{kind}>"

    def cell(self, kind):
        if kind == "stat":
            # Few values, and blanks, so that cards have labels in common.
            return self.random.choice(("", "3", "3", "X"))
        return self.word() if kind == "plain" else self.inline()


def random_deck(seed, cards=6, hazards=0.0):
    """Its files, and for each card the words that it must show."""
    writer = Writer(seed, hazards)
    body = "\n".join(writer.tag(writer.value, 2) for _ in range(2))
    writer.columns += ["stat", "stat"]
    stats = "/".join(f"{{{{ card.c{len(writer.columns) - n} }}}}" for n in (0, 1))
    front = f'<card padding="4mm" size="7pt">\n<column gap="1mm">\n{body}\n<text>{stats}.</text>\n</column>\n{RICH_FACE * writer.is_rich}</card>'
    typed, rows, shown = list(writer.words), [], []
    for number in range(cards):
        first = len(writer.words)
        rows.append([f"card{number}", "AB"[number % 3 > 0], *map(writer.cell, writer.columns)])
        shown.append(typed + writer.words[first:])
    table = io.StringIO()
    headings = ["name", "suit", *(f"c{n}" for n in range(1, len(writer.columns) + 1))]
    csv.writer(table, lineterminator="\n").writerows([headings, *rows])
    files = game("cards: {kind: deck, data: cards, front: front, back: back}") | PICTURE
    back = (
        '<card fill="navy" padding="9mm"><text colour="white">{{ card.suit }} :star:</text></card>'
    )
    files |= {"templates/front.xml": front, "templates/back.xml": back}
    return files | {"data/cards.csv": table.getvalue()}, shown


def random_book(seed, blocks=24, hazards=0.0):
    """Its files, and its words in order."""
    writer, parts = Writer(seed, hazards), []
    for number in range(blocks):
        if not number % 12:
            parts.append(
                f"# Part {number} {{#part{number}}}\n\nSee [](#part{blocks - 1 - (blocks - 1) % 12})."
            )
        if writer.random.random() < 0.3:
            parts.append(writer.tag(writer.inline, 1))
        else:
            parts.append(writer.markdown(writer.inline, BLOCKS + BOOK_BLOCKS))
    files = game("book: {kind: book, size: a5, chapters: book.md}") | PICTURE
    return files | {"book.md": "\n\n".join(parts) + "\n"}, writer.words
