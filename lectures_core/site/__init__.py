"""The static site: a host of the lessons that needs no server. `browser/` runs in the reader's Pyodide."""
