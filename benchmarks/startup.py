"""A whole process that prints a sheet, against one that converts a length with pint."""

import sys

from timing import STATURE, process


def run():
    ours = process([*STATURE, "sheet", "ogre"], repeats=10)
    theirs = process([sys.executable, "-c", "import pint; print(pint.UnitRegistry()('9 ft').to('m'))"], repeats=10)
    yield "`stature sheet ogre`, whole process", ours, "pint, one length", theirs
