//! Playing: the current game, its view, and its requests to the coach and to storage.

mod animation;
mod current;
pub mod deal;
mod engine;
mod guard;
mod pace;
mod race;
mod switching;
pub mod view;

#[cfg(test)]
mod tests;

use animation::Animation;
use coach::Hint;
pub use current::{CurrentGame, GameEvent, TutorialStep, Warning};
use current::{Effect, MOST_MOVES, PositionId, TimeRecords};
use game_core::{Direction, Game, Status, Tile};
use i18n::{Phrase, tr};
use iced::Task;
use library::record::{Credit, GameId, Record};
use library::{Bests, GameEntry};
pub use pace::Pace;
pub use switching::GameAction;

use crate::app::notices::{Notice, Topic};
use crate::app::screen::{News, Response};
use crate::app::{Event, Place, Services};
use crate::keys::{Command, Key, Press};
use crate::platform::background::Job;
use crate::platform::sound::Sound;
use crate::settings::ClockMode;
use crate::storage::Destination;
use crate::ui::Icon;
use crate::ui::board::{self, Occasion};

/// The smallest tile that is celebrated as a first ever. Smaller tiles come too quickly.
const SMALLEST_FIRST_EVER: u64 = 64;

pub struct Play {
    current: CurrentGame,
    animation: Animation,
    /// A hint or a turn of autoplay.
    coach_job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    /// Puts a new game on the board.
    Start(Box<Record>),
    /// Starts an imported or pasted game, with the text of its notice.
    StartFromOutside(Box<Record>, Phrase),
    Switch(Destination),
    Stored(GameId, GameAction),
    /// The coach is grading a game. The id is set for a game opened from Your games.
    Graded(Box<Game>, Option<GameId>),
    /// A position of a game is on the analysis board.
    Analysed(Box<Game>, Option<GameId>),
    /// The player has accepted the warning about this command.
    WarningAccepted(Command),
    Switched(Box<switching::Outcome>),
    /// The guard's evaluation of the position, for the move that is waiting.
    Judged(Direction, Box<Hint>),
    Hinted(PositionId, Box<Hint>),
    AutoplayTick,
    Autoplayed(PositionId, Vec<Direction>),
    TimeRecords(TimeRecords),
    /// The best scores found in the stored games.
    Counted(Bests),
    /// Another window has raised the best scores.
    BestsRaised(Bests),
    /// No other game has made this tile.
    FirstEver(Tile),
}

impl Play {
    pub fn new(record: Record, bests: Bests, services: &Services) -> (Self, Task<Event>) {
        let current = CurrentGame::new(record, bests);
        let is_streak_wrong = current.bests().has_day_after(services.clock.today);
        let recount = is_streak_wrong.then(|| services.storage.list_games().discard());
        let play = Self { current, animation: Animation::default(), coach_job: Job::default() };
        (play, Task::batch(recount.into_iter().chain([race::read_time_records(services)])))
    }

    pub fn current(&self) -> &CurrentGame {
        &self.current
    }

    /// `is_on_top` is false while a screen lies over the board.
    pub fn update(
        &mut self,
        message: Message,
        is_on_top: bool,
        services: &mut Services,
    ) -> Response<Event> {
        let response = match message {
            Message::Start(record) => self.start_on_top(*record, services),
            Message::StartFromOutside(record, news) => {
                self.start_from_outside(*record, news, services)
            }
            Message::Switch(destination) => switching::switch(destination, services).into(),
            Message::Stored(id, action) => self.act_on(id, action, services).into(),
            Message::Graded(game, stored) => {
                if game.moves() > 0 {
                    self.note_advice(&game, stored, services);
                }
                Response::none()
            }
            Message::Analysed(game, stored) => {
                let is_newly_advised = self.note_advice(&game, stored, services);
                let counts = self.current.record().conditions().credit() != Credit::Nothing;
                let notice = Notice::brief(Icon::INFO, tr!("analysis-is-advice"));
                (is_newly_advised && counts).then(|| Event::notice(Topic::Game, notice)).into()
            }
            Message::WarningAccepted(command) => {
                self.run_command(command, services).unwrap_or_default()
            }
            Message::Switched(outcome) => self.on_switched(*outcome, is_on_top, services),
            Message::Judged(direction, hint) => self.play_if_passed(direction, *hint, services),
            Message::Hinted(position, hint) => {
                let effect = self.current.take_hint(position, *hint);
                self.apply_effect(effect.unwrap_or(Effect::Nothing), services)
            }
            Message::AutoplayTick => self.find_next_turn(services).into(),
            Message::Autoplayed(position, moves) => {
                let effect = self.current.take_turn(position, &moves);
                self.apply_effect(effect.unwrap_or(Effect::Nothing), services)
            }
            Message::TimeRecords(records) => {
                self.current.merge_time_records(&records);
                Response::none()
            }
            Message::Counted(bests) => {
                self.current.merge_bests(&bests);
                services.storage.run(move |archive| archive.merge_bests(&bests));
                Response::none()
            }
            Message::BestsRaised(bests) => {
                self.current.merge_bests(&bests);
                Response::none()
            }
            Message::FirstEver(tile) => self.celebrate_first(tile, is_on_top, services).into(),
        };
        response.and(self.show_game_events(services))
    }

