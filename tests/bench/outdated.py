"""Whether the places that `regraft outdated` names do break, and how fast it is."""

import ast
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from . import corpus, environments
from .measure import measure, tool_environment
from .suites import loopback_only

TARGET = 0.95
PROJECTS = [
    corpus.Entry("", "maintained", name, commit)
    for name, commit in {
        "18F/tock": "da9558047a724f3fb5de656e5af17c773b15c26c",
        "JustFixNYC/tenants2": "6ddfadf104a181630b8403dbdabfc543db7625b8",
        "Zero6992/chatGPT-discord-bot": "74c4ebe605b03b8a0f794f4007c18aee1206ea98",
        "alphagov/notifications-template-preview": "1f7d4cc659ef09f3173511c82f7dfa0b3d02ab3f",
        "ciur/papermerge": "79f1d152701f984957f9dee58e8196fc3924871c",
        "codereverser/casparser": "7a2df4389d93a7f6aee38cdffe15f569fe59ebce",
        "fecgov/fecfile-image-generator": "6b9cc268a6677a500e3cc4d762da21e5f859894f",
        "freelawproject/doctor": "b0afcf01695893e45ba53d3c588013d10f18d1df",
        "openai/chatgpt-retrieval-plugin": "b28ddce58474441da332d4e15c6dd60ddaa953ab",
        "the-paperless-project/paperless": "9b0063c9731f7c5f65b1852cb8caff97f5e40ba4",
        "miguelgrinberg/flasky": "4459abeb959846457de6d65b6c1daeec97b74c4d",
        "miguelgrinberg/microblog": "23b3fc85d407f8c68c95efd8a29dd053467708c5",
        "gothinkster/django-realworld-example-app": "29c9d42831fa0cfc5a4aa7561f674396eacf20a2",
        "nsidnev/fastapi-realworld-example-app": "dfa12464285f8c6e42e0b644b3bc0ca456b3686c",
        "CTFd/CTFd": "e1991e16963b10302baa7cc50d52071a5053bf2f",
        "flaskbb/flaskbb": "918f4eab755cbadeae4cba002e5f6f456c69d17d",
        "healthchecks/healthchecks": "599f35e4f079646f2ffe5815f64eed90ee3cb244",
        "postmanlabs/httpbin": "f8ec666b4d1b654e4ff6aedd356f510dcac09f83",
        "spiral-project/ihatemoney": "336ade7d44667fda7f4e5546b179d601fbf0a48c",
        "simple-login/app": "3179d70df130b2b375a6ab9a4a1bde3b769a440a",
    }.items()
]
# Forty common packages, each with a release of 2021 or 2022 and a module to import.
FORTY = """
aiohttp==3.8.1 alembic==1.7.7 arrow==1.2.2 attrs==21.4.0:attr beautifulsoup4==4.10.0:bs4
boto3==1.21.2 cachetools==5.0.0 celery==5.2.3 click==8.0.4 cryptography==36.0.2 django==3.2.12
fastapi==0.75.0 flask==2.0.3 gunicorn==20.1.0 httpx==0.22.0 itsdangerous==2.1.0 jinja2==3.0.3
jsonschema==4.4.0 lxml==4.8.0 markdown==3.3.6 marshmallow==3.15.0 networkx==2.7.1 packaging==21.3
pandas==1.4.1 pillow==9.0.1:PIL psutil==5.9.0 pyjwt==2.3.0:jwt pytest==7.0.1
python-dateutil==2.8.2:dateutil python-dotenv==0.19.2:dotenv pyyaml==6.0:yaml redis==4.1.4
requests==2.27.1 rich==12.0.0 sqlalchemy==1.4.32 tenacity==8.0.1 tqdm==4.63.0 urllib3==1.26.8
uvicorn==0.17.6 werkzeug==2.0.3
"""
COLUMNS = {
    "breaks": "Do break",
    "works": "Do not",
    "unjudged": "Could not be judged",
    "doubtful": "Marked as not confirmed",
    "pack": "Left to a pack",
}


