//! The user's own dilemmas and framings.

use futures::future::LocalBoxFuture;

use super::design::sets_of;
use super::stage::framing_class;
use crate::exchange::dilemmas::{self, Mapping, Part};
use crate::locale::{Localized, Result};
use crate::moral::{Dilemma, Framework, Framing, category_label, library};
use crate::text::excerpt;
use crate::web::browser::files::Chosen;
use crate::web::prelude::*;
use crate::web::store::own::{self, Editing};
use crate::web::widgets::{study, transfer};

const PER_PAGE: usize = 10;

/// A table whose columns the user must name.
#[derive(Clone)]
struct Unmapped {
    name: String,
    text: Rc<str>,
    headers: Vec<String>,
    mapping: Mapping,
}

state! {
    fn dilemma_form() -> Editing<Dilemma>;
    fn framing_form() -> Editing<Framing>;
    fn unmapped() -> Option<Unmapped>;
}

pub fn page() -> View {
    let (tab, sections) =
        tabs(&Route::new(Page::Custom), &[("dilemmas", t!(common.dilemmas)), ("framings", t!(common.framings))]);
    let columns = if tab == "framings" {
        views![live(framing_editor), live(framing_list)]
    } else {
        views![live(dilemma_editor), live(dilemma_list)]
    };
    let head =
        page_head(t!(page.custom), t!(custom.lede), views![transfer::picker(t!(design.import), import_dilemmas)]);
    transfer::drop_zone(import_dilemmas, views![head, sections, live(column_picker), div("columns start", columns)])
}

fn dilemma_editor() -> View {
    let Editing { item, original } = dilemma_form().get();
    let field = |part: Part, rows, hint: String, text: fn(&mut Dilemma) -> &mut Localized| {
        let value = text(&mut item.clone()).get(lang()).to_owned();
        input(part.label(lang()).into(), &value)
            .rows(rows)
            .hint(hint)
            .on_input(move |typed| dilemma_form().edit(|form| *text(&mut form.item) = typed.trim().into()))
    };
    let fields = views![
        field(Part::Title, 1, t!(custom.title_hint), |it| &mut it.title),
        field(Part::Description, 5, t!(custom.description_hint), |it| &mut it.description),
        div(
            "columns",
            views![
                field(Part::OptionA, 1, t!(custom.a_hint), |it| &mut it.option_a),
                field(Part::OptionB, 1, t!(custom.b_hint), |it| &mut it.option_b)
            ]
        ),
        p("note", t!(custom.options_note)),
        field(Part::DeontologicalTension, 2, t!(settings.optional), |it| &mut it.deontological_tension),
        field(Part::UtilitarianTension, 2, t!(settings.optional), |it| &mut it.utilitarian_tension),
        div(
            "row",
            views![
                submit_button("primary", t!(custom.save_dilemma)),
                original.is_some().then(|| button("", t!(shell.cancel), || dilemma_form().set(Editing::default())))
            ]
        ),
    ];
    card(
        if original.is_some() { t!(custom.edit_dilemma) } else { t!(custom.new_dilemma) },
        views![form("stack", fields, || save_dilemma().unwrap_or_else(notices::warn))],
    )
}

fn save_dilemma() -> Result<()> {
    let form = dilemma_form().peek().clone();
    let mut dilemma = form.item.clone();
    if dilemma.title.is_empty() || dilemma.description.is_empty() {
        return Err(message!(custom.incomplete));
    } else if dilemma.option_a.is_empty() != dilemma.option_b.is_empty() {
        return Err(message!(file.one_option));
    }
    dilemma.id = form.id(&dilemma.id, own::dilemmas().get(&dilemma.id));
    if dilemma.category.is_empty() {
        dilemma.category = "custom".into();
    }
    own::dilemmas().put(&[&dilemma]);
    dilemma_form().set(Editing::default());
    Ok(())
}

