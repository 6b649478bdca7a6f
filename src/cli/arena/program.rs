//! Another program as a player. Like `duelbot suggest -`, it answers each line that holds a record
//! with a line that holds a move.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::Context;
use serde::Deserialize;

use crate::record::Record;
use crate::rules::{Action, Game};

pub struct Program {
    child: Child,
    questions: ChildStdin,
    answers: Lines<BufReader<ChildStdout>>,
}

#[derive(Deserialize)]
struct Answer {
    #[serde(rename = "move")]
    action: String,
}

impl Program {
    pub fn start(program: &str, args: &[String]) -> anyhow::Result<Program> {
        let mut command = Command::new(program);
        command
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        Ok(Program {
            questions: child.stdin.take().context("the program has no input")?,
            answers: BufReader::new(child.stdout.take().context("the program has no output")?)
                .lines(),
            child,
        })
    }

    pub fn ask(&mut self, game: &Game) -> anyhow::Result<Action> {
        const ENDED: &str = "the program ended without an answer";
        let question = format!("{}\n", Record::new(game.clone()));
        self.questions
            .write_all(question.as_bytes())
            .context(ENDED)?;
        let line = self.answers.next().context(ENDED)??;
        let read = || anyhow::Ok(serde_json::from_str::<Answer>(&line)?.action.parse()?);
        read().with_context(|| format!("the program's answer holds no move: {line:.200}"))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Both fail only for a program that has already ended.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
