import json
import shutil

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from PIL import Image  # noqa: E402

from numvte import InputError  # noqa: E402
from numvte.mesh import Descriptor, Masker, Vocabulary  # noqa: E402
from numvte.mesh.pretraining import ClinicalBert  # noqa: E402
from numvte.mesh.pretraining.batches import Collator, mask_terms, mask_words, text_batch  # noqa: E402
from numvte.mesh.pretraining.examples import Example  # noqa: E402
from numvte.mesh.pretraining.images import open_image  # noqa: E402
from numvte.mesh.pretraining.network import NO_LABEL  # noqa: E402
from numvte.mesh.pretraining.settings import Settings  # noqa: E402
from numvte.mesh.pretraining.training import TrainingRun  # noqa: E402

FINDINGS = {"red": "cyst", "green": "nodule", "blue": "hematoma", "yellow": "lipoma"}


@pytest.fixture(scope="module")
def model(trained):
    return ClinicalBert.load(trained)


def losses(model, toy, *pairs):
    examples = [Example(toy / f"{image}.png", model.read(text)) for image, text in pairs]
    batch = Collator(model)([(example, torch.ones(len(model.labels))) for example in examples])
    with torch.no_grad():
        return {name: loss.item() for name, loss in model.network(batch).items()}


@pytest.mark.parametrize("colour", ["red", "blue", "yellow"])
def test_an_unseen_image_gets_its_diagnosis(model, toy, colour):
    chances = model.diagnose(toy / f"{colour}0.png")
    assert list(chances.values()) == sorted(chances.values(), reverse=True)
    likely = {model.labels[key] for key, chance in chances.items() if chance > 0.5}
    assert likely == {FINDINGS[colour]}  # and not the cyst that yellow's text denies


@pytest.mark.parametrize("colour", FINDINGS)
def test_an_unseen_image_scores_highest_with_its_text(model, toy, toy_texts, colour):
    assert max(toy_texts, key=lambda other: model.score(toy / f"{colour}0.png", toy_texts[other])) == colour


@pytest.mark.parametrize(("colour", "organ"), [("red", "liver"), ("green", "lung")])
def test_masked_terms_are_restored_from_the_image(model, toy, toy_texts, colour, organ):
    batch = text_batch([model.read(toy_texts["red"])], model.tokenizer)
    shown = batch["ids"].masked_fill(batch["is_mesh"], model.tokenizer.mask_token_id)
    regions = model.network.embed_regions(model.features([toy / f"{colour}0.png"]))
    logits = model.network.restore(regions, shown, batch["attended"], batch["is_mesh"])
    assert model.tokenizer.decode(logits[-1].argmax()) == organ


def test_diagnosis_cannot_see_the_text(model, toy, toy_texts):
    right = losses(model, toy, ("red0", toy_texts["red"]), ("blue0", toy_texts["blue"]))
    wrong = losses(model, toy, ("red0", toy_texts["yellow"]), ("blue0", toy_texts["red"]))
    assert right["diagnosis"] == wrong["diagnosis"]
    assert right["matching"] < wrong["matching"]


def test_rows_that_share_a_text_or_an_image_are_no_rivals(model, toy, toy_texts):
    assert losses(model, toy, ("red0", toy_texts["red"]), ("red1", toy_texts["red"]))["matching"] == 0
    assert losses(model, toy, ("red0", toy_texts["red"]), ("red0", toy_texts["blue"]))["matching"] == 0


def test_padding_changes_no_output(model, toy, toy_texts):
    network = model.network
    regions = network.embed_regions(model.features([toy / "red0.png"] * 2))

    def outputs(other):
        batch = text_batch([model.read("A cyst"), model.read(other)], model.tokenizer)
        score = network.match(network.encode_image(regions), *network.encode_text(batch))[0, 0]
        return score, network.restore(regions, batch["ids"], batch["attended"], batch["is_word"])[:2]

    torch.testing.assert_close(outputs("A cyst"), outputs(toy_texts["yellow"]), atol=1e-4, rtol=0)


