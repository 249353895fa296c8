//! The cards. Each shows its game in progress, or else a sample position.

use game_core::{Mode, Shape, Tile};
use i18n::{Phrase, tr};
use iced::font::Weight;
use iced::widget::{center, column, container, responsive, row};
use iced::{Center, Fill, Size};
use library::progress::Slot;
use theme::widget_style;

use super::{Message, Ways};
use crate::app::Place;
use crate::app::screen::Context;
use crate::keys::Command;
use crate::puzzles::daily;
use crate::ui::TextSize::{Caption, Label, Title};
use crate::ui::board::BoardPane;
use crate::ui::reader::Mark;
use crate::ui::{
    CONTROL, Control, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext,
    centre, list, phrases, round_even, rules,
};

const DAILY: f32 = 128.0;
/// The least and the most height of a card in the grid.
const CARD: [f32; 2] = [130.0, 340.0];

/// The modes that have a card of their own, with a line about each.
fn featured() -> Vec<(Mode, Phrase)> {
    let named = Shape::named().map(|shape| {
        (Mode { shape, ..Mode::default() }, rules::about_shape(shape).unwrap_or_default())
    });
    [(Mode::default(), tr!("about-original"))].into_iter().chain(named).collect()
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
            let (featured, playing) = (featured(), Slot::of(current));
            let columns = if ui.is_wide() { featured.len() + 1 } else { 2 };
            let rows = (featured.len() + 1).div_ceil(columns) as f32;
            let spare =
                room.height - ui.px(DAILY) - ui.px(68.0) - (rows + 1.0) * gap - 2.0 * ui.px(MEDIUM);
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
                let picture = BoardPane::picture(self.picture(*mode), ui);
                card(
                    picture,
                    [rules::mode_name(*mode), note],
                    playing == Slot::Mode(*mode),
                    Message::Play(*mode),
                    ui,
                )
            }));
            cards.insert(1, self.race_card(playing == Slot::Race, ui));
            let mut cards = cards.into_iter();
            let grid = (0..rows as usize)
                .map(|_| row(cards.by_ref().take(columns)).spacing(gap).height(height).into());
            let is_own = |mode: &Mode| featured.iter().all(|(other, _)| other != mode);
            let own = ui.link_card(
                badge(Icon::SLIDERS, 7, ui.px(CONTROL), ui),
                [tr!("your-own"), tr!("your-own-note")],
                Some(Message::Own(current.game.mode())),
            );
            let others = self
                .waiting
                .iter()
                .filter(|(slot, game)| matches!(slot, Slot::Mode(_)) && is_own(&game.mode));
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
            let all = column![self.daily_card(playing == Slot::Daily, ui, context)]
                .extend(Vec::from_iter(grid))
                .push(own)
                .extend(others);
            list::scrolling(ui.inset(all.spacing(gap))).on_scroll(|_| Message::Scrolled).into()
        });
        ui.page(Place::Ways.name(), body)
    }

    fn race_card<'a>(&self, is_playing: bool, ui: ViewContext<'a>) -> Element<'a, Message> {
        let race = self.waiting.get(&Slot::Race);
        let picture = responsive(move |room| {
            let side = round_even(room.width.min(room.height));
            container(badge(Icon::TIMER, 9, side, ui))
                .padding(centre(room, Size::new(side, side)))
                .into()
        });
        let (mode, note) = race
            .map_or((Mode::default(), tr!("race-note")), |game| (game.mode, resume(game.score)));
        card(
            picture.into(),
            [rules::game_name(mode, None, true), note],
            is_playing,
            Message::Race(mode),
            ui,
        )
    }

    fn daily_card<'a>(
        &self,
        is_playing: bool,
        ui: ViewContext<'a>,
        Context { current, today, services, .. }: Context<'a>,
    ) -> Element<'a, Message> {
        let waiting = self.waiting.get(&Slot::Daily).filter(|game| game.day == Some(today));
        let (label, note) = match waiting {
            Some(game) => (tr!("resume"), tr!("points", count = game.score)),
            None if current.bests().has_played(today) => {
                (tr!("open"), phrases::next_puzzle(services.clock.minutes_to_tomorrow))
            }
            None => (tr!("play"), tr!("daily-note")),
        };
        let board =
            waiting.map_or_else(|| daily::puzzle(today, today).game.board(), |game| game.board);
        let streak = Some(current.bests().streak_on(today)).filter(|&days| days > 0).map(|days| {
            let flame = ui.colored_icon(Icon::STREAK, ui.px(16.0), ui.accent());
            row![flame, ui.card_note(phrases::streak(days))].spacing(ui.px(SMALL)).align_y(Center)
        });
        let words = column![
            ui.label(tr!("todays-puzzle"), Title),
            ui.text(note, Caption).class(ui.faint_on_card()),
            streak
        ]
        .spacing(2.0)
        .width(Fill);
        let play = ui
            .bare_button(center(ui.label(label.clone(), Label)), Emphasis::Primary)
            .width(Fill)
            .on_press(Command::Daily.into());
        let play = Control::new(Role::Button, tr!("todays-puzzle"))
            .starting_focused(is_playing)
            .wrap(play);
        let calendar = Command::Open(Place::Calendar);
        let calendar = ui.button(calendar.name(), Emphasis::Page, Fill, Some(calendar.into()));
        let buttons = column![play, calendar]
            .spacing(ui.px(MEDIUM))
            .width(ui.px(if ui.is_wide() { 170.0 } else { 112.0 }));
        let picture = container(BoardPane::picture(board, ui))
            .width(ui.px(if ui.page_width() < ui.px(440.0) { 64.0 } else { DAILY - 2.0 * LARGE }));
        let content = row![picture, words, buttons].spacing(ui.px(GAP)).align_y(Center);
        container(content)
            .padding(ui.px(LARGE))
            .height(2.0 * (ui.px(CONTROL) + ui.px(LARGE)) + ui.px(MEDIUM))
            .class(ui.card())
            .into()
    }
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

/// An icon on a square, in the colours of the tile of this rank.
fn badge(icon: Icon, rank: u8, side: f32, ui: ViewContext<'_>) -> Element<'_, Message> {
    let look = ui.theme.tile(Tile::from_rank(rank));
    let class =
        widget_style::filled(look.color, look.text, round_even(side * 0.16).min(ui.radius()));
    center(ui.icon(icon).size(round_even(side * 0.5).max(2.0)))
        .width(side)
        .height(side)
        .class(class)
        .into()
}
