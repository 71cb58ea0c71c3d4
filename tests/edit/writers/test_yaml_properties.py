"""Random changes to awkward YAML, judged by the real loader and by the bytes that are left."""

import random
import re
from copy import deepcopy
from pathlib import Path

import pytest

from make_print.edit.writers.data_file import ROW_KEY
from make_print.edit.writers.formats import open_data
from make_print.edit.writers.text_file import TextFile
from make_print.edit.writers.yaml_paths import descend
from make_print.edit.writers.yaml_source import YamlSource
from make_print.edit.writers.yaml_tree import as_one, read_documents
from make_print.load.data.values import Record
from make_print.load.data.yaml_file import read_yaml
from make_print.load.files.encoding import decode
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Report

PATH = Path("cards.yaml")
AWKWARD = [
    *[
        "yes",
        "null",
        "~",
        "007",
        "1e3",
        "#fff",
        "*bold*",
        "&x",
        "{W}",
        "[gold]",
        "!x",
        "%x",
        "@x",
        "`x`",
        "|",
        ">",
        "?",
        "-",
        ":",
        ",",
        "'",
        '"',
        "\\",
        "---",
        "...",
    ],
    *["a: b", "- x", "{{ x }}", "x #y", "it's", "```", "<<", "é", "🎲", "\u2028", "\x85", "\x07"],
    *[" ", " ", "  ", "\t", "\n", "\n", "\n\n", "\xa0", "", "word", "some more plain words " * 3],
]
SCALARS = [
    "plain@",
    "two words @",
    "'it''s'@",
    '"a\\tb 🎲"@',
    "@",
    "wrapped over\n>two lines\n\n>and more@",
    "\n>on the next line@",
    "'quoted over\n>two lines'@",
    '"quoted over\\\n>\\ two lines"@',
    "|@\n>one\n>  two\n\n>three",
    "|+@\n>kept\n",
    ">-@\n>folded over\n>two lines\n\n>and more",
    "|@",
]
FLOWS = [
    "[a, 'b', \"c\"]@",
    "[ a,b, ]@",
    "[]@",
    "{}@",
    "{a: 1, b: [x, y], c: }@",
    '{ "a":1, b: {c: d} }@',
    "[@\n>a,@\n>{b: c},@\n>d@\n>]",
    "{\n>a: 1,@\n>b: 2,\n>}@",
    "[a, b,@\n>c, d,@\n>e]@",
]


