"""Input over a limit is rejected within bounded memory and CPU time."""

import resource
import subprocess
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.support import CLI_COMMAND, list_ships

MB = 2**20


def set_resource_limits():
    resource.setrlimit(resource.RLIMIT_AS, (600 * MB, 600 * MB))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def run_failing_check(path):
    result = subprocess.run(
        [*CLI_COMMAND, "check", path],
        capture_output=True,
        text=True,
        preexec_fn=set_resource_limits,
    )
    assert (result.returncode, "Traceback" in result.stderr) == (1, False), result.stderr
    assert len(result.stderr) < 2000
    return result.stderr


def generate_flat_catalog(ship_count):
    return "".join(f"- {{name: S{n}, computer: 1}}\n" for n in range(ship_count))


def generate_inheritance_chain(depth):
    return generate_flat_catalog(1) + "".join(
        f"- {{name: S{n + 1}, like: S{n}}}\n" for n in range(depth)
    )


def generate_nested_aliases(leaf):
    levels = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9))
    return f"a0: &a0 {leaf}\n" + "".join(levels)


OVERSIZED_CATALOGS = {
    "ships.yaml": (lambda: generate_flat_catalog(2001), "2,000 ships"),
    "many.yaml": (lambda: generate_flat_catalog(500_000), "2,000 ships"),
    "many.csv": (lambda: "name,computer\n" + "S,1\n" * 4_000_000, "2,000 ships"),
    "large.yaml": (lambda: "#" * (20 * MB + 1), "20 MB"),
    "long-aliases.yaml": (lambda: generate_nested_aliases("x" * 1000), "20 MB"),
    "empty-aliases.yaml": (lambda: generate_nested_aliases("[]"), "aliases"),
    "deep.json": (lambda: "[" * MB, "nest"),
    "name.csv": (lambda: f"name,computer\n{'n' * 121},1", "limit is 120"),
    "notes.yaml": (lambda: f"- {{name: A, computer: 1, notes: {'n' * 5 * MB}}}", "limit is 600"),
    "number.yaml": (lambda: f"- {{name: A, computer: 1, tons: {'1' * MB}}}", "the limit is 100"),
    "like.yaml": (lambda: generate_inheritance_chain(21), "20 deep"),
    "pool.yaml": (lambda: "- {name: A, scan: 5/11D, skill: 20D}", "30 dice"),
    "d8s.yaml": (lambda: "- {name: A, brains: 20, scanners: 11}", "30 dice"),
    "mask.yaml": (lambda: "- {name: A, scan: 5/1D, mask: 11D}", "10 dice"),
}


@pytest.mark.parametrize("name", OVERSIZED_CATALOGS)
def test_catalog_over_a_limit_is_rejected(name):
    generate_text, message = OVERSIZED_CATALOGS[name]
    Path(name).write_text(generate_text())
    assert message in run_failing_check(name)


def test_catalog_at_the_limits_is_accepted():
    Path("ships.yaml").write_text(generate_flat_catalog(2000))
    Path("like.yaml").write_text(generate_inheritance_chain(20))
    Path("rest.yaml").write_text(
        f"- {{name: {'n' * 120}, notes: {'n' * 600}, scan: 5/10D, skill: 20D, mask: 10D}}"
    )
    assert [len(list_ships(f"{name}.yaml")) for name in ("ships", "like", "rest")] == [2000, 21, 1]


def write_oversized_workbook(part):
    workbook = openpyxl.Workbook()
    workbook.active.title = "Ships"
    workbook.active.append(["name", "computer"])
    workbook.active.append(["A", 1])
    workbook.create_sheet("Tables")
    workbook.save("plain.xlsx")
    with (
        zipfile.ZipFile("plain.xlsx") as source,
        zipfile.ZipFile("big.xlsx", "w", zipfile.ZIP_DEFLATED) as destination,
    ):
        for name in source.namelist():
            padding = b" " * (21 * MB) if name == part else b""
            destination.writestr(name, source.read(name) + padding)
    return "big.xlsx"


@pytest.mark.parametrize(
    "part", ["xl/worksheets/sheet1.xml", "xl/styles.xml", "[Content_Types].xml"]
)
def test_workbook_part_over_the_size_limit_is_rejected(part):
    assert "20 MB" in run_failing_check(write_oversized_workbook(part))


def test_unread_sheet_is_exempt_from_the_size_limit():
    assert len(list_ships(write_oversized_workbook("xl/worksheets/sheet2.xml"))) == 1
