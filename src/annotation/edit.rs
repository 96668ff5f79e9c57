//! What can be done to a sentence, from its CoNLL-U to its new CoNLL-U.

use serde::{Deserialize, Serialize};

use super::conventions::Conventions;
use super::draft::{AnnotationStatus, Draft};
use super::node::{BLANK, Key};
use super::values::Values;
use crate::support::error::{Error, Result};
use crate::treebank::{
    Column, Content, Sentence, Treebank, UNIVERSAL_LABELS, UNIVERSAL_TAGS, Version,
};

/// One step of annotation. Words go by their ids.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant tells of its fields")]
pub enum Edit {
    /// Sets some values of a word, which no guess will then replace.
    Set { word: usize, values: Values },
    /// Puts several words in the place of one. They become a multiword token if they do not spell
    /// it, or if `multiword` is set.
    SplitWord { word: usize, forms: Vec<String>, multiword: bool },
    /// Joins a word with the next.
    JoinWords { word: usize },
    /// Begins a new sentence at a word.
    SplitSentence { word: usize, sent_id: String },
    /// Appends the `next` sentence.
    JoinSentences { next: String },
    /// Takes the lines that a person typed in the sentence's place.
    Retype { conllu: String },
    /// Fills what is unchecked from a parser's output, which stays marked as guesses.
    Guess { parsed: String },
    /// Accepts every value. A sentence that has no `sent_id` gets this one.
    Approve { sent_id: String },
    /// Takes an approval back.
    Reopen {},
}

/// A sentence, with what a list of them shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AnnotatedSentence {
    /// Its whole state.
    pub conllu: String,
    /// The piece of the opened file that held it, if that is spelled otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verbatim: Option<String>,
    /// How far it has come.
    pub status: AnnotationStatus,
    /// Its `sent_id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// What its tokens spell.
    pub text: String,
    /// The number of its words.
    pub words: usize,
}

/// What is left to do in a sentence.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Review {
    /// For each word, the columns in which any value is a guess.
    #[cfg_attr(
        feature = "wasm",
        tsify(type = r#"("lemma" | "upos" | "xpos" | "feats" | "head" | "deprel")[][]"#)
    )]
    pub unchecked: Vec<Vec<String>>,
    /// Its CoNLL-U without the guesses, for a parser to fill.
    pub given: String,
    /// If it cannot be approved: the id of the first word at fault, and why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<(usize, String)>,
    /// The tags that it is limited to, if it follows UD.
    pub allowed_tags: Vec<&'static str>,
    /// Likewise the labels, without subtypes.
    pub allowed_labels: Vec<&'static str>,
}

impl AnnotatedSentence {
    pub(super) fn of(sentence: &Sentence) -> Self {
        let draft = Draft::new(sentence, 1);
        Self {
            conllu: sentence.to_string(),
            verbatim: None,
            status: draft.status,
            id: sentence.id().map(str::to_owned),
            text: draft.spelled_out(),
            words: sentence.words().len(),
        }
    }
}

/// The sentence, or after a split the two, that an edit makes of one.
///
/// An approved sentence stays so if the edit leaves it finished. Any other becomes a draft.
pub fn edit(conllu: &str, edit: &Edit, rules: Conventions) -> Result<Vec<AnnotatedSentence>> {
    let mut draft = read(conllu, 1)?;
    let mut stays_approved = draft.status == AnnotationStatus::Approved;
    let mut rest = None;
    match edit {
        Edit::Set { word, values } => draft.set(*word, values, rules)?,
        Edit::SplitWord { word, forms, multiword } => draft.split_word(*word, forms, *multiword)?,
        Edit::JoinWords { word } => draft.join_words(*word)?,
        Edit::SplitSentence { word, sent_id } => rest = Some(draft.split_off(*word, sent_id)?),
        Edit::JoinSentences { next } => {
            draft.append(read(next, draft.next_key)?, rules)?;
            stays_approved = false;
        }
        Edit::Retype { conllu } => draft.retype(read(conllu, 1)?, rules)?,
        Edit::Guess { parsed } => draft.guess(read(parsed, 1)?)?,
        Edit::Approve { sent_id } => {
            if let Some((_, cause)) = draft.obstacle(rules) {
                return Err(Error::Data(cause));
            }
            if draft.comment("sent_id").is_none() {
                draft.set_id(sent_id)?;
            }
            draft.approve(rules);
            stays_approved = true;
        }
        Edit::Reopen {} => stays_approved = false,
    }
    let finish = |mut draft: Draft| {
        draft.status = AnnotationStatus::Draft;
        if stays_approved && draft.is_all_checked() && draft.obstacle(rules).is_none() {
            draft.approve(rules);
        }
        draft.update_text()?;
        // Reading it again enforces the reader's limits, so that no edit makes a file unreadable.
        Ok(AnnotatedSentence::of(&read_one(&draft.to_string())?))
    };
    std::iter::once(draft).chain(rest).map(finish).collect()
}

/// A sentence, and what is left to do in it.
pub fn review(conllu: &str, rules: Conventions) -> Result<(Sentence, Review)> {
    let sentence = read_one(conllu)?;
    let draft = Draft::new(&sentence, 1);
    let name = |column: &Column| column.name().to_lowercase();
    let review = Review {
        unchecked: draft.words().map(|word| word.unchecked.iter().map(name).collect()).collect(),
        given: draft.without_guesses().to_string(),
        obstacle: draft.obstacle(rules),
        allowed_tags: UNIVERSAL_TAGS.all(Version::Second).filter(|_| rules.universal).collect(),
        allowed_labels: UNIVERSAL_LABELS.all(Version::Second).filter(|_| rules.universal).collect(),
    };
    Ok((sentence, review))
}

fn read(conllu: &str, first_key: Key) -> Result<Draft> {
    Ok(Draft::new(&read_one(conllu)?, first_key))
}

fn read_one(conllu: &str) -> Result<Sentence> {
    let (treebank, report) = Treebank::read_as("sentence", conllu.as_bytes(), Content::Output);
    report.to_result("sentence")?;
    let [mut sentence] = treebank.sentences.try_into().map_err(|all: Vec<_>| {
        Error::Data(format!("this must be one sentence, but is {}", all.len()))
    })?;
    // Other cycles can be drawn and then mended, but an arc from a word to itself cannot.
    for word in sentence.words_mut().filter(|word| word.head() == Some(word.id())) {
        word.set(Column::Head, BLANK);
    }
    Ok(sentence)
}
