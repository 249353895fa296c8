//! The command line: the window's flags, and the commands that need no window.

mod arguments;
mod console;
mod drill;
mod hint;
mod launcher;
mod new_game;
mod progress;
mod puzzle_command;
mod review;
mod selfplay;
mod slide;
mod solve;
mod status;
mod theme_command;
mod transfer;
mod usage;

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

use arguments::{Cli, Command, NewGame};
use clap::Parser;
use i18n::Language;
use store::Paths;
use theme::{Catalog, SYSTEM, same_name};
use usage::wrong_usage;

use crate::{app, terminal};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Runs the program with this process's arguments, and returns its exit status.
///
/// On Linux it may change the process's environment, so call it before starting any thread.
pub fn run() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    store::memory::share_heap_if_limited();
    let request = Cli::try_parse();
    if console::is_needed_for(&request) {
        console::attach();
    }
    let outcome = match request {
        Ok(cli) => run_command(cli),
        Err(error) if error.use_stderr() => usage::exit(error),
        // The help or the version.
        Err(answer) => answer.print().map_err(Into::into),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has simply seen enough.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            console::attach();
            terminal::warn(error);
            ExitCode::FAILURE
        }
    }
}

fn run_command(cli: Cli) -> Outcome {
    let uses_stored_files = !matches!(
        cli.command,
        Some(
            Command::Slide { .. }
                | Command::Drill { .. }
                | Command::Hint { .. }
                | Command::Selfplay(_)
                | Command::Puzzle(_)
        )
    );
    if let Some(paths) = Paths::of_user().ok().filter(|_| uses_stored_files) {
        let saves_progress = matches!(cli.command, None | Some(Command::Import { .. }));
        library::migrate::rewrite_loose_texts(paths, saves_progress);
    }
    match cli.command {
        None => open_window(cli.theme.as_deref(), &cli.new_game),
        Some(Command::Status { json }) => status::run(json),
        Some(Command::Slide { rules }) => slide::run(rules),
        Some(Command::Import { file }) => transfer::import(&file),
        Some(Command::Export { file }) => transfer::export(&file),
        Some(Command::Theme(command)) => theme_command::run(command),
        Some(Command::Puzzle(command)) => puzzle_command::run(command),
        Some(Command::Hint { board, rules, json }) => hint::run(&board, rules, json),
        Some(Command::Drill { board, keep, tile, json }) => drill::run(&board, keep, tile, json),
        Some(Command::Review { file, json }) => review::run(file.as_deref(), json),
        Some(Command::Selfplay(request)) => selfplay::run(&request),
        Some(Command::Solve { size, forget }) => solve::run(size, forget),
        Some(Command::Install) => launcher::install(),
        Some(Command::Uninstall) => launcher::uninstall(),
    }
}

fn open_window(theme: Option<&str>, new_game: &NewGame) -> Outcome {
    let start = new_game.start().unwrap_or_else(|reason| wrong_usage(reason));
    let paths = Paths::of_user()?;
    let theme = theme.map(|name| if same_name(name, SYSTEM) { SYSTEM } else { name });
    if let Some(name) = theme.filter(|&name| name != SYSTEM) {
        match Catalog::scan(&paths.themes()).load(name) {
            Err(problem) if problem.file.is_none() => wrong_usage(problem),
            loaded => drop(loaded?),
        }
    }
    let (theme, system_language) = (theme.map(str::to_owned), Language::of_system());
    app::run(app::Launch { paths, start, theme, system_language })
}

fn warn(notices: impl IntoIterator<Item = impl Display>) {
    notices.into_iter().for_each(terminal::warn);
}
