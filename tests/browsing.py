"""Chromium, and what a designer does in it."""

import os
import shutil

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

# Counts the answers and pictures that a page awaits, but not its wait for the next save, nor a
# gallery's long run of pictures.
COUNT_AWAITED = """window.awaited = 0;
{
  const counted = (promise) => (awaited++, promise.finally(() => awaited--)), { fetch } = window;
  window.fetch = (to, ...more) => (/^wait|look.sample/.test(to) ? fetch(to, ...more) : counted(fetch(to, ...more)));
  for (const name of ["json", "text", "blob"]) {
    const read = Response.prototype[name];
    Response.prototype[name] = function () { return counted(read.call(this)); };
  }
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
  Object.defineProperty(HTMLImageElement.prototype, "src", { get, set(address) {
    set.call(this, address);
    counted(new Promise((done) => ["load", "error"].forEach((end) => this.addEventListener(end, done))));
  } });
}"""
SETTLE = """const { state } = location.protocol === "http:" ? await import("/state.js") : {};
for (let calm = 0; calm < 2; calm = window.awaited || state?.settled ? 0 : calm + 1) {
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}"""


def start_chromium():
    options = webdriver.ChromeOptions()
    flags = ["headless", "disable-dev-shm-usage", "disable-background-networking"]
    # As root it will not start otherwise.
    flags += ["no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for flag in flags:
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


class Tab:
    """What a designer does, and sees. The mouse waits for the page to settle; keys do not."""

    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": COUNT_AWAITED})

    def open(self, server, name=""):
        self.driver.get(f"{server.url}#{name}")
        self.until(lambda: self.find("#components a, #faults article", every=True))

    def until(self, condition):
        WebDriverWait(self.driver, 30, 0.03, [StaleElementReferenceException]).until(
            lambda _: condition()
        )

    def settle(self):
        """Until all that was asked for has come and is drawn, so that nothing is about to move."""
        self.run(SETTLE)

    def find(self, selector, every=False):
        find = self.driver.find_elements if every else self.driver.find_element
        return find("css selector", selector)

    def texts(self, selector):
        """Of those that can be seen."""
        script = """return [...document.querySelectorAll(arguments[0])]
          .filter((each) => each.checkVisibility()).map((each) => each.textContent)"""
        return self.run(script, selector)

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def type(self, selector, words):
        script = """const field = document.querySelector(arguments[0]);
          field?.focus();
          field?.select();
          return field === document.activeElement"""
        self.until(lambda: self.run(script, selector))
        self.press(words)

    def choose(self, selector, text):
        self.settle()
        Select(self.find(selector)).select_by_visible_text(text)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        self.settle()

    @property
    def focused(self):
        return self.run("const at = document.activeElement; return at.ariaLabel ?? at.id")

    def click(self, selector, text=None):
        """Waits for it to appear, and looks again if the page redraws it meanwhile."""

        def shown():
            found = (each for each in self.find(selector, every=True) if each.is_displayed())
            return next((each for each in found if text is None or text in each.text), None)

        def is_clicked():
            self.settle()
            if found := shown():
                found.click()
            return bool(found)

        self.until(shown)
        self.until(is_clicked)

    def point_on(self, selector, across, down):
        """Where shares of an element's width and height are in the window."""
        self.settle()
        box = self.run(
            "return document.querySelector(arguments[0]).getBoundingClientRect()", selector
        )
        return round(box["x"] + across * box["width"]), round(box["y"] + down * box["height"])

    def drag(self, start, *stops):
        """With no stops, it is a click."""
        chain = webdriver.ActionChains(self.driver, duration=0)
        pointer = chain.w3c_actions.pointer_action.move_to_location(*start).pointer_down()
        for stop in stops:
            pointer.move_to_location(*stop)
        pointer.pointer_up()
        chain.perform()

    def drop(self, point, *paths):
        """Drags files in from outside the browser."""
        data = {"items": [], "files": [*map(str, paths)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            event = {"type": kind, "x": point[0], "y": point[1], "data": data}
            self.driver.execute_cdp_cmd("Input.dispatchDragEvent", event)

    def errors(self):
        """Of the page's own code, since this was last asked."""
        lines = self.driver.get_log("browser")
        return [each["message"] for each in lines if each["source"] in ("javascript", "security")]
