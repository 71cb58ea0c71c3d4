"""No cache, and no worker, changes what is printed or what is said."""

import hashlib
import random
from dataclasses import replace

import pytest

from make_print import Options
from make_print.components.decks.cards import open_cards
from make_print.components.decks.part_numbers import PartRuns
from make_print.compose.cascade import Cascade
from make_print.layout.books import pages
from make_print.layout.books.pouring import Pouring
from make_print.layout.engine import Layout
from make_print.layout.shaped.text import ShapedText
from make_print.layout.text.words import _Vocabulary
from make_print.model.memo import Memo
from make_print.preview.proofs import Choice, Proofs
from make_print.preview.session import Session
from make_print.render.content import Content
from random_games import random_book, random_deck
from support import Pdf, deck

pytestmark = pytest.mark.slow


def before_each_call(owner, name, action):
    original = getattr(owner, name)

    def call(*args, **more):
        action(*args)
        return original(*args, **more)

    return lambda patch: patch.setattr(owner, name, call)


def forget_forms(content, *_):
    content._shared.forms.by_frame.clear()
    content._shared.drawings.clear()


def setting(name, value):
    return lambda patch: patch.setattr(f"make_print.{name}", value)


def without_quick_answers(patch):
    for module in ("grounds", "review"):
        patch.setattr(f"make_print.layout.checks.{module}.surely_holds", lambda *_: False)


class PieceByPiece(_Vocabulary):
    def __missing__(self, chunk):
        """A copy of a word has no `run`."""
        return replace(super().__missing__(chunk))


# How to switch each one off.
SHORTCUTS = {
    "recurring tags": setting("compose.recurring._MOST", 0),
    "attributes of pictures": setting("compose.tags._NAMING", {}),
    "short texts in templates": setting("compose.templating.sandbox._SHORT", 0),
    "parsed tags": setting("compose.tags._MOST_PARSED", 0),
    "encoded glyphs": setting("render.font_subsets.FontSubset._learn", lambda *_: None),
    "runs passed together": setting("layout.checks.review._are_plain", lambda *_: False),
    "streams in threads": setting("render.pdf_file._LEAST_FOR_A_THREAD", 1),
    "streams that wait": setting("render.pdf_file._MOST_WAITING", 0),
    "plain boxes": without_quick_answers,
    "their frames": setting("layout.engine._MOST_SIZES", 0),
    "attributes": before_each_call(Cascade, "settle", lambda _, scope, *__: scope.settled.clear()),
    "measured boxes": before_each_call(Layout, "lay", lambda layout, *_: layout._frames.clear()),
    "measured words": setting("layout.text.words._vocabulary", _Vocabulary),
    "backs": setting("components.decks.face._MOST_BACKS", 0),
    "bled backs": setting("components.decks.deck._MOST_BACKS", 0),
    "drawn backs": setting("run.finishing._MOST_BACKS", 0),
    "drawn forms": setting("render.predrawn._MOST_FORMS", 0),
    "drawings left to the file": setting("run.finishing._SMALL_DECK", 0),
    "parts of drawings": setting("render.content.Content._repeats_parts", False),
    "stored forms": before_each_call(Content, "_use_form", forget_forms),
    "tinted pictures": setting("compose.art.effects._MOST_PICTURES", 0),
    **{
        name: setting(f"{memo}._memo", Memo(0))
        for name, memo in {
            "solid icons": "compose.text.span_badges._SOLID",
            "masks": "layout.paint.effects._MASKS",
            "grounds of drawings": "layout.checks.grounds._PARTS",
            "colours of icons": "layout.checks.survey._ICON_COLOURS",
        }.items()
    },
    "lines in a room": before_each_call(ShapedText, "set", lambda text, *_: text._set.clear()),
    "runs for parts": before_each_call(PartRuns, "part", lambda runs, *_: runs._runs.clear()),
    "pictures between runs": setting("resources.pictures.bitmaps.kept", lambda key, make: make()),
    "untouched JPEGs": setting("render.pictures._untouched", lambda *_: None),
    "whole bitmaps": setting("resources.pictures.bitmaps.is_plainly_whole", lambda data: False),
    "passages": before_each_call(Pouring, "pages", lambda pouring, *_: pouring._poured.clear()),
    "unparsed paragraphs": setting("compose.markdown.parser._left_to_parse", list),
    "lines of prose": setting("compose.markdown.parser._is_prose", lambda *_: False),
    "running heads": setting("layout.books.kept_heads._is_steady", lambda _: False),
    "words with their spaces": setting("layout.text.words._vocabulary", PieceByPiece),
    "anchors of pages": before_each_call(pages, "_anchors_on", lambda _, __, known: known.clear()),
    "sections": setting("layout.books.sections.same", lambda *_: False),
}
OPTIONS = ({}, {"bleed": "2mm"}, {"ink": "low", "backs": "fold"}, {"ink": "grey", "paper": "a4"})


