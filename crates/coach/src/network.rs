//! The learned evaluation of 4×4 boards: a weight for each pattern of five cells, added up.

use std::sync::OnceLock;

use super::packed::Packed;
use super::patterns::{self, COUNT, FAMILY, WEIGHT_UNIT};

/// Written by `bin/train`, whose `store.rs` describes them.
const FILES: [&[u8]; 2] =
    [include_bytes!("../networks/early.bin"), include_bytes!("../networks/late.bin")];

/// An untidy board is harmless early and deadly late, which one sum of patterns cannot tell apart.
/// The second network takes over in the calm after a 4096 is made.
const LATE_SUM: u64 = 4_400;

pub struct Network(Box<[i16; COUNT]>);

impl Network {
    /// The one for boards whose tiles add up to about `sum`. It is unpacked on first use.
    pub fn for_sum(sum: u64) -> &'static Self {
        static NETWORKS: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];
        let stage = usize::from(sum >= LATE_SUM);
        NETWORKS[stage].get_or_init(|| Self::unpack(FILES[stage]).expect("the file is whole"))
    }

    /// How many more moves a game would last that looked no further ahead than this.
    #[inline]
    pub fn moves_left(&self, board: Packed) -> f32 {
        let weight = |&pattern: &u32| i32::from(self.0[pattern as usize % COUNT]);
        patterns::on(board).as_flattened().iter().map(weight).sum::<i32>().max(0) as f32
            * WEIGHT_UNIT
    }

    fn unpack(file: &[u8]) -> Option<Self> {
        let bytes = miniz_oxide::inflate::decompress_to_vec(file).ok()?;
        let (families, rest) = bytes.split_at_checked(4 * COUNT / FAMILY)?;
        let plane = |plane: usize, family: usize| families[plane * COUNT / FAMILY + family];
        let mut offsets = rest.iter().map(|&byte| i16::from(byte as i8));
        let mut weights = vec![0; COUNT];
        for (family, members) in weights.chunks_mut(FAMILY).enumerate() {
            members.fill(i16::from_le_bytes([plane(0, family), plane(1, family)]));
            let mut differing = u16::from_le_bytes([plane(2, family), plane(3, family)]);
            while differing != 0 {
                members[differing.trailing_zeros() as usize] += offsets.next()?;
                differing &= differing - 1;
            }
        }
        weights.try_into().ok().map(Self)
    }
}
