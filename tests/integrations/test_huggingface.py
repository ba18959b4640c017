import sys

import pytest

from numvte import InputError, MissingExtraError
from numvte.integrations.huggingface import NLIModel, output_labels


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
