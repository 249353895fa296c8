//! A colour that fades in over the board once the last move has been seen, and what stands on it.

use std::time::Instant;

use iced::advanced::{Renderer as _, Shell, mouse};
use iced::{Color, Event, Renderer, Vector};

use super::decorator::{Area, Content, Decorator};
use super::motion::{Animation, Phase};
use super::{Element, paint, repaint};
use crate::settings::Speed;

const TINT: Phase = Phase(260.0, 460.0);
const CONTENT: Phase = Phase(380.0, 560.0);

pub fn view<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    started: Option<Instant>,
    speed: Speed,
    tint: Color,
    radius: f32,
) -> Element<'a, Message> {
    FadeIn { animation: Animation::new(started, CONTENT.1, speed), tint, radius }.around(content)
}

struct FadeIn {
    animation: Animation,
    tint: Color,
    radius: f32,
}

impl<Message> Decorator<Message> for FadeIn {
    type State = ();

    fn update(
        &mut self,
        _: &mut (),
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
        _: &(),
        renderer: &mut Renderer,
        area: Area,
        content: impl FnOnce(&mut Renderer),
    ) {
        let (bounds, elapsed) = (area.bounds, self.animation.elapsed_ms());
        if elapsed <= TINT.0 {
            return;
        }
        renderer.with_layer(repaint::layer(bounds, elapsed.to_bits()), |renderer| {
            paint::rounded(
                renderer,
                bounds,
                self.radius,
                self.tint.scale_alpha(TINT.eased(elapsed)),
            );
            if elapsed > CONTENT.0 {
                let lag = (bounds.height * 0.03 * (1.0 - CONTENT.eased(elapsed))).round();
                renderer.with_translation(Vector::new(0.0, lag), content);
            }
        });
    }
}
