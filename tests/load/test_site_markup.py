"""Links, pictures and tags that were written for a web site."""

from pathlib import Path

import pytest
from PIL import Image

from make_print.load.data.values import Cell, Record
from make_print.load.markdown.lines import Chapter
from make_print.load.outline.addresses import Addresses
from support import image_bytes, where

ROOT = Path("/site").absolute()
NAMES = ["index", "rules/index", "rules/combat", "rules/02-magic", "lore/combat", "lore/Old Gods"]
FRONT = "---\ntitle: Eels\n---\n# Eels\n\n"


@pytest.mark.parametrize(
    ("link", "found"),
    [
        ("/rules/combat", "rules/combat.md"),
        ("combat/", "rules/combat.md"),
        ("../combat/", "rules/combat.md"),
        ("../lore/combat.html#x", "lore/combat.md"),
        ("/my-game/lore/combat/?print", "lore/combat.md"),
        ("/rules/", "rules/index.md"),
        ("./", "rules/index.md"),
        ("/", "index.md"),
        ("/rules/magic", "rules/02-magic.md"),
        ("/lore/old-gods/", "lore/Old Gods.md"),
        ("/fight/", "rules/combat.md"),
        ("/lore", "lore"),
        ("/rules/nowhere", None),
        ("https://example.org/rules/combat", None),
    ],
)
def test_an_address_leads_where_it_would_on_the_site(link, found):
    facts = {"rules/combat": Record.of(permalink=Cell("/fight/"))}
    chapters = [Chapter(ROOT / f"{name}.md", facts.get(name, Record.of()), []) for name in NAMES]
    source = ROOT / "rules/02-magic.md"
    assert Addresses(chapters, [ROOT]).find(link, source) == (found and ROOT / found)


def test_links_and_pictures_reach_the_page(desk):
    links = [
        "{{ site.baseurl }}{% link rules/fight.md %}#hit--run",
        "{{ '/rules/fight/' | relative_url }}#hit-run",
        '{{< relref "fight.md#hit--run" >}}',
        "/rules/",
        "/",
    ]
    files = {
        "b/index.md": "- [A](a.md)\n- [Fight](rules/fight.md)",
        "b/a.md": " ".join(f"[go]({link})" for link in links) + "\n\n![Map](/game/img/map.png)",
        "b/rules/fight.md": "# Fight\n\n## Hit & run",
        "b/static/img/map.png": image_bytes(Image.new("RGB", (600, 600), "blue")),
    }
    pdf, (note,) = desk.lone("b", files)
    assert note.severity == "note" and len(pdf.reader.pages[0]["/Annots"]) == len(links)
    assert pdf.area((0, 0, 255))


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ('{% hint style="info" %}\nRoll.\n{% endhint %}', "Roll."),
        (
            '!!! tip "Ties"\n\n    Roll.\n\n    !!! warning\n\t\tAgain.\nEnd.',
            "Ties Roll. Warning Again. End.",
        ),
        (":::note[Ties]\nRoll.\n:::", "Ties Roll."),
        ('{{% notice warning "Ties" %}}\nRoll.\n{{% /notice %}}', "Ties Roll."),
        ('{% tabs %}\n{% tab title="Two" %}\nRoll.\n{% endtab %}\n{% endtabs %}', "Two Roll."),
        ("Play {{ page.title }}.{% comment %}\nA secret.\n{% endcomment %}", "Play Eels."),
        ("## Table of contents\n{: .no_toc }\n\n1. TOC\n{:toc}\n\nRoll.", "Roll."),
        ("<details>\n<summary>Inhalt</summary>\n- TOC\n{:toc}\n</details>\n\nRoll.", "Roll."),
        (
            "{% raw %}{{ page.title }}{% endraw %} `{% link a.md %}`",
            "{{ page.title }} {% link a.md %}",
        ),
        ('[a.md](#eels "mention")', "Eels (page 1)"),
        ("!!! boom", "!!! boom"),
    ],
)
def test_a_sites_markup_never_prints(desk, typed, printed):
    pdf, found = desk.lone("a.md", {"a.md": FRONT + typed})
    assert not found and f"Eels {printed}" in pdf.text()


def test_tags_that_cannot_be_worked_out_share_a_warning(desk):
    text = FRONT + "Roll {% include die.html %} now.\n\n{{< youtube abc >}}"
    pdf, (warning,) = desk.lone("a.md", {"a.md": text})
    assert "Roll now." in pdf.text() and "{" not in pdf.text()
    assert where(warning) == "a.md:6:6" and "youtube" in warning.message


def test_links_back_to_the_top_are_left_out_with_a_note(desk):
    pdf, (note,) = desk.lone("a.md", {"a.md": FRONT + "Roll.\n\n[↑ Back to top](#eels)"})
    assert "Back" not in pdf.text() and (note.severity, where(note)) == ("note", "a.md:8:1")
