"""`numvte run` with stand-ins for the neural models. The real ones are tested in tests/neural."""

import html
import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from numvte import Checker, Label


@pytest.fixture
def agreeing(monkeypatch):
    def model(batch):
        return [{"entailment": 0.6, "contradiction": 0.3, "neutral": 0.1}] * len(batch)

    monkeypatch.setattr("numvte.integrations.huggingface.NLIModel", lambda name, **options: model)


@pytest.fixture
def seen(monkeypatch, folder):
    """The detector takes brightness for probability. two.png has a sure spot and a doubtful one."""
    images = []

    def detector(image):
        images.append(image)
        return np.asarray(image)[..., 0] / 255

    monkeypatch.setattr("numvte.integrations.detectors.ImageModel", lambda name, **options: detector)
    pixels = np.zeros((20, 40), np.uint8)
    pixels[5:10, 5:10], pixels[5:10, 20:30] = 250, 130
    (folder / "data").mkdir()
    Image.fromarray(pixels).save(folder / "data" / "two.png")
    (folder / "data" / "damaged.png").write_bytes(b"\x89PNG")
    return images


def test_an_audit_lists_the_disagreements(run, save, pairs, agreeing):
    _, rows, err = run(save([*pairs, "{broken"]), "--model", "any", "--audit")
    assert [(row["label"], row["model_label"], row["disputed"]) for row in rows] == [
        ("entailment", "entailment", False),
        ("contradiction", "entailment", True),
        ("entailment", "entailment", False),
        ("neutral", "entailment", True),
        (None, None, None),
    ]
    assert "line 2: the rules say contradiction, the model entailment" in err
    assert "disputes 2 of 3" in err and "1 answered by the model" in err


@pytest.mark.parametrize(("options", "label"), [([], "entailment"), (["--hold"], "contradiction")])
def test_a_held_model_keeps_to_the_possible_labels(run, save, pairs, agreeing, monkeypatch, options, label):
    check = Checker.check
    monkeypatch.setattr(Checker, "check", lambda *pair: replace(check(*pair), ruled_out=(Label.ENTAILMENT,)))
    _, (row,), _ = run(save([pairs[2]]), "--model", "any", *options)
    assert (row["label"], row["answered_by"]) == (label, "model")
    assert "disputed" not in row


def test_images_are_read_and_bad_ones_reported_by_row(run, save, seen):
    rows = [
        {"figure": "two.png", "premise": "No cysts.", "hypothesis": "There is at least one cyst."},
        {"figure": "two.png", "hypothesis": "There are two cysts."},
        *({"figure": figure, "hypothesis": "There is a cyst."} for figure in ("gone.png", "damaged.png", [1])),
    ]
    status, rows, _ = run(save(rows, "data/in.jsonl"), "--detector", "any", "--labels", "cyst")
    assert (status, len(seen)) == (1, 1)
    assert [row["loose"] for row in rows] == ["entailment", "neutral", None, None, None]
    for row, cause in zip(rows[2:], ["gone.png: No such file", "damaged.png: this is no image", "a list"], strict=True):
        assert cause in row["error"]


def test_the_report_draws_the_image_with_its_regions(run, save, seen, folder):
    run(
        save([{"figure": "data/two.png", "hypothesis": "There is a lesion."}]),
        "--detector",
        "any",
        "--report",
        "r.html",
    )
    page = html.unescape((folder / "r.html").read_text("utf-8")).replace("\\u003c", "<").replace('\\"', '"')
    assert '<image href="data:image/jpeg;base64,/9j/' in page
    assert re.findall(r'<rect x="(\d+)" y="5" width="(\d+)" height="5"( class="nv-doubtful")?', page) == [
        ("5", "5", ""),
        ("20", "10", ' class="nv-doubtful"'),
    ]


@pytest.mark.parametrize(
    "options", [["--hold"], ["--audit"], ["--detector", "any", "--count"], ["--detector", "any", "--jobs", "2"]]
)
def test_an_option_that_would_do_nothing_is_refused(run, save, pairs, options):
    status, _, err = run(save(pairs), *options)
    assert status == 2 and options[0] in err
