import csv
import json
import subprocess
import sys

import pytest

from numvte.cli import main

ROWS = [
    {"id": "a", "text": "Rib fractures. No pneumothorax."},
    {"id": 7, "text": "Possible pneumothorax."},
    {"id": "c", "text": ""},
]


@pytest.fixture
def numvte(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in ROWS))

    def run(*arguments, status=0):
        assert main([*map(str, arguments)]) == status
        output = capsys.readouterr()
        return output.err if status == 2 else output.out

    return run


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


def cells(path, delimiter=","):
    return list(csv.reader(path.read_text().splitlines(), delimiter=delimiter))


def test_tag(numvte, tables):
    rows = lines(numvte("mesh", "tag", "rows.jsonl", "--vocabulary", tables))
    tag = {"descriptor": "D011030", "name": "Pneumothorax", "start": 9, "end": 21, "status": "uncertain"}
    assert rows[1:] == [{"id": 7, "mesh": [tag], "format": 1}, {"id": "c", "mesh": [], "format": 1}]


def test_the_matrix_has_a_column_for_each_descriptor_found(numvte, tables, tmp_path):
    numvte("mesh", "tag", "rows.jsonl", "--vocabulary", tables, "--labels", "labels.csv")
    assert cells(tmp_path / "labels.csv") == [
        ["id", "D011030", "D012253", "D050723"],
        ["a", "0", "1", "1"],
        ["7", "1", "0", "0"],
        ["c", "0", "0", "0"],
    ]


def test_the_matrix_with_chosen_columns(numvte, tmp_path):
    columns = ["--descriptor", "Pneumothorax", "--descriptor", "D006332"]
    numvte("mesh", "tag", "rows.jsonl", "--labels", "labels.tsv", "--uncertain", "-1", *columns)
    assert cells(tmp_path / "labels.tsv", "\t")[::2] == [["id", "Pneumothorax", "D006332"], ["7", "-1", "0"]]


def test_a_bad_row_keeps_its_place(numvte, tmp_path):
    (tmp_path / "bad.jsonl").write_text('{"id": 1, "text": 5}\n{oops\n{"id": 3}\n{"id": 4, "text": "Scoliosis"}\n')
    rows = lines(numvte("mesh", "tag", "bad.jsonl", "--labels", "labels.csv", status=1))
    assert [(row["id"], "error" in row) for row in rows] == [(1, True), (None, True), (3, True), (4, False)]
    assert cells(tmp_path / "labels.csv")[1:] == [["1", ""], ["", ""], ["3", ""], ["4", "1"]]


def test_several_text_columns(numvte, tmp_path):
    (tmp_path / "r.csv").write_text("uid,findings,impression\n2,no scar,scoliosis\n4,,scar\n")
    columns = ["--id-column", "uid", "--text-column", "findings", "--text-column", "impression"]
    rows = lines(numvte("mesh", "tag", "r.csv", *columns))
    assert {row["id"]: [(tag["start"], tag["status"]) for tag in row["mesh"]] for row in rows} == {
        "2": [(3, "absent"), (9, "present")],
        "4": [(2, "present")],
    }


