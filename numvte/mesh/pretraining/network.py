"""One BERT over an image's regions and a text's word pieces, and the four losses."""

import math
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from numvte.mesh.pretraining.attention import match_scores, word_attention
from numvte.mesh.pretraining.settings import Settings

Batch = dict[str, Tensor]
NO_LABEL = -100
_MATCH_TEMPERATURE = 0.1
_BERT_INIT_SPREAD = 0.02


def grid_features(image_encoder: Any, pixels: Tensor, grid: int) -> Tensor:
    """[image, region, channel], from a convolutional network's last map or a vision transformer's patches."""
    states = image_encoder(pixel_values=pixels).last_hidden_state
    if states.dim() == 3:
        side = math.isqrt(states.shape[1])  # the class and register tokens come first
        states = states[:, -side * side :].transpose(1, 2).unflatten(2, (side, side))
    return functional.adaptive_avg_pool2d(states, grid).flatten(2).transpose(1, 2)


class Network(nn.Module):  # type: ignore[misc, unused-ignore]
    """`bert` is a BertForMaskedLM. `added` holds the weights that neither encoder brings."""

    def __init__(self, bert: Any, image_encoder: Any, channels: int, settings: Settings) -> None:
        super().__init__()
        self.bert, self.image_encoder, self.settings = bert, image_encoder, settings
        self.image_encoder.requires_grad_(not settings.freeze_images)
        width = bert.config.hidden_size
        self.added = nn.ModuleDict(
            {
                "region": nn.Sequential(nn.LayerNorm(channels), nn.Linear(channels, width)),
                "place": nn.Embedding(settings.grid**2, width),
                "salience": nn.Linear(width, 1, bias=False),
            }
        )
        for name in ("place", "salience"):
            nn.init.normal_(self.added[name].weight, std=_BERT_INIT_SPREAD)

    def add_diagnosis(self, shares: Tensor) -> None:
        """The head starts by answering each label's share of the rows, which spares the encoder from learning it."""
        head = nn.utils.skip_init(nn.Linear, self.bert.config.hidden_size, len(shares))
        head.load_state_dict({"weight": torch.zeros_like(head.weight), "bias": shares.logit(eps=1e-4)})
        self.added["diagnosis"] = head.to(self.bert.device)

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        """The losses that are switched on, by name."""
        wanted = self.settings.losses
        losses: dict[str, Tensor] = {}
        features = batch.get("features")
        if features is None:
            features = grid_features(self.image_encoder, batch["pixels"], self.settings.grid)
        regions = self.embed_regions(features)
        for name in ("language", "mesh"):
            if name in wanted:
                labels = batch[f"{name}_labels"]
                hidden = labels != NO_LABEL
                logits = self.restore(regions, batch[f"{name}_ids"], batch["attended"], hidden)
                losses[name] = functional.cross_entropy(logits, labels[hidden], reduction="sum") / max(len(logits), 1)
        if "diagnosis" in wanted or "matching" in wanted:
            image = self.encode_image(regions)
        if "diagnosis" in wanted:
            errors = functional.binary_cross_entropy_with_logits(self.diagnose(image), batch["labels"], reduction="sum")
            losses["diagnosis"] = errors / len(image)
        if "matching" in wanted:
            losses["matching"] = _contrastive_loss(self.match(image, *self.encode_text(batch)), batch["alike"])
        return losses

    def embed_regions(self, features: Tensor) -> Tensor:
        return self.added["region"](features) + self.added["place"].weight

    def encode_image(self, regions: Tensor) -> Tensor:
        """The regions' states, with no text in sight."""
        nothing = regions.new_zeros((len(regions), 0), dtype=torch.long)
        return self._encode(regions, nothing, nothing)

    def encode_text(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The word pieces' states, with no image in sight, and their attention weights."""
        words = self.bert.bert(input_ids=batch["ids"], attention_mask=batch["attended"]).last_hidden_state
        salience = self.added["salience"](words).squeeze(-1)
        return words, word_attention(salience, batch["is_word"], batch["is_mesh"], self.settings.words_kept)

    def restore(self, regions: Tensor, ids: Tensor, attended: Tensor, hidden: Tensor) -> Tensor:
        """Logits over the word pieces, for the `hidden` places only."""
        return self.bert.cls(self._encode(regions, ids, attended)[:, : ids.shape[1]][hidden])

    def diagnose(self, image: Tensor) -> Tensor:
        return self.added["diagnosis"](image.mean(1))

    def match(self, image: Tensor, words: Tensor, word_weights: Tensor) -> Tensor:
        return match_scores(image, words, word_weights, self.settings.regions_kept)

    def _encode(self, regions: Tensor, ids: Tensor, attended: Tensor) -> Tensor:
        """The regions are BERT's second segment. All stand at position 0, since they carry their own places."""
        ones = ids.new_ones(regions.shape[:2])
        positions = torch.arange(ids.shape[1], device=ids.device).expand_as(ids)
        return self.bert.bert(
            inputs_embeds=torch.cat([self.bert.get_input_embeddings()(ids), regions], 1),
            attention_mask=torch.cat([attended, ones], 1),
            token_type_ids=torch.cat([torch.zeros_like(ids), ones], 1),
            position_ids=torch.cat([positions, torch.zeros_like(ones)], 1),
        ).last_hidden_state


def _contrastive_loss(scores: Tensor, alike: Tensor) -> Tensor:
    """Each image must pick its text, and each text its image. A pair that is `alike` another is no rival of it."""
    own = torch.arange(len(scores), device=scores.device)
    logits = (scores / _MATCH_TEMPERATURE).masked_fill(alike & (own[:, None] != own), -math.inf)
    return (functional.cross_entropy(logits, own) + functional.cross_entropy(logits.T, own)) / 2
