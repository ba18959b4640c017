import re

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import numvte
from numvte import Figure, InputError
from numvte.cli import main
from numvte.integrations.detectors import ImageModel

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

DETR = "facebook/detr-resnet-50"
# DETR's weights on the Hub are named for timm's ResNet, which needs torchvision. Transformers has the same ResNet.
RENAMED = {
    r"model\.conv1": "model.embedder.embedder.convolution",
    r"model\.bn1": "model.embedder.embedder.normalization",
    r"downsample\.0": "shortcut.convolution",
    r"downsample\.1": "shortcut.normalization",
    r"\.layer(\d)": lambda match: f".encoder.stages.{int(match[1]) - 1}.layers",
    r"\.conv(\d)": lambda match: f".layer.{int(match[1]) - 1}.convolution",
    r"\.bn(\d)": lambda match: f".layer.{int(match[1]) - 1}.normalization",
}


@pytest.fixture(scope="module")
def detr(tmp_path_factory):
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file, save_file

    folder, weights = tmp_path_factory.mktemp("detr"), {}
    for name, values in load_file(hf_hub_download(DETR, "model.safetensors")).items():
        for old, new in RENAMED.items():
            name = re.sub(old, new, name)
        if not name.endswith("num_batches_tracked"):
            weights[name] = values
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    transformers.DetrConfig(
        backbone_config=transformers.ResNetConfig(out_indices=[1, 2, 3, 4]),
        id2label=transformers.AutoConfig.from_pretrained(DETR).id2label,
        architectures=["DetrForObjectDetection"],
    ).save_pretrained(folder)
    size = {"shortest_edge": 300, "longest_edge": 600}
    transformers.DetrImageProcessor.from_pretrained(DETR, size=size).save_pretrained(folder)
    return folder


def road(signs):
    """A general detector knows no lesion, but it knows a stop sign."""
    image = Image.new("RGB", (600, 300), "skyblue")
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 240, 600, 300), "darkgreen")
    for x in range(130, 130 + 300 * signs, 300):
        draw.rectangle((x - 4, 150, x + 4, 280), "grey")
        draw.regular_polygon((x, 110, 75), 8, fill="firebrick", outline="white", width=4)
        draw.text((x, 110), "STOP", "white", ImageFont.load_default(44), "mm", stroke_width=1)
    return image


def counts(figure):
    return [(finding.count.min, finding.count.max) for finding in figure.findings]


def test_a_real_detector_counts(detr):
    detector = ImageModel(detr)
    figures = [Figure.from_image(road(signs), detector, labels={"stop sign": "cyst"}) for signs in (0, 1, 2)]
    labels = [numvte.check(figure, "There is exactly one cyst.", "closed").loose for figure in figures]
    assert labels == ["contradiction", "entailment", "contradiction"]
    left, top, right, bottom = figures[1].thumbnail.outlines[0].corners
    assert (left, top, right, bottom) == pytest.approx((61, 41, 199, 179), abs=12)


def test_a_pipeline_with_and_without_the_adapter(detr):
    pipeline = transformers.pipeline("object-detection", str(detr))
    for detector in (pipeline, ImageModel(pipeline)):
        assert counts(Figure.from_image(road(2), detector, labels={"stop sign": "cyst"})).count((1, 1)) == 2


def test_the_check_command(detr, tmp_path, capsys):
    road(2).save(tmp_path / "road.png")
    options = ["--figure", str(tmp_path / "road.png"), "--detector", str(detr), "--labels", "stop sign=cyst"]
    assert main(["check", *options, "There are at least two cysts."]) == 0
    assert "entailment" in capsys.readouterr().out.splitlines()


@pytest.mark.parametrize(("chance", "count"), [(0.1, (0, 0)), (0.4, (0, 1)), (0.6, (0, 1)), (0.9, (1, 1))])
def test_a_semantic_segmenter_keeps_its_doubt(tmp_path, chance, count):
    sizes = {"depths": [1] * 4, "hidden_sizes": [8] * 4, "num_attention_heads": [1] * 4, "decoder_hidden_size": 8}
    config = transformers.SegformerConfig(id2label={0: "background", 1: "tumor"}, **sizes)
    model = transformers.SegformerForSemanticSegmentation(config)
    model.decode_head.classifier.weight.data.zero_()
    model.decode_head.classifier.bias.data = torch.tensor([1 - chance, chance]).log()
    model.save_pretrained(tmp_path)
    transformers.SegformerImageProcessor(size={"height": 64, "width": 64}).save_pretrained(tmp_path)
    figure = Figure.from_image(np.zeros((30, 50), np.uint8), ImageModel(tmp_path))
    assert (counts(figure), figure.findings[0].type) == ([count], "tumor")


@pytest.mark.parametrize(("chance", "count"), [(0.1, (0, 0)), (0.5, (0, 1)), (0.95, (1, 1))])
def test_an_instance_segmenter_keeps_its_doubt(tmp_path, chance, count):
    backbone = transformers.ResNetConfig(hidden_sizes=[8] * 4, depths=[1] * 4, out_indices=[1, 2, 3, 4])
    sizes = {"encoder_layers": 1, "decoder_layers": 1, "num_queries": 1}
    model = transformers.DetrForSegmentation(
        transformers.DetrConfig(backbone_config=backbone, id2label={0: "mass"}, **sizes)
    )
    for layer, bias in (
        (model.detr.class_labels_classifier, [chance, 1 - chance]),
        (model.mask_head.output_conv, [99]),
    ):
        layer.weight.data.zero_()
        layer.bias.data = torch.tensor(bias).log()
    processor = transformers.DetrImageProcessor(size={"height": 64, "width": 64})
    detector = ImageModel(transformers.pipeline("image-segmentation", model.eval(), image_processor=processor))
    assert counts(Figure.from_image(np.zeros((30, 50), np.uint8), detector)) == [count]


def test_a_model_for_another_task(tmp_path):
    transformers.ResNetConfig(architectures=["ResNetForImageClassification"]).save_pretrained(tmp_path)
    with pytest.raises(InputError, match="ResNetForImageClassification, but a detector's task"):
        ImageModel(tmp_path)
