//! How tiles lie against their neighbours: in falling chains, or buried.

use std::cmp::Reverse;

use game_core::{Board, Tile};

pub const SMALLEST_LINK: Tile = Tile::from_rank(4);

/// The large tiles that a top tile leads to, through neighbours that never get larger.
pub struct Chains {
    board: Board,
    cells: Vec<usize>,
    /// Each link is `[from, to]`: the cell of a tile, and of the tile that it waits to join.
    pub links: Vec<[usize; 2]>,
}

impl Chains {
    pub fn on(board: &Board) -> Self {
        let tops = board.tiles().filter(|&(_, tile)| Some(tile) == board.top_tile());
        let cells = tops.map(|(cell, _)| cell).collect();
        let mut chains = Self { board: *board, cells, links: Vec::new() };
        while let Some(link) = chains.next_link() {
            chains.cells.push(link[0]);
            chains.links.push(link);
        }
        chains
    }

    pub fn reach(&self, cell: usize) -> bool {
        self.cells.contains(&cell)
    }

    pub fn weight(&self) -> u64 {
        self.cells.iter().filter_map(|&cell| self.board.cells()[cell]).map(Tile::value).sum()
    }

    /// Links the largest tile that can be added to its smallest neighbour in a chain, so that
    /// chains wind as players build them.
    fn next_link(&self) -> Option<[usize; 2]> {
        let tile = |cell: usize| self.board.cells()[cell];
        let pairs = self
            .cells
            .iter()
            .flat_map(|&to| neighbours(&self.board, to).map(move |from| [from, to]));
        let falls =
            |&[from, to]: &[usize; 2]| (Some(SMALLEST_LINK)..=tile(to)).contains(&tile(from));
        let links = pairs.filter(falls).filter(|&[from, _]| !self.reach(from));
        links.max_by_key(|&[from, to]| (tile(from), Reverse(tile(to))))
    }
}

/// The cells whose neighbours are all larger by at least `doublings`.
pub fn buried(board: &Board, doublings: u8) -> impl Iterator<Item = usize> {
    let is_buried = move |&(cell, tile): &(usize, Tile)| {
        let wall = Some(Tile::from_rank(tile.rank() + doublings));
        neighbours(board, cell).all(|other| board.cells()[other] >= wall)
    };
    board.tiles().filter(is_buried).map(|(cell, _)| cell)
}

fn neighbours(board: &Board, cell: usize) -> impl Iterator<Item = usize> + use<> {
    let pairs = board.shape().lines().flat_map(|line| line.array_windows());
    pairs.filter_map(move |pair| match pair.map(usize::from) {
        [own, other] | [other, own] if own == cell => Some(other),
        _ => None,
    })
}
