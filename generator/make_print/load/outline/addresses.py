"""The addresses by which a web site would know each chapter."""

import posixpath
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from urllib.parse import unquote

from make_print.load.files.folder import folded
from make_print.load.markdown.lines import Chapter
from make_print.load.outline.files import INDEXES
from make_print.load.outline.headings import without_number
from make_print.model.lazy_pattern import lazy_pattern

_SUFFIX = re.compile(r"\.(?:mdx?|markdown|mdown|mkd|docx|html?)$")
_GIVEN = ("permalink", "url", "slug", "id", "aliases", "redirect_from")
IS_WEB = lazy_pattern(r"(?i)[a-z][a-z+.-]+:(?! )|//")
Steps = tuple[str, ...]


def _steps(address: str) -> Steps:
    bare = _SUFFIX.sub("", posixpath.normpath(folded(f"/{address.lstrip('/')}")))
    return tuple(step for step in bare.split("/") if step)


def _loose(steps: Steps) -> Steps:
    """As a site writes them: with no sorting numbers or `index`, and hyphens for spaces."""
    steps = steps[:-1] if steps and steps[-1] in INDEXES else steps
    return tuple(re.sub(r"[\s_-]+", "-", without_number(step)).strip("-") for step in steps)


class Addresses:
    def __init__(
        self,
        chapters: Sequence[Chapter],
        roots: Iterable[Path],
        as_own: Callable[[Path], Path] = Path,
    ) -> None:
        """`roots` are the folders that a link starting with `/` may start from."""
        self._as_own = as_own
        self._roots = [root.as_posix() for root in roots]
        self._exact: dict[Steps, Path] = {}
        self._loose: dict[Steps, Path] = {}
        # By how their addresses end, since a site may lie under any prefix.
        self._ends: dict[Steps, set[Path]] = {}
        for chapter in chapters:
            self._add(_steps(chapter.path.as_posix()), chapter.path)
        for path, facts, _ in chapters:
            for value in map(facts.fields.get, _GIVEN):
                for name in value if isinstance(value, list) else [value]:
                    if isinstance(name, str) and name and not IS_WEB.match(name):
                        for address in self._readings(name, path)[:1]:
                            self._add(address, path)
        for chapter in chapters:
            for parent in chapter.path.parents:
                is_inside = any(parent.is_relative_to(root) for root in self._roots)
                if is_inside and _loose(steps := _steps(parent.as_posix())) not in self._loose:
                    self._add(steps, parent)

    def _add(self, steps: Steps, path: Path) -> None:
        self._exact.setdefault(steps, path)
        loose = _loose(steps)
        if self._loose.setdefault(loose, path) == path:
            depth = min(len(_steps(root)) for root in self._roots)
            for start in range(depth, len(loose)):
                self._ends.setdefault(loose[start:], set()).add(path)

    def _readings(self, address: str, source: Path | None) -> list[Steps]:
        # On a site, each page may be a folder of its own.
        near = [source.parent, source.with_suffix("")] if source and address[:1] != "/" else []
        starts = [*(path.as_posix() for path in near), *self._roots]
        return [_steps(f"{start}/{address}") for start in starts]

    def find(self, link: str, source: Path | None) -> Path | None:
        """The chapter that a link in `source` leads to, or a folder that has no page of its own."""
        address = unquote(re.split(r"[#?]", link)[0]).replace("\\", "/").strip()
        if not address or IS_WEB.match(address):
            return None
        for steps in self._readings(address, source and self._as_own(source)):
            if found := self._exact.get(steps) or self._loose.get(_loose(steps)):
                return found
        steps = _loose(_steps(address))
        alike = self._ends.get(steps, set())
        for start in range(1, len(steps)) if address[0] == "/" and len(steps) < 20 else ():
            whole = (_loose(_steps(root)) + steps[start:] for root in self._roots)
            alike = alike or {self._loose[each] for each in whole if each in self._loose}
        return next(iter(alike)) if len(alike) == 1 else None
