//! Keyboard focus, which iced's buttons lack.
//!
//! One widget around the whole window finds the controls that are marked as stops, draws the ring,
//! and works the focused one with a pointer of its own. So keys can do whatever the mouse can, and
//! get the same tooltips.

mod stops;

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{
    Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, overlay, renderer,
};
use iced::keyboard::Event::KeyPressed;
use iced::{Color, Element, Event, Length, Rectangle, Renderer, Size, Vector, border, touch};

pub use stops::{aside, body, stop};

use super::context::ViewContext;
use super::input::Drag;
use super::keyboard;
use crate::keys::{Command, Key};
use stops::{Focus, Stops};

/// Which keys move the focus on a screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FocusKeys {
    /// The arrows are the screen's own, and put the focus away.
    Tab,
    TabAndArrows,
    /// The screen waits for any key at all.
    Suspended,
}

/// The focus starts afresh when `screen` changes.
pub fn root<'a, Message: 'a, Screen: PartialEq + Copy + 'static>(
    content: impl Into<Element<'a, Message>>,
    screen: Screen,
    focus_keys: FocusKeys,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    Element::new(Root { content: content.into(), screen, focus_keys, ui })
}

struct Root<'a, Message, Screen> {
    content: Element<'a, Message>,
    screen: Screen,
    focus_keys: FocusKeys,
    ui: ViewContext<'a>,
}

struct State<Screen> {
    screen: Screen,
    focus: Focus,
    /// Whether a key was used more recently than the mouse.
    is_typing: bool,
    drag: Drag,
}

impl<Screen> State<Screen> {
    fn cursor(&self, real: mouse::Cursor) -> mouse::Cursor {
        let focus = self.focus.filter(|_| self.is_typing);
        focus.map_or(real, |(_, bounds)| mouse::Cursor::Available(bounds.center()))
    }
}

impl<Message, Screen: PartialEq + Copy + 'static> Widget<Message, iced::Theme, Renderer>
    for Root<'_, Message, Screen>
{
    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State<Screen>>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State {
            screen: self.screen,
            focus: None,
            is_typing: false,
            drag: Drag::default(),
        })
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        // Another screen must not inherit this one's scrolling or tooltips.
        match tree.state.downcast_ref::<State<Screen>>().screen == self.screen {
            true => tree.diff_children(&[&self.content]),
            false => tree.children = self.children(),
        }
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let (state, child) = (tree.state.downcast_mut::<State<Screen>>(), &mut tree.children[0]);
        let node = self.content.as_widget_mut().layout(child, renderer, limits);
        let mut stops = || Stops::of(&mut self.content, child, Layout::new(&node), renderer);
        state.focus = match std::mem::replace(&mut state.screen, self.screen) == self.screen {
            true => state.focus.and_then(|(index, _)| stops().at(index)),
            false if state.is_typing && self.focus_keys == FocusKeys::TabAndArrows => {
                stops().first_in_body()
            }
            false => None,
        };
        node
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        let (state, child) = (tree.state.downcast_mut::<State<Screen>>(), &mut tree.children[0]);
        let (before, mut is_click) = (state.focus, false);
        match event {
            Event::Keyboard(event @ KeyPressed { modifiers, .. })
                if self.focus_keys != FocusKeys::Suspended
                    && let Some(press) = keyboard::press(event) =>
            {
                let mut stops = || Stops::of(&mut self.content, child, layout, renderer);
                let index = before.map(|(index, _)| index);
                state.focus = match self.ui.settings.keys.command(press, &[]) {
                    _ if index.is_some() && matches!(press.key, Key::Named("Enter" | "Space")) => {
                        is_click = !press.is_held;
                        before
                    }
                    Some(Command::NextControl) => stops().next(index, modifiers.shift()),
                    Some(Command::Move(direction))
                        if self.focus_keys == FocusKeys::TabAndArrows =>
                    {
                        stops().toward(index, direction)
                    }
                    // Any other key puts the focus away, and goes on to the screen.
                    _ => None,
                };
                state.is_typing = true;
                if state.focus.is_some() {
                    shell.capture_event();
                }
            }
            Event::Mouse(mouse::Event::ButtonPressed(_))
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
        let (content, cursor) = (self.content.as_widget_mut(), state.cursor(cursor));
        if is_click {
            // A button ignores an event that is already captured.
            let mut messages = Vec::new();
            for click in [mouse::Event::ButtonPressed, mouse::Event::ButtonReleased] {
                let (click, own) =
                    (Event::Mouse(click(mouse::Button::Left)), &mut Shell::new(&mut messages));
                content.update(child, &click, layout, cursor, renderer, clipboard, own, viewport);
            }
            messages.into_iter().for_each(|message| shell.publish(message));
        } else if !shell.is_event_captured() {
            content.update(child, event, layout, cursor, renderer, clipboard, shell, viewport);
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(
            &tree.children[0],
            layout,
            cursor,
            viewport,
            renderer,
        )
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &iced::Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(
            &tree.children[0],
            renderer,
            theme,
            style,
            layout,
            cursor,
            viewport,
        );
        if let Some((_, bounds)) = tree.state.downcast_ref::<State<Screen>>().focus {
            draw_ring(renderer, bounds, self.ui);
        }
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, Message, iced::Theme, Renderer>> {
        self.content.as_widget_mut().overlay(
            &mut tree.children[0],
            layout,
            renderer,
            viewport,
            translation,
        )
    }
}

/// It stands off from the control, which tells it from the ring within a chosen one.
fn draw_ring(renderer: &mut Renderer, control: Rectangle, ui: ViewContext<'_>) {
    let (colors, width) = (ui.theme.colors, ui.px(2.5));
    let bounds = control.expand(width + 2.0);
    let color = colors.accent.readable_on(colors.background, 3.0);
    let border = border::rounded(ui.radius() + width + 2.0).width(width).color(color);
    renderer.with_layer(bounds.expand(1.0), |renderer| {
        renderer
            .fill_quad(renderer::Quad { bounds, border, ..Default::default() }, Color::TRANSPARENT);
    });
}
