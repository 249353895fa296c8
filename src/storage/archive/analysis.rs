//! The stored analysis, which every window adds to.

use crate::format::analysis::Analysis;
use crate::storage::disk::WriteError;
use crate::storage::files::Files;

#[derive(Debug, Default)]
pub struct StoredAnalysis {
    unwritten: Option<Analysis>,
    /// As it was last read or written here.
    on_disk: Option<Analysis>,
    /// What another window has stored since this one's analysis board was opened.
    others: Option<Analysis>,
}

impl StoredAnalysis {
    pub fn load(&mut self, files: &mut Files) -> Option<Analysis> {
        if self.unwritten.is_some() {
            return self.unwritten.clone();
        }
        (self.on_disk, self.others) = (read(files), None);
        self.on_disk.clone()
    }

    pub fn keep(&mut self, analysis: Analysis) {
        self.unwritten = Some(analysis);
    }

    pub fn write(&mut self, files: &mut Files) -> Result<(), WriteError> {
        let Some(mut analysis) = self.unwritten.clone() else { return Ok(()) };
        let is_news =
            |found: &Analysis| self.on_disk.as_ref().is_none_or(|it| !it.has_positions_of(found));
        if let Some(found) = read(files).filter(is_news) {
            self.others = Some(found);
        }
        self.others.iter().for_each(|others| analysis.take_in(others));
        files.write_both(&files.paths.analysis(), &analysis)?;
        (self.on_disk, self.unwritten) = (Some(analysis), None);
        Ok(())
    }
}

fn read(files: &mut Files) -> Option<Analysis> {
    let copies = files.newest_first(&files.paths.analysis());
    files.read(&copies).into_iter().next().map(|it| it.value)
}
