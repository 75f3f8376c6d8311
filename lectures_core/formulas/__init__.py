"""One lecture formula per file: pure NumPy functions that return every intermediate value."""
