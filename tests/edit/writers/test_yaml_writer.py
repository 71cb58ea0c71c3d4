"""What the YAML writer writes, byte for byte."""

from pathlib import Path

import pytest

from make_print.edit.writers import yaml_tree
from make_print.edit.writers.data_file import ROW_KEY
from make_print.edit.writers.formats import open_data
from make_print.edit.writers.text_file import NeedsUtf8Error
from make_print.load.data.values import keyed_rows
from make_print.load.data.yaml_file import read_yaml
from make_print.load.files.front_matter import split_front_matter
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Report

PATH = Path("cards.yaml")


def opened(text, name="cards.yaml", **reading):
    return open_data(text.encode(), Path(name), Reading(**reading))


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a:   old  # why\n", ("a",), "007", "a:   007  # why\n"),
        ("a: old", ("a",), "#fff", 'a: "#fff"'),
        ("a: 'old'\n", ("a",), "it's", "a: 'it''s'\n"),
        ('a: "old"\n', ("a",), "new", 'a: "new"\n'),
        ("a: old\n", ("a",), 'say: "go"', "a: 'say: \"go\"'\n"),
        ("a: old # why\nb: 1\n", ("a",), "", "a: # why\nb: 1\n"),
        ("a: # why\nb: 1\n", ("a",), "new", "a: new # why\nb: 1\n"),
        ("a: #fff\n", ("a",), "red", 'a: "red" #fff\n'),
        ("a: x # why\n", ("a",), "one\ntwo", "a: | # why\n  one\n  two\n"),
        ("a: |-\n    x\n\nb: 1\n", ("a",), " y\nz", "a: |4-\n     y\n    z\n\nb: 1\n"),
        ("a: >\n  one\n  two\n", ("a",), "one too\nx", "a: >\n  one\n  too\n\n  x\n"),
        ("a: one\n  two\n", ("a",), "one two:", 'a: "one\n  two:"\n'),
        ("a: x\n    # deep\n", ("a",), "1\n2", 'a: "1\\n2"\n    # deep\n'),
        ("Mana Cost: 1\n", ("mana_cost",), "2", "Mana Cost: 2\n"),
        ("- {}\n- Mana Cost: 1\n", (0, "mana_cost"), "2", "- Mana Cost: 2\n- Mana Cost: 1\n"),
        ("a: {b: 1, c}\n", ("a", "c"), "x, y", 'a: {b: 1, c: "x, y"}\n'),
        ("a: { b: 1 }\n", ("a", "c"), "2", "a: { b: 1, c: 2 }\n"),
        ("- a: 1\n\n# Next\n- a: 2\n", (0, "b"), "x", "- a: 1\n  b: x\n\n# Next\n- a: 2\n"),
        ("a:\n    b: 1\n", ("c", "d"), "2", "a:\n    b: 1\nc:\n    d: 2\n"),
        ("", ("a", "b"), "1", "a:\n  b: 1\n"),
        ("# Mine\n", ("a",), "1", "# Mine\na: 1\n"),
        ("a: x # why\n", ("a", "b"), "1", "a: # why\n  b: 1\n"),
        ("a: {}\n", ("a", "b"), "1", "a:\n  b: 1\n"),
        ("a: x\n", ("a",), ["1", "2"], "a: [1, 2]\n"),
        ("a: # why\n  - 1\nb: 2\n", ("a",), "x", "a: x # why\nb: 2\n"),
        ("a:\n- 1 # one\n- 2\n- 3\n", ("a",), ["1", "5"], "a:\n- 1 # one\n- 5\n"),
        ("a: &x 1\nb: *x\n", ("b",), "2", "a: &x 1\nb: 2\n"),
        ("- &x {a: 1}\n- <<: *x\n", (1, "a"), "2", "- &x {a: 1}\n- <<: *x\n  a: 2\n"),
        ("- &x {a: 1}\n- *x\n", (1, "a"), "2", "- &x {a: 1}\n- <<: *x\n  a: 2\n"),
        ("- &x {a: 1}\n- {<<: *x, a: 2}\n", (0, "a"), "3", "- &x {a: 3}\n- {<<: *x, a: 2}\n"),
        ("a: 1\n---\na: 2\n", (1, "a"), "3", "a: 1\n---\na: 3\n"),
        ("Here:\n```yaml\na: 1\n```\nBye\n", ("b",), "2", "Here:\n```yaml\na: 1\nb: 2\n```\nBye\n"),
        ("orc: # big\n  a: 1\n", (0, ROW_KEY), "Orc: chief", '"Orc: chief": # big\n  a: 1\n'),
    ],
)
def test_set(before, path, value, after):
    file = opened(before)
    file.set(path, value)
    assert (file.data.decode(), file.get(path)) == (after, value)


