"""Generated projects for the speed benchmark, made from the files in samples/."""

import shutil
from pathlib import Path

import regraft_langchain

from . import cache, corpus

SAMPLES = Path(__file__).with_name("samples")
PACKS = ["gemini", "openai", "pypdf"]
FILE_SIZES = [25, 250]  # Classes, with their functions: about 2,000 and 20,000 lines.
CHAIN_SIZES = [1, 50, 200]
BULK = [
    corpus.Entry("", "release", "django", "5.2.1"),
    corpus.Entry("", "release", "sympy", "1.14.0"),
]
RENAMED = [
    corpus.Entry("renames", "release", "xarray", "2023.1.0"),
    corpus.Entry("renames", "release", "trimesh", "3.9.35"),
    corpus.Entry("numpy", "release", "xarray", "2023.1.0"),
]
REQUIREMENTS = {
    "gemini": "google-generativeai==0.8.6\n",
    "openai": "openai==0.28.1\n",
    "pypdf": "PyPDF2==2.12.1\n",
    "renames": "numpy\n",
    "numpy": "numpy\n",
}


def folders(row):
    """The folders that a row of the speed benchmark runs on, built if need be."""
    return {
        "one": lambda: map(one_file, PACKS),
        "renames": lambda: [one_file("renames"), renames_pack()],
        "few": lambda: [large_tree(5)],
        "many": lambda: [large_tree(500)],
        "tenfold": lambda: [large_tree(500, 10)],
        "file": lambda: [long_file(pack, size) for pack in PACKS for size in FILE_SIZES],
        "chain": lambda: map(chain, CHAIN_SIZES),
        "idle": lambda: [one_file("gemini"), idle_pack()],
    }.get(row, list)()


def one_file(pack):
    def fill(root):
        _write(root / "app.py", _sample(f"{'renames' if pack == 'numpy' else pack}-short"))
        _write(root / "requirements.txt", REQUIREMENTS[pack])

    return _project(f"one-{pack}", fill)


def large_tree(legacy_files, copies=1):
    """Django's and SymPy's Python files, with legacy files of about 3 KB, the packs in turn."""

    def fill(root):
        for copy in range(copies):
            for entry in BULK:
                source = corpus.original(entry, None).root
                for path in (source / entry.name).rglob("*.py"):
                    target = root / f"part{copy}" / path.relative_to(source)
                    target.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(path, target)
        for number in range(legacy_files * copies):
            text = _sample(PACKS[number % len(PACKS)], number)
            _write(root / f"app{number // 50}/task{number}.py", text)
        _write(root / "requirements.txt", "".join(REQUIREMENTS[pack] for pack in PACKS))

    return _project(f"tree-{legacy_files}x{copies}", fill)


def long_file(pack, copies):
    """One module with a legacy file's imports, and `copies` of its class and functions."""

    def fill(root):
        parts = [_sample(pack, number).partition("\n\n\n") for number in range(copies)]
        _write(root / "app.py", parts[0][0] + "\n" + "".join(f"\n\n{part[2]}" for part in parts))
        _write(root / "requirements.txt", REQUIREMENTS[pack])

    return _project(f"file-{pack}-{copies}", fill)


def chain(modules):
    """A response returned through a class in each of `modules` modules, and read at the far end."""

    def fill(root):
        for number in range(modules):
            _write(root / f"link{number}.py", _sample("link" if number else "link-first", number))
        _write(root / "app.py", _sample("link-last", modules))
        _write(root / "requirements.txt", REQUIREMENTS["openai"])

    return _project(f"chain-{modules}", fill)


def renames_pack():
    """A folder that makes the pack `renames` look installed while it is on PYTHONPATH."""

    def fill(root):
        _write(root / "bench_renames/__init__.py", "")
        _write(root / "bench_renames/pack.yaml", (SAMPLES / "renames.yaml").read_text())
        _register(root, "renames")

    return _built("pack-renames", fill)


def idle_pack():
    """Likewise for `idle`, a copy of the langchain pack with its thousands of names."""
    source = Path(regraft_langchain.__file__).parent
    tables = {path.name: path.read_text("utf-8") for path in sorted(source.glob("*.*"))}
    tables["pack.yaml"] = tables["pack.yaml"].replace("\nid: langchain\n", "\nid: idle\n")

    def fill(root):
        for name, text in tables.items():
            _write(root / "bench_idle" / name, text)
        _register(root, "idle")

    return _built(f"pack-idle-{cache.digest(tables)}", fill)


def _register(root, pack):
    record = root / f"bench_{pack}-1.dist-info"
    _write(record / "METADATA", f"Metadata-Version: 2.1\nName: bench-{pack}\nVersion: 1\n")
    _write(record / "entry_points.txt", f"[regraft.packs]\n{pack} = bench_{pack}\n")


def _sample(name, number=0):
    text = (SAMPLES / f"{name}.txt").read_text()
    return text.replace("NUMBER", str(number)).replace("BEFORE", str(number - 1))


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def _project(name, fill):
    def build(root):
        fill(root)
        corpus.commit_all(root)

    return _built(name, build)


def _built(name, build):
    recipe = [path.read_bytes() for path in [Path(__file__), *sorted(SAMPLES.iterdir())]]
    return cache.built("workloads", f"{name}-{cache.digest(*recipe)}", build)
