"""Chromium, and what a designer does in it."""

import os
import shutil

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait


def start_chromium():
    options = webdriver.ChromeOptions()
    flags = ["headless", "disable-dev-shm-usage", "disable-background-networking"]
    # As root it will not start otherwise.
    flags += ["no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for flag in flags:
        options.add_argument(f"--{flag}")
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


class Tab:
    """What a designer does, and sees."""

    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def open(self, server, name=""):
        self.driver.get(f"{server.url}#{name}")
        self.until(lambda: self.find("#components a, #faults article", every=True))

    def until(self, condition):
        WebDriverWait(self.driver, 30, 0.03, [StaleElementReferenceException]).until(
            lambda _: condition()
        )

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
        self.until(lambda: self.find(selector))
        self.run("arguments[0].focus(); arguments[0].select()", self.find(selector))
        self.press(words)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)

    @property
    def focused(self):
        return self.run("const at = document.activeElement; return at.ariaLabel ?? at.id")

    def click(self, selector, text=None):
        """Waits for it to appear, and looks again if the page redraws it meanwhile."""

        def is_clicked():
            shown = (each for each in self.find(selector, every=True) if each.is_displayed())
            if found := next((each for each in shown if text is None or text in each.text), None):
                found.click()
            return bool(found)

        self.until(is_clicked)

    def point_on(self, selector, across, down):
        """Where shares of an element's width and height are in the window."""
        box = self.run("return arguments[0].getBoundingClientRect()", self.find(selector))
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
