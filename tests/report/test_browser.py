import pytest

from numvte.engine.logic import Interval
from numvte.evaluation.tables import Estimate, Evaluation, Provenance, Table
from numvte.report import CustomResult, ReportRow, render_report, verdict_html

MARKUP = """</script><!--<script><b id="made">x</b> & "q" &amp; {{ 1 }} \\u003c"""


class Page:
    def __init__(self, browser):
        self.browser = browser

    def one(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(node => node.textContent)"
        return self.browser.execute_script(script, selector)

    @property
    def ids(self):
        return self.texts("#rows h3")

    def cell(self, gold, label):
        return self.one(f'#matrix [data-gold="{gold}"][data-label="{label}"]')

    def choose(self, menu, value):
        self.one(f'#{menu} option[value="{value}"]').click()

    def style(self, selector, name, pseudo=None):
        script = "return getComputedStyle(document.querySelector(arguments[0]), arguments[2])[arguments[1]]"
        return self.browser.execute_script(script, selector, name, pseudo)


@pytest.fixture
def show(browser, tmp_path):
    def opened(html, address=""):
        path = tmp_path / "report.html"
        path.write_text(html, encoding="utf-8")
        browser.get("about:blank")
        browser.get(path.as_uri() + address)
        return Page(browser)

    yield opened
    # A script's error, and any request that the page's policy blocked, would be logged here.
    assert [entry["message"] for entry in browser.get_log("browser") if entry["level"] == "SEVERE"] == []


@pytest.fixture(scope="module")
def pairs(make):
    return render_report(
        [
            ReportRow("same", make.verdict(2, 2), "entailment", gold_strict="entailment"),
            ReportRow("aged", make.verdict(2, 2, outside="in a child"), "entailment", gold_strict="neutral"),
            ReportRow("fewer", make.verdict(3, 2, before="Échographie shows"), "contradiction"),
            ReportRow("more", make.verdict(2, 5, rule="type.other"), "entailment", details={"model": "bert"}),
            ReportRow("unsure", make.verdict(2, 4, doubts=("A word is unknown.",)), "neutral"),
            ReportRow("broken", error="'premise' is empty"),
        ]
    )


def test_a_cell_of_the_matrix_filters_the_rows_until_it_is_clicked_again(show, pairs):
    page = show(pairs)
    assert page.texts("#matrix button") == ["2", "1", "0", "0", "1", "0", "0", "0", "1"]
    assert page.texts("#totals div") == ["rows6", "right4", "wrong1", "undecided1", "errors1"]
    page.cell("entailment", "neutral").click()
    assert page.ids == ["more"]
    assert page.texts("#status") == ["1 row, filtered from 6"]
    assert page.cell("entailment", "neutral").get_attribute("aria-pressed") == "true"
    page.browser.switch_to.active_element.send_keys(" ")
    assert len(page.ids) == 6


def test_the_strict_view_compares_strict_labels(show, pairs):
    page = show(pairs)
    page.one('#views [value="strict"]').click()
    page.cell("neutral", "neutral").click()
    assert page.ids == ["aged"]


@pytest.mark.parametrize(
    ("menu", "value", "ids"),
    [
        ("label", "neutral", ["more", "unsure"]),
        ("gold", "entailment", ["same", "aged", "more"]),
        ("relation", "smaller", ["fewer"]),
        ("rule", "type.other", ["more"]),
        ("rule", "cue.*", ["aged"]),
        ("outcome", "wrong", ["more"]),
        ("outcome", "undecided", ["unsure"]),
        ("outcome", "error", ["broken"]),
    ],
)
def test_a_menu_filters_the_rows(show, pairs, menu, value, ids):
    page = show(pairs)
    page.choose(menu, value)
    assert page.ids == ids


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("CHILD", ["aged"]),
        ("echographie", ["fewer"]),
        ("child liver", ["aged"]),
        ('"child liver"', []),
        ('"are 5"', ["more"]),
        ("bert", ["more"]),
        ("broken", ["broken"]),
        ("(.*", []),
    ],
)
def test_search(show, pairs, query, ids):
    page = show(pairs)
    page.one("#search").send_keys(query)
    assert page.ids == ids


def test_filters_combine_survive_a_reload_and_clear(show, pairs):
    page = show(pairs)
    page.choose("relation", "larger")
    assert page.cell("entailment", "entailment").text == "0"
    page.choose("gold", "neutral")
    page.browser.refresh()
    assert page.ids == ["unsure"]
    page.one("#clear").click()
    assert len(page.ids) == 6


def test_an_address_from_another_report_is_ignored(show, pairs):
    assert len(show(pairs, "#rule=no.such&outcome=odd&label=7&page=99").ids) == 6


def test_clicking_a_rule_finds_its_rows(show, pairs):
    page = show(pairs)
    page.browser.find_element("xpath", "//code[text()='cue.age']").click()
    assert page.ids == ["aged"]


def test_kinds_of_span_and_wrong_labels_differ_by_more_than_colour(show, pairs):
    page = show(pairs)
    assert page.style("mark.nv-mention", "textDecorationStyle") == "solid"
    assert page.style("mark.nv-outside", "textDecorationStyle") == "dashed"
    assert page.style("i.nv-outside", "content", "::after") == '"out of figure"'
    assert page.texts(".nv-wrong") == ["≠ gold: entailment"]
    assert "✓" in page.style("#matrix .right", "content", "::before")


