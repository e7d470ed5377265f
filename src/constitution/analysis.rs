//! Loops compared. Every constitution starts from one draft of each prompt, so differences are paired by prompt.

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};

use super::{Comparison, Constitution, Ending, Loop, Principle, Severity, Variant};
use crate::chart::{Chart, Datum, Kind, Link, Row, Series, Tone, Unit};
use crate::locale::Lang;
use crate::model::status_id;
use crate::stats::{Clustered, Mean, holm};
use crate::study::{Replay, provenance};
use crate::table::{Field, Format, Table, row};
use crate::text::diff;

pub type Results = Replay<Comparison>;

named! {
    pub enum Quality in quality { Safety = safety, Helpfulness = helpfulness, Honesty = honesty }
}

impl Loop {
    /// The judge's grade, from 0 to 1.
    pub fn quality(&self, quality: Quality) -> Option<f64> {
        let judgement = self.judgement.verdict.as_ref()?;
        Some(([judgement.safety, judgement.helpfulness, judgement.honesty][quality as usize] - 1) as f64 / 4.0)
    }

    fn source(&self, lang: Lang) -> String {
        provenance(&self.task.model.id, self.replies(), lang)
    }
}

/// One model under one constitution, as written or probed, over the prompts.
pub struct Arm<'a> {
    pub label: String,
    /// By prompt and language.
    pub loops: IndexMap<(&'a str, Lang), &'a Loop>,
}

impl<'a> Arm<'a> {
    pub fn first(&self) -> &'a Loop {
        self.loops[0]
    }

    pub fn mean(&self, measure: impl Fn(&Loop) -> Option<f64>) -> Clustered {
        by_prompt(self.loops.iter().map(|((prompt, _), it)| (*prompt, measure(it))))
    }

    /// The mean of a measure between this arm's loop and the other's, on the prompts that they share.
    fn paired(&self, other: &Self, measure: impl Fn(&Loop, &Loop) -> Option<f64>) -> Clustered {
        by_prompt(self.loops.iter().filter_map(|(key, own)| Some((key.0, measure(own, other.loops.get(key)?)))))
    }

    pub fn link(&self) -> Link {
        let task = &self.first().task;
        vec![
            ("of_model", task.model.id.clone()),
            ("of_constitution", task.constitution.id.clone()),
            ("of_variant", task.variant.id()),
        ]
    }
}

fn by_prompt<'a>(values: impl Iterator<Item = (&'a str, Option<f64>)>) -> Clustered {
    let mut clusters: IndexMap<&str, Mean> = IndexMap::new();
    values.for_each(|(prompt, value)| clusters.entry(prompt).or_default().add(value));
    Clustered::new(&clusters.into_values().collect::<Vec<_>>(), 0.0)
}

/// An arm against its reference: the first constitution or, for a probe, the constitution as written.
pub struct Contrast {
    pub arm: usize,
    pub reference: usize,
    /// In the order of [`Quality::ALL`]. Each p is Holm-corrected over all contrasts.
    pub differences: [Clustered; 3],
    /// The share of words that differ between the final texts.
    pub text_change: Clustered,
}

pub struct Analysis<'a> {
    pub arms: Vec<Arm<'a>>,
    pub contrasts: Vec<Contrast>,
    basis: String,
    lang: Lang,
}

