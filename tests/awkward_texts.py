"""What people type and paste, which a file's own syntax could take for something else."""

import random

AWKWARD = (
    *("=1+1", "007", "yes", "1e3", "{{ x }}", "{% if %}", "true", "null", "-1", "1.10", "3", "#x"),
    *('"', '""', '"Tap" it', 'say "hi"', "'", "it's", ",", ";", "|", "a\tb", "a,b;c|d", "sep=;"),
    *("two\nlines", "a\n\nb", "a\n```\nb", "\\", "\\n", "C:\\new", "// c", "/* c */", "}]", "é"),
    *("ß€", "火", "😀", "שלום", "a\u2028b", "a\x85b", "a\xa0b", "name", "Total", "---", "word"),
)


def awkward_text(chance: random.Random) -> str:
    parts = chance.choices(AWKWARD, k=chance.choice((1, 1, 2, 3)))
    return chance.choice(("", " ")).join(parts)
