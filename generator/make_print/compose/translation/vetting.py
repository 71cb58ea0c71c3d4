"""Keeps a translation within its own paragraph, cell or attribute, and to its source's values."""

import re
from collections import Counter

from make_print.compose.attributes.vocabulary import TAGS
from make_print.compose.html.tags import BLOCKS, STYLE_OF, UNPRINTABLE
from make_print.compose.translation.allowed_code import check_jinja
from make_print.compose.translation.masking import (
    COMMENT,
    STATEMENT,
    VALUE,
    Code,
    Masked,
)
from make_print.compose.translation.passages import ATTRIBUTE, TAG, Kind, ProsePassage, covered
from make_print.compose.translation.phrasing import OPTIONS
from make_print.model.diagnostic import ContentError

_STARTS_A_BLOCK = re.compile(
    r" *(?:\d{1,9}(?=[.)](?: |$))|(?=#{1,6}(?: |$)|>|[-+*:~](?: |$)|:::|```|~~~"
    r"|([-*_=|])(?: *+(?:\1|[-:|]))++ *$|=$|\[[^\]]*\]:|\\(?:page|newpage|pagebreak|column)\b))"
)
_FORBIDDEN = re.compile(
    rf"(?i)</?(?:{'|'.join(sorted({*TAGS, *BLOCKS, *UNPRINTABLE}))})(?![\w-])|<[!?]"
)
_FENCE = re.compile(r"`{3,}|~{3,}|:{3,}")
_NOTE = re.compile(r"\[\^[^\s\[\]]++\]")
_PICTURE = re.compile(r"!\[(?:[^\[\]]|\[[^\[\]]*\])*\](\(<[^<>]*>|\([^\s)]*|\[[^\]]*\]|)")


def vetted(translation: str, passage: ProsePassage, is_template: bool) -> str:
    """As it can stand in the passage's place. What cannot be made safe is refused."""
    text = re.sub(r"(?<!\s)\s*[\n\r\x0b\x0c\x85\u2028\u2029]\s*", " ", translation)
    text = text.replace("\t", " ").strip(" ") if text != passage.text else text
    old, new = Masked(passage.text, is_template), Masked(text, is_template)
    check_jinja(old, new)
    if passage.kind not in ("attribute", "option"):
        _check_tags(old, new)
    _check_options(old, new)
    if passage.kind == "code":
        _check_fences(old, new)
    if passage.kind in ("paragraph", "loose", "cell", "heading") and not _STARTS_A_BLOCK.match(
        old.text
    ):
        new = Masked(_as_running_text(new), is_template)
    tags, parts, at = covered(TAG, new.text), list[str](), 0
    for piece in new.pieces():
        if isinstance(piece, Code):
            parts.append("" if piece.kind == COMMENT else piece.text)
            at = piece.end
        elif passage.kind == "loose":
            # A macro may be called within an attribute.
            parts += (
                "&quot;" if letter == '"' and n not in tags else letter
                for n, letter in enumerate(piece, at)
            )
        else:
            parts.append(_escaped(piece, passage.kind))
    text = "".join(parts)
    has_escapes = passage.kind not in ("attribute", "option", "code")
    if has_escapes and (len(text) - len(text.rstrip("\\"))) % 2:
        text += "\\"
    # With what follows it, this could open a tag or some Jinja.
    return text if passage.kind == "option" else re.sub(r"\\?([{<])$", _as_entity, text)


def _as_entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[1])};"


def _as_running_text(masked: Masked) -> str:
    """With a backslash before whatever would start a list, a heading or another block."""
    source, starts = masked.source, [0]
    if masked.text[:1] in (STATEMENT, COMMENT):
        starts += (code.end for code in masked.codes() if code.kind != VALUE)
    for start in reversed(starts):
        if found := _STARTS_A_BLOCK.match(masked.text[start:].partition(STATEMENT)[0]):
            source = f"{source[: start + found.end()]}\\{source[start + found.end() :]}"
    return source


