//! The parser's learning curve.

use treefold::{ParserCurve, ParserCurveSettings, Study, Treebank};

use crate::support::{Folder, blanked, sample};

fn curve(treebank: &Treebank) -> treefold::Result<ParserCurve> {
    let mut settings = ParserCurveSettings::default();
    settings.runs = 2;
    ParserCurve::new(treebank, &settings)
}

#[test]
fn sizes_double_and_the_gain_is_that_of_the_last_doubling() {
    let curve = curve(&Treebank::join([sample(0..50), blanked(&sample(50..55), &[7, 8])])).unwrap();
    let outcomes = Vec::from_iter((0..curve.jobs()).rev().map(|job| curve.run(job)));
    let summary = curve.summary(&outcomes).unwrap();
    assert_eq!(Vec::from_iter(summary.points.iter().map(|it| it.sentences)), [2, 5, 10, 20, 40]);
    let [first, .., half, all] = &summary.points[..] else { unreachable!() };
    assert!(first.las + 15.0 < all.las && all.las < all.uas && all.uas < 90.0, "{summary:?}");
    assert!((summary.gain.unwrap() - (all.las - half.las)).abs() < 1e-9);
    assert!(summary.notes[0].starts_with("The curve uses the 50 of the 55 sentences"));

    let begun = curve.summary(&outcomes[..1]).unwrap();
    assert_eq!((begun.points.len(), begun.gain, begun.done, begun.total), (1, None, 1, 10));
}

#[test]
fn copies_count_once_and_five_sentences_are_enough() {
    let error = curve(&Treebank::join([sample(0..4), sample(0..4)])).unwrap_err().to_string();
    assert!(error.ends_with("but there are 4"), "{error}");
    assert!(curve(&sample(0..5)).unwrap().run_all().unwrap().gain_interval.is_some());
}

#[test]
fn trees_without_labels_have_a_curve_but_no_gain_in_las() {
    let summary = curve(&blanked(&sample(0..5), &[8])).unwrap().run_all().unwrap();
    assert!(summary.gain.is_none() && summary.points[1].uas > 0.0, "{summary:?}");
}

#[test]
fn the_command_prints_the_curve_and_its_gain() {
    let folder = Folder::new();
    let text = folder.output("parser-curve test --parser greedy --runs 2");
    assert!(text.starts_with("Sentences") && text.contains("The last doubling gained"), "{text}");
    assert_eq!(folder.json("parser-curve test --runs 1 --json", 0)["points"][2]["sentences"], 8);
    folder.assert_refused("parser-curve test --runs 0", 2, "from 1 to 1000 runs");
}
