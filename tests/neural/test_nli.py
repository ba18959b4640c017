import json
import shutil
from dataclasses import replace

import pytest

import numvte
from numvte import InputError, Label
from numvte.cascade import cascade
from numvte.cascade.training import Recipe, train
from numvte.cli import main
from numvte.integrations.huggingface import NLIModel

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

NUMBERS = ["two", "three", "four"]
WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "ct", "shows", "there", "are", "florbs", ".", *NUMBERS]
LABELS = ["neutral", "contradiction", "entailment"]
# Only the premise tells these labels apart.
PAIRS = [
    (f"CT shows {number} florbs.", "There are three florbs.", label)
    for number, label in zip(NUMBERS, ["neutral", "entailment", "contradiction"], strict=True)
]
QUESTIONS, GOLD = [pair[:2] for pair in PAIRS], [pair[2] for pair in PAIRS]
QUICK = ["--epochs", "40", "--learning-rate", "3e-3", "--train-embeddings", "--quiet"]


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    """A tiny model that has learnt nothing."""
    folder = tmp_path_factory.mktemp("base")
    (folder / "vocab.txt").write_text("\n".join(WORDS))
    transformers.set_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    config = transformers.BertConfig(
        vocab_size=len(WORDS), id2label=dict(enumerate(LABELS)), initializer_range=0.1, **sizes
    )
    transformers.BertForSequenceClassification(config).save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(folder).save_pretrained(folder)
    return folder


def write_pairs(path, pairs, **more):
    rows = (dict(zip(("premise", "hypothesis", "loose"), pair, strict=True)) | more for pair in pairs)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return str(path)


