//! Designs that leave no vocabulary, and rules that do nothing.

use super::random::{Case, Statement};
use crate::support::Project;

/// The statements that a diagnostic points at, by the lines of its excerpts.
fn pointed_at(case: &Case, diagnostic: &str) -> Vec<Statement> {
    let conflict = &diagnostic[diagnostic.find("elicitc::design::conflict").unwrap()..];
    let lines = conflict.lines().filter_map(|line| line.split_once('│')?.0.trim().parse::<usize>().ok());
    lines.map(|line| case.statements[line - 2].clone()).collect()
}

#[test]
fn removing_any_one_statement_of_a_conflict_resolves_it() {
    let cases = (5000..).map(|seed| Case::random(seed, 0.45));
    for (faults, case) in cases.filter_map(|case| Some((case.run("").err()?, case))).take(100) {
        let conflict = pointed_at(&case, &faults.to_string());
        let capacities = case.statements.iter().filter(|statement| matches!(statement, Statement::Capacity(..)));
        let with = |statements: &[Statement]| {
            case.with_statements(statements.iter().cloned().chain(capacities.clone().cloned()).collect())
        };
        assert!(with(&conflict).feasible().is_empty(), "{conflict:?} in {case:?}");
        for index in 0..conflict.len() {
            let rest = [&conflict[..index], &conflict[index + 1..]].concat();
            assert!(!with(&rest).feasible().is_empty(), "{conflict:?} is not minimal in {case:?}");
        }
    }
}

#[test]
fn a_conflict_that_is_found_without_data_holds_with_any_data() {
    let mut found = 0;
    for case in (6000..6300).map(|seed| Case::random(seed, 0.45)) {
        if elicitc::Study::parse(&case.spec("")).unwrap().check().has_errors() {
            assert!(case.feasible().is_empty(), "{case:?}");
            found += 1;
        }
    }
    assert!(found > 20);
}

const HEAD: &str = "study A\nreferents [Undo, Redo, Help]\ndimension place { values [palm, arm] }\ndimension motion\nsign [place, motion]\n";

fn check(rules: &str) -> crate::support::Ran {
    Project::new().write("a.study", format!("{HEAD}{rules}")).elicitc(&["check", "a.study"])
}

#[test]
fn check_finds_conflicts_without_data() {
    insta::assert_snapshot!(
        check("require Undo\nweight 2 for Help\nmatch [Undo, Redo] on motion\ndiffer [Undo, Redo] on motion").failed()
    );
    assert!(check("require all\ndiffer all on place").failed().contains("design::conflict"));
    assert!(check("require Undo\nforbid where place in [palm, arm]").failed().contains("design::conflict"));
    assert!(
        check("give Undo where place = palm and motion = tap\nforbid where place = palm")
            .failed()
            .contains("design::conflict")
    );
    // An open codebook may yet have a value for each.
    check("require all\ndiffer all on motion\nforbid where motion matches \"t*\"").succeeded();
}

#[test]
fn check_finds_two_numbers_for_one_thing() {
    assert!(check("weight 2 for Undo\nweight 3 for [Redo, Undo]").failed().contains("design::two_weights"));
    assert!(
        check("capacity 2 where place = palm\ncapacity 3 where place != arm")
            .failed()
            .contains("design::two_capacities")
    );
    let possible = check("capacity 2 where place = palm\ncapacity 3 where motion = tap");
    assert!(possible.status == 0 && possible.errors.contains("design::capacities_may_overlap"));
}

#[test]
fn check_warns_of_each_rule_that_can_have_no_effect() {
    for idle in [
        "forbid where place = palm and place = arm",
        "group same [place, motion]",
        "group where place = palm and motion = tap",
        "group all\nlimit 1 sign per referent",
        "capacity 1 where place = palm",
        "differ Undo on place",
        "match Undo on place",
        "limit 2 signs per referent",
        "limit 2 values of place",
        "support 1",
        "weight 1 for Undo",
        "weight 2 for all",
    ] {
        let checked = check(idle);
        assert!(checked.status == 0 && checked.errors.contains("design::no_effect"), "{idle}: {checked:?}");
    }
    assert_eq!(check("group same place\nlimit 2 signs per referent\nlimit 2 values of motion\nsupport 2").errors, "");
}

#[test]
fn faults_that_need_the_data() {
    let project = Project::new();
    project.write(
        "data.csv",
        "participant,referent,gesture\nP1,Undo,swipe\nP1,Redo,swipe\nP2,Undo,shake\nP2,Redo,swipe\n",
    );
    let run = |rules: &str| {
        project.write("a.study", format!("study A\ndimension gesture\ndata \"data.csv\"\n{rules}\n"));
        let (checked, ran) = (project.elicitc(&["check", "a.study"]), project.elicitc(&["run", "a.study"]));
        assert_eq!(checked.status, ran.status, "{rules}");
        ran.errors
    };
    insta::assert_snapshot!(
        [
            "require all\nsupport 2",
            "require Unod",
            "forbid where gesture = swype",
            "forbid where gesture matches \"x*\""
        ]
        .map(run)
        .concat()
    );
    assert!(run("referents history [Undo, Redoo]").contains("design::unknown_referent"));
    let overlapping = "capacity 2 where gesture in [swipe, tap]\ncapacity 3 where gesture in [swipe, shake]";
    assert!(run(overlapping).contains("design::two_capacities"));
}
