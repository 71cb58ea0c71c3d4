"""A game that makes the product say all that it can. Its own words are Greek, or figures."""

from support import game

COMPONENTS = {
    "k1": "kind: deck, data: cards, back: card-back",
    "k2": "kind: deck, data: spells, front: card-spell",
    "k3": "kind: deck, data: monsters, front: card-creature, size: tarot",
    "k4": "kind: deck, data: ranks, front: card-playing, sheet: avery-5388, size: 3in x 5in",
    "k5": "kind: deck, data: few, front: card-text, divides: k1, copies: 0",
    "k6": "kind: deck, data: few, piece: standee",
    "k7": "kind: deck, piece: die",
    "k8": "kind: deck, piece: die-stickers",
    "k9": "kind: deck, data: few, front: token, size: 20mm, shape: round",
    "k10": "kind: deck, data: few, front: token, size: 60mm, shape: hexagon",
    "k11": "kind: deck, data: long, front: card-text, overflow: continue, size: mini",
    "k12": "kind: box, deck: k1",
    "k13": "kind: mat, template: mat, size: 300mm x 200mm, values: {grid: none}",
    "k14": "kind: mat, template: score-track, size: 150mm, values: {to: 9}",
    "k15": "kind: mat, template: map, size: 120mm, values: {columns: 2, rows: 2, numbering: none}",
    "k16": "kind: sheet, template: character-sheet, copies: 1 per player",
    "k17": "kind: sheet, chapters: short.md, master: reference-sheet, size: half",
    "k18": "kind: book, chapters: book.md, size: a5, contents: true, cover: book-cover, back-cover: book-back-cover, front-matter: [title, copyright], signature: 2 sheets, spreads: true",
    "k19": "kind: book, chapters: vault.md, size: a5, dialect: obsidian, booklet: true",
    "k20": "kind: book, chapters: short.md, fold: tri-fold",
    "k21": "kind: book, chapters: short.md, fold: z-fold",
    "k22": "kind: book, chapters: short.md, fold: half-fold",
    "k23": "kind: book, chapters: short.md, fold: zine",
    "k24": "kind: book, chapters: short.md, fold: screen, panels: 2, cover: fold-cover, web: false",
}
SPELLS = """\
- {name: Φως, level: 0, school: Φωτιά, casting_time: 1, range: 9, components: Λ, duration: 2, desc: Λάμπει., ritual: true, concentration: true}
- {name: Ένα, level: 1, school: Φωτιά, range: 9, material: Κερί, desc: Καίει., higher_level: Πολύ., concentration: true}
- {name: Δύο, level: 2, desc: Καίει.}
- {name: Τρία, level: 3, desc: Καίει.}
- {name: Επτά, level: 7, desc: Καίει.}
- {name: Μηδέν, level: 0, desc: Καίει.}
"""
MONSTERS = """\
- name: Δράκος
  armor_class: [{type: natural, value: 18}, {type: spell, value: 20, spell: {name: Ασπίδα}}, {type: condition, value: 12, condition: {name: Πεσμένος}}]
  hit_points: 99
  hit_dice: 9
  speed: {walk: 30, hover: true}
  str: 20
  dex: 10
  con: 18
  int: 12
  wis: 11
  cha: 15
  saves: 3
  skills: Κυνήγι
  vulnerabilities: Κρύο
  resistances: Φωτιά
  immunities: Δηλητήριο
  condition_immunities: Φόβος
  senses: Όραση
  languages: Όλες
  morale: 9
  cr: 5
  xp: 1800
  pb: 3
  actions:
    - {name: Πνοή, desc: Καίει., usage: {type: recharge on roll, min_value: 5}}
    - {name: Κραυγή, desc: Φοβίζει., usage: {type: per day, times: 3}}
    - {name: Ουρά, desc: Χτυπά., usage: {type: recharge after rest, rest_types: [short, long]}}
  bonus_actions: Πετά.
  reactions: Δαγκώνει.
  legendary_actions: Βρυχάται.
  lair_actions: Σείει.
  desc: Παλιός.
"""
BOOK = """\
{% import "stock/rpg" as rpg %}
{% import "stock/rolls" as rolls %}
# Αρχή {#start}

Δες [](#end), [](#kept) και {{ page("kept") }}.[^1] <span index="Ζάρι">Ζάρι</span><span index="Κύβος" see="Ζάρι"></span>
<span index="Ρίψη">Ρίψη</span><span index="Ρίψη" see-also="Ζάρι"></span>

[^1]: Σημείωση.

{{ rpg.stat_block(data.monsters[0]) }}
{{ rolls.table(["Α", "Β", "Γ", "Δ"]) }}
{{ rolls.table(["Α", "Β", "Γ", "Δ"], die=4) }}

<qr value="12345"/>

<tick name="Ναι" ticked="true"/>

<tick name="Όχι"/>

# Κρυφό {#kept web=false}

Μυστικό.

# Τέλος {#end}

<index/>
"""
VAULT = """\
# Θόλος

> [!warning]
> Πρόσεχε.

```statblock
name: Λύκος
ac: 13
hp: 11
speed: 40
stats: [12, 15, 12, 3, 12, 6]
damage_resistances: Κρύο
actions: [{name: Δόντια, desc: Δαγκώνει.}]
```
"""


def every_word_game(language):
    components = ", ".join(
        f"{name}: {{title: Μέρος {name[1:]}, {rest}}}" for name, rest in COMPONENTS.items()
    )
    settings = {"shared-sheets": "{μαζί: [k9, k10]}", "bring": "[Μολύβια]"}
    return game(components, title="Δοκιμή", language=language, version=2, **settings) | {
        "data/cards.yaml": "- {name: Άλφα, text: Ένα., cost: Δύο χρυσά και τρία αργυρά, count: 2}\n- {name: Βήτα, text: Δύο.}",
        "data/few.yaml": "- {name: Α}\n- {name: Β}",
        "data/long.yaml": f"- {{name: Μακρύ, text: {'Λόγια πολλά. ' * 60}}}",
        "data/ranks.yaml": "- {rank: king, suit: ♠}",
        "data/spells.yaml": SPELLS,
        "data/monsters.yaml": MONSTERS,
        "short.md": "# Λίγα\n\nΛόγια.\n",
        "book.md": BOOK,
        "vault.md": VAULT,
    }
