#!/usr/bin/env python3
"""Rebuilds the embedded fonts beside this file.

    build.py LUCIDE_TTF

Needs fontTools; Debian's fonts-inter, fonts-noto-cjk, fonts-quicksand, fonts-vollkorn
and fonts-dseg; and font/lucide.ttf from the npm package lucide-static.
"""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
INTER = Path("/usr/share/fonts/opentype/inter")
NOTO = Path("/usr/share/fonts/opentype/noto")
TRUETYPE = Path("/usr/share/fonts/truetype")

# The fonts that a theme can name for its tiles, and the last character that is kept of each.
TILE_FONTS = {
    "rounded": ("quicksand/Quicksand-Bold.ttf", "~"),
    "serif": ("vollkorn/Vollkorn-Bold.ttf", "~"),
    "digital": ("dseg/DSEG7Modern-Bold.ttf", "9"),
}

# Each language whose script Inter lacks, and the place of its letterforms in Noto's collection.
SCRIPTS = {"ja": 0, "ko": 1, "zh-Hans": 2, "zh-Hant": 3}
# What their dates are written with, which comes from the locale data and not from their files.
DATES = {
    "ja": "年月日火水木金土",
    "ko": "년월일화수목금토",
    "zh-Hans": "年月日周一二三四五六",
    "zh-Hant": "年月日週一二三四五六",
}
# Each style, and the one of Noto's that is nearest.
STYLES = {"Medium": "Regular", "Bold": "Bold"}
EM = 1000

LATIN = [*range(0x20, 0x180)]
VIETNAMESE = [0x1A0, 0x1A1, 0x1AF, 0x1B0, *range(0x1EA0, 0x1EFA)]
CYRILLIC = [*range(0x400, 0x460), 0x490, 0x491, 0x2BC]
ARROWS = [*range(0x2190, 0x2194)]
# General punctuation, a narrow space, the number sign, a minus, the command key and a star.
SIGNS = [*range(0x2010, 0x2027), 0x202F, 0x2116, 0x2212, 0x2318, 0x2605]
TEXT = LATIN + VIETNAMESE + CYRILLIC + ARROWS + SIGNS
# What the program may put into a translated message: numbers, keys and most paths.
ARGUMENTS = [*range(0x20, 0x7F), *ARROWS, *map(ord, "×·–…")]


