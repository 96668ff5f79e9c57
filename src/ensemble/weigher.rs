//! A fitted weighting: from a poll to a tree.

use serde::{Deserialize, Serialize};

use super::election::{Election, WeighedArc, WeighedLabel};
use super::learned::{Calibration, Learned};
use super::penalties::Penalties;
use super::rates::RateFormula;
use super::record::{Case, Record};
use super::search::Search;
use super::slate::{Members, Slate};
use super::{Lesson, Poll, WeightSettings, Weighting};
use crate::decode::Roots;
use crate::parser::Parse;
use crate::random::Seed;

/// In the plain vote each member weighs this much less than the one before, to break ties.
const SENIORITY: f32 = 1.0 / 1024.0;

/// Models store the variants by position: only append.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Method {
    Vote,
    Rates(RateFormula),
    Agreements,
    Learned(Learned, Calibration),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Weigher {
    pub(super) members: Members,
    roots: Roots,
    pub(super) method: Method,
    pub(super) record: Record,
    pub(super) penalties: Option<Penalties>,
}

/// The ensemble's answer for one sentence.
pub(crate) struct Verdict {
    pub(crate) parse: Parse,
    /// By position, the probability that the head is right. Only the learned weighting has them.
    pub(crate) confidences: Option<Vec<f32>>,
}

impl Weigher {
    pub(crate) const MOST_MEMBERS: usize = Members::MOST;

    /// The plain vote of so many members.
    pub(crate) fn plain(members: usize, roots: Roots) -> Self {
        Self {
            members: Members::all(members),
            roots,
            method: Method::Vote,
            record: Record::default(),
            penalties: None,
        }
    }

    /// Learns weights from `lessons`. `trial` only calibrates the confidences, and may be empty.
    pub(super) fn fit(
        lessons: &[Lesson],
        trial: &[Lesson],
        mut members: Members,
        roots: Roots,
        settings: &WeightSettings,
    ) -> Self {
        let mut cases = Case::all(lessons, members, roots);
        let method = match settings.weighting {
            Weighting::Vote => return Self { members, ..Self::plain(1, roots) },
            Weighting::Rates if settings.rates.is_empty() => {
                let search = Search::new(&cases);
                let (formula, kept) = search.climb(&search.grid(members), members);
                (members, cases) = (kept, Case::all(lessons, kept, roots));
                Method::Rates(formula)
            }
            Weighting::Rates => Method::Rates(RateFormula {
                rates: settings.rates.clone(),
                exponent: settings.exponent,
            }),
            Weighting::Agreements => Method::Agreements,
            Weighting::Learned => Method::Learned(
                Learned::fit(&cases, members, Seed::new(settings.seed)),
                Calibration::default(),
            ),
        };
        let penalties = settings.penalties.then(|| Penalties::learn(&cases));
        Self { members, roots, method, record: Record::of(&cases), penalties }.calibrated(trial)
    }

    fn calibrated(mut self, trial: &[Lesson]) -> Self {
        let trial = trial.iter().filter(|_| self.has_confidences());
        let arcs: Vec<_> =
            trial.flat_map(|lesson| self.verdict(&lesson.poll).marked(lesson)).collect();
        if let Method::Learned(_, calibration) = &mut self.method {
            *calibration = Calibration::fit(&arcs);
        }
        self
    }

    pub(crate) fn require_confidences_if(&self, are_wanted: bool) -> crate::Result<()> {
        if are_wanted && !self.has_confidences() {
            let cause = "there are no confidences: only an ensemble with learned weights has them";
            return Err(crate::Error::Setting(cause.into()));
        }
        Ok(())
    }

    fn has_confidences(&self) -> bool {
        matches!(self.method, Method::Learned(..))
    }

    pub(crate) fn verdict(&self, poll: &Poll) -> Verdict {
        self.verdict_of(&self.elect(poll))
    }

    pub(super) fn verdict_of(&self, election: &Election) -> Verdict {
        let confidences = match &self.method {
            Method::Learned(_, calibration) => Some(
                election
                    .tree
                    .iter()
                    .map(|&arc| calibration.apply(election.arcs[arc].weight))
                    .collect(),
            ),
            _ => None,
        };
        Verdict { parse: election.parse(), confidences }
    }

    #[inline(never)]
    pub(super) fn elect<'a>(&self, poll: &'a Poll) -> Election<'a> {
        let slate = Slate::new(poll, self.members, self.roots);
        let arcs = match &self.method {
            Method::Learned(learned, _) => learned.weigh(&slate, &self.record),
            _ => (0..slate.voters.len()).map(|arc| self.count(&slate, arc)).collect(),
        };
        Election::hold(slate, arcs, self.penalties.map(|penalties| (penalties, &self.record)))
    }

    /// The weight of one member's vote, in the weightings that add up votes.
    pub(super) fn vote(&self, poll: &Poll, member: usize, word: usize) -> Option<f32> {
        match &self.method {
            Method::Vote => Some(1.0 - member as f32 * SENIORITY),
            Method::Rates(formula) => Some(formula.vote(&self.record, poll, member, word)),
            Method::Agreements | Method::Learned(..) => None,
        }
    }

    fn count(&self, slate: &Slate, arc: usize) -> WeighedArc {
        let word = slate.graph.dependent(arc);
        let votes = |group: Members| {
            group.iter().map(|member| self.vote(slate.poll, member, word)).sum::<Option<f32>>()
        };
        let label = |(label, group): (_, Members)| match self.method {
            Method::Vote => WeighedLabel::new(label, votes(group).unwrap_or(0.0)),
            _ => WeighedLabel::new(
                label,
                group.iter().map(|member| self.record.label_rate(member, label)).sum(),
            ),
        };
        WeighedArc {
            weight: votes(slate.voters[arc]).unwrap_or_else(|| self.record.agreement(slate, arc)),
            labels: slate.labels(arc).map(label).collect(),
        }
    }

    /// The rule that its members' trees must follow.
    pub(crate) fn roots(&self) -> Roots {
        self.roots
    }

    /// Whether a stored one can weigh the votes of so many members.
    pub(crate) fn is_sound(&self, members: usize) -> bool {
        let has_method = match &self.method {
            Method::Learned(learned, calibration) => {
                learned.is_sound(self.members) && calibration.is_sound()
            }
            Method::Rates(RateFormula { rates, exponent }) => {
                !rates.is_empty() && RateFormula::EXPONENTS.contains(exponent)
            }
            Method::Vote | Method::Agreements => true,
        };
        let are_factors = |Penalties { unseen, repeated }| {
            [unseen, repeated].iter().all(|factor| (0.0..=1.0).contains(factor))
        };
        has_method
            && self.penalties.is_none_or(are_factors)
            && self.record.counts.is_sound()
            && self.members.len() > 0
            && self.members.iter().all(|member| member < members)
    }
}

impl From<Parse> for Verdict {
    fn from(parse: Parse) -> Self {
        Self { parse, confidences: None }
    }
}

impl Verdict {
    pub(crate) fn with_confidences_if(self, are_wanted: bool) -> Self {
        Self { confidences: self.confidences.filter(|_| are_wanted), ..self }
    }

    /// For each word with a gold head, its arc's confidence, if it has one, and whether it is right.
    pub(super) fn marked(&self, lesson: &Lesson) -> Vec<(f32, bool)> {
        let Some(confidences) = &self.confidences else { return Vec::new() };
        let words = lesson.poll.positions().filter(|&word| lesson.has_head(word));
        words
            .map(|word| (confidences[word], self.parse.heads[word] == lesson.heads[word]))
            .collect()
    }
}
