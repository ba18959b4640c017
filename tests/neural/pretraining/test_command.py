import json
import os
import shutil
import socket
import subprocess
import sys

import pytest

pytest.importorskip("torch")

from numvte import InputError  # noqa: E402
from numvte.mesh.pretraining import ClinicalBert  # noqa: E402
from numvte.mesh.pretraining.settings import LOSSES  # noqa: E402
from numvte.mesh.pretraining.training import TrainingRun  # noqa: E402


def manifest(folder):
    return json.loads((folder / "numvte.json").read_text())


def weights(folder):
    return [path.read_bytes() for path in sorted(folder.rglob("*.safetensors"))]


def falls(history, loss):
    return sum(epoch[loss] for epoch in history[-5:]) < 0.5 * sum(epoch[loss] for epoch in history[:5])


def test_all_losses_fall_together(trained):
    assert [loss for loss in LOSSES if falls(manifest(trained)["losses"], loss)] == list(LOSSES)


@pytest.mark.parametrize("loss", LOSSES)
def test_each_loss_falls_alone(pretrain, tmp_path, loss):
    others = [f"--without={other}" for other in LOSSES if other != loss]
    assert pretrain(tmp_path, "--epochs", "30", "--freeze-images", *others) == 0
    history = manifest(tmp_path)["losses"]
    assert list(history[0]) == [loss] and falls(history, loss)


def test_a_model_answers_only_what_it_was_trained_for(pretrain, toy, tmp_path):
    assert pretrain(tmp_path, "--without", "diagnosis", "--without", "matching") == 0
    model = ClinicalBert.load(tmp_path)
    with pytest.raises(InputError, match="without the diagnosis loss"):
        model.diagnose(toy / "red0.png")
    with pytest.raises(InputError, match="without the matching loss"):
        model.score(toy / "red0.png", "A cyst.")


def test_the_labels_are_findings_unless_named(pretrain, trained, tmp_path):
    labels = set(manifest(trained)["labels"].values())
    assert {"cyst", "hematoma"} <= labels and "liver" not in labels
    assert pretrain(tmp_path, "--descriptor", "Liver", "--descriptor", "D008099") == 0
    assert list(manifest(tmp_path)["labels"]) == ["D008099"]


def test_the_seed_decides_the_weights(pretrain, tmp_path):
    for name, seed in (("first", "1"), ("again", "1"), ("other", "2")):
        assert pretrain(tmp_path / name, "--seed", seed, "--workers", "1") == 0
    assert weights(tmp_path / "first") == weights(tmp_path / "again") != weights(tmp_path / "other")


def test_a_resumed_run_ends_as_an_unbroken_one(pretrain, toy, tmp_path, monkeypatch, capsys):
    def interrupted(self, items, title):
        if title == "epoch 2/2":
            raise KeyboardInterrupt
        return items

    broken = tmp_path / "broken"
    with monkeypatch.context() as patch:
        patch.setattr(TrainingRun, "progress", interrupted)
        assert pretrain(broken) == 130
    fewer = toy / "fewer.jsonl"
    fewer.write_text((toy / "rows.jsonl").read_text().partition("\n")[2])
    assert pretrain(broken) == pretrain(broken, "--resume", "--seed", "5", file=fewer) == 2
    errors = capsys.readouterr().err
    assert "go on with --resume" in errors and "differs in --seed, its rows" in errors

    damaged = shutil.copytree(broken, tmp_path / "damaged")
    (damaged / "checkpoint.pt").write_bytes((broken / "checkpoint.pt").read_bytes()[:5000])
    assert pretrain(damaged, "--resume") == 2 and "is damaged" in capsys.readouterr().err

    assert pretrain(broken, "--resume") == 0
    progress = capsys.readouterr().err
    assert "epoch 2/2: language" in progress and "epoch 1/2" not in progress
    assert pretrain(tmp_path / "whole") == 0
    assert weights(broken) == weights(tmp_path / "whole") and manifest(broken) == manifest(tmp_path / "whole")
    assert not (broken / "checkpoint.pt").exists()


def test_bad_rows_are_reported_and_the_others_go_on(pretrain, toy, tmp_path, capsys):
    (tmp_path / "cut.png").write_bytes((toy / "red1.png").read_bytes()[:200])
    good = [f"{toy / 'red1.png'};A cyst.", f"{toy / 'blue1.png'};{'A cyst. ' * 60}"]
    rows = ["Image;Text", "gone\x1b.png;A cyst.", "cut.png;A cyst.", f"{toy / 'red2.png'};", *good]
    (tmp_path / "rows.csv").write_text("\n".join(rows))
    assert pretrain(tmp_path / "model", file=tmp_path / "rows.csv") == 1
    errors = capsys.readouterr().err
    for message in ("csv:2: cannot read the image", "csv:3: cannot read the image", "csv:4: ", "2 rows", "left out: 3"):
        assert message in errors
    assert "(--max-tokens): 1" in errors and "\x1b" not in errors
    assert list(ClinicalBert.load(tmp_path / "model").labels.values()) == ["cyst"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--text-encoder", "resnet"], "must be a BERT"),
        (["--image-encoder", "bert"], "cannot load the encoder"),
        (["--max-tokens", "500"], "lower --max-tokens"),
        (["--min-rows", "99"], "nothing to diagnose"),
        (["--descriptor", "cist"], "no descriptor 'cist'"),
        (["--image-column", "text"], "two or more good rows"),
        (["--learning-rate", "1e30"], "no longer a number"),
    ],
)
def test_a_run_that_cannot_work_says_why(pretrain, toy, tmp_path, monkeypatch, capsys, options, message):
    monkeypatch.chdir(toy)
    assert pretrain(tmp_path, *options) == 2
    assert message in capsys.readouterr().err and not (tmp_path / "numvte.json").exists()


def test_nothing_is_overwritten(pretrain, toy, trained, capsys):
    assert pretrain(trained, "--resume") == pretrain(toy) == 2
    errors = capsys.readouterr().err
    assert "already holds a finished model" in errors and "is not empty" in errors


def test_two_processes_train_one_model(command, toy, tmp_path):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    launcher = ["-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1", f"--master-port={port}"]
    arguments = command(tmp_path, "--epochs", "30", "--batch-size", "4", "--without", "matching")
    environment = os.environ | {"CUDA_VISIBLE_DEVICES": "", "OMP_NUM_THREADS": "1"}
    done = subprocess.run(
        [sys.executable, *launcher, "-m", "numvte", *arguments], capture_output=True, text=True, env=environment
    )
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("epoch 30/30") == 1 and "2 processes" in done.stderr
    model = ClinicalBert.load(tmp_path)
    assert model.labels[next(iter(model.diagnose(toy / "blue0.png")))] == "hematoma"
