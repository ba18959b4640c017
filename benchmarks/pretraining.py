"""Scores Clinical-BERT on MedPix 2.0: masked language modelling alone, and with the three MeSH tasks.

    python benchmarks/pretraining.py medpix/ work/ --vocabulary mesh/

medpix/captions.jsonl has `case`, `image`, `caption` and `split` (train or test). The work folder keeps the image
features and the models, so a second run goes on where the first stopped. Needs the extra `neural`.
"""

import argparse
import zlib
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from numvte.evaluation.bootstrap import Bootstrap, interval
from numvte.files import atomic_output, read_rows
from numvte.mesh import Masker, load_vocabulary
from numvte.mesh.pretraining.batches import text_batch
from numvte.mesh.pretraining.examples import Example, common_descriptors, diagnosis_labels
from numvte.mesh.pretraining.model import MANIFEST, ClinicalBert
from numvte.mesh.pretraining.settings import LOSSES, Settings
from numvte.mesh.pretraining.training import TrainingRun
from numvte.mesh.vocabulary import is_setting

SETTINGS = Settings(
    text_encoder="google/bert_uncased_L-2_H-128_A-2",
    image_encoder="microsoft/resnet-18",
    freeze_images=True,
    grid=4,
    max_tokens=48,
    epochs=10,
    learning_rate=1e-3,
)
MODELS = {"language": ("language",), "all": LOSSES}
RESAMPLES, RECALL_AT, PROBE_PENALTY, LEAST_POSITIVES = 1000, 10, 1.0, 3


def read_split(folder, validate):
    """The rows to train on and to score. Validation takes a fifth of the training cases, and no test case."""
    rows = [row.values for row in read_rows(folder / "captions.jsonl")]
    train, test = ([row for row in rows if row["split"] == split] for split in ("train", "test"))
    if not validate:
        return train, test
    held = {row["case"] for row in train if zlib.crc32(row["case"].encode()) % 5 == 0}
    return [row for row in train if row["case"] not in held], [row for row in train if row["case"] in held]


def examples_of(rows, model, folder, work):
    cache = work / f"features-{model.settings.image_encoder.replace('/', '-')}-{model.settings.grid}.pt"
    known = torch.load(cache, weights_only=True) if cache.exists() else {}
    if new := [row["image"] for row in rows if row["image"] not in known]:
        for start in range(0, len(new), 16):
            names = new[start : start + 16]
            known.update(zip(names, model.features([folder / name for name in names]).half().cpu(), strict=True))
        with atomic_output(cache, binary=True) as file:
            torch.save(known, file)
    return [Example(folder / row["image"], model.read(row["caption"]), known[row["image"]]) for row in rows]


def features_of(examples):
    return torch.stack([example.features for example in examples]).float()


def image_states(model, examples):
    return model.network.encode_image(model.network.embed_regions(features_of(examples)))


def probe(train_inputs, train_labels, inputs):
    """Ridge regression on standardised inputs, with a penalty that grows with the rows."""
    mean, spread = train_inputs.mean(0), train_inputs.std(0) + 1e-6
    known = (train_inputs - mean) / spread
    penalty = PROBE_PENALTY * len(known) * torch.eye(known.shape[1])
    return (inputs - mean) / spread @ torch.linalg.solve(known.T @ known + penalty, known.T @ train_labels)


def mean_auc(scores, labels, weights):
    """The labels' mean AUC, for each row of `weights`. A resample leaves out a label that it has no positive of."""
    areas = []
    for column, truth in zip(scores.T.numpy(), labels.T.numpy() == 1, strict=True):
        wins = (np.sign(column[truth, None] - column[~truth]) + 1) / 2
        positive, negative = weights[:, truth], weights[:, ~truth]
        with np.errstate(invalid="ignore"):
            areas.append((positive @ wins * negative).sum(1) / (positive.sum(1) * negative.sum(1)))
    return np.nanmean(areas, axis=0)


def terms_of(examples, masker):
    """Each text's MeSH terms, as the places of their word pieces."""
    spans = ((one.text, masker.mask(one.text.text).targets) for one in examples)
    return [[places for t in targets if (places := text.places(t.start, t.end))] for text, targets in spans]


def terms_restored(model, examples, terms, features):
    """For each text, how many terms come back whole when all its terms are masked at once."""
    batch = text_batch([example.text for example in examples], model.tokenizer)
    hidden = torch.zeros_like(batch["is_word"])
    for row, own in enumerate(terms):
        hidden[row, [place for places in own for place in places]] = True
    guesses = batch["ids"].masked_fill(hidden, model.tokenizer.mask_token_id)
    logits = model.network.restore(model.network.embed_regions(features), guesses, batch["attended"], hidden)
    guesses[hidden] = logits.argmax(-1)
    right = guesses == batch["ids"]
    return [sum(bool(right[row, places].all()) for places in own) for row, own in enumerate(terms)]


def terms_guessed(train, train_terms, examples, terms):
    """Chance: the commonest training term with as many pieces, since the masks give that number away."""

    def pieces(example, own):
        return [tuple(example.text.ids[place] for place in places) for places in own]

    counts = Counter(term for own in map(pieces, train, train_terms) for term in own)
    commonest = {len(term): term for term, _ in reversed(counts.most_common())}
    return [sum(commonest.get(len(term)) == term for term in own) for own in map(pieces, examples, terms)]


