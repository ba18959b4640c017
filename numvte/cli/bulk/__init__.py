"""The parts of `numvte run`. The command and its output are public; these modules are not."""
