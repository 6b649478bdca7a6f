//! The server's side of the web page.

mod population;
mod requests;
mod router;
mod view;

pub use self::requests::BODY_LIMIT;
pub use self::router::router;
