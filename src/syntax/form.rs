//! The statements and keywords of the language, as diagnostics and the editor describe them.

use std::sync::LazyLock;

use foldhash::HashSet;

use super::grammar::Rule;

/// Where a statement stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// Outside any block.
    Study,
    /// In a `design`. Outside any block, such a statement applies to every design.
    Design,
    Dimension,
    Conditions,
    Measure,
    Data,
    Bootstrap,
    Stop,
    /// In any block, and outside them.
    Anywhere,
}

impl Place {
    /// Whether a statement of this form may stand here.
    pub fn admits(self, form: &Form) -> bool {
        match (self, form.place) {
            (_, Self::Anywhere) | (Self::Study, Self::Design) => true,
            // These two are read as a dimension is, and so share some of its statements.
            (Self::Conditions, Self::Dimension) => {
                matches!(form.rule, Rule::values | Rule::merge | Rule::case_sensitive)
            }
            (Self::Measure, Self::Dimension) => matches!(form.rule, Rule::missing | Rule::merge),
            (here, own) => here == own,
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Study => "outside any braces",
            Self::Design => "in a `design`, or outside any braces",
            Self::Dimension => "in the braces of a `dimension`",
            Self::Conditions => "in the braces of `conditions`",
            Self::Measure => "in the braces of a `measure`",
            Self::Data => "in the braces of a `data` statement",
            Self::Bootstrap => "in the braces of `analyze bootstrap`",
            Self::Stop => "in the braces of `stop when`",
            Self::Anywhere => "anywhere",
        }
    }
}

/// One way to write a statement.
#[derive(Debug)]
pub struct Form {
    pub rule: Rule,
    pub place: Place,
    pub example: &'static str,
    pub meaning: &'static str,
}

impl Form {
    /// The word that the statement starts with.
    pub fn keyword(&self) -> &'static str {
        self.example.split_once(' ').map_or(self.example, |(first, _)| first)
    }

    /// The first form of a statement. `None` for a rule that is no statement.
    pub fn of(rule: Rule) -> Option<&'static Self> {
        FORMS.iter().find(|form| form.rule == rule)
    }
}

const fn form(rule: Rule, place: Place, example: &'static str, meaning: &'static str) -> Form {
    Form { rule, place, example, meaning }
}

