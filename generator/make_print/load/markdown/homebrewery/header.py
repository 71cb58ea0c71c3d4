"""Takes from a brew what is not its text: its metadata, style sheets and comments."""

import re
from collections.abc import Sequence

from make_print.load.data.values import Record, merged
from make_print.load.data.yaml_file import read_yaml
from make_print.load.markdown.lines import Chapter, SourceLine, outside_code, with_fences
from make_print.load.markdown.losses import Loss, Losses
from make_print.model.diagnostic import ContentError, Report

_STYLES = Loss(
    "a brew's style sheet has no effect, since the look of a book comes from its theme",
    "try --theme; the page's size is --size or --paper",
)
_BAD_METADATA = Loss(
    "this brew's metadata is not YAML, so it is passed over", "mend it or remove it"
)
_NEVER_ENDS = Loss("this is never closed, so what follows it prints: {}", "close it, or remove it")
_HIDDEN = re.compile(r"(?i)<!--|<style\b[^<>]{0,200}>")
_OLD_FURNITURE = re.compile(
    r"""<div class=["'](pageNumber|footnote)( auto)?["']>([^<>{}]{0,500})</div>"""
)


def without_header(chapter: Chapter, losses: Losses) -> Chapter:
    lines, facts = list(chapter.lines), chapter.facts
    for kind in ("metadata", "css"):
        start = next((n for n, line in enumerate(lines) if line.text.strip()), 0)
        if not lines or lines[start].text.strip().lower() != f"```{kind}":
            continue
        ends = (n for n in range(start + 1, len(lines)) if lines[n].text.rstrip() == "```")
        if (end := next(ends, None)) is None:
            break
        text, place = "\n".join(line.text for line in lines[start + 1 : end]), lines[start].place
        if kind == "metadata":
            try:
                given = read_yaml("\n" * place.line + text, chapter.path, Report())
                facts = merged(given, facts) if isinstance(given, Record) else facts
            except ContentError:
                losses.add(_BAD_METADATA, place)
        elif re.search(r"\{\s*+[^\s}]", text):
            losses.add(_STYLES, place)
        del lines[: end + 1]
    return chapter._replace(facts=facts, lines=_without_hidden(lines, losses))


def _without_hidden(lines: Sequence[SourceLine], losses: Losses) -> list[SourceLine]:
    """Comments and `<style>` go first, since braces within them open nothing."""
    last = {
        mark: max((n for n, line in enumerate(lines) if mark in line.text.lower()), default=-1)
        for mark in ("-->", "</style>")
    }
    made, awaited = [], ""
    for n, ((text, place), is_code) in enumerate(with_fences(lines)):
        if is_code and not awaited:
            made.append(SourceLine(text, place))
            continue
        bare = text if awaited else without_code(text)
        kept, at = [], 0
        while at < len(text):
            if awaited:
                end = re.compile(awaited, re.IGNORECASE).search(text, at)
                at, awaited = (end.end(), "") if end else (len(text), awaited)
            elif start := _HIDDEN.search(bare, at):
                kept.append(text[at : start.start()])
                at, awaited = start.end(), "-->" if start[0] == "<!--" else "</style>"
                if last[awaited] < n:
                    losses.add(_NEVER_ENDS, place._replace(column=start.start() + 1), start[0])
                    awaited = ""
                elif awaited != "-->":
                    losses.add(_STYLES, place._replace(column=start.start() + 1))
            else:
                kept.append(text[at:])
                break
        own = _OLD_FURNITURE.sub(r"{{\1 \3}}", "".join(kept))
        made.append(SourceLine(own if own.strip() else "", place))
    return made


def without_code(text: str) -> str:
    """Its code spans are blanked, so that nothing is found in them."""
    if "`" not in text:
        return text
    hidden = outside_code(text, lambda part: "\0" * len(part))
    return "".join(own if mark == "\0" else " " for own, mark in zip(text, hidden, strict=True))