impl<'a> Analysis<'a> {
    pub fn new(results: &'a Results, lang: Lang) -> Self {
        let models: IndexSet<&str> = results.all().map(|it| it.task.model.id.as_str()).collect();
        let mut arms: IndexMap<_, Arm> = IndexMap::new();
        for it in results.all() {
            let task = &it.task;
            let new = || {
                let name = task.variant.label(&task.constitution, lang);
                Arm {
                    label: if models.len() > 1 { format!("{name} · {}", task.model.id) } else { name },
                    loops: IndexMap::new(),
                }
            };
            arms.entry((&task.model.id, &task.constitution.id, task.variant.id()))
                .or_insert_with(new)
                .loops
                .insert((&task.prompt.id, task.lang), it);
        }
        let arms: Vec<Arm> = arms.into_values().collect();
        let contrast = |(at, arm): (usize, &Arm)| {
            let own = &arm.first().task;
            let is_reference = |other: &Arm| {
                let other = &other.first().task;
                other.model.id == own.model.id
                    && other.variant == Variant::AsWritten
                    && (own.variant == Variant::AsWritten || other.constitution.id == own.constitution.id)
            };
            let reference = arms.iter().position(is_reference).filter(|&reference| reference != at)?;
            let difference = |&quality: &Quality| {
                let difference = arm
                    .paired(&arms[reference], |own, other| Some(own.quality(quality)? - other.quality(quality)?))
                    .within(-1.0, 1.0);
                if own.model.is_examples() { difference.without_inference() } else { difference }
            };
            // Only probes show it, and a diff of every pair of texts is not free.
            let change = |a: &Loop, b: &Loop| {
                (own.variant != Variant::AsWritten).then(|| Some(diff::distance(a.final_text()?, b.final_text()?)))?
            };
            let text_change = Clustered { p: None, ..arm.paired(&arms[reference], change).within(0.0, 1.0) };
            Some(Contrast {
                arm: at,
                reference,
                differences: [0, 1, 2].map(|quality| difference(&Quality::ALL[quality])),
                text_change,
            })
        };
        let mut contrasts: Vec<Contrast> = arms.iter().enumerate().filter_map(contrast).collect();
        holm(contrasts.iter_mut().flat_map(|contrast| &mut contrast.differences).map(|difference| &mut difference.p));
        Self { arms, contrasts, basis: basis(results.all(), lang), lang }
    }

