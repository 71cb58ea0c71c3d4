"""What the Markdown of a cell, and of a template, becomes."""

import pytest

from composing import Composer
from make_print.model.element import LineArt, children_of, paragraphs_in
from support import deck, where


@pytest.fixture(scope="module")
def composer(tmp_path_factory):
    return Composer(tmp_path_factory.mktemp("cells"))


AS_TYPED = r"""
Score: ____/____
I packed ____, ____ and a map (____).
My band “____” plays “____” tonight.
____-flavoured ____.
Dr. ____’s ____!
____s and un____
__/__/__ and _/_ or (_) and (_)
“__” beats “___”, then __, __ and (__).
__-flavoured (__) at __:__
___+___=___
_+_=_ and _?_ and __×__
___+2=___, or _^_
*+*=*
Roll __d__ on a ___x___ grid
_ _ _
___
---
***
* * *
- - -
snake_case_name and c_t or d_g
Deal 2*X*Y damage.
Pay 2*level gold or 3*level wood.
X * Y * Z, width*height*depth, (a+b)*(c+d)*2, 50%*X*Y
2**3 and 4**2, f**k this s**t
*/*
1+*/1+* or *+1/*+1 or **/**
Fly* and swim** (*) or (*) [**] [**]
A \ B, A\B, /\ and \/, \\server\share\
~5 or ~6, ~~~ Epic ~~~
[x] done, [ ] not, [Tap]: draw, [2](fire), [^1]
&copy R&D; AT&T &
<Action> <name> <Target> <Object> <Time> <Link> <Title> <Table> <Select> <Option>
Pay <S>, <A>, <B>, <U>, <I>, <P>, <Q> or <HR>
Pay <b> or <u> for card<s> in <a card> <time> </b>
<Action:Draw> <Link to a card> <Action>x</Action> <3 and a<b
- 2 health
+ 1 attack
* 2 damage
> 5
>>
# of players
###
-
3.
"""


@pytest.mark.parametrize("text", AS_TYPED.strip().split("\n"))
def test_a_cell_prints_as_typed(composer, text):
    assert composer.cell(text) == text
    assert composer.cell(text, "Then {{ text|markdown }}") == f"Then {text}"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (
            "*a* **b** _c_ __D__ ***e*** ___f___",
            "<i>a</i> <b>b</b> <i>c</i> <b>D</b> <bi>e</bi> <bi>f</bi>",
        ),
        ("**+** *★* _+2_ _+_ _x_", "<b>+</b> <i>★</i> <i>+2</i> _+_ <i>x</i>"),
        ("*Deal 2*X damage*", "<i>Deal 2*X damage</i>"),
        ("**Name: ____** _— Ann_ *5+*", "<b>Name: ____</b> <i>— Ann</i> <i>5+</i>"),
        ("**2**/**3**, **+1**, **?**", "<b>2</b>/<b>3</b>, <b>+1</b>, <b>?</b>"),
        ("*Sword*s, re*roll*, un**bear**able", "<i>Sword</i>s, re<i>roll</i>, un<b>bear</b>able"),
        ('_"Run"_ _-1 health_ _...so_', "<i>“Run”</i> <i>-1 health</i> <i>…so</i>"),
        ("これは*強調*です", "これは<i>強調</i>です"),
        (r"\*a\* \_\_ `2*3` &copy;", "*a* __ 2*3 ©"),
        ("<b>a</b> <S> <I>b</I> <b>c", "<b>a</b> <S> <i>b</i> <b>c</b>"),
        ('<span style="font-style: italic">a</span><!-- b -->', "<i>a</i>"),
        ("<p>a</p><p>b <em>c</em></p>", "a | b <i>c</i>"),
        ("Pick:<ul><li>2 a<li>b</ul>", "Pick: | • 2 a | • b"),
        ("- light\n- 1st level: bless", "• light | • 1st level: bless"),
        ("- 3d6 gold\n- Rope\n- 2 torches", "• 3d6 gold | • Rope | • 2 torches"),
        ("- 2 a\n- 3 b", "• 2 a | • 3 b"),
        ("- a<br>- 2 b", "• a | • 2 b"),
        ("* a\n- 2 b\n+ c\n• d", "• a | • 2 b | • c | • d"),
        (
            "- - 2 a\n- + 1 b\n- > 3\n- # of c\n- ___\n- ---",
            "• - 2 a | • + 1 b | • > 3 | • # of c | • ___ | • ---",
        ),
        ("1. 2 a\n3. - 1 b\n   - 4 c", "1. 2 a | 3. - 1 b | • 4 c"),
        ("• a\n• 2 b", "• a\n• 2 b"),
        ("Curse:\n- 2 health", "Curse:\n- 2 health"),
        ("+ 1 attack\n- 2 health\n- 1 speed", "+ 1 attack\n- 2 health\n- 1 speed"),
        ("Fly*\n* Only at night", "Fly*\n* Only at night"),
        ("Name:\n___\nAge:\\\n---", "Name:\n___\nAge:\\\n---"),
    ],
)
def test_markup_in_a_cell_still_works(composer, text, shown):
    assert composer.cell(text) == shown


def test_dashes_between_two_passages_are_a_rule(composer):
    (text,) = composer.elements("{{ text|markdown }}", "One\n---\nTwo")
    assert isinstance(children_of(text)[1], LineArt)


def test_a_plain_value_is_never_markup(composer):
    text = '<font color="red">*a*</font> &copy; <!-- b --> \\*'
    assert composer.cell(text, "{{ text }}") == text


@pytest.mark.parametrize(
    "text",
    [
        "Score: ____/____",
        "__/__/__",
        "___+___=___",
        "____-flavoured (____), Dr. ___’s (___)",
        "-",
        "#",
    ],
)
def test_a_templates_blanks_print(composer, text):
    assert composer.cell("", text) == text


@pytest.mark.parametrize("text", ["2*X*Y", "{{ text }}*X*Y", "*/*", "____s or un____"])
def test_doubtful_emphasis_in_a_template_is_warned_of(composer, text):
    composer.elements(text, "2")
    assert ["read as emphasis" in each.message for each in composer.report.diagnostics] == [True]


@pytest.mark.parametrize(
    "text",
    [
        "a *b*\nc<br>`d` :coin: <q>e</q> [](#f) <a name='f'/>",
        "- a\n- b\n\n## c\n\n<pre>d</pre>\n\n| e |\n|-|\n| f |",
        "a\n\n![b](gone.png){.rigth}",
    ],
)
def test_spans_know_their_value_and_only_messages_know_its_cell(composer, text):
    def all_of(element):
        return [element, *(each for child in children_of(element) for each in all_of(child))]

    (root,) = composer.elements("{{ text|markdown }}", text)
    assert {span.value is None for each in paragraphs_in(root) for span in each.spans} == {False}
    places = [(e.place, e.role and e.role.place) for e in all_of(root)]
    assert composer.CELL not in [place for pair in places for place in pair]
    assert {each.place for each in composer.report.diagnostics} <= {composer.CELL}


def test_a_message_about_a_cells_table_names_the_cell(desk):
    rows = '- name: A\n  text: "| a |\\n|-|\\n| b | c |"'
    files = deck(rows, "<card><text>{{ card.text|markdown }}</text></card>")
    assert where(desk.fault(files, "warning")).startswith("cards.yaml:2")
