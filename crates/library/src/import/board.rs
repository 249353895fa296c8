//! A board as people paste it: rows on lines, lists, or a code of exponents.

use game_core::{Board, Shape};
use i18n::{Phrase, tr};
use store::versioned::Error;

use crate::challenge;

const BARS: [char; 4] = ['|', '│', '┃', '║'];
const EMPTY_CELLS: [&str; 14] =
    ["", "0", ".", "-", "_", "·", "⋅", "∙", "•", "・", "–", "—", "null", "none"];
/// The exponent of 131072, the largest tile of a 4×4 game.
const HIGHEST_USUAL_EXPONENT: u32 = 17;

/// Whether a text looks like a board, even if it has mistakes.
pub fn recognises(text: &str) -> bool {
    let is_code = exponents(without_wrapping(text)).is_some();
    let text = without_wrapping(text).to_lowercase().replace("null", "").replace("none", "");
    let has_numbers = text.contains(|c: char| c.is_ascii_digit());
    let has_cells = text.contains('\t')
        || text.trim().contains(|c: char| c.is_whitespace() || ",;/|│┃║".contains(c));
    let words =
        Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
    let others = words.iter().filter(|word| word.contains(char::is_alphabetic)).count();
    // A few cells may be wrong, so that the error can name them.
    let is_mostly_numbers =
        others == 0 || (text.trim().contains('\n') && 4 * others <= words.len());
    is_code || (has_numbers && has_cells && is_mostly_numbers)
}

pub fn parse(text: &str) -> Result<Board, Error> {
    let text = without_wrapping(text);
    if let Some(values) = exponents(text) {
        return flat(values);
    } else if text.trim_start().starts_with(['[', '(']) {
        return lists(text);
    } else if let Ok(board) = text.trim().parse() {
        return Ok(board);
    }
    let text = text.replace('/', "\n");
    let layers = layers_of_lines(&text)?;
    match &layers.concat()[..] {
        [only] => flat(only.clone()),
        // Blank lines part a cube's layers. In any other board they are only spacing.
        rows => of_layers(&layers).or_else(|_| of_layers(&[rows.to_vec()])),
    }
}

type Rows = Vec<Vec<String>>;

fn ambiguous(reason: Phrase) -> Error {
    Error::Invalid(tr!("cause-two-boards", reason = reason))
}

/// Strips a spreadsheet's `sep=` line, the lines that 2048.c prints above and below its board, or
/// NumPy's `array(…)`.
fn without_wrapping(text: &str) -> &str {
    let text = text.trim_start_matches(['\r', '\n']);
    let is_heading =
        |line: &&str| line.to_lowercase().starts_with("sep=") || line.trim().starts_with("2048.c");
    let text = &text[text.lines().next().filter(is_heading).map_or(0, str::len)..];
    let mut footers = ["←,↑,→,↓ or q", "GAME OVER"].into_iter();
    let text = footers.find_map(|footer| text.trim_end().strip_suffix(footer)).unwrap_or(text);
    text.trim().strip_prefix("array(").and_then(|list| list.strip_suffix(')')).unwrap_or(text)
}

/// The cells of a code for 3×3 or 4×4, which has one base-36 exponent for each.
fn exponents(text: &str) -> Option<Vec<String>> {
    let text = text.trim();
    let digits = match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        Some(digits) if digits.len() == 16 => digits,
        None if matches!(text.len(), 9 | 16) && challenge::decode(text).is_err() => text,
        _ => return None,
    };
    let exponents = digits.chars().map(|digit| digit.to_digit(36)).collect::<Option<Vec<_>>>()?;
    // A word or a mistyped challenge would be a board of huge tiles with no room between them.
    let huge = exponents.iter().filter(|&&exponent| exponent > HIGHEST_USUAL_EXPONENT).count();
    let empty = exponents.iter().filter(|&&exponent| exponent == 0).count();
    let cell = |&exponent: &u32| if exponent == 0 { 0 } else { 1u64 << exponent }.to_string();
    (huge <= empty).then(|| exponents.iter().map(cell).collect())
}

fn of_layers(layers: &[Rows]) -> Result<Board, Error> {
    let layer = |rows: &Rows| Vec::from_iter(rows.iter().map(|row| row.join(","))).join("/");
    if let Some(odd) = layers.iter().flatten().flatten().find(|cell| cell.contains([',', '/'])) {
        return Err(game_core::Error::Tile(game_core::Error::excerpt(odd)).into());
    }
    Ok(Vec::from_iter(layers.iter().map(layer)).join("//").parse()?)
}

