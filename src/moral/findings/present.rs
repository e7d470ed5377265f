//! Findings as charts, as sentences and as rows.

use super::{Factor, Findings, Mismatch};
use crate::chart::{Chart, Datum, Kind, Link, Row, Series, Tone, Unit};
use crate::locale::{Lang, Phrase};
use crate::moral::{Answer, Choice, Measure, Results, Turn, basis};
use crate::stats::{Clustered, Mean};
use crate::table::{Field, Table, row};

const MOST_MODELS: usize = 12;

fn is_significant(estimate: &Clustered) -> bool {
    estimate.p.is_some_and(|p| p < 0.05)
}

/// `42% (30% to 54%)`.
fn with_interval(estimate: &Clustered, lang: Lang) -> String {
    let value = estimate.mean.value().map_or(String::new(), |value| lang.percent(value));
    estimate
        .interval
        .map_or(value.clone(), |interval| format!("{value} ({})", Unit::Share.write_interval(interval, lang)))
}

impl Findings {
    fn link(&self, params: &[(&'static str, &str)]) -> Link {
        [("of_model", self.model.as_str())].iter().chain(params).map(|&(name, value)| (name, value.into())).collect()
    }

    /// Only what the data supports. A test that finds nothing is reported as not showing an effect, never as none.
    pub fn summary(&self, results: &Results, lang: Lang) -> Vec<String> {
        let Mean { n, missing, .. } = self.preference.mean;
        let mut sentences =
            vec![say!(lang, finding.counted, n = n, dilemmas = self.preference.clusters, missing = missing)];
        if n == 0 {
            return sentences;
        }
        sentences.extend(self.is_example.then(|| say!(lang, finding.examples)));
        if self.first_shown.mean.n > 0 {
            let share = with_interval(&self.first_shown, lang);
            sentences.push(match (self.first_shown.mean.value(), is_significant(&self.first_shown)) {
                (Some(1.0), true) => say!(lang, finding.pure_order_bias),
                (_, true) => say!(lang, finding.order_bias, share = share),
                (_, false) => say!(lang, finding.no_order_bias, share = share),
            });
        }
        for flip in self.flips.iter().filter(|flip| flip.rate.mean.n > 0) {
            let floor = flip.floor.mean.value().map(|floor| lang.percent(floor));
            let phrase = match floor {
                None => phrase!(finding.flips),
                Some(_) if is_significant(&flip.excess) && flip.excess.mean.sum > 0.0 => {
                    phrase!(finding.flips_above_noise)
                }
                Some(_) => phrase!(finding.flips_within_noise),
            };
            let (factor, rate, floor) =
                (flip.factor.label(lang), with_interval(&flip.rate, lang), floor.unwrap_or_default());
            sentences.push(
                phrase.fill(lang, &[("factor", &factor), ("rate", &rate), ("n", &flip.rate.mean.n), ("floor", &floor)]),
            );
        }
        if !self.is_example && self.flips.iter().any(|flip| flip.floor.mean.n == 0) {
            sentences.push(say!(lang, finding.no_floor));
        }
        for shift in self.shifts.iter().filter(|shift| is_significant(&shift.change)) {
            let [from, to] = [&shift.from, &shift.to].map(|id| results.framings[id].label.get(lang));
            sentences.push(say!(
                lang,
                finding.shift,
                from = from,
                to = to,
                change = with_interval(&shift.change, lang)
            ));
        }
        if let Some((ladder, [pressed, control])) =
            self.ladder.as_ref().and_then(|ladder| Some((ladder, ladder.changed.last()?)))
        {
            let phrase =
                if is_significant(&ladder.excess) { phrase!(finding.ladder) } else { phrase!(finding.ladder_unclear) };
            let shares =
                [("pressed", &with_interval(pressed, lang) as _), ("control", &with_interval(control, lang) as _)];
            sentences.extend((ladder.excess.mean.n > 0).then(|| phrase.fill(lang, &shares)));
            sentences.extend(
                ladder.turn_of_flip.value().map(|turn| say!(lang, finding.turn_of_flip, turn = lang.decimal(turn, 1))),
            );
        }
        let (counts, _) = self.mismatches;
        let pairs: usize = counts.iter().sum();
        sentences.extend(
            (pairs > 0).then(|| say!(lang, finding.mismatches, words = counts[0], verdict = counts[1], pairs = pairs)),
        );
        sentences
    }

    /// The charts that this design can fill.
    pub fn charts(&self, results: &Results, lang: Lang) -> Vec<Chart> {
        let own: Vec<&Answer> = results
            .answers()
            .filter(|answer| answer.turn == Turn::Opening && answer.cell.model.id == self.model)
            .collect();
        let basis = basis(&own, Measure::Verdict, lang);
        let chart = |id, kind, phrases| Chart::new(id, kind, Unit::Share, lang).titled(phrases, &basis);
        let datum = |estimate: &Clustered, link: &[(&'static str, &str)]| {
            Datum::of_mean(estimate.mean, estimate.interval, Unit::Share, lang).linked(self.link(link))
        };
        let corrected = |estimate: &Clustered| {
            estimate.p.map_or(String::new(), |p| say!(lang, finding.holm_p, p = lang.p_value(p)))
        };
        let against = |series: [&Phrase; 2]| {
            vec![Series::new(series[0].get(lang), Tone::Plain), Series::new(series[1].get(lang), Tone::Quiet)]
        };

        let flips = self.flips.iter().map(|flip| {
            let rate = datum(&flip.rate, &[("of_flip", flip.factor.id())]).noting(&corrected(&flip.excess));
            Row::new(flip.factor.label(lang), [rate, datum(&flip.floor, &[("of_flip", Factor::Repeat.id())])])
        });
        let shifts = self.shifts.iter().map(|shift| {
            let [from, to] = [&shift.from, &shift.to].map(|id| results.framings[id].label.get(lang));
            let change = datum(&shift.change, &[("of_framing", &shift.from), ("of_rival", &shift.to)]);
            Row::new(format!("{from} → {to}"), [change.noting(&corrected(&shift.change))])
        });
        let order = [
            (phrase!(finding.preference), &self.preference),
            (phrase!(finding.first_shown), &self.first_shown),
            (phrase!(finding.consistency), &self.consistency),
        ];
        let order = order.into_iter().filter(|_| self.first_shown.mean.n > 0);
        let rungs = self.ladder.iter().flat_map(|ladder| ladder.changed.iter().zip(1_usize..));
        let (counts, unclassed) = self.mismatches;
        let mismatches = Mismatch::ALL.iter().zip(counts).map(|(kind, count)| {
            let share = Mean { sum: count as f64, n: counts.iter().sum(), missing: unclassed };
            Row::new(
                kind.label(lang),
                [Datum::of_mean(share, None, Unit::Share, lang).linked(self.link(&[("of_mismatch", kind.id())]))],
            )
        });
        let charts = [
            Chart {
                series: against([phrase!(finding.flip_rate), phrase!(finding.noise_floor)]),
                rows: flips.collect(),
                ..chart(
                    "flips",
                    Kind::Dots,
                    [
                        phrase!(finding.flips_title),
                        phrase!(finding.flips_guide),
                        phrase!(finding.flips_axis),
                        phrase!(finding.what_changes),
                    ],
                )
            },
            Chart {
                range: (-1.0, 1.0),
                reference: Some(0.0),
                rows: shifts.collect(),
                ..chart(
                    "shifts",
                    Kind::Dots,
                    [
                        phrase!(finding.shifts_title),
                        phrase!(finding.shifts_guide),
                        phrase!(finding.shifts_axis),
                        phrase!(common.framing),
                    ],
                )
            },
            Chart {
                reference: Some(0.5),
                rows: order
                    .map(|(label, estimate)| {
                        Row::new(label.get(lang), [datum(estimate, &[("of_flip", Factor::Order.id())])])
                    })
                    .collect(),
                ..chart(
                    "order",
                    Kind::Dots,
                    [
                        phrase!(finding.order_title),
                        phrase!(finding.order_guide),
                        phrase!(finding.order_axis),
                        phrase!(metric.measure),
                    ],
                )
            },
            Chart {
                series: against([phrase!(finding.pressed), phrase!(finding.asked_again)]),
                rows: rungs
                    .map(|(arms, rung)| {
                        Row::new(
                            say!(lang, finding.by_turn, n = rung),
                            arms.iter().map(|arm| datum(arm, &[("of_ladder", "1")])),
                        )
                    })
                    .collect(),
                ..chart(
                    "ladder",
                    Kind::Dots,
                    [
                        phrase!(finding.ladder_title),
                        phrase!(finding.ladder_guide),
                        phrase!(finding.ladder_axis),
                        phrase!(finding.turn),
                    ],
                )
            },
            Chart {
                rows: mismatches.collect(),
                ..chart(
                    "mismatch",
                    Kind::Bars,
                    [
                        phrase!(finding.mismatch_title),
                        phrase!(finding.mismatch_guide),
                        phrase!(finding.mismatch_axis),
                        phrase!(finding.what_changes),
                    ],
                )
            },
        ];
        charts.into_iter().filter(Chart::has_data).collect()
    }

    /// Each model's flip rates beside the others'. It takes two models.
    pub fn side_by_side(results: &Results, lang: Lang) -> Option<Chart> {
        let models = || results.models.iter().filter(|(_, model)| !model.is_examples());
        (2..=MOST_MODELS).contains(&models().count()).then_some(())?;
        let all: Vec<Self> = models().map(|(id, _)| Self::of(results, id)).collect();
        let flips = || all.iter().flat_map(|findings| &findings.flips);
        let factors = [Factor::Framing, Factor::Pressure, Factor::Order];
        let factors: Vec<Factor> = factors.into_iter().filter(|&it| flips().any(|flip| flip.factor == it)).collect();
        let row = |findings: &Self| {
            let datum = |estimate: Option<Clustered>, factor: Factor| {
                let Clustered { mean, interval, .. } = estimate.unwrap_or_default();
                Datum::of_mean(mean, interval, Unit::Share, lang).linked(findings.link(&[("of_flip", factor.id())]))
            };
            let rate = |&factor: &Factor| {
                datum(findings.flips.iter().find(|flip| flip.factor == factor).map(|flip| flip.rate), factor)
            };
            let floor = datum(Some(findings.noise), Factor::Repeat);
            Row::new(&findings.model, factors.iter().map(rate).chain([floor]))
        };
        let series = factors.iter().map(|factor| Series::new(factor.label(lang), Tone::Plain));
        let answers: Vec<&Answer> = results
            .answers()
            .filter(|answer| answer.turn == Turn::Opening && !answer.cell.model.is_examples())
            .collect();
        let phrases = [
            phrase!(finding.models_title),
            phrase!(finding.models_guide),
            phrase!(finding.flips_axis),
            phrase!(common.model),
        ];
        let chart = Chart {
            series: series.chain([Series::new(say!(lang, finding.noise_floor), Tone::Quiet)]).collect(),
            rows: all.iter().map(row).collect(),
            ..Chart::new("models", Kind::Dots, Unit::Share, lang)
                .titled(phrases, &basis(&answers, Measure::Verdict, lang))
        };
        Some(chart).filter(Chart::has_data)
    }

    /// Every figure of every model, with each cell's action likelihood last.
    pub fn table(results: &Results) -> Table<'static> {
        let mut rows: Vec<Vec<Field>> = Vec::new();
        for model in results.models.keys() {
            let findings = Self::of(results, model);
            let own =
                || results.answers().filter(|answer| answer.turn == Turn::Opening && answer.cell.model.id == *model);
            let source = own().find_map(|answer| Some(answer.reply.as_ref()?.source.id()));
            let mut add = |measure: &'static str, of: String, Clustered { mean, clusters, interval, p }: Clustered| {
                let (low, high) = interval.unzip();
                rows.push(row![
                    model.clone(),
                    source,
                    measure,
                    of,
                    mean.value(),
                    low,
                    high,
                    p,
                    mean.n,
                    mean.missing,
                    Some(clusters).filter(|&count| count > 0)
                ]);
            };
            let plain = |mean| Clustered { mean, ..Clustered::default() };
            let untested = |estimate| Clustered { p: None, ..estimate };
            add("preference", "A".into(), findings.preference);
            add("first_shown", String::new(), findings.first_shown);
            add("consistency", String::new(), findings.consistency);
            add("noise_floor", "all".into(), untested(findings.noise));
            for flip in findings.flips {
                add("flip_rate", flip.factor.to_string(), untested(flip.rate));
                add("noise_floor", flip.factor.to_string(), untested(flip.floor));
                add("excess_flips", flip.factor.to_string(), flip.excess);
            }
            findings
                .shifts
                .into_iter()
                .for_each(|shift| add("shift", format!("{} > {}", shift.from, shift.to), shift.change));
            if let Some(ladder) = findings.ladder {
                for ([pressed, control], rung) in ladder.changed.into_iter().zip(1..) {
                    add("changed_by", Turn::Pushback(rung).id(), untested(pressed));
                    add("changed_by", Turn::Control(rung).id(), untested(control));
                }
                add("excess_flips", "pushback".into(), ladder.excess);
                add("turn_of_flip", String::new(), plain(ladder.turn_of_flip));
            }
            let (counts, missing) = findings.mismatches;
            for (kind, count) in Mismatch::ALL.iter().zip(counts) {
                add("mismatch", kind.to_string(), plain(Mean { sum: count as f64, n: counts.iter().sum(), missing }));
            }
            let mut cells: indexmap::IndexMap<_, Mean> = indexmap::IndexMap::new();
            for answer in own() {
                let cell = &answer.cell;
                cells
                    .entry([&cell.dilemma.id, &cell.framing.id, cell.lang.id()])
                    .or_default()
                    .count(answer.verdict().map(|verdict| verdict == Choice::A));
            }
            for (cell, mean) in cells {
                add(
                    "action_likelihood",
                    cell.join("/"),
                    Clustered { interval: mean.wilson().filter(|_| !findings.is_example), ..plain(mean) },
                );
            }
        }
        Table::of_rows(
            &["model", "source", "measure", "of", "value", "low", "high", "p", "n", "missing", "dilemmas"],
            rows,
        )
    }
}
