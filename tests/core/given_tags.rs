//! Parsing on the input's own tags.

use std::sync::LazyLock;

use treefold::{Model, ParserName, Sentence, Treebank, Word};

use crate::support::{blanked, each_word, read, sample, score, settings, train};

/// The sample, with each word's label as a feature and in XPOS, so that parsers lean on both.
fn rich(sentences: std::ops::Range<usize>) -> Treebank {
    rewritten(&sample(sentences), |columns| {
        columns[4] = format!("x{}", columns[3]);
        columns[5] = format!("Role={}", &columns[7][..2]);
    })
}

fn rewritten(treebank: &Treebank, change: impl Fn(&mut [String])) -> Treebank {
    let line = |line: &str| {
        let mut columns: Vec<_> = line.split('\t').map(str::to_owned).collect();
        if columns[0].parse::<usize>().is_ok() {
            change(&mut columns);
        }
        columns.join("\t") + "\n"
    };
    read(&treebank.to_string().lines().map(line).collect::<String>())
}

static MODEL: LazyLock<Model> =
    LazyLock::new(|| train(&rich(0..150), &settings(ParserName::Greedy)));

fn tags(treebank: &Treebank) -> Vec<[&str; 3]> {
    each_word(treebank, |word| [word.upos(), word.xpos(), word.feats()])
}

#[test]
fn complete_tags_stay_as_they_are() {
    let gold = rich(150..250);
    assert_eq!(tags(&MODEL.parse_keeping_tags(&gold).unwrap()), tags(&gold));
}

#[test]
fn the_layers_that_the_input_lacks_are_predicted_to_agree_with_the_rest() {
    // The model has seen no SYM.
    let has_known_tags =
        |sentence: &&Sentence| sentence.words().iter().all(|word| word.upos() != "SYM");
    let gold: Treebank =
        rich(150..250).sentences().iter().filter(has_known_tags).cloned().collect();
    let from_forms = score(&gold, &MODEL.parse(&gold)).las;
    for columns in [&[5, 6][..], &[6], &[4, 6]] {
        let parsed = MODEL.parse_keeping_tags(&blanked(&gold, columns)).unwrap();
        assert_eq!(each_word(&parsed, Word::upos), each_word(&gold, Word::upos));
        assert_eq!(each_word(&parsed, Word::xpos), each_word(&gold, Word::xpos));
        assert!(!each_word(&parsed, Word::feats).contains(&"_"));
        assert!(score(&gold, &parsed).las > from_forms);
    }
}

#[test]
fn sentences_that_lack_a_layer_get_it_beside_those_that_have_it() {
    let input = Treebank::join([
        rich(150..160),
        blanked(&rich(160..170), &[6]),
        blanked(&rich(170..180), &[4, 5, 6]),
    ]);
    let parsed = MODEL.parse_keeping_tags(&input).unwrap();
    for (given, found) in
        tags(&input).into_iter().flatten().zip(tags(&parsed).into_iter().flatten())
    {
        assert!(found != "_" && (given == "_" || given == found));
    }
}

#[test]
fn another_xpos_is_kept_and_not_read() {
    let gold = rich(150..200);
    let foreign = rewritten(&gold, |columns| columns[4] = "other".into());
    let [parsed, without] =
        [&foreign, &blanked(&gold, &[5])].map(|input| MODEL.parse_keeping_tags(input).unwrap());
    assert_eq!(tags(&parsed), tags(&foreign));
    assert_eq!(each_word(&parsed, Word::head), each_word(&without, Word::head));
}

#[test]
fn a_column_that_the_model_never_learnt_is_not_read() {
    let model = train(&blanked(&rich(0..60), &[4]), &settings(ParserName::Greedy));
    let heads = |input| each_word(&model.parse_keeping_tags(&input).unwrap(), Word::head);
    assert_eq!(heads(rich(60..90)), heads(blanked(&rich(60..90), &[4])));
}

#[test]
fn a_foreign_tag_set_is_refused_by_name() {
    let error = |change: fn(&mut [String])| {
        MODEL.parse_keeping_tags(&rewritten(&rich(150..200), change)).unwrap_err().to_string()
    };
    for (error, kind) in [
        (
            error(|columns| columns[3].make_ascii_lowercase()),
            "the model's tags in lower case (noun, ",
        ),
        (error(|columns| columns[3] = columns[4].clone()), "the model's XPOS tags (xNOUN, "),
        (error(|columns| columns[3].truncate(1)), "another tag set ("),
    ] {
        assert!(
            error.starts_with("test.conllu:") && error.contains(&format!("UPOS holds {kind}")),
            "{error}"
        );
    }
}
