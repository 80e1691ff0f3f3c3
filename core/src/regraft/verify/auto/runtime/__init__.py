"""What drivers are written with. They import it as `regraft_driving`.

It runs on the project's Python, 3.8 or later, and imports only the standard library at the top.
docs/drivers.md describes each name.
"""

from .answers import briefly
from .fakes import Fake
from .pages import Page
from .programs import definitions, find, load, run_command, run_notebook, run_script, run_tests
from .samples import sample, sample_base64, sample_bytes, sample_folder, sample_image, upload
from .servers import Server
from .showing import finished, show
from .surroundings import start
from .web import Client, django_client

__all__ = [
    "Client",
    "Fake",
    "Page",
    "Server",
    "briefly",
    "definitions",
    "django_client",
    "find",
    "finished",
    "load",
    "run_command",
    "run_notebook",
    "run_script",
    "run_tests",
    "sample",
    "sample_base64",
    "sample_bytes",
    "sample_folder",
    "sample_image",
    "show",
    "start",
    "upload",
]
