//! Carries out a screen reader's requests, and sends it the window's outline.

use iced::advanced::Shell;

use super::stops::Stops;
use super::{FocusRoot, FocusState};
use crate::ui::Value;
use crate::ui::control::SyntheticInput;
use crate::ui::decorator::Content;
use crate::ui::reader::{ItemId, Outline};

pub struct Link<'a, Message> {
    /// The outline that the reader last received.
    pub known: &'a Outline,
    pub request: Option<Request>,
    /// Says that the request has been carried out.
    pub on_served: fn() -> Message,
    pub on_change: fn(Outline) -> Message,
}

#[derive(Debug, Clone, Copy)]
pub struct Request {
    /// If the item is not a control, the focus is cleared.
    pub item: ItemId,
    pub kind: RequestKind,
}

#[derive(Debug, Clone, Copy)]
pub enum RequestKind {
    Focus,
    Press,
    /// Sets a slider's value.
    Set(f64),
}

impl<Message> FocusRoot<'_, Message> {
    pub(super) fn serve_reader(
        &mut self,
        state: &mut FocusState,
        content: &mut Content<'_, '_, Message>,
        shell: &mut Shell<'_, Message>,
    ) {
        let Some(link) = &mut self.reader else { return };
        let outline = |state: &FocusState, content: &mut Content<'_, '_, Message>| {
            let focus = Stops::of(content).being_edited().or(state.focus);
            Outline::of(content, self.screen, focus.map(|stop| stop.order), self.ui)
        };
        if let Some(Request { item, kind }) = link.request.take() {
            let outline = outline(state, content);
            let target = outline.control(item);
            let stop = target.and_then(|target| Stops::of(content).of_control(target.order));
            (state.focus, state.is_typing) = (Stops::focus(stop, content), true);
            let input = match (kind, target.and_then(|target| target.control.value.as_ref())) {
                (RequestKind::Press, None) => Some(SyntheticInput::click()),
                (RequestKind::Set(wanted), Some(Value::Number { range, .. })) => {
                    let [least, most] = [*range.start() as f64, *range.end() as f64];
                    let across = ((wanted - least) / (most - least)).max(0.0) as f32;
                    Some(SyntheticInput { across, ..SyntheticInput::click() })
                }
                _ => None,
            };
            if let Some((input, stop)) = input.zip(stop) {
                input.send(stop.order, content, shell);
            }
            shell.publish((link.on_served)());
        } else if !std::mem::replace(&mut state.is_outlined, true) {
            let outline = outline(state, content);
            if outline != *link.known {
                shell.publish((link.on_change)(outline));
            }
        }
    }
}