#[rustfmt::skip]
pub const FORMS: &[Form] = &[
    form(Rule::study, Place::Study, "study \"On-skin gestures\"", "The study's title."),
    form(Rule::seed, Place::Study, "seed 2014", "Seeds every random draw."),
    form(Rule::participants, Place::Study, "participants 20", "The planned number of participants."),
    form(Rule::expect_agreement, Place::Study, "expect agreement 20%", "The agreement that `plan` and `simulate` assume."),
    form(Rule::expect_chance, Place::Study, "expect chance 5%", "The chance agreement that `plan` and `simulate` assume."),
    form(Rule::note, Place::Study, "note hypothesis \"Taps will win\"", "Free text for the preregistration and the report."),
    form(Rule::referents, Place::Study, "referents [Undo, \"Zoom in\"]", "Declares the commands that participants propose gestures for."),
    form(Rule::referents, Place::Study, "referents zooming [\"Zoom in\", \"Zoom out\"]", "Names a set of referents."),
    form(Rule::case_sensitive_referents, Place::Study, "case sensitive referents", "Referents that differ in letter case are different."),
    form(Rule::ignore, Place::Study, "ignore referents [anger]", "These referents are in the data, and are not analysed."),
    form(Rule::exclude, Place::Study, "exclude participants [P7] because \"camera failed\"", "Leaves participants out, and reports why."),
    form(Rule::order, Place::Study, "order participants by date", "The attribute that gives the order of recruitment."),
    form(Rule::order, Place::Study, "order participants as listed", "Participants were recruited in the order of their first rows in the data."),
    form(Rule::order_referents, Place::Study, "order referents balanced", "`prepare` gives the participants their orders of referents by a balanced Latin square."),
    form(Rule::order_referents, Place::Study, "order referents random", "`prepare` draws each participant's order of referents from the seed."),
    form(Rule::confirm, Place::Anywhere, "confirm \"Is Task the referent?\"", "An open question. The spec does not run until this statement is deleted."),
    form(Rule::picture, Place::Study, "picture \"photos/thumb.jpg\" where gesture = thumb", "A PNG, JPEG or SVG file that shows such signs in the report. It is no part of the frozen plan."),
    form(Rule::describe, Place::Study, "describe \"A raised thumb\" where gesture = thumb", "Describes such signs in the report. It is no part of the frozen plan."),
    form(Rule::conditions, Place::Study, "conditions situation { … }", "The experimental conditions, each of which gets its own results."),
    form(Rule::assignment, Place::Conditions, "within participants", "Each participant takes part in every condition."),
    form(Rule::assignment, Place::Conditions, "between participants", "Each participant takes part in one condition."),
    form(Rule::measure, Place::Study, "measure goodness { … }", "A number for each proposal, such as a rating or a thinking time."),
    form(Rule::range, Place::Measure, "from 1 to 7", "The lowest number that can occur, and optionally the highest. Any other is an error."),
    form(Rule::range, Place::Measure, "to 100", "The highest number that can occur."),
    form(Rule::unit, Place::Measure, "unit \"s\"", "The unit that the report shows."),
    form(Rule::dimension, Place::Study, "dimension location { … }", "One aspect along which proposals are coded."),
    form(Rule::values, Place::Dimension, "values [palm, forearm]", "The closed codebook: any other value is an error. With `101 as palm`, the data says 101 for palm."),
    form(Rule::merge, Place::Dimension, "merge [arm, lower-arm] into forearm", "Other names for one value."),
    form(Rule::unordered, Place::Dimension, "unordered \"+\"", "The order of the parts between this sign does not matter."),
    form(Rule::split, Place::Dimension, "split \",\"", "A cell may hold several proposals, with this sign between them."),
    form(Rule::missing, Place::Dimension, "missing [\"video lost\"]", "Values that mean that the proposal was not observed."),
    form(Rule::unguessed, Place::Dimension, "unguessed [none]", "Values that mean that the participant had no gesture."),
    form(Rule::case_sensitive, Place::Dimension, "case sensitive", "Values that differ in letter case are different."),
    form(Rule::cluster, Place::Dimension, "cluster within referents", "Clusters the recorded strokes of each referent by themselves."),
    form(Rule::cluster, Place::Dimension, "cluster across referents", "Clusters all recorded strokes together, into signs."),
    form(Rule::similarity, Place::Dimension, "similarity 0.75", "How alike the gestures of a cluster must be, from 0 to 1."),
    form(Rule::linkage, Place::Dimension, "linkage average", "Clusters merge while their gestures are alike enough on average."),
    form(Rule::linkage, Place::Dimension, "linkage complete", "The published method: every two gestures of a cluster are alike enough (Anthony et al., 2013)."),
    form(Rule::corrections, Place::Dimension, "corrections \"clusters.yaml\"", "The file in which `review` saves corrections to the clusters."),
    form(Rule::recode, Place::Design, "recode modality to slide where modality matches \"slide-*\"", "Replaces a value in the proposals that meet a criterion."),
    form(Rule::keep, Place::Design, "keep where posture = sitting", "Leaves out the proposals that do not meet a criterion."),
    form(Rule::sign, Place::Design, "sign [location, modality]", "The dimensions that make up a sign."),
    form(Rule::data, Place::Study, "data \"proposals.csv\" { … }", "A file of proposals, and how to read it."),
    form(Rule::sheet, Place::Data, "sheet \"Final\"", "The sheet of the workbook."),
    form(Rule::column, Place::Data, "column participant = \"Subject\"", "The header under which the participant, the referent, the coder, the count, a dimension, a measure or the condition stands."),
    form(Rule::columns, Place::Data, "columns [referent, participant, gesture]", "What each column holds, in a file with no header."),
    form(Rule::attribute, Place::Data, "attribute handedness = \"Hand\"", "A fact about each participant, and its column."),
    form(Rule::rows, Place::Data, "rows referents", "Each row holds one referent."),
    form(Rule::rows, Place::Data, "rows participants", "Each row holds one participant."),
    form(Rule::rows, Place::Data, "rows signs", "Each row holds one sign, with its count for each referent."),
    form(Rule::cells, Place::Data, "cells location", "The dimension whose values fill the table."),
    form(Rule::counts, Place::Data, "counts gesture", "With `rows referents`: the header names the values of this dimension, and the cells count who proposed each."),
    form(Rule::number_participants, Place::Data, "number participants", "With `rows participants`: the table has no names, and each row is one person."),
    form(Rule::coder, Place::Data, "coder Anna", "The codes in this file are those of this coder."),
    form(Rule::validation, Place::Data, "validation", "These are new participants, who only test the vocabulary and have no part in choosing it."),
    form(Rule::ignore_in_table, Place::Data, "ignore rows [Total]", "These rows are not data."),
    form(Rule::ignore_in_table, Place::Data, "ignore columns [Total]", "These columns are not data."),
    form(Rule::ignore_from, Place::Data, "ignore rows from Summary", "The table ends above the row that starts with this name."),
    form(Rule::read_in_table, Place::Data, "read rows [Pilot]", "These rows are data, although they look like a summary or unlike the others."),
    form(Rule::read_in_table, Place::Data, "read columns [Pilot]", "These columns are data, although they look like a summary or unlike the others."),
    form(Rule::field_separator, Place::Data, "separator \";\"", "The character between the cells of a row."),
    form(Rule::encoding, Place::Data, "encoding \"windows-1252\"", "The encoding of a file that is not Unicode."),
    form(Rule::strokes, Place::Data, "strokes articulation", "The files hold recorded strokes, to be clustered into this dimension."),
    form(Rule::proposals, Place::Design, "proposals first", "Of a participant's proposals for one referent, only the first counts."),
    form(Rule::proposals, Place::Design, "proposals all", "A participant's proposals for one referent share one vote."),
    form(Rule::proposals, Place::Design, "proposals where favourite = yes", "Of a participant's several proposals for one referent, the one that meets the criterion counts."),
    form(Rule::settle, Place::Study, "settle by majority", "Where coders disagree and no code is settled, that of more than half of them counts."),
    form(Rule::settle, Place::Study, "settle by Anna", "Where coders disagree and no code is settled, this coder's counts."),
    form(Rule::separate, Place::Study, "separate participants by file", "Participants of the same name in two files are two people."),
    form(Rule::join, Place::Study, "join participants by name", "Participants of the same name in two files are one person."),
    form(Rule::design, Place::Study, "design \"related places\" { … }", "One set of rules, to be compared with the other designs."),
    form(Rule::group, Place::Design, "group where location in [palm, fingers]", "Signs that meet the criterion may serve one referent together."),
    form(Rule::group, Place::Design, "group same modality", "Signs with the same value may serve one referent together."),
    form(Rule::group, Place::Design, "group all", "Any signs may serve one referent together."),
    form(Rule::capacity, Place::Design, "capacity 2 where modality = slide", "How many referents such a sign may serve."),
    form(Rule::forbid, Place::Design, "forbid [Undo] where location = palm", "These referents, or all, get no such sign."),
    form(Rule::require, Place::Design, "require [Undo, Redo]", "These referents each get a sign, even one that nobody proposed for them."),
    form(Rule::give, Place::Design, "give Next where motion = swipe and direction = left", "The referent gets this sign and no other, even if nobody proposed it."),
    form(Rule::matching, Place::Design, "match [Undo, Redo] on location", "These referents share one value, or are all open."),
    form(Rule::pair, Place::Design, "pair [Next, Previous] on direction in [[left, right], [up, down]]", "The two referents take the two values of one pair, or are both open."),
    form(Rule::differ, Place::Design, "differ [Accept, Reject] on location", "No value occurs at two of these referents."),
    form(Rule::limit_signs, Place::Design, "limit 2 signs per referent", "The most signs that one referent may get."),
    form(Rule::limit_values, Place::Design, "limit 4 values of location", "The most values of a dimension in the whole vocabulary."),
    form(Rule::support, Place::Design, "support 2", "A referent gets only signs that this many participants proposed for it."),
    form(Rule::weight, Place::Design, "weight 3 for [Undo]", "How many times these referents count in the objective."),
    form(Rule::analyze, Place::Study, "analyze agreement", "Agreement indices with intervals."),
    form(Rule::analyze, Place::Study, "analyze cross-validation", "Guessability for a participant who was left out."),
    form(Rule::analyze, Place::Study, "analyze learning-curve", "How guessability develops as participants are added."),
    form(Rule::analyze, Place::Study, "analyze bootstrap { … }", "The confidence in each sign."),
    form(Rule::analyze, Place::Study, "analyze consistency", "How consistently recorded strokes are drawn."),
    form(Rule::analyze, Place::Study, "analyze reliability", "How well the coders agree, and where they do not."),
    form(Rule::intervals, Place::Study, "intervals calibrated", "Intervals that hold their 95% in small studies too."),
    form(Rule::intervals, Place::Study, "intervals jackknife", "The published jackknife intervals (Tsandilas, 2018)."),
    form(Rule::samples, Place::Bootstrap, "samples 1000", "The number of resamples."),
    form(Rule::cutoff, Place::Bootstrap, "cutoff 10%", "The lowest confidence that is reported."),
    form(Rule::compare_referents, Place::Study, "compare referents zooming with others", "The difference in agreement between two sets of referents."),
    form(Rule::compare_participants, Place::Study, "compare participants by handedness", "The difference in agreement between groups of participants."),
    form(Rule::compare_conditions, Place::Study, "compare conditions", "The differences between each two conditions in agreement, guessability and the measures."),
    form(Rule::stop, Place::Study, "stop when error < 2% { … }", "Recruiting stops once the predicted guessability error is under this."),
    form(Rule::at_least, Place::Stop, "at least 15", "The fewest participants at which to stop."),
    form(Rule::at_most, Place::Stop, "at most 40", "The most participants to recruit."),
];

