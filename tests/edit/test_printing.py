import contextlib
import io
import math
import random
import re
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

import make_print
from editing import Panel
from endless_tasks import waits_for_ever
from make_print import Options
from make_print.components.printout import BACKS
from make_print.edit.printing import jobs, tasks
from make_print.edit.printing.form import asked_export
from make_print.edit.printing.serving import made_file
from make_print.edit.printing.words import BACKS_WORDS, TARGET_WORDS, in_form_words
from make_print.edit.request import Editor, PageRequest
from make_print.export.shops.vendors import VENDORS
from make_print.impose.ink import INKS
from make_print.load.files.fetched import FetchedTable
from make_print.model.length import PAPER_SIZES
from make_print.preview.proofs import Choice, NoDownloadError
from make_print.resources import bundled
from make_print.run.export import _check
from support import Pdf, deck, game, image_bytes

ROWS = "name,copies\n" + "".join(f"Card {number},2\n" for number in range(6))
DECK = "{kind: deck, data: cards, front: front, back: front, %s}"
KIT = game(
    f"cards: {DECK % ''}, hands: {DECK % 'copies: 1 per player'}, spare: {DECK % 'copies: 0'},"
    f"coins: {DECK % 'size: 25mm'}, gems: {DECK % 'size: 20mm'},"
    "rules: {kind: book, chapters: rules/*.md, size: half},"
    "board: {kind: mat, template: board, size: 300x400mm}",
    **{"shared-sheets": "{bits: [coins, gems]}"},
) | {
    "data/cards.csv": ROWS,
    "templates/front.xml": "<card><text size='7pt'>{{ card.name }}</text></card>",
    "templates/board.xml": "<page padding='20mm'><text>Board</text></page>",
    "rules/1.md": "# One\n\nWords.\n\n# Two\n\nMore.\n\n# Three\n\nThe end.\n",
}
SMALL = deck("- name: Ogre\n- name: Imp\n", settings="back: front")
TOO_LONG = {"data/cards.yaml": "- name: Ogre\n- id: imp\n  name: " + "word " * 900 + "\n"}
EDITOR = """
import functools, sys
sys.path[:] = sys.argv[3:]
from endless_tasks import holds_a_connection
from make_print import Options
from make_print.edit.printing.jobs import start_job
from make_print.edit.request import Editor
editor = Editor(sys.argv[1], Options())
start_job(editor, functools.partial(holds_a_connection, int(sys.argv[2])), editor.bench.session)
sys.stdin.read()
"""


def outcome_of(page, job):
    while "outcome" not in (news := page.do("printing/news", job=job)):
        assert 0 <= news["share"] <= 1
    return news["outcome"] | {"job": job, "isOutdated": news.get("isOutdated")}


def run(page, task, **values):
    return outcome_of(page, page.do("printing/start", task=task, **values)["job"])


def counted(source, **options):
    return tasks.count(source, Options(**options), lambda *_: None).shown


def fetched(page, made, name):
    return made_file(page.editor, f"/made/{made['job']}/{name}")[0]


