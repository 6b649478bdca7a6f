//! `duelbot sandbox`, started as a user would start it.

use std::path::Path;
use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
use tokio::time::timeout;

use super::bot::terminate;
use super::waiting::PATIENCE;

pub struct Launched {
    pub url: String,
    program: Program,
}

/// A child process whose output stays open, so that it can go on printing.
pub(super) struct Program {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Program {
    pub fn start(command: &mut Command) -> std::io::Result<Program> {
        let mut child = command.stdout(Stdio::piped()).kill_on_drop(true).spawn()?;
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        Ok(Program { child, output })
    }

    /// Waits for a line that holds these words, and returns what follows them.
    pub async fn printed_after(&mut self, words: &str) -> String {
        loop {
            let line = timeout(PATIENCE, self.output.next_line()).await;
            let Ok(Ok(Some(line))) = line else {
                panic!("the program never printed {words:?}");
            };
            if let Some((_, rest)) = line.split_once(words) {
                return rest.to_owned();
            }
        }
    }
}

impl Launched {
    pub fn command(folder: &Path, port: u16) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_duelbot"));
        let arguments = ["sandbox", "--no-open", "--port", &port.to_string()];
        command.current_dir(folder).args(arguments);
        command
    }

    /// Starts it in a folder, and waits until it prints its address.
    pub async fn start(folder: &Path, port: u16) -> Launched {
        let mut program = Program::start(&mut Launched::command(folder, port)).unwrap();
        let url = program.printed_after("Play at ").await;
        Launched { url, program }
    }

    pub fn port(&self) -> u16 {
        self.url.rsplit(':').next().unwrap().parse().unwrap()
    }

    pub async fn stop(mut self) {
        terminate(&self.program.child).await;
        assert!(self.program.child.wait().await.unwrap().success());
    }
}
