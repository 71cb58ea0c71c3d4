"""A short book with one of everything that a screen edition must cope with."""

from PIL import Image

from support import image_bytes

GAME = """
title: Salt & <Smoke>
subtitle: A "small" adventure
credit: By Ada Quill
keywords: {Tide: The sea's turn.}
components:
  cards: {kind: deck, data: cards, front: card-text}
  book:
    kind: book
    size: a5
    chapters: [one.md, two.md]
    cover: book-cover
    contents: true
    front-matter: [half-title, title, copyright, dedication.md]
    values: {copyright: 2026 Ada Quill, publisher: Lantern Press}
"""
ONE = """
---
secret: frontsecret
---
# The Harbour {#harbour}

The **old harbour** is *quiet*, and H<sub>2</sub>O is `wet`.[^a] It costs :coin: at the Tide. See
[](#crypt), on page {{ page("crypt") }}, or [the web](<https://example.com/a b?c=é>).
<!-- commentsecret -->

[^a]: A note, with a second.[^b]
[^b]: The second note.

### A skipped level

3. Third
4. Fourth
   - Nested <span fill="accent">7</span> <span over="shield" fill="navy">3</span>

Ware
: Something <span index="Combat > surprise">to sell</span>.

> A quotation.

::: sidebar Aside
A sidebar with <span language="fr">un mot</span>.
:::

```
code  stays
  as it is
```

| Ware | Cost | Weight | Found in | Notes |
| --- | --: | :-: | --- | --- |
| Rope | 2 | 10 | Chandleries | Tarred, and long enough for the deepest well in town |

::: roll 2d6 Reactions
- 2-5 Hostile
- 6-8 Wary
- 9+ Helpful
:::

![A green field](a.png "The field"){.right width=40%}

Words run beside the field, for as long as there is any of it left to run beside.

<grid columns="2" gap="2mm"><embed component="cards" card="Lamp"/><embed component="cards" card="Oar"/></grid>

<stack height="30mm" alt="A plan of the quay">
  <path d="M10 10H60V20" arrow="end"/>
  <text x="5mm" y="2mm">Quay</text>
  <text x="55mm" y="22mm" id="slip">Slipway</text>
</stack>

<row gap="2mm" valign="bottom">
  <text>Name</text> <field name="name" value="Wren" grow="1"/>
  <tick name="veteran" ticked="yes"/> <text>Veteran</text>
</row>

<lines lines="2"/>

![The downs](a.png "Across both pages"){.spread #downs}
"""
TWO = """
# Склеп {#crypt}

Back to [the slipway](#slip) and [the downs](#downs). <span index="Combat">Fight</span> at the Tide.

::: room 3 The Flooded Nave
::: read-aloud
Black water lies between the pews.
:::

::: stat-line Bell Wight
6 HP, 1 Armor, 10 STR, 12 DEX, 14 WIL, clapper (d8)
- Hears every word spoken near water.
:::
:::

::: stat-block Bell Warden
*Large construct, lawful neutral*
**Armor Class** 17 (bronze shell)
STR 19 (+4) DEX 8 (−1) CON 16 (+3) INT 6 (−2) WIS 12 (+1) CHA 5 (−3)

### Actions
***Clapper.*** +6 to hit, reach 10 ft.
:::

::: facing
![A plan](a.png){.page}

## Facing

Its key.
:::

<page span="true" padding="15mm"><row gap="30mm"><text grow="1">Leftward</text><text grow="1">Rightward</text></row></page>

# Указатель

<glossary/>

<index/>
"""
EVERYTHING = {
    "game.yaml": GAME,
    "one.md": ONE,
    "two.md": TWO,
    "dedication.md": "For the ferrymen.",
    "data/cards.yaml": "- {name: Lamp, text: Sheds light.}\n- {name: Oar, text: Pulls hard.}\n",
    "art/a.png": image_bytes(Image.linear_gradient("L").resize((900, 500)).convert("RGB")),
}
