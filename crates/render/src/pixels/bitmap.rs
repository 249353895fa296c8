use std::ops::Range;

use crate::pixels::blend::{self, put_color_on, put_on};

/// Fewer equal pixels than this are not worth a run of their own.
const SHORTEST_RUN: usize = 8;

/// A run-length encoded picture. Tiles are mostly one colour, so this is small and quick to draw.
#[derive(Debug)]
pub struct Bitmap {
    width: usize,
    /// Each row is a range of `runs`. A row that repeats the one above shares its range.
    rows: Vec<Range<usize>>,
    runs: Vec<Run>,
    /// The pixels of the runs that vary.
    pixels: Vec<u32>,
}

#[derive(Debug)]
struct Run {
    columns: Range<usize>,
    fill: Fill,
}

#[derive(Debug, Clone, Copy)]
enum Fill {
    Color(u32),
    /// Varying pixels, from index `start` of `Bitmap::pixels`.
    Pixels {
        start: usize,
        are_opaque: bool,
    },
}

fn is_opaque(pixel: u32) -> bool {
    pixel >> 24 == 0xff
}

impl Bitmap {
    /// `width` must not be 0.
    pub fn new(pixels: &[u32], width: usize) -> Self {
        let mut bitmap = Self { width, rows: Vec::new(), runs: Vec::new(), pixels: Vec::new() };
        let (mut above, mut runs): (&[u32], _) = (&[], 0..0);
        for row in pixels.chunks_exact(width) {
            if row != above {
                (above, runs) = (row, bitmap.push_runs(row));
            }
            bitmap.rows.push(runs.clone());
        }
        bitmap.pixels.shrink_to_fit();
        bitmap
    }

    pub fn size(&self) -> [usize; 2] {
        [self.width, self.rows.len()]
    }

    /// Blends a row over `target`, whose first pixel is at the bitmap's column `first`.
    pub fn draw_row(&self, row: usize, first: isize, target: &mut [u32]) {
        let (least, most) = (first, first + target.len() as isize);
        for Run { columns, fill } in &self.runs[self.rows[row].clone()] {
            let [from, to] =
                [columns.start, columns.end].map(|column| (column as isize).clamp(least, most));
            if from == to {
                continue;
            }
            let part = &mut target[(from - first) as usize..(to - first) as usize];
            match *fill {
                Fill::Color(color) if is_opaque(color) => blend::fill(part, color),
                Fill::Color(color) => put_color_on(part, color),
                Fill::Pixels { start, are_opaque } => {
                    let own = &self.pixels[start + from as usize - columns.start..][..part.len()];
                    if are_opaque { part.copy_from_slice(own) } else { put_on(part, own) }
                }
            }
        }
    }

    pub(crate) fn are_rows_equal(&self, one: usize, other: usize) -> bool {
        self.rows[one] == self.rows[other]
    }

    fn push_runs(&mut self, row: &[u32]) -> Range<usize> {
        let (first, mut column) = (self.runs.len(), 0);
        for equal in row.chunk_by(|one, other| one == other) {
            let (columns, are_opaque) = (column..column + equal.len(), is_opaque(equal[0]));
            column = columns.end;
            if equal.len() >= SHORTEST_RUN {
                // A transparent run draws nothing.
                self.runs.extend(
                    (equal[0] != 0).then_some(Run { columns, fill: Fill::Color(equal[0]) }),
                );
                continue;
            }
            match self.runs[first..].last_mut() {
                Some(Run {
                    columns: last,
                    fill: Fill::Pixels { are_opaque: is_last_opaque, .. },
                }) if last.end == columns.start && *is_last_opaque == are_opaque => {
                    last.end = columns.end
                }
                _ => {
                    let fill = Fill::Pixels { start: self.pixels.len(), are_opaque };
                    self.runs.push(Run { columns, fill });
                }
            }
            self.pixels.extend(equal);
        }
        first..self.runs.len()
    }
}
