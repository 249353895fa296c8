fn main() -> std::process::ExitCode {
    iced_2048::run()
}
