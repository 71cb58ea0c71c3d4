"""Writes a plugin's block of YAML, such as a creature's, as labelled lines of Markdown."""

import re
from collections.abc import Iterator, Sequence

from make_print.load.data.values import Cell, Record, Value
from make_print.load.markdown.lines import SourceLine
from make_print.load.markdown.obsidian.comments import facts_without_comments
from make_print.load.markdown.obsidian.notes import VaultNote, read_properties
from make_print.load.markdown.obsidian.queries import as_words
from make_print.load.markdown.obsidian.syntax import Target
from make_print.load.markdown.obsidian.vault import Vault
from make_print.load.markdown.wrapping import escaped
from make_print.model.diagnostic import Place
from make_print.model.writing.saying import Saying, Translate, among

# These tell Obsidian how to show or file it.
_SETTINGS = re.compile(
    r"layout|(force)?columns|column_?(width|height)|dice|render|bestiary|statblock(_link)?|export"
    r"|css_?class(es)?|tags|alias(es)?|obsidianuimode|note_?type|name"
)
_BORROWING = ("monster", "creature", "extends", "note")
_KIND = ("size", "type", "subtype", "alignment")
_ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
_LABELS = {"ac": "AC", "hp": "HP", "cr": "CR", "xp": "XP", "hd": "HD", "skillsaves": "Skills"}
_LABELS |= {name.lower(): name for name in _ABILITIES}
_LABELS |= dict.fromkeys(("abilities_top", "abilities_mid", "abilities_bot"), "Abilities")
# The plugin's keys are English in a vault of any language, so as labels they are our words.
_LONG_LABELS = {
    "Hit dice": "Hit Dice",
    "Damage vulnerabilities": "Vulnerabilities",
    "Damage resistances": "Resistances",
    "Damage immunities": "Immunities",
    "Bonus actions": "Bonus Actions",
    "Legendary actions": "Legendary Actions",
    "Lair actions": "Lair Actions",
}
_KNOWN = {"AC", "HP", "CR", "XP", "HD", "Skills", "Abilities", "Speed", "Saves", "Senses", "Traits"}
_KNOWN |= {"Languages", "Condition immunities", "Actions", "Reactions", *_LONG_LABELS.values()}
_ONE_LINE = ("perception", "skills", "armorclass", "health")
_BRIEF = ("saves", "skillsaves", "skills")


def statblock(
    lines: Sequence[SourceLine], place: Place, note: VaultNote, vault: Vault
) -> tuple[str, list[SourceLine]]:
    """Its title and its lines, in Obsidian's Markdown."""
    facts = read_properties(lines, note.chapter)
    if facts is None:
        # The plugin reads more than YAML does, and the lines say what they are.
        return "", [SourceLine(_as_typed(text, vault.worded), where) for text, where in lines]
    facts = facts_without_comments(facts)
    for key in _BORROWING:
        if name := facts.text(key):
            facts = _with_borrowed(facts, key, name, place, note, vault)
    written = []
    for key, texts in _entries(facts, vault.worded):
        line = key.place.line if key.place else 0
        where = lines[line - 1].place if 0 < line <= len(lines) else place
        written += [SourceLine(text, where) for text in texts]
    return as_words(facts.fields.get("name", [])), written


def _as_typed(text: str, worded: Translate) -> str:
    found = re.fullmatch(r"""[\s-]*+"?([\w -]{1,40})"?:(?:\s+(.*))?""", text)
    if not found:
        return text.strip()
    words = (found[2] or "").strip().strip('"')
    return f"{words}  " if found[1] == "desc" else f"**{_label(found[1], worded)}** {words}  "


def _with_borrowed(
    facts: Record, key: str, name: str, place: Place, note: VaultNote, vault: Vault
) -> Record:
    """The plugin's bestiary has the creatures of the vault's own notes, and others besides."""
    name = Target.of(name.strip("[]")).name
    path = note.path if note.facts.text("name") == name else vault.find(name, note.path)
    lent = vault.note(path).facts if path and path.suffix.lower() == ".md" else None
    if lent is None or "statblock" not in lent or lent.text("statblock") == "inline":
        if key == "note":
            return facts
        message = "a creature from the statblock plugin's bestiary prints without its statistics"
        vault.tell(message, "write them in the block", place)
        lent = Record.of(name=Cell(name))
    fields = {own: value for own, value in (lent.fields | facts.fields).items() if own != key}
    return Record(fields, lent.headings | facts.headings, facts.place)


def _label(key: str, worded: Translate) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", re.sub(r"_\d+$", "", key))
    label = _LABELS.get(key.lower(), words[:1].upper() + words[1:])
    if label in _ABILITIES:
        said = worded(Saying(label.lower(), sense="ability")).upper()
    else:
        said = worded(among(_LONG_LABELS.get(label, label), _KNOWN))
    return label if said in (label, _LONG_LABELS.get(label)) else escaped(said)


def _entries(facts: Record, worded: Translate) -> Iterator[tuple[Cell, list[str]]]:
    kind = [name for name in _KIND if facts.text(name)]
    if kind:
        yield facts.headings[kind[0]], [f"*{', '.join(as_words(facts.text(n)) for n in kind)}*", ""]
    # The picture comes first, for the rest to run beside.
    for name, value in sorted(facts.fields.items(), key=lambda field: field[0] != "image"):
        if name not in kind and not _SETTINGS.fullmatch(name) and as_words(value):
            yield (
                facts.headings[name],
                list(_entry(name, _label(facts.headings[name], worded), value, worded)),
            )


def _entry(name: str, label: str, value: Value, worded: Translate) -> Iterator[str]:
    items = value if isinstance(value, list) else []
    if name == "image":
        yield from ("", f"![[{as_words(value).strip('![]')}|token]]", "")
    elif name in _ONE_LINE and len(items) == 1 and isinstance(only := items[0], Record):
        title, text = only.text("name") or label, as_words(only.fields.get("desc", only))
        yield f"**{title}** {text.removeprefix(title).strip()}  "
    elif name in ("stats", "abilitymods") and len(items) == len(_ABILITIES):
        rows = (
            [_label(each, worded) for each in _ABILITIES],
            [":-:"] * len(items),
            map(as_words, items),
        )
        yield from ("", *(f"| {' | '.join(row)} |" for row in rows), "")
    elif name in _BRIEF:
        parts = (as_words(item).replace(", ", " ", isinstance(item, Record)) for item in items)
        yield f"**{label}** {', '.join(parts) or as_words(value)}  "
    elif any(isinstance(item, Record) and "desc" in item for item in items):
        yield from ("", f"#### {label}")
        for item in items:
            yield from (*_ability(item).split("\n"), "")
    elif items and len(as_words(value)) > 200:
        yield from ("", f"#### {label}", *(f"- {as_words(item)}" for item in items), "")
    else:
        yield f"**{label}** {as_words(value)}  "


def _ability(item: Value) -> str:
    if not isinstance(item, Record):
        return as_words(item)
    title = as_words(item.fields.get("name", [])).rstrip(".:")
    rest = {key: each for key, each in item.fields.items() if key not in ("name", "desc")}
    text = item.text("desc") or as_words(item.fields.get("desc", []))
    others = as_words(Record(rest, item.headings, None))
    return f"{f'***{title}.*** ' * bool(title)}{text.strip()} {others}".rstrip()
