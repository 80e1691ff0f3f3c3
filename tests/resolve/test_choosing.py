"""What the planner writes when it may ask an index. The libraries are made up."""

import os

import pytest

from regraft.resolve.resolver import Resolver
from tests.manifests.harness import RENAMED, SHARED, holds, plan, texts
from tests.resolve.index import LOGIN

R = "requirements.txt"
PACK = RENAMED | {"old": RENAMED["old"] | {"brings": {}}}


@pytest.fixture
def resolved(index, tmp_path):
    """newkit 5.1 runs from Python 3.9 and needs shapes 2.4; 7.0.2 from 3.11, and needs 2.8."""
    index.wheel("old-kit==1.0", python=">=3.9")
    index.wheel("newkit==5.1", "shapes>=2.4,<4", python=">=3.9", date="2021-01-01")
    index.wheel("newkit==6.0", python=">=3.9", date="2022-01-01")  # Not tested by the pack.
    index.wheel("newkit==7.0.2", "shapes>=2.8,<4", python=">=3.11", date="2023-01-01")
    for version in ("1.0", "2.0", "2.4", "2.6", "2.8", "3.0", "3.5", "4.0"):
        index.wheel(f"shapes=={version}")

    def resolved(files, python="3.11", pack=PACK, trusted=False, **options):
        files = files | ({".python-version": python} if python else {})
        return plan(files, pack, resolver=Resolver(tmp_path, trusted=trusted), **options)

    return resolved


def told(result):
    return {notice.code: notice.message for notice in result.notices}


def work_left(result):
    return [notice.code for notice in result.notices if notice.work_left] + holds(result)


def pyproject(*needs, python=">=3.11,<3.12", more=""):
    head = f'[project]\nname = "app"\nrequires-python = "{python}"\n'
    return {"pyproject.toml": f"{head}dependencies = {list(needs)}\n{more}"}


class TestLeastMoving:
    @pytest.mark.parametrize(
        ("before", "after"),
        [
            ("shapes==3.0", "newkit==7.0.2\nshapes==3.0"),
            ("shapes==2.6", "newkit==5.1\nshapes==2.6"),
            ("shapes==2.0", "newkit==5.1\nshapes==2.4"),
            ("shapes~=2.0.0", "newkit==5.1\nshapes>=2.4,<3"),
            ("shapes==4.0", "newkit==7.0.2\nshapes==3.5"),
        ],
    )
    def test_the_tested_release_that_moves_least(self, resolved, before, after):
        result = resolved({R: f"old-kit==1.0\n{before}"})
        assert texts(result) == {R: after}
        assert not work_left(result)

    def test_a_neighbour_that_forbids_the_move_moves_too(self, resolved, index):
        for version, cap in (("1.0", "<2.1"), ("1.1", "<2.2"), ("1.2", "<2.5"), ("1.3", "")):
            index.wheel(f"web=={version}", f"shapes{cap}")
        index.wheel("calm==1.0")
        index.wheel("calm==1.1")
        result = resolved({R: "old-kit==1.0\nweb==1.0\nshapes==2.0\ncalm==1.0\n"})
        assert texts(result) == {R: "newkit==5.1\nweb==1.2\nshapes==2.4\ncalm==1.0\n"}
        why = "Moved to web==1.2: it is the nearest version that works with newkit 5.1."
        assert why in [finding.message for finding in result.findings]

    def test_a_list_for_development_counts(self, resolved, index):
        index.wheel("lint==1.0", "shapes<2.5")
        for first in ("-r requirements.txt\n", ""):
            result = resolved({R: "old-kit==1.0\n", "requirements-dev.txt": f"{first}lint==1.0\n"})
            assert texts(result) == {R: "newkit==5.1\n"}

    def test_a_pin_for_another_platform_counts(self, resolved):
        pins = "shapes==2.0; os_name == '{}'\nshapes==1.0; python_version < '3'"
        pins = pins.format("posix" if os.name == "nt" else "nt")
        result = resolved({R: f"old-kit==1.0\n{pins}"})
        assert texts(result) == {R: f"newkit==5.1\n{pins.replace('2.0', '2.4')}"}

    def test_a_range_stays_a_range(self, resolved):
        result = resolved({R: "old-kit\nshapes==2.0\n"})
        assert texts(result) == {R: "newkit>=5.1\nshapes==2.4\n"}

    def test_a_breakage_that_only_the_pack_knows(self, resolved, index):
        for version in ("0.5", "1.0", "1.4", "1.9"):
            index.wheel(f"sdk=={version}", "shapes")
        pack = PACK | {"new": PACK["new"] | {"breaks": {"shapes>=2.4": {"sdk>=1,<1.4": "1.4"}}}}
        for before, after in (("1.0", "1.4"), ("0.5", "0.5")):
            files = {R: f"old-kit==1.0\nshapes==2.0\nsdk=={before}\n"}
            expected = {R: f"newkit==5.1\nshapes==2.4\nsdk=={after}\n"}
            assert texts(resolved(files, "3.9", pack)) == expected
            assert texts(plan(files | {".python-version": "3.9"}, pack)) == expected

    def test_a_package_of_the_family_moves_to_what_the_pack_was_tested_with(self, resolved, index):
        for version, needs in (("0.3", "shapes<2.1"), ("1.0", "shapes"), ("1.2", "shapes")):
            index.wheel(f"pipes=={version}", needs)
        pack = PACK | {"new": PACK["new"] | {"family": ["pipes"]}}
        result = resolved(
            {R: "old-kit==1.0\npipes==0.3\n", "app.py": "import pipes\n"}, "3.9", pack
        )
        assert texts(result) == {R: "newkit==5.1\npipes==1.2\n"}

    def test_what_the_written_code_needs(self, resolved):
        result = resolved({R: "old-kit==1.0\nshapes==2.4\n"}, "3.9", needs=("shapes>=2.6",))
        assert texts(result) == {R: "newkit==5.1\nshapes==2.6\n"}

    def test_one_distribution_for_both(self, resolved, index, tmp_path):
        index.source("kit==0.2", tmp_path / "ran")
        index.wheel("kit==1.9.1", python=">=3.8")
        index.wheel("kit==3.2", python=">=3.10")
        result = resolved({R: "kit==0.2\n"}, "3.9", SHARED)
        assert texts(result) == {R: "kit==1.9.1\n"}
        assert told(result) == {"resolved": f"{R} resolves with kit 1.9.1 on Python 3.9."}


