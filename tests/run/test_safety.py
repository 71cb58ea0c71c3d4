"""Other people's game folders."""

import os
from pathlib import Path

import pytest
from PIL import Image

from support import book, deck, game, image_bytes, page

SECRET = image_bytes(Image.new("RGB", (600, 600), "red"))
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
MANY = "\n".join(f"- c{n}" for n in range(5000))


def svg(inner, preamble=""):
    return page('<image src="a.svg"/>') | {
        "art/a.svg": f'{preamble}<svg viewBox="0 0 9 9">{inner}</svg>'
    }


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (page("", "") | game("", theme="../secret.yaml"), "outside"),
        (game("b: {kind: book, chapters: ../*.md}"), "outside"),
        (book("![x](../secret.png)"), "outside"),
        (deck("[a]", settings="back: ../secret.png"), "outside"),
        (svg('<image href="../../secret.png"/>'), "outside"),
        (svg("&e;", '<!DOCTYPE svg [<!ENTITY e SYSTEM "../../secret.md">]>'), "entities"),
        (svg('<g id="a"><use href="#a"/></g>'), "nests"),
        (game("'../x': {kind: sheet, template: sheet}"), "cannot name"),
        (deck(LAUGHS), "1,000,000 values"),
        (deck("[" * 200 + "]" * 200), "50 deep"),
        (deck("- !!python/object/apply:os.getcwd []"), "cannot start with !"),
        (deck("- {name: a, count: 99999}"), "20,000"),
        (deck("- {name: a, count: 9000}", settings="copies: 100"), "5,000 pages"),
        (deck("x" * 11 * 2**20), "10 MB"),
        (
            deck(MANY, "<card>{% for n in range(99999) %}{% endfor %}</card>"),
            "20,000,000 template steps",
        ),
        (deck(MANY, "<card>{% for n in range(900) %}<box/>{% endfor %}</card>"), "1,500,000 tags"),
        (page("{% for n in range(60000) %}<box/>{% endfor %}"), "50,000 tags"),
        (page("<text>{{ ':coin:' * 150000 }}</text>"), "50,000 characters"),
        (page("<text>{{ 'a' * 20000 }}</text>" * 3), "50,000 characters"),
        (book("> " * 200 + "Deep"), "80 levels"),
        (page("<row>" * 50 + "</row>" * 50), "40 deep"),
        (page("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}"), "nests too deeply"),
        (
            page('<art slot="a"/>') | {"art/a.png": image_bytes(Image.new("1", (11000, 10000)))},
            "100,000,000 pixels",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_folder_that_reaches_out_or_passes_a_limit_is_refused(desk, files, words):
    for name, data in {"secret.png": SECRET, "secret.md": b"secret", "secret.yaml": b"{}"}.items():
        (desk.game.parent / name).write_bytes(data)
    assert words in desk.fault(files).message


@pytest.mark.slow
@pytest.mark.parametrize(
    "use",
    [
        "{{ n.a == n.b }}",
        "{{ n.a in [n.b] }}",
        "{{ n.a is eq(n.b) }}",
        "{{ {n.a: 1}|length }}",
        "{{ {1: 1}[n.a] }}",
        "{{ [n.a]|unique|length }}",
        "{% for each in [n.a, n.b] %}{{ loop.changed(each) }}{% endfor %}",
        "{% include [n.a] %}",
    ],
)
def test_lists_that_double_cannot_be_compared_or_hashed_for_ever(desk, use):
    doubling = "{% set n.a = (n.a, n.a) %}{% set n.b = (n.b, n.b) %}"
    start = "{% set n = namespace(a=1, b=1) %}{% for i in range(60) %}"
    fault = desk.fault(page(f"{start}{doubling}{{% endfor %}}<text>{use}</text>"))
    assert "1,000,000 steps" in fault.message


# To newer Pythons, `...csv` is a hidden file with no suffix, and so is no table.
@pytest.mark.parametrize("name", [name for name in ("...csv", ".. .csv") if Path(name).suffix])
def test_a_file_named_with_dots_is_built_inside_the_output_folder(desk, name):
    pdf, _ = desk.lone(name, {name: "name\nAxe"})
    assert pdf.path.resolve().parent.parent == desk.out.resolve()


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
@pytest.mark.parametrize("link", ["art/a.png", "art"])
def test_a_link_leads_outside_only_with_root(desk, link):
    desk.write(page('<art slot="a" width="1in" height="1in"/>'))
    (outside := desk.game.parent / "outside").mkdir()
    (outside / "a.png").write_bytes(SECRET)
    (desk.game / link).parent.mkdir(exist_ok=True)
    (desk.game / link).symlink_to(outside if link == "art" else outside / "a.png")
    assert "outside" in desk.fault({}).message
    assert desk.pdf("sheet", root=outside).area((255, 0, 0))


@pytest.mark.parametrize("call", ["replace", "open"])
def test_a_locked_or_read_only_file_gives_one_line_and_leaves_the_output_whole(
    desk, monkeypatch, call
):
    assert desk.build(page("<text>First</text>")).ok
    desk.write(page("<text>Second</text>"))
    before = {path.name: path.read_bytes() for path in (desk.out / "game").glob("*.pdf")}
    real_open = type(desk.out).open

    def refuse(path, *args, **kwargs):
        if call == "open" and not (args == ("r+b",) and path.name == "print-and-play.pdf"):
            return real_open(path, *args, **kwargs)
        raise PermissionError(13, "Permission denied", str(path))

    with monkeypatch.context() as patch:
        patch.setattr(os if call == "replace" else type(desk.out), call, refuse)
        assert "Permission denied" in desk.fault({}).message
    assert {path.name: path.read_bytes() for path in (desk.out / "game").glob("*.pdf")} == before
    assert not list((desk.out / "game").glob("*part"))
