"""Homebrewery's V3 Markdown, as a lone file and in a game."""

import pytest

from support import book, where

BREW = """
```metadata
title: Untitled
renderer: V3
```

{{frontCover}}
# The Salt Tower
## A short delve
{{banner FIRST DRAFT}}

\\page
{{toc,wide
# Old Contents
- ### [{{ Arrival}}{{ 77}}](#p3)
}}
\\page
# Arrival
Gulls wheel.
\\column
{{note
##### Tides
  {{descriptive
  Brine drips.
  }}
}}

{{monster,frame
## Salt Wight
___
**Armor Class** :: 14
**Speed** :: 30 ft.
___
| STR | DEX |
|:---:|:---:|
|15 (+2)|9 (-1)|
___
***Crust.*** It is hard.
:
### Actions
***Slam.*** It hits.
}}
{{pageNumber,auto}}
"""


def lone(desk, text, **options):
    pdf, said = desk.lone("brew.md", {"brew.md": text}, **options)
    return pdf, [each for each in said if each.severity != "note"]


def printed(desk, text):
    pdf, said = lone(desk, text, dialect="homebrewery")
    assert not said
    return pdf.text()


@pytest.mark.parametrize("theme", ["classic", "gothic", "modern"])
def test_a_brew_has_our_cover_and_contents_and_two_columns(desk, theme):
    pdf, said = lone(desk, BREW, paper="a4", theme=theme)
    assert not said and len(pdf) == 3 and round(pdf.size()[0]) == 210
    assert pdf.text(0).lower() == "the salt tower a short delve first draft"
    assert "Salt Wight" in pdf.text(1) and "77" not in pdf.text()
    assert "Armor Class 14 Speed 30 ft. STR DEX 15 (+2) 9 (-1) Crust." in pdf.text(2)
    assert pdf.find("Brine", 2).right < 105 < pdf.find("Armor", 2).left
    assert pdf.find("Speed", 2).top > pdf.find("Armor", 2).bottom
    assert not set(pdf.text()) & set("{}\\:|#`")


def test_a_size_wins_and_a_small_page_has_one_column(desk):
    pdf, _ = lone(desk, BREW, size="a5")
    assert round(pdf.size()[0]) == 148 and pdf.find("Armor", 2).left < 40


def test_a_brew_saved_on_windows_reads_the_same(desk):
    saved = b"\xef\xbb\xbf" + BREW.lstrip().replace("}}\n", "}} \n").replace("\n", "\r\n").encode()
    assert lone(desk, saved)[0].text() == lone(desk, BREW)[0].text()


def test_a_downloaded_brew_is_a_text_file(desk):
    pdf, _ = desk.lone("HB - Salt.txt", {"HB - Salt.txt": BREW})
    assert "Armor Class 14" in pdf.text()


def test_a_games_book_with_no_cover_or_contents_keeps_their_words(desk):
    result = desk.build(book(BREW, "dialect: homebrewery"))
    warnings = [each for each in result.diagnostics if each.severity != "note"]
    assert [where(each) for each in warnings] == ["book.md:12:1"]
    text = desk.read("book").text()
    assert "The Salt Tower A short delve FIRST DRAFT Old Contents • Arrival" in text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("A {{color:red b {{font-weight:bold c}} d}} e", "A b c d e"),
        ("*a* {color:#800} b", "a b"),
        ("**Cost** {T} and `{{note}}`", "Cost {T} and {{note}}"),
        ("#### Head\n{text-align:center,#spot}\nSee [it](#spot).", "Head See it."),
        ("Bog\n::Wet.\n::Deep.", "Bog Wet. Deep."),
        ("{{quote\nHush.\n{{attribution Ada}}\n}}", "Hush. — Ada"),
        ("A\n<!--\n{{note\n-->\nB", "A B"),
        ("{{note\nEnds here}}\n\nAfter", "Ends here After"),
        ("[dc]: 12\n\n$[dc], $[floor(dc / 5) + 1], $[foe](Orc) $[foe]", "12, 3, Orc Orc"),
        ("[Attack]: Roll", "[Attack]: Roll"),
        ("| A | B ||\n|--|--|--|\n| a | b | c |\n| d ^| e ||", "A B a d b c e"),
        ("{{partCover}}\n# Part 1\n## Sea", "Part 1: Sea"),
    ],
)
def test_what_prints(desk, typed, shown):
    assert shown in printed(desk, typed)


