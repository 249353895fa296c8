//! Text in the player's language, on the type scale.

use i18n::Phrase;
use iced::advanced::graphics::text::Paragraph;
use iced::advanced::text::Paragraph as _;
use iced::font::Weight;
use iced::widget::text::{Shaping, Wrapping};
use iced::widget::{container, responsive, text};
use iced::{Alignment, Fill, Pixels, Shrink, Size};
use theme::{Color, Theme};

use super::reader::Mark;
use super::{Element, Icon, Renderer, ViewContext, font, paint, round_even};

/// A tiling window manager can leave a widget no room at all, and text with no height panics.
pub(super) const LEAST_HEIGHT: f32 = 2.0;
type Text<'a> = iced::widget::Text<'a, Theme, Renderer>;

/// The type scale, before scaling.
#[derive(Debug, Clone, Copy)]
pub enum TextSize {
    Caption = 13,
    Body = 14,
    /// On a button.
    Label = 15,
    Title = 18,
    Heading = 26,
    Display = 36,
}

/// The width that a shrunken label leaves free.
const LABEL_MARGIN: f32 = 6.0;
const SMALLEST_TEXT: f32 = 11.0;
/// An invisible character that forbids a line break.
pub const WORD_JOINER: char = '\u{2060}';
/// Words shrink to fit their place, but a test keeps them from needing a smaller size than this.
pub const SMALLEST_SHRUNK: f32 = 9.0;

impl<'a> ViewContext<'a> {
    pub fn line_height(self, size: TextSize) -> f32 {
        round_even(self.font_size(size) * 1.3 + 1.0)
    }

