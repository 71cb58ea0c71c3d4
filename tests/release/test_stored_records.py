"""Files that the release wrote for itself, and for other programs, keep their meaning."""

import json
import os
import shutil
from pathlib import Path

import pytest

from support import Pdf


def names(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("[!.]*") if p.is_file())


@pytest.fixture
def output(games, stored):
    """What the release built and exported from `pair`, which has since lost a deck."""
    shutil.copytree(stored / "output", games / "build")
    settings = games / "pair" / "game.yaml"
    settings.write_text(settings.read_text().replace("  dropped:", "  # dropped:"))
    (games / "pair" / "data" / "cards.csv").write_text("name,text\nFerry,Rewritten\n")
    return games / "build" / "pair"


def test_a_build_replaces_and_removes_the_files_in_an_old_output_record(output, command):
    before = names(output)
    assert command("pair")[0] == 0
    assert names(output) == [name for name in before if name != "dropped.pdf"] != before
    assert "Rewritten" in Pdf(output / "cards.pdf").text()


def test_an_export_replaces_and_removes_the_files_in_an_old_output_record(output, command):
    old = (output / "png/cards/ferry-front.png").read_bytes()
    assert names(output / "png") == ["cards/ferry-front.png", "dropped/ferry-front.png"]
    assert command("export", "pair", "--for", "png", "--dpi", "72")[0] == 0
    assert names(output / "png") == ["cards/ferry-front.png"]
    assert (output / "png/cards/ferry-front.png").read_bytes() != old


def test_a_file_changed_since_an_old_output_record_is_kept(output, command):
    (output / "cards.pdf").write_bytes(b"filled in")
    assert command("pair")[0] == 0
    assert (output / "cards-kept-1.pdf").read_bytes() == b"filled in"


def test_saved_settings_still_stand_for_their_options(games, stored, command):
    options = ["--paper", "a4", "--backs", "short-edge", "--back-offset", "1mm,-0.5mm"]
    assert command("small", "--only", "boats", "--out", "given", *options)[0] == 0
    saved = Path(os.environ["MAKE_PRINT_SETTINGS"])
    saved.parent.mkdir()
    shutil.copy(stored / "settings.json", saved)
    assert command("small", "--only", "boats", "--out", "saved")[0] == 0
    assert Path("saved/small/boats.pdf").read_bytes() == Path("given/small/boats.pdf").read_bytes()


def assert_holds(new, old):
    """JSON may gain keys, and messages may be reworded."""
    assert type(new) is type(old)
    if isinstance(old, dict):
        for key in old:
            if key in ("message", "hint"):
                assert isinstance(new[key], str)
            elif key == "file" and old[key]:
                assert Path(new[key]) == Path(old[key])
            else:
                assert_holds(new[key], old[key])
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_holds(*pair)
    else:
        assert new == old


@pytest.mark.parametrize("source", ["pair", "warned", "broken", "absent"])
def test_check_gives_the_same_json(games, recorded, command, source):
    _, printed, _ = command("check", source, "--json")
    assert_holds(json.loads(printed), recorded(f"check/{source}"))


@pytest.mark.parametrize("kind", ["game", "theme"])
def test_the_schemas_keep_their_keys(recorded, command, kind):
    def keys(schema):
        if isinstance(schema, dict):
            yield from schema.get("properties", ())
            schema = list(schema.values())
        for inner in schema if isinstance(schema, list) else ():
            yield from keys(inner)

    old = set(keys(recorded(f"games/starter/.schemas/{kind}")))
    assert "format" in old
    assert old <= set(keys(json.loads(command("schema", kind)[1])))
