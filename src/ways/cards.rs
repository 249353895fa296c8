//! The cards. Each shows its game in progress, or else a sample position.

use game_core::{Mode, Rules, Shape, Tile};
use i18n::{Phrase, tr};
use iced::font::Weight;
use iced::widget::{center, column, container, responsive, row};
use iced::{Center, Fill, Size};
use library::progress::Slot;
use puzzle::PuzzleId;
use puzzle::campaign::Level;
use theme::widget_style;

use super::{Message, Part, Ways};
use crate::app::Place;
use crate::app::screen::Context;
use crate::keys::Command;
use crate::puzzles::today;
use crate::ui::TextSize::{Caption, Label, Title};
use crate::ui::board::{self, BoardPane};
use crate::ui::reader::Mark;
use crate::ui::{
    CONTROL, Control, Element, GAP, Icon, LARGE, LINK_CARD, MEDIUM, Role, SMALL, ViewContext,
    centre, list, round_even, rules,
};

/// The least and the most height of a card in the grid.
const CARD: [f32; 2] = [120.0, 340.0];
/// A narrower page has two columns, and not three.
const THREE_COLUMNS: f32 = 440.0;

/// The modes that have a card of their own, with a line about each.
fn featured() -> Vec<(Mode, Phrase)> {
    let named = Shape::named().map(|shape| {
        (Mode { shape, ..Mode::default() }, rules::about_shape(shape).unwrap_or_default())
    });
    let with_cards = Rules::ALL
        .into_iter()
        .filter_map(|rules| Some((Mode::new(rules, Shape::CLASSIC), rules::card(rules)?.note)));
    [(Mode::default(), tr!("about-original"))].into_iter().chain(with_cards).chain(named).collect()
}

fn resume(score: u64) -> Phrase {
    tr!("resume-game", points = score)
}

impl Ways {
    pub(super) fn cards_page<'a>(
        &'a self,
        ui: ViewContext<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let body = responsive(move |room| {
            let (gap, current) =
                (ui.px(if ui.is_wide() { LARGE } else { GAP }), context.current.record());
            let (featured, playing) =
                (featured(), context.puzzles.open().is_none().then(|| Slot::of(current)));
            let columns = if ui.page_width() >= ui.px(THREE_COLUMNS) { 3 } else { 2 };
            // Puzzles, the clock and "Your own" have cards too.
            let rows = (featured.len() + 3).div_ceil(columns) as f32;
            let is_own = |mode: &Mode| {
                mode.timed.is_none() && featured.iter().all(|(other, _)| other != mode)
            };
            let others = self
                .waiting
                .iter()
                .filter(|(slot, game)| matches!(slot, Slot::Mode(_)) && is_own(&game.mode));
            let listed = others.clone().count().min(2) as f32 * (ui.px(LINK_CARD) + gap);
            let spare = room.height - listed - today::height(ui) - rows * gap - 2.0 * ui.px(MEDIUM);
            let height = round_even(spare / rows).clamp(
                ui.px(CARD[0]),
                ui.px(CARD[1])
                    .min(ui.page_width() / columns as f32 + ui.px(50.0))
                    .max(ui.px(CARD[0])),
            );
            let mut cards = Vec::from_iter(featured.iter().map(|(mode, about)| {
                let note = self
                    .waiting
                    .get(&Slot::Mode(*mode))
                    .map_or(about.clone(), |game| resume(game.score));
                let picture = match rules::card(mode.rules).and_then(|card| card.icon) {
                    Some(icon) => badge(icon, 6, ui),
                    None if !mode.rules.has_classic_tiles() => four_tiles(mode.rules, ui),
                    None => BoardPane::picture(self.picture(*mode), ui),
                };
                card(
                    picture,
                    [rules::mode_name(*mode), note],
                    playing == Some(Slot::Mode(*mode)),
                    Message::Play(*mode),
                    ui,
                )
            }));
            cards.splice(1..1, [puzzles_card(ui, context), clock_card(ui, context)]);
            let own = Message::Show(Part::Own(super::own::mode_like(current.game.mode())));
            cards.push(card(
                badge(Icon::SLIDERS, 7, ui),
                [tr!("your-own"), tr!("your-own-note")],
                false,
                own,
                ui,
            ));
            let mut cards = cards.into_iter();
            let grid = (0..rows as usize)
                .map(|_| row(cards.by_ref().take(columns)).spacing(gap).height(height).into());
            let others = others.map(|(_, game)| {
                let picture = container(BoardPane::picture(game.board, ui))
                    .width(ui.px(CONTROL))
                    .height(ui.px(CONTROL));
                ui.link_card(
                    picture.into(),
                    [rules::mode_name(game.mode), resume(game.score)],
                    Some(Message::Play(game.mode)),
                )
            });
            let all = column![today::card(ui, context).map(Message::Command)]
                .extend(Vec::from_iter(grid))
                .extend(others);
            list::scrolling(ui.inset(all.spacing(gap))).on_scroll(|_| Message::Scrolled).into()
        });
        ui.page(Place::Ways.name(), body)
    }
}

