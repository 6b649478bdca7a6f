//! The server's side of the web page.

mod requests;
mod router;
mod view;

pub use self::requests::BODY_LIMIT;
pub use self::router::router;
