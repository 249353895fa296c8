//! The gallery's cards. Every theme is listed, but only those near the view are read and cached.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use i18n::Phrase;
use theme::{Catalog, Group};

use super::card::{Card, sample_tiles};
use crate::themes::position_of;
use crate::ui::LoadedTheme;
use crate::ui::loaded_theme::ImageCache;

/// Cards are read this far beyond the view, so that they are there when it scrolls.
const MARGIN: usize = 24;

/// The themes folder at one moment.
#[derive(Debug, Default)]
pub struct ThemeList {
    catalog: Catalog,
    names: Vec<String>,
    /// The titles of the themes for a light and a dark desktop.
    pair: [Phrase; 2],
}

impl ThemeList {
    pub fn new(catalog: Catalog, pair: [String; 2]) -> Self {
        let pair =
            pair.map(|name| catalog.load(&name).map_or(name.into(), |theme| theme.shown_title()));
        Self { names: catalog.names().into_iter().collect(), catalog, pair }
    }

    fn read(&self, index: usize) -> Card {
        let name = self.names[index].clone();
        Card { loaded: self.catalog.load(&name).map(LoadedTheme::plain), name }
    }
}

/// The cards to read for one position of the view.
#[derive(Debug)]
pub struct CardRequest {
    listing: Arc<ThemeList>,
    visible: Range<usize>,
    nearby: Range<usize>,
    images: ImageCache,
    /// The card whose images are also wanted at full size.
    previewed: Option<usize>,
    full_images: ImageCache,
}

/// Some of a request's cards, by index.
#[derive(Debug, Clone)]
pub struct CardBatch {
    listing: Arc<ThemeList>,
    cards: Vec<(usize, Card)>,
    preview: Option<(usize, Box<LoadedTheme>)>,
}

impl CardRequest {
    /// Reads the themes, then makes the images of the visible cards, for as long as `is_wanted`.
    /// Slow: not for the UI thread.
    pub fn run(self, is_wanted: impl Fn() -> bool, send: impl Fn(CardBatch)) {
        let send_with =
            |cards, preview| send(CardBatch { listing: self.listing.clone(), cards, preview });
        let send = |cards| send_with(cards, None);
        let read = |range: Range<usize>| -> Vec<_> {
            range
                .take_while(|_| is_wanted())
                .map(|index| (index, self.listing.read(index)))
                .collect()
        };
        let visible = read(self.visible.clone());
        send(visible.clone());
        send(read(self.visible.end..self.nearby.end));
        send(read(self.nearby.start..self.visible.start));

        let shown = sample_tiles();
        for (index, Card { name, loaded }) in
            visible.into_iter().filter(|(_, card)| !card.is_final())
        {
            let loaded = loaded.map(|loaded| {
                LoadedTheme::load(loaded.theme, &self.images, |tile| {
                    shown.contains(&tile) && is_wanted()
                })
            });
            send(vec![(index, Card { name, loaded })]);
        }
        if let Some(index) = self.previewed.filter(|_| is_wanted())
            && let Ok(card) = self.listing.read(index).loaded
        {
            let full = LoadedTheme::load(card.theme, &self.full_images, |_| is_wanted());
            send_with(Vec::new(), Some((index, Box::new(full))));
        }
    }
}

#[derive(Debug)]
pub(super) struct Cards {
    listing: Arc<ThemeList>,
    pair: [Phrase; 2],
    /// While a newer listing is on its way, no cards are requested.
    is_listing: bool,
    /// The visible range of the last request.
    requested: Option<Range<usize>>,
    cache: BTreeMap<usize, Card>,
    images: ImageCache,
    /// The last previewed card that has images, and its theme with full-size images once loaded.
    preview: Option<(usize, Option<Box<LoadedTheme>>)>,
    full_images: ImageCache,
}

impl Cards {
    pub fn new() -> Self {
        Self {
            listing: Arc::default(),
            pair: Default::default(),
            is_listing: true,
            requested: None,
            cache: BTreeMap::new(),
            images: ImageCache::for_thumbnails(),
            preview: None,
            full_images: ImageCache::for_board(),
        }
    }

