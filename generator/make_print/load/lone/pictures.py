"""Makes a deck of a folder of finished pictures."""

from pathlib import Path

from make_print.load.data.values import (
    Cell,
    Record,
    Value,
    share_headings,
)
from make_print.load.files.folder import Folder, folded
from make_print.load.lone.picture_pairs import listed, pairs_in, shared_back, side_of
from make_print.load.lone.steering import Steering
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import (
    ContentError,
    Diagnostic,
    Place,
    Report,
    counted,
)
from make_print.model.length import CARD_SIZES, Size
from make_print.resources.pictures.bitmaps import read_bitmap


def lone_pictures(
    name: str, pictures: list[Path], folder: Folder, steering: Steering, report: Report
) -> tuple[Deck, list[Value]]:
    back = next((path for path in pictures if folded(path.stem) == "back"), None)
    fronts = [path for path in pictures if folded(path.stem) != "back"]
    own: dict[Path, Path] = {}
    if not steering.is_plain:
        fronts, own, back = _sorted_by_side(fronts, back, folder, report)
    if not fronts:
        raise ContentError("this folder holds a back and no fronts", "add a picture of each card")
    rows = [_row(path, own.get(path), steering) for path in fronts]
    share_headings(rows)
    deck = Deck(
        name=name,
        place=Place(str(folder.base)),
        kind="deck",
        data=Cell("cards"),
        size=steering.card_size or _nearest_size(fronts[0], folder),
        front=Cell(steering.template or "{{ art }}"),
        back=Cell(steering.back or (back.name if back else "")),
        columns={Cell("back"): Cell("back")} if own else {},
    )
    return deck, [*rows]


def _row(front: Path, back: Path | None, steering: Steering) -> Record:
    place, named = Place(str(front)), side_of(front.stem)
    copies = "" if steering.is_plain else named.copies
    fields = {"name": Cell(named.name if back or copies else front.stem)}
    fields["art"] = Cell(front.name, place)
    fields |= {"back": Cell(back.name, Place(str(back)))} if back else {}
    return Record.of(place, **fields, **({"count": Cell(copies, place)} if copies else {}))


def _sorted_by_side(
    pictures: list[Path], shared: Path | None, folder: Folder, report: Report
) -> tuple[list[Path], dict[Path, Path], Path | None]:
    """The fronts, the back of each that has its own, and the back of the rest."""
    sides, pairs = {path: side_of(path.stem) for path in pictures}, pairs_in(pictures)
    place, hint = Place(str(folder.base)), "to print every picture as a card, use --dialect plain"
    own = {}
    for path, named in sides.items():
        back = pairs[named.key].back if named.key in pairs and named.side != "back" else None
        # `Strike` and `Strike Back` are two cards, unless the first is marked as a front.
        if back and (named.side or not folded(back.stem).endswith(" back")):
            own[path] = back
    backs: set[Path | None] = {*own.values()}
    shared = shared or shared_back({k: pair for k, pair in pairs.items() if pair.back not in backs})
    backs.add(shared)
    orphans = [path for path in pictures if sides[path].side == "back" and path not in backs]
    said = [f"{counted(len(own), 'picture')} with a back of the same name"] if own else []
    said += [f"`{shared.name}` as the deck's back"] if shared in sides and shared else []
    if counts := [path for path in pictures if sides[path].copies]:
        said.append(f"counts in names such as `{counts[0].name}`")
    if said:
        report.add(Diagnostic("note", f"read {'; '.join(said)}", place, hint))
    if orphans and own:
        message = f"no front goes with {listed(orphans, folder)}, so it is left out"
        report.warn(message, Place(str(orphans[0])), "name a pair like x-front.png and x-back.png")
        backs.update(orphans)
    elif orphans:
        message = f"no front goes with {listed(orphans, folder)}, so it is a card of its own"
        report.add(Diagnostic("note", message, place, "if it is the deck's back, use --back"))
    return [path for path in pictures if path not in backs], own, shared


def _nearest_size(picture: Path, folder: Folder) -> Size:
    """The usual card of the picture's shape."""
    if picture.suffix.lower() == ".svg":
        return CARD_SIZES["poker"]
    frame = read_bitmap(picture, folder.read_bytes(picture))
    short, long = sorted((frame.width, frame.height))
    sizes = (CARD_SIZES[name] for name in ("poker", "tarot", "bridge", "small-square", "domino"))
    size = min(sizes, key=lambda size: abs(size.width / size.height - short / long))
    return size.turned if frame.width > frame.height else size
