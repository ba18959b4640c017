import os
import sys

import pytest

from numvte import InputError, MissingExtraError
from numvte.integrations.huggingface import NLIModel, output_labels

MODEL = os.environ.get("NUMVTE_TEST_MODEL")
needs_model = pytest.mark.skipif(not MODEL, reason="set NUMVTE_TEST_MODEL to an NLI model; needs the extra `neural`")


def test_the_order_of_labels_is_the_configs():
    found = output_labels("m", {2: "ENTAILMENT", 0: "Contradiction", 1: "neutral"})
    assert found == ("contradiction", "neutral", "entailment")


def test_unnamed_outputs_are_never_guessed():
    unnamed = {0: "LABEL_0", 1: "LABEL_1", 2: "LABEL_2"}
    with pytest.raises(InputError, match="LABEL_0, LABEL_1, LABEL_2"):
        output_labels("m", unnamed)
    with pytest.raises(InputError, match="3 outputs"):
        output_labels("m", unnamed, ["neutral"])
    assert output_labels("m", unnamed, ["neutral", "entailment", "contradiction"])[1] == "entailment"


def test_without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(MissingExtraError, match="neural"):
        NLIModel("any")


@needs_model
def test_a_real_model():
    model = NLIModel(MODEL)
    premise = "A man is sleeping on a sofa in his living room."
    pairs = [(premise, "The man is running a marathon."), (premise, "A man sleeps."), (premise, "The man is tall.")]
    assert model(pairs * 4) == ["contradiction", "entailment", "neutral"] * 4
    assert model([]) == []
    assert len(model([(f"{premise} \ud800\0" * 200, "A man sleeps.")])) == 1


@needs_model
def test_a_folder_without_a_model(tmp_path):
    with pytest.raises(InputError, match="cannot load the model"):
        NLIModel(tmp_path)
