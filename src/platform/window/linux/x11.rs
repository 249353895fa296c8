//! The X11 events that winit does not report: a new keyboard layout, an exposed window, and a lost
//! server.

use std::error::Error;
use std::ffi::c_int;

use iced::Task;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{
    ConnectionExt, EventType, ID, MapPart, SelectEventsAux, SelectEventsAuxStateNotify, StatePart,
};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};
use x11rb::rust_connection::RustConnection;

use super::{FIRST_KEYCODE, character};
use crate::keys::KeyboardLayout;
use crate::platform::{background, display};
use crate::ui;

/// Replaces Xlib's own message for a lost connection with ours.
pub fn exit_when_lost() {
    extern "C" fn lost(_: *mut x11_dl::xlib::Display) -> c_int {
        display::fail(display::LOST)
    }
    if let Ok(xlib) = x11_dl::xlib::Xlib::open() {
        // SAFETY: the handler does not return, as Xlib requires, and x11-dl never unloads Xlib.
        unsafe { (xlib.XSetIOErrorHandler)(Some(lost)) };
    }
}

/// Yields the layout at once, and at every change. Also tells the renderer when `window` is
/// exposed.
pub fn attach(window: Option<u32>) -> Task<KeyboardLayout> {
    // If this fails, the keys are taken to be those of a US keyboard.
    background::stream(move |sender| drop(watch(window, |layout| sender.send(layout))))
}

fn watch(
    window: Option<u32>,
    report: impl Fn(KeyboardLayout) -> bool,
) -> Result<(), Box<dyn Error>> {
    let (server, _) = RustConnection::connect(None)?;
    if let Some(window) = window {
        let events = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
        server.change_window_attributes(window, &events)?;
    }
    server.xkb_use_extension(1, 0)?.reply()?;
    let group = SelectEventsAuxStateNotify {
        affect_state: StatePart::GROUP_STATE,
        state_details: StatePart::GROUP_STATE,
    };
    server.xkb_select_events(
        ID::USE_CORE_KBD.into(),
        EventType::default(),
        EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY,
        MapPart::KEY_SYMS,
        MapPart::KEY_SYMS,
        &SelectEventsAux::new().state_notify(group),
    )?;
    while report(read(&server)?) {
        while let Event::Expose(_) = server.wait_for_event()? {
            ui::show_next_frame_whole();
        }
    }
    Ok(())
}

fn read(server: &RustConnection) -> Result<KeyboardLayout, Box<dyn Error>> {
    let keyboard = ID::USE_CORE_KBD.into();
    let group = u8::from(server.xkb_get_state(keyboard)?.reply()?.group);
    // All of the symbols, and no range of any other part.
    let (whole, partial, modifiers) = (MapPart::KEY_SYMS, MapPart::default(), Default::default());
    let map = server
        .xkb_get_map(keyboard, whole, partial, 0, 0, 0, 0, 0, 0, 0, 0, modifiers, 0, 0, 0, 0, 0, 0)?
        .reply()?;
    let keys = map.map.syms_rtrn.unwrap_or_default();
    Ok(KeyboardLayout::read(|code| {
        let key = keys.get(usize::from((code + FIRST_KEYCODE).checked_sub(map.first_key_sym)?))?;
        // The low bits count the key's groups. A higher group number wraps round.
        let group = group.checked_rem(key.group_info & 0xf)?;
        character(*key.syms.get(usize::from(group) * usize::from(key.width))?)
    }))
}
