//! Text for a terminal, which would obey the control characters in a file's name or contents.

use std::fmt::Display;
use std::io::{self, Write};

/// Escapes control characters. The escapes are JSON's, so compact JSON stays valid.
pub fn printable(text: impl Display) -> String {
    let mut printable = String::new();
    for character in text.to_string().chars() {
        // Bidi controls can reverse the text after them.
        let is_bidi_control =
            matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match character {
            '\n' => printable += r"\n",
            '\t' => printable += r"\t",
            _ if character.is_control() || is_bidi_control => {
                printable += &format!(r"\u{:04x}", u32::from(character));
            }
            _ => printable.push(character),
        }
    }
    printable
}

/// Prints one line on standard error. Unlike `eprintln!`, it does not panic if the write fails.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "iced-2048: {}", printable(message));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_become_escapes_and_other_text_stays() {
        let text = "\u{1b}[31m\r\n\t\u{7f}\u{9b}\u{202e} हिन्दी C:\\é";
        assert_eq!(printable(text), r"\u001b[31m\u000d\n\t\u007f\u009b\u202e हिन्दी C:\é");
    }
}
