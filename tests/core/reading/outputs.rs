//! What the commands may replace, and Treefold's own files when packed.

use std::fs;

use super::gzip;
use crate::support::{Folder, sample};

const TRAIN: &str = "train test --parser greedy --tags gold -o";
const ENSEMBLE: &str = "ensemble test --test test --members greedy --folds 2 --tags gold -o";
const SWEEP: &str = "sweep test --test test --parser greedy --tags gold --results";

#[test]
fn an_output_replaces_only_an_empty_file_or_one_of_its_kind_unless_forced() {
    let folder = Folder::new();
    folder.write("notes", "TREEFOLD notes");
    folder.write("packed", gzip(folder.bytes("train")));
    for name in ["train", "notes", "packed"] {
        let before = folder.bytes(name);
        for command in [TRAIN, ENSEMBLE] {
            let [_, told] = folder.run(&format!("{command} {name}"), 2);
            assert!(told.contains(&format!("{name} exists and is not a model")), "{told}");
        }
        folder.run(&format!("{SWEEP} {name}"), 1);
        assert!(folder.bytes(name) == before);
    }
    assert!(folder.run(&format!("{TRAIN} test --force"), 2)[1].contains("test is an input"));

    folder.write("empty", "");
    for output in ["empty", "empty", "notes --force"] {
        folder.run(&format!("{TRAIN} {output}"), 0);
    }
    assert!(folder.bytes("notes") == folder.bytes("empty"));
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_any_input_is_read() {
    let folder = Folder::new();
    for output in ["nowhere/model", "new/", "test/model", &"long".repeat(100)] {
        let [_, told] = folder.run(&format!("train bad -o {output}"), 1);
        assert!(told.starts_with(&format!("error: {output}: ")), "{told}");
    }
}

#[cfg(unix)]
#[test]
fn read_only_files_are_spared_and_links_are_followed() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    let path = |name| folder.path(name);
    symlink("model", path("link")).unwrap();
    symlink("train", path("to-treebank")).unwrap();
    for output in ["link", "link", "/dev/null"] {
        folder.run(&format!("{TRAIN} {output}"), 0);
    }
    assert!(path("link").is_symlink() && path("model").is_file());
    folder.run(&format!("{TRAIN} to-treebank"), 2);

    fs::set_permissions(path("model"), fs::Permissions::from_mode(0o444)).unwrap();
    assert!(folder.run(&format!("{TRAIN} model"), 2)[1].contains("read-only"));
    assert!(folder.run(&format!("{SWEEP} model"), 1)[1].contains("read-only"));
    folder.run(&format!("{TRAIN} model --force"), 0);
}

#[test]
fn packed_models_and_results_open() {
    let folder = Folder::new();
    for output in ["model", "model.gz", "model.gz"] {
        folder.run(&format!("{TRAIN} {output}"), 0);
    }
    let packed = folder.bytes("model.gz");
    assert!(packed.starts_with(b"\x1f\x8b"));
    assert_eq!(folder.run("parse model.gz test", 0), folder.run("parse model test", 0));
    folder.write("cut", &packed[..100]);
    assert!(folder.run("parse cut test", 1)[1].contains("cut: this gzip file is cut short"));

    folder.run(&format!("{SWEEP} results"), 0);
    folder.write("results.gz", gzip(folder.bytes("results")));
    assert_eq!(folder.run("merge results.gz", 0), folder.run("merge results", 0));
    assert!(folder.run(&format!("{SWEEP} results.gz"), 1)[1].contains("unpack it"));
}

#[test]
fn an_error_about_a_short_file_names_the_short_one() {
    let folder = Folder::new();
    folder.write("short", sample(30..33).to_string());
    folder.write("empty", "");
    for short in ["short", "empty"] {
        for command in [
            "eval test SHORT",
            "eval SHORT test",
            "combine --gold test --fit test SHORT --apply test test",
            "combine --gold test --fit test test --apply SHORT test",
        ] {
            let [_, told] = folder.run(&command.replace("SHORT", short), 1);
            assert!(told.contains(&format!("error: {short}:")), "{command}: {told}");
        }
    }
}
