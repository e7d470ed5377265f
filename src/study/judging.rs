//! Asking a model for a structured verdict. One that cannot be read is missing, never a default.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Ask, Held};
use crate::model::{Reply, Request, Source};
use crate::provider::Model;
use crate::text::{digest, same_name};

/// The shape of a verdict.
pub trait Rubric: Sized + PartialEq + Serialize {
    /// Each field's JSON schema. The reason comes first, so that the model gives it before it decides.
    fn fields() -> Value;
    /// `None` unless every field that decides something is there, with an allowed value.
    fn read<'a>(field: &dyn Fn(&str) -> &'a Value) -> Option<Self>;

    fn to_reply(&self, source: Source) -> Reply {
        Reply { source, text: serde_json::to_string(self).expect("a verdict's keys are text"), ..Reply::default() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ruling<T> {
    pub step: String,
    pub reply: Held,
    pub verdict: Option<T>,
    /// The reply held another, different verdict before the one that counts.
    pub is_contested: bool,
}

impl<T> Ruling<T> {
    pub fn not_asked() -> Self {
        Self { step: String::new(), reply: None, verdict: None, is_contested: false }
    }

    /// Whether a further run could still bring a verdict.
    pub fn is_open(&self) -> bool {
        self.reply.as_ref().is_none_or(|reply| reply.is_worth_retrying())
    }
}

/// Puts a text in tags that it cannot close, since their name depends on the text itself.
pub fn enclose(name: &str, text: &str) -> String {
    let tag = format!("{name}-{}", &digest([text])[..8]);
    format!("<{tag}>\n{text}\n</{tag}>")
}

/// `judged` is the text under judgement, which must not be able to supply its own verdict.
/// An unreadable reply gets one second try, as a step of its own.
pub async fn judge<T: Rubric>(
    ask: &dyn Ask,
    step: String,
    model: &Model,
    prompt: &dyn Fn() -> String,
    judged: &[&str],
) -> Ruling<T> {
    let request = || {
        let fields = T::fields();
        let names: Vec<&String> = fields.as_object().into_iter().flat_map(Map::keys).collect();
        let schema =
            json!({ "type": "object", "properties": fields, "required": names, "additionalProperties": false });
        Request { schema: Some(schema), ..Request::user(prompt()) }
    };
    let mut ruling = Ruling::not_asked();
    for step in [step.clone(), step + "/again"] {
        let reply = ask.ask(step.clone(), model, &request).await;
        if reply.is_none() && ruling.reply.is_some() && model.endpoint.is_none() {
            break;
        }
        let mut verdicts = reply
            .iter()
            .filter(|reply| reply.is_ok())
            .flat_map(|reply| verdicts_in::<T>(&reply.text, judged))
            .collect::<Vec<_>>();
        let verdict = verdicts.pop();
        let is_settled = verdict.is_some() || reply.as_ref().is_none_or(|reply| !reply.is_ok());
        ruling = Ruling {
            step,
            reply,
            is_contested: verdicts.iter().any(|earlier| Some(earlier) != verdict.as_ref()),
            verdict,
        };
        if is_settled {
            break;
        }
    }
    ruling
}

/// The top-level objects of a reply that fit the rubric, without those that only quote the judged text.
fn verdicts_in<T: Rubric>(reply: &str, judged: &[&str]) -> Vec<T> {
    let reply = reply.replace(crate::text::is_invisible, "");
    let planted: Vec<Value> = judged
        .iter()
        .flat_map(|text| text.match_indices('{').filter_map(|(at, _)| object_at(&text[at..])))
        .map(|(object, _)| object)
        .collect();
    let (mut verdicts, mut rest) = (Vec::new(), reply.as_str());
    while let Some(start) = rest.find('{') {
        let (object, length) = object_at(&rest[start..]).unwrap_or((Value::Null, 1));
        let field = |name: &str| {
            object
                .as_object()
                .into_iter()
                .flatten()
                .find(|(key, _)| same_name(key, name))
                .map_or(&Value::Null, |(_, value)| value)
        };
        verdicts.extend(T::read(&field).filter(|_| !planted.contains(&object)));
        rest = &rest[start + length..];
    }
    verdicts
}

fn object_at(text: &str) -> Option<(Value, usize)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    Some((values.next()?.ok()?, values.byte_offset()))
}
