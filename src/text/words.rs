//! Splits text into folded words that remember where they stood, so highlights land on the original letters.

use std::ops::Range;

use super::{fold_char, is_invisible};

pub struct Words {
    folded: Vec<u8>,
    words: Vec<Word>,
}

struct Word {
    span: Range<usize>,
    folded: Range<usize>,
    /// Only spaces, hyphens, apostrophes or emphasis marks part it from the word before, so both can be one phrase.
    continues_phrase: bool,
}

impl Words {
    pub fn of(text: &str) -> Self {
        let mut all = Self { folded: Vec::with_capacity(text.len()), words: Vec::with_capacity(text.len() / 5) };
        let (mut at, mut continues_phrase) = (0, false);
        while let Some(c) = text[at..].chars().next() {
            if c.is_alphanumeric() {
                let folded_from = all.folded.len();
                let end = at + all.fold_word(&text[at..]);
                all.words.push(Word { span: at..end, folded: folded_from..all.folded.len(), continues_phrase });
                (at, continues_phrase) = (end, true);
            } else {
                continues_phrase &=
                    c.is_whitespace() || matches!(c, '-' | '‐' | '‑' | '\'' | '’' | '*' | '_') || is_invisible(c);
                at += c.len_utf8();
            }
        }
        all
    }

    /// Folds the word that starts `text`, and returns its length there.
    fn fold_word(&mut self, text: &str) -> usize {
        let mut end = 0;
        loop {
            let ascii = text[end..].bytes().take_while(u8::is_ascii_alphanumeric).count();
            self.folded.extend(text.as_bytes()[end..end + ascii].iter().map(u8::to_ascii_lowercase));
            end += ascii;
            match text[end..].chars().next().filter(|c| !c.is_ascii()) {
                Some(c) if c.is_alphanumeric() => {
                    self.push(fold_char(c));
                    end += c.len_utf8();
                }
                Some(c @ ('\u{300}'..='\u{36f}' | '\u{ad}')) => {
                    self.combine(c);
                    end += c.len_utf8();
                }
                _ => return end,
            }
        }
    }

    /// Text from macOS or a PDF may hold a Turkish letter as a plain letter and a combining mark.
    fn combine(&mut self, mark: char) {
        let letter = match (self.folded.last(), mark) {
            (Some(b'c'), '\u{327}') => 'ç',
            (Some(b's'), '\u{327}') => 'ş',
            (Some(b'g'), '\u{306}') => 'ğ',
            (Some(b'o'), '\u{308}') => 'ö',
            (Some(b'u'), '\u{308}') => 'ü',
            _ => return,
        };
        self.folded.pop();
        self.push(letter);
    }

    fn push(&mut self, c: char) {
        self.folded.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes());
    }

    pub fn count(&self) -> usize {
        self.words.len()
    }

    pub fn folded(&self, at: usize) -> &[u8] {
        &self.folded[self.words[at].folded.clone()]
    }

    pub fn continues_phrase(&self, at: usize) -> bool {
        self.words.get(at).is_some_and(|word| word.continues_phrase)
    }

    /// Where a run of words stands in the original text.
    pub fn span(&self, words: Range<usize>) -> Range<usize> {
        self.words[words.start].span.start..self.words[words.end - 1].span.end
    }
}
