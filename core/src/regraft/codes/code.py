"""One word of the vocabulary."""

from typing import Literal, NamedTuple

Category = Literal["kind", "confidence", "status", "hold", "warning", "notice", "skip", "refusal"]


class Code(NamedTuple):
    name: str
    category: Category
    meaning: str
    advice: str = ""
