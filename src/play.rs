//! Playing: the current game, its view, and its requests to the coach and to storage.

mod against_clock;
mod animation;
mod biggest_tiles;
mod current;
pub mod deal;
mod engine;
mod guard;
mod pace;
mod result;
mod switching;
pub mod view;

#[cfg(test)]
mod tests;

pub use animation::Animation;
use coach::Hint;
use current::{Effect, MOST_MOVES, PositionId};
use game_core::{Action, Aid, Direction, Game, Mode, Status};
use i18n::{Phrase, tr};
use iced::Task;
use library::Bests;
use library::record::{GameId, Record};
use library::top_ten::TopTens;

use crate::app::notices::{Notice, Topic};
use crate::app::screen::{News, Response};
use crate::app::{Event, Place, Services};
use crate::keys::{Command, Key, Press};
use crate::platform::background::Job;
use crate::platform::sound::Sound;
use crate::storage::Destination;
use crate::ui::Icon;
use crate::ui::board::Occasion;
use crate::ui::input::Pull;

pub use biggest_tiles::BiggestTiles;
pub use current::{Choosing, CurrentGame, GameEvent, TutorialStep, Warning, moment};
pub use pace::Pace;
pub use switching::GameAction;

/// A drag that has gone this share of a cell shows its whole move.
const SNAP: f32 = 0.6;

pub struct Play {
    current: CurrentGame,
    animation: Animation,
    /// A hint or a turn of autoplay.
    coach_job: Job,
    biggest_tiles: BiggestTiles,
    /// False until the tiles of the stored games are known.
    are_tiles_known: bool,
    has_read_top_tens: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    /// Puts a new game on the board.
    Start(Box<Record>),
    /// Starts an imported or pasted game, with the text of its notice.
    StartFromOutside(Box<Record>, Phrase),
    Switch(Destination),
    Stored(GameId, GameAction),
    /// The coach advises on a game. The id is set for a game opened from You.
    Advised(Box<Game>, Option<GameId>),
    /// The player has accepted the warning about this command.
    WarningAccepted(Command),
    Switched(Box<switching::Outcome>),
    /// The guard's evaluation of the position, for the move that is waiting.
    Judged(Direction, Box<Hint>),
    Hinted(PositionId, Box<Hint>),
    AutoplayTick,
    Autoplayed(PositionId, Vec<Action>),
    ClockTick,
    TopTens(TopTens),
    /// The best scores and the biggest tiles of some stored games.
    Counted(Bests, BiggestTiles),
    /// Another window has raised the best scores.
    BestsRaised(Bests),
    /// The biggest tiles of all the stored games, or `None` if they have yet to be counted.
    TilesLoaded(Option<BiggestTiles>),
}

impl Message {
    /// Whether the player has asked for a game to be put on the board.
    pub fn asks_for_game(&self) -> bool {
        matches!(
            self,
            Self::Start(_)
                | Self::StartFromOutside(..)
                | Self::Switch(_)
                | Self::Stored(_, GameAction::Resume)
        )
    }
}

impl Play {
    pub fn new(record: Record, bests: Bests, services: &Services) -> (Self, Task<Event>) {
        let current = CurrentGame::new(record, bests);
        let is_streak_wrong = current.bests().has_day_after(services.clock.today);
        let recount = is_streak_wrong.then(|| services.storage.list_games().discard());
        let (animation, coach_job, biggest_tiles) = Default::default();
        let mut play = Self {
            current,
            animation,
            coach_job,
            biggest_tiles,
            are_tiles_known: false,
            has_read_top_tens: false,
        };
        let tiles = services.storage.load().map(|tiles| Message::TilesLoaded(tiles).into());
        let times = play.read_top_tens(services);
        (play, Task::batch(recount.into_iter().chain([tiles, times])))
    }

    pub fn current(&self) -> &CurrentGame {
        &self.current
    }

    pub fn update(&mut self, message: Message, services: &mut Services) -> Response<Event> {
        let response = match message {
            Message::Start(record) => self.start_on_top(*record, services),
            Message::StartFromOutside(record, news) => {
                self.start_from_outside(*record, news, services)
            }
            Message::Switch(destination) => switching::switch(destination, services).into(),
            Message::Stored(id, action) => self.act_on(id, action, services).into(),
            Message::Advised(game, stored) => {
                self.note_advice(&game, stored, services);
                Response::none()
            }
            Message::WarningAccepted(command) => {
                self.run_command(command, services).unwrap_or_default()
            }
            Message::Switched(outcome) => self.on_switched(*outcome, services),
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
            Message::ClockTick => Response::none(),
            Message::TopTens(top_tens) => {
                self.current.merge_top_tens(top_tens);
                Response::none()
            }
            Message::Counted(bests, tiles) => {
                self.merge_tiles(&tiles, services);
                self.current.merge_bests(&bests);
                services.storage.run(move |archive| archive.merge_bests(&bests));
                Response::none()
            }
            Message::BestsRaised(bests) => {
                self.current.merge_bests(&bests);
                Response::none()
            }
            Message::TilesLoaded(tiles) => self.on_tiles_loaded(tiles, services).into(),
        };
        self.watch_clock(services);
        response.and(self.show_game_events(services))
    }

