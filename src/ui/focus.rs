//! Keyboard focus, which iced's buttons and sliders lack.
//!
//! One widget round the whole window finds each `Control`, draws the focus ring, and operates the
//! focused control with a synthetic pointer. So keys can do whatever the mouse can, and get the
//! same tooltips.

mod requests;
mod stops;

#[cfg(test)]
mod tests;

use game_core::Direction;
use iced::advanced::{Renderer as _, Shell, mouse, renderer};
use iced::keyboard::Event::KeyPressed;
use iced::keyboard::key::Named;
use iced::{Color, Event, Rectangle, border, touch, window};
pub use requests::{Link, Request, RequestKind};
use stops::{Stop, Stops};
pub use stops::{TOP_LAYER, body, top_layer};

use super::control::SyntheticInput;
use super::decorator::{Area, Content, Decorator};
use super::input::Drag;
use super::{Element, Renderer, Role, ViewContext, keyboard};
use crate::keys::{Command, Key, Press};

/// Which keys move the focus on a screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FocusKeys {
    /// The arrows go to the screen, and clear the focus.
    Tab,
    TabAndArrows,
    /// The screen waits for any key at all.
    None,
}

/// The focus is reset when the `screen` number changes.
pub fn root<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    screen: u64,
    keys: FocusKeys,
    reader: Option<Link<'a, Message>>,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    FocusRoot { screen, keys, reader, ui }.around(content)
}

struct FocusRoot<'a, Message> {
    screen: u64,
    keys: FocusKeys,
    reader: Option<Link<'a, Message>>,
    ui: ViewContext<'a>,
}

#[derive(Default)]
struct FocusState {
    screen: Option<u64>,
    focus: Option<Stop>,
    /// Whether a key was used more recently than the mouse.
    is_typing: bool,
    drag: Drag,
    /// Whether the screen reader's outline of the window is up to date.
    is_outlined: bool,
}

/// How a key press is handled.
enum Response {
    Focus(Option<Stop>),
    /// The focused control gets this input instead of the key.
    Send(SyntheticInput),
    /// The key goes on to the screen, and the focus is cleared.
    PassAndUnfocus,
    /// The key goes on to the screen, and the focus stays.
    PassKeepingFocus,
}

impl<Message> FocusRoot<'_, Message> {
    fn respond(
        &self,
        event: &Event,
        press: Option<Press>,
        stops: &Stops,
        focus: Option<Stop>,
    ) -> Response {
        let command = press.and_then(|press| self.ui.command(press));
        let is_backwards =
            matches!(event, Event::Keyboard(KeyPressed { modifiers, .. }) if modifiers.shift());
        let is_press = matches!(press.map(|press| press.key), Some(Key::Named("Enter" | "Space")));
        let is_shortcut =
            matches!(press.map(|press| press.key), Some(Key::Shortcut(_) | Key::ShiftShortcut(_)));
        match (focus.map(|stop| stop.role), command) {
            (_, Some(Command::NextControl)) => {
                let next = stops.next(focus, is_backwards);
                // For a screen reader, the board is a stop between the last control and the first.
                let has_board =
                    self.reader.as_ref().is_some_and(|link| link.known.main_board().is_some());
                let goes_round = focus
                    .zip(next)
                    .is_some_and(|(from, to)| (to.order < from.order) != is_backwards);
                Response::Focus(next.filter(|_| !(has_board && goes_round)))
            }
            (Some(Role::TextField), Some(Command::Back | Command::Confirm)) => {
                Response::Focus(None)
            }
            (Some(Role::TextField), Some(Command::Quit)) => Response::PassAndUnfocus,
            // iced's field has no undo of its own.
            (Some(Role::TextField), Some(Command::Undo | Command::Redo)) if is_shortcut => {
                Response::PassAndUnfocus
            }
            (Some(Role::TextField), _) => Response::Send(SyntheticInput::of([event.clone()])),
            // iced's slider knows only Up and Down.
            (
                Some(Role::Slider),
                Some(Command::Move(way @ (Direction::Left | Direction::Right))),
            ) => {
                let arrow = if way == Direction::Left { Named::ArrowDown } else { Named::ArrowUp };
                Response::Send(SyntheticInput::of([arrow_key(event, arrow)]))
            }
            (Some(Role::Pad), Some(Command::Move(way))) => {
                let arrow = match way {
                    Direction::Left => Named::ArrowLeft,
                    Direction::Right => Named::ArrowRight,
                    Direction::Up => Named::ArrowUp,
                    _ => Named::ArrowDown,
                };
                Response::Send(SyntheticInput::of([arrow_key(event, arrow)]))
            }
            (Some(role), _) if is_press => {
                let clicks = !matches!(role, Role::Slider | Role::Pad)
                    && press.is_some_and(|press| !press.is_repeat);
                Response::Send(if clicks {
                    SyntheticInput::click()
                } else {
                    SyntheticInput::of([])
                })
            }
            (_, Some(Command::Move(direction))) if self.keys == FocusKeys::TabAndArrows => {
                Response::Focus(stops.toward(focus, direction))
            }
            // Swallows a key with no meaning, such as the Shift of Shift+Tab.
            _ if press.is_none() => Response::Send(SyntheticInput::of([])),
            // A screen reader has keys of its own, such as Insert.
            (_, None | Some(Command::Read(_))) if self.reader.is_some() => {
                Response::PassKeepingFocus
            }
            _ => Response::PassAndUnfocus,
        }
    }
}

