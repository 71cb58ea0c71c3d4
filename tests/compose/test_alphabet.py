"""Words are sorted, and put under their letters, as each language does it."""

import pytest

from make_print.model.writing.alphabet import alphabetical, initial
from support import book, deck, page


@pytest.mark.parametrize(
    ("language", "words", "letters"),
    [
        ("en", "apple Éclair edge Œuf zoo", "A E E O Z"),
        ("tr", "Cuma Çanta Ilık ırmak iki İksir Oyun Ölüm Su Şal", "C Ç I I İ İ O Ö S Ş"),
        ("es", "árbol ¡Ay! nube ñame oro ¿Qué?", "A A N Ñ O Q"),
        ("sv", "yxa zon ål älg öl", "Y Z Å Ä Ö"),
        ("fi", "zeniitti Åland äes öljy", "Z Å Ä Ö"),
        ("da", "abe zone æg øl ål Aarhus", "A Z Æ Ø Å Å"),
        ("de", "Apfel Äpfel Arm Maße Mast Öl Ort", "A A A M M O O"),
        ("pl", "lupa łan sowa śnieg zupa źle żaba", "L Ł S Ś Z Ź Ż"),
        ("cs", "cukr čaj hrad chata idea", "C Č H Ch I"),
        ("hu", "cukor csak kasza kassza kaszt őr öt", "C Cs K K K Ö Ö"),
        ("ru", "ёж ель иск йод яд axe", "Е Е И Й Я A"),
        ("uk", "гуси ґанок ера єнот іскра їжак", "Г Ґ Е Є І Ї"),
        ("el", "άλογο αυγό Ήλιος ώρα", "Α Α Η Ω"),
        ("he", "אָב מלך מלכה תור", "א מ מ ת"),
        ("ar", "أب اسم باب", "ا ا ب"),
        ("ja", "アイテム カード かい ガイド きって 山札", "あ か か か か 漢字"),
        ("zh", "宝石 回合 卡牌 玩家", "B H K W"),
        ("ko", "가방 나무 카드", "ㄱ ㄴ ㅋ"),
    ],
)
def test_order_and_headings(language, words, letters):
    words = words.split()
    backwards = words[::-1]
    assert sorted(backwards, key=lambda word: alphabetical(word, language)) == words
    assert [initial(word, language) for word in words] == letters.split()


def test_an_accent_typed_apart_is_the_same_letter():
    assert alphabetical("n\u0303u", "es") == alphabetical("Ñu", "es")


def test_an_index_follows_the_language(desk):
    terms = "".join(f'<span index="{t}"></span>' for t in ("İksir", "Zırh", "ılık", "çan", "cuma"))
    files = book(f"# A\n\nb{terms}\n\n<index/>")
    files["game.yaml"] += "language: tr\n"
    words = [word.strip(",") for word in desk.pdf("book", files).text().split()]
    found = [word for word in words if len(word) > 2 and word.isalpha() and word != "Test"]
    assert found == ["Cuma", "Çan", "Ilık", "İksir", "Zırh"]


def test_the_sort_filter_follows_the_language(desk):
    files = page('<text>{{ ["öl", "10", "", "zon", "9", "Ål"]|sort|join(" ") }}</text>')
    files["game.yaml"] += "language: sv\n"
    assert desk.pdf("sheet", files).text() == "9 10 zon Ål öl"


def test_a_deck_keeps_its_order_in_every_language(desk):
    files = deck("[{name: éa}, {name: zb}, {name: ec}]", settings="sort: name")
    files["game.yaml"] += "language: fr\n"
    assert desk.pdf("cards", files).text().count("ec zb éa") == 1
