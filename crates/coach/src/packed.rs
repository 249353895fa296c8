//! A 4×4 board in one `u64`, and its slides by lookup table.

use std::sync::OnceLock;

use game_core::{Board, Direction, Rules, Shape, Tile};

pub(super) const ONE_PER_CELL: u64 = 0x1111_1111_1111_1111;

/// Four bits a cell, lowest first, each the exponent of a tile or 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Packed(pub u64);

impl Packed {
    /// Four bits cannot hold 65536. This sum leaves room for the tiles that a search adds.
    const MAX_SUM: u64 = 65_536 - 256;

    /// `None` for another shape, for walls, pins or other numbers, and where a search could meet a tile that does not fit.
    pub fn new(board: &Board) -> Option<Self> {
        let fits = board.shape() == Shape::CLASSIC
            && board.is_plain()
            && board.top_tile() <= Some(Tile::MAX_REACHED)
            && board.values().sum::<u64>() <= Self::MAX_SUM;
        fits.then(|| Self::from_tiles(board))
    }

    fn from_tiles(board: &Board) -> Self {
        let add = |packed: Self, (cell, tile): (usize, Tile)| packed.with(cell, tile.rank());
        board.tiles().fold(Self::default(), add)
    }

    pub fn unpack(self) -> Board {
        let mut board = Board::empty(Shape::CLASSIC);
        for cell in (0..16).filter(|&cell| self.exponent(cell) > 0) {
            board.set(cell, Tile::from_rank(self.exponent(cell)));
        }
        board
    }

    pub fn exponent(self, cell: usize) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 15
    }

    pub fn sum(self) -> u32 {
        (0..16).map(|cell| (1 << self.exponent(cell)) & !1).sum()
    }

    /// Fills a cell that is empty.
    pub fn with(self, cell: usize, exponent: u8) -> Self {
        Self(self.0 | u64::from(exponent) << (4 * cell))
    }

    /// A 1 in each cell that holds at least `exponent`, which must be from 1 to 16.
    #[inline(always)]
    pub fn cells_from(self, exponent: u8) -> u64 {
        const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        // With a byte to itself, a cell carries into its fifth bit just when it is high enough.
        let carries = |cells: u64| {
            ((cells & LOW) + u64::from(16 - exponent) * (LOW & ONE_PER_CELL)) >> 4 & LOW
        };
        carries(self.0) | carries(self.0 >> 4) << 4
    }

    /// Halves every tile whose exponent is above `exponent`.
    pub fn halved_above(self, exponent: u8) -> Self {
        Self(self.0 - self.cells_from(exponent + 1))
    }

    pub fn empty_cells(self) -> impl Iterator<Item = usize> + Clone {
        let pairs = self.0 | self.0 >> 2;
        let mut empty = !(pairs | pairs >> 1) & ONE_PER_CELL;
        std::iter::from_fn(move || {
            let cell = (empty != 0).then(|| empty.trailing_zeros() as usize / 4);
            empty &= empty.wrapping_sub(1);
            cell
        })
    }

    /// The board in its four turns, and the mirror image of each.
    pub fn symmetries(self) -> [Self; 8] {
        let (mirrored, turned) = (self.mirrored(), self.transposed());
        let both = turned.mirrored();
        let [a, b, c, d] = [self, mirrored, turned, both].map(Self::upside_down);
        [self, mirrored, turned, both, a, b, c, d]
    }

    /// The symmetry whose last cell is the largest corner, and whose last but one is that corner's
    /// larger neighbour.
    pub fn upright(self) -> Self {
        Self(self.symmetries().map(|view| view.0).into_iter().fold(0, u64::max))
    }

    fn transposed(self) -> Self {
        self.swapped(0x0000_f0f0_0000_f0f0, 12).swapped(0x0000_0000_ff00_ff00, 24)
    }

    fn mirrored(self) -> Self {
        self.swapped(0x0f0f_0f0f_0f0f_0f0f, 4).swapped(0x00ff_00ff_00ff_00ff, 8)
    }

    fn upside_down(self) -> Self {
        Self(self.0.rotate_left(32)).swapped(0x0000_ffff_0000_ffff, 16)
    }

    /// Swaps the bits under `mask` with the bits `distance` above them.
    fn swapped(self, mask: u64, distance: u32) -> Self {
        let difference = (self.0 ^ self.0 >> distance) & mask;
        Self(self.0 ^ difference ^ difference << distance)
    }
}

/// What every possible row becomes, leftwards and rightwards.
pub struct RowTable(Box<[[u16; 2]; 1 << 16]>);

impl RowTable {
    /// Built on first use, by the game's own slide.
    pub fn of(rules: Rules) -> &'static Self {
        static TABLES: [OnceLock<RowTable>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(rules.merges_repeat)].get_or_init(|| {
            let slides = (0..1 << 16).map(|row| {
                let board = Packed(row).unpack();
                [Direction::Left, Direction::Right]
                    .map(|direction| Packed::from_tiles(&board.slide(direction, rules).0).0 as u16)
            });
            Self(slides.collect::<Box<[_]>>().try_into().expect("one entry a row"))
        })
    }

    /// In the order of [`Direction::ARROWS`].
    pub fn slides(&self, board: Packed) -> [Packed; 4] {
        let [left, right] = self.sideways(board);
        let [up, down] = self.sideways(board.transposed()).map(Packed::transposed);
        [left, right, up, down]
    }

    fn sideways(&self, board: Packed) -> [Packed; 2] {
        let mut slid = [Packed(0); 2];
        for shift in [0, 16, 32, 48] {
            let [left, right] = self.0[usize::from((board.0 >> shift) as u16)];
            slid[0].0 |= u64::from(left) << shift;
            slid[1].0 |= u64::from(right) << shift;
        }
        slid
    }
}
