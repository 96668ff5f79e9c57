//! The features of siblings, grandparents and grand-siblings.

use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::keys::Keys;
use super::templates::StepTemplateTexts;
use crate::decode::{Automata, Automaton, Graph, Step};
use crate::learn::{Feature, LANES, Learner, Weights};
use crate::parser::TrainingSet;
use crate::parser::template::Template;
use crate::token::Token;

/// `g` is the head's head, and `s` the sibling between the head `h` and its dependent `d`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StepTemplates {
    siblings: Vec<Template>,
    spaced_siblings: Vec<Template>,
    grandparents: Vec<Template>,
    grand_siblings: Vec<Template>,
}

impl StepTemplates {
    pub(super) fn new(texts: &StepTemplateTexts, data: &TrainingSet) -> Self {
        Self {
            siblings: Template::parse_all(texts.siblings, &["h", "s", "d"], data),
            spaced_siblings: Template::parse_all(texts.spaced_siblings, &["h", "s", "d"], data),
            grandparents: Template::parse_all(texts.grandparents, &["g", "h", "d"], data),
            grand_siblings: Template::parse_all(texts.grand_siblings, &["g", "h", "s", "d"], data),
        }
    }

    pub(super) fn keys(&self, tokens: &[Token]) -> StepKeys {
        StepKeys {
            siblings: Keys::new(&self.siblings, tokens),
            spaced_siblings: Keys::new(&self.spaced_siblings, tokens),
            grandparents: Keys::new(&self.grandparents, tokens),
            grand_siblings: (!self.grand_siblings.is_empty())
                .then(|| Keys::new(&self.grand_siblings, tokens)),
        }
    }
}

pub(super) struct StepKeys {
    siblings: Keys<3>,
    spaced_siblings: Keys<3>,
    grandparents: Keys<3>,
    grand_siblings: Option<Keys<4>>,
}

/// The words that one automaton's steps are about. Its start, its stop and the root's head are empty slots.
#[derive(Clone, Copy)]
struct Family<'a> {
    graph: &'a Graph,
    head: usize,
    rightwards: bool,
    arcs: &'a [u32],
}

impl<'a> Family<'a> {
    #[inline]
    fn new(graph: &'a Graph, automata: &'a Automata, automaton: &Automaton) -> Self {
        Self {
            graph,
            head: automaton.head as usize,
            rightwards: automaton.rightwards,
            arcs: automata.arcs(automaton),
        }
    }

    #[inline]
    fn child(&self, state: usize) -> usize {
        self.arcs
            .get(state.wrapping_sub(1))
            .map_or(self.graph.positions(), |&arc| self.graph.dependent(arc as usize))
    }

    /// The head's possible heads, by lane. The root has none, and so no features that need one.
    #[inline]
    fn grandparents(&self) -> impl Iterator<Item = usize> {
        self.graph.arcs_into(self.head).map(|arc| self.graph.head(arc))
    }

    /// The directions of both arcs, and whether the lower one reaches back past the grandparent.
    #[inline]
    fn turns(&self, grandparent: usize, child: usize) -> Feature {
        let crosses =
            child < self.graph.positions() && (grandparent < self.head) != (grandparent < child);
        Feature::from(self.rightwards)
            | Feature::from(grandparent < self.head) << 1
            | Feature::from(crosses) << 2
    }
}

impl StepKeys {
    /// Fills `scores` in the order of the automata's table.
    pub(super) fn score(
        &self,
        graph: &Graph,
        automata: &Automata,
        weights: &Weights,
        scores: &mut Vec<f32x4>,
    ) {
        let weight = weights.reader();
        let mut by_grandparent = Vec::new();
        scores.clear();
        scores.reserve(automata.vectors());
        for automaton in automata.all() {
            let family = Family::new(graph, automata, automaton);
            for to in 1..=automaton.stop() {
                let child = family.child(to);
                by_grandparent.clear();
                by_grandparent.resize(automaton.width(), [0.0; LANES]);
                for (score, grandparent) in
                    by_grandparent.as_flattened_mut().iter_mut().zip(family.grandparents())
                {
                    let mut sum = 0.0;
                    self.grandparent(family, grandparent, child, |feature| sum += weight(feature));
                    *score = sum;
                }
                for sibling in (0..to).map(|from| family.child(from)) {
                    let mut shared = 0.0;
                    self.sibling(family, sibling, child, |feature| shared += weight(feature));
                    let start = scores.len();
                    scores.extend(
                        by_grandparent
                            .iter()
                            .map(|&lanes| f32x4::from(lanes) + f32x4::splat(shared)),
                    );
                    if self.grand_siblings.is_some() {
                        let lanes = scores[start..].iter_mut().flat_map(f32x4::as_mut_array);
                        for (score, grandparent) in lanes.zip(family.grandparents()) {
                            self.grand_sibling(family, grandparent, sibling, child, |feature| {
                                *score += weight(feature)
                            });
                        }
                    }
                }
            }
        }
    }

    pub(super) fn stage(
        &self,
        graph: &Graph,
        automata: &Automata,
        learner: &mut Learner,
        step: Step,
        amount: f32,
    ) {
        let family = Family::new(graph, automata, step.automaton);
        let (sibling, child) = (family.child(step.from), family.child(step.to));
        let mut stage = |feature| learner.stage(feature, 0, amount);
        self.sibling(family, sibling, child, &mut stage);
        if let Some(grandparent) = family.grandparents().nth(step.lane) {
            self.grandparent(family, grandparent, child, &mut stage);
            self.grand_sibling(family, grandparent, sibling, child, &mut stage);
        }
    }

    #[inline]
    fn sibling(
        &self,
        family: Family,
        sibling: usize,
        child: usize,
        mut visit: impl FnMut(Feature),
    ) {
        let (side, empty) = (Feature::from(family.rightwards), family.graph.positions());
        let inner = if sibling == empty { family.head } else { sibling };
        let gap = if child == empty { 7 } else { child.abs_diff(inner).ilog2().min(3) + 1 };
        self.siblings.for_each([family.head, sibling, child], side, &mut visit);
        self.spaced_siblings.for_each([family.head, sibling, child], gap << 1 | side, visit);
    }

    #[inline]
    fn grandparent(
        &self,
        family: Family,
        grandparent: usize,
        child: usize,
        visit: impl FnMut(Feature),
    ) {
        if child < family.graph.positions() {
            self.grandparents.for_each(
                [grandparent, family.head, child],
                family.turns(grandparent, child),
                visit,
            );
        }
    }

    #[inline]
    fn grand_sibling(
        &self,
        family: Family,
        grandparent: usize,
        sibling: usize,
        child: usize,
        visit: impl FnMut(Feature),
    ) {
        if let Some(keys) = &self.grand_siblings {
            keys.for_each(
                [grandparent, family.head, sibling, child],
                family.turns(grandparent, child),
                visit,
            );
        }
    }
}
