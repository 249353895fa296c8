//! JPEG, straight from the decoder that `image` wraps. `image` itself would hold a photo at its
//! full size, and show a truncated one as half grey: see `a_picture_that_is_cut_short_is_refused`.

use std::io::{self, BufRead, Cursor, Seek};

use i18n::tr;
use image::RgbImage;
use image::metadata::Orientation;
use store::memory;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale, SampleRatios};

use super::decode::{self, Decoded};

const END_MARKER: [u8; 2] = [0xff, 0xd9];

pub fn dimensions(bytes: impl BufRead + Seek) -> io::Result<(u32, u32)> {
    open(bytes, false).map(|(_, dimensions)| dimensions)
}

/// Shrinks the picture while decoding, but to no less than `side` either way.
pub fn decode(bytes: &[u8], side: u32) -> io::Result<Decoded> {
    // Cameras write small faults that every viewer forgives, so strict mode is only used to tell
    // whether a truncated file lacks more than its end marker.
    decode_as(bytes, side, false).or_else(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => {
            memory::check(bytes.len() as u64)?;
            decode_as(&[bytes, &END_MARKER].concat(), side, true).or(Err(error))
        }
        _ => Err(error),
    })
}

fn decode_as(bytes: &[u8], side: u32, is_strict: bool) -> io::Result<Decoded> {
    let (mut decoder, (width, height)) = open(Cursor::new(bytes), is_strict)?;
    decode::check_size(width, height)?;
    // Nothing in a progressive file says how much more detail was to come.
    if is_strict && decoder.info().is_some_and(|info| info.sof.is_progressive()) {
        return Err(decode::cut_short());
    }
    // Otherwise the missing part is silently left grey.
    decoder.set_incremental_mode(true);

    let mut smaller = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half]
        .into_iter()
        .filter_map(|scale| Some((scale, decoder.scaled_dimensions(scale)?)))
        .map(|(scale, (width, height))| (scale, width as u32, height as u32));
    let smallest = smaller.find(|&(_, width, height)| width.min(height) >= side);
    let coefficients = coefficient_bytes(&decoder);
    let (width, height) = smallest.map_or((width, height), |(_, width, height)| (width, height));
    let count = u64::from(width) * u64::from(height);
    decode::check_memory(coefficients + 3 * count, count, side)?;
    let mut pixels = RgbImage::new(width, height);
    match smallest {
        Some((scale, ..)) => decoder.decode_scaled_into(scale, &mut pixels),
        None => decoder.decode_into(&mut pixels),
    }
    .map_err(explain)?;

    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    Ok(Decoded {
        pixels: pixels.into(),
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
        icc_profile: decoder.icc_profile(),
    })
}

/// A progressive file is held at its full size until its last scan, however small the result is.
fn coefficient_bytes(decoder: &JpegDecoder<Cursor<&[u8]>>) -> u64 {
    let info = decoder.info().filter(|_| decoder.buffers_all_coefficients() == Some(true));
    info.map_or(0, |info| {
        let subsampling = match info.sample_ratio {
            SampleRatios::HV => 4,
            SampleRatios::H | SampleRatios::V => 2,
            _ => 1,
        };
        let pixels = u64::from(info.width) * u64::from(info.height);
        let samples = pixels + pixels * u64::from(info.components.saturating_sub(1)) / subsampling;
        // The decoder has a second copy for the scan that it is reading.
        2 * samples * size_of::<i16>() as u64
    })
}

fn open<R: BufRead + Seek>(bytes: R, is_strict: bool) -> io::Result<(JpegDecoder<R>, (u32, u32))> {
    let options = DecoderOptions::default()
        .set_strict_mode(is_strict)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(bytes, options);
    decoder.decode_headers().map_err(explain)?;
    let info = decoder.info().ok_or_else(decode::cut_short)?;
    Ok((decoder, (info.width.into(), info.height.into())))
}

fn explain(error: DecodeErrors) -> io::Error {
    if error.is_recoverable_eof() {
        decode::cut_short()
    } else {
        io::Error::other(tr!("cause-damaged-picture", detail = error.to_string().trim()))
    }
}