@pytest.fixture(scope="module")
def tuned(base, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuned")
    pairs = write_pairs(folder / "pairs.jsonl", PAIRS * 10)
    assert main(["train", pairs, "--model", str(base), "-o", str(folder / "model"), *QUICK]) == 0
    return folder / "model"


def record_of(folder):
    return json.loads((folder / "config.json").read_text())["numvte"]


def test_training_teaches_the_labels(base, tuned):
    assert NLIModel(base)(QUESTIONS) != GOLD
    assert [answer.label for answer in cascade(QUESTIONS, NLIModel(tuned))] == GOLD
    assert sorted(path.name for path in tuned.parent.iterdir()) == ["model", "pairs.jsonl"]


def test_the_seed_fixes_the_weights(base, tmp_path):
    def weights(name, seed):
        train(NLIModel(base), PAIRS * 4, tmp_path / name, recipe=Recipe(seed=seed, batch_size=2), progress=False)
        return (tmp_path / name / "model.safetensors").read_bytes()

    assert weights("first", 1) == weights("again", 1) != weights("other", 2)


def test_embeddings_are_frozen_by_default(base, tmp_path):
    train(NLIModel(base), PAIRS, tmp_path, recipe=Recipe(learning_rate=0.01), progress=False)
    before, after = NLIModel(base).classifier, NLIModel(tmp_path).classifier
    assert torch.equal(before.get_input_embeddings().weight, after.get_input_embeddings().weight)
    assert not torch.equal(before.classifier.weight, after.classifier.weight)


def test_a_hypothesis_only_model_never_sees_the_premise(base, tmp_path):
    train(NLIModel(base), PAIRS, tmp_path, recipe=Recipe(hypothesis_only=True), progress=False)
    first, *others = NLIModel(tmp_path).scores(QUESTIONS)
    assert others == [pytest.approx(first)] * 2


def test_labelled_pairs_and_captions_together(base, tmp_path, capsys):
    (tmp_path / "captions.txt").write_text("CT shows three nodules.\nNothing is counted here.\n")
    files = [write_pairs(tmp_path / f"{policy}.jsonl", PAIRS, policy=policy) for policy in ("closed", "medvte")]
    options = ["--captions", str(tmp_path / "captions.txt"), "--max-contrast", "4", "--policy", "closed"]
    assert main(["train", *files, *options, "--model", str(base), "-o", str(tmp_path / "model")]) == 0
    assert record_of(tmp_path / "model").items() >= {"format": 1, "policy": "closed", "pairs": 7}.items()
    printed = capsys.readouterr()
    assert not printed.out
    assert "3 pairs of another policy" in printed.err and "2/2" in printed.err


def test_another_policy_is_an_error(tuned, tmp_path):
    for model in (NLIModel(tuned), transformers.pipeline("text-classification", str(tuned))):
        with pytest.raises(InputError, match="fine-tuned for the policy medvte"):
            cascade([], model, policy="closed")
    with pytest.raises(InputError, match="fine-tuned for the policy medvte"):
        train(NLIModel(tuned), PAIRS, tmp_path, policy="closed")


def test_run_takes_the_folder_under_its_policy_alone(tuned, tmp_path, capsys):
    command = ["run", write_pairs(tmp_path / "pairs.jsonl", PAIRS), "--model", str(tuned), "--hold"]
    assert main(command) == 0
    assert [json.loads(line)["label"] for line in capsys.readouterr().out.splitlines()] == GOLD
    assert main([*command, "--policy", "closed"]) == 2
    assert "fine-tuned for the policy medvte" in capsys.readouterr().err


def test_columns_and_labels_of_the_users_own(base, tmp_path, capsys):
    (tmp_path / "pairs.csv").write_text("caption,claim,y\nTwo cysts.,One cyst.,2\nTwo cysts.,Two cysts.,0\n")
    options = ["--premise-column=caption", "--hypothesis-column=claim", "--label-column=y", f"--model={base}"]
    options += ["--label-map", "entailment,neutral,contradiction", "-o", str(tmp_path / "model")]
    assert main(["train", str(tmp_path / "pairs.csv"), *options]) == 0
    assert "2 pairs (1 contradiction, 1 entailment)" in capsys.readouterr().err


def test_training_overwrites_nothing(base):
    with pytest.raises(InputError, match="exists already"):
        train(NLIModel(base), PAIRS, base)


@pytest.mark.parametrize(("pairs", "cause"), [([], "no pairs"), ([("a", "b", "yes")], "pair 1 is labelled 'yes'")])
def test_pairs_that_cannot_be_learnt(base, tmp_path, pairs, cause):
    with pytest.raises(InputError, match=cause):
        train(NLIModel(base), pairs, tmp_path / "model")


def test_a_training_that_diverges_leaves_no_folder(base, tmp_path):
    with pytest.raises(InputError, match="diverged"):
        train(NLIModel(base), PAIRS, tmp_path / "model", recipe=Recipe(learning_rate=1e30, epochs=5), progress=False)
    assert not list(tmp_path.iterdir())


def test_the_cascade_takes_a_pipeline(tuned):
    pipeline = transformers.pipeline("text-classification", str(tuned))
    assert [answer.label for answer in cascade(QUESTIONS, pipeline)] == GOLD
    with pytest.raises(InputError, match="task is feature-extraction"):
        cascade([], transformers.pipeline("feature-extraction", str(tuned)))


def test_a_held_model_falls_back_on_its_second_choice(tuned):
    class Narrow(numvte.Checker):
        def check(self, *pair, **options):
            return replace(super().check(*pair, **options), ruled_out=(Label.ENTAILMENT,))

    model = NLIModel(tuned)
    (answer,), (scores,) = cascade(QUESTIONS[1:2], model, checker=Narrow(), hold=True), model.scores(QUESTIONS[1:2])
    assert (answer.model_label, answer.answered_by) == ("entailment", "model")
    assert answer.label == sorted(scores, key=scores.get)[1]


def changed(source, folder, file, **fields):
    shutil.copytree(source, folder, dirs_exist_ok=True)
    (folder / file).write_text(json.dumps(json.loads((folder / file).read_text()) | fields))
    return folder


def test_a_folder_without_tokenizer_files(tuned, tmp_path):
    for name in ("config.json", "model.safetensors"):
        shutil.copy(tuned / name, tmp_path)
    with pytest.raises(InputError, match="tokenizer"):
        NLIModel(tmp_path)


@pytest.mark.parametrize(("file", "field"), [("tokenizer_config.json", "pad_token"), ("config.json", "pad_token_id")])
def test_a_model_without_a_pad_token(tuned, tmp_path, file, field):
    with pytest.raises(InputError, match="no pad token"):
        NLIModel(changed(tuned, tmp_path, file, **{field: None}))


def test_a_record_of_a_later_format(tuned, tmp_path):
    with pytest.raises(InputError, match="newer numvte"):
        NLIModel(changed(tuned, tmp_path, "config.json", numvte={"format": 2, "policy": "medvte"}))


def test_a_folder_without_a_sound_model(tuned, tmp_path):
    with pytest.raises(InputError, match="cannot load the model"):
        NLIModel(tmp_path)
    (changed(tuned, tmp_path, "config.json") / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(InputError, match="cannot load the model"):
        NLIModel(tmp_path)


def test_a_real_model():
    model = NLIModel("cross-encoder/nli-deberta-v3-small")
    premise = "A man is sleeping on a sofa in his living room."
    pairs = [(premise, "The man is running a marathon."), (premise, "A man sleeps."), (premise, "The man is tall.")]
    assert model(pairs * 4) == ["contradiction", "entailment", "neutral"] * 4
    assert model([]) == []
    assert len(model([(f"{premise} \ud800\0" * 200, "A man sleeps.")])) == 1
