"""Every attribute on every tag, in every position, changes the output or is reported. Never both.

Cases are composed and laid out here with no Jinja and no PDF, since there are thousands.
All are tried in a column and in a chapter; elsewhere, only those on which a position bears. With
MAKE_PRINT_EVERY_CASE=1 all are tried everywhere, which takes about a minute.
"""

import os
import re
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from PIL import Image

from attribute_cases import (
    BODIES,
    CHANCES,
    COMPANIONS,
    END,
    FILE,
    INERT,
    KINDS,
    PARTS,
    PLACING,
    POSITIONS,
    SIDE_EFFECTS,
    THEME,
    VALUES,
)
from make_print.compose.attributes.rules import LISTS, RULE_OF, Rule
from make_print.compose.attributes.vocabulary import TAGS, TEXT_ATTRIBUTES, attributes_of
from make_print.compose.books.anchors import Anchors
from make_print.compose.books.chapters import Manuscript
from make_print.compose.builder import Builder
from make_print.compose.context import ComposeContext
from make_print.layout.books.pager import TextArea
from make_print.layout.books.pages import paginate
from make_print.layout.books.sections import SectionSetter
from make_print.layout.engine import Layout
from make_print.load.game import load_game
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import Place, Report
from make_print.model.frame import Field, Frame, Note, Placed, Shape, Text, transform_of
from make_print.model.length import Size
from make_print.model.paints.colour import Colour
from make_print.model.shapes.geometry import IDENTITY, Rect
from make_print.run.lay_out import rarely_collecting
from support import game, image_bytes, write


class Outcome(NamedTuple):
    drawn: int
    warnings: frozenset


def drawn(frame, matrix=IDENTITY, clips=(), opacity=1.0):
    """All that a frame puts in a PDF, where it lands, and nothing of how the frames nest."""
    clips += (frame.clip.transformed(matrix),) if frame.clip else ()
    found = [frame.role.alt] if frame.role and frame.role.alt else []
    found += [(frame.blend, frame.mask)] if frame.blend or frame.mask else []
    for item in frame.items:
        if isinstance(item, Placed):
            found += drawn(item.frame, transform_of(item, matrix), clips, opacity * frame.opacity)
        elif isinstance(item, Field):
            found.append((item[1:], matrix.bounds(item.rect)))
        elif isinstance(item, Note):
            found.append((getattr(item.about, "message", ""), matrix.bounds(item.rect)))
        else:
            at = matrix.point(item.x, item.y) if isinstance(item, Text) else matrix[4:]
            what = item
            if isinstance(item, Text):
                glyphs = tuple((part.font, *part.glyphs) for part in item.parts)
                what = item._replace(x=0, y=0, parts=glyphs)
            place = tuple([round(number, 3) for number in (*matrix[:4], *at)])
            found.append((what, place, clips, opacity * frame.opacity))
    return found


