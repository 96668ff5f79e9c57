//! Higher-order scores, as head automata (Alshawi 1996; Koo et al. 2010).
//!
//! Each head has an automaton on either side that walks outwards through its children and then
//! stops. A step's score may depend on the child before, the child reached, and the head's own
//! head. That covers sibling, grandparent and grand-sibling parts with one table.

use std::ops::Range;

use wide::f32x4;

use super::graph::{ArcId, Graph};
use crate::learn::LANES;
use crate::support::heads::Roots;

/// The automata of one graph, and where their steps stand in a table of scores.
pub(crate) struct Automata {
    /// Left and then right, for each position.
    automata: Vec<Automaton>,
    /// Arcs by automaton, the shortest first.
    arcs: Vec<u32>,
    /// Each arc's state in its automaton.
    states: Vec<u32>,
    vectors: usize,
}

/// One side of one head. State 0 is the start, then come the arcs, and last is the stop.
#[derive(Clone, Copy)]
pub(crate) struct Automaton {
    pub(crate) head: u32,
    pub(crate) rightwards: bool,
    first_arc: u32,
    arc_count: u32,
    first_vector: u32,
    /// How many vectors a step has: a lane for each arc into the head.
    width: u32,
}

impl Automaton {
    #[inline]
    pub(crate) fn stop(&self) -> usize {
        self.arc_count as usize + 1
    }

    #[inline]
    pub(crate) fn width(&self) -> usize {
        self.width as usize
    }

    /// Where the scores of the step between two states stand. Steps into one state are adjacent.
    #[inline]
    pub(crate) fn step(&self, from: usize, to: usize) -> Range<usize> {
        let start = self.first_vector as usize + (to * (to - 1) / 2 + from) * self.width();
        start..start + self.width()
    }
}

/// A step that some tree takes.
#[derive(Clone, Copy)]
pub(crate) struct Step<'a> {
    pub(crate) automaton: &'a Automaton,
    /// Which of the arcs into the head the tree has.
    pub(crate) lane: usize,
    pub(crate) from: usize,
    pub(crate) to: usize,
}

impl Step<'_> {
    /// The step's place in the table, counted in floats.
    #[inline]
    pub(crate) fn place(&self) -> usize {
        self.automaton.step(self.from, self.to).start * LANES + self.lane
    }
}

impl Automata {
    pub(crate) fn new(graph: &Graph) -> Self {
        let side =
            |arc: ArcId| 2 * graph.head(arc) + usize::from(graph.head(arc) < graph.dependent(arc));
        let length = |arc: ArcId| graph.head(arc).abs_diff(graph.dependent(arc));
        let mut arcs: Vec<_> = (0..graph.arc_count() as u32).collect();
        arcs.sort_by_cached_key(|&arc| (side(arc as usize), length(arc as usize)));
        let mut states = vec![0; arcs.len()];
        let (mut first_arc, mut vectors) = (0, 0);
        let automaton = |index: usize| {
            let own = arcs[first_arc..].iter().take_while(|&&arc| side(arc as usize) == index);
            let arc_count = own.zip(1..).map(|(&arc, state)| states[arc as usize] = state).count();
            let width = graph.arcs_into(index / 2).len().div_ceil(LANES).max(1);
            let automaton = Automaton {
                head: index as u32 / 2,
                rightwards: index % 2 == 1,
                first_arc: first_arc as u32,
                arc_count: arc_count as u32,
                first_vector: vectors as u32,
                width: width as u32,
            };
            first_arc += arc_count;
            vectors += (arc_count + 1) * (arc_count + 2) / 2 * width;
            automaton
        };
        let automata = (0..2 * graph.positions()).map(automaton).collect();
        Self { automata, arcs, states, vectors }
    }

    /// The size of a table of step scores.
    pub(crate) fn vectors(&self) -> usize {
        self.vectors
    }

    /// Every automaton, in the order of the table.
    pub(crate) fn all(&self) -> &[Automaton] {
        &self.automata
    }

    #[inline]
    pub(crate) fn of(&self, head: usize, rightwards: bool) -> &Automaton {
        &self.automata[2 * head + usize::from(rightwards)]
    }

    /// The arcs of an automaton's states, from state 1 on.
    #[inline]
    pub(crate) fn arcs(&self, automaton: &Automaton) -> &[u32] {
        &self.arcs[automaton.first_arc as usize..][..automaton.arc_count as usize]
    }

    #[inline]
    pub(super) fn state(&self, arc: ArcId) -> usize {
        self.states[arc] as usize
    }

    /// The steps that a tree takes in one automaton.
    #[inline]
    pub(crate) fn walk<'a>(
        &'a self,
        automaton: &'a Automaton,
        graph: &'a Graph,
        tree: &'a [ArcId],
    ) -> impl Iterator<Item = Step<'a>> {
        let lane = graph.lane(tree, automaton.head as usize);
        let chosen =
            (1..).zip(self.arcs(automaton)).filter(|&(_, &arc)| graph.is_in(tree, arc as usize));
        let mut from = 0;
        let states = chosen.map(|(state, _)| state).chain([automaton.stop()]);
        states.map(move |to| Step { automaton, lane, from: std::mem::replace(&mut from, to), to })
    }
}

/// A sentence's higher-order decoding problem.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub(crate) graph: &'a Graph,
    pub(crate) automata: &'a Automata,
    pub(crate) arc_scores: &'a [f32],
    pub(crate) step_scores: &'a [f32x4],
    pub(crate) roots: Roots,
}

impl Problem<'_> {
    #[inline]
    pub(crate) fn step_score(&self, step: Step) -> f32 {
        let place = step.place();
        self.step_scores[place / LANES].as_array()[place % LANES]
    }

    /// A tree's whole score.
    pub(crate) fn score(&self, tree: &[ArcId]) -> f32 {
        let arcs = tree[1..].iter().map(|&arc| self.arc_scores[arc]);
        let steps = self
            .automata
            .all()
            .iter()
            .flat_map(|automaton| self.automata.walk(automaton, self.graph, tree));
        arcs.chain(steps.map(|step| self.step_score(step))).sum()
    }
}
