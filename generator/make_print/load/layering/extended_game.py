"""Finds the game that another `extends`, and keeps its credit."""

import os
from collections.abc import Sequence
from pathlib import Path

from make_print.load.data.values import Cell, Record
from make_print.load.files.folder import Folder, folded
from make_print.load.files.source import games_in, is_game_folder
from make_print.load.files.web_links import is_web_link
from make_print.model.diagnostic import ContentError, short_path, suggest
from make_print.resources import bundled

_LONGEST_CHAIN = 8


def extended_game(name: str, chain: Sequence[Path], own: Folder) -> Path:
    """`chain` leads from the game that is built, whose folder is `own`, to the one that says so."""
    found = _locate(name.strip().replace("\\", "/"), chain[-1], own)
    if found in chain:
        names = " extends ".join(f"`{each.name}`" for each in (*chain[chain.index(found) :], found))
        raise ContentError(f"this game extends itself: {names}", "remove one of these `extends`")
    if len(chain) > _LONGEST_CHAIN:
        message = f"more than {_LONGEST_CHAIN} games extend one another here"
        raise ContentError(message, "extend the first of them directly")
    return found


def _locate(name: str, start: Path, own: Folder) -> Path:
    if is_web_link(name) or "\0" in name:
        raise ContentError("`extends` must name a game or its folder", "download the game first")
    installed = {folded(key): path for key, path in games_in(bundled.GAMES).items()}
    if folded(name) in installed:
        return installed[folded(name)].resolve()
    # Whether a folder exists is not told of one that may not be read.
    written = Path(os.path.normpath(start / name))
    real = Path(os.path.realpath(written))
    if not own.holds(real):
        how = "is a link that leads" if own.holds(written) else "leads"
        wider = Path(os.path.commonpath([own.base, real])) if real.drive == own.base.drive else real
        hint = f"if you trust this game, allow it with --root, as in `--root {short_path(wider)}`"
        raise ContentError(f"`{name}` {how} outside the game's folder", hint)
    found = own.find(str(written if own.holds(written) else real))
    if found and is_game_folder(found):
        return Path(os.path.realpath(found))
    if found:
        raise ContentError(f"`{name}` is not a game's folder", "name a folder with a game.yaml")
    if "/" in name:
        beside = games_in(real.parent) if own.holds(real.parent) else {}
        raise ContentError(f"there is no game in `{name}`", suggest(real.name, beside))
    hint = f"{suggest(name, installed)} (for a folder beside this one, write `../{name}`)"
    raise ContentError(f"there is no installed game `{name}`", hint)


def with_credits(own: Record, extended: Record) -> Record:
    """Each of its credits is followed by that of the game whose work it uses."""
    fields, headings = dict(own.fields), dict(own.headings)
    title = extended.text("title")
    for key in ("credit", "short_credit"):
        mine, theirs = own.text(key), extended.text(key)
        if not theirs or (key in fields and not isinstance(fields[key], Cell)):
            continue
        headings.setdefault(key, extended.headings[key])
        if not mine:
            fields[key] = theirs
        elif " ".join(theirs.split()) not in " ".join(mine.split()):
            named = theirs if title in theirs else f"{title}: {theirs}"
            joint = " · " if key == "short_credit" else ". " if mine[-1].isalnum() else " "
            fields[key] = mine.reworded(mine + joint + named)
    return Record(fields, headings, own.place)
