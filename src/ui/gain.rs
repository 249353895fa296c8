//! The words that rise from the score and from the best score.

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
const FADING_MS: f32 = 180.0;
const FADING_STEPS: f32 = 10.0;
/// A new best stays long enough to be read.
const BEST_MS: f32 = 1800.0;

#[derive(Debug, Clone, Copy)]
pub struct Gain {
    pub points: u64,
    pub started: Instant,
}

/// The points just gained. The widget fills its panel, and the label rises from the top edge.
pub fn points<'a, Message: 'a>(gain: Gain, ui: ViewContext<'a>) -> Element<'a, Message> {
    let label = ui.language.write(tr!("gain", points = gain.points));
    ui.marked(view(label, gain.started, RISE.1, ui), || Mark::Silent)
}

pub fn new_best<'a, Message: 'a>(started: Instant, ui: ViewContext<'a>) -> Element<'a, Message> {
    ui.announced(view(ui.language.write(tr!("new-best")), started, BEST_MS, ui))
}

fn view<'a, Message: 'a>(
    label: String,
    started: Instant,
    length_ms: f32,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let animation = Animation::new(Some(started), length_ms, ui.speed);
    let fade = Phase(length_ms - FADING_MS, length_ms);
    GainView { label, animation, fade, ui }.around(space().width(Fill).height(Fill))
}

struct GainView<'a> {
    label: String,
    animation: Animation,
    fade: Phase,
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
        let size = ((panel.width - height) / unit_width).min(self.ui.px(14.0));
        let width = unit_width * size + height * 0.5;
        let pill = Rectangle {
            x: panel.center_x() - width / 2.0,
            y: (panel.y + self.ui.px(4.0) - self.ui.px(18.0) * RISE.eased(elapsed)).round(),
            width,
            height,
        };
        // The label moves and fades in steps, so most frames need no repaint.
        let steps_left = ((1.0 - self.fade.progress(elapsed)) * FADING_STEPS).ceil();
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