    pub fn text(self, content: impl Into<Phrase>, size: TextSize) -> Text<'a> {
        self.weighted(content.into(), size, Weight::Medium)
    }

    /// The ink for what matters less, on the page.
    pub fn faint(self) -> Option<Color> {
        let colors = self.theme.colors;
        (!self.loaded.has_backdrop()).then(|| faded(colors.text, colors.background))
    }

    /// The ink for what matters less, on a card.
    pub fn faint_on_card(self) -> Option<Color> {
        let colors = self.theme.colors;
        colors.panel.is_opaque().then(|| faded(colors.panel_prose(), colors.panel))
    }

    /// A quiet line on a card, which shrinks to the room that it is left.
    pub fn card_note<Message: 'a>(self, content: Phrase) -> Element<'a, Message> {
        let line = move |room: Size| {
            self.fitted_text(content.clone(), TextSize::Caption, room.width - 1.0)
                .class(self.faint_on_card())
                .into()
        };
        responsive(line).width(Shrink).height(Shrink).into()
    }

    /// Whether sentences fit a place without shrinking.
    pub fn fits(self, content: &str, size: TextSize, room: Size) -> bool {
        let font = font::for_text(content, self.language, Weight::Medium);
        let lines = iced::advanced::Text {
            bounds: Size::new(room.width, f32::INFINITY),
            line_height: Pixels(self.line_height(size)).into(),
            wrapping: Wrapping::WordOrGlyph,
            ..paint::line(content, font, self.font_size(size))
        };
        Paragraph::with_text(lines).min_height() <= room.height
    }

    /// Bold text on one line.
    pub fn bold(self, content: impl Into<Phrase>, size: TextSize) -> Text<'a> {
        self.weighted(content.into(), size, Weight::Bold).wrapping(Wrapping::None)
    }

    /// Bold, and smaller than `size` if that is what it takes to fit a width.
    pub fn fitted(self, content: impl Into<Phrase>, size: TextSize, width: f32) -> Text<'a> {
        self.shrunk(content.into(), size, Weight::Bold, width)
    }

    /// Like [`Self::fitted`], but not bold.
    pub fn fitted_text(self, content: impl Into<Phrase>, size: TextSize, width: f32) -> Text<'a> {
        self.shrunk(content.into(), size, Weight::Medium, width)
    }

    /// A line for a control or a heading, which shrinks to the room that it is left.
    pub fn label<Message: 'a>(self, content: Phrase, size: TextSize) -> Element<'a, Message> {
        self.label_in(content, size, Weight::Bold)
    }

    pub fn label_in<Message: 'a>(
        self,
        content: Phrase,
        size: TextSize,
        weight: Weight,
    ) -> Element<'a, Message> {
        let line = move |room: Size| {
            self.shrunk(content.clone(), size, weight, room.width - LABEL_MARGIN).into()
        };
        responsive(line).width(Shrink).height(Shrink).into()
    }

    /// Sentences for a place of fixed height, which shrink if they would take more lines than it
    /// has.
    pub fn prose<Message: 'a>(
        self,
        content: Phrase,
        size: TextSize,
        align: Alignment,
    ) -> Element<'a, Message> {
        let content = with_whole_words(self.language.write(content));
        let lines = move |room: Size| {
            let (usual, spacing) =
                (self.font_size(size), self.line_height(size) / self.font_size(size));
            let font = font::for_text(&content, self.language, Weight::Medium);
            let fits = |&size: &f32| {
                let lines = iced::advanced::Text {
                    bounds: Size::new(room.width, f32::INFINITY),
                    line_height: Pixels((size * spacing).round()).into(),
                    wrapping: Wrapping::Word,
                    ..paint::line(content.as_str(), font, size)
                };
                Paragraph::with_text(lines).min_height() <= room.height
            };
            let mut sizes = (0_u8..)
                .map(|step| usual - f32::from(step))
                .take_while(|&size| size > SMALLEST_SHRUNK);
            let fitting = sizes.find(fits).unwrap_or(SMALLEST_SHRUNK);
            let text = self.text(content.as_str(), size).size(fitting).width(Fill).align_x(align);
            text.line_height(Pixels((fitting * spacing).round())).into()
        };
        responsive(lines).height(Shrink).into()
    }

    /// The game's name, or the theme's own heading, as large as fits `room`.
    pub fn logo<Message: 'a>(self, room: Size) -> Element<'a, Message> {
        let Some(heading) = &self.theme.style.heading else {
            let name = self.bold("2048", TextSize::Display);
            return self.marked(name.size(room.height.max(LEAST_HEIGHT)).line_height(1.0), || {
                Mark::Silent
            });
        };
        let width_of = |line: &str| font::width_of_words(line, self.language, Weight::Bold, 1.0);
        let size_of = |lines: &[&str]| {
            let widest = lines.iter().map(|line| width_of(line)).fold(0.0, f32::max);
            (room.width / widest)
                .min(room.height * 0.84)
                .min(0.9 * room.height / lines.len() as f32)
        };
        let spaces =
            heading.match_indices(' ').map(|(at, _)| vec![&heading[..at], &heading[at + 1..]]);
        let ways = spaces.chain([vec![heading.as_str()]]);
        let lines = ways.max_by(|a, b| size_of(a).total_cmp(&size_of(b))).unwrap_or_default();
        let text = self.bold(lines.join("\n"), TextSize::Display);
        let text = text.size(size_of(&lines).floor().max(LEAST_HEIGHT)).line_height(1.0);
        self.marked(container(text).center_y(room.height), || Mark::Silent)
    }

    pub fn icon(self, icon: Icon) -> Text<'a> {
        text(icon.0).font(font::ICONS).size(self.px(20.0)).line_height(1.0)
    }

    fn shrunk(self, content: Phrase, size: TextSize, weight: Weight, width: f32) -> Text<'a> {
        let content = self.language.write(content);
        let fitting = (width / font::width_of_words(&content, self.language, weight, 1.0))
            .min(self.font_size(size));
        self.weighted(content.into(), size, weight)
            .wrapping(Wrapping::None)
            .size(fitting.max(LEAST_HEIGHT))
    }

    fn weighted(self, content: Phrase, size: TextSize, weight: Weight) -> Text<'a> {
        let content = with_whole_words(self.language.write(content));
        let font = font::for_text(&content, self.language, weight);
        text(content)
            .font(font)
            .size(self.font_size(size))
            .line_height(Pixels(self.line_height(size)))
            .shaping(Shaping::Advanced)
    }

    /// The width of bold text on one line.
    pub fn width_of(self, content: Phrase, size: TextSize) -> f32 {
        let content = self.language.write(content);
        font::width_of_words(&content, self.language, Weight::Bold, self.font_size(size))
    }

    pub fn font_size(self, size: TextSize) -> f32 {
        (f32::from(size as u8) * self.scale()).round().max(SMALLEST_TEXT)
    }
}

fn faded(ink: Color, ground: Color) -> Color {
    Some(ink.mix(ground, 0.28))
        .filter(|faded| faded.contrast(ground) >= theme::READABLE)
        .unwrap_or(ink)
}

/// iced would break a line between any two syllables of a Korean word.
pub(super) fn with_whole_words(text: String) -> String {
    let is_hangul = |character: char| matches!(character, '가'..='힣');
    if !text.contains(is_hangul) {
        return text;
    }
    let mut joined = String::new();
    for character in text.chars() {
        if is_hangul(character)
            && joined.ends_with(|last: char| last.is_alphanumeric() || last == '%')
        {
            joined.push(WORD_JOINER);
        }
        joined.push(character);
    }
    joined
}
