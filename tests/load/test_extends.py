import pytest

from layered_games import GAME, loaded, printed
from support import game, where, write

PARENT = GAME | {
    "game.yaml": GAME["game.yaml"] + "theme: theme.yaml\ncredit: By Ann.\nplayers: 2",
    "theme.yaml": "colours: {sea: blue}",
    "data/kinds.csv": "name\nBig",
    "rules/1.md": "# Old",
    "translations/es.po": 'msgid "Ogre"\nmsgstr "Ogro"\n\nmsgid "Elf"\nmsgstr "Duende"',
}
CHILD = {
    "game.yaml": """
        title: More
        extends: ../base
        credit: By Bo.
        components: {extra: {like: cards}, book: {kind: book, chapters: rules/*.md}}
        """,
    "data/cards.csv": "name,cost\nElf,2",
    "rules/2.md": "# New\n\n{{ data.kinds[0].name }}. {{ game.credit }}",
    "translations/es.po": 'msgid "Elf"\nmsgstr "Elfo"',
}


def test_an_expansion_prints_its_own_things_in_the_games_style(desk, tmp_path):
    write(tmp_path / "base", PARENT)
    options = {"edition": None, "root": tmp_path}
    found, _ = loaded(desk, CHILD, language="es", **options)
    assert [*found.components] == ["extra", "book"] and "sea" in found.theme.colours
    assert [found.catalogue.find(name) for name in ("Ogre", "Elf")] == ["Ogro", "Elfo"]
    cards, rules = (printed(desk, name, {}, **options).text() for name in found.components)
    assert "Elf 2" in cards and "Ogre" not in cards
    assert "Big. By Bo. Test: By Ann." in rules and "Old" not in rules


def test_an_installed_game_is_extended_by_name(desk):
    found, said = loaded(desk, game("", extends="house-of-masks"), edition=None)
    assert not said and found.settings.credit and found.data and not found.components


@pytest.mark.parametrize(
    ("name", "is_allowed", "words"),
    [
        ("../base", False, "--root"),
        ("../absent", False, "--root"),
        ("link", False, "is a link"),
        ("../bsae", True, "mean `base`"),
        ("../base/data", True, "not a game"),
        ("house-of-mask", True, "mean `house-of-masks`"),
        (".", False, "extends itself"),
        ("../loop", True, "`game` extends `loop` extends `game`"),
    ],
)
def test_only_an_allowed_game_is_extended(desk, tmp_path, name, is_allowed, words):
    write(tmp_path / "base", PARENT)
    write(tmp_path / "loop", game("", extends="../game"))
    desk.write(game("", extends=name))
    if name == "link":
        try:
            (desk.game / "link").symlink_to(tmp_path / "base")
        except OSError:
            pytest.skip("links cannot be made here")
    fault = desk.fault({}, root=tmp_path if is_allowed else None)
    assert words in f"{fault.message} {fault.hint}" and where(fault) == "game.yaml:2:10"
