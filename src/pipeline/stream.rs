//! Parsing input of any size, a batch of sentences at a time.
//!
//! Reading is sequential and cheap. Each [`Batch`] can then be parsed on any thread or worker, and
//! the sentences come out as they would from the whole input, wherever the batches end.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read};

use serde::{Deserialize, Serialize};

use super::batch::Batch;
use super::given_tags::GivenColumns;
use super::model::{Model, ParseOptions};
use super::tag_survey::TagSurvey;
use crate::support::error::{Error, Result};
use crate::support::names::spelled_by_serde;
use crate::tokenizer::{Splitter, TextLayout};
use crate::treebank::{Content, FilePart, Report, Sentence, StreamedFile, Treebank, is_space};

/// A batch ends with the sentence that takes it to so many words.
const BATCH_WORDS: usize = 1_000;

/// In bytes.
const CHUNK: usize = 1 << 16;

const NO_TAGS: &str = "plain text has no tags to keep";

/// What a file to be parsed holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum InputFormat {
    /// Running text, in which a blank line ends a paragraph.
    Text,
    /// Text with one sentence a line.
    Lines,
    /// Words in columns: whatever [`Treebank::read`] reads.
    Conllu,
}

spelled_by_serde!(InputFormat);

/// How a stream is read and parsed.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct StreamOptions {
    /// By default a file is running text, unless [`Treebank::is_in_columns`] would say otherwise.
    pub input: Option<InputFormat>,
    /// Without `input`, a file that is not in columns has one sentence a line.
    pub by_line: bool,
    /// Leave out the sentences of a file in columns that have errors.
    pub skip_faulty: bool,
    /// How each batch is parsed.
    pub parse: ParseOptions,
}

/// Cuts files into batches for [`Model::parse_batch`], as their bytes come.
///
/// For each file call [`open`](Self::open), and [`push`](Self::push) its bytes in chunks of any
/// size. After the last file call [`finish`](Self::finish). Memory stays bounded if, between these
/// calls, [`next_batch`](Self::next_batch) is called until it has none.
///
/// Tags that are to be kept are judged over the whole input. So with `keep_tags` every batch is
/// held back until the end, unless the input is read twice: see [`Self::for_survey`].
pub struct BatchReader {
    options: StreamOptions,
    /// The first is being read, and the last is being pushed.
    files: VecDeque<StreamedFile>,
    is_finished: bool,
    splitter: Splitter,
    /// The numbers of sentences and words so far in a file of plain text.
    text_size: (usize, usize),
    sentences: VecDeque<Sentence>,
    tags: Tags,
    /// Those of this file that were skipped since their given arcs fit no tree: why, and their lengths.
    skipped: Vec<(Error, usize)>,
    reports: Vec<(String, Report)>,
}

/// What is known of the input's own tags.
enum Tags {
    /// They will be replaced.
    Unused,
    /// They are being counted. The sentences wait, unless they will be read again.
    Surveying {
        survey: Box<TagSurvey>,
        holds_sentences: bool,
    },
    Judged(GivenColumns),
}

impl BatchReader {
    /// Fails if the model cannot parse with these options.
    pub fn new(model: &Model, options: StreamOptions) -> Result<Self> {
        model.parsers.vote_weights.require_confidences_if(options.parse.confidence)?;
        if !options.parse.keep_tags {
            return Ok(Self::knowing(options, Tags::Unused));
        }
        if matches!(options.input, Some(InputFormat::Text | InputFormat::Lines)) {
            return Err(Error::Setting(NO_TAGS.into()));
        }
        Ok(Self::knowing(
            options,
            Tags::Surveying { survey: Box::default(), holds_sentences: true },
        ))
    }

    /// A reader for the first of two passes, which `keep_tags` needs to stay in bounded memory. It
    /// judges the tags and gives no batches. [`Self::rewound`] is the reader for the second pass.
    pub fn for_survey(model: &Model, options: StreamOptions) -> Result<Self> {
        let mut reader = Self::new(model, options)?;
        if let Tags::Surveying { holds_sentences, .. } = &mut reader.tags {
            *holds_sentences = false;
        }
        Ok(reader)
    }

