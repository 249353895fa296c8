//! Takes a value out of what a browser's console printed.

use std::borrow::Cow;

/// Consoles print a string in any of three quotes, and some escape the quotes within.
pub fn value(printed: &str) -> Cow<'_, str> {
    let text = without_variable(without_prompt(printed).trim());
    if let Ok(unescaped) = serde_json::from_str::<String>(text) {
        return unescaped.into();
    }
    let inner = ['"', '\'', '`']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
    inner.unwrap_or(text).into()
}

/// A dot belongs to the prompt only after its arrow. Alone, it is a board's empty cell.
fn without_prompt(text: &str) -> &str {
    text.strip_prefix(['<', '←']).map_or(text, |rest| rest.trim_start_matches(['·', '⋅']))
}

/// Safari follows each result with the variable that holds it: ` = $1`.
fn without_variable(text: &str) -> &str {
    let before = text.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix('$');
    before.and_then(|before| before.trim_end().strip_suffix('=')).map_or(text, str::trim_end)
}
