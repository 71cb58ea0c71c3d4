import re
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops, ImageStat
from typer.testing import CliRunner

import make_print
from make_print.cli.app import app
from support import REPOSITORY, Pdf

pytestmark = pytest.mark.slow

GAME = REPOSITORY / "templates" / "starter-showcase"


def new(folder, origin):
    return CliRunner().invoke(app, ["new", str(folder), "--from", origin])


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    folder = tmp_path_factory.mktemp("showcase")
    assert new(folder / "mine", "showcase").exit_code == 0
    options = make_print.Options(
        out=folder, only=["spirits", "boats"], cards=["Snow Owl", "The Swift"], strict=True
    )
    result = make_print.build(folder / "mine", options)
    assert result.ok and not result.diagnostics
    return {file.path.stem: Pdf(file.path) for file in result.files}


def test_a_copy_prints_its_words_once_as_text(cards):
    text = cards["spirits"].text(0)
    assert text.count("Only the second roll counts.") == 2
    assert re.findall(r"\d\d/24", text) == ["15/24", "16/24"]


def test_nothing_in_it_would_spoil_a_print():
    result = make_print.check(GAME, make_print.Options(strict=True))
    assert result.ok, [str(diagnostic) for diagnostic in result.diagnostics]


def test_its_expansion_adds_cards_pieces_and_a_chapter(tmp_path):
    assert new(tmp_path / "mine", "showcase").exit_code == 0
    names = ["spirits", "isles", "kraken", "pearls", "rulebook"]
    options = make_print.Options(
        out=tmp_path, edition="kraken", only=names, paper="a4", strict=True
    )
    result = make_print.build(tmp_path / "mine", options)
    assert result.ok and not result.diagnostics
    files = {file.path.stem: file for file in result.files}
    assert [files[n].holds for n in names[:4]] == ["32 cards", "19 tiles", "1 standee", "6 tokens"]
    rules = Pdf(files["rulebook"].path).text()
    assert re.search("Gather\\..*Soothe\\..*It wakes.*The most glory wins", rules)


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="Poppler is not installed")
@pytest.mark.parametrize("name", ["spirits", "boats"])
def test_poppler_and_pdfium_draw_its_cards_alike(cards, tmp_path, name):
    command = ["pdftoppm", "-r", "127", "-singlefile", cards[name].path, tmp_path / "page"]
    subprocess.run(command, check=True)
    with Image.open(tmp_path / "page.ppm") as page:
        # In squares of 4 mm, so that edges may differ but no small part can.
        pair = [each.resize((54, 70), Image.BOX) for each in (page, cards[name].picture(0, 5))]
    assert max(most for _, most in ImageStat.Stat(ImageChops.difference(*pair)).extrema) < 32


def test_no_template_needs_raw_svg_or_arithmetic():
    for template in (GAME / "templates").iterdir():
        source = template.read_text("utf-8")
        assert "<svg" not in source and "<path" not in source, template
        code = " ".join(re.findall(r"\{[{%].*?[%}]\}", source))
        assert not re.search(r"[-+*/]", re.sub(r"""(["']).*?\1""", "", code)), template


def test_a_game_of_the_users_own_comes_before_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "showcase").mkdir()
    (tmp_path / "showcase" / "game.yaml").write_text("title: Mine\ncomponents: {}")
    assert new("copy", "showcase").exit_code == 0
    assert "title: Mine" in (tmp_path / "copy" / "game.yaml").read_text()


def test_a_slip_in_its_name_is_answered(tmp_path):
    assert "did you mean `showcase`?" in new(tmp_path / "mine", "show-case").output
