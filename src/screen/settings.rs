//! The preferences, each a row of choices.

use iced::widget::{Row, center, center_y, column, container, row, stack};
use iced::{Center, Element, Fill};

use crate::keys::Command;
use crate::language::{Language, Phrase, say};
use crate::preferences::{Preference, Speed};
use crate::ui::focus;
use crate::ui::icon::Icon;
use crate::ui::look::{BODY_TEXT, Look, MEDIUM, SMALL, Tone};

const SCALES: [u8; 5] = [75, 90, 100, 110, 125];
const CHOICE: f32 = 56.0;
const TALLEST: f32 = 640.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Message {
    Command(Command),
    Set(Preference),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Set(Preference),
    Keys,
    Close,
}

pub fn update(message: Message) -> Option<Action> {
    match message {
        Message::Set(preference) => Some(Action::Set(preference)),
        Message::Command(Command::Keys) => Some(Action::Keys),
        Message::Command(Command::Back | Command::Settings) => Some(Action::Close),
        Message::Command(_) => None,
    }
}

pub fn view(look: Look<'_>) -> Element<'_, Message> {
    let now = look.preferences;
    let speeds = [None].into_iter().chain(Speed::ALL.map(Some)).map(|speed| {
        let (name, value) = match speed {
            Some(speed) => (speed_name(speed), Preference::Speed(speed)),
            None => (say!("speed-system"), Preference::SystemSpeed),
        };
        choice(look, name, speed == now.chosen_speed, value)
    });
    let languages = [None].into_iter().chain(Language::all().map(Some)).map(|language| {
        // Each in its own words, for whoever cannot read the present one.
        let (look, name) = match language {
            Some(language) => (look.speaking(language), say!("language-name")),
            None => (look, say!("system-language")),
        };
        choice(look, name, language == now.language, Preference::Language(language))
    });
    let scales = SCALES.map(|scale| {
        choice(look, say!("percent", number = scale), scale == now.scale, Preference::Scale(scale))
    });
    let switches = [
        switch(look, say!("undo-controls"), now.shows_undo, Preference::ShowsUndo),
        switch(look, say!("hint-controls"), now.shows_hint, Preference::ShowsHint),
    ];
    let keys = Some(Message::Command(Command::Keys));
    let body = column![
        section(look, Icon::ANIMATION, say!("animation"), speeds),
        section(look, Icon::LANGUAGE, say!("language"), languages),
        section(look, Icon::SCALE, say!("interface-scale"), scales),
        section(look, Icon::SHOWN, say!("shown-controls"), switches),
        section(
            look,
            Icon::KEYS,
            say!("keys"),
            [look.button(Command::Keys.name(), Tone::Secondary, Fill, keys)]
        ),
    ];
    look.page(
        [Command::Settings.name(), say!("settings-caption")],
        Message::Command(Command::Back),
        look.page_width(),
        look.inset(container(body.height(Fill)).max_height(look.px(TALLEST))),
    )
}

fn speed_name(speed: Speed) -> Phrase {
    match speed {
        Speed::Off => say!("speed-off"),
        Speed::Slow => say!("speed-slow"),
        Speed::Normal => say!("speed-normal"),
        Speed::Fast => say!("speed-fast"),
    }
}

fn section<'a>(
    look: Look<'a>,
    icon: Icon,
    name: Phrase,
    controls: impl IntoIterator<Item = Element<'a, Message>>,
) -> Element<'a, Message> {
    let gap = look.px(MEDIUM);
    let heading = row![look.icon(icon), look.bold(name, 16.0)].spacing(gap).align_y(Center);
    center_y(column![heading, Row::with_children(controls).spacing(gap)].spacing(gap)).into()
}

/// The chosen one has a tick as well as a colour.
fn choice(
    look: Look<'_>,
    name: Phrase,
    is_chosen: bool,
    value: Preference,
) -> Element<'_, Message> {
    let tick = is_chosen.then(|| {
        let tick = look.icon(Icon::CHECK).size(look.px(13.0));
        container(tick).align_right(Fill).padding(look.px(SMALL))
    });
    let tone = if is_chosen { Tone::Primary } else { Tone::Secondary };
    button(look, stack![center(look.bold(name, BODY_TEXT)), tick].into(), tone, value)
}

fn switch(
    look: Look<'_>,
    name: Phrase,
    is_on: bool,
    set: fn(bool) -> Preference,
) -> Element<'_, Message> {
    let mark = look.icon(if is_on { Icon::CHECKED } else { Icon::UNCHECKED });
    let content = row![mark, look.bold(name, BODY_TEXT)].spacing(look.px(6.0)).align_y(Center);
    button(look, center(content).into(), Tone::Secondary, set(!is_on))
}

fn button<'a>(
    look: Look<'a>,
    content: Element<'a, Message>,
    tone: Tone,
    value: Preference,
) -> Element<'a, Message> {
    let button = look.bare_button(content, tone).width(Fill).height(look.px(CHOICE));
    focus::stop(button.on_press(Message::Set(value)))
}
