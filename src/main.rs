fn main() -> std::process::ExitCode {
    duelbot::main()
}
