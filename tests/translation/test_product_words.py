"""The product's own words: the tables that come with it, and those that a game supplies."""

import pickle
import re

import pypdf
import pytest

from make_print import Options
from make_print.load.translation.catalogue import Catalogue
from make_print.load.translation.plurals import plural_forms, plural_rule
from make_print.load.translation.po_file import read_po
from make_print.load.translation.product_words import (
    checked_forms,
    context_of,
    every_phrase,
    product_phrases,
)
from make_print.model.writing.saying import Saying
from make_print.resources import bundled
from make_print.run.export import ExportOptions, export_showing
from product_phrases import quoted, said
from support import REPOSITORY, Pdf, book, game, page, where

LANGUAGES = ("de", "es", "fr", "it", "pt")
BOX = "cards: {kind: deck, data: cards}, box: {kind: box, deck: cards}"


def boxed(count, language, **files):
    return game(BOX, language=language) | {"data/cards.csv": f"name,count\nX,{count}\n", **files}


def po(language, *entries, header=""):
    lines = [f'msgid ""\nmsgstr "{header}"\n']
    for english, *texts in entries:
        plural = every_phrase().get(("make-print", english))
        lines.append(f'msgctxt "make-print"\nmsgid "{english}"')
        if plural and plural.plural:
            lines.append(f'msgid_plural "{plural.plural}"')
            lines += [f'msgstr[{n}] "{text}"' for n, text in enumerate(texts)]
        else:
            lines.append(f'msgstr "{texts[0]}"')
    return {f"translations/{language}.po": "\n".join(lines) + "\n"}


def saying(language, call, files=None):
    sheet = page(f"<text>{{{{ {call} }}}}</text>")
    return sheet | {"game.yaml": f"language: {language}\n{sheet['game.yaml']}"} | (files or {})


def flat(pdf):
    return " ".join(pdf.text().split())


def test_the_list_has_every_phrase_that_is_said_and_no_other():
    listed = {(*key, phrase.plural) for key, phrase in every_phrase().items()}
    calls = {(context_of(sense), text, plural) for sense, text, plural in said()}
    # Brackets and commas alone are the same in every language.
    assert {call for call in calls if re.search("[a-z]", re.sub(r"\{\w+\}", "", call[1]))} <= listed
    assert {text for _, text, _ in listed} <= quoted()
    assert all(phrase.note for phrase in every_phrase().values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_table_is_whole_and_keeps_its_placeholders(language):
    path = bundled.LANGUAGES / f"{language}.po"
    header, *entries = read_po(path.read_text("utf-8"), path)
    assert "Model-translated" in " ".join(header.comments)
    assert plural_forms(language) in header.texts[0]
    assert [(each.context, each.source) for each in entries] == list(every_phrase())
    for entry, phrase in zip(entries, every_phrase().values(), strict=True):
        assert entry.plural == phrase.plural and all(entry.texts) and not entry.is_stale
        assert all(text.count("**") == phrase.text.count("**") for text in entry.texts)
        checked_forms(entry, phrase, plural_rule("", language) if phrase.plural else None)


def test_only_what_is_lacking_is_asked_of_a_game():
    assert sorted(path.stem for path in bundled.LANGUAGES.glob("*.po")) == list(LANGUAGES)
    assert product_phrases("en-GB") == product_phrases("pt-BR") == []
    assert product_phrases("pl") == list(every_phrase().values())
    own = read_po(po("es", ("Glue", "Cola"))["translations/es.po"], REPOSITORY)
    assert [each.text for each in product_phrases("es", Catalogue("es", own))] == ["Glue"]


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("pl", {1: 0, 2: 1, 5: 2, 12: 2, 21: 2, 22: 1, 112: 2}),
        ("ru", {1: 0, 3: 1, 11: 2, 21: 0, 24: 1, 100: 2}),
        ("ar", {0: 0, 1: 1, 2: 2, 10: 3, 11: 4, 100: 5, 103: 3}),
        ("he", {1: 0, 2: 1, 3: 2}),
        ("ja", {1: 0, 2: 0}),
        ("pt-BR", {0: 0, 1: 0, 2: 1}),
        ("pt-PT", {0: 1, 1: 0}),
    ],
)
def test_plural_rules(language, forms):
    assert {count: plural_rule("", language).form_of(count) for count in forms} == forms


