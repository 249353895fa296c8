//! A place slides into view. Only the picture moves, so its controls work from the first frame.

use std::time::Instant;

use iced::advanced::{Renderer as _, Shell};
use iced::{Event, Vector};

use super::decorator::{Area, Decorator};
use super::motion::{Animation, Phase};
use super::{Element, Renderer, ViewContext, repaint, round_even};
use crate::settings::Speed;

const SLIDE: Phase = Phase(0.0, 120.0);
const DISTANCE: f32 = 14.0;

pub fn view<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    opened: Instant,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    // A slow speed is for following tiles, and must not hold a page back.
    let speed = if ui.speed == Speed::Slow { Speed::Normal } else { ui.speed };
    Entrance { animation: Animation::new(Some(opened), SLIDE.1, speed), distance: ui.px(DISTANCE) }
        .around(content)
}

struct Entrance {
    animation: Animation,
    distance: f32,
}

impl<Message> Decorator<Message> for Entrance {
    type State = ();

    fn animate(&mut self, event: &Event, shell: &mut Shell<'_, Message>) {
        self.animation.follow(event, shell);
    }

    fn draw(
        &self,
        _: &(),
        renderer: &mut Renderer,
        area: Area,
        content: impl FnOnce(&mut Renderer),
    ) {
        // In steps of two pixels, so that most frames need no repaint.
        let below = round_even(self.distance * (1.0 - SLIDE.eased(self.animation.elapsed_ms())));
        if self.animation.is_running() {
            renderer.expect_more_frames();
        }
        if below == 0.0 {
            return content(renderer);
        }
        let offset = Vector::new(0.0, below);
        let reach = area.bounds.union(&(area.bounds + offset));
        renderer.stamps().offset = offset;
        renderer.with_layer(repaint::layer(reach, below.to_bits()), |renderer| {
            renderer.with_translation(offset, content)
        });
        renderer.stamps().offset = Vector::ZERO;
    }
}