ROWS = "# Cards\n- a: 1 # one\n\n# Two\n- a: 2\n  # more\n\n- a: 3\n# End\n"


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        (
            ROWS,
            ("move", (1,), 0),
            "# Cards\n# Two\n- a: 2\n  # more\n\n- a: 1 # one\n\n- a: 3\n# End\n",
        ),
        (ROWS, ("remove", (0,)), "# Cards\n# Two\n- a: 2\n  # more\n\n- a: 3\n# End\n"),
        (ROWS, ("insert", (3,), {"a": "4"}), ROWS.replace("# End", "\n- a: 4\n# End")),
        (ROWS, ("copy", (2,)), ROWS.replace("# End", "\n- a: 3\n# End")),
        ("- a: 1\n  b: 2\n", ("remove", (0, "a")), "- b: 2\n"),
        ("- a: 1\n", ("remove", (0, "a")), "- {}\n"),
        ("a:\n  - 1\nb: 2", ("remove", ("a", 0)), "a: []\nb: 2"),
        ("a:\n  # b: 0\n  b: 1\n", ("remove", ("a", "b")), "a: {}\n  # b: 0\n"),
        ("a: 1\n", ("remove", ("b",)), "a: 1\n"),
        ("a: 1\nb: 2", ("remove", ("b",)), "a: 1"),
        ("# Mine\na: 1\n", ("remove", ("a",)), "# Mine\n"),
        ("a: [1, 2, 3]\n", ("remove", ("a", 0)), "a: [2, 3]\n"),
        ("a: [1, 2, 3]\n", ("move", ("a", 0), 2), "a: [2, 3, 1]\n"),
        ("[\n  a, # x\n  b\n]\n", ("move", (0,), 1), "[\n  b,\n  a # x\n]\n"),
        ("- {a: 1}\n", ("insert", (1,), {"a": "2"}), "- {a: 1}\n- {a: 2}\n"),
        ("a: []\n", ("insert", ("a", 0), {"b": "1"}), "a:\n  - b: 1\n"),
        ("- &x {a: 1}\n- *x\n", ("copy", (0,)), "- &x {a: 1}\n- {a: 1}\n- *x\n"),
        ("orc:\n  a: 1\n", ("copy", ("orc",)), "orc:\n  a: 1\norc 2:\n  a: 1\n"),
        ("orc: {}\nelf: {}\n", ("move", ("elf",), 0), "elf: {}\norc: {}\n"),
        ("orc: {}\n", ("insert", (0,), {"elf": {"a": "1"}}), "elf:\n  a: 1\norc: {}\n"),
        ("a: 1\n---\na: 2\n", ("move", (0,), 1), "a: 2\n---\na: 1\n"),
        ("a: 1\n---\na: 2\n", ("copy", (1,)), "a: 1\n---\na: 2\n---\na: 2\n"),
    ],
)
def test_rearranging(before, change, after):
    file = opened(before)
    getattr(file, change[0])(*change[1:])
    assert file.data.decode() == after


