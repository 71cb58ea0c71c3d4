import re

import pytest
import yaml
from typer.testing import CliRunner

import make_print
from make_print.cli.app import app
from support import Pdf

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("adventure") / "mine"
    assert CliRunner().invoke(app, ["new", str(folder), "--from", "adventure"]).exit_code == 0
    return folder


@pytest.fixture(scope="module")
def kit(copy):
    result = make_print.build(copy, make_print.Options(out=copy.parent, strict=True))
    assert result.ok and not result.diagnostics, [str(each) for each in result.diagnostics]
    return {file.path.stem: Pdf(file.path) for file in result.files}


def test_one_table_gives_its_stat_blocks_lines_and_cards(copy, kit):
    monsters = yaml.safe_load((copy / "data" / "monsters.yaml").read_text("utf-8"))
    for name in ("booklet", "screen", "creatures"):
        text = kit[name].text()
        assert [m["name"] for m in monsters if m["traits"][0]["desc"] not in text] == [], name


def test_its_map_faces_its_key(kit):
    booklet = kit["booklet"]
    key = max(n for n in range(len(booklet)) if "rooms at a glance" in booklet.text(n).lower())
    assert key % 2 == 0 and sorted(re.findall(r"\S", booklet.text(key - 1))) == [*"1234567"]


def test_its_characters_are_filled_in(kit):
    fields = kit["heroes"].reader.get_fields()
    names = [field.get("/V") for name, field in fields.items() if name.startswith("Name")]
    assert names == ["Bryony Tace", "Odo Marl", "Sister Ness", "Corwen Ash", None]


def test_nothing_in_it_would_spoil_a_print_on_a4(copy):
    result = make_print.check(copy, make_print.Options(strict=True, paper="a4"))
    assert result.ok, [str(diagnostic) for diagnostic in result.diagnostics]
