//! The neural parser of Parsito (Straka et al. 2015), over the swap system.

mod reader;
mod search_oracle;
mod trainer;
mod view;
mod vocabulary;

use reader::{Reader, open_moves};
use serde::{Deserialize, Serialize};
use view::Slot::{Buffer, Leftmost, Rightmost, Stack};
use view::{Fact, Slot, View};
use vocabulary::Vocabulary;

use super::measure::BUCKETS;
use super::moves::{MOVES, Margins};
use super::network::{Network, Shape};
use super::swap::Configuration;
use crate::parser::labels::LabelRules;
use crate::parser::{Parse, TrainingSet};
use crate::support::heads::Roots;
use crate::support::random::Random;
use crate::word::{Attribute, TaggedWord};

const WORD_SIZE: usize = 32;
const HIDDEN_SIZE: usize = 96;

const ATTRIBUTES: &[Attribute] = &[
    Attribute::Form,
    Attribute::Prefix,
    Attribute::Suffix1,
    Attribute::Suffix2,
    Attribute::Suffix3,
    Attribute::Suffix4,
    Attribute::Shape,
    Attribute::Upos,
    Attribute::Xpos,
    Attribute::Feats,
    Attribute::Case,
];

const SLOTS: &[Slot] = &[
    Stack(0),
    Stack(1),
    Stack(2),
    Buffer(0),
    Buffer(1),
    Buffer(2),
    Leftmost(0),
    Rightmost(0),
    Leftmost(1),
    Rightmost(1),
];

const FACTS: &[Fact] = &[
    Fact::Distance(Stack(1), Stack(0)),
    Fact::Distance(Stack(0), Buffer(0)),
    Fact::Lefts(Stack(0)),
    Fact::Rights(Stack(0)),
    Fact::Lefts(Stack(1)),
    Fact::Rights(Stack(1)),
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Neural {
    vocabulary: Vocabulary,
    view: View,
    /// Its outputs are the moves, the labels of left arcs, and the labels of right arcs.
    network: Network,
    labels: LabelRules,
    roots: Roots,
}

impl Neural {
    pub(crate) fn train(data: &TrainingSet, random: &mut Random) -> Self {
        let vocabulary = Vocabulary::new(ATTRIBUTES, data);
        let view = View { slots: SLOTS.to_vec(), facts: FACTS.to_vec() };
        let network = Network::random(shape(&vocabulary, &view, &data.labels), random);
        let mut parser =
            Self { vocabulary, view, network, labels: data.labels.clone(), roots: data.roots };
        trainer::train(&mut parser, data, random);
        Self { network: parser.network.rounded(), ..parser }
    }

    pub(crate) fn parse(&self, sentences: &[Vec<TaggedWord>]) -> Vec<Parse> {
        let mut reader = Reader::default();
        sentences.iter().map(|tokens| self.parse_sentence(tokens, &mut reader)).collect()
    }

    pub(crate) fn is_valid(&self, labels: usize, roots: Roots) -> bool {
        self.labels.is_valid(labels)
            && self.network.is_valid(shape(&self.vocabulary, &self.view, &self.labels))
            && self.roots == roots
    }

    fn parse_sentence(&self, tokens: &[TaggedWord], reader: &mut Reader) -> Parse {
        let embeddings = self.vocabulary.embeddings(tokens);
        reader.forward.start(&self.network, tokens.len(), embeddings.into_iter());
        let mut now = Configuration::start(tokens.len(), self.roots);
        let (mut labels, mut margins) = (vec![0; tokens.len()], Margins::new(tokens.len()));
        while !now.is_finished() {
            let (chosen, scores) = reader.predict(self, &now);
            for rival in open_moves(&now).filter(|&rival| rival != chosen) {
                let lead = scores[chosen as usize] - scores[rival as usize];
                margins.contest([chosen, rival].map(|each| each.settles(&now)), lead);
            }
            if let Some((head, word)) = chosen.arc(&now) {
                labels[word as usize] = reader.label(self, chosen, head);
            }
            chosen.apply(&mut now);
        }
        Parse { heads: now.heads().collect(), labels, margins: margins.finish() }
    }
}

fn shape(vocabulary: &Vocabulary, view: &View, labels: &LabelRules) -> Shape {
    Shape {
        embeddings: vocabulary.len(),
        slots: view.slots.len(),
        facts: view.facts.len() * BUCKETS,
        outputs: MOVES + 2 * labels.count,
        word_size: WORD_SIZE,
        hidden_size: HIDDEN_SIZE,
    }
}
