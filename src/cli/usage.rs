//! Wrong usage, which ends the program with status 2.

use std::fmt::Display;
use std::io::{self, Write};
use std::process;

use clap::CommandFactory;
use clap::error::{ContextValue, Error, ErrorKind};

use super::arguments::Cli;
use crate::terminal::printable;

pub fn wrong_usage(reason: impl Display) -> ! {
    super::console::attach();
    exit(Cli::command().error(ErrorKind::ValueValidation, printable(reason)))
}

/// Prints the error and exits. Control characters are escaped, since clap echoes arguments raw.
pub fn exit(mut error: Error) -> ! {
    // Escape the arguments first, while their line breaks can be told from the message's own.
    let arguments = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(argument) => Some((kind, printable(argument))),
        _ => None,
    });
    for (kind, argument) in arguments.collect::<Vec<_>>() {
        error.insert(kind, ContextValue::String(argument));
    }
    let lines: Vec<_> = error.to_string().split('\n').map(printable).collect();
    // A failure to write to standard error cannot be reported anywhere.
    let _ = io::stderr().write_all(lines.join("\n").as_bytes());
    process::exit(error.exit_code())
}
