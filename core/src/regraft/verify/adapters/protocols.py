"""The public names of the four kinds of evidence adapter."""

from regraft.adapters.protocols import (
    DepGraphAdapter,
    ImportGraphAdapter,
    Occurrence,
    ScipAdapter,
    TestId,
    TestInventoryAdapter,
)

__all__ = [
    "DepGraphAdapter",
    "ImportGraphAdapter",
    "Occurrence",
    "ScipAdapter",
    "TestId",
    "TestInventoryAdapter",
]