def captions_found(model, examples):
    """For each image, whether its caption is among the best of the distinct captions; and the chance of that."""
    texts = {tuple(example.text.ids): example.text for example in examples}
    words = model.network.encode_text(text_batch(list(texts.values()), model.tokenizer))
    scores = torch.cat([model.network.match(some, *words) for some in image_states(model, examples).split(16)])
    own = torch.tensor([list(texts).index(tuple(example.text.ids)) for example in examples])
    ranks = (scores >= scores.gather(1, own[:, None])).sum(1)  # a tie counts against the model
    return (ranks <= RECALL_AT).numpy(), RECALL_AT / len(texts)


def report(models, train, examples, cases):
    """Every score is an array: its value on the data, then on each resample of the cases."""
    full = models["all"]
    weights = Bootstrap(cases, resamples=RESAMPLES, seed=0).totals(np.eye(len(examples)))
    descriptors = [full.tagger.vocabulary[key] for key in full.labels]
    train_labels, labels = (diagnosis_labels(some, full.tagger, descriptors) for some in (train, examples))
    common, setting = labels.sum(0) >= LEAST_POSITIVES, torch.tensor(list(map(is_setting, descriptors)))
    kinds = {"findings": common & ~setting, "sites and techniques": common & setting}
    masker = Masker(full.vocabulary, rate=1.0)
    terms = terms_of(examples, masker)
    # Half the list away, an image is of another case.
    features, others = features_of(examples), features_of(examples).roll(len(examples) // 2, 0)

    def share(hits):
        return weights @ hits / (weights @ list(map(len, terms)))

    def row(title, chance, alone, together):
        scores = (alone, together, None if alone is None else together - alone)
        print(f"| {title} | {100 * chance:.1f} |", *(f"{'-' if one is None else interval(one)} |" for one in scores))

    print(f"{len(train)} training images; {len(examples)} scored images of {len(set(cases))} cases")
    print(f"{sum(map(len, terms))} masked terms; {len(descriptors)} labels\n")
    print("| score | chance | language alone | all four losses | difference |\n|---|--:|--:|--:|--:|")
    both = [models["language"], full]
    head = full.network.diagnose(image_states(full, examples))
    probes = [
        probe(image_states(one, train).mean(1), train_labels, image_states(one, examples).mean(1)) for one in both
    ]
    direct, notes = probe(features_of(train).mean(1), train_labels, features.mean(1)), []
    for kind, chosen in kinds.items():
        own, alone, together, raw = (
            mean_auc(s[:, chosen], labels[:, chosen], weights) for s in (head, *probes, direct)
        )
        row(f"AUC, {int(chosen.sum())} {kind}: the model's head", 0.5, None, own)
        row("the same, by a linear probe", 0.5, alone, together)
        notes.append(f"{interval(raw)} on {kind}")
    guessed = share(terms_guessed(train, terms_of(train, masker), examples, terms))[0]
    for title, shown in (("masked-MeSH accuracy", features), ("the same, with another case's image", others)):
        row(title, guessed, *(share(terms_restored(model, examples, terms, shown)) for model in both))
    (alone, chance), (together, _) = (captions_found(model, examples) for model in both)
    row(
        f"image-to-text recall at {RECALL_AT}", chance, *(weights @ hits / weights.sum(1) for hits in (alone, together))
    )
    print(f"\nAUC of the probe on the image encoder's own features: {'; '.join(notes)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the MedPix folder")
    parser.add_argument("work", type=Path, help="a folder for the features and the models")
    parser.add_argument("--vocabulary", required=True, help="as for `numvte mesh`")
    parser.add_argument("--validate", action="store_true", help="score held-out training cases, to choose settings")
    parser.add_argument("--only", choices=MODELS, help="train this model, and score nothing")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    vocabulary = load_vocabulary(arguments.vocabulary)
    train_rows, scored_rows = read_split(arguments.data, arguments.validate)

    models = {}
    for name in [arguments.only] if arguments.only else MODELS:
        settings = replace(SETTINGS, losses=MODELS[name])
        folder = arguments.work / f"{name}-{len(train_rows)}-{zlib.crc32(repr(settings).encode()):08x}"
        if not (folder / MANIFEST).exists():
            model = ClinicalBert(settings, vocabulary)
            train = examples_of(train_rows, model, arguments.data, arguments.work)
            # Findings are rare in these captions, so anatomy and techniques are labels too, and are scored apart.
            labels = [descriptor.id for descriptor in common_descriptors(train, model.tagger, settings.min_rows)]
            TrainingRun(folder, resume=True).train(model, train, labels)
        models[name] = ClinicalBert.load(folder)
    if not arguments.only:
        train, scored = (
            examples_of(rows, models["all"], arguments.data, arguments.work) for rows in (train_rows, scored_rows)
        )
        with torch.no_grad():
            report(models, train, scored, [row["case"] for row in scored_rows])


if __name__ == "__main__":
    main()
