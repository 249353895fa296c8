//! Giving a command another key.

use game_core::Shape;
use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Fill};

use super::{Action, Context, Message, Screen};
use crate::keys::{Bindings, Command, Conflict, Key, KeyScope, Press, REBINDABLE};
use crate::language::{Phrase, tr};
use crate::settings::Setting;
use crate::ui::TextSize::Body;
use crate::ui::{Control, Element, Emphasis, FocusKeys, Icon, MEDIUM, Role, ViewContext};

#[derive(Debug)]
pub struct KeysScreen {
    /// Only its directions are listed.
    shape: Shape,
    /// The command that the next key is for, and why the last one was refused.
    waiting: Option<(Command, Option<Phrase>)>,
}

#[derive(Debug, Clone, Copy)]
pub enum KeysMessage {
    Chosen(Command),
    Reset,
}

impl KeysScreen {
    pub fn new(shape: Shape) -> Self {
        Self { shape, waiting: None }
    }

    fn take(&mut self, press: Press, bindings: &Bindings) -> Option<Action> {
        let (command, _) = self.waiting.take().filter(|_| press.key != Key::Named("Escape"))?;
        let key = press.key.label();
        let refusal = match bindings.conflict_of_press(command, press, self.shape) {
            None => return Some(Action::Change(vec![Setting::Key(command, Some(press.key))])),
            Some(Conflict::Reserved) => tr!("key-reserved", key = key),
            Some(Conflict::Taken(other)) => tr!("key-taken", key = key, action = other.name()),
        };
        self.waiting = Some((command, Some(refusal)));
        None
    }
}

impl Screen for KeysScreen {
    fn title(&self) -> Phrase {
        Command::Keys.name()
    }

    fn update(&mut self, message: Message, context: &Context<'_>) -> Option<Action> {
        let bindings = &context.settings.keys;
        match message {
            Message::Command(Command::Back) => return Some(Action::Close),
            // The key that chose the command may still be down.
            Message::Key(press) if !press.is_held => return self.take(press, bindings),
            Message::Keys(KeysMessage::Chosen(command)) => self.waiting = Some((command, None)),
            Message::Keys(KeysMessage::Reset) => {
                self.waiting = None;
                let resets = bindings.changed().map(|(command, _)| Setting::Key(command, None));
                return Some(Action::Change(resets.collect()));
            }
            _ => {}
        }
        None
    }

    fn focus_keys(&self) -> FocusKeys {
        if self.waiting.is_some() { FocusKeys::None } else { FocusKeys::TabAndArrows }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Message> {
        let (bindings, gap) = (&ui.settings.keys, ui.px(MEDIUM));
        let (icon, advice) = match &self.waiting {
            None => (Icon::INFO, tr!("keys-advice")),
            Some((command, None)) => (Icon::KEYS, tr!("press-a-key", action = command.name())),
            Some((_, Some(refusal))) => (Icon::WARNING, refusal.clone()),
        };
        let advice = row![ui.icon(icon), ui.text(advice, Body)].spacing(gap).align_y(Center);

        let scope = KeyScope::of_board(self.shape);
        let cell = |command: Command| {
            let is_waiting = self.waiting.as_ref().is_some_and(|(it, _)| *it == command);
            let own = bindings.changeable_keys_for(command).map(Key::label);
            let keys = Phrase::list(own).unwrap_or_else(|| ui.with_key_scope(scope).key(command));
            let keys = ui.bold(if is_waiting { "…".into() } else { keys }, Body);
            let content = row![ui.text(command.name(), Body), space::horizontal(), keys];
            Control::new(Role::Button, command.name()).wrap(
                ui.choice(content, is_waiting)
                    .on_press(Message::Keys(KeysMessage::Chosen(command))),
            )
        };
        let commands: Vec<_> =
            REBINDABLE.iter().filter(|(command, ..)| scope.has(*command)).collect();
        let rows = commands.chunks(2).map(|pair| {
            Row::with_children(pair.iter().map(|(command, ..)| cell(*command))).spacing(gap).into()
        });
        let reset = bindings.changed().next().map(|_| Message::Keys(KeysMessage::Reset));
        let body = column![
            Column::with_children(rows).spacing(gap).height(Fill),
            ui.button(tr!("reset-keys"), Emphasis::Secondary, Fill, reset),
            // Last, so that a double click on the help's "Change keys" does not land on the reset.
            container(ui.announced(advice)).center_y(2.0 * ui.line_height(Body)),
        ];
        ui.page(
            [tr!("keys"), Phrase::default()],
            ui.inset(container(body.spacing(gap)).max_height(ui.px(680.0))),
        )
    }
}
