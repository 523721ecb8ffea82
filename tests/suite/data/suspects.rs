//! Values and names that would count, but probably should not.

use super::stops::{BY_PARTICIPANT, Trial, WIDE, long, with_codes, with_first_names};

/// The table with other text in P1's cell for Play, which holds its first sign.
fn with_cell(table: &str, text: &str) -> Trial {
    let (before, after) = table.split_once("\nP1,").unwrap();
    Trial::new(&format!("{before}\nP1,\"{text}\",{}", after.split_once(',').unwrap().1), BY_PARTICIPANT)
}

#[test]
fn a_placeholder_stops_until_the_spec_says_what_it_is() {
    let marks = ["-", "--", "–", "?", "???", ".", "/", "NULL", "n.a.", "k. A.", "N / A", "skipped", "(blank)", "none"];
    let phrases = ["No answer", "did not answer", "video missing", "pas de réponse", "无", "Other", "same as above"];
    for text in marks.into_iter().chain(phrases).chain(["999", "-99", "-1", "0", "FALSE", "1.25", "\"\""]) {
        assert_eq!(with_cell(WIDE, text).settled("placeholder").figures(), with_cell(WIDE, "").figures(), "{text}");
    }
    let coded = with_codes(WIDE);
    for text in ["99", "999", "-1", "-9", "888", "-", "77", "45293"] {
        assert_eq!(with_cell(&coded, text).settled("placeholder").figures(), with_cell(&coded, "").figures(), "{text}");
    }
}

#[test]
fn what_programs_write_for_an_empty_cell_is_missing() {
    for text in ["NaN", "nan", "<NA>", "#NV", "#N/D", "#Н/Д"] {
        assert_eq!(with_cell(WIDE, text).figures(), with_cell(WIDE, "").figures(), "{text}");
    }
}

#[test]
fn keys_and_codes_that_look_like_placeholders_are_signs() {
    let keys =
        WIDE.replace("tap", "-").replace("palm", "+").replace("wave", "?").replace("fist", ">").replace("raise", "</>");
    let codes = with_codes(&WIDE.replace("tap", "99").replace("palm", "97").replace("wave", "0"));
    for table in [keys, codes] {
        assert_eq!(Trial::new(&table, BY_PARTICIPANT).report()["designs"][0]["signs"], 8);
    }
}

#[test]
fn several_signs_in_a_cell_stop() {
    let lists = ["tap,palm", "tap; palm", "tap/palm", "Tap | Palm", "tap oder palm", "tap & palm", "tap\nPalm"];
    for text in lists.into_iter().chain([
        "tap、palm",
        "['tap', 'palm']",
        "tap, palm or fist",
        "1. tap 2. palm",
        "tap (palm)",
        "tap - palm",
    ]) {
        assert_eq!(with_cell(WIDE, text).settled("several_signs").figures(), with_cell(WIDE, "").figures(), "{text}");
    }
    with_cell(&with_codes(WIDE), "1, 2").settled("several_signs");
    for text in ["tap+palm", "tap palm", "swipe\nright"] {
        with_cell(WIDE, text).report();
    }
    with_cell(WIDE, "tap/palm").with("unordered \"/\"").report();
}

#[test]
fn errors_and_dates_stop_in_text_files_too() {
    for text in ["#BEZUG!", "#¿NOMBRE?", "#ЗНАЧ!", "#####", "Err:502"] {
        assert_eq!(with_cell(WIDE, text).settled("error_value").figures(), with_cell(WIDE, "").figures(), "{text}");
    }
    for text in ["2-Jan", "01. Feb", "1/2/2025", "01.02.2025", "01:02:00"] {
        with_cell(WIDE, text).settled("date_as_sign");
    }
}

#[test]
fn a_value_is_one_however_it_is_written() {
    let coded = with_codes(WIDE);
    let clean = Trial::new(&coded, BY_PARTICIPANT).figures();
    assert_eq!(with_cell(&coded, "1.00").figures(), clean);
    assert_eq!(with_cell(&coded, "01").settled("same_value").figures(), clean);
    for text in ["tap.", "tap?", "tap;", "tap (unsure)", "tap, slowly", "ｔａｐ", "tap\u{200B}"] {
        assert_eq!(with_cell(WIDE, text).settled("same_value").figures(), with_cell(WIDE, "tap").figures(), "{text}");
    }
    let names = "participant,referent,gesture\n1,1,a\n1.0,2.0,b\n2,1.0,a\n2,2,b\n3.0,1,c\n";
    assert_eq!(Trial::new(names, "").with("exclude participants 3").figures()[..2], [2, 2]);
}

#[test]
fn brackets_that_recur_are_a_part_of_the_sign() {
    let table = WIDE.replace("circle", "tap (twice)");
    assert_eq!(Trial::new(&table, BY_PARTICIPANT).report()["designs"][0]["signs"], 8);
}

