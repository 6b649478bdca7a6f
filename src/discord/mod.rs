//! Everything that speaks to Discord: the only user of serenity and poise.
//!
//! An interaction enters through [`commands`] or [`router`], is carried out by one of the
//! [`actions`], and is answered privately. Public messages come from the [`publisher`] alone.

mod actions;
mod answer;
mod api;
mod bot;
mod call;
mod checkup;
mod commands;
mod contact;
mod custom_id;
mod delivery;
mod ending;
mod events;
mod gateway;
mod guide;
mod ladder;
mod league;
mod markup;
mod paging;
mod panels;
mod permissions;
mod posts;
mod publisher;
mod refusals;
mod router;
mod view;
mod wording;

pub use api::{Api, Application, Failure};
pub use bot::{Bot, Host};
pub use checkup::Registration;
pub use gateway::{TokenRejected, serve};
