import numpy as np

from lectures_core.formats.decimals import NUMBER, decimal_rows


def test_every_kind_of_float32_is_written_as_printf_writes_it():
    rng = np.random.default_rng(0)
    any_bits = rng.integers(2**32, size=5000, dtype=np.uint32).view(np.float32)
    usual = rng.normal(size=20_000) * 10.0 ** rng.integers(-5, 2, 20_000)
    # These end early, or lie halfway between two roundings.
    short = rng.integers(1, 4096, 5000) / 2.0 ** rng.integers(0, 20, 5000)
    powers = (10.0 ** np.arange(-6, 4)).astype(np.float32)
    edges = [*powers, *np.nextafter(powers, 0), *np.nextafter(powers, np.inf), 0, 2**-149]
    numbers = np.concatenate([any_bits[np.isfinite(any_bits)], usual, short, edges]).astype(np.float32)
    matrix = np.column_stack([numbers, -numbers])
    assert decimal_rows(matrix) == [f" {NUMBER % a} {NUMBER % b}".encode() for a, b in matrix.tolist()]
