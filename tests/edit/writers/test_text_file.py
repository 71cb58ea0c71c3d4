import random
from pathlib import Path

import pytest

from awkward_texts import awkward_text
from make_print.edit.writers.text_file import Graft, NeedsUtf8Error, Splice, TextFile
from make_print.load.files.encoding import decode
from make_print.model.diagnostic import ContentError, Report

PATH = Path("rules.md")
LINES = ("# Rules", "", "Draw *two* cards.", "<card>", "  <text>{{ name }}</text>", "{% endif %}")
# The codec, its mark, what --encoding says, and words that it can hold.
SAVED_AS = (
    ("utf-8", "", "", "café 火 😀"),
    ("utf-8", "\ufeff", "", "café 火 😀"),
    ("utf-16-le", "\ufeff", "", "café 😀"),
    ("utf-16-be", "\ufeff", "", "café 😀"),
    ("utf-16-le", "", "", "café"),
    ("utf-32-le", "\ufeff", "", "火 😀"),
    ("utf-32-be", "\ufeff", "", "火 😀"),
    ("cp1252", "", "", "café déjà"),
    ("cp1251", "", "cp1251", "Возьмите карту"),
    ("cp932", "", "cp932", "カードを引く表"),
    ("gb18030", "", "gb18030", "抽牌 😀"),
)


def changed(data: bytes, old: str, new: str, encoding: str = "") -> bytes:
    file = TextFile(data, PATH, encoding)
    start = file.text.index(old)
    return file.spliced([Splice(start, start + len(old), new)]).data


@pytest.mark.parametrize(("codec", "mark", "named", "words"), SAVED_AS)
def test_only_the_bytes_of_the_changed_words_differ(codec, mark, named, words):
    chance = random.Random(codec + mark)
    for _ in range(60):
        ends = chance.choice((["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"]))
        strays = ("", "", "\x1a", "\ufeff" if codec.startswith("utf") else "")
        lines = [
            line + chance.choice(strays) + chance.choice(ends)
            for line in (words, *chance.choices((*LINES, words), k=8))
        ]
        at, end = chance.randrange(len(lines) + 1), chance.choice(ends)
        before = mark + "".join(lines[:at]) + "Set "
        after = " aside" + end + "".join(lines[at:]) + chance.choice(("", "end", "\x1a"))
        new = awkward_text(chance) if codec.startswith("utf") else f"{words}\n{words}"
        file = TextFile(f"{before}QQ{after}".encode(codec), PATH, named)
        wanted = (before + new.replace("\n", end) + after).encode(codec)
        assert changed(file.data, "QQ", new, named) == wanted
        whole = file.spliced([Splice(0, len(file.text), file.text.replace("QQ", new))])
        assert whole.data == wanted
        assert decode(whole.data, PATH, Report(), named) == file.text.replace("QQ", new)


def test_any_splices_read_back_among_any_line_ends_and_marks():
    chance = random.Random(1)
    for _ in range(1500):
        raw = "".join(chance.choices(("a", "é", "\r", "\n", "\r\n", "\ufeff", "\x1a"), k=10))
        file = TextFile(raw.encode(), PATH)
        a, b, c, d = sorted(chance.choices(range(len(file.text) + 1), k=4))
        new, text = "".join(chance.choices("a\nb", k=chance.randrange(4))), file.text
        result = file.spliced([Splice(a, b, new), Graft(c, d, a, c)])
        assert result.text == text[:a] + new + text[b:c] + text[a:c] + text[d:]
        assert result.data.startswith(b"\xef\xbb\xbf") or not raw.startswith("\ufeff")


def test_lines_between_two_changes_keep_their_own_ends():
    file = TextFile(b"one\r\ntwo\nthree\rfour\x1a\r\nfive", PATH)
    whole = Splice(0, len(file.text), "One\ntwo\nthree\nfour\nfive\nsix")
    assert file.spliced([whole]).data == b"One\r\ntwo\nthree\rfour\x1a\r\nfive\r\nsix"


def test_bytes_that_are_no_character_stay():
    data = "Un café, déjà prêt à boire, ".encode("cp1252") * 9 + b"\x81 x\0\0"
    assert "\ufffd" in TextFile(data, PATH).text
    assert changed(data, "x", "é") == data.replace(b"x", b"\xe9")


def test_a_character_with_two_spellings_keeps_its_own():
    assert changed(b"\x87\x90 x \x87\x90", "x", "表", "cp932") == b"\x87\x90 \x95\x5c \x87\x90"


@pytest.mark.parametrize(("new", "words"), [("火", "has no `火`"), ("Ã©", "another encoding")])
def test_what_the_encoding_cannot_hold_can_be_typed_once_it_is_utf8(new, words):
    data = "café\r\n".encode("cp1252")
    with pytest.raises(NeedsUtf8Error, match=words):
        changed(data, "é", new)
    assert changed(TextFile(data, PATH).as_utf8(), "é", new) == f"caf{new}\r\n".encode()


def test_as_utf8_is_marked_for_excel_and_to_outweigh_a_named_encoding():
    assert TextFile("é".encode("utf-16"), Path("a.CSV")).as_utf8() == "é".encode("utf-8-sig")
    data = TextFile(b"a", PATH, "cp1252").as_utf8()
    assert changed(data, "a", "火", "cp1252") == "火".encode("utf-8-sig")


def test_typed_text_loses_only_what_cannot_be_seen():
    assert changed(b"x\r\n", "x", "a\rb\r\nc\0\ufeff\x1a\ufdd0") == b"a\r\nb\r\nc\r\n"
    assert changed(b"x", "x", "\ud83d\ude00") == "😀".encode()
    with pytest.raises(ContentError, match="half of a character"):
        changed(b"x", "x", "\ud83d")


@pytest.mark.parametrize("spans", [[(0, 2), (1, 3)], [(2, 9)], [(2, 1)]])
def test_splices_that_do_not_fit_are_refused(spans):
    with pytest.raises(ContentError, match="does not fit"):
        TextFile(b"abc", PATH).spliced(Splice(*span, "x") for span in spans)
