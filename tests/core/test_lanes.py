import numba
import numpy as np
import pytest
from numba.core.errors import TypingError

from lectures_core.kernels.lanes import load, prefetch, store, total

TABLE = np.arange(64, dtype=np.float32).reshape(2, 32)
USES = {
    "load": lambda array: total(load(array, 16)),
    "store": lambda array: store(array, 16, 1),
    "prefetch": lambda array: prefetch(array, 16),
}
MISREAD = {
    "float64": TABLE.astype(np.float64),
    "int32": TABLE.astype(np.int32),
    "strided": TABLE.ravel()[::2],
    "columns first": np.asfortranarray(TABLE),
    "no array": 1.0,
}


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("array", MISREAD)
def test_only_contiguous_float32_compiles(use, array):
    with pytest.raises(TypingError, match="C-contiguous float32"):
        numba.njit(USES[use])(MISREAD[array])


def test_a_read_only_array_is_loaded_but_never_stored_to():
    frozen = TABLE.copy()
    frozen.flags.writeable = False
    assert numba.njit(USES["load"])(frozen) == sum(range(16, 32))
    with pytest.raises(TypingError, match="read-only"):
        numba.njit(USES["store"])(frozen)