def seen(path):
    """The text, pixels, links and fields of each page."""
    pdf = Pdf(path)
    return [
        (
            pdf.text(number),
            hashlib.sha256(pdf.picture(number, 3).tobytes()).hexdigest(),
            [
                (
                    note.get("/T"),
                    note.get("/A", {}).get("/URI"),
                    [round(n, 1) for n in note["/Rect"]],
                )
                for note in (each.get_object() for each in page.get("/Annots", ()))
            ],
        )
        for number, page in enumerate(pdf.reader.pages)
    ]


def built(desk, name, **options):
    result = desk.build(only=[name], draft=True, **options)
    assert result.ok, result.diagnostics
    return result.files[0].path.read_bytes(), result.diagnostics


@pytest.mark.parametrize("seed", range(6))
def test_a_deck_has_the_same_bytes_and_messages_with_any_shortcut_off(desk, seed, start_workers):
    desk.write(random_deck(seed, 7, hazards=0.1)[0])
    options = OPTIONS[seed % len(OPTIONS)]
    usual = built(desk, "cards", **options)
    for names in (*([name] for name in SHORTCUTS), SHORTCUTS):
        with pytest.MonkeyPatch.context() as patch:
            for name in names:
                SHORTCUTS[name](patch)
            assert built(desk, "cards", **options) == usual, names
    replies = start_workers("spawn" if seed < 2 else "fork")
    assert built(desk, "cards", **options) == usual and replies


@pytest.mark.parametrize("seed", range(8, 16))
def test_finishing_cards_before_they_are_imposed_changes_nothing(desk, seed, monkeypatch):
    desk.write(random_deck(seed, 4, hazards=0.1)[0])
    options, path = OPTIONS[seed % len(OPTIONS)], desk.out / "game" / "cards.pdf"
    usual = (built(desk, "cards", **options)[1], seen(path))
    monkeypatch.setattr("make_print.run.build.finished_cards", lambda *args, **_: open_cards(*args))
    assert (built(desk, "cards", **options)[1], seen(path)) == usual


@pytest.mark.parametrize("seed", range(4))
def test_a_book_has_the_same_bytes_and_messages_with_every_shortcut_off(desk, seed, monkeypatch):
    desk.write(random_book(seed)[0])
    usual = built(desk, "book")
    for switch_off in SHORTCUTS.values():
        switch_off(monkeypatch)
    assert built(desk, "book") == usual