def test_a_game_in_german_needs_no_option_and_the_terminal_stays_english(desk):
    result = desk.build(boxed(2, "de-CH"))
    assert result.ok and not result.diagnostics
    assert [file.holds for file in result.files[:2]] == ["2 cards", "1 box"]
    assert "Blatt 1 von 1" in flat(desk.read("cards"))
    assert all(words in flat(desk.read("box")) for words in ("2 Karten", "Kleben"))
    assert "Karton meint den stärksten" in flat(desk.read("how-to-print"))


def test_references_dice_and_a_link_to_the_contents(desk):
    text = "# Eins\n\n[](#zwei), [](#contents)\n\n::: roll\n- a\n- b\n- c\n- d\n:::\n\n# Zwei\n"
    files = book(text, "contents: true")
    printed = flat(desk.pdf("book", files | {"game.yaml": "language: de\n" + files["game.yaml"]}))
    assert "Zwei (Seite 3), Inhalt (Seite 1)" in printed and "W4" in printed


def test_the_released_guide_still_knows_card_from_paper(desk):
    own = '{% for file in files|where(stock="Card") %}[{{ file.stock }}: {{ file.holds|upper }}] {% endfor %}'
    files = boxed(2, "fr") | {"templates/how-to-print.md": own}
    assert "[Bristol : 2 CARTES]".replace(" ", "") in re.sub(
        r"\s", "", desk.pdf("how-to-print", files).text()
    )


def test_english_that_prints_is_named_once_and_passes_strict(desk):
    note = desk.fault(
        boxed(2, "pl") | po("pl", ("Glue", "Klej")), "note", only=["box"], strict=True
    )
    assert "“… cards”" in note.message and "“cut on the line" in note.message
    assert "Glue" not in note.message and "Contents" not in note.message
    assert re.search("`make-print translate .*game pl`", note.hint)
    assert "Klej" in flat(desk.read("box"))


def test_a_site_names_its_english_once_and_marks_it_for_screen_readers(desk):
    desk.write(saying("pl", "1"))
    result = export_showing(
        desk.game, ExportOptions("web"), Options(out=desk.out, ink="grey"), lambda *_: None
    )
    assert [each.severity for each in result.diagnostics if "English" in each.message] == ["note"]
    assert 'lang="en">Skip to the text' in (desk.out / "game/web/index.html").read_text("utf-8")


def test_under_the_language_option_it_is_a_warning(desk):
    _, found = desk.lone("cards.csv", {"cards.csv": "name\nX\n"}, language="pl")
    assert [each.severity for each in found if "“sheet … of …”" in each.message] == ["warning"]


def test_signs_stand_for_a_reference_in_a_language_with_no_table(desk):
    files = book("# Raz\n\n[](#raz)\n")
    assert "Raz (1)" in flat(
        desk.pdf("book", files | {"game.yaml": "language: pl\n" + files["game.yaml"]})
    )


