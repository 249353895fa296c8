//! The screen for rebinding keys.

use game_core::Shape;
use i18n::{Phrase, tr};
use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Fill};

use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::{Bindings, Command, Conflict, Key, KeyScope, Press, REBINDABLE};
use crate::settings::Setting;
use crate::ui::TextSize::Body;
use crate::ui::{Control, Element, Emphasis, FocusKeys, Icon, MEDIUM, Role, ViewContext};

#[derive(Debug)]
pub struct KeysScreen {
    /// Only the directions of this board shape are listed.
    shape: Shape,
    /// The command that the next key is for, and why the last key was refused.
    waiting: Option<(Command, Option<Phrase>)>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Key(Press),
    Chosen(Command),
    Reset,
}

takes_commands!(Message);

impl KeysScreen {
    pub fn new(shape: Shape) -> Self {
        Self { shape, waiting: None }
    }

    fn bind(&mut self, press: Press, bindings: &Bindings) -> Option<Event> {
        let (command, _) = self.waiting.take().filter(|_| press.key != Key::Named("Escape"))?;
        let key = press.key.label();
        let refusal = match bindings.conflict_of_press(command, press, self.shape) {
            None => return Some(Event::change(Setting::Key(command, Some(press.key)))),
            Some(Conflict::Reserved) => tr!("key-reserved", key = key),
            Some(Conflict::Taken(other)) => tr!("key-taken", key = key, action = other.name()),
        };
        self.waiting = Some((command, Some(refusal)));
        None
    }
}

impl Screen for KeysScreen {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Keys.name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let bindings = &context.services.settings.keys;
        match message {
            Message::Command(Command::Back) => return Event::Close.into(),
            Message::Command(_) => {}
            Message::Key(press) => return self.bind(press, bindings).into(),
            Message::Chosen(command) => self.waiting = Some((command, None)),
            Message::Reset => {
                self.waiting = None;
                let resets = bindings.changed().map(|(command, _)| Setting::Key(command, None));
                return Event::Change(resets.collect()).into();
            }
        }
        Response::none()
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        match *news {
            // The key that chose the command may still be down.
            News::Key(press) if self.waiting.is_some() && !press.is_repeat => {
                Some(Message::Key(press))
            }
            _ => None,
        }
    }

    fn focus_keys(&self) -> FocusKeys {
        if self.waiting.is_some() { FocusKeys::None } else { FocusKeys::TabAndArrows }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Message> {
        let ui = ui.in_column(super::COLUMN);
        let (bindings, gap) = (&ui.settings.keys, ui.px(MEDIUM));
        let (icon, advice) = match &self.waiting {
            None => (Icon::INFO, tr!("keys-advice")),
            Some((command, None)) => (Icon::KEYS, tr!("press-a-key", action = command.name())),
            Some((_, Some(refusal))) => (Icon::WARNING, refusal.clone()),
        };
        let advice = row![ui.icon(icon), ui.text(advice, Body)].spacing(gap).align_y(Center);

        let scope = KeyScope::of_board(self.shape);
        let cell = |command: Command| {
            let is_waiting = self.waiting.as_ref().is_some_and(|(waiting, _)| *waiting == command);
            let own = bindings.changeable_keys_for(command).map(Key::label);
            let keys = Phrase::list(own).unwrap_or_else(|| ui.with_key_scope(scope).key(command));
            let keys = ui.bold(if is_waiting { "…".into() } else { keys }, Body);
            let content = row![ui.text(command.name(), Body), space::horizontal(), keys];
            Control::new(Role::Button, command.name())
                .wrap(ui.choice(content, is_waiting).on_press(Message::Chosen(command)))
        };
        let commands: Vec<_> =
            REBINDABLE.iter().filter(|(command, ..)| scope.has(*command)).collect();
        let rows = commands.chunks(2).map(|pair| {
            Row::with_children(pair.iter().map(|(command, ..)| cell(*command))).spacing(gap).into()
        });
        let reset = bindings.changed().next().map(|_| Message::Reset);
        let body = column![
            Column::with_children(rows).spacing(gap).height(Fill),
            ui.button(tr!("reset-keys"), Emphasis::Secondary, Fill, reset),
            // Last, so that a double click on the help's "Change keys" does not land on the reset.
            container(ui.announced(advice)).center_y(2.0 * ui.line_height(Body)),
        ];
        ui.page(tr!("keys"), ui.inset(container(body.spacing(gap)).max_height(ui.px(680.0))))
    }
}
