"""gensim's names for our settings. Only Python uses them, so its messages are English."""

import warnings
from collections.abc import Mapping
from typing import Any

from lectures_core.errors import InputError

RENAMED = {
    "vector_size": "dim",
    "size": "dim",
    "iter": "epochs",
    "negative": "negatives",
    "sample": "subsample",
    "workers": "threads",
    "max_final_vocab": "max_words",
}
# Our setting, and its values for 0 and for 1.
SWITCHES = {
    "sg": ("model", ("cbow", "skip-gram")),
    "hs": ("objective", ("negative-sampling", "hierarchical-softmax")),
}


def in_our_names(settings: Mapping[str, Any]) -> dict[str, Any]:
    """
    >>> in_our_names({"vector_size": 50, "sg": 0, "window": 3})
    {'dim': 50, 'model': 'cbow', 'window': 3}
    """
    given = dict(settings)
    if given.get("hs") and given.pop("negative", 0):
        # not shown
        raise InputError("A model has one objective here, not two. With hs=1, give negative=0.")
    if given.get("model") == "fasttext" and not given.pop("sg", 1):
        # not shown
        raise InputError("fastText is always a skip-gram here. Leave out sg=0.")
    ours: dict[str, Any] = {}
    for name, value in given.items():
        our_name, our_value = _translated(name, value)
        if our_name in ours and ours[our_name] != our_value:
            twins = " and ".join(each for each in given if _translated(each, given[each])[0] == our_name)
            # not shown
            raise InputError(f"{twins} are the same setting, with different values. Give only {our_name}.")
        ours[our_name] = our_value
    if ours.get("alpha") is not None and ours.get("model") != "glove":
        # not shown
        message = "alpha is GloVe's exponent, and has no effect here. gensim's alpha is called learning_rate."
        warnings.warn(message, stacklevel=3)
    return ours


def _translated(name: str, value: Any) -> tuple[str, Any]:
    if name not in SWITCHES:
        return RENAMED.get(name, name), value
    our_name, choices = SWITCHES[name]
    if value not in (0, 1):
        # not shown
        raise InputError(f"{name} must be 0 for {choices[0]} or 1 for {choices[1]}, not {value!r}.")
    return our_name, choices[int(value)]
