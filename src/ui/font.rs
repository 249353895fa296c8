//! The embedded fonts. Every text names one, because `Font::DEFAULT` asks the system.

use iced::Font;
use iced::font::Weight;

pub const TEXT: Font = Font { weight: Weight::Medium, ..Font::with_name("Iced2048 Text") };
pub const BOLD: Font = Font { weight: Weight::Bold, ..TEXT };
pub const ICONS: Font = Font::with_name("Iced2048 Icons");

pub const FILES: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/text-medium.otf"),
    include_bytes!("../../assets/fonts/text-bold.otf"),
    include_bytes!("../../assets/fonts/icons.ttf"),
];

/// The widest digit of the bold font, as a share of the font size.
const DIGIT_WIDTH: f32 = 0.69;

/// The largest size at which a number fits a width. Numbers of one length get one size.
pub fn size_to_fit(number: &str, width: f32) -> f32 {
    let widths = number.chars().map(|character| match character {
        ',' => DIGIT_WIDTH / 2.0,
        '0'..='9' => DIGIT_WIDTH,
        _ => 1.0,
    });
    width / widths.sum::<f32>().max(DIGIT_WIDTH)
}

/// A count with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
