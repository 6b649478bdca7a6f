//! Pantheon, Agora and the promotional wonders in words.

mod choices;
mod effects;
mod events;
mod moves;
