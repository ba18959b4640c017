"""The network with its tokenizer, image processor and labels: made from two encoders, saved, loaded and asked."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import torch
import transformers
from PIL import Image
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor

from numvte.errors import InputError
from numvte.files import atomic_output
from numvte.mesh.pretraining.batches import text_batch
from numvte.mesh.pretraining.examples import TaggedText
from numvte.mesh.pretraining.images import open_image
from numvte.mesh.pretraining.network import Network, grid_features
from numvte.mesh.pretraining.settings import Settings
from numvte.mesh.tagger import Tagger
from numvte.mesh.vocabulary import Descriptor, Vocabulary

if TYPE_CHECKING:
    from numvte.checker import Checker

FORMAT_VERSION = 1
MANIFEST = "numvte.json"
_TEXT, _IMAGE, _ADDED = "text", "image", "added.safetensors"


class ClinicalBert:
    """Get one with `ClinicalBert.load`, from a folder that `numvte mesh pretrain` wrote."""

    def __init__(
        self,
        settings: Settings,
        vocabulary: Vocabulary | None = None,
        checker: Checker | None = None,
        folder: Path | None = None,
    ) -> None:
        self.settings, self.vocabulary, self.checker = settings, vocabulary, checker
        self.tagger = Tagger(vocabulary, checker=checker)
        text = str(folder / _TEXT) if folder else settings.text_encoder
        image = str(folder / _IMAGE) if folder else settings.image_encoder
        _check_bert(text, _pretrained(transformers.AutoConfig, text), settings.max_tokens)
        self.tokenizer = _pretrained(transformers.AutoTokenizer, text)
        self.processor = _pretrained(transformers.AutoImageProcessor, image)
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(settings.seed % 2**63)  # for the added weights, and any that an encoder lacks
            bert = _pretrained(transformers.AutoModelForMaskedLM, text).float()
            encoder = _pretrained(transformers.AutoModel, image).float()
            self.network = Network(bert, encoder, self._channels(image, encoder), settings).eval()
        self.labels: dict[str, str] = {}
        """The name of each descriptor that `diagnose` rates, by its id."""

    @classmethod
    def load(cls, folder: str | os.PathLike[str], *, checker: Checker | None = None) -> ClinicalBert:
        """`checker` should have the grammars that the model was trained with, if they were your own."""
        folder = Path(folder)
        try:
            manifest = json.loads((folder / MANIFEST).read_bytes())
            if manifest["format"] != FORMAT_VERSION:
                raise ValueError(f"it has format {manifest['format']}, and this numvte reads {FORMAT_VERSION}")
            settings = Settings(**manifest["settings"] | {"losses": tuple(manifest["settings"]["losses"])})
            rows = manifest["vocabulary"]
            vocabulary = rows and Vocabulary(Descriptor(row[0], row[1], tuple(row[2]), tuple(row[3])) for row in rows)
            model = cls(settings, vocabulary, checker, folder)
            model.set_labels(manifest["labels"], torch.full([len(manifest["labels"])], 0.5))
            model.network.added.load_state_dict(load_file(folder / _ADDED))
        except (OSError, ValueError, LookupError, TypeError, RuntimeError, SafetensorError) as error:
            raise InputError(f"{folder} holds no finished model of `numvte mesh pretrain`: {error}") from error
        return model

    def diagnose(self, image: str | os.PathLike[str]) -> dict[str, float]:
        """The probability of each descriptor in `labels`, by its id, likeliest first."""
        self._require("diagnosis")
        with torch.no_grad():
            chances = self.network.diagnose(self._encoded(image))[0].sigmoid().tolist()
        return dict(sorted(zip(self.labels, chances, strict=True), key=lambda item: -item[1]))

    def score(self, image: str | os.PathLike[str], text: str) -> float:
        """How well the text fits the image, from -1 to 1. It ranks pairs, and is no probability."""
        self._require("matching")
        batch = text_batch([self.read(text)], self.tokenizer)
        with torch.no_grad():
            words = self.network.encode_text({key: value.to(self.network.bert.device) for key, value in batch.items()})
            return float(self.network.match(self._encoded(image), *words))

    def read(self, text: str) -> TaggedText:
        return TaggedText.of(text, self.tagger, self.tokenizer, self.settings.max_tokens)

    def features(self, images: Sequence[Path]) -> Tensor:
        pixels = self._pixels([open_image(image) for image in images]).to(self.network.bert.device)
        with torch.no_grad():
            return grid_features(self.network.image_encoder, pixels, self.settings.grid)

    def set_labels(self, labels: Mapping[str, str], shares: Tensor) -> None:
        self.labels = dict(labels)
        if labels:
            self.network.add_diagnosis(shares)

    def save(self, folder: Path, history: Sequence[Mapping[str, float]]) -> None:
        for part in (self.network.bert, self.tokenizer):
            part.save_pretrained(folder / _TEXT)
        for part in (self.network.image_encoder, self.processor):
            part.save_pretrained(folder / _IMAGE)
        save_file(self.network.added.state_dict(), folder / _ADDED)
        manifest = {
            "format": FORMAT_VERSION,
            "settings": asdict(self.settings),
            "labels": self.labels,
            "losses": history,
            "vocabulary": self.vocabulary and [(d.id, d.name, d.terms, d.trees) for d in self.vocabulary.values()],
        }
        with atomic_output(folder / MANIFEST) as file:  # last, since it marks the model as finished
            json.dump(manifest, file, indent=1)

    def _pixels(self, images: Sequence[Image.Image]) -> Tensor:
        return self.processor(images, return_tensors="pt")["pixel_values"]

    def _channels(self, name: str, encoder: Any) -> int:
        """Configs name their width in many ways, so the encoder is tried on a blank picture."""
        try:
            with torch.no_grad():
                return int(grid_features(encoder, self._pixels([Image.new("RGB", (224, 224))]), 1).shape[-1])
        except (AttributeError, TypeError, ValueError, RuntimeError) as error:
            raise InputError(f"{name} gives no grid of features; name a ResNet, a ViT or the like ({error})") from error

    def _encoded(self, image: str | os.PathLike[str]) -> Tensor:
        return self.network.encode_image(self.network.embed_regions(self.features([Path(image)])))

    def _require(self, loss: str) -> None:
        if loss not in self.settings.losses:
            raise InputError(f"this model was trained without the {loss} loss, so its answer would be noise")


def _pretrained(loader: Any, name: str) -> Any:
    try:
        return loader.from_pretrained(name, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot load the encoder {name}: {error}") from error


def _check_bert(name: str, config: Any, max_tokens: int) -> None:
    if config.model_type != "bert" or config.type_vocab_size < 2:
        raise InputError(f"the text encoder must be a BERT with two segments, and {name} is none ({config.model_type})")
    if max_tokens > config.max_position_embeddings:
        raise InputError(f"{name} reads {config.max_position_embeddings} word pieces at most; lower --max-tokens")
