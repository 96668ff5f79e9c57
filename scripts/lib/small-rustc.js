#!/usr/bin/env node
// Cargo runs this around rustc for the released wasm. Much of the crate runs once a job and should be
// small, while the rest must be fast. Stable Rust has one optimisation level a crate, but LLVM takes
// attributes for functions by name. So a first pass, which does not optimise, lists those names.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import process from "node:process";
import { execaSync } from "execa";

/** A function is hot if its path, or that of a generic argument, has one of these parts… */
const HOT = [
  ...["parser", "decode", "learn", "tagger", "token", "ensemble", "hash", "unicode", "unstable"],
  ...["reader", "sentence_builder", "values", "word", "decoding", "sentence"],
  ...["aligner", "bitext", "chain", "resemblance", "spelling", "bootstrap"],
];
/** …and none of these. What LLVM inlines into a cold function becomes cold, so time any change. */
const COLD = [
  ...["study", "wasm", "trace", "browse", "model", "template", "recipe", "name"],
  ...["report", "combination", "outputs", "ballots"],
  ...["suspicion", "marks", "observed", "writing", "vote", "slate", "weigher", "tagging"],
  ...["pseudo_projective", "training_set", "vocabulary", "names", "overlap"],
  ...["SpanningEvent", "ViterbiEvent", "not_text", "utf16", "spreadsheet_hint"],
  ...["WordKeys", "neighbours", "keep_comments", "with_words"],
  ...["serde", "serde_core", "btree", "drop_in_place", "median_of_medians", "heapsort"],
  ...["Templates::new", "ArcTemplates::new", "TaggedCorpus::new", "Lesson::all", "Tnt::trace"],
  ...["Search::grid", "Search::climb", "Search::outcome", "Learned::fit", "Labeller::train"],
];
/** Cold functions of these names would be copied into each of their many callers. */
const NEVER_INLINED = new Set([
  ...["deserialize_struct", "deserialize_seq", "deserialize_map", "deserialize_enum"],
  ...["deserialize_option", "visit_map", "visit_seq", "visit_enum", "serialize_field"],
  ...["next_value_seed", "next_element_seed", "next_key_seed"],
  ...["serialize_element", "serialize_entry", "collect_seq", "from_iter", "try_process"],
  ...["extend_desugared", "extend_trusted", "to_vec", "from_elem", "format_inner", "to_string"],
  ...["join_generic_copy", "drop_in_place"],
]);

const [rustc, ...options] = process.argv.slice(2);

function compile(options) {
  // Node does not pass on the descriptors of cargo's job server.
  const env = { CARGO_MAKEFLAGS: undefined };
  const { failed } = execaSync(rustc, options, { env, stdio: "inherit", reject: false });
  if (failed) process.exit(1);
}

/** The last part of a path, without its generic arguments. A closure has a part of its own. */
function ownName(readable) {
  const shorter = readable.replace(/(::)?<(->|[^<>])*>/g, "");
  return shorter === readable ? readable.split("::").at(-1) : ownName(shorter);
}

// Cargo also calls rustc to ask it questions, with no folder for output.
if (options.includes("cdylib") && options.includes("--out-dir")) {
  const folder = options[options.indexOf("--out-dir") + 1];
  const [code, list] = [path.join(folder, "all.ll"), path.join(folder, "cold.csv")];

  // These symbols spell out generic arguments, and put its length before each part.
  options.push("-Csymbol-mangling-version=v0");
  const listing = options.filter((option) => !/^--(emit|json)=/.test(option));
  compile([...listing, `--emit=llvm-ir=${code}`, "-Cno-prepopulate-passes", "-Awarnings"]);
  // A comment above each definition gives its readable path.
  const definitions = [
    ...readFileSync(code, "utf8").matchAll(/^; (.+)\n(?:; Function Attrs.*\n)?define .*?@(\w+)/gm),
  ];
  rmSync(code);

  const mangled = (part) => part.replace(/(?:::)?(\w+)/g, (_, name) => name.length + name);
  const has = (symbol, parts) => parts.some((part) => symbol.includes(mangled(part)));
  const cold = definitions.filter(([, , symbol]) => !has(symbol, HOT) || has(symbol, COLD));
  const attributes = cold.flatMap(([, readable, symbol]) => {
    const apart = NEVER_INLINED.has(ownName(readable)) || has(symbol, ["btree"]);
    return ["minsize", "optsize", ...(apart ? ["noinline"] : [])].map(
      (attribute) => `${symbol},${attribute}\n`,
    );
  });
  writeFileSync(list, attributes.join(""));
  options.push(`-Cllvm-args=-forceattrs-csv-path=${list}`);
  // Unrolled loops would add 6 KB to the packed file, for a few percent of speed.
  for (const kind of ["runtime", "allow-partial", "allow-peeling"]) {
    options.push(`-Cllvm-args=-unroll-${kind}=false`);
  }
  // Functions' names go. wasm-bindgen needs the list of features.
  options.push("-Cstrip=symbols", "-Clink-arg=--keep-section=target_features");
}
compile(options);
