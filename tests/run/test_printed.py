import pytest

from make_print import Options, UsageError
from make_print.model.diagnostic import Report
from make_print.run.lay_out import lay_out
from make_print.run.records.printed import record_printed
from support import Pdf, deck, game

FRONT = '<card padding="5mm"><text>{{ card.name }}:{{ card.text }}</text></card>'
ROWS = [
    "{name: Axe, text: a, count: 2}",
    "{name: Bow, text: b}",
    "{name: Imp, text: x}",
    "{name: Imp, text: y}",
]


def table(rows):
    return {"data/cards.yaml": f"[{', '.join(rows)}]"}


def record(desk):
    report = Report()
    return record_printed(lay_out(desk.game, Options(), report, lambda *_: None), report), report


@pytest.fixture
def printed(desk):
    desk.write(
        deck("", FRONT, "back: back") | table(ROWS) | {"templates/back.xml": '<card fill="red"/>'}
    )
    assert "Recorded 5 cards" in record(desk)[0]


def changed(desk, files, **options):
    result = desk.build(files, only=["cards"], changed=True, **options)
    extra = [Pdf(file.path) for file in result.files if file.path.stem == "cards-changed"]
    return [word for pdf in extra for word in pdf.text().split() if ":" in word], result.remarks


def test_order_paper_ink_and_the_stamp_are_not_changes(desk, printed):
    stamped = game(
        "cards: {kind: deck, data: cards, front: front, back: back, stamp: true}", version="v7"
    )
    found = changed(desk, table(ROWS[::-1]) | stamped, paper="a4", ink="low")
    assert found == ([], ("No card has changed since it was printed.",))
    assert desk.read("cards").text().count("v7") == 5


def test_new_altered_extra_and_removed_cards(desk, printed):
    rows = [
        "{name: Cap, text: c}",
        "{name: Axe, text: a, count: 3}",
        "{name: Bow, text: B}",
        ROWS[3],
    ]
    assert changed(desk, table(rows)) == (
        ["Cap:c", "Axe:a", "Bow:B"],
        ("Take out of cards: 1 × Bow, 1 × Imp.",),
    )
    assert desk.read("cards-changed").area((255, 0, 0), 1).size[0] > 190
    record(desk)
    assert changed(desk, {})[0] == [] and not (desk.out / "game" / "cards-changed.pdf").exists()


def test_a_new_back_changes_every_card(desk, printed):
    assert len(changed(desk, {"templates/back.xml": '<card fill="blue"/>'})[0]) == 5


def test_with_no_record_it_says_so(desk):
    assert "Nothing is recorded" in changed(desk, deck("[a]"))[1][0]


def test_someone_elses_file_is_not_overwritten(desk):
    desk.write(deck("[a]") | {"printed.json": "mine"})
    done, report = record(desk)
    assert not done and report.error_count and (desk.game / "printed.json").read_text() == "mine"


def test_cards_are_picked_by_name_or_number(desk, printed):
    (file,) = desk.build(cards=["bow,3-4"]).files
    assert [word for word in Pdf(file.path).text(0).split() if ":" in word] == [
        "Bow:b",
        "Imp:x",
        "Imp:y",
    ]
    with pytest.raises(UsageError, match="no card `Bwo`"):
        desk.build(cards=["Bwo"])


def test_small_decks_of_one_size_share_sheets(desk):
    decks = ", ".join(
        f"{n}: {{kind: deck, data: cards, size: {s}}}"
        for n, s in (("a", "poker"), ("b", "poker"), ("c", "mini"))
    )
    result = desk.build(game(decks) | {"data/cards.yaml": "[x, y]"}, share_sheets=True)
    assert [(file.path.stem, file.pages, file.holds) for file in result.files[:2]] == [
        ("a+b", 1, "4 cards"),
        ("c", 1, "2 cards"),
    ]
    assert "a+b.pdf" in desk.read("how-to-print").text() and len(desk.read("print-and-play")) == 3
