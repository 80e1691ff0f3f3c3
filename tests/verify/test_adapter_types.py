import ast
import dataclasses
from pathlib import Path

import pytest
from pydantic import TypeAdapter, ValidationError

from regraft import adapters
from regraft.adapters.dependencies import InstalledGraph, LockGraph
from regraft.adapters.scip import ScipIndex
from regraft.verify.adapters import protocols
from regraft.verify.adapters.confidence import AdapterConfidence, Degraded, Trusted, Unavailable
from regraft.verify.adapters.imports import ProjectImports
from regraft.verify.adapters.inventories import CoverageInventory, RecordedInventory

CONFIDENCE = TypeAdapter(AdapterConfidence)
FOLDER = Path(adapters.__file__).parent
VARIANTS = [
    (Trusted(), '{"kind":"trusted"}'),
    (Degraded(reason="old"), '{"kind":"degraded","reason":"old"}'),
    (Unavailable(reason="gone"), '{"kind":"unavailable","reason":"gone"}'),
]
METHODS = {
    protocols.DepGraphAdapter: {"dependents", "confidence"},
    protocols.ImportGraphAdapter: {"importers", "tests", "confidence"},
    protocols.ScipAdapter: {"references", "confidence"},
    protocols.TestInventoryAdapter: {"tests_at", "confidence"},
}


@pytest.mark.parametrize(("value", "text"), VARIANTS)
def test_the_json_shape(value, text):
    assert value.model_dump_json() == text
    assert type(CONFIDENCE.validate_json(text)) is type(value)


@pytest.mark.parametrize(("value", "text"), VARIANTS)
def test_a_confidence_is_frozen_and_closed(value, text):
    with pytest.raises(ValidationError, match="frozen"):
        value.kind = value.kind
    with pytest.raises(ValidationError, match="extra_forbidden"):
        CONFIDENCE.validate_python({**value.model_dump(), "note": "x"})


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "trusted", "reason": "x"},
        {"kind": "degraded"},
        {"kind": "unavailable", "reason": ""},
        {"kind": "fine"},
        {},
    ],
)
def test_a_wrong_confidence_is_rejected(fields):
    with pytest.raises(ValidationError):
        CONFIDENCE.validate_python(fields)


def test_occurrence_and_test_id():
    occurrence = protocols.Occurrence("a.py", 1, 2)
    assert dataclasses.asdict(occurrence) == {"file": "a.py", "line": 1, "col": 2}
    with pytest.raises(dataclasses.FrozenInstanceError):
        occurrence.line = 3
    assert protocols.TestId.__supertype__ is str


@pytest.mark.parametrize("protocol", METHODS)
def test_a_protocol_needs_each_of_its_methods(protocol):
    def having(names):
        return type("Adapter", (), dict.fromkeys(names, print))()

    assert isinstance(having(METHODS[protocol]), protocol)
    assert not any(isinstance(having(METHODS[protocol] - {m}), protocol) for m in METHODS[protocol])


def test_without_its_source_each_adapter_is_unavailable(tmp_path):
    for adapter, protocol in [
        (LockGraph(tmp_path), protocols.DepGraphAdapter),
        (InstalledGraph(tmp_path), protocols.DepGraphAdapter),
        (ProjectImports({}), protocols.ImportGraphAdapter),
        (ScipIndex(tmp_path, {}), protocols.ScipAdapter),
        (CoverageInventory(tmp_path, []), protocols.TestInventoryAdapter),
        (RecordedInventory([]), protocols.TestInventoryAdapter),
    ]:
        assert isinstance(adapter, protocol)
        assert adapter.confidence().kind == "unavailable"


@pytest.mark.parametrize("name", ["confidence.py", "protocols.py"])
def test_the_types_import_nothing_that_does_io(name):
    nodes = list(ast.walk(ast.parse((FOLDER / name).read_text())))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {a.name for node in nodes if isinstance(node, ast.Import) for a in node.names}
    pure = {"__future__", "collections.abc", "dataclasses", "typing", "pydantic"}
    assert imported <= {*pure, "regraft.adapters.confidence"}
    assert not {"open", "print"} & {node.id for node in nodes if isinstance(node, ast.Name)}


def test_validation_is_never_bypassed():
    assert not [f for f in FOLDER.parent.rglob("*.py") if "model_construct" in f.read_text()]
