//! What the player has learned. Every window adds to the file as it finds it.

use super::Archive;
use crate::format::learning::Learning;
use crate::format::versioned::Versioned;
use crate::storage::disk::WriteError;

impl Archive {
    pub fn learning(&mut self) -> Learning {
        let copies = self.files.newest_first(&self.files.paths.learning());
        let mut learning = Learning::default();
        self.files.read(&copies).iter().rev().for_each(|copy| learning.merge(&copy.value));
        learning.merge(&self.unwritten_learning);
        learning
    }

    pub fn add_learning(&mut self, change: &Learning) {
        self.unwritten_learning.merge(change);
    }

    pub(super) fn write_learning(&mut self) -> Result<(), WriteError> {
        if self.unwritten_learning != Learning::default() {
            let text = self.learning().to_text();
            // A copy that must be left alone gets its own notice. It is no reason to say that games are not saved.
            let copies = self.files.paths.learning().both();
            let [main, backup] =
                copies.map(|path| self.files.replace::<Learning>(&path, text.as_bytes()));
            main.and(backup)?;
            self.unwritten_learning = Learning::default();
        }
        Ok(())
    }
}
