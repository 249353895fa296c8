//! The inner loops of an animation.
//!
//! A pixel is `0xAARRGGBB`, with premultiplied alpha.

mod bitmap;
mod blend;
mod stretch;

#[cfg(test)]
mod tests;

pub use bitmap::Bitmap;
pub use blend::{fill, put_beneath};
pub use stretch::Stretched;
