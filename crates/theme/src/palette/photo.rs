//! Draws a palette from pictures. A photo's subject gives the accent, and one tile, its own colour.

use image::RgbaImage;

use super::Palette;
use crate::Color;
use crate::color::{GREY, Oklch, YELLOW, turn};
use crate::picture::Survey;

impl Palette {
    /// On a page as dark as the photo is.
    pub fn of_photo(photo: &RgbaImage) -> Self {
        let survey = Survey::of(photo);
        let colors = Vec::from_iter(survey.colors().into_iter().map(vivid));
        Self { is_see_through: true, ..Self::around(&colors, survey.lightness() < 0.6) }
    }

    /// For the page behind tiles in these colours. It takes the hue that most of them are near.
    pub(crate) fn of_tiles(tiles: &[Color], is_dark: bool) -> Self {
        let mut colors = Vec::from_iter(tiles.iter().map(|color| color.oklch()));
        colors.retain(|color| color.chroma > GREY);
        let all = colors.clone();
        let support = |color: &Oklch| -> f32 {
            let near = all.iter().filter(|other| turn(color.hue, other.hue).abs() < 30.0);
            color.chroma * near.map(|other| other.chroma).sum::<f32>()
        };
        colors.sort_by(|a, b| support(b).total_cmp(&support(a)));
        let mut chosen: Vec<Oklch> = Vec::new();
        for color in colors {
            if chosen.len() < 3 && chosen.iter().all(|old| turn(old.hue, color.hue).abs() > 45.0) {
                chosen.push(vivid(color));
            }
        }
        Self::around(&chosen, is_dark)
    }

    /// `colors` are the subject's and up to two others. The ramp runs from light to dark, or on a
    /// dark page the other way, and the subject stands where its own lightness puts it.
    fn around(colors: &[Oklch], is_dark: bool) -> Self {
        let shades = if is_dark { [0.86, 0.68, 0.5] } else { [0.83, 0.64, 0.44] };
        let subject = colors.first().copied();
        let subject = subject.unwrap_or(Oklch { lightness: shades[1], chroma: 0.0, hue: 0.0 });
        let miss = |place: &usize| (shades[*place] - subject.lightness).abs();
        let own_place = (0..3).min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or(1);

        let mut ramp = [None; 3];
        ramp[own_place] = Some(subject);
        // A dark yellow is mud, so a hue that is nearer to yellow takes a lighter place.
        let to_yellow = turn(subject.hue, YELLOW);
        for &other in colors.iter().skip(1) {
            let is_lighter = turn(other.hue, YELLOW).abs() < to_yellow.abs();
            let mut places = if is_lighter { [0, 1, 2] } else { [2, 1, 0] }.into_iter();
            if let Some(place) = places.find(|&place| ramp[place].is_none()) {
                ramp[place] = Some(Oklch { lightness: shades[place], ..other });
            }
        }
        let neighbour = |place: usize| {
            let towards_yellow = (35.0 * (own_place as f32 - place as f32)).min(to_yellow.abs());
            let hue = subject.hue + towards_yellow * to_yellow.signum();
            Oklch { lightness: shades[place], chroma: subject.chroma.min(0.16), hue }
        };
        let [light, middle, dark] = [0, 1, 2].map(|place| {
            let color = ramp[place].or((place != 1).then(|| neighbour(place)))?;
            Some(if place == 0 { color.lifted(0.0) } else { color.turned(0.0) }.fitted())
        });
        let accent = subject.fitted();
        let [first, last] =
            if is_dark { [dark, light] } else { [light, dark] }.map(|end| end.unwrap_or(accent));
        Self { is_dark, accent, first, middle, last, is_see_through: false }.with_accent(accent)
    }
}

/// A photo's colours are duller than a tile's should be.
pub(crate) fn vivid(color: Oklch) -> Oklch {
    let chroma = (color.chroma * 1.3).clamp(0.09, 0.21);
    let color = Oklch { lightness: color.lightness.clamp(0.56, 0.86), chroma, ..color };
    match color.hue.rem_euclid(360.0) {
        // A red looks orange where the light strikes it, which is where it is most vivid.
        hue @ 20.0..46.0 if color.lightness < 0.68 => {
            Oklch { lightness: color.lightness.min(0.58), hue: hue.min(32.0), ..color }
        }
        // A leaf's green would turn to lime if it were lifted.
        115.0.. => color.turned(0.0),
        _ => color.lifted(0.0),
    }
}
