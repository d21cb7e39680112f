"""What to do in a hold'em spot: equilibria after the flop, and push/fold charts before it."""

from .files import load
from .node import Node
from .reports import Report, report
from .solution import Solution, solve
from .spot import Spot

__all__ = ["Node", "Report", "Solution", "Spot", "load", "report", "solve"]
