//! Choosing and making themes, through the whole interface.

mod choosing;
mod gallery;
mod pictures;
mod studio;
