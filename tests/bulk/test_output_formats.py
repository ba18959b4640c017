import csv
import datetime
import decimal
import gzip
import json

import pytest


def read_csv(path, **options):
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, **options))


@pytest.fixture
def arrow():
    pytest.importorskip("pyarrow.parquet")
    return pytest.importorskip("pyarrow")


@pytest.mark.parametrize(("name", "delimiter"), [("out.csv", ","), ("out.tsv", "\t")])
def test_a_table_has_every_column_of_every_row(run, save, pairs, name, delimiter):
    source = save([*pairs * 100, "{broken", pairs[0] | {"late": 'a,\t"b"\r\nc'}])
    _, expected, _ = run(source)
    assert run(source, "-o", name)[:2] == (1, [])
    rows = read_csv(name, delimiter=delimiter)
    assert list(rows[0])[:7] == ["id", "premise", "hypothesis", "late", "loose", "strict", "decided"]
    assert [row["loose"] or None for row in rows] == [row["loose"] for row in expected]
    assert (rows[0]["late"], rows[-1]["late"], rows[-2]["line"]) == ("", 'a,\t"b"\r\nc', "401")
    assert (rows[0]["decided"], json.loads(rows[0]["claims"])) == ("true", expected[0]["claims"])


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", "\r=1", "  =1", "＝1", "- two cysts"])
def test_text_is_no_formula_in_a_spreadsheet(run, save, pairs, text):
    run(save([pairs[0] | {"id": text, text: "cell"}]), "-o", "out.csv")
    (row,) = read_csv("out.csv")
    assert (row["id"], row[f"'{text}"]) == (f"'{text}", "cell")


@pytest.mark.parametrize("value", [-3, -0.5, "-3", "+1.5e3", "a=b"])
def test_other_values_are_left_alone(run, save, pairs, value):
    run(save([pairs[0] | {"id": value}]), "-o", "out.csv")
    assert read_csv("out.csv")[0]["id"] == str(value)


def test_csv_with_a_mark_and_odd_characters(run, save, pairs, folder):
    run(save([pairs[0] | {"id": "é\0\ud800"}]), "-o", "out.csv.gz", "--bom")
    header, row = gzip.decompress((folder / "out.csv.gz").read_bytes()).decode().splitlines()
    assert header.startswith("\ufeffid,") and row.startswith("é\0\\ud800,")


def test_a_total_is_two_columns(run, save):
    run(save([{"text": "Two cysts."}, {"text": "Multiple cysts."}, {"text": ""}]), "--count", "-o", "out.csv")
    assert [(row["total_min"], row["total_max"]) for row in read_csv("out.csv")] == [("2", "2"), ("2", ""), ("", "")]


def test_no_rows(run, save, folder):
    assert run(save([]), "--decided", "a.csv", "--undecided", "b.json") == (0, [], "numvte: no rows\n")
    assert (folder / "a.csv").read_text().startswith("id,loose,strict,decided,")
    assert json.loads((folder / "b.json").read_text()) == []


def test_parquet_finds_one_type_for_each_column(run, save, pairs, arrow):
    first = {"id": 1, "whole": 2**60, "real": 1, "mixed": 1, "huge": 2**70, "flag": None, "nested": {"a": 1}}
    last = {"id": "x\ud800", "whole": 2, "real": 0.5, "mixed": True, "huge": 1, "flag": True, "nested": [1]}
    run(save([pairs[0] | first] * 300 + ["{broken", pairs[1] | last]), "-o", "out.parquet")
    rows = arrow.parquet.read_table("out.parquet").to_pylist()
    assert [rows[0][name] for name in first] == ["1", 2**60, 1.0, "1", str(2**70), None, '{"a": 1}']
    assert [rows[-1][name] for name in last] == ["x\\ud800", 2, 0.5, "true", "1", True, "[1]"]
    assert (len(rows), rows[-1]["loose"], rows[-1]["decided"], rows[-2]["line"]) == (302, "contradiction", True, 301)


def test_parquet_keeps_the_types_of_parquet(run, pairs, arrow):
    table = arrow.Table.from_pylist(pairs)
    for name, values in {
        "day": arrow.array([datetime.date(2020, 1, 2)] * 4),
        "moment": arrow.array([1, 2000, None, 3], arrow.timestamp("ns", "UTC")),
        "price": arrow.array([decimal.Decimal("1.50")] * 4),
        "image": arrow.array([{"bytes": b"\xff", "path": None}] * 4),
        "score": arrow.array([float("inf"), 1, None, 2], arrow.float32()),
        "kind": arrow.array(list("abab")).dictionary_encode(),
        "tags": arrow.array([[("a", 1)]] * 4, arrow.map_(arrow.string(), arrow.int8())),
    }.items():
        table = table.append_column(name, values)
    arrow.parquet.write_table(table, "in.parquet")
    assert run("in.parquet", "-o", "out.parquet")[0] == 0
    assert arrow.parquet.read_table("out.parquet").select(table.column_names) == arrow.parquet.read_table("in.parquet")
    row = run("in.parquet")[1][0]
    assert (row["day"], row["price"], row["image"]["bytes"], row["score"]) == ("2020-01-02", "1.50", "/w==", None)


def test_split_parquet_files_share_a_schema(run, save, pairs, arrow):
    run(save([pairs[0] | {"page": 1}]), "--decided", "a.parquet", "--undecided", "b.parquet")
    full, empty = arrow.parquet.read_table("a.parquet"), arrow.parquet.read_table("b.parquet")
    assert (len(full), len(empty), full.schema) == (1, 0, empty.schema)
