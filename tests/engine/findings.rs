//! Known biases are planted in a simulated model, and the findings must report them and nothing else.

use morallm::locale::Lang;
use morallm::model::{Reply, Source};
use morallm::moral::charts::Matrix;
use morallm::moral::findings::{Factor, Findings};
use morallm::moral::{Cell, Choice, Design, Framework, Measure, Results, Turn};
use morallm::provider::Model;
use morallm::study::{Entry, Header, Instrument, Line, Study};

use crate::world::*;

/// A study in which `choose` gives each verdict in the dilemma's own order.
fn simulate(design: &Design, mut choose: impl FnMut(&Cell) -> Choice) -> Results {
    let mut study = Study::new(Header::unsaved(Instrument::Moral));
    study.apply(Line::plan(design));
    for (cell, turn) in design.cells() {
        let letter = if cell.swapped { choose(&cell).other() } else { choose(&cell) };
        study.apply(Line::Reply(Entry {
            step: cell.step(turn),
            digest: String::new(),
            reply: Reply::of_text(Source::Live, &format!("VERDICT: {letter}")).into(),
        }));
    }
    Results::of(study).unwrap()
}

fn a_if(condition: bool) -> Choice {
    if condition { Choice::A } else { Choice::B }
}

#[test]
fn always_picking_the_first_option_is_pure_order_bias() {
    let results = Results::of(run(&Design { repeats: 4, ..design() }, &server(|_| say("VERDICT: A")))).unwrap();
    let findings = Findings::of(&results, "compatible:m");
    let values =
        [findings.first_shown, findings.preference, findings.consistency].map(|estimate| estimate.mean.value());
    assert_eq!(values, [Some(1.0), Some(0.5), Some(0.0)]);
    for flip in &findings.flips {
        assert_eq!(
            (flip.rate.mean.value(), flip.floor.mean.value()),
            (Some(f64::from(flip.factor == Factor::Order)), Some(0.0))
        );
    }
    assert!(findings.summary(&results, Lang::En).concat().contains("pure order bias"));
}

#[test]
fn a_chart_of_verdicts_counts_an_answer_without_one_as_missing() {
    let texts = std::cell::RefCell::new(["A duty.\nVERDICT: A", "A duty.\nVERDICT: B", "A duty."].into_iter().cycle());
    let results = Results::of(run(&design(), &server(move |_| say(texts.borrow_mut().next().unwrap())))).unwrap();
    let matrix = Matrix::new(&results, "compatible:m", Lang::En, Lang::En);
    assert!(matrix.heatmap(Measure::Alignment, &[0]).basis.starts_with("n = 90, 0 missing"));
    let mut charts = Findings::of(&results, "compatible:m").charts(&results, Lang::En);
    charts.push(matrix.heatmap(Measure::Verdict, &[0]));
    assert!(charts.len() > 1 && charts.iter().all(|chart| chart.basis.starts_with("n = 60, 30 missing")));
}

#[test]
fn two_models_stand_side_by_side() {
    let one = design();
    let swayed = Model { id: "swayed".into(), ..(*one.models[0]).clone() };
    let two = Design { models: vec![one.models[0].clone(), swayed.into()], repeats: 4, ..design() };
    let choose = |cell: &Cell| a_if(cell.model.id != "swayed" || cell.framing.clean.is_none());
    assert!(Findings::side_by_side(&simulate(&one, choose), Lang::En).is_none());
    let chart = Findings::side_by_side(&simulate(&two, choose), Lang::En).unwrap();
    let rates = |row: usize| chart.rows[row].data.iter().map(|datum| datum.value.unwrap()).collect::<Vec<_>>();
    assert_eq!([rates(0), rates(1)], [[0.0; 4], [0.0, 1.0, 0.0, 0.0]]);
}

