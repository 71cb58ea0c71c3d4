"""Chooses a card's back by its `back` column: a picture, else a template, else words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from make_print.components.rows import Row
from make_print.components.typesetter import Typesetter
from make_print.compose.templating.conversions import as_text
from make_print.load.data.values import BLANK, Cell, Record
from make_print.load.lone.picture_pairs import PairFinder, name_in
from make_print.model.lazy_pattern import lazy_pattern
from make_print.resources import bundled
from make_print.resources.pictures.bitmaps import names_a_picture

# What could be the name of a file, without its ending.
_NAME = lazy_pattern(r"\w[\w \[\]()-]{0,79}(?:[/\\]\w[\w \[\]()-]{0,79}){0,8}")
_WORDS = "card-back-words"


class OwnBacks:
    def __init__(
        self, parts: Mapping[str, str], rows: Sequence[Row], typesetter: Typesetter
    ) -> None:
        """`parts` has the field that gives each part of a card."""
        self.field, self._context = parts.get("back", ""), typesetter.context
        self._folder, self._pairs = typesetter.game.folder, PairFinder(typesetter.game.folder)
        self._naming = [parts[part] for part in ("art", "title") if part in parts]
        # The column of names or art gives backs only through the pictures that are named for it.
        self._is_paired = self.field in self._naming and any(
            any(self._pairs.of(row.record.text(*self._naming))) for row in rows
        )

    def back(self, row: Row) -> Cell | None:
        """Its picture or template. None leaves it the deck's back."""
        if not self.field:
            return None
        value = row.record.fields.get(self.field, BLANK)
        value = value.text("name", "title", "id") or value if isinstance(value, Record) else value
        if self._is_paired or not as_text(value).strip():
            name = row.record.text(*self._naming)
            path = self._pairs.of(name).back
            return name.reworded(name_in(self._folder, path)) if path else None
        if not isinstance(value, Cell):
            return Cell(_WORDS, row.record.place)
        name = value.reworded(value.strip())
        if names_a_picture(name) and "\n" not in name:
            return name if self._is_there(name) else None
        if _NAME.fullmatch(name):
            path = self._context.pictures.file_for(name)
            # The answer "Dog" is not the picture that asks for it.
            if path and path != self._context.pictures.file_for(row.record.text(*self._naming)):
                return name.reworded(name_in(self._folder, path))
        return name if self._is_template(name) else name.reworded(_WORDS)

    def front_art(self, row: Row) -> Cell | None:
        """The `x-front` that goes with its name or its back."""
        for name in (row.record.text(*self._naming), row.record.text(self.field)):
            if self.field and (path := self._pairs.of(name).front):
                return name.reworded(name_in(self._folder, path))
        return None

    def _is_there(self, name: Cell) -> bool:
        pictures, report = self._context.pictures, self._context.report
        if pictures.has_picture(name, name.place):
            return True
        # A placeholder would tell this card from the rest, so only the advice is kept.
        with report.apart() as faults:
            pictures.picture(name, self._context.cascade.root, name.place)
        message = f"there is no picture `{name[:80]}` to use, so this card has no back of its own"
        report.add(replace(faults[0], message=message, cause="no back"))
        return False

    def _is_template(self, name: str) -> bool:
        stem = name[:-4] if name.lower().endswith(".xml") else name
        if not _NAME.fullmatch(stem):
            return False
        # Other stock templates have names such as "index" and "token", which are also answers.
        is_stock = stem.startswith("card-") and (bundled.TEMPLATES / f"{stem}.xml").is_file()
        own = (f"templates/{stem}.xml", f"{stem}.xml")
        return is_stock or stem != name or any(map(self._folder.find, own))
