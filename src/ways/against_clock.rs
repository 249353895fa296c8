//! Against the clock: a race to a tile or three minutes, each with its top ten.

use game_core::{Mode, Shape, Tile, Timed};
use i18n::tr;
use iced::widget::{column, container};
use iced::{Center, Fill};

use super::{Message, Part, Ways};
use crate::app::Place;
use crate::ui::TextSize::Body;
use crate::ui::reader::Mark;
use crate::ui::{CONTROL, Element, Emphasis, GAP, ViewContext, list, rules, top_ten};

const THREE_MINUTES: Timed = Timed::Minutes(3);
/// How many tiles are offered for a race, up to the shape's target.
const RACES: u8 = 5;

/// The middle one of the races that are offered.
fn usual_race(shape: Shape) -> Timed {
    Timed::Race(Tile::from_rank(shape.target().rank() - RACES / 2))
}

/// The page for the game on the board if that is against the clock, or else for a race on `shape`.
pub fn part_for(current: Mode, shape: Shape) -> Part {
    Part::AgainstClock(if current.timed.is_some() {
        current
    } else {
        Mode::against_clock(usual_race(shape), shape)
    })
}

impl Ways {
    pub(super) fn clock_page<'a>(
        &'a self,
        mode: Mode,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let (ui, shape) = (ui.in_column(720.0), mode.shape);
        let choice = |label, timed| {
            let chosen = Part::AgainstClock(Mode::against_clock(timed, shape));
            ui.segment(label, mode.timed == Some(timed), Message::Show(chosen))
        };
        let (race, minutes) = match mode.timed {
            Some(race @ Timed::Race(_)) => (race, THREE_MINUTES),
            minutes => (usual_race(shape), minutes.unwrap_or(THREE_MINUTES)),
        };
        let kinds = [race, minutes]
            .map(|timed| choice(rules::game_title(Mode::against_clock(timed, shape)), timed));
        let details = match mode.timed {
            Some(Timed::Race(chosen)) => {
                let offered =
                    (0..RACES).map(|below| Tile::from_rank(shape.target().rank() - below));
                let tiles = std::collections::BTreeSet::from_iter(offered.chain([chosen]));
                let tiles = tiles
                    .into_iter()
                    .map(|tile| choice(tile.to_string().into(), Timed::Race(tile)));
                ui.marked(ui.segmented(tiles), || Mark::Group(tr!("said-race-tile")))
            }
            _ => container(ui.prose(tr!("minutes-note"), Body, Center))
                .center_x(Fill)
                .center_y(ui.px(CONTROL))
                .into(),
        };
        let entries = self.top_tens.as_ref().map_or(&[][..], |all| all.in_mode(mode));
        let table = list::scrolling(ui.inset(top_ten::view(entries, mode, ui)))
            .on_scroll(|_| Message::Scrolled);
        let play =
            ui.button(self.play_label(mode), Emphasis::Primary, Fill, Some(Message::Play(mode)));
        let gap = ui.px(GAP);
        let body = column![
            ui.inset(column![ui.segmented(kinds), details, play].spacing(gap)),
            container(table).height(Fill),
        ];
        ui.page(Place::Clock.name(), body.spacing(2.0 * gap))
    }
}
