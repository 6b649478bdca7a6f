//! Everything that speaks to Discord: the only user of serenity and poise.

mod custom_id;
mod markup;
mod panels;
mod view;
