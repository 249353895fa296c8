//! The learned evaluation of 4×4 boards: a weight for each pattern of five cells, added up.

use std::sync::OnceLock;

use super::packed::Packed;
use super::patterns::{self, COUNT, FAMILY, WEIGHT_UNIT};
use super::stage::Stage;

/// Written by the `train` program, whose `store.rs` describes the format.
const FILES: [&[u8]; 2] =
    [include_bytes!("../networks/early.bin"), include_bytes!("../networks/late.bin")];

pub struct Network(Box<[i16; COUNT]>);

impl Network {
    /// Unpacks the network on first use. `None` for the crowded stage, whose network is hashed.
    pub fn of(stage: Stage) -> Option<&'static Self> {
        static NETWORKS: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];
        let file = FILES.get(stage as usize)?;
        Some(
            NETWORKS[stage as usize].get_or_init(|| Self::unpack(file).expect("the file is whole")),
        )
    }

    /// How many of the coming moves a player with no lookahead would survive.
    #[inline]
    pub fn value(&self, board: Packed) -> f32 {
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
