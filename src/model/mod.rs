//! A trained pipeline: a tagger, one parser or more, and their vote.

mod file;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::decode::Roots;
use crate::ensemble;
use crate::parser::{LabelSet, Parse, Parser};
use crate::tagger::Tagger;
use crate::token::{Form, Tag, TagId, TagSet, Token};
use crate::treebank::{Column, Sentence, Treebank};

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
        let tag = |(sentence, ids): (&Sentence, Vec<TagId>)| {
            sentence.with_words(|position, word| {
                let [upos, xpos, feats] = tag_set.columns(ids[position - 1]);
                word.with(&[(Column::Upos, upos), (Column::Xpos, xpos), (Column::Feats, feats)])
            })
        };
        self.add_trees(&input.sentences().iter().zip(tagging).map(tag).collect(), &forms)
    }

    /// Predicts trees from the forms and the input's own tags. Fails if it has none.
    pub fn parse_keeping_tags(&self, input: &Treebank) -> Result<Treebank> {
        self.0.tag_set.layer.require(input, "there are no tags to keep")?;
        Ok(self.add_trees(input, &Form::of_treebank(input)))
    }

    fn add_trees(&self, tagged: &Treebank, forms: &[Vec<Form>]) -> Treebank {
        let Pipeline { tag_set, delexicalized, label_set, roots, parsers, .. } = &self.0;
        let tokens =
            Token::sentences(forms, &Tag::of_treebank(tagged, tag_set.layer), *delexicalized);
        let parses = ensemble::parse(parsers, &tokens, *roots);
        let longest = forms.iter().map(Vec::len).max().unwrap_or(0);
        let numerals: Vec<_> = (0..=longest).map(|head| head.to_string()).collect();
        let attach = |(sentence, Parse { heads, labels, .. }): (&Sentence, Parse)| {
            sentence.with_words(|position, word| {
                let (head, label) =
                    (&numerals[heads[position] as usize], label_set.name(labels[position]));
                word.with(&[(Column::Head, head), (Column::Deprel, label), (Column::Deps, "_")])
            })
        };
        tagged.sentences().iter().zip(parses).map(attach).collect()
    }
}
