"""Stat lines, stat blocks, read-aloud boxes and keyed rooms, from Markdown and from data."""

import pytest
from markdown_it.rules_core import StateCore

from make_print.compose.markdown.box_fences import lengthen_outer_fences
from make_print.compose.markdown.parser import parser
from support import book

RPG = '{% import "stock/rpg" as rpg %}\n'
BARE = "cover: false, contents: false, size: a5"
WIGHT = "name,hp,armor,str,dex,wil,attack,count\nWight,6,1,10,12,14,clapper (d8),2\n"
BLOCK = """::: stat-block Warden
*Large construct*
**Armor Class** 17
**Speed** 30 ft.
STR 19 DEX 8 CON 16

### Actions
{}
:::
"""
BITE = "***Bite.*** It bites one target that is within ten feet of it, and holds on.\n\n"


def printed(desk, markdown, data=None, settings="", theme="classic"):
    files = book(markdown, f"{BARE}, {settings}") | (data or {})
    files["game.yaml"] += f"theme: {theme}\n"
    result = desk.build(files, only=["book"], strict=True)
    assert result.ok, [str(each) for each in result.diagnostics]
    return desk.read("book"), " ".join(each.message for each in result.diagnostics)


def titles(outline):
    return [titles(each) if isinstance(each, list) else each.title for each in outline]


@pytest.mark.parametrize("theme", ["classic", "gothic", "modern"])
def test_a_room_is_a_listed_heading_and_holds_boxes_with_the_same_fence(desk, theme):
    room = "::: Room 12b. Nave\n::: readaloud\nDrip.\n:::\n\n# Loot\n{}:::\n".format(
        BLOCK.format("")
    )
    pdf, _ = printed(desk, f"# Abbey\n\n## Crypt\nSee [](#room-12b).\n\n{room}", theme=theme)
    assert "See 12b. Nave (page 1)" in pdf.text() and ":::" not in pdf.text()
    assert titles(pdf.reader.outline) == ["Abbey", ["Crypt", ["12b. Nave"]]]


def test_a_room_needs_a_key_or_a_name(desk):
    assert "::: room 3" in desk.fault(book("::: room\nDamp.\n:::\n")).hint


def test_a_games_own_room_style_keeps_its_plain_title(desk):
    own = {"theme.yaml": "styles: {room: {italic: true}}"}
    pdf, _ = printed(desk, "# Abbey\n::: room 3 Nave\nDamp.\n:::\n", own, theme="theme.yaml")
    assert titles(pdf.reader.outline) == ["Abbey"]


def test_a_stat_line_runs_on_from_its_name_and_hangs(desk):
    pdf, _ = printed(desk, "::: stat-line Wight\n6 HP, " + "rust, " * 20 + "Last\nSpecial: no\n:::")
    name, figure, remark = map(pdf.find, ("Wight", "6 HP", "Special"))
    assert figure.bottom == pytest.approx(name.bottom, abs=1.2) and figure.left > name.right
    assert remark.top > pdf.find("Last").bottom and 2 < remark.left - name.left < 5


def test_a_stat_blocks_lines_stay_lines_and_its_scores_become_a_row(desk):
    pdf, _ = printed(desk, BLOCK.format(BITE))
    assert pdf.find("Speed").left == pytest.approx(pdf.find("Armor").left, abs=0.5)
    assert pdf.find("19").centre[0] == pytest.approx(pdf.find("STR").centre[0], abs=0.6)
    assert pdf.find("19").top > pdf.find("STR").bottom


def test_a_stat_block_stays_whole_if_it_can_and_else_repeats_its_name(desk):
    above = "Words.\n\n" * 12
    assert "Warden" not in printed(desk, above + BLOCK.format(BITE * 14))[0].text(0)
    pdf, _ = printed(desk, above + BLOCK.format(BITE * 40))
    assert "Warden" in pdf.text(0) and "Warden (continued)" in pdf.text(1)
    assert pdf.text().count("Bite.") == 40


@pytest.mark.parametrize("bites", [8, 70])
def test_a_wide_stat_block_has_two_columns_only_if_it_fits_the_page(desk, bites):
    markdown = f"::: wide\n{BLOCK.format(BITE * bites + 'Last')}:::\n"
    pdf, _ = printed(desk, markdown, settings="columns: 2")
    assert (pdf.find("Last", len(pdf) - 1).left > pdf.size()[0] / 2) == (bites == 8)


def test_a_row_looks_as_its_markdown_does_and_what_is_left_off_is_named(desk):
    data = {"data/foes.csv": WIGHT}
    made, notes = printed(desk, RPG + "{{ rpg.stat_line(data.foes[0]) }}", data)
    typed = "::: stat-line Wight\n6 HP, 1 Armor, 10 STR, 12 DEX, 14 WIL, clapper (d8)\n:::"
    assert made.picture().tobytes() == printed(desk, typed)[0].picture().tobytes()
    assert "`count`" in notes


@pytest.mark.parametrize("macro", ["stat_line", "stat_block", "room"])
def test_no_column_of_an_invented_game_is_lost(desk, macro):
    rows = "- {foe: Ghost, grit: 31, nerve: d8, luck: 47, wants: To be paid., moves: [Audit, Fade],"
    rows += " kit: {coat: grey}, tricks: [{name: Blot, text: Ink runs.}]}\n- {foe: Mote}"
    markdown = RPG + "{% for row in data.foes %}\n{{ rpg." + macro + "(row) }}\n{% endfor %}"
    text = printed(desk, markdown, {"data/foes.yaml": rows})[0].text().lower()
    wanted = "ghost grit 31 nerve d8 luck 47 wants paid moves audit fade coat grey blot ink mote"
    assert [word for word in wanted.split() if word not in text] == []


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("stat_block(data.foes)", "one row"),
        ("stat_line(data.foes[0], ignore='hpp')", "`hpp`"),
        ("stat_line(data.foes[0], labels='over')", "`over`"),
    ],
)
def test_a_wrong_call_is_an_error_in_the_chapter(desk, call, words):
    fault = desk.fault(book(RPG + "{{ rpg." + call + " }}") | {"data/foes.csv": WIGHT})
    assert words in fault.message and fault.place.file.endswith("book.md")


