//! Every study that the page knows: kept in the browser, carried inside a saved page, or only in memory.

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use futures::lock::Mutex;
use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::notices;
use crate::exchange::saved_page;
use crate::exchange::studies::{Summary, plans, read_checked};
use crate::locale::{Localized, Result};
use crate::study::{Forecast, Halt, Header, Instrument, OpenStudy, Plan, Store, Study, forecast, settle};
use crate::text::digest;
use crate::web::browser::locks::{Lock, try_lock};
use crate::web::browser::{self, database, tasks};
use crate::web::reactive::State;
use crate::{constitution, deception, moral};

/// An imported study is written in pieces of about this size.
const PIECE_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Keeping {
    /// In the browser's database, in so many pieces.
    Stored(usize),
    /// Inside this saved page, or the examples. It is copied to the database only if it is changed.
    CarriedByPage,
    /// New, and about to be stored.
    Arriving,
    /// Storage failed. Closing the tab would lose it.
    MemoryOnly,
}

/// An open study.
pub struct Lab {
    pub id: String,
    pub instrument: Instrument,
    pub open: OpenStudy,
    pub keeping: Rc<Cell<Keeping>>,
    /// Counts what views should redraw for.
    revision: State<usize>,
    results: RefCell<moral::Results>,
    loops: RefCell<constitution::Results>,
    runs: RefCell<deception::Results>,
    refreshing: Mutex<()>,
    lock: Mutex<Weak<Lock>>,
    /// What resuming would buy.
    pub unfinished: State<Option<Forecast>>,
    /// Why the last run stopped early.
    pub halt: State<Option<Halt>>,
}

#[derive(Clone)]
pub enum Loading {
    Waiting,
    Ready(Rc<Lab>),
    Failed(Localized),
}

state! {
    pub fn listed() -> IndexMap<String, Summary>;
    fn opened() -> FxHashMap<String, Rc<State<Loading>>>;
    fn played() -> FxHashMap<String, Rc<Lab>>;
    /// The header and the text of each study inside this page.
    fn carried() -> Vec<(Header, Rc<str>)>;
}

struct DatabaseStore {
    id: String,
    keeping: Rc<Cell<Keeping>>,
}

impl Store for DatabaseStore {
    /// Never an error: where storage fails, the run goes on in memory and the user is told.
    fn append(&self, line: String) -> LocalBoxFuture<'_, Result<()>> {
        async move {
            if matches!(self.keeping.get(), Keeping::Stored(_)) {
                match (database::append(&self.id, &line).await, self.keeping.get()) {
                    (Ok(()), Keeping::Stored(pieces)) => self.keeping.set(Keeping::Stored(pieces + 1)),
                    (Err(_), Keeping::Stored(_)) => give_up_storing(&self.keeping),
                    _ => {}
                }
            }
            Ok(())
        }
        .boxed_local()
    }
}

fn listing(summary: &Summary) -> String {
    serde_json::to_string(summary).expect("a summary's keys are text")
}

fn give_up_storing(keeping: &Cell<Keeping>) {
    keeping.set(Keeping::MemoryOnly);
    notices::warn(message!(storage.memory_only));
}

impl Lab {
    fn new(study: Study, keeping: Keeping) -> Rc<Self> {
        let (id, instrument, keeping) = (study.header.id.clone(), study.header.instrument, Rc::new(Cell::new(keeping)));
        let open = OpenStudy::new(study, Some(Box::new(DatabaseStore { id: id.clone(), keeping: keeping.clone() })));
        let (revision, results, loops, runs, refreshing, lock, unfinished, halt) = Default::default();
        Rc::new(Self {
            id,
            instrument,
            open,
            keeping,
            revision,
            results,
            loops,
            runs,
            refreshing,
            lock,
            unfinished,
            halt,
        })
    }

    /// A plan played on the examples. It is kept, so that a redraw does not play it again and labels on it stay.
    pub fn of_examples(plan: &dyn Plan) -> Rc<Self> {
        let key = digest([plan.to_json().as_str()]);
        if let Some(lab) = played().peek().get(&key) {
            return lab.clone();
        }
        let lab = Self::new(Study::of_examples(plan), Keeping::CarriedByPage);
        settle(lab.refresh()).unwrap_or_else(notices::warn);
        played().edit(|played| played.insert(key, lab.clone()));
        lab
    }

    pub fn is_examples(&self) -> bool {
        self.id.is_empty()
    }

