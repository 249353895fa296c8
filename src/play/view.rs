//! The game on the board's page.

pub mod clock;
pub mod hint;
mod notes;
mod power_ups;
mod result;
mod strip;
mod tutorial;
mod warning;

use coach::{Hint, Marks};
use game_core::{Status, Timed};
use i18n::tr;
use iced::widget::stack;
use library::top_ten::Outcome;

use super::Play;
use crate::app::screen::Context;
use crate::keys::Command;
use crate::play::CurrentGame;
use crate::ui::board::{BoardPane, key_guide};
use crate::ui::board_page::{Arrangement, BoardPage, Buttons, Figure, LineUse, PlayLayout, Slots};
use crate::ui::reader::Mark;
use crate::ui::{Element, ViewContext, phrases, rules};

/// The arguments that the parts of the view share.
#[derive(Clone, Copy)]
struct PlayView<'a> {
    play: &'a Play,
    current: &'a CurrentGame,
    layout: PlayLayout<'a>,
    ui: ViewContext<'a>,
}

impl Play {
    pub fn view<'a, Message: 'a>(
        &'a self,
        layout: PlayLayout<'a>,
        context: Context<'a>,
        slots: Slots<'a, Message>,
    ) -> Element<'a, Message> {
        let (record, ui) = (self.current.record(), layout.ui);
        let view = PlayView { play: self, current: &self.current, layout, ui };
        let short_name = match record.daily {
            Some(day) => phrases::day(day),
            None if self.current.has_strip() => rules::game_title(record.game.mode()),
            None => rules::shape_title(record.game.shape()),
        };
        let page = BoardPage {
            layout,
            names: [rules::game_name(record.game.mode(), record.daily), short_name],
            is_daily_waiting: context.puzzles.is_daily_waiting(context.today),
            figures: view.scores(),
            may_stack_figures: !self.current.has_strip(),
            gain: self.animation.gain,
            strip: view.strip(),
            buttons: view.buttons(),
        };
        let (foot, has_ended) = (PlayView { ui: ui.at_foot(), ..view }, view.has_ended());
        let line = || if has_ended { foot.result_line() } else { foot.line() };
        let notes =
            move |height| if has_ended { view.result_card(height) } else { view.notes(height) };
        page.view(view.board(), line, notes, slots)
    }

    pub fn line_use(&self) -> LineUse {
        match self.current.game().status() {
            _ if self.current.warning().is_some() => LineUse::Warning,
            _ if self.current.choosing().is_some() || self.current.needs_rescue() => {
                LineUse::Warning
            }
            Status::Won | Status::Over => LineUse::Result,
            Status::Playing if self.current.hint().is_some() => LineUse::Hint,
            Status::Playing => LineUse::Remark,
        }
    }
}

impl<'a> PlayView<'a> {
    fn has_ended(self) -> bool {
        self.current.game().status() != Status::Playing
    }

    /// The score, and a friend's score or else the best. The second has a ring once it is passed.
    fn scores(self) -> [Figure; 2] {
        let current = self.current;
        let (score, best) =
            (current.game().score(), current.bests().in_mode(current.game().mode()).overall);
        let (label, other, is_passed) = match current.record().score_to_beat {
            Some(friends) => (tr!("to-beat"), friends, current.record().beaten_score().is_some()),
            None if current.holds_new_best() => (tr!("new-best"), best, true),
            None => (tr!("best"), best, false),
        };
        if matches!(current.game().timed(), Some(Timed::Race(_))) {
            return self.race_figures();
        }
        let news =
            if is_passed && other == best { Mark::Says(tr!("new-best")) } else { Mark::Silent };
        let both = Mark::Reads(tr!("said-score", score = score, best = best));
        [
            Figure { label: tr!("score"), value: score.into(), is_ringed: false, mark: both },
            Figure { label, value: other.into(), is_ringed: is_passed, mark: news },
        ]
    }

