import gzip
import json
import pickle

import jsonschema
import numpy as np
import pytest

from numvte import Figure, Finding, InputError, Interval
from numvte.figure import findings_schema

FULL = {
    "type": "nodule",
    "count": 2,
    "site": "lung",
    "side": "right",
    "panel": "a",
    "size_mm": 8.5,
    "descriptors": ["calcified"],
    "id": "n1",
    "size_range_mm": [8, 9.5],
    "volume_ml": 0.3,
    "change": "grown",
    "values": {"grade": 2, "SUV": 8.1},
}
READ = Finding(
    "nodule", Interval(2, 2), "lung", "right", "a", 8.5, ("calcified",), "n1", (8, 9.5), 0.3, "grown", FULL["values"]
)


def test_every_field_is_read(json_file):
    path = json_file({"version": 1, "meta": {"by": "a detector"}, "findings": [FULL | {"meta": 0.9}]})
    figure = Figure.from_findings(path)
    assert figure.findings == (READ,)
    assert figure.source == str(path)


def test_missing_and_null_fields_are_unknown():
    nulls = dict.fromkeys(FULL.keys() - {"count"})
    assert Figure.from_findings([{}, nulls]).findings == (Finding(), Finding())


@pytest.mark.parametrize(
    ("count", "expected"),
    [(0, (0, 0)), (3.0, (3, 3)), (None, (1, None)), ({"min": 2}, (2, None)), ({"max": 4}, (0, 4)), ({}, (0, None))],
)
def test_counts(count, expected):
    assert Figure.from_findings([{"count": count}]).findings[0].count == Interval(*expected)


def test_python_and_numpy_values_are_read_as_json_would_hold_them():
    entry = {"count": np.int64(2), "size_mm": float("nan"), "descriptors": ("solid",), "id": 7}
    expected = Finding(count=Interval(2, 2), descriptors=("solid",), id="7")
    assert Figure.from_findings((entry, READ)).findings == (expected, READ)


def test_a_figure_survives_json_and_pickle():
    figure = Figure((READ, Finding(count=Interval(0, None))))
    jsonschema.validate(figure.to_dict(), findings_schema())
    assert Figure.from_findings(json.loads(json.dumps(figure.to_dict()))) == figure
    assert pickle.loads(pickle.dumps(figure)) == figure


def test_findings_with_values_are_hashable_and_differ_by_them():
    grades = [Finding(values={"grade": grade}, size_range_mm=[1, 2]) for grade in (2, 2.0, 3)]
    assert len(set(grades)) == 2


def test_a_null_value_is_unknown():
    assert Figure.from_findings([{"values": {"grade": None, "SUV": 3}}]).findings == (Finding(values={"SUV": 3}),)


def test_the_schema_is_valid_and_covers_every_field():
    jsonschema.Draft202012Validator.check_schema(findings_schema())
    assert findings_schema()["$defs"]["finding"]["properties"].keys() == {*Finding.__slots__, "meta"}


BREAKS_THE_SCHEMA = [
    ([{}, {"size": 3}], "finding 2: unknown field 'size'; did you mean 'size_mm'?"),
    ([{"count": "two"}], """finding 1: 'count' must be a whole number or an object, not "two\""""),
    ([{"count": 1.5}], "'count' must be a whole number"),
    ([{"count": True}], "'count' must be a whole number"),
    ([{"count": -1}], "'count' must be 0 or more, not -1"),
    ([{"count": {"min": -1}}], "'count.min' must be 0 or more"),
    ([{"side": "up"}], """'side' must be "left" or "right" or "bilateral", not "up\""""),
    ([{"size_mm": 0}], "'size_mm' must be more than 0"),
    ([{"size_range_mm": [3]}], "'size_range_mm' must be a list of 2 numbers"),
    ([{"volume_ml": -1}], "'volume_ml' must be more than 0"),
    ([{"change": "bigger"}], """'change' must be "new" or "known" or"""),
    ([{"values": {"grade": "II"}}], "'values.grade' must be a number"),
    ([{"descriptors": "solid"}], "'descriptors' must be a list"),
    ([{"type": " "}], "'type' is blank"),
    (["nodule"], 'finding 1: expected an object, not "nodule"'),
    ({"lesions": []}, """no 'findings' in this object, which has "lesions\""""),
    ({"findings": {}}, "'findings' must be a list"),
    ({"findings": [], "verison": 1}, "did you mean 'version'?"),
    ({"version": 2, "findings": []}, "'version' is 2; this numvte reads only the number 1"),
    (3, "expected an object or a list, not 3"),
]


@pytest.mark.parametrize(("document", "cause"), BREAKS_THE_SCHEMA)
def test_what_breaks_the_schema_is_refused_with_file_and_cause(json_file, document, cause):
    assert not jsonschema.Draft202012Validator(findings_schema()).is_valid(document)
    path = json_file(document)
    with pytest.raises(InputError) as raised:
        Figure.from_findings(path)
    assert str(raised.value).startswith(f"{path}: ")
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b'[{"type": "cyst"},\n{"type"', "not valid JSON: .* line 2"),
        (b'[{"count": 1, "count": 2}]', "'count' occurs twice"),
        (b'[{"count": {"min": 3, "max": 2}}]', "finding 1: a count needs 0 <= min <= max"),
        (b'[{"size_mm": 1e999}]', "finite"),
        (b'[{"values": {"SUV": 1e999}}]', "'values.SUV' must be a finite number"),
        (b'[{"size_range_mm": [9, 3]}]', "the smaller first"),
        (b'[{"size_mm": 12, "size_range_mm": [3, 9]}]', "12, which is outside"),
        (b'[{"id": 1, "side": "left"}, {"id": "1", "side": "right"}]', "findings 1 and 2 .* opposite sides"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[" + b"{}," * 10_000 + b"{}]", "more than the limit"),
        (gzip.compress(b"[{}]", mtime=0)[:-6], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_bad_files(tmp_path, content, cause):
    (tmp_path / "bad.json").write_bytes(content)
    with pytest.raises(InputError, match=f"bad.json: .*{cause}"):
        Figure.from_findings(tmp_path / "bad.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    (tmp_path / "figure.json").write_bytes('[\r\n{"id": "lésion"}]'.encode(encoding))
    assert Figure.from_findings(tmp_path / "figure.json").findings == (Finding(id="lésion"),)
