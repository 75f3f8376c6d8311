"""Homework with other numbers for every student: its sheets, its key, a Moodle quiz, and its marking."""
