import importlib
import re

import pytest

from make_print.model.lazy_pattern import lazy_pattern
from support import REPOSITORY


def test_it_is_compiled_only_when_it_is_used():
    faulty = lazy_pattern("(")
    with pytest.raises(re.error):
        faulty.match("")
    assert lazy_pattern("a+", re.IGNORECASE).findall("Aa b a") == ["Aa", "a"]


def test_every_one_compiles_and_is_used_only_by_its_methods():
    top, count = REPOSITORY / "generator", 0
    for path in top.rglob("*.py"):
        source = path.read_text("utf-8")
        for name in re.findall(r"(?m)^(\w+) = lazy_pattern\(", source):
            module = importlib.import_module(".".join(path.relative_to(top).with_suffix("").parts))
            assert getattr(module, name).pattern
            assert len(re.findall(rf"\b{name}\b(?!\.)", source)) == 1, (path, name)
            count += 1
    assert count