def places(projects, regraft, *, mirror, out):
    """The table, and whether the target is missed."""
    offline, rows, remarks, total = loopback_only(), [], [], Counter()
    (out / "outdated").mkdir(parents=True, exist_ok=True)
    for entry in projects:
        root = corpus.original(entry, mirror).root
        done = measure([regraft.program, "outdated", "--json"], root, env=tool_environment())
        (out / "outdated" / f"{entry.slug}.json").write_text(done.stdout)
        if done.exit:
            raise environments.SetupError(f"{entry.name}: {done.stderr[-1500:]}")
        counts = Counter()
        for row in (r for r in json.loads(done.stdout)["rows"] if r["kind"] == "dependency"):
            found = row["places"] or []
            claims = [p for p in found if p["by"] == "wheels" and p["confirmed"]]
            counts.update(
                "pack" if p["by"] == "pack" else "doubtful" for p in found if p not in claims
            )
            for place, (outcome, why) in zip(
                claims, _judge(row, claims, root, offline), strict=True
            ):
                counts[outcome] += 1
                remarks += [f"- {place['symbol']} ({outcome}): {why}"] * (outcome != "breaks")
        print(entry.name, dict(counts), file=sys.stderr, flush=True)
        rows.append((entry.name, counts))
        total += counts
    lines = [f"| Project | {' | '.join(COLUMNS.values())} |", "|---|" + "---:|" * len(COLUMNS)]
    for name, counts in [*rows, ("All", total)]:
        lines.append(f"| {name} | {' | '.join(str(counts[key]) for key in COLUMNS)} |")
    missed = total["breaks"] < TARGET * (total["breaks"] + total["works"])
    return "\n".join([*lines, "", *dict.fromkeys(remarks)]), missed


def _judge(row, claims, root, offline):
    """Each claim is tried on the newest release, installed with its dependencies."""
    if not claims:
        return []
    pin = f"{row['name']}=={row['newest']}"
    try:
        home = environments.environment(row["name"], [pin, "setuptools"], python="3.13")
    except environments.SetupError:
        return [("unjudged", f"{pin} does not install")] * len(claims)
    asked = [(place["symbol"], _call_at(root, place)) for place in claims]
    probe = Path(__file__).with_name("judge") / "breakage.py"
    with tempfile.TemporaryDirectory() as scratch:
        done = subprocess.run(
            [*offline, environments.program(home, "python"), "-I", probe],
            input=json.dumps(asked),
            env={"PATH": os.environ["PATH"], "HOME": scratch},
            cwd=scratch,
            capture_output=True,
            text=True,
        )
    if done.returncode:
        return [("unjudged", done.stderr.strip().rpartition("\n")[2])] * len(claims)
    return json.loads(done.stdout.splitlines()[-1])


def _call_at(root, place):
    """How many arguments the call there has by position, and its keywords. None for a lost name."""
    if place["problem"] == "is gone" or place["cell"]:
        return None
    for node in ast.walk(ast.parse((root / place["path"]).read_bytes())):
        is_there = (getattr(node, "lineno", 0), getattr(node, "col_offset", 0) + 1)
        if isinstance(node, ast.Call) and is_there == (place["line"], place["column"]):
            call = len(node.args), [keyword.arg for keyword in node.keywords if keyword.arg]
            if ast.unparse(node.func).count("(") == 0:
                return call
    return None


def speed(selected):
    """Each tool with an empty cache, and then three times more."""
    lines = ["| Tool | Cache | Wall | CPU |", "|---|---|---:|---:|"]
    pins = [word.partition(":") for word in FORTY.split()]
    for tool in selected:
        with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
            root = Path(scratch, "project")
            root.mkdir()
            (root / "requirements.txt").write_text("".join(f"{pin}\n" for pin, _, _ in pins))
            modules = (module or pin.partition("=")[0] for pin, _, module in pins)
            (root / "app.py").write_text("".join(f"import {module}\n" for module in modules))
            variables = tool_environment(Path(scratch, "cache"))
            cold, *warm = (
                measure([tool.program, "outdated"], root, env=variables) for _ in range(4)
            )
        if failed := next((run for run in (cold, *warm) if run.exit), None):
            lines.append(f"| {tool.name} | | exit {failed.exit} | |")
            continue
        for label, runs in (("empty", [cold]), ("warm", warm)):
            wall, cpu = (
                statistics.median(getattr(r, key) for r in runs) for key in ("wall", "cpu")
            )
            lines.append(f"| {tool.name} | {label} | {wall:.2f} s | {cpu:.2f} s |")
    return "\n".join(lines)
