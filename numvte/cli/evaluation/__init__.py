"""What the `numvte eval` commands share."""
