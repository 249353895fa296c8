//! Writes a theme as a commented file that extends nothing.

use toml_edit::Value;

use super::{Bundle, Piece};
use crate::catalog::NONE;
use crate::spec::shortened_title;
use crate::{Crop, Picture, Problem, Style, Theme, decimal};

const GUIDE: &str = "\
# A theme for 2048. Save this file, and an open window changes at once.
#
# Every key is optional. Colours go in quotes: \"#rgb\", \"#rrggbb\", either with
# alpha, a CSS name, \"rgb(…)\" or \"hsl(…)\".
";
const EXTENDS_GUIDE: &str = "# Name a theme here to take from it whatever this file leaves out.";
const COLORS_GUIDE: &str = "\
# The panels hold the scores, and the accent is for buttons. Where text,
# panel_text or accent_text is left out, it is chosen for contrast.";
const TILES_GUIDE: &str = "\
# A tile is a colour, or { color = …, text = …, label = \"…\", image = \"…\" }.
# An image is a PNG, JPEG, GIF or WebP file in this folder or below it.";

impl Bundle {
    #[cfg(test)]
    pub fn written_out(theme: &Theme) -> Self {
        Self::named("").write_out(theme, "").unwrap()
    }

    pub(super) fn write_out(mut self, theme: &Theme, credit: &str) -> Result<Self, Problem> {
        let title = Value::from(shortened_title(&theme.title));
        self.write(format!("{GUIDE}{credit}\nname = {title}\n"));
        self.write(format!("{EXTENDS_GUIDE}\nextends = \"{NONE}\"\n"));
        self.write_colors(theme);
        self.write_tiles(theme)?;
        if theme.style != Style::PLAIN {
            self.write_style(&theme.style)?;
        }
        Ok(self)
    }

    fn write(&mut self, text: impl Into<String>) {
        self.pieces.push(Piece::Text(text.into()));
    }

    fn write_file(&mut self, before: impl Into<String>, file: Piece, after: &str) {
        self.pieces.extend([Piece::Text(before.into()), file, Piece::Text(after.into())]);
    }

    fn write_colors(&mut self, Theme { colors, .. }: &Theme) {
        self.write(format!("\n{COLORS_GUIDE}\n[colors]\n"));
        for (key, color) in colors.by_key() {
            let beneath = match key {
                "text" => Some(colors.background),
                "panel_text" => Some(colors.panel),
                "accent_text" => Some(colors.accent),
                _ => None,
            };
            if beneath.is_none_or(|fill| fill.over(colors.background).ink() != color) {
                self.write(format!("{key} = \"{color}\"\n"));
            }
        }
    }

    fn write_tiles(&mut self, theme: &Theme) -> Result<(), Problem> {
        self.write(format!("\n{TILES_GUIDE}\n[tiles]\n"));
        for (tile, style) in theme.tiles_to_write() {
            let text = (style.text != style.color.over(theme.colors.seen_cell()).ink())
                .then(|| format!(", text = \"{}\"", style.text));
            let label =
                style.label.as_ref().map(|label| format!(", label = {}", Value::from(label)));
            let crop = own_crop(style.picture.as_ref()).map(|crop| format!(", crop = {crop}"));
            let (color, more) =
                (style.color, String::from_iter([text, label, crop].into_iter().flatten()));
            match &style.picture {
                Some(picture) => self.write_file(
                    format!("{tile} = {{ color = \"{color}\"{more}, image = "),
                    self.picture(&tile.to_string(), picture)?,
                    " }\n",
                ),
                None if more.is_empty() => self.write(format!("{tile} = \"{color}\"\n")),
                None => self.write(format!("{tile} = {{ color = \"{color}\"{more} }}\n")),
            }
        }
        Ok(())
    }

    fn write_style(&mut self, style: &Style) -> Result<(), Problem> {
        self.write("\n[style]\n");
        let plain = Style::PLAIN;
        for (key, share, usual) in [
            ("radius", style.radius, plain.radius),
            ("gap", style.gap, plain.gap),
            ("dim", style.dim, plain.dim),
        ] {
            if share != usual {
                self.write(format!("{key} = {}\n", decimal(share)));
            }
        }
        for (key, value) in [
            ("heading", style.heading.as_ref().map(Value::from)),
            ("corner_numbers", (!style.has_corner_numbers).then(|| false.into())),
            ("repeat_pictures", style.repeats_pictures.then(|| true.into())),
            ("backdrop_crop", own_crop(style.backdrop.as_ref())),
        ] {
            value.into_iter().for_each(|value| self.write(format!("{key} = {value}\n")));
        }
        if let Some(outline) = style.outline {
            self.write(format!("outline = \"{outline}\"\n"));
        }
        if let Some(font) = &style.font {
            let font = self.font(font);
            self.write_file("font = ", font, "\n");
        }
        if let Some(backdrop) = &style.backdrop {
            let backdrop = self.backdrop(backdrop)?;
            self.write_file("backdrop = ", backdrop, "\n");
        }
        Ok(())
    }
}

fn own_crop(picture: Option<&Picture>) -> Option<Value> {
    picture.map(Picture::crop).filter(|&crop| crop != Crop::default()).map(Value::from)
}
