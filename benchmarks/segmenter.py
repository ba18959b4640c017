"""Train a small lesion segmenter on the training images of an index, for benchmarks/images.py or `--detector`.

    python benchmarks/segmenter.py busi/index.jsonl -o segmenter

Each row of the index has `image`, `mask` (0 is background) and `split`. Only the split "train" is read.
"""

import argparse
import json
from pathlib import Path

import numpy as np
import torch
import transformers
from PIL import Image
from torch.nn import functional
from tqdm import trange

BACKBONE, SIDE, BATCH, RATE = "microsoft/resnet-18", 128, 16, 1e-3


def new_model():
    """UPerNet's head, made narrow, on an ImageNet backbone."""
    backbone = transformers.AutoBackbone.from_pretrained(BACKBONE, out_indices=[1, 2, 3, 4])
    config = transformers.UperNetConfig(
        backbone_config=backbone.config,
        hidden_size=32,
        pool_scales=[1, 2],
        use_auxiliary_head=False,
        id2label={0: "background", 1: "lesion"},
    )
    model = transformers.UperNetForSemanticSegmentation(config)
    model.backbone.load_state_dict(backbone.state_dict())
    return model


def training_set(index, processor):
    rows = [row for row in map(json.loads, index.read_text("utf-8").splitlines()) if row["split"] == "train"]
    images = [Image.open(index.parent / row["image"]).convert("RGB") for row in rows]
    masks = [Image.open(index.parent / row["mask"]).resize((SIDE, SIDE), Image.Resampling.NEAREST) for row in rows]
    return processor(images, return_tensors="pt").pixel_values, torch.tensor(np.stack(masks) > 0).float()[:, None]


def augmented(pixels, masks):
    """Mirrored, zoomed, shifted and lit at random. Ultrasound has an up, so nothing is turned."""

    def around(middle, reach, *shape):
        return middle + reach * (2 * torch.rand(len(pixels), *shape) - 1)

    scales = around(1, 0.2, 2)
    scales[:, 0] *= around(0, 1).sign()
    moves = torch.cat([scales.diag_embed(), around(0, 0.15, 2, 1)], dim=2)
    grid = functional.affine_grid(moves, masks.shape, align_corners=False)
    moved = functional.grid_sample(torch.cat([pixels, masks], 1), grid, padding_mode="border", align_corners=False)
    return moved[:, :3] * around(1, 0.2, 1, 1, 1) + around(0, 0.3, 1, 1, 1), moved[:, 3]


def loss_of(logits, masks):
    """Cross-entropy and Dice."""
    odds = logits[:, 1] - logits[:, 0]
    dice = (2 * (odds.sigmoid() * masks).sum() + 1) / (odds.sigmoid().sum() + masks.sum() + 1)
    return functional.binary_cross_entropy_with_logits(odds, masks) + 1 - dice


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("index", type=Path)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--epochs", type=int, default=12, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    transformers.set_seed(arguments.seed)
    processor = transformers.SegformerImageProcessor(size={"height": SIDE, "width": SIDE})
    pixels, masks = training_set(arguments.index, processor)
    model, batches = new_model().train(), len(pixels) // BATCH
    optimizer = torch.optim.AdamW(model.parameters(), RATE, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, total_steps=arguments.epochs * batches)
    for _ in (progress := trange(arguments.epochs)):
        for chosen in torch.randperm(len(pixels))[: batches * BATCH].split(BATCH):
            inputs, targets = augmented(pixels[chosen], masks[chosen])
            loss = loss_of(model(inputs).logits, targets)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            progress.set_postfix(loss=loss.item())
    model.save_pretrained(arguments.output)
    processor.save_pretrained(arguments.output)


if __name__ == "__main__":
    main()
