//! Editing sentences by hand, and keeping a parser's guesses apart from that.

mod properties;

use treefold::annotation::{
    AnnotatedSentence, AnnotationStatus, Conventions, Edit, OpenOptions, Values, edit, open, review,
};
use treefold::{ParseOptions, ParserName, Treebank, Word};

use crate::support::{each_word, read, settings, train};

const UD: Conventions = Conventions { universal: true, enhanced: false, several_roots: false };

/// With a multiword token, an empty node and an enhanced graph.
const GAPPED: &str = "\
# sent_id = a
# text = Il parle du film, elle d'art.
1 Il il PRON _ _ 2 nsubj 2:nsubj _
2 parle parler VERB _ _ 0 root 0:root _
3-4 du _ _ _ _ _ _ _ _
3 de de ADP _ _ 5 case 5:case _
4 le le DET _ _ 5 det 5:det _
5 film film NOUN _ Number=Sing 2 obl 2:obl:de SpaceAfter=No
6 , , PUNCT _ _ 7 punct 7.1:punct _
7 elle elle PRON _ _ 2 conj 7.1:nsubj _
7.1 parle parler VERB _ _ _ _ 2:conj _
8 d'art art NOUN _ _ 7 orphan 7.1:obl Gloss=art|SpaceAfter=No
9 . . PUNCT _ _ 2 punct 2:punct _

";

fn tabbed(spaced: &str) -> String {
    let line =
        |line: &str| if line.starts_with('#') { line.into() } else { line.replace(' ', "\t") };
    spaced.split_inclusive('\n').map(line).collect()
}

fn after(conllu: &str, edits: &[Edit]) -> String {
    let apply = |conllu: String, step| edit(&conllu, step, UD).unwrap().remove(0).conllu;
    edits.iter().fold(conllu.into(), apply)
}

fn attach(word: usize, head: usize) -> Edit {
    Edit::Set { word, values: Values { head: Some(head.to_string()), ..Values::default() } }
}

fn split(word: usize, forms: &str) -> Edit {
    Edit::SplitWord { word, forms: forms.split(' ').map(str::to_owned).collect(), multiword: false }
}

fn approve() -> Edit {
    Edit::Approve { sent_id: "new".into() }
}

fn opened(name: &str, text: &str) -> Vec<AnnotatedSentence> {
    open(name, text.as_bytes(), OpenOptions::default()).unwrap().sentences
}

#[track_caller]
fn assert_has(conllu: &str, lines: &str) {
    assert!(conllu.contains(&tabbed(lines)), "{conllu}");
}

#[test]
fn a_split_word_renumbers_heads_deps_and_empty_nodes() {
    let conllu = after(&tabbed(GAPPED), &[split(1, "I l"), split(9, "d' art")]);
    assert_has(&conllu, "# text = Il parle du film, elle d'art.\n# annotation_status = draft\n");
    assert_has(&conllu, "1 I _ PRON _ _ 3 nsubj 3:nsubj Unchecked=LEMMA|SpaceAfter=No\n");
    assert_has(&conllu, "4-5 du _");
    assert_has(&conllu, "8.1 parle parler VERB _ _ _ _ 3:conj _\n9 d' _ _ _ _ _ _ _ Unchecked=");
    assert_has(
        &conllu,
        "10 art _ NOUN _ _ 8 orphan 8.1:obl Gloss=art|SpaceAfter=No|Unchecked=LEMMA",
    );
}

#[test]
fn words_that_do_not_spell_their_token_make_a_multiword_token_and_join_again() {
    let joined = after(&tabbed(GAPPED), &[Edit::JoinWords { word: 3 }]);
    assert_has(&joined, "0:root _\n3 du _ ADP _ _ 4 case 4:case Unchecked=LEMMA\n4 film");
    let again = after(&joined, &[split(3, "de le")]);
    assert_has(
        &again,
        "3-4 du _ _ _ _ _ _ _ _\n3 de _ ADP _ _ 5 case 5:case Unchecked=LEMMA\n4 le",
    );
    let refusal = edit(&again, &Edit::JoinWords { word: 4 }, UD).unwrap_err().to_string();
    assert!(refusal.starts_with("words 4 and 5 are in different tokens"), "{refusal}");
}

#[test]
fn a_sentence_splits_and_joins_with_its_text() {
    let cut = Edit::SplitSentence { word: 7, sent_id: "b".into() };
    let [first, second] = &edit(&tabbed(GAPPED), &cut, UD).unwrap()[..] else { panic!("two") };
    assert_has(&first.conllu, "# sent_id = a\n# text = Il parle du film,\n");
    assert_has(&second.conllu, "# sent_id = b\n# text = elle d'art.\n");
    assert_has(
        &second.conllu,
        "1 elle elle PRON _ _ _ _ 1.1:nsubj Unchecked=HEAD,DEPREL\n1.1 parle",
    );
    let joined = after(&first.conllu, &[Edit::JoinSentences { next: second.conllu.clone() }]);
    assert_has(&joined, "# sent_id = a\n# text = Il parle du film, elle d'art.\n# annotation_s");
    assert_has(&joined, "8 d'art art NOUN _ _ 7 orphan 7.1:obl");
}

