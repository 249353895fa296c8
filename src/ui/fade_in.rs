//! A veil that fades in over the board once the last move has been seen, and what stands on it.

use std::time::Instant;

use iced::advanced::widget::{Operation, Tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::{Color, Element, Event, Length, Rectangle, Renderer, Size, Vector};

use super::motion::{Animation, Phase};
use super::{paint, repaint};
use crate::settings::Speed;

const OVERLAY: Phase = Phase(260.0, 460.0);
const CONTENT: Phase = Phase(380.0, 560.0);

pub fn view<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    started: Option<Instant>,
    speed: Speed,
    overlay: Color,
    radius: f32,
) -> Element<'a, Message> {
    Element::new(FadeIn {
        content: content.into(),
        animation: Animation::new(started, CONTENT.1, speed),
        overlay,
        radius,
    })
}

struct FadeIn<'a, Message> {
    content: Element<'a, Message>,
    animation: Animation,
    overlay: Color,
    radius: f32,
}

impl<Message> Widget<Message, iced::Theme, Renderer> for FadeIn<'_, Message> {
    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(&[&self.content]);
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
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
        self.animation.follow(event, shell);
        // A button that cannot be seen yet must not catch the next swipe.
        let is_hidden = self.animation.elapsed_ms() <= CONTENT.0;
        let cursor = if is_hidden { mouse::Cursor::Unavailable } else { cursor };
        self.content.as_widget_mut().update(
            &mut tree.children[0],
            event,
            layout,
            cursor,
            renderer,
            clipboard,
            shell,
            viewport,
        );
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
        let (bounds, elapsed) = (layout.bounds(), self.animation.elapsed_ms());
        if elapsed <= OVERLAY.0 {
            return;
        }
        renderer.with_layer(repaint::layer(bounds, elapsed.to_bits()), |renderer| {
            paint::rounded(
                renderer,
                bounds,
                self.radius,
                self.overlay.scale_alpha(OVERLAY.eased(elapsed)),
            );
            if elapsed > CONTENT.0 {
                let lag = (bounds.height * 0.03 * (1.0 - CONTENT.eased(elapsed))).round();
                renderer.with_translation(Vector::new(0.0, lag), |renderer| {
                    self.content.as_widget().draw(
                        &tree.children[0],
                        renderer,
                        theme,
                        style,
                        layout,
                        cursor,
                        viewport,
                    );
                });
            }
        });
    }
}