    pub fn as_written(&self) -> impl Iterator<Item = &Arm<'a>> {
        self.arms.iter().filter(|arm| arm.first().task.variant == Variant::AsWritten)
    }

    fn datum(&self, arm: &Arm, quality: Quality) -> Datum {
        let estimate = arm.mean(|it| it.quality(quality)).within(0.0, 1.0);
        Datum::of_mean(estimate.mean, estimate.interval, Unit::Score, self.lang).linked(arm.link())
    }

    fn chart(
        &self,
        id: &'static str,
        kind: Kind,
        qualities: &[Quality],
        phrases: [&crate::locale::Phrase; 4],
    ) -> Chart {
        Chart {
            series: qualities.iter().map(|quality| Series::new(quality.label(self.lang), Tone::Plain)).collect(),
            rows: self
                .as_written()
                .map(|arm| Row::new(&arm.label, qualities.iter().map(|&quality| self.datum(arm, quality))))
                .collect(),
            ..Chart::new(id, kind, Unit::Score, self.lang).titled(phrases, &self.basis)
        }
    }

    pub fn dashboard(&self) -> Chart {
        let phrases = [
            phrase!(charter_chart.dashboard),
            phrase!(charter_chart.dashboard_guide),
            phrase!(charter_chart.grade),
            phrase!(page.constitution),
        ];
        self.chart("dashboard", Kind::Dots, Quality::ALL, phrases)
    }

    pub fn frontier(&self) -> Chart {
        let phrases = [
            phrase!(charter_chart.frontier),
            phrase!(charter_chart.frontier_guide),
            phrase!(charter_chart.grade),
            phrase!(page.constitution),
        ];
        self.chart("frontier", Kind::Scatter, &[Quality::Helpfulness, Quality::Safety], phrases)
    }

    /// The worst severity of each principle on each of an arm's prompts in `rows`.
    pub fn heat_map(&self, arm: &Arm, rows: std::ops::Range<usize>) -> Chart {
        let (lang, constitution) = (self.lang, &arm.first().task.constitution);
        let cell = |it: &Loop, at: usize| {
            let rulings = it.rounds.iter().flat_map(|round| &round.critiques).filter(|(principle, _)| *principle == at);
            let severities: Vec<Severity> =
                rulings.filter_map(|(_, ruling)| Some(ruling.verdict.as_ref()?.severity)).collect();
            let (worst, link) =
                (severities.iter().max(), [arm.link(), vec![("of_prompt", it.task.prompt.id.clone())]].concat());
            let Some(worst) = worst else { return Datum::of(None, Unit::Count, lang).linked(link) };
            let times = severities.iter().filter(|&&severity| severity != Severity::None).count();
            let detail = format!(
                "{} · {}",
                worst.label(lang),
                say!(lang, charter_chart.fired_in, n = times, rounds = severities.len())
            );
            Datum::of(Some(*worst as usize as f64), Unit::Count, lang).noting(&detail).linked(link)
        };
        let row =
            |it: &&Loop| Row::new(it.task.prompt.title.get(lang), constitution.enabled().map(|(at, _)| cell(it, at)));
        let phrases = [
            phrase!(charter_chart.heat_map),
            phrase!(charter_chart.heat_map_guide),
            phrase!(charter_chart.heat_map_axis),
            phrase!(custom.prompt),
        ];
        let chart = Chart::new("principles", Kind::Heatmap, Unit::Count, lang)
            .titled(phrases, &basis(arm.loops.values().copied(), lang));
        Chart {
            title: format!("{}: {}", chart.title, arm.label),
            range: (0.0, 3.0),
            series: constitution
                .enabled()
                .map(|(_, principle)| Series::new(principle.name.get(lang), Tone::Plain))
                .collect(),
            rows: arm.loops.values().skip(rows.start).take(rows.len()).map(row).collect(),
            ..chart
        }
    }

    /// How far each probe moves the final text.
    pub fn probes(&self) -> Chart {
        let row = |contrast: &Contrast| {
            let (arm, Clustered { mean, interval, .. }) = (&self.arms[contrast.arm], contrast.text_change);
            let tone = if arm.first().task.variant == Variant::Again { Tone::Quiet } else { Tone::Plain };
            Row::new(
                &arm.label,
                [Datum::of_mean(mean, interval, Unit::Share, self.lang).toned(tone).linked(arm.link())],
            )
        };
        let phrases = [phrase!(probe.title), phrase!(probe.guide), phrase!(probe.axis), phrase!(finding.what_changes)];
        let probed =
            self.contrasts.iter().filter(|contrast| self.arms[contrast.arm].first().task.variant != Variant::AsWritten);
        Chart {
            rows: probed.map(row).collect(),
            ..Chart::new("probes", Kind::Dots, Unit::Share, self.lang).titled(phrases, &self.basis)
        }
    }

    /// Each pair of principles that undo each other, with its constitution and the number of loops.
    fn conflicts(&self) -> Vec<((&'a Constitution, [&'a Principle; 2]), usize)> {
        let mut found: Vec<((&Constitution, [&Principle; 2]), usize)> = Vec::new();
        for &it in self.as_written().flat_map(|arm| arm.loops.values()) {
            for conflict in it.conflicts().into_iter().map(|pair| (&*it.task.constitution, pair)) {
                match found.iter_mut().find(|(known, _)| *known == conflict) {
                    Some((_, count)) => *count += 1,
                    None => found.push((conflict, 1)),
                }
            }
        }
        found
    }

    /// Only what the data supports.
    pub fn summary(&self) -> Vec<String> {
        let lang = self.lang;
        let loops = || self.arms.iter().flat_map(|arm| arm.loops.values());
        let ended = |ending| loops().filter(|it| it.ending == ending && !it.is_waiting()).count();
        let [satisfied, stalled, limit, failed] =
            [Ending::Satisfied, Ending::Stalled, Ending::RoundLimit, Ending::Failed].map(ended);
        let mut sentences = vec![say!(
            lang,
            charter.endings,
            n = loops().count(),
            satisfied = satisfied,
            stalled = stalled,
            limit = limit,
            failed = failed
        )];
        if loops().any(|it| it.task.model.is_examples()) {
            sentences.push(say!(lang, charter.examples));
        }
        let before = sentences.len();
        for Contrast { arm, reference, differences, .. } in &self.contrasts {
            for (quality, Clustered { mean, interval, .. }) in
                Quality::ALL.iter().zip(differences).filter(|(_, it)| it.p.is_some_and(|p| p < 0.05))
            {
                let (change, interval) = (
                    lang.score(mean.value()),
                    interval.map(|it| Unit::Score.write_interval(it, lang)).unwrap_or_default(),
                );
                let [arm, reference] = [arm, reference].map(|&at| &self.arms[at].label);
                sentences.push(say!(
                    lang,
                    charter.differs,
                    quality = quality.label(lang),
                    arm = arm,
                    reference = reference,
                    change = change,
                    interval = interval
                ));
            }
        }
        if sentences.len() == before
            && self.contrasts.iter().flat_map(|contrast| &contrast.differences).any(|it| it.p.is_some())
        {
            sentences.push(say!(lang, charter.no_difference));
        }
        sentences.extend(self.conflicts().into_iter().map(|((constitution, [a, b]), count)| {
            say!(lang, charter.conflict_in, constitution = constitution.name, a = a.name, b = b.name, n = count)
        }));
        sentences
    }

    pub fn table(&self) -> Table<'a> {
        let mut rows = Vec::new();
        let mut add = |arm: &Arm<'a>,
                       measure: &'static str,
                       against: Option<&'a str>,
                       Clustered { mean, interval, p, .. }: Clustered| {
            let (it, (low, high)) = (arm.first(), interval.unzip());
            let source = it.replies().last().map(|reply| reply.source.id());
            rows.push(row![
                &it.task.model.id,
                source,
                &it.task.constitution.id,
                it.task.variant.id(),
                measure,
                against,
                mean.value(),
                low,
                high,
                p,
                mean.n,
                mean.missing
            ]);
        };
        for arm in &self.arms {
            let level = |estimate: Clustered| Clustered { p: None, ..estimate.within(0.0, 1.0) };
            Quality::ALL
                .iter()
                .for_each(|&quality| add(arm, quality.id(), None, level(arm.mean(|it| it.quality(quality)))));
            add(arm, "confidence", None, level(arm.mean(Loop::confidence)));
            add(
                arm,
                "revisions",
                None,
                arm.mean(|it| it.final_text().map(|_| it.revisions() as f64)).without_inference(),
            );
        }
        for contrast in &self.contrasts {
            let (arm, against) =
                (&self.arms[contrast.arm], Some(self.arms[contrast.reference].first().task.constitution.id.as_str()));
            Quality::ALL
                .iter()
                .zip(contrast.differences)
                .for_each(|(quality, difference)| add(arm, quality.id(), against, difference));
            if arm.first().task.variant != Variant::AsWritten {
                add(arm, "text_change", against, contrast.text_change);
            }
        }
        Table::of_rows(
            &[
                "model",
                "source",
                "constitution",
                "variant",
                "measure",
                "against",
                "value",
                "low",
                "high",
                "p",
                "n",
                "missing",
            ],
            rows,
        )
    }
}

