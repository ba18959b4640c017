import json
from pathlib import Path

import pytest

import numvte
from numvte.batch import arrow_schema, check_blind_many, check_many, check_table, count_many, count_table, to_record

EXAMPLES = [json.loads(line) for line in (Path(__file__).parents[2] / "examples/pairs.jsonl").read_text().splitlines()]
LABELS = ["entailment", "contradiction", "neutral", "neutral"]
RICH = "CT shows two 2 cm calcified nodules in the left upper lobe (A), a liver cyst and two florbs in a 7-year-old."


def pandas_frame(rows):
    return pytest.importorskip("pandas").DataFrame(rows, index=[7] * len(rows))


KINDS = {
    "dicts": (list, list),
    "iterator": (iter, list),
    "columns": (
        lambda rows: {name: [row[name] for row in rows] for name in rows[0]},
        lambda table: [dict(zip(table, row, strict=True)) for row in zip(*table.values(), strict=True)],
    ),
    "pandas": (pandas_frame, lambda table: json.loads(table.to_json(orient="records"))),
    "arrow": (lambda rows: pytest.importorskip("pyarrow").Table.from_pylist(rows), lambda table: table.to_pylist()),
    "dataset": (lambda rows: pytest.importorskip("datasets").Dataset.from_list(rows), lambda table: table.to_list()),
}


@pytest.fixture(params=KINDS)
def kind(request):
    return KINDS[request.param]


def test_the_many_calls_take_a_table(kind, pairs):
    make, _ = kind
    assert [verdict.loose for verdict in check_many(make(pairs))] == LABELS
    assert [verdict.hypothesis for verdict in check_blind_many(make(pairs))] == [pair["hypothesis"] for pair in pairs]
    assert next(count_many(make(pairs[3:]))).total.min == 2
    assert next(count_many(make(pairs[3:]), text_column="hypothesis")).total.min == 5


def test_a_table_comes_back_with_flat_results_and_loses_nothing(kind, pairs):
    make, rows_of = kind
    rows = [pair | {"loose": "mine", "input_loose": "older"} for pair in [*pairs, pairs[0] | {"premise": None}]]
    table = make(rows)
    checked = check_table(table)
    assert type(checked) is (list if make is iter else type(table))
    found = rows_of(checked)
    assert [row["loose"] for row in found] == [*LABELS, None]
    assert [row["decided"] for row in found] == [True, True, False, True, False]
    assert found[0] == pairs[0] | {
        "input_input_loose": "mine",
        "input_loose": "older",
        "loose": "entailment",
        "strict": "entailment",
        "decided": True,
        "doubts": "",
        "error": None,
    }
    assert "florbs" in found[2]["doubts"] and found[4]["error"] == "pair 5: 'premise' is empty"
    assert make is iter or rows_of(table) == rows


def test_totals_with_their_trace(kind):
    make, rows_of = kind
    found = rows_of(count_table(make([{"caption": "Multiple cysts."}, {"caption": "Two cysts."}]), trace=True))
    assert [(row["total_min"], row["total_max"]) for row in found] == [(2, None), (2, 2)]
    assert found[1]["mentions"][0]["head"] == "cysts"


def test_other_columns_and_figures():
    figure = {"findings": [{"type": "cyst", "count": 3}]}
    rows = [
        {"sentence1": "Three cysts.", "Claim": "There are two cysts."},
        {"figure": figure, "Claim": "There are two cysts."},
        {"premise": numvte.Figure.from_findings(figure), "Claim": "There are two cysts."},
    ]
    assert [row["loose"] for row in check_table(rows, hypothesis_column="claim", jobs=2)] == ["contradiction"] * 3
    assert check_table(rows, blind=True, hypothesis_column="claim")[0]["loose"] == "entailment"
    with pytest.raises(numvte.InputError, match="no 'hypothesis' in this row, which has 'sentence1', 'Claim'"):
        check_table(rows)
    assert check_table([{"premise": "", "hypothesis": "A cyst."}])[0]["error"] == "pair 1: 'premise' is empty"


def test_named_rows_go_by_their_names_and_others_by_position(pairs):
    frame = pytest.importorskip("pandas").DataFrame(pairs[1:2])
    turned, renamed = frame[["hypothesis", "premise"]], frame[["premise", "hypothesis"]].set_axis(["a", "b"], axis=1)
    rows = [*turned.itertuples(index=False), *frame.itertuples(), turned.iloc[0], *renamed.itertuples(index=False)]
    assert [verdict.loose for verdict in check_many(rows)] == ["contradiction"] * 4


def test_an_arrow_batch_is_read_by_rows(pairs):
    batch = pytest.importorskip("pyarrow").RecordBatch.from_pylist(pairs[:2])
    assert [verdict.loose for verdict in check_many(batch)] == ["entailment", "contradiction"]


def test_what_is_no_table_is_refused(pairs):
    with pytest.raises(numvte.InputError, match="one pair at a time"):
        check_many(pairs[0])
    with pytest.raises(numvte.InputError, match="differ in length"):
        check_many({"premise": ["a"], "hypothesis": []})


@pytest.fixture(scope="module")
def results():
    verdicts = [*check_many(EXAMPLES), numvte.check(RICH, RICH), numvte.check_blind(RICH)]
    return {numvte.Verdict: verdicts, numvte.LesionCount: [*count_many(EXAMPLES), numvte.count(RICH)]}


@pytest.mark.parametrize("result_class", [numvte.Verdict, numvte.LesionCount])
def test_records_fit_their_schema(results, result_class):
    records = list(map(to_record, results[result_class]))
    table = pytest.importorskip("pyarrow").Table.from_pylist(records, arrow_schema(result_class))
    assert table.to_pylist() == records


def lost(whole, record, path=""):
    if isinstance(whole, dict) and isinstance(record, dict):
        inner = (
            lost(value, record[key], f"{path}.{key}") if key in record else {f"{path}.{key}"}
            for key, value in whole.items()
        )
        return set().union(*inner)
    if isinstance(whole, list):
        return set().union(*(lost(one, other, path) for one, other in zip(whole, record, strict=True)))
    return set() if whole == record or list(whole.items()) == [tuple(item.values()) for item in record] else {path}


def test_a_record_holds_all_of_a_result_but_its_input(results):
    """When this fails, add the new keys to numvte/batch/schema.py."""
    missing = set().union(*(lost(result.to_dict(), to_record(result)) for some in results.values() for result in some))
    assert missing == {".premise", ".hypothesis", ".text"}


def test_dataset_map_takes_records_whose_first_batch_is_empty():
    datasets = pytest.importorskip("datasets")
    pairs = datasets.Dataset.from_list([{"premise": "Normal.", "hypothesis": "Normal."}, *EXAMPLES])
    pairs = pairs.select_columns(["premise", "hypothesis"])
    features = datasets.Features(
        {**pairs.features, **datasets.Features.from_arrow_schema(arrow_schema(numvte.Verdict))}
    )
    mapped = pairs.map(lambda row: to_record(numvte.check(**row)), features=features, writer_batch_size=1)
    assert mapped.remove_columns(pairs.column_names).to_list() == list(map(to_record, check_many(pairs)))
    with pytest.raises(numvte.InputError, match="the splits 'test'"):
        check_many(datasets.DatasetDict(test=pairs))
