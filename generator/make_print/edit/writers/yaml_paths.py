"""Follows a path through plain values and through YAML's nodes, as the loader matches keys."""

from make_print.edit.writers.data_file import KeyPath, Plain
from make_print.edit.writers.yaml_tree import YamlNode
from make_print.load.data.columns import is_known_heading
from make_print.load.data.values import field_name
from make_print.model.diagnostic import ContentError


def spelled_out(value: "Plain | None", path: KeyPath) -> tuple[KeyPath, "Plain | None"]:
    """The path with each key as the file has it, and what is there."""
    steps: list[str | int] = []
    for step in path:
        if isinstance(value, dict) and isinstance(step, str):
            step = next((key for key in value if field_name(key) == field_name(step)), step)
            value = value.get(step)
        elif isinstance(value, dict) and isinstance(step, int) and 0 <= step < len(value):
            step, value = [*value.items()][step]
        elif isinstance(value, list) and isinstance(step, int) and 0 <= step < len(value):
            value = value[step]
        else:
            value = None
        steps.append(step)
    return tuple(steps), value


def as_other_rows_spell(whole: Plain, path: KeyPath) -> KeyPath:
    """A table's heading is its first row's spelling of the key, which a new key must not change."""
    if len(path) < 2 or not isinstance(path[-1], str):
        return path
    table = spelled_out(whole, path[:-2])[1] or []
    for row in table.values() if isinstance(table, dict) else table:
        key, value = spelled_out(row, path[-1:])
        if value is not None:
            return path[:-1] + key
    return path


def with_value(whole: "Plain | None", path: KeyPath, value: Plain) -> Plain:
    """Leaves `whole` as it is. Text that stands in the way gives place to a mapping."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, str) and not (isinstance(whole, list) and whole):
        fields = whole if isinstance(whole, dict) else {}
        return {**fields, step: with_value(fields.get(step), rest, value)}
    items = whole or []
    if isinstance(step, int) and isinstance(items, list) and 0 <= step <= len(items):
        item = with_value(items[step] if step < len(items) else None, rest, value)
        return [*items[:step], item, *items[step + 1 :]]
    raise missing(path[:1])


def missing(path: KeyPath) -> ContentError:
    step = path[-1] if path else ""
    what = f"item {step + 1}" if isinstance(step, int) else f"`{step}`"
    return ContentError(f"there is no {what} here", "the file may have changed; reload the page")


def descend(root: YamlNode, path: KeyPath) -> list[YamlNode]:
    """The root and the nodes on the way, for as long as they are written in that very place."""
    nodes = [root]
    for step in path:
        if (position := nodes[-1].position_of(step)) is None:
            break
        nodes.append(nodes[-1].children[position])
    return nodes


def path_to(node: YamlNode, offset: int, is_item: bool = False) -> KeyPath | None:
    """A key stands for its value. A mapping starts where its first key does, so one must yield."""
    for position, item in enumerate(node.children):
        step = node.names[position] if node.keys else position
        if step is None:
            continue
        is_within = item.start <= offset <= item.end
        if is_within and (rest := path_to(item, offset, not node.keys)) is not None:
            return (step, *rest)
        if node.keys and node.keys[position].start == offset:
            is_table = not is_item and _keys_are_rows(node)
            return (step,) if node.start != offset or is_table else ()
    return () if node.start == offset else None


def holds_rows(node: YamlNode) -> bool:
    return bool(node.keys) and all(isinstance(item.value, dict) for item in node.children)


def _keys_are_rows(node: YamlNode) -> bool:
    if holds_rows(node):
        return True
    is_flat = all(isinstance(item.value, str) for item in node.children)
    return (
        is_flat
        and len(node.children) > 2
        and not any(is_known_heading(n or "") for n in node.names)
    )


def parts_of(whole: Plain) -> list[tuple[str | int, Plain]]:
    return [*whole.items()] if isinstance(whole, dict) else [*enumerate(whole)]


def without(whole: Plain, step: str | int) -> Plain:
    if isinstance(whole, dict):
        return {key: value for key, value in whole.items() if key != step}
    return [item for position, item in enumerate(whole) if position != step]
