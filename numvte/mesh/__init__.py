"""Medical Subject Headings: the symbolic side of Clinical-BERT's three pre-training tasks."""

from numvte.mesh.masking import Masked, Masker, Target
from numvte.mesh.matching import Link, Match, Matcher
from numvte.mesh.nlm import load_vocabulary
from numvte.mesh.tagger import Tag, Tagger
from numvte.mesh.vocabulary import Descriptor, Vocabulary

__all__ = [
    "Descriptor",
    "Link",
    "Masked",
    "Masker",
    "Match",
    "Matcher",
    "Tag",
    "Tagger",
    "Target",
    "Vocabulary",
    "load_vocabulary",
]
