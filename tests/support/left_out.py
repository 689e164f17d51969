"""A pytest plugin that lists which tests were left out and why. In CI, it fails them instead."""

import os
from collections import Counter
from pathlib import Path

import pytest

from scripts.programs import in_ci, search_path
from tests.support.boards import NO_OUTSIDE_DATA
from tests.support.needs import need


def pytest_configure(config):
    config.addinivalue_line("markers", "needs(*programs): left out where one is not installed")
    os.environ["PATH"] = search_path()


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        need(*marker.args)
    if "chromium" in item.fixturenames:
        need("chromium")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failed_if_left_out_of_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_left_out_of_ci((yield))


def pytest_terminal_summary(terminalreporter):
    reasons = Counter(filter(None, map(_why_left_out, terminalreporter.stats.get("skipped", []))))
    lines = [f"{count} of pytest's tests: {reason}" for reason, count in reasons.most_common()]
    if lines:
        terminalreporter.section("left out")
        terminalreporter.line("\n".join(lines))
    # scripts/test repeats them at its end.
    if path := os.environ.get("LEFT_OUT_FILE"):
        with Path(path).open("a") as file:
            file.writelines(f"{line}\n" for line in lines)


def _why_left_out(report):
    if not report.skipped or hasattr(report, "wasxfail"):
        return None
    reason = report.longrepr[2].removeprefix("Skipped: ")
    # A test that is for one database only has its turn in the run on that one.
    return None if "SQLite" in reason or "PostgreSQL" in reason else reason


def _failed_if_left_out_of_ci(report):
    if in_ci() and (reason := _why_left_out(report)) not in (None, NO_OUTSIDE_DATA):
        report.outcome, report.longrepr = "failed", f"In CI, nothing may be left out. {reason}"
    return report
