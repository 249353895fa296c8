use crate::pixels::Bitmap;
use crate::pixels::blend::put_on;

/// A bitmap at another size, by bilinear interpolation. It is quickest from the top row down.
pub struct Stretched<'a> {
    bitmap: &'a Bitmap,
    height: usize,
    columns: Vec<Between>,
    /// A cache of two of the bitmap's rows at the new width, each with its row number.
    sources: [(Option<usize>, Vec<u32>); 2],
    unpacked: Vec<u32>,
    mixed: Vec<u32>,
}

/// A place between two neighbours, and the second one's weight out of 256.
#[derive(Clone, Copy)]
struct Between([usize; 2], u32);

impl Between {
    /// Where the middle of pixel `index`, out of `count`, lies among `source` pixels.
    fn of(index: usize, count: usize, source: usize) -> Self {
        let place = ((2 * index + 1) * source * 128 / count).saturating_sub(128);
        Self([place / 256, (place / 256 + 1).min(source - 1)], place as u32 % 256)
    }
}

impl<'a> Stretched<'a> {
    pub fn new(bitmap: &'a Bitmap, [width, height]: [usize; 2]) -> Self {
        let own_width = bitmap.size()[0];
        Self {
            bitmap,
            height,
            columns: (0..width).map(|index| Between::of(index, width, own_width)).collect(),
            sources: [(None, vec![0; width]), (None, vec![0; width])],
            unpacked: vec![0; own_width],
            mixed: vec![0; width],
        }
    }

    /// Blends a stretched row over `target`, whose first pixel is at column `first`.
    pub fn draw_row(&mut self, row: usize, first: isize, target: &mut [u32]) {
        let Between([upper, lower], weight) = Between::of(row, self.height, self.bitmap.size()[1]);
        self.load(0, upper);
        let pixels = if weight == 0 || self.bitmap.are_rows_equal(upper, lower) {
            &self.sources[0].1
        } else {
            self.load(1, lower);
            let pairs = self.sources[0].1.iter().zip(&self.sources[1].1);
            self.mixed.iter_mut().zip(pairs).for_each(|(to, (&a, &b))| *to = mix(a, b, weight));
            &self.mixed
        };
        let pixels = pixels.get(first.max(0) as usize..).unwrap_or_default();
        let target = target.get_mut((-first).max(0) as usize..).unwrap_or_default();
        let count = pixels.len().min(target.len());
        put_on(&mut target[..count], pixels);
    }

    fn load(&mut self, slot: usize, row: usize) {
        let holds = |(held, _): &(Option<usize>, _)| {
            held.is_some_and(|held| self.bitmap.are_rows_equal(held, row))
        };
        if holds(&self.sources[slot]) {
            return;
        }
        // The last step's lower row is usually this one's upper.
        if slot == 0 && holds(&self.sources[1]) {
            return self.sources.swap(0, 1);
        }
        self.unpacked.fill(0);
        self.bitmap.draw_row(row, 0, &mut self.unpacked);
        let (held, pixels) = &mut self.sources[slot];
        for (pixel, &Between(neighbours, weight)) in pixels.iter_mut().zip(&self.columns) {
            let [left, right] = neighbours.map(|column| self.unpacked[column]);
            *pixel = if left == right { left } else { mix(left, right, weight) };
        }
        *held = Some(row);
    }
}

#[inline(always)]
fn mix(one: u32, other: u32, weight: u32) -> u32 {
    const ALTERNATE: u32 = 0x00ff_00ff;
    let sum = |shift: u32| {
        (one >> shift & ALTERNATE) * (256 - weight) + (other >> shift & ALTERNATE) * weight
    };
    sum(0) >> 8 & ALTERNATE | sum(8) & !ALTERNATE
}
