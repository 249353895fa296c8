use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const WIDTH: usize = 40;
const GROUND: u32 = 0xff20_80c0;

/// Rows with runs of all lengths, and pixels that are clear, opaque or in between.
fn picture() -> impl Strategy<Value = Vec<u32>> {
    let alpha = prop_oneof![Just(0), Just(255), any::<u8>()];
    let pixel = (alpha, any::<[u8; 3]>()).prop_map(|(alpha, [r, g, b])| {
        u32::from_be_bytes([alpha, r.min(alpha), g.min(alpha), b.min(alpha)])
    });
    let row = vec((pixel, 1..14_usize), WIDTH).prop_map(|runs| {
        Vec::from_iter(runs.into_iter().flat_map(|(pixel, count)| vec![pixel; count]).take(WIDTH))
    });
    vec((row, 1..3_usize), 1..6)
        .prop_map(|rows| rows.into_iter().flat_map(|(row, count)| row.repeat(count)).collect())
}

fn assert_is_over_ground(found: u32, top: [f32; 4], tolerance: f32) {
    for ((found, top_part), ground) in
        found.to_be_bytes().into_iter().zip(top).zip(GROUND.to_be_bytes())
    {
        let expected = top_part + f32::from(ground) * (1.0 - top[0] / 255.0);
        assert!((f32::from(found) - expected).abs() <= tolerance, "{found} for {expected}");
    }
}

fn parts(pixel: u32) -> [f32; 4] {
    pixel.to_be_bytes().map(f32::from)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_bitmap_draws_its_pixels_wherever_it_is_cut(pixels in picture(), first in -50..50_isize, length in 0..60_usize) {
        let bitmap = Bitmap::new(&pixels, WIDTH);
        for (index, row) in pixels.chunks(WIDTH).enumerate() {
            let mut target = vec![GROUND; length];
            bitmap.draw_row(index, first, &mut target);
            for (column, found) in (first..).zip(target) {
                let own = usize::try_from(column).ok().and_then(|column| row.get(column)).copied();
                assert_is_over_ground(found, parts(own.unwrap_or(0)), 1.0);
                prop_assert_eq!(found >> 24, 0xff);
            }
        }
    }

    #[test]
    fn a_stretched_bitmap_is_interpolated(pixels in picture(), size in [1..70_usize, 1..20_usize], first in -80..80_isize) {
        let bitmap = Bitmap::new(&pixels, WIDTH);
        let weight = |axis: usize, index: usize, source: usize| {
            let own = bitmap.size()[axis] as f32;
            let place = ((index as f32 + 0.5) * own / size[axis] as f32 - 0.5).clamp(0.0, own - 1.0);
            (1.0 - (place - source as f32).abs()).max(0.0)
        };
        let mut stretched = Stretched::new(&bitmap, size);
        for row in 0..size[1] {
            let mut target = vec![GROUND; 12];
            stretched.draw_row(row, first, &mut target);
            for (column, found) in (first..).zip(target) {
                let column = usize::try_from(column).ok().filter(|&column| column < size[0]);
                let share = |at: usize| column.map_or(0.0, |column| weight(0, column, at % WIDTH) * weight(1, row, at / WIDTH));
                let sum = |part: usize| pixels.iter().enumerate().map(|(at, &pixel)| parts(pixel)[part] * share(at)).sum();
                assert_is_over_ground(found, std::array::from_fn(sum), 5.0);
            }
        }
    }

    #[test]
    fn what_is_put_beneath_shows_through(mut pixels in picture(), length in 0..WIDTH) {
        let before = pixels.clone();
        put_beneath(&mut pixels[..length], &[GROUND; WIDTH]);
        pixels.into_iter().zip(before).take(length).for_each(|(found, top)| assert_is_over_ground(found, parts(top), 1.0));
    }
}
