//! The tokenizer and the lemmatizer, as parts of a model.

use std::fs;
use std::process::Command;

use treefold::{Model, ParserName, TextLayout, Treebank};

use crate::support::{blanked, each_word, read, sample, settings, shared, train};

fn greedy() -> Model {
    train(&sample(0..200), &settings(ParserName::Greedy))
}

fn lemmas(treebank: &Treebank) -> Vec<&str> {
    each_word(treebank, |word| word.lemma())
}

fn with_lemmas(treebank: &Treebank, lemma: &str) -> Treebank {
    let mut treebank = treebank.clone();
    let words = treebank.sentences_mut().iter_mut().flat_map(|sentence| sentence.words_mut());
    words.for_each(|word| word.set_lemma(lemma).unwrap());
    treebank
}

#[test]
fn a_saved_model_takes_plain_text_to_complete_trees() {
    let model = Model::read("saved", &greedy().to_bytes()).unwrap();
    let parsed = model.parse_text("The dogs barked. We didn't sleep.");
    let forms = each_word(&parsed, |word| word.form());
    assert_eq!(forms, ["The", "dogs", "barked", ".", "We", "did", "n't", "sleep", "."]);
    assert_eq!(lemmas(&parsed), ["the", "dog", "bark", ".", "we", "do", "not", "sleep", "."]);
    assert_eq!(each_word(&parsed, |word| word.head().unwrap())[..4], [2, 3, 0, 3]);
    assert_eq!(parsed.sentences()[1].comment("text"), Some("We didn't sleep."));
}

#[test]
fn a_typographic_apostrophe_changes_only_the_forms() {
    let (model, text) = (greedy(), "We didn't see Anna's dog, and it's late.");
    let typographic = model.parse_text(&text.replace('\'', "’"));
    assert_eq!(typographic.sentences()[0].comment("text"), Some(&*text.replace('\'', "’")));
    assert_eq!(typographic.to_string().replace('’', "'"), model.parse_text(text).to_string());
}

#[test]
fn the_inputs_lemmas_reach_the_output_only_with_its_tags() {
    let (model, gold) = (greedy(), sample(200..220));
    let marked = with_lemmas(&gold, "given");
    assert_eq!(model.parse(&marked).to_string(), model.parse(&blanked(&gold, &[3])).to_string());
    assert_eq!(lemmas(&model.parse_keeping_tags(&marked).unwrap()), lemmas(&marked));
    assert!(!lemmas(&model.parse_keeping_tags(&blanked(&gold, &[3])).unwrap()).contains(&"_"));
}

#[test]
fn a_model_without_the_stages_leaves_lemmas_alone_and_splits_by_unicode() {
    let (data, input) = (sample(0..200), with_lemmas(&sample(200..205), "given"));
    let [mut paper, mut without] = [(); 2].map(|()| settings(ParserName::Greedy));
    paper.paper = true;
    (without.tokenizer, without.lemmatizer) = (false, false);
    let released = include_bytes!("../fixtures/released/ensemble.model");
    for model in
        [train(&data, &paper), train(&data, &without), Model::read("0.1.0", released).unwrap()]
    {
        assert_eq!(lemmas(&model.parse(&input)), lemmas(&input));
        let words = model.tokenize("We didn't.", TextLayout::Running);
        assert_eq!(each_word(&words, |word| word.form()), ["We", "didn't", "."]);
    }
    let unlemmatized = train(&blanked(&data, &[3]), &settings(ParserName::Greedy));
    assert_eq!(lemmas(&unlemmatized.parse(&input)), lemmas(&input));
}

#[test]
#[ignore = "needs ../shared/treebanks and udvalidate"]
fn real_text_is_split_well_and_written_as_valid_conllu() {
    let open = |name| {
        read(&fs::read_to_string(shared(&format!("treebanks/ud-2.16/{name}.conllu"))).unwrap())
    };
    let cases = [
        ("fr_partut-ud-train", "fr_partut-ud-dev", 99.0),
        ("zh_gsd-ud-dev", "zh_gsd-ud-test", 80.0),
    ];
    for (training, held_out, least) in cases {
        let (model, gold) = (train(&open(training), &settings(ParserName::Greedy)), open(held_out));
        let lines = gold.sentences().iter().map(|sentence| sentence.comment("text").unwrap());
        let text = Vec::from_iter(lines).join("\n");
        let scores = crate::support::score(&gold, &model.parse_text(&text));
        assert!(scores.words >= Some(least) && scores.sentences >= Some(95.0), "{scores:?}");

        let odd = "\n\n#1\ta|b \\ _ \u{0}\u{a0}x\u{200b}y\u{2028}du\u{85}50\n000 👩‍👩‍👧 \"\r\n";
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, model.parse_text(&(text + odd)).to_string()).unwrap();
        let options = ["--lang", &training[..2], "--level", "2"];
        let output = Command::new("udvalidate").args(options).arg(file.path()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}
