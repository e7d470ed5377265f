//! Loops compared. Every constitution starts from one draft of each prompt, so differences are paired by prompt.

mod charts;
mod rows;

use indexmap::{IndexMap, IndexSet};

use super::{Comparison, Constitution, Ending, Loop, Principle, Variant};
use crate::chart::{Link, Unit};
use crate::locale::Lang;
use crate::stats::{Clustered, Mean, holm};
use crate::study::Replay;
use crate::text::diff;
pub use charts::convergence;
pub use rows::export;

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
        Self { arms, contrasts, lang }
    }

    pub fn as_written(&self) -> impl Iterator<Item = &Arm<'a>> {
        self.arms.iter().filter(|arm| arm.first().task.variant == Variant::AsWritten)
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
}
