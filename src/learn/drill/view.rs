use coach::Marks;
use i18n::{Phrase, tr};
use iced::widget::{Row, column, container, row, space};
use iced::{Alignment, Center, Fill, Shrink};

use super::{DrillScreen, End};
use crate::app::Place;
use crate::keys::Command;
use crate::ui::TextSize::{Body, Label, Title};
use crate::ui::board::{self, BoardPane, directions_in_a_row};
use crate::ui::frame::{self, CARD, Frame};
use crate::ui::{Element, Emphasis, GAP, Icon, LARGE, MEDIUM, SMALL, ViewContext, advice, phrases};

impl DrillScreen {
    pub(super) fn page<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Command> {
        let tile = board::number(self.drill.tile);
        let headline = match self.drill.endgame {
            Some(_) => tr!("drill-keep", tile = tile),
            None => tr!("make-goal", tile = tile),
        };
        let tally = (self.ended > 0)
            .then(|| ui.label(tr!("drill-tally", made = self.made, count = self.ended), Body));
        let height = ui.px(if ui.is_wide() { CARD + 3.0 * LARGE } else { CARD });
        Frame {
            place: Place::Drill,
            headline,
            note: Phrase::default(),
            tools: row![tally].into(),
            stage: self.stage(ui),
            side: container(self.card(ui)).height(height).into(),
            graph: None,
            steps: self.arrows(ui.at_foot()),
        }
        .view(ui)
    }

    fn stage<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Command> {
        let attempt = &self.attempt;
        let board = move |grid| {
            let kept = self
                .drill
                .endgame
                .filter(|_| attempt.end != Some(End::MovedKeptTile))
                .map(|endgame| Marks { cells: endgame.kept_cells(), ..Marks::default() });
            BoardPane::new(attempt.game.board(), grid)
                .stamped()
                .motion(attempt.motion.as_ref())
                .nudge(attempt.nudge)
                .celebration(attempt.celebration)
                .marks(kept, ui.theme.shade(0.55))
                .view_with_arrow(attempt.answer, ui)
        };
        frame::stage(self.drill.board.shape(), None, |_| None, board, ui)
    }

    /// A title and a sentence or two, and whether they are good news.
    fn words(&self) -> (Phrase, Phrase, Option<bool>) {
        let attempt = &self.attempt;
        if let (Some(best), Some(solution)) = (attempt.answer, &self.solution) {
            let chances = solution.chances(&attempt.game.board());
            let ways = directions_in_a_row(self.drill.board.shape()).into_iter().map(|way| {
                let percent = phrases::percent(chances[way as usize]?);
                Some(tr!("drill-way-chance", way = Command::Move(way).name(), percent = percent))
            });
            return (
                tr!("answer-is", best = Command::Move(best).name()),
                phrases::dotted(ways),
                None,
            );
        }
        let Some(end) = attempt.end else {
            return match (&attempt.latest, self.drill.endgame.filter(|_| self.progress.is_some())) {
                (Some(verdict), _) => {
                    (verdict.grade.clone(), verdict.remark.clone(), Some(!verdict.is_fault()))
                }
                (None, Some(endgame)) => {
                    let size = endgame.size();
                    let [seconds, mib] =
                        [size.seconds(), size.mebibytes()].map(|amount| amount.ceil() as u64);
                    (tr!("your-move"), tr!("drill-solving", seconds = seconds, mib = mib), None)
                }
                (None, None) if self.drill.endgame.is_none() => {
                    (tr!("your-move"), tr!("drill-by-search"), None)
                }
                (None, None) => (tr!("your-move"), tr!("drill-advice"), None),
            };
        };
        let title = match end {
            End::Made => tr!("made-tile", tile = board::number(self.drill.tile)),
            End::MovedKeptTile => tr!("drill-moved"),
            End::NoMove if attempt.game.board().is_locked() => tr!("no-moves-left"),
            End::NoMove => tr!("drill-stuck"),
        };
        let remark = match &attempt.costliest {
            Some(verdict) => {
                let first = tr!("drill-costliest", number = verdict.number);
                tr!("two-sentences", first = first, next = verdict.remark.clone())
            }
            None if end == End::MovedKeptTile => Phrase::default(),
            None => tr!("drill-clean"),
        };
        (title, remark, Some(end == End::Made))
    }

    fn card<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Command> {
        let ((title, remark, is_good), is_over) = (self.words(), self.attempt.end.is_some());
        let icon = is_good.map(|is_good| advice::verdict_icon(is_good, ui.px(20.0), ui));
        let best =
            self.solution.as_ref().and_then(|solution| solution.best(&self.attempt.game.board()));
        let chance =
            best.filter(|_| !is_over && self.attempt.answer.is_none()).map(|(_, chance)| {
                let percent = phrases::percent(chance);
                match self.attempt.latest {
                    Some(_) => ui.label(tr!("drill-chance-now", percent = percent), Body),
                    None => ui.label(tr!("drill-chance", percent = percent), Body),
                }
            });
        let size = if is_over { Label } else { Title };
        let title = row![icon, container(ui.label(title, size)).width(Fill), chance]
            .spacing(ui.px(SMALL))
            .align_y(Center);
        let words =
            column![title, container(ui.prose(remark, Body, Alignment::Start)).height(Fill)];
        let emphasis = if is_over { Emphasis::Primary } else { Emphasis::Page };
        let key = Some(ui.key_note(Command::Confirm));
        let other = match is_over && self.attempt.costliest.is_some() {
            true => ui.action(
                Icon::UNDO,
                tr!("drill-see-move"),
                Emphasis::Page,
                Shrink,
                Some(Command::Undo),
            ),
            false => ui.labelled_tool(
                (Icon::HINT, tr!("show-me")),
                Emphasis::Page,
                Shrink,
                Command::Hint,
                !is_over,
            ),
        };
        let buttons = row![
            ui.icon_and_label(
                (Icon::RESTART, tr!("try-again")),
                key,
                emphasis,
                Fill,
                Some(Command::Confirm)
            ),
            other,
        ];
        let content = column![
            ui.announced(words.spacing(ui.px(SMALL))),
            self.progress.map(|share| ui.meter(share)),
            buttons.spacing(ui.px(MEDIUM))
        ];
        container(content.spacing(ui.px(MEDIUM)))
            .padding(ui.px(if ui.is_wide() { LARGE } else { GAP }))
            .width(Fill)
            .height(Fill)
            .class(ui.card())
            .into()
    }

    fn arrows<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Command> {
        let (board, rules) = (self.attempt.game.board(), self.drill.rules);
        let arrows = directions_in_a_row(board.shape()).into_iter().map(|direction| {
            let is_legal = self.attempt.end.is_none() && board.slide(direction, rules).0 != board;
            ui.tool(Icon::arrow(direction), Emphasis::Secondary, Command::Move(direction), is_legal)
        });
        row![
            space::horizontal(),
            Row::with_children(arrows).spacing(ui.px(SMALL)),
            space::horizontal()
        ]
        .into()
    }
}
