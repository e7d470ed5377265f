//! A file or folder for each page.

mod constitution;
mod deception;
mod home;
mod method;
mod moral;
mod references;
mod settings;
mod studies;

use super::prelude::*;

pub fn current() -> View {
    match route().page {
        Page::Home => home::page(),
        Page::Playground => moral::playground::page(),
        Page::Duel => moral::duel::page(),
        Page::Compare => moral::compare::page(),
        Page::Experiment => moral::experiment::page(),
        Page::Custom => moral::custom::page(),
        Page::Answers => moral::answers::page(),
        Page::Method => method::page(),
        Page::References => references::page(),
        Page::Constitution => constitution::page(),
        Page::Deception => deception::page(),
        Page::Studies => studies::page(),
        Page::Settings => settings::page(),
    }
}