    /// `None` if the command means nothing to the game.
    pub fn on_command(
        &mut self,
        command: Command,
        services: &mut Services,
    ) -> Option<Response<Event>> {
        let response = match command {
            _ if self.warns_of_ending_run(command, services) => Some(Response::none()),
            Command::Autoplay if self.warns_of_autoplay(services) => Some(Response::none()),
            Command::Move(direction) if self.is_guarding(services) => {
                Some(self.guard_move(direction, services))
            }
            _ => self.run_command(command, services),
        };
        let shown = self.show_game_events(services);
        response.map(|response| response.and(shown))
    }

    pub fn on_news(&mut self, news: &News, services: &Services) -> Task<Event> {
        match news {
            News::BoardSolved if self.current.hint().is_some() => self.find_hint(services),
            _ => Task::none(),
        }
    }

    /// Shows which keys to use if Up or Down was pressed, which the hexagon lacks. Returns whether
    /// the key was Up or Down.
    pub fn explain_key(&self, press: Press, services: &mut Services) -> bool {
        use Direction::{DownLeft, DownRight, UpLeft, UpRight};

        let is_vertical = matches!(press.key, Key::Named("ArrowUp" | "ArrowDown"));
        if is_vertical {
            let letter =
                |way| services.settings.keys.changeable_keys_for(Command::Move(way)).next();
            let letters = [UpLeft, UpRight, DownLeft, DownRight].into_iter().filter_map(letter);
            let keys = Phrase::list(letters.map(Key::label)).unwrap_or_default();
            let advice = Notice::brief(Icon::KEYS, tr!("no-up-or-down", keys = keys));
            services.notices.show(Topic::UntilMove, advice);
        }
        is_vertical
    }

    /// Called whenever the screen or the game changes.
    pub fn pause(&mut self, services: &mut Services) {
        self.current.pause();
        self.coach_job.cancel();
        services.notices.withdraw(Topic::Autoplay);
        services.notices.withdraw_brief();
    }

    pub fn stop_clock(&mut self) {
        self.current.stop_clock();
    }

    pub fn shows_time_to_next_puzzle(&self) -> bool {
        self.current.record().daily.is_some() && self.current.record().is_finished()
    }

    /// Changes with whatever alters many shapes at once, after which the window is repainted whole.
    pub fn repaint_key(&self) -> impl std::hash::Hash + use<> {
        let current = &self.current;
        (
            current.game().status() as u8,
            current.tutorial_step(),
            current.warning().map(|warning| warning.direction),
        )
    }

    /// Warns once that autoplay stops the game from counting, and returns whether it warned. Enter,
    /// or the autoplay key again, then starts autoplay.
    fn warns_of_autoplay(&self, services: &mut Services) -> bool {
        let warns = self.current.would_stop_counting() && !services.notices.has(Topic::Autoplay);
        if warns {
            let start = Message::WarningAccepted(Command::Autoplay).into();
            let warning = Notice::warning(tr!("autoplay-warning"));
            services
                .notices
                .show(Topic::Autoplay, warning.offering(Command::Autoplay.name(), start));
        }
        warns
    }

