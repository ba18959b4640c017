from pathlib import Path

import pytest

from numvte.nlvr import Solver

COLORS = {"k": "Black", "b": "#0099ff", "y": "Yellow"}


@pytest.fixture(scope="session")
def solver():
    return Solver()


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).resolve().parents[2] / "examples"


@pytest.fixture(scope="session")
def shape():
    def make(kind="square", color="k", x=40, y=40, size=20):
        return {"x_loc": x, "y_loc": y, "type": kind, "color": COLORS[color], "size": size}

    return make


@pytest.fixture(scope="session")
def towers(shape):
    """towers("kb y y") is a scene. Each tower is written from its base: k black, b blue, y yellow."""
    return lambda text: [
        [shape(color=color, y=80 - 21 * level) for level, color in enumerate(tower)] for tower in text.split()
    ]
