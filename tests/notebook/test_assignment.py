import json
from pathlib import Path
from unittest.mock import patch

import nbformat
import numpy as np
import pytest
from plotly.graph_objects import Figure
from scipy import sparse

from lectures_core import InputError
from lectures_core.assignment import TASKS, check

NOTEBOOK = Path(__file__).parents[2] / "docs" / "assignment.ipynb"
# As a student might write them, with none of the core.
RIGHT = {
    "co-occurrence": """def count_pairs(sentences, n, window):
    X = np.zeros((n, n))
    for words in sentences:
        for t, i in enumerate(words):
            for k in range(max(0, t - window), min(len(words), t + window + 1)):
                if k != t:
                    X[i, words[k]] += 1
    return X""",
    "skip-gram": """def skip_gram(V, U, c, o):
    v = V[c]
    p = np.exp(U @ v)
    p = p / p.sum()
    errors = p - np.eye(len(U))[o]
    return -np.log(p[o]), errors @ U, np.outer(errors, v)""",
    "negative-sampling": """def negative_sampling(V, U, c, o, negatives):
    v, grad_U = V[c], np.zeros_like(U)
    pull, push = 1 / (1 + np.exp(-U[o] @ v)), 1 / (1 + np.exp(-U[negatives] @ v))
    grad_U[o] += (pull - 1) * v
    np.add.at(grad_U, negatives, np.outer(push, v))
    return -np.log(pull) - np.log(1 - push).sum(), (pull - 1) * U[o] + push @ U[negatives], grad_U""",
}
# A piece of the right solution, what stands in its place, and what the check must say.
WRONG = {
    "co-occurrence": [
        ("t + window + 1", "t + window", "too short on the right"),
        ("in sentences", "in [sum(sentences, [])]", "cross from one sentence"),
        ("k != t", "k > t", "one direction"),
        ("k != t", "True", "its own context"),
        ("k != t", "words[k] != i", "Compare positions"),
        ("+= 1", "= 1", "set to 1"),
        ("    return", "        return", "only the first sentence"),
        ("max(0, t - window)", "max(-len(words), t - window)", "wraps round"),
        ("for t, i in enumerate(words)", "for t, i in zip(map(words.index, words), words)", "first place"),
        ("+= 1", "+= 3", "No usual slip"),
        ("min(len(words), t + window + 1)", "t + window + 1", "raised IndexError in line 7"),
        ("(n, n)", "(n + 1, n)", "shape (4, 3), but must have shape (3, 3)"),
        ("return X", "sentences.pop(); return X", "changes its argument sentences"),
        ("return X", "print(X)", "not written yet"),
        ("return X", "return {}", "must be a number or an array"),
        (", n, window", ", window", "must take the arguments sentences, n, window"),
    ],
    "skip-gram": [
        ("errors @ U", "-errors @ U", "grad_v is wrong. The sign is reversed"),
        ("p = p / p.sum()", "p = U @ v", "softmax is missing"),
        ("p = p / p.sum()", "", "not divided by its sum"),
        ("v = V[c]", "V, U = U, V; v = V[c]", "u and v are swapped"),
        ("p - np.eye(len(U))[o]", "p", "observed word's term is missing"),
        ("-np.log(p[o])", "p[o]", "log is missing"),
        ("np.log", "np.log2", "natural"),
        ("np.outer(errors, v)", "np.outer(v, errors)", "transposed"),
        ("-np.log(p[o]), ", "", "must return 3 values"),
        ("-np.log(p[o])", "np.log(-p[o] * p[0] - 9)", "loss is wrong"),
        ("    return", "    v -= 0.1\n    return", "changes its argument V"),
    ],
    "negative-sampling": [
        (
            "np.add.at(grad_U, negatives, np.outer(push, v))",
            "grad_U[negatives] += np.outer(push, v)",
            "twice",
        ),
        ("np.log(1 - push)", "np.log(push)", "minus inside"),
        ("np.outer(push, v)", "np.outer(1 - push, v)", "only in its loss"),
        (".sum()", ".mean()", "averaged"),
        ("+ push @", "- push @", "negatives' terms have the wrong sign"),
        ("np.add.at(grad_U, negatives, np.outer(push, v))", "", "only row o"),
        ("= V[c]", "= U[c]", "taken from U"),
    ],
}


