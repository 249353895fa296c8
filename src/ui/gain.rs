//! The "+N" that rises from the score.

use std::time::Instant;

use iced::advanced::widget::{Operation, Tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::{Color, Element, Event, Length, Rectangle, Renderer, Size};

use super::context::ViewContext;
use super::motion::{Animation, Phase};
use super::{font, paint, repaint};

const RISE: Phase = Phase(0.0, 520.0);
const FADE: Phase = Phase(340.0, RISE.1);

#[derive(Debug, Clone, Copy)]
pub struct Gain {
    pub points: u64,
    pub started: Instant,
}

/// Fills the score's panel, and rises from its top edge.
pub fn view<Message>(gain: Gain, ui: ViewContext<'_>) -> Element<'_, Message> {
    let label = format!("+{}", ui.language.write(gain.points));
    Element::new(GainView {
        label,
        animation: Animation::new(Some(gain.started), RISE.1, ui.speed),
        ui,
    })
}

struct GainView<'a> {
    label: String,
    animation: Animation,
    ui: ViewContext<'a>,
}

impl<Message> Widget<Message, iced::Theme, Renderer> for GainView<'_> {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::Node::new(limits.max())
    }

    fn operate(
        &mut self,
        _: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        operation.text(None, layout.bounds(), &self.label);
    }

    fn update(
        &mut self,
        _: &mut Tree,
        event: &Event,
        _: Layout<'_>,
        _: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        self.animation.follow(event, shell);
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &iced::Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let (panel, elapsed) = (layout.bounds(), self.animation.elapsed_ms());
        let (height, colors) = (self.ui.px(22.0), &self.ui.theme.colors);
        let size = font::size_to_fit(&self.label, panel.width - height).min(self.ui.px(14.0));
        let width = font::width_at(&self.label, size) + height * 0.5;
        let pill = Rectangle {
            x: panel.center_x() - width / 2.0,
            y: panel.y + self.ui.px(4.0) - self.ui.px(18.0) * RISE.eased(elapsed),
            width,
            height,
        };
        renderer.with_layer(repaint::layer(pill, elapsed.to_bits()), |renderer| {
            if self.animation.is_running() {
                let opacity = 1.0 - FADE.progress(elapsed);
                paint::rounded(
                    renderer,
                    pill,
                    height / 2.0,
                    Color::from(colors.accent).scale_alpha(opacity),
                );
                paint::centred(
                    renderer,
                    self.label.clone(),
                    size,
                    pill,
                    Color::from(colors.accent_text).scale_alpha(opacity),
                );
            }
        });
    }
}
