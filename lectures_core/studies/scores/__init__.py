"""Scores that can be set side by side: shared questions, their intervals, and who wins."""

from lectures_core.studies.scores.calling import compare_models, sweep

__all__ = ["compare_models", "sweep"]
