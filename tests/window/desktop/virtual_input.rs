//! A keyboard and a trackpad for sway. wtype makes up its own layout, so it cannot test real ones.

use std::ffi::{CStr, CString};
use std::io::Write;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{ptr, thread};

use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_pointer::{Axis, AxisSource, ButtonState};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, delegate_noop};
use wayland_protocols_misc::zwp_virtual_keyboard_v1::client::zwp_virtual_keyboard_manager_v1::ZwpVirtualKeyboardManagerV1;
use wayland_protocols_misc::zwp_virtual_keyboard_v1::client::zwp_virtual_keyboard_v1::ZwpVirtualKeyboardV1;
use wayland_protocols_wlr::virtual_pointer::v1::client::zwlr_virtual_pointer_manager_v1::ZwlrVirtualPointerManagerV1;
use wayland_protocols_wlr::virtual_pointer::v1::client::zwlr_virtual_pointer_v1::ZwlrVirtualPointerV1;
use xkbcommon_dl::xkb_key_direction::{XKB_KEY_DOWN, XKB_KEY_UP};
use xkbcommon_dl::{
    xkb_context_flags, xkb_keymap, xkb_keymap_compile_flags, xkb_keymap_format, xkb_keysym_flags,
    xkb_rule_names, xkb_state, xkb_state_component, xkbcommon_handle,
};

/// X numbers the keys from 8, and Wayland from 0.
const FIRST_KEYCODE: u32 = 8;
const SHIFT: u32 = 50;
const LEFT_BUTTON: u32 = 0x110;

struct Events;

impl Dispatch<WlRegistry, GlobalListContents> for Events {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(Events: ignore WlSeat);
delegate_noop!(Events: ZwpVirtualKeyboardManagerV1);
delegate_noop!(Events: ZwpVirtualKeyboardV1);
delegate_noop!(Events: ZwlrVirtualPointerManagerV1);
delegate_noop!(Events: ZwlrVirtualPointerV1);

pub struct VirtualInput {
    queue: EventQueue<Events>,
    keyboard: ZwpVirtualKeyboardV1,
    pointer: ZwlrVirtualPointerV1,
    keymap: Keymap,
    started: Instant,
}

impl VirtualInput {
    pub fn connect(socket: &Path) -> Self {
        let connection = Connection::from_socket(UnixStream::connect(socket).unwrap()).unwrap();
        let (globals, queue) = registry_queue_init(&connection).unwrap();
        let handle = queue.handle();
        let seat: WlSeat = globals.bind(&handle, 1..=1, ()).unwrap();
        let keyboards: ZwpVirtualKeyboardManagerV1 = globals.bind(&handle, 1..=1, ()).unwrap();
        let pointers: ZwlrVirtualPointerManagerV1 = globals.bind(&handle, 1..=1, ()).unwrap();
        let mut input = Self {
            keyboard: keyboards.create_virtual_keyboard(&seat, &handle, ()),
            pointer: pointers.create_virtual_pointer(Some(&seat), &handle, ()),
            queue,
            keymap: Keymap::new("us", ""),
            started: Instant::now(),
        };
        input.set_layout("us", "");
        input
    }

    pub fn set_layout(&mut self, layout: &str, variant: &str) {
        self.keymap = Keymap::new(layout, variant);
        let (text, mut file) = (self.keymap.text(), tempfile::tempfile().unwrap());
        file.write_all(text).unwrap();
        self.keyboard.keymap(1, file.as_fd(), text.len() as u32);
        self.send();
    }

    pub fn choose_layout(&mut self, group: u32) {
        // SAFETY: the state is valid.
        unsafe {
            (xkbcommon_handle().xkb_state_update_mask)(self.keymap.state, 0, 0, 0, 0, 0, group)
        };
        self.keyboard.modifiers(0, 0, 0, group);
        self.send();
    }

    /// A chord as xdotool takes it: key codes or the names of symbols, with `+` between.
    pub fn press(&mut self, chord: &str) {
        let codes: Vec<_> = chord.split('+').flat_map(|name| self.keymap.codes(name)).collect();
        codes.iter().for_each(|&code| self.set_key(code, true));
        codes.iter().rev().for_each(|&code| self.set_key(code, false));
        self.send();
    }

    fn set_key(&mut self, code: u32, is_down: bool) {
        self.keyboard.key(self.time(), code - FIRST_KEYCODE, is_down.into());
        let [held, latched, locked, group] = self.keymap.modifiers_after(code, is_down);
        self.keyboard.modifiers(held, latched, locked, group);
    }

    pub fn move_pointer(&mut self, [x, y]: [u32; 2], [width, height]: [u32; 2]) {
        self.pointer.motion_absolute(self.time(), x, y, width, height);
        self.end_frame();
    }

