"""What is cut from a template or chapter for the translator."""

import contextlib
import random

import pytest

from make_print.compose.markdown.parser import parser
from make_print.compose.translation.cutting import passages_in
from make_print.compose.translation.vetting import vetted
from make_print.model.diagnostic import ContentError

CHAPTERS = {
    "## The *deep*\nwoods {#woods}": ["The *deep*", "woods"],
    "## The deep woods {#woods .unlisted} ": ["The deep woods"],
    "Title\n=====\n\nOne line\n   and another.": ["Title", "One line and another."],
    "Hard  \nbreak\\\nhere": ["Hard<br>break<br>here"],
    "> - Quoted item\n>   runs on\n> 2. Second": ["Quoted item runs on", "Second"],
    "Term\n: Its meaning": ["Term", "Its meaning"],
    "Cited.[^a]\n\n[^a]: The note.": ["Cited.[^a]", "The note."],
    "| Roll | Foe |\n|--|--|\n| 1-3 | Rat \\| bat |\n| d6 | 2d6 |": ["Roll", "Foe", "Rat \\| bat"],
    "::: sidebar Take care {web=false}\nInside.\n:::": ["Take care", "Inside."],
    "::: roll d6 Weather\n- Rain\n:::": ["Weather", "Rain"],
    '![A map](map.png "The vale"){.wide}': ["A map", "The vale"],
    "```\n Deck   Pile\n [ ]  X\n```\n\n- ~~~text\n  Hand\n  ~~~": ["Deck   Pile", "Hand"],
    "<pre>\n  Left <b>hand</b>\n</pre>": ["Left", "hand"],
    '1. {:marker="Step 1"} Go\n2. {:marker="(ii)"} Stop': ["Step 1", "Go", "Stop"],
    '<ol><li label="First">Go</li><li label="(b)">Stop</li></ol>': ["First", "Go", "Stop"],
    "```python\ncode words\n```\n\n`only code`\n\n<!-- a remark -->\n\n12\n\n:sword:": [],
    "Seen <!-- unseen --> too": ["Seen  too"],
    "See [rules].\n\n[rules]: https://example.org": ["See [rules][rules]."],
    "<div>\n<h2>Head</h2>\n<p>Body <b>text</b></p>\n</div>": ["Head", "Body <b>text</b>"],
    "<table><tr><td>Left</td><td>Right</td></tr></table>": ["Left", "Right"],
    "<style>\np { color: red }\n</style>": [],
    "\\page\n\n---\n\nhttps://example.org/words": [],
}
TEMPLATES = {
    "{{ rules.aim|markdown }}": [],
    "{{ a }} &amp; {{ b }}\n\n{{ a }} & {{ b }}": ["{{ a }} &amp; {{ b }}", "{{ a }} & {{ b }}"],
    "{{ a }}&nbsp;{{ b }}": [],
    '{{ a }}<span index="Aims"></span>': ["Aims"],
    "Win {{ n }}\n{{ things }} now": ["Win {{ n }} {{ things }} now"],
    "{% for x in y %}\n- Take {{ x }}\n{% endfor %}": ["Take {{ x }}"],
    "{% if a %}- Only then{% endif %}": ["Only then"],
    "Go{% if a %} fast{% endif %}.": ["Go{% if a %} fast{% endif %}."],
    "{% if a %}Yes{% else %}No{% endif %}": ["Yes", "No"],
    "Above\n{% if a %}\nbelow\n{% endif %}": ["Above", "below"],
    "Above\n{{ figures.map() }}\nbelow": ["Above", "below"],
    "| Name |\n|-|\n{% for x in y %}\n| Big {{ x|upper }} |\n{% endfor %}": [
        "Name",
        "Big {{ x|upper }}",
    ],
    '<row alt="Two\n  cards">\n<text>One\n\n  Two</text></row>': ["Two cards", "One", "Two"],
    '# Start {subtitle="A first look" start="left"}': ["Start"],
    '# Start {subtitle="For {{ n }} players" start="left"}': ["Start", "For {{ n }} players"],
}
LAYOUTS = {
    '<field name="who" tooltip="Your name" value="Nobody"/>': ["Your name", "Nobody"],
    "{% macro can(a) %}You can {{ a }}.{% endmacro %}": ["You can {{ a }}."],
    '{% macro look() %}fill="red" size="9pt"{% endmacro %}': [],
    "{% macro edge(w) %}M 0 0 L {{ w }} 4 Z{% endmacro %}": [],
    '<text {% if a > 1 %}size="9pt"{% endif %}>Words</text>': ["Words"],
    '<svg><path d="M0 0"/><text x="1">North</text></svg>': ["North"],
    '{% macro tone() %}green{% endmacro %}<text fill="{{ tone() }}">Go</text>': ["Go"],
    "{% macro sign() %}sword{% endmacro %}<text>:{{ sign() }}:</text>": [],
    '{% macro says() %}A map{% endmacro %}<image alt="{{ says() }}"/>': ["A map"],
    '{% set kind %}spell{% endset %}{% if kind == "spell" %}<rule/>{% endif %}': [],
    "{% set foot %}The end{% endset %}{% if foot %}<text>{{ foot }}</text>{% endif %}": ["The end"],
    '<text>{{ "Left to the values" }}</text>': [],
}