def test_the_masks_have_their_rates_and_cover_whole_terms(model, toy_texts):
    torch.manual_seed(0)
    tokenizer, texts = model.tokenizer, [model.read(toy_texts["blue"])] * 400
    batch = text_batch(texts, tokenizer)
    shown, labels = mask_terms(texts, batch["ids"], Masker(rate=1.0), tokenizer)
    chosen = labels != NO_LABEL
    assert {tokenizer.decode(row[row != NO_LABEL]) for row in labels} == {"hematoma brain"}
    assert (shown[chosen] == tokenizer.mask_token_id).float().mean() == pytest.approx(0.8, abs=0.05)
    assert (shown[chosen] == labels[chosen]).float().mean() == pytest.approx(0.1, abs=0.04)
    assert shown[~chosen].equal(batch["ids"][~chosen])

    shown, labels = mask_words(batch, tokenizer)
    chosen = labels != NO_LABEL
    assert chosen.sum() / batch["is_word"].sum() == pytest.approx(0.15, abs=0.02)
    assert (shown[chosen] == tokenizer.mask_token_id).float().mean() == pytest.approx(0.8, abs=0.06)
    assert shown[~chosen].equal(batch["ids"][~chosen]) and not chosen[~batch["is_word"]].any()


@pytest.mark.parametrize(("encoder", "frozen"), [("resnet", False), ("resnet", True), ("vit", False)])
def test_a_saved_model_gives_the_same_outputs(toy, toy_texts, tmp_path, encoder, frozen):
    vocabulary = Vocabulary([Descriptor("D1", "Lipoma", ("Lipoma",), ("C04",)), Descriptor("D2", "Lung", (), ("A04",))])
    settings = Settings(str(toy / "bert"), str(toy / encoder), frozen, grid=2, min_rows=1, epochs=2, learning_rate=0.01)
    model = ClinicalBert(settings, vocabulary)
    before = {name: weight.clone() for name, weight in model.network.image_encoder.state_dict().items()}
    examples = [Example(toy / f"{colour}1.png", model.read(text)) for colour, text in toy_texts.items()]
    TrainingRun(tmp_path / "first").train(model, examples)
    again = ClinicalBert.load((tmp_path / "first").rename(tmp_path / "moved"))
    assert (again.settings, again.vocabulary, again.labels) == (settings, vocabulary, {"D1": "Lipoma"})
    assert again.diagnose(toy / "red0.png") == model.diagnose(toy / "red0.png")
    assert again.score(toy / "red0.png", "There is a cyst") == model.score(toy / "red0.png", "There is a cyst")
    after = again.network.image_encoder.state_dict()
    assert all(after[name].equal(weight) for name, weight in before.items()) == frozen


def test_a_folder_that_holds_no_usable_model(trained, tmp_path):
    with pytest.raises(InputError, match="no finished model"):
        ClinicalBert.load(tmp_path)
    folder = shutil.copytree(trained, tmp_path / "copy")
    (folder / "added.safetensors").write_bytes(b"cut short")
    with pytest.raises(InputError, match="no finished model"):
        ClinicalBert.load(folder)
    (folder / "numvte.json").write_text(json.dumps({"format": 2}))
    with pytest.raises(InputError, match="format 2"):
        ClinicalBert.load(folder)


def test_odd_texts(model, toy):
    assert -1 <= model.score(toy / "red0.png", "A \ud800 cyst. " * 200) <= 1
    with pytest.raises(InputError, match="no words"):
        model.score(toy / "red0.png", " \u200b")


def test_a_deep_greyscale_image_keeps_its_contrast(tmp_path):
    Image.fromarray(np.array([[1000, 2000, 4000]], dtype=np.uint16)).save(tmp_path / "scan.png")
    assert np.asarray(open_image(tmp_path / "scan.png"))[0, :, 0].tolist() == [0, 85, 255]
