//! `desktop.toml`: what the window last learnt of the desktop, so that it opens right at once.

use serde::{Deserialize, Serialize};

use crate::format::text::Limit;
use crate::format::versioned::{self, Error, VERSION, Versioned};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Desktop {
    pub is_dark: bool,
}

impl Versioned for Desktop {
    const LIMIT: Limit = Limit::kib(64);

    fn parse(text: &str) -> Result<Self, Error> {
        versioned::deserialize(text)
    }

    fn to_text(&self) -> String {
        format!("version = {VERSION}\n{}", toml::to_string(self).expect("plain values"))
    }
}
