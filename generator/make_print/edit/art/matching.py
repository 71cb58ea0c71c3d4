"""Pairs files that were dropped together with slots, by their names."""

from pathlib import PurePosixPath

from make_print.edit.art.sharing import name_key
from make_print.edit.art.spots import ArtSpot


def matched(names: list[str], spots: list[ArtSpot]) -> list[ArtSpot | str]:
    """For each file, its slot or why it has none."""
    by_slot, by_card = dict[str, list[ArtSpot]](), dict[str, list[ArtSpot]]()
    for spot in (each for each in spots if each.kind != "stock"):
        by_slot.setdefault(name_key(spot.use.name), []).append(spot)
        if spot.row and not spot.side:
            row = spot.row.faces.rows[spot.row.number]
            for key in {*map(name_key, (spot.label, row.name, row.identity))}:
                by_card.setdefault(key, []).append(spot)
    found, taken = list[ArtSpot | str](), dict[tuple[object, ...], str]()
    for name in names:
        stem = PurePosixPath(name).stem
        key = name_key(f"{stem}.png")
        alike = (by_card.get(key) if key else None) or by_slot.get(key, [])
        # `+1.png` is for +1, and not for -1.
        alike = [s for s in alike if stem.casefold() == s.label.casefold()] or alike
        if not key or not alike:
            found.append("no card or slot has its name")
        elif len({each.use.name for each in alike}) > 1 and key not in by_slot:
            found.append("its name fits more than one slot")
        elif (spot := next((s for s in alike if name_key(s.use.name) == key), alike[0]))[
            :4
        ] in taken:
            found.append(f"`{taken[spot[:4]]}` is for the same slot")
        else:
            taken[spot[:4]] = name
            found.append(spot)
    return found
