//! The features of siblings (McDonald and Pereira 2006), grandparents (Carreras 2007) and
//! grand-siblings (Koo and Collins 2010). Each is scored on a step of a head automaton.

use serde::{Deserialize, Serialize};
use wide::bytemuck::cast_slice_mut;
use wide::f32x4;

use super::keys::Keys;
use super::templates::StepTemplateTexts;
use crate::decode::{Automata, Automaton, Graph, Step};
use crate::learn::linear::{Feature, Weights};
use crate::parser::template::Template;
use crate::parser::training_set::TrainingSet;
use crate::word::TaggedWord;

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

    pub(super) fn keys(&self, words: &[TaggedWord]) -> StepKeys {
        StepKeys {
            siblings: Keys::new(&self.siblings, words),
            spaced_siblings: Keys::new(&self.spaced_siblings, words),
            grandparents: Keys::new(&self.grandparents, words),
            grand_siblings: (!self.grand_siblings.is_empty())
                .then(|| Keys::new(&self.grand_siblings, words)),
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        let triples = [&self.siblings, &self.spaced_siblings, &self.grandparents];
        triples.iter().all(|templates| Template::are_valid(templates, 3))
            && Template::are_valid(&self.grand_siblings, 4)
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
struct AutomatonWords<'a> {
    graph: &'a Graph,
    head: usize,
    rightwards: bool,
    arcs: &'a [u32],
}

impl<'a> AutomatonWords<'a> {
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

    /// Completes features with a grandparent, the directions of both arcs, and whether the lower
    /// one reaches back past the grandparent.
    #[inline(always)]
    fn complete<const SLOTS: usize>(
        self,
        keys: &Keys<SLOTS>,
        partial: &[Feature],
        grandparent: usize,
        child: usize,
    ) -> impl Iterator<Item = Feature> {
        let from_left = grandparent < self.head;
        let crosses = (child < self.graph.positions()) & (from_left != (grandparent < child));
        let directions = Feature::from(self.rightwards)
            | Feature::from(from_left) << 1
            | Feature::from(crosses) << 2;
        keys.complete(partial, GRANDPARENT, grandparent, directions)
    }
}

/// The features of the steps into one child, as far as they depend only on it and its head.
#[derive(Default)]
pub(super) struct Partials {
    siblings: Vec<Feature>,
    spaced_siblings: Vec<Feature>,
    grandparents: Vec<Feature>,
    /// These depend on the sibling too.
    grand_siblings: Vec<Feature>,
}

/// The slot that changes fastest: `s` among `h s d`, and `g` wherever there is one.
const SIBLING: usize = 1;
const GRANDPARENT: usize = 0;

impl StepKeys {
    /// Sets `scores` in the order of the automata's table.
    pub(super) fn score(
        &self,
        graph: &Graph,
        automata: &Automata,
        weights: &Weights,
        partials: &mut Partials,
        scores: &mut Vec<f32x4>,
    ) {
        let weight = weights.reader();
        scores.resize(automata.vectors(), f32x4::ZERO);
        for automaton in automata.all() {
            let side = AutomatonWords::new(graph, automata, automaton);
            for to in 1..=automaton.stop() {
                let child = side.child(to);
                self.fix(side, child, partials);
                // The first step holds the grandparents' share until the others have copied it.
                let steps =
                    &mut scores[automaton.step(0, to).start..automaton.step(to - 1, to).end];
                let first = &mut steps[..automaton.width()];
                first.fill(f32x4::ZERO);
                for (score, grandparent) in
                    cast_slice_mut::<_, f32>(first).iter_mut().zip(side.grandparents())
                {
                    *score = self.grandparent(partials, side, grandparent, child).map(weight).sum();
                }
                for from in (0..to).rev() {
                    let (sibling, start) = (side.child(from), from * automaton.width());
                    let shared = f32x4::splat(
                        self.sibling(partials, side, sibling, child).map(weight).sum(),
                    );
                    (0..automaton.width())
                        .for_each(|vector| steps[start + vector] = steps[vector] + shared);
                    let Some(keys) = &self.grand_siblings else { continue };
                    keys.fix(
                        [0, side.head, sibling, child],
                        GRANDPARENT,
                        &mut partials.grand_siblings,
                    );
                    let lanes = cast_slice_mut::<_, f32>(&mut steps[start..]);
                    for (score, grandparent) in lanes.iter_mut().zip(side.grandparents()) {
                        *score += side
                            .complete(keys, &partials.grand_siblings, grandparent, child)
                            .map(weight)
                            .sum::<f32>();
                    }
                }
            }
        }
    }

    /// Visits the features of one step.
    pub(super) fn for_each(
        &self,
        graph: &Graph,
        automata: &Automata,
        step: Step,
        partials: &mut Partials,
        mut visit: impl FnMut(Feature),
    ) {
        let side = AutomatonWords::new(graph, automata, step.automaton);
        let (sibling, child) = (side.child(step.from), side.child(step.to));
        self.fix(side, child, partials);
        self.sibling(partials, side, sibling, child).for_each(&mut visit);
        let Some(grandparent) = side.grandparents().nth(step.lane) else { return };
        self.grandparent(partials, side, grandparent, child).for_each(&mut visit);
        if let Some(keys) = &self.grand_siblings {
            keys.fix([0, side.head, sibling, child], GRANDPARENT, &mut partials.grand_siblings);
            side.complete(keys, &partials.grand_siblings, grandparent, child).for_each(visit);
        }
    }

    #[inline(always)]
    fn fix(
        &self,
        AutomatonWords { graph, head, .. }: AutomatonWords,
        child: usize,
        partials: &mut Partials,
    ) {
        self.siblings.fix([head, 0, child], SIBLING, &mut partials.siblings);
        self.spaced_siblings.fix([head, 0, child], SIBLING, &mut partials.spaced_siblings);
        // A stop reaches no grandchild.
        partials.grandparents.clear();
        if child < graph.positions() {
            self.grandparents.fix([0, head, child], GRANDPARENT, &mut partials.grandparents);
        }
    }

    #[inline(always)]
    fn sibling(
        &self,
        partials: &Partials,
        side: AutomatonWords,
        sibling: usize,
        child: usize,
    ) -> impl Iterator<Item = Feature> {
        let (direction, empty) = (Feature::from(side.rightwards), side.graph.positions());
        let inner = if sibling == empty { side.head } else { sibling };
        let gap = if child == empty { 7 } else { child.abs_diff(inner).ilog2().min(3) + 1 };
        let spaced = self.spaced_siblings.complete(
            &partials.spaced_siblings,
            SIBLING,
            sibling,
            gap << 1 | direction,
        );
        self.siblings.complete(&partials.siblings, SIBLING, sibling, direction).chain(spaced)
    }

    #[inline(always)]
    fn grandparent(
        &self,
        partials: &Partials,
        side: AutomatonWords,
        grandparent: usize,
        child: usize,
    ) -> impl Iterator<Item = Feature> {
        side.complete(&self.grandparents, &partials.grandparents, grandparent, child)
    }
}
