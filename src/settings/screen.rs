//! The preferences, each a labelled row.

use i18n::{Phrase, tr};
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Padding, Shrink};
use theme::SYSTEM;

use crate::app::screen::{Context, Layer, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::settings::{ClockMode, Scale, Setting, Speed, Volume};
use crate::themes;
use crate::ui::TextSize::{Body, Label};
use crate::ui::reader::Mark;
use crate::ui::{CONTROL, Element, Emphasis, FocusKeys, Icon, MEDIUM, SMALL, ViewContext, list};

const SCALES: [u8; 5] = [75, 90, 100, 110, 125];
const VOLUME_STEP: usize = 5;

pub struct SettingsScreen;

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Change(Vec<Setting>),
    /// `None` follows the system.
    SetDark(Option<bool>),
    Scrolled,
}

takes_commands!(Message);

impl Screen for SettingsScreen {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Settings.name()
    }

    fn update(&mut self, message: Message, _: Context<'_>) -> Response<Message> {
        match message {
            Message::Command(Command::Back) => Event::Close.into(),
            Message::Command(
                command @ (Command::Open(Place::Keys | Place::Languages | Place::Themes)
                | Command::FullScreen
                | Command::Mute),
            ) => Event::Command(command).into(),
            Message::Change(settings) => Event::Change(settings).into(),
            Message::SetDark(is_dark) => Event::from(themes::Message::SetDark(is_dark)).into(),
            Message::Command(_) | Message::Scrolled => Response::none(),
        }
    }

    fn layer(&self) -> Layer {
        Layer::Panel { allows_play: true }
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let now = ui.settings;
        let dark = (context.themes.selected() != SYSTEM).then(|| ui.theme.is_dark());
        let schemes =
            [(None, tr!("of-system")), (Some(false), tr!("light")), (Some(true), tr!("dark"))]
                .map(|(value, name)| ui.segment(name, value == dark, Message::SetDark(value)));
        let speeds = [None].into_iter().chain(Speed::ALL.map(Some)).map(|speed| {
            ui.segment(speed_name(speed), speed == now.animation, set(Setting::Animation(speed)))
        });
        let scales = SCALES.map(|scale| {
            let is_selected = scale == now.interface_scale.0;
            ui.segment(
                tr!("percent", number = scale),
                is_selected,
                set(Setting::InterfaceScale(Scale(scale))),
            )
        });
        let clocks = ClockMode::ALL.into_iter().zip([
            tr!("clock-hidden"),
            tr!("clock-shown"),
            tr!("clock-race"),
        ]);
        let clocks = clocks
            .map(|(mode, name)| ui.segment(name, mode == now.clock, set(Setting::Clock(mode))));
        let button = |icon, label, command| {
            ui.labelled_tool((icon, label), Emphasis::Secondary, Shrink, command, true)
        };
        let rows = [
            beside(ui, tr!("appearance"), container(ui.segmented(schemes)).width(ui.px(240.0))),
            beside(
                ui,
                tr!("theme"),
                button(Icon::THEME, ui.theme.shown_title(), Command::Open(Place::Themes)),
            ),
            beside(
                ui,
                tr!("language"),
                button(Icon::LANGUAGE, ui.language.name().into(), Command::Open(Place::Languages)),
            ),
            beside(ui, tr!("sound"), volume(ui)),
            below(ui, tr!("animation"), ui.segmented(speeds)),
            below(ui, tr!("interface-scale"), ui.segmented(scales)),
            beside(ui, tr!("clock"), container(ui.segmented(clocks)).width(ui.px(240.0))),
            ui.switch(tr!("undo-controls"), now.show_undo, set(Setting::ShowUndo(!now.show_undo))),
            ui.switch(tr!("hint-controls"), now.show_hint, set(Setting::ShowHint(!now.show_hint))),
            beside(
                ui,
                tr!("keys"),
                button(Icon::KEYS, Place::Keys.name(), Command::Open(Place::Keys)),
            ),
            beside(
                ui,
                tr!("window"),
                button(Icon::FULL_SCREEN, Command::FullScreen.name(), Command::FullScreen),
            ),
        ];
        let ruled = rows.into_iter().map(|row| {
            column![
                ui.rule(),
                container(row).padding(Padding::from([ui.px(6.0), 0.0]).top(ui.px(6.0) - 1.0))
            ]
            .into()
        });
        let body = list::scrolling(ui.inset(Column::with_children(ruled)))
            .on_scroll(|_| Message::Scrolled);
        ui.page([self.title(), Phrase::default()], body)
    }
}

fn set(setting: Setting) -> Message {
    Message::Change(vec![setting])
}

fn speed_name(speed: Option<Speed>) -> Phrase {
    match speed {
        None => tr!("of-system"),
        Some(Speed::Off) => tr!("off"),
        Some(Speed::Slow) => tr!("speed-slow"),
        Some(Speed::Normal) => tr!("speed-normal"),
        Some(Speed::Fast) => tr!("speed-fast"),
    }
}

fn volume(ui: ViewContext<'_>) -> Element<'_, Message> {
    let Volume(volume) = ui.settings.volume();
    let change = move |volume| Message::Change(ui.settings.set_volume(Volume(volume as u8)));
    let (icon, level) = match volume {
        0 => (Icon::SILENT, tr!("volume-off")),
        _ => (Icon::SOUND, tr!("percent", number = volume)),
    };
    row![
        ui.tool(icon, Emphasis::Quiet, Command::Mute, true),
        ui.stepped_slider(tr!("sound"), (0..=100, VOLUME_STEP), volume.into(), change),
        ui.text(level, Body).width(ui.px(48.0)).align_x(iced::Right),
    ]
    .spacing(ui.px(SMALL))
    .align_y(Center)
    .width(ui.px(240.0))
    .into()
}

fn beside<'a>(
    ui: ViewContext<'a>,
    label: Phrase,
    control: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    row![
        ui.text(label.clone(), Label),
        space::horizontal(),
        ui.marked(control, || Mark::Group(label))
    ]
    .spacing(ui.px(MEDIUM))
    .height(ui.px(CONTROL))
    .align_y(Center)
    .into()
}

/// For choices that need the whole width.
fn below<'a>(
    ui: ViewContext<'a>,
    label: Phrase,
    control: Element<'a, Message>,
) -> Element<'a, Message> {
    column![ui.text(label.clone(), Label), ui.marked(control, || Mark::Group(label))]
        .spacing(ui.px(SMALL))
        .padding([ui.px(2.0), 0.0])
        .into()
}
