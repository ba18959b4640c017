"""Times the HTML report at 10,000 rows. Needs selenium, chromium and chromedriver.

python benchmarks/report_speed.py
"""

import os
import shutil
import statistics
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from selenium import webdriver

import numvte
from numvte.files import read_rows
from numvte.report import ReportRow, render_report

ROWS = 10_000
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --disable-dev-shm-usage"
)
# Reading the height makes the browser lay the new rows out.
SEARCH = """
const start = performance.now(), box = document.getElementById("search");
box.value = arguments[0];
box.dispatchEvent(new Event("input"));
document.body.offsetHeight;
return performance.now() - start;
"""


def main() -> None:
    pairs = read_rows(Path(__file__).parent.parent / "examples" / "pairs.jsonl")
    results = [(numvte.check(row.text("premise"), row.text("hypothesis")), row.text("loose")) for row in pairs]
    start = time.perf_counter()
    page = render_report(ReportRow(number, *result) for number, result in enumerate(islice(cycle(results), ROWS)))
    print(f"written in {time.perf_counter() - start:.1f} s, {len(page.encode()) / 1e6:.0f} MB")

    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    for flag in FLAGS.split() + ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(flag)
    service = webdriver.ChromeService(shutil.which("chromedriver"))
    with tempfile.TemporaryDirectory() as folder, webdriver.Chrome(options=options, service=service) as browser:
        path = Path(folder, "report.html")
        path.write_text(page, encoding="utf-8")
        start = time.perf_counter()
        browser.get(path.as_uri())
        print(f"opened in {time.perf_counter() - start:.1f} s")
        query = "two nodules in the left lung"
        keys = [browser.execute_script(SEARCH, query[:length]) for length in range(1, len(query) + 1)]
        print(f"a keystroke in the search box: median {statistics.median(keys):.0f} ms, slowest {max(keys):.0f} ms")


if __name__ == "__main__":
    main()
