//! Users' text stays text.

use std::process::Command;

use super::studies::{ALL_ANALYSES, AWKWARD_NAMES, files_in, named, run};
use crate::support::{Project, published};

fn awkward() -> Project {
    named(
        &AWKWARD_NAMES,
        &AWKWARD_NAMES,
        &format!("group where gesture in [\"<script>\", \"手を振る\"]\n{ALL_ANALYSES}"),
    )
}

#[track_caller]
fn assert_has(text: &str, pieces: &[&str]) {
    pieces.iter().for_each(|piece| assert!(text.contains(piece), "no {piece} in\n{text}"));
}

#[test]
fn in_a_terminal() {
    assert_has(&run(&awkward(), &[]), &AWKWARD_NAMES);
    let text = run(&named(&["a\u{1b}[2Jb"], &["x\u{7}y", "z\u{202e}"], ""), &[]);
    assert!(!text.contains(['\u{1b}', '\u{7}', '\u{202e}']));
}

#[test]
fn in_markdown() {
    let markdown = run(&awkward(), &["--format", "markdown"]);
    assert_has(
        &markdown,
        &["| &lt;script&gt; ", "| =1+1 ", r"| a\|b ", r"| 50%\_&amp;\\ ", "| 手を振る ", r"| \[x\](y) "],
    );
    assert!(!markdown.contains("<script"));
}

#[test]
fn in_html_and_its_figures() {
    let page = run(&awkward(), &["--format", "html"]);
    for name in ["&lt;script&gt;", "=1+1", "a|b", "50%_&amp;\\", "+", "手を振る"] {
        assert_has(&page, &[&format!(">{name}</td>"), &format!(">{name}</text>")]);
    }
    assert!(!page.contains("<script") && !page.contains("A <b>"));
}

#[test]
fn in_yaml_for_readers_of_version_1_1() {
    let names = ["Y", "no", "null", "7", "on", "1:30", "~", "="];
    let yaml = run(&named(&names, &names, "keep where gesture = null or gesture != null"), &["--format", "yaml"]);
    for name in names {
        assert_has(&yaml, &[&format!("referent: \"{name}\"\n"), &format!("gesture: \"{name}\"\n")]);
    }
}

#[test]
fn in_csv_where_nothing_runs_as_a_formula() {
    let project = awkward();
    run(&project, &["--out", "tables/"]);
    let cells = |name: &str| -> Vec<String> {
        let mut reader = csv::Reader::from_path(project.path("tables").join(name)).unwrap();
        reader.records().flat_map(|record| record.unwrap().iter().map(str::to_owned).collect::<Vec<_>>()).collect()
    };
    let all: Vec<String> = files_in(&project, "tables").iter().flat_map(|name| cells(name)).collect();
    for cell in all.iter().filter(|cell| cell.starts_with(['=', '+', '-', '@'])) {
        assert!(cell == "+" || cell.parse::<f64>().is_ok(), "{cell}");
    }
    assert!(all.iter().any(|cell| cell.parse().is_ok_and(|number: f64| number < 0.0)));
    let vocabulary = cells("vocabulary.csv");
    for name in AWKWARD_NAMES {
        let guarded = ["=1+1", "@SUM(A1)", "-2+3"].contains(&name);
        assert!(vocabulary.contains(&if guarded { format!("'{name}") } else { name.to_owned() }), "{name}");
    }
}

#[test]
fn in_latex() {
    let latex = run(&awkward(), &["--format", "latex"]);
    let japanese = r"\elicitctext{手を振る}{[U+624B U+3092 U+632F U+308B]}";
    assert_has(&latex, &[r"\textless{}script\textgreater{}", r"a\textbar{}b", r"50\%\_\&\textbackslash{}", japanese]);
}

#[test]
fn in_pdf_figures_or_with_a_warning() {
    let ran = awkward().elicitc(&["run", "a.study", "--figures", "figures"]);
    assert_has(&ran.errors, &["elicitc::report::missing_characters", "手"]);
    ran.succeeded();
    let ran = named(&["Métamorphe", "Жест"], &["κ", "←"], "").elicitc(&["run", "a.study", "--figures", "figures"]);
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
}

/// Compiles `results/report.tex` from a main document in another folder.
#[track_caller]
fn assert_compiles(project: &Project, options: &str) -> String {
    let preamble = format!("\\documentclass[{options}]{{article}}\\usepackage{{booktabs,graphicx}}");
    project.write("paper.tex", preamble + "\\begin{document}\\input{results/report}\\end{document}");
    let arguments = ["-interaction=nonstopmode", "-halt-on-error", "paper.tex"];
    let ran = Command::new("pdflatex").args(arguments).current_dir(project.path("")).output().unwrap();
    let log = String::from_utf8_lossy(&std::fs::read(project.path("paper.log")).unwrap()).into_owned();
    assert!(ran.status.success() && !log.contains("Missing character") && !log.contains("Float too large"), "{log}");
    log
}

#[test]
#[ignore = "needs pdflatex"]
fn latex_compiles_with_awkward_names_and_long_tables() {
    let long: Vec<String> = (0..150).map(|index| format!("Move the selected item to shelf number {index}")).collect();
    for project in [awkward(), named(&long, &long, "analyze agreement")] {
        run(&project, &["--out", "results/report.tex"]);
        assert_has(&assert_compiles(&project, ""), &["report-figures/"]);
        run(&project, &["--out", "results/report.tex", "--figures", "50% #1 {é}_~"]);
        assert_compiles(&project, "twocolumn");
    }
}

#[test]
#[ignore = "needs ELICITC_DATA and pdflatex"]
fn latex_compiles_with_the_published_keys_of_metamorphe() {
    let project = Project::new();
    project.write(
        "a.study",
        format!(
            "study \"Métamorphe\"\ndimension key {{ case sensitive }}\ndimension gesture\nsign [key, gesture]\n\
             data \"bailly2013.csv\" {{\n rows referents\n column key = \"key{{participant}}\"\n\
             column gesture = \"gesture{{participant}}\"\n}}\n{ALL_ANALYSES}"
        ),
    );
    run(&project, &["--data-dir", published("metamorphe").to_str().unwrap(), "--out", "results/report.tex"]);
    assert_compiles(&project, "");
}
