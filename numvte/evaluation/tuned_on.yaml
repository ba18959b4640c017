# The data that the bundled rules were tuned on. Every table of an evaluation on one of these files says so.

# Patterns for the end of a file's path.
paths:
  - medvte-train.*
  - nlvr-dev.*
  - nlvr/dev.json
  - nlvr/dev/dev.json
  - captions/pairs.*
  - captions/counts.*
  - captions/pitfalls.*
  - captions/reasoning.*
  - captions/round[1-7]-*
  - captions/tuned-*

# To know a copy under another name: the first 16 digits of its SHA-256, and what it is.
# A file that was gathered into tuned-* stays listed, as people have copies of it.
copies:
  "bacadf3d67c70e37": MedVTE's training split
  "0d312c3d7309393c": NLVR's dev split
  "74ee6ba7d1e35c64": pairs.jsonl
  "b762a2fbb1853b3f": counts.jsonl
  "8ce49b2e659a2689": reasoning.jsonl
  "e3c769a729a9c0fe": round1-counts.jsonl
  "681849c0c391450e": round1-pairs.jsonl
  "51e2f98697934507": round2-counts.jsonl
  "9c65626973367674": round2-pairs.jsonl
  "d0a2a55395323ee9": round3-counts.jsonl
  "4a781014b3c34286": round3-pairs.jsonl
  "c612d09874c27f3e": round4-counts.jsonl
  "28416f7e89f522a3": round4-pairs.jsonl
  "e605d2fd7ba885d9": round5-counts.jsonl
  "e27a1d6fbfc8d592": round5-pairs.jsonl
  "605bf657dc45e720": round6-counts.jsonl
  "b276b678f2cea9b1": round6-pairs.jsonl
  "e75df2a76a304365": round7-counts.jsonl
  "28530f66a801cecc": round7-pairs.jsonl
  "56153fa7d532a81e": tuned-pairs.jsonl
  "26bf4afda8449fb6": tuned-counts.jsonl
  "a8453a359b476e91": tuned-reasoning.jsonl
