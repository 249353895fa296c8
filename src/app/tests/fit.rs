//! Every language's words fit their places, as they are laid out and as they are drawn.

use std::collections::BTreeSet;
use std::path::PathBuf;

use i18n::tr;
use iced::advanced::clipboard;
use iced::advanced::graphics::text::{Paragraph, Text, font_system};
use iced::advanced::renderer::{Headless, Style};
use iced::advanced::text::Paragraph as _;
use iced::advanced::widget::Operation;
use iced::mouse::Cursor;
use iced::widget::Id;
use iced_runtime::UserInterface;

use super::*;
use crate::settings::Scale;
use crate::ui::focus::TOP_LAYER;
use crate::ui::font;
use crate::ui::text::SMALLEST_SHRUNK;

/// Window sizes, each with the size of its controls in per cent. The tall window shows everything
/// that scrolls in the smallest.
const WINDOWS: [(Size, u8); 6] = [
    (SMALLEST, 100),
    (Size::new(SMALLEST.width, 2000.0), 100),
    (Size::new(520.0, 712.0), 125),
    (Size::new(800.0, 520.0), 125),
    (Size::new(860.0, 700.0), 100),
    (WIDE, 100),
];

/// Half of the languages, so that two cores share the work. `LANGUAGES` names them, and
/// `EXHAUSTIVE` asks for all.
fn assert_all_fit(half: usize) {
    let tags = std::env::var("LANGUAGES").unwrap_or_else(|_| "en de".into());
    let is_wanted = |language: &Language| {
        testing::is_exhaustive() || tags.split(' ').any(|tag| tag == language.tag())
    };
    let languages = Vec::from_iter(Language::all().filter(is_wanted).skip(half).step_by(2));
    let pictures = std::env::var_os("SCREENSHOTS").map(PathBuf::from);
    let (mut report, mut seen) = (Vec::new(), BTreeSet::new());
    tour::visit_every_state(|app, state| {
        for (&language, (size, scale)) in
            languages.iter().flat_map(|language| WINDOWS.map(|window| (language, window)))
        {
            app.change_setting(Setting::Language(Some(language)));
            app.change_setting(Setting::InterfaceScale(Scale(scale)));
            app.change_setting(Setting::Animation(Some(Speed::Off)));
            app.size = size;
            let picture = pictures.as_ref().filter(|_| size == SMALLEST);
            let picture =
                picture.map(|folder| folder.join(language.tag()).join(format!("{state}.png")));
            for misfit in misfits(app, picture) {
                if seen.insert((language.tag(), misfit.clone())) {
                    report.push(format!(
                        "{}: {misfit}, on {state} at {}×{}",
                        language.tag(),
                        size.width,
                        size.height
                    ));
                }
            }
        }
    });
    report.sort();
    assert!(report.is_empty(), "\n{}", report.join("\n"));
}

#[test]
fn every_state_fits_in_half_of_the_languages() {
    assert_all_fit(0);
}

#[test]
fn every_state_fits_in_the_other_half() {
    assert_all_fit(1);
}

#[test]
fn the_longest_notices_fit_the_smallest_window() {
    let file = "/home/someone/.local/share/iced-2048/games/1798318956-3c74321e.toml";
    let cause = tr!("cause-cannot-write", file = file, reason = tr!("cause-both-unwritable"));
    let notices = [
        tr!("not-saving", reason = cause),
        tr!("damaged-restored", reason = tr!("cause-moves-differ"), file = file),
        tr!(
            "nothing-started",
            cause = tr!("cause-two-boards", reason = tr!("cause-outer-separator"))
        ),
        tr!("autoplay-warning"),
        tr!("no-dialog"),
    ];
    let mut app = App::with(played(1, 5)).sized(SMALLEST);
    for (language, notice) in
        Language::all().flat_map(|language| notices.clone().map(|notice| (language, notice)))
    {
        app.change_setting(Setting::Language(Some(language)));
        let notice = Notice::warning(notice).offering(tr!("continue-it"), app::Event::Close);
        app.model.services.notices.show(Topic::Outcome, notice);
        for is_expanded in [false, true] {
            app.deliver(Message::Notices(app::notices::Message::Expand(is_expanded)));
            assert_eq!(misfits(&app, None), [""; 0], "{}", language.tag());
        }
    }
}

#[test]
fn korean_words_are_not_broken() {
    let mut app = App::launch(sandbox(), None).sized(SMALLEST);
    app.change_setting(Setting::Language(Language::for_locale("ko")));
    assert!(app.mentions("타\u{2060}일"));
}

