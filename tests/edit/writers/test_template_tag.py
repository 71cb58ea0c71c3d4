"""A tag's attributes are changed in place, and the real reader has the last word."""

import random
import re
from pathlib import Path

import pytest

from make_print import Options
from make_print.compose.attributes.vocabulary import TAGS, spelt
from make_print.compose.tags import TagParser
from make_print.compose.templating.templates import Templates
from make_print.edit.writers.template_tag import TemplateTag
from make_print.edit.writers.text_file import TextFile
from make_print.model.diagnostic import ContentError, Report
from make_print.run.lay_out import load
from support import REPOSITORY, deck

PIECES = [
    *"\"'<>&{}%#\n\t =/\\é",
    "{{",
    "}}",
    "{%",
    "%}",
    "{#",
    "#}",
    "<!--",
    "-->",
    "&amp;",
    "&lt",
    "ab",
    "/>",
]
WAYS = [
    '<box alt="old" x="1mm"/>',
    "<box\n    x = '1mm'\n    alt = 'old'\n/>",
    "<box x=1mm alt=old/>",
    '<box alt x="1mm"></box>',
    '<box x="1mm"/>',
    '<box{% if true %} x="1mm"{% endif -%}  />',
    '<box x="{{ {"a": {"b": ">}}"}} and "1mm" }}" {# alt="no" #} <!-- > --> alt="o\nld"/>',
    '{% macro m() %}<box {% if 2 > 1 %}x="1mm"{% else %}x="2mm"{% endif %} alt="é"/>{% endmacro %}{{ m() }}',
]
SAVED = [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]


def after(source, change):
    start, end, text = change(TemplateTag(source, 0))
    return source[:start] + text + source[end:]


@pytest.mark.parametrize("way", WAYS)
def test_any_text_reads_back_as_typed_and_other_bytes_stay(desk, way):
    desk.write(deck("- name: A"))
    game, path = load(desk.game, Options(), Report()), desk.game / "templates/front.xml"
    chance = random.Random(way)
    for _ in range(25):
        typed = "".join(chance.choices(PIECES, k=chance.randint(1, 8)))
        encoding, line_end = chance.choice(SAVED)
        source = f"{{# é #}}\n<card>\n  {way}\n</card>\n"
        file = TextFile(source.replace("\n", line_end).encode(encoding), path)
        tag = TemplateTag(file.text, file.text.index("<box"))
        path.write_bytes(data := file.spliced([tag.setting("alt", typed)]).data)
        templates = Templates(game, 1)
        [card] = TagParser(templates.marks).parse(templates.render("front", {}, None), None)
        assert dict(card.children[0].attributes) == {"alt": typed, "x": "1mm"}
        before, _, rest = source.partition(tag.source)
        assert data.decode(encoding).startswith(before.replace("\n", line_end))
        assert data.decode(encoding).endswith(rest.replace("\n", line_end))
        assert TemplateTag(TextFile(data, path).text, tag.start).find("alt").text == typed


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<text  color = 'red'\n  x=\"1\">", "<text  color = 'blue'\n  x=\"1\">"),
        ("<text colour=red/>", "<text colour=blue/>"),
        ("<text x='1' />", "<text x='1' colour='blue' />"),
        (
            '<text x="1" {% if a %}y="1"{% endif %}>',
            '<text x="1" colour="blue" {% if a %}y="1"{% endif %}>',
        ),
        ('<text colour="&#98;lue">', '<text colour="&#98;lue">'),
    ],
)
def test_quotes_order_and_spacing_stay(source, expected):
    assert after(source, lambda tag: tag.setting("colour", "blue")) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('<box a="1" x="2" b="3">', '<box a="1" b="3">'),
        ('<box a="1"\n     x="2" b="3">', '<box a="1"\n     b="3">'),
        ('<box a="1" x="2"\n     b="3">', '<box a="1"\n     b="3">'),
        ('<box\n  x="2"\n/>', "<box\n/>"),
        ('<box x="2"b="3">', '<box b="3">'),
        ('<box a="1"x="2" b>', '<box a="1" b>'),
        ('<box a=b/ x="2">', "<box a=b/ >"),
        ("<box {% if a %}x=2{% endif %}/>", "<box {% if a %}{% endif %}/>"),
    ],
)
def test_removing_takes_only_the_attribute_and_its_space(source, expected):
    assert after(source, lambda tag: tag.removing("x")) == expected


def test_what_jinja_has_a_hand_in_is_computed():
    tag = TemplateTag(
        '<t a="1 &amp; 2" b="{{ x["k"] }}mm" {% if y %}c="3"{% endif %} d {{ more }}>', 0
    )
    listed = [(each.name, each.text, each.is_computed) for each in tag.attributes]
    assert listed == [
        ("a", "1 & 2", False),
        ("b", '{{ x["k"] }}mm', True),
        ("c", "3", True),
        ("d", "true", False),
    ]
    assert tag.has_unseen


def test_in_markdown_a_brace_and_hash_open_no_comment():
    assert not TemplateTag('<text alt="{#a #}">', 0, is_xml=False).attributes[0].is_computed


@pytest.mark.parametrize("source", ['<box a="1', "<box a='{{ b'>", "<box", "box>", '<box "a">'])
def test_a_broken_tag_is_refused(source):
    with pytest.raises(ContentError):
        TemplateTag(source, 0)


def test_every_tag_that_ships_can_be_changed_and_changed_back():
    count = 0
    for top in ("templates", "content"):
        for path in (REPOSITORY / top).rglob("*"):
            if path.suffix in (".xml", ".md"):
                count += _changed_and_back(path)
    assert count > 500


def _changed_and_back(path: Path):
    text, is_xml = path.read_text("utf-8"), path.suffix == ".xml"
    shown = re.sub(
        r"(?s)<!--.*?-->" + r"|\{#.*?#\}" * is_xml, lambda found: " " * len(found[0]), text
    )
    starts = [found.start() for found in re.finditer(rf"<(?:{'|'.join(TAGS)})[\s/>]", shown)]
    for start in starts:
        tag = TemplateTag(text, start, is_xml)
        source = tag.source
        if "{" not in source and "<!--" not in source:
            written = source[len(tag.name) + 1 : -1].removesuffix("/")
            real = [
                (spelt(name), value) for name, value in TagParser(None).attributes(written, None)
            ]
            assert [(each.name, each.text) for each in tag.attributes] == real
        added = after(source, lambda tag: tag.setting("new", "<{{ '\">"))
        assert after(added, lambda tag: tag.removing("new")) == source, (path, source)
        for name, old in {e.name: e.source for e in reversed(tag.attributes)}.items():
            changed = after(source, lambda tag, name=name: tag.setting(name, "a"))
            assert (
                after(changed, lambda tag, n=name, o=old: tag.setting_source(n, o)) == source
                or old is None
            )
    return len(starts)
