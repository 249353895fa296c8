//! The command line: the window's flags, and the commands that need no window.

mod slide;
mod status;
mod transfer;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::app;
use crate::game::{Board, Game, Rules, Side};
use crate::storage::{Archive, Notice, Paths, SavedGame, Stored};
use crate::theme::Catalog;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const BOARD_HELP: &str = "BOARD is rows from the top, with / between rows, a comma between cells and 0 for an\nempty cell: 2,2,0/0,4,0/0,0,0";

/// Slide tiles, join equal ones and reach 2048. With no command, opens the saved game.
#[derive(Debug, Parser)]
#[command(name = "iced-2048", version, args_conflicts_with_subcommands = true, after_help = BOARD_HELP)]
struct Cli {
    /// Switch to this theme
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
    let theme = theme.map(|name| {
        Catalog.load(name).map_or_else(|problem| wrong_usage(problem), |(name, _)| name)
    });
    app::run(app::Launch { paths: Paths::of_user()?, game, theme })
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

fn wrong_usage(reason: impl std::fmt::Display) -> ! {
    Cli::command().error(clap::error::ErrorKind::ValueValidation, reason).exit()
}

fn warn(notices: Vec<Notice>) {
    for notice in notices {
        eprintln!("iced-2048: {notice}");
    }
}

/// The current game and the rest of what is stored, with nothing changed.
fn peek() -> Outcome<(SavedGame, Stored)> {
    let (mut stored, notices) = Archive::peek(Paths::of_user()?);
    warn(notices);
    let saved =
        stored.current.take().ok_or("there is no saved game: run iced-2048 to start one")?;
    Ok((saved, stored))
}
