from dataclasses import replace

import pytest

import numvte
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
        path = tmp_path / f"report-{len(list(tmp_path.iterdir()))}.html"  # a new address, so that it is loaded anew
        path.write_text(html, encoding="utf-8")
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
    assert page.texts("#totals div") == ["rows6", "right4", "wrong1", "wrong and decided1", "undecided1", "errors1"]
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
        ("certainty", "undecided", ["unsure"]),
        ("certainty", "decided", ["same", "aged", "fewer", "more"]),
        ("outcome", "error", ["broken"]),
    ],
)
def test_a_menu_filters_the_rows(show, pairs, menu, value, ids):
    page = show(pairs)
    page.choose(menu, value)
    assert page.ids == ids


def test_search(show, pairs):
    expected = [
        ("CHILD", ["aged"]),
        ("echographie", ["fewer"]),
        ("child liver", ["aged"]),
        ('"child liver"', []),
        ('"are 5"', ["more"]),
        ("bert", ["more"]),
        ("broken", ["broken"]),
        ("(.*", []),
        ("“are 5”", ["more"]),
        ("„child liver“", []),
        ("patient’s", ["aged"]),
        ("‘child’", ["aged"]),
        ('"the claim says 4"', ["unsure"]),
        ('"claimed 5"', ["more"]),
        ('"cysts in a child."', ["aged"]),
        ("“in a child”:", ["aged"]),
        ('"out of figure"', ["aged"]),
        ('"≠ gold"', ["more"]),
        ("type.other", ["more"]),
        ("nv-card", []),
        ("#39", []),
    ]
    page = show(pairs)
    box = page.one("#search")
    for query, ids in expected:
        box.clear()
        box.send_keys(query)
        assert page.ids == ids, query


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
    assert page.style("#rows mark.nv-mention", "textDecorationStyle") == "solid"
    assert page.style("#rows mark.nv-outside", "textDecorationStyle") == "dashed"
    assert page.style("#rows i.nv-outside", "content", "::after") == '"out of figure"'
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
    assert page.texts("h1, #top + .note, #scores td") == [MARKUP] * 3
    page.one("#search").send_keys("</script><!--<script><b &amp;")
    assert page.ids == [MARKUP, "2"]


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
    page.choose("certainty", "undecided")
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


def test_wrong_and_decided_are_separate_filters(show, make):
    sure, unsure = make.verdict(2, 2), make.verdict(2, 2, doubts=("A word is unknown.",))
    rows = [(sure, "neutral"), (unsure, "neutral"), (sure, "entailment"), (unsure, "entailment")]
    html = render_report(ReportRow(number, *row) for number, row in enumerate(rows))
    page = show(html)
    page.choose("outcome", "wrong")
    assert page.ids == ["0", "1"]
    page.choose("certainty", "decided")
    page.browser.refresh()
    assert page.ids == ["0"]
    assert "wrong and decided1" in page.texts("#totals div")
    assert show(html, "#outcome=undecided").ids == ["1", "3"]


def test_the_legend_explains_the_marks_that_the_rows_have(show, pairs, make):
    page = show(pairs)
    assert page.one("#legend ul").text.split("\n") == [
        "Legend",
        "lesions",
        "what no image shows",
        "undecided the rules do not vouch for it",
    ]
    assert page.style("#legend mark.nv-outside", "textDecorationStyle") == "dashed"
    page.one("#legend summary").click()
    assert "undeterminable" in page.one("#legend").text
    page = show(render_report([ReportRow(1, make.count(Interval(2, 2)))]))
    page.one("#legend summary").click()
    words = page.one("#legend").text
    assert "not in the grammar" in words and "adds nothing" in words and "strict" not in words


def test_the_gold_relation_is_told_from_the_engines(show, make):
    rows = [ReportRow(n, make.verdict(2, n), details={"relation": gold}) for n, gold in ((2, "larger"), (3, "equal"))]
    page = show(render_report(rows, [Table("by-relation", "Accuracy by relation", ["relation", "n"], [["equal", 1]])]))
    assert page.texts("#scores :is(h2, th)") == ["Accuracy by gold relation", "gold relation", "n"]
    assert page.texts("#rows .nv-details dt") == ["gold relation"] * 2
    page.choose("gold-relation", "larger")
    assert page.ids == ["2"]
    page.one("#clear").click()
    page.choose("relation", "larger")
    assert page.ids == ["3"]