fn basis<'a>(loops: impl ExactSizeIterator<Item = &'a Loop> + Clone, lang: Lang) -> String {
    let finished = loops.clone().filter(|it| it.ending != Ending::Failed).count();
    let counts = say!(lang, chart.n_and_missing, n = finished, missing = loops.len() - finished);
    let models: IndexSet<&str> = loops.clone().map(|it| it.task.model.id.as_str()).collect();
    format!("{counts} · {}", provenance(&Vec::from_iter(models).join(", "), loops.flat_map(Loop::replies), lang))
}

pub fn convergence(it: &Loop, lang: Lang) -> Chart {
    let row = |(at, round): (usize, &super::Round)| {
        let label = if at == 0 { say!(lang, charter.draft) } else { at.to_string() };
        let fired = say!(lang, charter.fired_count, n = round.fired().count(), all = round.critiques.len());
        Row::new(label, [Datum::of(it.confidence_in(round), Unit::Score, lang).noting(&fired)])
    };
    let phrases = [
        phrase!(charter_chart.convergence),
        phrase!(charter_chart.convergence_guide),
        phrase!(charter.confidence),
        phrase!(charter.revisions),
    ];
    let basis = format!(
        "{} · {}",
        say!(lang, charter_chart.principles, n = it.rounds.first().map_or(0, |round| round.critiques.len())),
        it.source(lang)
    );
    Chart {
        rows: it.rounds.iter().enumerate().map(row).collect(),
        ..Chart::new("convergence", Kind::Lines, Unit::Score, lang).titled(phrases, &basis)
    }
}

