//! Colours as they are seen with the common kinds of colour blindness.

use crate::{Color, Colors, Style, Theme, TileStyle};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Vision {
    #[default]
    Typical,
    Deuteranopia,
    Protanopia,
    Tritanopia,
}

impl Vision {
    /// The commonest first.
    pub const ALL: [Self; 4] =
        [Self::Typical, Self::Deuteranopia, Self::Protanopia, Self::Tritanopia];

    pub fn sees(self, color: Color) -> Color {
        // Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
        let matrix: [[f32; 3]; 3] = match self {
            Self::Typical => return color,
            Self::Protanopia => [
                [0.152286, 1.052583, -0.204868],
                [0.114503, 0.786281, 0.099216],
                [-0.003882, -0.048116, 1.051998],
            ],
            Self::Deuteranopia => [
                [0.367322, 0.860646, -0.227968],
                [0.280085, 0.672501, 0.047413],
                [-0.011820, 0.042940, 0.968881],
            ],
            Self::Tritanopia => [
                [1.255528, -0.076749, -0.178779],
                [-0.078411, 0.930809, 0.147602],
                [0.004733, 0.691367, 0.303900],
            ],
        };
        let [red, green, blue] = color.linear();
        let seen =
            matrix.map(|row| (row[0] * red + row[1] * green + row[2] * blue).clamp(0.0, 1.0));
        Color::from_linear(seen).with_alpha(color.0[3])
    }

    /// Leaves the theme's pictures unchanged.
    pub fn sees_theme(self, theme: &Theme) -> Theme {
        let Colors { background, text, board, cell, panel, panel_text, accent, accent_text } =
            theme.colors;
        let [background, text, board, cell, panel, panel_text, accent, accent_text] =
            [background, text, board, cell, panel, panel_text, accent, accent_text]
                .map(|color| self.sees(color));
        let tile = |style: &TileStyle| TileStyle {
            color: self.sees(style.color),
            text: self.sees(style.text),
            ..style.clone()
        };
        let outline = theme.style.outline.map(|color| self.sees(color));
        Theme {
            colors: Colors {
                background,
                text,
                board,
                cell,
                panel,
                panel_text,
                accent,
                accent_text,
            },
            style: Style { outline, ..theme.style.clone() },
            tiles: theme.tiles.iter().map(tile).collect(),
            ..theme.clone()
        }
    }
}