#[test]
fn a_corrected_tree_stays_approved_unless_it_is_no_tree() {
    let conllu = tabbed(GAPPED);
    let moved = after(&conllu, &[attach(5, 1)]);
    assert_eq!(moved, conllu.replace("2\tobl\t2:obl:de", "1\tobl\t1:obl:de"));
    let cyclic = after(&moved, &[attach(1, 5)]);
    assert_has(&cyclic, "# annotation_status = draft\n");
    assert_eq!(
        edit(&cyclic, &approve(), UD).unwrap_err().to_string(),
        "word 1, 'Il', is in a cycle"
    );
    assert_eq!(after(&cyclic, &[attach(1, 2), approve()]), moved);
}

#[test]
fn what_is_typed_cannot_make_the_file_invalid() {
    let values = Values { form: Some(" Il  y ".into()), ..Values::default() };
    let conllu = after(&tabbed(GAPPED), &[Edit::Set { word: 1, values }]);
    assert!(conllu.contains("text = Il y parle") && conllu.contains("1\tIl y\t"), "{conllu}");
    let cut = Edit::SplitSentence { word: 7, sent_id: "a b".into() };
    let refusal = edit(&conllu, &cut, UD).unwrap_err().to_string();
    assert_eq!(refusal, "a sent_id must be one word, but is 'a b'");
}

const PARSED: &str = "\
1 Birds bird NOUN _ Number=Plur 2 nsubj _ Confidence=0.900
2 sing sing VERB _ _ 0 root _ Confidence=0.800

";

#[test]
fn guesses_never_replace_what_a_person_set() {
    let guess = || Edit::Guess { parsed: tabbed(PARSED) };
    let (upos, feats) = (Some("PROPN".into()), Some(String::new()));
    let own = Edit::Set { word: 1, values: Values { upos, feats, ..Values::default() } };
    let conllu = after(&opened("text", "Birds sing")[0].conllu, &[guess(), own, attach(1, 0)]);
    assert_has(&conllu, "2 sing sing VERB _ _ _ _ _ Unchecked=");
    assert_has(
        &review(&conllu, UD).unwrap().1.given,
        "1 Birds _ PROPN _ _ 0 root _ Unchecked=LEMMA,XPOS\n",
    );
    assert_has(
        &after(&conllu, &[guess()]),
        "1 Birds bird PROPN _ _ 0 root _ Unchecked=LEMMA,XPOS\n",
    );
}

#[test]
fn a_persons_label_outlasts_the_guessed_head_that_an_edit_contradicts() {
    let values = Values { deprel: Some("obj".into()), ..Values::default() };
    let edits =
        [Edit::Set { word: 1, values }, Edit::Guess { parsed: tabbed(PARSED) }, attach(2, 1)];
    let conllu = after(&opened("text", "Birds sing")[0].conllu, &edits);
    assert_has(&conllu, "1 Birds bird NOUN _ Number=Plur _ obj ");
}

#[test]
fn what_is_retyped_is_the_persons_own_even_if_a_word_is_added() {
    let raw = opened("text", "Birds sing").remove(0).conllu;
    let guessed = after(&raw, &[Edit::Guess { parsed: tabbed(PARSED) }]);
    let conllu = guessed
        .replace("2\tsing\t", "3\tsing\t")
        .replace("1\tBirds", &tabbed("1 Old _ ADJ _ _ 2 amod _ Unchecked=UPOS,FEATS\n2 Birds"))
        .replace("NOUN\t_\tNumber=Plur\t2", "PROPN\t_\t_\t3");
    let given = review(&after(&guessed, &[Edit::Retype { conllu }]), UD).unwrap().1.given;
    assert_has(&given, "1 Old _ ADJ _ _ 2 amod _ Unchecked=FEATS\n");
    assert_has(&given, "2 Birds _ PROPN _ _ _ _ _ Unchecked=LEMMA,XPOS,HEAD,DEPREL\n");
}