def test_carets_raise_and_lower(desk):
    pdf, _ = lone(desk, "HX^E^ and HZ^^F^^", dialect="homebrewery")
    assert pdf.find("E").bottom < pdf.find("X").bottom - 0.5
    assert pdf.find("F").bottom > pdf.find("Z").bottom + 0.2


def test_white_text_is_not_lost_on_white_paper(desk):
    pdf, said = lone(desk, "{{color:white Ghostly}}", dialect="homebrewery")
    box = pdf.find("Ghostly")
    part = pdf.picture().crop(
        [int(4 * each) for each in (box.left, box.top, box.right, box.bottom)]
    )
    assert part.convert("L").getextrema()[0] < 128 and "`color`" in said[0].message


@pytest.mark.parametrize(
    ("typed", "named", "column"),
    [
        ("<style>.page { color: red }</style>", "style sheet", 1),
        ("So {{margin-top:4px,top:0 kept}}", "`margin-top`, `top`", 4),
        ("So {{purple kept}}", "`purple`", 4),
        ("So <caps>kept</caps>", "`caps`", 4),
        ("So :fas_otter: :df_d20:", "`fas_otter`", 4),
        ("So $[missing]", "`missing`", 4),
        ("{{footnote PART 1 | SEA}}", "`PART 1 | SEA`", 1),
        ("{{watermark Draft}}", "`watermark Draft`", 1),
        ("![a](https://example.org/sky.png){position:absolute,top:0}", "`sky.png`", 1),
        ("}}", "closes nothing", 1),
        ("{{note\nkept\n\\page", "not closed", 1),
    ],
)
def test_what_cannot_be_honoured_is_one_warning(desk, typed, named, column):
    pdf, said = lone(desk, f"Start\n\n{typed}\n\n{typed}\n", dialect="homebrewery")
    assert [(named in each.message, where(each)) for each in said] == [
        (True, f"brew.md:3:{column}")
    ]
    assert not set(pdf.text()) & set("{}<>:$[") and ("kept" in pdf.text()) == ("kept" in typed)


@pytest.mark.parametrize(
    "text",
    ["Hi {{ name }} and {{note}}\n\\page\nA", "`{{frontCover}}`", "```\n{{note\n```", "**a** :: b"],
)
def test_other_braces_are_no_sign(desk, text):
    _, said = desk.lone("rules.md", {"rules.md": text})
    assert not [each for each in said if "Homebrewery" in each.message]


@pytest.mark.parametrize(
    "text",
    [
        "{{note\n" * 200,
        "[v0]: aaaaaaaaaa\n\n"
        + "".join(f"[v{n + 1}]: {f'$[v{n}]' * 20}\n\n" for n in range(9))
        + "$[v9]",
    ],
    ids=["blocks", "variables"],
)
def test_runaway_brews_are_stopped(desk, text):
    pdf, said = lone(desk, text, dialect="homebrewery")
    assert pdf is None and "limit" in said[0].message and said[0].place.line and said[0].hint


def test_a_long_stat_block_breaks_and_leaves_no_column_empty(desk):
    actions = "***Bite.*** It bites one target that is within ten feet of it, and holds on.\n:\n"
    pdf, _ = lone(desk, "Beware.\n\n{{monster\n## Drake\n" + actions * 60 + "Last\n}}\n")
    assert pdf.find("Drake").right < pdf.size()[0] / 2 < pdf.find("Last").left


@pytest.mark.parametrize("name", ["sidebar", "example", "ruling"])
def test_any_box_of_the_theme_works_in_a_brew(desk, name):
    brew = f"# Trade\n\n::: {name} Haggling\nRoll again.\n:::\n"
    pdf, _ = desk.lone("brew.md", {"brew.md": brew}, dialect="homebrewery")
    assert "Haggling Roll again." in pdf.text() and name not in pdf.text()
