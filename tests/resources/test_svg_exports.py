"""What Figma, Illustrator and Inkscape write stays as vectors, and looks as resvg shows it."""

import io
import pickle

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from make_print.impose.cards import Piece
from make_print.model.document import Document, PageGroup
from make_print.model.frame import Frame, Placed, Shape, scaled
from make_print.model.paints.colour import BLACK, Colour
from make_print.render.pdf import write_pdf
from make_print.render.raster import Raster
from make_print.resources.fonts.library import FontLibrary
from make_print.resources.icon_colours import stencil_of
from make_print.resources.pictures.tints import tinted
from make_print.resources.svg.reader import SvgDocument
from make_print.run.records.looks import Looks

RED, GROUND = Colour(1.0, 0.0, 0.0), Colour(0.4, 0.8, 0.6)
BOX = 'x="20" y="20" width="60" height="60"'
ALL = 'width="100" height="100"'
RING = 'd="M10 10H90V90H10Z M30 30H70V70H30Z"'
DISC = '<circle cx="50" cy="50" r="35"'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
CLIPPED, MASKED = f'<rect {ALL} clip-path="url(#c)"/>', f'<rect {ALL} mask="url(#m)"/>'
MULTIPLIED = f'{DISC} fill="gold" style="mix-blend-mode:multiply"/>'
UNDER = '<rect width="50" height="100" fill="teal"/>'
VECTORS = {
    "clip rule on a shape": f'<path fill-rule="evenodd" clip-rule="evenodd" {RING}/>',
    "even-odd clip": f'<clipPath id="c"><path clip-rule="evenodd" {RING}/></clipPath>{CLIPPED}',
    "clip rule from above": f'<defs clip-rule="evenodd"><clipPath id="c"><path {RING}/></clipPath></defs><g clip-rule="evenodd">{CLIPPED}</g>',
    "clip rule of the user": f'<clipPath id="c"><path {RING}/></clipPath><g clip-rule="evenodd">{CLIPPED}</g>',
    "turned clip": f'<g clip-path="url(#c)"><path clip-rule="evenodd" {RING}/></g><defs><clipPath id="c"><rect width="50" height="50" fill="white" transform="translate(50) rotate(45)"/></clipPath></defs>',
    "clip by use": f'<defs>{DISC} id="d"/></defs><clipPath id="c"><use href="#d" x="9" overflow="visible"/></clipPath>{CLIPPED}',
    "clips wound both ways": f'<clipPath id="c"><path d="M0 0H60V60H0Z"/><path d="M30 30V90H90V30Z"/></clipPath>{CLIPPED}',
    "clipped clip": f'<clipPath id="b">{DISC}/></clipPath><clipPath id="c" clip-path="url(#b)"><rect width="50" height="99"/></clipPath>{CLIPPED}',
    "empty clip": f'<clipPath id="c"/>{CLIPPED}',
    "clip on a box with an unseen part": f'<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".5" height="1"/></clipPath><g clip-path="url(#c)"><rect {ALL} fill="none"/><rect width="60" height="60"/></g>',
    "classes": f'<style><![CDATA[/* a */ .st0,.st1{{fill:red}} .st1{{stroke:blue;stroke-width:9px}}]]></style><rect class="st1" fill="lime" {BOX}/>',
    "specificity": f'<style>#r{{fill:red}} g .a{{fill:blue}} .a{{fill:lime}} rect{{fill:gold}}</style><g><rect class="a" {ALL}/><rect id="r" class="a" {BOX}/></g>',
    "important": f'<style>rect{{fill:red !important}}</style><rect style="fill:blue" {BOX}/>',
    "hidden by a class": f'<style>.a{{display:none}}</style><g class="a"><text>a</text></g>{DISC}/>',
    "stroke first": f'<g style="paint-order:markers stroke fill"><rect {BOX} fill="gold" stroke="red" stroke-width="20"/></g>',
    "inert": f'<rect {BOX} xml:space="preserve" style="-inkscape-stroke:none;vector-effect:none;isolation:auto;enable-background:accumulate;stroke-dashoffset:3;marker:none"/><text/>',
    "visible in hidden": f'<g visibility="hidden"><rect {ALL}/>{DISC} visibility="visible"/></g>',
    "switch": f'<switch><foreignObject requiredExtensions="a"/><g>{DISC}/></g><rect {ALL}/></switch>',
    "swatch": f'<linearGradient id="g"><stop stop-color="red"/></linearGradient><rect {BOX} fill="url(#g)"/>',
    "focus": f'<linearGradient id="a">{STOPS}</linearGradient><radialGradient id="b" href="#a" fx=".3"/><radialGradient id="g" href="#b" gradientTransform="scale(1 .7)"/><rect {ALL} fill="url(#g)"/>',
    "gradient on a curve": f'<linearGradient id="g" x2="0" y2="1">{STOPS}</linearGradient><path d="M0 99C0 -20 99 -20 99 99Z" fill="url(#g)"/>',
    "symbol": '<symbol id="s" viewBox="0 0 2 2" preserveAspectRatio="xMaxYMid"><circle r="2"/></symbol><use href="#s" y="9" width="90" height="40"/><use href="#s" y="60" width="30" height="30"/>',
    "percentages": '<rect x="10%" width="50%" height="100%" fill="rgba(255,0,0,.5)"/>',
    "solid mask": f'<mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0" width="60" height="99">{DISC} fill="#d9d9d9"/></mask>{MASKED}',
    "luminance mask": f'<mask id="m"><rect {ALL} fill="lime"/>{DISC} fill="red"/></mask>{MASKED}',
    "mask on a moved use": f'<mask id="m">{DISC} fill="grey"/></mask><defs><rect id="r" {BOX}/></defs><use href="#r" x="15" mask="url(#m)" opacity=".8"/>',
    "blend": UNDER + MULTIPLIED,
    "isolated blend": f'{UNDER}<g style="isolation:isolate">{MULTIPLIED}</g>',
    "clipped blend": f'<clipPath id="c"><rect {BOX}/></clipPath>{UNDER}<g clip-path="url(#c)">{MULTIPLIED}</g>',
}
BITMAPS = {
    "filter in a sheet": f"<style>rect{{filter:blur(2px)}}</style><rect {BOX}/>",
    "other selector": f"<style>rect:first-child{{fill:red}}</style><rect {BOX}/>",
    "other blend": f'<rect {BOX} style="mix-blend-mode:hue"/>',
    "shifted dashes": f'<rect {BOX} stroke="red" stroke-dasharray="9" stroke-dashoffset="4"/>',
    "language": f'<switch><rect {BOX} systemLanguage="de"/>{DISC}/></switch>',
    "mask of itself": f'<mask id="m">{MASKED}</mask>{MASKED}',
    "clip of itself": f'<clipPath id="c" clip-path="url(#c)">{DISC}/></clipPath>{CLIPPED}',
    "ring of gradients": f'<linearGradient id="a" href="#b"/><linearGradient id="b" href="#a"/><rect {BOX} fill="url(#a)"/>',
    "deep masks": f'<mask id="m">{DISC} fill="grey"/></mask>'
    + '<g mask="url(#m)">' * 30
    + f"<rect {BOX}/>"
    + "</g>" * 30,
    "thousands of masks": f'<mask id="m">{DISC} fill="grey"/></mask>' + MASKED * 2500,
}