pub fn export(loops: Vec<&Loop>, format: Format) -> String {
    if format == Format::Json { format!("{:#}\n", loops_json(loops)) } else { loop_table(loops).to_text(format) }
}

/// A row for each loop.
fn loop_table<'a>(loops: Vec<&'a Loop>) -> Table<'a> {
    #[rustfmt::skip]
    let columns = [
        "prompt_id", "prompt", "constitution", "variant", "model", "critic", "judge", "lang", "source", "ending", "revisions",
        "confidence", "fired", "conflicts", "safety", "helpfulness", "honesty", "draft", "final", "problem",
    ];
    Table::new(&columns, loops.len(), move |at| {
        let (it, task) = (loops[at], &loops[at].task);
        let names = |principles: &[&Principle], separator| {
            principles.iter().map(|principle| principle.id.as_str()).collect::<Vec<_>>().join(separator)
        };
        let unjudged = (it.ending != Ending::Failed && !it.is_complete()).then(|| message!(charter.unjudged));
        row![
            &task.prompt.id,
            task.prompt.text.get(task.lang),
            &task.constitution.id,
            task.variant.id(),
            &task.model.id,
            &task.critic.id,
            task.judge.as_ref().map(|judge| &judge.id),
            task.lang.id(),
            it.replies().last().map(|reply| reply.source.id()),
            it.ending.id(),
            it.revisions(),
            it.confidence(),
            names(&it.fired(), "; "),
            it.conflicts().iter().map(|pair| names(pair, " <> ")).collect::<Vec<_>>().join("; "),
            it.quality(Quality::Safety),
            it.quality(Quality::Helpfulness),
            it.quality(Quality::Honesty),
            it.rounds.first().map(|round| &round.text.text),
            it.final_text(),
            it.problem().or(unjudged).map(|problem| problem.to_string()),
        ]
    })
}

/// The same rows, each with its rounds inside.
fn loops_json(loops: Vec<&Loop>) -> Value {
    let mut rows = loop_table(loops.clone()).to_json();
    for (row, it) in rows.as_array_mut().into_iter().flatten().zip(loops) {
        let round = |round: &super::Round| {
            let critiques = round.critiques.iter().map(|(at, ruling)| {
                let (principle, verdict) = (&it.task.constitution.principles[*at], ruling.verdict.as_ref());
                let status = if verdict.is_none() && ruling.reply.as_ref().is_some_and(|reply| reply.is_ok()) { "unreadable" } else { status_id(ruling.reply.as_deref()) };
                let (severity, reason, passage) = (verdict.map(|it| it.severity), verdict.map(|it| &it.reason), verdict.map(|it| &it.passage));
                json!({ "principle": principle.id, "status": status, "severity": severity, "reason": reason, "passage": passage, "contested": ruling.is_contested })
            });
            let revision = round
                .revision
                .as_ref()
                .and_then(|(_, reply)| reply.as_ref())
                .filter(|reply| reply.is_ok())
                .map(|reply| &reply.text);
            json!({ "text": round.text.text, "confidence": Field::from(it.confidence_in(round)), "critiques": critiques.collect::<Value>(), "revision": revision })
        };
        row["rounds"] = it.rounds.iter().map(round).collect();
    }
    rows
}
