import codecs
import csv
import gzip
import io
import json
import tracemalloc
from pathlib import Path

import pytest

from numvte.errors import InputError
from numvte.files import read_rows
from numvte.files.rows import MAX_ROW_LENGTH

FAULTS = Path(__file__).parent / "faults"
COLUMNS = ("premise", "hypothesis")
ROWS = [
    {"id": "a", "premise": "Two cysts, 2–4 mm; café-au-lait spots.", "hypothesis": "There are two cysts."},
    {"id": "b", "premise": 'A "target" lesion [arrow] {A} \\', "hypothesis": "There is one lesion."},
]


def table(delimiter=",", header=("id", *COLUMNS), end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows([header, *(row.values() for row in ROWS)])
    return text.getvalue().replace("\n", end)


JSONL = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)
SAVED = {
    "clean.csv": table(),
    "crlf.csv": table(end="\r\n"),
    "cr.csv": table(end="\r"),
    "semicolons.csv": table(";"),
    "pipes.txt": table("|"),
    "tabs.tsv": table("\t"),
    "tabs.csv": table("\t"),
    "header.csv": table(header=(" ID", "Premise ", "HYPOTHESIS")),
    "title.csv": "Pairs, second export\n\n,,\n" + table(),
    "blank-rows.csv": table(end="\n\n,,\n"),
    "hint.csv": "sep=;\n" + table(";"),
    "trailing-columns.csv": table(end=",,\n"),
    "fenced.csv": f"```csv\n{table()}```\n",
    "bom.csv": table().encode("utf-8-sig"),
    "windows.csv": table().encode("cp1252"),
    "utf16.txt": table("\t", end="\r\n").encode("utf-16"),
    "utf16be.csv": codecs.BOM_UTF16_BE + table().encode("utf-16-be"),
    "unmarked16.jsonl": JSONL.encode("utf-16-le"),
    "clean.jsonl": JSONL,
    "no-suffix": JSONL,
    "no-last-newline.jsonl": JSONL.strip(),
    "blank.jsonl": "\n" + JSONL.replace("\n", "\r\n \r\n"),
    "bom.jsonl": JSONL.encode("utf-8-sig"),
    "windows.jsonl": JSONL.encode("cp1252"),
    "fenced.jsonl": f"```json\n{JSONL}```",
    "lines.json": JSONL,
    "array.json": json.dumps(ROWS),
    "array.jsonl": json.dumps(ROWS),
    "indented.json": json.dumps(ROWS, indent=2),
    "fenced.json": f"```\n{json.dumps(ROWS, indent=2)}\n```\n",
    "jq.jsonl": "\n".join(json.dumps(row, indent=2) for row in ROWS),
    "packed.csv.gz": gzip.compress(table().encode()),
    "packed.jsonl": gzip.compress(JSONL.encode()),
}


@pytest.fixture
def read(tmp_path):
    def read(name, content, columns=COLUMNS, **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_rows(tmp_path / name, columns, **options))

    return read


def texts(rows):
    return [{name: row.text(name) for name in ("id", *COLUMNS)} for row in rows]


@pytest.mark.parametrize("name", SAVED)
def test_files_as_people_save_them(read, name):
    assert texts(read(name, SAVED[name])) == ROWS


@pytest.mark.parametrize("name", SAVED)
def test_standard_input_needs_no_name(monkeypatch, name):
    content = SAVED[name].encode() if isinstance(SAVED[name], str) else SAVED[name]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert texts(read_rows("-", COLUMNS)) == ROWS


def test_joined_files_repeat_their_mark_and_header(read):
    assert texts(read("joined.csv", SAVED["bom.csv"] * 2)) == ROWS * 2


def test_a_stated_encoding_wins(read):
    (row,) = read("a.csv", "premise,hypothesis\n結節,b\n".encode("shift_jis"), encoding="shift_jis")
    assert row.text("premise") == "結節"


def test_lines_count_those_inside_cells(read):
    rows = read("a.csv", 'Title\npremise,hypothesis\n"one\ntwo",x\n\nthree,y\n')
    assert [(row.line, row.text("premise")) for row in rows] == [(3, "one\ntwo"), (6, "three")]


def test_a_nul_stays_in_its_cell(read):
    assert read("a.csv", "premise,hypothesis\na\0b,c\n")[0].text("premise") == "a\0b"


def test_quotes_in_a_tsv_that_does_not_quote(read):
    rows = read("a.tsv", 'premise\thypothesis\n"Halo" sign\tx\nsize 2"\tz\n')
    assert [row.text("premise") for row in rows] == ['"Halo" sign', 'size 2"']


def test_two_stray_quotes_do_not_silently_swallow_the_rows_between_them(read):
    (row,) = read("a.tsv", 'premise\thypothesis\n"Halo sign\tx\nplain\ty\nsize 2"\tz\n')
    assert "these 3 lines are one row if" in row.error and "plain\ty" in row.raw


def test_a_quoted_cell_of_a_tsv_holds_tabs_and_line_ends():
    rows = list(read_rows(FAULTS / "multiline_tab.tsv", COLUMNS))
    assert [(row.line, row.text("id")) for row in rows] == [(2, "a1"), (5, "a2"), (6, "a3")]
    assert rows[0].text("premise") == "FINDINGS:\n1.\tThree liver cysts.\n2.\tNo mass."


