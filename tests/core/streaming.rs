//! Parsing a stream gives what parsing it whole does, in the library and on the command line.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::LazyLock;

use treefold::{
    InputFormat, Model, ParseOptions, ParserName, Result, Sentence, StreamOptions, TextLayout,
    Treebank,
};

use crate::support::{
    Folder, blanked, conllu, most_roots, read, retagged, sample, settings, train,
};

static MODEL: LazyLock<Model> =
    LazyLock::new(|| train(&sample(0..60), &settings(ParserName::Greedy)));

static ENSEMBLE: LazyLock<Model> =
    LazyLock::new(|| train(&sample(0..20), &settings(ParserName::Ensemble)));

fn streamed(model: &Model, text: &str, parse: ParseOptions) -> Result<String> {
    let mut options = StreamOptions::default();
    options.parse = parse;
    let sentences = model.parse_stream("test.conllu", text.as_bytes(), options)?;
    sentences.map(|sentence| Ok(sentence?.to_string())).collect()
}

fn folder(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(files);
    folder.write("model", MODEL.to_bytes());
    folder
}

fn piped(folder: &Folder, arguments: &str) -> Child {
    let mut command = folder.command(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_sentence_is_parsed_alike_alone_in_a_stream_and_in_a_treebank() {
    let input = Treebank::join([sample(60..160), blanked(&sample(160..200), &[3, 4])]);
    for (keep_tags, confidence) in [(false, false), (true, true)] {
        let mut options = ParseOptions::default();
        (options.keep_tags, options.confidence) = (keep_tags, confidence);
        let whole = ENSEMBLE.parse_with(&input, options).unwrap().to_string();
        assert_eq!(streamed(&ENSEMBLE, &input.to_string(), options).unwrap(), whole);
    }
    let alone = |sentence: &Sentence| ENSEMBLE.parse(&Treebank::from_iter([sentence.clone()]));
    let one_by_one = Treebank::join(input.sentences().iter().map(alone));
    assert_eq!(one_by_one.to_string(), ENSEMBLE.parse(&input).to_string());
}

#[test]
fn tags_to_keep_are_judged_over_the_whole_input() {
    let foreign = |text: &Treebank| retagged(&retagged(text, "NOUN", "N"), "PUNCT", "P");
    let foreign = |range| retagged(&retagged(&foreign(&sample(range)), "VERB", "V"), "ADP", "A");
    let untagged = |range| blanked(&sample(range), &[3, 4, 5, 6]);
    let cases = [
        ([untagged(0..150), sample(150..160)], true),
        ([foreign(0..100), sample(100..400)], true),
        ([sample(0..10), foreign(10..300)], false),
        ([untagged(0..100), untagged(100..200)], false),
    ];
    for (parts, is_accepted) in cases {
        let text = Treebank::join(parts).to_string();
        let whole = MODEL.parse_keeping_tags(&read(&text)).map(|parsed| parsed.to_string());
        assert_eq!(whole.is_ok(), is_accepted);
        let mut options = ParseOptions::default();
        options.keep_tags = true;
        assert_eq!(streamed(&MODEL, &text, options), whole);

        let folder = folder(&[("test.conllu", &text)]);
        let found = folder.run("parse model test.conllu --keep-tags", i32::from(!is_accepted));
        let refusal = |error| [String::new(), format!("error: {error}\n")];
        assert_eq!(found, whole.clone().map_or_else(refusal, |text| [text, String::new()]));
        let mut child = piped(&folder, "parse model - --keep-tags");
        child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        assert_eq!(child.wait_with_output().unwrap().stdout, whole.unwrap_or_default().as_bytes());
    }
}

#[test]
fn the_output_is_in_order_on_any_number_of_threads() {
    let input = sample(0..400);
    let (folder, whole) = (folder(&[("input", &input.to_string())]), MODEL.parse(&input));
    for jobs in [1, 5] {
        assert_eq!(folder.output(&format!("parse model input --jobs {jobs}")), whole.to_string());
    }
}

#[test]
fn plain_text_is_read_as_the_flag_says_and_numbered_on_through_its_files() {
    let text = "The owl\nhoots.\n\nMice hide";
    let folder = folder(&[("text", text), ("empty", "")]);
    for (flag, layout) in [
        ("", TextLayout::Running),
        (" --input text", TextLayout::Running),
        (" --input lines", TextLayout::Lines),
    ] {
        let once = MODEL.parse(&MODEL.tokenize(text, layout));
        let [output, told] = folder.run(&format!("parse model text empty text{flag}"), 0);
        assert!(output.starts_with(&once.to_string()), "{output}");
        let id = |sentence: &Sentence| sentence.id().unwrap().parse::<usize>().unwrap();
        assert!(read(&output).sentences().iter().map(id).eq(1..=2 * once.sentences().len()));
        assert_eq!(told, "warning: empty:1: the file has no sentences\n");
    }
    folder.assert_refused("parse model text --input conllu", 1, "text:1: this is plain text");
    folder.assert_refused("parse model text --input text --keep-tags", 2, "has no tags to keep");
    folder.assert_refused(
        "parse model text --keep-tags",
        1,
        "text: plain text has no tags to keep",
    );
    folder.assert_refused("parse model text --input words", 2, "`text`, `lines`, `conllu`");
    assert_eq!(folder.run("parse model text missing", 1)[0], "");
}

#[test]
fn a_late_fault_is_told_after_whole_sentences_and_an_early_one_before_any() {
    let sentence = conllu(&"w".repeat(1_000));
    let late = sentence.repeat(1_500) + "1\tbroken\n\n" + &sentence;
    let folder =
        folder(&[("late", &late), ("early", &late[late.len() - 5 * sentence.len() - 10..])]);
    let [output, told] = folder.run("parse model late", 1);
    assert!(told.contains("error: late:3001: expected 10 columns"), "{told}");
    assert!(
        told.contains(&format!("it ends after {} words", read(&output).word_count())),
        "{told}"
    );
    assert_eq!(folder.run("parse model early", 1)[0], "");
    let [output, told] = folder.run("parse model late --skip-faulty", 0);
    assert_eq!(read(&output).word_count(), 1_501);
    assert!(told.contains("skipped 1 of 1502 sentences, the first for line 3001"), "{told}");
}

#[test]
fn each_line_is_answered_before_the_next_and_a_closed_output_ends_it_quietly() {
    let folder = folder(&[]);
    let mut child = piped(&folder, "parse model - --input lines");
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(|line| line.unwrap());
    for line in ["Hi", "The owl hoots"] {
        writeln!(input, "{line}").unwrap();
        let answer: Vec<_> = output.by_ref().take_while(|line| !line.is_empty()).collect();
        assert!(answer.contains(&format!("# text = {line}")), "{answer:?}");
    }
    drop(output);
    // A process that another test is starting may hold the pipe open for a moment.
    while writeln!(input, "Nobody reads this").is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
}

#[test]
fn a_text_without_an_end_is_cut_at_the_sentence_limit() {
    let (text, mut options) = ("dog ".repeat(5_000), StreamOptions::default());
    options.input = Some(InputFormat::Lines);
    let sentences = ENSEMBLE.parse_stream("dogs", text.as_bytes(), options).unwrap();
    let parsed: Treebank = sentences.map(Result::unwrap).collect();
    let lengths: Vec<_> = parsed.sentences().iter().map(|it| it.words().len()).collect();
    assert_eq!((lengths, most_roots(&parsed)), (vec![2_000, 2_000, 1_000], 1));
}