/// The word that a keyword's rule stands for. `None` for any other rule.
pub fn keyword_of(rule: Rule) -> Option<&'static str> {
    KEYWORDS.iter().find(|(keyword, _)| *keyword == rule).map(|&(_, word)| word)
}

pub fn is_keyword(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| KEYWORDS.iter().map(|&(_, word)| word).collect());
    WORDS.contains(word)
}

#[rustfmt::skip]
const KEYWORDS: &[(Rule, &str)] = &[
    (Rule::kw_across, "across"), (Rule::kw_agreement, "agreement"), (Rule::kw_all, "all"),
    (Rule::kw_analyze, "analyze"), (Rule::kw_and, "and"), (Rule::kw_as, "as"), (Rule::kw_at, "at"),
    (Rule::kw_attribute, "attribute"), (Rule::kw_average, "average"), (Rule::kw_balanced, "balanced"),
    (Rule::kw_because, "because"), (Rule::kw_between, "between"), (Rule::kw_bootstrap, "bootstrap"),
    (Rule::kw_by, "by"), (Rule::kw_calibrated, "calibrated"), (Rule::kw_capacity, "capacity"), (Rule::kw_case, "case"),
    (Rule::kw_cells, "cells"), (Rule::kw_chance, "chance"), (Rule::kw_cluster, "cluster"), (Rule::kw_coder, "coder"),
    (Rule::kw_column, "column"), (Rule::kw_columns, "columns"), (Rule::kw_compare, "compare"),
    (Rule::kw_complete, "complete"), (Rule::kw_conditions, "conditions"), (Rule::kw_confirm, "confirm"),
    (Rule::kw_consistency, "consistency"), (Rule::kw_corrections, "corrections"), (Rule::kw_counts, "counts"),
    (Rule::kw_cross_validation, "cross-validation"), (Rule::kw_cutoff, "cutoff"), (Rule::kw_data, "data"),
    (Rule::kw_describe, "describe"), (Rule::kw_design, "design"), (Rule::kw_differ, "differ"),
    (Rule::kw_dimension, "dimension"), (Rule::kw_encoding, "encoding"), (Rule::kw_error, "error"),
    (Rule::kw_exclude, "exclude"), (Rule::kw_expect, "expect"), (Rule::kw_file, "file"), (Rule::kw_first, "first"),
    (Rule::kw_for, "for"), (Rule::kw_forbid, "forbid"), (Rule::kw_from, "from"), (Rule::kw_give, "give"),
    (Rule::kw_group, "group"), (Rule::kw_ignore, "ignore"), (Rule::kw_in, "in"), (Rule::kw_intervals, "intervals"),
    (Rule::kw_into, "into"), (Rule::kw_jackknife, "jackknife"), (Rule::kw_join, "join"), (Rule::kw_keep, "keep"),
    (Rule::kw_learning_curve, "learning-curve"), (Rule::kw_least, "least"), (Rule::kw_limit, "limit"),
    (Rule::kw_linkage, "linkage"), (Rule::kw_listed, "listed"), (Rule::kw_majority, "majority"),
    (Rule::kw_match, "match"), (Rule::kw_matches, "matches"), (Rule::kw_measure, "measure"), (Rule::kw_merge, "merge"),
    (Rule::kw_missing, "missing"), (Rule::kw_most, "most"), (Rule::kw_name, "name"), (Rule::kw_not, "not"),
    (Rule::kw_note, "note"), (Rule::kw_number, "number"), (Rule::kw_of, "of"), (Rule::kw_on, "on"), (Rule::kw_or, "or"),
    (Rule::kw_order, "order"), (Rule::kw_others, "others"), (Rule::kw_pair, "pair"),
    (Rule::kw_participants, "participants"), (Rule::kw_per, "per"), (Rule::kw_picture, "picture"),
    (Rule::kw_proposals, "proposals"), (Rule::kw_random, "random"), (Rule::kw_read, "read"),
    (Rule::kw_recode, "recode"), (Rule::kw_referent, "referent"), (Rule::kw_referents, "referents"),
    (Rule::kw_reliability, "reliability"), (Rule::kw_require, "require"), (Rule::kw_rows, "rows"),
    (Rule::kw_same, "same"), (Rule::kw_samples, "samples"), (Rule::kw_seed, "seed"), (Rule::kw_sensitive, "sensitive"),
    (Rule::kw_separate, "separate"), (Rule::kw_separator, "separator"), (Rule::kw_settle, "settle"),
    (Rule::kw_sheet, "sheet"), (Rule::kw_sign, "sign"), (Rule::kw_signs, "signs"), (Rule::kw_similarity, "similarity"),
    (Rule::kw_split, "split"), (Rule::kw_stop, "stop"), (Rule::kw_strokes, "strokes"), (Rule::kw_study, "study"),
    (Rule::kw_support, "support"), (Rule::kw_to, "to"), (Rule::kw_unguessed, "unguessed"), (Rule::kw_unit, "unit"),
    (Rule::kw_unlimited, "unlimited"), (Rule::kw_unordered, "unordered"), (Rule::kw_validation, "validation"),
    (Rule::kw_value, "value"), (Rule::kw_values, "values"), (Rule::kw_weight, "weight"), (Rule::kw_when, "when"),
    (Rule::kw_where, "where"), (Rule::kw_with, "with"), (Rule::kw_within, "within"),
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use pest::Parser;

    use super::{FORMS, KEYWORDS, Rule};
    use crate::syntax::grammar::StudyParser;

    const GRAMMAR: &str = include_str!("../../grammar/study.pest");

    #[test]
    fn the_keywords_are_those_of_the_grammar() {
        for &(rule, word) in KEYWORDS {
            assert!(StudyParser::parse(rule, word).is_ok(), "{rule:?} is not {word}");
        }
        let definitions = GRAMMAR.lines().filter(|line| line.starts_with("kw_"));
        let in_grammar: Vec<&str> = definitions.map(|line| line.split('"').nth(1).unwrap()).collect();
        assert_eq!(KEYWORDS.iter().map(|&(_, word)| word).collect::<Vec<_>>(), in_grammar);
    }

    #[test]
    fn each_statement_of_the_grammar_has_a_form_whose_example_is_such_a_statement() {
        let (_, rest) = GRAMMAR.split_once("\nstatement = _{").unwrap();
        let (choices, _) = rest.split_once('}').unwrap();
        let in_grammar: BTreeSet<String> = choices.split('|').map(|choice| choice.trim().to_owned()).collect();
        assert_eq!(FORMS.iter().map(|form| format!("{:?}", form.rule)).collect::<BTreeSet<_>>(), in_grammar);
        for form in FORMS {
            let example = form.example.replace('…', "");
            let mut parsed = StudyParser::parse(Rule::lone_statement, &example).unwrap().flatten();
            assert_eq!(parsed.nth(1).unwrap().as_rule(), form.rule, "{example}");
        }
    }

    #[test]
    fn the_book_shows_each_statement() {
        let page = include_str!("../../book/src/language.md");
        let mut shown = BTreeSet::new();
        for row in page.lines().filter(|line| line.starts_with("| `")) {
            for example in row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2) {
                let example = example.replace("where …", "where a = b").replace('…', "");
                if let Ok(parsed) = StudyParser::parse(Rule::lone_statement, &example) {
                    shown.insert(parsed.flatten().nth(1).unwrap().as_rule());
                }
            }
        }
        assert_eq!(shown, FORMS.iter().map(|form| form.rule).collect());
    }
}
