"""Cards are found wherever a file keeps them, and no part of one is mistaken for another."""

import json
import pickle

import pytest

from make_print.load.data.values import Cell, WrappedTable
from support import game

AXE, BOW = {"name": "Axe", "text": "Chop."}, {"name": "Bow", "text": "Shoot."}
SETS = [{"name": "Base", "code": "B1", "cards": [AXE]}, {"name": "Extras", "cards": [BOW]}]


def stored(data, table="set", suffix="json"):
    deck = game(f"cards: {{kind: deck, data: {table}, front: card}}")
    return deck | {f"data/set.{suffix}": json.dumps(data)}


@pytest.mark.parametrize(
    "data",
    [
        {"meta": {"version": "v9"}, "data": {"axe": AXE, "bow": BOW}},
        {"meta": {"version": "v9"}, "data": {"cards": [AXE, BOW]}},
        {"version": "v9", "author": "Jo", "cards": [AXE, BOW]},
    ],
)
def test_a_game_finds_the_cards_beside_a_json_files_details(desk, data):
    text = desk.pdf("cards", stored(data)).text()
    assert "Chop." in text and "Shoot." in text and "v9" not in text


def test_a_game_says_which_list_it_took_if_there_are_others(desk):
    note = desk.fault(stored({"tokens": [BOW], "cards": [AXE]}), "note")
    assert "`cards`" in note.message and "data: set.tokens" in note.hint
    assert "Shoot." not in desk.read("cards").text()


def test_a_mapping_of_mappings_in_a_games_yaml_is_still_the_table(desk):
    data = {"meta": {"version": "v9"}, "data": {"axe": AXE, "bow": BOW}}
    assert "v9" in desk.pdf("cards", stored(data, suffix="yaml")).text()


def test_the_way_to_the_cards_reaches_a_worker():
    table = WrappedTable({"a": Cell("1")}, {"a": Cell("a")}, None)
    table.keys_to_cards = "data.cards"
    assert pickle.loads(pickle.dumps(table)).keys_to_cards == "data.cards"


@pytest.mark.parametrize("data", [SETS, {"version": 2, "sets": SETS}])
def test_the_cards_of_several_sets_make_one_deck(desk, data):
    pdf, notes = desk.lone("sets.json", {"sets.json": json.dumps(data)})
    assert pdf.find("Bow").left > pdf.find("Axe").left + 40 and "Extras" in pdf.text()
    assert "read the `cards` of 2 sets as one deck, and not a set's `code`" in [
        note.message for note in notes
    ]


def test_a_game_takes_the_cards_of_sets_only_when_it_asks(desk):
    assert "B1" in desk.pdf("cards", stored(SETS)).text()
    text = desk.pdf("cards", stored(SETS, "set.cards")).text()
    assert "Shoot." in text and "B1" not in text


def test_a_dash_among_sentences_is_no_text_but_among_signs_it_prints(desk):
    rows = "name,text,flavour\nAxe,Chop a tree down.,-\nBow,-,It sings as it bends.\n"
    assert "-" not in desk.lone("a.csv", {"a.csv": rows})[0].text()
    assert "-" in desk.lone("b.csv", {"b.csv": "name,text\nPlus,+1\nMinus,-\n"})[0].text()


def test_a_question_comes_first_and_its_answers_follow_alike_and_in_order(desk):
    rows = "Question,First,Second,Answer\nWhich is larger?,Mars,Jupiter,Two\n"
    pdf, _ = desk.lone("quiz.csv", {"quiz.csv": rows})
    tops = [pdf.find(words).top for words in ("larger", "Mars", "Jupiter", "Two")]
    assert tops == sorted(set(tops))


def test_an_entrys_details_do_not_pass_for_more_entries(desk):
    actions = [{"name": "Bite", "desc": "It hurts.", "reach_feet": 5}, BOW]
    files = {"a.json": json.dumps([{"name": "Newt", "text": "Wet.", "actions": actions}])}
    assert "reach feet: 5" in desk.lone("a.json", files)[0].text()


def test_a_record_of_addresses_is_left_out_with_a_note(desk):
    links = {"small": "https://example.com/s.jpg", "big": "https://example.com/b.jpg"}
    pdf, notes = desk.lone("a.json", {"a.json": json.dumps([AXE | {"links": links}])})
    assert "example" not in pdf.text() and notes[-1].message.endswith("`links`")


def test_flags_are_left_out_of_a_databases_export_and_of_nothing_else(desk):
    flags = {f"flag{number}": True for number in range(40)}
    ids = {f"shop{number}_id": number for number in range(6)}
    legal = {"legal": {f"format{number}": "banned" for number in range(13)}}
    export = json.dumps([AXE | flags | ids | legal | {"power": 7}])
    pdf, notes = desk.lone("a.json", {"a.json": export})
    assert "7" in pdf.text() and "true" not in pdf.text() and "banned" not in pdf.text()
    assert all(f"`{name}`" in notes[-1].message for name in ("flag0", "shop5_id", "legal"))
    pdf, _ = desk.lone("b.json", {"b.json": json.dumps([AXE | flags])})
    assert pdf.text().count("true") == 40