#[test]
fn an_unknown_value_can_always_be_merged() {
    let trial = with_cell(WIDE, "knock").with("values [tap, palm, \"swipe right\", \"swipe left\", raise, fist]");
    let trial = trial.with("merge [circle, wave] into tap");
    assert_eq!(trial.offers("unknown_value"), ["missing [knock]"]);
    assert_eq!(trial.with("merge knock into tap").report()["designs"][0]["signs"], 6);
}

#[test]
fn one_participant_under_two_names_stops() {
    let table = long(WIDE);
    for other in ["P02", "P 2", "2", "S2"] {
        let trial = Trial::new(&table.replace("P2,Mute", &format!("{other},Mute")), "");
        let settled = trial.with("exclude participants P2").settled("same_participant");
        assert_eq!(settled.report()["participants"], 9, "{other}");
    }
    let named = long(&with_first_names(WIDE)).replace("Ann,", "Annika,").replace("Annika,Mute", "Anika,Mute");
    Trial::new(&named, "").with("exclude participants Annika").settled("same_participant");
    for other in ["P02", "2", "P2b", "X9"] {
        Trial::new(&table.replacen("P2,", &format!("{other},"), 2), "").settled("same_participant");
    }
    Trial::new(&table.replace("P3,", "S2,"), "").with("exclude participants P2").with("read rows S2").report();
}

#[test]
fn the_same_names_in_two_files_are_separated_or_joined() {
    let sites = Trial::new(&long(WIDE), "").and_file("b.csv", &long(&WIDE.replace("tap", "knock")));
    for rule in ["proposals first", "proposals all"] {
        let trial = sites.with(rule);
        let people = trial.offers("same_names").into_iter().map(|it| trial.with(&it).report()["participants"].take());
        assert_eq!(people.collect::<Vec<_>>(), [20, 10]);
    }
    let separate = sites.with("separate participants by file");
    assert_eq!(separate.with("exclude participants \"P2 (b.csv)\"").report()["participants"], 19);
    separate.with("exclude participants P2").offers("unknown_participant");
}

#[test]
fn one_referent_under_two_names_stops() {
    for (other, rows, code) in
        [("Nxt", 2, "few_respondents"), ("Next track", 4, "split_referent"), ("Skip", 5, "split_referent")]
    {
        let table = long(WIDE).replacen(",Next,", &format!(",{other},"), rows);
        Trial::new(&table, "").settled(code);
    }
}

#[test]
fn several_referents_may_be_renamed_at_once() {
    let table = long(WIDE).replacen(",Next,", ",Weiter,", 4).replacen(",Previous,", ",Zurück,", 4);
    Trial::new(&table, "").offers("split_referent");
    let under_both = long(WIDE).replacen(",Next,", ",Next track,", 4) + "P1,Next,tap\n";
    Trial::new(&under_both, "").settled("split_referent");
}

#[test]
fn groups_may_answer_different_referents() {
    let is_asked = |line: &&str| {
        let is_in_first_group = ["P1,", "P2,", "P3,", "P4,", "P5,"].iter().any(|name| line.starts_with(name));
        line.starts_with("participant") || is_in_first_group == line.contains(",P")
    };
    let table = long(WIDE).lines().filter(is_asked).collect::<Vec<_>>().join("\n");
    assert_eq!(Trial::new(&table, "").figures()[..2], [10, 6]);
}

#[test]
fn a_stopping_rule_needs_names_that_count_up() {
    let trial = |table: &str| Trial::new(table, BY_PARTICIPANT).with("stop when error < 4%");
    assert_eq!(trial(WIDE).report()["data"]["order"]["by"], "numbered_names");
    let two_sites = WIDE.replace("\nP1,", "\nQ1,").replace("\nP2,", "\nQ2,");
    for table in [with_first_names(WIDE), two_sites, WIDE.replace("\nP3,", "\nP48213,")] {
        assert_eq!(trial(&table).offers("no_order")[0], "order participants as listed");
        let listed = trial(&table).with("order participants as listed").report();
        assert_eq!(listed["data"]["order"]["by"], "listed");
        let training = |report: &serde_json::Value| {
            let curve = report["designs"][0]["learning_curve"].as_array().unwrap();
            curve.iter().map(|point| point["training"].clone()).collect::<Vec<_>>()
        };
        assert_eq!(training(&listed), training(&trial(WIDE).report()));
    }
}

#[test]
fn two_numbered_participants_whose_gaps_fit_together_by_chance_are_two() {
    let table = "participant,Play,Stop,Next,Mute\nP1,tap,palm,,\nP2,tap,palm,swipe,fist\nP3,,,swipe,fist\n\
                 P4,tap,fist,swipe,palm\nP5,palm,palm,tap,fist\n";
    assert_eq!(Trial::new(table, BY_PARTICIPANT).report()["participants"], 5);
}
