//! Playing with Pantheon and Agora through the board and the panels.

mod choices;
mod secrets;