@pytest.mark.parametrize(
    ("name", "file", "make"),
    [("cards", "data/cards.csv", random_deck), ("book", "book.md", random_book)],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_preview_after_edits_is_a_fresh_build(desk, name, file, make, seed):
    files, chance = make(seed, hazards=0.15)[0], random.Random(seed)
    proofs = Proofs(Session(desk.write(files), Options(draft=True)))
    between = "\n" if name == "cards" else "\n\n"
    for edit in range(2):
        proofs.view(Choice(name))
        head, *parts = files[file].strip().split(between)
        # Changes one part, and moves those after it down their file.
        at = chance.randrange(len(parts))
        parts[at] = parts[at].replace("z", "y", 1)
        parts.insert(at, parts.pop() if name == "cards" else f"Edit {edit}.")
        files[file] = between.join([head, *parts]) + "\n" * (edit + 2)
        desk.write({file: files[file]})
        download = proofs.pdf(Choice(name), name)
        assert (download, proofs.session.report.diagnostics) == built(desk, name)


@pytest.mark.parametrize("seed", range(4))
def test_a_card_drawn_ahead_of_its_deck_is_the_one_that_a_fresh_preview_shows(desk, seed):
    files = random_deck(seed, hazards=0)[0]
    proofs = Proofs(Session(desk.write(files), Options()))
    before = proofs.view(Choice("cards"))["items"]
    desk.write({"data/cards.csv": files["data/cards.csv"].replace("z", "y").replace("X", "Y")})
    fresh = Proofs(Session(desk.game, Options()))
    items, changed = fresh.view(Choice("cards"))["items"], 0
    for index, item in [*enumerate(items)][:4]:
        for side, token in enumerate(item["sides"]):
            ahead = proofs.card_ahead(Choice("cards"), index, side, 200, False)
            assert ahead == fresh.picture(token, 200, "full", False)
            changed += ahead != proofs.picture(before[index]["sides"][side], 200, "full", False)
    assert changed


def test_a_preview_remembers_its_trials_but_a_deck_that_grows_takes_a_later_layout(desk):
    def table(words):
        rows = (f"Card {number},{'word ' * words}" for number in range(6))
        return {"data/cards.csv": "\n".join(["name,text", *rows, "Short,word"])}

    files = {"game.yaml": "title: T\ncomponents: {cards: {kind: deck, data: cards}}", **table(5)}
    proofs, short = Proofs(Session(desk.write(files), Options(draft=True))), []
    for words in (5, 90, 5, 90):
        desk.write(table(words))
        token = proofs.view(Choice("cards"))["items"][-1]["sides"][0]
        short.append(proofs.picture(token, 200, "full", False))
        assert proofs.pdf(Choice("cards"), "cards") == built(desk, "cards")[0]
    assert short[0] != short[1]


def test_a_preview_follows_markdown_that_a_card_includes(desk):
    front = '<card><text>{% include "rules/turn.md" %}</text></card>'
    proofs = Proofs(
        Session(desk.write(deck("[a]", front) | {"rules/turn.md": "Draw"}), Options(draft=True))
    )
    proofs.view(Choice("cards"))
    desk.write({"rules/turn.md": "Discard"})
    assert proofs.pdf(Choice("cards"), "cards") == built(desk, "cards")[0]


def test_output_that_waits_on_the_disk_is_the_same_and_leaves_nothing(desk, monkeypatch):
    desk.write(random_book(0)[0])
    usual, files = built(desk, "book"), sorted(desk.out.parent.rglob("*"))
    monkeypatch.setattr("make_print.run.output.store._MOST_IN_MEMORY", 1)
    assert built(desk, "book") == usual and sorted(desk.out.parent.rglob("*")) == files


def test_a_second_pass_pours_only_what_has_changed_and_gives_the_same_book(desk, monkeypatch):
    chapters = (
        f"# Part {n}\n\n" + "Some words to fill a line or so.\n\n" * 9 * n for n in range(9)
    )
    text = "# Contents\n\n<contents/>\n\n" + "".join(chapters)
    game = "title: T\ncomponents: {book: {kind: book, chapters: [book.md], start: page}}"
    desk.write({"game.yaml": game, "book.md": text})
    poured = []
    before_each_call(Pouring, "_pour", lambda *_: poured.append(1))(monkeypatch)
    usual, fewer = built(desk, "book"), len(poured)
    SHORTCUTS["passages"](monkeypatch)
    assert built(desk, "book") == usual
    assert len(poured) - fewer >= fewer + 8
