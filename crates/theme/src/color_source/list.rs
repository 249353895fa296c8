//! Reads a list of colours, as people copy them: from a palette's address, CSS, JSON or a message.

use i18n::{Phrase, tr};

use crate::problem::Location;
use crate::{Color, Problem};

const MOST_COLORS: usize = 64;
const COOLORS: &str = "coolors.co/";
/// Two colours that are nearer than this in OKLab are one colour, written in two ways.
const SAME: f32 = 0.015;

/// The colours in order, without repeats. `None` if the text has no colour at all. In a text with
/// colour codes, other words are taken for titles and names.
pub fn read(text: &str) -> Option<Result<Vec<Color>, Problem>> {
    let text = without_comments(&text.to_lowercase());
    let lines = (1..).zip(text.lines());
    let entries =
        Vec::from_iter(lines.flat_map(|(line, content)| {
            entries(content).into_iter().map(move |words| (line, words))
        }));
    let has_codes = entries.iter().flat_map(|(_, words)| words).any(|word| is_code(word));

    let (mut colors, mut mistake) = (Vec::<Color>::new(), None);
    for (line, words) in entries {
        let is_all_colors = !words.iter().any(|word| is_code(word) || parse(word).is_err());
        for word in words.iter().filter(|word| !has_codes || is_all_colors || is_code(word)) {
            match parse(word) {
                Ok(color) if colors.iter().any(|other| other.distance(color) < SAME) => {}
                Ok(_) if colors.len() == MOST_COLORS => {
                    return Some(Err(Problem::new(tr!(
                        "cause-too-many-colors",
                        most = MOST_COLORS
                    ))));
                }
                Ok(color) => colors.push(color),
                Err(reason) => {
                    _ = mistake
                        .get_or_insert(Location { line: Some(line), key: None }.problem(reason))
                }
            }
        }
    }
    match mistake {
        Some(mistake) if !colors.is_empty() || text.contains(COOLORS) => Some(Err(mistake)),
        _ => (!colors.is_empty()).then_some(Ok(colors)),
    }
}

/// Lines keep their numbers.
fn without_comments(text: &str) -> String {
    let mut pieces = text.split("/*");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |kept, piece| {
        let (comment, rest) = piece.split_once("*/").unwrap_or((piece, ""));
        kept + &"\n".repeat(comment.matches('\n').count()) + rest
    })
}

/// A line's entries, each as its words. The spaces and commas within `rgb(…)` divide nothing.
fn entries(line: &str) -> Vec<Vec<String>> {
    if let Some((_, address)) = line.split_once(COOLORS) {
        let is_in_path = |character: char| character.is_alphanumeric() || "-/".contains(character);
        let path = address.split(|character| !is_in_path(character)).next().unwrap_or_default();
        let last = path.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        return last.split('-').map(|code| vec![code.to_owned()]).collect();
    }
    let line = [" //", "# "].iter().fold(format!(" {line}"), |line, comment| {
        line.split(comment).next().unwrap_or_default().to_owned()
    });
    let (mut entries, mut words, mut word) = (Vec::new(), Vec::new(), String::new());
    for character in line.chars().chain(['\n']) {
        let is_in_function = is_function(&word) && !word.ends_with(')') && character != '\n';
        let opens_function = character == '(' && is_function(&format!("{word}("));
        if is_in_function
            || opens_function
            || character.is_alphanumeric()
            || "-_".contains(character)
        {
            word.push(character);
            continue;
        }
        // A word before a colon is a colour's name.
        let ended = std::mem::take(&mut word);
        words.extend((!ended.is_empty() && (character != ':' || is_code(&ended))).then_some(ended));
        match character {
            '#' => word.push(character),
            ',' | ';' | '|' | '\n' => entries.push(std::mem::take(&mut words)),
            _ => {}
        }
    }
    entries
}

fn is_function(word: &str) -> bool {
    ["rgb(", "rgba(", "hsl(", "hsla("].iter().any(|start| word.starts_with(start))
}

/// A `#` before a word such as "warm" is a tag or a selector.
fn is_code(word: &str) -> bool {
    let is_meant = |digits: &str| {
        digits.len() >= 3
            && (digits.contains(|digit: char| digit.is_ascii_digit()) || parse(word).is_ok())
    };
    is_function(word) || word.strip_prefix('#').or(word.strip_prefix("0x")).is_some_and(is_meant)
}

fn parse(word: &str) -> Result<Color, Phrase> {
    // Three or four bare digits are more likely a number than a colour.
    match word.len() < 6 && word.chars().all(|digit| digit.is_ascii_digit()) {
        true => Err(Color::refusal(word)),
        false => word.parse().map(Color::opaque),
    }
}