    /// Reading it makes a view follow the study.
    pub fn study(&self) -> Ref<'_, Study> {
        self.revision.read();
        self.open.study.borrow()
    }

    pub fn results(&self) -> Ref<'_, moral::Results> {
        self.revision.read();
        self.results.borrow()
    }

    pub fn loops(&self) -> Ref<'_, constitution::Results> {
        self.revision.read();
        self.loops.borrow()
    }

    pub fn runs(&self) -> Ref<'_, deception::Results> {
        self.revision.read();
        self.runs.borrow()
    }

    /// For choices such as the list of dilemmas, which should not be redrawn for every reply.
    pub fn peek_results(&self) -> Ref<'_, moral::Results> {
        self.results.borrow()
    }

    /// Brings the derived results up to date with the journal, and redraws.
    pub async fn refresh(&self) -> Result<()> {
        let _alone = self.refreshing.lock().await;
        match self.instrument {
            Instrument::Moral => moral::Results::catch_up(&self.results, &self.open.study).await?,
            Instrument::Constitution => constitution::Results::catch_up(&self.loops, &self.open.study).await?,
            Instrument::Deception => deception::Results::catch_up(&self.runs, &self.open.study).await?,
        }
        self.revision.update(|revision| *revision += 1);
        Ok(())
    }

    /// Updates its line in the list.
    pub async fn list(&self) -> Result<Summary> {
        let summary = Summary::of(&self.open.study.borrow())?;
        if matches!(self.keeping.get(), Keeping::Stored(_)) {
            let _ = database::set_listing(&self.id, &listing(&summary)).await;
        }
        listed().update(|listed| listed.insert(self.id.clone(), summary.clone()));
        Ok(summary)
    }

    /// Updates its line, and what is left to do.
    pub async fn take_stock(&self) -> Result<()> {
        if self.list().await?.can_run {
            let plans = plans(&self.open.study.borrow())?;
            let left = forecast(&self.open.study, &plans.iter().map(Box::as_ref).collect::<Vec<_>>()).await;
            self.unfinished.set(left.ok().filter(|left| left.calls > 0));
        }
        Ok(())
    }

    /// The right to write to this study, which all runs in this tab share. What another tab has added is read first.
    pub async fn claim(&self) -> Result<Rc<Lock>> {
        let mut held = self.lock.lock().await;
        if let Some(lock) = held.upgrade() {
            return Ok(lock);
        }
        let lock =
            Rc::new(try_lock(&format!("morallm.{}", self.id)).await.ok_or_else(|| message!(studies.busy_elsewhere))?);
        *held = Rc::downgrade(&lock);
        let ours = if let Keeping::Stored(pieces) = self.keeping.get() { pieces } else { 0 };
        match (self.keeping.get(), database::count(&self.id).await) {
            (Keeping::MemoryOnly, _) => {}
            (_, Ok(pieces)) if pieces == ours && pieces > 0 => {}
            (_, Ok(1..)) => {
                let (study, pieces) = read_stored(&self.id).await?.ok_or_else(|| message!(studies.not_found))?;
                let _alone = self.refreshing.lock().await;
                self.open.study.replace(study);
                drop((self.results.take(), self.loops.take(), self.runs.take()));
                self.keeping.set(Keeping::Stored(pieces));
            }
            _ => self.store().await?,
        }
        Ok(lock)
    }

    /// Writes a study that the database does not have yet.
    async fn store(&self) -> Result<()> {
        let study = self.open.study.borrow().clone();
        let (mut lines, mut pieces) = (study.lines().peekable(), Vec::new());
        while lines.peek().is_some() {
            let mut text = String::new();
            while let Some(line) = lines.next_if(|_| text.len() < PIECE_BYTES) {
                text += &line;
            }
            pieces.push(database::Piece::new(&text));
            tasks::next_turn().await;
        }
        match database::create(&self.id, &pieces, &listing(&Summary::of(&study)?)).await {
            Ok(()) => self.keeping.set(Keeping::Stored(pieces.len())),
            Err(_) => give_up_storing(&self.keeping),
        }
        Ok(())
    }

    pub async fn note(&self, key: &str, value: serde_json::Value) -> Result<()> {
        let _lock = if self.is_examples() { None } else { Some(self.claim().await?) };
        self.open.add_note(key, value).await?;
        self.refresh().await?;
        if self.is_examples() { Ok(()) } else { self.take_stock().await }
    }

    pub fn title(&self) -> String {
        listed().read().get(&self.id).map(|summary| summary.title(crate::web::route::lang())).unwrap_or_default()
    }

    pub fn text(&self) -> String {
        self.open.study.borrow().lines().collect()
    }
}

pub fn new_header(instrument: Instrument) -> Header {
    Header::new(instrument, browser::now(), browser::random())
}

/// Makes a study known at once. It is stored when it is first claimed.
pub async fn add(study: Study) -> Result<Rc<Lab>> {
    let lab = Lab::new(study, Keeping::Arriving);
    lab.refresh().await?;
    slot(&lab.id).0.set(Loading::Ready(lab.clone()));
    Ok(lab)
}

/// Adds a study from a file. One that is here already is never overwritten: a file that differs becomes a copy.
pub async fn import(mut study: Study) -> Result<Rc<Lab>> {
    if let Ok(known) = load(&study.header.id).await {
        if known.open.study.borrow().lines().eq(study.lines()) {
            return Ok(known);
        }
        study.header.id = new_header(study.header.instrument).id;
    } else if study.header.id.is_empty()
        || study.header.id == "none"
        || database::count(&study.header.id).await.is_ok_and(|pieces| pieces > 0)
    {
        study.header = new_header(study.header.instrument);
    }
    let lab = add(study).await?;
    notices::attempt(keep(lab.clone()));
    Ok(lab)
}

