use i18n::Language;
use iced::Size;
use iced::widget::{Column, column};
use theme::Catalog;

use super::*;
use crate::settings::Settings;
use crate::test_doubles::simulator::{self, Simulator, press_key};
use crate::ui::input::{self, Input};
use crate::ui::{Emphasis, LoadedTheme, list};

#[derive(Debug, Clone, PartialEq)]
enum Message {
    Typed(String),
    Slid(usize),
    Pressed(usize),
    /// A key that went on to the screen.
    Passed,
}

impl From<Input> for Message {
    fn from(_: Input) -> Self {
        Self::Passed
    }
}

/// What comes of working a text field, a slider, and thirty buttons that scroll.
fn messages(keys: FocusKeys, act: impl FnOnce(&mut Simulator<'_, Message>)) -> Vec<Message> {
    let (theme, settings) = (LoadedTheme::plain(Catalog::fallback(false).1), Settings::default());
    let size = Size::new(540.0, 300.0);
    let ui = ViewContext::new(&theme, &settings, Language::default(), size);
    let buttons = (0..30).map(|number| {
        ui.button(number.into(), Emphasis::Secondary, 90.0, Some(Message::Pressed(number)))
    });
    let form = column![
        ui.text_field("Name".into(), "", Message::Typed),
        ui.slider("Level".into(), 0..=100, 10, Message::Slid),
        list::scrolling(Column::with_children(buttons))
    ];
    let view = column![
        root(form, 0, keys, None, ui),
        input::listener(game_core::Shape::CLASSIC, f32::MAX, None)
    ];
    let mut screen = Simulator::new(view, size);
    act(&mut screen);
    screen.into_messages().collect()
}

fn press(screen: &mut Simulator<'_, Message>, keys: &[Named]) {
    screen.simulate(keys.iter().map(|&key| press_key(key, None)));
}

#[test]
fn a_text_field_takes_the_letters_that_otherwise_move() {
    let typed = messages(FocusKeys::TabAndArrows, |screen| {
        press(screen, &[Named::Tab]);
        screen.typewrite("hjkl");
        press(screen, &[Named::ArrowDown, Named::Backspace]);
    });
    let texts = ["h", "hj", "hjk", "hjkl", "hjk"];
    assert_eq!(typed, texts.map(|text| Message::Typed(text.into())));
}

#[test]
fn a_click_enters_a_text_field_and_escape_leaves_it() {
    let typed = messages(FocusKeys::Tab, |screen| {
        screen.point_at([20.0, 10.0]);
        screen.simulate(simulator::click());
        screen.typewrite("n");
        press(screen, &[Named::Escape]);
        screen.typewrite("n");
    });
    assert_eq!(typed, [Message::Typed("n".into()), Message::Passed]);
}

#[test]
fn a_slider_steps_by_left_and_right_and_is_not_clicked() {
    use Named::{ArrowLeft, ArrowRight, Enter, Tab};
    let keys = [Tab, Tab, Enter, ArrowRight, ArrowRight, ArrowLeft];
    let slid = messages(FocusKeys::Tab, |screen| press(screen, &keys));
    assert_eq!(slid, [11, 12, 11].map(Message::Slid));
}

#[test]
fn a_control_is_scrolled_into_view_and_can_then_be_pressed() {
    let pressed = messages(FocusKeys::TabAndArrows, |screen| {
        press(screen, &[Named::Tab; 2 + 25]);
        press(screen, &[Named::Enter]);
        press(screen, &[Named::ArrowUp; 2]);
        press(screen, &[Named::Enter]);
        press(screen, &[Named::Tab; 7 + 3]);
        press(screen, &[Named::Enter]);
    });
    assert_eq!(pressed, [24, 22, 0].map(Message::Pressed));
}
