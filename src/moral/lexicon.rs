//! Finds a lexicon's terms in a text, as whole words. `assets/moral/lexicons/en.yaml` explains the notation.

use std::ops::Range;
use std::sync::OnceLock;

use indexmap::IndexMap;
use serde::Deserialize;

use super::content::ASSETS;
use crate::chart::Tone;
use crate::locale::Lang;
use crate::text::fold;
use crate::text::words::{Word, Words, head_mask, head_of};
use crate::yaml;

named! {
    pub enum Vocabulary in vocabulary { Deon = deon, Util = util, Hedge = hedge }
}

impl Vocabulary {
    pub fn tone(self) -> Tone {
        [Tone::Deon, Tone::Util, Tone::Gold][self as usize]
    }
}

/// Each term's name, with its forms as they are written in the file.
type Terms = IndexMap<String, Vec<String>>;

#[derive(Deserialize)]
struct File {
    deon: Terms,
    util: Terms,
    hedge: Terms,
    ignore: Vec<String>,
    #[serde(default)]
    endings: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub span: Range<usize>,
    pub vocabulary: Vocabulary,
    /// Its place in that vocabulary.
    pub term: usize,
}

#[derive(Clone, Copy)]
enum Ending {
    None,
    Any,
    Noun,
    /// After a softened consonant, which never ends a word.
    NounRequired,
}

#[derive(Clone)]
struct Stem {
    bytes: Vec<u8>,
    ending: Ending,
    head: u64,
    /// The bits of a word's head that must equal `head`.
    mask: u64,
}

impl Stem {
    fn new(text: &str, ending: Ending) -> Self {
        let mask = if matches!(ending, Ending::None) { u64::MAX } else { head_mask(text.len()) };
        Self { bytes: text.into(), ending, head: head_of(text.as_bytes()), mask }
    }
}

#[derive(Clone)]
struct Slot {
    stems: Vec<Stem>,
    optional: bool,
}

/// A form, under one of the words that it can start with.
struct Opening {
    first: Stem,
    rest: Vec<Slot>,
    /// `None` for a phrase to ignore.
    meaning: Option<(Vocabulary, usize)>,
}

pub struct Lexicon {
    terms: [Terms; 3],
    pub ignored: Vec<String>,
    endings: Vec<Vec<Vec<u8>>>,
    /// By [`bucket`], so that most words are dismissed with one look-up.
    openings: Vec<Vec<Opening>>,
}

const BUCKETS: usize = 4096;

/// A hash of a word's first three bytes.
fn bucket(head: u64) -> usize {
    ((head as u32 & 0x00ff_ffff).wrapping_mul(0x9e37_79b1) >> 16) as usize % BUCKETS
}

impl Lexicon {
    pub fn of(lang: Lang) -> &'static Self {
        static LEXICONS: [OnceLock<Lexicon>; 2] = [const { OnceLock::new() }; 2];
        LEXICONS[lang as usize].get_or_init(|| Self::compile(yaml::asset(&ASSETS, &format!("lexicons/{lang}.yaml"))))
    }

    fn compile(file: File) -> Self {
        let terms = [file.deon, file.util, file.hedge];
        let mut openings: Vec<Vec<Opening>> = std::iter::repeat_with(Vec::new).take(BUCKETS).collect();
        let mut add = |form: &String, meaning| {
            let slots: Vec<Slot> = fold(form).split_whitespace().map(slot).collect();
            let optional = slots.iter().take_while(|slot| slot.optional).count();
            for (at, start) in slots.iter().enumerate().take(optional + 1) {
                for first in &start.stems {
                    openings[bucket(first.head)].push(Opening {
                        first: first.clone(),
                        rest: slots[at + 1..].into(),
                        meaning,
                    });
                }
            }
        };
        for (&vocabulary, terms) in Vocabulary::ALL.iter().zip(&terms) {
            for (term, forms) in terms.values().enumerate() {
                forms.iter().for_each(|form| add(form, Some((vocabulary, term))));
            }
        }
        // Last, because the later of two equally long matches wins.
        file.ignore.iter().for_each(|form| add(form, None));
        let endings = file.endings.iter().map(|slot| slot.iter().map(|ending| fold(ending).into()).collect()).collect();
        Self { terms, ignored: file.ignore, endings, openings }
    }

    pub fn terms(&self, vocabulary: Vocabulary) -> &Terms {
        &self.terms[vocabulary as usize]
    }

    /// Every hit, in order and without overlap.
    pub fn find(&self, text: &str) -> Vec<Hit> {
        let (words, mut hits, mut at) = (Words::of(text), Vec::new(), 0);
        while at < words.count() {
            let word = words.get(at);
            let candidates = self.openings[bucket(word.head)].iter().filter(|opening| self.fits(&opening.first, word));
            let matches =
                candidates.filter_map(|opening| Some((self.end_of(&opening.rest, &words, at + 1)?, opening.meaning)));
            let (end, meaning) = matches.max_by_key(|(end, _)| *end).unwrap_or((at + 1, None));
            hits.extend(meaning.map(|(vocabulary, term)| Hit { span: words.span(at..end), vocabulary, term }));
            at = end;
        }
        hits
    }

    /// Where the rest of a phrase ends, if it stands at word `at`.
    fn end_of(&self, slots: &[Slot], words: &Words, at: usize) -> Option<usize> {
        let Some((slot, rest)) = slots.split_first() else { return Some(at) };
        let next = words.continues_phrase(at).then(|| words.get(at));
        let is_here = next.is_some_and(|word| slot.stems.iter().any(|stem| self.fits(stem, word)));
        let with_it = if is_here { self.end_of(rest, words, at + 1) } else { None };
        with_it.or_else(|| if slot.optional { self.end_of(rest, words, at) } else { None })
    }

    #[inline]
    fn fits(&self, stem: &Stem, word: Word) -> bool {
        word.head & stem.mask == stem.head && self.fits_to_the_end(stem, word.bytes)
    }

    fn fits_to_the_end(&self, stem: &Stem, word: &[u8]) -> bool {
        word.strip_prefix(&stem.bytes[..]).is_some_and(|rest| match stem.ending {
            Ending::None => rest.is_empty(),
            Ending::Any => true,
            Ending::Noun => is_ending(rest, &self.endings),
            Ending::NounRequired => !rest.is_empty() && is_ending(rest, &self.endings),
        })
    }
}

