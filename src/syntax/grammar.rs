//! The parser that pest makes from `grammar/study.pest`, with a [`Rule`] for each of its rules.

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/study.pest"]
pub struct StudyParser;
