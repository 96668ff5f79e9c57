//! The sweep through the library.

mod commands;
mod results;

use treefold::TrainTags::{Folds, Gold, Linear, Proj};
use treefold::*;

use crate::support::{retagged, sample};

fn data(start: usize) -> SweepData {
    let parts = [(Role::Train, 0..40), (Role::Dev, 40..50), (Role::Test, 50..65)];
    let parts = parts.map(|(role, part)| (role, sample(start + part.start..start + part.end)));
    SweepData::new(Splits::new(parts, 1).unwrap())
}

fn with_proj(proj: Treebank) -> SweepData {
    let mut data = data(0);
    data.proj = Some(proj);
    data
}

fn settings(train_tags: &[TrainTags], runs: usize) -> SweepSettings {
    let mut settings = SweepSettings::default();
    settings.parser = ParserName::FirstOrder;
    settings.train_tags = Some(train_tags.to_vec());
    settings.runs = Some(runs);
    settings
}

fn sweep(data: SweepData, settings: &SweepSettings) -> SweepSummary {
    Sweep::over([data], settings).unwrap().run_all().unwrap()
}

fn point(summary: &SweepSummary, train: TrainTags, test: TestTags) -> &SweepPoint {
    summary
        .points
        .iter()
        .find(|point| (point.train_tags, point.test_tags) == (train, test))
        .unwrap()
}

fn refusal(data: SweepData, settings: &SweepSettings) -> String {
    Sweep::over([data], settings).unwrap_err().to_string()
}

#[test]
fn the_presets_have_the_documented_sizes() {
    let jobs = |data, settings: &_| Sweep::over([data], settings).unwrap().jobs();
    let mut settings = SweepSettings::default();
    assert_eq!(jobs(data(0), &settings), 191);
    assert_eq!(jobs(with_proj(sample(100..120)), &settings), 192);
    settings.preset = SweepPreset::Quick;
    assert_eq!(jobs(data(0), &settings), 34);
}

#[test]
fn any_outcomes_in_any_order_have_a_summary() {
    let sweep = Sweep::over([data(0)], &settings(&[Gold, Folds(10), Linear(5)], 2)).unwrap();
    let mut outcomes: Vec<_> = (0..sweep.jobs()).map(|job| sweep.run(job)).collect();
    let whole = sweep.summary(&outcomes).unwrap();
    outcomes.reverse();
    outcomes.push(outcomes[0].clone());
    assert_eq!(sweep.summary(&outcomes).unwrap(), whole);

    assert!(sweep.summary(&[]).unwrap().points.is_empty());
    let last = sweep.summary(&outcomes[..1]).unwrap();
    assert_eq!((last.treebanks[0].done, last.treebanks[0].total), (1, 5));
    let alone = point(&last, Linear(5), TestTags::Pred);
    assert_eq!((alone.runs, alone.interval, &alone.over_gold), (1, None, &None));

    let other = Sweep::over([data(1)], &settings(&[Gold, Folds(10), Linear(5)], 2)).unwrap();
    assert!(other.summary(&outcomes).unwrap_err().to_string().contains("another study"));
}

#[test]
fn training_on_proj_tags_suits_proj_tags_and_no_others() {
    let proj = retagged(&retagged(&sample(100..400), "NOUN", "X"), "VERB", "NOUN");
    let summary = sweep(with_proj(proj), &settings(&[Gold, Proj], 3));
    let gain = |test| point(&summary, Proj, test).over_gold.clone().unwrap();
    assert!(gain(TestTags::Proj).uas > 5.0 && !gain(TestTags::Proj).within_noise);
    assert!(gain(TestTags::Gold).uas < -5.0);
    assert_eq!(point(&summary, Proj, TestTags::Proj).runs, 1);
}

#[test]
fn ud_1_proj_tags_count_as_ud_2_ones() {
    let (proj, settings) = (sample(100..300), settings(&[Proj], 1));
    let older = retagged(&proj, "CCONJ", "CONJ");
    assert_ne!(older.to_string(), proj.to_string());
    assert_eq!(sweep(with_proj(older), &settings), sweep(with_proj(proj), &settings));
}

