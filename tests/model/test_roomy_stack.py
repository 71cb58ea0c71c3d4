"""Calls that go up and down ask the system for no more memory."""

import pytest

from make_print.model.roomy_stack import with_roomy_stack

resource = pytest.importorskip("resource")


def dive(depth):
    return depth and dive(depth - 1)


def test_deep_calls_touch_no_new_pages_after_the_first():
    @with_roomy_stack
    def pages_touched(dives):
        dive(500)
        before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
        for _ in range(dives):
            dive(500)
        return resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before

    assert pages_touched(2000) < 1000
