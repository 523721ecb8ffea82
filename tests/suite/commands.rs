//! What all commands share.

use elicitc::Study;

use crate::support::{Project, repository};

#[test]
fn wrong_usage_has_status_2() {
    for arguments in [
        &[][..],
        &["run"],
        &["walk", "a.study"],
        &["run", "a.study", "--threads", "0"],
        &["run", "a.study", "--time-limit", "soon"],
    ] {
        let ran = Project::new().elicitc(arguments);
        assert_eq!((ran.status, ran.output.as_str()), (2, ""), "{arguments:?}");
    }
}

#[test]
fn each_command_describes_itself_as_the_list_of_commands_does() {
    let help = |arguments: &[&str]| Project::new().elicitc(arguments).succeeded();
    let overview = help(&["--help"]);
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<(&str, &str)> = listed.filter_map(|line| line.trim().split_once(' ')).collect();
    assert!(commands.len() > 10, "{overview}");
    for (command, description) in commands {
        assert!(help(&["help", command]).starts_with(description.trim()), "{command}");
    }
}

#[test]
fn printed_json_is_the_same_as_saved_json() {
    let (project, spec) = (Project::new(), repository("specs/smart-lamp.study"));
    let spec = spec.to_str().unwrap();
    project.elicitc(&["run", spec, "--out", "report.json"]).succeeded();
    assert_eq!(project.elicitc(&["run", spec, "--format", "json"]).succeeded(), project.read("report.json"));
}

#[test]
fn check_needs_no_data_and_run_does() {
    let project = Project::new();
    project.write("a.study", "study A\ndimension gesture\ndata \"proposals.csv\"\n").write("proposal.csv", "");
    let checked = project.elicitc(&["check", "a.study"]).succeeded();
    insta::assert_snapshot!(
        checked + &project.elicitc(&["run", "a.study"]).failed() + &project.elicitc(&["run", "b.study"]).failed()
    );
}

#[test]
fn every_spec_in_the_repository_is_free_of_faults_and_formatted() {
    let specs = glob::glob(repository("specs/**/*.study").to_str().unwrap()).unwrap();
    for spec in specs.map(|path| path.unwrap().to_str().unwrap().to_owned()) {
        let checked = Project::new().elicitc(&["check", &spec]);
        assert_eq!((checked.status, checked.errors.as_str()), (0, ""), "{spec}");
        Project::new().elicitc(&["fmt", "--check", &spec]).succeeded();
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = Project::new().elicitc(&["completions", shell]).succeeded();
        assert!(script.contains("freeze") && script.contains("data-dir"), "{shell}");
    }
}

#[test]
fn the_library_gives_what_the_command_line_gives() {
    let spec = repository("specs/smart-lamp.study");
    let (results, _) = Study::open(&spec).unwrap().run().unwrap();
    let printed = Project::new().elicitc(&["run", spec.to_str().unwrap(), "--format", "json"]).succeeded();
    assert_eq!(results.render(elicitc::Format::Json), printed);
}