fn flat(cells: Vec<String>) -> Result<Board, Error> {
    let (count, side) = (cells.len(), cells.len().isqrt());
    if side * side == count && Shape::rectangle(side, side).is_some() {
        return of_layers(&[cells.chunks(side).map(<[_]>::to_vec).collect()]);
    }
    Err(
        match Shape::all()
            .filter_map(Shape::dimensions)
            .find(|(rows, columns)| rows * columns == count)
        {
            Some((rows, columns)) => {
                ambiguous(tr!("cause-flat-list", count = count, rows = rows, columns = columns))
            }
            None => Error::Invalid(tr!("cause-not-square", count = count)),
        },
    )
}

/// Normalises a cell to a plain number. Spreadsheets add quotes, decimals and thousands separators.
fn cell(text: &str) -> String {
    let text = text.trim().trim_matches(['"', '\'']).trim();
    if EMPTY_CELLS.iter().any(|empty| text.eq_ignore_ascii_case(empty)) {
        return "0".into();
    }
    if let Some(number) = text.parse::<f64>().ok().filter(|_| text.to_lowercase().contains("e+")) {
        return number.to_string();
    }
    let whole =
        [".", ".0", ".00"].iter().find_map(|suffix| text.strip_suffix(suffix)).unwrap_or(text);
    let is_grouped = whole.split(',').skip(1).all(|group| group.len() == 3);
    if is_grouped { whole.replace(',', "") } else { whole.to_owned() }
}

fn lists(text: &str) -> Result<Board, Error> {
    let unbalanced = || Error::Invalid(tr!("cause-brackets"));
    let bare = text.replace(char::is_whitespace, "");
    if ["[,", "(,", ",,", "[]", "()"].iter().any(|gap| bare.contains(gap)) {
        return Err(ambiguous(tr!("cause-list-gap")));
    }
    // MATLAB and Julia end each row of a single list with a semicolon.
    let first_row = text.split_once(';').map_or("", |(row, _)| row).trim_start_matches(['[', ' ']);
    if text.matches('[').count() == 1 && first_row.trim().contains([' ', ',']) {
        return lists(&format!("[{}]", text.replace(';', "],[")));
    }
    let (mut layers, mut depth, mut cell_depth) = (vec![Rows::new()], 0usize, None);
    let (mut row, mut word) = (Vec::new(), String::new());
    for character in text.chars().chain([' ']) {
        if !"[](),;".contains(character) && !character.is_whitespace() {
            word.push(character);
            continue;
        } else if !word.is_empty() {
            row.push(cell(&std::mem::take(&mut word)));
            if depth == 0 || *cell_depth.get_or_insert(depth) != depth {
                return Err(unbalanced());
            }
        }
        match character {
            '[' | '(' => depth += 1,
            ']' | ')' => {
                depth = depth.checked_sub(1).ok_or_else(unbalanced)?;
                match layers.last_mut() {
                    Some(rows) if !row.is_empty() => rows.push(std::mem::take(&mut row)),
                    _ => layers.push(Rows::new()),
                }
            }
            _ => {}
        }
    }
    layers.retain(|rows| !rows.is_empty());
    match &layers.concat()[..] {
        _ if depth > 0 => Err(unbalanced()),
        [only] => flat(only.clone()),
        _ => of_layers(&layers),
    }
}

/// Whether a line is a table's rule: no digits, and two line-drawing characters side by side, which
/// no row of empty cells has.
fn is_ruled(line: &str) -> bool {
    let is_mark = |c: char| {
        "-=_+:~".contains(c) || (('\u{2500}'..='\u{257f}').contains(&c) && !BARS.contains(&c))
    };
    let characters = Vec::from_iter(line.chars());
    !line.contains(|c: char| c.is_ascii_digit())
        && characters.windows(2).any(|pair| pair.iter().copied().all(is_mark))
}

