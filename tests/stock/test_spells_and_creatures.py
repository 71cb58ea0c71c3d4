"""The stock faces for spells and creatures, and the tables that take them by themselves."""

import json

import make_print
from make_print.cli.commands import new
from make_print.components.inputs import Standard
from make_print.model.diagnostic import Report
from make_print.model.frame import Text
from make_print.model.walk import find_all
from make_print.run.lay_out import lay_out, load


def linked(name):
    return {"index": name.lower(), "name": name, "url": f"/api/things/{name.lower()}"}


LONG = [f"Verse{n} " + "is sung over the cold water and then sung again. " * 4 for n in range(7)]
SPELL = {
    "index": "tide-song",
    "name": "Tide Song",
    "desc": [*LONG, "| d4 | Tide |", "|---|---|", "| 1 | Ebb |", "| 2 | Flood |"],
    "higher_level": ["It carries further."],
    "range": "60 feet",
    "components": ["V", "M"],
    "material": "A wet shell.",
    "ritual": True,
    "duration": "Up to 1 hour",
    "concentration": True,
    "casting_time": "1 minute",
    "level": 3,
    "damage": {"damage_type": linked("Thunder")},
    "school": linked("Evocation"),
    "classes": [linked("Bard"), linked("Druid")],
    "subclasses": [linked("Sea")],
}
CREATURE = {
    "name": "Reef Hag",
    "size": "Large",
    "type": "fey",
    "alignment": "neutral evil",
    "armor_class": [{"type": "armor", "value": 15, "armor": [linked("Shells")]}],
    "hit_points": 52,
    "hit_points_roll": "7d10+14",
    "speed": {"walk": "20 ft.", "swim": "40 ft."},
    "strength": 18,
    "dexterity": 9,
    "constitution": 14,
    "intelligence": 10,
    "wisdom": 13,
    "charisma": 5,
    "proficiencies": [{"value": 3, "proficiency": {"name": "Saving Throw: WIS"}}],
    "senses": {"darkvision": "60 ft."},
    "challenge_rating": 0.5,
    "xp": 1100,
    "special_abilities": [{"name": "Briny", "desc": "\n".join(LONG)}],
    "actions": [
        {
            "name": "Spout",
            "desc": "Water everywhere.",
            "usage": {"type": "recharge on roll", "dice": "1d6", "min_value": 5},
            "attack_bonus": 77,
            "splash": "wide",
        }
    ],
    "legendary_actions": [{"name": "Dive", "desc": "She is gone."}],
    "image": "/api/images/reef-hag.png",
}


def laid(desk, name, text, **options):
    """The deck, all that it prints, its least size of type, and its notes."""
    report, source = Report(), desk.write({name: text}) / name
    done = lay_out(source, make_print.Options(**options), report, lambda *_: None, Standard())
    assert [str(d) for d in report.diagnostics if d.severity != "note"] == []
    (deck,) = done.maker.made
    runs = [each for card in deck.cards for each in find_all(card.piece.front, Text)]
    words = "".join(part.text for run, _ in runs for part in run.parts)
    least = min(run.size * matrix.scale for run, matrix in runs)
    return deck, squashed(words), least, " ".join(d.message for d in report.diagnostics)


def squashed(text):
    return "".join(text.lower().split())


def lacking(words, phrases):
    return [phrase for phrase in phrases.split("|") if squashed(phrase) not in words]


def test_a_databases_spell(desk):
    options = {"overflow": "continue", "theme": "gothic"}
    deck, words, least, notes = laid(desk, "a.json", json.dumps([SPELL]), **options)
    assert deck.component.front == "card-spell" and len(deck.cards) > 1 and least > 6.999
    phrases = (
        "3rd-level Evocation Conc. Ritual|Casting 1 minute|Up to 1 hour|V, M|Bard, Druid · Sea"
    )
    assert not lacking(words, f"{phrases}|A wet shell.|2 Flood|Levels. It carries further.")
    assert [words.count(f"verse{n}") for n in range(7)] == [1] * 7
    assert "api" not in words and "thunder" not in words and "`damage`, `index`, `url`" in notes


def test_a_databases_creature(desk):
    options = {"overflow": "continue"}
    deck, words, least, notes = laid(desk, "a.json", json.dumps([CREATURE]), **options)
    assert deck.component.front == "card-creature" and len(deck.cards) > 1 and least > 6.999
    phrases = "CR 1/2|Large fey, neutral evil|AC 15 Shells|HP 52 7d10+14|Speed 20 ft. swim 40 ft."
    phrases += "|STR 18 (+4)|DEX 9 (−1)|CHA 5 (−3)|Saves Wis +3|1,100 XP|Splash wide"
    assert not lacking(words, f"{phrases}|Spout (Recharge 5–6). Water|Legendary Actions Dive.")
    assert words.count("challenge") == 1
    assert "77" not in words and "`actions.attack_bonus`, `image`" in notes


OLD_SCHOOL = """Name,AC,HD,Move,Morale,Attacks,Treasure Type,Special
Mud Imp,6 [13],3+1,90',9,2 claws,C,"Sticky. It clings.
Quiet. It never speaks."
"""
SPELL_LIST = """Name,Level,School,castingTime,Range,Components,Description,Saving Throw
Hush,"Sor 2, Clr 3",illusion,1 round,close,"V, M (a cork)",All is still.,Will negates
Wink,Cantrip,illusion,1 round,close,S,A light goes out.,
"""


def test_plain_tables_print_the_columns_that_the_faces_do_not_know(desk):
    _, words, _, _ = laid(desk, "a.csv", OLD_SCHOOL, ignore=["attacks"])
    assert "claws" not in words
    assert not lacking(words, "AC 6 [13]|HD 3+1|Move 90'|Morale 9|Treasure Type C|Quiet. It never")
    _, words, _, _ = laid(desk, "b.csv", SPELL_LIST)
    assert not lacking(words, "Level Sor 2, Clr 3|Materials a cork|Will negates|Illusion cantrip")


def test_the_guess_is_only_for_plain_cases_and_gives_way(desk):
    def front(text, **options):
        source = desk.write({"a.csv": text}) / "a.csv"
        game = load(source, make_print.Options(**options), Report())
        return game.components["a"].front

    assert front(SPELL_LIST, template="card-text") == "card-text"
    assert front(SPELL_LIST, dialect="plain") == "card"
    assert front("name,level,range,text,hp,armor,speed\nOx,1,2,Gores.,3,1,2") == "card"


def test_the_error_does_not_blame_a_short_cell_that_the_text_mentions(desk):
    traits = [{"name": "Wet", "desc": "It reaches 5 ft. into the water. " * 90}]
    row = CREATURE | {"index": "water", "special_abilities": traits}
    _, diagnostics = desk.lone("a.json", {"a.json": json.dumps([row])})
    (error,) = (each for each in diagnostics if each.severity == "error")
    assert error.message.startswith('the text of "Reef Hag"')


def test_long_spells_give_one_error_and_a_new_game_continues_them(desk):
    rows = json.dumps([SPELL | {"name": f"Song {n}"} for n in range(3)])
    _, diagnostics = desk.lone("a.json", {"a.json": rows})
    (error,) = (each for each in diagnostics if each.severity == "error")
    assert error.count == 3 and error.hint.startswith("add --overflow continue")
    assert new(desk.out, str(desk.game / "a.json")) == 0
    assert "overflow: continue" in (desk.out / "game.yaml").read_text(encoding="utf-8")
