use std::sync::Arc;

const PAGE: usize = 256;

/// A list whose clones share their items, so that handing a game to the
/// saving thread costs the same at any length.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SharedList<T> {
    full_pages: Arc<Vec<Arc<Vec<T>>>>,
    last_page: Arc<Vec<T>>,
}

impl<T> Default for SharedList<T> {
    fn default() -> Self {
        Self { full_pages: Arc::default(), last_page: Arc::default() }
    }
}

impl<T: Clone> SharedList<T> {
    pub fn is_empty(&self) -> bool {
        self.last_page.is_empty()
    }

    pub fn len(&self) -> usize {
        self.full_pages.len() * PAGE + self.last_page.len()
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        match self.full_pages.get(index / PAGE) {
            Some(page) => page.get(index % PAGE),
            None => self.last_page.get(index - self.full_pages.len() * PAGE),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.full_pages.iter().chain([&self.last_page]).flat_map(|page| page.iter())
    }

    pub fn push(&mut self, item: T) {
        if self.last_page.len() == PAGE {
            Arc::make_mut(&mut self.full_pages).push(std::mem::take(&mut self.last_page));
        }
        Arc::make_mut(&mut self.last_page).push(item);
    }

    pub fn truncate(&mut self, len: usize) {
        if len >= self.len() {
            return;
        }
        // The last page is only ever empty in an empty list, so equal lists have equal pages.
        let full = len.saturating_sub(1) / PAGE;
        if let Some(page) = self.full_pages.get(full) {
            self.last_page = Arc::clone(page);
            Arc::make_mut(&mut self.full_pages).truncate(full);
        }
        Arc::make_mut(&mut self.last_page).truncate(len - full * PAGE);
    }
}
