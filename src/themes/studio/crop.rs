//! Moving and zooming a picture: the whole of it, with a frame round the part that is shown.

use i18n::tr;
use iced::advanced::image::{Handle, Image, Renderer as _};
use iced::advanced::{Renderer as _, Shell, mouse};
use iced::keyboard::Event::KeyPressed;
use iced::keyboard::Key;
use iced::keyboard::key::Named;
use iced::widget::space;
use iced::{Event, Fill, Point, Rectangle, Size, Task, Vector, touch};
use theme::{Color, Crop, Edit, Picture, Source, ThemeKey};

use super::{Message, Studio, Tab};
use crate::platform::background;
use crate::ui::decorator::{Area, Content, Decorator};
use crate::ui::{Control, Element, Renderer, Role, ViewContext, paint};

const OVERVIEW_SIDE: u32 = 320;
/// An arrow key's step as a share of the picture, without and with Shift.
const STEPS: [f32; 2] = [0.02, 0.1];
const VEIL: Color = Color([0, 0, 0, 0x90]);

/// A small copy of a whole picture.
#[derive(Debug, Clone)]
pub struct Overview {
    source: Source,
    image: Handle,
    size: Size,
    is_opaque: bool,
}

impl Overview {
    fn of(picture: &Picture) -> Option<Self> {
        let pixels = picture.decode_whole(OVERVIEW_SIDE).ok()?;
        Some(Self {
            source: picture.source().clone(),
            size: Size::new(pixels.width() as f32, pixels.height() as f32),
            is_opaque: theme::picture::is_opaque(&pixels),
            image: Handle::from_rgba(pixels.width(), pixels.height(), pixels.into_raw()),
        })
    }
}

impl Studio {
    pub(super) fn cropped_picture(&self) -> Option<&Picture> {
        match self.tab {
            Tab::Pictures => self.draft.theme().tile(self.tile()).picture.as_ref(),
            Tab::Style => self.draft.theme().style.backdrop.as_ref(),
            Tab::Colors => None,
        }
    }

    /// Reads the picture that the tab shows, unless that has been asked for already.
    pub(super) fn load_overview(&mut self) -> Task<Message> {
        let Some(picture) = self.cropped_picture().cloned() else { return Task::none() };
        let (asked, job) = &mut self.overview_job;
        if asked.replace(picture.source().clone()).as_ref() == Some(picture.source()) {
            return Task::none();
        }
        job.start(background::run(move || Message::Overview(Overview::of(&picture))))
    }

    pub(super) fn crop_edits(&self, crop: Crop) -> Vec<Edit> {
        let key = match self.tab {
            Tab::Style => ThemeKey::Style("backdrop_crop"),
            _ => ThemeKey::Tile(self.tile(), "crop"),
        };
        vec![Edit::set(key, crop)]
    }

    /// The picture with its frame, and the slider that zooms it. Only a backdrop has an `aspect`.
    pub(super) fn crop_controls<'a>(
        &'a self,
        picture: &Picture,
        height: f32,
        aspect: Option<f32>,
        ui: ViewContext<'a>,
    ) -> [Element<'a, Message>; 2] {
        let (crop, is_backdrop) = (picture.crop(), aspect.is_some());
        let overview =
            self.overview.as_ref().filter(|overview| overview.source == *picture.source());
        let pad =
            Pad { overview, crop, aspect, ground: ui.theme.colors.panel, radius: ui.radius() };
        let pad = Control::new(Role::Pad, tr!("move-picture"))
            .wrap(pad.around(space().width(Fill).height(height)));

        let least = if is_backdrop { 1.0 } else { Crop::LEAST_ZOOM };
        let [least, most, zoom] =
            [least, Crop::MOST_ZOOM, crop.zoom()].map(|zoom| (zoom * 100.0).round() as usize);
        let zoomed = move |percent| Message::Crop(Crop::new(crop.centre(), percent as f32 / 100.0));
        [
            ui.with_tip(pad, tr!("move-picture")),
            ui.stepped_slider(tr!("zoom"), (least..=most, 5), zoom.max(least), zoomed),
        ]
    }
}

struct Pad<'a> {
    /// `None` until it has been read.
    overview: Option<&'a Overview>,
    crop: Crop,
    /// A backdrop's width over its height. A tile has none.
    aspect: Option<f32>,
    ground: Color,
    radius: f32,
}

/// Where a drag began, and the frame's centre then.
#[derive(Default)]
struct Grip(Option<(Point, Vector)>);