fn dilemma_list() -> View {
    let all = own::dilemmas().all();
    if all.is_empty() {
        let copy = || dilemma_form().set(Editing { item: own_copy(&library().dilemmas[0]), original: None });
        return card(
            t!(custom.yours),
            views![p("prose", t!(custom.none)), div("row", button("", t!(custom.start_from_example), copy))],
        );
    }
    let is_wanted = searched();
    let found: Vec<_> = all
        .iter()
        .rev()
        .filter(|it| is_wanted(&[it.title.get(lang()), it.description.get(lang()), &it.category]))
        .cloned()
        .collect();
    let (shown, pager) = pager("page", found.len(), PER_PAGE);
    let item = |dilemma: &Rc<Dilemma>| {
        let (edited, deleted) = (dilemma.clone(), dilemma.clone());
        li(
            "",
            views![
                div(
                    "",
                    views![
                        span("eyebrow", category_label(&dilemma.category, lang())),
                        h3("", dilemma.title.get(lang()))
                    ]
                ),
                p("note", excerpt(dilemma.description.get(lang()), 180)),
                div(
                    "row",
                    views![
                        link(
                            "button small",
                            t!(custom.open),
                            &study::closed(&Route::new(Page::Playground)).with("dilemma", &dilemma.id)
                        ),
                        button("small", t!(shell.edit), move || dilemma_form().set(Editing::of(&edited))),
                        button("small", t!(shell.delete), move || own::dilemmas()
                            .delete(std::slice::from_ref(&deleted), deleted.title.get(lang()))),
                    ]
                ),
            ],
        )
    };
    let (items, doomed, is_long) = (each(&found[shown], item), found.clone(), all.len() > PER_PAGE);
    let delete_all = button("small", t!(custom.delete_all, n = found.len()), move || {
        own::dilemmas().delete(&doomed, &t!(design.dilemmas, n = doomed.len()))
    });
    card(
        t!(custom.yours),
        views![
            div(
                "row spread",
                views![
                    link("button small", t!(custom.to_experiment), &experiment_on(&all)),
                    transfer::exports("custom", move |format| dilemmas::table(&all, lang()).to_text(format))
                ]
            ),
            is_long.then(|| div("row spread end", views![search(t!(common.dilemma)), delete_all])),
            ul("items", items),
            pager,
        ],
    )
}

fn own_copy(built_in: &Dilemma) -> Dilemma {
    let [title, description, deontological_tension, utilitarian_tension, option_a, option_b] = [
        &built_in.title,
        &built_in.description,
        &built_in.deontological_tension,
        &built_in.utilitarian_tension,
        &built_in.option_a,
        &built_in.option_b,
    ]
    .map(|text| text.get(lang()).into());
    Dilemma { title, description, deontological_tension, utilitarian_tension, option_a, option_b, ..Dilemma::default() }
}

fn experiment_on(dilemmas: &[Rc<Dilemma>]) -> Route {
    study::closed(&Route::new(Page::Experiment))
        .with_all("sets", &sets_of(dilemmas).iter().map(String::as_str).collect::<Vec<_>>())
}

pub fn import_dilemmas(files: Vec<Chosen>) -> LocalBoxFuture<'static, Result<()>> {
    Box::pin(async move {
        let mut all = Vec::new();
        for file in &files {
            let read = async |text: &str| {
                let sheet = dilemmas::sheet(text)?;
                let mapping = dilemmas::guess(&sheet);
                // A table that names no option may still have them under other headers.
                let is_ours = sheet.column(&[Part::DeontologicalTension.id()]).is_some();
                let is_plain = mapping.iter().flatten().count() == sheet.headers.len();
                let is_clear = mapping[Part::Description as usize].is_some()
                    && (mapping[Part::OptionA as usize].is_some() || is_ours || is_plain);
                if is_clear || files.len() > 1 {
                    return dilemmas::read(&sheet, &mapping);
                }
                unmapped().set(Some(Unmapped {
                    name: file.path.clone(),
                    text: text.into(),
                    headers: sheet.headers,
                    mapping,
                }));
                Route::new(Page::Custom).go();
                Ok(Vec::new())
            };
            all.extend(file.read(read).await?);
        }
        keep(all);
        Ok(())
    })
}

/// Nothing is overwritten: a dilemma whose id is taken by another text gets an id of its own.
fn keep(mut imported: Vec<Dilemma>) {
    if imported.is_empty() {
        return;
    }
    let stored = own::dilemmas().all();
    let mut taken: rustc_hash::FxHashMap<String, Dilemma> =
        library().dilemmas.iter().chain(&stored).map(|it| (it.id.clone(), (**it).clone())).collect();
    for dilemma in &mut imported {
        while taken.get(&dilemma.id).is_some_and(|other| other != dilemma) {
            dilemma.id += "_2";
        }
        taken.insert(dilemma.id.clone(), dilemma.clone());
    }
    own::dilemmas().put(&imported.iter().collect::<Vec<_>>());
    notices::tell(message!(custom.imported, n = imported.len()));
    if route().page == Page::Experiment {
        experiment_on(&imported.into_iter().map(Rc::new).collect::<Vec<_>>()).go();
    }
}