#[test]
fn a_title_that_is_too_long_is_found() {
    let mut app = App::with(played(1, 5));
    app.save_theme_file("long.toml", format!("name = '{}'", "Wide ".repeat(8)));
    app.select_theme("long");
    app.deliver(Message::Command(Command::Open(Place::Themes)));
    app.size = Size::new(200.0, 440.0);
    assert!(misfits(&app, None).iter().any(|misfit| misfit.contains("Wide Wide")));
}

/// It can also save a `picture` of the window, for a translator to look at.
fn misfits(app: &App, picture: Option<PathBuf>) -> Vec<String> {
    for file in font::FILES {
        font_system().write().unwrap().load_font(file.into());
    }
    let mut renderer = crate::ui::renderer();
    let mut window =
        UserInterface::build(app.model.view(), app.size, Default::default(), &mut renderer);
    // Widgets settle their looks at the start of a frame.
    let frame = [Event::Window(iced::window::Event::RedrawRequested(Instant::now()))];
    _ = window.update(
        &frame,
        Cursor::Unavailable,
        &mut renderer,
        &mut clipboard::Null,
        &mut Vec::new(),
    );
    let mut texts = Texts::default();
    window.operate(&renderer, &mut texts);
    let theme = &app.model.loaded().theme;
    let style = Style { text_color: theme.colors.text.into() };
    window.draw(&mut renderer, theme, &style, Cursor::Unavailable);
    if let Some(file) = picture {
        let [width, height] = [app.size.width, app.size.height].map(|side| 2 * side as u32);
        let pixels =
            renderer.screenshot(Size::new(width, height), 2.0, theme.colors.background.into());
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        image::save_buffer(file, &pixels, width, height, image::ColorType::Rgba8).unwrap();
    }

    let mut misfits = texts.overlaps(app.size);
    for text in
        renderer.layers().iter().flat_map(|layer| &layer.text).flat_map(|item| item.as_slice())
    {
        if let Text::Paragraph { paragraph, position, clip_bounds, .. } = text {
            let right_edge = clip_bounds.x + clip_bounds.width;
            misfits.extend(misfit(paragraph.upgrade().unwrap(), right_edge - position.x));
        }
    }
    misfits
}

fn misfit(mut paragraph: Paragraph, width_in_view: f32) -> Option<String> {
    let text = Vec::from_iter(paragraph.buffer().lines.iter().map(|line| line.text())).join(" ");
    let (room, size) = (paragraph.bounds(), paragraph.size().0);
    // Lines that have no room are not even laid out.
    paragraph.resize(Size::new(room.width, f32::INFINITY));
    let needed = paragraph.min_bounds();
    let fault = match () {
        _ if !is_words(&text) => return None,
        _ if needed.width > room.width.min(width_in_view) + 0.5 => "is too wide",
        _ if needed.height > room.height + 0.5 => "has too many lines",
        _ if size < SMALLEST_SHRUNK => "has shrunk too far",
        _ => return None,
    };
    Some(format!("{text:?} {fault}"))
}

fn is_words(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// The words of the top layer, each with the number of its scrolling area.
#[derive(Default)]
struct Texts {
    all: Vec<(String, Rectangle, Option<usize>)>,
    area: Option<usize>,
    next_area: Option<usize>,
}

impl Operation for Texts {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outer = self.area;
        self.area = self.next_area.take().or(outer);
        operate(self);
        self.area = outer;
    }

    fn container(&mut self, id: Option<&Id>, _: Rectangle) {
        if id == Some(&TOP_LAYER) {
            self.all.clear();
        }
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        _: Rectangle,
        _: iced::Vector,
        _: &mut dyn iced::advanced::widget::operation::Scrollable,
    ) {
        self.next_area = Some(self.all.len());
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, text: &str) {
        if is_words(text) {
            self.all.push((text.to_owned(), bounds, self.area));
        }
    }
}

impl Texts {
    fn overlaps(&self, window: Size) -> Vec<String> {
        let faults = self.all.iter().enumerate().filter_map(|(index, (text, bounds, area))| {
            let mut others = self.all[..index].iter().filter(|(.., other)| other == area);
            let height = if area.is_some() { f32::MAX } else { window.height };
            match others.find(|(_, other, _)| other.intersects(&bounds.shrink(0.5))) {
                _ if bounds.width < 1.0 || bounds.height < 10.0 => {
                    Some(format!("{text:?} has no room"))
                }
                Some((other, ..)) => Some(format!("{text:?} overlaps {other:?}")),
                None if bounds.is_within(&Rectangle::with_size(Size { height, ..window })) => None,
                None => Some(format!("{text:?} is outside the window")),
            }
        });
        faults.collect()
    }
}
