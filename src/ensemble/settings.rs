//! How votes are weighed.

use serde::{Deserialize, Serialize};

use super::candidate_arcs::Members;
use super::rates::{Rate, RateFormula};
use crate::support::error::{Error, Result};
use crate::support::names::spelled_by_serde;
use crate::support::random::DEFAULT_SEED;

/// What decides the weight of a vote. Spelled in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Weighting {
    /// One member, one vote. The earlier member wins a tie.
    Vote,
    /// The member's accuracy on arcs of that kind.
    Rates,
    /// How often that group of members is right against the others.
    Agreements,
    /// A model of all of these and of the members' margins, which gives each arc a confidence.
    Learned,
}

spelled_by_serde!(Weighting);

impl Weighting {
    /// Those that a report compares.
    pub(super) const ALL: [Self; 4] = [Self::Vote, Self::Rates, Self::Agreements, Self::Learned];
}

/// How votes are weighed. The default is the most accurate way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct WeightSettings {
    /// The default is `learned`.
    pub weighting: Weighting,
    /// The rates that the `rates` weighting takes the mean of. If there are none, it searches for
    /// the best rates, exponent and members.
    pub rates: Vec<Rate>,
    /// The power that the mean of `rates` is raised to, from 1 to 9. The default is 2.
    pub exponent: u8,
    /// The members that vote, by their positions from 0. If there are none, all do.
    pub members: Vec<usize>,
    /// Lower the weights of unlikely structures. The plain vote never does. On by default.
    pub penalties: bool,
    /// Decides every random choice.
    pub seed: u64,
}

impl Default for WeightSettings {
    fn default() -> Self {
        Self {
            weighting: Weighting::Learned,
            rates: Vec::new(),
            exponent: 2,
            members: Vec::new(),
            penalties: true,
            seed: DEFAULT_SEED,
        }
    }
}

impl WeightSettings {
    /// The members that vote, of so many. Fails if a setting is out of range.
    pub(super) fn voters(&self, count: usize) -> Result<Members> {
        if !RateFormula::EXPONENTS.contains(&self.exponent) {
            return Err(Error::Setting(format!(
                "the exponent must be from 1 to 9, not {}",
                self.exponent
            )));
        }
        if let Some(unknown) = self.members.iter().find(|&&member| member >= count) {
            return Err(Error::Setting(format!(
                "there is no member {unknown}: the {count} members count from 0"
            )));
        }
        Ok(Members::all(count)
            .filter(|member| self.members.is_empty() || self.members.contains(&member)))
    }
}
