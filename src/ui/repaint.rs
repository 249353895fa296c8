//! Having the renderer repaint an area whole.
//!
//! iced's tiny-skia renderer compares each frame with the last one in the same buffer, and repaints
//! every changed shape as a patch of its own. That goes wrong in three ways:
//!
//! - Whatever crosses the edge of a patch goes through a clip mask, so many patches are slow.
//! - It misplaces the patch for centred text, which leaves stale pixels.
//! - It remembers one page colour for both of Wayland's buffers, so one keeps the old colour.
//!
//! But a layer whose bounds have changed is repainted as one patch, in each buffer. So the window,
//! and whatever animates, has a layer whose bounds differ a little for every different picture.

use std::hash::{DefaultHasher, Hash, Hasher};

use iced::advanced::widget::{Operation, Tree};
use iced::advanced::{
    Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, overlay, renderer,
};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Vector};

/// The bounds for a layer round `content` that is repainted whole whenever `picture` changes.
pub fn layer(content: Rectangle, picture: impl Hash) -> Rectangle {
    // As fine as an f32 can tell apart in the largest window.
    const STEPS: u64 = 1024;
    let hash = hash_of(picture);
    let [wider, taller] = [hash, hash / STEPS].map(|bits| (bits % STEPS) as f32 / STEPS as f32);
    let layer = content.expand(2.0);
    Rectangle { width: layer.width + wider, height: layer.height + taller, ..layer }
}

/// Goes round the whole view, and repaints the window whenever `picture` changes.
pub fn window<'a, Message: 'a>(
    content: Element<'a, Message>,
    picture: impl Hash,
) -> Element<'a, Message> {
    Element::new(Window { content, picture: hash_of(picture) })
}

fn hash_of(picture: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    picture.hash(&mut hasher);
    hasher.finish()
}

struct Window<'a, Message> {
    content: Element<'a, Message>,
    picture: u64,
}

impl<Message> Widget<Message, iced::Theme, Renderer> for Window<'_, Message> {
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
        let (content, child) = (self.content.as_widget_mut(), &mut tree.children[0]);
        content.update(child, event, layout, cursor, renderer, clipboard, shell, viewport);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        let (content, child) = (self.content.as_widget(), &tree.children[0]);
        content.mouse_interaction(child, layout, cursor, viewport, renderer)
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
        // Nothing is drawn yet, so this only sets the bottom layer's bounds. Another layer would
        // cost a clip mask in every frame.
        renderer.reset(layer(*viewport, self.picture));
        let (content, child) = (self.content.as_widget(), &tree.children[0]);
        content.draw(child, renderer, theme, style, layout, cursor, viewport);
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, Message, iced::Theme, Renderer>> {
        let (content, child) = (self.content.as_widget_mut(), &mut tree.children[0]);
        content.overlay(child, layout, renderer, viewport, translation)
    }
}
