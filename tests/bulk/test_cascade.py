import itertools

import pytest

from numvte import InputError
from numvte.cascade import cascade

DECIDED = ("CT shows three nodules.", "There are two nodules.")


def undecided(number):
    return f"CT shows {number} florbs.", "There are two florbs."


def agreeing(batch):
    return [" Entailment"] * len(batch)


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_model_gets_only_undecided_pairs_in_full_batches(jobs):
    batches = []

    def model(batch):
        batches.append(list(batch))
        return ["entailment" if pair == undecided(2) else "neutral" for pair in batch]

    pairs = [DECIDED, undecided(2), DECIDED, undecided(3), undecided(4), DECIDED]
    answers = list(cascade(pairs, model, batch_size=2, jobs=jobs))
    assert batches == [[undecided(2), undecided(3)], [undecided(4)]]
    assert [(answer.verdict.premise, answer.verdict.hypothesis) for answer in answers] == pairs
    by_rules = ("contradiction", "rules")
    assert [(answer.label, answer.answered_by) for answer in answers] == [
        by_rules,
        ("entailment", "model"),
        by_rules,
        ("neutral", "model"),
        ("neutral", "model"),
        by_rules,
    ]


def test_the_model_is_not_called_for_nothing():
    (answer,) = cascade([DECIDED], lambda batch: pytest.fail("the model was called"))
    assert answer.to_dict()["answered_by"] == "rules"


def test_one_undecided_pair_does_not_hold_up_an_endless_source():
    answers = cascade(itertools.chain([undecided(2)], itertools.repeat(DECIDED)), agreeing, batch_size=2)
    assert next(answers).label == "entailment"


def test_the_pairs_before_a_bad_one_are_answered():
    answers = cascade([undecided(2), "no pair"], agreeing)
    assert next(answers).answered_by == "model"
    with pytest.raises(InputError, match="pair 2"):
        next(answers)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ([], "returned 0 for 1"),
        (["LABEL_0"], "'LABEL_0'"),
        ([1], "returned 1,"),
        ("neutral", "a list"),
        (None, "a list"),
    ],
)
def test_a_reply_that_is_no_labels(reply, cause):
    with pytest.raises(InputError, match=cause):
        list(cascade([undecided(2)], lambda batch: reply))


def test_bad_arguments_are_refused_at_once():
    with pytest.raises(TypeError, match="NLIModel"):
        cascade([], "cross-encoder/nli-deberta-v3-small")
    with pytest.raises(InputError, match="at least 1"):
        cascade([], agreeing, batch_size=0)
