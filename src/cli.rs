//! The command line: the window's flags, and the commands that need no window.

mod slide;
mod status;
mod theme;
mod transfer;

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::app::{self, Appearance};
use crate::game::{Board, Game, Rules, Side};
use crate::storage::{Archive, Bests, Paths};
use crate::theme::{Catalog, SYSTEM, same_name};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const BOARD_HELP: &str = "BOARD is rows from the top, with / between rows, a comma between cells and 0 for an\nempty cell: 2,2,0/0,4,0/0,0,0";

/// Slide tiles, join equal ones and reach 2048. With no command, opens the saved game.
#[derive(Debug, Parser)]
#[command(name = "iced-2048", version, args_conflicts_with_subcommands = true, after_help = BOARD_HELP)]
struct Cli {
    /// Switch to this theme, or to "system" to follow the desktop
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,

    #[command(flatten)]
    new_game: NewGame,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Start a new game and keep the old one")]
struct NewGame {
    /// classic (the default), quarter, even, cascade or tally
    #[arg(long, value_name = "NAME")]
    rules: Option<Rules>,

    /// Cells along an edge, from 3 to 8 (4 by default)
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<Side>,

    /// The same seed and moves always give the same game
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    seed: Option<u64>,

    /// Start from this position
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true)]
    board: Option<Board>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Print the saved game
    Status {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// For each input line "BOARD left|right|up|down", print "BOARD POINTS"
    #[command(after_help = BOARD_HELP)]
    Slide {
        /// classic, quarter, even, cascade or tally
        #[arg(long, value_name = "NAME", default_value_t)]
        rules: Rules,
    },
    /// Make FILE the current game and keep the old one
    Import {
        /// An exported game, a GNOME 2048 save or the web game's gameState
        file: PathBuf,
    },
    /// Write the current game to FILE
    Export {
        /// A picture if it ends in .png, otherwise a record
        file: PathBuf,
    },
    /// List, check and install themes
    #[command(subcommand)]
    Theme(theme::Command),
}

/// Runs the program with this process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => open_window(cli.theme.as_deref(), &cli.new_game),
        Some(Command::Status { json }) => status::run(json),
        Some(Command::Slide { rules }) => slide::run(rules),
        Some(Command::Import { file }) => transfer::import(&file),
        Some(Command::Export { file }) => transfer::export(&file),
        Some(Command::Theme(command)) => theme::run(command),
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
            eprintln!("iced-2048: {error}");
            ExitCode::FAILURE
        }
    }
}

fn open_window(theme: Option<&str>, new_game: &NewGame) -> Outcome {
    let game = new_game.start().unwrap_or_else(|reason| wrong_usage(reason));
    let paths = Paths::of_user()?;
    let theme = theme.map(|name| if same_name(name, SYSTEM) { SYSTEM } else { name });
    if let Some(name) = theme.filter(|&name| name != SYSTEM) {
        match Catalog::scan(&paths.themes()).load(name) {
            Err(problem) if problem.file.is_none() => wrong_usage(problem),
            loaded => drop(loaded?),
        }
    }
    app::run(app::Launch { paths, game, theme: theme.map(str::to_owned) })
}

impl NewGame {
    fn start(&self) -> Outcome<Option<Game>> {
        let (rules, seed) =
            (self.rules.unwrap_or_default(), self.seed.unwrap_or_else(app::fresh_seed));
        Ok(match (self.board, self.size) {
            (Some(board), Some(size)) if board.side() != size => {
                return Err(format!(
                    "--board has side {}, but --size is {size}: leave --size out",
                    board.side()
                )
                .into());
            }
            (Some(board), _) => Some(Game::from_board(rules, board, seed)?),
            (None, None) if self.rules.is_none() && self.seed.is_none() => None,
            (None, size) => Some(Game::new(rules, size.unwrap_or_default(), seed)),
        })
    }
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("use a whole number from 0 to {}", u64::MAX))
}

fn wrong_usage(reason: impl Display) -> ! {
    Cli::command().error(clap::error::ErrorKind::ValueValidation, reason).exit()
}

fn warn(notices: impl IntoIterator<Item = impl Display>) {
    for notice in notices {
        eprintln!("iced-2048: {notice}");
    }
}

/// The current game, the best scores and the look, with nothing changed.
fn peek() -> Outcome<(Game, Bests, Appearance)> {
    let paths = Paths::of_user()?;
    let (stored, notices) = Archive::peek(paths.clone());
    warn(notices);
    let saved = stored.current.ok_or("there is no saved game: run iced-2048 to start one")?;
    let (appearance, problem) =
        Appearance::restore(paths.themes(), &stored.settings, stored.desktop.is_dark);
    warn(problem);
    Ok((saved.record.game, stored.bests, appearance))
}