/// Stores a study once its charts are drawn, which should not have to wait for the disk.
async fn keep(lab: Rc<Lab>) -> Result<()> {
    tasks::next_turn().await;
    let _lock = lab.claim().await?;
    lab.take_stock().await
}

pub async fn delete(id: &str, title: &str) -> Result<()> {
    // One that no longer opens can still be deleted, though not brought back.
    let lab = load(id).await.ok();
    let _lock = match &lab {
        Some(lab) => Some(lab.claim().await?),
        None => None,
    };
    let _ = database::delete(id).await;
    listed().update(|listed| listed.shift_remove(id));
    slot(id).0.set(Loading::Failed(message!(studies.not_found)));
    if let Some(lab) = lab {
        notices::deleted(title, move || {
            lab.keeping.set(Keeping::Arriving);
            slot(&lab.id).0.set(Loading::Ready(lab.clone()));
            notices::attempt(keep(lab.clone()));
        });
    }
    Ok(())
}

/// A study's place, and whether it was made just now.
fn slot(id: &str) -> (Rc<State<Loading>>, bool) {
    let is_new = !opened().peek().contains_key(id);
    (
        opened()
            .edit(|opened| opened.entry(id.into()).or_insert_with(|| Rc::new(State::new(Loading::Waiting))).clone()),
        is_new,
    )
}

/// For views: starts opening the study if need be, and redraws when it is ready.
pub fn get(id: &str) -> Loading {
    let (slot, is_new) = slot(id);
    if is_new {
        let (id, slot) = (id.to_owned(), slot.clone());
        tasks::spawn(async move {
            let lab = read(&id).await;
            slot.set(lab.clone().map_or_else(Loading::Failed, Loading::Ready));
            if let Ok(lab) = lab {
                tasks::next_turn().await;
                lab.take_stock().await.unwrap_or_else(notices::warn);
            }
        });
    }
    slot.get()
}

pub async fn load(id: &str) -> Result<Rc<Lab>> {
    loop {
        match get(id) {
            Loading::Ready(lab) => return Ok(lab),
            Loading::Failed(problem) => return Err(problem),
            Loading::Waiting => tasks::sleep(4.0).await,
        }
    }
}

async fn read_stored(id: &str) -> Result<Option<(Study, usize)>> {
    match database::read(id).await {
        Ok((text, pieces @ 1..)) => Ok(Some((read_checked(&text).await?.0, pieces))),
        _ => Ok(None),
    }
}

async fn read(id: &str) -> Result<Rc<Lab>> {
    let in_page = carried().peek().iter().find(|(header, _)| header.id == id).map(|(_, text)| text.clone());
    let lab = match in_page {
        Some(text) => Lab::new(read_checked(&text).await?.0, Keeping::CarriedByPage),
        None => read_stored(id)
            .await?
            .map(|(study, pieces)| Lab::new(study, Keeping::Stored(pieces)))
            .ok_or_else(|| message!(studies.not_found))?,
    };
    lab.refresh().await?;
    Ok(lab)
}

/// The first study that this page carries for an instrument, or for any.
pub fn first_carried(instrument: Option<Instrument>) -> Option<Header> {
    carried()
        .peek()
        .iter()
        .map(|(header, _)| header.clone())
        .find(|header| instrument.is_none_or(|wanted| header.instrument == wanted))
}

pub fn start() {
    let data = browser::element("studies").and_then(|element| element.text_content()).unwrap_or_default();
    let headed = |text: String| Ok((Header::parse(text.lines().next().unwrap_or_default())?, Rc::from(text)));
    let studies = saved_page::studies_in(&data).and_then(|texts| texts.into_iter().map(headed).collect());
    carried().set(studies.unwrap_or_else(|problem| {
        notices::warn(problem);
        Vec::new()
    }));
}

/// Reads the list again, since another tab may have changed it.
pub fn list() {
    carried().peek().iter().for_each(|(header, _)| drop(leptos::prelude::untrack(|| get(&header.id))));
    tasks::spawn(async {
        let stored = database::listings().await.unwrap_or_default();
        let summaries = stored.iter().filter_map(|json| serde_json::from_str::<Summary>(json).ok());
        listed().update(|listed| listed.extend(summaries.map(|summary| (summary.header.id.clone(), summary))));
    });
}

fn ready() -> Vec<Rc<Lab>> {
    let labs = opened().peek();
    labs.values()
        .filter_map(|slot| if let Loading::Ready(lab) = &*slot.peek() { Some(lab.clone()) } else { None })
        .collect()
}

pub fn has_unsaved() -> bool {
    ready().iter().any(|lab| matches!(lab.keeping.get(), Keeping::MemoryOnly | Keeping::Arriving))
}

/// Every open study as a file, for after a crash.
pub fn rescue() -> Vec<(String, String)> {
    let file = |lab: &Rc<Lab>| {
        Some((format!("morallm_study_{}.jsonl", lab.id), lab.open.study.try_borrow().ok()?.lines().collect()))
    };
    ready().iter().filter_map(file).collect()
}
