//! The size of the pictures that Discord shows.
//!
//! Discord fits an embed's picture into 400 × 300 points, and a phone gives it about 280 points of
//! width. Pictures are drawn at twice the desktop's size, which is sharp on dense screens too. So a
//! text of size 20 here is shown at 10 points on a desktop, and at 7 on a phone.

pub const WIDTH: i32 = 800;
/// Discord would show a taller picture narrower than the others.
pub const MAX_HEIGHT: i32 = 600;
/// Discord's desktop client shows a text of this size at 10 points.
pub const SMALLEST_TEXT: i32 = 20;
