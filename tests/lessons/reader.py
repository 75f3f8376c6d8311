"""A student with a calculator: works an equation out from nothing but the MathML on screen."""

import re
from xml.etree import ElementTree

import numpy as np

SIGNS = {"−": "-", "·": "*", "×": "*", "∙": "@", "∞": "inf"}
LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
NAMES = {
    "log": np.log,
    "log2": np.log2,
    "exp": np.exp,
    "tanh": np.tanh,
    "σ": lambda x: 1 / (1 + np.exp(-x)),
    "sqrt": np.sqrt,
    "abs": np.abs,
    "max": lambda a, *more: np.maximum(a, *more) if more else np.max(a),
    "min": lambda a, *more: np.minimum(a, *more) if more else np.min(a),
    "mean": np.mean,
    "array": np.array,
    "n": np.float64,
    "inf": np.inf,
}


def python_number(text):
    mantissa, _, power = re.sub("[,\xa0]", "", text).partition("×10")
    digits = mantissa.lstrip("−").replace("∞", "inf")
    return "-" * text.startswith("−") + f"n({digits})" + f"*10.0**({power.translate(LOWERED)})" * bool(power)


def python(node):
    children = [python(child) for child in node]
    match node.tag:
        case "mn":
            return python_number(node.text)
        case "mo" | "mi":
            return SIGNS.get(node.text, node.text).replace("₂", "2").replace("[", "").replace("]", "")
        case "mspace":
            return " "
        case "mfrac":
            return "(({})/({}))".format(*children)
        case "msup":
            return "{}**({})".format(*children)
        case "msqrt":
            return f"sqrt({children[0]})"
        case "munder":
            return children[0]
        case "mtable":
            return f"array([{','.join(children)}])"
        case "mtr":
            return f"[{','.join(children)}]"
    if node.get("class") == "name":
        return "NAME"
    if node.get("class") == "vector":
        return f"array([{','.join(each for each in children if each not in '(),…')}])"
    return "".join(children)


def calculate(source):
    source = re.sub(r"(\w) (n\([^)]*\)|array\(.*?\]\))", r"\1(\2)", source)
    source = re.sub(r"(?<![)|])\|", "abs(", source).replace("|", ")")
    with np.errstate(all="ignore"):
        return eval(source, dict(NAMES))


def half_a_last_place(shown):
    mantissa, _, power = shown.partition("×10")
    decimals = len(mantissa.partition(".")[2])
    return 0.5001 * 10.0 ** (int(power.translate(LOWERED)) - decimals if power else -max(decimals, 2))


def recompute(markup):
    """Asserts that each form in a chain of = and ≈ gives the result at its end, to the digits shown."""
    root = ElementTree.fromstring("<mrow>" + re.sub("<wbr>|&nbsp;", "", markup) + "</mrow>")
    source = python(root)
    *chain, result = re.split("([=≈←])", re.sub("^NAME[=≈←]", "", source))
    if "…" in markup and re.search("max|min|mean|@", source):
        return  # Some operands are not on screen.
    shown = calculate(result)
    numbers = [each.text for each in root.iter("mn")][-np.size(shown) :]
    slack = np.reshape([half_a_last_place(each) for each in numbers], np.shape(shown))
    for at in range(0, len(chain), 2):
        is_exact = "≈" not in chain[at:]
        worked = calculate(chain[at])
        allowed = 1e-8 * (1 + np.abs(worked)) if is_exact else slack + 1e-12 * np.abs(worked)
        with np.errstate(invalid="ignore"):
            assert np.all((worked == shown) | (np.abs(worked - shown) <= allowed)), f"{source} gives {worked}"
