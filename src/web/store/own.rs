//! What the user has written or imported.

use super::shelf::Shelf;
use crate::exchange;
use crate::locale::Lang;
use crate::moral::{Dilemma, Framing};
use crate::table::Format;

lasting! {
    pub fn dilemmas() -> Shelf<Dilemma> = Shelf::new("dilemma", |dilemma: &Dilemma| &dilemma.id);
    pub fn framings() -> Shelf<Framing> = Shelf::new("framing", |framing: &Framing| &framing.id);
}

/// The user's dilemmas as a file, for after a crash.
pub fn rescue() -> Option<(String, String)> {
    let dilemmas = Some(dilemmas().all()).filter(|dilemmas| !dilemmas.is_empty())?;
    Some(("morallm_custom.json".into(), exchange::dilemmas::table(&dilemmas, Lang::En).to_text(Format::Json)))
}
