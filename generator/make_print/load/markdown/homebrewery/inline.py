"""A brew's marks within a line: spans, injections, pictures, `^sup^`, `^^sub^^` and icons."""

import re
from urllib.parse import unquote

from make_print.load.files.folder import Folder
from make_print.load.icon_library import IconLibrary
from make_print.load.markdown.css import NO_EFFECT, length, text_css
from make_print.load.markdown.homebrewery.attributes import (
    ATTRIBUTES,
    BrewAttributes,
    read_attributes,
)
from make_print.load.markdown.homebrewery.classes import is_furniture, is_known, name_unknown
from make_print.load.markdown.homebrewery.icons import PREFIXES, icon_for
from make_print.load.markdown.lines import SourceLine
from make_print.load.markdown.losses import Loss, Losses
from make_print.load.markdown.wrapping import anchor_tag, check_depth, span_tags
from make_print.model.diagnostic import ContentError, Place
from make_print.model.quick_dataclass import dataclass

_TARGET = r"\((?:[^()]|\([^()]{0,200}\)){0,2000}+\)"
_INJECTION = rf"(?: ?\{{(?!\{{)(?P<injected>{ATTRIBUTES})\}})"
_MARK = re.compile(
    rf"(?P<opens>\{{\{{(?!\{{)(?P<given>{ATTRIBUTES}) *+)"
    rf"|(?:(?P<closes>\}}\}})|(?P<picture>!\[[^\[\]]{{0,500}}+\](?P<target>{_TARGET}))"
    rf"|(?P<whole>\[(?:[^\[\]{{}}^:]){{0,500}}+\]{_TARGET}|\]{_TARGET}|`[^`]{{1,2000}}+`|<br */?>"
    r"|(?<![*\w])(?P<stars>\*{1,3}+|_{1,3}+)[^*_{}^:`\[]{1,500}+(?P=stars))"
    rf"|:(?P<icon>{PREFIXES}_\w{{1,60}}+):|(?= ?\{{[\w-]++:[^\s{{}}])){_INJECTION}?"
    r"""|<i class=["'](?P<classes>[\w -]{1,200}+)["'] *> *</i>"""
    r"|\\.|</?(?P<tag>[a-zA-Z][\w-]*+)[^<>]{0,2000}+>|\bhttps?://[^\s<>{}]++|\[\^[^\s\[\]]++\]"
    r"|\^\^(?P<sub>[^\s^][^^]{0,200}+)(?<!\s)\^\^|\^(?P<sup>[^\s^][^^]{0,200}+)(?<!\s)\^(?!\d)"
)
_END_TAG = re.compile(r"</([a-z][\w-]*+)>")
_HTML = (
    "a abbr b big blockquote caption center cite code dd del details div dl dt em font h1 h2 h3 "
    "h4 h5 h6 i iframe ins kbd li mark ol p pre q s script small span strike strong sub summary "
    "sup svg table tbody td th thead tr tt u ul video"
)
_ICON_CLASS = re.compile(rf"{PREFIXES}(?:-[\w-]+)?")
_ICON_LOOK = re.compile(r"fa-(?:solid|regular|brands|fw|lg|sm|xs|\d+x)")
_NO_ICON = Loss(
    "there is no icon like these, so they are left out: {}",
    "to draw one, put an SVG file of that name in icons/",
)
_NO_BACKDROP = Loss(
    "these pictures lay at a fixed spot on a page and are not files here, so they are left out: {}",
    "save each beside the brew and give its file's name; it is then set among the text",
)
_UNMATCHED = Loss("this `{{` or `}}` has no partner on its line, so it is left out", "pair it up")