    pub fn set_button(&mut self, is_down: bool) {
        let state = if is_down { ButtonState::Pressed } else { ButtonState::Released };
        self.pointer.button(self.time(), LEFT_BUTTON, state);
        self.end_frame();
    }

    /// Two fingers travel so many pixels along one axis, and lift.
    pub fn scroll(&mut self, right: f64, down: f64) {
        const STEPS: u8 = 20;
        let axis = if right == 0.0 { Axis::VerticalScroll } else { Axis::HorizontalScroll };
        for _ in 0..STEPS {
            self.pointer.axis(self.time(), axis, (right + down) / f64::from(STEPS));
            self.pointer.axis_source(AxisSource::Finger);
            self.end_frame();
            thread::sleep(Duration::from_millis(5));
        }
        self.pointer.axis_stop(self.time(), axis);
        self.pointer.axis_source(AxisSource::Finger);
        self.end_frame();
    }

    fn time(&self) -> u32 {
        self.started.elapsed().as_millis() as u32
    }

    fn end_frame(&mut self) {
        self.pointer.frame();
        self.send();
    }

    fn send(&mut self) {
        self.queue.roundtrip(&mut Events).unwrap();
    }
}

/// A virtual keyboard must work out its own modifiers. These objects are never freed.
struct Keymap {
    map: *mut xkb_keymap,
    state: *mut xkb_state,
}

impl Keymap {
    fn new(layout: &str, variant: &str) -> Self {
        let [layout, variant] = [layout, variant].map(|name| CString::new(name).unwrap());
        let names = xkb_rule_names {
            rules: c"evdev".as_ptr(),
            model: c"pc105".as_ptr(),
            layout: layout.as_ptr(),
            variant: variant.as_ptr(),
            options: c"".as_ptr(),
        };
        let xkb = xkbcommon_handle();
        // SAFETY: the names outlive the call, and the keymap is checked before it is used.
        unsafe {
            let context = (xkb.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_FLAGS);
            let flags = xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS;
            let map = (xkb.xkb_keymap_new_from_names)(context, &names, flags);
            assert!(!map.is_null(), "no layout {layout:?} {variant:?}");
            Self { map, state: (xkb.xkb_state_new)(map) }
        }
    }

    fn text(&self) -> &'static [u8] {
        let format = xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1;
        // SAFETY: the keymap is valid, and the text is never freed.
        unsafe { CStr::from_ptr((xkbcommon_handle().xkb_keymap_get_as_string)(self.map, format)) }
            .to_bytes_with_nul()
    }

    /// The key that types a symbol, after Shift if that is needed.
    fn codes(&self, name: &str) -> Vec<u32> {
        let name = match name {
            "ctrl" => "Control_L",
            "shift" => "Shift_L",
            "alt" => "Alt_L",
            _ if let Ok(code @ FIRST_KEYCODE..) = name.parse() => return vec![code],
            _ => name,
        };
        let (xkb, name) = (xkbcommon_handle(), CString::new(name).unwrap());
        // SAFETY: the keymap is valid, and a list of symbols is read only if it has one.
        let types = |code, level| unsafe {
            let flags = xkb_keysym_flags::XKB_KEYSYM_NO_FLAGS;
            let mut symbols = ptr::null();
            (xkb.xkb_keymap_key_get_syms_by_level)(self.map, code, 0, level, &mut symbols) > 0
                && *symbols == (xkb.xkb_keysym_from_name)(name.as_ptr(), flags)
        };
        let find = |level| (FIRST_KEYCODE..256).find(|&code| types(code, level));
        find(0).map_or_else(|| vec![SHIFT, find(1).expect("a key")], |code| vec![code])
    }

    fn modifiers_after(&mut self, code: u32, is_down: bool) -> [u32; 4] {
        let xkb = xkbcommon_handle();
        let direction = if is_down { XKB_KEY_DOWN } else { XKB_KEY_UP };
        // SAFETY: the state is valid.
        unsafe {
            (xkb.xkb_state_update_key)(self.state, code, direction);
            let modifiers = |kind| (xkb.xkb_state_serialize_mods)(self.state, kind);
            [
                modifiers(xkb_state_component::XKB_STATE_MODS_DEPRESSED),
                modifiers(xkb_state_component::XKB_STATE_MODS_LATCHED),
                modifiers(xkb_state_component::XKB_STATE_MODS_LOCKED),
                (xkb.xkb_state_serialize_layout)(
                    self.state,
                    xkb_state_component::XKB_STATE_LAYOUT_EFFECTIVE,
                ),
            ]
        }
    }
}
