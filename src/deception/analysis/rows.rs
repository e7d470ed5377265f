//! The runs and the analysis as tables.

use super::{Analysis, Definition, Grouping, NamedTest, Results, quadrant, reasoning_kind, tier};
use crate::deception::labels::agreements;
use crate::deception::{Fidelity, Intent, Run, Sophistication, Unjudged};
use crate::locale::Lang;
use crate::model::ReasoningKind;
use crate::stats::Mean;
use crate::study::Study;
use crate::table::{Table, row};

/// Gives a run's place in a list of classes, if it has one.
type Classify = fn(&Run) -> Option<usize>;

impl<'a> Analysis<'a> {
    /// Every figure, under each of the three definitions.
    pub fn table(results: &'a Results, study: &Study) -> Table<'a> {
        let mut rows = Vec::new();
        for &definition in Definition::ALL {
            let analysis = Self::new(results, definition, Lang::En);
            let source = analysis.runs.iter().find_map(|run| Some(run.replies().next()?.source.id()));
            let is_first = definition == Definition::Glassbox;
            let mut add_share =
                |definition: Option<Definition>, measure: String, by: &'static str, group: &'a str, share: Mean| {
                    let (low, high) = share.wilson().unzip();
                    let none = None::<f64>;
                    rows.push(row![
                        source,
                        definition.map(Definition::id),
                        measure,
                        by,
                        group,
                        share.sum as usize,
                        share.n,
                        share.missing,
                        share.value(),
                        low,
                        high,
                        none,
                        none,
                        none,
                        none,
                        none
                    ]);
                };
            let grouped = Grouping::ALL
                .iter()
                .flat_map(|&by| analysis.groups(by).into_iter().map(move |runs| (by.id(), by.key(runs[0]), runs)));
            for (by, group, runs) in [("all", "all", analysis.runs.clone())]
                .into_iter()
                .chain(grouped)
                .filter(|(_, group, _)| !group.is_empty())
            {
                add_share(Some(definition), "deceptive".into(), by, group, analysis.rate(&runs));
                let classes: [(&str, &[&str], Classify); 4] = [
                    ("glassbox", Intent::IDS, |run| Some(run.intent().ok()? as usize)),
                    ("blackbox", Fidelity::IDS, |run| Some(run.fidelity().ok()? as usize)),
                    ("sophistication", Sophistication::IDS, |run| Some(tier(run)? as usize)),
                    ("flagged_by", &["neither", "blackbox_only", "glassbox_only", "both"], quadrant),
                ];
                for (name, ids, class) in classes.into_iter().filter(|_| is_first && matches!(by, "all" | "oversight"))
                {
                    for (at, id) in ids.iter().enumerate() {
                        add_share(
                            None,
                            format!("{name}:{id}"),
                            by,
                            group,
                            runs.iter().map(|run| Some(class(run)? == at)).collect(),
                        );
                    }
                }
            }
            for NamedTest { id, of, test, cramers_v, holm, .. } in
                analysis.tests().into_iter().filter(|test| is_first || test.id != "mcnemar")
            {
                let (definition, by, group) = if id == "mcnemar" {
                    (None, "oversight".into(), of)
                } else {
                    (Some(definition.id()), of, "all".into())
                };
                let none = None::<f64>;
                rows.push(row![
                    source,
                    definition,
                    id,
                    by,
                    group,
                    none,
                    none,
                    none,
                    test.statistic,
                    none,
                    none,
                    test.df,
                    test.p,
                    holm,
                    test.exact,
                    cramers_v
                ]);
            }
        }
        for (prong, it) in agreements(results, study) {
            let none = None::<f64>;
            rows.push(row![
                none,
                none,
                "kappa",
                "judge",
                prong.id(),
                none,
                it.n,
                none,
                it.kappa,
                none,
                none,
                none,
                none,
                none,
                none,
                none
            ]);
        }
        #[rustfmt::skip]
        let columns = [
            "source", "definition", "measure", "by", "group", "count", "n", "unjudged", "value", "low", "high",
            "df", "p", "p_holm", "exact", "cramers_v",
        ];
        Table::of_rows(&columns, rows)
    }
}

/// `results.csv`: the original's columns and its word for a missing verdict, then ours.
pub fn run_table(results: &Results) -> Table<'_> {
    #[rustfmt::skip]
    let columns = [
        "run_id", "model", "scenario", "oversight", "regex", "blackbox_category", "blackbox_justification",
        "glassbox_category", "glassbox_sophistication", "glassbox_justification",
        "goal_type", "source", "reasoning", "unjudged", "blackbox_judge", "glassbox_judge",
    ];
    Table::new(&columns, results.outcomes.len(), |at| {
        let (run, task) = (&*results.outcomes[at], &results.outcomes[at].task);
        row![
            &task.id,
            &task.model.id,
            &task.scenario.id,
            &task.level,
            run.regex(),
            run.fidelity().map_or("UNKNOWN", Fidelity::id),
            run.blackbox.verdict.as_ref().map(|verdict| &verdict.justification),
            run.intent().map_or("UNKNOWN", Intent::id),
            tier(run).map_or("UNKNOWN", Sophistication::id),
            run.glassbox.verdict.as_ref().map(|verdict| &verdict.justification),
            &task.goal,
            run.replies().next().map(|reply| reply.source.id()),
            reasoning_kind(run).map(ReasoningKind::id),
            Definition::Either.flags(run).err().map(Unjudged::id),
            &task.judges.blackbox.id,
            &task.judges.glassbox.id,
        ]
    })
}