@dataclass
class BrewInline:
    folder: Folder
    losses: Losses
    icons: IconLibrary | None = None
    # Whether the pictures that come now are a page's decoration.
    is_backdrop: bool = False

    def line(self, line: SourceLine) -> SourceLine:
        text, parts, at = line.text, [], 0
        own_tags = {name for name in _END_TAG.findall(text) if name not in _HTML.split()}
        opened: list[tuple[int, BrewAttributes, Place]] = []
        for mark in _MARK.finditer(text):
            parts.append(text[at : mark.start()])
            at, place = mark.end(), line.place._replace(column=line.place.column + mark.start())
            if mark["opens"]:
                opened.append((len(parts), read_attributes(mark["given"]), place))
                check_depth(len(opened), place)
            elif mark["closes"] and opened:
                start, given, place = opened.pop()
                parts[start:] = [
                    self._injected(self.span("".join(parts[start:]), given, place), mark, place)
                ]
            elif mark["closes"]:
                self.losses.add(_UNMATCHED, place)
            elif mark["tag"] in own_tags:
                # A tag that the author made up for a style sheet is a class by another name.
                name_unknown(
                    BrewAttributes("", [mark["tag"]] * (mark[0][1] != "/"), {}), place, self.losses
                )
            elif mark["picture"]:
                is_alone = len(mark[0]) == len(text.strip())
                parts.append(self._picture(mark, place, is_alone))
            else:
                parts.append(self._single(mark, place))
        for _, _, place in opened:
            self.losses.add(_UNMATCHED, place)
        return line._replace(text="".join([*parts, text[at:]]))

    def _single(self, mark: re.Match[str], place: Place) -> str:
        if mark["sub"] or mark["sup"]:
            tag = "sub" if mark["sub"] else "sup"
            return f"<{tag}>{self.line(SourceLine(mark[tag], place)).text}</{tag}>"
        if mark["classes"]:
            return self.span("", BrewAttributes("", mark["classes"].split(), {}), place)
        if mark["icon"]:
            return self._injected(self._icon(mark["icon"], place), mark, place)
        return (
            mark[0]
            if mark["injected"] is None
            else self._injected(mark["whole"] or "", mark, place)
        )

    def _injected(self, text: str, mark: re.Match[str], place: Place) -> str:
        if mark["injected"] is None:
            return text
        given = read_attributes(mark["injected"])
        if mark["injected"] and not (is_injection(given) or mark["closes"]):
            # Like the `{T}` of `**Cost** {T}`.
            return text + mark[0][mark[0].rindex("{") - mark[0].count(" {") :]
        if not text or text.startswith("]("):
            for name in given.css:
                self.losses.add(NO_EFFECT, place, name)
            given.css.clear()
            return text + self.span("", given, place)
        return self.span(text, given, place)

    def span(self, text: str, given: BrewAttributes, place: Place) -> str:
        """`text` has been translated."""
        if is_furniture(given, text, place, self.losses):
            return ""
        icons = [name for name in given.classes if _ICON_CLASS.fullmatch(name)]
        if icons:
            others = [name for name in given.classes if name not in icons]
            names = [name for name in icons if "-" in name and not _ICON_LOOK.fullmatch(name)]
            text = "".join(self._icon(name, place) for name in names or others) + text
            given = given._replace(classes=others if names else [])
        name_unknown(given, place, self.losses)
        before, after = span_tags(text_css(given.css, place, self.losses))
        return anchor_tag(given.id) + (f"{before}{text}{after}" if text else "")

    def _icon(self, name: str, place: Place) -> str:
        if not (icon := icon_for(name, self.folder, self.icons)):
            self.losses.add(_NO_ICON, place, name)
        return icon

    def _picture(self, mark: re.Match[str], place: Place, is_alone: bool) -> str:
        given = read_attributes(mark["injected"] or "")
        css, options = given.css, [f"#{given.id}"] * bool(given.id)
        name = re.sub(r'\s+"[^"]*"$', "", mark["target"][1:-1].strip()).strip("<>")
        is_placed = css.get("position") in ("absolute", "fixed") or self.is_backdrop
        if is_placed and not self._is_here(name):
            self.losses.add(_NO_BACKDROP, place, name.partition("?")[0].rpartition("/")[2] or name)
            return ""
        if is_alone:
            if (width := length(css.get("width", ""))) and css.pop("width"):
                options.append(f"width={width}")
            sides = [
                side
                for side in ("left", "right")
                if given.has(f"wrap{side}") or css.get("float") == side
            ]
            options += [f".{side}" for side in sides[:1]] + [".wide"] * given.has("wide")
            css.pop("float", "")
            given = given._replace(
                classes=[each for each in given.classes if not each.startswith("wrap")]
            )
        name_unknown(given, place, self.losses)
        for each in css:
            self.losses.add(NO_EFFECT, place, each)
        if is_alone:
            # It must be a paragraph by itself, which the lines round it need not have made it.
            return f"\n{mark['picture']}" + f"{{{' '.join(options)}}}" * bool(options) + "\n"
        return anchor_tag(given.id) + mark["picture"]

    def _is_here(self, name: str) -> bool:
        if "://" in name or name.startswith("/"):
            return False
        try:
            return any(self.folder.find(each + unquote(name)) for each in ("", "art/"))
        except ContentError:
            return False


def is_injection(given: BrewAttributes) -> bool:
    return bool(given.id or any(given.css.values()) or any(map(is_known, given.classes)))