def _escaped(text: str, kind: Kind) -> str:
    if kind == "cell":
        return re.sub(r"(?<!\\)\|", r"\\|", text)
    if kind == "heading":
        # Above a line of dashes, even an escaped bar would make it a table.
        return re.sub(r"\\?(\|)", _as_entity, re.sub(r"(?<![^ ])(?=#+$)", r"\\", text))
    if kind in ("attribute", "caption"):
        return re.sub(r"""(["'<])""" if kind == "attribute" else r'\\?(")', _as_entity, text)
    if kind == "alt" and not re.fullmatch(r"(?:\\.|[^\[\]\\]|\[[^\[\]]*\])*+", text):
        return re.sub(r"(?<!\\)(?=[\[\]])", r"\\", text)
    if kind == "option":
        return re.sub(r'(?<!\S)"', "“", text).translate(str.maketrans('"{}', "”()"))
    return text


def _check_tags(old: Masked, new: Masked) -> None:
    def gained(pattern: re.Pattern[str]) -> list[str]:
        before, after = (Counter(pattern.findall(each.text)) for each in (old, new))
        return [*(after - before)]

    for tag in gained(_FORBIDDEN):
        hint = "only tags like <span>, <b> and <br> can stand in a line; write &lt; for a <"
        raise ContentError(f"a translation cannot hold the tag `{tag}`", hint)
    before, after = (re.findall(r"</?[A-Za-z][\w-]*", TAG.sub("", e.text)) for e in (old, new))
    for tag in Counter(after) - Counter(before):
        hint = "close each quote and end the tag with >, or write &lt; for a <"
        raise ContentError(f"the tag `{tag}` is not well formed", hint)
    was_open, is_open = _open_tags(old), _open_tags(new)
    for name in (name for name in (*STYLE_OF, "a", "q") if is_open[name] != was_open[name]):
        if is_open[name] > was_open[name]:
            raise ContentError(f"`<{name}>` is not closed in this translation", f"add </{name}>")
        raise ContentError(f"`</{name}>` closes nothing", f"take it out, or add its <{name}>")
    # A note is on the web site if anything there cites it.
    for mark in sorted({*_NOTE.findall(new.text)} - {*_NOTE.findall(old.text)}):
        hint = "keep the marks of its source as they are"
        raise ContentError(f"this translation has gained the footnote `{mark}`", hint)
    check_pictures(old, new)


def _check_fences(old: Masked, new: Masked) -> None:
    for fence in {*_FENCE.findall(new.text)} - {*_FENCE.findall(old.text)}:
        raise ContentError(f"a translation cannot hold {fence}", "take it out")


def check_pictures(old: Masked, new: Masked) -> None:
    """One that is gained may be a picture that is kept off the site."""
    for picture in sorted(_pictures(new) - _pictures(old)):
        hint = "keep the source's; a picture in another language goes in translations/LANG/"
        raise ContentError(f"this translation has gained the picture `{picture}`", hint)


def _open_tags(masked: Masked) -> Counter[str]:
    counts = Counter[str]()
    for tag in TAG.finditer(masked.text):
        counts[tag[2].lower()] += -1 if tag[1] else not tag[3].endswith("/")
    return counts


def _pictures(masked: Masked) -> set[str]:
    spans = [found.span(1 if found[1] else 0) for found in _PICTURE.finditer(masked.text)]
    attributes = (a for t in TAG.finditer(masked.text) for a in _attributes(masked, t))
    return {*(masked.source[slice(*span)].strip("(<>") for span in spans), *attributes}


def _attributes(masked: Masked, tag: re.Match[str]) -> list[str]:
    """Those that name a file."""
    pairs = re.finditer(
        rf"{ATTRIBUTE.pattern}|([\w-]+)\s*=\s*(\S+)", masked.source[slice(*tag.span(3))]
    )
    found = ([part for part in pair.groups() if part is not None] for pair in pairs)
    return [value for name, value in found if name.lower() in ("src", "mask", "over")]


def _check_options(old: Masked, new: Masked) -> None:
    for options in OPTIONS.finditer(new.text):
        if options[0] not in old.text:
            typed = new.source[slice(*options.span())]
            hint = "take it out: ids and options stay as the source has them"
            raise ContentError(f"a translation cannot hold `{typed[:60]}`", hint)
