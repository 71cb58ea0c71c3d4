"""Templates that would run for ever, or fill the memory."""

from itertools import count

import pytest

from make_print.compose.templating import budget, metering
from support import deck, game, page, where

BIG = "{% set big = [0] * 900000 %}{% set long = 'Ā' * 100000 %}"
TWICE = "{% set n = namespace(a=1) %}{% for i in range(60) %}{% set n.a = (n.a, n.a) %}{% endfor %}"


@pytest.fixture
def slow(monkeypatch):
    """A computer on which every reading of the clock finds a second gone."""
    monkeypatch.setattr(budget, "monotonic", count().__next__)
    monkeypatch.setattr(budget, "thread_time", count().__next__)


@pytest.mark.parametrize(
    "body",
    [
        BIG + "{% for i in range(999) %}{% set x = big[1:] %}{% endfor %}",
        BIG + "{{ long.strip('ā' * 100000 ~ 'Ā') }}",
        BIG + "{{ long|trim('ā' * 100000 ~ 'Ā') }}",
        "{% for i in [1] recursive %}{{ loop(range(99999)) if loop.depth == 1 }}{% endfor %}",
        TWICE + "{{ [n]|groupby('a')|length }}",
        TWICE + "{{ {1: 1}[n] }}",
        TWICE + "{{ n in game }}",
    ],
    ids=["slice", "strip", "trim", "recursive", "groupby", "key", "in"],
)
def test_long_work_is_paid_for_in_steps(desk, monkeypatch, body):
    monkeypatch.setattr(budget, "MOST_STEPS", 50_000)
    assert "50,000 steps" in desk.fault(page(f"<text>{body}</text>")).message


def test_printing_too_much_is_blamed_on_the_line_that_prints(desk, monkeypatch):
    monkeypatch.setattr(budget, "MOST_STEPS", 2000)
    front = "{% set long = 'x' * 9000 %}<card><text>\n" + "{{ long }}" * 20 + "</text></card>"
    fault = desk.fault(deck("- name: Axe", front))
    assert "2,000 steps" in fault.message and where(fault) == "front.xml:2:1"


def test_a_typed_number_that_is_too_large_to_hold_is_refused(desk):
    fault = desk.fault(deck("- name: Axe", "<card><text>\n{{ 1e400 }}</text></card>"))
    assert (fault.message, where(fault)) == ("this number is too large", "front.xml:2:1")


def test_templates_that_each_include_the_next_twice_are_stopped(desk, monkeypatch):
    monkeypatch.setattr(budget, "MOST_STEPS", 2000)
    chain = {f"templates/t{n}.xml": f"{{% include 't{n + 1}' %}}" * 2 for n in range(40)}
    files = page("{% include 't0' %}") | chain | {"templates/t40.xml": ""}
    assert "2,000 steps" in desk.fault(files).message


@pytest.mark.parametrize(
    "quick", ["{{ a }}", "{% set b = a|string %}", "{% if a == a %}{% endif %}"]
)
def test_quick_steps_count_too_with_no_loop_round_them(desk, monkeypatch, quick):
    monkeypatch.setattr(budget, "MOST_STEPS", 300)
    body = "{% set a = card.name %}<card><text>" + quick * 400 + "</text></card>"
    assert "300 steps" in desk.fault(deck(f"- {'a' * 50}", body)).message


def test_a_short_slice_of_a_long_text_is_cheap(desk, monkeypatch):
    monkeypatch.setattr(budget, "MOST_STEPS", 5000)
    body = "{% set s = 'ab' * 50000 %}{% for i in range(99) %}{{ s[i:i + 1] }} {% endfor %}"
    assert desk.pdf("sheet", page(f"<text>{body}</text>")).text().startswith("a b a")


def test_there_is_a_deadline_behind_the_steps(desk, slow):
    assert "10 seconds" in desk.fault(page("{% for i in range(99) %}{% endfor %}")).message


def test_time_spent_waiting_for_the_processor_does_not_count(desk, slow, monkeypatch):
    monkeypatch.setattr(budget, "thread_time", lambda: 0.0)
    assert desk.build(page("{% for i in range(99) %}{% endfor %}<text>a</text>")).ok


def test_many_faces_that_are_each_just_in_time_are_stopped(desk, slow, monkeypatch):
    monkeypatch.setattr(budget, "MOST_SECONDS", 200)
    rows = "\n".join(f"- c{n}" for n in range(60))
    files = deck(rows, "<card>{% for i in range(150) %}{% endfor %}</card>")
    assert "20,000,000 template steps" in desk.fault(files).message


def test_many_chapters_that_are_each_within_the_limit_are_stopped(desk, monkeypatch):
    monkeypatch.setattr(budget, "MOST_STEPS_IN_ALL", 5000)
    chapters = {f"r/{n}.md": "# A\n{% for i in range(700) %}{% endfor %}" for n in range(9)}
    result = desk.build(game("b: {kind: book, chapters: r/*.md}") | chapters)
    assert not result.ok and "5,000 steps in all" in result.diagnostics[0].message


def test_memory_that_is_held_in_many_values_is_limited(desk, monkeypatch):
    monkeypatch.setattr(budget, "peak_memory", count(step=100 * 2**20).__next__)
    assert "800 MB" in desk.fault(page("{% for i in range(99999) %}{% endfor %}")).message


def test_peak_memory_is_in_bytes():
    assert 10 * 2**20 < budget.peak_memory() < 64 * 2**30


@pytest.mark.parametrize("limit", ["MOST_TOKENS", "LONGEST_CODE", "_MOST_NAMES_COPIED"])
def test_a_template_too_large_to_compile_in_time_is_refused(desk, monkeypatch, limit):
    monkeypatch.setattr(metering, limit, 2000)
    body = "".join(f"{{% if 1 %}}{{% set a{n} = 1 %}}{{% endif %}}" for n in range(200))
    assert "too many" in desk.fault(page(body)).message
