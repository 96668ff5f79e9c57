//! Outside parsers' outputs.

use std::fs;

use treefold::{
    Ballots, ParserName, ParserOutput, Result, ScoreOptions, Treebank, WeightSettings, Weighting,
    Word,
};

use super::{CROSS_PARSED, by};
use crate::support::{
    blanked, conllu, each_word, most_roots, read, sample, settings, train, treebank,
};

const GOLD: &str = "I/PRON/2/nsubj saw/VERB/0/root 3/NUM/4/nummod birds/NOUN/2/obj";

/// Each parser gives the same parse of the gold text and of the text to combine.
fn collect(parses: &[&str]) -> Result<Ballots> {
    let output = |(number, parse): (usize, &&str)| {
        let read = |role| {
            Treebank::read_output(&format!("{role}{number}"), conllu(parse).as_bytes()).unwrap()
        };
        ParserOutput::new("outsider", read("fit"), read("apply"))
    };
    Ballots::of_outputs(&treebank(GOLD), &(1..).zip(parses).map(output).collect::<Vec<_>>(), None)
}

#[test]
fn cycles_and_extra_roots_still_vote_and_the_result_is_a_tree() {
    let cycle = "I/PRON/2/nsubj saw/VERB/1/x 3/NUM/4/nummod birds/NOUN/2/obj";
    let roots = "I/PRON/0/root saw/VERB/0/root 3/NUM/4/nummod birds/NOUN/0/root";
    let chain = "I/PRON/2/nsubj saw/VERB/0/root 3/NUM/2/obj birds/NOUN/2/obj";
    let combined =
        collect(&[chain, cycle, roots]).unwrap().combine(&by(Weighting::Vote), false).unwrap();
    assert_eq!(combined.to_string(), conllu(GOLD));
    for alone in [cycle, roots] {
        assert_eq!(
            most_roots(
                &collect(&[alone]).unwrap().combine(&WeightSettings::default(), false).unwrap()
            ),
            1
        );
    }
}

#[test]
fn a_rewritten_form_gets_a_warning_and_stays_out_of_the_result() {
    let ballots = collect(&[&GOLD.replace("3/", "<num>/"), GOLD]).unwrap();
    let places: Vec<_> =
        ballots.warnings().iter().map(|warning| warning.split(' ').next().unwrap()).collect();
    assert_eq!(places[..2], ["fit1:3:", "apply1:3:"]);
    assert_eq!(
        ballots.combine(&WeightSettings::default(), false).unwrap().to_string(),
        conllu(GOLD)
    );
}

#[test]
fn files_that_differ_are_refused_at_the_first_place() {
    let error = |parse: &str| collect(&[GOLD, parse]).unwrap_err().to_string();
    assert!(
        error("I/PRON/2 saw/VERB/0")
            .starts_with("fit2:1: sentence 1 has 2 words here, but 4 at test.conllu:1")
    );
    assert!(
        error(&format!("{GOLD}\n{GOLD}"))
            .starts_with("test.conllu:4: the file ends after sentence 1, but fit2 has 2")
    );
    assert!(error("I saw 3 birds").starts_with("fit2:1: HEAD is blank"));
    assert!(collect(&[]).unwrap_err().to_string().contains("one outside parser or more"));
}

#[test]
fn a_models_members_join_outside_parsers_and_a_perfect_one_is_trusted() {
    let (model, gold, text) = (&CROSS_PARSED.0, sample(230..380), sample(380..430));
    let oracle = ParserOutput::new("oracle", gold.clone(), text.clone());
    let ballots =
        Ballots::of_outputs(&gold, &[oracle], Some(model)).unwrap().scored_against(&text).unwrap();
    assert_eq!(ballots.members()[1..], model.members());
    let own = ballots.report(ScoreOptions::default(), 1).unwrap().test.unwrap();
    let [vote, learned] = [0, 3].map(|at| own.weightings[at].scores.uas);
    assert!(vote < 90.0 && learned > vote + 8.0, "{vote} {learned}");
    let mut first = by(Weighting::Vote);
    first.members = vec![1];
    let alone = model.parse_by_member(&text, Default::default()).unwrap().remove(0);
    assert_eq!(
        each_word(&ballots.combine(&first, false).unwrap(), |word| word.deprel().to_owned()),
        each_word(&alone, |word| word.deprel().to_owned())
    );
}

