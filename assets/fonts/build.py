#!/usr/bin/env python3
"""Rebuilds the embedded fonts beside this file.

    build.py LUCIDE_TTF

Needs fontTools, Debian's fonts-inter and fonts-noto-cjk, and font/lucide.ttf
from the npm package lucide-static.
"""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
INTER = Path("/usr/share/fonts/opentype/inter")
NOTO_BOLD = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc")
SIMPLIFIED_CHINESE = 2  # Its place in that collection.

# Latin, general punctuation, arrows and the command key.
TEXT = [*range(0x20, 0x180), *range(0x2010, 0x2027), *range(0x2190, 0x2194), 0x2212, 0x2318]


def write(source: Path, characters: Iterable[int], family: str, style: str, name: str) -> None:
    """Subsets a font under a family name of ours, so that an installed copy never stands in."""
    font = TTFont(source, recalcTimestamp=False, fontNumber=SIMPLIFIED_CHINESE)
    options = subset.Options(layout_features=["kern"], hinting=False)
    options.drop_tables.append("GSUB")
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    if "glyf" in font:
        # Lucide gives every icon a left bearing of zero, which would draw it off centre.
        for glyph in font.getGlyphOrder():
            outline = font["glyf"][glyph]
            outline.recalcBounds(font["glyf"])
            font["hmtx"][glyph] = (font["hmtx"][glyph][0], outline.xMin)
    full_name = f"{family} {style}"
    names = {1: family, 2: style, 3: full_name, 4: full_name, 6: full_name.replace(" ", "")}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    font.save(HERE / name)


def icons_in_use() -> list[int]:
    source = (ROOT / "src/ui/icon.rs").read_text(encoding="utf-8")
    return [int(digits, 16) for digits in re.findall(r"\\u\{(\w+)\}", source)]


def labels_in_use() -> list[int]:
    themes = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("themes/*.toml"))
    return [ord(character) for character in "".join(re.findall(r'label = "(.*?)"', themes))]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    write(INTER / "Inter-Medium.otf", TEXT, "Iced2048 Text", "Medium", "text-medium.otf")
    write(INTER / "Inter-Bold.otf", TEXT, "Iced2048 Text", "Bold", "text-bold.otf")
    write(NOTO_BOLD, labels_in_use(), "Iced2048 Labels", "Bold", "labels-bold.otf")
    write(Path(sys.argv[1]), icons_in_use(), "Iced2048 Icons", "Regular", "icons.ttf")


if __name__ == "__main__":
    main()
