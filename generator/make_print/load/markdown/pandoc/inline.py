"""pandoc's marks within a paragraph: `^sup^`, `~sub~`, spans, notes, sizes, raw text and maths."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field

from make_print.load.markdown.css import NO_EFFECT, length, text_css
from make_print.load.markdown.lines import SourceLine
from make_print.load.markdown.losses import Loss, Losses
from make_print.load.markdown.pandoc.attributes import ATTRIBUTES, read_attributes
from make_print.load.markdown.tex import TexLine
from make_print.load.markdown.wrapping import anchor_tag, placed, span_tags
from make_print.model.diagnostic import Place
from make_print.model.quick_dataclass import dataclass

RAW = Loss("raw text for another format is left out: {}", "write it in Markdown")
_MATHS = Loss("formulas are not typeset, so these print as plain text: {}", "use a picture of each")
_CITED = Loss(
    "no bibliography is read, so these citations print as their keys: {}", "write them out"
)
_NO_EXAMPLE = Loss("no example has these labels: {}", "start the example's line with `(@label)`")
_TARGET = r"\((?:[^()\n]|\([^()\n]{0,200}\)|\n(?=\w|\")){0,2000}+\)"
# The first few have no meaning here, and are matched only so that nothing is found within them.
_MARK = re.compile(
    rf"(?P<code>(?<!`)(?P<ticks>`{{1,9}}+)(?P<typed>(?s:.{{1,2000}}?))(?<!`)(?P=ticks)(?!`))"
    rf"(?:\{{=(?P<format>\w+)\}}|{ATTRIBUTES})?"
    r"|<!--(?s:.{0,2000}?)-->|</?[a-zA-Z][^<>]{0,2000}+>|\b(?:https?://|www\.)[^\s<>\]]++"
    r"|\[\^[^\s\[\]]++\]|~~++|\^\^++"
    r"|\[(?P<cites>[^\[\]@]{0,200}+(?<![\w\\])@\w[^\[\]]{0,400}+)\](?![(\[{:])"
    r"|\(@(?P<example>[\w-]++)\)"
    r"|\\(?P<command>[a-zA-Z]{2,40}+)\*?(?:\[[^\[\]]{0,200}+\])?(?:\{(?P<given>[^{}]{0,2000}+)\})++"
    r"|(?P<space>\\ )|\\[^\n]"
    r"|(?P<maths>\$\$[^$]{1,2000}+\$\$|(?<![\w$])\$(?![\s$])[^$]{1,300}+(?<![\s\\])\$(?![\w$]))"
    r"|\^(?P<sup>(?:\\.|[^\s^\[\]\\]){1,80}+)\^(?![\d^])"
    r"|~(?P<sub>(?:\\.|[^\s~\[\]\\]){1,80}+)~(?![\d~])"
    r"|(?P<opens>[!^]?\[)"
    rf"|(?P<closes>\])(?P<target>{_TARGET})?(?P<attributes>{ATTRIBUTES})?"
)
# Without these, it may be words between two dollar signs.
_FORMULA = re.compile(r"[\\^_=+]|^\S+$")
_TEX_TAGS = {"emph": "i", "textit": "i", "textbf": "b", "underline": "u"}
_TAGS = {"underline": "u", "ul": "u", "mark": "mark"}


def _is_raised(mark: re.Match[str]) -> bool:
    """Not a face like `^_^`, a path like `~/a/~b`, or powers like `(a^b)*(c^d)`."""
    words = mark["sup"] or mark["sub"] or ""
    if ")" in words.partition("(")[0] and "(" in words:
        return False
    return bool(words.strip("_-.=oO~^") or words in ("-", "o")) and "/" not in (words[0], words[-1])


def signs_in(text: str) -> Iterator[tuple[str, int]]:
    """What only pandoc would have written, and where. GitHub's `~struck~` is not a subscript."""
    for mark in _MARK.finditer(text):
        follows_word = text[mark.start() - 1 : mark.start()].isalnum()
        if mark["attributes"] and not mark["target"]:
            yield "a span with attributes", mark.start()
        elif mark["attributes"] and re.search(r'(?:width|height)="|height=', mark["attributes"]):
            yield "a picture's size", mark.start("attributes")
        elif mark["sup"] and _is_raised(mark):
            yield "a superscript", mark.start()
        elif mark["sub"] and follows_word and _is_raised(mark) and len(mark["sub"]) < 6:
            yield "a subscript", mark.start()


