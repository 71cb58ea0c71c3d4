"""Puts a folder's chapters in order, and under one another."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from make_print.load.data.values import Record, as_number
from make_print.load.files.folder import Folder, folded, natural_order
from make_print.load.markdown.lines import Chapter
from make_print.load.outline.addresses import IS_WEB, Addresses
from make_print.load.outline.files import DEEPEST, INDEXES, ChapterSet
from make_print.load.outline.headings import is_same, own_title, without_number, word_count
from make_print.load.outline.link_lists import LinkList, Listing, read_links, read_nav
from make_print.load.outline.site import folder_facts
from make_print.model.diagnostic import Diagnostic, Place, Report

_WEIGHTS = ("nav_order", "weight", "sidebar_position", "order", "position")
_FRONTS = ("home",)
_LINK_MARK = re.compile(r"\]\(|\[\[")
# In words. A page of any name with no more than this beside its list of chapters is an index.
_LITTLE_PROSE = 30


class ChapterTree:
    """The chapters of one `ChapterSet`. Each is in `top` just once."""

    def __init__(
        self,
        files: ChapterSet,
        chapters: Mapping[Path, Chapter],
        order: str,
        addresses: Addresses,
        folder: Folder,
        report: Report,
    ) -> None:
        # Those that held a list of chapters are left without it.
        self.chapters = {path: chapters[path] for path in files.paths if path in chapters}
        # What gave the order, by the name of that order.
        self.guides: dict[str, str] = {}
        # The pages that open the book, and those that the book's list leaves out.
        self.fronts: list[Path] = []
        self.unlisted: list[Path] = []
        self._files, self._order, self._addresses = files, order, addresses
        self._folder, self._report, self._root = folder, report, files.site.pages
        self._placed: dict[Path, Listing] = {}
        self._inside: dict[Path, dict[Path, None]] = {self._root: {}}
        for path in self.chapters:
            while path != self._root and path != path.parent:
                self._inside.setdefault(path.parent, {})[path] = None
                path = path.parent
        self._names = {self._name(path): path for path in self.chapters}
        self._parents = self._named_parents() if self._goes_by("front-matter") else {}
        self.top = self._whole()

    def _goes_by(self, order: str) -> bool:
        return self._order in ("auto", order)

    def _name(self, path: Path) -> tuple[Path, str]:
        return path.parent, folded(
            without_number(path.stem if path in self.chapters else path.name)
        )

    def _whole(self) -> list[Listing]:
        summary = self._files.summary
        if summary and not (summary in self.chapters and self._is_a_list(summary)):
            summary = None
        listings, name = self._summary(summary)
        first = [self._place(summary)] if summary else []
        listed = self._claim(listings, self._root) if self._goes_by("summary") else []
        if listed:
            self.guides["summary"] = f"`{name}`"
        index = self._index_of(self._root) if len(self.chapters) > 1 else None
        self.fronts = [path for path in (index, summary) if path]
        if index and index not in self._placed:
            first.insert(0, self._place(index))
        listed += self._listed_by(index, self._root)
        rest = self._rest_of(self._root)
        self._adopt(rest)
        if listed:
            paths = (each.path for listing in rest for each in listing.walk())
            self.unlisted = [path for path in paths if path and path in self.chapters]
        return first + listed + rest

    def _is_a_list(self, summary: Path) -> bool:
        """A file of that name may be a summary of the rules instead."""
        listings = self._links(summary, is_summary=True).listings
        ends = [each for top in listings for each in top.walk() if each.path or not each.children]
        linked = sum(bool(each.path) for each in ends)
        if summary.stem in ("SUMMARY", "_sidebar") and linked > 1:
            return True
        return linked * 2 > len(ends) and word_count(self._links(summary).rest) <= _LITTLE_PROSE

    def _summary(self, path: Path | None) -> tuple[list[Listing], str]:
        site = self._files.site
        if path:
            links = self._links(path, is_summary=True)
            self.chapters[path] = links.rest
            return links.listings, path.name
        if site.settings and site.has_nav:
            with self._report.forgiving(), self._report.catching():
                find = partial(self._addresses.find, source=self._root / "index.md")
                nav = site.block("nav") or site.block("pages")
                return read_nav(nav, find, Place(str(site.settings))), site.settings.name
        return [], ""

    def _links(self, path: Path, is_summary: bool = False) -> LinkList:
        find = partial(self._addresses.find, source=path)
        return read_links(self.chapters[path], find, is_summary)

    def _place(self, path: Path, label: str = "") -> Listing:
        self._placed[path] = Listing(label, Place(str(path), 1, 1), path)
        return self._placed[path]

    def _index_of(self, here: Path) -> Path | None:
        """The page that stands for a folder: one inside it, or one of its name beside it."""
        own = self._name(here)
        stems = (*INDEXES, *(_FRONTS if here == self._root else ()), own[1])
        names = [(here, stem) for stem in stems]
        if found := next(filter(None, map(self._names.get, [*names, own])), None):
            return found
        pages = self._inside[here] if here == self._root and self._files.is_folder else {}
        for path in pages:
            text = self.chapters[path].text if path in self.chapters else ""
            if path != self._files.summary and len(_LINK_MARK.findall(text)) * 2 >= len(pages) > 2:
                links = self._links(path)
                if links.listings and word_count(links.rest) <= _LITTLE_PROSE:
                    return path
        return None

    def _listed_by(self, index: Path | None, here: Path) -> list[Listing]:
        if not index:
            return []
        links = self._links(index)
        self.chapters[index] = links.rest
        others = [path for path in self._inside[here] if path != index]
        listings = links.listings
        if self._order == "auto" and sum(1 for top in listings for _ in top.walk()) < 2:
            # A link or two in passing is no order.
            named = {each.path for each in (*listings, *links.mentions)}
            if len(named) < max(2, len(others) * 2 / 3) or any(map(self._weight, others)):
                return []
            listings = sorted([*listings, *links.mentions], key=lambda each: each.place)
        listed = self._claim(listings or links.mentions, here) if self._goes_by("index") else []
        if listed:
            self.guides.setdefault("index", f"the links in `{self.short(index)}`")
        return listed

    def _claim(self, listings: list[Listing], here: Path) -> list[Listing]:
        """Those of a list's entries that lead to what has no place yet."""
        kept = []
        for listing in listings:
            path = listing.path
            is_free = path in self.chapters or (path in self._inside and path != here)
            if path and is_free and path not in self._placed and path.is_relative_to(here):
                self._placed[path] = listing
                listing.children = self._claim(listing.children, here)
                kept.append(listing)
                continue
            if not path and (listing.link or not listing.children):
                self._name_stray(listing)
            listing.children = self._claim(listing.children, here)
            if path:
                kept += listing.children
            elif listing.children:
                kept.append(listing)
        return kept

    def _name_stray(self, listing: Listing) -> None:
        if listing.link and listing.link[0] != "#" and not IS_WEB.match(listing.link):
            message = f"`{listing.link}` is listed here, but is not one of the chapters"
            hint = "correct its name; drafts and paperwork are read only if SUMMARY.md lists them"
            self._report.add(Diagnostic("warning", message, listing.place, hint, "listed file"))
        else:
            message = f"“{listing.label}” is no chapter, so it is left out of the contents"
            self._report.add(Diagnostic("note", message, listing.place, "", "listed title"))

    def _rest_of(self, here: Path) -> list[Listing]:
        """All in a folder that no list has given a place."""
        made: list[tuple[Path, Listing]] = []
        for path in filter(self._inside.__contains__, self._inside[here]):
            index = self._index_of(path)
            owner = self._placed.get(index or path)
            if is_new := not owner:
                owner = self._place(index or path)
            assert owner
            owner.children += self._listed_by(index, path)
            owner.children += self._rest_of(path)
            if is_new and (index or owner.children):
                made.append((path, owner))
        pages = (path for path in self._inside[here] if path in self.chapters)
        made += ((path, self._place(path)) for path in pages if path not in self._placed)
        return [listing for _, listing in sorted(made, key=lambda pair: self._rank(*pair))]

    def _facts(self, path: Path) -> Record:
        return (
            self.chapters[path].facts if path in self.chapters else folder_facts(path, self._folder)
        )

    def _weight(self, path: Path | None) -> tuple[int, float, str] | None:
        given = self._facts(path).text(*_WEIGHTS) if path and self._goes_by("front-matter") else ""
        if not given:
            return None
        number = as_number(given)
        return (1, 0, folded(given)) if number is None else (0, number, "")

    def _rank(self, path: Path, listing: Listing) -> tuple[object, ...]:
        """By weight; then numbered names, other files and other folders, each in natural order."""
        weight = (path in self._inside and self._weight(path)) or self._weight(listing.path)
        if weight and len(self._inside[path.parent]) > 1:
            self.guides.setdefault("front-matter", "front matter")
        kind = 0 if path.name[0].isdigit() else 2 if listing.children else 1
        return weight or (2, 0, ""), kind, natural_order(path)

    def _named_parents(self) -> dict[Path, Path]:
        """Just the Docs names each page's parent by its title."""
        titled: dict[str, list[Chapter]] = {}
        children = [each for each in self.chapters.values() if each.facts.text("parent")]
        for chapter in self.chapters.values() if children else ():
            title = chapter.facts.text("title") or own_title(chapter)
            titled.setdefault(folded(title.strip()), []).append(chapter)
        parents = {}
        for path, facts, _ in children:
            grand = facts.text("grand_parent")
            alike = [
                each.path
                for each in titled.get(folded(facts.text("parent").strip()), [])
                if each.path != path and (not grand or is_same(each.facts.text("parent"), grand))
            ]
            if alike:
                parents[path] = max(alike, key=lambda each: len({*each.parents} & {*path.parents}))
        return parents

    def _adopt(self, rest: list[Listing]) -> None:
        """Moves each page that no list placed to under the parent that it names."""
        top = Listing("", Place(""), children=rest)
        above = {child: each for each in top.walk() for child in each.children}
        for path, parent in self._parents.items():
            child, new = self._placed[path], self._placed[parent]
            line = [new]
            while line[-1] in above:
                line.append(above[line[-1]])
            if child in above and child not in line and len(line) + child.height <= 2 * DEEPEST:
                above[child].children.remove(child)
                above[child] = new
                new.children.append(child)
                self.guides.setdefault("front-matter", "front matter")
        for parent in dict.fromkeys(self._parents.values()):
            self._placed[parent].children.sort(
                key=lambda each: self._weight(each.path) or (2, 0, "")
            )

    def short(self, path: Path) -> str:
        return path.relative_to(self._root).as_posix()
