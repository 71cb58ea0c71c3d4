"""Times a save until its new proof is on the page, in Chromium.

python tests/benchmarks/preview_latency.py
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from selenium import webdriver
from workload import write_art, write_cards

from make_print.resources.bundled import GAMES

# Notes the time at which a figure's picture is next replaced.
WATCH = """const face = document.querySelectorAll("figure .face")[arguments[0]];
face.scrollIntoView();
window.shown = new Promise((done) => new MutationObserver(() => done(Date.now())).observe(face, {childList: true}))"""


def latency(browser, game, component, figure, file, old):
    command = [sys.executable, "-m", "make_print", "preview", game, "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            browser.get(f"{server.stdout.readline().split()[2]}#{component}")
            browser.find_element("css selector", "figure img")
            text, times = file.read_text("utf-8"), []
            assert old in text
            for number in range(10):
                time.sleep(1.5)
                browser.execute_script(WATCH, figure)
                saved = time.time()
                file.write_text(text.replace(old, f"Edit {number} {old}", 1), "utf-8")
                times.append(browser.execute_script("return window.shown") - saved * 1000)
        finally:
            server.terminate()
    # The first round also scrolls to the figure.
    return f"median {statistics.median(times[1:]):.0f} ms, worst {max(times[1:]):.0f} ms"


def main():
    options = webdriver.ChromeOptions()
    for flag in ("headless", "no-sandbox", "disable-background-networking", "window-size=1400,900"):
        options.add_argument(f"--{flag}")
    service = webdriver.ChromeService(shutil.which("chromedriver"))
    with tempfile.TemporaryDirectory() as scratch, webdriver.Chrome(options, service) as browser:
        os.environ["MAKE_PRINT_CACHE"] = f"{scratch}/cache"
        browser.implicitly_wait(30)
        masks = shutil.copytree(GAMES / "house-of-masks", Path(scratch, "masks"))
        deck = Path(scratch, "deck")
        write_art(deck / "art")
        write_cards(deck / "cards.csv", 540)
        first = (deck / "cards.csv").read_text().splitlines()[1].split(",")[3].strip('"')
        cases = {
            "A Goal card": (masks, "goals", 0, masks / "data" / "goals.yaml", "The god-king"),
            "A chapter": (masks, "rulebook", 3, masks / "rules" / "01-welcome.md", "You play by"),
            "One stock card in 540": (deck / "cards.csv", "cards", 0, deck / "cards.csv", first),
        }
        for name, case in cases.items():
            print(f"{name}: {latency(browser, *case)}")


if __name__ == "__main__":
    main()
