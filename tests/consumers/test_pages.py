import json

from browser import WIDTHS, BrowserCase
from harness import EXAMPLES

MARKUP = "</pre></script><script>window.ran=1</script><img src=x onerror=window.ran=1>"


class Pages(BrowserCase):
    def setUp(self):
        super().setUp()
        self.write("markup.out", f"Traceback (most recent call last):\nValueError: {MARKUP}\n")
        self.write("y" * 200 + ".out", f"Traceback (most recent call last):\nValueError: {'z' * 300}\n")
        self.call(*EXAMPLES, *self.folder.glob("*.out"), "-o", "site")
        self.pages = list((self.folder / "site").glob("*.html"))

    def test_no_request(self):
        for page in self.pages:
            self.open(page.name)
            events = [json.loads(entry["message"])["message"] for entry in self.browser.get_log("performance")]
            requests = {event["params"]["request"]["url"] for event in events
                        if event["method"] == "Network.requestWillBeSent"
                        and event["params"]["documentURL"] == page.as_uri()}
            self.assertEqual({url for url in requests if not url.startswith("data:")}, {page.as_uri()})

    def test_markup_stays_text(self):
        for name in ("markup.out.html", "index.html"):
            self.open(name)
            self.assertIsNone(self.browser.execute_script("return window.ran"))
            self.assertIn(MARKUP, self.find("body").text)

    def test_no_page_is_wider_than_the_screen(self):
        for page in self.pages:
            for width in self.at_each_width(page.name):
                self.browser.execute_script("document.querySelectorAll('details').forEach(fold => fold.open = true)")
                self.assert_fits(width)

    def test_timer_names_stay_on_one_line(self):
        for _ in self.at_each_width("LOG.amip.520114.o.html"):
            heights = [name.rect["height"] for name in self.find_all(".label code")]
            self.assertGreater(len(heights), 5)
            self.assertLess(max(heights), 25)

    def test_pages_are_readable_without_scripts(self):
        self.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setScriptExecutionDisabled", {"value": False})
        self.open("train.783460.out.html", WIDTHS[0])
        self.assertEqual(self.find_all("button"), [])
        self.assertEqual(self.texts(".axis span"), ["23:04:11 UTC", "23:35:55 UTC"])
        self.assertEqual(len(self.find_all("polyline")), 2)
        self.open("index.html", WIDTHS[0])
        self.assertEqual(len(self.texts("#runs .reason")), 5)