def unzipped(page, made):
    with zipfile.ZipFile(io.BytesIO(fetched(page, made, made["zip"]))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_every_choice_of_the_product_has_words_and_the_toolbar_has_no_others():
    assert (set(BACKS_WORDS), set(TARGET_WORDS)) == (set(BACKS), set(VENDORS))
    page = (bundled.PREVIEW / "index.html").read_text("utf-8")
    papers, inks = (
        set(
            re.findall(
                r'value="(\w+)"', page.split(f'<select name="{name}"')[1].split("</select")[0]
            )
        )
        for name in ("paper", "ink")
    )
    assert papers <= set(PAPER_SIZES) and inks == set(INKS)


def test_the_form_offers_only_what_has_an_effect(panel):
    form = panel({"rules.md": "# Rules\n\nWords.\n"}, "rules.md").read("printing/form")
    assert set(form["offered"]) == {"margin", "back_offset", "lossless", "booklet", "large_print"}
    plain = set(panel(SMALL).read("printing/form")["offered"])
    assert plain == {"backs", "bleed", "margin", "back_offset", "lossless"}
    reads = {"templates/front.xml": "<card><text>{{ game.players }}</text></card>"}
    assert set(panel(reads).read("printing/form")["offered"]) == plain | {"players"}
    more = {"editions/big/game.yaml": "title: Big\n", "translations/es.po": ""}
    form = panel(KIT | more, players=3, backs="fold").read("printing/form")
    assert {"players", "edition", "language", "share_sheets"} <= set(form["offered"])
    assert (form["editions"], form["languages"]) == (["big"], ["es"])
    assert (form["values"]["players"], form["values"]["backs"]) == (3, "fold")


def test_the_proofs_and_their_download_follow_the_form(panel):
    page = panel(SMALL | {"editions/big/game.yaml": "title: Big\n"})
    page.editor.bench.proofs.view(Choice("cards", paper="a3"))
    page.do("printing/choose", name="backs", value="separate")
    page.do("printing/choose", name="edition", value="big")
    assert page.editor.bench.proofs.files(Choice("cards")) == ["cards-fronts", "cards-backs"]
    # Another tab's paper is not taken for the usual one.
    assert (page.view()["title"], page.view()["paper"]) == ("Big", "Letter")
    page.do("printing/choose", name="edition", value="")
    assert page.view()["title"] == "Test"


def test_an_edition_that_will_not_load_can_be_left_again(panel):
    page = panel(SMALL | {"editions/bad/game.yaml": "components: [\n"})
    page.do("printing/choose", name="edition", value="bad")
    assert page.view()["counts"]["error"]
    assert "edition" in page.read("printing/form")["offered"]
    page.do("printing/choose", name="edition", value="")
    assert not page.view()["counts"]["error"]


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("bleed", "lots", "“Bleed”: `lots` is not a length"),
        ("players", "0", "“Players”: 0 is not from 1 to 100"),
        ("players", "2.5", "not a whole number"),
        ("back_offset", "1mm", "“Move the backs”"),
        ("out", "elsewhere", "not one of the choices"),
    ],
)
def test_a_wrong_value_is_refused_in_the_forms_words_and_changes_nothing(panel, name, value, words):
    page = panel(SMALL)
    before = page.editor.bench
    refusal = page.refusal("printing/choose", name=name, value=value)
    assert words in refusal["message"] and refusal["hint"] and "--" not in str(refusal)
    assert page.editor.bench is before


def test_flags_become_fields():
    assert in_form_words("until you add --spine.") == "until you fill in “Width of the spine”."
    assert in_form_words("or use --binding perfect") == "or set “Binding” to perfect"
    assert in_form_words("`--ink` and well--paper") == "`--ink` and well--paper"


@pytest.mark.parametrize(
    "options",
    [
        *({"backs": backs} for backs in BACKS),
        {"paper": "a4", "players": 2, "bleed": "3mm", "booklet": True},
        {"paper": "a3", "share_sheets": True, "large_print": True},
    ],
    ids=str,
)
@pytest.mark.slow
def test_the_count_is_what_the_files_and_their_guide_then_have(desk, options):
    built = {file.path.name: file for file in desk.build(KIT, **options).files}
    count = counted(desk.game, **options)
    assert {file["name"] for file in count["files"]} == set(built)
    for file in count["files"]:
        pages = len(Pdf(built[file["name"]].path))
        assert (file["pages"], file["duplex"]) == (pages, built[file["name"]].duplex)
        assert file["sheets"] in (0, math.ceil(pages / 2) if file["duplex"] else pages)
    assert f"from {count['sheets']} sheets of" in Pdf(built["how-to-print.pdf"].path).text()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("cards.csv", {"layout": "avery-5371"}),
        ("cards.csv", {"back": "card-back", "backs": "separate"}),
        ("rules.md", {"booklet": True, "size": "half"}),
        ("rules.md", {"fold": "tri-fold"}),
    ],
    ids=str,
)
def test_a_lone_files_count_is_the_paper_that_it_takes(desk, name, options):
    desk.write({"cards.csv": ROWS, "rules.md": "# Rules\n\nWords.\n"})
    count = counted(desk.game / name, **options)
    built = make_print.build(desk.game / name, Options(out=desk.out, **options)).files
    printed = {file["name"] for file in count["files"] if not (file["spare"] or file["is_backs"])}
    (file,) = (file for file in built if file.path.name in printed)
    assert count["sheets"] == math.ceil(len(Pdf(file.path)) / (2 if file.duplex else 1))


