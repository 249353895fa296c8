//! Writes the man pages and shell completions into a `share` folder, from the program's own grammar.

#[allow(dead_code, reason = "only the grammar is needed, not the parsed values")]
#[path = "../../src/cli/arguments.rs"]
mod arguments;

use std::path::PathBuf;
use std::{env, fs, io};

use clap::CommandFactory;
use clap_complete::Shell;

fn main() -> io::Result<()> {
    let share =
        PathBuf::from(env::args_os().nth(1).ok_or_else(|| io::Error::other("name a folder"))?);
    let folder = |name| fs::create_dir_all(share.join(name)).map(|()| share.join(name));

    clap_mangen::generate_to(arguments::Cli::command(), folder("man/man1")?)?;
    for (shell, place, name) in [
        (Shell::Bash, "bash-completion/completions", "iced-2048"),
        (Shell::Fish, "fish/vendor_completions.d", "iced-2048.fish"),
        (Shell::Zsh, "zsh/vendor-completions", "_iced-2048"),
    ] {
        let mut file = fs::File::create(folder(place)?.join(name))?;
        clap_complete::generate(shell, &mut arguments::Cli::command(), "iced-2048", &mut file);
    }
    Ok(())
}
