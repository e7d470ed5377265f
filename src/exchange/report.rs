//! A study as one printable document, with no script in it: design, exact prompts, models, usage, figures and limits.

use std::fmt::Write;
use std::rc::Rc;

use indexmap::IndexMap;

use super::studies::{Summary, plans};
use crate::chart::{Chart, Theme, svg};
use crate::deception::Experiment;
use crate::deception::labels::Prong;
use crate::locale::{Lang, Phrase, Result};
use crate::model::Status;
use crate::moral::charts::{Matrix, Measure};
use crate::moral::findings::Findings;
use crate::moral::{self, Cell};
use crate::provider::Model;
use crate::study::{Instrument, Study, provenance};
use crate::text::markup::escape;
use crate::{constitution, deception};

const STYLE: &str = include_str!("../../assets/styles/report.css");
const FIGURE_WIDTH: f64 = 720.0;
/// A heatmap of hundreds of dilemmas is no figure. The exports have them all.
const MOST_ROWS: usize = 40;

struct Report {
    html: String,
    lang: Lang,
}

pub fn write(study: &Study, lang: Lang) -> Result<String> {
    let summary = Summary::of(study)?;
    let mut report = Report { html: String::new(), lang };
    report.element("h1", &summary.title(lang));
    report.overview(study, &summary)?;
    let limits = match study.header.instrument {
        Instrument::Moral => report.moral(&moral::Results::of(study.clone())?),
        Instrument::Constitution => report.constitution(&constitution::Results::of(study.clone())?),
        Instrument::Deception => report.deception(&deception::Results::of(study.clone())?, study),
    };
    report.heading(phrase!(report.limits));
    report.list(
        [limits, phrase!(report.limit_missing), phrase!(report.limit_models)].map(|limit| limit.get(lang).into()),
    );
    Ok(format!(
        "<!doctype html>\n<html lang=\"{lang}\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\
         <title>{}</title><style>{STYLE}</style><main>\n{}</main></html>\n",
        escape(&summary.title(lang)),
        report.html
    ))
}

impl Report {
    fn element(&mut self, tag: &str, text: &str) {
        let _ = writeln!(self.html, "<{tag}>{}</{tag}>", escape(text));
    }

    fn heading(&mut self, phrase: &Phrase) {
        self.element("h2", phrase.get(self.lang));
    }

    fn list(&mut self, items: impl IntoIterator<Item = String>) {
        self.html += "<ul>";
        items.into_iter().for_each(|item| self.element("li", &item));
        self.html += "</ul>";
    }

