"""From characters to tokens, phrases, quantities and clauses."""
