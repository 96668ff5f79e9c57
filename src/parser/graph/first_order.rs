//! The arc-factored parser of McDonald et al. (2005), trained by averaged one-best MIRA.

use serde::{Deserialize, Serialize};

use super::arc_features::{ArcKeys, ArcTemplates};
use super::arc_templates::FULL;
use super::pruner::{Candidates, Pruner};
use crate::decode::{ArcId, ChuLiuEdmonds, Eisner, Graph, Roots};
use crate::learn::{Learner, Weights};
use crate::parser::labeller::Labeller;
use crate::parser::{Parse, TrainingSet};
use crate::random::{Random, permutation};
use crate::token::Token;

const EPOCHS: usize = 8;
const HEADS_PER_WORD: usize = 12;
const PLACES_PER_WORD: usize = 48;
const LARGEST_STEP: f32 = 0.005;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FirstOrder {
    pruner: Pruner,
    templates: ArcTemplates,
    weights: Weights,
    labeller: Labeller,
    roots: Roots,
    projective: bool,
}

#[derive(Default)]
struct Search {
    spanning: ChuLiuEdmonds,
    projective: Eisner,
    scores: Vec<f32>,
    tree: Vec<ArcId>,
}

impl Search {
    fn score(
        &mut self,
        Candidates { graph, spans }: &Candidates,
        keys: &ArcKeys,
        weights: &Weights,
    ) {
        let score = |(arc, &span)| keys.score(weights, graph.head(arc), graph.dependent(arc), span);
        self.scores.clear();
        self.scores.extend(spans.iter().enumerate().map(score));
    }

    fn decode(&mut self, graph: &Graph, roots: Roots, projective: bool) {
        if projective {
            self.projective.decode(graph, &self.scores, roots, &mut self.tree);
        } else {
            self.spanning.decode(graph, &self.scores, roots, &mut self.tree);
        }
    }
}

impl FirstOrder {
    pub(crate) fn train(data: &TrainingSet, projective: bool, random: &mut Random) -> Self {
        let pruner = Pruner::train(data, HEADS_PER_WORD, random);
        let templates = ArcTemplates::new(&FULL, data);
        let prepared: Vec<_> = data
            .examples
            .iter()
            .map(|example| {
                (
                    pruner.prune(&example.tokens, Some(&example.heads)),
                    templates.keys(&example.tokens),
                )
            })
            .collect();
        let mut learner = Learner::new(data.word_count() * PLACES_PER_WORD, 0);
        let mut search = Search::default();
        for _ in 0..EPOCHS {
            for index in permutation(prepared.len(), random) {
                let ((candidates, keys), heads) = (&prepared[index], &data.examples[index].heads);
                let graph = &candidates.graph;
                let gold = |word: usize| {
                    graph.find(heads[word] as usize, word).expect("gold arcs are kept")
                };
                search.score(candidates, keys, learner.weights());
                (1..heads.len()).for_each(|word| search.scores[gold(word)] -= 1.0);
                search.decode(graph, data.roots, projective);
                let mut shortfall = 0.0;
                for word in 1..heads.len() {
                    let (right, wrong) = (gold(word), search.tree[word]);
                    if right != wrong {
                        shortfall += search.scores[wrong] - search.scores[right];
                        for (arc, amount) in [(right, 1.0), (wrong, -1.0)] {
                            keys.stage(
                                &mut learner,
                                graph.head(arc),
                                word,
                                candidates.spans[arc],
                                amount,
                            );
                        }
                    }
                }
                learner.update(shortfall, LARGEST_STEP);
                learner.tick();
            }
        }
        let (weights, labeller) = (learner.into_average(), Labeller::train(data, random));
        Self { pruner, templates, weights, labeller, roots: data.roots, projective }
    }

    pub(crate) fn parse(&self, sentences: &[Vec<Token>]) -> Vec<Parse> {
        let mut search = Search::default();
        let parse = |tokens: &Vec<Token>| {
            let candidates = self.pruner.prune(tokens, None);
            let graph = &candidates.graph;
            search.score(&candidates, &self.templates.keys(tokens), &self.weights);
            search.decode(graph, self.roots, self.projective);
            let margin = |(word, &chosen): (usize, &ArcId)| {
                let rivals = graph.arcs_into(word).filter(|&arc| arc != chosen);
                rivals
                    .map(|arc| search.scores[chosen] - search.scores[arc])
                    .reduce(f32::min)
                    .unwrap_or(0.0)
            };
            let heads = graph.heads_of(&search.tree);
            let margins = search.tree.iter().enumerate().map(margin).collect();
            Parse { labels: self.labeller.label(tokens, &heads), heads, margins }
        };
        sentences.iter().map(parse).collect()
    }
}
