//! Takes everything but the picture out of a JPEG file, without compressing it again.

const START: [u8; 2] = [0xff, 0xd8];
const END: u8 = 0xd9;
const SCAN: u8 = 0xda;

/// Only segments that a decoder needs are copied, so unknown kinds of metadata go too, and so does
/// whatever follows the end. `None` if a segment is cut short.
pub fn strip(file: &[u8]) -> Option<Vec<u8>> {
    let (mut bare, mut rest) = (START.to_vec(), file.strip_prefix(&START)?);
    while let [0xff, kind, after @ ..] = &rest[next_marker(rest)..]
        && *kind != END
    {
        let length = u16::from_be_bytes(*after.first_chunk()?);
        let (segment, following) = after.split_at_checked(length.into())?;
        let scan = if *kind == SCAN { next_marker(following) } else { 0 };
        if is_needed(*kind, segment.get(2..)?) {
            bare.extend([0xff, *kind].iter().chain(segment));
            bare.extend_from_slice(&following[..scan]);
        }
        rest = &following[scan..];
    }
    bare.extend([0xff, END]);
    Some(bare)
}

/// Escaped bytes, restart markers and padding belong to a scan.
fn next_marker(bytes: &[u8]) -> usize {
    let is_marker = |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7 | 0xff);
    bytes.windows(2).position(is_marker).unwrap_or(bytes.len())
}

fn is_needed(kind: u8, contents: &[u8]) -> bool {
    match kind {
        // Frames, tables and scans.
        0xc0..=0xc7 | 0xc9..=0xcf | SCAN..=0xdd => true,
        // These segments say how colours are coded. A longer JFIF segment has a thumbnail.
        0xe0 => contents.starts_with(b"JFIF\0") && contents.len() == 14,
        0xee => contents.starts_with(b"Adobe") && contents.len() == 12,
        _ => false,
    }
}
