//! Saving and opening models.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use treefold::{Ballots, Model, ParseOptions, ParserName};

use crate::support::{most_roots, sample, seeded, settings, train, treebank};

/// The magic number, the version and the checksum.
const HEADER: usize = 16;

#[test]
fn a_saved_model_parses_as_it_did_and_saves_to_the_same_bytes() {
    let model = train(&sample(0..20), &settings(ParserName::Ensemble));
    let opened = Model::read("saved", &model.to_bytes()).unwrap();
    assert_eq!(opened.parse(&sample(20..40)).to_string(), model.parse(&sample(20..40)).to_string());
    assert!(opened.to_bytes() == model.to_bytes());
}

#[test]
fn a_damaged_foreign_or_newer_model_is_refused_by_name() {
    let bytes = train(&sample(0..5), &settings(ParserName::Greedy)).to_bytes();
    let error = |bytes: &[u8]| Model::read("my.model", bytes).unwrap_err().to_string();
    let with_byte =
        |place: usize, byte: u8| [&bytes[..place], &[byte], &bytes[place + 1..]].concat();
    let damaged = "my.model: the model is cut short or altered: copy or train it again";
    for length in [8, 13, 16, bytes.len() - 1] {
        assert_eq!(error(&bytes[..length]), damaged);
    }
    assert_eq!(error(&with_byte(500, !bytes[500])), damaged);
    assert_eq!(error(b"1\tword"), "my.model: this is not a Treefold model");
    assert_eq!(
        error(&with_byte(8, 200)),
        "my.model: the model has format 200, but this Treefold reads up to 3: upgrade it"
    );
}

/// A model file with this body, and the checksum to match.
fn resealed(model: &[u8], body: &[u8]) -> Vec<u8> {
    [&model[..HEADER - 4], &crc32fast::hash(body).to_le_bytes(), body].concat()
}

#[test]
fn ballots_whose_label_would_break_a_line_are_refused() {
    let file = include_bytes!("../fixtures/released/ensemble.ballots");
    let mut body = file[HEADER..].to_vec();
    assert!(Ballots::read("ballots", &resealed(file, &body)).is_ok());
    let label = body.windows(5).position(|bytes| bytes == b"\x04root").unwrap();
    body[label + 2] = b'\t';
    assert!(Ballots::read("ballots", &resealed(file, &body)).is_err());
}

/// Every parser, with either tagger, and a small ensemble. They learn from so little that much of
/// each file is structure and not weights.
static TINY_MODELS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let training = treebank("a/X/2/one b/Y/0/root\nb/Y/0/root c/Z/1/two");
    let model = |(number, &parser): (usize, &ParserName)| {
        let mut settings = settings(parser);
        settings.paper = number % 2 == 0;
        if parser == ParserName::Ensemble {
            settings.members = vec![ParserName::Greedy];
        }
        train(&training, &settings).to_bytes()
    };
    ParserName::ALL.iter().enumerate().map(model).collect()
});

#[test]
fn a_label_or_tag_that_would_break_conllu_is_refused() {
    let model = train(&treebank("a/TAG/0/root b/TAG/1/label"), &settings(ParserName::Greedy));
    let model = model.to_bytes();
    for text in [&b"label"[..], b"TAG"] {
        let opens_with = |byte: u8| {
            let mut body = model[HEADER..].to_vec();
            let place = body.windows(text.len()).position(|found| found == text).unwrap();
            body[place + 1] = byte;
            Model::read("altered", &resealed(&model, &body)).is_ok()
        };
        assert_eq!([b'x', b'\t', b'\n', b'\r'].map(opens_with), [true, false, false, false]);
    }
}

/// Bytes to put in place of others: small and huge integers, and floats at their extremes.
fn patch() -> impl Strategy<Value = (usize, Vec<u8>)> {
    let floats = vec![f32::NAN, f32::INFINITY, f32::MAX, -1e12, 1e12, 0.0, -1.0];
    prop_oneof![
        3 => prop_oneof![0..8_u8, any::<u8>()].prop_map(|byte| (1, vec![byte])),
        1 => (1..10_usize).prop_map(|length| (1, [vec![0xff; length], vec![1]].concat())),
        1 => prop::sample::select(floats).prop_map(|float| (4, float.to_le_bytes().to_vec())),
    ]
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn an_altered_model_with_a_valid_checksum_is_refused_or_gives_trees(
        model in any::<Index>(),
        // Sizes and settings stand mostly near the ends of a file.
        patches in prop::collection::vec((0..4, any::<Index>(), patch()), 1..3),
    ) {
        let model = model.get(&TINY_MODELS);
        let mut body = model[HEADER..].to_vec();
        for (region, place, (replaced, bytes)) in patches {
            let place = match region {
                0 => place.index(200),
                1 => body.len() - 1 - place.index(200),
                _ => place.index(body.len()),
            };
            body.splice(place..body.len().min(place + replaced), bytes);
        }
        if let Ok(model) = Model::read("altered", &resealed(model, &body)) {
            let text = treebank("a b Unknown c a b\nc");
            most_roots(&model.parse(&text));
            let mut options = ParseOptions::default();
            options.confidence = true;
            if let Ok(parsed) = model.parse_with(&text, options) {
                prop_assert!(!parsed.to_string().contains("Confidence=NaN"));
            }
        }
    }
}

#[test]
fn a_section_that_is_newer_or_unknown_is_refused_by_name() {
    let model = &TINY_MODELS[0];
    let error = |from: &[u8], to: &[u8]| {
        let mut body = model[HEADER..].to_vec();
        let place = body.windows(from.len()).position(|found| found == from).unwrap();
        body.splice(place..place + from.len(), to.iter().copied());
        Model::read("my.model", &resealed(model, &body)).unwrap_err().to_string()
    };
    let refusal = |what| format!("my.model: this Treefold cannot read version {what}: upgrade it");
    assert_eq!(error(b"taggers\x01", b"taggers\x02"), refusal("2 of a model's \"taggers\""));
    assert_eq!(error(b"taggers", b"lemmata"), refusal("1 of a model's \"lemmata\""));
}
