//! The outbox as the publisher sees it. It knows no kind of post: each subject declares its own, by
//! implementing [`Post`].

mod parking;
mod post;
mod queue;
mod receipts;
mod uploads;

pub use parking::{all_parked_posts, has_parked_posts, has_unsent_posts, park, unpark};
pub use post::{AfterDelivery, Delivery, DeliveryFailure, Post, PostContext, Receipt, park_news};
pub use queue::{due_posts, pending_post};
pub use receipts::{record_delivery, record_failure, time_since_due};
pub use uploads::{Uploads, record_upload, uploads};

pub use crate::store::outbox::{Obstacle, ParkedPost};
