"""The marks that keep text off the web site, and what is so like them that it was meant to."""

import re
from collections.abc import Iterator

from make_print.load.data.values import Cell, Record, Value, place_of
from make_print.load.markdown.lines import Chapter, SourceLine, with_fences
from make_print.model.diagnostic import ContentError, Place
from make_print.model.lazy_pattern import lazy_pattern

_ANSWERS = {"true": True, "yes": True, "false": False, "no": False}
# Word's braces and Markdown's signs come escaped.
_OPTIONS = lazy_pattern(r"\\?\{(:?[^{}]*?)\\?\}(?=[\s#:]*$)")
_MARK = lazy_pattern(r"""(?i)(?<![^\s:])web\\?=["'“”]?([^\s"'“”]*)["'“”]?""")
# A template may work the answer out, so a value's marker counts as one.
_READABLE = lazy_pattern(rf"(?i){'|'.join(_ANSWERS)}|\ufdd0\d+\ufdd1")
_MAY_HAVE_MARK = re.compile(r"(?i)web\\?=")
_STRAY = lazy_pattern(
    r"(?i)\{[^{}]*(?<![\w-])web\s*\\?[=:][^{}]*\}|<\w[^<>]*\sweb\s*=|^\W*web\s*[:=]\W*(?:false|no)\W*$"
)
_FENCE = lazy_pattern(r"([\s>]*+)(:{3,}+)\s*+(.*)")
_UNPRINTED = lazy_pattern(r"<!--.*?-->|`[^`]*`")
_HAS_OPTIONS = lazy_pattern(r"[\s>]*(?:#|:::|!\[|\[!|\{)")
_OPTION = lazy_pattern(r"""([\w-]+)(?:\s*[=:]\s*("[^"]*"|\S+))?""")
# Keys that ask for secrecy by saying no, and those that ask for it by saying anything else.
_SHOWING = lazy_pattern(
    r"(?:dg|on|for|is|show|showon)?(?:web+|wbe|wb|ewb|website|site|online|html|www|publish(?:ed)?"
    r"|public|share|visible|visibility|export|players?|access|audience)"
)
_HIDING = lazy_pattern(
    r"(?:is)?(?:secrets?|private|hidden|hide|withh[eo]ld|confidential|unpublished|spoilers?|paid"
    r"|[gd]m(?:only)?|(?:print|pdf)only|no(?:t?on)?(?:web|site|publish)|offline|draft|exclude)"
)
_NO = ("false", "no", "off", "0", "none", "never", "private", "hidden", "secret", "gm", "dm")


def may_have_mark(text: str) -> bool:
    return "=" in text and _MAY_HAVE_MARK.search(text) is not None


def mark_on(line: str) -> bool | None:
    """What the `{web=…}` that ends a line says, if it has one that can be read."""
    options = _OPTIONS.search(line) if may_have_mark(line) else None
    mark = options and _MARK.search(options[1])
    return _ANSWERS.get(mark[1].lower()) if mark else None


def says_no(text: str) -> bool:
    """Whether a `{web=false}` is anywhere among its words."""
    printed = _UNPRINTED.sub("", text) if may_have_mark(text) else ""
    return any(mark_on(braces) is False for braces in re.findall(r"\{[^{}]*\}", printed))


def without_mark(line: str) -> str:
    options = _OPTIONS.search(line) if may_have_mark(line) else None
    mark = options and _MARK.search(options[1])
    if not (options and mark and _READABLE.fullmatch(mark[1])):
        return line
    start, end = (options.start(1) + at for at in mark.span())
    if _MARK.sub("", options[1]).strip(": "):
        return line[:start] + line[end:]
    return line[: options.start()].rstrip() + line[options.end() :]


def without_marks(chapter: Chapter) -> Chapter:
    """So that no dialect takes them for words. They are read again from the file."""
    if not may_have_mark(chapter.text):
        return chapter
    lines: list[SourceLine] = []
    # Each open box's colons, and whether it is there only to carry a mark.
    boxes: list[tuple[str, bool]] = []
    for line, is_code in with_fences(chapter.lines):
        text = line.text if is_code else without_mark(line.text)
        if not is_code and (fence := _FENCE.fullmatch(text)):
            lead, colons, words = fence.groups()
            if words or text != line.text:
                boxes.append((colons, is_bare := not words))
            else:
                while boxes[1:] and boxes[-1][0] < colons:
                    boxes.pop()
                is_bare = bool(boxes) and boxes.pop()[1]
            text = lead.rstrip() if is_bare else text
        lines.append(SourceLine(text, line.place))
    return chapter._replace(lines=lines)


def check_line(line: str, place: Place | None) -> None:
    """Refuses a line that seems meant to be kept off, and would not be."""
    if "{" not in line and "web" not in line.lower():
        return
    if _STRAY.search(_UNPRINTED.sub("", without_mark(line))):
        hint = "end the line of a heading, box, picture or paragraph with {web=false} or {web=true}"
        raise ContentError("this `web` cannot be read, so the text would be published", hint, place)
    options = _OPTIONS.search(line) if _HAS_OPTIONS.match(line) else None
    if options and mark_on(line) is None:
        for key, value in _OPTION.findall(re.sub(r"#\S+", "", options[1])):
            if _asks_for_secrecy(key, value.strip('"') or "true"):
                hint = "add web=false within its braces to keep it off, or web=true to publish it"
                raise ContentError(f"`{key}` does not keep this off the site", hint, place)


def is_for_web(facts: Record) -> bool:
    """By a chapter's front matter. What is doubtful is refused."""
    if (given := facts.fields.get("web")) is not None:
        answer = _ANSWERS.get(given.strip().lower()) if isinstance(given, Cell) else None
        if answer is None:
            hint = "write `web: false` to keep this chapter off the site"
            raise ContentError("`web` must be true or false", hint, place_of(given) or facts.place)
        return answer
    for key, value in facts.fields.items():
        if isinstance(value, Cell) and _asks_for_secrecy(key, value):
            hint = "add `web: false` to keep it off, or `web: true` to publish it"
            message = f"`{facts.headings.get(key, key)}: {value}` does not keep this off the site"
            raise ContentError(message, hint, value.place)
    return True


def keys_that_refuse(row: Record) -> list[str]:
    """Those by which a row of data asks to be kept off, which it cannot be."""
    keys = ("web", "publish")
    return [key for key in keys if _ANSWERS.get(row.text(key).strip().lower()) is False]


def cells_that_refuse(data: Value, is_within: bool = False) -> Iterator[Place]:
    """Where the cells of all such rows are."""
    if isinstance(data, Cell):
        yield from [data.place] if is_within and data.place else []
        return
    is_within = is_within or (isinstance(data, Record) and bool(keys_that_refuse(data)))
    for part in data.fields.values() if isinstance(data, Record) else data:
        yield from cells_that_refuse(part, is_within)


def _asks_for_secrecy(key: str, value: str) -> bool:
    key, value = re.sub(r"[\W_]", "", key.lower()), value.strip().lower()
    if _SHOWING.fullmatch(key):
        return value in _NO and not (key.startswith("player") and value == "0")
    return bool(_HIDING.fullmatch(key)) and value in ("true", "yes", "on", "1", "only")
