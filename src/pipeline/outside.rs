//! Ballots from the files that outside parsers wrote.

use std::cmp::Reverse;

use super::model::{Model, Predictions};
use super::pairing::doubt_about_pairs;
use crate::ensemble::{Ballots, GoldExample, MemberName, MemberParses, Tagged, VoteWeights};
use crate::parser::{LabelSet, Parse};
use crate::score::alignment;
use crate::support::error::{Error, Result};
use crate::treebank::{Column, Sentence, Treebank, Word};
use crate::word::Layer;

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
    /// `gold` has the right trees for each output's `fit`. Weights are fitted on those of them that
    /// are finished, and that the model has not learnt from. Fails if it has learnt from most, or
    /// at the first place where two files' sentences or their lengths differ.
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
        if outputs.is_empty() || members.len() > VoteWeights::MOST_MEMBERS {
            let (most, count) = (VoteWeights::MOST_MEMBERS, members.len());
            return Err(Error::Setting(format!(
                "an ensemble takes one outside parser or more, and {most} members at most, not {count}"
            )));
        }
        let (fits, applies): (Vec<_>, Vec<_>) =
            outputs.iter().map(|output| (&output.fit, &output.apply)).unzip();
        let text = common_text(gold, outputs)?;
        let mut reader = Reader::new(&applies, model);
        let (tagged, member_parses) = reader.read(gold, &fits)?;
        let kept = fitting_sentences(gold, model, &mut reader.warnings)?;
        let member_parses = kept.iter().map(|&at| member_parses[at].clone()).collect();
        let gold = gold.select(&kept);
        let examples = GoldExample::all(member_parses, &gold, &mut reader.labels, false)?;
        let (tagged_text, member_parses) = reader.read(&text, &applies)?;

        let Reader { labels, mut warnings, .. } = reader;
        let [fits, applies] =
            [fits, applies].map(|files| Vec::from_iter(files.into_iter().map(Treebank::file)));
        warnings.extend(doubt_about_pairs(&fits, &applies));
        warnings.extend(text.overlap_note("test", &gold, "dev"));
        warnings.extend(model.and_then(|model| learnt_text_note(model, &text)));
        Ok(Self {
            members,
            labels,
            roots: gold.roots_rule(),
            key_names: tagged.key_names(),
            examples,
            calibration_examples: Vec::new(),
            text: tagged_text.without_trees(),
            member_parses,
            gold: None,
            warnings,
        })
    }

    /// Adds the right trees of the text to be combined, so that combinations are scored.
    pub fn scored_against(mut self, gold: &Treebank) -> Result<Self> {
        let text = Treebank::read("the parsers' output", self.text.as_bytes())?;
        alignment::check(&text, gold)?;
        gold.require_gold_heads()?;
        GoldExample::check(gold, &self.labels)?;
        self.warnings.extend(gold.gaps_note("test", text.tag_column()));
        Ok(Self { gold: Some(gold.to_string()), ..self })
    }
}

/// The positions of the gold sentences to fit weights on, with copies side by side, so that they
/// stay together when the examples are cut into parts.
fn fitting_sentences(
    gold: &Treebank,
    model: Option<&Model>,
    notes: &mut Vec<String>,
) -> Result<Vec<usize>> {
    let (sentences, file) = (gold.sentences(), gold.file());
    let all = sentences.len();
    if all == 0 {
        return Err(Error::Data("there are no gold sentences to fit weights on".into()));
    }
    let mut kept = gold.copy_groups().groups().concat();
    if let Some(is_learnt) = model.map(|model| model.has_learnt(gold)) {
        kept.retain(|&at| !is_learnt[at]);
        let overlap =
            format!("model was trained on {} of the {all} sentences of {file}", all - kept.len());
        if kept.len() * 2 < all {
            return Err(Error::Data(format!(
                "the {overlap}, so its parsers would get far too much weight: fit on other gold \
                 trees, or train the model without these"
            )));
        }
        notes.extend(
            (kept.len() < all).then(|| format!("The {overlap}, so no weight is fitted on those.")),
        );
    }
    let unseen = kept.len();
    kept.retain(|&at| sentences[at].has_all(Column::Head));
    if kept.is_empty() {
        return Err(gold.nothing_whole(Column::Head, "there are no trees to fit weights on"));
    }
    if kept.iter().any(|&at| sentences[at].has_all(Column::Deprel)) {
        kept.retain(|&at| sentences[at].has_all(Column::Deprel));
    }
    let unfinished = unseen - kept.len();
    notes.extend((unfinished > 0).then(|| {
        format!("{unfinished} of the {all} trees of {file} are unfinished, so no weight is fitted on those.")
    }));
    Ok(kept)
}