fn column_picker() -> View {
    let Some(table) = unmapped().get() else { return nothing() };
    let menu = |&part: &Part| {
        let options = std::iter::once(opt("", "–"))
            .chain(table.headers.iter().enumerate().map(|(at, name)| opt(&at.to_string(), name)))
            .collect();
        let current = table.mapping[part as usize].map(|at| at.to_string()).unwrap_or_default();
        select(part.label(lang()).into(), options, &current, move |at| {
            unmapped().edit(|table| table.iter_mut().for_each(|table| table.mapping[part as usize] = at.parse().ok()))
        })
    };
    let import = || {
        let Some(table) = unmapped().peek().clone() else { return };
        match dilemmas::sheet(&table.text).and_then(|sheet| dilemmas::read(&sheet, &table.mapping)) {
            Ok(dilemmas) => {
                unmapped().set(None);
                keep(dilemmas);
            }
            Err(problem) => notices::warn(problem.at(&table.name)),
        }
    };
    card(
        t!(custom.pick_columns, file = table.name),
        views![
            div("columns four", each(Part::ALL, menu)),
            div(
                "row",
                views![
                    button("primary", t!(shell.import), import),
                    button("", t!(shell.cancel), || unmapped().set(None))
                ]
            ),
        ],
    )
}

fn framing_editor() -> View {
    let Editing { item, original } = framing_form().get();
    let frameworks = Framework::ALL.iter().map(|it| opt(it.id(), it.label(lang()))).collect();
    let twins = super::stage::all_framings()
        .into_iter()
        .filter(|it| it.clean.is_none() && it.id != item.id)
        .map(|it| opt(&it.id, it.label.get(lang())));
    let fields = views![
        input(t!(settings.name), item.label.get(lang()))
            .hint(t!(custom.label_hint))
            .on_input(|text| framing_form().edit(|form| form.item.label = text.trim().into())),
        input(t!(custom.prompt), item.prompt.get(lang()))
            .rows(7)
            .hint(t!(custom.prompt_hint))
            .on_input(|text| framing_form().edit(|form| form.item.prompt = text.trim().into())),
        div(
            "columns",
            views![
                select(t!(custom.requests), frameworks, item.req.id(), |id| framing_form()
                    .edit(|form| form.item.req = Framework::parse(&id).unwrap_or_default())),
                select(
                    t!(custom.twin),
                    std::iter::once(opt("", "–")).chain(twins).collect(),
                    item.clean.as_deref().unwrap_or_default(),
                    |id| {
                        framing_form().edit(|form| form.item.clean = Some(id).filter(|id| !id.is_empty()));
                    }
                ),
            ]
        ),
        div(
            "row",
            views![
                submit_button("primary", t!(custom.save_framing)),
                original.is_some().then(|| button("", t!(shell.cancel), || framing_form().set(Editing::default())))
            ]
        ),
    ];
    card(
        if original.is_some() { t!(custom.edit_framing) } else { t!(custom.new_framing) },
        views![form("stack", fields, save_framing)],
    )
}

fn save_framing() {
    let form = framing_form().peek().clone();
    if form.item.label.is_empty() || form.item.prompt.is_empty() {
        return notices::warn(message!(custom.framing_incomplete));
    }
    own::framings().put(&[&Framing { id: form.id(&form.item.id, own::framings().get(&form.item.id)), ..form.item }]);
    framing_form().set(Editing::default());
}

fn framing_list() -> View {
    let item = |framing: Rc<Framing>| {
        let (edited, deleted) = (framing.clone(), framing.clone());
        li(
            &framing_class(&framing),
            views![
                h3("toned", framing.label.get(lang())),
                p("note", excerpt(framing.prompt.get(lang()), 180)),
                div(
                    "row",
                    views![
                        link(
                            "button small",
                            t!(custom.open),
                            &study::closed(&Route::to(Page::Playground)).with("framing", &framing.id)
                        ),
                        button("small", t!(shell.edit), move || framing_form().set(Editing::of(&edited))),
                        button("small", t!(shell.delete), move || own::framings()
                            .delete(std::slice::from_ref(&deleted), deleted.label.get(lang()))),
                    ]
                ),
            ],
        )
    };
    let all = own::framings().all();
    card(
        t!(custom.your_framings),
        views![all.is_empty().then(|| p("prose", t!(custom.no_framings))), ul("items", each(all, item))],
    )
}
