import json

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from harness import EXAMPLES, Case

MARKUP = "</pre></script><script>window.ran=1</script><img src=x onerror=window.ran=1>"


class Pages(Case):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        for argument in ("--headless=new", "--no-sandbox", "--disable-dev-shm-usage", "--window-size=1200,900",
                         "--host-resolver-rules=MAP * ~NOTFOUND"):
            options.add_argument(argument)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        cls.browser = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        super().setUp()
        self.write("markup.out", f"Traceback (most recent call last):\nValueError: {MARKUP}\n")
        self.call(*EXAMPLES, "markup.out", "-o", "site")

    def open(self, name):
        self.browser.get((self.folder / "site" / name).as_uri())

    def texts(self, selector):
        return [found.text for found in self.browser.find_elements(By.CSS_SELECTOR, selector) if found.is_displayed()]

    def press(self, label):
        self.browser.find_element(By.XPATH, f"//button[.='{label}']").click()

    def test_no_error_and_no_request(self):
        for page in (self.folder / "site").glob("*.html"):
            self.open(page.name)
            self.assertEqual(self.browser.get_log("browser"), [])
            events = [json.loads(entry["message"])["message"] for entry in self.browser.get_log("performance")]
            requests = {event["params"]["request"]["url"] for event in events
                        if event["method"] == "Network.requestWillBeSent"
                        and event["params"]["documentURL"] == page.as_uri()}
            self.assertEqual({url for url in requests if not url.startswith("data:")}, {page.as_uri()})

    def test_markup_stays_text(self):
        self.open("markup.out.html")
        self.assertIsNone(self.browser.execute_script("return window.ran"))
        self.assertIn(MARKUP, self.texts("body")[0])

    def test_sorting_and_filtering(self):
        self.open("index.html")
        names = "#runs tbody tr > :first-child"
        heading = self.browser.find_element(By.CSS_SELECTOR, "#runs th button")
        heading.click()
        ascending = self.texts(names)
        self.assertEqual(ascending, sorted(ascending, key=str.lower))
        heading.click()
        self.assertEqual(self.texts(names), ascending[::-1])
        self.browser.find_element(By.CSS_SELECTOR, "input").send_keys("hang")
        self.assertEqual(self.texts(names), ["lam-07-481275.out"])

    def test_zoom_moves_every_lane(self):
        def widths():
            return [sheet.size["width"] for sheet in self.browser.find_elements(By.CSS_SELECTOR, ".sheet")]
        self.open("train.783460.out.html")
        whole, ticks = widths(), self.texts(".axis span")
        self.press("Zoom in")
        self.assertGreater(len(whole), 2)
        self.assertEqual({round(zoomed / before) for zoomed, before in zip(widths(), whole)}, {2})
        self.assertNotEqual(self.texts(".axis span"), ticks)
        self.press("Whole run")
        self.assertEqual(widths(), whole)

    def test_pages_fit_a_phone(self):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                     {"width": 390, "height": 800, "deviceScaleFactor": 1, "mobile": False})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        for page in (self.folder / "site").glob("*.html"):
            self.open(page.name)
            self.assertLessEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 390)
