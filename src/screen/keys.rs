//! Giving a command another key.

use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Element, Fill};

use crate::keys::{Bindings, Command, Conflict, Key, Press, REBINDABLE};
use crate::language::{Phrase, tr};
use crate::ui::context::{BODY_TEXT, Emphasis, MEDIUM, ViewContext};
use crate::ui::icon::Icon;
use crate::ui::{focus, phrases};

#[derive(Debug, Default)]
pub struct Keys {
    /// The command that the next key is for, and why the last one was refused.
    waiting: Option<(Command, Option<Phrase>)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Message {
    Command(Command),
    Chosen(Command),
    Pressed(Press),
    Reset,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Bind(Command, Key),
    Reset,
    Close,
}

impl Keys {
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn update(&mut self, message: Message, bindings: &Bindings) -> Option<Action> {
        match message {
            Message::Command(command) => {
                return (command == Command::Back).then_some(Action::Close);
            }
            Message::Chosen(command) => self.waiting = Some((command, None)),
            // The key that chose the command may still be down.
            Message::Pressed(press) if press.is_held => {}
            Message::Pressed(press) => return self.take(press, bindings),
            Message::Reset => {
                self.waiting = None;
                return Some(Action::Reset);
            }
        }
        None
    }

    fn take(&mut self, press: Press, bindings: &Bindings) -> Option<Action> {
        let (command, _) = self.waiting.take().filter(|_| press.key != Key::Named("Escape"))?;
        let key = press.key.label();
        let refusal = match bindings.conflict_of_press(command, press) {
            None => return Some(Action::Bind(command, press.key)),
            Some(Conflict::Reserved) => tr!("key-reserved", key = key),
            Some(Conflict::Taken(other)) => tr!("key-taken", key = key, action = other.name()),
        };
        self.waiting = Some((command, Some(refusal)));
        None
    }

    pub fn view<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (bindings, gap) = (&ui.settings.keys, ui.px(MEDIUM));
        let (icon, advice) = match &self.waiting {
            None => (Icon::INFO, tr!("keys-advice")),
            Some((command, None)) => (Icon::KEYS, tr!("press-a-key", action = command.name())),
            Some((_, Some(refusal))) => (Icon::WARNING, refusal.clone()),
        };
        let advice = row![ui.icon(icon), ui.text(advice, BODY_TEXT)].spacing(gap).align_y(Center);

        let cell = |command: Command| {
            let is_waiting = self.waiting.as_ref().is_some_and(|(it, _)| *it == command);
            let own = bindings.changeable_keys_for(command).map(Key::label);
            let keys = phrases::list(own).unwrap_or_else(|| ui.key(command));
            let keys = ui.bold(if is_waiting { "…".into() } else { keys }, BODY_TEXT);
            let content = row![ui.text(command.name(), BODY_TEXT), space::horizontal(), keys];
            focus::stop(ui.choice(content, is_waiting).on_press(Message::Chosen(command)))
        };
        let rows = REBINDABLE.chunks(2).map(|pair| {
            Row::with_children(pair.iter().map(|(command, ..)| cell(*command))).spacing(gap).into()
        });
        let reset = bindings.changed().next().map(|_| Message::Reset);
        let body = column![
            container(advice).center_y(2.0 * ui.line_height(BODY_TEXT)),
            Column::with_children(rows).spacing(gap).height(Fill),
            ui.button(tr!("reset-keys"), Emphasis::Secondary, Fill, reset)
        ];
        ui.page(
            [tr!("keys"), Phrase::default()],
            Message::Command(Command::Back),
            ui.page_width(),
            ui.inset(body.spacing(gap)),
        )
    }
}
