"""The `errors` table of a pack: what each class is raised for, and tests that tell those apart."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from regraft.edit.code import Code, joined
from regraft.edit.templates import code

Failure: TypeAlias = int | str  # A status, or a word such as "timeout".
Failures: TypeAlias = frozenset[Failure]

OTHER = "other"  # Any error that is not the library's.


class ErrorClass(NamedTuple):
    """An old class, with the failures that it stood for and those that its successors do."""

    name: str
    new: tuple[str, ...]
    before: Failures
    after: Failures


class _Test(NamedTuple):
    true: str
    false: str


class Condition(NamedTuple):
    """A test of an error, which passes if all parts of one alternative do."""

    alternatives: list[list[_Test]]

    def met_by(self, error: Code) -> Code:
        if len(self.alternatives) == 1:
            return code(_all_of(self.alternatives[0]), e=error)
        options = (f"({_all_of(t)})" if t[1:] else t[0].true for t in self.alternatives)
        return code(" or ".join(options), e=error)

    def failed_by(self, error: Code) -> Code:
        options = (f"not ({_all_of(t)})" if t[1:] else t[0].false for t in self.alternatives)
        return code(" and ".join(options), e=error)


def _all_of(tests: list[_Test]) -> str:
    return " and ".join(test.true for test in tests)


def spelt(name: str) -> str:
    """A template for a class, through its module."""
    module, _, last = name.rpartition(".")
    return f"${{{module}}}.{last}"


def _failures(listed: Iterable[Failure]) -> Failures:
    found: set[Failure] = set()
    for failure in listed:
        low, _, high = str(failure).partition("-")
        is_range = low.isdigit() and high.isdigit()
        found.update(range(int(low), int(high) + 1) if is_range else [failure])
    return frozenset(found)


class ErrorTable:
    def __init__(self, table: Mapping[str, Any], usable: Collection[str] | None) -> None:
        self.status: str = table.get("status", "")
        self.parts: Mapping[str, Mapping[str, Any]] = table.get("parts", {})
        self.rare = _failures(table.get("rare", ()))
        self.new = {name: self._with_parts(found) for name, found in table["new"].items()}
        self.new = {name: self.new[name] for name in usable or self.new}
        self.old = {name: self._old(name, found) for name, found in table["old"].items()}
        self.every = frozenset(f for cls in self.old.values() for f in cls.before | cls.after)

    def _with_parts(self, listed: Iterable[Failure]) -> Failures:
        found = _failures(listed)
        return found | {name for name, part in self.parts.items() if part["of"] in found}

    def _old(self, name: str, entry: Any) -> ErrorClass:
        entry = entry if isinstance(entry, Mapping) else {"for": entry}
        before = self._with_parts(entry["for"])
        new = tuple(entry.get("to", self.narrowest(before, self.new)))
        return ErrorClass(name, new, before, frozenset(f for n in new for f in self.new[n]))

    def narrowest(self, failures: Failures, names: Iterable[str]) -> list[str]:
        """The one class that takes those of the failures that still have a class, if any do."""
        raised = {f for f in failures if any(f in found for found in self.new.values())}
        covering = (name for name in names if raised and raised <= self.new[name])
        return sorted(covering, key=lambda name: len(self.new[name]))[:1]

    def has_status(self, failures: Iterable[Failure]) -> bool:
        return all(isinstance(failure, int) or failure in self.parts for failure in failures)

    def class_with_status(self, failures: Failures) -> list[str]:
        return self.narrowest(failures, (n for n, f in self.new.items() if self.has_status(f)))

    def condition(self, failures: Failures, among: Failures) -> Condition:
        """The test that an error, known to be one of `among`, is one of `failures`."""
        statuses = frozenset(failure for failure in failures if isinstance(failure, int))
        found = [self._by_status(statuses, failures, among)] if statuses else []
        words = {failure for failure in failures if not self.has_status([failure])}
        return Condition([*found, *([test] for test in self._by_class(words, among))])

    def _by_status(self, statuses: Failures, failures: Failures, among: Failures) -> list[_Test]:
        options = [self._compare(statuses, among)] if self.has_status(among) else []
        for name in self.class_with_status(statuses):
            rest = among & self.new[name]
            options.append([_is_instance(name), *self._compare(statuses, rest)])
        shortest = min(
            filter(None, options), key=lambda tests: sum(len(test.true) for test in tests)
        )
        parts = (
            p for name, p in self.parts.items() if p["of"] in statuses and name not in failures
        )
        kept = [_Test(_negated(part["test"]), part["test"]) for part in parts]
        return kept if kept and options[0] == [] else [*shortest, *kept]

    def _compare(self, statuses: Failures, among: Failures) -> list[_Test]:
        others = {failure for failure in among - statuses if isinstance(failure, int)}
        if not others:
            return []
        inside, outside = (self._is_one_of(found) for found in (statuses, others))
        return [min(inside, _Test(outside.false, outside.true), key=lambda test: len(test.true))]

    def _is_one_of(self, statuses: Iterable[Failure]) -> _Test:
        numbers, status = sorted(map(int, statuses)), f"$e.{self.status}"
        if len(numbers) == 1:
            return _Test(f"{status} == {numbers[0]}", f"{status} != {numbers[0]}")
        listed = str(tuple(numbers))
        if len(numbers) > 5 and numbers[-1] - numbers[0] < len(numbers):
            listed = f"range({numbers[0]}, {numbers[-1] + 1})"
        return _Test(f"{status} in {listed}", f"{status} not in {listed}")

    def _by_class(self, words: set[Failure], among: Failures) -> Iterator[_Test]:
        for name, found in sorted(self.new.items(), key=lambda item: -len(item[1])):
            below = (other for other in self.new.values() if other < found)
            own = found.difference(*below)
            if found & words and found & among <= words:
                yield _is_instance(name)
                words -= found
            elif own and own <= words:
                yield _Test(f"type($e) is {spelt(name)}", f"type($e) is not {spelt(name)}")
                words -= own


def _negated(test: str) -> str:
    return (
        test.replace(" == ", " != ") if test.count(" ") == 2 and "==" in test else f"not ({test})"
    )


def _is_instance(name: str) -> _Test:
    return _Test(f"isinstance($e, {spelt(name)})", f"not isinstance($e, {spelt(name)})")


def as_tuple(classes: list[Code]) -> Code:
    return ["(", joined(classes), ")"]
