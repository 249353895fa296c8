//! The studio's text fields.

use i18n::tr;
use theme::{Edit, Font, LONGEST_HEADING, LONGEST_LABEL, LONGEST_TITLE, ThemeKey, breaks_line};

use super::{Field, Message, Studio, UndoGroup};
use crate::app::Event;
use crate::app::notices::{Notice, Topic};
use crate::app::screen::{Context, Response};
use crate::platform::background;
use crate::ui::Icon;

impl Studio {
    pub(super) fn type_in(
        &mut self,
        field: Field,
        text: &str,
        context: Context<'_>,
    ) -> Option<Response<Message>> {
        if field == Field::Color
            && let Some(edits) = self.pasted_list(text)
        {
            self.typed = None;
            return self.handle(Message::Edit(edits), context);
        }
        let longest = match field {
            Field::Label => LONGEST_LABEL,
            Field::Heading => LONGEST_HEADING,
            _ => LONGEST_TITLE,
        };
        let text: String = text.chars().filter(|&character| !breaks_line(character)).collect();
        if text.trim().chars().count() > longest {
            let refusal = Notice::brief(Icon::INFO, tr!("text-too-long", most = longest));
            return Some(Event::notice(Topic::Outcome, refusal).into());
        }
        self.typed = Some((field, text.clone()));
        let undo_group = Some((UndoGroup::Typing(field, self.part), context.now));
        let edit = match field {
            Field::Color => self.type_color(&text, context.now),
            Field::Family if self.families.is_empty() => {
                return Some(
                    background::run(|| Message::Families(Font::installed_families().into())).into(),
                );
            }
            Field::Title if !text.trim().is_empty() => {
                self.edit(&[Edit::set(ThemeKey::Title, text.trim())], undo_group)
            }
            Field::Label => {
                self.edit(&self.draft.theme().set_label(self.tile(), text.trim()), undo_group)
            }
            Field::Heading => {
                self.edit(&[Edit::set(ThemeKey::Style("heading"), text.trim())], undo_group)
            }
            Field::Family | Field::Title => None,
        };
        self.save(edit, context)
    }

    /// What a field shows: what is being typed there, or else `held`.
    pub(super) fn field_text(&self, field: Field, held: &str) -> String {
        let typed = self.typed.as_ref().filter(|(own, _)| *own == field);
        typed.map_or(held, |(_, text)| text).to_owned()
    }
}
