//! What the page says while a game goes on: a hint, the guard's warning, autoplay's controls, the
//! splits, a lesson, or the next goal. That is one line under the board, or cards in the column.

use game_core::{Direction, Mode, Tile};
use i18n::{Phrase, tr};
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Shrink};
use theme::widget_style;

use super::{PlayView, clock, hint, warning};
use crate::app::Place;
use crate::keys::Command;
use crate::play::Pace;
use crate::ui::TextSize::{Body, Label};
use crate::ui::board_page::LINE;
use crate::ui::reader::Mark;
use crate::ui::{Element, Emphasis, GAP, LARGE, MEDIUM, board, phrases, rules};

impl<'a> PlayView<'a> {
    pub(super) fn line(self) -> Element<'a, Command> {
        let Self { current, ui, .. } = self;
        if let Some(warning) = current.warning() {
            return warning::line(warning, ui);
        }
        if let Some(pace) = current.autoplay_pace() {
            return self.autoplay(pace);
        }
        if let Some(prompt) = self.power_up_prompt(ui.px(LINE)) {
            return prompt;
        }
        if let Some(hint) = current.hint() {
            return hint::line(hint, ui.px(LINE), ui);
        }
        if let Some(lesson) = self.lesson(ui.px(LINE)) {
            return self.named(lesson);
        }
        if current.game().timed().is_some() {
            return self.named(clock::line(current, ui));
        }
        let words =
            self.advice().or_else(|| self.goal().map(|(_, goal)| tr!("next-goal-is", goal = goal)));
        let words = words.map(|words| {
            let ink =
                container::Style { text_color: ui.faint().map(Into::into), ..Default::default() };
            self.spoken(container(ui.prose(words, Body, Center)).class(ink))
        });
        let clock =
            ui.settings.clock.0.then(|| container(clock::plain(current, ui)).width(ui.px(96.0)));
        self.named(row![clock, words].align_y(Center))
    }

    /// `height` is the most that the cards may take.
    pub(super) fn notes(self, height: f32) -> Element<'a, Command> {
        let Self { current, ui, .. } = self;
        let card = |content: Element<'a, Command>| {
            container(content).padding(ui.px(LARGE)).width(Fill).class(ui.card())
        };
        if let Some(warning) = current.warning() {
            return warning::card(warning, height, ui);
        }
        if let Some(pace) = current.autoplay_pace() {
            return self.autoplay(pace);
        }
        if let Some(prompt) = self.power_up_prompt(height.min(ui.px(2.0 * LINE))) {
            return prompt;
        }
        if let Some(hint) = current.hint() {
            return hint::card(hint, ui);
        }
        if let Some(lesson) = self.lesson(height.min(ui.px(2.0 * LINE))) {
            return self.named(lesson);
        }
        if current.game().timed().is_some() {
            return self.named(clock::card(current, height, ui));
        }
        let advice = self.advice().map(|advice| card(self.spoken(ui.text(advice, Body))));
        let goal = self.goal().filter(|_| advice.is_none()).map(|(tile, goal)| {
            let words = column![ui.label(tr!("next-goal"), Label), ui.card_note(goal.opening())];
            let tile = ui.marked(board::single_tile(tile, ui.px(48.0), ui), || Mark::Silent);
            card(row![tile, words].spacing(ui.px(GAP)).align_y(Center).into())
        });
        let clock = ui.settings.clock.0.then(|| clock::plain(current, ui));
        self.named(column![advice, goal, clock].spacing(ui.px(GAP)))
    }

    /// What a game that is new to the player teaches before this move. It fills `height`.
    fn lesson(self, height: f32) -> Option<Element<'a, Command>> {
        let (ui, number) = (self.ui, self.current.lesson()?);
        let lessons = rules::lessons(self.current.game().mode(), ui.key(Command::NewGame))?;
        let colors = ui.theme.colors;
        let card = container(ui.announced(ui.prose(lessons.get(number)?.clone(), Body, Center)));
        let class = widget_style::filled(colors.text, colors.background, ui.radius());
        Some(card.center_x(Fill).center_y(height).padding([2.0, ui.px(GAP)]).class(class).into())
    }

    fn autoplay(self, pace: Pace) -> Element<'a, Command> {
        let ui = self.ui;
        let stop =
            ui.button(tr!("stop-autoplay"), Emphasis::Secondary, Shrink, Some(Command::Autoplay));
        let stop = ui.with_tip(stop, ui.with_key(tr!("stop-autoplay-tip"), Command::Autoplay));
        container(row![stop, ui.pace(Some(pace))].spacing(ui.px(MEDIUM)).wrap().align_x(Center))
            .center_x(Fill)
            .into()
    }

    /// The next tile to aim for, and the words for it.
    fn goal(self) -> Option<(Tile, Phrase)> {
        let (tile, is_first) = self.play.next_goal()?;
        let number = board::number(tile);
        Some((
            tile,
            if is_first {
                tr!("goal-first", tile = number)
            } else {
                tr!("goal-tile", tile = number)
            },
        ))
    }

    /// What matters more than the next goal: how to play, or what this game is about.
    fn advice(self) -> Option<Phrase> {
        let Self { current, ui, .. } = self;
        let (game, key) = (current.game(), |way| ui.letter_key(Command::Move(way)));
        Some(match current.record().score_to_beat {
            _ if current.tutorial_step().is_some() => {
                tr!("welcome-help", key = ui.key(Command::Open(Place::Help)))
            }
            _ if current.needs_key_guide() && game.shape().layers() == 1 => tr!("guide-flat"),
            _ if current.needs_key_guide() => {
                tr!("guide-layers", back = key(Direction::Back), front = key(Direction::Front))
            }
            None if current.is_learning()
                && let Some(card) = rules::card(game.rules()) =>
            {
                let aim =
                    game.mode().target().map(|tile| tr!("make-to-win", tile = board::number(tile)));
                phrases::sentences([card.reminder].into_iter().chain(aim))
            }
            Some(friends) if current.record().beaten_score().is_some() => {
                tr!("friend-beaten", score = friends)
            }
            Some(friends) => tr!("beat-friend", score = friends),
            None => return None,
        })
    }

    /// Tells a screen reader the advice, or the keys that a guide shows.
    fn spoken(self, words: impl Into<Element<'a, Command>>) -> Element<'a, Command> {
        let (ui, directions) = (self.ui, self.current.game().shape().directions());
        let keys = directions.iter().map(|&way| {
            tr!("list", first = Command::Move(way).name(), next = ui.letter_key(Command::Move(way)))
        });
        match self.advice() {
            Some(_) if self.current.needs_key_guide() => {
                ui.marked(words, || Mark::Says(phrases::sentences(keys)))
            }
            Some(_) => ui.announced(words),
            None => words.into(),
        }
    }

    /// Tells a screen reader what kind of game this is, unless it is the classic one.
    fn named(self, notes: impl Into<Element<'a, Command>>) -> Element<'a, Command> {
        let (ui, record) = (self.ui, self.current.record());
        let is_classic = record.game.mode() == Mode::default() && !record.is_side_game();
        let name = || Mark::Says(rules::game_name(record.game.mode(), record.daily));
        column![
            (ui.has_reader && !is_classic).then(|| ui.marked(space().width(1).height(1), name)),
            notes.into()
        ]
        .into()
    }
}
