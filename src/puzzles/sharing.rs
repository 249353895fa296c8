//! Puzzles that come in or go out: a result that spoils nothing, a line of text, a file, a picture.

use std::path::Path;

use i18n::{Language, Phrase, tr};
use iced::Task;
use puzzle::daily::Day;
use puzzle::{Puzzle, PuzzleId, text};
use store::text::Limit;
use theme::Theme;

use super::stars::Solution;
use super::view::moves_and_par;
use super::{Attempt, words};
use crate::app::notices::Notice;
use crate::app::screen::{Context, Response};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::platform::file_dialog::{FileRequest, Wanted};
use crate::share::{self, ExportFormat};
use crate::ui::{Icon, phrases, picture};

/// A puzzle is a line, so this leaves room for any message round it.
pub const LIMIT: Limit = Limit::kib(64);
/// Before a daily's number or a puzzle's id. It is the same in every language.
const TAG: &str = "2048 #";

/// `None` if no puzzle is on the board, or if the command shares nothing.
pub fn on_command(command: Command, context: Context<'_>) -> Option<Response<Event>> {
    let attempt = context.puzzles.open()?;
    Some(match (command, attempt.id()) {
        (Command::Copy | Command::Open(Place::Share), Some(id)) => copy_result(id, context),
        (Command::Copy | Command::Open(Place::Share), None) => copy_own(&attempt.puzzle, context),
        (Command::Export | Command::Open(Place::Export), _) => {
            choose_file(attempt.clone(), file_request(), context).into()
        }
        (Command::SavePicture, _) => {
            choose_file(attempt.clone(), ExportFormat::Picture.file_request(), context).into()
        }
        _ => return None,
    })
}

pub fn copy_result<Message: Send + 'static>(
    id: PuzzleId,
    context: Context<'_>,
) -> Response<Message> {
    let (stars, today) = (context.puzzles.stars(), context.today);
    let is_todays = matches!(id, PuzzleId::Daily(day) if day.date() == today);
    let streak = if is_todays { stars.streak(today, context.current.bests()) } else { 0 };
    let solution = stars.counted(id);
    let news = if solution.is_some() { tr!("result-copied") } else { tr!("puzzle-copied") };
    share::copy(
        message(id, solution, streak, context.services.language()),
        Notice::brief(Icon::CHECK, news),
    )
}

pub fn message(
    id: PuzzleId,
    solution: Option<Solution>,
    streak: u32,
    language: Language,
) -> String {
    let name = match id {
        PuzzleId::Daily(day) => day.number().to_string(),
        PuzzleId::Campaign(_) => id.to_string(),
    };
    let stars = solution.map(|solution| format!(" {}", "⭐".repeat(solution.stars.into())));
    let result = solution.map(|solution| {
        let length = moves_and_par(solution.moves, id.puzzle().par);
        phrases::dotted([Some(length), (streak > 0).then(|| phrases::streak(streak))])
    });
    let lines = result.into_iter().chain([tr!("paste-to-play")]).map(|line| language.write(line));
    Vec::from_iter([format!("{TAG}{name}{}", stars.unwrap_or_default())].into_iter().chain(lines))
        .join("\n")
}

pub fn copy_own<Message: Send + 'static>(
    puzzle: &Puzzle,
    context: Context<'_>,
) -> Response<Message> {
    let invitation = context.services.language().write(tr!("paste-to-play"));
    // The backticks keep a chat from reading two pins as emphasis.
    let text = format!("`{}` {invitation}", line_of(puzzle));
    share::copy(text, Notice::brief(Icon::CHECK, tr!("puzzle-copied")))
}

fn line_of(Puzzle { board, goal, par }: &Puzzle) -> String {
    format!("{} par {par}", text::write(board, *goal))
}

pub fn file_request() -> FileRequest {
    let filters = vec![(tr!("puzzles"), &["*.txt"][..])];
    FileRequest {
        title: tr!("save-puzzle"),
        wanted: Wanted::NewFile("2048-puzzle.txt".into()),
        filters,
    }
}

pub fn choose_file(attempt: Attempt, request: FileRequest, context: Context<'_>) -> Task<Event> {
    let (theme, language) = (context.themes.active().theme.clone(), context.services.language());
    context.services.choose_file(request).then(move |file| {
        let (attempt, theme) = (attempt.clone(), theme.clone());
        share::save(file, move |file| export(&attempt, &theme, language, file))
    })
}

/// Writes a picture of the board as it stands if the file's name asks for one, and otherwise the
/// puzzle.
pub fn export(
    attempt: &Attempt,
    theme: &Theme,
    language: Language,
    file: &Path,
) -> Result<(), Phrase> {
    let goal = attempt.puzzle.goal;
    let bytes = match ExportFormat::of_file(file) {
        ExportFormat::Picture => {
            let caption = words::goal(puzzle::Goal { cell: None, ..goal });
            picture::png((attempt.board(), Some(goal)), caption, theme, language)?
        }
        ExportFormat::Replay => return Err(tr!("cause-puzzle-not-replay")),
        ExportFormat::Game => format!("{}\n", line_of(&attempt.puzzle)).into_bytes(),
    };
    store::write(file, &bytes).map_err(Phrase::from)
}

/// The puzzle that a text names or holds, proved. `None` if the text is not about a puzzle.
pub fn in_text(text: &str) -> Option<Result<Attempt, Phrase>> {
    LIMIT.check(text.len()).ok()?;
    if text::recognises(text) {
        let puzzle =
            text::read(text).and_then(|(board, goal)| Puzzle::proved(board, goal, &|| true));
        return Some(puzzle.map(Attempt::at_own).map_err(|error| error.phrase()));
    }
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    let mut ids = Vec::from_iter(words.split(TAG).skip(1).filter_map(|rest| {
        let name = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?;
        PuzzleId::parse(name).or_else(|| Day::numbered(name.parse().ok()?).map(PuzzleId::Daily))
    }));
    ids.dedup();
    match ids[..] {
        [] => None,
        [id] => Some(Ok(Attempt::at_shipped(id))),
        _ => Some(Err(puzzle::Error::Several.phrase())),
    }
}

/// `None` if the file is not about a puzzle, or cannot be read.
pub fn in_file(file: &Path) -> Option<Result<Attempt, Phrase>> {
    let found = in_text(&store::text::read(file, LIMIT).ok()?)?;
    Some(
        found
            .map_err(|reason| tr!("cause-cannot-import", file = &file.to_owned(), reason = reason)),
    )
}
