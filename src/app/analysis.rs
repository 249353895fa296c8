//! What the analysis board asks for.

use game_core::{Board, Game, Rules};
use iced::Task;

use super::toasts::{self, Topic};
use super::{Message, Model, background, transfer};
use crate::format::analysis::{Analysis, Node};
use crate::format::import;
use crate::format::merge::Change;
use crate::format::record::{Credit, GameId};
use crate::language::{Phrase, tr};
use crate::screen::Layer;
use crate::screen::analysis::{AnalysisMessage, AnalysisScreen};
use crate::storage::Tables;
use crate::ui::{Icon, Toast};

fn for_screen(message: AnalysisMessage) -> Message {
    Message::Screen(message.into())
}

impl Model {
    pub(super) fn load_analysis(&mut self) -> Task<Message> {
        let stored = background::on_saver(self.storage.saver(), |archive| archive.analysis());
        stored.map(|stored| for_screen(AnalysisMessage::Loaded(stored)))
    }

    /// Opens a game's position, which is advice for that game. `stored` names one from the library.
    pub(super) fn analyse_game(&mut self, game: &Game, stored: Option<GameId>) -> Task<Message> {
        if self.current.note_advice_on(game) {
            self.note_advice();
        }
        if let Some(id) = stored {
            self.storage.saver().run(move |archive| archive.note_advice(id));
        }
        let node = Node::set_up(game.board(), game.rules());
        if self.navigation.is_on_top::<AnalysisScreen>() {
            return self.update(for_screen(AnalysisMessage::Start(Box::new(node))));
        }
        self.navigation.open(Layer::Page, Box::new(AnalysisScreen::new(Some(node), game.mode())));
        self.load_analysis()
    }

    /// Saves it, and asks the coach about its current position.
    pub(super) fn analyse(&mut self, change: Change<Analysis>) -> Task<Message> {
        let Node { board, rules, awaits_tile, .. } = change.after.current();
        self.storage.saver().run(move |archive| archive.change_analysis(change));
        self.toasts.withdraw(Topic::Outcome);
        let is_open = !awaits_tile && board.top_tile().is_some() && !board.ends_game(rules);
        let work =
            if is_open { evaluate(board, rules, self.solver.tables()) } else { Task::none() };
        self.navigation.run_for::<AnalysisScreen>(work)
    }

    fn note_advice(&mut self) {
        self.storage.save(self.current.record());
        if self.current.record().conditions().credit() != Credit::Nothing {
            self.toasts.show(Topic::Game, Toast::brief(Icon::INFO, tr!("analysis-is-advice")));
        }
    }

    pub(super) fn copy_position(&mut self, board: &Board) -> Task<Message> {
        self.toasts.show(Topic::Outcome, Toast::brief(Icon::COPY, tr!("position-copied")));
        iced::clipboard::write(board.to_string())
    }
}

/// The position of a board, or the last one of a game, that was pasted or dropped on the analysis board.
pub fn read_position(
    read: impl FnOnce(u64) -> Result<Game, Phrase> + Send + 'static,
) -> Task<Message> {
    background::run(move || match read(0) {
        Ok(game) => {
            for_screen(AnalysisMessage::Start(Box::new(Node::set_up(game.board(), game.rules()))))
        }
        Err(reason) => transfer::refusal(reason),
    })
}

pub fn read_pasted(text: String) -> Task<Message> {
    if !import::recognises(&text) {
        return Task::done(toasts::show(
            Topic::Outcome,
            Toast::brief(Icon::INFO, tr!("not-a-board")),
        ));
    }
    read_position(move |seed| {
        import::pasted(&text, seed).map(|it| it.game).map_err(|it| it.phrase())
    })
}

pub fn read_file(file: std::path::PathBuf) -> Task<Message> {
    read_position(move |seed| import::read(&file, seed).map(|it| it.game))
}

fn evaluate(board: Board, rules: Rules, tables: Tables) -> Task<Message> {
    background::stream(move |sender| {
        let is_wanted = || sender.is_wanted();
        let exact = |board: &_, rules| tables.exact(board, rules);
        let hint = coach::Hint::new(&board, rules, &exact, &is_wanted);
        sender.send(for_screen(AnalysisMessage::Hinted(Box::new((board, hint)))));
        let line = coach::best_line(&board, rules, &hint, &exact, &is_wanted);
        sender.send(for_screen(AnalysisMessage::Line(Box::new((board, line)))));
    })
}
