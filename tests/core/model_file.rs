//! Saving and opening models.

use treefold::{Model, ParserName};

use crate::support::{sample, settings, train};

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
        "my.model: the model has format 200, but this Treefold reads up to 2: upgrade it"
    );
}
