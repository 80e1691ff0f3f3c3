"""Reports each step of a command by itself: every pytest session, and every Python that fails."""

from __future__ import annotations

import atexit
import os
import sys
import time

from . import child, config

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def keep_reports(main: Any) -> None:
    """A second session would write its report over that of the first."""
    plain = main.wrap_session

    def wrap_session(settings: Any, *arguments: Any, **keywords: Any) -> Any:
        import shutil

        status = plain(settings, *arguments, **keywords)
        report = getattr(settings.option, "xmlpath", None)
        if report and os.path.isfile(report):
            shutil.copy(report, os.path.join(config["reports"], f"{time.time_ns()}.xml"))
            child.note("reported", os.path.realpath(report))
            explained.append(True)
        return status

    main.wrap_session = wrap_session


failed: list[bool] = []
explained: list[bool] = []  # The report says why this process fails.


def install() -> None:
    if "PYTEST_CURRENT_TEST" in os.environ:
        return  # What a test starts is that test's business.
    plain = sys.exit

    def leave(status: Any = None) -> Any:
        failed[:] = [True] if status else []
        plain(status)

    def notice_death(event: str, arguments: object) -> None:
        if event == "sys.excepthook":
            failed.append(True)

    def report() -> None:
        if failed and not explained:
            folder, name = os.path.split(sys.argv[0])
            child.note("failed step", os.path.basename(folder) if name == "__main__.py" else name)

    vars(sys)["exit"] = leave
    sys.addaudithook(notice_death)
    atexit.register(report)
    child.when_imported("_pytest.main", keep_reports)
