//! The embedded fonts. Every text names one, because `Font::DEFAULT` asks the system.

use iced::Font;
use iced::font::Weight;

pub const TEXT: Font = Font { weight: Weight::Medium, ..Font::with_name("Iced2048 Text") };
pub const BOLD: Font = Font { weight: Weight::Bold, ..TEXT };
const LABELS: Font = Font { weight: Weight::Bold, ..Font::with_name("Iced2048 Labels") };
pub const ICONS: Font = Font::with_name("Iced2048 Icons");

pub const FILES: [&[u8]; 4] = [
    include_bytes!("../../assets/fonts/labels-bold.otf"),
    include_bytes!("../../assets/fonts/text-medium.otf"),
    include_bytes!("../../assets/fonts/text-bold.otf"),
    include_bytes!("../../assets/fonts/icons.ttf"),
];

/// The widest digit of the bold font, as a share of the font size.
const DIGIT_WIDTH: f32 = 0.69;

/// The bold font that should have a text's characters. The system's fonts fill any gaps.
pub fn bold_for(text: &str) -> Font {
    if text.contains(|character| ('\u{4e00}'..='\u{9fff}').contains(&character)) {
        LABELS
    } else {
        BOLD
    }
}

/// A bound on the width of bold text, which spares shaping it. Numbers of one length get one width.
pub fn width_at(text: &str, size: f32) -> f32 {
    let widths = text.chars().map(|character| match character {
        ',' | '.' | ' ' | 'i' | 'l' | 'I' => DIGIT_WIDTH / 2.0,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 1.05,
        'A'..='Z' => 0.8,
        '!'..='~' => DIGIT_WIDTH,
        '\u{a0}'..='\u{52f}' => 0.9,
        _ => 1.25,
    });
    size * widths.sum::<f32>().max(DIGIT_WIDTH)
}

/// The largest size at which bold text fits a width.
pub fn size_to_fit(text: &str, width: f32) -> f32 {
    width / width_at(text, 1.0)
}