impl<Message> Decorator<Message> for FocusRoot<'_, Message> {
    type State = FocusState;

    fn resets_content(&self, state: &FocusState) -> bool {
        state.screen != Some(self.screen)
    }

    fn after_layout(&mut self, state: &mut FocusState, content: &mut Content<'_, '_, Message>) {
        state.is_outlined = false;
        state.focus = match state.screen.replace(self.screen) == Some(self.screen) {
            true => state.focus.and_then(|stop| Stops::of(content).in_place_of(stop)),
            false if state.is_typing && self.keys == FocusKeys::TabAndArrows => {
                Stops::of(content).first_in_body()
            }
            false => None,
        };
    }

    fn update(
        &mut self,
        state: &mut FocusState,
        content: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        let before = state.focus;
        match event {
            Event::Window(window::Event::RedrawRequested(_)) => {
                self.serve_reader(state, content, shell)
            }
            _ => state.is_outlined = false,
        }
        match event {
            Event::Keyboard(key @ KeyPressed { .. }) if self.keys != FocusKeys::None => {
                let stops = Stops::of(content);
                // A click may have put the caret in a text field.
                let focus = stops.being_edited().or(before);
                let response = self.respond(event, keyboard::press(key), &stops, focus);
                if !matches!(response, Response::PassAndUnfocus | Response::PassKeepingFocus) {
                    shell.capture_event();
                }
                state.is_typing = true;
                state.focus = match response {
                    Response::Focus(stop) => Stops::focus(stop, content),
                    Response::Send(input) => {
                        focus.inspect(|stop| input.send(stop.order, content, shell))
                    }
                    Response::PassAndUnfocus => None,
                    Response::PassKeepingFocus => focus,
                };
            }
            Event::Mouse(mouse::Event::ButtonPressed(_) | mouse::Event::WheelScrolled { .. })
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                (state.focus, state.is_typing) = (None, false);
            }
            Event::Mouse(_) => state.is_typing = false,
            _ => {}
        }
        if state.focus != before {
            shell.request_redraw();
        }
        let cursor = state.drag.cursor_for(event, cursor);
        // While keys are in use, a pointer that lies idle would look like the focus.
        let cursor = match state.is_typing {
            true => state.focus.map_or(mouse::Cursor::Unavailable, Stop::cursor),
            false => cursor,
        };
        if !shell.is_event_captured() {
            content.update(event, cursor, shell);
        }
    }

    fn draw(
        &self,
        state: &FocusState,
        renderer: &mut Renderer,
        _: Area,
        content: impl FnOnce(&mut Renderer),
    ) {
        content(renderer);
        if let Some(stop) = state.focus {
            draw_ring(renderer, stop.bounds, self.ui);
        }
    }
}

fn arrow_key(event: &Event, name: Named) -> Event {
    let mut event = event.clone();
    if let Event::Keyboard(KeyPressed { key, .. }) = &mut event {
        *key = iced::keyboard::Key::Named(name);
    }
    event
}

/// The focus ring stands clear of the control, unlike the ring inside a selected choice.
fn draw_ring(renderer: &mut Renderer, control: Rectangle, ui: ViewContext<'_>) {
    let width = ui.px(2.5);
    let bounds = control.expand(width + 2.0);
    let border = border::rounded(ui.radius() + width + 2.0).width(width).color(ui.accent());
    let ring = renderer::Quad { bounds, border, ..Default::default() };
    renderer
        .with_layer(bounds.expand(1.0), |renderer| renderer.fill_quad(ring, Color::TRANSPARENT));
}
