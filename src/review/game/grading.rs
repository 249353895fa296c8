//! Has the coach grade every move and find the game's moments, in the background.

use std::time::{Duration, Instant};

use coach::exact::ExactSource;
use coach::{Findings, GradedMove, Moment};
use game_core::Game;

use super::{GameReview, Message};
use crate::app::screen::{Context, Response};
use crate::platform::background::{self, Job};

/// Each batch of grades repaints the window.
const BATCH: Duration = Duration::from_millis(80);

#[derive(Default)]
pub struct Grades {
    pub review: coach::Review,
    /// The indices of the moves that were inaccurate or worse.
    pub mistakes: Vec<usize>,
    pub findings: Option<Box<Findings>>,
    /// Counts the gradings, since a batch of an earlier one may still be on its way.
    number: u32,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Progress {
    Moves(Vec<GradedMove>),
    Found(Box<Findings>),
}

impl GameReview {
    pub fn grade(&mut self, context: Context<'_>) -> Response<Message> {
        if self.playback.length == 0 || !self.has_coach() {
            return Response::none();
        }
        let number = self.grades.as_ref().map_or(0, |earlier| earlier.number + 1);
        let (game, tables) = (self.playback.record.game.clone(), context.services.tables.clone());

        let work = background::stream(move |sender| {
            grade_game(
                &game,
                &|board, rules| tables.exact(board, rules),
                &|| sender.is_wanted(),
                |progress| _ = sender.send(Message::Graded(number, progress)),
            );
        });
        Response::from(self.advised())
            .and(self.grades.insert(Grades { number, ..Grades::default() }).job.start(work))
    }

    pub(super) fn take_grades(&mut self, number: u32, progress: Progress, now: Instant) {
        let Some(grades) = self.grades.as_mut().filter(|grades| grades.number == number) else {
            return;
        };
        match progress {
            Progress::Moves(moves) => {
                let indexed = moves.iter().zip(grades.review.graded_moves().len()..);
                grades.mistakes.extend(
                    indexed.filter(|(graded, _)| graded.grade().is_fault()).map(|(_, index)| index),
                );
                grades.review.extend(moves);
            }
            Progress::Found(findings) => {
                let opening = findings
                    .moments_by_weight()
                    .first()
                    .map_or(self.playback.length, |moment| moment.number - 1);
                grades.findings = Some(findings);
                if self.is_untouched {
                    self.playback.stop_at(opening, now);
                }
            }
        }
    }

    pub(super) fn findings(&self) -> Option<&Findings> {
        self.grades.as_ref()?.findings.as_deref()
    }

    pub(super) fn moments(&self) -> &[Moment] {
        self.findings().map_or(&[], |findings| &findings.moments)
    }

    /// The moment at which the board rests, and its index.
    pub(super) fn moment(&self) -> Option<(usize, &Moment)> {
        let found = self
            .moments()
            .iter()
            .enumerate()
            .find(|(_, moment)| moment.number == self.playback.at() + 1);
        found.filter(|_| !self.playback.is_playing)
    }

    pub(super) fn graded(&self, index: usize) -> Option<&GradedMove> {
        self.grades.as_ref()?.review.graded_moves().get(index)
    }
}

/// The moments lie in a game's last moves. A long game has those examined first, so that its story
/// does not wait for the rest.
fn grade_game(
    game: &Game,
    exact: ExactSource<'_>,
    is_wanted: &dyn Fn() -> bool,
    send: impl Fn(Progress),
) {
    let send_findings = |findings| send(Progress::Found(Box::new(findings)));
    let is_long = Findings::skipped(game) > 0;
    if is_long && let Some(findings) = Findings::of(game, exact, is_wanted) {
        send_findings(findings);
    }
    let (mut all, mut batch, mut due) = (Vec::new(), Vec::new(), Instant::now() + BATCH);
    for graded in coach::graded_moves(game.clone(), exact).take_while(|_| is_wanted()) {
        all.extend((!is_long).then(|| graded.clone()));
        batch.push(graded);
        if Instant::now() >= due {
            send(Progress::Moves(std::mem::take(&mut batch)));
            due = Instant::now() + BATCH;
        }
    }
    send(Progress::Moves(batch));
    if all.len() == game.moves() {
        send_findings(Findings::of_graded(game, &all));
    }
}
