//! The network, asked for a move in each configuration and for a label on each arc.

use serde::{Deserialize, Serialize};

use super::features::Inputs;
use crate::learn::network::feed_forward::{Forward, Input, Network, Shape};
use crate::parser::given_arcs::GivenArcs;
use crate::parser::labels::LabelRules;
use crate::parser::parse::{Label, Parse};
use crate::parser::transition::constraints::Constraints;
use crate::parser::transition::moves::{BUCKETS, MOVES, Margins, Scores, best};
use crate::parser::transition::swap::{Configuration, Move};
use crate::parser::vocabulary::Vocabulary;
use crate::support::heads::Roots;
use crate::word::TaggedWord;

const WORD_SIZE: usize = 32;
const HIDDEN_SIZE: usize = 96;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct NeuralParser {
    pub(super) vocabulary: Vocabulary,
    pub(super) inputs: Inputs,
    /// Its outputs are the moves, the labels of left arcs, and the labels of right arcs.
    pub(super) network: Network,
    pub(super) labels: LabelRules,
    pub(super) roots: Roots,
}

impl NeuralParser {
    pub(crate) fn parse(&self, sentences: &[Vec<TaggedWord>], given: &[GivenArcs]) -> Vec<Parse> {
        let mut scorer = Scorer::default();
        let parse = |(words, given): (&Vec<_>, _)| self.parse_sentence(words, given, &mut scorer);
        sentences.iter().zip(given).map(parse).collect()
    }

    pub(crate) fn is_valid(&self, labels: usize, roots: Roots) -> bool {
        self.labels.is_valid(labels)
            && self.network.is_valid(shape(&self.vocabulary, &self.inputs, &self.labels))
            && self.roots == roots
    }

    fn parse_sentence(
        &self,
        words: &[TaggedWord],
        given: &GivenArcs,
        scorer: &mut Scorer,
    ) -> Parse {
        let embeddings = self.vocabulary.embeddings(words);
        scorer.forward.start(&self.network, words.len(), embeddings.into_iter());
        let mut config = Configuration::start(words.len(), self.roots);
        let (mut labels, mut margins) = (vec![0; words.len()], Margins::new(words.len()));
        let constraints = Constraints::new(given);
        while !config.is_finished() {
            let scores = constraints.on_swap(scorer.scores(self, &config), &config);
            let chosen = best(allowed_moves(&config), |each| scores[each as usize]);
            for rival in allowed_moves(&config).filter(|&rival| rival != chosen) {
                let lead = scores[chosen as usize] - scores[rival as usize];
                margins.record([chosen, rival].map(|each| each.decided_word(&config)), lead);
            }
            if let Some((head, word)) = chosen.arc(&config) {
                labels[word as usize] = scorer.label(self, chosen, head);
            }
            chosen.apply(&mut config);
        }
        let mut heads = Vec::from_iter(config.heads());
        given.impose(&mut heads);
        for word in (1..heads.len()).filter(|&word| heads[word] != config.node(word as u32).head) {
            labels[word] = self.labels.fitted(labels[word], heads[word] == 0);
        }
        Parse::new(heads, labels, margins.finish())
    }
}

pub(super) fn shape(vocabulary: &Vocabulary, inputs: &Inputs, labels: &LabelRules) -> Shape {
    Shape {
        embeddings: vocabulary.len(),
        slots: inputs.slots.len(),
        features: inputs.measures.len() * BUCKETS,
        outputs: MOVES + 2 * labels.count,
        word_size: WORD_SIZE,
        hidden_size: HIDDEN_SIZE,
    }
}

/// Real trees need far fewer. Without a limit, a bad network or a wild tree takes quadratic time.
const SWAPS_PER_WORD: usize = 4;

pub(super) fn has_swaps_left(config: &Configuration) -> bool {
    config.swaps < SWAPS_PER_WORD * config.positions()
}

/// The valid moves that the network may choose from.
pub(super) fn allowed_moves(config: &Configuration) -> impl Iterator<Item = Move> + Clone + use<> {
    let may_swap = has_swaps_left(config);
    config.valid_moves().filter(move |&each| may_swap || each != Move::Swap)
}

/// The output that scores this label on the arc that a move adds.
pub(super) fn label_output(parser: &NeuralParser, chosen: Move, label: Label) -> usize {
    MOVES + usize::from(chosen == Move::Right) * parser.labels.count + usize::from(label)
}

/// Asks the network about the configurations of one sentence.
#[derive(Default)]
pub(super) struct Scorer {
    pub(super) forward: Forward,
    pub(super) input: Input,
}

impl Scorer {
    pub(super) fn read(&mut self, parser: &NeuralParser, config: &Configuration) {
        parser.inputs.describe(config, &mut self.input);
        self.forward.compute_hidden(&parser.network, &self.input);
    }

    fn scores(&mut self, parser: &NeuralParser, config: &Configuration) -> Scores {
        self.read(parser, config);
        std::array::from_fn(|output| self.forward.score(&parser.network, output))
    }

    /// Reads a configuration, and returns the best move and the scores of all.
    pub(super) fn predict(
        &mut self,
        parser: &NeuralParser,
        config: &Configuration,
    ) -> (Move, Scores) {
        let scores = self.scores(parser, config);
        (best(allowed_moves(config), |each| scores[each as usize]), scores)
    }

    /// The best label for the arc from `head` that a move adds, in the configuration read last.
    pub(super) fn label(&self, parser: &NeuralParser, chosen: Move, head: u32) -> Label {
        let score =
            |label| self.forward.score(&parser.network, label_output(parser, chosen, label));
        match parser.labels.allowed(head == 0) {
            &[only] => only,
            labels => best(labels.iter().map(|&label| (label, score(label))), |(_, score)| score).0,
        }
    }
}
