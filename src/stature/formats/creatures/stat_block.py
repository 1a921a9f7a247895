"""Pasted 5e and Pathfinder 2e stat blocks, plain or Markdown. Size comes from the type line and nowhere else."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from stature.core.errors import StatureError, quote
from stature.formats.creatures import prose
from stature.formats.creatures.prose import SIZE_WORD

TITLE = "stat block"
MARKUP = re.compile(r"<[^<>\n]{0,200}>|\]\([^()\n]{0,300}\)|::|[*_#>|\[\]`\ufeff]")
PLAIN_SIGNS = str.maketrans("–−\u00a0\t", "--  ")
KINDS = (
    "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead|swarm"
)
ARMOR_CLASS = re.compile(r"\s(Armou?r Class|AC):?\s?\d", re.IGNORECASE)
# What comes just before Armor Class: a type line, or a homebrew one that has an alignment, and perhaps one short line.
TYPE_LINE = re.compile(
    rf"\b({SIZE_WORD})(?:(?:,| or| to) {SIZE_WORD}){{0,3}}\s"
    rf"(?:(?:{KINDS})\b|(?!or\b)[^\n,.]{{1,60}}, (?:unaligned|any|typically|lawful|neutral|chaotic))[^\n.]{{0,100}}"
    rf"(?:\n(?!.*\b{SIZE_WORD} )[^\n.]{{0,60}})?\Z",
    re.IGNORECASE,
)
LONGEST_TYPE_LINES, LONGEST_NAME = 250, 80
# Armor Class with Hit Points next is a block even if its type line is strange. Pathfinder's have saves between.
HIT_POINTS_NEXT = re.compile(r"[^;\n]{0,80}\n(?:Initiative.{0,30}\n)?(?:Hit Points|HP):?\s?\d", re.IGNORECASE)
PATHFINDER = re.compile(r"(?:Creature|CREATURE) -?\d{1,2}((?s:.){0,500}?)Perception:? ?[-+]|(?:Hazard|HAZARD) -?\d")
OLDER_GAME = re.compile(r"\bAC \d{1,2}, touch \d{1,2}")
NOT_TRAITS = re.compile(r"(?:Source|Recall Knowledge|(?:Uns|S)pecific Lore).*")
TRAIT_SIZE = re.compile(f"{SIZE_WORD}|{SIZE_WORD.upper()}")
STRENGTH = re.compile(r"\b(?:S ?tr(?![a-z])|Strength(?=:?\s(?:\d|Dex)))\D{0,120}?([-+]?\d{1,2})(?!\d)", re.IGNORECASE)


class Start(NamedTuple):
    """Where a block's first figure is, and what its opening lines say."""

    at: int
    system: str
    size: str | None


def find(text: str) -> list[dict[str, Any]]:
    """The facts of each block in the text."""
    lines = (" ".join(line.split()).lstrip("-: ") for line in MARKUP.sub(" ", text.translate(PLAIN_SIGNS)).splitlines())
    plain = "\n".join(filter(None, lines))
    if older := OLDER_GAME.search(plain):
        raise StatureError(
            f"{quote(older[0])} is from a game that Stature lacks: give its length and weight in a table."
        )
    starts = sorted(_starts(plain), key=lambda start: start.at)
    ends = [*(start.at for start in starts[1:]), len(plain)]
    return [
        {
            "name": _name(plain, start.at),
            "system": start.system,
            "size": start.size,
            **_figures(plain[start.at : end], start),
        }
        for start, end in zip(starts, ends, strict=False)
    ]


def _starts(text: str) -> Iterator[Start]:
    """Every block is found, even one whose size cannot be read, so that no creature takes the figures of the next."""
    for armor in ARMOR_CLASS.finditer(text):
        opening = max(0, armor.start() - LONGEST_TYPE_LINES)
        newer = armor[1].upper() == "AC" or "Initiative" in text[armor.end() : armor.end() + 60]
        system = "5e-2024" if newer else "5e-2014"
        if line := TYPE_LINE.search(text, opening, armor.start()):
            yield Start(line.start(), system, line[1].title())
        elif armor[0].startswith("\n") and HIT_POINTS_NEXT.match(text, armor.end()):
            strange = text[opening : armor.start()].rpartition("\n")[2]
            yield Start(armor.start() - len(strange), system, strange.partition(" ")[0])
    for found in PATHFINDER.finditer(text):
        size = TRAIT_SIZE.search(NOT_TRAITS.sub("", found[1] or ""))
        yield Start(found.start(), "pf2e", size[0].title() if size else None)


def _name(text: str, at: int) -> str | None:
    """The words before the type line, on its own line or just above, unless they end a sentence."""
    lines = [line for line in text[max(0, at - 300) : at].rstrip().split("\n") if not line.startswith("Legacy ")]
    name = lines[-1].removesuffix(" Legacy").strip(" -:") if lines else ""
    if not name or len(name) > LONGEST_NAME or name.endswith("."):
        return None
    return name.title() if name.isupper() else name


def _figures(block: str, start: Start) -> dict[str, Any]:
    def figure(pattern: str) -> str | None:
        found = re.search(pattern, block, re.IGNORECASE)
        return found[1] if found else None

    if start.system == "pf2e":
        strikes = " ".join(re.findall(r"\bMelee\b[^\n]{0,300}(?:\n(?![A-Z])[^\n]{0,300})?", block))
        reach = prose.longest_reach(strikes) or (("0 ft" if start.size == "Tiny" else "5 ft") if strikes else None)
    else:
        reach = prose.longest_reach(" ".join(block.split()))
    strength = found[1] if (found := STRENGTH.search(block)) else None
    hit_points = figure(r"\b(?:Hit Points|HP):?\s?(\d[\d,]{0,8}\b)")
    return {
        "strength": strength,
        "hp": hit_points and int(hit_points.replace(",", "")),
        "speed": prose.speed_in_line(figure(r"\bSpeed\b:?\s?([^\n]{1,100})") or ""),
        "reach": reach,
        "traits": prose.build_traits(block),
    }
