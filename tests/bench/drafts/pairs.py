"""The pairs of releases, and the values with which their functions are tried."""

from typing import NamedTuple


class Pair(NamedTuple):
    old: str
    new: list[str]
    values: list[str]  # Code that works on both releases. `lib` is the top module.
    setup: str = ""
    beside: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()  # Only these are compared.
    top_level: bool = False  # Only the names of the top module are counted.


PLAIN = ["0", "1", '"a"', '["a", "b"]', '{"a": 1}', "2.5", 'b"a"', "None", "True"]
PDF = """
import io
writer = lib.PdfWriter()
writer.add_blank_page(200, 300)
writer.add_blank_page(100, 100)
data = io.BytesIO()
writer.write(data)
reader = lib.PdfReader(data)
"""
LANGCHAIN = """
from langchain_core.documents import Document
from langchain_core.embeddings import DeterministicFakeEmbedding
from langchain_core.language_models import FakeListLLM
from langchain_core.prompts import PromptTemplate
"""
MOST_USED = ["chains", "text_splitter", "schema", "prompts", "memory", "output_parsers"]
MODEL = """
class Model(lib.BaseModel):
    a: int = 1
"""

PAIRS = {
    "pypdf": Pair(
        "PyPDF2==2.12.1",
        ["pypdf==7.4.2"],
        [
            *("reader", "writer", "reader.pages[0]", "reader.pages[0].mediabox", "io.BytesIO()"),
            *("90", "(1, 2)", '"/SinglePage"', '"/UseNone"', 'lib.generic.NameObject("/A")'),
            *("lib.generic.NumberObject(3)", "lib.generic.DictionaryObject()"),
            *("lib.generic.ArrayObject()", "lib.generic.BooleanObject(True)"),
            *("lib.generic.FloatObject(1.5)", 'lib.generic.TextStringObject("a")'),
        ],
        PDF,
    ),
    "langchain": Pair(
        "langchain==0.3.27",
        [
            *("langchain==1.0.5", "langchain-classic==1.0.0", "langchain-community==0.4.1"),
            *("langchain-core==1.0.4", "langchain-text-splitters==1.0.0"),
        ],
        [
            'FakeListLLM(responses=["a"])',
            'PromptTemplate.from_template("{a}")',
            '[Document(page_content="a")]',
            "DeterministicFakeEmbedding(size=2)",
        ],
        LANGCHAIN,
        modules=tuple(f"langchain.{name}" for name in MOST_USED),
    ),
    "numpy": Pair(
        "numpy==1.26.4",
        ["numpy==2.3.5"],
        ["lib.array([[1.5, 0.0], [3.25, 4.0]])", "lib.array([1, 2, 3])", '"float32"'],
        top_level=True,
    ),
    "networkx": Pair(
        "networkx==2.8.8",
        ["networkx==3.4.2"],
        ["lib.path_graph(4)", "lib.path_graph(4, lib.DiGraph)", "[0, 2]", "3"],
    ),
    "flask": Pair("flask==2.2.5", ["flask==3.1.1"], ['"<a>"', '"flask"', 'lib.Flask("a")']),
    "werkzeug": Pair("werkzeug==2.2.3", ["werkzeug==3.1.3"], ['"a=1&b=2"', '"/a b"']),
    "pandas": Pair(
        "pandas==1.5.3",
        ["pandas==2.3.3"],
        [
            *('lib.DataFrame({"a": [1.0, None, 3.0], "b": [3, 2, 1]})', "lib.Series([1, None, 3])"),
            *("lib.Index([1, 2, 3])", 'lib.date_range("2020-01-01", periods=3)'),
            *('lib.Timestamp("2020-01-01")', "lib.Series([1, None, 3]).groupby([0, 0, 1])"),
            'lib.DataFrame({"a": [1.0, None, 3.0], "b": [3, 3, 1]}).groupby("b")',
            'lib.Series([1, 2], lib.date_range("2020-01-01", periods=2)).resample("12h")',
        ],
        beside=("numpy<2",),
    ),
    "pillow": Pair(
        "pillow==9.5.0",
        ["pillow==11.3.0"],
        ['Image.new("RGB", (4, 4), "red")', "(2, 2)", '"RGB"'],
        "from PIL import Image\n",
    ),
    "pydantic": Pair(
        "pydantic==1.10.13", ["pydantic==2.11.7"], ["Model()", "Model", "int", '"a_b"'], MODEL
    ),
}