def cut(source, is_template, is_xml=False):
    return [passage.text for passage in passages_in(source, is_template, is_xml)]


@pytest.mark.parametrize("is_template", [False, True])
@pytest.mark.parametrize(("source", "phrases"), CHAPTERS.items())
def test_markdown_is_cut_into_words_with_no_structure(source, phrases, is_template):
    assert cut(source, is_template) == phrases


@pytest.mark.parametrize(("source", "phrases"), TEMPLATES.items())
def test_no_phrase_holds_half_a_statement(source, phrases):
    assert cut(source, True) == phrases


@pytest.mark.parametrize(("source", "phrases"), LAYOUTS.items())
def test_a_layout_gives_its_words_and_not_its_code(source, phrases):
    assert cut(source, True, True) == phrases


def test_indented_code_is_listed_in_a_plain_file():
    assert cut("Words\n\n    some code\n", False) == ["Words", "some code"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("Met{% if gm %} {{ npc.secret }}{% endif %}", "Visto {{ npc.secret }}"),
        ("Met{% if npc %} one{% endif %}", '{% if "a" in npc["secret"] %}a{% endif %}'),
        ("Met{% if npc %} one{% endif %}", '{% if "a" in (npc).secret %}a{% endif %}'),
        ('Read {{ (rows|find("a")).text }}', '{% if (rows|find("b")).text %}a{% endif %}'),
        ("Met {{ npc.name }}", "{% if npc.secret %}a{% endif %}"),
    ],
)
def test_a_translation_learns_nothing_that_its_source_hides(source, words):
    with pytest.raises(ContentError, match=r"cannot use|would print when"):
        vetted(words, passages_in(source, True)[0], True)


def test_a_translation_may_have_more_plurals_than_its_source():
    source = "Take {% if n == 1 %}one{% else %}{{ n }}{% endif %}"
    words = "{% if n % 10 in (2, 3) and n < 9 %}{{ n }} a{% elif n == 1 %}b{% else %}c{% endif %}"
    assert vetted(words, passages_in(source, True)[0], True) == words


def test_no_random_translation_changes_the_blocks_round_it():
    source = "# Head\n\nPara\n\n- item\n\n| aa | bb |\n|-|-|\n| cc | dd |\n\nterm\n: sense\n\n"
    source += "::: box Title\ninside\n:::\n\n> quote\n\nUnderlined\n---\n\nlast\n"
    bits = [*"# -*_|\\\n`:=><{}a\t+~!", "1.", "```", ":::", "[x]", ": /u", "[^a]", "<b>", "\\page"]
    chance, passages, count = random.Random(1), passages_in(source, False), 0

    def blocks(text):
        return [token.type for token in parser("plain").parse(text)]

    before = blocks(source)
    for passage in chance.choices(passages, k=400):
        words = "".join(chance.choices(bits, k=chance.randint(1, 4)))
        with contextlib.suppress(ContentError):
            text = vetted(words if words.strip() else "a", passage, False)
            assert blocks(source[: passage.start] + text + source[passage.end :]) == before, words
            count += 1
    assert count > 300
