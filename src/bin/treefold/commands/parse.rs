use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};
use treefold::{Batch, BatchReader, InputFormat, Model, Report, StreamOptions};

use crate::failure::{Failure, Result};
use crate::files;
use crate::runner::Runner;

/// In bytes.
const CHUNK: usize = 1 << 16;

/// Tag and parse plain text, or the words of a CoNLL-U file
#[derive(clap::Args)]
pub struct Parse {
    model: PathBuf,
    /// Several files are joined, and - is standard input
    #[arg(required = true)]
    input: Vec<PathBuf>,
    /// text (a blank line ends a paragraph), lines (one sentence a line) or conllu [default: conllu
    /// for a file in columns, or else text]
    #[arg(long = "input", value_name = "FORMAT")]
    format: Option<InputFormat>,
    /// Use the input's tags and lemmas, and predict only those that it lacks
    #[arg(long)]
    keep_tags: bool,
    /// Keep all that the input has, heads and labels too, and predict only its blanks
    #[arg(long)]
    fill: bool,
    /// Note in MISC how likely each head is to be right
    #[arg(long)]
    confidence: bool,
    #[command(flatten)]
    runner: Runner,
}

/// What the reading hands on, in the order in which the user is to see it.
enum Step<T> {
    /// Sentences, their number of words, and how many bytes had been read by then.
    Batch(T, usize, u64),
    EndOfFile(String, Report),
}

impl Parse {
    pub fn run(self) -> Result {
        let (name, bytes) = files::read(&self.model)?;
        let model = Arc::new(Model::read(&name, &bytes)?);
        drop(bytes);
        let mut inputs =
            self.input.iter().map(|path| Input::at(path)).collect::<Result<Vec<_>>>()?;
        let reader = self.reader(&model, &mut inputs)?;
        let bar = progress_bar(inputs.iter().map(|input| input.size).sum());

        let (reading_model, mut words) = (model.clone(), 0);
        let outcome = self.runner.stream(
            move |hand_on| read(&mut { reader }, &reading_model, &inputs, hand_on),
            move |step: Step<Batch>| match step {
                Step::Batch(batch, words, bytes) => {
                    Step::Batch(model.parse_batch(&batch).map(|it| it.to_string()), words, bytes)
                }
                Step::EndOfFile(name, report) => Step::EndOfFile(name, report),
            },
            |step| match step {
                Step::Batch(text, more_words, bytes) => {
                    words += more_words;
                    bar.set_position(bytes);
                    bar.set_message(words.to_string());
                    let mut out = io::stdout().lock();
                    Ok(out.write_all(text?.as_bytes()).and_then(|()| out.flush())?)
                }
                Step::EndOfFile(name, report) => {
                    bar.suspend(|| files::show_report(&name, &report));
                    Ok(())
                }
            },
        );
        bar.finish_and_clear();
        if words > 0 && matches!(outcome, Err(Failure::Refused(_) | Failure::File(..))) {
            tell!(
                "warning: the output is incomplete: it ends after {words} words, because of this:"
            );
        }
        outcome
    }

    /// Tags that are to be kept are judged first, in a pass of their own.
    fn reader(&self, model: &Model, inputs: &mut [Input]) -> Result<BatchReader> {
        let mut options = StreamOptions::default();
        options.input = self.format;
        options.skip_faulty = files::skips_faulty();
        options.parse.keep_tags = self.keep_tags;
        options.parse.confidence = self.confidence;
        options.parse.fill = self.fill;
        if !self.keep_tags {
            return Ok(BatchReader::new(model, options)?);
        }
        let mut survey = BatchReader::for_survey(model, options)?;
        inputs.iter_mut().try_for_each(Input::copy_if_stream)?;
        read(&mut survey, model, inputs, &mut |_| Ok(()))?;
        Ok(survey.rewound())
    }
}

/// Takes the inputs through the reader, and hands on whatever is ready before it waits for more.
fn read(
    reader: &mut BatchReader,
    model: &Model,
    inputs: &[Input],
    hand_on: &mut dyn FnMut(Step<Batch>) -> Result,
) -> Result {
    let mut hand_on_ready = |reader: &mut BatchReader, bytes| loop {
        let batch = reader.next_batch(model);
        for (name, report) in reader.take_reports() {
            hand_on(Step::EndOfFile(name, report))?;
        }
        let Some(batch) = batch? else { return Result::Ok(()) };
        let words = batch.sentences().word_count();
        hand_on(Step::Batch(batch, words, bytes))?;
    };
    let (mut chunk, mut bytes) = (vec![0; CHUNK], 0);
    for input in inputs {
        reader.open(&input.path.display().to_string());
        hand_on_ready(reader, bytes)?;
        let mut file = input.open().map_err(|error| input.failed(error))?;
        loop {
            match file.read(&mut chunk) {
                Ok(0) => break,
                Ok(length) => {
                    reader.push(&chunk[..length]);
                    bytes += length as u64;
                    hand_on_ready(reader, bytes)?;
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(input.failed(error)),
            }
        }
    }
    reader.finish();
    hand_on_ready(reader, bytes)
}

struct Input {
    path: PathBuf,
    /// In bytes. A stream, such as a pipe, has none.
    size: Option<u64>,
    /// What a stream held, if it must be read twice.
    copy: Option<File>,
}

impl Input {
    /// Fails now if the file is missing, and not after those before it are parsed.
    fn at(path: &Path) -> Result<Self> {
        let mut input = Self { path: path.into(), size: None, copy: None };
        if path != Path::new("-") {
            let metadata = path.metadata().map_err(|error| input.failed(error))?;
            input.size = metadata.is_file().then_some(metadata.len());
        }
        Ok(input)
    }

    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        let Some(mut copy) = self.copy.as_ref() else { return files::open(&self.path) };
        copy.rewind()?;
        Ok(Box::new(copy))
    }

    fn copy_if_stream(&mut self) -> Result {
        if self.size.is_none() {
            let mut copy =
                tempfile::tempfile().map_err(|error| Failure::File(std::env::temp_dir(), error))?;
            let copied = self.open().and_then(|mut stream| io::copy(&mut stream, &mut copy));
            self.size = Some(copied.map_err(|error| self.failed(error))?);
            self.copy = Some(copy);
        }
        Ok(())
    }

    fn failed(&self, error: io::Error) -> Failure {
        Failure::File(self.path.clone(), error)
    }
}

/// Over so many bytes, if that is known. Output to the terminal shows its own progress.
fn progress_bar(bytes: Option<u64>) -> ProgressBar {
    let (bar, template) = match bytes {
        _ if io::stdout().is_terminal() => return ProgressBar::hidden(),
        Some(bytes) => (ProgressBar::new(bytes), "{wide_bar} {msg} words, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {msg} words in {elapsed}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("a valid template"))
        .with_message("0")
}
