//! The command line, run in a temporary folder.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use super::{conllu, sample};

pub struct Folder(tempfile::TempDir);

impl Folder {
    /// A folder with the files `train`, `test` and `bad`.
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("train", sample(0..30).to_string());
        folder.write("test", sample(30..40).to_string());
        folder.write("bad", conllu("a/X/0\nb/X/7"));
        folder
    }

    /// A new folder with these files too.
    pub fn with(files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let folder = Self::new();
        files.iter().for_each(|(name, content)| folder.write(name, content));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_treefold"));
        command.current_dir(&self.0).args(arguments.split(' '));
        command
    }

    /// Asserts the exit status, and returns standard output and standard error.
    pub fn run(&self, arguments: &str, status: i32) -> [String; 2] {
        let output = self.command(arguments).output().unwrap();
        let texts = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{arguments}: {}", texts[1]);
        texts
    }

    /// The standard output of a command that must succeed.
    pub fn output(&self, arguments: &str) -> String {
        let [output, _] = self.run(arguments, 0);
        output
    }

    pub fn json(&self, arguments: &str, status: i32) -> Value {
        serde_json::from_str(&self.run(arguments, status)[0]).unwrap()
    }

    pub fn assert_refused(&self, arguments: &str, status: i32, cause: &str) {
        let [_, told] = self.run(arguments, status);
        assert!(told.contains(cause), "{arguments}: {told}");
    }
}
