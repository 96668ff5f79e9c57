//! The command line: a thin front on the library.

#![warn(clippy::print_stderr, clippy::print_stdout)]

/// Like `eprintln!`, which would panic when the reader has gone, as after `2>&1 | head`.
macro_rules! tell {
    ($($message:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stderr(), $($message)*).unwrap_or_default()
    }};
}

mod commands;
mod ensemble_report;
mod failure;
mod files;
mod model_file;
mod pipeline;
mod report;
mod result_file;
mod runner;
mod shard;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;
use commands::{
    audit, check, combine, compare, convert, curve, ensemble, eval, find_p, jackknife, merge,
    parse, parser_curve, project, sweep, train, transfer,
};

/// Train taggers and dependency parsers on small treebanks.
#[derive(Parser)]
#[command(name = "treefold", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    reading: files::Reading,
    // A script may give these two to any command. Those that use one declare it again.
    /// Changes nothing in a command that makes no random choice
    #[arg(long, global = true, value_name = "N", display_order = 101)]
    seed: Option<u64>,
    /// Changes nothing in a command that runs on one thread
    #[arg(long, global = true, value_name = "N", display_order = 102)]
    jobs: Option<NonZeroUsize>,
}

#[derive(clap::Subcommand)]
enum Command {
    Check(check::Check),
    Convert(convert::Convert),
    Jackknife(jackknife::Jackknife),
    Train(train::Train),
    Parse(parse::Parse),
    Eval(eval::Eval),
    Compare(compare::Compare),
    Sweep(sweep::Sweep),
    Merge(merge::Merge),
    Curve(curve::Curve),
    ParserCurve(parser_curve::ParserCurve),
    FindP(find_p::FindP),
    Project(project::Project),
    Transfer(transfer::Transfer),
    Ensemble(ensemble::Ensemble),
    Combine(combine::Combine),
    Audit(audit::Audit),
}

fn main() -> ExitCode {
    let Arguments { command, reading, .. } = Arguments::parse();
    reading.apply();
    let result = match command {
        Command::Check(command) => command.run(),
        Command::Convert(command) => command.run(),
        Command::Jackknife(command) => command.run(),
        Command::Train(command) => command.run(),
        Command::Parse(command) => command.run(),
        Command::Eval(command) => command.run(),
        Command::Compare(command) => command.run(),
        Command::Sweep(command) => command.run(),
        Command::Merge(command) => command.run(),
        Command::Curve(command) => command.run(),
        Command::ParserCurve(command) => command.run(),
        Command::FindP(command) => command.run(),
        Command::Project(command) => command.run(),
        Command::Transfer(command) => command.run(),
        Command::Ensemble(command) => command.run(),
        Command::Combine(command) => command.run(),
        Command::Audit(command) => command.run(),
    };
    result.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
