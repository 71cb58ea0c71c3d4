"""The block of YAML that site generators and note-taking programs put at the top of Markdown."""

import re
from pathlib import Path

from make_print.load.data.values import Record
from make_print.load.data.yaml_file import read_yaml
from make_print.model.diagnostic import ContentError, Report
from make_print.model.lazy_pattern import lazy_pattern

FRONT_MATTER = lazy_pattern(
    r"\A---[ \t]*\n(?=[\w-]+:)(.*?\n)(?:---|\.\.\.)[ \t]*(?=\n|\Z)", re.DOTALL
)


def split_front_matter(text: str, path: Path) -> tuple[Record, str]:
    """Its facts, and the text with empty lines in its place. What is not YAML stays as text."""
    if block := FRONT_MATTER.match(text):
        try:
            facts = read_yaml("\n" + block[1], path, Report())
        except ContentError:
            facts = []
        if isinstance(facts, Record):
            return facts, "\n" * block[0].count("\n") + text[block.end() :]
    return Record({}, {}, None), text