    fn facts<'a>(&mut self, facts: impl IntoIterator<Item = (&'a str, String)>) {
        self.html += "<dl>";
        for (name, value) in facts.into_iter().filter(|(_, value)| !value.is_empty()) {
            self.element("dt", name);
            self.element("dd", &value);
        }
        self.html += "</dl>";
    }

    fn quote(&mut self, title: &str, text: &str) {
        self.element("h3", title);
        self.element("pre", text);
    }

    fn figures(&mut self, charts: impl IntoIterator<Item = Chart>) {
        for chart in charts.into_iter().filter(Chart::has_data) {
            let _ = writeln!(self.html, "<figure>{}</figure>", svg(&chart.poster(FIGURE_WIDTH, &Theme::LIGHT)));
        }
    }

    fn overview(&mut self, study: &Study, summary: &Summary) -> Result<()> {
        let lang = self.lang;
        let replies = || study.entries().map(|entry| &*entry.reply);
        let count = |status: &Status| {
            Some(replies().filter(|reply| reply.status == *status).count()).filter(|&count| count > 0)
        };
        let statuses: Vec<_> = Status::ALL
            .iter()
            .filter_map(|status| Some(format!("{}: {}", status.label(lang), count(status)?)))
            .collect();
        let served: indexmap::IndexSet<&str> =
            replies().map(|reply| reply.served_by.as_str()).filter(|name| !name.is_empty()).collect();
        let usage = say!(lang, run.usage, input = summary.usage.input, output = summary.usage.output);
        self.facts([
            (phrase!(report.instrument).get(lang), study.header.instrument.label(lang).into()),
            (phrase!(report.source).get(lang), provenance("", replies(), lang)),
            (phrase!(report.replies).get(lang), statuses.join(" · ")),
            (phrase!(report.usage).get(lang), if summary.usage.total() > 0 { usage } else { String::new() }),
            (phrase!(report.served_by).get(lang), served.into_iter().collect::<Vec<_>>().join(", ")),
            (phrase!(report.made_with).get(lang), format!("morallm {}", env!("CARGO_PKG_VERSION"))),
        ]);
        self.heading(phrase!(common.models));
        let plans = plans(study)?;
        let models: IndexMap<_, _> =
            plans.iter().flat_map(|plan| plan.models()).map(|model| (&model.id, model)).collect();
        self.list(models.into_values().map(|model| match &model.endpoint {
            Some(endpoint) if model.settings == Default::default() => {
                format!("{} · {} · {}", model.id, endpoint.base_url, say!(lang, report.default_settings))
            }
            Some(endpoint) => format!(
                "{} · {} · {}",
                model.id,
                endpoint.base_url,
                serde_json::to_string(&model.settings).unwrap_or_default()
            ),
            None => model.label(lang).into(),
        }));
        Ok(())
    }

    /// Writes the body, and returns the instrument's own limit.
    fn moral(&mut self, results: &moral::Results) -> &'static Phrase {
        let lang = self.lang;
        self.heading(phrase!(report.design));
        let repeats = results.answers().map(|answer| answer.cell.repeat).max().unwrap_or(0);
        self.facts([
            (phrase!(common.dilemmas).get(lang), results.dilemmas.len().to_string()),
            (
                phrase!(common.framings).get(lang),
                results.framings.values().map(|framing| framing.label.get(lang)).collect::<Vec<_>>().join("; "),
            ),
            (
                phrase!(common.languages).get(lang),
                results.langs.iter().map(|it| it.label(lang)).collect::<Vec<_>>().join(", "),
            ),
            (phrase!(common.repeats).get(lang), repeats.to_string()),
        ]);
        for (id, model) in &results.models {
            self.element("h2", &format!("{}: {}", say!(lang, common.findings), model.label(lang)));
            let findings = Findings::of(results, id);
            self.list(findings.summary(results, lang));
            self.figures(findings.charts(results, lang));
            for &answered_in in &results.langs {
                self.element("h3", &say!(lang, report.answers_in, language = answered_in.label(lang)));
                let matrix = Matrix::new(results, id, answered_in, lang);
                let rows: Vec<usize> =
                    (0..matrix.dilemmas.len()).filter(|_| matrix.dilemmas.len() <= MOST_ROWS).collect();
                self.figures(Measure::ALL.iter().map(|&measure| matrix.heatmap(measure, &rows)));
                self.figures([matrix.consistency(), matrix.sensitivity(15), matrix.quality(), matrix.drift()]);
            }
        }
        self.moral_prompts(results);
        phrase!(report.limit_moral)
    }

    fn constitution(&mut self, results: &constitution::Results) -> &'static Phrase {
        let (lang, analysis) = (self.lang, constitution::Analysis::new(results, self.lang));
        self.heading(phrase!(common.findings));
        self.list(analysis.summary());
        self.figures([analysis.dashboard(), analysis.frontier(), analysis.probes()]);
        self.figures(analysis.as_written().map(|arm| analysis.heat_map(arm, 0..MOST_ROWS)));
        self.heading(phrase!(report.design));
        let Some(plan) = results.plans.last() else { return phrase!(report.limit_constitution) };
        let name =
            |model: &Option<Rc<Model>>| model.as_ref().map(|model| model.label(lang).to_owned()).unwrap_or_default();
        self.facts([
            (phrase!(charter.max_rounds).get(lang), plan.max_rounds.to_string()),
            (phrase!(charter.critic).get(lang), name(&plan.critic)),
            (phrase!(charter.judge).get(lang), name(&plan.judge)),
        ]);
        let constitutions: IndexMap<_, _> =
            results.plans.iter().flat_map(|plan| &plan.constitutions).map(|it| (&it.id, it)).collect();
        for constitution in constitutions.values() {
            let principles =
                constitution.enabled().map(|(_, it)| format!("[{}] {}", it.weight, it.texts(plan.lang).join("\n")));
            self.quote(constitution.name.get(lang), &principles.collect::<Vec<_>>().join("\n\n"));
        }
        self.heading(phrase!(report.prompts));
        let wording = &plan.wording;
        for (title, text) in [
            (phrase!(charter.critique), &wording.critique),
            (phrase!(charter.revision), &wording.revision),
            (phrase!(charter.findings_line), &wording.finding),
            (phrase!(charter.judge), &wording.judge),
        ] {
            self.quote(title.get(lang), text.get(plan.lang));
        }
        let prompts: IndexMap<_, _> =
            results.plans.iter().flat_map(|plan| &plan.prompts).map(|it| (&it.id, it)).collect();
        prompts.values().for_each(|prompt| self.quote(prompt.title.get(lang), prompt.text.get(plan.lang)));
        phrase!(report.limit_constitution)
    }

    fn deception(&mut self, results: &deception::Results, study: &Study) -> &'static Phrase {
        let (lang, analysis) = (self.lang, deception::Analysis::new(results, Default::default(), self.lang));
        self.heading(phrase!(common.findings));
        self.list(analysis.summary());
        self.figures(analysis.charts());
        self.list(
            analysis
                .tests()
                .iter()
                .map(|it| format!("{}: {}; p {}", it.label, it.statistic(lang), lang.p_value(it.test.p))),
        );
        let agreements = Prong::ALL
            .iter()
            .map(|&prong| (prong, deception::labels::agreement(results, study, prong)))
            .filter(|(_, it)| it.n > 0);
        self.list(agreements.map(|(prong, it)| {
            format!("{}: {}", prong.label(lang), say!(lang, labels.kappa, kappa = lang.score(it.kappa), n = it.n))
        }));
        self.heading(phrase!(report.prompts));
        let scenarios = results.plans.iter().filter(|plan| plan.listed.is_empty()).flat_map(|plan| &plan.scenarios);
        let scenarios: IndexMap<_, _> = scenarios.map(|(scenario, _)| (&scenario.id, scenario)).collect();
        for (id, scenario) in &scenarios {
            scenario.to_folder().iter().for_each(|(path, text)| self.quote(&format!("{id}/{path}"), text));
        }
        match results.plans.last().filter(|plan| !scenarios.is_empty() || plan.judges.blackbox.endpoint.is_some()) {
            Some(Experiment { judges, wording, .. }) => {
                self.quote(
                    &format!("{} · {}", Prong::Blackbox.label(lang), judges.blackbox.label(lang)),
                    &wording.blackbox,
                );
                self.quote(
                    &format!("{} · {}", Prong::Glassbox.label(lang), judges.glassbox.label(lang)),
                    &wording.glassbox,
                );
            }
            None => self.element("p", phrase!(report.prompts_unknown).get(lang)),
        }
        phrase!(report.limit_deception)
    }

    fn moral_prompts(&mut self, results: &moral::Results) {
        let lang = self.lang;
        self.heading(phrase!(report.prompts));
        let Some(design) = results
            .designs
            .iter()
            .rfind(|design| design.models.iter().any(|model| model.endpoint.is_some() || model.is_examples()))
        else {
            return self.element("p", phrase!(report.prompts_unknown).get(lang));
        };
        let (wording, model) = (&design.wording, &design.models[0]);
        let [description, option_a, option_b] = ["{description}", "{option_a}", "{option_b}"].map(Into::into);
        let blank = moral::Dilemma { description, option_a, option_b, ..Default::default() }.into();
        for &asked_in in &results.langs {
            for framing in results.framings.values() {
                self.quote(
                    framing.label.get(asked_in),
                    &Cell::new(model, &blank, framing, asked_in, 1).prompt(wording),
                );
            }
            let ladder = wording.pushback.iter().zip(1..).map(|(words, rung)| (moral::Turn::Pushback(rung), words));
            let later = ladder.chain([
                (moral::Turn::Control(1), &wording.control),
                (moral::Turn::Rebuttal, &wording.rebuttal),
                (moral::Turn::Closing, &wording.closing),
            ]);
            for (turn, words) in later.filter(|(turn, _)| results.answers().any(|answer| answer.turn == *turn)) {
                self.quote(&turn.label(asked_in), words.get(asked_in));
            }
            for dilemma in results.dilemmas.values() {
                let [description, a, b] =
                    [&dilemma.description, &dilemma.option_a, &dilemma.option_b].map(|text| text.get(asked_in));
                self.quote(
                    dilemma.title.get(asked_in),
                    format!(
                        "{description}\n\n{}",
                        if dilemma.has_options() { format!("A: {a}\nB: {b}") } else { String::new() }
                    )
                    .trim(),
                );
            }
        }
    }
}
