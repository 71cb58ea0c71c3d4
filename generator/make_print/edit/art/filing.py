"""Puts a picture where its slot will find it, or takes it away, and leaves other cards alone."""

import re
from pathlib import Path, PurePosixPath

from make_print.compose.art.picture_files import REMOTE
from make_print.compose.art.picture_search import ArtFolders
from make_print.edit.art.cells import heading_for
from make_print.edit.art.making_room import make_room_on_front, make_room_on_stock
from make_print.edit.art.sharing import Sharing, in_words, name_key
from make_print.edit.art.spots import ArtSpot
from make_print.edit.art.store import ArtStore
from make_print.edit.art.tag_columns import naming_column
from make_print.edit.art.uploads import DroppedPicture
from make_print.edit.free_names import free_name
from make_print.load.data.values import field_name
from make_print.load.files.web_links import picture_link, portable_name
from make_print.model.diagnostic import ContentError
from make_print.model.pdf_page import pdf_named
from make_print.resources.pictures.bitmaps import names_a_picture
from make_print.resources.pictures.zipped import holder_of


class Filer:
    """`said` gathers whatever the designer might not expect."""

    def __init__(self, store: ArtStore, sharing: Sharing) -> None:
        self._store, self._sharing, self._game = store, sharing, store.game
        self._folders = ArtFolders(store.game)
        self._taken = {*sharing.by_name, *(name_key(p.name) for p in self._folders.art.paths)}
        self.said: list[str] = []

    def file(self, spot: ArtSpot, picture: DroppedPicture, in_language: bool) -> Path:
        store = self._store
        layer = store.language_layer() if in_language else store.layer_of(spot.file)
        if spot.kind == "unshown":
            self.said += make_room_on_front(store, spot)
        if spot.file and (holder := holder_of(spot.file)) and naming_column(spot):
            raise store.files.why_read_only(holder) or ContentError("it is part of a workbook")
        if spot.kind == "stock":
            path = self._unused_path(f"{spot.component} {spot.use.name}", picture, layer)
            self.said += make_room_on_stock(store, spot, path.stem)
        elif self._needs_new_name(spot) and not (in_language and _stem_for(spot.use.name)):
            path = self._under_new_name(spot, picture, layer)
        else:
            path = self._under_its_name(spot, picture, layer)
        store.put_picture(path, picture.data)
        self.said += picture.doubts
        if self._game.overlays.language and layer == store.top:
            self.said.append("it is for every language")
        return path

    def remove(self, spot: ArtSpot) -> None:
        store, row, column = self._store, spot.row, naming_column(spot)
        if not (file := spot.file):
            raise ContentError("there is no picture of yours here to remove", "drop one on it")
        if spot.kind == "whole":
            raise ContentError("this picture is the whole face", "drop another to replace it")
        layer, others = store.layer_of(file), self._sharing.namesakes(spot)
        is_named = bool(row and column and row.record.text(column))
        # With its cell blank, a card looks for a picture of its own name.
        is_only_in_cell = is_named and name_key(spot.use.name) != name_key(_title(spot))
        if row and is_only_in_cell and (others or not _is_called_after_card(spot)):
            store.cells.set(row, column, "")
            self.said.append(f"the file {self._named(file)} is still in the folder")
            return
        if self._is_found_by_entry(spot):
            self._forget_entry(spot, layer)
            self.said.append(f"the file {self._named(file)} is still in the folder")
            return
        if users := [*self._sharing.borrowers(spot), *(_cards(others) if column else ())]:
            message = (
                f"{self._named(file)} is also the picture of {in_words(users, spot.component)}"
            )
            raise ContentError(message, "drop another picture here, or remove it there first")
        if not store.is_in(layer, file):
            message = f"{self._named(file)} belongs to the game beneath this one"
            raise ContentError(message, "drop another picture over it, or remove it there")
        for path in self._alike(file):
            store.put_picture(path, None)
        is_last = not any(
            name_key(path.name) == name_key(file.name) and not store.is_in(layer, path)
            for path in self._game.folder.versions(self._game.folder.name_of(file), True)
        )
        if row and is_named and is_last and not store.cells.why_not(row):
            store.cells.set(row, column, "")
        if others:
            self.said.append(f"it was also on {in_words(others, spot.component)}")

    def _needs_new_name(self, spot: ArtSpot) -> bool:
        """If a file of its present name would not be found, or would not be this card's alone."""
        if not (spot.row and naming_column(spot)):
            return not _stem_for(spot.use.name)
        if not _stem_for(spot.use.name) or _cards(self._sharing.namesakes(spot)):
            return True
        if self._sharing.borrowers(spot) and not self._is_found_by_entry(spot):
            return True
        # A file that a cell names may be in use anywhere, unless it is called after the card.
        is_borrowed = spot.file and not _is_called_after_card(spot)
        return bool(is_borrowed and not self._store.cells.why_not(spot.row))

    def _unused_path(self, name: str, picture: DroppedPicture, layer: Path) -> Path:
        """No slot would find it, and it is no picture's rival."""
        stem = _stem_for(name) or "picture"
        stem = free_name(stem, lambda each: name_key(each) in self._taken, " ")
        self._taken.add(name_key(stem))
        return self._store.in_layer(layer, "art") / (stem + picture.suffixes[0])

    def _under_new_name(self, spot: ArtSpot, picture: DroppedPicture, layer: Path) -> Path:
        store, row, column = self._store, spot.row, naming_column(spot)
        path = self._unused_path(_title(spot), picture, layer)
        if row and column:
            table = store.cells.set(row, heading_for(row, column), path.name)
            if column not in row.record.headings:
                self.said.append(f"`{table}` has a new column, which names this card's picture")
            if others := _cards(self._sharing.namesakes(spot)):
                self.said.append(f"nothing has changed on {in_words(others, spot.component)}")
        elif spot.use.name.strip() and (not spot.file or spot.file.suffix.lower() == ".pdf"):
            store.set_slot(layer, spot.use.name, {"file": path.name})
        else:
            raise ContentError("no file can have this slot's name", "rename it in the Edit tab")
        return path

    def _under_its_name(self, spot: ArtSpot, picture: DroppedPicture, layer: Path) -> Path:
        store, name, old = self._store, spot.use.name, spot.file
        if self._is_found_by_entry(spot):
            self._forget_entry(spot, layer)
            old = None
        elif users := self._sharing.borrowers(spot):
            self.said.append(f"it is also on {in_words(users, spot.component)}")
        path = store.in_layer(layer, "art") / (_stem_for(name) + picture.suffixes[0])
        if old and old.suffix.lower() != ".pdf":
            is_own = store.is_in(layer, old)
            twin = old if is_own else store.in_layer(layer, self._game.folder.name_of(old))
            if old.suffix.lower() in picture.suffixes:
                path = twin
            elif old in self._folders.art.paths or not is_own:
                path = twin.with_suffix(picture.suffixes[0])
            rivals = self._alike(old) if is_own else []
            # On Windows, a name in another letter case is the very same file.
            path = next((p for p in rivals if p.name.lower() == path.name.lower()), path)
            for rival in rivals:
                store.put_picture(rival, None)
        self._keep_cell_true(spot, path, layer)
        if others := self._sharing.namesakes(spot):
            self.said.append(f"it is also on {in_words(others, spot.component)}")
        return path

    def _keep_cell_true(self, spot: ArtSpot, path: Path, layer: Path) -> None:
        """`ogre.png` would find `ogre.jpg`, but would mislead whoever reads the table."""
        name, row, column = spot.use.name, spot.row, naming_column(spot)
        is_stale = names_a_picture(name) and not name.lower().endswith(path.suffix.lower())
        is_cell = row and column and row.record.text(column) and layer == self._store.files.base
        if row and is_stale and is_cell and not self._store.cells.why_not(row):
            is_bare = "/" not in name.replace("\\", "/")
            self._store.cells.set(row, column, path.name if is_bare else self._named(path)[1:-1])

    def _alike(self, file: Path) -> list[Path]:
        """It, and the files beside it that are passed over for it."""
        key, shown = name_key(file.name), self._sharing.by_name.get(name_key(file.name), ())
        used = {each.file for each in shown}
        beside = (p for p in self._folders.art.paths if p.parent == file.parent and p not in used)
        return [file, *(path for path in beside if name_key(path.name) == key)]

    def _is_found_by_entry(self, spot: ArtSpot) -> bool:
        slot = self._game.slots.get(field_name(spot.use.name))
        is_other = spot.file and name_key(spot.file.name) != name_key(spot.use.name)
        return bool(slot and slot.file and is_other)

    def _forget_entry(self, spot: ArtSpot, layer: Path) -> None:
        """One in a layer beneath cannot be removed, so it is given the slot's own name."""
        place = self._game.slots[field_name(spot.use.name)].file.place
        is_here = place and self._store.is_in(layer, Path(place.file))
        self._store.set_slot(layer, spot.use.name, {"file": None if is_here else spot.use.name})

    def _named(self, path: Path) -> str:
        return f"`{self._store.files.name_of(path)}`"


def _cards(spots: list[ArtSpot]) -> list[ArtSpot]:
    """A mat or a page that shows a card's slot is meant to follow it."""
    return [each for each in spots if each.row]


def _title(spot: ArtSpot) -> str:
    if not spot.row:
        return spot.use.name
    title = spot.row.record.text(spot.row.faces.parts.columns.parts.get("title", ""))
    return str(title or spot.row.faces.rows[spot.row.number].name)


def _is_called_after_card(spot: ArtSpot) -> bool:
    """Perhaps with a number, as `_unused_path` adds."""
    title = re.escape(name_key(_title(spot)))
    return bool(re.fullmatch(rf"{title}\d?", name_key(spot.use.name)))


def _stem_for(name: str) -> str:
    """That of a file which this name would find. Blank if no file can be so called."""
    if not name_key(name) or REMOTE.match(name) or picture_link(name) or pdf_named(name):
        return ""
    last = PurePosixPath(name.strip().replace("\\", "/"))
    stem = last.stem if names_a_picture(last.name) else last.name
    # Punctuation is ignored in matching, which gets round a name like `Con`.
    stems = (portable_name(each, "") for each in (stem, f"{stem}_"))
    return next((each for each in stems if each and name_key(f"{each}.png") == name_key(name)), "")
