//! Blocks an empty paste, which would erase a text field's selection.

use iced::advanced::{Shell, mouse};
use iced::{Event, keyboard};

use crate::ui::Element;
use crate::ui::decorator::{Content, Decorator};

pub fn without_empty_pastes<'a, Message: 'a>(
    field: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    PasteFilter.around(field)
}

struct PasteFilter;

impl<Message> Decorator<Message> for PasteFilter {
    type State = ();

    fn update(
        &mut self,
        _: &mut (),
        content: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        let is_paste = matches!(
            event,
            Event::Keyboard(keyboard::Event::KeyPressed { key, physical_key, modifiers, .. })
                if modifiers.command() && !modifiers.alt() && key.to_latin(*physical_key) == Some('v')
        );
        // The field drops control characters, such as a line break.
        if !(is_paste && content.clipboard_text().chars().all(char::is_control)) {
            content.update(event, cursor, shell);
        }
    }
}
