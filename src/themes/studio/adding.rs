//! Takes pictures, fonts and colours into the theme, from a dialog, a drop or the clipboard.

use std::sync::Arc;

use i18n::{Phrase, tr};
use iced::Task;
use theme::{Album, Crop, Edit, LuminanceRange, Palette, Part, ThemeKey};

use super::prepared_file::{self, Input, Prepared};
use super::{Message, Slot, Studio, Tab};
use crate::app::Event;
use crate::app::notices::{Notice, Topic};
use crate::app::screen::{Context, Response};

impl Studio {
    /// Where one picture goes if it is dropped, pasted, or opened with the Import key.
    pub(super) fn picture_slot(&self) -> Slot {
        match (self.tab, self.part) {
            (Tab::Colors, Part::Tile(tile)) if self.stop.is_none() => Slot::Tile(tile),
            (Tab::Colors, _) => Slot::Photo,
            (Tab::Pictures, _) => Slot::FreeTiles,
            (Tab::Style, _) => Slot::Backdrop,
        }
    }

    /// Starts once `input` yields.
    pub(super) fn prepare(
        &self,
        slot: Slot,
        input: Task<Input>,
        context: Context<'_>,
    ) -> Response<Message> {
        let (is_open, outbox) = (Arc::downgrade(&self.is_open), context.services.outbox.clone());
        let room = self.draft.theme().free_tiles().len();
        let is_wanted = is_open.clone();
        let preparing =
            input.then(move |input| prepared_file::prepare(slot, input, room, is_wanted.clone()));
        let checked = preparing.map(move |message| {
            if is_open.strong_count() == 0 && matches!(message, Message::Prepared(_)) {
                outbox(Event::notice(Topic::Outcome, Notice::info(tr!("file-came-late"))));
            }
            message
        });
        checked.into()
    }

    /// The files are beside the theme now, at `paths`.
    pub(super) fn on_added(
        &mut self,
        prepared: Prepared,
        paths: Vec<String>,
        context: Context<'_>,
    ) -> Response<Message> {
        let path = || paths.first().cloned().unwrap_or_default();
        // With no warning, this withdraws any notice that an earlier file was refused.
        let mut warning = None;
        let edits = match prepared {
            Prepared::Tiles(slot, mut album) => {
                let edits = self.album_edits(slot, &mut album, &paths);
                warning = what_was_left_out(&album).map(Notice::warning);
                edits
            }
            Prepared::Backdrop(_, extremes, palette) => {
                self.backdrop_edits(path(), extremes, palette)
            }
            Prepared::Font(_) => vec![Edit::set(ThemeKey::Style("font"), path())],
            Prepared::Colors(edits) => {
                self.go_to(Tab::Colors);
                edits
            }
        };
        let edit = self.draft.edit(&edits, None);
        let saving = self.save(edit, context).unwrap_or_default();
        Response::from(Event::Notice(Topic::Outcome, warning.map(Box::new))).and(saving.task)
    }

    fn album_edits(&mut self, slot: Slot, album: &mut Album, paths: &[String]) -> Vec<Edit> {
        let theme = self.draft.theme();
        let tiles = match slot {
            Slot::Tile(tile) => vec![tile],
            _ if paths.len() == 1 && theme.tile(self.tile()).picture.is_none() => vec![self.tile()],
            _ => theme.free_tiles(),
        };
        album.left_over += paths.len().saturating_sub(tiles.len());
        // A name that was typed while the pictures were read stays.
        album.title.take_if(|_| self.stock_title.as_ref() != Some(&theme.title));
        let is_new = self.blank.as_ref().is_some_and(|blank| {
            blank.colors == theme.colors && blank.all_tiles().eq(theme.all_tiles())
        });
        let edits = album.edits(paths, &tiles, theme, is_new);
        self.part = Part::Tile(tiles.first().copied().unwrap_or(self.tile()));
        self.go_to(Tab::Pictures);
        edits
    }

    fn backdrop_edits(
        &self,
        path: String,
        extremes: LuminanceRange,
        palette: Option<Palette>,
    ) -> Vec<Edit> {
        let theme = self.draft.theme();
        let mut edits = vec![
            Edit::set(ThemeKey::Style("backdrop"), path),
            Edit::leave_out(ThemeKey::Style("backdrop_crop"), Crop::default()),
        ];
        // The board lets the backdrop through, unless the player has chosen its colour.
        let (own, colors) =
            (Palette { is_see_through: true, ..self.draft.palette() }, theme.colors);
        edits.extend(
            palette.map_or_else(|| own.accent_edits(theme), |new| new.edits_around_pictures(theme)),
        );
        let (page, text) =
            palette.map_or((colors.background, colors.text), |new| (new.background(), new.text()));
        edits.push(extremes.dimming(page, text));
        edits
    }
}

/// Gives the first refusal's reason, and the names of the others.
fn what_was_left_out(album: &Album) -> Option<Phrase> {
    const MOST_NAMED: usize = 30;
    let reason = album.refused.first().map(|(_, problem)| problem.brief().phrase().opening());
    let others = Vec::from_iter(album.refused.iter().skip(1).map(|(name, _)| name.as_str()));
    let more = if others.len() > MOST_NAMED { ", …" } else { "" };
    let names = others[..others.len().min(MOST_NAMED)].join(", ") + more;
    let others = (!others.is_empty()).then(|| tr!("also-left-out", names = names));
    let left_over = album.left_over_problem().map(|problem| problem.phrase().opening());
    let sentences = Vec::from_iter([reason, others, left_over].into_iter().flatten());
    (!sentences.is_empty()).then_some(Phrase::Sentences(sentences))
}