def uv_lock(*pins):
    packages = ('[[package]]\nname = "{}"\nversion = "{}"\n'.format(*p.split("==")) for p in pins)
    return {"uv.lock": "version = 1\n" + "".join(packages)}


class TestLocks:
    def test_one_that_was_left_behind_is_resolved_on_the_declared_pythons(self, resolved):
        files = pyproject("newkit>=5.1", python=">=3.12,<3.14") | uv_lock("old-kit==1.0")
        message = "pyproject.toml resolves with newkit 7.0.2 on Python 3.12 and 3.13."
        assert told(resolved(files, None, migrated=()))["resolved"] == message

    def test_one_that_has_all_that_is_asked_for_is_not_stale(self, resolved):
        files = pyproject("old-kit", "newkit>=4") | uv_lock("old-kit==1.0", "newkit==4.0")
        assert not told(resolved(files, migrated=(), held=["app.py"]))


class TestPythons:
    def test_without_a_statement_all_are_kept(self, resolved):
        result = resolved({R: "old-kit==1.0\n"}, None)
        assert texts(result) == {R: "newkit==5.1\n"}
        assert told(result) == {"resolved": f"{R} resolves with newkit 5.1 on Python 3.9 to 3.14."}

    def test_the_pins_say_which(self, resolved, index, tmp_path):
        index.wheel("fast==1.0", tag="cp312-none-any")
        index.source("fast==1.0", tmp_path / "ran")
        result = resolved({R: "old-kit==1.0\nfast==1.0\n"}, None)
        assert told(result) == {"resolved": f"{R} resolves with newkit 7.0.2 on Python 3.12."}

    def test_a_lost_one_is_work_left(self, resolved, index):
        index.wheel("old-kit==0.9")
        result = resolved(pyproject("old-kit==0.9", python=">=3.8,<3.10"), None)
        assert "newkit==5.1" in texts(result)["pyproject.toml"]
        assert work_left(result) == ["python_lost"]
        assert "on Python 3.8, and no longer does" in told(result)["python_lost"]

    def test_an_early_preview_of_the_old_library_keeps_none(self, resolved, index):
        index.wheel("old-kit==0.1rc1")
        assert not work_left(resolved(pyproject("old-kit", python=">=3.8,<3.10"), None))

    def test_a_neighbour_with_only_a_preview_loses_none(self, resolved, index):
        index.wheel("web==0.1rc1")
        assert not work_left(resolved({R: "old-kit==1.0\nweb\n", "app.py": "import web"}))