def function_in(source):
    defined = {}
    exec(source, {"np": np}, defined)
    return defined.popitem()[1]


def run_notebook(solutions):
    """Each check's verdict, and the notebook's variables. A solution replaces its function's cell."""
    cells = [cell.source for cell in nbformat.read(NOTEBOOK, 4).cells if cell.cell_type == "code"]
    written = {source.splitlines()[0]: source for source in solutions}
    variables, verdicts = {}, []
    with patch.object(Figure, "show"):
        for cell in cells:
            if cell.startswith("check("):
                verdicts.append(eval(cell, variables))
            else:
                exec(written.get(cell.splitlines()[0], cell), variables)
    return verdicts, variables


def test_the_notebook_is_valid_and_stores_no_outputs():
    notebook = json.loads(NOTEBOOK.read_text(encoding="utf-8"))
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") for cell in notebook["cells"])


def test_the_notebook_runs_before_anything_is_written():
    verdicts, variables = run_notebook([])
    assert ["not written yet" in verdict.message for verdict in verdicts] == [True] * 3
    assert "vectors" not in variables


def test_right_solutions_pass_and_train_vectors():
    verdicts, variables = run_notebook(RIGHT.values())
    assert [verdict.passed for verdict in verdicts] == [True] * 3
    assert variables["vectors"].doesnt_match(["tea", "coffee", "milk", "paris"]) == "paris"


def test_the_last_cell_takes_whatever_the_checks_pass():
    """Counts may be sparse, and since o is never a negative, its row may be set and not added to."""
    counts = RIGHT["co-occurrence"].replace(
        "return X", "from scipy import sparse; return sparse.csr_array(X)"
    )
    strict = RIGHT["negative-sampling"].replace("grad_U[o] +=", "assert o not in negatives; grad_U[o] =")
    _, variables = run_notebook([counts, strict])
    assert variables["vectors"].doesnt_match(["tea", "coffee", "milk", "paris"]) == "paris"


def test_wrong_solutions_in_the_notebook_get_their_slips_named():
    firsts = {task: slips[0] for task, slips in WRONG.items()}
    verdicts, variables = run_notebook(
        RIGHT[task].replace(old, new) for task, (old, new, _) in firsts.items()
    )
    for verdict, (*_, said) in zip(verdicts, firsts.values(), strict=True):
        assert not verdict and said in repr(verdict)
    assert "vectors" not in variables


@pytest.mark.parametrize(
    ("task", "old", "new", "said"), [(task, *each) for task in WRONG for each in WRONG[task]]
)
def test_a_wrong_solution_is_told_why(task, old, new, said):
    verdict = check(task, function_in(RIGHT[task].replace(old, new)))
    assert not verdict.passed and said in verdict.message
    assert check(task, function_in(RIGHT[task]))


@pytest.mark.parametrize("name", TASKS)
def test_the_inputs_tell_every_slip_from_the_right_answer_and_from_the_others(name):
    task = TASKS[name]
    for slip in task.slips:

        def solution(*arguments, slip=slip):
            results = slip.replay(**dict(zip(task.cases[0], arguments, strict=True)))
            return results if len(results) > 1 else results[0]

        assert slip.advice in check(name, solution).message


def test_a_sparse_matrix_or_plain_lists_will_do():
    count = function_in(RIGHT["co-occurrence"])
    assert check("co-occurrence", lambda *given: sparse.csr_array(count(*given)))
    assert check("co-occurrence", lambda *given: count(*given).tolist())


def test_a_wrong_call_of_check_is_explained():
    with pytest.raises(InputError, match="The tasks are co-occurrence"):
        check("glove", print)
    with pytest.raises(InputError, match="the function itself"):
        check("skip-gram", np.zeros(2))
