//! A second keyboard and clipboard on winit's Wayland connection, and the window's public name.
//!
//! A compositor tells these only to the client that has the focus, so another connection would not
//! do. winit reads the socket, and our events wait in a queue until one of these functions is
//! called. They are for `window::run`, on the window's thread, where the connection is sure to be open.

mod keymap;

use std::cell::RefCell;
use std::io::{self, PipeReader};
use std::os::fd::AsFd;
use std::sync::Mutex;

use iced::window::Window;
use iced::window::raw_window_handle::{RawDisplayHandle, RawWindowHandle};
use wayland_client::backend::{Backend, ObjectId};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_data_device::{self, WlDataDevice};
use wayland_client::protocol::wl_data_device_manager::WlDataDeviceManager;
use wayland_client::protocol::wl_data_offer::{self, WlDataOffer};
use wayland_client::protocol::wl_keyboard::{self, WlKeyboard};
use wayland_client::protocol::wl_registry::WlRegistry;
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{
    Connection, Dispatch, EventQueue, Proxy, QueueHandle, WEnum, delegate_noop, event_created_child,
};
use wayland_protocols::xdg::foreign::zv2::client::zxdg_exported_v2::{self, ZxdgExportedV2};
use wayland_protocols::xdg::foreign::zv2::client::zxdg_exporter_v2::ZxdgExporterV2;

use crate::keys::KeyboardLayout;
use keymap::Keymap;

/// The best comes first.
const TEXT_TYPES: [&str; 3] = ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain"];

thread_local! {
    /// Never dropped, since that could come after winit has closed the connection.
    static CLIENT: RefCell<Option<&'static mut (EventQueue<State>, State)>> = RefCell::default();
}

#[derive(Default)]
struct State {
    keyboard: Option<WlKeyboard>,
    keymap: Keymap,
    selection: Option<WlDataOffer>,
    dragged: Option<WlDataOffer>,
    exported_name: Option<String>,
}

/// The types in which an offer can be had.
type Types = Mutex<Vec<String>>;

/// Returns whether this is a Wayland window.
pub fn attach(window: &dyn Window) -> bool {
    let display = window.display_handle().map(|handle| handle.as_raw());
    let (Ok(RawDisplayHandle::Wayland(display)), Ok(RawWindowHandle::Wayland(window))) =
        (display, window.window_handle().map(|handle| handle.as_raw()))
    else {
        return false;
    };
    // SAFETY: both pointers are winit's, and are used only while its window is open.
    let (backend, surface) = unsafe {
        (
            Backend::from_foreign_display(display.display.as_ptr().cast()),
            ObjectId::from_ptr(WlSurface::interface(), window.surface.as_ptr().cast()),
        )
    };
    let client = surface.ok().and_then(|surface| bind(Connection::from_backend(backend), surface));
    CLIENT.set(client.map(|client| Box::leak(Box::new(client))));
    true
}

fn bind(connection: Connection, surface: ObjectId) -> Option<(EventQueue<State>, State)> {
    let (globals, mut queue) = registry_queue_init(&connection).ok()?;
    let (handle, mut state) = (queue.handle(), State::default());
    if let Ok(exporter) = globals.bind::<ZxdgExporterV2, _, _>(&handle, 1..=1, ()) {
        exporter.export_toplevel(&WlSurface::from_id(&connection, surface).ok()?, &handle, ());
    }
    let seat: WlSeat = globals.bind(&handle, 3..=5, ()).ok()?;
    if let Ok(manager) = globals.bind::<WlDataDeviceManager, _, _>(&handle, 1..=3, ()) {
        manager.get_data_device(&seat, &handle, ());
    }
    // The answer says whether the seat has a keyboard, which must be asked for before the first key.
    queue.roundtrip(&mut state).ok()?;
    Some((queue, state))
}

/// Handles the events that have arrived, without waiting for more.
fn with_state<T>(work: impl FnOnce(&mut State) -> Option<T>) -> Option<T> {
    CLIENT.with_borrow_mut(|client| {
        let (queue, state) = client.as_deref_mut()?;
        queue.dispatch_pending(state).ok()?;
        let result = work(state);
        // If the socket is full, winit flushes it later.
        let _ = queue.flush();
        result
    })
}

pub fn layout() -> Option<KeyboardLayout> {
    with_state(|state| state.keymap.layout())
}

pub fn exported_name() -> Option<String> {
    with_state(|state| state.exported_name.clone())
}

/// Has the clipboard's owner write its text, if it has any, to a pipe. `None` if this is not Wayland.
pub fn request_text() -> Option<io::Result<PipeReader>> {
    with_state(|state| {
        Some(io::pipe().map(|(reader, writer)| {
            if let Some(offer) = &state.selection
                && let Some(Ok(types)) = offer.data::<Types>().map(Mutex::lock)
                && let Some(text) = TEXT_TYPES.into_iter().find(|it| types.iter().any(|t| t == it))
            {
                offer.receive(text.to_owned(), writer.as_fd());
            }
            reader
        }))
    })
}

/// Implements `Dispatch`, whose signature is longer than most of these bodies.
macro_rules! on_event {
    ($proxy:ty, $data:ty, |$state:pat_param, $this:pat_param, $event:pat_param, $own:pat_param,
        $queue:pat_param| $body:block $($more:tt)*) => {
        impl Dispatch<$proxy, $data> for State {
            fn event(
                $state: &mut Self,
                $this: &$proxy,
                $event: <$proxy as Proxy>::Event,
                $own: &$data,
                _: &Connection,
                $queue: &QueueHandle<Self>,
            ) $body

            $($more)*
        }
    };
}

on_event!(WlSeat, (), |state, seat, event, _, queue| {
    if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(has) } = event {
        if has.contains(Capability::Keyboard) {
            state.keyboard.get_or_insert_with(|| seat.get_keyboard(queue, ()));
        } else if let Some(keyboard) = state.keyboard.take() {
            keyboard.release();
        }
    }
});

on_event!(WlKeyboard, (), |state, _, event, _, _| {
    match event {
        wl_keyboard::Event::Keymap { fd, size, .. } => state.keymap.set_file(fd.into(), size),
        wl_keyboard::Event::Modifiers { group, .. } => state.keymap.set_group(group),
        _ => {}
    }
});

on_event!(WlDataDevice, (), |state, _, event, _, _| {
    let replaced = match event {
        wl_data_device::Event::Selection { id } => std::mem::replace(&mut state.selection, id),
        wl_data_device::Event::Enter { id, .. } => std::mem::replace(&mut state.dragged, id),
        wl_data_device::Event::Leave => state.dragged.take(),
        _ => None,
    };
    if let Some(offer) = replaced {
        offer.destroy();
    }
}
    event_created_child!(State, WlDataDevice, [
        wl_data_device::EVT_DATA_OFFER_OPCODE => (WlDataOffer, Types::default())
    ]);
);

on_event!(WlDataOffer, Types, |_, _, event, types, _| {
    if let (wl_data_offer::Event::Offer { mime_type }, Ok(mut types)) = (event, types.lock()) {
        types.push(mime_type);
    }
});

on_event!(ZxdgExportedV2, (), |state, _, event, _, _| {
    if let zxdg_exported_v2::Event::Handle { handle } = event {
        state.exported_name = Some(handle);
    }
});

on_event!(WlRegistry, GlobalListContents, |_, _, _, _, _| {});
delegate_noop!(State: WlDataDeviceManager);
delegate_noop!(State: ZxdgExporterV2);
