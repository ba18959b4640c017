"""Tiny random encoders, and a toy set in which an image's colour determines its text."""

import json
import os

import numpy as np
import pytest

from numvte.cli import main

TEXTS = {
    "red": "There is a cyst in the liver.",
    "green": "There is a nodule in the lung.",
    "blue": "There is a hematoma in the brain.",
    "yellow": "There is a lipoma in the kidney. No cyst.",
}
WORDS = sorted({word for text in TEXTS.values() for word in text.lower().replace(".", " .").split()} - {"hematoma"})
PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "hema", "##toma", *WORDS]


@pytest.fixture(scope="session")
def toy_texts():
    return TEXTS


@pytest.fixture(scope="session")
def toy(tmp_path_factory):
    """A folder with the encoders `bert`, `resnet` and `vit`, `rows.jsonl`, and images such as `red0.png`."""
    import torch
    import transformers as hf
    from PIL import Image, ImageColor

    torch.set_num_threads(1)
    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("toy")
    small = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    config = hf.BertConfig(vocab_size=len(PIECES), max_position_embeddings=128, initializer_range=0.1, **small)
    hf.BertForMaskedLM(config).save_pretrained(folder / "bert")
    (folder / "bert/vocab.txt").write_text("\n".join(PIECES))
    config = hf.ResNetConfig(embedding_size=8, hidden_sizes=[16], depths=[1], layer_type="basic")
    hf.ResNetModel(config).save_pretrained(folder / "resnet")
    hf.ViTModel(hf.ViTConfig(image_size=16, patch_size=4, **small)).save_pretrained(folder / "vit")
    for name in ("resnet", "vit"):
        processor = {"image_processor_type": "ViTImageProcessor", "size": {"height": 16, "width": 16}}
        (folder / name / "preprocessor_config.json").write_text(json.dumps(processor))

    noise, rows = np.random.default_rng(0), []
    for number in range(5):
        for colour, text in TEXTS.items():
            pixels = 0.8 * np.array(ImageColor.getrgb(colour)) + noise.uniform(0, 50, (16, 16, 3))
            Image.fromarray(pixels.astype(np.uint8)).save(folder / f"{colour}{number}.png")
            rows.append(json.dumps({"image": f"{colour}{number}.png", "text": text}))
    (folder / "rows.jsonl").write_text("\n".join(rows[4:]))  # the images numbered 0 are held out
    return folder


@pytest.fixture(scope="session")
def command(toy):
    def arguments(output, *options, file=toy / "rows.jsonl"):
        encoders = ["--text-encoder", toy / "bert", "--image-encoder", toy / "resnet"]
        sizes = "--grid 3 --words-kept 3 --min-rows 2 --batch-size 8 --epochs 2 --learning-rate 0.01".split()  # noqa: SIM905
        return list(map(os.fspath, ["mesh", "pretrain", file, "-o", output, *encoders, *sizes, *options]))

    return arguments


@pytest.fixture(scope="session")
def pretrain(command):
    return lambda *arguments, **options: main(command(*arguments, **options))


@pytest.fixture(scope="session")
def trained(toy, pretrain):
    assert pretrain(toy / "trained", "--epochs", "60") == 0
    return toy / "trained"
