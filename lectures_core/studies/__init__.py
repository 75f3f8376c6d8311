"""The questions of a course project. Each is slow work that can be stopped, and ends in a table."""
