//! `slide`: the rules as a filter, for bots.

use std::io::{self, BufRead, BufReader, BufWriter, Cursor, Read, Write};

use game_core::{Board, Rules};
use store::text::{self, Limit};

use super::Outcome;

const LINE_LIMIT: Limit = Limit::kib(4);
const UTF16_LIMIT: Limit = Limit::mib(64);

pub fn run(rules: Rules) -> Outcome {
    let mut input = BufReader::new(io::stdin().lock());
    if !text::is_utf16(input.fill_buf()?) {
        return answer_lines(input, rules);
    }
    // Only files come as UTF-16, so no bot is waiting for each answer.
    let mut bytes = Vec::new();
    input.take(UTF16_LIMIT.0 as u64 + 1).read_to_end(&mut bytes)?;
    UTF16_LIMIT.check(bytes.len()).map_err(|error| format!("UTF-16 input: {error}"))?;
    let text = text::decode(&bytes).map_err(|error| format!("input: {error}"))?;
    answer_lines(BufReader::new(Cursor::new(text)), rules)
}

fn answer_lines(mut input: BufReader<impl Read>, rules: Rules) -> Outcome {
    let mut output = BufWriter::new(io::stdout().lock());
    let mut line = Vec::new();
    for number in 1u64.. {
        // A bot waits for this answer before it writes its next line.
        if !input.buffer().contains(&b'\n') {
            output.flush()?;
        }
        line.clear();
        if (&mut input).take(LINE_LIMIT.0 as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if let Some((board, points)) =
            answer(&line, rules).map_err(|error| format!("line {number}: {error}"))?
        {
            writeln!(output, "{board} {points}")?;
        }
    }
    Ok(output.flush()?)
}

fn answer(line: &[u8], rules: Rules) -> Outcome<Option<(Board, u64)>> {
    LINE_LIMIT.check(line.len())?;
    let line = text::decode(line)?;
    if line.trim().is_empty() {
        return Ok(None);
    }
    let words = line.trim().rsplit_once(char::is_whitespace);
    let (board, direction) = words.ok_or("write a board, a space and a direction, such as left")?;
    let board = Board::parse(board, rules)?;
    Ok(Some(board.slide(board.shape().direction(direction)?, rules)))
}
