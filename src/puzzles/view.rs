//! The puzzle on the board's page.

use game_core::{Cell, Direction, Status};
use i18n::{Phrase, tr};
use iced::widget::{column, container, responsive, row, stack};
use iced::{Alignment, Center, Fill, Shrink};
use jiff::civil::Date;
use puzzle::campaign::Chapter;
use puzzle::daily::Day;
use puzzle::{MOST_STARS, PuzzleId, SPARE_MOVES};

use super::playing::Outlook;
use super::{Attempt, Puzzles, words};
use crate::app::Place;
use crate::app::screen::Context;
use crate::keys::Command;
use crate::ui::TextSize::{Body, Caption, Heading, Label, Title};
use crate::ui::board::{self, BoardPane, key_guide};
use crate::ui::board_page::{Arrangement, BoardPage, Buttons, Figure, LineUse, PlayLayout, Slots};
use crate::ui::reader::{Mark, board_words};
use crate::ui::{Element, GAP, LARGE, MEDIUM, SMALL, ViewContext, advice, phrases};

/// The arguments that the parts of the view share.
#[derive(Clone, Copy)]
struct PuzzleView<'a> {
    puzzles: &'a Puzzles,
    attempt: &'a Attempt,
    context: Context<'a>,
    ui: ViewContext<'a>,
}

impl Puzzles {
    pub fn view<'a, Message: 'a>(
        &'a self,
        attempt: &'a Attempt,
        layout: PlayLayout<'a>,
        context: Context<'a>,
        slots: Slots<'a, Message>,
    ) -> Element<'a, Message> {
        let view = PuzzleView { puzzles: self, attempt, context, ui: layout.ui };
        let (moves, par, is_solved) = (attempt.moves(), attempt.puzzle.par, attempt.is_solved());
        let figure = |label, number: usize, mark| Figure {
            label,
            value: number.into(),
            is_ringed: false,
            mark,
        };
        let page = BoardPage {
            layout,
            names: [words::name(attempt.source), tr!("puzzle")],
            is_daily_waiting: self.is_daily_waiting(context.today),
            figures: [
                figure(tr!("moves-made"), moves, Mark::Reads(moves_and_par(moves, par))),
                figure(tr!("par"), par, Mark::Silent),
            ],
            may_stack_figures: false,
            gain: None,
            strip: None,
            buttons: match is_solved {
                true => {
                    Buttons::Ended { choices: self.choices(attempt, context.today), undo: None }
                }
                false => Buttons::Playing {
                    can_undo: Some(moves > 0),
                    has_hint: true,
                    restart: tr!("start-again"),
                    has_tips: !self.wants_hint,
                },
            },
        };
        let line = || if is_solved { view.result_line() } else { view.goal_line() };
        let card = move |_| if is_solved { view.result_card() } else { view.goal_card() };
        page.view(view.board(layout), line, card, slots)
    }

    /// The buttons of a solved puzzle. Enter presses the first.
    pub(super) fn choices(&self, attempt: &Attempt, today: Date) -> Vec<(Phrase, Command)> {
        let named = |command: Command| (command.name(), command);
        let (share, again) = ((tr!("share"), Command::Copy), named(Command::TryAgain));
        let list = named(Command::Open(Place::Puzzles));
        match attempt.id() {
            Some(PuzzleId::Campaign(level)) if self.stars.next_after(Some(level)).is_some() => {
                vec![(tr!("go-to-next-puzzle"), Command::Confirm), again, list]
            }
            Some(PuzzleId::Campaign(_)) => vec![list, again],
            Some(PuzzleId::Daily(day)) if day.date() < today => {
                vec![named(Command::Open(Place::Calendar)), again, share]
            }
            Some(PuzzleId::Daily(_)) | None => vec![share, again, list],
        }
    }

    /// `None` if no puzzle is on the board.
    pub fn line_use(&self) -> Option<LineUse> {
        Some(match self.open()?.is_solved() {
            true => LineUse::Result,
            // The goal matters more than a notice that can wait.
            false => LineUse::Hint,
        })
    }

    /// Changes with whatever alters many shapes at once, after which the window is repainted whole.
    pub fn repaint_key(&self) -> impl std::hash::Hash + use<> {
        let state = |attempt: &Attempt| (attempt.puzzle.board, attempt.is_solved());
        (self.open().map(state), matches!(self.outlook, Outlook::Lost(_)))
    }
}

