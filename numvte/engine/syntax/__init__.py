"""From words to logical forms: one chart parser, for lesions and for NLVR, and the reach of negations."""
