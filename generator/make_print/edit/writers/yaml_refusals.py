"""Says why a change to YAML did not read back as it should."""

from make_print.edit.writers.data_file import KeyPath
from make_print.edit.writers.yaml_paths import descend
from make_print.edit.writers.yaml_source import YamlSource
from make_print.edit.writers.yaml_tree import YamlNode
from make_print.load.data.values import field_name
from make_print.model.diagnostic import ContentError, Place


def refusal(source: YamlSource, path: KeyPath) -> ContentError:
    def place(node: YamlNode) -> Place:
        line = source.text.count("\n", 0, max(node.start, 0)) + 1
        return Place(str(source.file.path), line, 1)

    nodes = descend(source.root, path)
    anchors = {node.anchor for node in (*nodes, *nodes[-1].walk())}
    for node in source.root.walk():
        if node.style == "alias" and (name := source.text[node.start + 1 : node.end]) in anchors:
            message = (
                f"line {place(node).line} repeats this as `*{name}`, so it cannot change alone"
            )
            hint = "give that line a value of its own first, or change both in the file's text"
            return ContentError(message, hint, place(nodes[-1]))
    for node in reversed(nodes):
        names = [field_name(str(key.value)) for key in node.keys]
        if twice := [key for key, n in zip(node.keys, names, strict=True) if names.count(n) > 1]:
            message = f"`{twice[0].value}` is given twice here, so the change would not read back"
            return ContentError(message, "remove one of them in the file's text", place(twice[0]))
    message = "this change cannot be written without changing something else"
    return ContentError(message, "make it in the file's text", place(nodes[-1]))
