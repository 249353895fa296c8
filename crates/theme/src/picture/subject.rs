//! Finds what a picture is of. Its subject is whatever is least like its edges.

use image::RgbaImage;

use super::Crop;
use crate::Color;
use crate::color::{GREY, Oklab, Oklch, turn};

const SIDE: u32 = 80;
/// A subject may cover this share of the edges, and still stand out from them.
const ON_EDGE: f32 = 0.1;
/// Hues within `SAME` degrees count as one. A picture's colours differ by at least `APART` degrees.
const SAME: f32 = 15.0;
const APART: f32 = 35.0;
/// A hue with less than this share of the strongest one's weight is noise.
const FAINTEST: f32 = 0.04;
/// So is a hue whose weight is no more than that of this many of its best pixels.
const FEWEST_PIXELS: f32 = 4.0;
/// A patch with less chroma is no subject.
const DULL: f32 = 0.07;

/// A small copy of a picture, with how much each pixel stands out.
pub struct Survey {
    pixels: Vec<Pixel>,
    /// The picture's width over its height.
    aspect: f32,
    pub is_opaque: bool,
}

struct Pixel {
    /// As shares of the width and height.
    place: [f32; 2],
    color: Oklch,
    salience: f32,
    /// How sharply the picture changes here. The subject is what is in focus.
    detail: f32,
}

impl Survey {
    pub fn of(picture: &RgbaImage) -> Self {
        // Sampled, since averaging would blend a small subject with its ground.
        let sample = |at: u32, length: u32| (2 * at + 1) * length / (2 * SIDE);
        let small = RgbaImage::from_fn(SIDE, SIDE, |x, y| {
            picture[(sample(x, picture.width()), sample(y, picture.height()))]
        });
        // A person stands on the bottom edge, so that one is left out.
        let edges = (1..SIDE).step_by(4).flat_map(|at| [(at, 1), (1, at), (SIDE - 2, at)]);
        let edges = Vec::from_iter(edges.map(|place| Color(small[place].0).oklab()));
        let mut distances = Vec::new();
        let visible = small.enumerate_pixels().filter(|(.., pixel)| pixel[3] > u8::MAX / 2);
        let pixels = visible.map(|(x, y, pixel)| {
            let place = [x, y].map(|at| (at as f32 + 0.5) / SIDE as f32);
            let color = Color(pixel.0).oklab();
            distances.clear();
            distances.extend(edges.iter().map(|&edge| unlikeness(edge, color)));
            let rank = (edges.len() as f32 * ON_EDGE) as usize;
            let unlike = *distances.select_nth_unstable_by(rank, f32::total_cmp).1;
            let central = 1.0 - 1.6 * place.map(|share| (share - 0.5).powi(2)).iter().sum::<f32>();
            let change = |next| f32::from(pixel[1].abs_diff(small[next][1])) / 255.0;
            let next = [((x + 1).min(SIDE - 1), y), (x, (y + 1).min(SIDE - 1))];
            let detail =
                next.map(change).iter().map(|change| change.powi(2)).sum::<f32>() * central;
            Pixel { place, color: color.into(), salience: (unlike + 1e-4) * central, detail }
        });
        Self {
            pixels: pixels.collect(),
            aspect: picture.width() as f32 / picture.height() as f32,
            is_opaque: super::is_opaque(picture),
        }
    }

    /// The square that has most of the subject near its middle.
    pub fn crop(&self) -> Crop {
        if !self.is_opaque {
            return Crop::default();
        }
        let (axis, side) = (usize::from(self.aspect < 1.0), self.aspect.min(self.aspect.recip()));
        let held = |centre: f32| -> f32 {
            let nearness =
                |pixel: &Pixel| 1.0 - ((pixel.place[axis] - centre) / side * 2.0).powi(2);
            self.pixels
                .iter()
                .map(|pixel| (pixel.salience + pixel.detail) * nearness(pixel).max(0.0))
                .sum()
        };
        let centres = (0..=20u8).map(|step| side / 2.0 + (1.0 - side) * f32::from(step) / 20.0);
        let best = centres.map(|centre| (held(centre), centre)).max_by(|a, b| a.0.total_cmp(&b.0));
        let mut centre = [0.5; 2];
        centre[axis] = best.map_or(0.5, |(_, centre)| centre);
        Crop::new(centre, 1.0)
    }

    pub fn lightness(&self) -> f32 {
        let sum: f32 = self.pixels.iter().map(|pixel| pixel.color.lightness).sum();
        sum / self.pixels.len().max(1) as f32
    }

    /// The subject's colour, the commonest other colour, and a third. A grey picture has none.
    pub fn colors(&self) -> Vec<Oklch> {
        let mut of_subject =
            self.hues(|pixel| (pixel.salience * pixel.color.chroma.powi(2)).powi(2));
        let (mut chosen, of_area) = (Vec::<Oklch>::new(), self.hues(|_| 1.0));
        // In a close-up, what stands out is only a shade of the subject, which is everywhere.
        if let (Some(subject), Some(&commonest)) = (of_subject.first_mut(), of_area.first())
            && (turn(subject.hue, commonest.hue).abs() < APART || subject.chroma < DULL)
        {
            *subject = commonest;
        }
        for hues in [&of_subject, &of_area, &self.hues(|pixel| pixel.salience)] {
            let is_new =
                |color: &&Oklch| chosen.iter().all(|old| turn(old.hue, color.hue).abs() >= APART);
            chosen.extend(hues.iter().find(is_new).copied());
        }
        chosen
    }

    /// The mean colour of each hue, strongest first. A small vivid patch outweighs a large dull one.
    fn hues(&self, weight_of: impl Fn(&Pixel) -> f32) -> Vec<Oklch> {
        let colorful = Vec::from_iter(self.pixels.iter().filter(|pixel| pixel.color.chroma > GREY));
        let weighed = (0..72u8).filter_map(|step| {
            let (hue, [mut total, mut lightness, mut chroma]) = (f32::from(step) * 5.0, [0.0; 3]);
            let mut heaviest = 0.0_f32;
            for pixel in &colorful {
                let nearness = (1.0 - turn(hue, pixel.color.hue).abs() / SAME).max(0.0);
                let weight = nearness * pixel.color.chroma.powi(2) * weight_of(pixel);
                (total, heaviest) = (total + weight, heaviest.max(weight));
                lightness += weight * pixel.color.lightness;
                chroma += weight * pixel.color.chroma;
            }
            let color = Oklch { lightness: lightness / total, chroma: chroma / total, hue };
            (total > FEWEST_PIXELS * heaviest).then_some((total, color))
        });
        let mut weighed = Vec::from_iter(weighed);
        weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
        let strong = weighed.iter().filter(|(weight, _)| *weight >= weighed[0].0 * FAINTEST);
        strong.map(|&(_, color)| color).collect()
    }
}

/// A squared distance in which lightness counts for little, since shadows are no subject.
fn unlikeness(Oklab(one): Oklab, Oklab(other): Oklab) -> f32 {
    let [lightness, a, b] = [0, 1, 2].map(|axis| (one[axis] - other[axis]).powi(2));
    0.1 * lightness + a + b
}
