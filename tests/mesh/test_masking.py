import runpy
from collections import Counter
from pathlib import Path

import pytest

from numvte.errors import InputError
from numvte.mesh import Masker

TEXT = "Figure 2: three cysts of 4 cm in the liver, with no pleural effusion."


def many(times=1000, text=TEXT, **options):
    masker = Masker(**options)
    return [masker.mask(text) for _ in range(times)]


def shown(masked, target):
    return masked.masked[target.masked_start : target.masked_end]


def test_rate_and_shares():
    actions = Counter(target.action for masked in many(rate=0.5) for target in masked.targets)
    assert actions.total() / 3000 == pytest.approx(0.5, abs=0.03)
    shares = {action: count / actions.total() for action, count in actions.items()}
    assert shares == pytest.approx({"mask": 0.8, "replace": 0.1, "keep": 0.1}, abs=0.03)


def test_the_targets_restore_the_text():
    for masked in many(200, rate=0.7, counts=True, mask_token="<mask>"):
        text = masked.masked
        for target in reversed(masked.targets):
            assert TEXT[target.start : target.end] == target.text
            assert (shown(masked, target) == "<mask>") == (target.action == "mask")
            assert (shown(masked, target) == target.text) == (target.action == "keep")
            text = text[: target.masked_start] + target.text + text[target.masked_end :]
        assert text == TEXT


def test_a_replacement_names_another_descriptor(vocabulary):
    results = many(300, "a pneumothorax", vocabulary=vocabulary, rate=1)
    replacements = {shown(masked, masked.targets[0]) for masked in results if masked.targets[0].action == "replace"}
    others = {" ".join(reversed(one.name.lower().split(", "))) for one in vocabulary.values() if one.id != "D011030"}
    assert len(replacements) > 5
    assert replacements <= others


@pytest.mark.parametrize(("text", "digits"), [("three nodules", False), ("3 nodules", True)])
def test_a_count_is_replaced_by_another_in_the_same_style(text, digits):
    results = many(200, text, rate=1, counts=True)
    replacements = {shown(masked, masked.targets[0]) for masked in results if masked.targets[0].action == "replace"}
    assert {number.isdigit() for number in replacements} == {digits}
    assert replacements.isdisjoint({"3", "three"})


@pytest.mark.parametrize(
    ("text", "options", "targets"),
    [
        (TEXT, {"rate": 0}, []),
        (TEXT, {"rate": 1}, ["cysts", "liver", "pleural effusion"]),
        (TEXT, {"rate": 1, "counts": True}, ["three", "cysts", "liver", "pleural effusion"]),
        ("Two patients had 5 nodules.", {"rate": 1, "counts": True}, ["5"]),
        ("The heart is not enlarged.", {"rate": 1}, ["heart"]),
        ("Return if pneumonia develops.", {"rate": 1}, ["pneumonia"]),
    ],
)
def test_what_is_selected(text, options, targets):
    assert [target.text for target in Masker(**options).mask(text).targets] == targets


def test_the_seed_decides():
    assert many(20, seed=1) == many(20, seed=1) != many(20, seed=2)


@pytest.mark.parametrize("rate", [-0.1, 15, float("nan")])
def test_a_bad_rate_is_refused(rate):
    with pytest.raises(InputError, match="from 0 to 1"):
        Masker(rate=rate)


def test_the_example_labels_every_word_piece():
    transformers, tokenizers = pytest.importorskip("transformers"), pytest.importorskip("tokenizers")
    pieces = ["[UNK]", "[CLS]", "[SEP]", "[MASK]", "no", "pleural", "eff", "##usion"]
    backend = tokenizers.BertWordPieceTokenizer({piece: number for number, piece in enumerate(pieces)})
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=backend._tokenizer, mask_token="[MASK]")
    encode = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "mesh_masked_lm.py"))["encode"]
    results = many(50, "No pleural effusion", rate=1)
    examples = {masked.targets[0].action: encode(masked, tokenizer) for masked in results}
    assert [example["labels"] for example in examples.values()] == [[-100, -100, 5, 6, 7, -100]] * 3
    assert examples["mask"]["input_ids"] == [1, 4, 3, 3, 3, 2]
    assert examples["keep"]["input_ids"] == [1, 4, 5, 6, 7, 2] != examples["replace"]["input_ids"]