    /// `None` if the command means nothing to the game.
    pub fn on_command(
        &mut self,
        command: Command,
        services: &mut Services,
    ) -> Option<Response<Event>> {
        self.watch_clock(services);
        let response = match command {
            Command::Use(Aid::Undo) if self.current.game().moves() > 0 => {
                self.run_command(Command::Undo, services)
            }
            Command::Confirm if self.current.record().is_finished() => {
                let marked = result::choices(self.current.record())[0].1;
                Some(Event::Command(marked).into())
            }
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

    /// Shows the move that a drag is about to make.
    pub fn preview(&mut self, pull: Option<Pull>) {
        let game = self.current.game();
        let held =
            pull.map(|(direction, share)| (game.board().step(direction, game.rules()), share));
        let held = held.map(|(step, share)| (step, if share < SNAP { share } else { 1.0 }));
        self.animation.held =
            held.filter(|(step, _)| step.after != game.board() && game.status() == Status::Playing);
    }

    fn watch_clock(&mut self, services: &Services) {
        if self.current.watch_clock() == Effect::Save {
            let record = self.current.record().clone();
            services.storage.run(|archive| archive.update_unless_overtaken(record));
        }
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

    /// Changes with whatever alters many shapes at once, after which the window is repainted whole.
    pub fn repaint_key(&self) -> impl std::hash::Hash + use<> {
        let current = &self.current;
        (
            current.game().status() as u8,
            (current.tutorial_step(), current.lesson(), current.choosing(), current.needs_rescue()),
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
        self.current
            .note_clock_shown(services.settings.clock.0 || self.current.game().timed().is_some());
        let Some(effect) = self.current.update(command, services.clock.now) else {
            let awaits_choice =
                self.current.game().status() == Status::Won && !self.current.record().is_finished();
            return match command {
                Command::Review => Some(Event::open(Place::Review).into()),
                Command::OwnGame if self.current.record().is_side_game() => {
                    let fresh = Box::new(deal::random(Mode::default()));
                    Some(switching::switch(Destination::OwnGame(fresh), services).into())
                }
                Command::TryAgain => Some(self.try_again(services)),
                Command::Move(_) if awaits_choice => {
                    let advice = tr!("win-waits", key = Key::Named("Enter").label());
                    Some(Event::notice(Topic::UntilMove, Notice::brief(Icon::INFO, advice)).into())
                }
                _ => self.why_not(command).map(|why| {
                    Event::notice(Topic::UntilMove, Notice::brief(Icon::INFO, why)).into()
                }),
            };
        };
        services.notices.withdraw(Topic::Autoplay);
        if matches!(effect, Effect::Save | Effect::Hint) {
            services.notices.withdraw(Topic::UntilMove);
            services.notices.withdraw(Topic::Outcome);
        }
        if effect == Effect::Hint {
            services.notices.withdraw_brief();
        }
        if effect != Effect::Nothing {
            self.coach_job.cancel();
        }
        Some(self.apply_effect(effect, services))
    }

    /// Why a game that goes on has refused some help.
    fn why_not(&self, command: Command) -> Option<Phrase> {
        let game = Some(self.current.game()).filter(|game| !game.is_finished())?;
        let aid = match command {
            Command::Undo | Command::Hint | Command::Autoplay if game.timed().is_some() => {
                return Some(tr!("no-help-against-clock"));
            }
            Command::Undo => Aid::Undo,
            Command::Use(aid) => aid,
            _ => return None,
        };
        let (name, tile) = (Command::Use(aid).name(), aid.earned_by().to_string());
        match game.power_ups()?.count(aid) {
            0 => Some(tr!("aid-used-up", aid = name, tile = tile)),
            _ => (aid == Aid::Undo && game.moves() > 0).then(|| tr!("undo-just-earned")),
        }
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

    fn note_advice(&mut self, game: &Game, stored: Option<GameId>, services: &Services) {
        if self.current.note_advice_on(game) {
            self.save(services);
        }
        if let Some(id) = stored {
            services.storage.run(move |archive| archive.note_advice(id));
        }
    }

    /// Hands what has happened on the board to the animation and the sound.
    fn show_game_events(&mut self, services: &mut Services) -> Task<Event> {
        let events = self.current.take_events();
        if let Some(sound) = Sound::of(&events) {
            services.play_sound(sound);
        }
        let may_be_new_tile = events.iter().any(|event| matches!(event, GameEvent::TopTile(_)));
        let is_other_game = events.iter().any(|event| matches!(event, GameEvent::Dealt));
        // The result takes the line under the board.
        if events
            .iter()
            .any(|event| matches!(event, GameEvent::Won | GameEvent::Lost | GameEvent::TimeUp))
        {
            services.notices.withdraw_brief();
        }
        let is_time_up = events.iter().any(|event| matches!(event, GameEvent::TimeUp));
        let earned = events.iter().rev().find_map(|event| match event {
            GameEvent::Earned(aid) => Some(*aid),
            _ => None,
        });
        for event in events {
            self.animation.follow(event, &self.current.game().board(), services.clock.now);
        }
        let is_first_ever = (may_be_new_tile || is_other_game) && self.note_biggest_tile(services);
        if is_first_ever && !is_other_game {
            self.celebrate_first_tile(services);
        }
        if is_time_up && self.current.place() == Some(1) {
            self.animation.celebrate(
                Occasion::Win,
                &self.current.game().board(),
                services.clock.now,
            );
        }
        if let Some(aid) = earned {
            let (name, tile) = (Command::Use(aid).name(), aid.earned_by().to_string());
            let news = tr!("aid-earned", aid = name, tile = tile);
            services.notices.show(Topic::Game, Notice::brief(Icon::of_aid(aid), news));
        }
        self.read_top_tens(services)
    }
}
