//! What each key does in the studio.

use i18n::tr;
use theme::Part;

use super::{Message, Slot, Studio, Tab};
use crate::app::Event;
use crate::app::notices::Notice;
use crate::app::screen::{Context, Response};
use crate::keys::Command;
use crate::platform::clipboard;
use crate::platform::file_dialog::Wanted;
use crate::ui::Icon;
use crate::{share, themes};

impl Studio {
    pub(super) fn on_command(
        &mut self,
        command: Command,
        context: Context<'_>,
    ) -> Option<Response<Message>> {
        match command {
            Command::Back => return Some(Event::Close.into()),
            Command::Move(direction) if self.preview.is_played() => {
                self.preview.play(direction, context.now)
            }
            Command::Move(direction) => {
                let next = self.preview.neighbour(self.marked(), direction)?;
                return self.handle(Message::SelectPart(Part::Tile(next)), context);
            }
            Command::NewGame => self.preview.set_played(!self.preview.is_played()),
            Command::PageUp | Command::PageDown if self.tab == Tab::Pictures => {
                let other = self.tile_beside(command == Command::PageDown)?;
                return self.handle(Message::Swap(self.tile(), other), context);
            }
            Command::Delete if self.tab == Tab::Pictures => {
                self.draft.theme().tile(self.tile()).picture.as_ref()?;
                let edits = self.draft.theme().set_picture(self.tile(), None);
                return self.handle(Message::Edit(edits), context);
            }
            Command::Undo | Command::Redo => {
                self.typed = None;
                let edit = self.draft.step(command == Command::Undo);
                return self.save(edit, context);
            }
            Command::Paste => {
                return Some(clipboard::text().map(Message::Pasted).into());
            }
            Command::Copy => {
                let color = self.target()?.color(&self.draft).to_string();
                let news = Notice::brief(Icon::COPY, tr!("color-copied", color = color.as_str()));
                return Some(share::copy(color, news));
            }
            Command::Import => {
                let slot = self.picture_slot();
                let wanted = if slot == Slot::FreeTiles { Wanted::Files } else { Wanted::File };
                return self.handle(Message::Choose(slot, wanted), context);
            }
            Command::Export => {
                let (name, title) = (self.session.name.clone(), self.draft.theme().title.clone());
                return Some(Event::from(themes::Message::Share { name, title }).into());
            }
            _ => {}
        }
        None
    }
}
