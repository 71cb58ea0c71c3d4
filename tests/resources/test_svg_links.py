"""What an SVG refers to."""

import base64
import os
from urllib.parse import quote

import pytest
from PIL import Image

from support import image_bytes, page, where

SHOW = page('<image src="a.svg" width="20mm" height="20mm"/>')
RED = Image.new("RGB", (8, 8), "red")
PNG = image_bytes(RED)


def svg(*lines):
    head = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">'
    return "\n".join([head, *lines, "</svg>"])


def image(href):
    return f'<image xlink:href="{href}" width="9" height="9"/>'


def uri(kind, data):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def filtered(href):
    return f'<filter id="f"><feImage href="{href}"/></filter><rect width="9" height="9" filter="url(#f)"/>'


@pytest.mark.parametrize(
    "inner",
    [
        image(uri("img/png", PNG)),
        image(uri("application/octet-stream", PNG)),
        image(uri("image/jpeg", PNG)),
        image(uri("image/bmp", image_bytes(RED, "BMP"))),
        image(f"data:image/png,{quote(PNG)}"),
        image("red%20one.png"),
        image("sub/inner.svg"),
        image(uri("image/svg+xml", svg(image(uri("image/png", PNG))).encode())),
        filtered("red one.png"),
        '<defs><rect id="r" width="9" height="9" fill="red"/></defs>' + filtered("#r"),
        '<style>@import url("sub/first.css");</style><rect class="a" width="9" height="9"/>',
    ],
    ids=range(11),
)
def test_whatever_is_embedded_or_in_the_folder_is_drawn(desk, inner):
    files = {
        "art/a.svg": svg(inner),
        "art/red one.png": PNG,
        "art/sub/inner.svg": svg(image("../red one.png")),
        "art/sub/first.css": "@import 'second.css';",
        "art/sub/second.css": ".a {fill: red}",
    }
    assert desk.pdf("sheet", SHOW | files).colour_at(20, 20) == (255, 0, 0)


@pytest.mark.skipif(os.name == "nt", reason="Windows forbids a colon in a name")
@pytest.mark.parametrize("href", ["data:image/png;/../../../x.png", "#/../../x.png", "../../x.png"])
@pytest.mark.parametrize(
    "way",
    [image, filtered, lambda href: image(uri("image/svg+xml", svg(image(href)).encode()))],
    ids=["image", "filter", "nested"],
)
def test_no_reference_reads_outside_the_folder(desk, monkeypatch, href, way):
    desk.write({"data:image/png;/keep": "", "#/keep": "", "../x.png": PNG})
    monkeypatch.chdir(desk.game)
    assert where(desk.fault(SHOW | {"art/a.svg": svg(way(href))})).startswith("a.svg:2:")


@pytest.mark.parametrize(
    "hidden",
    [
        '<g style="display:none">{}</g>',
        '<g visibility="hidden">{}</g>',
        '<style>g > .st3 {{ display: none; }}</style><g><g class="st3">{}</g></g>',
        '<defs><pattern id="unused">{}</pattern></defs>',
    ],
)
def test_a_hidden_layer_is_ignored(desk, hidden):
    layer = hidden.format(image("file:///C:/old.png") + '<text font-family="Gone">漢</text>')
    files = {"art/a.svg": svg(layer, '<rect width="9" height="9" fill="red"/>')}
    assert desk.pdf("sheet", SHOW | files).colour_at(20, 20) == (255, 0, 0)


def test_a_picture_that_is_shown_from_a_hidden_layer_is_needed(desk):
    layer = f'<g display="none"><g id="art">\n  {image("gone.png")}</g></g><use href="#art"/>'
    fault = desk.fault(SHOW | {"art/a.svg": svg(layer)})
    assert "gone.png" in fault.message and where(fault) == "a.svg:3:3"


@pytest.mark.parametrize(
    ("inner", "words"),
    [
        (image(uri("image/png", PNG[:40])), "cannot be read"),
        ('<style>@import "../../outside.css";</style>', "outside.css"),
        ('<rect width="9" height="9" fill="url(other.svg#g)"/>', "another file"),
        ('<rect width="9" height="9" style="fill: var(--ink)"/>', "not understood"),
    ],
)
def test_what_is_left_out_is_named_with_its_line(desk, inner, words):
    desk.write({"../outside.css": "* {fill: red}"})
    fault = desk.fault(SHOW | {"art/a.svg": svg(inner)}, "warning", only=["sheet"])
    assert words in fault.message and where(fault) == "a.svg:2:1"


def test_an_svg_that_shows_itself_is_an_error(desk):
    assert "4 deep" in desk.fault(SHOW | {"art/a.svg": svg(image("a.svg"))}).message