#[test]
fn guesses_teach_a_model_nothing_until_they_are_approved() {
    let raw = opened("text", "Birds sing").remove(0);
    assert_eq!(raw.status, AnnotationStatus::Raw);
    let guessed = after(&raw.conllu, &[Edit::Guess { parsed: tabbed(PARSED) }]);
    let model = |more: &str| {
        let treebank = Treebank::read("export", (tabbed(GAPPED) + more).as_bytes()).unwrap();
        train(&treebank, &settings(ParserName::Greedy)).to_bytes()
    };
    assert!(model(&guessed) == model(&raw.conllu));
    assert!(model(&guessed) != model(&after(&guessed, &[approve()])));
    assert_eq!(opened("export.conllu", &guessed)[0].status, AnnotationStatus::Draft);
}

#[test]
fn what_a_model_adds_to_an_exported_draft_is_marked_as_a_guess() {
    let model = train(&read(&tabbed(GAPPED)), &settings(ParserName::Greedy));
    let raw = opened("text", "Il parle").remove(0).conllu;
    let export = read(&(after(&raw, &[attach(1, 2)]) + &raw));
    let mut options = ParseOptions::default();
    options.fill = true;
    let filled = model.parse_with(&export, options).unwrap();
    assert_eq!(each_word(&filled, Word::upos), ["PRON", "VERB", "PRON", "VERB"]);
    for (parsed, first_head) in [(filled, Some(2)), (model.parse(&export), None)] {
        let gold = read(&parsed.to_string());
        assert_eq!(each_word(&gold, Word::head), [first_head, None, None, None]);
        assert_eq!(each_word(&gold, |word| [word.upos(), word.deprel()]), [["_"; 2]; 4]);
    }
}

#[test]
fn an_unapproved_multiword_token_teaches_the_tokenizer_nothing() {
    let draft = after(&opened("text", "Au lit")[0].conllu, &[split(1, "À le")]);
    let treebank = Treebank::read("export", (tabbed(GAPPED) + &draft).as_bytes()).unwrap();
    let model = train(&treebank, &settings(ParserName::Greedy));
    assert_eq!(["du lit", "Au lit"].map(|text| model.parse_text(text).word_count()), [3, 2]);
}

#[test]
fn a_file_is_cut_into_its_own_bytes() {
    let (gapped, parsed) = (tabbed(GAPPED), tabbed(PARSED));
    let untidy = gapped.replace('\n', "\r\n").replace("PRON", "PRON ");
    let file = format!("\u{feff}{untidy}\n\n{gapped}# loose\n\n{parsed}{}", parsed.trim_end());
    let sentences = opened("file.conllu", &file);
    let pieces = sentences.iter().map(|it| it.verbatim.as_deref().unwrap_or(&it.conllu));
    assert_eq!(String::from_iter(pieces), file);
    assert_eq!(
        (sentences.len(), &sentences[0].conllu, &sentences[1].verbatim),
        (4, &gapped, &None)
    );
    assert!(opened("spaced.conllu", PARSED)[0].verbatim.is_none());
}

const BIRDS: &str = "\
# sent_id = a
# text = Birds sing
1 Birds _ NOUN _ _ 2 nsubj _ _
2 sing _ VERB _ _ 0 root _ _

";

#[test]
fn retyped_lines_cannot_make_an_approved_sentence_invalid() {
    let birds = tabbed(BIRDS);
    let retyped = |from: &str, to: &str, rules| {
        let typed = Edit::Retype { conllu: birds.replace(from, to) };
        edit(&birds, &typed, rules).map(|mut all| all.remove(0).conllu).map_err(|it| it.to_string())
    };
    assert_eq!(read(&retyped("# sent_id = a\n", "", UD).unwrap()).sentences()[0].id(), Some("a"));
    assert!(retyped("= a", "= a b", UD).unwrap_err().contains("a sent_id must be one word"));

    let (basic, enhanced) = ("nsubj\t_", "nsubj\t2:nsubj");
    assert!(retyped(basic, enhanced, UD).unwrap_err().contains("give every sentence DEPS"));
    let completed = retyped(basic, enhanced, Conventions { enhanced: true, ..UD }).unwrap();
    assert_has(&completed, "2 sing _ VERB _ _ 0 root 0:root _");
}

#[test]
fn a_word_that_is_its_own_head_opens_without_one() {
    let [sentence] = &opened("own.conllu", &tabbed(&BIRDS.replace("2 nsubj", "1 nsubj")))[..]
    else {
        panic!("one sentence")
    };
    assert_eq!(sentence.status, AnnotationStatus::Draft);
    let (shown, left) = review(&sentence.conllu, UD).unwrap();
    assert_eq!(shown.words()[0].head(), None);
    assert_eq!(left.obstacle, Some((1, "word 1, 'Birds', has no head".into())));
    assert_eq!(
        after(
            &sentence.conllu,
            &[
                attach(1, 2),
                Edit::Set {
                    word: 1,
                    values: Values { deprel: Some("nsubj".into()), ..Values::default() }
                },
                approve()
            ]
        ),
        tabbed(BIRDS)
    );
}
