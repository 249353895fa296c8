use bytemuck::cast;
use wide::{u16x16, u32x8};

/// The number of pixels blended at once.
const BATCH: usize = 8;

/// `slice::fill` stores one pixel at a time in a program that is optimised for size.
pub fn fill(pixels: &mut [u32], color: u32) {
    let (batches, rest) = pixels.as_chunks_mut::<{ 2 * BATCH }>();
    batches.iter_mut().for_each(|batch| *batch = cast([u32x8::splat(color); 2]));
    rest.fill(color);
}

/// Blends `pixels` over `beneath`, in place.
pub fn put_beneath(pixels: &mut [u32], beneath: &[u32]) {
    combine(pixels, beneath, over);
}

pub fn put_on(pixels: &mut [u32], top: &[u32]) {
    combine(pixels, top, |beneath, top| over(top, beneath));
}

pub fn put_color_on(pixels: &mut [u32], color: u32) {
    let (batches, rest) = pixels.as_chunks_mut::<BATCH>();
    batches.iter_mut().for_each(|batch| *batch = over([color; BATCH], *batch));
    put_on(rest, &[color; BATCH][..rest.len()]);
}

#[inline(always)]
fn combine(
    pixels: &mut [u32],
    others: &[u32],
    blend: impl Fn([u32; BATCH], [u32; BATCH]) -> [u32; BATCH],
) {
    let (other_batches, other_rest) = others[..pixels.len()].as_chunks::<BATCH>();
    let (batches, rest) = pixels.as_chunks_mut::<BATCH>();
    for (batch, other) in batches.iter_mut().zip(other_batches) {
        *batch = blend(*batch, *other);
    }
    let padded = |part: &[u32]| std::array::from_fn(|index| part.get(index).copied().unwrap_or(0));
    let last = blend(padded(rest), padded(other_rest));
    rest.iter_mut().zip(last).for_each(|(pixel, blended)| *pixel = blended);
}

#[inline(always)]
fn over(top: [u32; BATCH], beneath: [u32; BATCH]) -> [u32; BATCH] {
    let top = u32x8::from_array(top);
    let share = u32x8::splat(256) - (top >> 24u32);
    let (share, beneath): (u16x16, u16x16) = (cast(share | share << 16u32), cast(beneath));
    let low = ((beneath & u16x16::splat(0xff)) * share) >> 8u16;
    let high = ((beneath >> 8u16) * share) & u16x16::splat(0xff00);
    cast(top + cast::<_, u32x8>(low | high))
}
