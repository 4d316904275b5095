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
VAGUE = re.compile(r"(ui\.|refusal\.|foundry\.)?\w*\*")
"""A shape that only names a namespace, and so would match every key in it."""
READ_BY_FOUNDRY = ["TYPES.*", "foundry.site.FIELDS.*"]


def defined(*folders):
    """The keys in these folders of lang/en, or in all of them."""
    english = MODULE / "lang/en"
    files = [f for folder in folders or ["**"] for f in english.glob(f"{folder}/*.json")]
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


def script_shapes(pattern, texts=None):
    found = (literal for script in texts or scripts() for literal in re.findall(pattern, script))
    return {re.sub(r"\$\{[^}]*\}", "*", literal).removeprefix(PREFIX) for literal in found}


def asked_by_scripts(texts):
    calls = SCRIPT_CALLS.items()
    keys = {before + key for call, before in calls for key in script_shapes(call, texts)}
    return keys - {"foundry.site"}


def asked_by_service():
    keys = set()
    for node in python_nodes():
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in PYTHON_CALLS:
            position, before = PYTHON_CALLS[node.func.id]
            keys |= {before + key for each in node.args[position:][:1] for key in shapes(each)}
    return keys


def asked_for():
    return asked_by_scripts(scripts()) | asked_by_service()


def in_bundle(script):
    """The sources that went into a built script, from its source map."""
    return json.loads(next(CHECKOUT.glob(f"{script}.map")).read_bytes())["sourcesContent"]


def withheld(asked, *folders):
    """The keys that are asked for, and defined only outside these folders."""
    elsewhere = set(defined()) - set(defined(*folders))
    shapes = (shape for shape in asked if not VAGUE.match(shape))
    return sorted({key for shape in shapes for key in matching(elsewhere, shape)})


def mentioned():
    """Keys also travel in variables and tables, so any literal that spells one counts."""
    python = {key for node in python_nodes() for key in shapes(node)}
    spelled = {before + key for key in python for before in ("", "refusal.")}
    spelled |= {before + key for key in script_shapes(f"(?={LITERAL})") for before in ("", "ui.")}
    spelled |= {f"ui.{labels}.*" for labels in script_shapes(rf"\bdraft\((?:\w+, ){{3}}{LITERAL}")}
    return {key for key in spelled if re.fullmatch(r"[\w.*]+", key) and not VAGUE.match(key)}


def test_no_key_is_missing():
    keys = defined()
    assert sorted(key for key in asked_for() if not matching(keys, key)) == []


def test_no_key_is_unused():
    keys, spelled = defined(), mentioned()
    built = [*READ_BY_FOUNDRY, *(key for key in spelled if "*" in key)]
    used = spelled.union(*(matching(keys, shape) for shape in built))
    used |= {f"for_scripts.{key}" for key in used}
    assert sorted(set(keys) - used) == []


def test_no_key_is_repeated_or_inside_another():
    """Foundry expands dotted keys into objects, where either would silently replace a string."""
    keys = defined()
    branches = {key[:dot] for key in keys for dot in range(len(key)) if key[dot] == "."}
    assert [key for key, times in Counter(keys).items() if times > 1 or key in branches] == []


def test_whatever_the_service_says_can_be_read_everywhere():
    """The help for a house rule is in no refusal or outcome. Only its own page asks for it."""
    assert withheld(asked_by_service() | {"refusal.[a-z]*", "rule.*.label"}, ".") == []


def test_each_bundle_is_sent_the_strings_that_it_asks_for():
    module = in_bundle("foundry-module/dist/companion.mjs")
    panels = in_bundle("foundry-module/dist/panels.mjs")
    page = in_bundle("companion/web/dist/main-*.js") + in_bundle("companion/web/dist/chunk-*.js")
    gm_pages = in_bundle("companion/web/dist/gm-pages-*.js")

    assert withheld(asked_by_scripts(module), ".", "foundry") == []
    assert withheld(asked_by_scripts(panels), ".", "foundry", "panels", "foundry-panels") == []
    assert withheld(asked_by_scripts(page), ".", "panels", "web") == []
    assert withheld(asked_by_scripts(gm_pages), ".", "panels", "web", "web-gm") == []
