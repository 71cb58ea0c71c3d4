"""Templates and chapters as they print in another language."""

import re

import pytest

import make_print
from make_print.compose.translation.cutting import passages_in
from make_print.compose.translation.vetting import vetted
from make_print.model.diagnostic import UsageError
from make_print.resources import bundled
from support import Pdf, book, deck, game, page, where
from translating import extract, fill, line_of, pseudo
from websites import Site
from word_files import docx, p

MIXED = """# The Vale

Rain falls on
the *high* moor.<span index="Weather"></span> See [the tor](#the-tor).

## The tor

- Climb it
- Rest

| Roll | Foe |
| --- | --- |
| 1 | Wolf |

> Quiet
> now.

Term
: Its meaning[^a]

[^a]: A note.

::: sidebar Take care
Bogs are deep.
:::

::: stat-line Heron
3 HP, long beak (d4)
It waits.
:::

::: stat-block Hag
*Tall and thin*
**Speed** 30 ft.\\
**Senses** keen
:::
"""


def translated(desk, files, words, source=""):
    """The PO file of a game in which all is translated: these phrases so, the rest as they are."""
    desk.write(files)
    path = extract(desk.game / source).path
    fill(path, words if callable(words) else lambda text: words.get(text, text))
    return path


def build(desk, source="", **options):
    options = make_print.Options(out=desk.out, language="es", **options)
    return make_print.build(desk.game / source, options)


def text_of(desk, name):
    result = build(desk, only=[name])
    assert not result.diagnostics, [str(each) for each in result.diagnostics]
    return " ".join(Pdf(result.files[0].path).text().split())


def faults(desk):
    own = re.findall(r"components: \{(\w+)", (desk.game / "game.yaml").read_text())
    return make_print.check(desk.game, make_print.Options(language="es", only=own)).diagnostics


@pytest.mark.parametrize("settings", ["", "plain: true", "order: auto"])
def test_no_word_is_left_and_links_still_lead_to_their_headings(desk, settings):
    translated(desk, book(MIXED, settings), pseudo)
    text = text_of(desk, "book")
    assert "Ráín fálls ón thé hígh móór" in text
    assert not {*"aeiouAEIOU"} & {*text}


@pytest.mark.parametrize("source", ["", "book.md"])
def test_each_phrase_as_itself_prints_the_same_bytes(desk, source):
    desk.write({"book.md": MIXED} if source else book(MIXED))
    fill(path := extract(desk.game / source).path, {"Wolf": "Wolf"})
    before = build(desk, source, only=["book"]).files[0].path.read_bytes()
    fill(path, str, product=False)
    assert build(desk, source, only=["book"]).files[0].path.read_bytes() == before


def test_every_bundled_phrase_may_stand_for_itself():
    files = [p for p in bundled.GAMES.glob("*/*/*") if p.suffix in (".md", ".xml")]
    count = 0
    for path in files:
        source, end = path.read_text("utf-8"), 0
        for passage in passages_in(source, True, path.suffix == ".xml"):
            assert passage.start >= end, path
            end, count = passage.end, count + 1
            if passage.kind in ("paragraph", "heading", "title", "cell"):
                assert vetted(passage.text, passage, True) == passage.text
                typed = source[passage.start : end].replace("\n> ", "\n")
                assert "<!--" in typed or typed.split() == passage.text.split()
    assert count > 1000


def test_a_heading_of_values_keeps_its_anchor(desk):
    chapter = (
        '# A\n\n## {{ data.r[0].name }} and {{ data.r[1].name }}\n\nOn {{ page("cat-and-dog") }}'
    )
    words = {"Cat": "Gato", "Dog": "Perro"}
    words["{{ data.r[0].name }} and {{ data.r[1].name }}"] = (
        "{{data.r[1].name}} y {{data.r[0].name}}"
    )
    translated(desk, book(chapter) | {"data/r.yaml": "[{name: Cat}, {name: Dog}]"}, words)
    assert "Perro y Gato On 1" in text_of(desk, "book")


def test_a_word_files_phrases_outlast_a_new_footnote(desk):
    def document(*cited):
        marks = {n: f'<w:r><w:footnoteReference w:id="{n}"/></w:r>' for n in cited}
        notes = "".join(f'<w:footnote w:id="{n}">{p(f"Note {n}")}</w:footnote>' for n in cited)
        return {
            "a.docx": docx(*(p(f"Rule {n}", mark) for n, mark in marks.items()), footnotes=notes)
        }

    translated(desk, document(7), pseudo, "a.docx")
    desk.write(document(5, 7))
    text = " ".join(Pdf(build(desk, "a.docx").files[0].path).text().split())
    assert re.search(r"Rule 5 ?1 Rúlé 7 ?2.*Note 5.*Nóté 7", text), text


