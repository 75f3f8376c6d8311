"""numba twins of the formulas: float32, no GIL, tied to the formulas by tests."""
