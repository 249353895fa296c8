//! Reads a list of colours, as people copy them: from a palette's address, CSS, JSON or a message.

use i18n::tr;

use crate::problem::Location;
use crate::{Color, Problem};

const MOST_COLORS: usize = 64;
const COOLORS: &str = "coolors.co/";

/// The colours in order, without repeats. `None` if the text has no colour at all.
pub fn read(text: &str) -> Option<Result<Vec<Color>, Problem>> {
    let (mut colors, mut mistake) = (Vec::new(), None);
    for (line, content) in (1..).zip(text.lines()) {
        for entry in entries(content) {
            match colors_in(&entry) {
                Ok(found) => colors.extend(found.into_iter().map(Color::opaque)),
                Err(reason) => {
                    mistake.get_or_insert(Location { line: Some(line), key: None }.problem(reason));
                }
            }
        }
    }
    let mut seen = std::collections::HashSet::new();
    colors.retain(|&color| seen.insert(color));
    let excess = Problem::new(tr!("cause-too-many-colors", most = MOST_COLORS));
    match mistake.or((colors.len() > MOST_COLORS).then_some(excess)) {
        _ if colors.is_empty() && !text.to_lowercase().contains(COOLORS) => None,
        Some(mistake) => Some(Err(mistake)),
        None => (!colors.is_empty()).then_some(Ok(colors)),
    }
}

/// A line's entries, each as its words. The spaces and commas within `rgb(…)` divide nothing.
fn entries(line: &str) -> Vec<Vec<String>> {
    let line = line.trim().to_lowercase();
    if let Some((_, address)) = line.split_once(COOLORS) {
        let path = address.split(['?', '#', ' ', '>', ')']).next().unwrap_or_default();
        let last = path.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        return last.split('-').map(|code| vec![code.to_owned()]).collect();
    }
    if ["/*", "//", "# "].iter().any(|comment| line.starts_with(comment)) || line.ends_with('{') {
        return Vec::new();
    }
    let (mut entries, mut depth) = (vec![vec![String::new()]], 0_usize);
    for character in line.chars() {
        depth =
            (depth + usize::from(character == '(')).saturating_sub(usize::from(character == ')'));
        let Some(words) = entries.last_mut() else { break };
        match character {
            '"' | '\'' | '`' | '[' | ']' | '{' | '}' => {}
            ',' | ';' | '|' if depth == 0 => entries.push(vec![String::new()]),
            // What came before is the colour's name.
            ':' => *words = vec![String::new()],
            '#' => words.push(character.into()),
            _ if character.is_whitespace() && depth == 0 => words.push(String::new()),
            _ => words.last_mut().into_iter().for_each(|word| word.push(character)),
        }
    }
    entries.iter_mut().for_each(|words| words.retain(|word| !word.is_empty()));
    entries
}

/// Beside a colour code, plain words are its name, as in "#800020 deep red".
fn colors_in(words: &[String]) -> Result<Vec<Color>, i18n::Phrase> {
    let is_code = |word: &&String| {
        word.contains('=') || ["#", "0x", "rgb", "hsl"].iter().any(|start| word.starts_with(start))
    };
    let has_code = words.iter().any(|word| is_code(&word));
    let is_bare_code =
        |word: &&String| word.len() == 6 && word.chars().all(|digit| digit.is_ascii_hexdigit());
    let meant = words.iter().filter(|word| !has_code || is_code(word) || is_bare_code(word));
    // Three or four bare digits are more likely a number than a colour.
    let is_number =
        |word: &String| word.len() < 6 && word.chars().all(|digit| digit.is_ascii_digit());
    let parse = |word: &String| match is_number(word) {
        true => Err(Color::refusal(word)),
        false => word.parse(),
    };
    meant.map(parse).collect()
}
