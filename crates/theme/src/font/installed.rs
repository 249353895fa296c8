//! The fonts that are installed, under every name that the system lists for them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fontdb::{Database, FaceInfo, Family};
use ttf_parser::name::Table;
use ttf_parser::{RawFace, Tag, name_id};

/// What each system means by a generic name. fontdb has only one guess, which is often not
/// installed.
const MONOSPACE: [&str; 5] =
    ["DejaVu Sans Mono", "Noto Sans Mono", "Liberation Mono", "Consolas", "Menlo"];
const SANS_SERIF: [&str; 5] =
    ["DejaVu Sans", "Noto Sans", "Liberation Sans", "Segoe UI", "Helvetica"];

/// Slow at the first call.
pub fn installed_fonts() -> &'static Database {
    static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts
    });
    &INSTALLED
}

struct NamedFace {
    face: &'static FaceInfo,
    /// Such as "DejaVu Sans Condensed", where fontdb keeps only "DejaVu Sans".
    subfamily: Option<String>,
    /// The face's family names and full names, each [`folded`].
    keys: Vec<String>,
}

static NAMED_FACES: LazyLock<Vec<NamedFace>> =
    LazyLock::new(|| installed_fonts().faces().map(NamedFace::new).collect());

impl NamedFace {
    fn new(face: &'static FaceInfo) -> Self {
        let read = |bytes: &[u8], index| {
            let table = RawFace::parse(bytes, index).ok()?.table(Tag::from_bytes(b"name"))?;
            let names = Table::parse(table)?.names.into_iter().filter(|name| {
                matches!(name.name_id, name_id::FAMILY | name_id::FULL_NAME | name_id::WWS_FAMILY)
            });
            Some(Vec::from_iter(names.filter_map(|name| Some((name.name_id, name.to_string()?)))))
        };
        let names = installed_fonts().with_face_data(face.id, read).flatten().unwrap_or_default();
        let subfamily = names.iter().find(|(id, _)| *id == name_id::FAMILY);
        let families = face.families.iter().map(|(family, _)| family);
        let all = names.iter().map(|(_, name)| name).chain(families);
        Self {
            face,
            subfamily: subfamily.map(|(_, name)| name.clone()),
            keys: all.chain([&face.post_script_name]).map(|name| folded(name)).collect(),
        }
    }
}

/// In alphabetical order.
pub fn families() -> Vec<String> {
    let names = NAMED_FACES.iter().flat_map(|named| {
        named.face.families.first().map(|(family, _)| family).into_iter().chain(&named.subfamily)
    });
    // macOS hides its own fonts behind a dot.
    BTreeSet::from_iter(names.filter(|name| !name.starts_with('.')).cloned()).into_iter().collect()
}

/// The faces that match a family, a face's full name, or a generic name such as `monospace`.
pub fn faces_named(name: &str) -> Vec<&'static FaceInfo> {
    let key = folded(name);
    let (generic, usual): (_, &[&str]) = match key.as_str() {
        "monospace" | "mono" => (Family::Monospace, &MONOSPACE),
        "sansserif" | "sans" | "systemui" => (Family::SansSerif, &SANS_SERIF),
        "cursive" => (Family::Cursive, &SANS_SERIF),
        "fantasy" => (Family::Fantasy, &SANS_SERIF),
        _ => return faces_with_key(&key),
    };
    let of_kind =
        installed_fonts().faces().filter(|face| face.monospaced == (generic == Family::Monospace));
    let any_family = of_kind.filter_map(|face| Some(face.families.first()?.0.as_str()));
    let families = [installed_fonts().family_name(&generic)].into_iter().chain(usual.to_vec());
    let mut found = families.chain(any_family).map(|family| faces_with_key(&folded(family)));
    found.find(|faces| !faces.is_empty()).unwrap_or_default()
}

fn faces_with_key(key: &str) -> Vec<&'static FaceInfo> {
    let named = NAMED_FACES.iter().filter(|named| named.keys.iter().any(|own| own == key));
    named.map(|named| named.face).collect()
}

/// Letter case, spaces and hyphens do not matter.
fn folded(name: &str) -> String {
    name.to_lowercase().replace([' ', '-'], "")
}
