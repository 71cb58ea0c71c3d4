"""Plain SVG must look the same as vectors as it does to resvg."""

import io
import re

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from support import Desk, page

SHOW = page('<image src="a.svg" width="40mm" height="40mm"/>', 'padding="10mm"')
BOX = 'x="20" y="20" width="60" height="60"'
PEN = 'stroke="red" stroke-width="8"'
RING = 'd="M10 10H90V90H10Z M30 30H70V70H30Z"'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
FADE = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity="0"/></linearGradient>'
CLIP = '<clipPath id="c"><rect width="50" height="50"/></clipPath>'
DRAWINGS = {
    "no radius across": f'<rect {BOX} rx="0" ry="30"/>',
    "no radius down": f'<rect {BOX} rx="30" ry="0"/>',
    "one radius": f'<rect {BOX} ry="30"/>',
    "negative radius": f'<rect {BOX} rx="-4" ry="30"/>',
    "negative width": '<rect x="80" y="20" width="-60" height="60"/>',
    "no height": f'<rect x="20" y="50" width="60" {PEN}/>',
    "negative circle": '<circle cx="50" cy="50" r="-30"/>',
    "flat ellipse": f'<ellipse cx="50" cy="50" rx="30" ry="0" {PEN}/>',
    "ellipse with one radius": '<ellipse cx="50" cy="50" rx="30"/>',
    "percentages": '<rect x="10%" y="10%" width="50%" height="70%"/>',
    "inherited rule": f'<g fill-rule="evenodd"><path {RING} fill-rule="inherit"/></g>',
    "inherited dashes": f'<g stroke-dasharray="12"><path d="M0 50H99" {PEN} stroke-dasharray="inherit"/></g>',
    "inherited fill": f'<g fill="red"><rect {BOX} fill="inherit"/></g>',
    "dashes in units": f'<path d="M0 50H99" {PEN} stroke-dasharray="4mm 2mm"/>',
    "dashes in ems": f'<rect {BOX} {PEN} font-size="12" stroke-dasharray="1em"/>',
    "negative dashes": f'<path d="M0 50H99" {PEN} stroke-dasharray="9 -9"/>',
    "important": f'<rect {BOX} style="display:none !important"/>',
    "comment in a style": f'<rect {BOX} style="/* was blue */ fill:red"/>',
    "clip on a moved use": f'{CLIP}<defs><rect id="r" width="70" height="70"/></defs><use href="#r" x="30" y="30" clip-path="url(#c)"/>',
    "hidden clip": f'<clipPath id="c"><rect width="50" height="50" display="none"/></clipPath><rect {BOX} clip-path="url(#c)"/>',
    "gradient in three steps": f'<linearGradient id="a" x2="0" y2="1"/><linearGradient id="b" href="#a">{STOPS}</linearGradient><linearGradient id="c" href="#b"/><rect {BOX} fill="url(#c)"/>',
    "stop with a fill": f'<linearGradient id="g"><stop fill="lime" stop-color="red"/><stop offset="1"/></linearGradient><rect {BOX} fill="url(#g)"/>',
    "gradient of no length": f'<linearGradient id="g" x2="0">{STOPS}</linearGradient><rect {BOX} fill="url(#g)"/>',
    "gradient of no radius": f'<radialGradient id="g" r="0">{STOPS}</radialGradient><rect {BOX} fill="url(#g)"/>',
    "clear stop": f'{FADE}<rect {BOX} fill="url(#g)"/>',
    "faint gradient": f'<radialGradient id="g">{STOPS}</radialGradient><rect {BOX} fill="url(#g)" fill-opacity=".4"/>',
    "gradient line": f'{FADE}<rect {BOX} fill="gold" stroke="url(#g)" stroke-width="20"/>',
    "short matrix": f'<rect {BOX} transform="matrix(2 0 0 2)"/>',
    "junk in a path": '<path d="M10 10H90V50 x H50V90H10Z"/>',
    "switch": f'<switch><rect {BOX} systemLanguage="de"/><circle r="40" fill="red"/></switch>',
    "nested": f'<svg x="10" width="80" height="40" viewBox="0 0 100 100" preserveAspectRatio="xMaxYMid"><rect {BOX}/></svg>',
    "symbol": '<symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol><use href="#s" width="50" height="50"/>',
    "fine numbers": '<path transform="scale(100000)" d="M.0001 .0001H.0007V.0004H.0001Z"/>',
    "far away": '<path transform="translate(-4000000 0)" d="M4000013 10h44v80h-44Z"/>',
    "large translucent group": '<g transform="scale(.002)"><g opacity=".5"><rect width="40000" height="40000"/></g></g>',
    "huge numbers": f'<rect {BOX} {PEN} stroke-miterlimit="inf"/><path d="M0 0L1e400 5"/>',
    "not a number": f'<rect {BOX} opacity="nan%" stroke-miterlimit="nan" {PEN}/>',
}
VIEWS = {
    "tiny view": '<svg viewBox="0 0 .002 .002"><circle cx=".001" cy=".001" r=".0007"/></svg>',
    "huge view": '<svg viewBox="0 0 4e9 4e9"><circle cx="2e9" cy="2e9" r="1e9"/></svg>',
    "map": '<svg viewBox="500000 4000000 100 100"><path d="M500013 4000013h44v44Z"/></svg>',
    "background": '<svg viewBox="0 0 9 9" style="background-color:teal"><circle r="5"/></svg>',
    "stretched": '<svg width="90" height="90" viewBox="0 0 9 3" preserveAspectRatio="none"><circle r="3"/></svg>',
    "sliced": '<svg width="90" height="90" viewBox="0 0 9 3" preserveAspectRatio="xMaxYMid slice"><circle cx="9" r="2"/></svg>',
}
CASES = VIEWS | {k: f'<svg viewBox="0 0 100 100">{v}</svg>' for k, v in DRAWINGS.items()}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """Each drawing, cut from one page that has them all in rows of six."""
    spots = {name: (10 + n % 6 * 30, 10 + n // 6 * 30) for n, name in enumerate(CASES)}
    tag = '<image src="{}.svg" x="{}mm" y="{}mm" width="30mm" height="30mm"/>'
    body = "".join(tag.format(name, *spot) for name, spot in spots.items())
    files = page(body, 'padding="0"') | {f"art/{k}.svg": v for k, v in CASES.items()}
    whole = Desk(tmp_path_factory.mktemp("svg")).pdf("sheet", files).picture()
    return {k: whole.crop((x * 4, y * 4, x * 4 + 120, y * 4 + 120)) for k, (x, y) in spots.items()}


@pytest.mark.parametrize("name", CASES)
def test_a_drawing_prints_as_resvg_shows_it(printed, name):
    svg = CASES[name].replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    if "width" not in svg.partition(">")[0]:
        svg = svg.replace("<svg", '<svg width="120" height="120"', 1)
    png = resvg_py.svg_to_bytes(svg, width=120, height=120, dpi=96.0, skip_system_fonts=True)
    shown = Image.open(io.BytesIO(png)).convert("RGBA")
    expected = Image.alpha_composite(Image.new("RGBA", shown.size, "white"), shown).convert("RGB")
    # Edges may differ by a pixel.
    difference = ImageChops.difference(printed[name], expected).filter(ImageFilter.MinFilter(3))
    assert max(difference.tobytes()) < 80


@pytest.mark.parametrize(
    "name",
    [
        "no radius across",
        "negative width",
        "clip on a moved use",
        "clear stop",
        "faint gradient",
        "gradient line",
    ],
)
def test_it_stays_as_vectors(desk, name):
    pdf = desk.pdf("sheet", SHOW | {"art/a.svg": CASES[name]})
    assert not re.search(rb"/Subtype /Image", pdf.path.read_bytes())


def test_a_line_with_no_stroke_leaves_no_hairline(desk):
    line = '<svg viewBox="0 0 9 9"><line x2="9" y2="9"/></svg>'
    assert desk.pdf("sheet", SHOW | {"art/a.svg": line}).picture().getextrema()[0] == (255, 255)


@pytest.mark.parametrize("view", ["0 0 1e30 1e-30", "0 0 1e999 1", "1e30 0 1 1", "0 0 1e-30 1e-30"])
def test_a_size_that_cannot_be_drawn_is_an_error_from_check_too(desk, view):
    files = SHOW | {"art/a.svg": f'\n<svg viewBox="{view}"><text>a</text></svg>'.encode()}
    fault = desk.fault(files)
    assert "too extreme" in fault.message and fault.place.line == 2
    assert desk.check({}).diagnostics == (fault,)


@pytest.mark.parametrize("data", ["M0 0L1e400 1", "M0 0L1e30 1", "M0 0A1e99 1 0 0 0 5 5"])
def test_a_template_path_cannot_put_an_impossible_number_in_the_pdf(desk, data):
    assert "too large" in desk.fault(page(f'<path d="{data}" height="9mm"/>')).message
