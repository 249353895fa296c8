//! Where a key, a swipe, a dropped file or a button's command goes.

use i18n::tr;
use iced::Task;

use super::notices::{self, Notice, Topic};
use super::screen::{Layer, News, Response};
use super::{Event, Message, Model, Place, Wait, solver};
use crate::keys::{Command, Key, Press};
use crate::platform::{Platform, window};
use crate::settings::Volume;
use crate::ui::board_page::LineUse;
use crate::ui::input::Input;
use crate::ui::{FocusKeys, Icon};
use crate::{puzzles, share, themes};

impl Model {
    pub(super) fn on_input(&mut self, input: Input) -> Task<Message> {
        match input {
            // On Wayland, winit reports a close request ahead of the keys that came with it, so
            // defer quitting until they are handled.
            Input::CloseRequested => Task::done(Message::Command(Command::Quit)),
            Input::Resized(size) => self.services.window.note_size(size).map(Message::Window),
            Input::Key(press) => Task::batch([self.on_key(press), self.look_for_tables()]),
            Input::ModifiersChanged => self.poll_layout(None),
            Input::Focused => {
                self.reader.note_window_focus(true);
                self.puzzles.note_focus();
                let tables = self.look_for_tables();
                Task::batch([self.services.window.note_focus(), self.poll_layout(None), tables])
            }
            Input::Unfocused => {
                self.reader.note_window_focus(false);
                self.play.stop_clock();
                Task::none()
            }
            Input::Swipe(direction) => match self.navigation.top_layer() {
                Some(Layer::Page | Layer::Floating) => Task::none(),
                _ => self.on_command_beside_panel(Command::Move(direction)),
            },
            Input::Dragged(pull) => {
                let is_covered =
                    matches!(self.navigation.top_layer(), Some(Layer::Page | Layer::Floating));
                self.play.preview(pull.filter(|_| !is_covered));
                Task::none()
            }
            // The window reports the files of one drop one by one, before any task's result.
            Input::FileDropped(file) => {
                self.dropped.push(file);
                Task::done(Message::DropEnded)
            }
        }
    }

    pub(super) fn on_drop(&mut self) -> Task<Message> {
        let files = std::mem::take(&mut self.dropped);
        if files.is_empty() {
            return Task::none();
        }
        self.tell_top_screen(&News::FilesDropped(files.clone()))
            .unwrap_or_else(|| self.on_event(share::Message::Dropped(files).into(), None))
    }

    fn on_key(&mut self, press: Press) -> Task<Message> {
        let scope = self.navigation.key_scope(self.context().board_keys());
        let keys = &mut self.services.settings.keys;
        if let (Key::Character(typed), Some(place)) = (press.key, press.place)
            && Platform::CURRENT == Platform::MacOs
        {
            keys.layout.learn(place, typed);
        }
        let command = keys.command(press, scope);
        let top = self.navigation.top().map(|top| (top.id, top.place));
        let task = match (command.filter(|_| self.navigation.focus_keys() != FocusKeys::None), top)
        {
            (Some(Command::Read(reading)), _) => {
                self.reader.read(reading);
                return Task::none();
            }
            (None, None) if self.play.explain_key(press, &mut self.services) => {
                return Task::none();
            }
            (None, _) => match self.tell_top_screen(&News::Key(press)) {
                Some(task) => task,
                None => return self.poll_layout(Some(press)),
            },
            (Some(command), None)
                if press.is_repeat
                    && self.puzzles.open().is_none()
                    && self.play.current().needs_fresh_press(command) =>
            {
                return Task::none();
            }
            // The key that opens a place also closes it, except that Set up's switches its editing.
            (Some(Command::Open(place)), Some((id, open)))
                if place == open && place != Place::Analysis =>
            {
                self.close(Some(id))
            }
            // A listed place's key works from the others, as its button in a wide window does.
            (Some(command @ Command::Open(place)), Some(_))
                if place.section() == Some(place)
                    && !command.works_on_every_screen()
                    && !scope.local.contains(&command) =>
            {
                self.on_event(Event::on_board(command), None)
            }
            (Some(command), Some((id, _))) if !command.works_on_every_screen() => {
                self.update_screen(id, command.into())
            }
            (Some(command), _) => self.update(Message::Command(command)),
        };
        Task::batch([task, self.poll_layout(None)])
    }

    fn look_for_tables(&mut self) -> Task<Message> {
        self.on_event(Event::Solver(solver::Message::LookForTables), None)
    }

    fn poll_layout(&self, unused: Option<Press>) -> Task<Message> {
        let known = self.services.settings.keys.layout;
        self.services.window.poll_layout(known, unused).map(Message::Window)
    }

    /// Play goes on beside a panel. Any other button closes the panel before it acts.
    pub(super) fn on_command_beside_panel(&mut self, command: Command) -> Task<Message> {
        match command {
            Command::Move(_) | Command::Undo | Command::Hint => self.on_command(command),
            _ => self.on_event(Event::on_board(command), None),
        }
    }

    /// What is on the board sees a command first. The app handles those that it does not take.
    pub(super) fn on_command(&mut self, command: Command) -> Task<Message> {
        let taken = match self.puzzles.open() {
            Some(_) => self.puzzles.on_command(command, &mut self.services),
            None => {
                if matches!(command, Command::Move(_)) {
                    self.puzzles.note_move_in_game(&self.services);
                }
                self.play.on_command(command, &mut self.services)
            }
        };
        if let Some(response) =
            taken.or_else(|| puzzles::sharing::on_command(command, self.context()))
        {
            return self.respond(response, None);
        }
        let (context, services) = (self.context(), &self.services);
        let response: Response<Event> = match command {
            Command::Open(place) => Event::open(place).into(),
            Command::Export => Event::open(Place::Export).into(),
            Command::NextTheme => Event::from(themes::Message::Next).into(),
            Command::Daily => puzzles::press_daily(context).into(),
            Command::Copy => share::copy_current(context),
            Command::Paste => share::paste().into(),
            Command::Import => share::choose_import(services).into(),
            Command::SavePicture => share::choose_picture_file(context).into(),
            Command::Mute => return self.toggle_sound(),
            // A hint or a puzzle's goal may be hiding the offer.
            Command::Confirm
                if services.notices.awaits_answer() && self.line_use() != LineUse::Hint =>
            {
                return self.update(Message::Notices(notices::Message::Accept));
            }
            Command::Back if services.notices.is_empty() => window::leave_full_screen().into(),
            Command::Back => return self.update(Message::Notices(notices::Message::Dismiss)),
            Command::FullScreen => window::toggle_full_screen().into(),
            Command::Minimize => services.window.minimize().into(),
            // The window stays open, with a notice if the wait is long, until everything is
            // written.
            Command::Quit => {
                let written = services.storage.written().map(|()| Event::Exit);
                self.services.held_input.until(Wait::Disk, written).into()
            }
            _ => Response::none(),
        };
        self.respond(response, None)
    }

    fn toggle_sound(&mut self) -> Task<Message> {
        let task = self.on_event(Event::Change(self.services.settings.toggle_sound()), None);
        let notice = match self.services.settings.volume() {
            Volume::OFF => Notice::brief(Icon::SILENT, tr!("sound-off")),
            _ => Notice::brief(Icon::SOUND, tr!("sound-on")),
        };
        self.services.notices.show(Topic::Sound, notice);
        task
    }
}
