"""The one error that callers are meant to catch."""


class InputError(ValueError):
    """Something the user gave cannot be used. The message names the cause and the remedy, in plain text."""
