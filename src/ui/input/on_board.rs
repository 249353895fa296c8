//! Lets a drag that begins on a button go on to move the tiles.

use iced::advanced::Shell;
use iced::{Event, mouse};

use crate::ui::decorator::{Content, Decorator};

/// Goes round a button that lies on the board. A button would keep its press from the board.
pub struct OnBoard;

impl<Message> Decorator<Message> for OnBoard {
    type State = ();

    fn update(
        &mut self,
        _: &mut (),
        content: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        let mut messages = Vec::new();
        let mut own = Shell::new(&mut messages);
        content.update(event, cursor, &mut own);
        shell.request_redraw_at(own.redraw_request());
        messages.into_iter().for_each(|message| shell.publish(message));
    }
}
