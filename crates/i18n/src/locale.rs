//! The player's locales.

use unic_langid::LanguageIdentifier;

#[derive(Debug, PartialEq, Eq)]
pub struct Locales {
    /// In order of preference.
    pub messages: Vec<String>,
    pub numbers: String,
    pub dates: String,
}

#[cfg(target_os = "linux")]
pub fn of_system() -> Locales {
    of_environment(|name| std::env::var(name).ok())
}

#[cfg(not(target_os = "linux"))]
pub fn of_system() -> Locales {
    of_settings(sys_locale::get_locales().collect(), &regional_format())
}

/// Windows and macOS have a setting for formats, apart from the display languages.
#[cfg(any(test, not(target_os = "linux")))]
pub fn of_settings(messages: Vec<String>, regional_format: &str) -> Locales {
    // macOS writes a region that is not the language's own as in `en_US@rg=dezzzz`.
    let chosen_region = regional_format.split_once("rg=").and_then(|(_, code)| code.get(..2));
    let mut locale = parse(regional_format).unwrap_or_default();
    locale.region = chosen_region.and_then(|region| region.parse().ok()).or(locale.region);
    let dates = locale.to_string();
    // With such a region, macOS takes the separators from the region alone.
    if chosen_region.is_some() {
        locale.language.clear();
        locale.script = None;
        locale.maximize();
    }
    Locales { messages, numbers: locale.to_string(), dates }
}

#[cfg(windows)]
fn regional_format() -> String {
    use windows_sys::Win32::Globalization::GetUserDefaultLocaleName;

    const LONGEST_NAME: usize = 85;
    let mut name = [0; LONGEST_NAME];
    // SAFETY: the buffer has the length that the function is told.
    unsafe { GetUserDefaultLocaleName(name.as_mut_ptr(), LONGEST_NAME as i32) };
    String::from_utf16_lossy(&name).trim_end_matches('\0').to_owned()
}

#[cfg(target_os = "macos")]
fn regional_format() -> String {
    objc2_foundation::NSLocale::currentLocale().localeIdentifier().to_string()
}

/// Reads the variables as gettext does. `sys_locale` would also list those that are overridden.
#[cfg(any(test, target_os = "linux"))]
pub fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Locales {
    let given = |name: &str| variable(name).filter(|value| !value.is_empty());
    let of_category = |category| ["LC_ALL", category, "LANG"].into_iter().find_map(given);
    let locale = of_category("LC_MESSAGES");
    let is_untranslated = matches!(locale.as_deref(), Some("C" | "POSIX"));
    let list = given("LANGUAGE").filter(|_| !is_untranslated);
    let listed = list.iter().flat_map(|list| list.split(':')).map(str::to_owned);
    Locales {
        messages: listed.chain(locale).collect(),
        numbers: of_category("LC_NUMERIC").unwrap_or_default(),
        dates: of_category("LC_TIME").unwrap_or_default(),
    }
}

pub fn parse(locale: &str) -> Option<LanguageIdentifier> {
    match locale.trim().split(['.', '@']).next()? {
        "C" | "POSIX" | "c" | "posix" => "en",
        name => name,
    }
    .parse()
    .ok()
}
