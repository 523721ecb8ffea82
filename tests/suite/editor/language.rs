//! The rules for the text of a spec, through `elicitc check`.

use super::{EVERY_STATEMENT, check, codes};
use crate::support::Project;

const OPENING: &str = "study Rules\nreferents [Undo, Redo]\ndimension place { values [palm, forearm] }\n";

#[track_caller]
fn assert_faults(spec: &str, expected: &[&str]) {
    let ran = check(spec);
    // These specs are not meant to be sensible designs.
    let faults: Vec<&str> = codes(&ran.errors).into_iter().filter(|&code| code != "no_effect").collect();
    assert_eq!(faults, expected, "{spec}\n{}", ran.errors);
    assert_eq!(ran.status, i32::from(!expected.is_empty()));
}

#[track_caller]
fn assert_addition(addition: &str, expected: &[&str]) {
    assert_faults(&format!("{OPENING}{addition}"), expected);
}

/// Whether a rule's value is found in a codebook that holds one value.
fn is_same_value(listed: &str, used: &str) -> bool {
    let ran = check(format!("study a\ndimension d {{ values [{listed}] }}\nkeep where d = {used}"));
    assert!(matches!(codes(&ran.errors)[..], [] | ["unknown_value"]), "{}", ran.errors);
    ran.status == 0
}

#[test]
fn every_statement_is_accepted_however_the_file_was_saved() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = EVERY_STATEMENT.replace('\n', line_end);
        assert_faults(&text, &[]);
        assert_faults(&format!("\u{FEFF}{}", text.trim_end()), &[]);
    }
    assert_addition("proposals first; limit 1 sign per referent", &[]);
    let utf16: Vec<u8> = format!("\u{FEFF}{EVERY_STATEMENT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    check(utf16).succeeded();
    assert_eq!(codes(&check(b"study caf\xE9").failed()), ["not_text"]);
}

#[test]
fn a_fault_has_the_same_place_with_any_line_ends() {
    let spec = format!("{OPENING}\n# é\nrequire [\"👋\", Undo]\n");
    let expected = check(&spec).failed();
    assert!(expected.contains("a.study:6:10"), "{expected}");
    for variant in [spec.replace('\n', "\r\n"), spec.replace('\n', "\r"), format!("\u{FEFF}{spec}")] {
        assert_eq!(check(variant).failed(), expected);
    }
}

#[test]
fn a_line_end_or_a_semicolon_ends_a_statement() {
    assert_addition(";; seed 1; support 2;\n;group all # ; nonsense", &[]);
    assert_addition("note a \"; # }\"\tcapacity 2", &["malformed_statement"]);
    assert_addition("note a \"; # }\"; capacity 0", &["out_of_range"]);
    assert_addition("require\n", &["malformed_statement"]);
}

#[test]
fn lists_may_span_lines_and_end_in_a_comma() {
    assert_addition("require [ # both\n\n  Undo\n  , Redo, # last\n]", &[]);
    assert_addition("pair [Undo, Redo,] on place in [\n  [palm,\n forearm,],\n]", &[]);
    for list in ["[,]", "[Undo,, Redo]", "[Undo\nRedo]", "[Undo; Redo]", "[[Undo]]"] {
        assert_addition(&format!("require {list}"), &["malformed_statement"]);
    }
}

#[test]
fn one_name_stands_for_a_list_except_in_referents() {
    assert_addition("require Undo; sign place; ignore referents anger; forbid where place in palm", &[]);
    assert_addition("referents Mute", &["malformed_statement"]);
    assert_addition("referents editing Undo", &["malformed_statement"]);
}

#[test]
fn keywords_are_whole_words_in_lower_case() {
    for name in ["notch", "all-fingers", "Y", "no", "null", "7", "order", "WHERE", "android", "in/out", "a+b.c_d"] {
        let spec = format!("study a\nreferents [{name}]\ndimension {name} {{ values {name} }}\n");
        assert_faults(&format!("{spec}forbid {name} where {name} = {name} or not {name} in [{name}]"), &[]);
    }
    assert_addition("require all-fingers", &["unknown_referent"]);
    assert_addition("forbid where notplace = palm", &["unknown_dimension"]);
    assert_addition("seed1", &["unknown_statement"]);
    assert_addition("SEED 1", &["unknown_statement"]);
    assert_addition("group ALL", &["malformed_statement"]);
}