class AwkwardYaml:
    def __init__(self, chance):
        self.chance, self.count = chance, 0

    def comment(self):
        self.count += 1
        return f"# note{self.count}."

    def lines(self, indent, depth, is_list):
        lines = []
        for number in range(self.chance.randint(1, 4)):
            lines += self.chance.choice([[], [], [""], [" " * indent + self.comment()]])
            key = self.chance.choice(["key {}:", "'Key-{}':", "k{} :"]).format(number)
            lead = " " * indent + ("-" if is_list else key)
            lines += self.entry(lead, indent, depth, is_list)
        return lines

    def entry(self, lead, indent, depth, is_list):
        chance = self.chance
        if depth and chance.random() < 0.5:
            holds_list = chance.random() < 0.4
            step = chance.choice([2, 4, 0] if holds_list and not is_list else [2, 4])
            inner = self.lines(indent + step, depth - 1, holds_list)
            if is_list and inner[0] and "note" not in inner[0] and chance.random() < 0.8:
                return [lead + inner[0][len(lead) :], *inner[1:]]
            return [lead + chance.choice(["", " " + self.comment()]), *inner]
        text = chance.choice(FLOWS if chance.random() < 0.25 else SCALARS)
        text = re.sub("@", lambda _: chance.choice(["", "", "  " + self.comment()]), text)
        text = text.replace("\n>", "\n" + " " * (indent + chance.choice([2, 3])))
        return f"{lead} {text}".rstrip(" ").split("\n")

    def data(self):
        chance = self.chance
        is_list, count = chance.random() < 0.5, chance.choice([1, 1, 1, 1, 3])
        documents = ["\n".join(self.lines(0, 2, is_list and count == 1)) for _ in range(count)]
        text = chance.choice(["", "---\n", "# Head\n\n"]) + "\n---\n".join(documents)
        text += chance.choice(["\n", "\n", "", "\n\n# Foot\n"])
        text = text.replace("\n", chance.choice(["\n", "\r\n"]))
        return text.encode(chance.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"]))


def text_of(data):
    return decode(data, PATH, Report())


def loaded(data):
    report = Report()
    value = read_yaml(text_of(data), PATH, report)
    assert not [each for each in report.diagnostics if each.severity == "error"]
    return value


def plain(value):
    if isinstance(value, Record):
        return {name: plain(item) for name, item in value.fields.items()}
    return [plain(item) for item in value] if isinstance(value, list) else str(value)


def parts(value, path=()):
    yield path, value
    if not isinstance(value, str):
        for step, item in value.fields.items() if isinstance(value, Record) else enumerate(value):
            yield from parts(item, (*path, step))


def at(value, path):
    for step in path:
        value = value[step]
    return value


def typed(chance):
    return "".join(chance.choices(AWKWARD, k=chance.choice([1, 1, 2, 3, 6])))


def any_value(chance, depth=2):
    kind = chance.choice(["text", "text", "list", "mapping"] if depth else ["text"])
    if kind == "text":
        return typed(chance)
    items = [any_value(chance, depth - 1) for _ in range(chance.randint(0, 3))]
    return items if kind == "list" else {f"new{n}": item for n, item in enumerate(items)}


def assert_known_as_if_new(file):
    """The writer parses only the rows round a change, and the next change relies on the result."""

    def outline(root):
        return [(n.start, n.end, n.style, n.value, [*n.names]) for n in root.walk()]

    known = YamlSource(TextFile(file.data, PATH), False)
    assert outline(known.root) == outline(as_one(read_documents(known.text, False)))


def notes(data):
    return {*re.findall(r"# (?:note\d+\.|Head|Foot)", text_of(data))}


def offset(text, place):
    return sum(len(line) + 1 for line in text.split("\n")[: place.line - 1]) + place.column - 1


def set_and_kept(file, path, value):
    """A block does not keep the line ends at its end."""
    is_block = descend(file._root, path)[-1].style in ("|", ">")
    file.set(path, value)
    return value.rstrip("\n") if is_block and isinstance(value, str) else value


def cases(seed):
    chance = random.Random(seed)
    for _ in range(60):
        data = AwkwardYaml(chance).data()
        yield chance, data, loaded(data), open_data(data, PATH, Reading())


@pytest.mark.parametrize("seed", range(4))
def test_typed_text_reads_back_and_nothing_else_changes(seed):
    for chance, data, whole, file in cases(seed):
        cells = [(path, cell) for path, cell in parts(whole) if isinstance(cell, str)]
        if not cells:
            continue
        path, cell = chance.choice(cells)
        file.set(path, str(cell))
        assert file.data == data
        text, expected = text_of(data), plain(whole)
        before, after = text[: offset(text, cell.place)], text[offset(text, cell.end) :]
        if cell:
            assert file.get(file.path_at(cell.place)) == cell
        for _ in range(4):
            at(expected, path[:-1])[path[-1]] = set_and_kept(file, path, typed(chance))
            assert plain(loaded(file.data)) == expected
            assert notes(file.data) == notes(data)
            assert_known_as_if_new(file)
            # A block's lines come below any comment on the line where the value starts.
            assert text_of(file.data).startswith(before.rstrip())
            assert text_of(file.data).endswith(after.partition("\n")[2])
            assert file.data[:2] == data[:2] or len(before) < 3
            assert b"\r" not in data or file.data.count(b"\r") == file.data.count(b"\n")


@pytest.mark.parametrize("seed", range(4))
def test_any_value_can_be_set_anywhere(seed):
    for chance, data, whole, file in cases(seed):
        found = [
            (p, v) for p, v in parts(whole) if p and (len(p) > 1 or "\n---" not in text_of(data))
        ]
        path, old = chance.choice(found)
        expected, value = plain(whole), any_value(chance)
        if isinstance(old, Record) and chance.random() < 0.7:
            path, old = (*path, "added"), ""
        if isinstance(old, Record) and isinstance(value, str):
            value = [value]
        at(expected, path[:-1])[path[-1]] = set_and_kept(file, path, value)
        assert plain(loaded(file.data)) == expected
        assert_known_as_if_new(file)
        assert notes(file.data) == notes(data) or not isinstance(old, str)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("change", ["insert", "copy", "move", "remove", "rename"])
def test_rearranging_keeps_the_other_values_and_the_comments(change, seed):
    for chance, data, whole, file in cases(seed):
        path, _ = chance.choice([*parts(whole)][1:])
        expected = plain(whole)
        parent = at(expected, path[:-1])
        is_list = isinstance(parent, list)
        pairs = [*enumerate(parent)] if is_list else [*parent.items()]
        position, to = [key for key, _ in pairs].index(path[-1]), chance.randrange(len(pairs))
        if change == "insert":
            to, value = chance.randint(0, len(pairs)), {"name": any_value(chance)}
            file.insert((*path[:-1], to), value if is_list else {"added": value})
            pairs.insert(to, ("added", value))
        elif change == "copy":
            file.copy(path)
            pairs.insert(position + 1, (f"{path[-1]}_2", deepcopy(pairs[position][1])))
        elif change == "move":
            file.move(path, to)
            pairs.insert(to, pairs.pop(position))
        elif change == "remove":
            file.remove(path)
            del pairs[position]
        elif not is_list:
            file.set((*path, ROW_KEY), "#1:x")
            pairs[position] = ("#1:x", pairs[position][1])
        new = [item for _, item in pairs] if is_list else dict(pairs)
        if path[:-1]:
            at(expected, path[:-2])[path[-2]] = new
        else:
            expected = new or []
        assert_known_as_if_new(file)
        # As text, since the order of keys counts too.
        assert repr(plain(loaded(file.data))) == repr(expected)
        assert notes(data) - notes(file.data) <= (
            own_notes(data, whole, path) if change == "remove" else set()
        )


def own_notes(data, whole, path):
    """At most those that lie between the text before the item and the text after it."""
    text, every = text_of(data), [*parts(whole)]
    position = [each for each, _ in every].index(path)
    earlier = [v for _, v in every[:position] if isinstance(v, str)]
    later = [v for p, v in every[position:] if isinstance(v, str) and p[: len(path)] != path]
    start = text.find("\n", offset(text, earlier[-1].end)) if earlier else 0
    end = offset(text, later[0].place) if later else len(text)
    return notes(text[start:end].encode()) - {"# Head", "# Foot"}


SHARING = b"""\
- &base
  cost: &cost 1
  text: &text |
    Draw.
  tags: &tags [a, b]
  stats: {power: 1}
  ? name
  : &unused Orc
- <<: *base
  name: Elf
- *base
- {<<: [*base, {other: x}], name: Imp, cost: *cost}
- tags: *tags
  text: *text
"""


def test_a_row_that_borrows_changes_alone_and_one_that_lends_is_refused():
    chance, whole, refused = random.Random(0), loaded(SHARING), set()
    for path, cell in parts(whole):
        if not isinstance(cell, str):
            continue
        file, expected = open_data(SHARING, PATH, Reading()), plain(whole)
        at(expected, path[:-1])[path[-1]] = value = typed(chance)
        try:
            file.set(path, value)
        except ContentError:
            refused.add(path)
            assert file.data == SHARING
        else:
            assert plain(loaded(file.data)) == expected
    assert {path[0] for path in refused} == {0}


@pytest.mark.parametrize("row", [1, 2, 3, 4])
def test_a_borrowed_list_is_rearranged_in_that_row_alone(row):
    file, expected = open_data(SHARING, PATH, Reading()), plain(loaded(SHARING))
    file.move((row, "tags", 0), 1)
    file.copy((row,))
    file.remove((row, "tags", 0))
    expected[row : row + 1] = [expected[row] | {"tags": tags} for tags in (["a"], ["b", "a"])]
    assert plain(loaded(file.data)) == expected
