"""Every key that the code asks for has a string, and every string is asked for.

A key that is built from parts, such as f"rest.started.{kind}", counts as any key of that shape.
"""

import ast
import json
import re
from collections import Counter
from fnmatch import filter as matching
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent
MODULE = CHECKOUT / "foundry-module"
PREFIX = "COMPANION."

# For each function that takes a key: which argument it is, and what the function puts before it.
PYTHON_CALLS = {
    "text": (0, ""),
    "Refusal": (0, "refusal."),
    "refusing_mistakes": (0, "refusal."),
    "look_up": (2, "refusal."),
}
LITERAL = r"""["`]((?:[\w.]|\$\{[^}]*\})+)["`]"""
SCRIPT_CALLS = {
    rf"\bt\(\s*{LITERAL}": "ui.",
    rf"\bkey: (?=.(?:ui|foundry|link|refusal)\.){LITERAL}": "",
    rf"Refusal\.saying\(\s*{LITERAL}": "",
    rf"new Refusal\({LITERAL}\)": "",
    rf"(?=.COMPANION\.){LITERAL}": "",
}
READ_BY_FOUNDRY = ["TYPES.*", "foundry.site.FIELDS.*"]


def defined():
    files = (MODULE / "lang/en").rglob("*.json")
    pairs = [pair for f in files for pair in json.loads(f.read_bytes(), object_pairs_hook=list)]
    return [key.removeprefix(PREFIX) for key, _ in pairs]


def sources(*patterns):
    return [f.read_text(encoding="utf-8") for each in patterns for f in CHECKOUT.glob(each)]


def python_nodes():
    """Files that use SQLAlchemy's own `text` are left out."""
    sql = re.compile(r"from sqlalchemy import .*\btext\b")
    worded = [each for each in sources("companion/**/*.py") if not sql.search(each)]
    return [node for source in worded for node in ast.walk(ast.parse(source))]


def scripts():
    return sources("foundry-module/scripts/**/*.mjs", "companion/web/**/*.mjs")


def shapes(node):
    """The keys that a Python expression can be, with * for a part that is worked out."""
    match node:
        case ast.Constant(value=str(key)):
            return [key]
        case ast.JoinedStr(values=parts):
            return ["".join(p.value if isinstance(p, ast.Constant) else "*" for p in parts)]
        case ast.IfExp(body=one, orelse=other):
            return shapes(one) + shapes(other)
    return []


def script_shapes(pattern):
    found = (literal for script in scripts() for literal in re.findall(pattern, script))
    return {re.sub(r"\$\{[^}]*\}", "*", literal).removeprefix(PREFIX) for literal in found}


def asked_for():
    keys = {before + key for call, before in SCRIPT_CALLS.items() for key in script_shapes(call)}
    for node in python_nodes():
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in PYTHON_CALLS:
            position, before = PYTHON_CALLS[node.func.id]
            keys |= {before + key for each in node.args[position:][:1] for key in shapes(each)}
    return keys - {"foundry.site"}


def mentioned():
    """Keys also travel in variables and tables, so any literal that spells one counts."""
    python = {key for node in python_nodes() for key in shapes(node)}
    spelled = {before + key for key in python for before in ("", "refusal.")}
    spelled |= {before + key for key in script_shapes(f"(?={LITERAL})") for before in ("", "ui.")}
    # A shape that only names a namespace would vouch for every key in it.
    vague = re.compile(r"(ui\.|refusal\.|foundry\.)?\w*\*")
    return {key for key in spelled if re.fullmatch(r"[\w.*]+", key) and not vague.match(key)}


def test_no_key_is_missing():
    keys = defined()
    assert sorted(key for key in asked_for() if not matching(keys, key)) == []


def test_no_key_is_unused():
    keys, spelled = defined(), mentioned()
    built = [*READ_BY_FOUNDRY, *(key for key in spelled if "*" in key)]
    used = spelled.union(*(matching(keys, shape) for shape in built))
    assert sorted(set(keys) - used) == []


def test_no_key_is_repeated_or_inside_another():
    """Foundry expands dotted keys into objects, where either would silently replace a string."""
    keys = defined()
    branches = {key[:dot] for key in keys for dot in range(len(key)) if key[dot] == "."}
    assert [key for key, times in Counter(keys).items() if times > 1 or key in branches] == []
