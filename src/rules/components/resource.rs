//! Resources, amounts of them, and printed costs.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

/// Something that cities produce and buildings need.
#[allow(missing_docs, reason = "the variants are the printed names")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Resource {
    Wood,
    Clay,
    Stone,
    Glass,
    Papyrus,
}

/// The two families of resources, between whose members an either-or producer chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Material {
    /// Wood, clay and stone.
    Raw,
    /// Glass and papyrus.
    Manufactured,
}

impl Material {
    /// The resources of this family.
    pub fn resources(self) -> &'static [Resource] {
        match self {
            Material::Raw => &[Resource::Wood, Resource::Clay, Resource::Stone],
            Material::Manufactured => &[Resource::Glass, Resource::Papyrus],
        }
    }
}

/// A small number for each resource.
// One byte a resource, so that pricing, the hottest code of a search, handles all five at once.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Resources(u64);

const ONE_OF_EACH: u64 = 0x01_0101_0101;
const TOP_BITS: u64 = ONE_OF_EACH * 0x80;

impl Resources {
    pub(in crate::rules) const NONE: Resources = Resources(0);

    pub(in crate::rules) const fn each(amount: u8) -> Resources {
        Resources(ONE_OF_EACH * amount as u64)
    }

    pub(in crate::rules) const fn of(resource: Resource, amount: u8) -> Resources {
        Resources((amount as u64) << (8 * resource as u32))
    }

    /// The number for one resource.
    pub const fn get(self, resource: Resource) -> u8 {
        (self.0 >> (8 * resource as u32)) as u8
    }

    /// Whether every number is zero.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The resources whose number is not zero, with that number.
    pub fn iter(self) -> impl Iterator<Item = (Resource, u8)> {
        let amounts = Resource::VARIANTS.iter().map(move |&r| (r, self.get(r)));
        amounts.filter(|&(_, amount)| amount > 0)
    }

    pub(in crate::rules) const fn plus(self, other: Resources) -> Resources {
        Resources(self.0 + other.0)
    }

    /// Subtracts resource by resource, stopping at zero.
    pub(in crate::rules) const fn minus(self, other: Resources) -> Resources {
        let differences = (self.0 | TOP_BITS) - other.0;
        let not_borrowed = differences & TOP_BITS;
        Resources(differences & (not_borrowed - (not_borrowed >> 7)))
    }

    /// Keeps the numbers of those resources of which there are units.
    pub(in crate::rules) const fn only_of(self, units: Resources) -> Resources {
        let present = ((units.0 | TOP_BITS) - ONE_OF_EACH) & TOP_BITS;
        Resources(self.0 & (present - (present >> 7)))
    }

    /// One unit of whichever of these resources has the highest number; of the last, in a tie.
    #[inline(always)]
    pub(in crate::rules) fn one_of_highest(self, among: &[Resource]) -> Resources {
        let mut highest = 0;
        for &resource in among {
            highest = highest.max(u32::from(self.get(resource)) << 8 | resource as u32);
        }
        Resources(1 << (8 * (highest & 0xff)))
    }

    /// What these units cost at those prices.
    pub(in crate::rules) const fn priced_at(self, prices: Resources) -> u8 {
        // A dot product in one multiplication: with one factor's bytes reversed, the top byte of
        // the result is the sum of the five products.
        (self.0.wrapping_mul(prices.0.swap_bytes()) >> 56) as u8
    }
}

impl fmt::Debug for Resources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

/// The cost printed on a card or wonder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// Coins, which no production or discount replaces.
    pub coins: u8,
    /// Units of resources.
    pub units: Resources,
}

impl Cost {
    pub(in crate::rules) const fn new(coins: u8, listed: &[Resource]) -> Cost {
        let mut units = Resources::NONE;
        let mut index = 0;
        while index < listed.len() {
            units = units.plus(Resources::of(listed[index], 1));
            index += 1;
        }
        Cost { coins, units }
    }
}
