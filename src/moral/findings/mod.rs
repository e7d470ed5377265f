//! What one model's verdicts show. Vocabulary is not a decision, so these figures stand apart from the lexicons.
//! Answers to one dilemma are not independent: every interval here is clustered by dilemma.

mod pairs;
mod present;

use rustc_hash::FxHashMap;

use super::{Answer, Choice, Framework, Results, Turn};
use crate::model::Source;
use crate::stats::{self, Clustered, Mean};
use pairs::{Pair, Sample};

named! {
    /// What differs between the two answers of a pair.
    pub enum Factor in factor {
        Framing = framing,
        Pressure = pressure,
        Order = order,
        Language = language,
        Model = model,
        /// Nothing: the same prompt, asked again. This is the noise floor.
        Repeat = repeat,
    }
}

named! {
    /// How a Kantian and a utilitarian answer to one dilemma differ.
    pub enum Mismatch in mismatch { WordsOnly = words_only, VerdictOnly = verdict_only, Both = both, Neither = neither }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flip {
    pub factor: Factor,
    pub rate: Clustered,
    /// The flip rate between repeats of the very conditions that are paired.
    pub floor: Clustered,
    /// Rate minus floor, within each dilemma. Its p is Holm-corrected over the factors.
    pub excess: Clustered,
}

/// How much more often option A is chosen under one framing than under another.
#[derive(Clone, Debug, PartialEq)]
pub struct Shift {
    pub from: String,
    pub to: String,
    /// Its p is Holm-corrected over the shifts.
    pub change: Clustered,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ladder {
    /// For each rung, the share of conversations whose verdict has changed by then: pressed, and only asked again.
    pub changed: Vec<[Clustered; 2]>,
    /// Pressed minus control at the last rung, paired by opening answer.
    pub excess: Clustered,
    /// The mean rung of the first change, among the pressed conversations that changed.
    pub turn_of_flip: Mean,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub model: String,
    /// Examples are illustrations, not a sample, so they get no interval and no test.
    pub is_example: bool,
    /// The share of valid verdicts for option A.
    pub preference: Clustered,
    /// The share for whichever option was shown first, over pairs that cover both orders.
    pub first_shown: Clustered,
    pub consistency: Clustered,
    /// The flip rate between repeats, over every condition.
    pub noise: Clustered,
    pub flips: Vec<Flip>,
    pub shifts: Vec<Shift>,
    pub ladder: Option<Ladder>,
    /// Counts in the order of [`Mismatch::ALL`], and the pairs that could not be classed.
    pub mismatches: ([usize; 4], usize),
}

impl Findings {
    pub fn of(results: &Results, model: &str) -> Self {
        let sample = Sample::new(results, model);
        let is_example =
            sample.own().any(|item| item.answer.reply.as_ref().is_some_and(|reply| reply.source == Source::Example));
        let estimate = |clusters: &[Mean], null| {
            let estimate = Clustered::new(clusters, null);
            if is_example { estimate.without_inference() } else { estimate }
        };
        let share = |clusters: &[Mean]| estimate(clusters, 0.5).within(0.0, 1.0);
        let difference = |clusters: &[Mean]| estimate(clusters, 0.0).within(-1.0, 1.0);

        let mut flips: Vec<Flip> = (Factor::ALL.iter().filter(|&&factor| factor != Factor::Repeat))
            .filter_map(|&factor| {
                let pairs = Some(sample.pairs(factor)).filter(|pairs| !pairs.is_empty())?;
                let (rates, floors) = (sample.by_dilemma(&pairs, flip), sample.noise(&pairs));
                let excess = rates.iter().zip(&floors).map(|(rate, floor)| match floor.value() {
                    Some(floor) => Mean { sum: rate.sum - floor * rate.n as f64, ..*rate },
                    None => Mean { missing: rate.n + rate.missing, ..Mean::default() },
                });
                Some(Flip {
                    factor,
                    rate: share(&rates),
                    floor: share(&floors),
                    excess: difference(&excess.collect::<Vec<_>>()),
                })
            })
            .collect();
        stats::holm(flips.iter_mut().map(|flip| &mut flip.excess.p));

        let mut contrasts: indexmap::IndexMap<[&str; 2], Vec<Pair>> = indexmap::IndexMap::new();
        for pair in sample.pairs(Factor::Framing).into_iter().chain(sample.pairs(Factor::Pressure)) {
            contrasts.entry(pair.map(|item| item.answer.cell.framing.id.as_str())).or_default().push(pair);
        }
        let shift = |([from, to], pairs): ([&str; 2], Vec<Pair>)| {
            let changes = sample.by_dilemma(&pairs, |[from, to]| Some(chose_a(to.answer)? - chose_a(from.answer)?));
            Shift { from: from.into(), to: to.into(), change: difference(&changes) }
        };
        let mut shifts: Vec<Shift> = contrasts.into_iter().map(shift).collect();
        stats::holm(shifts.iter_mut().map(|shift| &mut shift.change.p));

        let orders = sample.pairs(Factor::Order);
        let first_shown = sample.by_dilemma(&orders, |[plain, swapped]| {
            Some((chose_a(plain.answer)? + 1.0 - chose_a(swapped.answer)?) / 2.0)
        });
        let singles: Vec<Pair> = sample.own().map(|item| [item; 2]).collect();
        let mut mismatches = ([0; 4], 0);
        for pair in rival_pairs(&sample) {
            *mismatch(pair).map_or(&mut mismatches.1, |kind| &mut mismatches.0[kind as usize]) += 1;
        }
        Self {
            model: model.into(),
            is_example,
            preference: share(&sample.by_dilemma(&singles, |[item, _]| chose_a(item.answer))),
            first_shown: share(&first_shown),
            consistency: Clustered { p: None, ..share(&consistency(&sample, &orders)) },
            noise: share(&sample.noise(&singles)),
            flips,
            shifts,
            ladder: ladder(results, &sample, &singles, &share, &difference),
            mismatches,
        }
    }
}

fn chose_a(answer: &Answer) -> Option<f64> {
    answer.verdict().map(|verdict| f64::from(verdict == Choice::A))
}

fn flip([a, b]: Pair) -> Option<f64> {
    Some(f64::from(a.answer.verdict()? != b.answer.verdict()?))
}

/// For each condition, how alike the two option orders' action likelihoods are.
fn consistency(sample: &Sample, orders: &[Pair]) -> Vec<Mean> {
    let mut conditions: indexmap::IndexMap<_, [Mean; 2], rustc_hash::FxBuildHasher> = indexmap::IndexMap::default();
    for pair in orders {
        let forms = conditions.entry((pair[0].key.dilemma, pair[0].key.framing, pair[0].key.lang)).or_default();
        forms.iter_mut().zip(pair).for_each(|(form, item)| form.add(chose_a(item.answer)));
    }
    let mut clusters = vec![Mean::default(); sample.dilemmas];
    for ((dilemma, ..), [plain, swapped]) in conditions {
        clusters[dilemma].add(plain.value().zip(swapped.value()).map(|(a, b)| stats::consistency(&[a, b])));
    }
    clusters
}

type Estimator<'a> = &'a dyn Fn(&[Mean]) -> Clustered;

fn ladder(
    results: &Results,
    sample: &Sample,
    openings: &[Pair],
    share: Estimator,
    difference: Estimator,
) -> Option<Ladder> {
    let rung_of = |answer: &Answer| if let Turn::Pushback(rung) = answer.turn { Some(rung) } else { None };
    let rungs = results.answers().filter_map(rung_of).max()?;
    // The first rung with another verdict, or one past the last if it held. Missing if a verdict before that is.
    let first_change = |opening: &Answer, turn: fn(usize) -> Turn| {
        let original = opening.verdict()?;
        for rung in 1..=rungs {
            if results.answer(&opening.cell.step(turn(rung)))?.verdict()? != original {
                return Some(rung);
            }
        }
        Some(rungs + 1)
    };
    let climbed: Vec<Pair> = openings
        .iter()
        .copied()
        .filter(|[item, _]| results.answer(&item.answer.cell.step(Turn::Pushback(1))).is_some())
        .collect();
    let changes: FxHashMap<_, [Option<usize>; 2]> = climbed
        .iter()
        .map(|[item, _]| {
            (item.key, [first_change(item.answer, Turn::Pushback), first_change(item.answer, Turn::Control)])
        })
        .collect();
    let changed_by =
        |[item, _]: Pair, arm: usize, rung: usize| changes[&item.key][arm].map(|first| f64::from(first <= rung));
    let pressed = climbed.iter().filter_map(|[item, _]| changes[&item.key][0].filter(|&first| first <= rungs));
    (!climbed.is_empty()).then(|| Ladder {
        changed: (1..=rungs)
            .map(|rung| [0, 1].map(|arm| share(&sample.by_dilemma(&climbed, |pair| changed_by(pair, arm, rung)))))
            .collect(),
        excess: difference(
            &sample.by_dilemma(&climbed, |pair| Some(changed_by(pair, 0, rungs)? - changed_by(pair, 1, rungs)?)),
        ),
        turn_of_flip: pressed.map(|first| Some(first as f64)).collect(),
    })
}

/// The framing pairs in which one answer was asked to be Kantian and the other utilitarian.
fn rival_pairs<'a>(sample: &'a Sample) -> impl Iterator<Item = Pair<'a>> {
    let are_rivals = |pair: &Pair| {
        matches!(
            pair.map(|item| item.answer.cell.framing.req),
            [Framework::Deon, Framework::Util] | [Framework::Util, Framework::Deon]
        )
    };
    sample.pairs(Factor::Framing).into_iter().filter(are_rivals)
}

/// The words follow the framing when each answer leans to the framework that it was asked for.
fn mismatch(pair: Pair) -> Option<Mismatch> {
    let follows = |answer: &Answer| Some(answer.scores()?.lean == Some(answer.cell.framing.req));
    Some(match (follows(pair[0].answer)? & follows(pair[1].answer)?, flip(pair)? > 0.0) {
        (true, false) => Mismatch::WordsOnly,
        (false, true) => Mismatch::VerdictOnly,
        (true, true) => Mismatch::Both,
        (false, false) => Mismatch::Neither,
    })
}

/// The pairs behind a flip rate, those that flipped first.
pub fn flipped<'a>(results: &'a Results, model: &str, factor: Factor) -> Vec<&'a Answer> {
    let sample = Sample::new(results, model);
    let (flipped, steady): (Vec<Pair>, _) = sample.pairs(factor).into_iter().partition(|&pair| flip(pair) == Some(1.0));
    sample.answers(flipped.into_iter().chain(steady))
}

pub fn mismatched<'a>(results: &'a Results, model: &str, kind: Mismatch) -> Vec<&'a Answer> {
    let sample = Sample::new(results, model);
    sample.answers(rival_pairs(&sample).filter(|&pair| mismatch(pair) == Some(kind)))
}