@dataclass
class PandocInline:
    """Translates one chapter's paragraphs."""

    losses: Losses
    # The number of each example that has a label.
    examples: Mapping[str, int]
    # The definitions of its inline notes, to go at its end.
    notes: list[SourceLine] = field(default_factory=list)

    def paragraph(self, lines: Sequence[SourceLine]) -> list[SourceLine]:
        """Marks may run over lines, since pandoc wraps them like any other words."""
        text = "\n".join(line.text for line in lines)
        last = len(text.rstrip())
        parts: list[str] = []
        opened: list[tuple[int, re.Match[str], Place]] = []
        at = number = start = 0
        for mark in _MARK.finditer(text):
            parts.append(text[at : mark.start()])
            number += text.count("\n", start, mark.start())
            start, at = mark.start(), mark.end()
            column = start - text.rfind("\n", max(start - 10_000, 0), start) - 1
            place = lines[number].place._replace(column=lines[number].place.column + column)
            if mark["opens"]:
                opened.append((len(parts), mark, place))
                parts.append(mark[0])
            elif mark["closes"] and opened:
                index, opening, place = opened.pop()
                is_alone = at >= last and not text[: opening.start()].strip()
                self._close(parts, index, mark, place, is_alone)
            else:
                parts.append(self._single(mark, place))
        # At a paragraph's end, a backslash would print.
        whole = re.sub(r"(?<!\\)\\\Z", "", "".join([*parts, text[at:]]))
        made = [each for each in whole.split("\n") if each.strip()]
        return [
            SourceLine(each, lines[min(n, len(lines) - 1)].place) for n, each in enumerate(made)
        ]

    def _single(self, mark: re.Match[str], place: Place) -> str:
        if mark["format"] in ("html", "html4", "html5", "markdown"):
            return mark["typed"]
        if mark["format"]:
            self.losses.add(RAW, place, mark["typed"])
            return ""
        if tag := _TEX_TAGS.get(mark["command"]):
            return f"<{tag}>{mark['given']}</{tag}>"
        if mark["command"]:
            self.losses.add(RAW, place, mark[0])
            return ""
        if mark["cites"]:
            self.losses.add(_CITED, place, mark[0])
            return f"({re.sub(r'-?@', '', mark['cites'])})"
        if label := mark["example"]:
            if label not in self.examples:
                self.losses.add(_NO_EXAMPLE, place, label)
            return f"({self.examples.get(label, mark[0][1:-1])})"
        if mark["maths"] and _FORMULA.search(tex := mark["maths"].strip("$")):
            formula = TexLine(tex)
            if not formula.is_faithful:
                self.losses.add(_MATHS, place, mark["maths"])
            return formula.markdown
        if (mark["sup"] or mark["sub"]) and _is_raised(mark):
            tag = "sup" if mark["sup"] else "sub"
            return f"<{tag}>{mark[tag]}</{tag}>".replace("\\ ", "\xa0")
        return "&nbsp;" if mark["space"] else mark["code"] or mark[0]

    def _close(
        self, parts: list[str], index: int, mark: re.Match[str], place: Place, is_alone: bool
    ) -> None:
        """`parts[index]` is the bracket that this one closes."""
        opening, target = parts[index], mark["target"] or ""
        given = read_attributes(mark["attributes"] or "")
        if opening == "^[" and not target:
            label = f"[^inline-{place.line}-{place.column}]"
            self.notes += placed(
                place, "", f"{label}: {' '.join(''.join(parts[index + 1 :]).split())}"
            )
            parts[index:] = [label]
        elif opening == "![" and target:
            # A picture by itself is a figure, and its description is its caption.
            caption = " ".join("".join(parts[index + 1 :]).split()).replace('"', "&quot;")
            if is_alone and caption and not target.endswith('")'):
                target = f'{target[:-1]} "{caption}")'
            options = [f"#{given.id}"] * bool(given.id)
            if width := length(given.pairs.get("width") or given.css.get("width", "")):
                options.append(f"width={width}")
                for size in ("width", "height"):
                    given.pairs.pop(size, given.css.pop(size, ""))
            for flag in ("left", "right", "top", "bottom", "here", "wide", "page"):
                if flag in given.classes:
                    given.classes.remove(flag)
                    options.append(f".{flag}")
            parts.append(f"]{target}" + f"{{{' '.join(options)}}}" * bool(options))
        elif target or not mark["attributes"]:
            parts.append(f"]{target}{anchor_tag(given.id)}")
        else:
            if "smallcaps" in given.classes:
                given.classes.remove("smallcaps")
                given.css["font-variant"] = "small-caps"
            before, after = span_tags(text_css(given.css, place, self.losses))
            given.css.clear()
            for name in [name for name in given.classes if name in _TAGS]:
                given.classes.remove(name)
                before, after = f"{before}<{_TAGS[name]}>", f"</{_TAGS[name]}>{after}"
            parts[index] = opening[:-1] + anchor_tag(given.id) + before
            parts.append(after)
        given.name_idle(place, self.losses)
        for name in given.css:
            self.losses.add(NO_EFFECT, place, name)
