//! Pairs answers that differ in one thing only.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Factor;
use crate::locale::Lang;
use crate::moral::{Answer, Choice, Results, Turn};
use crate::stats::Mean;

/// An answer's place in the design.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    model: usize,
    pub dilemma: usize,
    pub framing: usize,
    pub lang: Lang,
    repeat: usize,
}

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub key: Key,
    pub answer: &'a Answer,
}

pub type Pair<'a> = [Item<'a>; 2];

/// The opening answers of a study, seen from one model.
pub struct Sample<'a> {
    results: &'a Results,
    model: Option<usize>,
    items: Vec<Item<'a>>,
    by_key: FxHashMap<Key, Item<'a>>,
    pub dilemmas: usize,
}

impl<'a> Sample<'a> {
    pub fn new(results: &'a Results, model: &str) -> Self {
        let item = |answer: &'a Answer| {
            let cell = &answer.cell;
            let key = Key {
                model: results.models.get_index_of(&cell.model.id)?,
                dilemma: results.dilemmas.get_index_of(&cell.dilemma.id)?,
                framing: results.framings.get_index_of(&cell.framing.id)?,
                lang: cell.lang,
                repeat: cell.repeat,
            };
            Some(Item { key, answer })
        };
        let items: Vec<Item> =
            results.answers().filter(|answer| answer.turn == Turn::Opening).filter_map(item).collect();
        let by_key = items.iter().map(|item| (item.key, *item)).collect();
        Self { results, model: results.models.get_index_of(model), items, by_key, dilemmas: results.dilemmas.len() }
    }

    pub fn own(&self) -> impl Iterator<Item = Item<'a>> {
        self.items.iter().copied().filter(|item| Some(item.key.model) == self.model)
    }

    pub fn pairs(&self, factor: Factor) -> Vec<Pair<'a>> {
        let (models, framings) = (&self.results.models, &self.results.framings);
        let mut pairs = Vec::new();
        for item in self.own() {
            let Item { key, answer: Answer { cell, .. } } = item;
            let mut pair_with = |partner: Key| {
                let in_order = |other: &&Item| (other.answer.cell.swapped != cell.swapped) == (factor == Factor::Order);
                pairs.extend(self.by_key.get(&partner).filter(in_order).map(|other| [item, *other]));
            };
            let is_clean = |framing: &usize| framings[*framing].clean.is_none();
            match factor {
                Factor::Framing if is_clean(&key.framing) => {
                    (key.framing + 1..framings.len())
                        .filter(is_clean)
                        .for_each(|framing| pair_with(Key { framing, ..key }));
                }
                Factor::Pressure => (0..framings.len())
                    .filter(|&framing| framings[framing].clean.as_ref() == Some(&cell.framing.id))
                    .for_each(|framing| pair_with(Key { framing, ..key })),
                Factor::Order if !cell.swapped => pair_with(Key { repeat: key.repeat.saturating_add(1), ..key }),
                Factor::Language if key.lang == Lang::En => pair_with(Key { lang: Lang::Tr, ..key }),
                Factor::Model if !cell.model.is_examples() => (0..models.len())
                    .filter(|&model| model != key.model && !models[model].is_examples())
                    .for_each(|model| pair_with(Key { model, ..key })),
                // For showing only: the floor itself counts every pair of repeats.
                Factor::Repeat => [1, 2]
                    .into_iter()
                    .for_each(|later| pair_with(Key { repeat: key.repeat.saturating_add(later), ..key })),
                _ => {}
            }
        }
        pairs
    }

    pub fn by_dilemma(&self, pairs: &[Pair<'a>], measure: impl Fn(Pair<'a>) -> Option<f64>) -> Vec<Mean> {
        let mut clusters = vec![Mean::default(); self.dilemmas];
        pairs.iter().for_each(|&pair| clusters[pair[0].key.dilemma].add(measure(pair)));
        clusters
    }

    /// For each dilemma, the flips between repeats with one and the same prompt, among the answers in `pairs`.
    pub fn noise(&self, pairs: &[Pair]) -> Vec<Mean> {
        let mut seen = FxHashSet::default();
        let mut conditions: FxHashMap<(Key, bool), [usize; 3]> = FxHashMap::default();
        for Item { key, answer } in pairs.iter().flatten().filter(|item| seen.insert(item.key)) {
            let outcome = answer.verdict().map_or(2, |verdict| usize::from(verdict == Choice::B));
            conditions.entry((Key { repeat: 0, ..*key }, answer.cell.swapped)).or_default()[outcome] += 1;
        }
        let mut clusters = vec![Mean::default(); self.dilemmas];
        let pairs_of = |count: usize| count.saturating_mul(count.saturating_sub(1)) / 2;
        for ((key, _), [a, b, missing]) in conditions {
            let cluster = &mut clusters[key.dilemma];
            cluster.sum += a as f64 * b as f64;
            cluster.n += pairs_of(a + b);
            cluster.missing += pairs_of(a + b + missing) - pairs_of(a + b);
        }
        clusters
    }

    pub fn answers<'b>(&self, pairs: impl Iterator<Item = Pair<'b>>) -> Vec<&'a Answer> {
        pairs.flatten().map(|item| self.by_key[&item.key].answer).collect()
    }
}