class Bench:
    def __init__(self, folder):
        files = game("", theme="theme.yaml", keywords="{Ab: Means.}") | {"theme.yaml": THEME}
        files |= dict.fromkeys(("art/one.svg", "icons/own.svg"), FILE)
        files["art/other.png"] = image_bytes(Image.new("RGB", (9, 9), "red"))
        self.report = Report()
        loaded = load_game(write(folder, files), Reading(), self.report, None)
        self.builder = Builder(context := ComposeContext(loaded, self.report, 4, self.embed))
        self.stamp = f"\ufdd2{context.marks.number(Place(str(folder / 'none.xml'), 1, 1))}\ufdd3"
        self.root = context.cascade.root
        self.outcome, self.chances = cache(self.outcome), {}

    def embed(self, *names):
        shape = Shape(Rect(0, 0, 30, 20).path, Colour(0, 0, 0, role=repr(names)))
        return Frame(30, 20, (shape,), drawing=True, embedded=True)

    def outcome(self, position, source):
        self.report.clear()
        self.builder.context.anchors = Anchors()
        source = re.sub(r"<(?!span|br>)[a-z]+", rf"\g<0>{self.stamp}", source)
        frames = self.pages(source, position) if "chapter" in position else self.face(source)
        faults = self.report.diagnostics
        assert all(fault.severity == "warning" and fault.hint for fault in faults), (source, faults)
        pages = tuple(tuple(drawn(frame)) for frame in frames)
        return Outcome(hash(pages), frozenset(fault.message for fault in faults))

    def face(self, source):
        return [Layout().lay(self.builder.layout(source, self.root, None)[0], 200.0, 300.0)]

    def pages(self, source, position):
        columns = 2 if "columned" in position else 1
        manuscript = Manuscript(self.builder, {"columns": columns}, "", "run-on")
        manuscript.foresee({Path("chapter.md"): source})
        manuscript.add(source, self.root, None)
        area = TextArea(Size(200.0 * columns, 300.0), columns, 10.0)
        surrounds = SimpleNamespace(pitch=12.0, overrun=float, anchors_across=lambda *_: [])
        surrounds.band_depth = None
        pages = paginate(manuscript.finish(), area, "", SectionSetter(), surrounds)[0]
        return [
            Layout().lay(page.full, 200.0, 300.0) if page.full else Frame(0, 0, tuple(page.items))
            for page in pages
        ]

    def case(self, tag, attributes, position, form, words=None, body=None):
        needed, usual = BODIES[tag]
        body = usual if body is None else body
        body = body.replace("Ab", words) if words else body
        if tag == "row" and attributes.get("align") == "justify":
            # A row's `align` does not reach its text.
            body = body.replace("<text>", '<text align="justify">')
        attributes = needed | ({"y": "3pt"} if position == "free" else {}) | attributes
        written = "".join(f' {name}="{value}"' for name, value in attributes.items())
        source = f"<{tag}{written}>{body}</{tag}>" if body else f"<{tag}{written}/>"
        source = PARTS.get(tag, "@").replace("@", source)
        if form.startswith("<text") and "<text" in source:
            # Text cannot hold text, but a cell can.
            form = form.replace("<text", '<table columns="1fr"><tr><td').replace(
                "</text>", "</td></tr></table>"
            )
        return self.outcome(position, form.replace("@", source))

    def verdict(self, tag, name, value, position, beside, body=None):
        """What is wrong with this case, if anything."""
        forms = POSITIONS.get(position, ["## Top\n\n@"])

        def trial(form, more, words):
            attributes = {key: each for key, each in (more | beside).items() if key != name}
            # This one is on by default, so it shows only against its being off.
            off = {name: "false"} if name == "hyphenate" else {}
            before = self.case(tag, attributes | off, position, form, words, body)
            after = self.case(tag, attributes | {name: value}, position, form, words, body)
            if any(warning.startswith("<break> has no") for warning in after.warnings):
                return False, True
            return before.drawn != after.drawn, any(f"`{name}` has" in w for w in after.warnings)

        changed, reported = trial(forms[0], {}, None)
        if changed or reported:
            acts = changed and not {value, name, (tag, value)} & SIDE_EFFECTS
            return "reported, but it acts" if acts and reported else ""
        known = attributes_of(tag)
        chances = self.chances.setdefault(name, [({}, None), *CHANCES])
        for chance in chances:
            is_known = all(key in known for key in chance[0])
            if is_known and any(trial(form, *chance) == (True, False) for form in forms):
                # It will probably serve for the next tag too.
                chances.insert(0, chances.pop(chances.index(chance)))
                return ""
        return "no effect, and not reported"

    def faults(self, tags, position, names="", beside=None, body=None):
        return [
            f'<{tag} {name}="{value}"> {beside or ""} {position}: {wrong}'
            for tag in tags
            for name in attributes_of(tag)
            if name not in (*INERT, *(beside or ())) and (not names or name in names.split())
            for value in VALUES[name].split("|")
            if (wrong := self.verdict(tag, name, value, position, beside or {}, body))
        ]


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    with rarely_collecting():
        yield Bench(tmp_path_factory.mktemp("game"))


@pytest.mark.parametrize("position", POSITIONS)
def test_every_attribute_on_every_tag(bench, position):
    if position in ("column", "chapter") or os.environ.get("MAKE_PRINT_EVERY_CASE"):
        assert not bench.faults([tag for tag in TAGS if tag not in (*PARTS, *LISTS)], position)
    else:
        assert not bench.faults(KINDS, position, PLACING)


def test_every_attribute_within_a_table_or_a_line(bench):
    assert not bench.faults(PARTS, "column")


def test_every_attribute_on_a_generated_list(bench):
    assert not bench.faults(LISTS, "chapter with a heading")


@pytest.mark.parametrize(("position", "beside", "names"), COMPANIONS)
def test_attributes_beside_others(bench, position, beside, names):
    tags = ["box", "text", "image", "path", "lines", "tick", "table", "td"]
    tags = [tag for tag in tags if all(name in attributes_of(tag) for name in beside)]
    assert not bench.faults(tags, position, names, beside)


@pytest.mark.parametrize("body", ["", END, '<icon name="own"/>', '<image src="other.png"/>'])
def test_attributes_of_a_container_with_no_text(bench, body):
    names = " ".join([*(name for name in TEXT_ATTRIBUTES if name != "align"), "gap clip"])
    assert not bench.faults(["box", "row"], "column", names, {"fill": "pink"}, body)


@pytest.mark.parametrize(
    ("name", "tags", "found"),
    [("gap", ("icon",), "no effect, and not reported"), ("fill", (), "reported, but it acts")],
)
def test_a_wrong_rule_would_be_noticed(bench, monkeypatch, name, tags, found):
    monkeypatch.setitem(RULE_OF, name, Rule(name, tags, hint="wrong"))
    (fault,) = bench.faults(["icon"], "column", name, {"alt": "Not judged before"})
    assert fault.endswith(found)
