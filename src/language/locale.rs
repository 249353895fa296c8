//! The player's locales.

/// The most wanted first.
pub fn of_system() -> Vec<String> {
    if cfg!(any(windows, target_os = "macos")) {
        return sys_locale::get_locales().collect();
    }
    of_environment(|name| std::env::var(name).ok())
}

/// As gettext reads them. `sys_locale` would list the variables that another overrides, too.
pub fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let given = |name: &str| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(given);
    let is_untranslated = matches!(locale.as_deref(), Some("C" | "POSIX"));
    let list = given("LANGUAGE").filter(|_| !is_untranslated);
    list.iter().flat_map(|list| list.split(':')).map(str::to_owned).chain(locale).collect()
}
