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

/// clap would repeat an argument with its control characters.
pub fn exit(mut error: Error) -> ! {
    // A line break in an argument must be dealt with before it is among the message's own.
    let arguments = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(argument) => Some((kind, printable(argument))),
        _ => None,
    });
    for (kind, argument) in arguments.collect::<Vec<_>>() {
        error.insert(kind, ContextValue::String(argument));
    }
    let lines: Vec<_> = error.to_string().split('\n').map(printable).collect();
    // There is nowhere else to tell of a failure.
    let _ = io::stderr().write_all(lines.join("\n").as_bytes());
    process::exit(error.exit_code())
}
