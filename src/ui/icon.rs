/// A picture from the embedded Lucide subset, which `assets/fonts/build.py` cuts from this list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub char);

impl Icon {
    pub const BACK: Self = Self('\u{e048}');
    pub const CHECK: Self = Self('\u{e06c}');
    pub const CLOSE: Self = Self('\u{e1b2}');
    pub const EXPORT: Self = Self('\u{e0b2}');
    pub const GALLERY: Self = Self('\u{e0ff}');
    pub const INFO: Self = Self('\u{e0f9}');
    pub const OPEN: Self = Self('\u{e247}');
    pub const REDO: Self = Self('\u{e2a0}');
    pub const THEME: Self = Self('\u{e1dd}');
    pub const UNDO: Self = Self('\u{e2a1}');
    pub const WARNING: Self = Self('\u{e193}');
}
