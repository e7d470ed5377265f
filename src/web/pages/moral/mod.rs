//! The moral lab's pages.

mod answer;
pub mod answers;
pub mod compare;
pub mod custom;
mod design;
pub mod duel;
pub mod experiment;
pub mod playground;
mod presenter;
mod stage;
