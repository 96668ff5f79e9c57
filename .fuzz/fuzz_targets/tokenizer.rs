//! Any text is split into sound CoNLL-U, from which its characters can be restored.
#![no_main]

use std::sync::LazyLock;

use treefold::{Content, Model, ParserName, PipelineSettings, TextLayout, TrainTags, Treebank};

/// One that learnt multiword tokens and a word with a space, and one without a tokenizer.
static MODELS: LazyLock<[Model; 2]> = LazyLock::new(|| {
    let sample = Treebank::read("sample", include_bytes!("../../www/sample/english.conllu"));
    let sample = sample.unwrap().sentences()[..60].iter().cloned().collect();
    let tokens = Treebank::read("tokens", include_bytes!("../seeds/tokenizer.conllu")).unwrap();
    let mut settings = PipelineSettings::default();
    (settings.parser, settings.tags) = (ParserName::Greedy, TrainTags::Gold);
    let released = include_bytes!("../../tests/fixtures/released/greedy.model");
    [Model::train(&Treebank::join([sample, tokens]), &settings), Model::read("model", released)]
        .map(Result::unwrap)
});

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control()
}

fn unescaped(value: &str) -> String {
    let (mut letters, mut text) = (value.chars(), String::new());
    while let Some(letter) = letters.next() {
        text.push(match (letter == '\\').then(|| letters.next().unwrap()) {
            None => letter,
            Some('s') => ' ',
            Some('t') => '\t',
            Some('n') => '\n',
            Some('p') => '|',
            Some('u') => {
                let digits: String = letters.by_ref().take(4).collect();
                char::from_u32(u32::from_str_radix(&digits, 16).unwrap()).unwrap()
            }
            Some(other) => other,
        });
    }
    text
}

fn restored(treebank: &Treebank) -> String {
    let mut text = String::new();
    for sentence in treebank.sentences() {
        for word in sentence.words() {
            let token = sentence.multiword_tokens().find(|it| it.words().contains(&word.id()));
            let (form, misc) = match token {
                Some(token) if *token.words().start() < word.id() => continue,
                Some(token) => (token.form(), token.misc_attributes()),
                None => (word.form(), word.misc_attributes()),
            };
            let plain = if misc.get("SpaceAfter") == Some("No") { "" } else { " " };
            text += &misc.get("SpacesInToken").map_or(form.into(), unescaped);
            text += &misc.get("SpacesAfter").map_or(plain.into(), unescaped);
        }
    }
    text
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let model = &MODELS[bytes.len() % 2];
    let lines = text.split('\n').map(|line| line.trim_matches(is_space));
    let lines = Vec::from_iter(lines.filter(|line| !line.is_empty())).join(" ");
    for (layout, kept) in
        [(TextLayout::Running, text.trim_matches(is_space)), (TextLayout::Lines, &lines)]
    {
        let written = model.parse(&model.tokenize(&text, layout)).to_string();
        let (again, report) = Treebank::read_as("written", written.as_bytes(), Content::Conversion);
        assert_eq!((again.to_string(), report.skipped), (written, 0));
        assert_eq!(restored(&again).trim_end(), kept);
    }
});
