"""Files in the fonts folder that are damaged, of the wrong kind, or overwritten."""

import gc
import pickle
import random
from pathlib import Path

import pytest
from fontTools.ttLib import TTCollection

from font_making import font, ink, opened, printed, saved, specimen
from make_print.load.files.folder import Folder
from make_print.load.fonts import load_fonts
from make_print.model.diagnostic import ContentError, Report
from make_print.resources.fonts.open_fonts import OpenFont, open_font
from support import page, write


def collection():
    both = TTCollection()
    both.fonts = [opened(font("A")), opened(font("A", bar=500, usWeightClass=700))]
    return saved(both)


def sound(kind):
    return collection() if kind == "ttc" else font("A", kind)


def about_the_font(result):
    return [d.severity for d in result.diagnostics if d.place and d.place.file.endswith("bars.ttf")]


def test_each_face_of_a_collection_is_used(desk):
    pdf = desk.pdf("sheet", specimen("**A**", bars=collection()))
    assert ink(pdf)[0] == pytest.approx(10, abs=0.2)


@pytest.mark.parametrize(
    ("name", "data"), [("a.woff2", b"wOF2...."), ("a.ttf", b"wOFF...."), ("a.eot", b"....")]
)
def test_a_font_of_another_format_is_a_warning(desk, name, data):
    fault = desk.fault(specimen("A", "") | {f"fonts/{name}": data}, "warning", only=["sheet"])
    assert fault.place.file.endswith(name) and "cannot be used" in fault.message


@pytest.mark.parametrize(("bits", "warnings"), [(2, 1), (0x100, 1), (0x200, 1), (4, 0), (2 | 8, 0)])
def test_a_font_that_forbids_embedding_is_a_warning(desk, bits, warnings):
    pdf, said = printed(desk, specimen("A", bars=font("A", fsType=bits)))
    assert ["forbids embedding" in each for each in said] == [True] * warnings
    assert ink(pdf)[0] == pytest.approx(4, abs=0.2)


@pytest.mark.parametrize("kind", ["ttf", "otf", "ttc", "variable"])
def test_a_font_that_is_cut_short_is_an_error_from_check(desk, kind):
    for length in (0, 3, 10, 60, 330):
        result = desk.check(specimen("A", bars=sound(kind)[:length]))
        assert about_the_font(result) == ["error"], length


@pytest.mark.parametrize("table", ["head", "hhea", "hmtx", "cmap", "loca", "glyf"])
def test_a_font_without_a_table_that_it_needs_is_an_error(desk, table):
    data = font("A").replace(table.encode(), table[:3].encode() + b"_", 1)
    assert about_the_font(desk.check(specimen("A", bars=data))) == ["error"]


@pytest.mark.parametrize("kind", ["ttf", "otf", "ttc", "variable"])
def test_changed_bytes_are_named_or_change_nothing(desk, kind):
    def build(data):
        return desk.build(specimen("A", bars=bytes(data)), only=["sheet"])

    build(sound(kind))
    right, chance = desk.read("sheet").picture().tobytes(), random.Random(kind)
    for _ in range(12):
        data = bytearray(sound(kind))
        for _ in range(3):
            data[chance.randrange(len(data))] = chance.randrange(256)
        result = build(data)
        is_right = result.ok and desk.read("sheet").picture().tobytes() == right
        assert is_right or about_the_font(result)


def test_a_wrong_checksum_alone_is_a_warning_and_the_font_prints(desk):
    data = bytearray(font("A"))
    data[data.index(b"glyf") + 4] ^= 1
    pdf, said = printed(desk, specimen("A", bars=bytes(data)))
    assert said == ["warning: this font may be damaged: its `glyf` table is not as it was saved"]
    assert ink(pdf) == pytest.approx((4, 14), abs=0.2)


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="it reads Linux's process tables")
def test_no_font_file_stays_open_or_mapped(desk, tmp_path, monkeypatch):
    write(tmp_path / "installed", {"a.ttf": font("中", bar=201), "b.ttf": font("文")})
    monkeypatch.setattr(
        "make_print.resources.fonts.installed_fonts.FOLDERS", (f"{tmp_path}/installed",)
    )
    printed(desk, specimen("A中", bars=font("A", bar=202)))
    held = [str(link.resolve()) for link in Path("/proc/self/fd").iterdir()]
    assert str(tmp_path) not in Path("/proc/self/maps").read_text() + "".join(held)


def test_a_library_keeps_the_version_that_it_read_even_when_pickled(tmp_path):
    write(tmp_path, {"fonts/bars.ttf": font("AX", bar=203)})
    library = load_fonts(Folder(tmp_path, Report()), Report())
    chosen, stored = library.chain("Bars", 400, False)[0], pickle.dumps(library)
    write(tmp_path, {"fonts/bars.ttf": font("AY")})
    assert "X" in OpenFont(chosen).characters
    del library
    open_font.cache_clear()
    gc.collect()
    with pytest.raises(ContentError, match="changed while it was in use"):
        OpenFont(chosen)
    library = pickle.loads(stored)
    assert "X" in OpenFont(library.chain("Bars", 400, False)[0]).characters


def test_emoji_do_not_depend_on_the_installed_fonts(desk, tmp_path, monkeypatch):
    write(tmp_path / "installed", {"a.ttf": font("✅")})
    monkeypatch.setattr(
        "make_print.resources.fonts.installed_fonts.FOLDERS", (f"{tmp_path}/installed",)
    )
    assert any("NotoEmoji" in name for name in desk.pdf("sheet", page("<text>✅</text>")).fonts())
