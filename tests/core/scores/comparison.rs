//! The command `compare`.

use serde_json::{Value, json};

use crate::support::{Folder, conllu, shared};

const RIGHT: &str = "the/DET/2/det cat/NOUN/3/nsubj purrs/VERB/0/root ./PUNCT/3/punct\n";
const WRONG: &str = "the/DET/3/det cat/NOUN/3/obj purrs/VERB/0/root ./PUNCT/3/punct\n";
const JOINED: &str = "the/DET/2/det cat/NOUN/3/nsubj purrs./VERB/0/root\n";

/// The gold file, and outputs that have 20 and 5 of its 40 sentences wrong.
fn folder() -> Folder {
    let file = |wrong: usize| conllu(&(WRONG.repeat(wrong) + &RIGHT.repeat(40 - wrong)));
    Folder::with(&[("gold", file(0)), ("old", file(20)), ("new", file(5))])
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn each_system_has_the_scores_of_eval_and_its_difference_from_the_first() {
    let folder = folder();
    folder.write("joined", conllu(&(JOINED.repeat(4) + &RIGHT.repeat(36))));
    let systems = &folder.json("compare gold old new joined old --json", 0)["systems"];
    for (at, name) in ["old", "new", "joined"].into_iter().enumerate() {
        let system = &systems[at];
        assert_eq!(system["name"], name);
        for (metric, score) in
            folder.json(&format!("eval gold {name} --json"), 0).as_object().unwrap()
        {
            assert_eq!(&system[metric], score, "{metric} of {name}");
        }
        let [low, high] = [0, 1].map(|end| number(&system["intervals"]["las"][end]));
        assert!(low < number(&system["las"]) && number(&system["las"]) < high);
    }
    assert_eq!(systems[0].get("difference"), None);
    let [value, low, high, p] =
        ["value", "low", "high", "p"].map(|key| number(&systems[1]["difference"]["las"][key]));
    assert!(value == 18.75 && 10.0 < low && high < 28.0 && p < 0.001, "{low} {high} {p}");
    let gain = number(&systems[2]["uas"]) - number(&systems[0]["uas"]);
    assert_eq!(systems[2]["difference"]["uas"]["value"], gain);
    assert_eq!(
        systems[3]["difference"]["uas"],
        json!({"value": 0.0, "low": 0.0, "high": 0.0, "p": 1.0})
    );
    assert_eq!(
        systems[1]["labels"][0],
        json!({"label": "det", "words": 40, "right": 35, "f1": 87.5, "difference": 15})
    );
    // Other systems in the comparison change nothing.
    assert_eq!(folder.json("compare gold old new --json", 0)["systems"][1], systems[1]);
}

#[test]
fn every_format_has_the_scores_the_differences_and_the_labels() {
    let folder = folder();
    for format in ["", " --csv", " --latex"] {
        let printed = folder.output(&format!("compare gold old new{format}"));
        for part in ["93.75", "18.75", "nsubj"] {
            assert!(printed.contains(part), "{part} in {printed}");
        }
    }
    let table = folder.output("compare gold old new --metrics clas --table differences --csv");
    assert!(table.starts_with("System,Metric,Difference,low,high,p\nnew,CLAS,18.75,"), "{table}");
    folder.assert_refused("compare gold old --metrics bleu", 2, "mlas");
}

#[test]
fn two_annotators_agree_equally_from_either_side() {
    let folder = folder();
    folder.write("joined", conllu(&(JOINED.repeat(4) + &RIGHT.repeat(36))));
    let las =
        |files| folder.json(&format!("compare {files} --json"), 0)["systems"][0]["las"].clone();
    assert_eq!(las("old joined"), las("joined old"));
    assert!(folder.output("compare gold old").contains("old     nsubj          40     20  66.67"));
}

#[test]
fn a_class_is_marked_whatever_it_hands_in() {
    let sentences = ["a/X/0/root b/X/1/obj", "c/X/0/root d/X/1/obj", "e/X/0/root f/X/1/obj"];
    let [one, two, three] = sentences;
    let folder = Folder::with(&[("gold", conllu(&sentences.join("\n")))]);
    let work = [
        ("=ann", format!("{one}\n{two}\n{three}")),
        ("bo", format!("{one}\nc d\ne/X/0/root f")),
        ("cy", one.to_owned()),
        ("di", format!("{one}\nc/X/9/root d/X/1/obj\n{three}")),
        ("ed", format!("typo/X/0/root\n{two} e/X/0/root f/X/3/obj")),
        ("flo", String::new()),
    ];
    let mut files = String::new();
    for (student, trees) in &work {
        std::fs::create_dir_all(folder.path(&format!("class/{student}"))).unwrap();
        folder.write(&format!("class/{student}/hw"), conllu(trees));
        files += &format!(" class/{student}/hw");
    }
    folder.assert_refused(
        "compare gold class/bo/hw class/cy/hw",
        1,
        "class/cy/hw:2: the file ends",
    );
    folder.assert_refused("compare gold class/di/hw", 1, "--lenient");

    let [marks, told] =
        folder.run(&format!("compare gold{files} --lenient --metrics las --csv"), 0);
    let row = |line: &str| Vec::from_iter(line.split(',').take(2)).join(" ");
    assert_eq!(
        Vec::from_iter(marks.lines().map(row)).join(", "),
        "System LAS, '=ann/hw 100.00, bo/hw 50.00, cy/hw 33.33, di/hw 66.67, ed/hw 66.67, flo/hw 0.00"
    );
    for warning in [
        "class/bo/hw:4: HEAD is blank on 3 of 6 words",
        "cy/hw lacks 2 of the 3 gold sentences, which count as wrong (the first is at gold:4)",
        "class/di/hw:4: HEAD is 9",
        "and has other text in 1 of its own sentences",
        "Only 3 sentences are scored",
    ] {
        assert!(told.contains(warning), "{warning} in {told}");
    }
}

#[test]
fn a_missing_sentence_earns_nothing_even_where_gold_is_blank() {
    let full = "1\tOwls\towl\tNOUN\tN\tNumber=Plur\t0\troot\t_\t_\n\n";
    let bare = "1\tHush\t_\tINTJ\t_\t_\t0\troot\t_\t_\n\n";
    let gold = format!("{full}{bare}");
    let folder = Folder::with(&[("gold", gold), ("half", full.into()), ("empty", String::new())]);
    let systems = &folder.json("compare gold half empty --lenient --json", 0)["systems"];
    for metric in ["tokens", "sentences", "words", "upos", "xpos", "ufeats", "lemmas", "las"] {
        assert_eq!([0, 1].map(|at| number(&systems[at][metric])), [50.0, 0.0], "{metric}");
    }
}

#[test]
#[ignore = "needs ../shared/peer-outputs"]
fn turboparser_beats_maltparser_on_hungarian() {
    let files = [
        "treebanks/ud-1.2/hu-ud-test.conllu",
        "peer-outputs/hu-test.malt.conllu",
        "peer-outputs/native/hu-test.turbo.conllx",
    ];
    let output = Folder::new().command("compare --json").args(files.map(shared)).output().unwrap();
    let compared: Value = serde_json::from_slice(&output.stdout).unwrap();
    let [value, low, high, p] = ["value", "low", "high", "p"]
        .map(|key| number(&compared["systems"][1]["difference"]["uas"][key]));
    assert_eq!(format!("{value:.2}"), "4.77");
    assert!((low - 3.0).abs() < 0.2 && (high - 6.6).abs() < 0.2 && p < 0.001, "{low} {high} {p}");
}