#[test]
#[ignore = "needs ../shared/treebanks"]
fn learned_weights_beat_the_plain_vote_of_six_real_parsers() {
    let open = |path: String| {
        Treebank::read_output(&path, &fs::read(format!("../shared/{path}.conllu")).unwrap())
            .unwrap()
    };
    let output = |name| {
        let [fit, apply] =
            ["dev", "test"].map(|role| open(format!("peer-outputs/hu-{role}.{name}")));
        ParserOutput::new(name, fit, apply)
    };
    let [dev, test] = ["dev", "test"].map(|role| open(format!("treebanks/ud-1.2/hu-ud-{role}")));
    let outputs = ["malt", "mate", "mst", "parsito", "turbo", "yara"].map(output);
    let ballots = Ballots::of_outputs(&dev, &outputs, None).unwrap().scored_against(&test).unwrap();
    let results = ballots.report(ScoreOptions::default(), 1).unwrap().test.unwrap();
    let bounds = [results.standings.floor.uas, results.standings.ceiling.uas];
    assert_eq!(bounds.map(|uas| format!("{uas:.1}")), ["56.8", "86.0"]);
    assert!(results.weightings[3].scores.uas > results.weightings[0].scores.uas.max(75.0));
}

const RICH: &str = "# sent_id = 1\n1-2\tIsaw\t_\t_\t_\t_\t_\t_\t_\t_\n\
    1\tI\tme\tPRON\tPRP\tCase=Nom\t2\tnsubj\t_\t_\n2\tsaw\tsee\tVERB\tVBD\t_\t0\troot\t_\t_\n\
    3\t3\t3\tNUM\tCD\t_\t4\tnummod\t_\t_\n4\tbirds\tbird\tNOUN\tNNS\t_\t2\tobj\t_\tSpaceAfter=No\n\n";

#[test]
fn the_richest_output_gives_the_text_whatever_its_place_and_a_model_changes_no_tag() {
    let model = train(&blanked(&sample(0..20), &[5, 6]), &settings(ParserName::Greedy));
    let output = |text: &str| ParserOutput::new("outsider", read(text), read(text));
    for texts in [[&*conllu(GOLD), RICH], [RICH, &*conllu(GOLD)]] {
        for model in [None, Some(&model)] {
            let ballots = Ballots::of_outputs(&treebank(GOLD), &texts.map(output), model).unwrap();
            assert_eq!(ballots.combine(&by(Weighting::Vote), false).unwrap().to_string(), RICH);
        }
    }
    let untagged = blanked(&treebank(GOLD), &[4]).to_string();
    let ballots = Ballots::of_outputs(&treebank(GOLD), &[output(&untagged)], Some(&model)).unwrap();
    let combined = ballots.combine(&by(Weighting::Vote), false).unwrap();
    assert_eq!(each_word(&combined, Word::upos), each_word(&model.parse(&combined), Word::upos));
}

#[test]
fn files_that_are_paired_against_their_names_get_a_warning() {
    let output = |[fit, apply]: [&str; 2]| {
        let read = |name| Treebank::read_output(name, conllu(GOLD).as_bytes()).unwrap();
        ParserOutput::new("outsider", read(fit), read(apply))
    };
    let outputs = [["dev.malt", "new.mate"], ["dev.mate", "new.malt"]].map(output);
    let ballots = Ballots::of_outputs(&treebank(GOLD), &outputs, None).unwrap();
    assert_eq!(
        ballots.warnings()[0],
        "dev.malt is paired with new.mate, but by its name it goes with new.malt."
    );
}