@pytest.mark.parametrize(
    ("count", "words"), [(1, "jedna karta"), (22, "22 karty"), (12, "12 kart")]
)
def test_a_game_supplies_plurals(desk, count, words):
    own = po("pl", ("{count} card", "jedna karta", "{count} karty", "{count} kart"))
    files = saying("pl", f'say("{{count}} card", "{{count}} cards", count={count})', own)
    assert flat(desk.pdf("sheet", files)) == words


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_game_replaces_a_word_and_its_signs_are_only_text(desk, language):
    words = "<b>x</b> *y* | [z](#a) &amp;"
    own = po(language, ("{title}, page {page}", f"{{page}} {words} {{title}}"))
    files = saying(language, 'say("{title}, page {page}", title="2*3*4", page=7)', own)
    assert flat(desk.pdf("sheet", files)) == f"7 {words} 2*3*4"


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (("Version {version}", "Wersja"), "has lost `{version}`"),
        (("Version {version}", "{wersja}"), "`{wersja}` is not a placeholder"),
        (("Version {version}", "{version} {version.__class__}"), "`{version.__class__}` is not"),
        (("Version {version}", "{version} {0}"), "`{0}` is not a placeholder"),
        (("Version {version}", "{version}" * 3), "more than twice"),
        (("Glue", "**Klej**"), "cannot be made bold"),
        (("Glue", "K" * 2001), "longer than the limit"),
        (("**Halve** each sheet along the dashes.", "**Przetnij"), "never closed"),
        (("{count} card", "karta", "karty", "{count} kart"), "has lost `{count}`"),
        (("{count} card", "{count} karta", "{count} karty"), "needs 3 of `msgstr`, and has 2"),
    ],
)
def test_a_faulty_text_is_an_error_at_its_line(desk, entry, message):
    fault = desk.fault(saying("pl", "1", po("pl", entry)))
    line = 8 if "karta" in entry else 5 if entry[2:] else 6
    assert message in fault.message and where(fault).startswith(f"pl.po:{line}:")


@pytest.mark.parametrize(
    "rule",
    ["2; plural=len(n)", "2; plural=n", "2; plural=1/n", "99; plural=0", "2; plural=" + "(" * 400],
)
def test_a_faulty_plural_rule_is_an_error_at_the_header(desk, rule):
    own = po(
        "pl", ("{count} card", "{count} a", "{count} b"), header=f"Plural-Forms: nplurals={rule};"
    )
    fault = desk.fault(saying("pl", "1", own))
    assert where(fault).startswith("pl.po:2:") and plural_forms("pl") in fault.hint


def test_an_entry_that_matches_nothing_is_noted(desk):
    note = desk.fault(saying("en", "1", po("en", ("contents", "Inside"))), "note")
    assert 'msgid "Contents"' in note.hint and where(note).startswith("en.po:5")


def test_a_games_own_say_is_kept_and_does_not_disturb_the_stock(desk):
    files = game("hero: {kind: sheet, template: own, values: {say: Hallo}}", language="de")
    own = '{% extends "stock/character-sheet" %}{% block reminder %}<text>{{ say }}</text>{% endblock %}'
    printed = flat(desk.pdf("hero", files | {"templates/own.xml": own})).lower()
    assert "hallo" in printed and "heimat" in printed


def test_a_character_sheet_fills_from_columns_in_either_language(desk):
    files = game("hero: {kind: sheet, template: character-sheet, data: heroes}", language="de")
    pdf = desk.pdf("hero", files | {"data/heroes.csv": "name,Heimat,calling\nAda,Ulm,Diebin\n"})
    fields = pypdf.PdfReader(pdf.path).get_fields().values()
    filled = {field["/TU"]: field.get("/V") for field in fields}
    assert (filled["Heimat"], filled["Berufung"]) == ("Ulm", "Diebin")


def test_a_translated_value_and_a_designers_phrase_pass_through(desk):
    own = 'msgid "Test"\nmsgstr "Probe"\n\nmsgid "Sheet"\nmsgstr "Bogen"\n\nmsgid "{n} gold"\nmsgstr "Gold: {n}"\n'
    call = 'say("{title}, page {page}", title=game.title, page=2) }} {{ say("{n} gold", n=3)'
    result = desk.build(
        saying("en", call, {"translations/de.po": own}), language="de", only=["sheet"]
    )
    assert not result.diagnostics
    assert flat(Pdf(result.files[0].path)) == "Probe, Seite 2 Gold: 3"


def test_an_untitled_book_and_its_callouts(desk):
    pdf, _ = desk.lone("README.md", {"README.md": "> [!tip]\n> Hola.\n"}, language="es")
    assert "Consejo" in pdf.text() and pypdf.PdfReader(pdf.path).metadata.title == "Reglas"


def test_a_saying_survives_a_worker():
    copy = pickle.loads(pickle.dumps(Saying("{count} card", "{count} cards", count=1200)))
    assert (copy, copy.plural, copy.values) == ("1,200 cards", "{count} cards", {"count": 1200})
