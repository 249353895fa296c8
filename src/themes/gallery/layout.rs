//! Fits the cards to the area that scrolls.

use iced::{Point, Size};

use crate::ui::list::{GUTTER, Rows};
use crate::ui::round_even;

/// The width at which a card is drawn at its design size.
const CARD_WIDTH: f32 = 156.0;
const CAPTION: f32 = 26.0;

#[derive(Debug, Clone, Copy)]
pub struct CardLayout {
    pub columns: usize,
    pub card: Size,
    pub gap: f32,
    pub left: f32,
    pub scale: f32,
}

impl CardLayout {
    pub fn fit(area: Size) -> Self {
        // Few, large cards in a large window keep the cost of a frame bounded.
        let wanted = CARD_WIDTH * (area.width.min(area.height * 1.3) / 760.0).max(0.85);
        let room = (area.width - 2.0 * GUTTER).max(2.0 * CAPTION);
        // A side panel has height to spare.
        let most = if area.height > 1.25 * area.width { 2.0 } else { f32::MAX };
        let columns = (room / wanted).floor().clamp(2.0, most);
        let gap = round_even(wanted / 18.0);
        let width = round_even((room - gap * (columns - 1.0)) / columns);
        let scale = width / CARD_WIDTH;
        let left = round_even((area.width - columns * (width + gap) + gap) / 2.0).max(0.0);
        Self {
            columns: columns as usize,
            card: Size::new(width, width + round_even(CAPTION * scale)),
            gap,
            left,
            scale,
        }
    }

    pub fn row_height(&self) -> f32 {
        self.card.height + self.gap
    }

    /// The card at a point, measured from the top of the whole list.
    pub fn index_at(&self, point: Point) -> Option<usize> {
        let column = ((point.x - self.left) / (self.card.width + self.gap)).floor();
        let row = (point.y / self.row_height()) as usize;
        (0.0..self.columns as f32).contains(&column).then(|| row * self.columns + column as usize)
    }

    pub fn rows(&self, cards: usize) -> Rows {
        Rows { count: cards.div_ceil(self.columns), height: self.row_height() }
    }
}