    /// The score, and a friend's time or else the best.
    fn race_figures(self) -> [Figure; 2] {
        let (record, score) = (self.current.record(), self.current.game().score());
        let is_ringed = self.current.place() == Some(1) || record.beaten_score().is_some();
        let (label, value) =
            match (record.score_to_beat, self.current.top_ten().first().map(|best| best.outcome)) {
                (Some(ms), _) => (tr!("to-beat"), phrases::stopwatch(ms, 1)),
                (None, Some(Outcome::Milliseconds(ms))) => (tr!("best"), phrases::stopwatch(ms, 1)),
                _ => (tr!("best"), "–".into()),
            };
        let both = Mark::Reads(tr!("said-score", score = score, best = value.clone()));
        [
            Figure { label: tr!("score"), value: score.into(), is_ringed: false, mark: both },
            Figure { label, value, is_ringed, mark: Mark::Silent },
        ]
    }

    fn buttons(self) -> Buttons {
        let (current, game) = (self.current, self.current.game());
        let has_undo = game.timed().is_none() && !game.rules().has_power_ups;
        let can_undo = has_undo.then(|| current.can_undo());
        let offers_undo = self.ui.settings.show_undo && game.status() == Status::Over;
        match self.has_ended() {
            true => {
                Buttons::Ended { choices: self.choices(), undo: can_undo.filter(|_| offers_undo) }
            }
            false => Buttons::Playing {
                can_undo,
                has_hint: game.timed().is_none(),
                restart: super::result::new_game_label(current.record()),
                has_tips: current.hint().is_none(),
            },
        }
    }

    /// Where the next tile may come, once a drag shows its whole move.
    fn entries(self) -> Option<Marks> {
        let (step, _) = self.play.animation.held.as_ref().filter(|(_, share)| *share >= 1.0)?;
        let game = self.current.game();
        let entries = game.rules().entries(&game.board(), &step.after, step.action.direction()?);
        let landings = step.after.empty_cells().filter(|cell| entries >> cell & 1 == 1).collect();
        Some(Marks { landings, ..Marks::default() })
    }

    /// Two tiles that a move would join, with its arrow, while the first lessons tell which join.
    fn pair_to_teach(self) -> Option<Marks> {
        let game = self.current.game();
        let is_taught = !game.rules().has_classic_tiles() && self.play.animation.held.is_none();
        let lesson = self.current.lesson().filter(|&lesson| is_taught && lesson < 2)?;
        let (board, directions) = (game.board(), game.shape().directions().iter());
        let pairs =
            directions.flat_map(|&way| Vec::from_iter(board.step(way, game.rules()).pairs()));
        // The first lesson is about partners, and the second about twins.
        let suits =
            |pair: &[usize; 2]| (board.cell(pair[0]) == board.cell(pair[1])) == (lesson == 1);
        let [ahead, behind] = pairs.into_iter().find(suits)?;
        Some(Marks {
            cells: vec![ahead, behind],
            arrows: vec![[behind, ahead]],
            ..Marks::default()
        })
    }

    fn board(self) -> Element<'a, Command> {
        let Self { play: Play { animation, .. }, current, ui, layout } = self;
        let PlayLayout { grid, arrangement, .. } = layout;
        if let Some(choosing) = current.choosing() {
            return self.board_to_choose_on(choosing);
        }
        let (game, held) = (current.game(), animation.held.as_ref());
        let shows_joins = rules::card(game.rules()).is_some_and(|card| card.shows_joins);
        let has_links = shows_joins && held.is_none() && !self.has_ended();
        let board = BoardPane::new(game.board(), grid)
            .dragged(held.map(|(step, share)| (step, *share)), animation.released_at)
            .marks(
                self.entries().or_else(|| self.pair_to_teach().filter(|_| !shows_joins)),
                ui.theme.colors.text,
            )
            .links(if has_links { game.board().joinable_pairs(game.rules()) } else { Vec::new() })
            .stamped()
            .motion(animation.motion.as_ref())
            .nudge(animation.nudge)
            .celebration(animation.celebration)
            .status(current.game().status());
        let has_guides = arrangement != Arrangement::BoardOnly;
        let lesson = current.tutorial_step().filter(|_| current.hint().is_none() && has_guides);
        stack![
            board.view_with_arrow(current.hint().and_then(Hint::best), ui),
            lesson.map(|step| tutorial::view(&step, current.game(), grid, ui)),
            (current.needs_key_guide() && has_guides && !self.has_ended())
                .then(|| key_guide::view(grid, ui)),
        ]
        .into()
    }
}
