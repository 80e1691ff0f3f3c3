"""pypdf talks to no service, so a run is judged by the PDFs that it writes."""

from collections.abc import Sequence
from pathlib import Path

from regraft.api import Side, StandIn


class PdfFiles(StandIn):
    spacing_may_differ = True

    def preload(self, side: Side) -> Sequence[str]:
        return ["PyPDF2" if side == "old" else "pypdf"]

    def prelude(self, side: Side) -> Path:
        return Path(__file__).with_name("prelude.py")

    def describer(self) -> Path:
        return Path(__file__).with_name("describer.py")