def test_a_list_in_a_stock_sheets_field_is_translated(desk):
    sheet = "s: {kind: sheet, template: character-sheet, data: h, values: {sections: [Gear]}}"
    files = game(sheet) | {"data/h.yaml": "[{name: Al, gear: [Rope, Axe]}]"}
    translated(desk, files, {"Rope": "Cuerda", "Axe": "Hacha"})
    fields = Pdf(build(desk, only=["s"]).files[0].path).reader.get_fields()
    assert "Cuerda Hacha" in [" ".join(each.get("/V", "").split()) for each in fields.values()]


def test_a_room_keeps_the_anchors_of_its_name(desk):
    chapter = "# A\n\n::: room 3 The Crypt\nDark.\n:::\n\n[Go](#the-crypt) [on](#3-the-crypt)"
    translated(desk, book(chapter), {"3 The Crypt": "3 La cripta"})
    assert "La cripta" in text_of(desk, "book")


def test_an_index_term_is_translated_once_for_all_its_marks(desk):
    chapter = '# A\n\nWet<span index="Rain"></span>\n\n<index of="none"/>'
    translated(desk, book(chapter), {"Rain": "Lluvia"})
    assert "Lluvia, 1" in text_of(desk, "book")


def test_a_context_that_names_a_file_gives_a_second_meaning(desk):
    path = translated(desk, page("<text>Draw</text>"), {"Draw": "Roba"})
    path.write_text(path.read_text() + '\nmsgctxt "sheet.xml"\nmsgid "Draw"\nmsgstr "Empate"\n')
    assert not extract(desk.game).missing
    assert text_of(desk, "sheet") == "Empate"


def test_a_translation_may_choose_by_its_own_values(desk):
    words = "{% if card.n == 1 %}Una{% else %}{{ card.n }}{% endif %} para {{ card.name|upper }}"
    front = "<card><text>{{ card.name }} has {{ card.n }}</text></card>"
    files = deck("[{name: Ann, n: 1}, {name: Bo, n: 2}]", front)
    translated(desk, files, {"{{ card.name }} has {{ card.n }}": words})
    assert "Una para ANN 2 para BO" in text_of(desk, "cards")


@pytest.mark.parametrize(
    "words",
    [
        "# Uno",
        "1. Uno",
        "- Uno",
        "> Uno",
        "::: Uno",
        "Uno\n\n# Dos",
        "a | b",
        "Uno \\",
        "Uno #",
        "===",
    ],
)
def test_a_translation_stays_in_its_paragraph_heading_or_cell(desk, words):
    chapter = "# A\n\n## Word\n\nWord\n\n| B | C |\n|-|-|\n| Word | D |\n"
    translated(desk, book(chapter), {"Word": words})
    typed = " ".join(words.split())
    assert f"{typed} {typed} B C {typed} D" in text_of(desk, "book").replace("\xa0", " ")


def test_quotes_stay_within_an_attribute(desk):
    files = page('<field name="a" value="Word" width="90mm"/>')
    translated(desk, files, {"Word": "x\" y='z' <b"})
    field = Pdf(build(desk, only=["sheet"]).files[0].path).reader.get_fields()["a"]
    assert field["/V"] == "x\" y='z' <b"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("{{ game.title }} {{ data.secret }}", "gained the value `{{ data.secret }}`"),
        ('{% include "other.md" %}', "gained `{% include"),
        ('{% if "a" in data.secret %}a{% endif %}', "cannot use `data.secret`"),
        ("{% if game.title %}a", "has no partner"),
        ("{% endif %}", "has no partner"),
        ("{% if game.title == %}a{% endif %}", "template syntax"),
        ("{{ game.title", "never closed"),
        ("a <!-- b", "never closed"),
        ("a</text><text>b", "cannot hold the tag"),
        ("<b>a", "not closed"),
        ('<span size="a', "not well formed"),
        ("![a](secret.png)", "gained the picture"),
        ("<img src=secret.png>", "gained the picture"),
        ("a[^secret]", "gained the footnote"),
        ("a {web=true}", "cannot hold"),
        ("{{ game.title }} 字", "字"),
        ("{{ game.title }} :swrod:", "swrod"),
        ('{{ game.title }} <span colour="rojo">a</span>', "rojo"),
        ("{{ game.title }} " + "mucho " * 900, "too long"),
    ],
    ids=lambda text: text[:24],
)
def test_a_fault_is_at_the_translations_own_line(desk, words, said):
    source, longer = "Play {{ game.title }}", "A second paragraph, which is the longer by far."
    files = page(f'<text height="40mm">\n{source}\n\n{longer}\n</text>')
    path = translated(desk, files, {source: words})
    found = [each for each in faults(desk) if said in each.message]
    assert found, faults(desk)
    assert {each.place[:2] for each in found} == {(str(path), line_of(path, source))}


def test_a_cells_fault_is_at_its_own_line_and_others_stay_in_the_source(desk):
    chapter = "# A\n\nOne\ntwo\nthree\n\n| Long words | B |\n|-|-|\n\n{{ 1 }} :nosuch:\n"
    path = translated(desk, book(chapter), {"B": "字", "One two three": "Uno"})
    found = {where(each).rpartition(":")[0] for each in faults(desk)}
    assert found == {f"es.po:{line_of(path, 'B')}", "book.md:10"}


