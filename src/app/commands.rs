//! Where a key, a swipe, a dropped file or a button's command goes.

use game_core::{Direction, Status};
use iced::Task;

use super::toasts::{self, Topic};
use super::{ExportFormat, Message, Model, themes, transfer, window};
use crate::keys::{Command, Key, Press};
use crate::language::{Phrase, tr};
use crate::play::Effect;
use crate::screen::analysis::AnalysisScreen;
use crate::screen::calendar::Calendar;
use crate::screen::gallery::Gallery;
use crate::screen::help::Help;
use crate::screen::studio::Studio;
use crate::screen::{self, Action, Layer};
use crate::settings::{ClockMode, Volume};
use crate::ui::input::Input;
use crate::ui::{FocusKeys, Icon, Toast};

impl Model {
    pub(super) fn handle_input(&mut self, input: Input) -> Task<Message> {
        let layout = self.settings.keys.layout;
        match input {
            // On Wayland winit reports this ahead of the keys that came with it, so let those go first.
            Input::CloseRequested => Task::done(Message::Command(Command::Quit)),
            Input::Resized(size) => self.window.note_size(size),
            Input::Key(press) => self.handle_key(press),
            Input::ModifiersChanged => self.window.poll_layout(layout, None),
            Input::Focused => {
                self.reader.note_window_focus(true);
                Task::batch([self.window.note_focus(), self.window.poll_layout(layout, None)])
            }
            Input::Unfocused => {
                self.reader.note_window_focus(false);
                self.current.stop_clock();
                Task::none()
            }
            Input::Swipe(_)
                if matches!(self.navigation.top_layer(), Some(Layer::Page | Layer::Floating)) =>
            {
                Task::none()
            }
            Input::Swipe(direction) => self.handle_beside_panel(Command::Move(direction)),
            Input::FileDropped(file)
                if self.navigation.is_on_top::<Studio>()
                    || self.navigation.is_on_top::<AnalysisScreen>() =>
            {
                self.update_screens(screen::Message::FileDropped(file))
            }
            Input::FileDropped(file) if self.navigation.find::<Gallery>().is_some() => {
                self.update(themes::Message::Import(file).into())
            }
            Input::FileDropped(file) => self.update(transfer::Message::Import(file).into()),
        }
    }

    fn handle_key(&mut self, press: Press) -> Task<Message> {
        let keys = &mut self.settings.keys;
        if let (Key::Character(typed), Some(place)) = (press.key, press.place)
            && cfg!(target_os = "macos")
        {
            keys.layout.learn(place, typed);
        }
        let is_playing = self.navigation.is_playing();
        let message =
            match keys.command(press, self.navigation.key_scope(self.current.game().shape())) {
                _ if self.navigation.focus_keys() == FocusKeys::None => {
                    Message::Screen(screen::Message::Key(press))
                }
                Some(Command::Read(reading)) => {
                    self.reader.read(reading);
                    return Task::none();
                }
                None if is_playing && matches!(press.key, Key::Named("ArrowUp" | "ArrowDown")) => {
                    let ways = [
                        Direction::UpLeft,
                        Direction::UpRight,
                        Direction::DownLeft,
                        Direction::DownRight,
                    ];
                    let letters = ways
                        .into_iter()
                        .filter_map(|it| keys.changeable_keys_for(Command::Move(it)).next());
                    let advice = tr!(
                        "no-up-or-down",
                        keys = Phrase::list(letters.map(Key::label)).unwrap_or_default()
                    );
                    self.toasts.show(Topic::UntilMove, Toast::brief(Icon::KEYS, advice));
                    return Task::none();
                }
                None if self.navigation.is_on_top::<AnalysisScreen>() => {
                    Message::Screen(screen::Message::Key(press))
                }
                None => return self.window.poll_layout(keys.layout, Some(press)),
                Some(command)
                    if press.is_held && is_playing && self.current.needs_fresh_press(command) =>
                {
                    return Task::none();
                }
                Some(command) if is_playing || self.works_on_every_screen(command) => {
                    Message::Command(command)
                }
                Some(command) => Message::Screen(command.into()),
            };
        Task::batch([
            self.update(message),
            self.window.poll_layout(self.settings.keys.layout, None),
        ])
    }

    fn works_on_every_screen(&self, command: Command) -> bool {
        matches!(command, Command::Quit | Command::FullScreen | Command::Minimize | Command::Mute)
            || (command == Command::Help && !self.navigation.is_on_top::<Help>())
    }

