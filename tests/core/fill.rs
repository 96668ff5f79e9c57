//! Parsing that keeps what the input has, and predicts only its blanks.

use std::sync::LazyLock;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use treefold::{Effort, Model, ParseOptions, ParserName, PipelineSettings, Treebank, Word};

use crate::support::{
    Folder, blanked, conllu, each_word, half_blanked, most_roots, read, sample, settings, train,
    treebank,
};

/// Every kind of parser, the two shorter efforts, and last the ensemble of release 0.1.0.
static MODELS: LazyLock<Vec<Model>> = LazyLock::new(|| {
    let trained = ParserName::ALL.iter().map(|&name| {
        let size = if [ParserName::Joint, ParserName::Ensemble].contains(&name) { 25 } else { 80 };
        train(&sample(0..size), &settings(name))
    });
    let efforts = [(Effort::Quick, 80), (Effort::Standard, 25)].map(|(effort, size)| {
        let mut settings = PipelineSettings::default();
        settings.effort = Some(effort);
        train(&sample(0..size), &settings)
    });
    let released = include_bytes!("../fixtures/released/ensemble.model");
    trained.chain(efforts).chain([Model::read("released", released).unwrap()]).collect()
});

fn ensemble() -> &'static Model {
    &MODELS[ParserName::ALL.len() - 1]
}

fn fill(model: &Model, input: &Treebank) -> treefold::Result<Treebank> {
    let mut options = ParseOptions::default();
    options.fill = true;
    model.parse_with(input, options)
}

fn assert_completes(filled: &Treebank, input: &Treebank) {
    let [filled_text, input_text] = [filled, input].map(Treebank::to_string);
    assert_eq!(filled_text.lines().count(), input_text.lines().count());
    for (found, given) in filled_text.lines().zip(input_text.lines()) {
        let mut cells = found.split('\t').zip(given.split('\t'));
        assert!(cells.all(|(found, given)| given == "_" || given == found), "{found} for {given}");
    }
    assert!(!each_word(filled, |word| [word.upos(), word.deprel()]).concat().contains(&"_"));
    assert_eq!(most_roots(filled), 1);
}

#[test]
fn every_model_keeps_what_is_given_and_makes_a_tree_of_the_rest() {
    let input = half_blanked(&sample(100..140), &[3, 4, 5, 6, 7, 8]);
    MODELS.iter().for_each(|model| assert_completes(&fill(model, &input).unwrap(), &input));
}

#[test]
fn arcs_that_no_parser_would_choose_are_kept_too() {
    let (mut input, mut random) = (blanked(&sample(100..130), &[7, 8]), Pcg32::seed_from_u64(1));
    for sentence in input.sentences_mut() {
        let mut order = Vec::from_iter(1..=sentence.words().len());
        order.sort_by_cached_key(|_| random.random::<u32>());
        for (rank, &word) in order.iter().enumerate() {
            let head = if rank == 0 { 0 } else { order[random.random_range(0..rank)] };
            sentence.set_head(word, random.random_bool(0.6).then_some(head)).unwrap();
        }
    }
    MODELS.iter().for_each(|model| assert_completes(&fill(model, &input).unwrap(), &input));
}

#[test]
fn given_heads_improve_the_others() {
    let gold = sample(100..250);
    let input = half_blanked(&blanked(&gold, &[3, 4, 5, 6, 8]), &[7]);
    let right_in_blanks = |parsed: Treebank| {
        let [gold, given, found] = [&gold, &input, &parsed].map(|it| each_word(it, Word::head));
        (0..gold.len()).filter(|&at| given[at].is_none() && found[at] == gold[at]).count()
    };
    for model in &*MODELS {
        let [free, around] =
            [model.parse(&input), fill(model, &input).unwrap()].map(right_in_blanks);
        assert!(around * 100 > free * 102, "{:?}: {free} and {around}", model.members());
    }
}

#[test]
fn with_nothing_given_it_is_a_plain_parse_and_with_everything_a_copy() {
    let gold = sample(100..120);
    let forms = blanked(&gold, &[3, 4, 5, 6, 7, 8]);
    assert_eq!(fill(ensemble(), &forms).unwrap().to_string(), ensemble().parse(&forms).to_string());
    let arcs_and_tags = |it: &Treebank| blanked(it, &[3]).to_string();
    assert_eq!(arcs_and_tags(&fill(ensemble(), &gold).unwrap()), arcs_and_tags(&gold));
}

#[test]
fn a_label_says_whether_its_word_is_the_root() {
    for model in &*MODELS {
        let heads = |compact| each_word(&fill(model, &treebank(compact)).unwrap(), Word::head);
        assert_eq!(heads("The/_/_/root dog sleeps .")[0], Some(0));
        assert_ne!(heads("The dog sleeps/VERB/_/nsubj .")[2], Some(0));
        assert!(heads("The/_/_/det dog/_/_/nsubj").contains(&Some(0)));
    }
}

