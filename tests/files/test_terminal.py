import pytest

from numvte.terminal import visible


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a\x1b[31mb", r"a\x1b[31mb"),
        ("\x9b2J\x07\x08\x7f", r"\x9b2J\x07\x08\x7f"),
        ("right\rwrong", r"right\rwrong"),
        ("\u202e21 cysts", r"\u202e21 cysts"),
        ("2–4 é\tcysts\r\n≥3\n", "2–4 é\tcysts\r\n≥3\n"),
    ],
)
def test_what_could_steer_a_terminal_is_spelled_out(text, shown):
    assert visible(text) == shown