class TestClashes:
    def test_the_two_requirements_and_the_way_out(self, resolved, index):
        index.wheel("web-frame==1.0", "shapes<2", files={"frame.py": ""})
        index.wheel("web-frame==2.0", "shapes", files={"frame.py": ""})
        index.wheel("calm==1.0", "shapes")
        files = {R: "calm==1.0\nold-kit==1.0\nweb-frame==1.0\n", "app.py": "import frame"}
        hold = resolved(files, "3.9").hold
        assert (hold.reason, hold.line) == ("does_not_resolve", 3)
        assert hold.message.startswith("newkit==5.1 can't be installed beside web-frame==1.0 on")
        assert "shapes<2" in hold.message and "resolves with web-frame==2.0" in hold.advice
        assert "web-frame==2.0" in texts(resolved(files, "3.9", force=True))[R]
        assert "web-frame==2.0" in texts(resolved(files | {"app.py": ""}, "3.9"))[R]

    def test_a_later_python_frees_them(self, resolved, index):
        index.wheel("web==1.0", "shapes<2")
        index.wheel("web==1.1", "shapes", python=">=3.10")
        hold = resolved({R: "old-kit==1.0\nweb==1.0\n"}, "3.9").hold
        assert hold.advice.startswith("Move the project to Python 3.10")

    def test_a_loose_requirement_does_not_fall_to_an_ancient_release(self, resolved, index):
        index.wheel("web==1.0")
        index.wheel("web==4.0", "shapes<2")
        hold = resolved({R: "old-kit==1.0\nweb\n", "app.py": "import web"}, "3.9").hold
        assert "beside web>=4" in hold.message

    def test_a_constraint_is_honoured(self, resolved):
        files = {R: "-c limits.txt\nold-kit==1.0\n"}
        assert texts(resolved(files | {"limits.txt": "shapes<2.5\n"})) == {
            R: "-c limits.txt\nnewkit==5.1\n"
        }
        hold = resolved(files | {"limits.txt": "shapes<2.1\n"}).hold
        assert (hold.path, hold.reason) == ("limits.txt", "does_not_resolve")

    def test_an_override_is_honoured(self, resolved):
        more = '[tool.uv]\noverride-dependencies = ["shapes==1.0"]\n'
        result = resolved(pyproject("old-kit==1.0", more=more), None)
        assert texts(result) == pyproject("newkit==7.0.2", more=more)

    def test_a_date_cutoff(self, resolved):
        cutoff = '[tool.uv]\nexclude-newer = "{}"\n'.format
        result = resolved(pyproject("old-kit==1.0", more=cutoff("2022-06-01")), None)
        assert texts(result) == pyproject("newkit==5.1", more=cutoff("2022-06-01"))
        assert not work_left(result)
        hold = resolved(pyproject("old-kit==1.0", more=cutoff("2020-06-01")), None).hold
        assert "exclude-newer is 2020-06-01" in hold.message

    def test_what_did_not_resolve_before_is_not_blamed(self, resolved):
        files = {R: "old-kit==1.0\nsqlite3\n", ".python-version": "3.11"}
        result = resolved(files)
        assert result.changes == plan(files, PACK).changes
        assert "sqlite3" in told(result)["did_not_resolve_before"]
        assert not work_left(result)

    def test_extras_that_exclude_each_other(self, resolved):
        more = '[project.optional-dependencies]\na = ["shapes==2.0"]\nb = ["shapes==3.0"]\n'
        result = resolved(pyproject("old-kit==1.0", more=more), None)
        assert texts(result) == pyproject("newkit==5.1", more=more.replace("2.0", "2.4"))
        assert list(told(result)) == ["resolved"]

    def test_a_local_package_is_read_and_not_built(self, resolved):
        files = {R: "-e .\nold-kit==1.0\n"} | pyproject("shapes==2.0")
        assert texts(resolved(files)) == {R: "-e .\nnewkit==5.1\n"} | pyproject("shapes==2.4")


