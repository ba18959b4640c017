"""From a hypothesis to its claims and its out-of-figure spans."""
