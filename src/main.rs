// A double click opens no console. Commands attach to the terminal that ran them.
#![cfg_attr(not(test), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    iced_2048::run()
}
