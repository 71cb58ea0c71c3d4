"""Exports small games as sites, and reads them back."""

import html.parser
from urllib.parse import unquote, urlsplit

import make_print
from make_print.run.export import ExportOptions, export_showing
from support import Pdf


class Page(html.parser.HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self._parts = [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self._parts.append(data)

    @property
    def text(self):
        return " ".join("".join(self._parts).split())

    def values(self, *names):
        return [given[name] for _, given in self.tags for name in names if name in given]


class Site:
    def __init__(self, source, out, **options):
        options = make_print.Options(out=out, **options)
        self.result = export_showing(source, ExportOptions("web"), options, lambda *_: None)
        self.folder = self.result.ok and out / self.result.remarks[0]
        self.messages = [str(each) for each in self.result.diagnostics]

    @property
    def files(self):
        assert self.folder, self.messages
        paths = sorted(path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths}

    def page(self, name):
        assert self.folder, self.messages
        return Page(self.folder / name)

    def everything(self):
        """Each file's name and bytes, and each PDF's text, bookmarks and tags, in lower case."""
        parts = []
        for name, data in self.files.items():
            parts += [name, data.decode(errors="ignore")]
            if name.endswith(".pdf"):
                pdf = Pdf(self.folder / name)
                objects = map(pdf.reader.get_object, range(1, pdf.reader.trailer["/Size"]))
                parts += [pdf.text(), *map(repr, objects)]
                pdf.close()
        return " ".join(parts).lower()

    def broken_links(self):
        pages = {path.resolve(): Page(path) for path in self.folder.rglob("*.html")}
        broken = []
        for path, page in pages.items():
            ids = page.values("id")
            broken += [(path.name, each) for each in set(ids) if ids.count(each) > 1]
            for link in page.values("href", "src"):
                scheme, _, file, _, anchor = urlsplit(link)
                target = (path.parent / file).resolve() if file else path
                is_there = target.is_file() and target.is_relative_to(self.folder.resolve())
                if not scheme and not (
                    is_there and (not anchor or unquote(anchor) in pages[target].values("id"))
                ):
                    broken.append((path.name, link))
        return broken


def site_of(desk, files, name="", **options):
    """On one paper and in one ink, unless the options say otherwise."""
    desk.write(files)
    return Site(desk.game / name, desk.out, **{"paper": "a4", "ink": "low", **options})
