use std::fmt;
use std::path::PathBuf;

use jiff::civil::Date;

use crate::{DateForm, Language};

/// Words that are put into a language only when they are shown, so that none outlast a change of it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Phrase {
    /// A Fluent message and its arguments. [`tr!`](crate::tr) makes one.
    Message(&'static str, Vec<(&'static str, Phrase)>),
    Number(u64),
    /// A number with one decimal.
    Tenths(u64),
    /// A time such as 1:23.45, whose point becomes the local decimal mark.
    Stopwatch(String),
    Date(Date, DateForm),
    /// A cause or a date, which may be in lower case, at the start of a sentence or a heading.
    Opening(Box<Phrase>),
    /// Each gets a full stop if it has none, so that a voice pauses between them.
    Sentences(Vec<Phrase>),
    /// The same in every language.
    Text(String),
}

/// `tr!("moves", count = 3)`. The id is a literal, so that a test can find every one in use.
#[macro_export]
macro_rules! tr {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::Message($id, vec![$((stringify!($name), $crate::Phrase::from($value))),*])
    };
}

impl Phrase {
    pub fn list(items: impl Iterator<Item = Self>) -> Option<Self> {
        items.reduce(|first, next| tr!("list", first = first, next = next))
    }

    pub fn opening(self) -> Self {
        Self::Opening(Box::new(self))
    }

    /// Replaces text in the parts that are not translated.
    pub fn replace(self, from: &str, to: &str) -> Self {
        match self {
            Self::Text(text) => Self::Text(text.replace(from, to)),
            Self::Message(id, arguments) => {
                let arguments =
                    arguments.into_iter().map(|(name, it)| (name, it.replace(from, to)));
                Self::Message(id, arguments.collect())
            }
            other => other,
        }
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&PathBuf> for Phrase {
    fn from(path: &PathBuf) -> Self {
        Self::Text(crate::sandboxed_name(path).unwrap_or(path).display().to_string())
    }
}

macro_rules! from_numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Phrase {
            fn from(number: $kind) -> Self {
                Self::Number(number as u64)
            }
        }
    )*};
}
from_numbers!(u8, u32, u64, usize);

/// In English, which is what the command line speaks.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::default().write(self.clone()))
    }
}

/// So it can be the cause within an `io::Error`.
impl std::error::Error for Phrase {}
