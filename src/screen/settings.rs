//! The preferences, each a row of choices.

use iced::widget::{Row, center, center_y, column, container, row, stack};
use iced::{Center, Fill};

use super::{Action, Context, Message, Screen};
use crate::keys::Command;
use crate::language::{Language, Phrase, tr};
use crate::settings::{Scale, Setting, Speed};
use crate::ui::TextSize::{Body, Title};
use crate::ui::{Control, Element, Emphasis, FocusKeys, Icon, MEDIUM, Role, SMALL, ViewContext};

const SCALES: [u8; 5] = [75, 90, 100, 110, 125];
const CHOICE: f32 = 56.0;
const TALLEST: f32 = 640.0;

pub struct SettingsScreen;

impl Screen for SettingsScreen {
    fn update(&mut self, message: Message, _: &Context<'_>) -> Option<Action> {
        match message {
            Message::Set(setting) => Some(Action::Change(vec![setting])),
            Message::Command(Command::Keys) => Some(Action::Run(Command::Keys)),
            Message::Command(Command::Back | Command::Settings) => Some(Action::Close),
            _ => None,
        }
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let now = ui.settings;
        let speeds = [None].into_iter().chain(Speed::ALL.map(Some)).map(|speed| {
            let name = speed.map_or(tr!("speed-system"), speed_name);
            choice(ui, name, speed == now.animation, Setting::Animation(speed))
        });
        let languages = [None].into_iter().chain(Language::all().map(Some)).map(|language| {
            // Each in its own words, for whoever cannot read the present one.
            let (ui, name) = match language {
                Some(language) => (ui.with_language(language), tr!("language-name")),
                None => (ui, tr!("system-language")),
            };
            choice(ui, name, language == now.language, Setting::Language(language))
        });
        let scales = SCALES.map(|scale| {
            choice(
                ui,
                tr!("percent", number = scale),
                scale == now.interface_scale.0,
                Setting::InterfaceScale(Scale(scale)),
            )
        });
        let switches = [
            switch(ui, tr!("undo-controls"), now.show_undo, Setting::ShowUndo),
            switch(ui, tr!("hint-controls"), now.show_hint, Setting::ShowHint),
        ];
        let keys = Some(Message::Command(Command::Keys));
        let body = column![
            section(ui, Icon::ANIMATION, tr!("animation"), speeds),
            section(ui, Icon::LANGUAGE, tr!("language"), languages),
            section(ui, Icon::SCALE, tr!("interface-scale"), scales),
            section(ui, Icon::SHOWN, tr!("shown-controls"), switches),
            section(
                ui,
                Icon::KEYS,
                tr!("keys"),
                [ui.button(Command::Keys.name(), Emphasis::Secondary, Fill, keys)]
            ),
        ];
        ui.page(
            [Command::Settings.name(), tr!("settings-caption")],
            ui.page_width(),
            ui.inset(container(body.height(Fill)).max_height(ui.px(TALLEST))),
        )
    }
}

fn speed_name(speed: Speed) -> Phrase {
    match speed {
        Speed::Off => tr!("speed-off"),
        Speed::Slow => tr!("speed-slow"),
        Speed::Normal => tr!("speed-normal"),
        Speed::Fast => tr!("speed-fast"),
    }
}

fn section<'a>(
    ui: ViewContext<'a>,
    icon: Icon,
    name: Phrase,
    controls: impl IntoIterator<Item = Element<'a, Message>>,
) -> Element<'a, Message> {
    let gap = ui.px(MEDIUM);
    let heading = row![ui.icon(icon), ui.bold(name, Title)].spacing(gap).align_y(Center);
    center_y(column![heading, Row::with_children(controls).spacing(gap)].spacing(gap)).into()
}

/// The chosen one has a tick as well as a colour.
fn choice(
    ui: ViewContext<'_>,
    name: Phrase,
    is_chosen: bool,
    value: Setting,
) -> Element<'_, Message> {
    let tick = is_chosen.then(|| {
        let tick = ui.icon(Icon::CHECK).size(ui.px(13.0));
        container(tick).align_right(Fill).padding(ui.px(SMALL))
    });
    let emphasis = if is_chosen { Emphasis::Primary } else { Emphasis::Secondary };
    let content = stack![center(ui.bold(name.clone(), Body)), tick];
    let button = ui.bare_button(content, emphasis).width(Fill).height(ui.px(CHOICE));
    Control::new(Role::Choice { is_selected: is_chosen }, name)
        .wrap(button.on_press(Message::Set(value)))
}

fn switch(
    ui: ViewContext<'_>,
    name: Phrase,
    is_on: bool,
    set: fn(bool) -> Setting,
) -> Element<'_, Message> {
    let mark = ui.icon(if is_on { Icon::CHECKED } else { Icon::UNCHECKED });
    let content = row![mark, ui.bold(name.clone(), Body)].spacing(ui.px(6.0)).align_y(Center);
    let button =
        ui.bare_button(center(content), Emphasis::Secondary).width(Fill).height(ui.px(CHOICE));
    Control::new(Role::CheckBox { is_checked: is_on }, name)
        .wrap(button.on_press(Message::Set(set(!is_on))))
}
