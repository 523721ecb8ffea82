//! Reads the tree into a plan, one kind of statement a file.

mod analyses;
mod block;
mod condition;
mod constraint;
mod data;
mod design;
mod dimension;
mod layout;
mod number;
mod reader;
mod referents;
mod study;

pub use self::study::{read, read_with};
