"""Redraws docs/pictures/preview.jpg, with Chromium: python docs/draw_preview.py"""

import io
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from make_print.resources.bundled import GAMES

PICTURE = Path(__file__).parent / "pictures" / "preview.jpg"
WINDOW = {"width": 1400, "height": 860, "deviceScaleFactor": 1.25, "mobile": False}
IS_DRAWN = "return document.querySelector('img') && !document.querySelector('[aria-busy=true]')"


def screenshot(address: str) -> bytes:
    options = webdriver.ChromeOptions()
    for flag in ("headless", "no-sandbox", "disable-background-networking"):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as tab:
        tab.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", WINDOW)
        tab.get(address)
        WebDriverWait(tab, 60).until(lambda _: tab.execute_script(IS_DRAWN))
        return tab.get_screenshot_as_png()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(shutil.copytree(GAMES / "house-of-masks", Path(folder, "masks")))
        goals, words = game / "data" / "goals.yaml", "The god-king"
        longer = "Every courtier has a theory, and will tell it at length. " * 7 + words
        goals.write_text(goals.read_text("utf-8").replace(words, longer, 1), "utf-8")
        command = [sys.executable, "-m", "make_print", "preview", ".", "--no-open"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=game) as server:
            assert server.stdout
            try:
                png = screenshot(server.stdout.readline().split()[2])
            finally:
                server.terminate()
    Image.open(io.BytesIO(png)).convert("RGB").save(PICTURE, quality=80)


if __name__ == "__main__":
    main()
