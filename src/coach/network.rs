//! The learned evaluation of 4×4 boards: a weight for each pattern of five cells, added up.

use std::sync::OnceLock;

use super::packed::Packed;
use super::patterns::{self, COUNT, FAMILY, WEIGHT_UNIT};

/// Written by `assets/coach/train`, whose `store.rs` describes it.
const FILE: &[u8] = include_bytes!("../../assets/coach/network.bin");

pub struct Network(Box<[i16; COUNT]>);

impl Network {
    /// Unpacked on first use.
    pub fn get() -> &'static Self {
        static NETWORK: OnceLock<Network> = OnceLock::new();
        NETWORK.get_or_init(|| Self::unpack(FILE).expect("the embedded network is whole"))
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
