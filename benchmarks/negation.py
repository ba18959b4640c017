"""Scores numvte's negation rules beside medspaCy's ConText on the NegEx sentences.

medspaCy needs a virtual environment of its own:

    python -m venv .medspacy && .medspacy/bin/pip install medspacy==1.3.1 "numpy<2"
    python benchmarks/negation.py Annotations-1-120-random.txt --medspacy .medspacy/bin/python

Both get each sentence with its concept's span, so only the negation is scored.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

AS_PEER = "--as-medspacy"


def answer_as_medspacy():
    """Runs in medspaCy's environment, with its default tokenizer, sentence splitter and ConText rules."""
    from importlib.metadata import version

    import medspacy

    nlp = medspacy.load(medspacy_enable=["medspacy_tokenizer", "medspacy_pyrush", "medspacy_context"])
    context = nlp.get_pipe("medspacy_context")
    answers = []
    for text, span in json.load(sys.stdin):
        doc = nlp(text, disable=["medspacy_context"])
        concept = span and doc.char_span(*span, label="CONCEPT", alignment_mode="expand")
        doc.ents = [concept] if concept else []
        answers.append(any(entity._.is_negated for entity in context(doc).ents))
    print(json.dumps({"name": f"medspaCy {version('medspacy')}", "answers": answers}))


def ask_medspacy(python, sentences):
    questions = json.dumps([(sentence.text, sentence.span) for sentence in sentences])
    done = subprocess.run([python, __file__, AS_PEER], input=questions, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"medspaCy failed in {python}:\n{done.stderr[-2000:]}")
    return json.loads(done.stdout.splitlines()[-1])


def main():
    from numvte.checker import default_checker
    from numvte.cli.evaluation.options import add_table_options, bootstrap_from, provenance_from, write_tables
    from numvte.errors import NumvteError
    from numvte.evaluation.tables import Evaluation, Table
    from numvte.mesh.scoring import SCORE_COLUMNS, find_negated, negex_file, read_sentences, score_row
    from numvte.mesh.synonyms import rules_digest

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, help="the NegEx test kit's annotations")
    parser.add_argument("--medspacy", required=True, metavar="PYTHON", help="a Python that has medspaCy")
    add_table_options(parser)
    arguments = parser.parse_args()
    try:
        path = negex_file(arguments.file)
        sentences = read_sentences(path)
        peer = ask_medspacy(arguments.medspacy, sentences)
    except (NumvteError, OSError) as error:
        parser.error(str(error))

    gold = [sentence.negated for sentence in sentences]
    systems = {"numvte": find_negated(sentences), peer["name"]: peer["answers"]}
    bootstrap = bootstrap_from(arguments, [sentence.text.casefold() for sentence in sentences])
    rows = [score_row(name, gold, answers, bootstrap) for name, answers in systems.items()]
    right = [[answer == truth for answer, truth in zip(answers, gold, strict=True)] for answers in systems.values()]
    note = f"Paired test of equal accuracy: p = {bootstrap.p_value(*right):.2g}."
    provenance = provenance_from(
        arguments,
        grammar=rules_digest(default_checker().grammar),
        files=[path],
        setting={"rows": str(len(sentences))},
        resampled_by="sentence",
    )
    table = Table("negation", "Negated concepts", ["system", *SCORE_COLUMNS], rows, note)
    notes = ["numvte's rules were tuned on NegEx's sentences. medspaCy runs with its defaults."]
    write_tables(arguments, Evaluation("Negation on the NegEx sentences", provenance, [table], notes))


if __name__ == "__main__":
    answer_as_medspacy() if sys.argv[1:] == [AS_PEER] else main()
