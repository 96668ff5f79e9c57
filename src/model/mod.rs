//! A trained pipeline: a tagger, one parser or more, and their vote.

mod file;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::decode::Roots;
use crate::ensemble::vote;
use crate::parser::{LabelSet, Parse, Parser};
use crate::tagger::Tagger;
use crate::token::{Form, Tag, TagSet, Token};
use crate::treebank::{Column, Treebank};

/// Tags and parses text that is already split into words.
#[derive(Clone, Debug)]
pub struct Model(pub(crate) Pipeline);

/// The body of a model file. A change to it, or to anything in it, needs a new format version.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Pipeline {
    pub(crate) tag_set: TagSet,
    pub(crate) tagger: Tagger,
    pub(crate) delexicalized: bool,
    pub(crate) label_set: LabelSet,
    pub(crate) roots: Roots,
    pub(crate) parsers: Vec<Parser>,
}

impl Model {
    /// Opens a model file. `name` appears in messages.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        file::read(name, bytes).map(Self)
    }

    /// The model file, which is the same on every platform.
    pub fn to_bytes(&self) -> Vec<u8> {
        file::write(&self.0)
    }

    /// Predicts tags and trees from the forms alone.
    ///
    /// UPOS, XPOS, FEATS, HEAD, DEPREL and DEPS are replaced, by `_` where the model predicts
    /// nothing. Everything else stays.
    pub fn parse(&self, input: &Treebank) -> Treebank {
        let Pipeline { tag_set, tagger, .. } = &self.0;
        let forms = Form::of_treebank(input);
        let tagging = tagger.tag(forms.iter().map(Vec::as_slice));
        let mut output = input.clone();
        for (sentence, ids) in output.sentences.iter_mut().zip(tagging) {
            for (word, id) in sentence.words.iter_mut().zip(ids) {
                let [upos, xpos, feats] = tag_set.columns(id);
                word.set(&[(Column::Upos, upos), (Column::Xpos, xpos), (Column::Feats, feats)]);
            }
        }
        self.add_trees(output, &forms)
    }

    /// Predicts trees from the forms and the input's own tags. Fails if it has none.
    pub fn parse_keeping_tags(&self, input: &Treebank) -> Result<Treebank> {
        self.0.tag_set.layer.require(input, "there are no tags to keep")?;
        Ok(self.add_trees(input.clone(), &Form::of_treebank(input)))
    }

    fn add_trees(&self, mut tagged: Treebank, forms: &[Vec<Form>]) -> Treebank {
        let Pipeline { tag_set, delexicalized, label_set, roots, parsers, .. } = &self.0;
        let tokens =
            Token::sentences(forms, &Tag::of_treebank(&tagged, tag_set.layer), *delexicalized);
        let ballots: Vec<_> = parsers.iter().map(|parser| parser.parse(&tokens)).collect();
        let parses = vote(&ballots.iter().map(Vec::as_slice).collect::<Vec<_>>(), *roots);
        for (sentence, Parse { heads, labels, .. }) in tagged.sentences.iter_mut().zip(parses) {
            for (position, word) in (1..).zip(&mut sentence.words) {
                let (head, label) = (heads[position].to_string(), label_set.name(labels[position]));
                word.set(&[(Column::Head, &head), (Column::Deprel, label), (Column::Deps, "_")]);
            }
        }
        tagged
    }
}
