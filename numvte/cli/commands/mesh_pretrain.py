"""`numvte mesh pretrain`: train Clinical-BERT on rows of images and texts."""

from __future__ import annotations

import argparse
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from numvte.cli.options import checker_from
from numvte.errors import InputError
from numvte.files import read_rows
from numvte.mesh import load_vocabulary
from numvte.mesh.labels import report_text
from numvte.mesh.pretraining import require_extra
from numvte.mesh.pretraining.settings import LOSSES, Settings, option

if TYPE_CHECKING:
    from numvte.mesh.pretraining.examples import Example
    from numvte.mesh.pretraining.model import ClinicalBert
    from numvte.mesh.pretraining.training import TrainingRun

_SETTINGS_HELP = {
    "text_encoder": "a BERT, by its name on the Hugging Face Hub or its folder",
    "image_encoder": "a convolutional network or a vision transformer, likewise",
    "grid": "the regions along each side of an image",
    "max_tokens": "the word pieces at which a text is cut",
    "regions_kept": "the regions that a word attends to, in matching",
    "words_kept": "the word pieces that count, in matching",
    "min_rows": "the rows that must name a finding to make it a diagnosis label",
    "epochs": "the passes over the rows",
    "batch_size": "the rows in a step, on each device",
    "learning_rate": "the peak of AdamW's rate",
    "seed": "of the added weights, the order and the masks",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exit status: 0 if every row was used, 1 if bad rows were left out, 2 if the run failed."
    parser.add_argument("file", metavar="FILE", help="rows with image and text; image paths start at FILE's folder")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FOLDER", help="where the model is saved")
    parser.add_argument("--resume", action="store_true", help="go on from the folder's last finished epoch, if any")
    parser.add_argument("--image-column", default="image", metavar="NAME", help="default: image")
    parser.add_argument("--text-column", action="append", metavar="NAME", help="default: text; repeatable")
    parser.add_argument("--encoding", metavar="NAME", help="of FILE, as for `numvte mesh tag`")
    group = parser.add_argument_group("training")
    group.add_argument("--without", action="append", default=[], choices=LOSSES, help="switch off a loss; repeatable")
    group.add_argument("--descriptor", action="append", default=[], metavar="ID_OR_NAME", help="a label to diagnose")
    group.add_argument("--freeze-images", action="store_true", help="encode each image once, and keep it in memory")
    for name, summary in _SETTINGS_HELP.items():
        default = getattr(Settings(), name)
        metavar = "NAME" if isinstance(default, str) else "N"
        summary = f"{summary} (default: {default})"
        group.add_argument(option(name), type=type(default), default=default, metavar=metavar, help=summary)
    group.add_argument("--workers", type=int, default=0, metavar="N", help="processes that load batches (default: 0)")


def run(arguments: argparse.Namespace) -> int:
    arguments.losses = tuple(loss for loss in LOSSES if loss not in arguments.without)
    settings = Settings(**{field.name: getattr(arguments, field.name) for field in fields(Settings)})
    if arguments.descriptor and "diagnosis" not in settings.losses:
        raise InputError("--descriptor names a diagnosis label, but that loss is switched off")
    require_extra()
    from transformers.utils.logging import disable_progress_bar

    from numvte.mesh.pretraining.model import ClinicalBert
    from numvte.mesh.pretraining.training import TrainingRun

    disable_progress_bar()
    training = TrainingRun(arguments.output, resume=arguments.resume, workers=arguments.workers)
    vocabulary = None if arguments.vocabulary is None else load_vocabulary(arguments.vocabulary)
    model = ClinicalBert(settings, vocabulary, checker_from(arguments))
    examples, bad = _read_examples(arguments, model, training)
    if len(examples) < 2:
        raise InputError(f"{arguments.file}: training needs two or more good rows, and there are {len(examples)}")
    if cut := sum(example.text.is_cut for example in examples):
        training.say(f"numvte: texts cut at {settings.max_tokens} word pieces (--max-tokens): {cut:,}")
    training.train(model, examples, arguments.descriptor)
    training.say(f"saved {arguments.output}" + (f"; bad rows left out: {bad:,}" if bad else ""))
    return 1 if bad else 0


def _read_examples(
    arguments: argparse.Namespace, model: ClinicalBert, training: TrainingRun
) -> tuple[list[Example], int]:
    """The good rows, and the number of bad ones. Each image is decoded now, so that none fails hours later."""
    from numvte.mesh.pretraining.examples import Example
    from numvte.mesh.pretraining.images import open_image

    columns, examples, bad = arguments.text_column or ["text"], [], 0
    rows = list(read_rows(arguments.file, [arguments.image_column, *columns], encoding=arguments.encoding))
    for row in training.progress(rows, "reading rows"):
        try:
            image = Path(arguments.file).parent / row.text(arguments.image_column).strip()
            open_image(image)
            examples.append(Example(image, model.read(report_text(row, columns))))
        except InputError as error:
            bad += 1
            training.say(f"numvte: {arguments.file}:{row.line}: {error}")
    return examples, bad
