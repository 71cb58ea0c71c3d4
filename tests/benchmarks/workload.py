"""A seeded deck and rulebook. Its 5,000 made-up words recur about as often as those of prose."""

import csv
import itertools
import random
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image, ImageChops

VOCABULARY_SIZE = 5000
ART_COUNT = 20
ART_SIZE = (750, 550)
CARD_TYPES = ("Creature", "Spell", "Item", "Event", "Place")
CHAPTER_EVERY = 2500  # words
TABLE_EVERY = 1500

ONSETS = [
    "b",
    "c",
    "d",
    "f",
    "g",
    "h",
    "l",
    "m",
    "n",
    "p",
    "r",
    "s",
    "t",
    "v",
    "w",
    "br",
    "ch",
    "cr",
    "dr",
    "fl",
    "gr",
    "pl",
    "pr",
    "sh",
    "st",
    "th",
    "tr",
]
VOWELS = ["a", "e", "i", "o", "u", "a", "e", "i", "o", "ea", "ou"]
CODAS = [""] * 10 + ["n", "r", "s", "l", "t", "m", "nd", "st"]


def vocabulary() -> list[str]:
    """Distinct pronounceable words, commonest first; common words are shorter."""
    rng = random.Random("vocabulary")
    words: dict[str, None] = {}
    while len(words) < VOCABULARY_SIZE:
        rank = len(words)
        low, high = (1, 1) if rank < 100 else (1, 2) if rank < 600 else (2, 3)
        syllables = (
            rng.choice(ONSETS) + rng.choice(VOWELS) + rng.choice(CODAS)
            for _ in range(rng.randint(low, high))
        )
        words["".join(syllables)] = None
    return list(words)


class Writer:
    """Seeded source of Zipf-distributed text."""

    def __init__(self, seed: str) -> None:
        self.rng = random.Random(seed)
        self._words = vocabulary()
        weights = (1 / rank for rank in range(1, VOCABULARY_SIZE + 1))
        self._cumulative = list(itertools.accumulate(weights))

    def words(self, low: int, high: int) -> list[str]:
        count = self.rng.randint(low, high)
        return self.rng.choices(self._words, cum_weights=self._cumulative, k=count)

    def title(self, low: int, high: int) -> str:
        return " ".join(self.words(low, high)).title()

    def prose(self, low: int, high: int, emphasis: float = 0.02) -> str:
        """Sentences in which about `emphasis` of the words start a bold or italic run."""
        words = self.words(low, high)
        sentences = []
        while words:
            length = self.rng.randint(6, 18)
            sentence, words = words[:length], words[length:]
            sentence[0] = sentence[0].capitalize()
            sentences.append(self._decorate(sentence, emphasis))
        return " ".join(sentences)

    def _decorate(self, words: list[str], emphasis: float) -> str:
        runs = []
        while words:
            if self.rng.random() < emphasis:
                length, mark = self.rng.randint(1, 3), self.rng.choice(("**", "*"))
            else:
                length, mark = 1, ""
            run, words = words[:length], words[length:]
            stop = "." if not words else "," if self.rng.random() < 0.06 else ""
            runs.append(f"{mark}{' '.join(run)}{mark}{stop}")
        return " ".join(runs)


def write_art(folder: Path) -> None:
    """Layered noise, which compresses roughly as a photograph does."""
    folder.mkdir(parents=True, exist_ok=True)
    rng = random.Random("art")

    def noise(mode: str, cell: int) -> Image.Image:
        size = (ART_SIZE[0] // cell, ART_SIZE[1] // cell)
        small = Image.frombytes(mode, size, rng.randbytes(size[0] * size[1] * len(mode)))
        return small.resize(ART_SIZE, Image.Resampling.BICUBIC).convert("RGB")

    for index in range(ART_COUNT):
        image = noise("RGB", 180)
        for cell, strength in ((50, 0.6), (14, 0.35), (4, 0.2), (1, 0.08)):
            image = Image.blend(image, ImageChops.overlay(image, noise("L", cell)), strength)
        image.save(folder / f"{index:02}.jpg", quality=85)


def write_painted(folder: Path, suffix: str) -> None:
    """A lone table of 54 cards, each with a large picture: broad washes under a fine grain."""
    width, height = {"png": (2048, 1536), "jpg": (4000, 3000)}[suffix]
    (folder / "art").mkdir(parents=True)

    def paint(number: int) -> str:
        rng = random.Random(number)

        def noise(across: int, down: int) -> Image.Image:
            small = Image.frombytes("RGB", (across, down), rng.randbytes(across * down * 3))
            return small.resize((width, height), Image.Resampling.BILINEAR)

        picture = Image.blend(noise(32, 24), noise(width // 4, height // 4), 0.12)
        picture.save(folder / "art" / f"c{number}.{suffix}", quality=88, compress_level=1)
        return f"c{number},Draw {number} cards.\n"

    with ThreadPoolExecutor(4) as pool:
        (folder / "cards.csv").write_text("name,text\n" + "".join(pool.map(paint, range(54))))


def write_cards(path: Path, count: int) -> None:
    writer = Writer("cards")
    names: set[str] = set()
    with path.open("w", newline="", encoding="utf-8") as file:
        out = csv.writer(file, lineterminator="\n")
        out.writerow(("name", "cost", "type", "text", "art"))
        while len(names) < count:
            name = writer.title(2, 3)
            if name in names or len(name) > 20:
                continue
            art = f"art/{len(names) % ART_COUNT:02}.jpg"
            cost, kind = writer.rng.randint(0, 9), writer.rng.choice(CARD_TYPES)
            out.writerow((name, cost, kind, writer.prose(20, 45, emphasis=0.08), art))
            names.add(name)


def section(writer: Writer) -> Iterator[str]:
    """The Markdown blocks of one section."""
    rng = writer.rng
    yield f"## {writer.title(2, 4)}"
    for _ in range(rng.randint(3, 7)):
        yield writer.prose(40, 120)
        roll = rng.random()
        if roll < 0.2:
            items = range(1, rng.randint(4, 7))
            markers = ["-" if roll < 0.12 else f"{number}." for number in items]
            yield "\n".join(f"{marker} {writer.prose(6, 22)}" for marker in markers)
        elif roll < 0.3:
            yield f"> {writer.prose(20, 50)}"


def table(writer: Writer) -> str:
    rows = ["| Name | Cost | Effect |", "| --- | --- | --- |"]
    for _ in range(writer.rng.randint(4, 8)):
        cells = (writer.title(1, 2), str(writer.rng.randint(0, 9)), writer.prose(4, 14))
        rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(rows)


def write_book(path: Path, target: int) -> None:
    """Write `target` words, overshooting by at most one block."""
    writer = Writer("book")
    blocks: list[str] = []
    count, next_chapter, next_table = 0, 0, TABLE_EVERY // 2

    def add(block: str) -> None:
        nonlocal count
        blocks.append(block)
        count += len(re.findall("[A-Za-z]+", block))

    while count < target:
        if count >= next_chapter:
            add(f"# {writer.title(2, 3)}")
            next_chapter += CHAPTER_EVERY
        for block in section(writer):
            add(block)
            if block.startswith("#"):
                continue
            if count >= target:
                break
            if count >= next_table:
                add(table(writer))
                next_table += TABLE_EVERY
    path.write_text("\n\n".join(blocks) + "\n", encoding="utf-8")
