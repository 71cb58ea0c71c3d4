"""A click on a page finds its block of Markdown, and a change there touches nothing else."""

import random

import pytest

from make_print.edit.origins.stretches import TextStretch, moved
from make_print.edit.origins.wording_match import words_of
from picking import Picked, click, words_shown
from support import game
from word_files import docx, p

BOOK = game("rules: {kind: book, chapters: [a.md]}")
MAP = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'
BLOCKS = {
    "Opening": "# Opening {#start}",
    "wraps": "A paragraph that *wraps*\nover two lines.",
    "second": "- a second item,\n  continued",
    "quoted": "> Something quoted\n> at length.",
    "Dagger": "| Dagger | d6 |",
    "Underlined": "Underlined\n----------",
    "fenced": "```\nfenced\n\ncode\n```",
    "boxed": "Words that are boxed.",
}
CHAPTER = """{Opening}

{wraps}

- a first item
{second}
- a third

{quoted}

| Weapon | Die |
| --- | --- |
{Dagger}
| Axe | d8 |

{Underlined}

{fenced}

::: note
{boxed}
:::
""".format(**BLOCKS)


@pytest.mark.parametrize("is_lone", [False, True])
def test_each_kind_of_block_is_offered_alone(panel, is_lone):
    page = panel({"a.md": CHAPTER}, "a.md") if is_lone else panel(BOOK | {"a.md": CHAPTER})
    for word, block in BLOCKS.items():
        line = CHAPTER[: CHAPTER.index(block)].count("\n") + 1
        assert click(page, word, nth=-1).where == ("a.md", line, block)


@pytest.mark.parametrize(
    ("dialect", "text", "block"),
    [
        (
            "obsidian",
            "%% a\nb %%\n\n> [!note] Mind\n> The ==marked== word.\n",
            "> The ==marked== word.",
        ),
        ("homebrewery", "a\n\\page\n{{note\nThe marked word.\n}}\n", "The marked word."),
        ("pandoc", "::: {.aside}\nThe marked^2^ word.\n:::\n\nMore.\n", "The marked^2^ word."),
    ],
)
def test_other_tools_markdown_is_offered_as_it_is_written(panel, dialect, text, block):
    page = panel({"a.md": "# Top\n\n" + text}, "a.md", dialect=dialect)
    assert click(page, "marked").first["value"] == block


def test_a_contents_entry_and_a_running_head_lead_to_their_heading(panel):
    text = (
        "# Combat\n\n"
        + "Words.\n\n\\page\n\n" * 4
        + "# Magic\n\nMore.\n\n\\page\n\n"
        + "Last.\n\n\\page\n\n" * 2
    )
    files = game("rules: {kind: book, chapters: [a.md], contents: true}")
    page = panel(files | {"a.md": text})
    count = sum("magic" in word.lower() for word, _ in words_shown(page))
    assert count >= 3
    for nth in range(count):
        assert click(page, "Magic", nth=nth).where == ("a.md", 19, "# Magic")


def test_a_paragraph_is_followed_when_it_is_emptied_split_moved_or_undone(panel, desk):
    text = "# A\n\nBefore.\n\nMiddle.\n\nAfter.\n"
    picked = click(page := panel(BOOK | {"a.md": text}), "Middle")
    start = int(picked.shown["key"])
    for typed, outlines in (("", 0), ("One.\n\nTwo.", 2), ("\\page\n\nMoved.", 1)):
        assert picked.type(typed).follow().first["value"] == typed
        assert len(picked.shown["outline"]) == outlines
        assert (desk.game / "a.md").read_text() == text.replace("Middle.", typed)
    assert int(picked.shown["key"]) == start + 1
    page.do("undo")
    assert (picked.follow().first["value"], int(picked.shown["key"])) == ("One.\n\nTwo.", start)
    (desk.game / "a.md").write_text("A new top.\n\n" + (desk.game / "a.md").read_text())
    assert picked.follow().where == ("a.md", 7, "One.\n\nTwo.")


def test_a_block_widens_to_its_file(panel):
    page = panel(BOOK | {"a.md": CHAPTER})
    wide = page.read("origins/widen", offer=click(page, "wraps").first)
    assert wide["offer"]["value"] == CHAPTER and wide["before"] == "# Opening {#start}\n\n"


AWKWARD = [
    "",
    " ",
    "é — “q”",
    "a\n\nb",
    "\n",
    "# x",
    "| a |",
    "```",
    "{{ x",
    "<b>",
    "\\",
    "%s",
    "\t",
]


@pytest.mark.parametrize("seed", range(12))
def test_typing_changes_only_the_bytes_of_its_block(panel, desk, seed):
    rolls = random.Random(seed)
    codec = ["utf-8", "utf-8-sig", "cp1252", "utf-16"][seed % 4]
    end, word = ["\n", "\r\n", "\r"][seed % 3], rolls.choice([*BLOCKS][1:])
    text = "---\ntitle: Café\n---\n" + CHAPTER + rolls.choice(["", "\nÜber  ", "\n\n\n"])

    def saved(text):
        return text.replace("\n", end).encode(codec)

    picked = click(panel({"a.md": saved(text)}, "a.md"), word)
    for _ in range(4):
        typed = "".join(rolls.choices(AWKWARD + ["🎲"] * (codec != "cp1252"), k=3))
        picked.type(typed)
        assert rolls.random() < 0.5 or picked.follow().first["value"] == typed
        assert (desk.game / "a.md").read_bytes() == saved(text.replace(BLOCKS[word], typed))


@pytest.mark.parametrize("seed", range(40))
def test_a_stretch_is_found_again_after_changes_on_either_side(seed):
    rolls = random.Random(seed)
    lines = [f"line {number}\n" for number in range(12)]
    old, start = "".join(lines), len("".join(lines[:5]))
    for at in (rolls.randrange(7, 12), rolls.randrange(5)):
        lines[at] = rolls.choice(["", "new\nlines\n", lines[at] + "more\n", "x" + lines[at]])
    new = "".join(lines)
    assert moved(TextStretch(start, start + 13), old, new).of(new) == "line 5\nline 6"


def test_a_word_file_is_shown_and_says_why_it_cannot_be_changed(panel):
    page = panel({"a.docx": docx(p("Top", style="Heading1"), p("Some words."))}, "a.docx")
    first = click(page, "words").first
    assert (first["kind"], first["file"], words_of(first["value"])) == (
        "fixed",
        "a.docx",
        ["some", "words"],
    )
    assert "would lose" in first["reason"]["message"]


def test_a_picture_leads_to_its_line(panel):
    files = BOOK | {"a.md": "# A\n\nAbove.\n\n![](map.svg)\n", "map.svg": MAP}
    picked = click(page := panel(files), "Above")
    face = {name: picked.shown[name] for name in ("name", "key", "side", "spot")}
    assert Picked(page, "origins/pick", **face, step=1).where == ("a.md", 5, "![](map.svg)")


def test_a_lone_books_title_leads_to_where_it_is_written(panel):
    text = "---\ntitle: Moonfall\n---\n" + "# Part\n\nWords.\n\n\\page\n\n" * 12
    assert click(panel({"a.md": text}, "a.md"), "Moonfall").first["line"] == 2


def test_a_row_of_a_grid_table_is_offered_with_all_its_lines(panel):
    rule, row = "+------+-------+\n", "| Axe  | Heavy |\n|      | blade |"
    head = f"{rule}| Name | Kind  |\n{rule.replace('-', '=')}"
    page = panel({"a.md": f"# Top\n\n{head}{row}\n{rule}"}, "a.md", dialect="pandoc")
    assert click(page, "Axe").first["value"] == row
