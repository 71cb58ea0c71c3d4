"""Rewrites the Legacy renderer's stat blocks and descriptive boxes as the `{{` blocks of V3."""

import re
from collections.abc import Sequence
from itertools import takewhile

from make_print.load.markdown.lines import SourceLine, with_fences

RULE_LINE = re.compile(r" {0,3}(?:_{3,}+|-{3,}+|\*{3,}+)\s*")
_QUOTED = re.compile(r" {0,3}> ?")
_NAME = re.compile(r" {0,3}> *#{1,3} *\S")
_DESCRIPTIVE = re.compile(r"""\s*<div class=["']?descriptive["']?>\s*""")
_DIV = re.compile(r"<(/?)div\b")


def in_v3(lines: Sequence[SourceLine]) -> list[SourceLine]:
    """A quotation under a rule is a stat block, and under two rules a wide one."""
    made: list[SourceLine] = []
    is_code, at = [flag for _, flag in with_fences(lines)], 0
    # How many `div`s are open within a descriptive one, counting that.
    depth = 0
    while at < len(lines):
        line, is_prose = lines[at], not is_code[at]
        at += 1
        if is_prose and _NAME.match(line.text) and (rules := _take_rules(made)):
            made.append(line._replace(text="{{monster,frame" + ",wide" * (rules > 1)))
            rest = (lines[n] for n in range(at - 1, len(lines)))
            quoted = list(takewhile(lambda each: _QUOTED.match(each.text), rest))
            made += [*map(_unquoted, quoted), quoted[-1]._replace(text="}}")]
            at += len(quoted) - 1
        elif is_prose and not depth and _DESCRIPTIVE.fullmatch(line.text):
            made.append(line._replace(text="{{descriptive"))
            depth = 1
        elif is_prose and depth:
            depth = max(depth + sum(-1 if end else 1 for end in _DIV.findall(line.text)), 0)
            before, _, after = line.text.rpartition("</div>")
            made += [line] if depth else [line._replace(text=t) for t in (before, "}}", after)]
        else:
            made.append(line)
    return made


def _take_rules(made: list[SourceLine]) -> int:
    """Removes the rules that these lines end in, and counts them."""
    ending = takewhile(lambda x: not x.text.strip() or RULE_LINE.fullmatch(x.text), reversed(made))
    texts = [line.text.strip() for line in ending]
    above = made[-len(texts) - 1].text.strip() if len(made) > len(texts) else ""
    if texts and above and texts[-1].startswith("-"):
        # It underlines a heading.
        del texts[-1]
    if rules := sum(map(bool, texts)):
        del made[-len(texts) :]
    return rules


def _unquoted(line: SourceLine) -> SourceLine:
    text = _QUOTED.sub("", line.text, count=1)
    place = line.place._replace(column=line.place.column + len(line.text) - len(text))
    return SourceLine(
        re.sub(r"^(#+)(?=[^#\s])", r"\1 ", text.lstrip(" ") if text[:2] != "  " else text), place
    )
