"""Which packages the drivers' environments get."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from regraft.manifests.declaration import normalise
from regraft.verify.auto.finding.outline import Outline, is_under
from regraft.verify.auto.finding.programs import is_test_file
from regraft.verify.auto.finding.surroundings import OUTSIDE_WORLD
from regraft.verify.errors import CannotRun
from regraft.verify.replay.requirements import name_of
from regraft.verify.replay.sides import Sides, Trial

# Installed if the project imports them and declares them nowhere. Any other is faked, since a
# guess at a distribution's name could install a stranger's code.
_NAMED_AS_IMPORTED = """
    django fastapi flask quart streamlit click typer pydantic aiohttp httpx requests jinja2
    markdown numpy pandas backoff tenacity tqdm rich reportlab sqlalchemy pytest
""".split()  # noqa: SIM905
WELL_KNOWN = {
    **{name: name for name in _NAMED_AS_IMPORTED},
    "PIL": "pillow",
    "bs4": "beautifulsoup4",
    "docx": "python-docx",
    "dotenv": "python-dotenv",
    "flask_cors": "flask-cors",
    "flask_sqlalchemy": "flask-sqlalchemy",
    "yaml": "pyyaml",
}
# Distributions of the packages that are always faked, where the names differ, and what they bring.
_FAKED = re.compile(
    r"discord-py|py-cord|python-telegram-bot|pytelegrambotapi|speechrecognition|openai-whisper"
    r"|psycopg2-binary|mysql-connector.*|pinecone-client|pyqt[56].*|torch.*|nvidia-.*|triton"
    r"|tensorflow.*|pywin32.*|pypiwin32|pyobjc.*"
)
# Old releases that set no limit on a dependency, and break on its newest.
_OUTGROWN = {
    r"flask[=~]=2\.[01]\b": ["werkzeug<2.1"],
    r"flask[=~]=2\.2\b": ["werkzeug<3"],
    r"streamlit==1\.1\d\b": ["altair<5"],
    r"pandas==(1\.|2\.0)|streamlit==1\.([12]\d|3[01])\b": ["numpy<2"],
}
MOST_REFUSED = 6  # Requirements to leave out one by one, before all but the well-known ones go.
Trim = Callable[[list[str]], list[str]]


class Packages(NamedTuple):
    trim: Trim  # Picks from what the manifests ask for.
    added: list[str]
    note: str | None


def choose_packages(sides: Sides, outline: Outline, trial: Trial) -> Packages:
    """What the manifests ask for, without what is faked. If the old side cannot have that, less."""
    specs = [pack.spec for pack in sides.migration.packs]
    libraries = {
        normalise(spec[side]["distribution"])
        for spec in specs
        for side in ("old", "new")
        if side in spec
    }
    imported = {name.partition(".")[0] for name in outline.foreign_imports(outline.trees)}
    imported |= {"pytest"} if any(is_test_file(outline, path) for path in outline.trees) else set()
    faked = {normalise(name) for name in OUTSIDE_WORLD}
    known = {normalise(WELL_KNOWN[name]) for name in imported.intersection(WELL_KNOWN)}
    known |= {"python-multipart"} if "fastapi" in imported else set()

    declared = set(map(name_of, sides.needs("old", trial).requirements)) - libraries
    refused: set[str] = set()
    failures: list[CannotRun] = []

    def unfaked(lines: list[str]) -> list[str]:
        kept = [line for line in lines if name_of(line) not in faked | refused]
        return _of_their_time([line for line in kept if not _FAKED.fullmatch(name_of(line))])

    def well_known(lines: list[str]) -> list[str]:
        return _of_their_time([line for line in lines if name_of(line) in known | libraries])

    def only_libraries(lines: list[str]) -> list[str]:
        return [line for line in lines if name_of(line) in libraries]

    def choices() -> Iterator[tuple[Trim, str | None]]:
        yield unfaked, None
        while len(refused) < MOST_REFUSED and (name := _blamed(failures[-1], declared - refused)):
            refused.add(name)
            names = ", ".join(sorted(refused))
            yield (
                unfaked,
                f"Left out on both sides, since the old side cannot install it here: {names}.",
            )
        less = "The old side's requirements cannot be installed here, so both sides got only "
        yield well_known, less + "the well-known packages that the project imports."
        yield (
            only_libraries,
            less + "the newest releases of the well-known packages that it imports.",
        )

    for trim, note in choices():
        try:
            folder = sides.environment("old", trial._replace(trim=trim)).site_packages
        except CannotRun as error:
            failures.append(error)
            continue
        # Only what the old side lacks is added. A package that the migration lost must stay lost.
        missing = imported.intersection(WELL_KNOWN) - {entry.stem for entry in folder.iterdir()}
        added = [WELL_KNOWN[name] for name in sorted(missing)]
        added += ["python-multipart"] * ("fastapi" in missing)
        return Packages(trim, added, note)
    raise failures[0]


def _blamed(error: CannotRun, names: set[str]) -> str | None:
    """The first of these that the installer names in its complaint."""
    words = re.findall(r"[\w.-]*\w", str(error).partition("\n")[2])
    return next((name for name in map(normalise, words) if name in names), None)


def _of_their_time(lines: list[str]) -> list[str]:
    named = set(map(name_of, lines))
    limits = [
        limit
        for pattern, needed in _OUTGROWN.items()
        if any(re.match(pattern, line.lower()) for line in lines)
        for limit in needed
    ]
    return [*lines, *(limit for limit in limits if name_of(limit) not in named)]


def slow_imports(outline: Outline) -> list[str]:
    """The other packages that the project imports. Once will do for all runs."""
    passed_over = [*outline.library, *OUTSIDE_WORLD]
    found = [n for n in outline.foreign_imports(outline.trees) if not is_under(n, passed_over)]
    return found + ["streamlit.testing.v1"] * any(is_under(n, ["streamlit"]) for n in found)
