//! A move's time in eleven bits, as 2048verse has it: to the millisecond while it is short, and
//! then to about one part in a hundred.

pub const BITS: u32 = 11;
pub const UNKNOWN: u16 = (1 << BITS) - 1;

/// For each value of the top three bits: the base time, and the step that the other eight count.
const SCALES: [(u64, u64); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16384, 192),
    (65536, 768),
    (266734, 3072),
    (1053166, 12288),
];

pub fn duration(code: u16) -> Option<u64> {
    let (base, step) = SCALES.get(usize::from(code >> 8)).filter(|_| code != UNKNOWN)?;
    Some(base + step * u64::from(code & 255))
}

/// Rounds up to the nearest time that has a code. `None` past the longest, about 70 minutes.
pub fn at_least(milliseconds: u64) -> Option<u16> {
    let counts =
        SCALES.iter().map(|&(base, step)| milliseconds.saturating_sub(base).div_ceil(step));
    let (count, scale) = counts.zip(0u16..).find(|&(count, _)| count < 256)?;
    Some(scale << 8 | count as u16).filter(|&code| code != UNKNOWN)
}
