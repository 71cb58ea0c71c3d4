"""Keeps how a picture lies in its slot, where a build will read it."""

from make_print.edit.art.cells import heading_for
from make_print.edit.art.sharing import Sharing, in_words
from make_print.edit.art.spots import ArtSpot
from make_print.edit.art.store import ArtStore
from make_print.edit.art.tag_columns import framing_column, is_given_by_tag
from make_print.edit.editable_files import ReadOnlyError
from make_print.load.data.values import BLANK, Cell, field_name
from make_print.model.diagnostic import ContentError
from make_print.model.framing import parse_focus, parse_zoom

_PARTS = {"focus": parse_focus, "zoom": parse_zoom}
_UNFRAMED = {"focus": "50% 50%", "zoom": "1"}


class Framer:
    """A game keeps it under `art`, which leaves the table alone. Cells keep it where the table has
    columns for it, where cards share the picture, and in a lone file."""

    def __init__(self, store: ArtStore, sharing: Sharing, spot: ArtSpot) -> None:
        self._store, self._spot = store, spot
        self._key = field_name(spot.use.name)
        self._slot = store.game.slots.get(self._key)
        self._others = [s for s in sharing.namesakes(spot) if field_name(s.use.name) == self._key]

    def why_not(self) -> ContentError | None:
        spot, store = self._spot, self._store
        if not spot.art or spot.use.filling == "placeholder":
            return ContentError("there is no picture here to frame", "drop one on it")
        if spot.art.box.fit in ("stretch", "tile"):
            way = "stretched to" if spot.art.box.fit == "stretch" else "repeated over"
            return ContentError(f"this picture is {way} its box, so there is nothing to frame")
        if reason := store.files.why_game_is_read_only():
            return reason
        if store.game.is_lone and not all(map(self._heading, _PARTS)):
            message = "this file has nowhere to keep how a picture is framed"
            no_cell = store.cells.why_not(spot.row) if spot.row else None
            return no_cell or ReadOnlyError(message, "make a game of it")
        return None

    @property
    def also_frames(self) -> str:
        """The other cards and pages that would follow, in words."""
        is_own = all(map(self._heading, _PARTS))
        return "" if is_own else in_words(self._others, self._spot.component)

    def keep(self, values: dict[str, str]) -> list[str]:
        """Blanks reset it. Gives whatever the designer might not expect."""
        if reason := self.why_not():
            raise reason
        spot, store, said = self._spot, self._store, list[str]()
        layer, entry = store.layer_of(spot.file), dict[str, str | None]()
        for part, parse in _PARTS.items():
            parse(text := values[part])
            own: Cell = getattr(self._slot, part, BLANK)
            if spot.row and (heading := self._heading(part)):
                is_new = not framing_column(spot, part)
                # A blank would let the slot's own value through.
                text = text or (_UNFRAMED[part] if own else "")
                if is_new and not text:
                    continue
                table = store.cells.set(spot.row, heading, text)
                if is_new and not store.game.is_lone:
                    store.name_column(spot.row, part, heading)
                if field_name(heading) not in spot.row.record.headings:
                    said = [f"`{table}` has new columns that keep the framing; they do not print"]
                continue
            is_beneath = own.place and not store.is_in(layer, store.files.path_of(own.place.file))
            column = framing_column(spot, part)
            is_in_cell = spot.row and column and spot.row.record.text(column)
            entry[part] = text or (_UNFRAMED[part] if is_beneath or is_in_cell else None)
            if entry[part] and self._is_beaten(part):
                entry["overrule"] = "true"
        if entry:
            entry |= {} if any(entry.values()) else {"overrule": None}
            store.set_slot(layer, spot.use.name, entry)
        return said

    def _heading(self, part: str) -> str:
        """Of the column that is to keep it. Blank if it is for the slot's entry."""
        spot, store, column = self._spot, self._store, framing_column(self._spot, part)
        if column is None or not spot.row or store.cells.why_not(spot.row):
            return ""
        if (self._slot and self._slot.overrule) or store.layer_of(spot.file) != store.top:
            return ""
        if column:
            return column
        if store.game.is_lone and store.options.dialect == "plain":
            return ""
        is_needed = store.game.is_lone or any(each.row for each in self._others)
        return heading_for(spot.row, f"art {part}") if is_needed else ""

    def _is_beaten(self, part: str) -> bool:
        """Whether the tag, its style or a cell gives a value, which comes before the slot's."""
        spot = self._spot
        shown = getattr(spot.art.box, part) if spot.art else None
        if not shown:
            return False
        if shown != _PARTS[part](getattr(self._slot, part, "")):
            return True
        column = framing_column(spot, part)
        is_in_cell = bool(spot.row and column and spot.row.record.text(column))
        return is_in_cell or (column is None and is_given_by_tag(spot, part))