class TestWhatIsDeclared:
    def test_what_only_the_old_library_brought(self, resolved, index):
        index.wheel("old-kit==1.5", "attrs", "unused", "shapes")
        index.wheel("attrs==1.0", files={"attr/__init__.py": ""})
        index.wheel("unused==1.0")
        result = resolved({R: "old-kit==1.5\n", "app.py": "import attr, shapes"})
        assert texts(result) == {R: "newkit==7.0.2\nattrs\n"}

    def test_what_came_with_the_old_releases_of_a_loose_requirement(self, resolved, index):
        index.wheel("kit==0.2", "shapes")
        index.wheel("kit==3.2")
        pack = SHARED | {"old": SHARED["old"] | {"tested": ["0.2"]}}
        result = resolved({R: "kit\n", "app.py": "import shapes"}, pack=pack)
        assert texts(result) == {R: "kit>=1.9.1\nshapes\n"}

    def test_poetry(self, resolved):
        table = '[tool.poetry.dependencies]\npython = "~3.9"\n{}\n'.format
        before = table('old-kit = "^1.0"\nshapes = {version = "~2.0", python = "^3.9"}')
        after = table('newkit = ">=5.1"\nshapes = {version = ">=2.4,<3", python = "^3.9"}')
        assert texts(resolved({"pyproject.toml": before}, None)) == {"pyproject.toml": after}

    def test_an_install_command(self, resolved):
        image = "FROM python:3.9\nRUN pip install {}\n".format
        result = resolved({"Dockerfile": image("old-kit==1.0 shapes==2.0")}, None)
        assert texts(result) == {"Dockerfile": image("newkit==5.1 shapes==2.4")}


class TestTrust:
    def test_no_code_runs_and_what_was_not_read_is_named(self, resolved, index, tmp_path):
        index.source("raw==1.0", tmp_path / "ran")
        more = f'[tool.uv]\nno-binary-package = ["raw"]\ncache-dir = "{tmp_path.as_posix()}/ran"\n'
        files = pyproject("old-kit==1.0", "raw", f"far @ http://{index.host}/far.zip", more=more)
        assert told(resolved(files, None))["resolved"].endswith("needed by far and raw.")
        assert not (tmp_path / "ran").exists()
        assert "/far.zip" not in index.asked

    def test_the_projects_index_comes_first(self, resolved, index, monkeypatch):
        monkeypatch.setenv("PIP_INDEX_URL", f"http://{index.host}/empty")
        url = f"http://{LOGIN}@{index.host}/private/simple"
        poetry = '[tool.poetry.dependencies]\nold-kit = "1.0"\n[[tool.poetry.source]]\n'
        for files in (
            {R: f"--index-url {url}\nold-kit==1.0\n"},
            {R: f"--extra-index-url={url}\nold-kit==1.0\n"},
            {R: "old-kit==1.0\n", "uv.toml": f'[pip]\nindex-url = "{url}"\n'},
            {"Pipfile": f'[[source]]\nurl = "{url}"\n[packages]\nold-kit = "==1.0"\n'},
            {"pyproject.toml": f'{poetry}name = "own"\nurl = "{url}"\n'},
            pyproject("old-kit==1.0", more=f'[[tool.pdm.source]]\nname = "pypi"\nurl = "{url}"\n'),
        ):
            assert list(told(resolved(files))) == ["resolved"], files

    def test_an_extra_index_with_few_wheels_hides_none(self, resolved, index, tmp_path):
        index.wheel("fast==1.0")
        (folder := tmp_path / "extra/fast").mkdir(parents=True)
        (folder / "index.html").write_text('<a href="fast-1.0-cp27-none-any.whl">wheel</a>')
        result = resolved({R: f"--extra-index-url {folder.parent}\nold-kit==1.0\nfast==1.0\n"})
        assert told(result) == {"resolved": f"{R} resolves with newkit 7.0.2 on Python 3.11."}

    def test_a_secret_is_sent_only_with_trust(self, resolved, index, monkeypatch):
        monkeypatch.setenv("LOGIN", LOGIN)
        files = {R: f"-i http://${{LOGIN}}@{index.host}/private/simple\nold-kit==1.0\n"}
        assert "--trust-repo-config" in told(resolved(files))["not_resolved"]
        assert not index.asked
        assert list(told(resolved(files, trusted=True))) == ["resolved"]

    @pytest.mark.parametrize(
        "settings", ["[tool.uv", "[tool.uv]\nindex = 3", "[tool.uv]\nexclude-newer = [1]"]
    )
    def test_broken_settings_are_named(self, resolved, settings):
        result = resolved({R: "old-kit==1.0\n", "pyproject.toml": settings})
        assert list(told(result)) == ["not_resolved"]

    def test_with_no_network_the_plan_is_the_offline_one(self, resolved, monkeypatch):
        monkeypatch.setenv("UV_OFFLINE", "1")
        files = {R: "old-kit==1.0\nshapes==2.0\n", ".python-version": "3.11"}
        result, offline = resolved(files), plan(files, PACK)
        assert (result.changes, result.findings) == (offline.changes, offline.findings)
        assert work_left(result) == work_left(offline) == ["pins_unchecked"]
        assert "network" in told(result)["not_resolved"]