def test_a_fault_of_the_template_keeps_its_line_and_column(desk):
    files = page('<column><text>One\ntwo</text><text colour="nosuch">Three</text></column>')
    translated(desk, files, {"One two": "Uno y dos"})
    assert [where(each) for each in faults(desk)] == [
        where(each) for each in desk.check({}).diagnostics
    ]


def test_what_is_untranslated_prints_as_written_with_one_warning(desk):
    fill(translated(desk, book("# A\n\nOne\n\nTwo\n\nThree"), {}), {"One": "", "Three": ""})
    result = build(desk, only=["book"])
    assert [(each.severity, each.count) for each in result.diagnostics] == [("warning", 2)]
    assert "One Two Three" in " ".join(Pdf(result.files[0].path).text().split())
    assert not build(desk, only=["book"], strict=True).ok


def test_check_lists_what_is_missing_stale_or_lost(desk):
    many = "\n\n".join(f"Line number {n}" for n in range(30))
    files = book(f"# A\n\nThe old words of this rule\n\nPay :coins: [now](#a)\n\n{many}")
    path = translated(desk, files, lambda text: "" if "Line" in text else text.split(" :")[0])
    desk.write({"book.md": files["book.md"].replace("old", "new")})
    extract(desk.game)
    found = {each.message: each for each in faults(desk)}
    stale = found["“The new words of this rule” has changed, so its translation is stale"]
    assert stale.place.line == line_of(path, "The new words of this rule")
    lost = found["this translation has lost the reference `#a`, the icon `:coins:`"]
    assert lost.place.line == line_of(path, "Pay :coins: [now](#a)")
    assert found["“Line number 0” is not translated yet"].place.line == line_of(
        path, "Line number 0"
    )
    assert found["22 more phrases are not translated yet"].count == 22


def test_a_column_that_loses_a_symbol_is_reported_at_its_cell(desk):
    files = deck("- name: Pay {G}{G}\n  name_es: Paga {G}")
    desk.write(files)
    lost = [where(each) for each in faults(desk) if "lost the symbol `{G}`" in each.message]
    assert lost == ["cards.yaml:2:12"]


def test_a_language_with_no_translation_is_refused(desk):
    desk.write(book("# A"))
    with pytest.raises(UsageError, match="no translation into es") as refusal:
        build(desk)
    assert "make-print translate" in refusal.value.hint
    assert desk.build(language="en-GB", only=["book"], strict=True).ok


@pytest.mark.parametrize("settings", ["", "plain: true"])
def test_withheld_text_stays_off_a_translated_site(desk, settings):
    chapter = "# A\n\nOpen [door](#the-twist)\n\n## The twist {web=false}\n\nThe butler\n"
    files = book(chapter, settings) | {"b.md": "---\nweb: false\n---\n# B\n\nThe maid"}
    files["game.yaml"] = files["game.yaml"].replace("book.md", "[book.md, b.md]")
    words = {"The twist": "Giro", "The butler": "Mayordomo", "The maid": "Criada"}
    translated(desk, files, words | {"Open [door](#the-twist)": "Abre [puerta](#the-twist)"})
    result = Site(desk.game, desk.out, language="es").result
    assert {each.severity for each in result.diagnostics} == {"note"}, result.diagnostics
    texts = [
        Pdf(path).text() if path.suffix == ".pdf" else path.read_text("utf-8", "replace")
        for path in desk.out.rglob("*.*")
    ]
    assert "Abre" in "".join(texts)
    assert not [word for word in (*words, *words.values()) if word in "".join(texts)]


@pytest.mark.slow
def test_workers_print_and_report_the_same(desk, start_workers):
    rows = "\n".join(f"- {{id: c{n}, kind: {'b' if n > 15 else 'a'}}}" for n in range(20))
    files = deck(rows, '<card>{% include card.kind ~ ".xml" %}</card>')
    files |= {"templates/a.xml": "<text>Ant</text>", "templates/b.xml": "<text>Bee<br>hive</text>"}
    translated(desk, files, {"Ant": "Hormiga", "Bee<br>hive": ""})
    alone = build(desk, only=["cards"])
    assert alone.ok, alone.diagnostics
    printed, replies = alone.files[0].path.read_bytes(), start_workers("spawn")
    shared = build(desk, only=["cards"])
    assert replies and [each.count for each in alone.diagnostics] == [1]
    assert (shared.diagnostics, shared.files[0].path.read_bytes()) == (alone.diagnostics, printed)


def test_the_preview_follows_the_po_file(desk):
    from make_print.preview.session import Session

    path = translated(desk, page("<text>Word</text>"), {"Word": ""})
    session = Session(desk.game, make_print.Options(language="es"))
    session.maker.make("sheet")
    assert len(session.report.diagnostics) == 1
    fill(path, {"Word": "Palabra"})
    session.look_again()
    session.maker.make("sheet")
    assert not session.report.diagnostics
