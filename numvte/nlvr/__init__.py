"""NLVR (Suhr et al. 2017): whether a sentence is true of three boxes of shapes. Only these names are public."""

from numvte.nlvr.results import Prediction, Step
from numvte.nlvr.solver import Solver, predict

__all__ = ["Prediction", "Solver", "Step", "predict"]
