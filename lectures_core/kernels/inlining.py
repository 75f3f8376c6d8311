"""Parts of kernels, which become machine code only inside the kernel that calls them.

Left to itself, numba optimises and assembles each part, and then again within each of its callers.
That would double the wait on a first run.
"""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import compile_extra
from numba.core.registry import cpu_target
from numba.core.targetconfig import ConfigStack
from numba.extending import lower_builtin, type_callable

Function = TypeVar("Function", bound=Callable[..., Any])


def inlined(function: Function) -> Function:
    """A part that the compiler copies into a kernel, with that kernel's options."""

    def translation(arguments: tuple[Any, ...]) -> Any:
        return _translate(function, tuple(map(types.unliteral, arguments)), ConfigStack().top().nrt)

    def signature_for(*arguments: Any) -> Any:
        return translation(arguments).signature

    signature_for.__signature__ = inspect.signature(function)  # type: ignore[attr-defined]
    type_callable(function)(lambda _typing: signature_for)

    @lower_builtin(function, types.VarArg(types.Any))
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        part = translation(signature.args)
        context.add_linking_libs([part.library])
        return context.call_internal(builder, part.fndesc, part.signature, values)

    return function


@cache
def _translate(function: Callable[..., Any], arguments: tuple[Any, ...], _counts_references: bool) -> Any:
    """Into LLVM's language, and no further."""
    flags = ConfigStack().top().copy()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = flags.forceinline = True
    typing, target = cpu_target.typing_context, cpu_target.target_context
    library = _Unassembled(target.codegen(), function.__qualname__)
    return compile_extra(typing, target, function, arguments, None, flags, {}, library)


class _Unassembled(JITCodeLibrary):
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True