pub fn moves_and_par(moves: usize, par: usize) -> Phrase {
    tr!("moves-and-par", moves = tr!("moves", count = moves), par = par)
}

impl<'a> PuzzleView<'a> {
    fn board(self, PlayLayout { grid, arrangement, .. }: PlayLayout<'a>) -> Element<'a, Command> {
        let Self { puzzles, attempt, ui, .. } = self;
        let (board, goal, animation) = (attempt.board(), attempt.puzzle.goal, &puzzles.animation);
        let status = match puzzles.outlook {
            // A win rings the biggest tile.
            _ if attempt.is_solved() && board.top_tile() == Some(goal.tile) => Status::Won,
            Outlook::Lost(_) => Status::Over,
            _ => Status::Playing,
        };
        let pane = BoardPane::new(board, grid)
            .goal(Some(goal))
            .stamped()
            .motion(animation.motion.as_ref())
            .nudge(animation.nudge)
            .celebration(animation.celebration)
            .status(status);
        let has_guide = board.shape().directions() != Direction::ARROWS
            && arrangement != Arrangement::BoardOnly
            && !attempt.is_solved();
        stack![
            pane.view_with_arrow(puzzles.hint(), ui),
            has_guide.then(|| key_guide::view(grid, ui))
        ]
        .into()
    }

    /// The goal, or that it is out of reach; and a line of advice.
    fn goal_words(self) -> [Phrase; 2] {
        let Self { puzzles, attempt, .. } = self;
        let (goal, par) = (attempt.puzzle.goal, attempt.puzzle.par);
        let advice = match (puzzles.outlook, attempt.id()) {
            (Outlook::Lost(moves), _) => {
                return [tr!("dead-end"), tr!("dead-end-advice", count = moves)];
            }
            _ if let Some(way) = puzzles.hint() => {
                let first = tr!("try-move", way = Command::Move(way).name());
                tr!("two-sentences", first = first, next = tr!("hint-costs-star"))
            }
            (Outlook::Unknown, _) if puzzles.wants_hint => tr!("no-hint-found"),
            (_, Some(PuzzleId::Campaign(level))) if level.number() == 1 => {
                let [_, idea] = words::chapter(level.chapter());
                idea
            }
            _ if self.meets_pins_first() => tr!("idea-pins"),
            _ => match attempt.stars() {
                MOST_STARS => tr!("three-stars-in", count = par),
                2 if attempt.is_hinted && attempt.moves() < par => tr!("two-stars-after-hint"),
                2 => tr!("two-stars-in", count = par + SPARE_MOVES),
                _ => tr!("one-star"),
            },
        };
        [words::goal(goal), advice]
    }

    /// A daily or a friend's puzzle may have pins before the campaign has taught them.
    fn meets_pins_first(self) -> bool {
        let has_pins =
            self.attempt.puzzle.board.contents().any(|cell| matches!(cell, Cell::Pinned(_)));
        has_pins && self.attempt.moves() < 2 && self.puzzles.stars.in_chapter(Chapter::Pins) == 0
    }

    fn goal_ink(self) -> Option<theme::Color> {
        matches!(self.puzzles.outlook, Outlook::Lost(_))
            .then(|| advice::verdict_color(false, self.ui))
    }

    fn goal_line(self) -> Element<'a, Command> {
        let (ui, [goal, advice]) = (self.ui, self.goal_words());
        let lines = responsive(move |room| {
            let goal = ui.fitted(goal.clone(), Title, room.width).class(self.goal_ink());
            let advice = ui.fitted_text(advice.clone(), Caption, room.width).class(ui.faint());
            column![goal, advice].align_x(Center).width(Fill).into()
        });
        self.announce_goal(lines.height(Shrink))
    }

