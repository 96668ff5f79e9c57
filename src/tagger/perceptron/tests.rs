use super::model::Perceptron;
use crate::learn::linear::Learner;
use crate::support::random::Seed;
use crate::tagger::corpus::TaggedCorpus;
use crate::tagger::registry::{Tagger, TaggerKind};
use crate::treebank::Treebank;
use crate::word::{Form, Layer, TagId};

const DIRECTIONS: [TaggerKind; 2] = [TaggerKind::Perceptron, TaggerKind::PerceptronReversed];

fn sample(layer: Layer) -> TaggedCorpus {
    let sample = std::fs::read("www/sample/english.conllu").unwrap();
    TaggedCorpus::new(&Treebank::read("sample", &sample).unwrap(), layer).unwrap()
}

/// One sentence, written as `form/UPOS form/UPOS`.
fn sentence(text: &str) -> TaggedCorpus {
    let line = |(at, word): (usize, &str)| {
        let (form, upos) = word.split_once('/').unwrap();
        format!("{}\t{form}\t_\t{upos}\t_\t_\t{at}\tdep\t_\t_\n", at + 1)
    };
    let text = text.split(' ').enumerate().map(line).collect::<String>() + "\n";
    TaggedCorpus::new(&Treebank::read("text", text.as_bytes()).unwrap(), Layer::Upos).unwrap()
}

fn tag_from(tagger: &Tagger, corpus: &TaggedCorpus, first: usize) -> Vec<TagId> {
    tagger.tag(corpus.forms[first..].iter().map(Vec::as_slice)).concat()
}

fn small_tagger(corpus: &TaggedCorpus, seed: u64) -> Tagger {
    corpus.train_kind(TaggerKind::Perceptron, 0..30, Seed::new(seed))
}

#[test]
fn both_directions_beat_tnt_on_every_layer_and_differ() {
    for layer in [Layer::Upos, Layer::Xpos, Layer::UposCase, Layer::Morphology] {
        let corpus = sample(layer);
        let gold = corpus.gold[300..].concat();
        let tags = |kind| tag_from(&corpus.train_kind(kind, 0..300, Seed::new(1)), &corpus, 300);
        let right = |tags: &[TagId]| tags.iter().zip(&gold).filter(|(a, b)| a == b).count();
        let ([forward, backward], tnt) = (DIRECTIONS.map(tags), tags(TaggerKind::Tnt));
        assert!(right(&forward).min(right(&backward)) > right(&tnt), "{layer}");
        assert_ne!(forward, backward);
    }
}

#[test]
fn one_sentence_is_learnt() {
    for text in ["a/X", "a/X b/X", "The/DET dog/NOUN barks/VERB"] {
        let corpus = sentence(text);
        for kind in DIRECTIONS {
            let tagger = corpus.train_kind(kind, [0], Seed::new(1));
            assert_eq!(tag_from(&tagger, &corpus, 0), corpus.gold[0], "{kind} on {text}");
        }
    }
}

#[test]
fn unknown_words_and_empty_sentences_are_tagged() {
    let tagger = sentence("a/X").train_kind(TaggerKind::Perceptron, [0], Seed::new(1));
    let forms = ["İ", "", "தமிழ்", "1984"].map(|text| Form::new(text, &mut Vec::new()));
    assert_eq!(tagger.tag([&forms[..], &[]]), [vec![0; 4], vec![]]);
}

#[test]
fn the_seed_decides_the_model_and_storing_changes_no_tag() {
    let corpus = sample(Layer::Morphology);
    let bytes = |seed| postcard::to_allocvec(&small_tagger(&corpus, seed)).unwrap();
    assert!(bytes(1) == bytes(1) && bytes(1) != bytes(2));
    let opened: Tagger = postcard::from_bytes(&bytes(1)).unwrap();
    assert_eq!(tag_from(&opened, &corpus, 400), tag_from(&small_tagger(&corpus, 1), &corpus, 400));
}

#[test]
fn a_tagger_that_could_not_tag_is_invalid() {
    let corpus = sample(Layer::Upos);
    let Tagger::Perceptron(tagger) = small_tagger(&corpus, 1) else { panic!("not a perceptron") };
    let tag_count = corpus.tag_set.len();
    assert!(tagger.is_valid(tag_count) && !tagger.is_valid(tag_count - 1));
    let faults: [fn(&mut Perceptron); 4] = [
        |tagger| tagger.settings.beam = 0,
        |tagger| tagger.settings.candidates = 0,
        |tagger| tagger.entries[0].tag = 1000,
        |tagger| tagger.weights = Learner::new(0, 0).into_average(),
    ];
    for fault in faults {
        let mut damaged = tagger.clone();
        fault(&mut damaged);
        assert!(!damaged.is_valid(tag_count));
    }
}