@pytest.mark.parametrize(
    ("only", "sheets"),
    [("hands", 8), ("coins", 1), ("coins,gems,bits", 1), ("spare", 2), ("how-to-print", None)],
)
def test_what_is_chosen_is_counted_even_if_the_whole_kit_would_not_need_it(desk, only, sheets):
    desk.write(KIT)
    count = counted(desk.game, only=[only])
    assert count["sheets"] == (sheets or count["files"][0]["pages"])


@pytest.mark.slow
def test_the_files_are_those_of_a_build_and_no_others_are_served(panel, desk):
    page = panel(KIT, back_offset="1mm,0mm")
    page.do("printing/choose", name="players", value="2")
    page.do("printing/choose", name="backs", value="short-edge")
    count, made = (run(page, task, paper="a4", ink="low") for task in ("count", "build"))
    options = {"back_offset": "1mm,0mm", "players": 2, "backs": "short-edge"}
    built = desk.build(paper="a4", ink="low", **options).files
    assert unzipped(page, made) == {file.path.name: file.path.read_bytes() for file in built}
    assert (count["files"], count["sheets"]) == (made["files"], made["sheets"])
    folder = Path(made["folder"])
    assert folder == Path.cwd() / "build" / "game"
    assert fetched(page, made, "cards.pdf") == (folder / "cards.pdf").read_bytes()
    (folder / "mine.pdf").write_bytes(b"mine")
    (folder / "cards.pdf").write_bytes(b"from another build")
    for name in ("mine.pdf", "../game/hands.pdf", ".make-print.json", "cards.pdf", made["zip"]):
        with pytest.raises(NoDownloadError):
            fetched(page, made, name)
    with pytest.raises(NoDownloadError):
        fetched(page, {"job": count["job"]}, "hands.pdf")


@pytest.mark.slow
def test_paintings_can_be_kept_lossless(panel):
    noise = Image.frombytes("RGB", (80, 60), random.Random(0).randbytes(80 * 60 * 3))
    painting = Image.blend(
        noise.crop((0, 0, 8, 6)).resize((640, 480)), noise.resize((640, 480)), 0.1
    )
    page = panel(
        deck("[a]", '<card><art slot="a" width="40mm" height="30mm"/></card>')
        | {"art/a.png": image_bytes(painting)}
    )
    assert b"DCTDecode" in fetched(page, run(page, "build"), "cards.pdf")
    page.do("printing/choose", name="lossless", value=True)
    assert b"DCTDecode" not in fetched(page, run(page, "build"), "cards.pdf")


@pytest.mark.slow
def test_a_table_from_a_link_is_built_too(editor, desk, tmp_path):
    editor(source=None)
    (tmp_path / "pictures").mkdir()
    table = FetchedTable(
        "example.org/cards.csv", b"name,text\nOgre,Big\n", tmp_path / "pictures", "", ""
    )
    page = Panel(Editor(table, Options()))
    made = run(page, "build")
    built = make_print.build(table, Options(out=desk.out)).files
    assert unzipped(page, made) == {file.path.name: file.path.read_bytes() for file in built}


@pytest.mark.slow
def test_errors_lead_to_their_card_and_only_a_draft_can_be_made(panel):
    page = panel(SMALL | TOO_LONG)
    count = run(page, "count")
    assert (count["isDraft"], count["sheets"]) == (True, 1)
    (target,) = count["diagnostics"][0]["targets"]
    assert (target["name"], target["key"]) == ("cards", page.view()["items"][1]["key"])
    failed = run(page, "build")
    assert failed["counts"]["error"] and "folder" not in failed and not Path("build").exists()
    made = run(page, "build", draft=True)
    assert made["zip"] == "game-draft.zip"
    headers = made_file(page.editor, f"/made/{made['job']}/cards.pdf")[2]
    assert headers["Content-Disposition"].endswith("cards-draft.pdf")


def test_a_game_that_will_not_load_has_no_count_and_no_draft(desk):
    desk.write(SMALL | {"data/cards.yaml": "- name: [\n"})
    count = counted(desk.game)
    assert count["counts"]["error"] and not {"sheets", "isDraft"} & set(count)


