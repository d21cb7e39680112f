"""The core's functions as symbols. Compiled code holds their names, and each process links them."""

import re
from collections.abc import Sequence

from llvmlite import binding, ir
from numba.core import cgutils
from numba.core.codegen import CPUCodeLibrary

from .. import _core

_PREFIX = "showhand_numba_"


def link() -> None:
    for name, address in _core.addresses().items():
        binding.add_symbol(_PREFIX + name, address)


def call(builder: ir.IRBuilder, name: str, args: Sequence[ir.Value]) -> ir.Value:
    """Calls one of them. Each returns 32 bits."""
    kind = ir.FunctionType(cgutils.int32_t, [arg.type for arg in args])
    function = cgutils.get_or_insert_function(builder.module, kind, _PREFIX + name)
    function.attributes.add("nounwind")
    return builder.call(function, args)


def is_called_by(library: CPUCodeLibrary) -> bool:
    """Whether the compiled code calls the core, at any depth."""
    functions = library._get_module_for_linking().functions
    return any(function.name.startswith(_PREFIX) for function in functions)


def calls_a_pointer(library: CPUCodeLibrary) -> bool:
    """Whether it calls a function that is chosen at run time, which may then call the core."""
    return bool(re.search(r'\bcall [^@\n]*%[-\w.$"]+\(', str(library._get_module_for_linking())))