/// A note, if the model learnt from sentences of the text to be combined.
fn learnt_text_note(model: &Model, text: &Treebank) -> Option<String> {
    let learnt = model.has_learnt(text).into_iter().filter(|&is_learnt| is_learnt).count();
    let all = text.sentences().len();
    (learnt > 0).then(|| format!("The model was trained on {learnt} of the {all} test sentences, which flatters the scores."))
}

/// The text to be combined. Its words come from the parser that changes the fewest, and its
/// comments, multiword tokens, lemmas and MISC from the one that keeps the most.
fn common_text(gold: &Treebank, outputs: &[ParserOutput]) -> Result<Treebank> {
    let changes =
        |output: &&ParserOutput| changed_forms(gold, &output.fit) + placeholders(&output.apply);
    let faithful = &outputs.iter().min_by_key(changes).expect("there is an output").apply;
    let texts = outputs.iter().map(|output| &output.apply).chain([faithful]);
    // The last of equals is the greatest, so `faithful` wins a tie.
    let richest = texts.max_by_key(|text| extras(text)).unwrap_or(faithful);
    alignment::check(faithful, richest)?;
    let mut text = richest.clone();
    for (word, spelt) in text.all_words_mut().zip(faithful.all_words()) {
        word.set(Column::Form, spelt.form());
    }
    Ok(text)
}

/// How much a text has that no parser predicts. CoNLL-X has a label where CoNLL-U has MISC.
fn extras(text: &Treebank) -> (usize, usize) {
    let lines: usize = text.sentences().iter().map(Sentence::other_line_count).sum();
    let notes = text.all_words().filter(|word| word.misc().contains('=')).count();
    let has_lemma = |word: &&Word| word.has(Column::Lemma) && word.lemma() != word.form();
    (lines + notes, text.all_words().filter(has_lemma).count())
}

struct Reader<'a> {
    labels: LabelSet,
    warnings: Vec<String>,
    model: Option<&'a Model>,
    /// The outside parsers' positions, from the one with the most features and XPOS. Among those
    /// that agree on a UPOS, the first gives the other columns.
    taggers: Vec<usize>,
}

impl<'a> Reader<'a> {
    fn new(outputs: &[&Treebank], model: Option<&'a Model>) -> Self {
        let has_own_xpos = |word: &Word| word.has(Column::Xpos) && word.xpos() != word.upos();
        let mut taggers: Vec<_> = (0..outputs.len()).collect();
        taggers.sort_by_key(|&at| {
            Reverse((outputs[at].has_any(Column::Feats), outputs[at].all_words().any(has_own_xpos)))
        });
        Self { labels: LabelSet::plain(), warnings: Vec::new(), model, taggers }
    }

    /// Of `text`, only the forms count. The model tags only the words that no outside parser has.
    fn read(
        &mut self,
        text: &Treebank,
        outputs: &[&Treebank],
    ) -> Result<(Tagged, Vec<MemberParses>)> {
        let mut by_member = Vec::new();
        for output in outputs {
            alignment::check(text, output)?;
            self.warnings.extend(output.rewritten_forms(text));
            let parse = |sentence: &Sentence| {
                self.labels.read_arcs(sentence, sentence.proposed_heads("voting")?, false)
            };
            by_member.push(output.sentences().iter().map(parse).collect::<Result<Vec<Parse>>>()?);
        }
        let mut tagged = Tagged::by_vote(text, outputs.len(), |voter, sentence, word| {
            let output = outputs[self.taggers[voter]];
            Layer::Morphology.columns(&output.sentences()[sentence].words()[word])
        });
        if let Some(model) = self.model {
            let Predictions { tagged: own_tags, by_member: mut own } = model.predict(text);
            let ids: Vec<_> =
                model.parsers.labels.names().map(|name| self.labels.id(name)).collect();
            own.iter_mut().flatten().for_each(|parse| parse.renumber_labels(&ids));
            by_member.extend(own);
            tagged.fill_untagged_from(&own_tags);
        }
        let member_parses = tagged.member_parses(by_member);
        Ok((tagged, member_parses))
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
