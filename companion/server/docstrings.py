"""The docstrings under a class's fields, which Python keeps only in the source.

pydantic can read them too, but only as each class is defined, which would slow every start.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


def field_docstrings(owner: type) -> dict[str, str]:
    """By the name of the field, inherited ones included."""
    found: dict[str, str] = {}
    for base in vars(owner).get("__orig_bases__", owner.__bases__):
        if isinstance(base, type):
            found |= field_docstrings(base)
    if owner.__module__.startswith("companion."):
        found |= _in_module(owner.__module__).get(owner.__name__, {})
    return found


@cache
def _in_module(name: str) -> dict[str, dict[str, str]]:
    module = ast.parse(inspect.getsource(sys.modules[name]))
    return {each.name: _in_class(each) for each in module.body if isinstance(each, ast.ClassDef)}


def _in_class(definition: ast.ClassDef) -> dict[str, str]:
    found = {}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=field)), ast.Expr(ast.Constant(str(docstring))):
                found[field] = inspect.cleandoc(docstring)
    return found
