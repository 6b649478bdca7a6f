//! The six chambers of Agora's senate.

use enumset::EnumSetType;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A chamber. Its text form is its number, from 1.
#[derive(Debug, Hash, EnumSetType, Display, EnumString, VariantArray)]
pub enum Chamber {
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "3")]
    Three,
    #[strum(serialize = "4")]
    Four,
    #[strum(serialize = "5")]
    Five,
    #[strum(serialize = "6")]
    Six,
}

/// Two neighbouring chambers, in which one kind of politician places cubes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Section {
    Left,
    Centre,
    Right,
}

impl Section {
    /// The numbers of its two chambers.
    pub(crate) fn chamber_numbers(self) -> [u8; 2] {
        [1, 2].map(|place| 2 * self as u8 + place)
    }
}

impl Chamber {
    pub(in crate::rules) const COUNT: usize = Chamber::VARIANTS.len();

    /// What controlling it scores at the end.
    pub(crate) fn points(self) -> u16 {
        [1, 2, 3, 3, 2, 1][self as usize]
    }

    pub(crate) fn section(self) -> Section {
        [Section::Left, Section::Centre, Section::Right][self as usize / 2]
    }

    pub(in crate::rules) fn is_next_to(self, other: Chamber) -> bool {
        (self as u8).abs_diff(other as u8) == 1
    }

    pub(in crate::rules) fn starts_with_decree_face_up(self) -> bool {
        matches!(self, Chamber::One | Chamber::Three | Chamber::Five)
    }
}
