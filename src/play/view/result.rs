//! How a game ended, and what was achieved.

use game_core::Status;
use i18n::{Phrase, tr};
use iced::widget::{column, container, responsive, row};
use iced::{Center, Fill, Shrink};

use super::{PlayView, clock};
use crate::keys::Command;
use crate::play::result;
use crate::ui::TextSize::{Body, Caption, Heading};
use crate::ui::reader::Mark;
use crate::ui::{Element, GAP, LARGE, MEDIUM, board, phrases, rules};

/// The height of the card in the column, without a race's splits.
const CARD: f32 = 150.0;

impl<'a> PlayView<'a> {
    pub(super) fn result_line(self) -> Element<'a, Command> {
        let ui = self.ui;
        let (title, remarks) = self.result_words();
        let remarks = phrases::dotted(remarks.map(Some));
        let words = responsive(move |room| {
            let title = ui
                .fitted(title.clone(), Heading, room.width)
                .line_height(iced::Pixels(ui.px(30.0)));
            column![title, ui.fitted_text(remarks.clone(), Caption, room.width).class(ui.faint())]
                .into()
        });
        self.announce_result(words.height(Shrink))
    }

    /// `height` is the most that the card and a race's splits may take.
    pub(super) fn result_card(self, height: f32) -> Element<'a, Command> {
        let (ui, game) = (self.ui, self.current.game());
        let (title, remarks) = self.result_words();
        let width = self.layout.width - 2.0 * ui.px(LARGE);
        let remarks = remarks.map(|line| ui.fitted_text(line, Body, width).into());
        let tile = game.biggest_tile().map(|tile| board::single_tile(tile, ui.px(48.0), ui));
        let title = ui.fitted(title, Heading, width - ui.px(48.0 + GAP));
        let words = column![row![tile, title].spacing(ui.px(GAP)).align_y(Center), column(remarks)]
            .spacing(ui.px(MEDIUM));
        let card = container(words).padding(ui.px(LARGE)).width(Fill).class(ui.card());
        let splits = clock::final_splits(self.current, height - ui.px(CARD), ui);
        column![self.announce_result(card), splits].spacing(ui.px(GAP)).into()
    }

    pub(super) fn choices(self) -> Vec<(Phrase, Command)> {
        result::choices(self.current.record())
    }

    fn announce_result(self, words: impl Into<Element<'a, Command>>) -> Element<'a, Command> {
        self.ui.marked(words, || {
            let ((title, remarks), points) =
                (self.result_words(), tr!("points", count = self.current.game().score()));
            let offer = self
                .choices()
                .into_iter()
                .take(1)
                .map(|(label, _)| self.ui.offer_by_key(label, Command::Confirm));
            Mark::Says(phrases::sentences([title, points].into_iter().chain(remarks).chain(offer)))
        })
    }

    /// A headline, and two remarks of which the first says what was achieved.
    fn result_words(self) -> (Phrase, [Phrase; 2]) {
        let (game, record) = (self.current.game(), self.current.record());
        let number = game.biggest_tile().map(board::number).unwrap_or_default();
        let moves = tr!("moves", count = game.moves());
        let made = tr!("you-made", tile = number.clone());
        if game.timed().is_some() && (game.has_target() || game.has_stopped()) {
            let time = phrases::stopwatch(record.time_ms(), 2);
            let (title, otherwise) = match game.has_target() {
                true => (
                    tr!("tile-in-time", tile = number, time = time),
                    tr!("points", count = game.score()),
                ),
                false => (tr!("time-up"), made),
            };
            let otherwise_second =
                if game.has_target() { moves } else { tr!("points", count = game.score()) };
            let gap = clock::gap_to_best(self.current).unwrap_or(otherwise_second);
            return (title, [self.achievement().unwrap_or(otherwise), gap]);
        }
        if game.status() == Status::Won {
            let time = phrases::duration(record.clock.times.played_ms);
            let remarks = match self.achievement() {
                Some(achievement) => [achievement, moves],
                None => [moves, time],
            };
            return (tr!("made-tile", tile = number), remarks);
        }
        (tr!("no-moves-left"), [self.achievement().unwrap_or(made), moves])
    }

    /// The best thing to say of the game, if something stands out.
    fn achievement(self) -> Option<Phrase> {
        let (current, game) = (self.current, self.current.game());
        let (score, best) = (game.score(), current.bests().in_mode(game.mode()).overall);
        let beaten = current.record().beaten_score();
        let first =
            self.play.animation.first_ever.filter(|&tile| Some(tile) == game.biggest_tile());
        let first = first.map(|tile| tr!("your-first", tile = board::number(tile)));
        let record =
            (current.record().counts() && game.timed().is_none() && score > 0 && score >= best)
                .then(|| tr!("record-best"));
        let [one, other] =
            if game.status() == Status::Won { [first, record] } else { [record, first] };
        beaten
            .map(|friends| tr!("friend-beaten", score = rules::to_beat(game.mode(), friends)))
            .or_else(|| clock::verdict(current))
            .or(one)
            .or(other)
    }
}
