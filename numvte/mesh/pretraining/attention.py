"""Image-MeSH matching: two levels of sparse attention, from an image's regions and a text's words to one score."""

import math

import torch
from torch import Tensor
from torch.nn.functional import normalize

# Cosines span only -1 to 1, too little for a softmax to prefer anything.
_REGION_SHARPNESS = 5.0
_MESH_BONUS = 1.0


def sparse_softmax(logits: Tensor, kept: int) -> Tensor:
    """A softmax over the `kept` largest logits of the last axis. The rest, and any at -inf, weigh exactly 0."""
    top = logits.topk(min(kept, logits.shape[-1]))
    weights = top.values.softmax(-1)
    return weights.new_zeros(logits.shape).scatter(-1, top.indices, weights)


def region_attention(regions: Tensor, words: Tensor, kept: int) -> Tensor:
    """[image, text, word, region] weights, from unit vectors: each word attends to the regions most like it."""
    return sparse_softmax(_REGION_SHARPNESS * torch.einsum("ird,twd->itwr", regions, words), kept)


def word_attention(salience: Tensor, is_word: Tensor, is_mesh: Tensor, kept: int) -> Tensor:
    """[text, word] weights. Padding, [CLS] and [SEP] are no words."""
    return sparse_softmax((salience + _MESH_BONUS * is_mesh).masked_fill(~is_word, -math.inf), kept)


def match_scores(regions: Tensor, words: Tensor, word_weights: Tensor, regions_kept: int) -> Tensor:
    """[image, text] scores from -1 to 1: the weighted mean cosine of each word and its visual feature."""
    # Only the words with weight go on, which keeps the four-axis tensors small.
    weights, places = word_weights.topk(int(word_weights.count_nonzero(-1).max()))
    regions = normalize(regions, dim=-1)
    words = normalize(words.take_along_dim(places[..., None], dim=1), dim=-1)
    visual = torch.einsum("itwr,ird->itwd", region_attention(regions, words, regions_kept), regions)
    return ((normalize(visual, dim=-1) * words).sum(-1) * weights).sum(-1)
