import io
import json

import pytest
from PIL import Image

from make_print.model.diagnostic import Report
from make_print.run.options import Options
from make_print.run.translating.printed_values import value_phrases
from support import deck, game, image_bytes, where
from translated_cards import Laid, po

NAMES = po({"Test": "Essai", "Cards": "Cartes"})
# What a stock face is given, which is quicker to lay out than one.
EVERY_PART = """<card><text>{{ face.title }} {{ face.text }} {{ face.cost }}
{% for each in face.stats + face.fields %}{{ each.value }} {{ each.caption }} {% endfor %}</text></card>"""


def lone(desk, text, name="cards.csv", **options):
    return Laid(desk.write({name: text, "all.xml": EVERY_PART}) / name, template="all", **options)


@pytest.mark.parametrize(
    ("headings", "language"),
    [
        ("name,name_fr", "fr"),
        ("Name,Name (de)", "de"),
        ("name,name-pt-BR", "pt-BR"),
        ("name,name_pt", "pt_br"),
        ("name,name_pt_BR", "pt"),
        ("Name,Name [FR]", "fr-CA"),
        ("name,name.fr", "fr"),
        ("Name,NAME FR", "fr"),
        ("Name,Name (German)", "de"),
        ("Name,Name (Français)", "fr"),
        ("name,name_zh-Hant", "zh-Hant"),
        ("name_en,name_it", "it"),
        ("name_de,name_fr", "fr"),
        ("name,name_en", "en"),
    ],
)
def test_a_lone_table_prints_one_language(desk, headings, language):
    own = lone(desk, f"{headings}\nOgre,Orco\n")
    assert (own.fronts, own.faults) == (["Ogre"], [])
    assert any("other languages" in note.message for note in own.diagnostics)
    other = lone(desk, f"{headings}\nOgre,Orco\n", language=language)
    assert (other.fronts, other.faults, other.identities) == (["Orco"], [], own.identities)


@pytest.mark.parametrize(
    ("headings", "row"),
    [
        ("card,card_id", "Ogre,ogre-1"),
        ("is,is_it", "Ogre,yes"),
        ("max,max_hp", "Ogre,Many"),
        ("cost,cost_to", "Ogre,Build"),
        ("set,set_no", "Ogre,12"),
        ("cost,cost_pt", "2,3"),
        ("Weight,Weight (lb)", "Ogre,Heavy"),
        ("name,text_fr", "Ogre,Bonjour"),
    ],
)
def test_other_endings_are_not_languages(desk, headings, row):
    language = headings[-2:] if headings.endswith(("id", "no", "it")) else None
    laid = lone(desk, f"{headings}\n{row}\n", language=language)
    assert all(cell in laid.fronts[0] for cell in row.split(",")) and not laid.faults


def test_a_doubtful_ending_is_a_language_when_it_is_asked_for(desk):
    assert lone(desk, "name,name_id\nOgre,Raksasa\n", language="id").fronts == ["Raksasa"]


def test_every_kind_of_file(desk):
    import openpyxl

    row = {"name": "Ogre", "name_fr": "Orco", "text": "Smash.", "text_fr": "Frappe."}
    workbook, data = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append([*row])
    workbook.active.append([*row.values()])
    workbook.save(data)
    files = {"a.json": json.dumps({"cards": [row]}), "b.yaml": json.dumps({"ogre": row})}
    for name, content in (files | {"c.xlsx": data.getvalue()}).items():
        assert lone(desk, content, name, language="fr").fronts[0].startswith("Orco Frappe.")
        assert lone(desk, content, name).fronts[0].startswith("Ogre Smash.")


def test_a_blank_cell_falls_back_with_a_warning_there(desk):
    laid = lone(desk, "name,name_fr,text\nOgre,Orco,1\nWitch,,2\n", language="fr")
    assert laid.fronts == ["Orco 1", "Witch 2"]
    assert [where(fault) for fault in laid.faults] == ["cards.csv:3:7"]


def test_a_heading_can_be_translated(desk):
    text = "name,name_fr,Attack,Attack (fr: Attaque)\nOgre,Orco,3,\n"
    laid = lone(desk, text, language="fr")
    assert (laid.fronts, laid.faults) == (["Orco 3 Attaque"], [])
    assert lone(desk, text).fronts == ["Ogre 3 Attack"]


def test_a_language_may_have_its_own_art_and_count(desk):
    picture = image_bytes(Image.new("RGB", (900, 900), "red"))
    desk.write({"en.png": picture, "fr.png": picture})
    text = "name,name_fr,art,art_fr,count,count_fr\nOgre,Orco,en.png,fr.png,2,3\n"
    laid = Laid(desk.write({"cards.csv": text}) / "cards.csv", language="fr")
    assert laid.identities == ([("Ogre", 3)], {("fr.png", "file")})


def test_a_flash_card_may_name_its_other_language(desk):
    laid = lone(desk, "name,name_fr\nOgre,Orco\n", columns=["text=name_fr"])
    assert laid.fronts == ["Ogre Orco"]


def test_a_lone_table_with_no_translation_is_in_the_language_asked_for(desk):
    assert not lone(desk, "name\nOrco\n", language="fr").faults
    assert lone(desk, "name,name_de\nOgre,Oger\n", language="fr").faults


def test_a_column_wins_over_the_catalogue_and_is_not_listed(desk):
    files = deck("[{name: Ogre, name_fr: Orco}, {name: Witch}]")
    desk.write(files | po({"Test": "Essai", "Cards": "Cartes", "Ogre": "No", "Witch": "Fée"}))
    laid = Laid(desk.game, language="fr")
    assert (laid.fronts, laid.faults) == (["Orco", "Fée"], [])
    found = value_phrases(desk.game, Options(language="fr"), Report())
    assert [phrase.text for phrase in found] == ["Test", "Cards", "Witch"]


@pytest.mark.parametrize(("language", "name"), [(None, "Ogre"), ("fr", "Orco")])
def test_a_template_reads_either(desk, language, name):
    front = "<card><text>{{ card.name }} {{ card.name_fr }} {{ card.name_en }}</text></card>"
    desk.write(deck("[{name_en: Ogre, name_fr: Orco}]", front) | (NAMES if language else {}))
    laid = Laid(desk.game, language=language)
    assert (laid.fronts, laid.diagnostics) == ([f"{name} Orco Ogre"], ())


def test_a_games_stock_face_prints_them_until_it_is_translated(desk):
    files = game("cards: {kind: deck, data: cards, front: card-text}")
    stored = Laid(desk.write(files | {"data/cards.csv": "name,name_fr\nOgre,Orco\n"}))
    assert "Orco" in stored.fronts[0] and [note.severity for note in stored.diagnostics] == ["note"]
    translated = Laid(desk.write(NAMES))
    assert (translated.fronts, translated.diagnostics) == (["Ogre"], ())
