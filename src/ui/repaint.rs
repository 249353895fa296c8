//! Makes the renderer repaint an area as a whole.
//!
//! iced's tiny-skia renderer compares each frame with the last one in the same buffer, and repaints
//! every changed shape as a patch of its own. That goes wrong in two ways:
//!
//! - Whatever crosses the edge of a patch goes through a clip mask, so many patches are slow.
//! - The renderer misplaces the patch for centred text, which leaves stale pixels.
//!
//! But a layer whose bounds have changed is repainted as one patch, in each buffer. So the window,
//! and whatever animates, has a layer whose bounds differ a little for every different picture.

use std::cell::Cell;
use std::hash::Hash;

use iced::Rectangle;
use iced::advanced::Renderer as _;
use iced::advanced::graphics::geometry::Renderer as _;
use iced::widget::canvas::{Cache, Frame};
use render::hash_of;

use super::decorator::{Area, Decorator};
use super::{Element, Renderer};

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
    Repaint(hash_of(picture)).around(content)
}

/// Keeps paths from frame to frame. The renderer treats uncached paths as changed, and repaints
/// each over its own antialiased edge.
#[derive(Default)]
pub struct PathCache {
    cache: Cache<Renderer>,
    picture: Cell<u64>,
}

impl PathCache {
    /// Calls `fill` only if `picture` or the bounds have changed.
    pub fn draw(
        &self,
        renderer: &mut Renderer,
        bounds: Rectangle,
        picture: impl Hash,
        fill: impl FnOnce(&mut Frame<Renderer>),
    ) {
        let picture = hash_of(picture);
        if self.picture.replace(picture) != picture {
            self.cache.clear();
        }
        let paths = self.cache.draw_with_bounds(renderer, bounds, fill);
        renderer.draw_geometry(paths);
    }
}

struct Repaint(u64);

impl<Message> Decorator<Message> for Repaint {
    type State = ();

    fn draw(
        &self,
        _: &(),
        renderer: &mut Renderer,
        area: Area,
        content: impl FnOnce(&mut Renderer),
    ) {
        // Nothing is drawn yet, so this only sets the bottom layer's bounds. Another layer would
        // cost a clip mask in every frame.
        renderer.reset(layer(area.viewport, self.0));
        content(renderer);
    }
}
