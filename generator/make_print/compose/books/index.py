"""Sorts a book's index for its template, checks where it points, and shapes its lines."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from make_print.compose.books.index_terms import Levels, Pointer, Term
from make_print.compose.context import ComposeContext
from make_print.compose.marks import Variable
from make_print.load.data.values import Record
from make_print.model.element import Element, ListItem, Paragraph, children_of
from make_print.model.frame import DECORATION
from make_print.model.style import NO_SIDES
from make_print.model.writing.capitals import capitalized
from make_print.model.writing.language import comma_and_semicolon, is_right_to_left, primary

# The styles by which the template shows an entry's name, and what follows that at a column's head.
_NAME, _CONTINUED = "stock-index-name", "stock-index-continued"


def _titled(levels: Levels) -> str:
    return ": ".join(levels)


class Index:
    def __init__(self, context: ComposeContext, language: str) -> None:
        self._context, self._terms = context, context.anchors.terms.by_key
        arrow = "←" if is_right_to_left(language) else "→"
        self._see = context.wording.in_prose("see", arrow, language)
        self._see_also = context.wording.in_prose("see also", arrow, language)
        self._continued = context.wording.in_prose("(continued)", "…", language)
        self._language, self._key_of = language, context.anchors.terms.key_of
        # Terms that sort alike stay in the order in which they came, each over its own sub-entries.
        self._ranks = {key: rank for rank, key in enumerate(self._terms)}
        self._parents = {key[:-1] for key in self._terms}

    def values(self) -> dict[str, Any]:
        """`entries` has a whole line for each term, for a template that knows of no levels."""
        from make_print.model.writing.alphabet import initial

        keys = sorted(self._terms, key=self._order)
        pointers = {key: list(self._pointers(self._terms[key])) for key in keys}
        targets = {target for each in pointers.values() for _, target in each}
        lines, entries = [], []
        for key in keys:
            term = self._terms[key]
            letter = initial(self._filed(term.levels[0]), self._language)
            pages = Variable(term.mark) if term.has_pages else ""
            named = sorted(dict(pointers[key]).items(), key=lambda e: self._key(_titled(e[0])))
            see = [Record.of(name=_titled(levels), id=self._id(target)) for levels, target in named]
            words = self._see if self._only_points(term) else self._see_also
            lines.append(
                Record.of(
                    name=term.levels[-1],
                    level=len(key),
                    letter="0–9" if letter.isdecimal() else letter,
                    id=self._id(key) if key in targets else "",
                    pages=pages,
                    see=see,
                    see_words=words,
                    continued=self._continued,
                )
            )
            pointing = f"{words} {'; '.join(_titled(e[0]) for e in named)}" if see else ""
            entries += [
                Record.of(term=_titled(term.levels), letter=letter, pages=each)
                for each in (pages, pointing)
                if each
            ]
        comma, semicolon = comma_and_semicolon(self._language)
        return {
            "entries": entries,
            "index_lines": lines,
            "stock_comma": comma,
            "stock_semicolon": semicolon,
        }

    def _filed(self, term: str) -> str:
        """Without its punctuation, or an English article."""
        if primary(self._language) == "en":
            term = re.sub(r"(?i)^(?:the|an?) ", "", term)
        kept = (c for c in term if c in "_ " or unicodedata.category(c)[0] in "LMNZ")
        return "".join(kept).lstrip("\xa0\u202f ")

    def _key(self, term: str) -> Any:
        from make_print.model.writing.alphabet import alphabetical

        return alphabetical(self._filed(term), self._language)

    def _order(self, key: Levels) -> list[tuple[Any, int]]:
        """Among sub-entries, numbers go by their values."""
        names = [*self._terms[key].levels]
        names[1:] = [re.sub(r"\d+", lambda n: n[0].zfill(9), name) for name in names[1:]]
        return [(self._key(name), self._ranks[key[: n + 1]]) for n, name in enumerate(names)]

    def _id(self, key: Levels) -> str:
        return f"index-entry-{self._ranks[key]}" if key else ""

    def _only_points(self, term: Term) -> bool:
        is_bare = not (term.has_pages or self._key_of(term.levels) in self._parents)
        return is_bare and not any(pointer.is_also for pointer in term.pointers)

    def _find(self, levels: Levels) -> Levels:
        """The key of a term as it is written or printed, or by any of a keyword's forms."""
        keywords = self._context.keywords
        parted = tuple(part.strip() for level in levels for part in level.split(":"))
        named = (keywords.name_for(levels[0]), *levels[1:])
        return next((k for k in map(self._key_of, (levels, named, parted)) if k in self._terms), ())

    def _pointers(self, term: Term) -> Iterator[tuple[Levels, Levels]]:
        """What each prints, and the key of the term that it leads to, if there is one."""
        for pointer in term.pointers:
            if target := self._find(pointer.target):
                self._check_way(term, pointer, target)
                first, *rest = self._terms[target].levels
                yield (capitalized(first, self._language), *rest), target
            # A target that was kept off the web site is not named there.
            elif not any(self._context.anchors.withheld):
                name = " > ".join(pointer.target)
                known = [each.mark[1:] for each in self._terms.values() if each is not term]
                message = f"the index has no entry `{name[:80]}` for this to point to"
                near = get_close_matches(name, known, 1, 0.7)
                hint = f"did you mean `{near[0]}`?" if near else 'mark it with <span index="…">'
                self._context.report.warn(message, pointer.place, hint)
                yield pointer.target, ()

    def _check_way(self, term: Term, pointer: Pointer, target: Levels) -> None:
        """A reader who follows a pointer must find pages there."""
        other, name = self._terms[target], term.mark[1:]
        if other is not term and (other.has_pages or target in self._parents):
            return
        reached, waiting = {target}, [target]
        while waiting:
            onward = {self._find(each.target) for each in self._terms[waiting.pop()].pointers}
            waiting += sorted(onward - reached - {()})
            reached |= onward - {()}
        if self._key_of(term.levels) in reached:
            message = f"the index goes in a circle: `{other.mark[1:]}` leads back to `{name}`"
        else:
            message = f"`{name}` points to `{other.mark[1:]}`, which has no pages of its own"
        self._context.report.warn(message, pointer.place, "point to an entry that has pages")


def shape_lines(index: Element) -> None:
    """Turned lines hang past the deepest sub-entry, and an entry holds on to its first."""
    entries = list(_entries_in(index, 0))
    deepest = max((depth for _, _, depth in entries), default=0)
    for line, under, depth in entries:
        name = [span for span in line.spans if _NAME in span.within]
        tail = [span for span in line.spans if _CONTINUED in span.within]
        line.spans = [span for span in line.spans if _CONTINUED not in span.within]
        line.hang = (deepest - depth + 1) * line.style.size
        line.continued = Paragraph(line.box, line.style, line.place, name + tail, role=DECORATION)
        line.continued.hang = line.hang
        line.box = replace(line.box, keep="next") if under else line.box
        # A theme's space round a list within a list would break the even run of lines.
        for block in under:
            block.box = replace(block.box, margin=NO_SIDES)


def _entries_in(element: Element, depth: int) -> Iterator[tuple[Paragraph, Sequence[Element], int]]:
    """Each one's line, what lies under it, and how deep it is."""
    children = children_of(element)
    depth += isinstance(element, ListItem)
    line = children[0] if children else None
    if isinstance(line, Paragraph) and any(_NAME in span.within for span in line.spans):
        yield line, children[1:], depth
    for child in children:
        yield from _entries_in(child, depth)
