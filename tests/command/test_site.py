import json
import subprocess

from harness import CRASH, HANG, HEALTHY, Case


class GrowingSite(Case):
    def runs(self):
        return [run["name"] for run in json.loads((self.folder / "site/summary.json").read_text())["runs"]]

    def test_adding_a_log_keeps_the_others_and_deleting_a_page_drops_its_run(self):
        self.call(HANG, "-o", "site")
        self.call(HEALTHY, "-o", "site")
        self.assertEqual(self.runs(), [HANG.name, HEALTHY.name])
        self.assertIn("2 runs, 1 failed", (self.folder / "site/index.html").read_text())
        (self.folder / f"site/{HANG.name}.html").unlink()
        self.call(HEALTHY, "-o", "site")
        self.assertEqual(self.runs(), [HEALTHY.name])

    def test_jobs_that_end_together_lose_no_run(self):
        logs = [self.write(f"slurm-{job}.out", CRASH) for job in range(4100, 4108)]
        writers = [self.start(log, "-o", "site", stdout=subprocess.DEVNULL) for log in logs]
        self.assertEqual({writer.wait() for writer in writers}, {0})
        self.assertEqual(sorted(self.runs()), [log.name for log in logs])

    def test_the_title_is_text(self):
        self.call(HANG, "-o", "site", "--title", "<Night> runs")
        self.assertEqual((self.folder / "site/index.html").read_text().count(">&#60;Night&#62; runs<"), 2)

    def test_a_log_named_like_the_index(self):
        self.call(self.write("index", CRASH), "-o", "site")
        self.assertIn('href="index.run.html"', (self.folder / "site/index.html").read_text())

    def test_a_long_index_goes_on_over_several_small_pages(self):
        noise = "Traceback (most recent call last):\nValueError: " + "'" * 200
        for job in range(750):
            self.write(f"logs/{'&' * 200}-{job + 4100}.out", noise)
        self.call("logs", "-o", "site")
        parts = [path.read_text() for path in (self.folder / "site").glob("index*.html")]
        self.assertGreater(len(parts), 1)
        self.assertLess(max(map(len, parts)), 2_000_000)
        self.assertEqual(sum(part.count('<td class="run">') for part in parts), 750)


class Curves(Case):
    def loss(self, text):
        (curve,) = self.report("-", input=text.encode())["curves"]
        return curve

    def test_the_loss_of_any_line_is_placed_at_its_step(self):
        for form in ("step:{n}/200 train_loss:{loss}\nval_loss:9.0\n", "Epoch {n}: v_loss 9.0  loss {loss}\n",
                     "step {n} of 200\n  Loss: {loss}\n",
                     "\rLoss: {loss}:  1%|  | {n}/200 [00:02<01:25,  5.76it/s]"):
            curve = self.loss("".join(form.format(n=n, loss=n / 8) for n in range(10, 201, 10)))
            self.assertEqual([(point["position"], point["value"]) for point in curve["points"]],
                             [(n, n / 8) for n in range(10, 201, 10)], form)

    def test_a_long_curve_keeps_its_ends_and_the_step_at_which_it_broke(self):
        curve = self.loss("".join(f"step {n} of 9000 loss {'nan' if n >= 7001 else 2.5}\n" for n in range(1, 9001)))
        self.assertEqual((curve["points"][0]["step"], curve["blown_up"]["step"]), (1, 7001))
        self.assertAlmostEqual(curve["points"][-1]["step"], 7000, delta=90)

    def test_equal_pauses_have_equal_rates(self):
        rates = sorted(point["value"] for point in self.report(HEALTHY)["progress"]["rates"])
        self.assertAlmostEqual(rates[0], rates[1], delta=0.002)
