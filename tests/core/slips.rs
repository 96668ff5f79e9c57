//! Likely slips of annotation.

use treefold::{Inventory, SlipKind, Treebank};

use crate::support::{Folder, SAMPLE, conllu, read, sample, treebank};

/// Each slip of a sentence as its word, its kind and any suggestion.
fn slips(inventory: &Inventory, sentence: &Treebank) -> Vec<(usize, SlipKind, String)> {
    let slips = inventory.slips(&sentence.sentences()[0]).into_iter();
    slips.map(|slip| (slip.word, slip.kind, slip.suggestion.unwrap_or_default())).collect()
}

#[test]
fn the_inventory_has_the_commonest_first_and_features_one_by_one() {
    let text = "1\ta\t_\tX\t_\tA=1|B=2\t0\troot\t_\t_\n2\tb\t_\t_\t_\tB=2\t_\t_\t_\t_\n";
    let Inventory { upos, xpos, features, deprel, .. } = Inventory::of(&read(text));
    let listed = [upos, xpos, features, deprel].map(|entries| {
        String::from_iter(entries.iter().map(|it| format!("{} {};", it.value, it.count)))
    });
    assert_eq!(listed, ["X 1;", "", "B=2 2;A=1 1;", "root 1;"]);
}

#[test]
fn a_treebank_in_ud_is_held_to_its_version() {
    use SlipKind::{NotUniversal, SecondSubject, Typo};
    let inventory = Inventory::of(&read(SAMPLE));
    let sentence = treebank(
        "a/NUON/4/nsubj b/noun/4/csubj c/THING/4/nsubj:outer d/VERB/0/root e/CONJ/4/dobj \
         f/SYM/4/nmdo:poss g/X/4/nmod:pos h/X/4/reparandum:mine i/X/_/nsubj",
    );
    let expected = [
        (1, Typo, "NOUN"),
        (2, Typo, "NOUN"),
        (2, SecondSubject, ""),
        (3, NotUniversal, ""),
        (5, NotUniversal, "CCONJ"),
        (5, NotUniversal, "obj"),
        (6, Typo, "nmod:poss"),
        (7, Typo, "nmod:poss"),
    ];
    assert_eq!(
        slips(&inventory, &sentence),
        expected.map(|(word, kind, it)| (word, kind, it.into()))
    );

    let first_version = treebank("a/VERB/0/root b/CONJ/1/cc c/NOUN/1/dobj");
    assert_eq!(slips(&Inventory::of(&first_version), &first_version), []);
    let alone = slips(&Inventory::default(), &treebank("a/DET b/NUON c/VERB"));
    assert_eq!(alone, [(2, Typo, "NOUN".into())]);
}

#[test]
fn a_typo_in_one_feature_is_corrected_among_the_others() {
    let sentence = read("1\tit\t_\tPRON\tPRP\tCase=Nom|Numbr=Sing|Person=4\t0\troot\t_\t_\n");
    let expected = (1, SlipKind::Typo, "Case=Nom|Number=Sing|Person=4".into());
    assert_eq!(slips(&Inventory::of(&read(SAMPLE)), &sentence), [expected]);
}

#[test]
fn another_scheme_has_only_typos_of_its_own_values() {
    let own = read(&conllu("a/Subst/2/Sb b/Verbum/0/Pred c/NN/2/Atr").repeat(10));
    let sentence = treebank("a/Susbt/3/nsubj b/NNS/3/nsubj c/Other/0/Pre d/NNN/3/Atv e/NN/3/Art");
    let typo = |(word, meant): (usize, &str)| (word, SlipKind::Typo, meant.into());
    assert_eq!(
        slips(&Inventory::of(&own), &sentence),
        [(1, "Subst"), (3, "Pred"), (4, "NN"), (5, "Atr")].map(typo)
    );
}

#[test]
fn check_names_the_line_of_each_slip_and_still_succeeds() {
    let sound = sample(0..30).to_string();
    let folder =
        Folder::with(&[("in", conllu("a/NUON/3/nsubj b/NOUN/3/nsubj c/VERB/0/root") + &sound)]);
    let [_, told] = folder.run("check in", 0);
    assert!(told.contains("in:1: UPOS 'NUON' is not in UD 2: is it 'NOUN'?"), "{told}");
    let found = &folder.json("check in --json", 0)["diagnostics"];
    assert_eq!([&found[0]["line"], &found[1]["line"]], [1, 2]);
    assert_eq!(found[1]["message"], "this is a second subject of word 3, after word 1");
    assert!(found[1]["severity"] == "warning" && found[2].is_null());
    assert_eq!(Treebank::check("sample", SAMPLE.as_bytes()).diagnostics, []);
}
