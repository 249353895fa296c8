//! The things in a theme that have a colour, and the edits that give them another.

use game_core::Tile;

use crate::{Color, Edit, READABLE, Theme, ThemeKey};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Page,
    Board,
    Cell,
    Panel,
    Accent,
    Tile(Tile),
}

impl Part {
    pub const OF_PAGE: [Self; 5] = [Self::Page, Self::Board, Self::Cell, Self::Panel, Self::Accent];

    pub fn fill(self, theme: &Theme) -> Color {
        match self {
            Self::Page => theme.colors.background,
            Self::Board => theme.colors.board,
            Self::Cell => theme.colors.cell,
            Self::Panel => theme.colors.panel,
            Self::Accent => theme.colors.accent,
            Self::Tile(tile) => theme.tile(tile).color,
        }
    }

    /// The fill, blended with whatever shows through it.
    pub fn seen(self, theme: &Theme) -> Color {
        self.fill(theme).over(self.beneath(theme))
    }

    /// `None` for a part that has no text.
    pub fn text(self, theme: &Theme) -> Option<Color> {
        match self {
            Self::Page => Some(theme.colors.text),
            Self::Board | Self::Cell => None,
            Self::Panel => Some(theme.colors.panel_text),
            Self::Accent => Some(theme.colors.accent_text),
            Self::Tile(tile) => Some(theme.tile(tile).text),
        }
    }

    /// The contrast ratio of the part's text.
    pub fn contrast(self, theme: &Theme) -> Option<f32> {
        let seen = self.seen(theme);
        Some(self.text(theme)?.over(seen).contrast(seen))
    }

    /// The text keeps its colour for as long as it stays readable.
    pub fn set_fill(self, color: Color, theme: &Theme) -> Vec<Edit> {
        let seen = color.over(self.beneath(theme));
        match self.text(theme) {
            Some(text) if text.over(seen).contrast(seen) < READABLE => self.repaint(color, seen),
            _ => vec![self.fill_edit(color)],
        }
    }

    pub(super) fn fill_edit(self, color: Color) -> Edit {
        Edit::set(self.keys().0, color)
    }

    pub fn set_text(self, color: Color) -> Vec<Edit> {
        Vec::from_iter(self.keys().1.map(|key| Edit::set(key, color)))
    }

    pub fn choose_text(self, theme: &Theme) -> Vec<Edit> {
        // Sets the fill too, because a part with an inherited fill also inherits its text colour.
        self.repaint(self.fill(theme), self.seen(theme))
    }

    /// Sets the fill to `color`, and leaves the text to be chosen for contrast. `seen` is the fill
    /// as it looks over what is beneath.
    pub(super) fn repaint(self, color: Color, seen: Color) -> Vec<Edit> {
        let text = self.keys().1.map(|key| Edit::leave_out(key, seen.ink()));
        [self.fill_edit(color)].into_iter().chain(text).collect()
    }

    fn beneath(self, theme: &Theme) -> Color {
        match self {
            Self::Tile(_) => theme.colors.seen_cell(),
            Self::Cell => Self::Board.seen(theme),
            _ => theme.colors.background,
        }
    }

    fn keys(self) -> (ThemeKey, Option<ThemeKey>) {
        let (fill, text) = match self {
            Self::Page => ("background", Some("text")),
            Self::Board => ("board", None),
            Self::Cell => ("cell", None),
            Self::Panel => ("panel", Some("panel_text")),
            Self::Accent => ("accent", Some("accent_text")),
            Self::Tile(tile) => {
                return (ThemeKey::Tile(tile, "color"), Some(ThemeKey::Tile(tile, "text")));
            }
        };
        (ThemeKey::Color(fill), text.map(ThemeKey::Color))
    }
}
