//! The commands `ensemble`, `combine` and `audit`.

use crate::support::{Folder, each_word, read, sample};

const QUICK: &str = "--members greedy --folds 2 --tagger tnt";

#[test]
fn ensemble_and_audit_print_their_findings() {
    let folder = Folder::new();
    let report = folder.json(&format!("ensemble train --test test {QUICK} -o model --json"), 0);
    assert_eq!(
        report["members"][1],
        serde_json::json!({"name": "greedy (reversed)", "tagger": "tnt"})
    );
    assert_eq!(report["test"]["weightings"][3]["weighting"], "learned");
    assert!(folder.run("parse model test --confidence", 0)[0].contains("Confidence=0."));

    let audit = folder.json(&format!("audit train {QUICK} --top 3 --json"), 0);
    let suspects = audit["suspects"].as_array().unwrap();
    let [sentence, word] =
        ["sentence", "word"].map(|key| suspects[0][key].as_u64().unwrap() as usize);
    assert_eq!(suspects.len(), 3);
    assert_eq!(
        suspects[0]["form"],
        sample(0..30).sentences()[sentence - 1].words()[word - 1].form()
    );
    assert!(
        folder.run(&format!("audit train {QUICK} --csv"), 0)[0].starts_with("Place,Sentence,Word,")
    );
}

#[test]
fn combine_prints_trees_or_tables() {
    let (folder, files) =
        (Folder::new(), "combine --gold train --fit train train --apply test test");
    for options in ["", " --weights agreements", " --rates POS:LAS,2pos:uas --exponent 4"] {
        let heads = |treebank| each_word(&treebank, |word| word.head());
        assert_eq!(
            heads(read(&folder.run(&format!("{files}{options}"), 0)[0])),
            heads(sample(30..40))
        );
    }
    assert!(
        folder.run(&format!("{files} --test test --csv"), 0)[0]
            .contains("\nlearned,100.00,100.00,")
    );
    assert!(folder.run(&format!("{files} test"), 2)[1].contains("--fit has 2 and --apply has 3"));
    assert!(
        folder.run(&format!("{files} --weights vote --json"), 2)[1].contains("every weighting")
    );
    assert!(
        folder.run(&format!("{files} --weights vote --rates POS:LAS"), 2)[1].contains("goes with")
    );
    let faulty = sample(0..30).to_string().replacen("\t0\troot\t", "\t99\troot\t", 1);
    folder.write("faulty", faulty);
    let skipping = "combine --gold faulty --fit train --apply test --skip-faulty";
    assert!(folder.run(skipping, 0)[1].contains("skipped 1 of 30"));
    assert!(
        folder.run(&format!("{files} --rates POS"), 2)[1].contains("not a rate such as POS:LAS")
    );
    assert!(
        folder.run("combine --gold train --fit test --apply test", 1)[1].contains("sentence 1 has")
    );
}
