"""Reads one HTML tag with the standard library's parser, which is slow to import."""

from html.parser import HTMLParser


class TagReader(HTMLParser):
    found: tuple[str, tuple[tuple[str, str], ...]] = ("", ())

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found = tag, tuple((name, "true" if value is None else value) for name, value in attrs)

    def handle_endtag(self, tag: str) -> None:
        self.found = tag, self.found[1]
