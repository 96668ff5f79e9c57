//! A sentence's typed parts, and their setters.

use proptest::prelude::*;
use treefold::{Result, Sentence, Treebank};

use super::RICH;
use crate::support::read;

fn rich() -> Sentence {
    read(RICH).sentences()[0].clone()
}

#[test]
fn every_kind_of_line_is_a_typed_value() {
    let sentence = rich();
    let tokens = Vec::from_iter(sentence.multiword_tokens().map(|it| (it.words(), it.form())));
    assert_eq!(tokens, [(1..=2, "del")]);
    let nodes = Vec::from_iter(sentence.empty_nodes().map(|node| (node.id(), node.upos())));
    assert_eq!(nodes, [((0, 1), "ADV"), ((1, 1), "_"), ((3, 1), "_")]);
    let comments = Vec::from_iter(sentence.comments().map(|it| (it.text(), it.key_and_value())));
    let id = ("sent_id = first", Some(("sent_id", "first")));
    assert_eq!(comments, [id, ("no space, and a trailing one", None)]);
    let word = &sentence.words()[0];
    assert_eq!(Vec::from_iter(word.features().iter()), [("Z", "1"), ("A", "2")]);
    assert_eq!(["Gloss", "Glos"].map(|name| word.misc_attributes().get(name)), [Some("of"), None]);
    assert_eq!(sentence.words()[2].id(), 3);
}

#[test]
fn an_edit_changes_only_what_it_names() -> Result<()> {
    let mut treebank = read(RICH);
    let [first, second] = treebank.sentences_mut() else { panic!("two sentences") };
    first.set_head(3, Some(2))?;
    first.word_mut(3)?.set_deprel("nummod")?;
    first.word_mut(1)?.set_feature("A", "3")?;
    first.word_mut(1)?.remove_misc_attribute("Gloss");
    first.multiword_tokens_mut().next().unwrap().set_misc_attribute("Note", "a = b")?;
    first.empty_nodes_mut().next().unwrap().set_lemma("so so")?;
    first.set_comment("text", "= del 10 000")?;
    second.set_comment("sent_id", "second")?;
    let expected = RICH
        .replace("NUM\t_\t_\t0\troot", "NUM\t_\t_\t2\tnummod")
        .replace("A=2", "A=3")
        .replace("Gloss=of", "_")
        .replace("SpaceAfter=No", "SpaceAfter=No|Note=a = b")
        .replace("so\tso", "so\tso so")
        .replace("one \n", "one \n# text = = del 10 000\n")
        .replace("sent_id a_tree-s2", "sent_id = second");
    assert_eq!(treebank.to_string(), expected);
    treebank.sentences_mut()[0].remove_comment("text");
    assert_eq!(treebank.to_string(), expected.replace("# text = = del 10 000\n", ""));
    Ok(())
}

#[test]
fn a_new_sentence_has_its_text_and_features_in_the_order_of_ud() -> Result<()> {
    let mut sentence = Sentence::new("7", [("Two", false), ("!", true)])?;
    for (name, value) in [("NumType", "Card"), ("Case", "Nom"), ("Number", "Plur")] {
        sentence.word_mut(1)?.set_feature(name, value)?;
    }
    assert_eq!(
        sentence.to_string(),
        "# sent_id = 7\n# text = Two!\n\
         1\tTwo\t_\t_\t_\tCase=Nom|Number=Plur|NumType=Card\t_\t_\t_\tSpaceAfter=No\n\
         2\t!\t_\t_\t_\t_\t_\t_\t_\t_\n\n"
    );
    Ok(())
}

#[test]
fn a_refused_value_is_named_and_changes_nothing() {
    type Edit = fn(&mut Sentence) -> Result<()>;
    let edits: [(Edit, &str); 12] = [
        (|it| it.word_mut(1)?.set_form(""), "FORM cannot be empty"),
        (|it| it.word_mut(1)?.set_lemma("a\tb"), "LEMMA cannot hold a tab"),
        (|it| it.word_mut(1)?.set_upos("NO UN"), "UPOS cannot hold a space"),
        (|it| it.word_mut(1)?.set_deprel("2"), "DEPREL cannot be a number"),
        (|it| it.word_mut(1)?.set_misc(&"x".repeat(1_000_000)), "a line may hold"),
        (|it| it.word_mut(1)?.set_feature("A", "1|B=2"), "FEATS needs one name"),
        (|it| it.set_head(0, None), "there is no word 0"),
        (|it| it.set_head(1, Some(1)), "the head of word 1"),
        (|it| it.set_head(1, Some(4)), "the head of word 1"),
        (|it| it.set_comment("text", "a\nb"), "cannot be a sentence's comment"),
        (|it| it.set_comment("global.columns", "FORM"), "cannot be a sentence's comment"),
        (|_| Sentence::new("1", []).map(drop), "sentence 1 has 0 words"),
    ];
    for (edit, cause) in edits {
        let mut sentence = rich();
        let message = edit(&mut sentence).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
        assert_eq!(sentence.to_string(), rich().to_string());
    }
}

proptest! {
    #[test]
    fn whatever_the_setters_accept_is_read_back_as_it_was_written(
        edits in prop::collection::vec(
            (0..11, 1..=3_usize, "[aB=| ]{0,2}", "[ab1é_=|:# \t\n\r\u{a0}-]{0,3}"),
            1..30,
        )
    ) {
        let mut sentence = rich();
        for (kind, id, name, value) in &edits {
            let word = sentence.word_mut(*id).unwrap();
            let _refusal = match kind {
                0 => word.set_form(value),
                1 => word.set_lemma(value),
                2 => word.set_upos(value),
                3 => word.set_feats(value),
                4 => word.set_deprel(value),
                5 => word.set_deps(value),
                6 => word.set_misc(value),
                7 => word.set_feature(name, value),
                8 => word.set_misc_attribute(name, value),
                9 => sentence.set_head(*id, value.len().checked_sub(1)),
                _ => sentence.set_comment(name, value),
            };
        }
        let text = sentence.to_string();
        prop_assert_eq!(Treebank::read_output("edited", text.as_bytes())?.to_string(), text);
    }
}
