//! A solved board as bytes: a heading, and then blocks of entries, each with a checksum. The
//! entries are in order, so a value is found by reading a few blocks.

use std::cmp::Reverse;
use std::io::{self, Read, Seek, SeekFrom};

use game_core::Board;

use super::moves::Key;
use super::small_board::{KEY_BYTES, tile_sum};
use super::{Exact, Prospects, Solvable};

const VERSION: u32 = 1;
/// A key, a score in three bytes, and a chance in two.
const ENTRY: usize = KEY_BYTES + 5;
const PER_BLOCK: usize = 400;
const CHECKSUM: usize = 4;
const SCORE_STEPS: f32 = 512.0;
const CHANCE_STEPS: f32 = u16::MAX as f32;

type Entry = [u8; ENTRY];

/// The table is cut short, garbled, unreadable or from another version.
#[derive(Debug, PartialEq, Eq)]
pub struct Damaged;

impl From<io::Error> for Damaged {
    fn from(_: io::Error) -> Self {
        Self
    }
}

impl Solvable {
    fn heading(self) -> String {
        format!("iced-2048 exact values, version {VERSION}, {}\n", self.shape())
    }

    fn blocks(self) -> usize {
        self.boards().div_ceil(PER_BLOCK)
    }

    pub fn table_bytes(self) -> usize {
        self.heading().len() + self.boards() * ENTRY + self.blocks() * CHECKSUM
    }
}

/// Seeded with the block's index, so that a misplaced block fails too.
fn checksum(block: usize, entries: &[u8]) -> [u8; CHECKSUM] {
    let mut hasher = crc32fast::Hasher::new_with_initial(block as u32 + 1);
    hasher.update(entries);
    hasher.finalize().to_le_bytes()
}

fn number(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// The order in which the solver finishes boards.
fn order(key: Key) -> (Reverse<u32>, Key) {
    (Reverse(tile_sum(key)), key)
}

pub struct TableWriter {
    bytes: Vec<u8>,
    entries: usize,
}

impl TableWriter {
    pub fn new(solvable: Solvable) -> Self {
        let mut bytes = Vec::with_capacity(solvable.table_bytes());
        bytes.extend(solvable.heading().bytes());
        Self { bytes, entries: 0 }
    }

    pub fn push(&mut self, key: Key, Prospects { score, target }: Prospects) {
        self.bytes.extend(&key.to_le_bytes()[..KEY_BYTES]);
        self.bytes.extend(&((score * SCORE_STEPS).round() as u32).to_le_bytes()[..3]);
        self.bytes.extend(((target * CHANCE_STEPS).round() as u16).to_le_bytes());
        self.entries += 1;
        if self.entries.is_multiple_of(PER_BLOCK) {
            self.end_block(PER_BLOCK);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        if !self.entries.is_multiple_of(PER_BLOCK) {
            self.end_block(self.entries % PER_BLOCK);
        }
        self.bytes
    }

    fn end_block(&mut self, entries: usize) {
        let start = self.bytes.len() - entries * ENTRY;
        self.bytes.extend(checksum((self.entries - 1) / PER_BLOCK, &self.bytes[start..]));
    }
}

pub struct Table<Source> {
    solvable: Solvable,
    source: Source,
}

impl<Source: Read + Seek> Table<Source> {
    /// Checks the heading and the length. A block is checked when it is read.
    pub fn open(solvable: Solvable, mut source: Source) -> Result<Self, Damaged> {
        let mut heading = solvable.heading().into_bytes();
        source.read_exact(&mut heading)?;
        let is_whole = source.seek(SeekFrom::End(0))? == solvable.table_bytes() as u64;
        (is_whole && heading == solvable.heading().as_bytes())
            .then_some(Self { solvable, source })
            .ok_or(Damaged)
    }

    pub fn check_every_block(&mut self) -> Result<(), Damaged> {
        (0..self.solvable.blocks()).try_for_each(|block| self.read_block(block).map(drop))
    }

    /// `board` must have the table's shape. `None` if it is locked, or if a move leads to a board
    /// that no game reaches.
    pub fn exact(&mut self, board: &Board) -> Result<Option<Exact>, Damaged> {
        Exact::new(board, |slid| self.solvable.key(slid).map_or(Ok(None), |key| self.find(key)))
    }

    fn find(&mut self, key: Key) -> Result<Option<Prospects>, Damaged> {
        let mut blocks = 0..self.solvable.blocks();
        while !blocks.is_empty() {
            let middle = blocks.start.midpoint(blocks.end);
            let entries = self.read_block(middle)?;
            match entries
                .binary_search_by_key(&order(key), |entry| order(number(&entry[..KEY_BYTES])))
            {
                Ok(index) => {
                    let (score, chance) = entries[index][KEY_BYTES..].split_at(3);
                    return Ok(Some(Prospects {
                        score: number(score) as f32 / SCORE_STEPS,
                        target: number(chance) as f32 / CHANCE_STEPS,
                    }));
                }
                Err(0) => blocks.end = middle,
                Err(index) if index == entries.len() => blocks.start = middle + 1,
                Err(_) => break,
            }
        }
        Ok(None)
    }

    fn read_block(&mut self, block: usize) -> Result<Vec<Entry>, Damaged> {
        let start = self.solvable.heading().len() + block * (PER_BLOCK * ENTRY + CHECKSUM);
        let count = PER_BLOCK.min(self.solvable.boards() - block * PER_BLOCK);
        let mut bytes = vec![0; count * ENTRY + CHECKSUM];
        self.source.seek(SeekFrom::Start(start as u64))?;
        self.source.read_exact(&mut bytes)?;
        let (entries, check) = bytes.split_at(count * ENTRY);
        (check == checksum(block, entries)).then(|| entries.as_chunks().0.to_vec()).ok_or(Damaged)
    }
}