    /// A reader for the same input from its start, once this one has read it all.
    pub fn rewound(self) -> Self {
        let tags = match self.tags {
            Tags::Surveying { .. } => {
                Tags::Surveying { survey: Box::default(), holds_sentences: true }
            }
            known => known,
        };
        Self::knowing(self.options, tags)
    }

    fn knowing(options: StreamOptions, tags: Tags) -> Self {
        let is_lines = options.input.map_or(options.by_line, |input| input == InputFormat::Lines);
        Self {
            options,
            files: VecDeque::new(),
            is_finished: false,
            splitter: Splitter::new(if is_lines { TextLayout::Lines } else { TextLayout::Running }),
            text_size: (0, 0),
            sentences: VecDeque::new(),
            tags,
            skipped: Vec::new(),
            reports: Vec::new(),
        }
    }

    /// Begins a file, and ends the one before it. `name` appears in messages.
    pub fn open(&mut self, name: &str) {
        self.close_file();
        let is_in_columns = self.options.input.map(|input| input == InputFormat::Conllu);
        let content = if self.options.parse.fill { Content::Unfinished } else { Content::Text };
        let file = StreamedFile::new(name, is_in_columns, content, self.options.skip_faulty);
        self.files.push_back(file);
    }

    /// Takes the next bytes of the open file. If there is none, it opens one called `input`.
    pub fn push(&mut self, bytes: &[u8]) {
        if self.files.is_empty() {
            self.open("input");
        }
        self.files.back_mut().expect("an open file").push(bytes);
    }

    /// Ends the last file.
    pub fn finish(&mut self) {
        self.close_file();
        self.is_finished = true;
    }

    fn close_file(&mut self) {
        if let Some(file) = self.files.back_mut() {
            file.close();
        }
    }

    /// The next sentences, or `None` until more is pushed, and at the end.
    ///
    /// A fault in a file ends the reading, and is told after the batches that came before it.
    pub fn next_batch(&mut self, model: &Model) -> Result<Option<Batch>> {
        while self.sentences.is_empty() || matches!(self.tags, Tags::Surveying { .. }) {
            if !self.read_part(model)? {
                break;
            }
        }
        if let Tags::Surveying { survey, .. } = &self.tags {
            if !self.is_finished {
                return Ok(None);
            }
            self.tags = Tags::Judged(survey.verdict(&model.taggers[0])?);
        }
        let mut words = 0;
        let has_room = |sentence: &&Sentence| {
            let before = words;
            words += sentence.words().len();
            before < BATCH_WORDS
        };
        let is_sound = |sentence: &&Sentence| self.check(model, sentence).is_ok();
        let count = self.sentences.iter().take_while(has_room).take_while(is_sound).count();
        if let (0, Some(faulty)) = (count, self.sentences.front()) {
            self.check(model, faulty)?;
        }
        Ok((count > 0).then(|| Batch {
            sentences: self.sentences.drain(..count).collect(),
            given_columns: if let Tags::Judged(columns) = self.tags { Some(columns) } else { None },
            confidence: self.options.parse.confidence,
            fill: self.options.parse.fill,
        }))
    }

    /// Fails if a sentence's arcs are to be kept, and fit no tree. Only the reader knows its lines.
    fn check(&self, model: &Model, sentence: &Sentence) -> Result<()> {
        if self.options.parse.fill { model.given_arcs(sentence).map(drop) } else { Ok(()) }
    }

    /// The name of each file that has ended since the last call, and the report with its warnings.
    pub fn take_reports(&mut self) -> Vec<(String, Report)> {
        std::mem::take(&mut self.reports)
    }

