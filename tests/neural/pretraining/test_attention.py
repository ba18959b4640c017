import pytest

torch = pytest.importorskip("torch")

from numvte.mesh.pretraining.attention import match_scores, region_attention, word_attention  # noqa: E402


def vectors(*shape):
    return torch.nn.functional.normalize(
        torch.randn(*shape, generator=torch.Generator().manual_seed(sum(shape))), dim=-1
    )


def test_a_word_attends_only_to_the_regions_most_like_it():
    regions, words = vectors(2, 9, 8), vectors(3, 5, 8)
    weights = region_attention(regions, words, kept=3)
    assert (weights.count_nonzero(-1) == 3).all()
    assert torch.allclose(weights.sum(-1), torch.ones(2, 3, 5))
    likest = (regions[1] @ words[2, 4]).argsort(descending=True)[:3]
    assert weights[1, 2, 4].argsort(descending=True)[:3].tolist() == likest.tolist()


def test_few_words_are_kept_and_mesh_words_first():
    salience = torch.tensor([[0.3, 0.0, 0.2, 0.0, 0.1]])
    is_mesh = torch.tensor([[False, True, False, True, False]])
    [weights] = word_attention(salience, torch.ones_like(is_mesh), is_mesh, kept=3).tolist()
    assert weights[1] == weights[3] > weights[0] > 0 == weights[2] == weights[4]
    assert sum(weights) == pytest.approx(1)


def test_padding_has_no_weight_even_in_a_text_shorter_than_the_words_kept():
    is_word = torch.tensor([[False, True, False, False]])
    assert word_attention(torch.tensor([[9.0, -9, 9, 9]]), is_word, ~is_word, kept=8).tolist() == [[0, 1, 0, 0]]


def test_the_score_is_the_weighted_cosine_of_each_word_and_its_regions():
    regions = torch.tensor([[[2.0, 0, 0], [0, 3, 0]]])
    words = torch.tensor([[[5.0, 0, 0], [0, 0, 1], [0, 3, 4]]])
    score = match_scores(regions, words, torch.tensor([[0.25, 0, 0.75]]), regions_kept=1)
    assert score.item() == pytest.approx(0.25 * 1 + 0.75 * 0.6)