#[test]
fn the_keyword_wins_and_quoting_makes_a_name() {
    assert_addition("require all; compare referents Undo with others", &[]);
    assert_addition("require \"all\"", &["unknown_referent"]);
    assert_addition("compare referents Undo with \"others\"", &["unknown_referent"]);
    let spec = "study a\nreferents [where]\ndimension not\n";
    assert_faults(&format!("{spec}forbid \"where\" where \"not\" = a"), &[]);
    assert_faults(&format!("{spec}forbid where not = a"), &["malformed_statement"]);
    assert_addition("\"seed\" 1", &["unknown_statement"]);
}

#[test]
fn a_bare_word_has_letters_of_any_script() {
    for word in ["paume-été", "手のひら", "ладонь", "हथेली", "كف", "𠮷"] {
        assert!(is_same_value(word, &format!("\"{word}\"")));
    }
    for word in ["👋", "it's", "a*", "a:b"] {
        assert_addition(&format!("note a {word}"), &["malformed_statement"]);
    }
}

#[test]
fn a_quoted_name_has_two_escapes() {
    assert!(is_same_value(r#""a\\b""#, r#""a\b""#));
    assert!(is_same_value(r#""\"a\\""#, r#"" \"A\\ ""#));
    assert!(!is_same_value(r#""\"a""#, "a"));
    assert!(!is_same_value(r#""a\nb""#, "anb"));
    assert_addition("note a \"b\\\"", &["unclosed"]);
}

#[test]
fn names_are_compared_as_folded_text() {
    for (listed, used) in
        [("\"fore arm\"", "\" Fore \t\u{a0}ARM \""), ("café", "CAFE\u{301}"), ("Straße", "STRASSE"), ("7", "\"7\"")]
    {
        assert!(is_same_value(listed, used), "{listed} and {used}");
    }
    for (listed, used) in [("\"fore arm\"", "forearm"), ("café", "cafe"), ("7", "07"), ("7", "7.0"), ("no", "false")] {
        assert!(!is_same_value(listed, used), "{listed} and {used}");
    }
}

#[test]
fn letter_case_can_be_made_to_count() {
    assert_faults("study a\ndimension d { values a; case sensitive }\nkeep where D = A", &["unknown_value"]);
    assert_addition("referents [undo]", &["stated_twice"]);
    assert_addition("referents [undo]; case sensitive referents; require [Undo, undo, UNDO]", &["unknown_referent"]);
}

#[test]
fn a_statement_may_come_before_what_it_names() {
    let statements = ["require editing", "keep where d = b", "referents editing [Undo]", "referents [Undo]"];
    assert_faults(&format!("{}\ndimension d {{ values a; merge b into a }}\nstudy a", statements.join("\n")), &[]);
}

#[test]
fn what_no_data_could_satisfy_is_found_without_data() {
    for sides in ["Undo with Undo", "all with others", "[Redo, Undo] with others", "all with [Undo, Redo]"] {
        assert_addition(&format!("compare referents {sides}"), &["nothing_to_compare"]);
    }
    assert_addition("compare referents Undo with all", &[]);
    assert_addition("stop when error < 0%", &["out_of_range"]);
    for block in [
        "rows referents",
        "rows participants",
        "rows referents; column place = place",
        "rows referents; column place = \"c{referent}\"",
        "rows referents; cells place; column place = \"c{participant}\"",
        "rows referents; cells place; column participant = id",
        "rows referents; cells place; attribute hand = hand",
        "rows participants; cells place; attribute hand = \"h{referent}\"",
        "rows signs; attribute hand = hand",
        "column place = \"c{participant}\"",
    ] {
        assert_addition(&format!("data \"a.csv\" {{ {block} }}"), &["wrong_layout"]);
    }
    assert_addition("data \"a.csv\" { rows referents; column plac = \"c{participant}\" }", &["unknown_dimension"]);
}

#[test]
fn paths_start_at_the_spec_or_at_the_data_folder_and_may_be_globs() {
    let project = Project::new();
    let table = |place| format!("participant,referent,place\nP1,Undo,palm\nP1,Redo,{place}\n");
    project.write("plan/a.study", format!("{OPENING}data \"*.csv\""));
    project.write("plan/near.csv", table("elbow")).write("far/far.csv", table("wrist")).write("x.csv", table("palm"));
    assert!(project.elicitc(&["check", "plan/a.study"]).failed().contains("near.csv:3"));
    assert!(project.elicitc(&["check", "plan/a.study", "--data-dir", "far"]).failed().contains("far.csv:3"));
}

#[test]
fn brackets_nest_up_to_a_limit() {
    let nested = |depth| format!("keep where {}place = palm{}", "(not ".repeat(depth), ")".repeat(depth));
    assert_addition(&nested(64), &[]);
    assert_addition(&nested(65), &["too_deep"]);
    assert_addition(&format!("keep where {}", "(place in [\npalm] or ".repeat(20_000)), &["too_deep"]);
    assert_addition(&nested(20_000), &["too_deep"]);
    assert_addition(&"design a {".repeat(20_000), &["too_deep"]);
    assert_addition(&format!("require {}", "[".repeat(20_000)), &["malformed_statement"]);
    assert_addition(&format!("keep where {}place = palm", "not ".repeat(20_000)), &[]);
    assert_addition(&format!("note a \"{0}\" # {0}", "({".repeat(100)), &[]);
}

/// A parser that backtracks over these would not finish.
#[test]
fn faults_within_faults_are_read_once() {
    assert_addition(&("design a {\n".repeat(60) + &"} x\n".repeat(60)), &["malformed_statement"]);
    assert_addition(&format!("note \"{}", "\\\"".repeat(100_000)), &["unclosed"]);
}

#[test]
fn one_run_finds_every_fault_in_order() {
    let faults = "seed x; suport 2\ndesign a {\n  require [Und, Rdo]\n  sheet b\n  capacity 0 where plac = palm\n}\n}\n\
        note a \"b\nforbid where place = pal or place = forarm";
    let expected = "malformed_statement unknown_statement unknown_referent unknown_referent misplaced out_of_range \
        unknown_dimension stray_brace unclosed unknown_value unknown_value";
    assert_addition(faults, &expected.split(' ').collect::<Vec<_>>());
}

#[test]
fn one_slip_is_one_fault() {
    let uses = "\nsign [place, hand]\nforbid Mute where hand = left\n";
    for (slip, fault) in [
        ("referents [Mute]\ndimenson hand {\n  values [left, right]\n}", "unknown_statement"),
        ("referents [Mute]\ndimension hand {\n  values [left right]\n}", "malformed_statement"),
        ("referents [Mute]\ndimension hand { values [left, right }", "unclosed"),
        ("referents [Mute]\ndimension hand { values [left, right]", "unclosed"),
        ("referents [Mute]\ndesign a { dimension hand }", "misplaced"),
        ("dimension hand\nreferents [\n  Mute,\n  Zoom in,\n  Stop,\n]", "malformed_statement"),
        ("dimension hand\nreferents [\n  Mute,\n  \"Zoom in,\n  Stop,\n]", "unclosed"),
        ("dimension hand\nreferents [\n  Mute, # first\n  1 as Go,\n  Stop", "unclosed"),
    ] {
        assert_addition(&format!("{slip}{uses}"), &[fault]);
    }
}

#[test]
fn a_fault_on_every_line_is_cut_short() {
    let errors = check(OPENING.to_owned() + &"keep where (place = palm\n".repeat(120)).failed();
    assert_eq!(codes(&errors), ["malformed_statement"; 50]);
    assert!(errors.ends_with("… and 70 more of elicitc::syntax::malformed_statement\n"), "{errors}");
}

#[test]
fn an_open_question_is_an_error_wherever_it_stands() {
    let question = "confirm \"Is Task the referent?\"";
    assert!(check(format!("{OPENING}{question}")).failed().contains("× Is Task the referent?"));
    assert_addition(&format!("data \"a.csv\" {{ {question} }}; design d {{ {question} }}"), &["unconfirmed"; 2]);
}

#[test]
fn a_part_of_a_table_is_not_both_ignored_and_read() {
    assert_addition("data \"a.csv\" { ignore rows [Total]; read columns [Total] }", &[]);
    assert_addition("data \"a.csv\" { ignore rows [Total]; read rows total }", &["contradiction"]);
    assert_addition("ignore rows [Total]", &["misplaced"]);
}

#[test]
fn a_fault_has_its_place_among_many_statements_that_are_alike() {
    let rules = "keep where place in [palm, forearm]\nkeep where Place in [forearm, palm]\n".repeat(30);
    let errors = check(format!("{OPENING}{rules}keep where PLACE in [forearm, knée]\n{rules}")).failed();
    assert_eq!(codes(&errors), ["unknown_value"]);
    assert!(errors.contains("a.study:64:31") && errors.contains("\"knée\""), "{errors}");
    assert_addition(&format!("{rules}keep where not in [forearm, palm]\n{rules}"), &["malformed_statement"]);
}