@pytest.mark.parametrize("cell", ["1.\tA cyst.\n2.\tNo mass.", "Site\tSize\tCount\nLiver\t2 cm\t3", "\ta\n\tb\n\tc"])
@pytest.mark.parametrize("first", [True, False])
def test_a_quoted_cell_of_a_tsv_has_tabs_on_every_line(read, cell, first):
    cells = [cell, "h"] if first else ["p", cell]
    text = io.StringIO()
    csv.writer(text, delimiter="\t").writerows([COLUMNS, cells])
    assert [(row.error, list(row.values.values())) for row in read("a.tsv", text.getvalue())] == [(None, cells)]


def test_windows_1252_after_much_ascii_and_beside_utf_8(read):
    content = b"premise,hypothesis\n" + b"p,h\n" * 50_000 + "2–4,é\n".encode("cp1252") + "≥3,é\n".encode()
    assert [row.values for row in read("a.csv", content)[-2:]] == [
        {"premise": "2–4", "hypothesis": "é"},
        {"premise": "≥3", "hypothesis": "é"},
    ]


def test_an_array_on_one_long_line(read):
    many = [{"id": number, "premise": 'a\\"' * number} for number in range(600)]
    assert [row.values for row in read("a.json", json.dumps(many))] == many


GOOD = '{"id": "good", "premise": "p", "hypothesis": "h"}'


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "bad", "premise": "cut', "not valid JSON"),
        ('{"id": 7, "premise": "a", "premise": "b"}', "occurs twice"),
        ('{"id": 7, "x": ' + "[" * 5000 + "]" * 5000 + "}", "nested"),
        ('{"id": 7, "x": ' + "[" * 200 + "]" * 200 + "}", "nested"),
        ('{"id": 7, "x": ' + "9" * 5000 + "}", "too many digits"),
        ('{"id": 7, "x": "' + "a" * MAX_ROW_LENGTH + '"}', "longer than"),
        ('["p", "h"]', "a list"),
        ("null", "null"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_json_line_costs_only_itself(read, line, cause):
    first, bad, last = read("a.jsonl", f"{GOOD}\n{line}\n{GOOD}\n")
    assert (first.error, last.error, bad.line, last.line) == (None, None, 2, 3)
    assert cause in bad.error and line.startswith(bad.raw)
    assert bad.get("id") == ("bad" if "bad" in line else 7 if "7" in line else None)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_an_element_that_is_no_row_costs_only_itself(read, end):
    rows = read("a.json", f'\n[\n{GOOD},\n{{"id": 1,\n"id": 2}}, [1],\n{GOOD}\n]'.replace("\n", end))
    assert [(row.line, bool(row.error)) for row in rows] == [(3, False), (4, True), (5, True), (6, False)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [(b'2,"Halo" sign,h', "quote is misplaced"), (b"2,one, two,h", "4 cells"), (b"2,\x81\x8d,h", "encoding")],
)
def test_a_bad_csv_line_costs_only_itself(read, line, cause):
    rows = read("a.csv", b"id,premise,hypothesis\n1,p,h\n" + line + b'\n3,p,h\n4,"p, q",h\n')
    assert [row.error is None and row.get("id") for row in rows] == ["1", False, "3", "4"]
    assert cause in rows[1].error


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "caption,hypothesis\na,b\n", "no column 'premise'; the header has 'caption', 'hypothesis'"),
        ("a.csv", "premise,premise,hypothesis\na,b,c\n", "two columns are named 'premise'"),
        ("a.xlsx", b"PK\x03\x04....", "save the sheet as CSV"),
        ("a.jsonl.gz", gzip.compress(JSONL.encode(), mtime=0)[:-20], "cut short"),
        ("a.json", f"[{GOOD},", "never closed"),
        ("a.json", f'[\n{GOOD},\n{{"id": oops}},\n{GOOD}\n]', "not valid JSON: Expecting value at line 3"),
        ("a.csv", 'premise,hypothesis\np,h\n"never closed,h\n"p, q",h\n', "line 3: a double quote is not closed"),
        ("a.json", (FAULTS / "pandas_default.json").read_text(), 'orient="records"'),
        ("a.json", json.dumps({"columns": COLUMNS, "data": [["p", "h"]]}, indent=2), 'orient="records"'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unusable_file_is_named_with_the_cause(read, name, content, cause):
    with pytest.raises(InputError) as error:
        read(name, content)
    assert name in str(error.value) and cause in str(error.value)


@pytest.mark.parametrize(
    ("values", "cause"),
    [({"premise": " "}, "empty"), ({"premise": 3}, "a number"), ({"Premise": "a", "PREMISE": "b"}, "rename one")],
)
def test_a_cell_that_is_not_one_text(read, values, cause):
    with pytest.raises(InputError, match=cause):
        read("a.jsonl", json.dumps(values))[0].text("premise")


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_parquet(read, pack):
    arrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    content = io.BytesIO()
    parquet.write_table(arrow.Table.from_pylist(ROWS), content)
    assert texts(read("rows", pack(content.getvalue()))) == ROWS
    with pytest.raises(InputError, match="cannot be read as Parquet"):
        read("cut.parquet", pack(content.getvalue()[:-30]))


@pytest.mark.parametrize("name", ["a.jsonl", "a.json", "a.csv"])
def test_a_file_is_not_held_in_memory(tmp_path, name):
    row = {"premise": "x" * 2000, "hypothesis": "h"}
    content = {
        "a.jsonl": f"{json.dumps(row)}\n" * 4000,
        "a.json": json.dumps([row] * 4000),
        "a.csv": "premise,hypothesis\n" + f"{row['premise']},h\n" * 4000,
    }[name]
    (tmp_path / name).write_text(content)
    tracemalloc.start()
    try:
        count = sum(found.values == row for found in read_rows(tmp_path / name, COLUMNS))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert count == 4000
    assert peak < len(content) / 8