def lines_of(pdf):
    return [line.strip() for page in pdf.reader.pages for line in page.extract_text().split("\n")]


@pytest.mark.parametrize("theme", ["classic", "modern"])
def test_a_figure_stays_with_its_abbreviation_in_running_text(desk, theme):
    text = "\n\n".join("so it is " * 5 + "a " * n + "with **13** WIL to go on" for n in range(24))
    pdf, _ = printed(desk, text, theme=theme)
    assert pdf.text().count("13 WIL") == 24
    assert not [line for line in lines_of(pdf) if line.endswith("13")]


def test_dice_and_measures_stay_whole_in_a_stat_line(desk):
    stats = "1 Armor, 2d6 + 3, +4 to, 30 ft., THAC0 19 [0],"
    boxes = (f"::: stat-line X\n{'it ' * n}{stats}\n:::\n" for n in range(14, 38))
    ends = {line.split()[-1] for line in lines_of(printed(desk, "\n".join(boxes))[0]) if line}
    assert "Armor," in ends and not ends & {"2d6", "+", "+4", "30", "THAC0", "19"}


def test_a_legacy_brews_stat_block_is_the_stock_one_and_takes_its_old_style(desk):
    brew = "___\n> ## Drake\n>*Small dragon*\n> ___\n> - **Armor Class** 12\n> ___\n"
    brew += "> |STR|DEX|\n> |:-:|:-:|\n> |6 (-2)|17 (+3)|\n\n::: room 2 Den\nDamp.\n:::\n"
    own = {"theme.yaml": "styles: {brew-monster: {fill: '#ffe0ff'}}"}
    pdf, _ = printed(desk, brew, own, "plain: true, dialect: homebrewery", "theme.yaml")
    assert pdf.find("(+3)").top > pdf.find("17").bottom and "room" not in pdf.text()
    assert "•" not in pdf.text() and pdf.area((255, 224, 255), dots_per_mm=2).size[0] > 80


def test_a_tall_stat_block_does_not_leave_its_chapters_title_alone(desk):
    chapters = (f"# Ch\n\n{BLOCK.format('Bite. ' * 6 * n)}" for n in range(16, 30, 2))
    pdf, _ = printed(desk, "\n".join(chapters), settings="columns: 2, start: page")
    assert all("Bite" in pdf.text(page) for page in range(len(pdf)))


def test_a_block_typed_with_no_markup_has_its_details_and_scores(desk):
    typed = "::: stat-block Imp\nSpeed: 30 ft.\nStr 19, Dex 8, Con 16\n:::"
    marked = "::: stat-block Imp\n**Speed:** 30 ft.\nSTR 19 DEX 8 CON 16\n:::"
    pictures = {printed(desk, each)[0].picture().tobytes() for each in (typed, marked)}
    assert len(pictures) == 1


def test_a_vaults_stat_block_takes_the_themes_look_for_facts(desk):
    own = {"theme.yaml": "styles: {stock-callout-facts: {fill: '#ffe0ff'}}"}
    note = "```statblock\nname: Rat\nhp: 3\n```"
    pdf, _ = printed(desk, note, own, "plain: true, dialect: obsidian", "theme.yaml")
    assert pdf.area((255, 224, 255), dots_per_mm=2).size[0] > 80


def test_a_stat_block_that_may_break_anywhere_repeats_its_name(desk):
    own = {"theme.yaml": "styles: {stock-stat-block: {keep: 'no'}}"}
    pdf, _ = printed(desk, "Words.\n\n" * 12 + BLOCK.format(BITE * 14), own, theme="theme.yaml")
    assert pdf.text(1).count("Warden (continued)") == 1


def test_a_small_creature_from_data_is_tight(desk):
    row = "- {name: Bee, type: Vermin, hp: 5, armour: 1, str: 11, dex: 13, wil: 15,"
    row += " actions: [{name: Bite, desc: d6}], description: It hums.}"
    calls = "{{ rpg.stat_line(data.foes[0]) }}\n{{ rpg.stat_block(data.foes[0]) }}"
    pdf, _ = printed(desk, RPG + calls, {"data/foes.yaml": row})
    lines = [" ".join(line.split()) for line in lines_of(pdf)]
    assert "Bee Vermin. 5 HP, 1 Armour, 11 STR, 13 DEX, 15 WIL. Bite. d6." in lines
    assert "1 5 11 13 15" in lines and "description" not in pdf.text().lower()


@pytest.mark.parametrize(
    "text",
    [
        "::: a\n:::\n::: b\n:::\n",
        "::: a\n::: b\n:::\n::: c\n:::\n",
        "::: a\n::: b\n:::\n::: c\n::::\n",
        ":::: a\n::: b\n::::\n::: c\n:::\n",
        "::: a\n> ::: b\n> :::\n> :::\n",
        "    ::: a\n    ::: b\n    :::\n    :::\n",
    ],
)
def test_fences_that_are_not_nested_boxes_are_left_as_typed(text):
    state = StateCore(text, parser("plain"), {})
    lengthen_outer_fences(state)
    assert state.src == text
