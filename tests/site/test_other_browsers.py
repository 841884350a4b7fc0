"""A drag, a typed table and a checked exercise in Firefox and WebKit, driven by Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from scipy import stats
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import WebDriverWait

from course_lib.exercises import find
from tests.site.test_live import data_in
from tools.browser import KERNEL, course_lab

COUNTS = [[31, 12], [17, 25]]


def program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    stop = pytest.fail if os.environ.get("ALL_BROWSERS") == "true" else pytest.skip
    stop(f"this test needs {names[0]}")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """It has no headless mode, so it gets a screen in memory."""
    path = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(path, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Student:
    def __init__(self, driver):
        self.driver, self.until = driver, WebDriverWait(driver, 90, 0.05).until
        driver.set_window_size(1366, 1000)

    def find(self, selector):
        return self.until(lambda driver: driver.find_element("css selector", selector))

    def reach(self, selector):
        scroll = "arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })"
        self.driver.execute_script(scroll, found := self.find(selector))
        return found

    def number(self, lab, stat):
        text = self.find(f'{lab}[data-settled=true] [data-stat="{stat}"]').text
        return float(text.replace("−", "-"))

    def type(self, field, *keys):
        field.click()
        select_all = ActionChains(self.driver).key_down(Keys.CONTROL).send_keys("a")
        select_all.key_up(Keys.CONTROL).send_keys(*keys).perform()

    def drags(self, lab, points):
        before, handle = self.number(lab, "r"), self.reach(f"{lab} .cl-handle")
        pointer = ActionChains(self.driver, duration=30).click_and_hold(handle)
        pointer.move_by_offset(10, -30).move_by_offset(10, -30).release().perform()
        self.until(lambda _: self.number(lab, "r") != before)
        assert self.number(lab, "r") == pytest.approx(stats.pearsonr(*points()).statistic, abs=5e-4)

    def types_a_table(self, lab):
        keys = (f"{count}{Keys.TAB}" for row in COUNTS for count in row)
        self.type(self.reach(f"{lab} td input"), *keys)
        self.until(lambda _: self.number(lab, "n") == 85)
        test = stats.chi2_contingency(COUNTS, correction=False)
        assert self.number(lab, "chi2") == round(test.statistic, 3)
        assert self.number(lab, "p") == float(f"{test.pvalue:.3g}")

    def checks_an_exercise(self):
        form, key = '.cl-exercise[data-id="5.5-2"]', find("5.5-2").questions["chi2"].key
        for answer, status in [("999", "wrong"), (f"{key:.3f}", "right")]:
            self.type(self.reach(f'{form} [name="chi2"]'), answer, Keys.ENTER)
            self.find(f'{form} [data-name="chi2"][data-status="{status}"]')


def lab_of(name):
    return f"""[data-call*='"lab": "{name}"'] .cl-lab"""


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_on_the_site(site, engine):
    with engine() as driver:
        student, lab = Student(driver), lab_of("ScatterLab")

        def points():
            student.reach(f'{lab} [data-key="code"]').click()
            link = student.find(f"{lab} .cl-code:not([hidden]) textarea").get_property("value")
            return data_in(link)["x"], data_in(link)["y"]

        driver.get(site + "5_05_chi_square_test.html")
        student.find("html[data-python=ready]")
        student.types_a_table(lab_of("TableLab"))
        student.checks_an_exercise()
        driver.get(site)
        student.find("html[data-python=ready]")
        student.drags(lab, points)
        assert "◐" in student.find("[data-live=progress] .cl-view table").text  # it was kept


def test_in_jupyterlab_in_firefox(tmp_path):
    cells = ["lab = cl.ScatterLab([1, 2, 3, 4, 5], [2, 4, 5, 7, 9])\nlab"]
    cells += ["cl.TableLab([[80, 20], [60, 40]])", 'cl.exercise("5.5-2")']
    with firefox() as driver, course_lab(tmp_path) as server:
        student = Student(driver)

        def run(cell):
            driver.execute_script(
                f"jupyterapp.shell.currentWidget.content.activeCellIndex = {cell};"
                "jupyterapp.commands.execute('notebook:run-cell')"
            )

        def points():
            printed = driver.execute_script(
                f"""const future = {KERNEL}.requestExecute({{ code: "print(*lab.x, *lab.y)" }});
                return new Promise((done) => {{
                    future.onIOPub = ({{ content }}) => content.text && done(content.text);
                }})"""
            )
            numbers = list(map(float, printed.split()))
            return numbers[:5], numbers[5:]

        driver.get(server.address(server.write(*cells)))
        idle = f"return window.{KERNEL.replace('.', '?.')}?.status === 'idle'"
        student.until(lambda _: driver.execute_script(idle))
        student.until(lambda _: not driver.find_elements("id", "jupyterlab-splash"))
        run(0)
        student.drags(".cl-lab:has(.cl-handle)", points)
        run(1)
        student.types_a_table(".cl-lab:has(td input)")
        run(2)
        student.checks_an_exercise()
