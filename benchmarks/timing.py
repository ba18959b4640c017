"""Time one system on one core, in a process of its own. `speed.py` runs this, in medspaCy's environment too.

Usage: python timing.py SYSTEM ITEMS.json [MODEL]. It prints the seconds that the items took, without the loading.
"""

import json
import os
import sys
import time

WARM_UP = ("Axial CT shows twenty-one 2 cm cysts (arrows).", "There are two cysts.")
# medspaCy has no lesion rules of its own. So few make it faster than it would be in real use.
LESION_NOUNS = "lesion lesions nodule nodules mass masses tumor tumors metastasis metastases cyst cysts".split()  # noqa: SIM905


def tokenizer():
    import spacy

    return each(spacy.blank("en").tokenizer)


def medspacy():
    import medspacy
    from loguru import logger
    from medspacy.ner import TargetRule

    logger.remove()  # its sentence splitter would log every token
    nlp = medspacy.load()
    nlp.get_pipe("medspacy_target_matcher").add([TargetRule(noun, "LESION") for noun in LESION_NOUNS])
    return lambda texts: sum(len(doc.ents) for doc in nlp.pipe(texts))


def count():
    import numvte

    return each(numvte.Checker().count)


def check():
    import numvte

    checker = numvte.Checker()
    return each(lambda pair: checker.check(*pair))


def model(name):
    import torch

    from numvte.integrations.huggingface import NLIModel

    torch.set_num_threads(1)
    return NLIModel(name, device="cpu")


def each(function):
    def run(items):
        for item in items:
            function(item)

    return run


def main(system, path, *options):
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with open(path, encoding="utf-8") as file:
        items = json.load(file)
    run = {function.__name__: function for function in (tokenizer, medspacy, count, check, model)}[system](*options)
    run([WARM_UP[0] if isinstance(items[0], str) else WARM_UP])
    start = time.perf_counter()
    run(items)
    print(time.perf_counter() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