def test_search_skips_tooltips(show):
    scene = "<p>A <em>bl</em>ack 2&ndash;4 caf&eacute;</p><svg><g><title>yellow circle</title><text>B7</text></g></svg>"
    html = render_report([ReportRow("a", CustomResult("true", scene))])
    found = [show(html, f"#search={query}").ids for query in ("yellow", "black", "b7", "2-4", "cafe")]
    assert found == [[], ["a"], ["a"], ["a"], ["a"]]


def test_focus_follows_paging(show, make):
    page = show(render_report(ReportRow(number, make.verdict(2, 2)) for number in range(170)))
    focused = page.browser.switch_to
    in_view = "const top = document.activeElement.getBoundingClientRect().top; return top >= 0 && top < innerHeight"
    page.one('.bar:last-child [value="1"]').send_keys(" ")
    assert focused.active_element.find_element("css selector", "h3").text == "50"
    assert page.browser.execute_script(in_view)
    page.one('.pager [value="1"]').send_keys(" ")
    assert (focused.active_element.text, page.ids[0]) == ("Next →", "100")
    focused.active_element.send_keys(" ")
    assert focused.active_element.tag_name == "article" and page.ids[0] == "150"


def test_missing_strict_labels_are_mentioned(show, make, pairs):
    page = show(render_report([ReportRow(1, make.verdict(2, 2), "entailment")]))
    assert page.one("#top + .note").text.startswith("The data has no strict gold labels")
    page.one('#views [value="strict"]').click()
    assert page.one("#ungraded").text == "No row has a strict gold label."
    page = show(pairs, "#view=strict")
    assert page.texts("body > .note") == []
    assert page.one("#ungraded").text == "3 without a strict gold label are left out."


def test_a_mistyped_gold_label_is_pointed_out_and_not_scored(show, make):
    golds = ("entailmnet", " Entailment", "")
    page = show(render_report(ReportRow(n, make.verdict(2, 2), g, gold_strict=g) for n, g in enumerate(golds)))
    assert page.one("#top + .note").text.startswith("1 row has a gold label that is not entailment, neutral or")
    assert page.texts("#totals div") == ["rows3", "right1", "wrong0"]
    page.choose("outcome", "mistyped gold")
    assert page.ids == ["0"]
    assert page.texts(".nv-mistyped") == ["gold entailmnet is no label"] * 2


def test_only_a_hypothesis_that_was_read_is_said_to_state_no_count(show, make):
    foreign = numvte.check("Die Computertomographie zeigt zwei Zysten in der Leber und keine Herde.", "Two cysts.")
    rows = [ReportRow("foreign", foreign), ReportRow("read", replace(make.verdict(2, 2), claims=()))]
    assert show(render_report(rows), '#search="states no count"').ids == ["read"]


@pytest.fixture
def phone(browser):
    metrics = {"width": 390, "height": 800, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    yield
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def test_the_page_fits_a_phone(show, pairs, browser, phone):
    show(pairs)
    assert browser.execute_script("return document.documentElement.scrollWidth") <= 390


def test_a_wide_table_shows_that_it_scrolls_and_takes_the_keyboard(show, browser, phone):
    from selenium.webdriver import ActionChains, Keys
    from selenium.webdriver.support.wait import WebDriverWait

    wide = Table("wide", "Wide", list("abcde"), [[Estimate(0.875, 0.8, 0.95)] * 5])
    page = show(render_report([], [Table("narrow", "Narrow", ["n"], [[1]]), wide, wide]))
    hints = browser.find_elements("css selector", "#scores .more")
    assert [hint.is_displayed() for hint in hints] == [False, True, False]
    assert "gradient" in page.style('[aria-label="Wide"]', "maskImage")
    ActionChains(browser).send_keys(Keys.TAB, Keys.ARROW_RIGHT).perform()
    box = browser.switch_to.active_element
    assert box.accessible_name == "Wide"
    WebDriverWait(browser, 30).until(lambda _: box.get_property("scrollLeft") > 0)
    page.one("#scores summary").click()
    WebDriverWait(browser, 30).until(lambda _: hints[2].is_displayed())
    assert browser.execute_script("return document.documentElement.scrollWidth") <= 390


def test_a_notebook_fragment_is_styled_and_leaves_its_host_alone(show, make):
    fragment = verdict_html(make.verdict(2, 2, outside="in a child"))
    page = show(f'<!doctype html><meta charset="utf-8"><mark id="host">x</mark>{fragment}')
    assert page.style("mark.nv-outside", "textDecorationStyle") == "dashed"
    assert page.style("#host", "textDecorationLine") == "none"