@pytest.mark.slow
def test_an_edit_outdates_the_files_but_writing_them_into_the_game_does_not(panel, desk):
    page = panel(KIT, out=desk.game / "build")
    run(page, "count")
    made = run(page, "build", only=["rules"])
    assert not made["isOutdated"]
    # The proofs have never shown this book.
    desk.write({"rules/1.md": "# Another\n"})
    assert outcome_of(page, made["job"])["isOutdated"]


@pytest.mark.slow
def test_only_what_changed_is_counted_once_a_print_is_recorded(panel, desk):
    page = panel(KIT)
    made = run(page, "build", only=["cards"])
    assert run(page, "record", only=["cards"])["isRecorded"]
    assert not outcome_of(page, made["job"])["isOutdated"]
    assert "changed" in page.read("printing/form")["offered"]
    assert counted(desk.game, only=["cards"], changed=True)["sheets"] == 0
    desk.write({"data/cards.csv": ROWS.replace("Card 3", "Troll")})
    count = counted(desk.game, only=["cards"], changed=True)
    assert (count["sheets"], count["files"][0]["name"]) == (1, "cards-changed.pdf")
    assert count["remarks"] == ["Take out of cards: 2 × Card 3."]
    record = (desk.game / "printed.json").read_bytes()
    assert run(page, "record", only=["cards"])["isRecorded"]
    page.do("undo")
    assert (desk.game / "printed.json").read_bytes() == record
    page.do("undo")
    assert not (desk.game / "printed.json").exists()


def test_a_job_can_be_cancelled_and_one_that_dies_says_so(panel):
    page = panel(SMALL)
    first, second = (
        jobs.start_job(page.editor, waits_for_ever, page.editor.bench.session) for _ in range(2)
    )
    while page.do("printing/news", job=first)["doing"] != "waiting":
        pass
    assert page.view()["items"]
    page.do("printing/cancel", job=first)
    assert outcome_of(page, first)["isCancelled"]
    jobs.jobs_of(page.editor)[second].work._process.end()
    assert "stopped before it was done" in outcome_of(page, second)["refusal"]["message"]


def test_a_job_ends_when_the_editor_is_killed(desk):
    desk.write(SMALL)
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        command = [sys.executable, "-c", EDITOR, desk.game, str(server.getsockname()[1]), *sys.path]
        with subprocess.Popen(command, stdin=subprocess.PIPE) as editor:
            worker = server.accept()[0]
            editor.kill()
        with worker, contextlib.suppress(ConnectionResetError):
            worker.settimeout(60)
            assert worker.recv(1) == b""


@pytest.mark.parametrize("target", VENDORS)
def test_no_export_is_given_a_choice_that_it_would_refuse(editor, target):
    home = {
        "backs": "fold",
        "bleed": "2mm",
        "players": 2,
        "back_offset": "1mm,0mm",
        "spreads": True,
    }
    own = {"dpi": "72", "transparent": True, "spine": "5mm", "base_url": "https://example.org/a"}
    values = {"target": target, "own": own | {"binding": "perfect"}, "changed": True}
    wanted, options = asked_export(PageRequest(editor(SMALL, **home), values, {}, b""))
    _check(wanted, options)
    assert (options.bleed, options.backs) == (
        ("2mm", "fold") if target == "cutter" else (None, "long-edge")
    )
    assert wanted.dpi == (72 if target == "png" else None)


@pytest.mark.slow
def test_an_export_comes_as_a_zip_and_a_refusal_with_its_hint(panel):
    page = panel(SMALL)
    made = run(page, "export", target="png", own={"dpi": "30", "bleed": "3mm"})
    files = unzipped(page, made)
    assert (made["zip"], made["holding"]) == ("game-png.zip", [("cards", 4)])
    assert (
        files["cards/ogre-front.png"] == Path(made["folder"], "cards/ogre-front.png").read_bytes()
    )
    with pytest.raises(NoDownloadError):
        fetched(page, made, "cards/ogre-front.png")
    refusal = run(page, "export", target="png", own={"dpi": "5"})["refusal"]
    assert refusal["message"].startswith("“Dots to the inch”: 5") and refusal["hint"]
    nothing = run(page, "export", target="lulu")
    assert "nothing in this game" in nothing["diagnostics"][0]["message"] and nothing["notes"]
