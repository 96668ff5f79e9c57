//! Tag projection, through the library and the command line.

use treefold::{
    ParallelText, Projection, ProjectionSettings, ProjectionSummary, Study, Treebank, Word,
};

use crate::support::invented::Order::{HeadFirst, HeadLast};
use crate::support::invented::conllu;
use crate::support::{Folder, blanked, pud, read, shared, text};

fn target() -> String {
    conllu("target", HeadFirst, 0..150)
}

fn sources() -> [ParallelText; 2] {
    [text("a", &conllu("a", HeadFirst, 0..150)), text("b", &conllu("b", HeadLast, 0..150))]
}

fn plan(target: &str, sources: &[ParallelText]) -> treefold::Result<Projection> {
    Projection::new(&text("target", target), sources, &ProjectionSettings::default())
}

fn project(target: &str, sources: &[ParallelText]) -> ProjectionSummary {
    plan(target, sources).unwrap().run_all().unwrap()
}

fn column(treebank: &Treebank, take: fn(&Word) -> &str) -> Vec<Vec<&str>> {
    treebank.sentences().iter().map(|it| it.words().iter().map(take).collect()).collect()
}

fn plain(conllu: &str) -> String {
    column(&read(conllu), Word::form).iter().map(|forms| forms.join(" ") + "\n").collect()
}

fn with_tags_blank(conllu: &str) -> String {
    blanked(&read(conllu), &[4, 5, 6]).to_string()
}

fn assert_tags_are_right(projected: &Treebank) {
    assert_eq!(column(projected, Word::upos), column(&read(&target()), Word::upos));
}

#[test]
fn tags_cross_to_other_words_in_another_order() {
    let summary = project(&target(), &sources()[1..]);
    assert_tags_are_right(&summary.projected);
    assert_eq!(with_tags_blank(&summary.projected.to_string()), with_tags_blank(&target()));
    assert_eq!(summary.notes, [""; 0]);
}

#[test]
fn the_targets_own_tags_change_nothing() {
    let json = |target: &str| serde_json::to_string(&project(target, &sources())).unwrap();
    assert_eq!(json(&target()), json(&with_tags_blank(&target())));
}

#[test]
fn outcomes_add_up_in_any_order_and_number() {
    let study = plan(&target(), &sources()).unwrap();
    let json = |jobs: &[usize]| {
        let outcomes: Vec<_> = jobs.iter().map(|&job| study.run(job)).collect();
        serde_json::to_value(study.summary(&outcomes).unwrap()).unwrap()
    };
    assert_eq!(json(&[1, 0, 1]), json(&[0, 1]));
    assert_eq!(json(&[1])["sources"][0]["name"], "b");
    assert_eq!(json(&[])["projected"], "");

    let shorter = plan(&conllu("target", HeadFirst, 0..3), &sources()).unwrap();
    assert!(shorter.summary(&[study.run(0)]).is_err());
}

#[test]
fn sentences_are_joined_by_id_and_the_best_covered_are_kept() {
    let source = [text("a", &conllu("a", HeadFirst, (50..200).rev()))];
    let mut settings = ProjectionSettings::default();
    let run = |settings: &_| {
        Projection::new(&text("target", &target()), &source, settings).unwrap().run_all().unwrap()
    };
    let all = run(&settings);
    assert_tags_are_right(&all.projected);
    assert_eq!(all.notes, ["a has 100 of the 150 sentences of target."]);
    assert!(all.sentences.is_sorted_by(|one, other| one.coverage >= other.coverage));

    settings.best = Some(100);
    let best = run(&settings).projected;
    let kept: Vec<_> = best.sentences().iter().map(|sentence| sentence.id().unwrap()).collect();
    assert_eq!(kept, (50..150).map(|number| format!("s{number}")).collect::<Vec<_>>());
}

#[test]
fn plain_text_is_joined_by_line_and_tagged_by_its_own_tagger() {
    let lines = format!("\n\n{}", plain(&conllu("a", HeadFirst, 2..150)));
    let source = text("a.txt", &lines).tagged_by(&read(&conllu("a", HeadFirst, 500..700)));
    let summary = project(&plain(&target()), &[source.unwrap()]);
    assert_tags_are_right(&summary.projected);
    assert_eq!(summary.sources[0].sentences, 148);
}

#[test]
fn ud_1_and_ud_2_sources_vote_for_one_kind_of_conjunction() {
    let [new, _] = sources();
    let old = text("old", &conllu("b", HeadFirst, 0..150).replace("CCONJ", "CONJ"));
    let summary = project(&target(), &[old, new]);
    assert_tags_are_right(&summary.projected);
    assert!(summary.notes[0].contains("CONJ is read as CCONJ"));
}

#[test]
fn texts_that_are_out_of_step_get_a_note() {
    let summary = project(&plain(&conllu("target", HeadFirst, 1..151)), &sources());
    assert!(summary.notes[0].starts_with("a does not look like a translation of target"));
}

#[test]
fn texts_that_do_not_match_are_refused() {
    let source = |numbers: &[u64]| conllu("a", HeadFirst, numbers.iter().copied());
    for (target, source, cause) in [
        (target(), source(&[900]), "target and a have no sent_id in common"),
        (target(), source(&[1, 1]), "has the same sent_id as the one at a:2"),
        (plain(&target()), source(&[1]), "target has 150 lines, but a has 1 sentence:"),
        (target(), plain(&target()), "a:1: UPOS is blank on every word"),
        (target(), String::new(), "a: there are no sentences"),
        (String::new(), source(&[1]), "target: there are no sentences"),
    ] {
        let message = plan(&target, &[text("a", &source)]).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_command_prints_the_target_and_scores_its_tagger() {
    let folder = Folder::with(&[
        ("target.txt", plain(&target())),
        ("a.txt", plain(&conllu("a", HeadFirst, 0..150))),
        ("a.conllu", conllu("a", HeadFirst, 500..700)),
        ("b.conllu", conllu("b", HeadLast, 0..150)),
        ("gold.conllu", conllu("target", HeadFirst, 800..850).replace("CCONJ", "CONJ")),
    ]);
    let command = "project target.txt a.txt b.conllu --test gold.conllu";
    let [output, told] = folder.run(&format!("{command} --tag a.txt a.conllu"), 0);
    assert_tags_are_right(&read(&output));
    assert!(told.ends_with("100.00\n"));

    folder.run(command, 1);
    folder.run(&format!("{command} --tag c.txt a.conllu"), 2);
}

#[test]
#[ignore = "needs ../shared/treebanks"]
fn taggers_projected_from_twelve_languages_reach_77_percent() {
    let languages = "ar cs de en es fi fr hi id it pl pt sv".split(' ');
    let accuracy = |name: &str| {
        let sources: Vec<_> = languages.clone().filter(|&it| it != &name[..2]).map(pud).collect();
        let gold =
            std::fs::read_to_string(shared(&format!("treebanks/ud-2.16/{name}-ud-dev.conllu")));
        let study = Projection::new(&pud(&name[..2]), &sources, &Default::default()).unwrap();
        let study = study.scored_on(&read(&gold.unwrap())).unwrap();
        study.run_all().unwrap().tagging_accuracy.unwrap()
    };
    let accuracies = ["sv_talbanken", "en_ewt", "id_gsd"].map(accuracy);
    assert!(accuracies.iter().sum::<f64>() / 3.0 >= 77.0, "{accuracies:?}");
}