    /// Play goes on beside a panel. Any other button closes it, and its own does no more than that.
    pub(super) fn handle_beside_panel(&mut self, command: Command) -> Task<Message> {
        let is_its_own = match command {
            // The calendar would go on showing the game as it was.
            Command::Move(_) | Command::Undo | Command::NewGame
                if self.navigation.is_on_top::<Calendar>() =>
            {
                false
            }
            Command::Move(_)
            | Command::Undo
            | Command::Hint
            | Command::NewGame
            | Command::Confirm
            | Command::Copy => return self.handle_command(command),
            Command::Gallery => self.navigation.is_on_top::<Gallery>(),
            Command::Daily | Command::Calendar => self.navigation.is_on_top::<Calendar>(),
            _ => false,
        };
        self.perform(if is_its_own { Action::CloseAll } else { Action::Run(command) })
    }

    /// The game has the first say, and what it does not take falls to the app.
    pub(super) fn handle_command(&mut self, command: Command) -> Task<Message> {
        if self.warns_of_ending_run(command) { Task::none() } else { self.carry_out(command) }
    }

    pub(super) fn carry_out(&mut self, command: Command) -> Task<Message> {
        // Enter, or the same key again, then starts it.
        if command == Command::Autoplay
            && self.current.would_stop_counting()
            && !self.toasts.has(Topic::Autoplay)
        {
            let warning = Toast::warning(tr!("autoplay-warning"));
            self.toasts
                .show(Topic::Autoplay, warning.offering(command.name(), Message::StartAutoplay));
            return Task::none();
        }
        if let Command::Move(direction) = command
            && self.is_guarding()
        {
            return self.guard_move(direction);
        }
        if let Some(task) = self.play(command) {
            return task;
        }
        match command {
            Command::NextTheme => self.with_themes(|themes, parts| themes.next(parts)),
            Command::Review => Task::batch([
                self.handle_command(Command::Replay),
                self.update_screens(command.into()),
            ]),
            Command::Import => self.ask_for_file(transfer::import_question()),
            Command::SavePicture => {
                let record = self.current.record().clone();
                self.ask_for_file(transfer::export_question(record, ExportFormat::Picture))
            }
            // The message holds the code too.
            Command::Copy
                if let Some(day) = self.current.record().daily
                    && self.current.record().is_finished() =>
            {
                let (game, conditions) = (self.current.game(), self.current.record().conditions());
                self.share_daily(day, &game.board(), game.score(), conditions)
            }
            Command::Copy => transfer::copy_code(self.current.game(), &mut self.toasts),
            Command::Paste => iced::clipboard::read()
                .map(|text| transfer::Message::Paste(text.unwrap_or_default()).into()),
            Command::Race => self.toggle_race(),
            Command::Daily => self.press_daily(),
            Command::LeaveDaily if self.current.record().daily.is_some() => self.leave_daily(),
            Command::Move(_)
                if self.current.game().status() == Status::Won
                    && !self.current.record().is_finished() =>
            {
                let key = Key::Named("Enter").label();
                self.toasts
                    .show(Topic::UntilMove, Toast::brief(Icon::INFO, tr!("win-waits", key = key)));
                Task::none()
            }
            Command::Mute => {
                let task = self.perform(Action::Change(self.settings.toggle_sound()));
                let toast = match self.settings.volume() {
                    Volume::OFF => Toast::brief(Icon::SILENT, tr!("sound-off")),
                    _ => Toast::brief(Icon::SOUND, tr!("sound-on")),
                };
                self.toasts.show(Topic::Sound, toast);
                task
            }
            Command::Confirm if self.toasts.awaits_answer() => {
                self.update(toasts::Message::Accept.into())
            }
            Command::Back if self.toasts.is_empty() => window::leave_full_screen(),
            Command::Back => self.update(toasts::Message::Dismiss.into()),
            Command::FullScreen => window::toggle_full_screen(),
            Command::Minimize => self.window.minimize(),
            Command::Quit => self.storage.quit(),
            _ => self.open_screen(command),
        }
    }

    /// `None` if the command means nothing to the game.
    pub(super) fn play(&mut self, command: Command) -> Option<Task<Message>> {
        self.current.note_date((self.today)());
        self.current.note_clock_shown(self.settings.clock != ClockMode::Hidden);
        let effect = self.current.update(command, (self.now)())?;
        self.toasts.withdraw(Topic::Autoplay);
        if effect == Effect::Save {
            self.toasts.withdraw(Topic::UntilMove);
        }
        if effect != Effect::Nothing {
            self.engine.cancel();
        }
        Some(self.run_effect(effect))
    }
}
