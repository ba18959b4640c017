"""Says when the rules were tuned on the data that they are scored on."""

from collections.abc import Sequence
from pathlib import Path

from numvte.evaluation.tables import sha256_of

_LIST = Path(__file__).with_name("tuned_on.yaml")


def tuning_notes(files: Sequence[Path]) -> list[str]:
    """One note that names those of the files which `tuned_on.yaml` lists, or none."""
    import yaml

    known = yaml.safe_load(_LIST.read_text("utf-8"))
    tuned = [
        path.name
        for path in files
        if any(map(path.resolve().match, known["paths"])) or sha256_of(path)[:16] in known["copies"]
    ]
    if not tuned:
        return []
    return [f"The rules were tuned on {', '.join(tuned)}, so these scores flatter them. Do not quote them as held out."]