fn clock_card<'a>(ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
    let is_playing = context.puzzles.open().is_none() && context.current.game().timed().is_some();
    let command = Command::Open(Place::Clock);
    card(
        badge(Icon::TIMER, 9, ui),
        [command.name(), tr!("clock-note")],
        is_playing,
        command.into(),
        ui,
    )
}

fn puzzles_card<'a>(
    ui: ViewContext<'a>,
    Context { puzzles, .. }: Context<'a>,
) -> Element<'a, Message> {
    let note = match Level::all().filter(|&level| puzzles.stars().is_solved(level)).count() {
        0 => tr!("puzzles-note"),
        solved => tr!("solved-of", solved = solved, all = Level::COUNT),
    };
    let is_playing =
        puzzles.open().is_some_and(|open| matches!(open.id(), Some(PuzzleId::Campaign(_))));
    let command = Command::Open(Place::Puzzles);
    card(badge(Icon::PUZZLE, 8, ui), [command.name(), note], is_playing, command.into(), ui)
}

/// The card of the game on the board is selected.
fn card<'a>(
    picture: Element<'a, Message>,
    [name, note]: [Phrase; 2],
    is_selected: bool,
    message: Message,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let (size, padding) = if ui.is_wide() { (Title, LARGE) } else { (Label, GAP) };
    let note =
        if is_selected { ui.label_in(note, Caption, Weight::Medium) } else { ui.card_note(note) };
    let words = column![ui.label(name.clone(), size), note].align_x(Center);
    let content = column![ui.marked(picture, || Mark::Silent), words]
        .spacing(ui.px(MEDIUM))
        .align_x(Center)
        .width(Fill);
    let button = ui.choice(content, is_selected).padding(ui.px(padding)).on_press(message);
    Control::new(Role::Button, name).starting_focused(is_selected).wrap(button)
}

/// Two tiles that join, and the next two. A whole board would be too small to show its numbers.
fn four_tiles(rules: Rules, ui: ViewContext<'_>) -> Element<'_, Message> {
    responsive(move |room| {
        let (whole, gap) = (round_even(room.width.min(room.height)), ui.px(SMALL));
        let (side, [first, _]) =
            (round_even((whole - gap) / 2.0).max(2.0), rules::basics(rules).pair);
        let tile = |offset| board::single_tile(rules.tile(first + offset), side, ui);
        let rows = [[0, 1], [2, 3]].map(|offsets| row(offsets.map(tile)).spacing(gap).into());
        container(column(rows).spacing(gap)).padding(centre(room, Size::new(whole, whole))).into()
    })
    .into()
}

/// An icon on a square as large as its room, in the colours of the tile of this rank.
fn badge(icon: Icon, rank: u8, ui: ViewContext<'_>) -> Element<'_, Message> {
    responsive(move |room| {
        let (look, side) =
            (ui.theme.tile(Tile::from_rank(rank)), round_even(room.width.min(room.height)));
        let class =
            widget_style::filled(look.color, look.text, round_even(side * 0.16).min(ui.radius()));
        let icon = center(ui.icon(icon).size(round_even(side * 0.5).max(2.0)));
        container(icon.width(side).height(side).class(class))
            .padding(centre(room, Size::new(side, side)))
            .into()
    })
    .into()
}
