//! Whole studies of any instrument: this is the one place that knows them all.

use serde::{Deserialize, Serialize};

use super::{answers, saved_page};
use crate::locale::{Lang, Localized, Result};
use crate::model::{Source, Usage};
use crate::moral;
use crate::study::{Header, Instrument, Plan, Study, is_study};
use crate::table::{Format, Table};

pub fn plans(study: &Study) -> Result<Vec<Box<dyn Plan>>> {
    fn boxed<P: Plan + serde::de::DeserializeOwned + 'static>(study: &Study) -> Result<Vec<Box<dyn Plan>>> {
        Ok(study.plans::<P>()?.into_iter().map(|plan| Box::new(plan) as _).collect())
    }
    match study.header.instrument {
        Instrument::Moral => boxed::<moral::Design>(study),
        _ => todo!(),
    }
}

/// Gives a study's rows, one for each answer, loop or run, to `take`.
pub fn with_rows<T>(study: &Study, take: impl FnOnce(&Table) -> T) -> Result<T> {
    Ok(match study.header.instrument {
        Instrument::Moral => take(&moral::Results::of(study.clone())?.table()),
        _ => todo!(),
    })
}

pub fn rows(study: &Study, format: Format) -> Result<String> {
    with_rows(study, |table| table.to_text(format))
}

/// What a list shows of a study without opening it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub header: Header,
    pub name: String,
    pub models: Vec<String>,
    pub sources: Vec<Source>,
    pub replies: usize,
    pub not_ok: usize,
    pub usage: Usage,
    /// Whether any of its models can be called.
    pub can_run: bool,
}

impl Summary {
    pub fn of(study: &Study) -> Result<Self> {
        let plans = plans(study)?;
        let models = || plans.iter().flat_map(|plan| plan.models());
        let ids: indexmap::IndexSet<&str> = models().map(|model| model.id.as_str()).collect();
        Ok(Self {
            header: study.header.clone(),
            name: study.name().into(),
            models: ids.into_iter().map(String::from).collect(),
            sources: Source::ALL
                .iter()
                .copied()
                .filter(|source| study.journal().iter().any(|entry| entry.reply.source == *source))
                .collect(),
            replies: study.entries().count(),
            not_ok: study.entries().filter(|entry| !entry.reply.is_ok()).count(),
            usage: study.usage(),
            can_run: models().any(|model| model.endpoint.is_some()),
        })
    }

    pub fn title(&self, lang: Lang) -> String {
        if self.name.is_empty() {
            format!("{} · {}", self.header.instrument.label(lang), self.models.join(", "))
        } else {
            self.name.clone()
        }
    }
}

#[derive(Default)]
pub struct Opened {
    pub studies: Vec<Study>,
    /// What was assumed or dropped, for the user to see.
    pub notices: Vec<Localized>,
}

/// Opens anything that holds results: a study, a saved page, or a table. It never makes a call.
/// `header` names a study that had none.
pub async fn open(text: &str, lang: Option<Lang>, header: &dyn Fn(Instrument) -> Header) -> Result<Opened> {
    let mut opened = Opened::default();
    if saved_page::is_page(text) {
        for study in saved_page::read(text)? {
            opened.read_study(&study).await?;
        }
    } else if is_study(text) {
        opened.read_study(text).await?;
    } else {
        let mut imported = answers::read(text, lang).await?;
        opened.notices.append(&mut imported.notices);
        opened.studies.push(imported.into_study(header(Instrument::Moral)));
    }
    Ok(opened)
}

impl Opened {
    pub async fn read_study(&mut self, text: &str) -> Result<()> {
        let (study, length) = Study::read(text).await?;
        let empty = Study::new(study.header.clone());
        plans(&study)?.iter().try_for_each(|plan| plan.check(&empty))?;
        self.notices.extend((length < text.len()).then(|| message!(study.torn_line)));
        self.studies.push(study);
        Ok(())
    }
}
