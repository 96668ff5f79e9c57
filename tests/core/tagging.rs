//! TnT, and jackknifing with it.

use treefold::{Layer, ParserName, TaggerName, TrainTags, jackknife};

use crate::support::{blanked, each_word, sample, score, settings, train, treebank};

fn tags(training: &str, input: &str) -> String {
    let mut settings = settings(ParserName::Greedy);
    settings.tagger = TaggerName::Tnt;
    let model = train(&treebank(training), &settings);
    each_word(&model.parse(&treebank(input)), |word| word.upos().to_owned()).join(" ")
}

#[test]
fn two_tags_of_context_decide_an_ambiguous_word() {
    let training = "a/A/0 x/X/1 w/P/1\nb/B/0 x/X/1 w/Q/1\n".repeat(3);
    assert_eq!(tags(&training, "a x w\nb x w"), "A X P B X Q");
}

#[test]
fn endings_and_capitals_decide_an_unknown_word() {
    let training = "walking/VERB/0\ntalking/VERB/0\nslowly/ADV/0\nsoftly/ADV/0\nReading/PROPN/0\nItaly/PROPN/0";
    assert_eq!(tags(training, "singing\nbadly\nSinging"), "VERB ADV PROPN");
}

#[test]
fn frequent_words_lend_nothing_to_unknown_ones() {
    let training = "the/DET/0\n".repeat(11) + "lathe/NOUN/0";
    assert_eq!(tags(&training, "scythe"), "NOUN");
}

#[test]
fn both_ways_to_type_an_accent_are_one_word() {
    assert_eq!(
        tags("caf\u{e9}/NOUN/0\nn\u{e9}/ADJ/0\nne/PART/0", "cafe\u{301}\nne\u{301}"),
        "NOUN ADJ"
    );
}

#[test]
fn the_tagger_fills_the_columns_of_its_layer() {
    let cases = [
        (Layer::Upos, ["PRON", "_", "_"]),
        (Layer::Xpos, ["_", "PRP", "_"]),
        (Layer::UposCase, ["PRON", "_", "Case=Nom"]),
        (Layer::Morphology, ["PRON", "PRP", "Case=Nom|Number=Plur|Person=1|PronType=Prs"]),
    ];
    for (layer, expected) in cases {
        let mut settings = settings(ParserName::Greedy);
        settings.layer = layer;
        let parsed = train(&sample(0..200), &settings).parse(&treebank("we"));
        assert_eq!(each_word(&parsed, |word| [word.upos(), word.xpos(), word.feats()]), [expected]);
    }
}

#[test]
fn jackknifing_changes_only_upos_and_less_data_tags_worse() {
    let gold = sample(0..400);
    let accuracy = |tags| {
        let retagged = jackknife(&gold, tags, 1).unwrap();
        assert_eq!(blanked(&retagged, &[4]).to_string(), blanked(&gold, &[4]).to_string());
        score(&gold, &retagged).upos
    };
    let ladder = [TrainTags::Linear(5), TrainTags::Folds(2), TrainTags::Folds(10), TrainTags::Gold]
        .map(accuracy);
    assert!(ladder.is_sorted_by(|lower, higher| lower < higher), "{ladder:?}");
}

#[test]
fn no_sentence_is_tagged_by_a_tagger_that_saw_it() {
    // Each tag occurs in one sentence only, so a right tag could only be a leak.
    let gold =
        treebank(&(0..40).map(|number| format!("w{number}/T{number}\n")).collect::<String>());
    for tags in
        [TrainTags::Folds(2), TrainTags::Folds(40), TrainTags::Linear(80), TrainTags::Linear(99)]
    {
        assert_eq!(
            each_word(&jackknife(&gold, tags, 1).unwrap(), |word| word.form()[1..]
                == word.upos()[1..]),
            [false; 40]
        );
    }
}

#[test]
fn impossible_settings_get_a_plain_message() {
    let error = |tags| jackknife(&sample(0..3), tags, 1).unwrap_err().to_string();
    assert_eq!(
        error(TrainTags::Folds(4)),
        "folds:4 needs at least 4 training sentences, but the data has 3, not counting copies"
    );
    assert_eq!(
        error(TrainTags::Folds(1)),
        "folds:1 is out of range: there must be 2 folds or more"
    );
    assert_eq!(
        error(TrainTags::Linear(100)),
        "linear:100 is out of range: the percentage must be from 1 to 99"
    );
}
