"""Changes a count in a sentence, and keeps the sentence in agreement with it."""
