"""Every word is on its own card or in its own order, and can be seen; or a message names it."""

import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops
from typer.testing import CliRunner

from make_print.cli.app import app
from random_games import SVG_INK, random_book, random_deck

pytestmark = pytest.mark.slow

CARD = (180, 252)
WORD = re.compile(r"q[a-z]{3}z")
# Grey levels between a word's lightest and darkest pixels.
LEAST_CONTRAST = 14


def pages_of(path):
    return pypdfium2.PdfDocument(path.read_bytes())


def rendered(page):
    return page.render(scale=2.5).to_pil().convert("RGB")


def words_on(page):
    """Each marker word, and its box in points from the top left."""
    text, height = page.get_textpage(), page.get_height()
    letters = "".join(text.get_text_range(n, 1)[:1] or " " for n in range(text.count_chars()))
    for word in WORD.finditer(letters.lower()):
        lefts, bottoms, rights, tops = zip(*map(text.get_charbox, range(*word.span())), strict=True)
        yield word[0], (min(lefts), height - max(tops), max(rights), height - min(bottoms))


def unseen(picture, boxes, scale=2.5, corner=(0, 0)):
    """The words of which either half is as good as blank."""
    for word, box in boxes:
        x1, y1, x2, y2 = ((at + by) * scale for at, by in zip(box, corner * 2, strict=True))
        halves = ((x1, y1, (x1 + x2) / 2, y2), ((x1 + x2) / 2, y1, x2, y2))
        ranges = (picture.crop(half).convert("L").getextrema() for half in halves)
        if any(light - dark < LEAST_CONTRAST for dark, light in ranges):
            yield word


def has_svg_text(picture):
    ink = Image.new("RGB", picture.size, SVG_INK)
    red, green, blue = ImageChops.difference(picture.convert("RGB"), ink).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).getextrema()[0] < 100


def named_by(diagnostics):
    """The words in the messages that quote text, and in the cells and tags that they point to."""
    named = set()
    for each in (each for each in diagnostics if "“" in each.message):
        named |= {*WORD.findall(each.message.lower())}
        for place in filter(None, (each.place, *each.also)):
            rest = "\n".join(Path(place.file).read_text("utf-8").split("\n")[place.line - 1 :])
            end = {"csv": ",|\n", "xml": "</t"}.get(place.file[-3:], "</t|\n\n")
            named |= {*WORD.findall(re.split(end, rest[place.column - 1 :])[0])}
    return named


def export(desk, target):
    words = ["export", str(desk.game), "--for", target, "--out", str(desk.out)]
    result = CliRunner().invoke(app, words)
    assert result.exit_code == 0, result.output
    return desk.out / "game" / target, result.output


def cards_at_home(desk, seed, cards, **options):
    """For each card, the boxes of the words that no message names. A deck that is refused must
    say why, and another is tried."""
    for attempt in range(8):
        files, shown = random_deck(seed + 1000 * attempt, cards, hazards=0.12)
        result = desk.build(files, only=["cards"], backs="none", **options)
        if result.ok:
            break
        assert all(each.place and each.hint for each in result.diagnostics)
    page = pages_of(result.files[0].path)[0]
    named, found, picture = named_by(result.diagnostics), list(words_on(page)), rendered(page)
    boxes = []
    for number, words in enumerate(shown):
        left, top = 36 + number % 3 * CARD[0], 18 + number // 3 * CARD[1]
        own = {
            word: (x1 - left, y1 - top, x2 - left, y2 - top)
            for word, (x1, y1, x2, y2) in found
            if left < x1 < left + CARD[0] and top < y1 < top + CARD[1]
        }
        assert own.keys() <= {*words} and {*words} - named <= own.keys()
        boxes.append([(word, box) for word, box in own.items() if word not in named])
        assert not [*unseen(picture, boxes[-1], corner=(left, top))]
    return boxes, has_svg_text(picture), files["templates/front.xml"]


@pytest.mark.parametrize("seed", range(32))
def test_a_card_shows_its_own_words(desk, seed):
    ink = ("full", "full", "low", "grey")[seed % 4]
    _, has_svg, front = cards_at_home(desk, seed, 4, ink=ink)
    if ink == "full" and not re.search('opacity="0"|x="1mm"', front):
        assert has_svg == ("#f0f" in front)


@pytest.mark.parametrize("seed", range(100, 104))
def test_each_export_shows_them_too(desk, seed):
    boxes, has_svg, _ = cards_at_home(desk, seed, 2)

    def lost(picture, own, margin):
        return [*unseen(picture, own, picture.width / (CARD[0] + 2 * margin), (margin, margin))]

    for target, margin in (("png", 0), ("game-crafter", 9), ("make-playing-cards", 8.64)):
        folder = export(desk, target)[0] / "cards"
        for number, own in enumerate(boxes):
            (path,) = (p for p in folder.glob(f"card{number}*") if "back" not in p.name)
            with Image.open(path) as picture:
                assert not lost(picture, own, margin) and has_svg_text(picture) == has_svg
    with Image.open(export(desk, "tts")[0] / "cards-faces-1.png") as sheet:
        width = sheet.width // 2
        for n, own in enumerate(boxes):
            assert not lost(sheet.crop((n * width, 0, (n + 1) * width, sheet.height)), own, 0)
    folder, said = export(desk, "drivethru")
    pages = pages_of(folder / "cards.pdf")
    for number, own in enumerate(boxes):
        page = pages[2 * number + 1]
        # Inks have less range than a screen, so faint text may go. The export's check names it.
        assert not [word for word in lost(rendered(page), own, 9) if f"“{word}”" not in said]
        assert dict(own).keys() <= dict(words_on(page)).keys() or "became part of" in said


@pytest.mark.parametrize("seed", range(12))
def test_a_book_shows_its_words_in_order(desk, seed):
    files, words = random_book(seed, hazards=0.1)
    result = desk.build(files, only=["book"])
    assert result.ok, result.diagnostics
    named, pages = named_by(result.diagnostics), pages_of(result.files[0].path)
    boxes = [[(word, box) for word, box in words_on(page) if word not in named] for page in pages]
    assert not [
        w for page, own in zip(pages, boxes, strict=True) for w in unseen(rendered(page), own)
    ]
    # A table's heading repeats on each page.
    found = list(dict.fromkeys(word for own in boxes for word, _ in own))
    assert {*found} == {*words} - named and len(named) < len(words) / 2
    # Captions go below, pictures float, and what is in layout tags is read as it lies.
    moving = re.findall(
        r'(?:a\.png "|<caption>)\w+|(?s:<(?:row|grid|[^>]*rotate|[^>]* x=).*?\n\n)',
        files["book.md"] + "\n",
    )
    free = {*WORD.findall(" ".join(moving))} | named
    assert [w for w in found if w not in free] == [w for w in words if w not in free]
    if seed < 3:
        interior = pages_of(export(desk, "drivethru")[0] / "book-interior.pdf")
        for page, own in zip(interior, boxes, strict=False):
            assert not [*unseen(rendered(page), own, corner=(page.get_trimbox()[0], 9))]
