"""Translates Homebrewery's Markdown."""

import re
from collections.abc import Collection, Sequence

from make_print.load.files.folder import Folder
from make_print.load.icon_library import IconLibrary
from make_print.load.markdown.lines import Chapter, Sign, SourceLine, with_fences
from make_print.model.diagnostic import Report
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing.saying import Translate

NAME = "Homebrewery"
# A template's `{{ name }}` or `{{note}}` is none of these.
_SIGNS = {
    "a `{{` block": r"^\s*+\{\{(?:note|descriptive|monster|wide|quote|classTable|spellList|toc"
    r"|index|artist|footnote|imageMask\w++|[\w-]++[,:][^\s{}]++)(?:,[^\s{}]*+)?\s*$",
    "a cover or a page number in `{{ }}`": r"\{\{(?:(?:front|inside|part|back)Cover\}\}"
    r"|pageNumber(?:,auto| \d++)\}\})",
    "a `{{ }}` span": r"\{\{(?:fa[srb]?,fa-|(?:[\w-]++,)?color:[#\w]++[, ]"
    r"|(?:footnote|note|descriptive|wide|watermark|banner) [A-Z*])",
    "a `::` list": r"^\*\*[^*]{1,80}+\*\* ++:: ",
    "a spacer": r"^::?\s*$",
}
_LEGACY = lazy_pattern(r"(?m)^___\n> ?## .*+\n(?:>.*\n){0,3}> ?___ *+\n> ?- \*\*")
# Each choice starts with one fixed character, which lets a search skip to those.
_CLUES = re.compile(r"(?m)\{\{|\\(?<=^.)(?:page|column)|\n(?<=^\n)::?\n$")


def sign(chapters: Sequence[Chapter], folder: Folder) -> Sign | None:
    return next(filter(None, (_sign_in(chapter.lines) for chapter in chapters)), None)


def _sign_in(lines: Sequence[SourceLine]) -> Sign | None:
    is_headed = lines and lines[0].text.strip() == "```metadata"
    if is_headed and any(line.text.startswith("renderer:") for line in lines[:200]):
        return Sign("a brew's metadata", lines[0].place)
    is_styled = lines and lines[0].text.strip() == "```css"
    if is_styled and any(line.text.startswith((".page ", ".page{")) for line in lines[:200]):
        return Sign("a brew's style sheet", lines[0].place)
    text = "\n".join(line.text for line in lines)
    if "___\n>" in text and (legacy := _LEGACY.search(text)):
        return Sign("a Legacy stat block", lines[text.count("\n", 0, legacy.start())].place)
    # Obsidian's notes have `::` too, but seldom in a list and without a link.
    is_listed = text.count("** :: ") > 1 and "[[" not in text
    if not (is_listed or _CLUES.search(text)):
        return None
    from make_print.load.markdown.homebrewery.header import without_code

    for (text, place), is_code in with_fences(lines):
        if is_code or text.startswith(("    ", "\t")):
            continue
        prose = without_code(text)
        for what, pattern in _SIGNS.items():
            if found := re.search(pattern, prose):
                return Sign(what, place._replace(column=place.column + found.start()))
    return None


def translate(
    chapters: Sequence[Chapter],
    folder: Folder,
    report: Report,
    styles: Collection[str] = (),
    icons: IconLibrary | None = None,
    worded: Translate = str,
) -> list[Chapter]:
    # Every lone book is looked at for a sign, and few need the rest.
    from make_print.load.markdown.homebrewery.blocks import move_credits, page_lines
    from make_print.load.markdown.homebrewery.header import without_header
    from make_print.load.markdown.homebrewery.inline import BrewInline
    from make_print.load.markdown.homebrewery.legacy import in_v3
    from make_print.load.markdown.homebrewery.pages import read_pages
    from make_print.load.markdown.homebrewery.variables import with_values
    from make_print.load.markdown.losses import Losses

    inline, made = BrewInline(folder, losses := Losses(), icons), []
    for chapter in (without_header(each, losses) for each in chapters):
        targets = set(re.findall(r"#(p\d+)\b", chapter.text))
        move_credits(pages := read_pages(in_v3(with_values(chapter.lines, losses)), losses))
        lines = [
            line for n in range(len(pages)) for line in page_lines(pages, n + 1, targets, inline)
        ]
        made.append(chapter._replace(lines=lines))
    losses.tell(report)
    return made
