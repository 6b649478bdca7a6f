//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum PrivacyButton {
    #[display("forget")]
    Forget,
}
