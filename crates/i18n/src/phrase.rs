use std::fmt;
use std::path::PathBuf;

use jiff::civil::Date;

use crate::{DateForm, Language};

/// Text that is translated only when shown, so that it follows a change of language.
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
    /// A cause or a date, capitalised to start a sentence or a heading.
    Opening(Box<Phrase>),
    /// Each sentence gets a full stop if it has none, so that a screen reader pauses between them.
    Sentences(Vec<Phrase>),
    /// Text that is not translated.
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
                    arguments.into_iter().map(|(name, value)| (name, value.replace(from, to)));
                Self::Message(id, arguments.collect())
            }
            Self::Opening(phrase) => phrase.replace(from, to).opening(),
            Self::Sentences(parts) => {
                Self::Sentences(parts.into_iter().map(|part| part.replace(from, to)).collect())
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

/// Writes English, the language of the command line.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::default().write(self.clone()))
    }
}

/// Lets a phrase be the cause inside an `io::Error`.
impl std::error::Error for Phrase {}
