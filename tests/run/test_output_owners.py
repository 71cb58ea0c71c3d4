"""Each game and edition keeps its own output folder and print record."""

import json
import shutil

import make_print
from layered_games import GAME, E, run
from support import book, deck, write


def test_an_output_folder_of_another_game_is_left_alone(desk, tmp_path):
    desk.write(GAME | {"editions/es/game.yaml": ""})
    other = write(tmp_path / "game-es", book("# Other"))
    options = make_print.Options(out=desk.out, only=["book"])
    (file,) = make_print.build(other, options).files
    for is_first_release in (False, True):
        if is_first_release:
            record = file.path.with_name(".make-print.json")
            record.write_text(json.dumps({"files": json.loads(record.read_text())["files"]}))
        result = desk.build(edition="es", only=["cards"])
        assert not result.ok and "another game" in result.diagnostics[-1].message
        assert [path.name for path in file.path.parent.glob("*.pdf")] == ["book.pdf"]
    assert run("export", desk.game, "--for=png", "--edition=es", "--out", desk.out).exit_code == 1
    assert make_print.build(other, options).ok


def test_a_game_that_moves_or_is_retitled_keeps_its_folder_and_a_namesake_does_not(desk, tmp_path):
    desk.pdf("cards", GAME)
    record = (desk.out / "game" / ".make-print.json").read_bytes()
    desk.game = shutil.move(desk.game, tmp_path / "elsewhere" / "game")
    desk.pdf("cards")
    assert (desk.out / "game" / ".make-print.json").read_bytes() == record
    desk.pdf("cards", {"game.yaml": GAME["game.yaml"].replace("Test", "Renamed")})
    desk.game = tmp_path / "third" / "game"
    cards = (desk.out / "game" / "cards.pdf").read_bytes()
    assert desk.build(book("# Other")).ok
    assert (desk.out / "game" / "cards.pdf").read_bytes() == cards


def test_a_game_that_is_rewritten_still_builds_and_its_old_files_are_kept(desk):
    old = desk.pdf("cards", deck("- name: Imp\n- name: Ogre")).path.read_bytes()
    new = deck("- name: Imp\n- name: Wizard")
    new["game.yaml"] = new["game.yaml"].replace("Test", "Other")
    assert "another game" in desk.build(new, only=["cards"]).diagnostics[0].message
    assert (desk.out / "game" / "cards-kept-1.pdf").read_bytes() == old
    assert "Wizard" in desk.pdf("cards").text()


def test_each_edition_has_its_own_record_of_what_was_printed(desk):
    desk.write(GAME | {E + "data/cards.csv": "name,cost\nOgre,5"})
    assert "--edition x --changed" in run("printed", desk.game, "--edition", "X").output
    assert [path.name for path in desk.game.glob("*.json")] == ["printed-x.json"]
    assert "Nothing is recorded" in desk.build(changed=True, only=["cards"]).remarks[0]
    result = desk.build(
        {E + "data/cards.csv": "name,cost\nOgre,6"}, changed=True, edition="x", only=["cards"]
    )
    assert result.remarks == ("Take out of cards: 1 × Ogre.",)
