import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from make_print.resources import user_cache
from make_print.resources.user_cache import cache_folder, kept


def test_work_is_done_once_for_each_key_and_each_version_of_the_code(monkeypatch):
    assert kept(("a", 1), lambda: b"first") == kept(("a", 1), lambda: b"second") == b"first"
    assert kept(("a", 2), lambda: b"") == kept(("a", 2), lambda: b"third") == b""
    monkeypatch.setattr(user_cache, "_this_code", lambda: "later")
    assert kept(("a", 1), lambda: b"fourth") == b"fourth"


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"?"]
)
def test_a_damaged_entry_is_made_again(damage):
    kept(("a",), lambda: b"right")
    (entry,) = cache_folder().iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert kept(("a",), lambda: b"right") == kept(("a",), lambda: b"unused") == b"right"


def test_a_folder_that_is_deleted_or_cannot_be_made_does_no_harm():
    kept(("a",), lambda: b"first")
    shutil.rmtree(cache_folder())
    assert kept(("a",), lambda: b"second") == kept(("a",), lambda: b"unused") == b"second"
    shutil.rmtree(cache_folder())
    cache_folder().write_text("in the way")
    assert kept(("a",), lambda: b"third") == b"third"


def test_it_can_be_turned_off(monkeypatch):
    monkeypatch.setenv("MAKE_PRINT_CACHE", "Off")
    assert [kept(("a",), lambda each=each: each) for each in (b"1", b"2")] == [b"1", b"2"]


def test_it_stays_small_by_dropping_its_own_oldest_entries(monkeypatch):
    monkeypatch.setattr(user_cache, "MOST_BYTES", 2**20)
    kept(("in use",), lambda: b"first")
    (other := cache_folder() / "notes.txt").write_text("mine")
    for number in range(40):
        for path in cache_folder().iterdir():
            os.utime(path, (path.stat().st_mtime - 10,) * 2)
        assert kept(("in use",), lambda: b"again") == b"first"
        kept((number,), lambda: bytes(100_000))
        assert sum(path.stat().st_size for path in cache_folder().iterdir()) <= 2**20
    assert other.exists()


def test_those_who_share_it_all_get_whole_entries(monkeypatch):
    monkeypatch.setattr(user_cache, "MOST_BYTES", 2**20)

    def is_whole(number):
        data = bytes([number % 12]) * 100_000
        return kept((number % 12,), lambda: data) == data

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(is_whole, range(200)))


@pytest.mark.parametrize(
    ("system", "variable", "within"),
    [
        ("linux", "XDG_CACHE_HOME", "make-print"),
        ("linux", "HOME", ".cache/make-print"),
        ("darwin", "HOME", "Library/Caches/make-print"),
        ("win32", "LOCALAPPDATA", "make-print/Cache"),
    ],
)
def test_each_system_has_its_usual_folder(monkeypatch, tmp_path, system, variable, within):
    with monkeypatch.context() as patch:
        for name in ("MAKE_PRINT_CACHE", "XDG_CACHE_HOME"):
            patch.delenv(name, raising=False)
        for name in (variable, "USERPROFILE"):
            patch.setenv(name, str(tmp_path))
        patch.setattr(sys, "platform", system)
        found = cache_folder()
    assert found == tmp_path / within
