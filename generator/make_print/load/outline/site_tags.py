"""Works out the Liquid and Hugo tags that stand for addresses and words, and names the rest."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote

from make_print.load.files.folder import Folder, OutsideFolder
from make_print.load.markdown.lines import Chapter, SourceLine, outside_code, with_fences
from make_print.load.markdown.losses import Loss, Losses
from make_print.load.outline.headings import as_markdown
from make_print.load.outline.site import Site
from make_print.model.diagnostic import Place

_TAG = re.compile(
    r"\{\{[<%](?P<shortcode>[^{}]*)[>%]\}\}|\{%(?P<statement>[^{}]*)%\}"
    r"|\{\{(?P<value>[^{}]*)\}\}"
)
_URL_FILTER = re.compile(r"""["']([^"']*)["'] *\| *(?:\w+_url|url|prepend: *site\.\w+)""")
_PREFIXES = ("site.baseurl", "site.url", "site.github.url")
# Wrappers that mean nothing on paper, and what only a site's generator could work out.
_IDLE = frozenset(("raw", "tabs", "columns", "column", "stepper", "step", "code", "content-ref"))
_GITBOOK = frozenset(("hint", "tab", "embed", "file", "page-ref"))
_LIQUID = frozenset(
    (
        *("include", "include_relative", "assign", "capture", "if", "elsif", "else", "unless"),
        *("for", "case", "when", "highlight", "post_url"),
    )
)
_COMMENT_START, _COMMENT_END = (re.compile(rf"\{{%-? *{e}comment *-?%\}}") for e in ("", "end"))
_IMPORT = re.compile(r"""import [\w{}, ]+ from ["'][@.][^"']+["'];?\s*""")
_PICTURE = re.compile(r"""(!\[[^\[\]]*\]\(|<img\s[^<>]*?src=["'])((?:@site)?/(?!/)[^\s"'()]+)""")
_WAY_BACK = re.compile(
    r"(?i)[ *_]*\[\W{0,9}(?:(?:back|return|go) to (?:the )?"
    r"(?:top|index|(?:table of )?contents)|top)\W{0,9}\]\(#[^()]*\)[ *_]*"
)
# GitBook shows a page's title for such a link, as we do for one with no words.
_BY_FILE_NAME = re.compile(r'\[[^\[\]]*\](\([^\s()]+) "mention"\)')
_BACK = Loss("links back to the top of a web page are left out", "", "note")
_UNKNOWN = Loss(
    "only a web site can work out {}, which is left out",
    "write out what it stands for; any text between such tags is printed",
)


class SiteTags:
    def __init__(self, chapter: Chapter, site: Site, folder: Folder, losses: Losses) -> None:
        self._chapter, self._site, self._folder, self._losses = chapter, site, folder, losses
        # Jekyll runs only a page with front matter. In any other, `{% if %}` is text.
        self._is_liquid = bool(chapter.facts or site.settings)
        self._is_raw = self._in_comment = False

    def worked_out(self, lines: Sequence[SourceLine]) -> list[SourceLine]:
        made, above = [], ""
        for (typed, place), is_code in with_fences(lines):
            text = typed if is_code and not self._in_comment else self._uncommented(typed)
            if not is_code:
                text = outside_code(text, partial(self._prose, place=place))
                if self._is_liquid and _IMPORT.fullmatch(text):
                    text = ""
                elif _WAY_BACK.fullmatch(text):
                    self._losses.add(_BACK, place)
                    text = ""
                elif above.startswith("{% content-ref"):
                    text = re.sub(r"^\[[^\[\]]*\]\(", "[](", text)
            above = typed
            made.append(SourceLine(text if text.strip() or text == typed else "", place))
        return made

    def _uncommented(self, text: str) -> str:
        kept, at = [], 0
        while mark := (_COMMENT_END if self._in_comment else _COMMENT_START).search(text, at):
            if not self._in_comment and text.count("`", at, mark.start()) % 2:
                break
            kept.append("" if self._in_comment else text[at : mark.start()])
            self._in_comment, at = not self._in_comment, mark.end()
        return "".join(kept) + ("" if self._in_comment else text[at:])

    def _prose(self, text: str, place: Place) -> str:
        text = _TAG.sub(partial(self._tag, place=place), text)
        text = _BY_FILE_NAME.sub(r"[]\1)", text)
        return _PICTURE.sub(lambda found: found[1] + self._picture(found[2]), text)

    def _tag(self, tag: re.Match[str], place: Place) -> str:
        inside = (tag["shortcode"] or tag["statement"] or tag["value"] or "").strip("- ")
        name, _, given = inside.partition(" ")
        if tag["statement"] and name in ("raw", "endraw"):
            self._is_raw = name == "raw"
        elif self._is_raw:
            return tag[0]
        if tag["value"] is not None:
            made = self._value(inside)
            is_known = inside.startswith(("site.", "page.", "#include "))
        elif tag["shortcode"] is not None:
            made, is_known = self._shortcode(name.lstrip("/"), given), True
        else:
            made = self._statement(name := name.removeprefix("end"), given)
            is_known = name in _GITBOOK or (name in _LIQUID and self._is_liquid)
        if made is None and is_known:
            where = place._replace(column=place.column + tag.start())
            self._losses.add(_UNKNOWN, where, tag[0])
            return ""
        return tag[0] if made is None else made

    def _value(self, expression: str) -> str | None:
        if expression in _PREFIXES:
            return ""
        if url := _URL_FILTER.fullmatch(expression):
            return _address(url[1])
        owner, _, key = expression.partition(".")
        if not re.fullmatch(r"\w+", key) or owner not in ("page", "site"):
            return None
        words = self._chapter.facts.text(key) if owner == "page" else self._site.fact(key)
        return as_markdown(words) or None

    def _shortcode(self, name: str, given: str) -> str | None:
        if name in ("ref", "relref"):
            return _address(given.strip().removeprefix("path="))
        named = dict(re.findall(r'\b(\w{1,20})="([^"]*)"', given))
        if name == "figure" and "src" in named:
            caption = (named.get("caption") or named.get("title") or "").replace("\\", "")
            title = f' "{caption}"' if caption else ""
            return f"![{as_markdown(named.get('alt', ''))}]({_address(named['src'])}{title})"
        return "" if name in _IDLE else None

    def _statement(self, name: str, given: str) -> str | None:
        if name == "link":
            return "/" + _address(given).lstrip("/")
        if name == "embed" and (url := re.search(r'url="(https?://[^"\s<>]+)"', given)):
            return f"<{url[1]}>"
        is_caption_end = name == "embed" and not given
        return "" if name in _IDLE or is_caption_end else None

    def _picture(self, address: str) -> str:
        """One that is named from the top of the site, by its path from this page."""
        name, base = unquote(address).removeprefix("@site").lstrip("/"), self._folder.base
        for start in (self._site.pages, base, base / "static", base / "public"):
            # The site may lie under a prefix.
            for each in (name, name.partition("/")[2]):
                with suppress(OutsideFolder):
                    if (path := self._folder.find(each, start)) and path.is_file():
                        near = os.path.relpath(path, self._chapter.path.parent)
                        return quote(Path(near).as_posix())
        return address


def _address(typed: str) -> str:
    return typed.strip("\"'` ").replace(" ", "%20")
