//! The outbox as the publisher sees it. It knows no kind of post: each subject declares its own, by
//! implementing [`Post`].

mod parking;
mod post;
mod queue;
mod receipts;

pub use parking::{has_parked_posts, park, unpark};
pub use post::{AfterDelivery, Delivery, DeliveryFailure, Post, PostContext, Receipt, park_news};
pub use queue::{due_posts, pending_post};
pub use receipts::{record_delivery, record_failure};