impl Pad<'_> {
    /// Where the picture and its frame lie. Zoomed out, the frame is the larger.
    fn places(&self, overview: &Overview, bounds: Rectangle) -> [Rectangle; 2] {
        let part = match self.aspect {
            Some(aspect) => self.crop.covering(overview.size, aspect),
            None => self.crop.on_tile(overview.size, overview.is_opaque),
        };
        let whole = Rectangle::with_size(overview.size);
        let (both, room) = (whole.union(&part), bounds.shrink(self.radius / 2.0));
        let scale = (room.width / both.width).min(room.height / both.height);
        let offset = room.center() - (both * scale).center();
        [whole, part].map(|place| place * scale + offset)
    }
}

impl Decorator<Message> for Pad<'_> {
    type State = Grip;

    fn update(
        &mut self,
        Grip(grip): &mut Grip,
        content: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        let Some(overview) = self.overview else { return };
        let ([picture, frame], is_over) =
            (self.places(overview, content.bounds()), cursor.is_over(content.bounds()));
        let shares = |by: Vector| Vector::new(by.x / picture.width, by.y / picture.height);
        // The smaller of the two follows the pointer.
        let moved = |by: Vector| {
            let [x, y] =
                [picture.width - frame.width, picture.height - frame.height].map(f32::signum);
            Vector::new(by.x * x, by.y * y)
        };
        let present = shares(frame.center() - picture.position());
        // Outside a scrolling area the cursor is "levitating". `land` recovers its position.
        let centre = match (event, cursor.land().position()) {
            (
                Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
                | Event::Touch(touch::Event::FingerPressed { .. }),
                Some(point),
            ) if is_over => {
                let centre = if frame.contains(point) {
                    present
                } else {
                    shares(point - picture.position())
                };
                *grip = Some((point, centre));
                shell.capture_event();
                (!frame.contains(point)).then_some(centre)
            }
            (
                Event::Mouse(mouse::Event::CursorMoved { .. })
                | Event::Touch(touch::Event::FingerMoved { .. }),
                Some(point),
            ) => grip.map(|(start, centre)| centre + moved(shares(point - start))),
            (Event::Mouse(mouse::Event::ButtonReleased(_)) | Event::Touch(_), _) => {
                grip.take().and(None)
            }
            (Event::Keyboard(KeyPressed { key: Key::Named(arrow), modifiers, .. }), _)
                if is_over =>
            {
                way_of(*arrow)
                    .map(|way| present + moved(way * STEPS[usize::from(modifiers.shift())]))
            }
            _ => None,
        };
        if let Some(Vector { x, y }) = centre {
            self.crop = Crop::new([x, y], self.crop.zoom());
            shell.publish(Message::Crop(self.crop));
            shell.capture_event();
        }
    }

    fn draw(&self, _: &Grip, renderer: &mut Renderer, area: Area, _: impl FnOnce(&mut Renderer)) {
        paint::rounded(renderer, area.bounds, self.radius, self.ground);
        let visible = area.bounds.intersection(&area.viewport);
        let (Some(overview), Some(visible)) = (self.overview, visible) else { return };
        let [picture, frame] = self.places(overview, area.bounds);
        if frame.width.min(frame.height) < 8.0 {
            return;
        }
        renderer.with_layer(visible, |renderer| {
            renderer.draw_image(Image::new(&overview.image), picture, picture)
        });
        renderer.with_layer(visible, |renderer| {
            let (right, bottom) = (frame.x + frame.width, frame.y + frame.height);
            let strips = [
                Rectangle { width: frame.x - picture.x, ..picture },
                Rectangle { x: right, width: picture.x + picture.width - right, ..picture },
                Rectangle { y: picture.y, height: frame.y - picture.y, ..frame },
                Rectangle { y: bottom, height: picture.y + picture.height - bottom, ..frame },
            ];
            for strip in strips.iter().filter_map(|strip| strip.intersection(&picture)) {
                paint::rounded(renderer, strip, 0.0, VEIL);
            }
            paint::outline(renderer, frame.expand(1.0), 0.0, 1.0, VEIL);
            paint::outline(renderer, frame, 0.0, 2.0, Color::WHITE);
        });
    }
}

fn way_of(arrow: Named) -> Option<Vector> {
    let (x, y) = match arrow {
        Named::ArrowLeft => (-1.0, 0.0),
        Named::ArrowRight => (1.0, 0.0),
        Named::ArrowUp => (0.0, -1.0),
        Named::ArrowDown => (0.0, 1.0),
        _ => return None,
    };
    Some(Vector::new(x, y))
}
