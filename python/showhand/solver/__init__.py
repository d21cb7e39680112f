"""What to do in a hold'em spot: equilibria after the flop, and push/fold charts before it."""

from .files import load
from .node import Node
from .push_fold import Chart, push_fold
from .reports import Report, report
from .solution import Solution, solve
from .spot import Spot

__all__ = ["Chart", "Node", "Report", "Solution", "Spot", "load", "push_fold", "report", "solve"]