def test_mask(numvte):
    first, again, other = (numvte("mesh", "mask", "rows.jsonl", "--rate", "0.5", "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other
    row = lines(numvte("mesh", "mask", "rows.jsonl", "--rate", "1"))[1]
    assert [(target["text"], target["descriptor"]) for target in row["targets"]] == [("pneumothorax", "D011030")]


def test_match(numvte, tmp_path):
    assert "0.00  negated" in numvte("mesh", "match", "No scar.", "Scarring.")
    assert json.loads(numvte("mesh", "match", "A scar.", "Scarring.", "--json"))["score"] == 1
    (tmp_path / "figure.json").write_text('{"version": 1, "findings": [{"type": "cyst", "count": 2, "site": "liver"}]}')
    assert numvte("mesh", "match", "--figure", "figure.json", "A hepatic cyst.").startswith("score 1.00")
    (tmp_path / "pairs.csv").write_text("premise,text\nA scar.,Scarring.\nA scar.,No scar.\n")
    rows = lines(numvte("mesh", "match", "--file", "pairs.csv"))
    assert [(row["id"], row["score"]) for row in rows] == [(1, 1), (2, 0)]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("mesh tag rows.jsonl --vocabulary nowhere", "no such MeSH vocabulary"),
        ("mesh mask rows.jsonl --vocabulary rows.jsonl", "not XML"),
        ("mesh tag nowhere.jsonl", "nowhere.jsonl"),
        ("mesh tag rows.jsonl -o rows.jsonl", "is the input"),
        ("mesh tag rows.jsonl -o out --labels out", "two outputs"),
        ("mesh tag rows.jsonl --descriptor Cicatrix", "--labels"),
        ("mesh tag rows.jsonl --labels out --descriptor Cicatrics", "did you mean 'Cicatrix'"),
        ("mesh tag rows.jsonl --labels out --id-column uid", "no 'uid'"),
        ("mesh mask rows.jsonl --rate 15", "from 0 to 1"),
        ("mesh match cyst", "give a premise and a text"),
        ("eval openi rows.jsonl", "rows.jsonl:1: no 'Problems'"),
        ("eval negex rows.jsonl", "rows.jsonl:1: expected a number"),
        ("eval negex nowhere.txt", "nowhere.txt: No such file"),
    ],
)
def test_errors(numvte, tmp_path, command, message):
    assert message in numvte(*command.split(), status=2)
    assert [path.name for path in tmp_path.iterdir()] == ["rows.jsonl"]


def scores(output, table):
    row = json.loads(output)["tables"][table]["rows"][0]
    return [row["gold"], *(row[name]["value"] for name in ("precision", "recall", "F1"))]


def test_eval_openi(numvte, tmp_path, tables):
    (tmp_path / "reports.csv").write_text(
        "uid,Problems,findings,impression\n"
        '1,"Cardiomegaly;Fractures,  Bone; Lung",The heart is enlarged.,Possible fracture.\n'
        "2,normal,No pneumothorax.,Scoliosis.\n"
        "3,Cicatrix;Pneumonia,,\n"
    )
    assert scores(numvte("eval", "openi", "reports.csv", "--json"), "overall") == [4, 2 / 3, 2 / 4, 4 / 7]
    assert "lacks descriptors" in numvte("eval", "openi", "reports.csv", "--vocabulary", tables, status=2)


def test_eval_negex(numvte, tmp_path):
    (tmp_path / "negex.txt").write_text(
        "No.\tConcept\tSentence\tNegation\n"
        '1\tleg pain\t"Has leg pain at rest, but denies LEG   PAIN at night."\tNegated\n'
        "2\tcough\tA dry COUGH.\tAffirmed\n"
        "3\tfever\tAfebrile.\tNegated\n"
    )
    assert scores(numvte("eval", "negex", "negex.txt", "--json"), "negation") == [2, 1, 1 / 2, 2 / 3]


@pytest.mark.parametrize("with_vocabulary", [True, False])
def test_openi_target(numvte, shared_data, with_vocabulary):
    options = ["--vocabulary", shared_data / "mesh"] * with_vocabulary
    output = numvte("eval", "openi", shared_data / "openi" / "reports.csv", "--json", "--resamples", 1, *options)
    assert scores(output, "overall")[-1] >= 0.88


def test_negex_holds(numvte, shared_data):
    assert scores(numvte("eval", "negex", shared_data / "negex", "--json", "--resamples", 1), "negation")[-1] >= 0.95


def test_help_loads_nothing_heavy():
    code = "import sys, numvte.cli.commands.eval_openi, numvte.cli.commands.eval_negex; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "numvte.cli.commands.mesh" in loaded
    assert {"spacy", "numpy"}.isdisjoint(loaded)