@pytest.mark.parametrize(
    ("before", "change", "reason"),
    [
        ("a: &x 1\nb: *x\n", ("set", ("a",), "2"), "line 2 repeats this as `*x`"),
        ("- &x {a: 1}\n- <<: *x\n", ("remove", (0,)), "line 2 repeats this"),
        ("- &x {a: 1}\n- <<: *x\n", ("move", (0,), 1), "line 2 repeats this"),
        ("- &x {a: 1}\n- <<: *x\n", ("remove", (1, "a")), "merged in"),
        ("a: {}\nb: {}\n", ("set", ("a", ROW_KEY), "B"), "already a `B`"),
        ("- a\n", ("set", (4,), "b"), "no item 5"),
        ("- a\n", ("set", ("name",), "b"), "no `name`"),
        ("orc: {a: 1}\n", ("set", ("orc",), "Elf"), "a group of values"),
        ("a: 1\nb: &x 1\nc: *x\n", ("set", (), {"a": "2", "b": "2"}), "line 3 repeats"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(before, change, reason):
    file = opened(before)
    with pytest.raises(ContentError) as raised:
        getattr(file, change[0])(*change[1:])
    assert reason in raised.value.message
    assert raised.value.hint
    assert file.data.decode() == before


def test_a_broken_file_gets_the_loaders_message():
    with pytest.raises(ContentError) as raised:
        opened("a:\n\tb: 1\n")
    assert (raised.value.hint, raised.value.place.line) == ("indent with spaces, not tabs", 2)


def test_a_repeated_key_has_the_loaders_heading():
    text = "- a: 1\n  a: 2\n"
    [row] = read_yaml(text, PATH, Report(), keeps_repeats=True)
    file = opened(text, keeps_repeats=True)
    assert file.path_at(row.get("a 2").place) == (0, "a 2")
    file.set((0, "a 2"), "3")
    assert file.data == b"- a: 1\n  a: 3\n"


def test_the_place_of_a_row_leads_to_the_row():
    listed = "- stats: {a: 1}\n- name: Orc\n"
    rows = read_yaml(listed, PATH, Report())
    assert [opened(listed).path_at(row.place) for row in rows] == [(0,), (1,)]
    keyed = "cards:\n  orc:\n    a: 1\n  elf:\n    a: 2\n"
    rows = keyed_rows(read_yaml(keyed, PATH, Report()).get("cards"))
    assert [opened(keyed).path_at(row.place) for row in rows] == [
        ("cards", "orc"),
        ("cards", "elf"),
    ]


def test_front_matter_has_the_places_of_its_file():
    text = "---  \ntitle: Old # why\n---\n\n# Rules\n\ntitle: no\n"
    file = opened(text, "rules.md")
    place = split_front_matter(text, Path("rules.md"))[0].get("title").place
    file.set(file.path_at(place), "New")
    file.set(("author",), "Me")
    assert file.data.decode() == text.replace("Old # why", "New # why\nauthor: Me")


def test_front_matter_comes_with_its_first_key_and_goes_with_its_last():
    file = opened("# Rules\n", "rules.md")
    file.set(("title",), "Mine")
    assert file.data == b"---\ntitle: Mine\n---\n\n# Rules\n"
    file.remove(("title",))
    assert file.data == b"# Rules\n"


@pytest.mark.parametrize("style", ["x", "'x'", '"x"', "|\n    x", ">\n    x", "x\n    y", ""])
def test_typing_passes_through_awkward_states(style):
    data, text = f"- text: {style}\n  cost: 1 # why\n", '- Deal 2: go #1, "now"\n  {W} '
    for length in range(len(text) + 1):
        file = opened(data)
        file.set((0, "text"), text[:length])
        data = file.data.decode()
        kept = text[:length].rstrip("\n") if style[:1] in ("|", ">") else text[:length]
        assert read_yaml(data, PATH, Report())[0].get("text") == kept
        assert data.endswith("\n  cost: 1 # why\n")


@pytest.mark.parametrize("opening", [">\n  ", "\n  "])
def test_typing_within_a_wrapped_value_keeps_its_other_lines(opening):
    lines = [
        "When this card comes into play, each player",
        "draws a card and then discards two cards,",
        "unless",
        "they pay one gold for each card in hand.",
    ]
    file = opened("text: " + opening + "\n  ".join(lines) + "\n")
    whole, more = " ".join(lines), " or an old map"
    for length in range(len(more) + 1):
        file.set(("text",), whole.replace("a card and", f"a card{more[:length]} and"))
    written = [line.strip() for line in file.data.decode().splitlines()[1:]]
    assert (written[0], written[-1]) == (lines[0], lines[-1])
    assert written[1:-1] == ["draws a card or an old map and then", "discards two cards, unless"]


def test_a_keystroke_in_a_long_table_parses_only_the_rows_round_it(monkeypatch):
    file = opened("cards:\n" + "".join(f"  - name: Card {n}\n    cost: 1\n" for n in range(540)))
    parsed, loader = [], yaml_tree.LOADER
    monkeypatch.setattr(yaml_tree, "LOADER", lambda text: parsed.append(text) or loader(text))
    for row in (0, 270, 539):
        file = opened(file.data.decode())
        file.set(("cards", row, "cost"), "two")
    assert file.data.count(b"two") == 3
    assert 0 < sum(map(len, parsed)) < 500


def test_text_that_the_encoding_lacks_asks_for_utf8():
    file = open_data("a: café\r\nb: x\r\n".encode("cp1252"), PATH, Reading())
    file.set(("b",), "thé\nvert")
    assert file.data == "a: café\r\nb: |\r\n  thé\r\n  vert\r\n".encode("cp1252")
    with pytest.raises(NeedsUtf8Error):
        file.set(("b",), "🎲")


def test_a_comment_is_not_left_alone_in_front_matter_where_it_would_print():
    file = opened("---\ntitle: Old\n# why\n---\nText\n", "rules.md")
    with pytest.raises(ContentError):
        file.remove(("title",))
    assert file.get(("title",)) == "Old"


def test_one_of_two_like_keys_cannot_change_alone():
    file = opened("- a: [1]\n  a: [1]\n", keeps_repeats=True)
    with pytest.raises(ContentError, match="`a` is given twice"):
        file.set((0, "a", 0), "2")