#[test]
fn proj_tags_for_the_test_sentences_are_used_as_they_stand() {
    let test = data(0).splits.test;
    let own = retagged(&test, "DET", "ADJ");
    let expected = evaluate(&test, &own, ScoreOptions::default()).unwrap().upos;
    let summary = sweep(with_proj(own.clone()), &settings(&[Gold], 1));
    let proj = &summary.treebanks[0].selections[1];
    assert!((proj.tagging_accuracy - expected).abs() < 1e-9);
    assert_eq!((proj.test_tags, proj.dev_tagging_accuracy), (TestTags::Proj, None));
    assert!(summary.treebanks[0].notes[0].contains("used as they stand"));

    assert!(refusal(with_proj(own), &settings(&[Proj], 1)).contains("the training sentences"));
    let all = sweep(with_proj(retagged(&sample(0..65), "DET", "ADJ")), &settings(&[Proj], 1));
    assert!(point(&all, Proj, TestTags::Proj).dev_uas.is_some());
}

#[test]
fn a_simulated_tagger_is_never_called_proj() {
    let mut settings = settings(&[Gold, TrainTags::Simulated], 1);
    settings.simulated = Some(3);
    let summary = sweep(data(0), &settings);
    assert!(summary.treebanks[0].selections[1].tagging_accuracy < summary.tagging_accuracy - 5.0);
    let tables = SweepTable::ALL.iter().map(|&table| summary.table(table).to_csv());
    let everything = tables.collect::<String>() + &serde_json::to_string(&summary.points).unwrap();
    assert!(everything.contains("simulated") && !everything.to_lowercase().contains("proj"));
}

#[test]
fn a_labelled_sweep_reports_las() {
    let mut settings = settings(&[Gold], 1);
    assert_eq!(sweep(data(0), &settings).points[0].las, None);
    settings.labelled = true;
    let summary = sweep(data(0), &settings);
    let SweepPoint { uas, las, .. } = *point(&summary, Gold, TestTags::Gold);
    assert!((40.0..uas).contains(&las.unwrap()), "{las:?} of {uas}");
}

#[test]
fn impossible_sweeps_are_refused_with_the_cause() {
    for (settings, cause) in [
        (settings(&[Gold], 0), "from 1 to 1000 runs"),
        (settings(&[], 1), "at least one source"),
        (settings(&[Folds(41)], 1), "folds:41 needs at least 41"),
        (settings(&[Proj], 1), "needs a PROJ file"),
        (settings(&[TrainTags::Simulated], 1), "needs a simulated tagger"),
    ] {
        assert!(refusal(data(0), &settings).contains(cause), "{cause}");
    }
    let namesakes = Sweep::over([data(0), data(1)], &settings(&[Gold], 1));
    assert!(namesakes.unwrap_err().to_string().contains("two treebanks are called test"));
}

#[test]
fn the_learning_curve_rises_and_agrees_with_jackknifing() {
    let train = sample(0..300);
    let summary = LearningCurve::new(&train, &CurveSettings::default()).unwrap().run_all().unwrap();
    let [two, twenty] = summary.folds_reach.unwrap();
    assert_eq!((two.sentences, twenty.sentences), (150, 285));
    assert!(summary.points[0].accuracy + 20.0 < two.accuracy && two.accuracy < twenty.accuracy);
    let halves = jackknife(&train, Folds(2), 7).unwrap();
    let measured = evaluate(&train, &halves, ScoreOptions::default()).unwrap().upos;
    assert!((two.accuracy - measured).abs() < 1.5, "{} and {measured}", two.accuracy);
}

#[test]
fn the_recommended_p_gives_tags_as_accurate_as_the_samples() {
    let (train, typical, poor) = (sample(0..300), sample(300..380), sample(400..425));
    let curve = LearningCurve::for_sample(&train, &typical, Some(&poor), &CurveSettings::default());
    let found = curve.unwrap().run_all().unwrap().recommendation.unwrap();
    let [low, high] = found.percent_interval.unwrap();
    assert!(found.reachable && low <= found.percent && found.percent <= high && high < 30);
    let tagged = jackknife(&train, found.train_tags, 7).unwrap();
    let measured = evaluate(&train, &tagged, ScoreOptions::default()).unwrap().upos;
    assert!((measured - found.expected_accuracy).abs() < 4.0, "{measured} for {found:?}");
}