    /// Returns whether there was anything to read.
    fn read_part(&mut self, model: &Model) -> Result<bool> {
        let Some(file) = self.files.front_mut() else { return Ok(false) };
        match file.next_part()? {
            None => return Ok(false),
            Some(FilePart::Sentences(sentences)) => self.add(model, sentences),
            Some(FilePart::Report(report)) => self.end_file(report),
            Some(FilePart::Text(text)) => {
                if self.options.parse.keep_tags && !text.chars().all(is_space) {
                    return Err(file.refuse(NO_TAGS));
                }
                let sentences = self.splitter.push(&model.tokenizer, &text);
                self.add_from_text(model, sentences);
            }
            Some(FilePart::EndOfText) => {
                let sentences = self.splitter.finish(&model.tokenizer);
                self.add_from_text(model, sentences);
                let (sentences, words) = std::mem::take(&mut self.text_size);
                self.end_file(Report::on_text(sentences, words));
            }
        }
        Ok(true)
    }

    fn add_from_text(&mut self, model: &Model, sentences: Vec<Sentence>) {
        self.text_size.0 += sentences.len();
        self.text_size.1 += sentences.iter().map(|sentence| sentence.words().len()).sum::<usize>();
        self.add(model, sentences);
    }

    fn add(&mut self, model: &Model, mut sentences: Vec<Sentence>) {
        if self.options.skip_faulty {
            sentences.retain(|sentence| {
                let Err(error) = self.check(model, sentence) else { return true };
                self.skipped.push((error, sentence.words().len()));
                false
            });
        }
        let text = Treebank { sentences };
        if let Tags::Surveying { survey, holds_sentences } = &mut self.tags {
            survey.add(&model.taggers[0], &text);
            if !*holds_sentences {
                return;
            }
        }
        self.sentences.extend(text.sentences);
    }

    fn end_file(&mut self, mut report: Report) {
        self.skipped.drain(..).for_each(|(error, words)| report.skip(error, words));
        self.reports.extend(self.files.pop_front().map(|file| (file.name, report)));
    }
}

impl Model {
    /// Parses a file of any size as it is read, on this thread. `name` appears in messages.
    ///
    /// The sentences end with the first error. For warnings, several files or several threads, use
    /// a [`BatchReader`].
    ///
    /// ```
    /// # use treefold::{Model, StreamOptions, Treebank};
    /// # let text = "1\tBirds\t_\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tsing\t_\tVERB\t_\t_\t0\troot\t_\t_\n";
    /// # let model = Model::train(&Treebank::read("birds", text.as_bytes())?, &Default::default())?;
    /// let file = "Birds sing".as_bytes();
    /// for sentence in model.parse_stream("birds.txt", file, StreamOptions::default())? {
    ///     assert_eq!(sentence?.words()[0].deprel(), "nsubj");
    /// }
    /// # Ok::<(), treefold::Error>(())
    /// ```
    pub fn parse_stream<'a>(
        &'a self,
        name: &'a str,
        mut file: impl Read + 'a,
        options: StreamOptions,
    ) -> Result<impl Iterator<Item = Result<Sentence>> + 'a> {
        let (mut reader, mut chunk) = (BatchReader::new(self, options)?, vec![0; CHUNK]);
        reader.open(name);
        let mut parse_next = move || loop {
            let batch = reader.next_batch(self)?;
            if batch.is_some() || reader.is_finished {
                return batch.map(|batch| self.parse_batch(&batch)).transpose();
            }
            match file.read(&mut chunk) {
                Ok(0) => reader.finish(),
                Ok(length) => reader.push(&chunk[..length]),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Error::Data(format!("{name}: {error}"))),
            }
        };
        let (mut parsed, mut has_failed) = (Vec::new().into_iter(), false);
        Ok(std::iter::from_fn(move || {
            if parsed.len() == 0 && !has_failed {
                match parse_next() {
                    Ok(treebank) => parsed = treebank?.sentences.into_iter(),
                    Err(error) => {
                        has_failed = true;
                        return Some(Err(error));
                    }
                }
            }
            parsed.next().map(Ok)
        }))
    }
}
