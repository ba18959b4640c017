from numvte.engine.grammar import load_grammar

GRAMMAR = """
version: 1
rules:
  - id: mine.zorble
    role: lesion
    why: An invented lesion, which no other rule knows.
    terms:
      zorble: {words: [zorble], is_a: [lesion]}
    examples: {match: [two zorbles], no_match: [two cysts]}
"""


def test_each_family_is_switched_off_in_turn(command, jsonl, tmp_path):
    (tmp_path / "grammar").mkdir()
    (tmp_path / "grammar" / "mine.yaml").write_text(GRAMMAR)
    counts = jsonl("counts.jsonl", [{"text": "Two zorbles.", "count": 2}, {"text": "3 cysts.", "count": 3}])
    # Each family costs a compilation, so all that these rows can do without are off from the start.
    rules = load_grammar().rules.values()
    kept = {rule.family for rule in rules if rule.role in ("lesion", "numeral", "phrase")}
    off = [f"--disable={family}" for family in {rule.family for rule in rules} - kept]

    scores = command.scores("counts", counts, "--grammar", tmp_path / "grammar", *off, "--ablate")

    rows = scores.tables["ablation-total"]
    assert {row["family"] for row in rows} == {"(none)", "mine", *kept}
    assert scores.row("ablation-total", family="(none)")["accuracy"] == 1
    mine = scores.row("ablation-total", family="mine")
    assert [mine[column] for column in ("rules", "rows changed", "accuracy", "change")] == [1, 1, 0.5, -0.5]
    changes = [row["change"]["value"] for row in rows[1:]]
    assert changes == sorted(changes)
