"""Quotation marks and the spaces round punctuation follow the language."""

import pytest

from composing import Composer
from font_making import font
from support import deck, page


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """`~` is a no-break space, and `^` a narrow one."""
    composer = Composer(tmp_path_factory.mktemp("game"))

    def print_in(language, markdown, value=""):
        text = composer.cell(value, f'<span language="{language}">{markdown}</span>')
        return text.replace("\xa0", "~").replace("\u202f", "^")

    return print_in


@pytest.mark.parametrize(
    ("language", "marks"),
    [
        ("en-GB", "“‘’”"),
        ("de", "„‚‘“"),
        ("DE_at", "„‚‘“"),
        ("de-CH", "«‹›»"),
        ("es", "«“”»"),
        ("es-MX", "“‘’”"),
        ("it", "«“”»"),
        ("pt-BR", "“‘’”"),
        ("pt-PT", "«“”»"),
        ("pl", "„«»”"),
        ("hu", "„»«”"),
        ("ru", "«„“»"),
        ("sv", "”’’”"),
        ("da", "»›‹«"),
        ("nb", "«‘’»"),
        ("tr", "“‘’”"),
        ("ja", "「『』」"),
        ("zh", "“‘’”"),
        ("zh-TW", "「『』」"),
    ],
)
def test_each_language_has_its_own_marks(printed, language, marks):
    assert printed(language, "a \"b 'c' d\" e") == "a {}b {}c{} d{} e".format(*marks)


@pytest.mark.parametrize(
    ("language", "typed", "wanted"),
    [
        ("de", '"a "b" c"', "„a ‚b‘ c“"),
        ("de", "\"'a' b\"", "„‚a‘ b“"),
        ("de", '"**Zieh**" und *"geh"*.', "„<b>Zieh</b>“ und <i>„geh“</i>."),
        ("de", "<q>a <q>b</q></q>", "„a ‚b‘“"),
        ("de", "Wie geht's, Hans' Hut? So 'ne Sache", "Wie geht’s, Hans’ Hut? So ’ne Sache"),
        ("de", "'Hans' Hut' ist da", "‚Hans’ Hut‘ ist da"),
        ("de", 'Geh 6" weit, "um 3" oder "nur 2" weit"', 'Geh 6" weit, „um 3“ oder „nur 2" weit“'),
        ("de", '“so” und »so« und `"so"`', '“so” und »so« und "so"'),
        ("de", '„a "b" c“', "„a ‚b‘ c“"),
        ("de", '"... und" -- "(so)"', "„… und“ – „(so)“"),
        ("de", 'bis hier." Dann "weiter', "bis hier.“ Dann „weiter"),
        ("es", '"¿Qué?" y ¡"no"!', "«¿Qué?» y ¡«no»!"),
        ("it", 'l\'"oro" e un po\' di "sale"', "l’«oro» e un po’ di «sale»"),
        ("ja", "彼は\"札を'引く'と3\"と言う", "彼は「札を『引く』と3」と言う"),
        ("zh", '他说："好。"然后"走"了', "他说：“好。”然后“走”了"),
        ("he", 'צה"ל אמר "שלום" למנכ"לים', "צה״ל אמר ”שלום” למנכ״לים"),
        ("he", "ה\"מלך\" וג'ירפה בעמ' 3", "ה”מלך” וג׳ירפה בעמ׳ 3"),
        ("he", '"דו"ח טוב"', "”דו״ח טוב”"),
        ("ar", 'قال "نعم"، و"لا"', "قال «نعم»، و«لا»"),
        ("fr", 'Il dit "oui" et " non ".', "Il dit «~oui~» et «~non~»."),
        ("fr", '«oui» et « l\'"or" »', "«~oui~» et «~l’“or”~»"),
        ("fr", "Quoi? Oui ! Non?! a; b : c", "Quoi^? Oui^! Non^?! a^; b~: c"),
        ("fr", '**Coût**: 2, **Gain :** 3 "va!"', "<b>Coût</b>~: 2, <b>Gain~:</b> 3 «~va^!~»"),
        ("fr", "À 12:30, 2:1 (!) :) `a ? b: c`", "À 12:30, 2:1 (!) :) a ? b: c"),
        ("fr", "https://a.fr/b?c=d;e! ou a.fr/?b", "https://a.fr/b?c=d;e! ou a.fr/?b"),
        ("fr", "Piochez :sword: puis :sword:: 2", "Piochez sword puis sword~: 2"),
        ("fr", "Oui&nbsp;! Non\u202f:", "Oui~! Non^:"),
        ("fr-CA", 'Quoi? Oui ! a: "b"', "Quoi? Oui^! a~: «~b~»"),
        ("fr-CH", "a: \"b 'c'\"", "a^: «^b ‹^c^›^»"),
        ("en", 'Why? "So": 6" ; it\'s', 'Why? “So”: 6" ; it’s'),
    ],
)
def test_marks_in_their_places(printed, language, typed, wanted):
    assert printed(language, typed) == wanted


def test_a_quotation_runs_over_values(printed):
    assert printed("de", '"{{ text|markdown }}"', 'Ein "Wolf"') == "„Ein ‚Wolf‘“"
    assert printed("fr", '"{{ text }}": a', "Va !") == "«~Va^!~»~: a"
    assert printed("de", "{{ text }}", '6" "so"') == '6" "so"'


def test_a_wrapped_line_is_no_space_in_chinese_or_japanese(printed):
    assert (
        printed("en", "山札から\n**一枚**\n引く。\nOK\nです") == "山札から<b>一枚</b>引く。OK です"
    )
    assert printed("ko", "카드를\n뽑는다") == "카드를 뽑는다"


def test_a_card_takes_the_language_of_its_game(desk):
    front = "<card><text>{{ card.text|markdown }}</text></card>"
    files = deck("- {name: a, text: 'Er sagt \"Hallo\".'}", front)
    files["game.yaml"] += "language: de\n"
    assert "Er sagt „Hallo“." in desk.pdf("cards", files).text()


def test_french_spaces_need_no_glyph_and_do_not_stretch(desk):
    text = '<text language="fr" font="Bars" size="10mm" width="95mm" align="justify">'
    pdf = desk.pdf("sheet", page(text + "a! b: cccccc</text>") | {"fonts/b.ttf": font("abc!: ")})
    assert pdf.find("!").left - pdf.find("a").left == pytest.approx(15, abs=0.1)
    assert pdf.find(":").left - pdf.find("b").left == pytest.approx(20, abs=0.1)
    assert pdf.find(":").left == pytest.approx(95, abs=0.1)


def test_no_mark_is_left_unsettled_in_a_filled_field(desk):
    files = page('<field name="a" width="60mm" height="9mm" value="[x]"/>')
    files["game.yaml"] += """language: de\nsymbols: {"[x]": {words: '"so"'}}\n"""
    assert not desk.build(files, only=["sheet"]).diagnostics
