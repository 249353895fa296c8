//! A small board's page in the theme that is being edited. It has its own game, which is never
//! saved.

use std::time::Instant;

use game_core::{Board, Direction, Game, Rules, Shape, Tile};
use i18n::tr;
use iced::widget::{button, center, column, container, responsive, row, space};
use iced::{Center, Size};
use library::chance;
use theme::{Part, Vision};

use super::Message;
use crate::keys::Command;
use crate::play::GameEvent;
use crate::ui::TextSize::{Caption, Heading, Label};
use crate::ui::board::{BoardPane, Motion};
use crate::ui::board_pointer::{BoardPointer, PointerEvent};
use crate::ui::decorator::Decorator;
use crate::ui::{
    CONTROL, Element, Emphasis, Icon, LARGE, LoadedTheme, MEDIUM, SMALL, ViewContext, centre,
    round_even,
};

const LARGEST: Tile = Tile::from_rank(17);
const SIDE: f32 = 116.0;
const HEADER: f32 = 56.0;

pub struct Preview {
    game: Game,
    motion: Option<Motion>,
    pub vision: Vision,
    /// The theme as it looks with `vision`.
    seen: LoadedTheme,
}

/// The smallest rectangle with room for every tile, and for moving them.
pub fn roomy_rectangle() -> Shape {
    Shape::rectangle(4, 5).unwrap_or_default()
}

/// Every usual tile in order, with a second 2 so that a merge is possible.
fn sample(shape: Shape) -> Game {
    let mut board = Board::empty(shape);
    let tiles = [1].into_iter().chain(1..=LARGEST.rank()).map(Tile::from_rank);
    (0..shape.cells().len() - 1).zip(tiles).for_each(|(cell, tile)| board.set(cell, tile));
    let seed = chance::random().into();
    Game::from_board(Rules::CLASSIC, board, seed).unwrap_or(Game::new(Rules::CLASSIC, shape, seed))
}

impl Preview {
    pub fn new(loaded: &LoadedTheme) -> Self {
        Self {
            game: sample(roomy_rectangle()),
            motion: None,
            vision: Vision::Typical,
            seen: loaded.clone(),
        }
    }

    pub fn shape(&self) -> Shape {
        self.game.shape()
    }

    pub fn show(&mut self, loaded: &LoadedTheme) {
        self.seen = loaded.clone();
        self.seen.theme = self.vision.sees_theme(&loaded.theme);
    }

    pub fn deal(&mut self, shape: Shape) {
        (self.game, self.motion) = (sample(shape), None);
    }

    pub fn play(&mut self, direction: Direction, now: Instant) {
        self.game.keep_going();
        if self.game.board().is_locked() {
            self.deal(self.shape());
        } else if self.game.play(direction) {
            self.motion = self
                .game
                .last_step()
                .map(|step| Motion { started: now, event: GameEvent::Played(step) });
        }
    }

    /// A click selects the part under it. `marked` has a ring, if it is a tile.
    pub fn view<'a>(&'a self, marked: Option<Part>, ui: ViewContext<'a>) -> Element<'a, Message> {
        let own = ui;
        let ui = ui.with_theme(&self.seen);
        let colors = ui.theme.colors;
        let content = responsive(move |room| {
            let clickable = |part, content: Element<'a, Message>| {
                button(content)
                    .padding(0)
                    .class((Emphasis::None, 0.0))
                    .on_press(Message::SelectPart(part))
            };
            let score =
                column![ui.bold(tr!("score"), Caption), ui.bold(self.game.score(), Heading)];
            let score = center(score.align_x(Center)).width(ui.px(SIDE)).height(ui.px(HEADER));
            let score = clickable(
                Part::Panel,
                score.class(ui.filled(colors.panel, colors.panel_text)).into(),
            );
            let label = ui.fitted(Command::NewGame.name(), Label, ui.px(SIDE - LARGE));
            let sample = center(label).width(ui.px(SIDE)).height(ui.px(CONTROL));
            let sample = clickable(
                Part::Accent,
                sample.class(ui.filled(colors.accent, colors.accent_text)).into(),
            );
            let logo = ui.logo(ui.px(40.0));
            let hint = container(own.prose(tr!("preview-hint"), Caption, iced::Center));
            let hint = hint.padding([ui.px(SMALL), ui.px(MEDIUM)]).class(own.sheet());
            let again = (self.game.moves() > 0).then(|| {
                own.icon_button(
                    Icon::MODES,
                    Emphasis::Secondary,
                    tr!("every-tile-again"),
                    Command::NewGame,
                    true,
                )
            });
            let board = responsive(move |room| {
                let grid = ui.grid(self.shape(), room);
                let pane = BoardPane::new(self.game.board(), grid).motion(self.motion.as_ref());
                let tiles = self.game.board();
                let ringed = tiles.tiles().filter(|&(_, tile)| Some(Part::Tile(tile)) == marked);
                let pointer = BoardPointer {
                    grid,
                    ringed: ringed.map(|(cell, _)| cell).collect(),
                    ring: (Part::Board.seen(ui.theme).ink(), ui.px(2.0)),
                    on_point: move |pointed| Some(Message::SelectPart(part_at(pointed, &tiles)?)),
                };
                container(pointer.around(pane.view(ui))).padding(centre(room, grid.size())).into()
            });
            let gap = ui.px(if room.height < ui.px(260.0) { MEDIUM } else { LARGE });
            if room.width > 1.5 * room.height {
                let last = again.or_else(|| (room.height >= ui.px(220.0)).then(|| hint.into()));
                let side = column![logo, score, sample, last].width(ui.px(SIDE)).align_x(Center);
                return row![side.spacing(ui.px(MEDIUM)), board]
                    .spacing(gap)
                    .align_y(Center)
                    .into();
            }
            let spare = Size::new(0.0, ui.px(HEADER + CONTROL) + 2.0 * gap);
            let size = ui.grid(self.shape(), (room - spare).max(Size::ZERO)).size();
            let size =
                Size::new(size.width.max(ui.px(3.2 * SIDE)), size.height + spare.height).min(room);
            let header = row![logo, space::horizontal(), score, sample]
                .spacing(ui.px(MEDIUM))
                .align_y(Center);
            let foot =
                row![hint, again].spacing(ui.px(MEDIUM)).height(ui.px(CONTROL)).align_y(Center);
            let page = column![header, board, foot]
                .spacing(gap)
                .align_x(Center)
                .width(size.width)
                .height(size.height);
            container(page).padding(centre(room, size)).into()
        });
        let margin = round_even(ui.window.width.min(ui.window.height) * 0.05);
        let page = container::Style::default().color(colors.text);
        let page = if ui.loaded.has_backdrop() { page } else { page.background(colors.background) };
        let page = container(content).padding(margin).class(page);
        let page = iced::widget::mouse_area(page).on_press(Message::SelectPart(Part::Page));
        ui.loaded.with_backdrop(page)
    }
}

fn part_at(pointed: PointerEvent, board: &Board) -> Option<Part> {
    match pointed {
        PointerEvent::Cell(cell) => match board.cells()[cell] {
            Some(tile) => (tile <= LARGEST).then_some(Part::Tile(tile)),
            None => Some(Part::Cell),
        },
        PointerEvent::BetweenCells => Some(Part::Board),
        _ => None,
    }
}