    pub fn len(&self) -> usize {
        self.listing.names.len()
    }

    pub fn name(&self, index: usize) -> Option<&str> {
        self.listing.names.get(index).map(String::as_str)
    }

    /// The card's name, if its theme is one of the player's files.
    pub fn own_name(&self, index: usize) -> Option<&str> {
        self.name(index).filter(|name| self.listing.catalog.file_of(name).is_some())
    }

    pub fn range(&self, group: Group) -> Range<usize> {
        let first_from = |rank| (0..self.len()).find(|&card| Group::at(card) as u8 >= rank);
        let [start, end] =
            [group as u8, group as u8 + 1].map(|rank| first_from(rank).unwrap_or(self.len()));
        start..end
    }

    /// The titles of the themes for a light and a dark desktop.
    pub fn pair(&self) -> [Phrase; 2] {
        self.pair.clone()
    }

    /// A theme that is selected takes its place in the pair.
    pub fn pair_up(&mut self, theme: &theme::Theme) {
        self.pair[usize::from(theme.is_dark())] = theme.shown_title();
    }

    pub fn get(&self, index: usize) -> Option<&Card> {
        self.cache.get(&index)
    }

    /// A card's theme for the whole window. `None` if it is broken or not read yet.
    pub fn preview(&self, index: usize) -> Option<&LoadedTheme> {
        let full = self.preview.as_ref().filter(|(of, _)| *of == index);
        full.and_then(|(_, theme)| theme.as_deref()).or(self.get(index)?.loaded.as_ref().ok())
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        position_of(&self.listing.names, name)
    }

    pub fn expect_listing(&mut self) {
        self.is_listing = true;
    }

    /// Cached cards stay until they are read again, so that nothing flickers.
    pub fn relist(&mut self, listing: Arc<ThemeList>) {
        self.pair = listing.pair.clone();
        (self.listing, self.is_listing, self.requested) = (listing, false, None);
        self.preview = None;
        let old = std::mem::take(&mut self.cache).into_values();
        self.cache = old.filter_map(|card| Some((self.position(&card.name)?, card))).collect();
    }

    /// The cards to read for a visible range, or `None` if they were just requested. Evicts the
    /// cards that are far from it, except the cursor's and the previewed one.
    pub fn request(
        &mut self,
        visible: Range<usize>,
        in_use @ [_, previewed]: [usize; 2],
    ) -> Option<CardRequest> {
        let is_new = self.preview.as_ref().is_none_or(|(of, _)| *of != previewed);
        if is_new && self.preview(previewed).is_some_and(LoadedTheme::has_images) {
            (self.preview, self.requested) = (Some((previewed, None)), None);
        }
        let visible = visible.start.min(self.len())..visible.end.min(self.len());
        if self.is_listing || self.requested.replace(visible.clone()) == Some(visible.clone()) {
            return None;
        }
        let nearby = visible.start.saturating_sub(MARGIN)..(visible.end + MARGIN).min(self.len());
        self.cache.retain(|index, _| nearby.contains(index) || in_use.contains(index));
        Some(CardRequest {
            listing: self.listing.clone(),
            visible,
            nearby,
            images: self.images.clone(),
            previewed: self.preview.as_ref().filter(|(_, full)| full.is_none()).map(|&(of, _)| of),
            full_images: self.full_images.clone(),
        })
    }

    pub fn receive(&mut self, batch: CardBatch) {
        if !Arc::ptr_eq(&batch.listing, &self.listing) {
            return;
        }
        if let (Some((wanted, full)), Some((index, made))) = (&mut self.preview, batch.preview)
            && *wanted == index
        {
            *full = Some(made);
        }
        for (index, card) in batch.cards {
            // A card without its images must not replace a cached one.
            if card.is_final() || !self.cache.contains_key(&index) {
                self.cache.insert(index, card);
            }
        }
    }
}
