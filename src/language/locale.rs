//! The player's locales.

use unic_langid::LanguageIdentifier;

#[derive(Debug, PartialEq, Eq)]
pub struct Locales {
    /// The most wanted first.
    pub messages: Vec<String>,
    /// For numbers and dates.
    pub formats: String,
}

pub fn of_system() -> Locales {
    if cfg!(any(windows, target_os = "macos")) {
        let messages = Vec::from_iter(sys_locale::get_locales());
        return Locales { formats: messages.first().cloned().unwrap_or_default(), messages };
    }
    of_environment(|name| std::env::var(name).ok())
}

/// As gettext reads them. `sys_locale` would list the variables that another overrides, too.
pub fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Locales {
    let given = |name: &str| variable(name).filter(|value| !value.is_empty());
    let of_category = |category| ["LC_ALL", category, "LANG"].into_iter().find_map(given);
    let locale = of_category("LC_MESSAGES");
    let is_untranslated = matches!(locale.as_deref(), Some("C" | "POSIX"));
    let list = given("LANGUAGE").filter(|_| !is_untranslated);
    let listed = list.iter().flat_map(|list| list.split(':')).map(str::to_owned);
    Locales {
        messages: listed.chain(locale).collect(),
        formats: of_category("LC_TIME").unwrap_or_default(),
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
