"""Chooses the pictogram for a placeholder, from hints such as a card's icon, name and type."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from make_print.compose.art.picture_files import PictureFiles, SetEntry
from make_print.compose.art.picture_names import PictureIndex
from make_print.compose.cascade import Scope
from make_print.load.game import Game
from make_print.model.diagnostic import Report
from make_print.model.memo import FrameMemo
from make_print.resources.placeholders.emblem_words import Depictable, is_foreign, subjects
from make_print.resources.placeholders.pictograms import Pictogram, from_emoji, from_icon

# Gives the file that an icon's name leads to, if there is one.
FindIcon = Callable[[str], Sequence[Path | SetEntry]]
_MOST_HINTS, _LONGEST_HINT, _MOST_ICONS = 8, 200, 256
# Every Python that we run on knows the names of the emoji up to here.
_LAST_NAMED = "\U0001f9ff"


class EmblemFinder:
    def __init__(self, game: Game, own: FindIcon, stock: PictureIndex) -> None:
        self._own, self._stock = own, stock.files_for
        # Nobody asked for these files, so one that is faulty is passed over without a word.
        self._files = PictureFiles(game, Report())
        self._pictograms = FrameMemo[Pictogram | None](_MOST_ICONS)

    def forget(self, changed: set[Path]) -> None:
        self._files.forget(changed)

    def find(self, hints: str, slot: str, scope: Scope) -> Pictogram | None:
        """`hints` are parted by `|`. The first names a picture, and the rest only suggest one."""
        parts = hints.split("|")[:_MOST_HINTS] if hints.strip() else ["", _stem(slot)]
        icon, *names = (part.strip()[:_LONGEST_HINT] for part in parts)
        if icon.lower() == "none":
            return None
        for choice in self._choices(icon, names, scope.text.language):
            if isinstance(choice, str):
                found = from_emoji(choice)
            else:
                frame = self._files.frame(choice, scope, None)
                found = frame and self._pictograms.get(frame, from_icon)
            if found:
                return found
        return None

    def _choices(
        self, icon: str, names: Sequence[str], language: str
    ) -> Iterator[Path | SetEntry | str]:
        """Icon files and emoji, the best first."""
        if icon:
            yield icon
            yield from _files(icon, self._own, self._stock)
            # Icons have English names, whatever the language of the game.
            words = _stem(icon.strip(":"))
            for subject in subjects(words, is_english=True, is_icon=True):
                yield from self._pictures(subject)
            yield from _named_emoji(words)
        is_english = language.lower().startswith("en") and not any(map(is_foreign, names))
        for name in filter(None, names):
            yield name
            yield from _files(name, self._own)
            for subject in subjects(name, is_english=is_english):
                yield from self._pictures(subject)

    def _pictures(self, subject: Depictable) -> Iterator[Path | SetEntry | str]:
        for name in subject.names:
            # One or two letters are more likely a symbol, as in `{W}`, than a thing.
            if len(name) > 2:
                yield from _files(name, self._own)
                yield from _files(f"{name} head", self._own)
        if not subject.picture.isascii():
            yield subject.picture
        elif subject.picture:
            yield from _files(subject.picture, self._own, self._stock)


def _stem(name: str) -> str:
    """A file's name, less its folders and ending."""
    return re.sub(r"\.[A-Za-z]{3,4}$", "", re.split(r"[/\\]", name)[-1])


def _files(name: str, *finders: FindIcon) -> Iterator[Path | SetEntry]:
    return (file for find in finders for file in find(name))


def _named_emoji(words: str) -> Iterator[str]:
    with suppress(KeyError, UnicodeError):
        emoji = unicodedata.lookup(words.replace("-", " ").replace("_", " "))
        if emoji <= _LAST_NAMED:
            yield emoji
