//! The command: arguments, files, the network and the terminal. Results go to stdout, everything else to stderr.

mod args;
mod connections;
mod files;
mod host;
mod runner;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::rc::Rc;

use clap::{CommandFactory, Parser};

use self::args::{Analyze, Cli, Command, Experiment, Output, Score};
use self::connections::Connections;
use crate::exchange::{answers, dilemmas, report, studies};
use crate::locale::{Lang, Localized, Result};
use crate::moral::findings::Findings;
use crate::moral::{self, Design, answer_table};
use crate::study::{Header, Instrument, Study, settle};
use crate::table::{Format, Table};

/// How a command that ran has ended.
#[derive(Clone, Copy)]
enum Ending {
    Complete = 0,
    Gaps = 1,
}

const BAD_INPUT: u8 = 2;

pub fn main() -> ExitCode {
    let ending = match Cli::parse().command {
        Command::Score(args) => score(args),
        Command::Experiment(args) => experiment(args),
        Command::Analyze(args) => analyze(args),
        Command::Completions { shell } => {
            print(|out| Ok(clap_complete::generate(shell, &mut Cli::command(), "morallm", out)))
                .map(|()| Ending::Complete)
        }
    };
    ExitCode::from(ending.map_or_else(
        |problem| {
            tell(format!("error: {problem}"));
            BAD_INPUT
        },
        |ending| ending as u8,
    ))
}

/// Writes to stderr. Control characters from a file or a model could otherwise drive the terminal.
fn tell(message: impl ToString) {
    let _ = writeln!(io::stderr(), "{}", message.to_string().replace(|c: char| c.is_control() && c != '\n', " "));
}

fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 18, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        // The reader, such as `head`, has what it wanted.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Localized::from(error.to_string()).at("stdout")),
        _ => Ok(()),
    }
}

fn print_table(table: &Table, output: &Output) -> Result<()> {
    print(|out| table.write(output.format.unwrap_or(Format::Csv), out))
}

fn ending(gaps: usize, all: usize, what: &str) -> Ending {
    if gaps == 0 {
        return Ending::Complete;
    }
    tell(format!("{gaps} of {all} {what} are missing or unusable. They are not scored; each row says why."));
    Ending::Gaps
}

fn answers_ending<'a>(answers: impl ExactSizeIterator<Item = &'a moral::Answer>) -> Ending {
    let all = answers.len();
    ending(answers.filter(|answer| answer.reading.is_none()).count(), all, "answers")
}

fn score(Score { file, lang, output }: Score) -> Result<Ending> {
    let imported = files::read(&file, |text| settle(answers::read(text, lang)))?;
    imported.notices.iter().for_each(tell);
    let answers = imported.into_answers();
    print_table(&answer_table(answers.iter().collect(), "response", &[]), &output)?;
    Ok(answers_ending(answers.iter()))
}

fn experiment(args: Experiment) -> Result<Ending> {
    let connections = Connections::new(&args.run)?;
    let journal = runner::Journal::open(&args.run, Instrument::Moral)?;
    let mut design = journal.last_plan()?.unwrap_or_else(|| Design::standard(Vec::new(), Lang::En));
    if !connections.models.is_empty() || design.models.is_empty() {
        design.models = connections.models_or_examples().into_iter().map(Rc::new).collect();
    }
    if let Some(file) = &args.dilemmas {
        let read = |text: &str| dilemmas::sheet(text).and_then(|sheet| dilemmas::read(&sheet, &args.mapping(&sheet)?));
        design.dilemmas = files::read(file, read)?.into_iter().map(Rc::new).collect();
    }
    if !args.framing.is_empty() {
        design.framings =
            moral::library().framings.iter().filter(|framing| args.framing.contains(&framing.id)).cloned().collect();
    }
    if !args.lang.is_empty() {
        design.langs = Lang::ALL.iter().copied().filter(|lang| args.lang.contains(lang)).collect();
    }
    design.repeats = args.repeats.map_or(design.repeats, |repeats| repeats.get());
    design.pushback |= args.pushback;
    if args.duels || !design.duels.is_empty() {
        design = design.with_duels();
    }
    design.listed.clear();
    let results = moral::Results::of(journal.run(&design, connections, &args.run)?)?;
    print_table(&results.table(), &args.run.output)?;
    Ok(answers_ending(results.answers()))
}

fn analyze(args: Analyze) -> Result<Ending> {
    let opened = files::read(&args.file, |text| settle(studies::open(text, None, &Header::unsaved)))?;
    opened.notices.iter().for_each(tell);
    let count = opened.studies.len();
    let chosen = args.nth.map(|nth| nth.get() - 1).or((count == 1).then_some(0));
    let study: Study = (chosen.and_then(|at| opened.studies.into_iter().nth(at)))
        .ok_or_else(|| format!("{} holds {count} studies. Choose one with --nth 1 to {count}.", args.file.display()))?;
    if let Some(path) = &args.report {
        files::write(path, &report::write(&study, args.lang)?)?;
    }
    let show = |sentences: Vec<String>, figures: &Table, rows: &Table| match (args.rows, args.output.format) {
        (true, _) => print_table(rows, &args.output),
        (_, Some(_)) => print_table(figures, &args.output),
        (_, None) => {
            print(|out| sentences.iter().try_for_each(|line| writeln!(out, "{}", line.replace(char::is_control, " "))))
        }
    };
    match study.header.instrument {
        Instrument::Moral => {
            let results = moral::Results::of(study)?;
            let of_model = |model: &String| {
                [vec![format!("# {model}")], Findings::of(&results, model).summary(&results, args.lang)].concat()
            };
            show(results.models.keys().flat_map(of_model).collect(), &Findings::table(&results), &results.table())?;
            Ok(answers_ending(results.answers()))
        }
        _ => todo!(),
    }
}
