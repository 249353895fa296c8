//! A board and its changes, in words. Rows and columns count on through a cube's layers.

use std::ops::Range;

use game_core::{Action, Board, Cell, Direction, Shape, Step};
use i18n::{Phrase, tr};

use crate::keys::Command;
use crate::ui::phrases::sentences;

/// The cells of each row.
pub fn rows(shape: Shape) -> Vec<Range<usize>> {
    let mut end = 0;
    let next_row = |length: usize| {
        end += length;
        end - length..end
    };
    shape.rows().repeat(shape.layers()).into_iter().map(next_row).collect()
}

/// The cell beside, above or below another, in the order in which the rows are read.
pub fn neighbour(shape: Shape, cell: usize, direction: Direction) -> Option<usize> {
    let (rows, (row, _)) = (rows(shape), row_and_column(shape, cell));
    let apart = |other: &usize| shape.cells()[*other].x.abs_diff(shape.cells()[cell].x);
    match direction {
        Direction::Left => cell.checked_sub(1).filter(|other| rows[row].contains(other)),
        Direction::Right => Some(cell + 1).filter(|other| rows[row].contains(other)),
        Direction::Up => rows[row.checked_sub(1)?].clone().min_by_key(apart),
        // On the hexagon two cells are equally near. Taking the last makes Up lead back again.
        _ => rows.get(row + 1)?.clone().rev().min_by_key(apart),
    }
}

pub fn whole(board: &Board) -> Phrase {
    let (shape, height) = (board.shape(), board.shape().rows().len());
    let rows = rows(shape).into_iter().enumerate().flat_map(|(index, cells)| {
        let layer = layer_name(shape, index / height).filter(|_| index % height == 0);
        layer.into_iter().chain([row_of(board, index % height, cells)])
    });
    sentences(rows)
}

pub fn row(board: &Board, index: usize) -> Phrase {
    let (shape, height) = (board.shape(), board.shape().rows().len());
    let Some(cells) = rows(shape).get(index).cloned() else {
        return tr!("said-no-row", number = index + 1);
    };
    sentences(layer_name(shape, index / height).into_iter().chain([row_of(
        board,
        index % height,
        cells,
    )]))
}

pub fn column(board: &Board, index: usize) -> Phrase {
    let (shape, lengths) = (board.shape(), board.shape().rows());
    let (layer, column) = (index / lengths[0], index % lengths[0]);
    if !has_columns(shape) || layer >= shape.layers() {
        return tr!("said-no-column", number = index + 1);
    }
    let rows = rows(shape).into_iter().skip(layer * lengths.len()).take(lengths.len());
    let cells = contents(board, rows.map(|row| row.start + column));
    let words = tr!("said-column", number = column + 1, cells = cells);
    sentences(layer_name(shape, layer).into_iter().chain([words]))
}

/// A cell's content and position.
pub fn cell(board: &Board, cell: usize) -> Phrase {
    tr!("list", first = content(board, cell), next = place(board.shape(), cell))
}

pub fn content(board: &Board, cell: usize) -> Phrase {
    match board.cell(cell) {
        Cell::Empty => tr!("empty-cell"),
        Cell::Wall => tr!("said-wall"),
        Cell::Tile(tile) => tile.to_string().into(),
        Cell::Pinned(tile) => tr!("said-pinned", tile = tile.to_string()),
    }
}

/// A cell's position, and whether it is a puzzle's marked cell.
pub fn marked_place(shape: Shape, cell: usize, marked: Option<usize>) -> Phrase {
    match marked == Some(cell) {
        true => tr!("said-marked", place = place(shape, cell)),
        false => place(shape, cell),
    }
}

pub fn place(shape: Shape, cell: usize) -> Phrase {
    let ((row, column), height) = (row_and_column(shape, cell), shape.rows().len());
    let within = match has_columns(shape) {
        true => tr!("place", row = row % height + 1, column = column + 1),
        false => tr!("place-in-row", row = row + 1, cell = column + 1),
    };
    Phrase::list(layer_name(shape, row / height).into_iter().chain([within])).unwrap_or_default()
}

fn action(step: &Step) -> Phrase {
    let board = &step.after;
    match step.action {
        Action::Slide(direction) => Command::Move(direction).name(),
        Action::Swap(one, other) => {
            let [one, other] = [one, other].map(|index| cell(board, index.into()));
            tr!("said-swapped", one = one, other = other)
        }
        Action::Clear(_) => {
            let tile = step.removed.first().map(|(_, tile)| tile.to_string()).unwrap_or_default();
            tr!("said-cleared", tile = tile)
        }
    }
}

/// Which way the tiles went, what they made, and where the new one fell.
pub fn step(step: &Step) -> Phrase {
    let shape = step.after.shape();
    let mut made = Vec::from_iter(step.merges().map(|(_, tile)| tile));
    made.sort_by(|one, other| other.cmp(one));
    let made = Phrase::list(made.into_iter().map(|tile| tile.to_string().into()));
    let new_tile = step.after.tiles().find(|&(cell, _)| step.arrivals(cell) == 0);
    let parts = [
        Some(action(step)),
        made.map(|tiles| tr!("said-made", tiles = tiles)),
        new_tile.map(|(cell, tile)| {
            tr!("said-new-tile", tile = tile.to_string(), place = place(shape, cell))
        }),
    ];
    sentences(parts.into_iter().flatten())
}

fn row_of(board: &Board, index: usize, cells: Range<usize>) -> Phrase {
    tr!("said-row", number = index + 1, cells = contents(board, cells))
}

/// One word if the cells are all empty.
fn contents(board: &Board, cells: impl Iterator<Item = usize> + Clone) -> Phrase {
    let count =
        if cells.clone().all(|cell| board.cell(cell) == Cell::Empty) { 1 } else { usize::MAX };
    Phrase::list(cells.take(count).map(|cell| content(board, cell))).unwrap_or_default()
}

fn row_and_column(shape: Shape, cell: usize) -> (usize, usize) {
    let mut rows = rows(shape).into_iter().enumerate();
    rows.find(|(_, row)| row.contains(&cell))
        .map_or((0, 0), |(index, row)| (index, cell - row.start))
}

fn has_columns(shape: Shape) -> bool {
    shape.directions().contains(&Direction::Down)
}

fn layer_name(shape: Shape, layer: usize) -> Option<Phrase> {
    (shape.layers() > 1).then(|| match layer {
        0 => tr!("layer-front"),
        _ if layer + 1 == shape.layers() => tr!("layer-back"),
        _ => tr!("layer-middle"),
    })
}