def write(source: Path, characters: Iterable[int], family: str, style: str, name: str) -> None:
    """Subsets a font under a family name of ours, so that an installed copy never stands in."""
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(layout_features=["kern"], hinting=False)
    # Vollkorn's usual digits rise and fall like letters. Its level ones take their place.
    level = {name: f"{name}.lf" for name in font.getGlyphOrder()}
    for table in font["cmap"].tables:
        for code in range(ord("0"), ord("9") + 1):
            if level.get(table.cmap.get(code)) in level:
                table.cmap[code] = level[table.cmap[code]]
    # Removed unread, since fontTools cannot parse Lucide's.
    if "GSUB" in font:
        del font["GSUB"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    if "glyf" in font:
        # Lucide gives every icon a left bearing of zero, which would draw it off centre.
        for glyph in font.getGlyphOrder():
            outline = font["glyf"][glyph]
            outline.recalcBounds(font["glyf"])
            font["hmtx"][glyph] = (font["hmtx"][glyph][0], outline.xMin)
    if source.name.startswith("DSEG"):
        # On a display a 1 takes a whole place, which would split 512 in two.
        one = font.getBestCmap()[ord("1")]
        advance, left = font["hmtx"][one]
        spare = left - font["hmtx"][font.getBestCmap()[ord("8")]][1]
        font["glyf"][one].coordinates.translate((-spare, 0))
        font["hmtx"][one] = (advance - spare, left - spare)
    full_name = f"{family} {style}"
    names = {1: family, 2: style, 3: full_name, 4: full_name, 6: full_name.replace(" ", "")}
    # Where a font has these two, they come before the first two.
    names |= {16: family, 17: style}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    font.save(HERE / name)


def merge(tag: str, style: str, scripts: dict[int, str]) -> None:
    """Makes one font of Inter and, for what that lacks, Noto: a line then needs no fallback.

    `scripts` has each character, and the language whose letterform it takes.
    """
    inter = TTFont(INTER / f"Inter-{style}.otf")
    collection = NOTO / f"NotoSansCJK-{STYLES[style]}.ttc"
    fonts = {it: TTFont(collection, fontNumber=SCRIPTS[it]) for it in sorted({*scripts.values()})}
    noto, fonts["Inter"] = next(iter(fonts.values())), inter
    sources = {it: (font, font.getBestCmap(), font.getGlyphSet()) for it, font in fonts.items()}
    names = {code: f"uni{code:04X}" for code in sorted(scripts)}
    outlines = {".notdef": T2CharStringPen(EM, None).getCharString()}
    metrics = {".notdef": (EM, 0)}
    for code, name in names.items():
        # Chinese quotation marks are as wide as a character.
        is_wide = chr(code) in "“”" and scripts[code].startswith("zh")
        is_latin = code in TEXT and code in sources["Inter"][1] and not is_wide
        font, cmap, glyphs = sources["Inter" if is_latin else scripts[code]]
        glyph, scale = glyphs[cmap[code]], EM / font["head"].unitsPerEm
        metrics[name] = (round(glyph.width * scale), round(glyph.lsb * scale))
        pen = T2CharStringPen(metrics[name][0], None)
        glyph.draw(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        outlines[name] = pen.getCharString()

    family, scale = f"Iced2048 {tag}", EM / inter["head"].unitsPerEm
    postscript_name = f"Iced2048-{tag}-{style}"
    ascent, descent = round(inter["hhea"].ascent * scale), round(inter["hhea"].descent * scale)
    builder = FontBuilder(EM, isTTF=False)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=inter["head"].created, modified=inter["head"].modified)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap(names)
    builder.setupCFF(postscript_name, {}, outlines, {})
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    notice = " ".join(font["name"].getDebugName(0) for font in (inter, noto))
    builder.setupNameTable(
        {"copyright": notice, "familyName": family, "styleName": style, "psName": postscript_name}
    )
    builder.setupOS2(usWeightClass=inter["OS/2"].usWeightClass)
    builder.setupPost()
    builder.save(HERE / f"{tag}-{style.lower()}.otf")


def characters_in_use(tag: str) -> list[int]:
    messages = (ROOT / f"assets/languages/{tag}.ftl").read_text(encoding="utf-8")
    lines = [line for line in messages.splitlines() if not line.startswith("#")]
    return [ord(character) for character in "".join(lines) + DATES[tag] + language_names()[tag]]


def language_names() -> dict[str, str]:
    source = (ROOT / "crates/i18n/src/lib.rs").read_text(encoding="utf-8")
    return dict(re.findall(r'^    "([\w-]+)": "(.*)",$', source, re.MULTILINE))


def icons_in_use() -> list[int]:
    source = (ROOT / "src/ui/icon.rs").read_text(encoding="utf-8")
    return [int(digits, 16) for digits in re.findall(r"\\u\{(\w+)\}", source)]


def labels_in_use() -> list[int]:
    themes = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("themes/*.toml"))
    return [ord(character) for character in "".join(re.findall(r'label = "(.*?)"', themes))]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for style in STYLES:
        name = f"text-{style.lower()}.otf"
        write(INTER / f"Inter-{style}.otf", TEXT, "Iced2048 Text", style, name)
        for tag in SCRIPTS:
            merge(tag, style, dict.fromkeys(characters_in_use(tag) + ARGUMENTS, tag))
        # What every language can show: the list of languages, and the labels of built-in themes.
        common = {ord(it): tag for tag in SCRIPTS for it in language_names()[tag]}
        labels = labels_in_use() if style == "Bold" else []
        merge("common", style, dict.fromkeys(labels + ARGUMENTS, "zh-Hans") | common)
    for name, (file, last) in TILE_FONTS.items():
        characters = range(ord(" "), ord(last) + 1)
        write(TRUETYPE / file, characters, f"Iced2048 {name}", "Bold", f"tiles-{name}.ttf")
    write(Path(sys.argv[1]), icons_in_use(), "Iced2048 Icons", "Regular", "icons.ttf")


if __name__ == "__main__":
    main()