    /// Gives a command to the game, with no warning and no guard.
    fn run_command(
        &mut self,
        command: Command,
        services: &mut Services,
    ) -> Option<Response<Event>> {
        self.current.note_date(services.clock.today);
        self.current.note_clock_shown(services.settings.clock != ClockMode::Hidden);
        let Some(effect) = self.current.update(command, services.clock.now) else {
            let awaits_choice =
                self.current.game().status() == Status::Won && !self.current.record().is_finished();
            return match command {
                Command::Review => Some(Event::open(Place::Review).into()),
                Command::Race => Some(self.toggle_race(services)),
                Command::Move(_) if awaits_choice => {
                    let advice = tr!("win-waits", key = Key::Named("Enter").label());
                    Some(Event::notice(Topic::UntilMove, Notice::brief(Icon::INFO, advice)).into())
                }
                _ => None,
            };
        };
        services.notices.withdraw(Topic::Autoplay);
        if effect == Effect::Save {
            services.notices.withdraw(Topic::UntilMove);
        }
        if effect != Effect::Nothing {
            self.coach_job.cancel();
        }
        Some(self.apply_effect(effect, services))
    }

    fn apply_effect(&mut self, effect: Effect, services: &mut Services) -> Response<Event> {
        match effect {
            Effect::Nothing => {}
            Effect::Save => self.save(services),
            Effect::Hint => return self.find_hint(services).into(),
            Effect::TooLong => {
                self.save(services);
                let limit = Notice::info(tr!("autoplay-limit", count = MOST_MOVES));
                services.notices.show(Topic::Outcome, limit);
            }
            Effect::NewGame => self.deal_again(services),
            Effect::Continue(record, command) => {
                self.start(*record, services);
                let response = self.run_command(command, services).unwrap_or_default();
                if command == Command::Undo {
                    switching::offer_way_back(Icon::INFO, tr!("first-try-kept"), services);
                }
                return response;
            }
            // A first try leads on to today's puzzle, and a practice game to another try.
            Effect::AfterDaily(day) => {
                let today = services.clock.today;
                let day = if self.current.is_first_try() { today } else { day };
                return crate::puzzles::retry_daily(day, today).into();
            }
            Effect::PreviousGame => {
                return switching::switch(Destination::Previous, services).into();
            }
            Effect::NextGame => return switching::switch(Destination::Next, services).into(),
        }
        Response::none()
    }

    fn save(&self, services: &Services) {
        let record = self.current.record().clone();
        services.storage.run(|archive| archive.update(record));
    }

    /// Marks a game as advised. Returns whether the game on the board was newly marked.
    fn note_advice(&mut self, game: &Game, stored: Option<GameId>, services: &Services) -> bool {
        let is_newly_advised = self.current.note_advice_on(game);
        if is_newly_advised {
            self.save(services);
        }
        if let Some(id) = stored {
            services.storage.run(move |archive| archive.note_advice(id));
        }
        is_newly_advised
    }

    /// Hands what has happened on the board to the animation and the sound.
    fn show_game_events(&mut self, services: &mut Services) -> Task<Event> {
        let events = self.current.take_events();
        if let Some(sound) = Sound::of(&events) {
            services.play_sound(sound);
        }
        let mut task = Task::none();
        for event in events {
            if let GameEvent::TopTile(tile) = event
                && tile.value() >= SMALLEST_FIRST_EVER
                && self.current.record().counts()
            {
                task = self.check_if_first_ever(tile, services);
            }
            self.animation.follow(event, &self.current.game().board(), services.clock.now);
        }
        task
    }

    /// Searches the stored games for a second game on this shape with such a tile. The search
    /// usually ends within the latest few.
    fn check_if_first_ever(&self, tile: Tile, services: &Services) -> Task<Event> {
        let shape = self.current.game().shape();
        let has_tile = move |entry: &GameEntry| {
            let own =
                entry.summary.counted().filter(|own| own.conditions.credit().counts_as_best());
            own.is_some_and(|own| own.mode.shape == shape && own.board.top_tile() >= Some(tile))
        };
        services.storage.read(move |paths, sender| {
            let games = library::list_games(paths).flat_map(|batch| batch.entries);
            if games.filter(has_tile).nth(1).is_none() {
                sender.send(Message::FirstEver(tile).into());
            }
        })
    }

    fn celebrate_first(
        &mut self,
        tile: Tile,
        is_on_top: bool,
        services: &Services,
    ) -> Option<Event> {
        let board = self.current.game().board();
        (board.top_tile() == Some(tile) && is_on_top).then(|| {
            self.animation.celebrate(Occasion::FirstEver, &board, services.clock.now);
            let news = tr!("first-ever", tile = board::number(tile));
            Event::notice(Topic::Game, Notice::brief(Icon::SPARKLES, news))
        })
    }
}
