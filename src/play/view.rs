//! The game on the board's page.

pub mod hint;
mod notes;
pub mod race;
mod result;
mod tutorial;
mod warning;

use coach::Hint;
use game_core::Status;
use i18n::tr;
use iced::widget::stack;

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
            None if record.is_race => tr!("race"),
            None => rules::shape_title(record.game.shape()),
        };
        let page = BoardPage {
            layout,
            names: [rules::game_name(record.game.mode(), record.daily, record.is_race), short_name],
            is_daily_waiting: context.puzzles.is_daily_waiting(context.today),
            figures: view.scores(),
            may_stack_figures: !record.is_race,
            gain: self.animation.gain,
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
        let news =
            if is_passed && other == best { Mark::Says(tr!("new-best")) } else { Mark::Silent };
        let both = Mark::Reads(tr!("said-score", score = score, best = best));
        [
            Figure { label: tr!("score"), number: score, is_ringed: false, mark: both },
            Figure { label, number: other, is_ringed: is_passed, mark: news },
        ]
    }

    fn buttons(self) -> Buttons {
        let (current, can_undo) = (self.current, self.current.can_undo());
        let offers_undo = self.ui.settings.show_undo && current.game().status() == Status::Over;
        match self.has_ended() {
            true => {
                Buttons::Ended { choices: self.choices(), undo: offers_undo.then_some(can_undo) }
            }
            false => Buttons::Playing {
                can_undo,
                restart: super::result::new_game_label(current.record()),
                has_tips: current.hint().is_none(),
            },
        }
    }

    fn board(self) -> Element<'a, Command> {
        let Self { play: Play { animation, .. }, current, ui, layout } = self;
        let PlayLayout { grid, arrangement, .. } = layout;
        let board = BoardPane::new(current.game().board(), grid)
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
