//! Choosing a colour by the pointer or the arrows: a field of shades, and bars for hue and opacity.

use std::f32::consts::{FRAC_PI_2, PI};

use i18n::tr;
use iced::advanced::renderer::Quad;
use iced::advanced::{Renderer as _, Shell, mouse};
use iced::gradient::Linear;
use iced::keyboard::Event::KeyPressed;
use iced::keyboard::Key;
use iced::keyboard::key::Named;
use iced::widget::{column, space};
use iced::{Event, Fill, Point, Rectangle, Size, border, touch};
use theme::Color;

use super::decorator::{Area, Content, Decorator};
use super::{Control, Element, MEDIUM, Renderer, Role, Value, ViewContext, paint};

const BAR: f32 = 20.0;
/// An arrow key's step as a share of the range, without and with Shift.
const STEPS: [f32; 2] = [0.01, 0.1];

/// Hue, saturation, value and opacity. Unlike a colour, it keeps its hue through grey and black.
pub type Hsva = [f32; 4];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Axes {
    Shade,
    Hue,
    Opacity,
}

/// `height` is the height of the field of shades.
pub fn view<'a, Message: 'a>(
    color: Hsva,
    has_opacity: bool,
    height: f32,
    on_change: fn(Hsva) -> Message,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let pad = |axes, role, label, height: f32| {
        let pad = Pad { axes, color, on_change, radius: ui.px(BAR) / 2.0 };
        let percent = Value::Number {
            value: (100.0 * pad.position()[0]).round() as usize,
            range: 0..=100,
            step: 1,
        };
        Control::new(role, label)
            .value(percent)
            .wrap(pad.around(space().width(Fill).height(height)))
    };
    column![
        pad(Axes::Shade, Role::Pad, tr!("shade"), height),
        pad(Axes::Hue, Role::Slider, tr!("hue"), ui.px(BAR)),
        has_opacity.then(|| pad(Axes::Opacity, Role::Slider, tr!("opacity"), ui.px(BAR))),
    ]
    .spacing(ui.px(MEDIUM))
    .into()
}

struct Pad<Message> {
    axes: Axes,
    color: Hsva,
    on_change: fn(Hsva) -> Message,
    /// The handle's radius.
    radius: f32,
}

#[derive(Default)]
struct IsDragged(bool);

impl<Message> Pad<Message> {
    /// The handle's position from the bottom left, as shares of the width and height.
    fn position(&self) -> [f32; 2] {
        let [hue, saturation, value, opacity] = self.color;
        match self.axes {
            Axes::Shade => [saturation, value],
            Axes::Hue => [hue, 0.5],
            Axes::Opacity => [opacity, 0.5],
        }
    }

    fn color_at(&self, position: [f32; 2]) -> Hsva {
        let ([hue, saturation, value, opacity], [x, y]) =
            (self.color, position.map(|share| share.clamp(0.0, 1.0)));
        match self.axes {
            Axes::Shade => [hue, x, y, opacity],
            Axes::Hue => [x, saturation, value, opacity],
            Axes::Opacity => [hue, saturation, value, x],
        }
    }

    /// Where the handle's middle can be.
    fn track(&self, bounds: Rectangle) -> Rectangle {
        bounds.shrink([if self.axes == Axes::Shade { self.radius } else { 0.0 }, self.radius])
    }

    /// The position after an arrow key. The focus widget sends a slider's Left and Right as Down
    /// and Up.
    fn stepped(&self, arrow: Named, step: f32) -> Option<[f32; 2]> {
        let [x, y] = self.position();
        Some(match (arrow, self.axes) {
            (Named::ArrowUp, Axes::Shade) => [x, y + step],
            (Named::ArrowDown, Axes::Shade) => [x, y - step],
            (Named::ArrowRight | Named::ArrowUp, _) => [x + step, y],
            (Named::ArrowLeft | Named::ArrowDown, _) => [x - step, y],
            _ => return None,
        })
    }

    /// The pad's gradients, bottom layer first.
    fn gradients(&self) -> Vec<Linear> {
        let across = |colors: &[Color]| {
            let stops = colors.iter().zip(0u8..);
            stops.fold(Linear::new(FRAC_PI_2), |gradient, (&color, index)| {
                gradient.add_stop(f32::from(index) / (colors.len() - 1) as f32, color.into())
            })
        };
        let (pure, own) =
            (|hue| Color::from_hsva([hue, 1.0, 1.0, 1.0]), Color::from_hsva(self.color));
        match self.axes {
            Axes::Shade => {
                let darker = across(&[Color::BLACK.with_alpha(0), Color::BLACK]);
                vec![
                    across(&[Color::WHITE, pure(self.color[0])]),
                    Linear { angle: PI.into(), ..darker },
                ]
            }
            Axes::Hue => {
                vec![across(&[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0].map(|sixth| pure(sixth / 6.0)))]
            }
            Axes::Opacity => vec![across(&[own.with_alpha(0), own.opaque()])],
        }
    }
}

impl<Message> Decorator<Message> for Pad<Message> {
    type State = IsDragged;

    fn update(
        &mut self,
        IsDragged(is_dragged): &mut IsDragged,
        content: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        let (is_over, track) = (cursor.is_over(content.bounds()), self.track(content.bounds()));
        // Outside a scrolling area the cursor is "levitating". `land` recovers its position.
        let pointed = cursor.land().position().map(|point| {
            [(point.x - track.x) / track.width, 1.0 - (point.y - track.y) / track.height]
        });
        let position = match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                *is_dragged = is_over;
                pointed.filter(|_| is_over)
            }
            Event::Mouse(mouse::Event::CursorMoved { .. })
            | Event::Touch(touch::Event::FingerMoved { .. }) => pointed.filter(|_| *is_dragged),
            Event::Mouse(mouse::Event::ButtonReleased(_)) | Event::Touch(_) => {
                *is_dragged = false;
                None
            }
            Event::Keyboard(KeyPressed { key: Key::Named(arrow), modifiers, .. }) if is_over => {
                self.stepped(*arrow, STEPS[usize::from(modifiers.shift())])
            }
            _ => None,
        };
        if let Some(position) = position {
            self.color = self.color_at(position);
            shell.publish((self.on_change)(self.color));
            shell.capture_event();
        }
    }

    fn draw(
        &self,
        _: &IsDragged,
        renderer: &mut Renderer,
        area: Area,
        _: impl FnOnce(&mut Renderer),
    ) {
        let (bounds, grey) = (area.bounds, Color([128, 128, 128, 90]));
        if bounds.width.min(bounds.height) < 2.0 * self.radius {
            return;
        }
        for gradient in self.gradients() {
            let quad = Quad { bounds, border: border::rounded(self.radius), ..Quad::default() };
            renderer.fill_quad(quad, iced::Gradient::Linear(gradient));
        }
        paint::outline(renderer, bounds, self.radius, 1.0, grey);

        let (track, [x, y]) = (self.track(bounds), self.position());
        let middle = Point::new(track.x + x * track.width, track.y + (1.0 - y) * track.height);
        let handle = Rectangle::new(middle, Size::ZERO).expand(self.radius);
        let fill = match self.axes {
            Axes::Hue => Color::from_hsva([self.color[0], 1.0, 1.0, 1.0]),
            _ => Color::from_hsva(self.color).opaque(),
        };
        for (inset, color) in
            [(0.0, Color::BLACK.with_alpha(110)), (1.0, Color::WHITE), (4.0, fill)]
        {
            paint::rounded(renderer, handle.shrink(inset), self.radius, color);
        }
    }
}
