//! The command line's grammar. `packaging/linux/manual.rs` also compiles this file, to make the man
//! page and completions, so it must use nothing else of this crate.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use game_core::{Board, Rules, Shape, Tile, either};

const BOARD_HELP: &str = "BOARD is rows from the top, with / between rows, a comma between cells and 0 for an\nempty cell: 2,2,0/0,4,0/0,0,0. A hexagon has rows of 3, 4, 5, 4 and 3 cells. A cube is its\nthree layers from front to back, with // between them. # is a wall, and 8* a pinned 8.\nThe numbers are those of the rules.";

fn rules_help() -> String {
    either(Rules::ALL.into_iter())
}

fn size_help(square: &str) -> String {
    format!("3 to 8 for {square}, ROWSxCOLUMNS such as 3x4, {}", either(Shape::named()))
}

/// Slide tiles, join equal ones and reach 2048. With no command, opens the saved game.
#[derive(Debug, Parser)]
#[command(name = "iced-2048", version, args_conflicts_with_subcommands = true, after_help = BOARD_HELP)]
pub struct Cli {
    /// Switch to this theme, or to "system" to follow the desktop
    #[arg(long, value_name = "NAME")]
    pub theme: Option<String>,

    #[command(flatten)]
    pub new_game: NewGame,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Start a new game and keep the old one")]
pub struct NewGame {
    /// Keep the rules and size of the saved game
    #[arg(long, conflicts_with_all = ["rules", "size", "seed", "board"])]
    pub new: bool,

    /// Take the rules, size and seed from a challenge code
    #[arg(long, value_name = "CODE", conflicts_with_all = ["new", "rules", "size", "seed", "board"])]
    pub code: Option<String>,

    #[arg(help = format!("{} (classic by default)", rules_help()))]
    #[arg(long, value_name = "NAME")]
    pub rules: Option<Rules>,

    #[arg(long, value_name = "SIZE", allow_negative_numbers = true)]
    #[arg(help = size_help("a square (4 by default)"))]
    pub size: Option<Shape>,

    /// The same seed and moves always give the same game
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    pub seed: Option<u64>,

    /// Start from this position
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true)]
    pub board: Option<String>,

    /// Race the clock to this tile
    #[arg(long, value_name = "TILE", allow_negative_numbers = true, conflicts_with_all = ["new", "code", "puzzle"])]
    pub race: Option<String>,

    /// Score all you can in 1 to 60 minutes
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u8).range(1..=60))]
    #[arg(conflicts_with_all = ["new", "code", "puzzle", "race"])]
    pub minutes: Option<u8>,

    /// Open a puzzle, such as walls-3, 2027-02-28, today or a file
    #[arg(long, value_name = "ID|DATE|today|FILE")]
    #[arg(conflicts_with_all = ["new", "code", "rules", "size", "seed", "board"])]
    pub puzzle: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print the saved game
    Status {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// For each input line "BOARD DIRECTION", print "BOARD POINTS"
    ///
    /// DIRECTION is left, right, up or down. A cube adds front and back. A hexagon has left, right,
    /// up-left, up-right, down-left and down-right.
    #[command(after_help = BOARD_HELP)]
    Slide {
        #[arg(help = rules_help())]
        #[arg(long, value_name = "NAME", default_value_t)]
        rules: Rules,
    },
    /// Make FILE the current game and keep the old one
    Import {
        /// An exported game, a puzzle, a 2048verse replay, a board, a GNOME 2048 save or the web game's gameState
        file: PathBuf,
    },
    /// Write the current game to FILE
    Export {
        /// A picture if it ends in .png, a 2048verse replay if in .vrs, otherwise a record
        file: PathBuf,
    },
    /// List, check and install themes
    #[command(subcommand)]
    Theme(ThemeCommand),
    /// List, show and solve puzzles
    #[command(subcommand)]
    Puzzle(PuzzleCommand),
    /// Print the best move on BOARD, and how the others compare
    #[command(after_help = BOARD_HELP)]
    Hint {
        #[arg(allow_hyphen_values = true)]
        board: String,
        #[arg(help = rules_help())]
        #[arg(long, value_name = "NAME", default_value_t)]
        rules: Rules,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print each move's exact chance of making a tile while the large ones stay in place
    #[command(after_help = BOARD_HELP)]
    Drill {
        #[arg(allow_hyphen_values = true)]
        board: String,
        /// A move that shifts a tile of this number or more loses
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        keep: Tile,
        /// The tile to make
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        tile: Tile,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Grade every move of the saved game or of FILE, and change nothing
    Review {
        /// Anything that import reads
        file: Option<PathBuf>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Let the engine play games on every core, and save none of them
    Selfplay(SelfPlay),
    /// Solve a small board under the classic rules, so that the coach is exact on it
    Solve {
        /// 2x4 or 3x3
        #[arg(allow_negative_numbers = true)]
        size: Shape,
        /// Remove its table from the cache folder instead
        #[arg(long)]
        forget: bool,
    },
    /// Add the launcher and icons for this user (Linux)
    Install,
    /// Remove what install added, and keep the saved games
    Uninstall,
}

#[derive(Debug, Args)]
pub struct SelfPlay {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, allow_negative_numbers = true, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,

    /// The first game's seed, from which the others count up (random by default)
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    pub seed: Option<u64>,

    /// How hard the engine thinks
    #[arg(long, value_enum, ignore_case = true, default_value_t = Level::Quick)]
    pub level: Level,

    #[arg(help = rules_help())]
    #[arg(long, value_name = "NAME", default_value_t)]
    pub rules: Rules,

    #[arg(long, value_name = "SIZE", default_value_t, allow_negative_numbers = true)]
    #[arg(help = size_help("a square"))]
    pub size: Shape,

    /// Stop a game here, since one on a large board hardly ever ends
    #[arg(long, value_name = "N", default_value_t = 100_000, allow_negative_numbers = true, value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub max_moves: u32,

    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum Level {
    Quick,
    Normal,
    Deep,
}

#[derive(Debug, Subcommand)]
pub enum PuzzleCommand {
    /// Print the chapters' puzzles in order
    List {
        /// Print one JSON array
        #[arg(long)]
        json: bool,
    },
    /// Print one puzzle, such as walls-3, 2027-02-28 or today
    Show {
        #[arg(value_name = "ID|DATE")]
        puzzle: String,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print the fewest moves that make a tile on BOARD, with no new tiles
    #[command(after_help = BOARD_HELP)]
    Solve {
        #[arg(allow_hyphen_values = true)]
        board: Board,
        /// The tile to make
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        tile: Tile,
        /// Where it must come to rest, counting from 1 as BOARD lists the rows
        #[arg(long, value_name = "ROW,COLUMN", allow_hyphen_values = true)]
        cell: Option<String>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
}

#[derive(Debug, Subcommand)]
pub enum ThemeCommand {
    /// Print each theme's name, as --theme takes it
    List,
    /// Check a theme, and print it with everything filled in
    Show {
        #[arg(value_name = "NAME|FILE")]
        theme: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Install a theme, or make one from pictures or colours, and print its name
    Import {
        /// A theme's zip or TOML file, pictures or their folder, a list of colours, Alacritty's colours, or a base16 or base24 scheme
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
    },
    /// Write a theme, with the pictures and the font that it needs, as one zip
    Export {
        name: String,
        #[arg(value_name = "FILE.zip")]
        file: PathBuf,
    },
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("use a whole number from 0 to {}", u64::MAX))
}
