"""The part of a file that is YAML, and the way from a change in it to the file's bytes."""

from collections import deque

import yaml

from make_print.edit.writers.narrowing import differences
from make_print.edit.writers.text_file import Splice, TextFile
from make_print.edit.writers.yaml_rereading import Rereading
from make_print.edit.writers.yaml_tree import YamlNode, as_one, read_documents
from make_print.load.data.fences import unfenced
from make_print.load.data.yaml_file import read_yaml
from make_print.load.files.front_matter import FRONT_MATTER, split_front_matter
from make_print.model.diagnostic import ContentError, Place, Report

# What one keystroke reads back is what the next one starts from.
_RECENT: deque[tuple[str, bool, list[YamlNode]]] = deque(maxlen=6)


def _documents(text: str, keeps_repeats: bool, earlier: "YamlSource | None") -> list[YamlNode]:
    for known, kept_repeats, documents in [*_RECENT]:
        if (known, kept_repeats) == (text, keeps_repeats):
            return documents
    root = earlier and Rereading(earlier.text, text, keeps_repeats).of(earlier.root)
    documents = [root] if root else read_documents(text, keeps_repeats)
    _RECENT.append((text, keeps_repeats, documents))
    return documents


class YamlSource:
    """In `text`, what is not YAML is masked as comments, so its offsets are those of the file."""

    def __init__(
        self, file: TextFile, keeps_repeats: bool, earlier: "YamlSource | None" = None
    ) -> None:
        self.file, self.keeps_repeats = file, keeps_repeats
        text = self._masked()
        self._is_unended = bool(text) and not text.endswith("\n")
        self.text = text + "\n" * self._is_unended
        try:
            self.documents = _documents(self.text, keeps_repeats, earlier)
        except yaml.YAMLError:
            # The loader has the words for what is wrong.
            read_yaml(text, file.path, Report())
            hint = "correct it as text first"
            raise ContentError("this is not valid YAML", hint, Place(str(file.path))) from None
        self.root = as_one(self.documents)

    def _masked(self) -> str:
        text = self.file.text
        if (read := unfenced(text, self.file.path, Report())) is text:
            return text
        lines = zip(text.split("\n"), read.rstrip("\n").split("\n"), strict=False)
        return "".join((seen or "#" * len(line)) + "\n" for line, seen in lines)[: len(text)]

    def rewritten(self, text: str) -> "YamlSource":
        old = self.text
        if self._is_unended:
            old, text = old[:-1], text.removesuffix("\n")
        splices = [Splice(*each) for each in differences(old, text)]
        if any(old[start:end] != self.file.text[start:end] for start, end, _ in splices):
            hint = "delete the lines of backticks, and the words round them"
            raise ContentError("this change would reach past a code fence", hint)
        return type(self)(self.file.spliced(splices), self.keeps_repeats, self)


class FrontMatterSource(YamlSource):
    def _masked(self) -> str:
        text = self.file.text
        found = FRONT_MATTER.match(text)
        if not found:
            return ""
        if not split_front_matter(text[: found.end()], self.file.path)[0].place:
            read_yaml("\n" + found[1], self.file.path, Report())
        return "###" + text[3 : found.end(1)]

    def rewritten(self, text: str) -> YamlSource:
        """The lines of dashes come with the first key, and go with the last."""
        whole = self.file.text
        if not self.text:
            splice = Splice(0, 0, f"---\n{text}---\n" + "\n" * (whole[:1] not in ("", "\n")))
        elif not text[3:].strip() and (found := FRONT_MATTER.match(whole)):
            splice = Splice(0, len(whole) - len(whole[found.end() :].lstrip("\n")), "")
        elif (source := super().rewritten(text)).text:
            return source
        else:
            raise ContentError("front matter must start with a key, or it would be printed")
        return FrontMatterSource(self.file.spliced([splice]), self.keeps_repeats)
