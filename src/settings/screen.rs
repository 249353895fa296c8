//! The preferences, each a labelled row.

use i18n::{Phrase, tr};
use iced::widget::{column, row, space};
use iced::{Center, Fill, Shrink};

use super::ShowsClock;
use crate::app::screen::{Context, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::platform::background;
use crate::settings::{Scale, Setting, Speed, Volume};
use crate::ui::TextSize::{Body, Label};
use crate::ui::reader::Mark;
use crate::ui::{
    CONTROL, Element, Emphasis, FocusKeys, GAP, Icon, MEDIUM, SMALL, ViewContext, list,
};

const SCALES: [u8; 5] = [75, 90, 100, 110, 125];
const VOLUME_STEP: usize = 5;

#[derive(Default)]
pub struct SettingsScreen {
    /// The size of the solved boards on the disk.
    table_bytes: u64,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Change(Vec<Setting>),
    TablesMeasured(u64),
    RemoveTables,
    NotRemoved(Phrase),
    Scrolled,
}

takes_commands!(Message);

impl Screen for SettingsScreen {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Settings.name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Command(Command::Back) => Event::Close.into(),
            Message::Command(
                command @ (Command::Open(Place::Keys | Place::Languages)
                | Command::FullScreen
                | Command::Mute),
            ) => Event::Command(command).into(),
            Message::Change(settings) => Event::Change(settings).into(),
            Message::TablesMeasured(bytes) => {
                self.table_bytes = bytes;
                Response::none()
            }
            Message::RemoveTables => {
                let tables = context.services.tables.clone();
                background::run(move || match tables.forget_all() {
                    Ok(()) => Message::TablesMeasured(tables.bytes_on_disk()),
                    Err(error) => Message::NotRemoved(error.into()),
                })
                .into()
            }
            Message::NotRemoved(reason) => Event::refusal(reason).into(),
            Message::Command(_) | Message::Scrolled => Response::none(),
        }
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        let tables = context.services.tables.clone();
        background::run(move || Message::TablesMeasured(tables.bytes_on_disk())).into()
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Message> {
        let (ui, now) = (ui.in_column(super::COLUMN), ui.settings);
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
        let button = |icon, label, command| {
            ui.labelled_tool((icon, label), Emphasis::Secondary, Fill, command, true)
        };
        let tables = (self.table_bytes > 0).then(|| {
            let label = tr!("solved-boards", megabytes = self.table_bytes.div_ceil(1_000_000));
            beside(
                ui,
                label,
                ui.action(
                    Icon::DELETE,
                    tr!("remove"),
                    Emphasis::Secondary,
                    Shrink,
                    Some(Message::RemoveTables),
                ),
            )
        });
        let window = row![
            button(Icon::KEYS, Place::Keys.name(), Command::Open(Place::Keys)),
            button(Icon::FULL_SCREEN, Command::FullScreen.name(), Command::FullScreen)
        ];
        let language = ui.action(
            Icon::LANGUAGE,
            ui.language.name().into(),
            Emphasis::Secondary,
            Shrink,
            Some(Command::Open(Place::Languages).into()),
        );
        let switches = column![
            ui.switch(
                tr!("show-clock"),
                now.clock.0,
                set(Setting::Clock(ShowsClock(!now.clock.0)))
            ),
            ui.switch(tr!("undo-controls"), now.show_undo, set(Setting::ShowUndo(!now.show_undo))),
            ui.switch(tr!("hint-controls"), now.show_hint, set(Setting::ShowHint(!now.show_hint))),
        ];
        let rows = column![
            beside(ui, tr!("language"), language),
            beside(ui, tr!("sound"), volume(ui)),
            below(ui, tr!("animation"), ui.segmented(speeds)),
            below(ui, tr!("interface-scale"), ui.segmented(scales)),
            switches,
            window.spacing(ui.px(GAP)),
            tables,
        ];
        let body =
            list::scrolling(ui.inset(rows.spacing(ui.px(GAP)))).on_scroll(|_| Message::Scrolled);
        ui.page(self.title(), body)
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