/// The rows, in the groups that blank lines make of them.
fn layers_of_lines(text: &str) -> Result<Vec<Rows>, Error> {
    let mut text = text.replace(BARS, "|");
    if text.matches(",\t").count() == text.matches('\t').count() {
        text = text.replace(",\t", ",");
    }
    check_ruled_lines(&text)?;
    let lines = Vec::from_iter(text.lines().filter(|line| !is_ruled(line)));
    let has = |mark| lines.iter().any(|line| line.trim().contains(mark));
    // A tab at the end of a line is a spreadsheet's, unless the line has other spaces.
    let has_tabs = lines.iter().any(|line| line.contains('\t')) && !has(' ') || has('\t');
    let separator = [('|', has('|')), (';', has(';')), ('\t', has_tabs), (',', has(','))];
    let separator = separator.into_iter().find(|&(_, is_used)| is_used).map(|(mark, _)| mark);
    let is_blank = |line: &&str| line.chars().all(|c| c.is_whitespace() && Some(c) != separator);
    let filled = Vec::from_iter(lines.iter().copied().filter(|line| !is_blank(line)));
    let is_framed = separator == Some('|')
        && filled
            .iter()
            .all(|line| line.trim().strip_prefix('|').is_some_and(|rest| rest.ends_with('|')));
    let split = |line: &str| -> Vec<String> {
        let line =
            if is_framed { line.trim().get(1..line.trim().len() - 1).unwrap_or("") } else { line };
        match separator {
            Some(mark) => split_outside_quotes(line, mark),
            None => line.split_whitespace().map(str::to_owned).collect(),
        }
    };
    let rows = Vec::from_iter(filled.iter().map(|line| split(line)));
    check_ambiguity(&rows, is_framed)?;
    // In a program's source, a comma follows every row but the last.
    let width = rows.last().map_or(0, Vec::len);
    let has_comma = |row: &Vec<String>| row.len() == width + 1 && row[width].is_empty();
    let is_source = separator == Some(',') && rows.iter().rev().skip(1).all(has_comma);
    let width = if is_source { width } else { usize::MAX };
    let row = |line: &&str| split(line).iter().take(width).map(|word| cell(word)).collect();
    let groups = lines.split(is_blank).filter(|group| !group.is_empty());
    Ok(groups.map(|group| group.iter().map(row).collect()).collect())
}

fn check_ruled_lines(text: &str) -> Result<(), Error> {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let groups =
        Vec::from_iter(lines.split(|line| is_ruled(line)).filter(|group| !group.is_empty()));
    match groups[..] {
        [[head], rest]
            if head.trim().matches('|').count() == rest.len() + 1
                && head.replace('|', "").trim().is_empty() =>
        {
            Err(ambiguous(tr!("cause-heading")))
        }
        [_, _, ..] if groups.iter().all(|group| group.len() > 1) => {
            Err(ambiguous(tr!("cause-ruled-lines")))
        }
        _ => Ok(()),
    }
}

fn split_outside_quotes(line: &str, separator: char) -> Vec<String> {
    let mut is_quoted = false;
    let is_end = |c: char| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    };
    line.split(is_end).map(|cell| cell.trim().to_owned()).collect()
}

fn check_ambiguity(rows: &Rows, is_framed: bool) -> Result<(), Error> {
    let is_blank = |cell: Option<&String>| cell.is_some_and(String::is_empty);
    let has_inner_blank =
        rows.iter().any(|row| row.iter().skip(1).rev().skip(1).any(String::is_empty));
    let is_bare = |end: fn(&[String]) -> Option<&String>| rows.iter().all(|row| is_blank(end(row)));
    let blanks = rows.iter().flatten().filter(|cell| cell.is_empty()).count();
    let ends = [is_bare(<[_]>::first), is_bare(<[_]>::last)]
        .into_iter()
        .filter(|&is_bare| is_bare)
        .count();
    // A spreadsheet leaves its empty cells blank, and they may fill an outer column.
    let has_no_zero = rows.iter().flatten().all(|word| word.is_empty() || cell(word) != "0");
    let is_sheet = has_no_zero && rows.iter().all(|row| row.len() == rows.len());
    if !is_framed && !is_sheet && !has_inner_blank && ends > 0 && blanks == ends * rows.len() {
        return Err(ambiguous(tr!("cause-outer-separator")));
    }
    let is_empty_row = |row: &&Vec<String>| row.iter().all(String::is_empty);
    let height = rows.len() - rows.iter().rev().take_while(is_empty_row).count();
    let width = rows.first().map_or(0, Vec::len);
    let inner_width = width.saturating_sub(is_bare(<[_]>::last).into());
    if !is_framed && rows.len() != width && height == inner_width && height > 2 {
        return Err(ambiguous(tr!("cause-blank-edge")));
    }
    let is_dashes = |row: &Vec<String>| row.iter().all(|cell| cell == "-");
    let has_other_dashes =
        rows.iter().flatten().filter(|&cell| cell == "-").count() > rows.get(1).map_or(0, Vec::len);
    match is_framed && rows.get(1).is_some_and(is_dashes) && !has_other_dashes {
        true => Err(ambiguous(tr!("cause-dashes"))),
        false => Ok(()),
    }
}
