//! A colour that fades in over the board once the last move has been seen, and what stands on it.

use std::time::Instant;

use iced::advanced::{Renderer as _, Shell, mouse};
use iced::{Color, Event, Rectangle, Renderer, Vector};

use super::board::{Grid, Painter};
use super::decorator::{Area, Content, Decorator};
use super::motion::{Animation, Phase};
use super::repaint::PathCache;
use super::{Element, repaint, round_even};
use crate::settings::Speed;

const TINT: Phase = Phase(260.0, 460.0);
const CONTENT: Phase = Phase(380.0, 560.0);

/// The board lies in the middle of the content.
pub fn view<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    started: Option<Instant>,
    speed: Speed,
    tint: Color,
    grid: Grid,
) -> Element<'a, Message> {
    FadeIn { animation: Animation::new(started, CONTENT.1, speed), tint, grid }.around(content)
}

struct FadeIn {
    animation: Animation,
    tint: Color,
    grid: Grid,
}

impl<Message> Decorator<Message> for FadeIn {
    type State = PathCache;

    fn update(
        &mut self,
        _: &mut PathCache,
        content: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        self.animation.follow(event, shell);
        // A button that cannot be seen yet must not catch the next swipe.
        let is_hidden = self.animation.elapsed_ms() <= CONTENT.0;
        content.update(event, if is_hidden { mouse::Cursor::Unavailable } else { cursor }, shell);
    }

    fn draw(
        &self,
        cache: &PathCache,
        renderer: &mut Renderer,
        area: Area,
        content: impl FnOnce(&mut Renderer),
    ) {
        let (bounds, elapsed) = (area.bounds, self.animation.elapsed_ms());
        if elapsed <= TINT.0 {
            return;
        }
        renderer.with_layer(repaint::layer(bounds, elapsed.to_bits()), |renderer| {
            let spare = bounds.size() - self.grid.size();
            let corner = bounds.position()
                + Vector::new(round_even(spare.width / 2.0), round_even(spare.height / 2.0));
            let tint = self.tint.scale_alpha(TINT.eased(elapsed));
            Painter::with(
                renderer,
                self.grid,
                Rectangle::new(corner, self.grid.size()),
                (cache, tint.into_rgba8()),
                |it| it.tint(tint),
            );
            if elapsed > CONTENT.0 {
                let lag = (bounds.height * 0.03 * (1.0 - CONTENT.eased(elapsed))).round();
                // In the tint's own layer, a tint of paths would lie above the content.
                renderer.with_layer(repaint::layer(bounds, elapsed.to_bits()), |renderer| {
                    renderer.with_translation(Vector::new(0.0, lag), content);
                });
            }
        });
    }
}
