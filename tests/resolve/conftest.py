import os

import pytest

from tests.resolve.index import Index


@pytest.fixture
def index(tmp_path, monkeypatch):
    """An empty index, which is the only one that any tool knows of."""
    served = Index()
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_"))]:
        monkeypatch.delenv(name)
    for name in ("UV_CACHE_DIR", "POETRY_CACHE_DIR", "PDM_CACHE_DIR", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "caches" / name))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", served.url)
    for name in ("HTTPS_PROXY", "https_proxy"):  # It refuses, so nothing gets to the real one.
        monkeypatch.setenv(name, f"http://{served.host}")
    monkeypatch.setenv("UV_HTTP_RETRIES", "0")
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.null.Keyring")
    yield served
    served.close()
