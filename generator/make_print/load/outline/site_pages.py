"""Does for a book's files what a site generator would, before their Markdown is read."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from make_print.load.data.values import Cell, Record, field_name
from make_print.load.data.yaml_file import read_yaml
from make_print.load.files.folder import Folder
from make_print.load.markdown.lines import Chapter, is_word_file
from make_print.load.markdown.losses import Losses
from make_print.load.outline.addresses import Addresses
from make_print.load.outline.files import ChapterSet, as_one_folder
from make_print.load.outline.site import Site
from make_print.load.outline.tree import ChapterTree
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report
from make_print.model.lazy_pattern import lazy_pattern

# What any of a site's own markup has, so that a page with none is passed over at once.
# Each choice starts with one fixed character, which lets a search skip to those.
_CLUES = re.compile(
    r"""\{[{%:]|\n *(?:[!?]{3}|:::+\w|=== |import )|\[_?TOC|"mention"|\]\(#"""
    r"""|/(?<=[("']/)|@(?<=[("']@)site/"""
)
_KEY = re.compile(r"[\w-]+ *:")
_FRONT_MATTER = re.compile(r"(?s)---[ \t]*\n([\w-]+:.*?)\n---")
_PAGE_KEY = lazy_pattern(r"(?m)^(?:title|layout|nav_order|weight|sidebar_position):")


def with_front_matter(chapter: Chapter) -> Chapter:
    """Reads the kinds that only sites allow: TOML, and YAML that is empty or starts with a gap."""
    texts = [line.text.rstrip() for line in chapter.lines]
    if chapter.facts or not texts or texts[0] not in ("---", "+++") or texts[0] not in texts[1:]:
        return chapter
    end = texts.index(texts[0], 1)
    facts = (_toml if texts[0] == "+++" else _yaml)(texts[1:end], chapter.path)
    return chapter if facts is None else Chapter(chapter.path, facts, chapter.lines[end + 1 :])


def _yaml(texts: list[str], path: Path) -> Record | None:
    said = [text for text in texts if text and not text.startswith("#")]
    if not said:
        # A heading between two rules is no comment.
        return None if any(texts) else Record.of()
    with suppress(ContentError):
        facts = read_yaml("\n".join(["", *texts]), path, Report())
        if _KEY.match(said[0]) and said[0][0].islower() and isinstance(facts, Record):
            return facts
    return None


def _toml(texts: list[str], path: Path) -> Record | None:
    import tomllib

    try:
        read = tomllib.loads("\n".join(texts))
    except (ValueError, RecursionError):
        return None

    def cell(value: object) -> Cell:
        return Cell(str(value).lower() if value is True else str(value), Place(str(path), 1, 1))

    return Record.of(
        **{
            field_name(key): [*map(cell, value)] if isinstance(value, list) else cell(value)
            for key, value in read.items()
            if not isinstance(value, dict)
        }
    )


def _name_unread_front_matter(chapter: Chapter, report: Report) -> None:
    block = _FRONT_MATTER.match(chapter.text)
    if block and not chapter.facts and _PAGE_KEY.search(block[1]):
        message = "this front matter is not valid YAML, so it prints as text and has no effect"
        hint = 'put quotes round a value with a colon or a bracket: title: "Combat: Basics"'
        report.warn(message, chapter.lines[0].place, hint)


def _published(chapters: Sequence[Chapter], report: Report) -> list[Chapter]:
    """Those that their front matter does not call drafts, unless all are."""
    drafts = {
        each.path: mark
        for each in chapters
        for key, word in (("draft", "true"), ("published", "false"))
        if (mark := each.facts.text(key)).lower() == word
    }
    if len(drafts) == len(chapters):
        return list(chapters)
    for path, mark in drafts.items():
        message = f"passed over `{path.name}`, which its front matter marks as a draft"
        report.add(Diagnostic("note", message, mark.place or Place(str(path)), "", "draft"))
    return [each for each in chapters if each.path not in drafts]


def site_pages(
    sets: Sequence[ChapterSet],
    chapters: Sequence[Chapter],
    order: str,
    reads_tags: bool,
    folder: Folder,
    report: Report,
) -> list[Chapter]:
    """Without drafts or a site's tags. They come in reading order, which a dialect may go by.

    Unless it `reads_tags`, they are left to Jinja, or to print as they were typed.
    """
    sites = {path: each.site for each in sets for path in each.paths}
    losses = Losses()
    pages = {
        each.path: _without_markup(each, sites[each.path], folder, losses) if reads_tags else each
        for each in _published([*map(with_front_matter, chapters)], report)
    }
    losses.tell(report)
    for page in pages.values():
        _name_unread_front_matter(page, report)
    sets, moved = as_one_folder(sets, pages.values(), folder)
    addresses = Addresses(moved, [*(each.site.pages for each in sets), folder.base])
    by_path = {each.path: each for each in moved}
    pages = dict(zip(by_path, pages.values(), strict=True))
    trees = (ChapterTree(each, by_path, order, addresses, folder, Report()) for each in sets)
    paths = (each.path for tree in trees for top in tree.top for each in top.walk())
    return [pages[path] for path in paths if path and path in pages]


def _without_markup(chapter: Chapter, site: Site, folder: Folder, losses: Losses) -> Chapter:
    if is_word_file(chapter.path) or not _CLUES.search(f"\n{chapter.text}"):
        return chapter
    from make_print.load.outline.site_blocks import with_boxes, without_contents
    from make_print.load.outline.site_tags import SiteTags

    lines = with_boxes(without_contents(chapter.lines))
    return chapter._replace(lines=SiteTags(chapter, site, folder, losses).worked_out(lines))
