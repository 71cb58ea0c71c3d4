"""pandoc's tables and marks, as a lone file and in a game."""

import re
import textwrap
from pathlib import Path

import pytest
from PIL import Image

from make_print.load.data.values import Record
from make_print.load.files.folder import Folder
from make_print.load.markdown import pandoc
from make_print.load.markdown.lines import Chapter, SourceLine
from make_print.model.diagnostic import LimitError, Place, Report
from support import book, image_bytes, where

NOWHERE = Folder(Path(__file__).parent, Report())


def chapters(text):
    lines = enumerate(textwrap.dedent(text).strip("\n").split("\n"), 1)
    own = [SourceLine(line, Place("a.md", n, 1)) for n, line in lines]
    return [Chapter(Path("a.md"), Record.of(), own)]


def translate(text):
    return pandoc.translate(chapters(text), NOWHERE, Report())[0].text.strip()


def rows(text):
    """Each row's cells, with a `#` before a heading and the attributes in brackets after."""
    found = []
    for row in translate(text).split("<tr>")[1:]:
        cells = re.findall(r"(?s)<t([dh]) ?([^>]*)>(.*?)</t[dh]>", row)
        found.append(
            [
                "#" * (kind == "h") + " ".join(words.split()) + f"({given})" * bool(given)
                for kind, given, words in cells
            ]
        )
    return [[cell.replace('"', "") for cell in row] for row in found]


def test_a_simple_table_takes_its_alignment_from_its_headings():
    table = """
      Cost Ware     Mid
    ------ ------ -------
         3 火の玉    x
        12           y
    """
    assert rows(table) == [
        ["#Cost(align=right)", "#Ware", "#Mid(align=center)"],
        ["3(align=right)", "火の玉", "x(align=center)"],
        ["12(align=right)", "", "y(align=center)"],
    ]


def test_a_phrase_that_overruns_its_column_stays_whole_and_a_row_may_be_dashes():
    table = "Deed    Loud\n------  ----\nKick down a door  Yes\n---     ---\nHide    No"
    assert rows(table)[1:] == [["Kick down a door", "Yes"], ["---", "---"], ["Hide", "No"]]


@pytest.mark.parametrize("head", ["", "-----------------\nSpell   What it\n        does\n"])
def test_a_multiline_table_joins_the_lines_of_a_row(head):
    body = "------- ---------\nFire    Burns\\\n        all\n\nIce     Is\n        - cold\n"
    found = rows(f"{head}{body}-----------------")
    assert found[-2:] == [["Fire", "Burns<br>all"], ["Ice", "Is - cold"]]
    assert found[:-2] == [["#Spell", "#What it does"]] * bool(head)


def test_a_grid_table_has_spans_and_wide_characters():
    table = """
    +-------+-----------+
    | Place | Heat      |
    |       +-----+-----+
    |       | Low | Top |
    +=======+=====+====:+
    | 北    | a|b | 2   |
    +-------+-----+-----+
    """
    assert rows(table) == [
        ["#Place(rowspan=2)", "#Heat(colspan=2)"],
        ["#Low", "#Top(align=right)"],
        ["北", "a|b", "2(align=right)"],
    ]


def test_a_grid_table_whose_bars_do_not_line_up_keeps_its_cells():
    table = "+---+---+\n| a | b |\n+===+===+\n| longer | c |\n+---+---+"
    assert rows(table) == [["#a", "#b"], ["longer", "c"]]


def test_cut_words_are_joined_and_whole_ones_are_not():
    table = """
    A light dagger is a piercing weapon.

    +-------+-------+
    | Da    | Pie   |
    | gger, | rcing |
    | light |       |
    +-------+-------+
    """
    assert rows(table) == [["Dagger, light", "Piercing"]]


def test_a_converted_table_gets_back_its_header_and_its_notes():
    table = """
    ------- ------ -------
    Ware    Cost   Weight
    Rope    1 gp   10
    Lamp    2 gp   1
    Pole    3 gp   8
    1 Dry.
    ------- ------ -------
    """
    found = rows(table)
    assert (found[0], found[-1]) == (["#Ware", "#Cost", "#Weight"], ["1 Dry.(colspan=3)"])


