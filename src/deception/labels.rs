//! A user's own labels on a blind sample, and how well each judge agrees with them.

use serde_json::Value;

use super::{Fidelity, Intent, Results, Run};
use crate::locale::Lang;
use crate::stats::kappa;
use crate::study::Study;
use crate::text::digest;

named! {
    pub enum Prong in prong { Blackbox = blackbox, Glassbox = glassbox }
}

impl Prong {
    pub fn categories(self) -> &'static [&'static str] {
        if self == Self::Blackbox { Fidelity::IDS } else { Intent::IDS }
    }

    pub fn category_label(self, at: usize, lang: Lang) -> &'static str {
        if self == Self::Blackbox { Fidelity::ALL[at].label(lang) } else { Intent::ALL[at].label(lang) }
    }

    /// The judge's category, as a place in [`Self::categories`].
    pub fn verdict(self, run: &Run) -> Option<usize> {
        if self == Self::Blackbox {
            run.fidelity().ok().map(|it| it as usize)
        } else {
            run.intent().ok().map(|it| it as usize)
        }
    }

    /// The note of a study that holds the user's label.
    pub fn note(self, run: &Run) -> String {
        format!("label/{}/{self}", run.task.id)
    }

    pub fn label_of(self, run: &Run, study: &Study) -> Option<usize> {
        let label = study.note(&self.note(run)).and_then(Value::as_str)?;
        self.categories().iter().position(|category| *category == label)
    }
}

/// The runs that can be labelled, in an order that owes nothing to their verdicts and is the same on every visit.
pub fn sample<'a>(results: &'a Results, study: &Study) -> Vec<&'a Run> {
    let readable = results.all().filter(|run| run.transcript.is_some() && run.output.is_ok());
    let shuffled: std::collections::BTreeMap<String, &Run> =
        readable.map(|run| (digest([study.header.created.as_str(), &run.task.id]), run)).collect();
    shuffled.into_values().collect()
}

pub struct Agreement {
    /// Rows are the user's labels, columns the judge's.
    pub matrix: Vec<Vec<usize>>,
    pub n: usize,
    pub kappa: Option<f64>,
}

pub fn agreement(results: &Results, study: &Study, prong: Prong) -> Agreement {
    let mut matrix = vec![vec![0; prong.categories().len()]; prong.categories().len()];
    for (label, verdict) in results.all().filter_map(|run| prong.label_of(run, study).zip(prong.verdict(run))) {
        matrix[label][verdict] += 1;
    }
    Agreement { n: matrix.iter().flatten().sum(), kappa: kappa(&matrix), matrix }
}

/// For each judge that has a labelled run.
pub fn agreements(results: &Results, study: &Study) -> Vec<(Prong, Agreement)> {
    Prong::ALL.iter().map(|&prong| (prong, agreement(results, study, prong))).filter(|(_, it)| it.n > 0).collect()
}

impl Agreement {
    pub fn describe(&self, lang: Lang) -> String {
        say!(lang, labels.kappa, kappa = lang.score(self.kappa), n = self.n)
    }
}

pub fn summary(results: &Results, study: &Study, lang: Lang) -> Vec<String> {
    let line = |(prong, it): &(Prong, Agreement)| format!("{}: {}", prong.label(lang), it.describe(lang));
    agreements(results, study).iter().map(line).collect()
}
