//! Ballots from the files that outside parsers wrote.

use super::slate::Members;
use super::{Ballots, Lesson, MemberName, Poll, Tagged};
use crate::decode::Roots;
use crate::parser::{LabelSet, Parse};
use crate::score::alignment;
use crate::token::Layer;
use crate::{Error, Model, Result, Sentence, Treebank};

/// What one outside parser made of two texts.
#[derive(Clone, Debug)]
pub struct ParserOutput {
    name: String,
    fit: Treebank,
    apply: Treebank,
}

impl ParserOutput {
    /// `fit` is its parse of a text whose gold trees are known, and `apply` of the text to be
    /// combined. Read both with [`Treebank::read_output`].
    pub fn new(name: &str, fit: Treebank, apply: Treebank) -> Self {
        Self { name: name.to_owned(), fit, apply }
    }
}

impl Ballots {
    /// The ballots of one outside parser or more, and of a model's members if one is given.
    ///
    /// `gold` has the right trees for each output's `fit`. The model must not have learnt from it.
    /// Fails at the first place where two files' sentences or their lengths differ.
    pub fn of_outputs(
        gold: &Treebank,
        outputs: &[ParserOutput],
        model: Option<&Model>,
    ) -> Result<Self> {
        let outside = outputs
            .iter()
            .map(|output| MemberName { name: output.name.clone(), tagger: String::new() });
        let members: Vec<_> =
            outside.chain(model.iter().flat_map(|model| model.members())).collect();
        // The words come from the parser that changes the fewest.
        let faithful = outputs
            .iter()
            .min_by_key(|output| changed_forms(gold, &output.fit) + placeholders(&output.apply));
        let Some(ParserOutput { apply: text, .. }) =
            faithful.filter(|_| members.len() <= Members::MOST)
        else {
            let (most, count) = (Members::MOST, members.len());
            return Err(Error::Setting(format!(
                "an ensemble takes one outside parser or more, and {most} members at most, not {count}"
            )));
        };
        let (fits, applies): (Vec<_>, Vec<_>) =
            outputs.iter().map(|output| (&output.fit, &output.apply)).unzip();
        let mut reader = Reader { labels: LabelSet::plain(), warnings: Vec::new(), model };
        let (tagged, polls) = reader.poll(gold, &fits)?;
        let lessons = Lesson::all(polls, gold, &mut reader.labels)?;
        if lessons.is_empty() {
            return Err(Error::Data("there are no gold sentences to fit weights on".into()));
        }
        let (text, polls) = reader.poll(text, &applies)?;
        let has_many_roots = lessons.iter().any(|lesson| Roots::of(&lesson.heads) == Roots::Many);
        Ok(Self {
            members,
            labels: reader.labels,
            roots: if has_many_roots { Roots::Many } else { Roots::One },
            key_names: tagged.key_names(),
            lessons,
            trial: Vec::new(),
            text: text.without_trees(),
            polls,
            gold: None,
            warnings: reader.warnings,
        })
    }

    /// Adds the right trees of the text to be combined, so that combinations are scored.
    pub fn scored_against(self, gold: &Treebank) -> Result<Self> {
        let text = Treebank::read("the parsers' output", self.text.as_bytes())?;
        alignment::check(&text, gold)?;
        Lesson::check(gold, &self.labels)?;
        Ok(Self { gold: Some(gold.to_string()), ..self })
    }
}

struct Reader<'a> {
    labels: LabelSet,
    warnings: Vec<String>,
    model: Option<&'a Model>,
}

impl Reader<'_> {
    /// Of `text`, only the forms count.
    fn poll(&mut self, text: &Treebank, outputs: &[&Treebank]) -> Result<(Tagged, Vec<Poll>)> {
        let mut by_member = Vec::new();
        for output in outputs {
            alignment::check(text, output)?;
            self.warnings.extend(output.rewritten_forms(text));
            let parse = |sentence: &Sentence| {
                self.labels.read_arcs(sentence, sentence.proposed_heads("voting")?, false)
            };
            by_member.push(output.sentences().iter().map(parse).collect::<Result<Vec<Parse>>>()?);
        }
        let tagged = match self.model {
            Some(model) => {
                let (tagged, mut own) = model.consult(text);
                let ids: Vec<_> =
                    model.0.label_set.names().map(|name| self.labels.id(name)).collect();
                let labels = own.iter_mut().flatten().flat_map(|parse| &mut parse.labels);
                labels.for_each(|label| *label = ids[usize::from(*label)]);
                by_member.extend(own);
                tagged
            }
            None => Tagged::elect(text, outputs.len(), &|voter, sentence, word| {
                Layer::Morphology.columns(&outputs[voter].sentences()[sentence].words()[word])
            }),
        };
        let polls = tagged.polls(by_member);
        Ok((tagged, polls))
    }
}

fn changed_forms(text: &Treebank, output: &Treebank) -> usize {
    text.all_words()
        .zip(output.all_words())
        .filter(|(word, other)| word.form() != other.form())
        .count()
}

fn placeholders(output: &Treebank) -> usize {
    output.all_words().filter(|word| ["<num>", "_"].contains(&word.form())).count()
}
