from numvte import compare
from numvte.report import ReportRow, render_report


def test_texts_stand_side_by_side_and_filter_by_kind(browser, tmp_path):
    candidates = {"same": "A left renal cyst.", "flipped": "A right renal cyst.", "silent": "Normal."}
    rows = [ReportRow(name, compare("A cyst in the left kidney.", text)) for name, text in candidates.items()]
    page = tmp_path / "page.html"
    page.write_text(render_report(rows), encoding="utf-8")
    browser.get(f"{page.as_uri()}#kind=side")
    assert [heading.text for heading in browser.find_elements("css selector", "#rows h3")] == ["flipped"]
    left, right = (side.rect for side in browser.find_elements("css selector", "#rows .nv-sides > div"))
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]