#[test]
fn a_given_tag_decides_the_features_and_a_finished_blank_means_none() {
    let tagged = "1\tdogs\t_\tNOUN\tNNS\tNumber=Plur\t2\tnsubj\t_\t_\n\
        2\tbark\t_\tVERB\tVBP\tTense=Pres\t0\troot\t_\t_\n\n\
        1\tbark\t_\tNOUN\tNN\t_\t2\tnsubj\t_\t_\n\
        2\tpeels\t_\tVERB\tVBZ\tPerson=3\t0\troot\t_\t_\n\n";
    let model = train(&read(tagged), &settings(ParserName::Greedy));
    let tags = |[first, second]: [&str; 2]| {
        let input =
            read(&format!("1\tdogs\t_\t{first}\t_\t_\t_\t_\n2\tbark\t_\t{second}\t_\t_\t_\t_\n"));
        let filled = fill(&model, &input).unwrap();
        each_word(&filled, |word| [word.upos(), word.xpos(), word.feats()].join(" "))
    };
    assert_eq!(tags(["_\t_\t_", "_\tNN\t_"]), ["NOUN NNS Number=Plur", "NOUN NN _"]);
    assert_eq!(tags(["NOUN\t_\t_", "VERB\t_\tTense=Pres"]), ["NOUN NN _", "VERB VBP Tense=Pres"]);
    assert_eq!(tags(["INTJ\t_\t_", "_\t_\tPerson=3"]), ["INTJ _ _", "VERB VBZ Person=3"]);
}

const UNFINISHED: &str = "# sent_id = a
1-2\tDon't\t_\t_\t_\t_\t_\t_\t_\t_
1\tDo\t_\t_\t_\t_\t3\tmy:own\t3:aux\tNote=mine
2\tn't\t_\t_\t_\t_\t_\t_\t_\tConfidence=0.123
3\tgo\tGO\t_\t_\t_\t_\t_\t0:root\t_
3.1\tthere\t_\t_\t_\t_\t_\t_\t3:advmod\t_

";

#[test]
fn the_command_keeps_all_else_and_notes_confidences_of_predicted_heads_only() {
    let folder = Folder::with(&[("model", ensemble().to_bytes()), ("in", UNFINISHED.into())]);
    let filled = read(&folder.output("parse model in --fill --confidence"));
    assert_completes(&filled, &read(&UNFINISHED.replace("Confidence=0.123", "_")));
    let noted = each_word(&filled, |word| word.misc_attributes().get("Confidence"));
    let [None, Some(second), Some(third)] = noted[..] else { panic!("{noted:?}") };
    let errors = [second, third].map(|confidence| 1.0 - confidence.parse::<f64>().unwrap());
    assert_eq!(filled.sentences()[0].doubt(), Some((errors[0] + errors[1]) / 3.0));
    assert_eq!(read(&folder.output("parse model in --fill")).sentences()[0].doubt(), None);
}

#[test]
fn heads_that_fit_no_tree_are_refused_with_their_sentence() {
    let folder = Folder::with(&[("model", MODELS[0].to_bytes())]);
    for (faulty, line, cause) in [
        ("a/X/2 b/X/1 c", 4, "they form a cycle through word 1"),
        ("a b/X/2", 5, "they form a cycle through word 2"),
        ("a/X/0 b c/X/_/root", 6, "words 1 and 3 are both the root"),
    ] {
        folder.write("in", conllu("Go") + "# sent_id = s2\n" + &conllu(faulty) + &conllu("Stop"));
        let error = format!("no tree has the arcs given in sentence s2: {cause}");
        let [before, told] = folder.run("parse model in --fill", 1);
        assert!(told.contains(&format!("in:{line}:")) && told.contains(&error), "{told}");
        assert_eq!(each_word(&read(&before), Word::form), ["Go"]);

        let [rest, told] = folder.run("parse model in --fill --skip-faulty", 0);
        assert!(told.contains(&error), "{told}");
        assert_eq!(each_word(&read(&rest), Word::form), ["Go", "Stop"]);
    }
    folder.write("in", conllu("a/X/7 b"));
    folder.assert_refused("parse model in --fill", 1, "HEAD is 7");
}

#[test]
fn a_model_of_trees_with_several_roots_keeps_several() {
    let model = train(&treebank("a/X/0 b/X/1 ./PUNCT/0"), &settings(ParserName::Greedy));
    assert_eq!(most_roots(&fill(&model, &treebank("a/X/0 b/X/0 ./PUNCT/0")).unwrap()), 3);
}