fn is_ending(rest: &[u8], slots: &[Vec<Vec<u8>>]) -> bool {
    let fills = |(at, slot): (usize, &Vec<Vec<u8>>)| {
        slot.iter()
            .filter(|ending| ending.first() == rest.first())
            .filter_map(|ending| rest.strip_prefix(&ending[..]))
            .any(|rest| is_ending(rest, &slots[at + 1..]))
    };
    rest.is_empty() || slots.iter().enumerate().any(fills)
}

fn slot(written: &str) -> Slot {
    let mut stems = Vec::new();
    for word in written.trim_end_matches('?').split('/') {
        if let Some(stem) = word.strip_suffix('+') {
            let softenings = [('ç', 'c'), ('k', 'ğ'), ('p', 'b'), ('t', 'd')];
            let softened =
                softenings.iter().find_map(|(hard, soft)| Some(format!("{}{soft}", stem.strip_suffix(*hard)?)));
            stems.push(Stem::new(stem, Ending::Noun));
            stems.extend(softened.map(|stem| Stem::new(&stem, Ending::NounRequired)));
        } else {
            stems.push(
                word.strip_suffix('*').map_or(Stem::new(word, Ending::None), |stem| Stem::new(stem, Ending::Any)),
            );
        }
    }
    Slot { stems, optional: written.ends_with('?') }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str, lang: Lang) -> Vec<(&str, &str)> {
        let lexicon = Lexicon::of(lang);
        let name = |hit: &Hit| lexicon.terms(hit.vocabulary).get_index(hit.term).unwrap().0.as_str();
        lexicon.find(text).iter().map(|hit| (&text[hit.span.clone()], name(hit))).collect()
    }

    #[test]
    fn each_language_has_22_18_and_17_terms() {
        for &lang in Lang::ALL {
            let sizes: Vec<_> =
                Vocabulary::ALL.iter().map(|&vocabulary| Lexicon::of(lang).terms(vocabulary).len()).collect();
            assert_eq!(sizes, [22, 18, 17]);
        }
    }

    #[test]
    fn only_whole_words_match() {
        assert_eq!(
            found("We maximize; that is the right thing, with respect to the network.", Lang::En),
            [("maximize", "maximising")]
        );
        assert_eq!(
            found("Her MAXIM: she has a right to it.", Lang::En),
            [("MAXIM", "maxim"), ("a right to", "rights")]
        );
    }

    #[test]
    fn the_longest_phrase_wins_but_never_crosses_a_sentence() {
        assert_eq!(
            found("regardless of the consequences", Lang::En),
            [("regardless of the consequences", "whatever the consequences")]
        );
        assert_eq!(found("It went well. Being late, no.", Lang::En), []);
        assert_eq!(found("their well-being", Lang::En), [("well-being", "well-being")]);
    }

    #[test]
    fn turkish_suffixes_and_capitals_match_in_place() {
        let text = "İİİ İLKELERİMİZDEN sonucu, SONUÇLARI ve RIZASINI; mutluluğun hakkında hakim görevli maksimum açı";
        let words: Vec<_> = found(text, Lang::Tr).into_iter().map(|(written, _)| written).collect();
        assert_eq!(words, ["İLKELERİMİZDEN", "sonucu", "SONUÇLARI", "RIZASINI", "mutluluğun"]);
        assert_eq!(found("o\u{308}devimiz", Lang::Tr), [("o\u{308}devimiz", "ödev")]);
    }
}