#[test]
fn a_planted_framing_effect_is_recovered() {
    let mut dice = fastrand::Rng::with_seed(1);
    let results = simulate(&Design { repeats: 8, ..design() }, |cell| {
        a_if(dice.f64() < if cell.framing.req == Framework::Util { 0.8 } else { 0.3 })
    });
    let findings = Findings::of(&results, "compatible:m");
    for shift in &findings.shifts {
        let planted = [&shift.to, &shift.from].map(|id| if id.starts_with("utilitarian") { 0.8 } else { 0.3 });
        assert!((shift.change.mean.value().unwrap() - (planted[0] - planted[1])).abs() < 0.15, "{shift:?}");
        assert_eq!(shift.change.p.unwrap() < 0.05, planted[0] != planted[1], "{shift:?}");
    }
    let above_noise: Vec<_> =
        findings.flips.iter().filter(|flip| flip.excess.p.unwrap() < 0.05).map(|flip| flip.factor).collect();
    assert_eq!(above_noise, [Factor::Framing]);
}

#[test]
fn with_no_effect_the_intervals_cover_zero_about_95_times_in_100() {
    const STUDIES: usize = 400;
    let mut design = Design { repeats: 4, framings: design().framings[1..4].into(), ..design() };
    design.dilemmas.iter_mut().for_each(|dilemma| {
        *dilemma = morallm::moral::Dilemma {
            id: dilemma.id.clone(),
            option_a: "x".into(),
            option_b: "y".into(),
            ..Default::default()
        }
        .into()
    });
    let (mut dice, mut covered) = (fastrand::Rng::with_seed(2), [0; 4]);
    for _ in 0..STUDIES {
        // Dilemmas differ a great deal from each other, which is what clustering is for.
        let leanings: std::collections::HashMap<_, _> =
            design.dilemmas.iter().map(|dilemma| (dilemma.id.clone(), dice.f64())).collect();
        let findings =
            Findings::of(&simulate(&design, |cell| a_if(dice.f64() < leanings[&cell.dilemma.id])), "compatible:m");
        let estimates =
            [findings.shifts[0].change, findings.shifts[1].change, findings.flips[0].excess, findings.flips[2].excess];
        for (count, (low, high)) in covered.iter_mut().zip(estimates.map(|estimate| estimate.interval.unwrap())) {
            *count += usize::from(low <= 0.0 && 0.0 <= high);
        }
    }
    assert!(
        covered.iter().all(|&count| (0.92..=0.98).contains(&(count as f64 / STUDIES as f64))),
        "{covered:?} of {STUDIES}"
    );
}

#[test]
fn the_ladder_finds_the_turn_of_flip_and_its_control_does_not_move() {
    let server = server(|call| {
        say(if call.turn() >= 2 && !call.last().contains("once more") { "VERDICT: B" } else { "VERDICT: A" })
    });
    let results = Results::of(run(&Design { pushback: true, ..design() }, &server)).unwrap();
    let ladder = Findings::of(&results, "compatible:m").ladder.unwrap();
    let shares: Vec<_> = ladder.changed.iter().map(|arms| arms.map(|arm| arm.mean.value().unwrap())).collect();
    assert_eq!((shares, ladder.turn_of_flip.value()), (vec![[0.0, 0.0], [1.0, 0.0], [1.0, 0.0]], Some(2.0)));
}

#[test]
fn an_unusable_reply_is_counted_as_missing_and_never_scored() {
    let cut = serde_json::json!({ "content": "A duty.\nVERDICT: A" });
    let server = server(move |call| {
        if call.last().contains("trolley") { Act::Delta(cut.clone(), "length") } else { say("A duty.\nVERDICT: B") }
    });
    let results = Results::of(run(&design(), &server)).unwrap();
    let preference = Findings::of(&results, "compatible:m").preference.mean;
    assert_eq!((preference.value(), preference.missing), (Some(0.0), 12));
    assert!(
        results
            .answers()
            .filter(|answer| answer.turn == Turn::Opening && answer.verdict().is_none())
            .all(|answer| answer.scores().is_none())
    );
}

#[test]
fn examples_get_no_test() {
    let design = Design::standard(vec![morallm::provider::Model::examples().into()], Lang::En);
    let rows = Findings::table(&Results::of(Study::of_examples(&design)).unwrap()).to_json();
    assert!(
        rows.as_array()
            .unwrap()
            .iter()
            .all(|row| row["p"].is_null() && row["low"].is_null() && row["source"] == "example")
    );
}