    fn goal_card(self) -> Element<'a, Command> {
        let (ui, [goal, advice]) = (self.ui, self.goal_words());
        let tile = board::single_tile(self.attempt.puzzle.goal.tile, ui.px(48.0), ui);
        let goal = ui.bold(goal, Label).class(self.goal_ink()).width(Fill);
        let goal = row![tile, goal].spacing(ui.px(GAP)).align_y(Center);
        self.announce_goal(
            self.card(column![goal, ui.prose(advice, Body, Alignment::Start)].spacing(ui.px(GAP))),
        )
    }

    fn announce_goal(self, words: impl Into<Element<'a, Command>>) -> Element<'a, Command> {
        self.ui.marked(words, || {
            let (puzzle, [goal, advice]) = (self.attempt.puzzle, self.goal_words());
            let place = puzzle
                .goal
                .cell
                .map(|cell| board_words::marked_place(puzzle.board.shape(), cell, Some(cell)));
            Mark::Says(phrases::sentences([goal].into_iter().chain(place).chain([advice])))
        })
    }

    /// How the solution compares with the shortest, and what it means for the streak or the chapter.
    fn remarks(self) -> Vec<Phrase> {
        let Self { puzzles, attempt, context: Context { current, today, .. }, .. } = self;
        let (moves, par) = (attempt.moves(), attempt.puzzle.par);
        let length = match moves <= par {
            true if attempt.is_hinted => tr!("shortest-with-hint"),
            true => tr!("shortest-way"),
            false => tr!("can-be-done-in", count = par),
        };
        let daily = attempt.id().filter(|id| matches!(id, PuzzleId::Daily(_)));
        let streak = puzzles.stars.streak(today, current.bests());
        let more = match daily.and_then(|id| puzzles.stars.counted(id)) {
            Some(first) if (first.moves, first.stars) != (moves, attempt.stars()) => {
                Some(tr!("first-solution-counts", stars = words::star_count(first.stars)))
            }
            Some(_) if streak > 0 && daily == Day::of(today).map(PuzzleId::Daily) => {
                Some(phrases::streak(streak))
            }
            _ => None,
        };
        let chapter = match attempt.id() {
            Some(PuzzleId::Campaign(level)) => Some(level.chapter()),
            _ => None,
        };
        let finished =
            chapter.filter(|chapter| chapter.levels().all(|level| puzzles.stars.is_solved(level)));
        match finished {
            Some(chapter) if moves <= par => {
                vec![tr!("chapter-done"), words::chapter_stars(chapter, &puzzles.stars)]
            }
            Some(_) => vec![tr!("chapter-done"), length],
            None => [length].into_iter().chain(more).collect(),
        }
    }

    fn result_line(self) -> Element<'a, Command> {
        let (ui, remarks) = (self.ui, phrases::dotted(self.remarks().into_iter().map(Some)));
        let lines = responsive(move |room| {
            let remarks = ui.fitted_text(remarks.clone(), Caption, room.width).class(ui.faint());
            column![self.headline(), remarks].into()
        });
        self.announce_result(lines.height(Shrink))
    }

    fn result_card(self) -> Element<'a, Command> {
        let ui = self.ui;
        let remarks = self.remarks().into_iter().map(|remark| ui.text(remark, Body).into());
        self.announce_result(
            self.card(column![self.headline()].extend(remarks).spacing(ui.px(SMALL))),
        )
    }

    fn headline(self) -> Element<'a, Command> {
        let (ui, stars) = (self.ui, words::stars(self.attempt.stars(), Heading, self.ui));
        row![ui.bold(tr!("puzzle-solved"), Heading).line_height(iced::Pixels(ui.px(30.0))), stars]
            .spacing(ui.px(MEDIUM))
            .align_y(Center)
            .into()
    }

    fn announce_result(self, words: impl Into<Element<'a, Command>>) -> Element<'a, Command> {
        self.ui.marked(words, || {
            let choices =
                self.puzzles.choices(self.attempt, self.context.today).into_iter().take(1);
            let offer = choices.map(|(label, _)| self.ui.offer_by_key(label, Command::Confirm));
            let opening = [tr!("puzzle-solved"), words::star_count(self.attempt.stars())];
            Mark::Says(phrases::sentences(opening.into_iter().chain(self.remarks()).chain(offer)))
        })
    }

    fn card(self, content: impl Into<Element<'a, Command>>) -> Element<'a, Command> {
        container(content).padding(self.ui.px(LARGE)).width(Fill).class(self.ui.card()).into()
    }
}
