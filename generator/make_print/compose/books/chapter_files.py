"""Finds which of a book's files a link leads to."""

import posixpath
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from make_print.model.diagnostic import ContentError, suggest

# A link may name a chapter as its file, or as the web page that a site makes of it.
_SUFFIXES = (".md", ".markdown", ".txt", ".html", ".htm")
# Gives the chapter that a web site would show for a link in some file.
SiteLinks = Callable[[str, Path | None], Path | None]


class ChapterFiles:
    def __init__(self, paths: Iterable[Path], on_site: SiteLinks | None = None) -> None:
        self.on_site = on_site
        # The name that each file's anchors start with: its stem, numbered if that is taken.
        self.keys: dict[Path, str] = {}
        self._by_stem: dict[str, list[Path]] = {}
        for path in paths:
            alike = self._by_stem.setdefault(path.stem.casefold(), [])
            alike.append(path)
            self.keys[path] = path.stem if len(alike) == 1 else f"{path.stem}~{len(alike)}"

    def find(self, link: str, source: Path | None) -> Path:
        """The file that a link in `source` names. Folders only choose among several."""
        if self.on_site and (found := self.on_site(link, source)) and found in self.keys:
            return found
        address = unquote(link.partition("?")[0]).replace("\\", "/")
        target = PurePosixPath(address)
        if target.suffix.lower() in _SUFFIXES:
            target = target.with_suffix("")
        alike = [] if "://" in address else self._by_stem.get(target.name.casefold(), [])
        if len(alike) > 1:
            alike = _nearest(alike, target, source)
        if len(alike) == 1:
            return alike[0]
        if alike:
            names = " or ".join(f"`{path.parent.name}/{path.name}`" for path in alike)
            message = f"`{link}` could be {names}, so this link leads nowhere"
            raise ContentError(message, "give the file's folder in the link")
        hint = "link to #an-id, or start the address with https://"
        close = suggest(f"{target.name}.md", (path.name for path in self.keys))
        what = "is not one of the chapters" if self.keys else "is not a web address"
        hint = close if close.startswith("did") else hint
        raise ContentError(f"`{link}` {what}, so this link leads nowhere", hint)


def _nearest(paths: list[Path], target: PurePosixPath, source: Path | None) -> list[Path]:
    """The file at that path from `source`, or else those whose folders end as the link's do."""
    if source and not target.is_absolute():
        folder = posixpath.normpath(posixpath.join(source.parent.as_posix(), target.parent))
        if beside := [path for path in paths if path.parent.as_posix() == folder]:
            return beside
    folders = tuple(part for part in target.parent.parts if part not in ("/", ".."))
    return [p for p in paths if folders and p.parent.parts[-len(folders) :] == folders] or paths
