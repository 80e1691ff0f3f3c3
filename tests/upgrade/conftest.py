import os
import zipfile
from pathlib import Path

import pytest

from tests.packtools.conftest import regraft  # noqa: F401

LIBRARIES = Path(__file__).parent / "fixtures"


def write_wheel(folder, name, version, files, requires=()):
    info = f"{name}-{version}.dist-info"
    needs = "".join(f"Requires-Dist: {need}\n" for need in requires)
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needs}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    """A folder of made-up libraries, which stands in for every index."""
    folder = tmp_path_factory.mktemp("wheels")
    for source in LIBRARIES.iterdir():
        files = {p.relative_to(source).as_posix(): p.read_text() for p in source.rglob("*.py")}
        write_wheel(folder, *source.name.split("-"), files)
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("PIP_", "UV_"))]:
            patch.delenv(name)
        (folder / "uv.toml").write_text(f"no-index = true\nfind-links = ['{folder}']\n")
        patch.setenv("UV_CONFIG_FILE", str(folder / "uv.toml"))
        patch.setenv("UV_CACHE_DIR", str(folder / "uv"))
        patch.setenv("PIP_CONFIG_FILE", os.devnull)
        patch.setenv("REGRAFT_CACHE_DIR", str(folder / "cache"))
        yield folder
