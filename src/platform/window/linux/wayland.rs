//! Reads the keyboard layout through a second keyboard object on winit's Wayland connection.
//!
//! A compositor sends the layout only to the focused client, so a separate connection would not do.
//! winit reads the socket, and our events wait in a queue until one of these functions is called.
//! Call them through `window::run`, on the window's thread, where the connection is sure to be
//! open.

mod keymap;

use std::cell::RefCell;

use iced::window::Window;
use iced::window::raw_window_handle::RawDisplayHandle;
use keymap::Keymap;
use wayland_client::backend::Backend;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_keyboard::{self, WlKeyboard};
use wayland_client::protocol::wl_registry::WlRegistry;
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, WEnum};

use crate::keys::KeyboardLayout;

thread_local! {
    /// Never dropped, since the drop could come after winit has closed the connection.
    static CLIENT: RefCell<Option<&'static mut (EventQueue<State>, State)>> = RefCell::default();
}

#[derive(Default)]
struct State {
    keyboard: Option<WlKeyboard>,
    keymap: Keymap,
}

/// Returns whether this is a Wayland window.
pub fn attach(window: &dyn Window) -> bool {
    let display = window.display_handle().map(|handle| handle.as_raw());
    let Ok(RawDisplayHandle::Wayland(display)) = display else { return false };
    // SAFETY: the pointer is winit's, and is used only while its window is open.
    let backend = unsafe { Backend::from_foreign_display(display.display.as_ptr().cast()) };
    let client = bind(Connection::from_backend(backend));
    CLIENT.set(client.map(|client| Box::leak(Box::new(client))));
    true
}

fn bind(connection: Connection) -> Option<(EventQueue<State>, State)> {
    let (globals, mut queue) = registry_queue_init(&connection).ok()?;
    let mut state = State::default();
    globals.bind::<WlSeat, _, _>(&queue.handle(), 3..=5, ()).ok()?;
    // The answer says whether the seat has a keyboard, which must be asked for before the first
    // key.
    queue.roundtrip(&mut state).ok()?;
    Some((queue, state))
}

/// Handles the events that have arrived, without waiting for more.
pub fn layout() -> Option<KeyboardLayout> {
    CLIENT.with_borrow_mut(|client| {
        let (queue, state) = client.as_deref_mut()?;
        queue.dispatch_pending(state).ok()?;
        // If the socket is full, winit flushes it later.
        let _ = queue.flush();
        state.keymap.layout()
    })
}

/// Implements `Dispatch`, whose signature is longer than most of these bodies.
macro_rules! on_event {
    ($proxy:ty, $data:ty, |$state:pat_param, $this:pat_param, $event:pat_param,
        $queue:pat_param| $body:block) => {
        impl Dispatch<$proxy, $data> for State {
            fn event(
                $state: &mut Self,
                $this: &$proxy,
                $event: <$proxy as Proxy>::Event,
                _: &$data,
                _: &Connection,
                $queue: &QueueHandle<Self>,
            ) $body
        }
    };
}

on_event!(WlSeat, (), |state, seat, event, queue| {
    if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(has) } = event {
        if has.contains(Capability::Keyboard) {
            state.keyboard.get_or_insert_with(|| seat.get_keyboard(queue, ()));
        } else if let Some(keyboard) = state.keyboard.take() {
            keyboard.release();
        }
    }
});

on_event!(WlKeyboard, (), |state, _, event, _| {
    match event {
        wl_keyboard::Event::Keymap { fd, size, .. } => state.keymap.set_file(fd.into(), size),
        wl_keyboard::Event::Modifiers { group, .. } => state.keymap.set_group(group),
        _ => {}
    }
});

on_event!(WlRegistry, GlobalListContents, |_, _, _, _| {});
