//! The points of a move, which rise beside the score.

use std::time::Instant;

use i18n::tr;
use iced::advanced::widget::Operation;
use iced::advanced::{Renderer as _, Shell};
use iced::font::Weight;
use iced::widget::space;
use iced::{Color, Event, Fill, Rectangle};

use super::decorator::{Area, Decorator};
use super::motion::{Animation, Phase};
use super::reader::Mark;
use super::{Element, Renderer, ViewContext, font, paint, repaint};

const RISE: Phase = Phase(0.0, 520.0);
const FADE: Phase = Phase(340.0, RISE.1);
const FADING_STEPS: f32 = 10.0;

#[derive(Debug, Clone, Copy)]
pub struct Gain {
    pub points: u64,
    pub started: Instant,
}

/// Fills its room, at whose right end the points appear.
pub fn view<'a, Message: 'a>(gain: Gain, ui: ViewContext<'a>) -> Element<'a, Message> {
    let label = ui.language.write(tr!("gain", points = gain.points));
    let animation = Animation::new(Some(gain.started), RISE.1, ui.speed);
    ui.marked(GainView { label, animation, ui }.around(space().width(Fill).height(Fill)), || {
        Mark::Silent
    })
}

struct GainView<'a> {
    label: String,
    animation: Animation,

    ui: ViewContext<'a>,
}

impl<Message> Decorator<Message> for GainView<'_> {
    type State = ();

    fn describe(&mut self, bounds: Rectangle, operation: &mut dyn Operation) {
        operation.text(None, bounds, &self.label);
    }

    fn animate(&mut self, event: &Event, shell: &mut Shell<'_, Message>) {
        self.animation.follow(event, shell);
    }

    fn draw(&self, _: &(), renderer: &mut Renderer, area: Area, _: impl FnOnce(&mut Renderer)) {
        let (panel, elapsed) = (area.bounds, self.animation.elapsed_ms());
        let (height, colors) = (self.ui.px(22.0), &self.ui.theme.colors);
        let unit_width = font::width_of_words(&self.label, self.ui.language, Weight::Bold, 1.0);
        let size = ((panel.width - height * 0.5) / unit_width).min(self.ui.px(14.0));
        let width = unit_width * size + height * 0.5;
        let pill = Rectangle {
            x: (panel.x + panel.width - width).round(),
            y: (panel.center_y() - height / 2.0 + self.ui.px(12.0) * (0.5 - RISE.eased(elapsed)))
                .round(),
            width,
            height,
        };
        // The label moves and fades in steps, so most frames need no repaint.
        let steps_left = ((1.0 - FADE.progress(elapsed)) * FADING_STEPS).ceil();
        let picture = (&self.label, pill.y as i32, steps_left as u8);
        renderer.with_layer(repaint::layer(pill, picture), |renderer| {
            if self.animation.is_running() {
                renderer.expect_more_frames();
                let faded = |color| Color::from(color).scale_alpha(steps_left / FADING_STEPS);
                paint::rounded(renderer, pill, height / 2.0, faded(colors.accent));
                let font = font::for_text(&self.label, self.ui.language, Weight::Bold);
                paint::centred_in(
                    renderer,
                    self.label.clone(),
                    font,
                    size,
                    pill,
                    faded(colors.accent_text),
                );
            }
        });
    }
}
