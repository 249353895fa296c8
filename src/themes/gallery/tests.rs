use std::cell::RefCell;
use std::fs;

use iced::Size;
use tempfile::TempDir;
use theme::{Catalog, LIGHT};

use super::*;
use crate::ui::list;

/// Listed, with no card read yet. Each of the player's 300 themes has pictures.
fn crowded(selected: &str) -> (TempDir, Gallery) {
    let folder = tempfile::tempdir().unwrap();
    for number in 100..400 {
        fs::write(folder.path().join(format!("t{number}.toml")), "extends = 'cosmos'").unwrap();
    }
    let mut gallery = Gallery::new(selected);
    gallery.list.follow(list::Event::Resized(Size::new(520.0, 500.0), 0.0));
    gallery.show(Arc::new(ThemeList::new(Catalog::scan(folder.path()), Default::default())));
    (folder, gallery)
}

fn read_cards(gallery: &mut Gallery, is_wanted: impl Fn() -> bool) -> Option<Event> {
    let batches = RefCell::new(Vec::new());
    gallery.take_request().unwrap().run(is_wanted, |batch| batches.borrow_mut().push(batch));
    batches
        .take()
        .into_iter()
        .filter_map(|batch| {
            gallery.cards.receive(batch);
            gallery.select(gallery.awaited?)?.event
        })
        .next_back()
}

/// How many cards are held, and how many of those have their pictures.
fn counts(gallery: &Gallery) -> (usize, usize) {
    let held: Vec<_> =
        (0..gallery.cards.len()).filter_map(|index| gallery.cards.get(index)).collect();
    (held.len(), held.iter().filter(|card| card.is_final()).count())
}

#[test]
fn only_cards_near_the_view_are_held_and_only_those_in_it_are_decoded() {
    let (_folder, mut gallery) = crowded("t200");
    read_cards(&mut gallery, || true);
    assert_eq!(counts(&gallery), (60, 12));
    // The previewed card's pictures are then made at full size.
    read_cards(&mut gallery, || true);
    assert_eq!(counts(&gallery), (60, 12));
    assert!(gallery.take_request().is_none());

    for _ in 0..30 {
        let _ = gallery.step(Direction::Down);
    }
    read_cards(&mut gallery, || true);
    assert_eq!(counts(&gallery), (60, 12));
}

#[test]
fn a_cancelled_request_reads_nothing() {
    let (_folder, mut gallery) = crowded("t200");
    read_cards(&mut gallery, || false);
    assert_eq!(counts(&gallery), (0, 0));
}

#[test]
fn enter_on_a_card_that_is_still_being_read_keeps_it_when_it_comes() {
    let (_folder, mut gallery) = crowded(LIGHT);
    let _ = gallery.step(Direction::Right);
    assert!(gallery.choose(gallery.previewed, true).is_none());
    let Some(Event::Themes(request)) = read_cards(&mut gallery, || true) else {
        panic!("not kept")
    };
    assert!(matches!(*request, themes::Message::Select { name, .. } if name == theme::DARK));
}
