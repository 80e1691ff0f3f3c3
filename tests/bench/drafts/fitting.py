"""Which of a pair's values a parameter is meant to take."""

import ast
import re

from regraft.releases.entries import COMPUTED, last_of, owner_of
from regraft.releases.shims import constructor_of

from .pairs import PLAIN
from .sample import run

# The words of an annotation that admit a class, besides its own name.
ADMITTED_BY = {
    "list": "List Sequence Iterable",
    "tuple": "Tuple Sequence Iterable",
    "dict": "Dict Mapping",
    "int": "float Hashable",
    "str": "Hashable",
    "type": "Type Callable",
    "NoneType": "None Optional",
}
OF_ANY_TYPE = {"Any", "object"}


class Fit:
    def __init__(self, pair, comparison):
        self.comparison, self.made = comparison, {}
        head = f"import {comparison.old.roots[0]} as lib\n{pair.setup}\n"
        values = [*pair.values, *PLAIN]
        cases = [[f"{head}result = [c.__name__ for c in type({v}).__mro__]"] for v in values]
        self.words = {
            value: {word for c in found["result"] for word in (c, *ADMITTED_BY.get(c, "").split())}
            for value, found in zip(values, run(comparison.old, cases, len(cases)), strict=True)
        }

    def values(self, name, parameter):
        """Those that the annotation names, or else that are of the default's type, or else all."""
        function = constructor_of(getattr(self.comparison.old.trace(name), "node", None))
        nodes = ast.walk(function.args) if function else ()
        hints = [n.annotation for n in nodes if getattr(n, "arg", None) == parameter.name]
        words = {word for hint in hints if hint for word in re.findall(r"\w+", ast.unparse(hint))}
        words -= OF_ANY_TYPE if len(words) > 1 else set()
        found = [value for value, admitted in self.words.items() if words & admitted]
        if not found and parameter.default not in (None, "None", "nan", "inf", COMPUTED):
            kind = type(ast.literal_eval(parameter.default)).__name__
            found = [value for value, admitted in self.words.items() if kind in admitted]
        return found or list(self.words)

    def can_be_made(self, cls):
        """Whether the new release builds one with no arguments, as it does the pair's values."""
        if cls not in self.made:
            new = self.comparison.successor(cls) or cls
            program = f"from {owner_of(new)} import {last_of(new)}\nresult = {last_of(new)}()"
            self.made[cls] = "result" in run(self.comparison.new, [[program]], 1)[0]
        return self.made[cls]
