"""Finds a vault's files as Obsidian does, and reads its settings."""

import json
import os
import posixpath
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from make_print.load.files.folder import Folder, folded
from make_print.load.files.survey import files_under
from make_print.load.markdown.dialects import read_chapter
from make_print.load.markdown.lines import Chapter
from make_print.load.markdown.obsidian.notes import VaultNote
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report, Severity
from make_print.model.writing.saying import Translate

# As in `Templates`, `_templates`, `z_Templates` and `99 - Templates`.
_TEMPLATES = re.compile(r"(?:z*[\W\d_]+)?templates")


class Vault:
    def __init__(
        self, chapters: Sequence[Chapter], folder: Folder, report: Report, worded: Translate
    ) -> None:
        self.folder, self.report, self.worded = folder, report, worded
        self.chapters = {chapter.path: VaultNote(chapter, report) for chapter in chapters}
        self._notes = dict(self.chapters)
        self._found: dict[tuple[str, Path], Path | None] = {}
        # Of the pictures that have been measured, in pixels.
        self.widths: dict[Path, int] = {}
        # Its top is the folder with Obsidian's settings, or else the widest that may be read.
        allowed = [folder.base, *filter(folder.holds, folder.base.parents)]
        settled = [top for top in allowed if folder.find(".obsidian", top)]
        self.top, self.is_whole = (settled or allowed[::-1])[0], bool(settled)

    def tell(
        self, message: str, hint: str, place: Place, severity: Severity = "warning", name: str = ""
    ) -> None:
        """Said once, however many places it is true of. `name` is what it is true of here."""
        text = f"`{name[:80]}` {message}" if name else message
        self.report.add(Diagnostic(severity, text, place, hint, message))

    def setting(self, file: str, key: str) -> object:
        with suppress(ContentError, ValueError, RecursionError):
            if path := self.folder.find(f".obsidian/{file}.json", self.top):
                settings = json.loads(self.folder.read_text(path))
                return settings.get(key) if isinstance(settings, dict) else None
        return None

    @cached_property
    def has_strict_breaks(self) -> bool:
        return self.setting("app", "strictLineBreaks") is True

    @cached_property
    def _template_folders(self) -> list[str]:
        named = (
            self.setting("templates", "folder"),
            self.setting("plugins/templater-obsidian/data", "templates_folder"),
        )
        return [f"/{folded(name).strip('/')}/" for name in named if isinstance(name, str)]

    def is_template(self, path: Path) -> bool:
        folders = self.folder.as_own(path).parent.parts[len(self.folder.base.parts) :]
        is_named = self._key(path).startswith(tuple(self._template_folders))
        return is_named or any(_TEMPLATES.fullmatch(folded(name)) for name in folders)

    def _key(self, path: Path) -> str:
        return "/" + folded(os.path.relpath(self.folder.as_own(path), self.top)).replace("\\", "/")

    @cached_property
    def _by_name(self) -> dict[str, dict[str, Path]]:
        files: dict[str, dict[str, Path]] = {}
        for path in (*self.chapters, *files_under(self.top, self.folder)):
            files.setdefault(folded(path.name), {})[self._key(path)] = path
        return files

    @cached_property
    def _by_alias(self) -> dict[str, Path]:
        notes = reversed(self.chapters.values())
        return {folded(alias): note.path for note in notes for alias in note.aliases}

    def find(self, name: str, source: Path) -> Path | None:
        """The file that `name` means in the note `source`."""
        if not name:
            return source
        if (name, source.parent) not in self._found:
            wanted = folded(name).replace("\\", "/")
            found = self._named(f"{wanted}.md", source) or self._named(wanted, source)
            self._found[name, source.parent] = found or self._by_alias.get(folded(name))
        return self._found[name, source.parent]

    def _named(self, name: str, source: Path) -> Path | None:
        alike = self._by_name.get(name.rpartition("/")[2], {})
        here = posixpath.dirname(self._key(source))
        exact = [posixpath.normpath(posixpath.join(start, name)) for start in (here, "/")]
        if name.startswith(".."):
            return alike.get(exact[0])
        # The shortest path that ends so, and before that one under the note's own folder.
        ending = "/" + name.removeprefix("./").lstrip("/")
        keys = [key for key in alike if key.endswith(ending)]
        keys.sort(key=lambda key: (not key.startswith(f"{here}/"), key.count("/"), key))
        # The vault's top may lie above the folder that we can see.
        keys += [] if self.is_whole else [key for key in alike if ending.endswith(key)]
        return next((alike[key] for key in (*exact, *keys) if key in alike), None)

    def note(self, path: Path) -> VaultNote:
        if path not in self._notes:
            # By way of the folder, so that a preview watches where the note lies.
            self.folder.find(os.path.relpath(path, self.top), self.top)
            self._notes[path] = VaultNote(read_chapter(path, self.folder, ""), self.report)
            for alias in self._notes[path].aliases:
                self._by_alias.setdefault(folded(alias), path)
            self._found = {key: found for key, found in self._found.items() if found}
        return self._notes[path]

    def opened(self, path: Path) -> VaultNote | None:
        return self._notes.get(path)
