from tests.cli.harness import regraft, toy_packs  # noqa: F401
from tests.resolve.conftest import index  # noqa: F401
