//! What the review says: a sentence about the game, a card about the place that is shown, and what
//! can be done there.

use i18n::{Phrase, tr};

use super::{GameReview, Message, Part, moment};
use crate::keys::Command;
use crate::learn::{course, lesson_after};
use crate::ui::two_boards::TwoBoards;
use crate::ui::{board, phrases, rules, verdict};

impl GameReview {
    pub(super) fn headline(&self, is_wide: bool) -> Phrase {
        let game = &self.playback.record.game;
        let tile = game.biggest_tile().map(board::number).unwrap_or_default();
        match (&self.grades, self.findings()) {
            (None, _) => {
                tr!("story-ungraded", tile = tile, moves = tr!("moves", count = game.moves()))
            }
            (_, None) => tr!("looking-at-game"),
            // A wide window has the praise beside the moments.
            _ if self.is_at_latest_position()
                && !self.moments().is_empty()
                && !is_wide
                && let Some(praise) = self.praise() =>
            {
                praise
            }
            (_, Some(findings)) if findings.had_no_corner() => tr!("story-no-corner", tile = tile),
            (_, Some(findings)) => match findings.moments_by_weight().first() {
                Some(moment) => tr!("story-turned", tile = tile, number = moment.number),
                None => tr!("story-clean", tile = tile),
            },
        }
    }

    pub(super) fn praise(&self) -> Option<Phrase> {
        self.findings()?.praise.map(moment::praise)
    }

    pub(super) fn note(&self) -> Phrase {
        let record = &self.playback.record;
        let review = self
            .grades
            .as_ref()
            .map(|grades| &grades.review)
            .filter(|review| review.graded_moves().len() == self.playback.length);
        let accuracy = review
            .and_then(coach::Review::accuracy)
            .map(|accuracy| tr!("accuracy-of", number = accuracy as u8));
        let name = rules::game_name(record.game.mode(), record.daily);
        phrases::dotted([Some(name), Some(tr!("points", count = record.game.score())), accuracy])
    }

    pub(super) fn lesson(&self) -> Option<usize> {
        lesson_after(self.findings()?)
    }

    /// The card's title and text.
    pub(super) fn card_words(&self) -> [Phrase; 2] {
        let (at, length) = (self.playback.at(), self.playback.length);
        let place = if at < length {
            tr!("move-of", place = at + 1, count = length)
        } else {
            self.end_name()
        };
        let (graded, is_story) = (self.graded(at), matches!(self.part, Part::Story));
        match (self.moment().filter(|_| is_story), graded) {
            (Some((_, moment)), Some(graded)) if self.is_comparing => {
                [moment::title(moment), verdict::of(graded, self.is_comparing).1]
            }
            (Some((_, moment)), _) => {
                let why = graded.and_then(|graded| graded.explanation.as_deref());
                [moment::title(moment), moment::account(moment, why)]
            }
            (None, Some(graded)) => {
                let (grade, remark) = verdict::of(graded, self.is_comparing);
                [phrases::dotted([Some(place), Some(grade)]), remark]
            }
            (None, None) if self.grades.is_none() => {
                let time =
                    self.playback.record.clock.time_after(at).map(|ms| phrases::stopwatch(ms, 1));
                let title = phrases::dotted([
                    Some(place),
                    Some(tr!("points", count = self.position().score())),
                    time,
                ]);
                [
                    title,
                    if !self.has_coach() {
                        self.actions
                            .get(at)
                            .map(|&action| super::moves::describe(action).1)
                            .unwrap_or_default()
                    } else if self.is_coach_help() {
                        tr!("review-is-advice")
                    } else {
                        tr!("review-offer")
                    },
                ]
            }
            (None, None) => {
                self.summary().filter(|_| at == length).unwrap_or([place, Phrase::default()])
            }
        }
    }

    pub(super) fn end_name(&self) -> Phrase {
        if self.playback.record.is_finished() { tr!("end-of-game") } else { tr!("latest-position") }
    }

    /// What to take away from the game. `None` until the coach has looked at it.
    fn summary(&self) -> Option<[Phrase; 2]> {
        Some(match self.lesson().map(|index| &course()[index]) {
            Some(lesson) => [tr!("work-on", title = lesson.title()), lesson.rule()],
            None if self.findings()?.faults.is_empty() => {
                [tr!("no-faults"), tr!("no-faults-remark")]
            }
            None => [tr!("no-habit"), tr!("no-habit-remark")],
        })
    }

    /// The card's buttons. The first is marked, and Enter presses it.
    pub(super) fn actions(&self) -> Vec<(Phrase, Message)> {
        let at = self.playback.at();
        let label =
            if self.is_at_latest_position() { tr!("resume") } else { tr!("play-from-here") };
        let play_on = self.can_play_on().then_some((label, Message::PlayFromHere));
        let next = match self.next_stop() {
            stop if stop == at || self.findings().is_none() => None,
            _ if at == self.playback.length => Some(tr!("see-moments")),
            stop if stop == self.playback.length => Some(tr!("what-to-work-on")),
            _ => Some(tr!("next-moment")),
        };
        let next = next.map(|label| (label, Command::Review.into()));
        let compare =
            self.graded(at).filter(|graded| graded.grade().is_fault()).map(|_| {
                match self.is_comparing {
                    true => (tr!("back"), Message::Compare(false)),
                    false => (tr!("show-me"), Message::Compare(true)),
                }
            });
        let actions = match self.lesson() {
            _ if !self.has_coach() => [Some((tr!("watch"), Command::Pause.into())), play_on],
            _ if self.grades.is_none() => {
                [play_on, Some((tr!("grade-moves"), Command::Review.into()))]
            }
            _ if matches!(self.part, Part::Moves) => [play_on, compare],
            _ if self.moment().is_some_and(|(_, moment)| moment.is_fault) && !self.is_comparing => {
                [Some((tr!("find-a-better-move"), Message::Try)), compare]
            }
            Some(lesson) if at == self.playback.length => {
                [Some((tr!("take-lesson"), Message::Lesson(lesson))), next]
            }
            _ => [next, compare],
        };
        actions.into_iter().flatten().collect()
    }

    /// The boards after the next move and after a better one, if they were asked for.
    pub(super) fn comparison(&self) -> Option<TwoBoards<'_>> {
        let graded = self.graded(self.playback.at()).filter(|_| self.is_comparing)?;
        let (board, rules) = (self.position().board(), self.position().rules());
        Some(TwoBoards {
            board,
            rules,
            moves: [graded.played, graded.best],
            explanation: graded.explanation.as_deref(),
        })
    }
}
