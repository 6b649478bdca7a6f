//! The code with which a friend joins a game from anywhere.

use std::fmt;
use std::str::FromStr;

/// It leaves out the letters and digits that are easily mistaken for each other.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 8;

/// It is written in two groups of four, and read in any letter case and with any spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JoinCode([u8; LENGTH]);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not a code")]
pub struct NotACode;

impl JoinCode {
    /// The thread's generator is cryptographically secure, so no code tells anything of another.
    pub fn random() -> JoinCode {
        let symbol = |_| ALPHABET[rand::random_range(0..ALPHABET.len())];
        JoinCode(std::array::from_fn(symbol))
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.0.split_at(LENGTH / 2);
        write!(f, "{}-{}", first.escape_ascii(), second.escape_ascii())
    }
}

impl FromStr for JoinCode {
    type Err = NotACode;

    /// Dashes and backticks are ignored too, as they get copied along with a code.
    fn from_str(text: &str) -> Result<JoinCode, NotACode> {
        let symbols: String = text.chars().filter(|it| it.is_alphanumeric()).collect();
        let symbols = symbols.to_ascii_uppercase().into_bytes();
        let symbols: [u8; LENGTH] = symbols.try_into().map_err(|_| NotACode)?;
        let is_valid = symbols.iter().all(|symbol| ALPHABET.contains(symbol));
        is_valid.then_some(JoinCode(symbols)).ok_or(NotACode)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_in_any_case_and_with_any_spaces() {
        for typed in [
            "K7QM-2XPD",
            "k7qm2xpd",
            " k7 qm\u{a0}2X pd\n",
            "`K7QM–2XPD`",
        ] {
            assert_eq!(typed.parse::<JoinCode>().unwrap().to_string(), "K7QM-2XPD");
        }
        for typed in ["", "K7QM-2XP", "K7QM-2XPDD", "K7QM-2XP0", "K7QM-2Xż"] {
            assert_eq!(typed.parse::<JoinCode>(), Err(NotACode), "{typed}");
        }
    }
}
