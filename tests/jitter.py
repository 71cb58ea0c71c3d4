"""Makes the browser's tests run unevenly, as on a busy machine, to bring out their races."""

import random
import re
import time

from browsing import Tab
from make_print.preview.server import PreviewHandler

LONGEST = 0.4


def add_jitter(patch, tab, seed):
    """The seed decides which are slow, of the server, the keys, the test's steps and the page."""
    chance = random.Random(seed)

    def pause(share=1.0):
        # Some must be prompt, to overtake the others.
        if chance.random() < 0.6:
            time.sleep(chance.uniform(0, LONGEST * share))

    def slow_down(owner, name, share):
        real = getattr(owner, name)

        def late(*arguments, **options):
            pause(share(*arguments))
            return real(*arguments, **options)

        patch.setattr(owner, name, late)

    def of_request(handler, *_):
        # The page has dozens of modules.
        return 0.05 if re.search(rb"\.(js|css) ", handler.raw_requestline) else 1

    def press_singly(self, *keys, press=Tab.press):
        for key in "".join(keys):
            press(self, key)
            pause(chance.choice([0.1, 0.3, 1.5]))

    if chance.random() < 0.8:
        # Before a request is dealt with, and again before it is answered.
        slow_down(PreviewHandler, "parse_request", of_request)
        slow_down(PreviewHandler, "send_response", of_request)
    if chance.random() < 0.4:
        patch.setattr(Tab, "press", press_singly)
    if chance.random() < 0.3:
        slow_down(tab.driver, "execute", lambda *_: 0.4)
    rate = chance.choice([1, 1, 3, 6])
    tab.driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": rate})
