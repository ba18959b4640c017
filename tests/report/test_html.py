import html
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import numvte
from numvte.engine.logic import Interval, Label
from numvte.errors import InputError
from numvte.report import ReportRow, count_html, render_report, verdict_html
from numvte.report.highlight import Highlight, highlighted


def marked(page, kind):
    return re.findall(rf'<mark class="[^"]*{kind}[^"]*">(.*?)</mark>', page)


@given(st.text("ab<>&\"' 😀"), st.lists(st.tuples(st.integers(-2, 12), st.integers(-2, 12))))
def test_highlights_keep_the_text_and_cover_just_their_spans(text, spans):
    page = str(highlighted(text, [Highlight(start, end, "kind", '">') for start, end in spans]))
    assert html.unescape(re.sub("<[^>]*>", "", page)) == text
    covered = [letter for place, letter in enumerate(text) if any(start <= place < end for start, end in spans)]
    assert html.unescape("".join(marked(page, "kind"))) == "".join(covered)


def test_crossing_highlights_share_their_overlap():
    page = highlighted("abc", [Highlight(0, 2, "x"), Highlight(1, 3, "y")])
    assert page == '<mark class="x">a</mark><mark class="x y">b</mark><mark class="y">c</mark>'


def test_a_verdict_shows_its_spans_and_reasoning(make):
    page = verdict_html(make.verdict(3, 2, outside="in a child", doubts=("A word is unknown.",)))
    assert marked(page, "nv-mention") == ["3 cysts", "2 hepatic cysts"]
    assert marked(page, "nv-outside") == ["in a child"]
    for words in ("cysts in the liver", "<b>smaller</b>", "The premise has 3", "cue.age", "A word is unknown."):
        assert words in page
    assert "<script" not in page


@pytest.mark.parametrize(
    ("hypothesis", "tag", "words"),
    [
        ("Most of the ulcers are in the stomach.", "share", "claimed a share in premise 4 of 7 entailment"),
        ("There are more ulcers than cysts.", "comparison", "claimed a comparison in premise 7 against 2 entailment"),
        ("It is not true that there are two ulcers.", "not 2", "It stands under not , which swaps"),
        ("There are either two ulcers or seven ulcers.", "#2: 7", "It stands under or , so one true claim is enough"),
    ],
)
def test_a_card_says_what_kind_of_claim_was_compared(hypothesis, tag, words):
    page = verdict_html(numvte.check("Seven ulcers, four of them in the stomach. Two renal cysts.", hypothesis))
    assert f'"{tag}"' in page
    assert words in " ".join(re.sub("<[^>]*>", " ", page).split())


def test_neighbouring_spans_share_one_tag(make):
    verdict = make.verdict(2, 2, outside="in a young girl")
    spans = tuple(make.span(verdict.hypothesis, words) for words in ("girl", "There", "young"))
    assert marked(verdict_html(replace(verdict, out_of_figure=(), unsupported=spans)), "nv-unread") == [
        "There",
        "young girl",
    ]


def test_a_blind_verdict_says_that_it_had_no_premise(make):
    assert "presumed right" in verdict_html(replace(make.verdict(2, 2), premise=None))


def test_an_undecided_verdict_names_the_labels_that_are_left(make):
    verdict = make.verdict(2, 2, doubts=("A word is unknown.",))
    assert "Possible" not in verdict_html(verdict)
    assert "entailment or neutral" in verdict_html(replace(verdict, ruled_out=(Label.CONTRADICTION,)))


def test_a_text_that_was_not_read_is_not_said_to_name_no_lesion(make):
    count = replace(make.count(Interval(0, 0)), mentions=())
    assert "names no lesion" in count_html(count)
    assert "names no lesion" not in count_html(replace(count, doubts=("the text does not seem to be in English",)))


def test_a_count_tells_counted_mentions_from_the_rest(make):
    page = count_html(make.count(Interval(2, None)))
    assert marked(page, "nv-mention") == ["Some cysts"]
    assert marked(page, "nv-uncounted") == ["The cysts"]
    assert marked(page, "nv-unread") == ["blebs"]
    assert 'data-label="≥2"' in page


def test_a_notebook_gets_the_engines_results_as_cards():
    assert marked(numvte.check("CT shows 3 cysts.", "Two cysts are seen.")._repr_html_(), "nv-mention") == [
        "3 cysts",
        "Two cysts",
    ]
    assert marked(numvte.count("CT shows 3 cysts.")._repr_html_(), "nv-mention") == ["3 cysts"]


def test_any_text_can_be_saved_as_utf8(make):
    page = render_report([ReportRow("\ud800", make.verdict(2, 2, before="\udc80\0"))], title="\udfff")
    assert "\ufffd\ufffd " in page.encode().decode()


def test_the_page_names_no_other_file_and_is_the_same_each_time(make):
    rows = [ReportRow(1, make.verdict(2, 2))]
    page = render_report(rows)
    assert re.findall(r'(?:src|href)="(?!data:)|url\(|@import|https?://', page) == []
    assert page == render_report(rows)


def test_a_row_needs_a_result_or_an_error(make):
    with pytest.raises(InputError, match="row 7 needs either"):
        ReportRow(7)
    with pytest.raises(InputError, match="row 7 needs either"):
        ReportRow(7, make.verdict(2, 2), error="both")
    with pytest.raises(TypeError, match="not dict"):
        ReportRow(7, {})