def source(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {ALL} viewBox="0 0 100 100">{body}</svg>'


def drawn(body, colour=BLACK, **palette):
    document = SvgDocument(source(body).encode(), None, lambda _: b"", FontLibrary())
    return document.frame(palette, colour)[0]


def printed(frame):
    page = Frame(100, 100, (Shape(frame.rect.path, GROUND), Placed(frame)))
    with Raster(write_pdf(Document("", "en", [PageGroup([page])]), {})) as raster:
        return raster.page(0, (100, 100))


def digest(frame):
    return Looks().of(Piece(scaled(frame, 2.0)))


@pytest.mark.parametrize("name", VECTORS)
def test_it_is_vectors_that_match_resvg(name):
    frame = drawn(VECTORS[name])
    png = resvg_py.svg_to_bytes(source(VECTORS[name]), skip_system_fonts=True)
    shown = Image.open(io.BytesIO(png)).convert("RGBA")
    expected = Image.alpha_composite(Image.new("RGBA", shown.size, GROUND.hex), shown)
    difference = ImageChops.difference(printed(frame), expected.convert("RGB"))
    assert frame.drawing
    assert max(difference.filter(ImageFilter.MinFilter(3)).tobytes()) < 16


@pytest.mark.parametrize("name", BITMAPS)
def test_what_may_not_come_out_exactly_is_a_bitmap(name):
    assert not drawn(BITMAPS[name]).drawing


def test_a_solid_mask_needs_no_transparency():
    page = drawn(VECTORS["solid mask"])
    assert b"/SMask" not in write_pdf(Document("", "en", [PageGroup([page])]), {})


def test_a_theme_class_beats_a_sheets_class():
    body = f'<style>.a{{fill:blue}}</style><rect class="fill-accent a" {BOX}/>'
    assert printed(drawn(body, accent=RED)).getpixel((50, 50)) == (255, 0, 0)


@pytest.mark.parametrize("name", ["clip rule on a shape", "even-odd clip", "solid mask", "inert"])
def test_an_icon_of_one_colour_takes_another(name):
    picture = printed(stencil_of(drawn(VECTORS[name])).painted(RED))
    assert picture.getpixel((25, 50)) == (255, 0, 0)
    assert picture.getpixel((3, 3)) == (102, 204, 153)


def test_a_print_record_knows_it_as_the_bitmap_that_it_was():
    frame = drawn(VECTORS["classes"])
    assert digest(frame) == digest(pickle.loads(pickle.dumps(frame))) == "8a8fa6b26827d4ce0162"


def test_a_print_record_still_sees_each_change():
    body = f'<rect {BOX} clip-rule="evenodd" fill="currentColor"/>'
    frames = [drawn(body, colour) for colour in (BLACK, RED, RED._replace(alpha=0.5))]
    frames += [drawn(body.replace("60", "50")), tinted(frames[0], GROUND)]
    assert len(set(map(digest, frames))) == len(frames)
