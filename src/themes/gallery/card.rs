//! One theme in the gallery: a miniature board, or why there can be none.

use game_core::{Board, Tile};
use i18n::{Phrase, tr};
use iced::widget::text::Wrapping;
use iced::widget::{button, center, column, container, row};
use iced::{Center, Fill, Padding, Size, border};
use theme::Problem;

use super::Message;
use super::layout::CardLayout;
use crate::ui::TextSize::{Body, Caption};
use crate::ui::board::BoardPane;
use crate::ui::reader::Mark;
use crate::ui::{
    Control, Element, Emphasis, Icon, LoadedTheme, MEDIUM, Role, SMALL, ViewContext, phrases,
    round_even,
};

const SAMPLE: &str = "2,4,0/8,16,64/128,512,2048";

#[derive(Debug, Clone)]
pub struct Card {
    pub name: String,
    pub loaded: Result<LoadedTheme, Problem>,
}

/// How a card stands out.
#[derive(Debug, Clone, Copy)]
pub struct Marks {
    pub is_selected: bool,
    pub is_previewed: bool,
}

fn sample() -> Board {
    SAMPLE.parse().expect("a valid board")
}

/// The tiles that a card shows.
pub fn sample_tiles() -> Vec<Tile> {
    sample().tiles().map(|(_, tile)| tile).collect()
}

impl Card {
    /// False while the card's images are still to be made.
    pub(super) fn is_final(&self) -> bool {
        self.loaded.as_ref().map_or(true, LoadedTheme::is_complete)
    }

    pub(super) fn view<'a>(
        &'a self,
        index: usize,
        marks: Marks,
        layout: CardLayout,
        window: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let loaded = self.loaded.as_ref().unwrap_or(window.loaded);
        let theme = &loaded.theme;
        let (ui, window) = (window.with_theme(loaded).at_scale(layout.scale), window.theme);
        let (ring, inset) = (ui.px(SMALL), ui.px(MEDIUM));
        let room = layout.card.width - 2.0 * (ring + inset);

        let (title, body): (_, Element<'a, Message>) = match &self.loaded {
            Ok(_) => {
                let side = if theme.style.backdrop.is_some() { room * 0.76 } else { room };
                let grid = ui.grid(sample().shape(), Size::new(side, side));
                let board = container(BoardPane::new(sample(), grid).view(ui))
                    .padding(round_even((room - grid.size().width) / 2.0));
                (
                    theme.shown_title(),
                    loaded.with_miniature_backdrop(board.width(room).height(room)),
                )
            }
            Err(problem) => (
                self.name.as_str().into(),
                ui.text(problem.brief().phrase(), Caption).wrapping(Wrapping::WordOrGlyph).into(),
            ),
        };
        let icon = if !self.loaded.as_ref().is_ok_and(|loaded| loaded.problems.is_empty()) {
            Some(Icon::WARNING)
        } else {
            marks.is_selected.then_some(Icon::CHECK)
        };
        let control =
            Control::new(Role::ListItem { is_selected: marks.is_previewed }, Phrase::clone(&title));
        let title = container(ui.label(title, Body)).width(Fill).clip(true);
        let caption = row![title, icon.map(|icon| ui.icon(icon).size(ui.px(16.0)))];
        let content = column![
            container(body).width(room).height(room).clip(true),
            caption.height(Fill).align_y(Center).padding([0.0, 2.0])
        ];

        // A thick ring marks the preview, and a hairline parts a card from a page of its own
        // colour.
        let (line, color) = match marks.is_previewed {
            true => (ring, window.colors.text),
            false => (1.0, window.shade(0.2)),
        };
        let margin = ring - line;
        let border = border::rounded(ui.radius() + line).width(line).color(color);
        let filled = ui.filled(theme.colors.background, theme.colors.text);
        let face = center(content)
            .padding(Padding::new(inset + line).bottom(line))
            .class(filled.border(border));
        let card = button(face)
            .padding(margin)
            .width(layout.card.width)
            .height(layout.card.height)
            .class((Emphasis::None, 0.0))
            .on_press(Message::Clicked(index));
        let brightness = if theme.is_dark() { tr!("dark") } else { tr!("light") };
        let facts = [
            self.loaded.is_ok().then_some(brightness),
            marks.is_selected.then(|| tr!("said-active")),
        ];
        ui.marked(control.wrap(card), || Mark::Tip(phrases::sentences(facts.into_iter().flatten())))
    }
}
