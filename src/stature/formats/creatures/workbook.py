"""XLSX, XLS and ODS workbooks.

They are opened in a child process with capped memory. A 5 KB workbook with one stray cell in its far corner makes the
reader ask for gigabytes, and it aborts the process if it cannot have them.
"""

import io
import pickle
import subprocess
import sys
from collections.abc import Iterator
from typing import Any, TypeAlias

MOST_MEMORY = 1536 * 2**20
MOST_SECONDS = 120
DAMAGED = 3
SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

Sheets: TypeAlias = dict[str, list[tuple[int, list[Any]]]]


def read_workbook(data: bytes, name: str) -> Sheets:
    """Each sheet's rows that are not empty, with their numbers."""
    from stature.core.errors import StatureError, quote, too_large

    try:
        child = subprocess.run([sys.executable, "-P", __file__], input=data, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_large(f"{quote(name)} takes over {MOST_SECONDS} s to open: save its table as CSV.") from None
    if child.returncode == DAMAGED:
        raise StatureError(f"{quote(name)} is damaged, locked or no workbook: save it again as XLSX or CSV.")
    if child.returncode:
        fix = "delete any stray cells far from the table, or save it as CSV"
        raise too_large(f"{quote(name)} needs over {MOST_MEMORY >> 20:,} MB to open: {fix}.")
    sheets: Sheets = pickle.loads(child.stdout)
    return sheets


def _child() -> None:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    if sys.platform == "linux":
        import resource

        _, allowed = resource.getrlimit(resource.RLIMIT_AS)
        cap = MOST_MEMORY if allowed == resource.RLIM_INFINITY else min(MOST_MEMORY, allowed)
        resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    sheets: Sheets = {}
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        for about in workbook.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and (sheet := _sheet(workbook, about.name))[0].start:
                rows = enumerate(_merged_down(*sheet), 1)
                sheets[about.name] = [
                    (number, list(map(_cell, row))) for number, row in rows if row.count("") < len(row)
                ]
    except MemoryError:
        raise
    except BaseException as error:  # The reader's panics are no `Exception`.
        sys.exit(1 if "limit exceeded" in str(error) else DAMAGED)
    pickle.dump(sheets, sys.stdout.buffer)


def _sheet(workbook: Any, name: str) -> tuple[Any, list[Any]]:
    """A sheet and its merged ranges, which the reader cannot give for ODS."""
    from python_calamine import MergedCellsNotSupported

    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:
        return workbook.get_sheet_by_name(name, load_merged_cells=False), []
    return sheet, sheet.merged_cell_ranges


def _merged_down(sheet: Any, merged: list[Any]) -> Iterator[list[Any]]:
    """The rows, in which a cell that is merged down a column holds for each row that it spans."""
    starts: dict[int, list[tuple[int, int]]] = {}
    for (top, left), (bottom, _) in merged:
        starts.setdefault(top, []).append((left - sheet.start[1], bottom))
    carried: dict[int, tuple[Any, int]] = {}
    for number, row in enumerate(sheet.iter_rows()):
        for column, (value, bottom) in carried.items():
            row[column] = value if number <= bottom and row.count("") < len(row) else row[column]
        carried |= {
            column: (row[column], bottom) for column, bottom in starts.get(number, ()) if 0 <= column < len(row)
        }
        yield row


def _cell(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e15 else value


if __name__ == "__main__":
    _child()
