"""Sixteen float32 numbers that the processor handles at once, as a type that kernels can do arithmetic on.

LLVM maps it to one AVX-512 register, two AVX2 registers or four NEON registers. Loops over lanes need no
compile-time length, so one compilation serves every dimension. Nothing here checks bounds.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core.cgutils import get_or_insert_function
from numba.core.errors import TypingError
from numba.extending import lower_builtin, models, register_model, type_callable

from lectures_core.kernels.layout import LANES

Lanes = Any  # How annotations spell the type, which exists only in compiled code.

# Callers leave out an intrinsic's first parameter, which numba's own annotations do not say.
intrinsic: Callable[..., Callable[..., Any]] = extending.intrinsic

_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_INT = ir.IntType(32)


class _LanesType(types.Type):
    pass


_lanes = _LanesType("lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _require_flat(array: Any) -> None:
    """Any other array would be misread, since its memory is taken for one run of float32."""
    if not (isinstance(array, types.Array) and array.dtype == types.float32 and array.layout == "C"):
        raise TypingError(f"Lanes need a C-contiguous float32 array, not {array}.")


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """Of an array's element, counted from its start whatever its shape: the first two arguments."""
    array = context.make_array(signature.args[0])(context, builder, values[0])
    return builder.gep(array.data, [context.cast(builder, values[1], signature.args[1], types.intp)])


def _shuffle(builder: Any, a: Any, b: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(a, b, ir.Constant(ir.VectorType(_INT, LANES), order))


def _widened(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    """Lanes as they are, or one number copied into every lane."""
    if kind == _lanes:
        return value
    first = builder.insert_element(_VECTOR(None), context.cast(builder, value, kind, types.float32), _INT(0))
    return _shuffle(builder, first, first, [0] * LANES)


@intrinsic
def keep_loops_rolled(_typing: Any) -> Any:
    """For a kernel whose loops are short, or already in lanes. Unrolling them only slows the compiler."""

    def emit(_context: Any, builder: Any, _signature: Any, _values: Any) -> None:
        builder.function.attributes.add("optsize")

    return types.void(), emit


@intrinsic
def spread(_typing: Any, number: Any) -> Any:
    """One number in every lane."""
    return _lanes(number), lambda context, builder, _, values: _widened(context, builder, number, values[0])


@intrinsic
def load(_typing: Any, array: Any, offset: Any) -> Any:
    """array.flat[offset : offset + LANES]"""
    _require_flat(array)

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = _address(context, builder, signature, values)
        return builder.load(builder.bitcast(address, _VECTOR.as_pointer()), align=4)

    return _lanes(array, offset), emit


@intrinsic
def store(_typing: Any, array: Any, offset: Any, value: Any) -> Any:
    """array.flat[offset : offset + LANES] = value"""
    _require_flat(array)
    if not array.mutable:
        raise TypingError("Lanes cannot be stored in a read-only array.")

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = builder.bitcast(_address(context, builder, signature, values), _VECTOR.as_pointer())
        builder.store(_widened(context, builder, value, values[2]), address, align=4)

    return types.void(array, offset, value), emit


@intrinsic
def prefetch(_typing: Any, array: Any, offset: Any) -> Any:
    """Start fetching array.flat[offset] into the cache, to be written to soon."""
    _require_flat(array)

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = builder.bitcast(_address(context, builder, signature, values), ir.IntType(8).as_pointer())
        shape = ir.FunctionType(ir.VoidType(), [address.type, _INT, _INT, _INT])
        function = get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        builder.call(function, [address, _INT(1), _INT(3), _INT(1)])

    return types.void(array, offset), emit


def _across(instruction: Callable[..., Any]) -> Any:
    """An operation that folds all the lanes into one number."""

    @intrinsic
    def operation(_typing: Any, a: Any) -> Any:
        def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            folded = values[0]
            for distance in (8, 4, 2, 1):
                partners = _shuffle(builder, folded, folded, [i ^ distance for i in range(LANES)])
                folded = instruction(builder, folded, partners)
            return builder.extract_element(folded, _INT(0))

        return types.float32(a), emit

    return operation


def _larger(builder: Any, a: Any, b: Any) -> Any:
    """Where `a` is NaN, so is the result."""
    return builder.select(builder.fcmp_ordered("<", a, b), b, a)


def _lanewise(instruction: Callable[..., Any]) -> Any:
    """An operation on two operands, of which either may be a plain number."""

    @intrinsic
    def operation(_typing: Any, a: Any, b: Any) -> Any:
        def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            left, right = _widened(context, builder, a, values[0]), _widened(context, builder, b, values[1])
            return instruction(builder, left, right)

        return _lanes(a, b), emit

    return operation


def _define(symbol: Any, instruction: str) -> None:
    """Give an arithmetic sign its meaning for lanes. "contract" lets a·b + c become one instruction."""

    @type_callable(symbol)
    def result_type(_typing: Any) -> Any:
        return lambda a, b: _lanes if _lanes in (a, b) else None

    @lower_builtin(symbol, _LanesType, _LanesType)
    @lower_builtin(symbol, _LanesType, types.Number)
    @lower_builtin(symbol, types.Number, _LanesType)
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        a, b = (_widened(context, builder, *operand) for operand in zip(signature.args, values, strict=True))
        return getattr(builder, instruction)(a, b, flags=["contract"])


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")

total = _across(lambda builder, a, b: builder.fadd(a, b))
largest = _across(_larger)
maximum = _lanewise(_larger)
# 1 where a < b, and 0 elsewhere.
below = _lanewise(lambda builder, a, b: builder.uitofp(builder.fcmp_ordered("<", a, b), _VECTOR))
# The sums of neighbouring lanes: a's in the first half, b's in the second.
pair_sums = _lanewise(
    lambda builder, a, b: builder.fadd(
        _shuffle(builder, a, b, list(range(0, 2 * LANES, 2))),
        _shuffle(builder, a, b, list(range(1, 2 * LANES, 2))),
    )
)
