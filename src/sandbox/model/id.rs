//! Discord's ids, which travel as strings and sort by age.

use parse_display::{Display, FromStr};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const DISCORD_EPOCH_MILLIS: i64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;

/// The id of a user, server, role, channel, message, file or interaction.
#[derive(Clone, Copy, Debug, Default, Display, Eq, FromStr, Hash, Ord, PartialEq, PartialOrd)]
pub struct Id(pub u64);

impl Id {
    /// A later id than this one, made at `millis` since 1970. No two share a millisecond, so
    /// that servers made together still fall on different shards.
    pub(crate) fn successor(self, millis: i64) -> Self {
        let now = u64::try_from(millis - DISCORD_EPOCH_MILLIS).unwrap_or_default();
        Self(now.max((self.0 >> TIME_SHIFT) + 1) << TIME_SHIFT)
    }

    /// The shard that serves the server with this id.
    pub fn shard(self, shards: u64) -> u64 {
        (self.0 >> TIME_SHIFT) % shards.max(1)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Number(u64),
            Text(String),
        }
        match Written::deserialize(deserializer)? {
            Written::Number(number) => Ok(Self(number)),
            Written::Text(text) => text
                .parse()
                .map_err(|_| de::Error::custom(format!("{text:?} is not an id"))),
        }
    }
}
