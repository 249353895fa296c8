//! The network as a file: one deflate stream of
//!
//! 1. the low bytes of every family's weight, then the high bytes,
//! 2. in the same way, a mask of the members of each family that differ from it,
//! 3. a signed byte for each of those members, with the difference.

use coach::patterns::{FAMILY, WEIGHT_UNIT};

/// A difference is stored if its square, times how often it is used, reaches this.
const WORTH_STORING: f32 = 4_000.0;

pub fn pack(weights: &[f32], usage: &[u32]) -> Vec<u8> {
    let mut planes = vec![Vec::new(); 4];
    let mut offsets = Vec::new();
    for (weights, usage) in weights.chunks(FAMILY).zip(usage.chunks(FAMILY)) {
        let members =
            || weights.iter().zip(usage).map(|(weight, &uses)| (weight / WEIGHT_UNIT, uses as f32));
        // The small constant makes unused members count only in a family where none is used.
        let influence = |uses: f32| uses.sqrt() + 0.001;
        let mean = members().map(|(weight, uses)| weight * influence(uses)).sum::<f32>()
            / members().map(|(_, uses)| influence(uses)).sum::<f32>();
        let (shared, mut differing) = (mean.round(), 0_u16);
        for (member, (weight, uses)) in members().enumerate() {
            let offset = (weight - shared).round();
            if offset * offset * uses >= WORTH_STORING {
                differing |= 1 << member;
                offsets.push(offset as i8 as u8);
            }
        }
        let bytes = [(shared as i16).to_le_bytes(), differing.to_le_bytes()].concat();
        planes.iter_mut().zip(bytes).for_each(|(plane, byte)| plane.push(byte));
    }
    planes.push(offsets);
    miniz_oxide::deflate::compress_to_vec(&planes.concat(), 10)
}
