import json

import numpy as np
import pytest
from PIL import Image


@pytest.fixture
def medvte(jsonl):
    fields = {"hypothesis_id": 0, "hypothesis": "There are two lesions.", "strict_label": "neutral", "quants": []}
    labels = {"two": "entailment", "three": "contradiction", "gone": "neutral", "damaged": "neutral"}
    rows = [
        fields | {"fig_id": number, "fig_basename": f"{name}.png", "loose_label": label}
        for number, (name, label) in enumerate(labels.items())
    ]
    return jsonl("rows.jsonl", rows)


def test_images_are_joined_by_name(command, medvte, tmp_path, monkeypatch):
    def bright_spots(image):
        return np.asarray(image)[..., 0] > 127

    monkeypatch.setattr("numvte.integrations.detectors.ImageModel", lambda name, **options: bright_spots)
    for name, spots in (("two", 2), ("three", 3)):
        Image.fromarray(np.array([[255, 0] * spots], np.uint8)).save(tmp_path / f"{name}.png")
    (tmp_path / "damaged.png").write_bytes(b"")
    options = ["--images", tmp_path, "--detector", "any", "--report", tmp_path / "report.html"]
    scores = command.scores("medvte", medvte, *options, "--rows", tmp_path / "rows.out")
    assert [json.loads(line)["loose"] for line in (tmp_path / "rows.out").read_text().splitlines()] == [
        "entailment",
        "contradiction",
    ]
    gone, damaged = scores.tables["unjoined"]
    assert gone["id"] == "medvte-2-0" and "no image of this name" in gone["reason"]
    assert "damaged.png: this is no image" in damaged["reason"]
    assert scores.provenance["setting"].items() >= {"detector": "bright_spots", "rows": "2 of 4"}.items()
    assert (tmp_path / "report.html").read_text("utf-8").count("data:image/jpeg") == 2


@pytest.mark.parametrize("options", [["--images", "."], ["--detector", "any"], ["--device", "cpu"]])
def test_images_and_a_detector_come_together(command, medvte, options):
    assert " need" in command.error("medvte", medvte, *options)