def test_users_text_is_shown_as_text(show, make):
    verdict = make.verdict(2, 2, before=MARKUP, outside=MARKUP, rule=MARKUP, doubts=(MARKUP,))
    rows = [ReportRow(MARKUP, verdict, MARKUP, details={MARKUP: MARKUP}), ReportRow(2, error=MARKUP)]
    provenance = Provenance(MARKUP, {MARKUP: MARKUP}, {}, "figure", 1, 0)
    scores = Evaluation(MARKUP, provenance, [Table("key", MARKUP, [MARKUP], [[MARKUP]], MARKUP)], [MARKUP])
    page = show(render_report(rows, scores))
    assert page.texts("#made") == []
    assert page.texts("#rows dd") == [verdict.premise, verdict.hypothesis, MARKUP, MARKUP]
    assert page.ids == [MARKUP, "2"]
    assert page.texts("h1, .note:not(noscript *), #scores td") == [MARKUP] * 3


def test_scores_show_their_intervals_and_provenance(show):
    table = Table("scores", "Scores", ["label", "accuracy", "n"], [["loose", Estimate(0.875, 0.8, 0.95), 40]])
    page = show(render_report([], Evaluation("Pairs", Provenance("abc", {}, {}, "figure", 10, 7), [table])))
    assert page.texts("#scores td") == ["loose", "87.5 [80.0, 95.0]", "40"]
    assert "Grammars: SHA-256 abc" in page.texts("footer p")
    assert page.texts("#status") == ["0 rows"]


def test_tables_after_the_second_open_on_a_click(show):
    page = show(render_report([], [Table(name, name, ["n"], [[1]]) for name in ("a", "b", "c")]))
    assert not page.one("#scores details h2").is_displayed()
    page.one("#scores summary").click()
    assert page.one("#scores details h2").text == "c"


def test_without_gold_labels_the_matrix_is_a_tally(show, make):
    page = show(render_report(ReportRow(n, make.verdict(2, n)) for n in (1, 2, 3, 4)))
    assert page.texts("#matrix button") == ["1", "2", "1"]
    assert not page.one("#gold").is_displayed()
    page.cell("", "neutral").click()
    assert page.ids == ["3", "4"]


def test_rare_totals_are_pooled_in_the_matrix(show, make):
    totals = [Interval.exactly(n) for n in (*range(6), *range(6), 30, 40)]
    rows = [ReportRow(n, make.count(total), total.min) for n, total in enumerate(totals)]
    page = show(render_report([*rows, ReportRow("open", make.count(Interval(2, None)), Interval(2, 3))]))
    assert page.texts('#matrix [scope="col"]') == ["0", "1", "2", "3", "4", "5", "(other)"]
    assert not page.one("#views").is_displayed()
    page.cell("(other)", "(other)").click()
    assert page.ids == ["12", "13", "open"]
    assert page.texts(".nv-wrong") == ["≠ gold: 2–3"]


def test_a_custom_result_draws_itself_and_is_filtered_like_any_other(show):
    scene = '<p>A {} tower</p><svg width="9" height="9"><rect width="9" height="9"/></svg>'
    rows = [
        ReportRow("a", CustomResult("true", scene.format("blue"), ["scene.tower"]), "true"),
        ReportRow("b", CustomResult("false", scene.format("black"), decided=False), "true"),
    ]
    page = show(render_report(rows))
    assert len(page.texts("#rows svg rect")) == 2
    page.choose("rule", "scene.tower")
    assert page.ids == ["a"]
    page.one("#clear").click()
    page.choose("outcome", "undecided")
    assert page.ids == ["b"]
    page.one("#clear").click()
    page.one("#search").send_keys("black")
    assert page.ids == ["b"]


def test_ten_thousand_rows_are_all_reachable_but_only_a_page_is_drawn(show, make):
    verdicts = [make.verdict(2, n) for n in (1, 2, 3)]
    page = show(render_report(ReportRow(f"row-{n:05}", verdicts[n % 3], "entailment") for n in range(10_000)))
    assert page.texts("#status") == ["1–50 of 10,000 rows"]
    assert page.browser.execute_script("return document.querySelectorAll('*').length") < 5000
    page.one('.pager [value="1"]').click()
    assert page.ids == [f"row-{n:05}" for n in range(50, 100)]
    page.one("#search").send_keys("row-09999")
    assert page.ids == ["row-09999"]


def test_the_page_fits_a_phone(show, pairs, browser):
    metrics = {"width": 390, "height": 800, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    try:
        show(pairs)
        assert browser.execute_script("return document.documentElement.scrollWidth") <= 390
    finally:
        browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def test_a_notebook_fragment_is_styled_and_leaves_its_host_alone(show, make):
    fragment = verdict_html(make.verdict(2, 2, outside="in a child"))
    page = show(f'<!doctype html><meta charset="utf-8"><mark id="host">x</mark>{fragment}')
    assert page.style("mark.nv-outside", "textDecorationStyle") == "dashed"
    assert page.style("#host", "textDecorationLine") == "none"
