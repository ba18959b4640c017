"""Feeds masked MeSH terms and lesion counts to a Hugging Face tokenizer, as inputs for a masked language model.

python examples/mesh_masked_lm.py [MODEL_OR_FOLDER]
"""

import sys
from itertools import cycle

from numvte.mesh import Masker

NO_LOSS = -100


def encode(masked, tokenizer):
    """Token ids and labels. Every word piece of a target is labelled, and nothing else is."""
    encoding = tokenizer(masked.text, return_offsets_mapping=True, truncation=True)
    offsets = encoding.pop("offset_mapping")
    ids = encoding["input_ids"]
    labels = [NO_LOSS] * len(ids)
    for target in masked.targets:
        pieces = [place for place, (start, end) in enumerate(offsets) if start < target.end and target.start < end]
        if target.action == "mask":
            shown = [tokenizer.mask_token_id]
        elif target.action == "replace":
            replacement = masked.masked[target.masked_start : target.masked_end]
            shown = tokenizer(replacement, add_special_tokens=False)["input_ids"]
        else:
            shown = [ids[place] for place in pieces]
        # Each label needs one input, so a replacement is cut or repeated to the length of the original.
        for place, token in zip(pieces, cycle(shown)):
            labels[place], ids[place] = ids[place], token
    return {**encoding, "labels": labels}


if __name__ == "__main__":
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(sys.argv[1] if len(sys.argv) > 1 else "google-bert/bert-base-uncased")
    masker = Masker(rate=1.0, counts=True)
    example = encode(masker.mask("CT shows three cysts in the liver and a small pleural effusion."), tokenizer)
    print("input: ", *tokenizer.convert_ids_to_tokens(example["input_ids"]))
    print("labels:", *tokenizer.convert_ids_to_tokens([label for label in example["labels"] if label != NO_LOSS]))
