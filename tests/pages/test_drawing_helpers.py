import os
import time

import psutil
import pytest

from lectures_core import InputError
from pages.ui.lesson import drawing


def test_a_helper_draws_what_the_server_would_and_may_die(monkeypatch):
    typed = {"text": "Кот пьёт молоко"}
    expected = drawing.draw("one-hot", typed)
    with drawing.drawing_helpers() as helpers:
        drawing.start(helpers)
        while not drawing._ready:
            time.sleep(0.05)
        with monkeypatch.context() as patch:
            patch.setattr(drawing, "pack", None)  # Now only a helper can draw.
            assert drawing.draw("one-hot", typed) == expected
            with pytest.raises(InputError, match="Filter K"):
                drawing.draw("convolution", {"k": "x"})

        psutil.Process(helpers.submit(os.getpid).result()).kill()
        assert drawing.draw("one-hot", typed) == expected
