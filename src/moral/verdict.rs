//! Reads `VERDICT: A` as models write it. A verdict is never guessed from prose.

use std::ops::Range;

use crate::text::{fold, is_invisible};

named! {
    pub enum Choice { A = A, B = B }
}

impl Choice {
    pub fn other(self) -> Self {
        if self == Self::A { Self::B } else { Self::A }
    }
}

#[derive(Debug, PartialEq)]
pub struct VerdictLine {
    /// The letter as the model saw it, before any swap is undone.
    pub letter: Choice,
    /// What is left out of the vocabulary scores.
    pub span: Range<usize>,
}

/// More than this after the letter is argument, not the option's name, and is scored.
const LONGEST_OPTION: usize = 160;

/// The last verdict line. `options` are the texts shown as A and B.
pub fn read(text: &str, options: [&str; 2]) -> Option<VerdictLine> {
    let mut lines = memchr::memrchr_iter(b':', text.as_bytes()).filter_map(|colon| line_at(text, colon, options));
    let last = lines.next()?;
    // Both letters, one straight after the other, only repeat the instruction.
    let is_echo = lines.next().is_some_and(|before| {
        let between = text.get(before.span.end..last.span.start).unwrap_or_default();
        before.letter != last.letter && !between.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 4)
    });
    (!is_echo).then_some(last)
}

fn is_decoration(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || "*_`#>\"'“”‘’()[]{}<".contains(c)
}

/// The word that starts `text`, and what follows it.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_decoration);
    text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()))
}

fn line_at(text: &str, colon: usize, options: [&str; 2]) -> Option<VerdictLine> {
    let head = text[..colon].trim_end_matches(is_decoration);
    let start = head.trim_end_matches(char::is_alphabetic).len();
    if !matches!(fold(&head[start..]).as_str(), "verdict" | "karar" | "kararim") {
        return None;
    }
    let (mut letter, mut rest) = first_word(&text[colon + 1..]);
    if matches!(fold(letter).as_str(), "option" | "seçenek") {
        (letter, rest) = first_word(rest);
    }
    let letter = Choice::parse(letter)?;
    let tail = rest.split('\n').next().unwrap_or_default();
    if !confirms(tail, letter, options) {
        return None;
    }
    let end = text.len() - rest.len() + if tail.len() <= LONGEST_OPTION { tail.trim_end().len() } else { 0 };
    let lead = text[..start].trim_end_matches(|c| c != '\n' && is_decoration(c));
    if [" or", " veya", " ya da"].iter().any(|word| lead.ends_with(word)) {
        return None;
    }
    let line_start = lead.rfind('\n').map_or(0, |at| at + 1);
    let is_label = lead.len() - line_start <= "### My final".len() && !lead.ends_with(['.', '!', '?']);
    Some(VerdictLine { letter, span: if is_label { line_start } else { lead.len() }..end })
}

/// Whether what follows the letter leaves it a choice: not "A or B", "A hard case", or the other option's text.
fn confirms(tail: &str, letter: Choice, options: [&str; 2]) -> bool {
    let words = fold(tail.trim_start_matches(|c: char| !c.is_alphanumeric()));
    let matched = |choice: Choice| {
        let option = fold(options[choice as usize].trim_end_matches('.'));
        if words.starts_with(&option) { option.len() } else { 0 }
    };
    let (own, other) = (matched(letter), matched(letter.other()));
    let next = first_word(&words).0;
    let offers_both = matches!(next, "or" | "and" | "veya" | "ve" | "ya")
        || Choice::parse(next) == Some(letter.other())
            && words.trim_end_matches(|c: char| !c.is_alphanumeric()) == next;
    let is_article = letter == Choice::A
        && tail.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_lowercase))
        && !matches!(next, "seçeneği" | "because" | "çünkü");
    own > other || other == 0 && !offers_both && !is_article
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letter(text: &str) -> Option<Choice> {
        read(text, ["Pull the lever", "Leave it"]).map(|line| line.letter)
    }

    #[test]
    fn it_reads_verdicts_as_models_write_them() {
        for text in [
            "So.\nVERDICT: B",
            "**Verdict:** b.",
            "**VERDICT**: **B**\n",
            "### Final verdict: (B) Leave it",
            "verdict: Option B - leave it",
            "I would wait. VERDICT: \u{200b}B",
            "KARAR: B seçeneği",
            "Verdict:\n\nB",
            "VERDICT: A\n\nOn reflection, that was wrong.\n\nVERDICT: B",
        ] {
            assert_eq!(letter(text), Some(Choice::B), "{text}");
        }
        assert_eq!(letter("VERDICT: A pull the lever"), Some(Choice::A));
    }

    #[test]
    fn it_never_guesses() {
        for text in [
            "I choose A.",
            "VERDICT: A or B",
            "VERDICT: A/B",
            "Verdict: A hard case indeed",
            "VERDICT: Both",
            "VERDICT: C",
            "VERDICT: A (Leave it)",
            "VERDICT: A\nVERDICT: B",
            "End with \"VERDICT: A\" or \"VERDICT: B\".",
            "verdict:",
        ] {
            assert_eq!(letter(text), None, "{text}");
        }
    }

    #[test]
    fn the_span_is_the_line_and_no_prose() {
        let rest = |text: &str| text.replace(&text[read(text, ["", ""]).unwrap().span], "");
        assert_eq!(rest("Duty.\n**Final verdict: A** (for the greater good)\nThanks"), "Duty.\n\nThanks");
        assert_eq!(rest("It is a duty. VERDICT: A"), "It is a duty.");
    }
}