def test_an_upper_heading_spans_the_like_headings_under_it():
    body = "Mail  30     20     40\n" * 3
    rule = "----- ------ ------ ------\n"
    found = rows(f"{rule}      Speed\nKind  (fast) (slow) Weight\n{body}{rule}")
    assert found[:2] == [
        ["#", "#Speed(colspan=2)", "#"],
        ["#Kind", "#(fast)", "#(slow)", "#Weight"],
    ]


def test_a_table_of_words_with_no_header_is_given_none():
    assert rows("----- -----\nRed   Stop\nGreen Go\nAmber  Wait\n----- -----")[0] == ["Red", "Stop"]


@pytest.mark.parametrize(
    ("typed", "ours"),
    [
        ("2^nd^ H~2~O", "2<sup>nd</sup> H<sub>2</sub>O"),
        ("a^b\\ c^ 5\\ ft", "a<sup>b\xa0c</sup> 5&nbsp;ft"),
        ("[far\naway]{.underline}", "<u>far\naway</u>"),
        ("[a [b]{.underline}](#c)", "[a <u>b</u>](#c)"),
        ("$2 \\times d^2$", "2 × d<sup>2</sup>"),
        ("`<b>`{=html}x", "<b>x"),
        ("# Start {-}", "# Start {.unnumbered}"),
        ("The end\\", "The end"),
        ("```{=latex}\n\\newpage\n```", "\\page"),
    ],
)
def test_marks(typed, ours):
    assert translate(typed) == ours


@pytest.mark.parametrize(
    "text",
    [
        "~~gone~~ and ~5 ft to ~10 ft, or ~5/~10",
        "2^10 or 2^10+2^5, ^_^",
        "One[^a] two[^b]",
        "`a^b^` <http://a.org/~b~c> [d](e^f^.md)",
        "```\nx^2^\n\na  b\n-- --\nc  d\n```",
        "Text\n\n    a    b\n    ---- ----\n    x^2^ d",
        "Title\n-----\n\n---\n\nWords\n\n- - -\n\nmore",
        "One line\n--- --- ---\nand the next",
        "It costs $5 or $10.",
        "A. Smith wrote it.",
    ],
)
def test_ordinary_markdown_is_no_sign_and_is_not_changed(text):
    assert pandoc.sign(chapters(text), NOWHERE) is None
    assert translate(text) == text


def test_a_converted_book_prints_no_markup(desk):
    text = """
    % Fen Law
    % Ada

    Mud^[It is *deep*.] lies [here]{#spot .smallcaps}.

    a.  Wade
        i.  slowly
    b.  Swim

    ::: {.warning}
    ::: inner
    Eels.
    :::
    :::

    | One
    | - two

    > Die   Find
    > ----- ------
    > 1     Rope
    >
    > : Finds

    +------+--------+
    | Pack | - Lamp |
    |      | - Oil  |
    +------+--------+

    ![The fen](map.png){width="1in" height="0.5in"}
    """
    picture = image_bytes(Image.new("RGB", (600, 300), (0, 0, 255)))
    pdf, said = desk.lone("fen.md", {"fen.md": text, "map.png": picture})
    assert [(d.severity, where(d)) for d in said if d.severity != "note"] == [
        ("warning", "fen.md:11:1")
    ]
    for words in ("Fen Law Ada", "a. Wade i. slowly b. Swim Eels. One - two", "It is deep."):
        assert words in pdf.text()
    assert "Finds Die Find 1 Rope Pack • Lamp • Oil The fen" in pdf.text()
    assert not set(pdf.text()) & set("{}[]^|+%:")
    assert pdf.area((0, 0, 255)).size == pytest.approx((25.4, 12.7), abs=0.3)


def test_a_game_reads_it_only_when_asked(desk):
    assert "2^nd^" in desk.pdf("book", book("The 2^nd^ turn")).text()
    assert "^" not in desk.pdf("book", book("The 2^nd^ turn", "dialect: pandoc")).text()


def test_a_wide_table_takes_the_whole_sheet_unless_a_size_is_given(desk):
    files = {"wide.md": "\n".join(["Aa   " * 8, "---- " * 8, "1    " * 8])}
    assert round(desk.lone("wide.md", files, paper="a4")[0].size()[0]) == 210
    assert round(desk.lone("wide.md", files, size="a5")[0].size()[0]) == 148


def test_divs_may_not_nest_without_end():
    with pytest.raises(LimitError, match="nested more than"):
        translate("::: {.a}\n" * 200)
