"""Games written for the release print what they did then."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import make_print
from support import Pdf

SOURCES = ["everything", "starter", "copied", "extended", "lone/cards.csv", "lone/rules.md"]
# These two are in the product's own words, unless the game has its own copy of the guide.
GUIDES = ("how-to-print.pdf", "print-and-play.pdf")
# The decks of each bundled game in which cards have been redrawn since.
REDRAWN = {
    "ganakagok": [],
    "house-of-masks": ["boons"],
    "midnight-at-burning-horse": ["hexagram-cards", "hakke-cards"],
    "story-logic": [],
    "technolust": ["motif-deck", "chips"],
}
NO_CHANGE = ("No card has changed since it was printed.",)


def build(source, **options):
    result = make_print.build(source, make_print.Options(**options))
    assert result.ok, [str(diagnostic) for diagnostic in result.diagnostics]
    return result


def decks_in(record):
    return list(json.loads(record.read_bytes())["printed"])


def assert_prints(result, expected, passing_over=GUIDES):
    assert [file.path.name for file in result.files] == list(expected)
    for file in result.files:
        if (name := file.path.name) not in passing_over:
            pdf = Pdf(file.path)
            assert (len(pdf), file.duplex) == (expected[name]["pages"], expected[name]["duplex"])
            assert [round(side, 1) for side in pdf.size()] == expected[name]["size"], name
            assert pdf.text().split() == expected[name]["text"].split(), name


@pytest.mark.parametrize("source", SOURCES)
def test_a_stored_game_prints_the_same_words_on_as_many_pages(games, recorded, source):
    guides = GUIDES[1:] if source == "copied" else GUIDES
    assert_prints(build(source, strict=True), recorded("prints")[source], guides)


@pytest.mark.parametrize("theme", ["classic", "modern", "gothic"])
@pytest.mark.parametrize("path", ["{}", "templates/themes/{}.yaml"], ids=["stock", "copy"])
def test_copied_templates_build_in_each_theme(games, theme, path):
    (games / "copied" / "theme.yaml").write_text(f"extends: {path.format(theme)}")
    result = build("copied", only=["card", "card-playing", "token", "character", "book"])
    assert "ferry" in Pdf(result.files[0].path).text().casefold()


def test_every_stock_style_and_colour_can_still_be_named(desk, stored):
    classic = yaml.safe_load((stored / "games/copied/templates/themes/classic.yaml").read_bytes())
    styles = {f"my-{n}": {"extends": name} for n, name in enumerate(classic["styles"])}
    colours = {f"my-{name}": name for name in classic["colours"]}
    files = {
        "game.yaml": "{title: T, theme: theme.yaml, components: {b: {kind: book, chapters: b.md}}}",
        "theme.yaml": yaml.safe_dump({"styles": styles, "colours": colours}),
        "b.md": "Words",
    }
    assert "Words" in desk.pdf("b", files).text()


@pytest.mark.parametrize("source", SOURCES[:-1])
def test_only_redrawn_stock_has_changed_since_a_print_record_and_that_is_said(games, source):
    record = "lone/cards.printed.json" if source == "lone/cards.csv" else f"{source}/printed.json"
    remarks = " ".join(build(source, changed=True, only=decks_in(games / record)).remarks)
    changed = re.findall(r"Take out of ([\w-]+):", remarks)
    assert changed == re.findall(r"has redrawn .*? since ([\w-]+) was printed", remarks)
    assert not {*changed} & {"goods", "signals", "tolls", "token"}


@pytest.mark.parametrize("name", REDRAWN)
def test_only_the_redrawn_decks_of_a_bundled_game_have_changed(stored, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    record = Path(shutil.copy(stored / "bundled" / f"{name}.printed.json", tmp_path))
    result = build(name, changed=True, only=decks_in(record))
    stems = [file.path.stem for file in result.files]
    assert [stem[:-8] for stem in stems if stem.endswith("-changed")] == REDRAWN[name]
    assert (result.remarks == NO_CHANGE) == (not REDRAWN[name])


def test_an_old_print_record_still_finds_the_card_that_changed(games):
    [table] = (games / "everything" / "data").glob("goods.*")
    table.write_bytes(table.read_bytes().replace(b"name: Tar", b"name: Pitch"))
    result = build("everything", changed=True, only=["goods"])
    assert result.remarks == ("Take out of goods: 1 × Tar.",)
    reprint = Pdf("build/everything/goods-changed.pdf").text()
    assert "Pitch" in reprint and "Silk" not in reprint


def test_a_redrawing_is_blamed_only_until_the_cards_are_recorded_again(games):
    table = games / "lone" / "cards.csv"
    subprocess.run([sys.executable, "-m", "make_print", "printed", table], check=True)
    table.write_bytes(table.read_bytes().replace(b"Wade", b"Swim"))
    assert build(table, changed=True).remarks == ("Take out of cards: 1 × Ford.",)


def test_one_game_uses_all_that_the_release_could_read(stored, recorded):
    folder, words = stored / "games" / "everything", recorded("vocabulary")
    game, theme = (yaml.safe_load((folder / f"{n}.yaml").read_bytes()) for n in ("game", "theme"))
    mappings = {"game": [game], "theme": [theme], "art": game["art"].values()}
    mappings["keyword"] = [each for each in game["keywords"].values() if isinstance(each, dict)]
    for component in game["components"].values():
        mappings.setdefault(component["kind"], []).append(component)
    keys = {
        name: sorted({key for each in group for key in each}) for name, group in mappings.items()
    }
    assert keys == words["keys"]

    sources = [*folder.glob("templates/*.xml"), *folder.glob("rules/*.md")]
    source = "".join(path.read_text("utf-8") for path in sources)
    tags = re.findall(r'<([a-z]+)((?:\s+[\w-]+="[^"]*")*)\s*/?>', source)
    attributes = {name for _, given in tags for name in re.findall(r'([\w-]+)="', given)}
    attributes |= {name for style in theme["styles"].values() for name in style}
    assert set(words["tags"]) <= {name for name, _ in tags}
    assert set(words["attributes"]) <= attributes
    assert set(words["filters"]) <= set(re.findall(r"\|(\w+)", source))


def test_one_game_overrides_every_block_of_every_stock_template(stored):
    def blocks(path):
        return set(re.findall(r"{% block (\w+)", path.read_text("utf-8")))

    for path in filter(blocks, (stored / "games/copied/templates").glob("*.xml")):
        assert blocks(path) <= blocks(stored / "games/extended/templates" / f"my-{path.name}")
