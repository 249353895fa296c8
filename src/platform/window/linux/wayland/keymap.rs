//! The keymap that a Wayland compositor sends, as a layout.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::ptr;

use xkbcommon_dl::xkb_context_flags::XKB_CONTEXT_NO_FLAGS;
use xkbcommon_dl::xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1;

use crate::keys::KeyboardLayout;
use crate::platform::window::linux::{FIRST_KEYCODE, character};

#[derive(Default)]
pub struct Keymap {
    /// The newest keymap, in shared memory, until it is compiled.
    file: Option<(File, u32)>,
    /// The layouts that the player switches between, and which is in use.
    layouts: Vec<KeyboardLayout>,
    group: u32,
}

impl Keymap {
    pub fn set_file(&mut self, file: File, size: u32) {
        self.file = Some((file, size));
    }

    pub fn set_group(&mut self, group: u32) {
        self.group = group;
    }

    pub fn layout(&mut self) -> Option<KeyboardLayout> {
        if let Some((file, size)) = self.file.take() {
            let mut text = vec![0; size as usize];
            let is_read = file.read_exact_at(&mut text, 0).is_ok();
            self.layouts = is_read.then(|| compile(text)).flatten().unwrap_or_default();
        }
        self.layouts.get(self.group as usize).or(self.layouts.first()).copied()
    }
}

fn compile(mut text: Vec<u8>) -> Option<Vec<KeyboardLayout>> {
    let xkb = xkbcommon_dl::xkbcommon_option()?;
    text.push(0);
    // SAFETY: the text ends in a zero, each object is checked before use and freed after it, and a
    // list of symbols is read only if it is not empty.
    unsafe {
        let context = ptr::NonNull::new((xkb.xkb_context_new)(XKB_CONTEXT_NO_FLAGS))?.as_ptr();
        let keymap = (xkb.xkb_keymap_new_from_string)(
            context,
            text.as_ptr().cast(),
            XKB_KEYMAP_FORMAT_TEXT_V1,
            XKB_KEYMAP_COMPILE_NO_FLAGS,
        );
        (xkb.xkb_context_unref)(context);
        let keymap = ptr::NonNull::new(keymap)?.as_ptr();
        let layout = |group| {
            KeyboardLayout::read(|code| {
                let (key, mut symbols) = (u32::from(code + FIRST_KEYCODE), ptr::null());
                let count =
                    (xkb.xkb_keymap_key_get_syms_by_level)(keymap, key, group, 0, &mut symbols);
                if count > 0 { character(*symbols) } else { None }
            })
        };
        let layouts = (0..(xkb.xkb_keymap_num_layouts)(keymap)).map(layout).collect();
        (xkb.xkb_keymap_unref)(keymap);
        Some(layouts)
    }
}
