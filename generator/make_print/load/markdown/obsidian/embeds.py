"""Works out what an embed shows: a picture, a part of a note, or only its name."""

import re
from collections.abc import Collection
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from make_print.load.markdown.obsidian.blocks import NoteBlock
from make_print.load.markdown.obsidian.notes import VaultNote
from make_print.load.markdown.obsidian.pictures import REMOTE, NotePicture, picture_of
from make_print.load.markdown.obsidian.syntax import Target
from make_print.load.markdown.obsidian.vault import Vault
from make_print.load.markdown.wrapping import escaped
from make_print.model.diagnostic import ContentError, Place
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES, UNREADABLE_SUFFIXES

_MEDIA = ".pdf .canvas .base .excalidraw .mp3 .wav .m4a .ogg .flac .3gp .opus .mp4 .webm .mov .mkv"
_VIDEO_SITE = re.compile(r"https?://(?:www\.)?(?:youtube\.com|youtu\.be|vimeo\.com|twitter\.com)/")
DEEPEST_EMBED = 12
_WIDER = "if the vault is wider than this folder, name its top with --root, as in `--root ..`"


class Excerpt(NamedTuple):
    note: VaultNote
    # The indexes of its blocks.
    part: range
    target: Target

    @property
    def blocks(self) -> list[NoteBlock]:
        blocks = self.note.blocks[self.part.start : self.part.stop]
        return [block for block in blocks if block.kind not in ("blank", "id")]

    def is_withheld(self, vault: Vault) -> bool:
        """Later lines are left out by their places, which prose loses within a sentence."""
        blocks = self.blocks if self.is_prose else self.blocks[:1]
        return any(place in vault.folder.withheld for b in blocks for _, place in b.lines)

    @property
    def is_prose(self) -> bool:
        """Whether it has only words, which a table's cell can hold."""
        lines = (line for block in self.blocks for line in block.lines)
        return all(b.kind == "text" for b in self.blocks) and all("![" not in t for t, _ in lines)

    @property
    def is_phrase(self) -> bool:
        """Whether it is one paragraph, which can go on with a sentence."""
        return len(self.blocks) == 1 and not self.blocks[0].lead and self.is_prose


class Named(NamedTuple):
    """What cannot be shown prints as its name, which is a link if it is a note's."""

    markdown: str
    link: Target | None = None


def embedded(
    found: re.Match[str],
    source: VaultNote,
    vault: Vault,
    line: Place,
    open_parts: Collection[tuple[Path, range]],
) -> NotePicture | Excerpt | Named:
    """`open_parts` are those being written, each within the one before."""
    place = source.place_of(found[0], line)
    if found["embeds"]:
        target = Target.of(found["target"])
    else:
        labels = Target.of(f"|{found['words']}").labels
        target = Target.of(unquote(found["address"].strip("<>")))._replace(labels=labels)
    is_remote = REMOTE.match(target.name)
    path = None if is_remote else vault.find(target.name, source.path)
    suffix = PurePosixPath(path.name if path else target.name).suffix.lower()
    name = target._replace(labels=(), within=()).words(source.name)
    is_picture = suffix in (*PICTURE_SUFFIXES, *UNREADABLE_SUFFIXES) and bool(
        path or suffix != ".pdf"
    )
    is_medium = (suffix in _MEDIA.split() and not is_picture) or name.endswith(".excalidraw")
    is_medium = is_medium or bool(_VIDEO_SITE.match(target.name))
    if not is_medium and (is_picture or (found["shows"] and suffix != ".md")):
        if not (path or is_remote or vault.is_whole):
            vault.tell("pictures were looked for only within this folder", _WIDER, place, "note")
        picture = picture_of(target, source.path, vault, found["title"] or "")
        return picture._replace(options=found["options"] or picture.options)
    try:
        note = vault.note(path) if path and suffix == ".md" and not is_medium else None
    except ContentError as error:
        vault.report.add(error.diagnostic(place, "warning"))
        return Named(escaped(name))
    if is_medium or (path and not note) or (note and "excalidraw-plugin" in note.facts):
        message = "is of a kind that cannot be embedded on paper, so its name is printed"
        vault.tell(message, "to show a page or a drawing, export it as a picture", place, name=name)
        return Named(f"*{escaped(target.name if is_remote else name)}*")
    part = note.part(target.within) if note else None
    if note is None or part is None:
        message = "is embedded but missing, so its name is printed"
        hint = "check the name" + f"; {_WIDER}" * (not vault.is_whole and not note)
        vault.tell(message, hint, place, name="#".join((target.name, *target.within)))
        return Named(escaped(target.words(source.name)))
    if Excerpt(note, part, target).is_withheld(vault):
        message = "this embeds what is kept off the site, so it is left out there"
        vault.tell(message, "keep it off too, under a heading with {web=false}", place)
        return Named("")
    if (note.path, part) in open_parts:
        message = "this embed is within what it embeds, so it prints as a link"
    elif len(open_parts) > DEEPEST_EMBED:
        message = f"embeds go more than {DEEPEST_EMBED} deep here, so this prints as a link"
    else:
        return Excerpt(note, part, target)
    vault.tell(message, "take off its `!`", place)
    return Named("", target)
