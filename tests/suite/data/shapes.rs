//! Rows and columns that are no data stop the run, and ordinary tables do not.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::stops::{BY_PARTICIPANT, BY_REFERENT, Trial, WIDE, long, turned, with_codes, with_first_names};

const COUNTS: &str = "Gesture,Play,Pause,Next,Mute\ntap,3,0,1,1\npalm,2,6,1,0\nswipe,1,0,7,1\nfist,4,4,1,7\n";

fn at_head(table: &str, row: &str) -> String {
    table.replacen('\n', &format!("\n{row}\n"), 1)
}

/// The table with a last column, whose rows count from 1.
fn beside(table: &str, header: &str, cell: &dyn Fn(usize) -> String) -> String {
    let cells = [header.to_owned()].into_iter().chain((1..).map(cell));
    table.lines().zip(cells).map(|(line, cell)| format!("{line},{cell}\n")).collect()
}

fn in_each_layout(table: &str) -> [Trial; 3] {
    [Trial::new(table, BY_PARTICIPANT), Trial::new(&turned(table), BY_REFERENT), Trial::new(&long(table), "")]
}

/// Among numbered columns, one without a number is already a fault of the header.
#[track_caller]
fn assert_stops_in_each_layout(table: &str, clean: &str) {
    let is_numbered = clean.contains("\nP1,");
    let codes = ["summary", if is_numbered { "ambiguous_column" } else { "summary" }, "summary"];
    for ((trial, clean), code) in in_each_layout(table).iter().zip(in_each_layout(clean)).zip(codes) {
        assert_eq!(trial.with(&trial.offers(code)[0]).figures(), clean.figures());
        assert_eq!(trial.with(&trial.offers(code)[1]).report()["participants"], 11);
    }
}

#[test]
fn a_summary_of_the_participants_stops_in_any_language_and_layout() {
    let words = [
        "Übereinstimmung,0.089,0.356,0.467,0.467,0.356,0.467",
        "Part,30%,60%,70%,70%,60%,70%",
        "N,10,10,10,10,10,10",
        "最頻値,tap,palm,swipe right,swipe left,raise,fist",
    ];
    let codes = ["Anzahl,10,10,10,10,10,10", "Snitt,3.6,3.8,3.1,3.8,5.4,5.1", "Häufigste,1,2,3,4,5,6"];
    for clean in [WIDE.to_owned(), with_first_names(WIDE)] {
        for (clean, rows) in [(clean.clone(), &words[..]), (with_codes(&clean), &codes[..])] {
            for row in rows {
                assert_stops_in_each_layout(&format!("{clean}{row}\n"), &clean);
            }
            assert_stops_in_each_layout(&at_head(&clean, rows[0]), &clean);
        }
    }
}

#[test]
fn a_note_or_one_figure_at_the_foot_stops() {
    let clean = with_first_names(WIDE);
    for row in ["Insgesamt,0.367,,,,,", "Kodiert von,Anna,,,,,"] {
        let trial = Trial::new(&format!("{clean}{row}\n"), BY_PARTICIPANT);
        let settled = trial.with(&trial.offers("summary")[0]);
        assert_eq!(settled.figures(), Trial::new(&clean, BY_PARTICIPANT).figures());
    }
    Trial::new(&format!("{WIDE}Top 2,palm,wave,tap,palm,wave,tap\n"), BY_PARTICIPANT).settled("summary");
    let values = "values [tap, palm, \"swipe right\", \"swipe left\", raise, fist, circle, wave]";
    Trial::new(&format!("{clean}Σ,1,2,3,4,5,6\n"), BY_PARTICIPANT).with(values).offers("summary");
}

#[test]
fn a_column_that_is_no_referent_stops() {
    let coded = with_codes(WIDE);
    let favourites = ["palm", "swipe left", "tap", "wave", "palm", "fist", "fist", "tap", "palm", "raise"];
    let legend = ["tap", "palm", "swipe right", "swipe left", "raise", "fist", "circle", "wave", "", ""];
    let names = ["Ann", "Bo", "Cy", "Max", "Eve", "Min", "Gus", "Hal", "Ida", "Jo"];
    let tables = [
        (beside(WIDE, "Kieli", &|_| "fi".to_owned()), WIDE),
        (beside(WIDE, "Geschlecht", &|row| ["w", "m"][row % 2].to_owned()), WIDE),
        (beside(WIDE, "Einwilligung,Fertig", &|_| "j,j".to_owned()), WIDE),
        (beside(WIDE, "Start,Ende", &|row| format!("10:{row:02},10:{:02}", row + 1)), WIDE),
        (beside(WIDE, "Nimi", &|row| names[row - 1].to_owned()), WIDE),
        (beside(WIDE, "Selite", &|row| legend[row - 1].to_owned()), WIDE),
        (beside(WIDE, ",Selite", &|row| format!(",{}", legend[(row + 2) % 10].replace("fist", ""))), WIDE),
        (beside(WIDE, "Practice", &|_| "tap".to_owned()), WIDE),
        (beside(WIDE, "Alter", &|row| (20 + row % 4).to_string()), WIDE),
        (beside(WIDE, "Zeit", &|row| format!("2024-03-{row:02} 10:00")), WIDE),
        (beside(WIDE, "Post", &|row| format!("person{row}@example.org")), WIDE),
        (beside(WIDE, "Gender", &|row| ["f", "m"][row % 2].to_owned()), WIDE),
        (beside(WIDE, "Liebste", &|row| favourites[row - 1].to_owned()), WIDE),
        (beside(&coded, "Antworten", &|_| "6".to_owned()), &coded),
        (beside(&coded, "Nr", &|row| row.to_string()), &coded),
    ];
    for (table, clean) in tables {
        let trial = Trial::new(&table, BY_PARTICIPANT);
        assert_eq!(trial.with(&trial.offers("summary")[0]).figures(), Trial::new(clean, BY_PARTICIPANT).figures());
    }
}

#[test]
fn a_fact_among_the_referents_stops_in_each_layout() {
    let first = turned(&at_head(&turned(WIDE), &format!("Hand{}", ",left,right".repeat(5))));
    for (trial, clean) in in_each_layout(&first).iter().zip(in_each_layout(WIDE)) {
        assert_eq!(trial.with(&trial.offers("summary")[0]).figures(), clean.figures());
    }
}

#[test]
fn a_referent_on_which_everyone_differs_is_read() {
    let signs = ["shush", "cover", "zip", "lips", "cut", "cross", "pinch", "throat", "hush", "ear"];
    let table = beside(WIDE, "Silence", &|row| signs[row - 1].to_owned());
    assert_eq!(Trial::new(&table, BY_PARTICIPANT).figures()[..2], [10, 7]);
}

#[test]
fn rows_that_are_nearly_the_modes_stop() {
    let signs = ["tap", "palm", "swipe", "fist", "wave", "raise", "circle"];
    let row = |name: &str, is_mode: &dyn Fn(usize) -> bool, other: usize| {
        let sign = |referent: usize| signs[(referent + if is_mode(referent) { 0 } else { 1 + other % 6 }) % 7];
        format!("{name},{}\n", (0..20).map(sign).collect::<Vec<_>>().join(","))
    };
    let mut table = ('a'..='t').fold("Who".to_owned(), |header, letter| format!("{header},Do {letter}")) + "\n";
    for who in 1..=10 {
        table += &row(&format!("P{who}"), &|referent| (referent + who) % 5 < 2, who);
    }
    let clean = with_first_names(&table);
    let (first, second) = (row("Valittu", &|it| it % 10 != 0, 0), row("Toinen", &|it| it % 7 != 1, 1));
    assert_stops_in_each_layout(&format!("{clean}{first}"), &clean);
    assert_stops_in_each_layout(&clean.replace("Eve,", &format!("{first}Eve,")), &clean);
    let both = Trial::new(&format!("{clean}{first}{second}"), BY_PARTICIPANT);
    assert_eq!(both.offers("summary")[0], "ignore rows [Valittu, Toinen]");

    let (modes, others) = (row("Yleisin", &|_| true, 0), row("Toinen", &|_| false, 0));
    let runners_up = Trial::new(&format!("{clean}{modes}{others}"), BY_PARTICIPANT);
    assert_eq!(runners_up.offers("summary")[0], "ignore rows [Yleisin, Toinen]");
}

#[test]
fn examples_tests_and_copies_are_no_participants() {
    let clean = with_first_names(WIDE);
    for name in ["Example", "e.g.", "my test", "Final set"] {
        assert_stops_in_each_layout(&at_head(&clean, &format!("{name},tap,tap,tap,tap,tap,tap")), &clean);
    }
    let third = WIDE.lines().nth(3).unwrap();
    for name in ["P03", "P3 (2)", "P3 - copy"] {
        let copied = Trial::new(&format!("{WIDE}{}\n", third.replace("P3", name)), BY_PARTICIPANT);
        assert_eq!(copied.settled("summary").figures(), Trial::new(WIDE, BY_PARTICIPANT).figures());
    }
    assert_eq!(Trial::new(&format!("{WIDE}{}\n", third.replace("P3", "P11")), BY_PARTICIPANT).figures()[0], 11);
}

#[test]
fn a_second_header_in_another_order_cannot_be_ignored() {
    for clean in [WIDE.to_owned(), with_first_names(WIDE)] {
        let mut lines: Vec<&str> = clean.lines().collect();
        lines.insert(6, "Wer,Play,Pause,Next,Previous,Mute,Louder");
        assert_eq!(Trial::new(&lines.join("\n"), BY_PARTICIPANT).offers("summary"), ["read rows [Wer]"]);
    }
}

#[test]
fn percentages_are_no_counts() {
    let percentages = "Gesture,Play,Pause,Next\ntap,33,0,17\npalm,33,50,17\nswipe,33,50,67\n";
    let trial = Trial::new(percentages, "rows signs").with("referents [Play, Pause, Next]");
    assert_eq!(trial.offers("summary"), ["read columns [Play, Pause, Next]"]);
    trial.settled("summary");
    Trial::new("Gesture,Play,Pause\ntap,60,1\npalm,40,99\n", "rows signs").report();
}

#[test]
fn a_block_below_the_table_is_one_stop_and_one_statement() {
    let blocks = [
        ("Zahlen,Play,Pause,Next,Previous,Louder,Mute\ntap,3,0,1,1,1,1\npalm,2,6,1,1,0,0\n", "summary"),
        ("Legende,,,,,,\ntap,touch once,,,,,\npalm,a flat hand,,,,,\n", "summary"),
        ("P1,1,1,2,1,3,1\nP2,2,2,1,1,1,4\n", "summary"),
        ("Legend\ntap,touch once\npalm,a flat hand\n", "ragged_row"),
    ];
    for clean in [WIDE.to_owned(), with_first_names(WIDE)] {
        for (block, code) in blocks {
            let trial = Trial::new(&format!("{clean}\n{block}"), BY_PARTICIPANT);
            let settled = trial.with(&trial.offers(code)[0]);
            assert_eq!(settled.figures(), Trial::new(&clean, BY_PARTICIPANT).figures());
        }
    }
}

#[test]
fn the_margins_of_counts_stop() {
    let clean = Trial::new(COUNTS, "rows signs").figures();
    let grouped = COUNTS.replace("swipe,", "Ruhig,5,6,2,1\nswipe,") + "Bewegt,5,4,8,8\nAlle,10,10,10,9\n";
    let tables = [
        format!("{COUNTS}Σ,10,10,10,9\n"),
        format!("{COUNTS}Personen,10,10,10,10\n"),
        format!("{COUNTS}Σ,10,10,10,9\nArten,4,2,4,3\n"),
        at_head(COUNTS, "Yhteensä,10,10,10,9"),
        turned(&format!("{}Kaikki,5,9,9,16\n", turned(COUNTS))),
        beside(COUNTS, "Fingers", &|row| [1, 5, 2, 5][row - 1].to_string()),
        grouped,
    ];
    for table in tables {
        let trial = Trial::new(&table, "rows signs");
        assert_eq!(trial.with(&trial.offers("summary")[0]).figures(), clean);
    }
    let rates = format!("{COUNTS}AR,0.2,0.4,0.5,0.6\n");
    assert_eq!(Trial::new(&rates, "rows signs").settled("not_a_count").figures(), clean);
}

#[test]
fn the_further_headers_of_a_survey_are_no_participants() {
    let header = "StartDate,ResponseId,Q1,Q2\nStartdatum,Antwort-ID,Wie starten?,Wie stoppen?\n";
    let rows = "2025-03-01,R_a,play,stop\n2025-03-02,R_b,play,stop\n2025-03-03,R_c,go,stop\n";
    let layout = "rows participants; column participant = ResponseId; column gesture = \"Q{referent}\"";
    assert_eq!(Trial::new(&format!("{header}{rows}"), layout).report()["participants"], 3);

    let questions = "Wer,Wie starten?,Wie halten?,Wie weiter?,Wie zurück?,Wie lauter?,Wie stumm?";
    let clean = with_first_names(WIDE);
    let settled = Trial::new(&at_head(&clean, questions), BY_PARTICIPANT).settled("summary");
    assert_eq!(settled.figures(), Trial::new(&clean, BY_PARTICIPANT).figures());
}

#[test]
fn rows_and_columns_without_a_name_can_be_ignored() {
    let clean = Trial::new(WIDE, BY_PARTICIPANT).figures();
    let unnamed_row = format!("{WIDE},10,10,10,10,10,10\n");
    assert_eq!(Trial::new(&unnamed_row, BY_PARTICIPANT).settled("unnamed_row").figures(), clean);
    let unnamed_column = WIDE.lines().map(|line| format!("{line},6\n")).collect::<String>().replacen(",6\n", ",\n", 1);
    assert_eq!(Trial::new(&unnamed_column, BY_PARTICIPANT).settled("unnamed_column").figures(), clean);
}

#[test]
fn empty_rows_between_groups_change_nothing() {
    for clean in [WIDE.to_owned(), with_first_names(WIDE), with_codes(WIDE)] {
        for row in [6, 9] {
            let mut lines: Vec<&str> = clean.lines().collect();
            lines.insert(row, "");
            let grouped = Trial::new(&lines.join("\r\n"), BY_PARTICIPANT);
            assert_eq!(grouped.figures(), Trial::new(&clean, BY_PARTICIPANT).figures());
        }
    }
}

#[test]
fn random_ordinary_studies_run() {
    let referents = ["Next", "Next track", "Mode", "All", "Undo", "Zoom 2x", "Help", "Max", "Open", "Save", "Save as"];
    let words = ["tap", "swipe", "swipe left", "tap and hold", "hold", "palm+tap", "palm", "skip", "X", "wave"];
    for seed in 0..40 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let codes: Vec<String> = (1..=10).map(|code| code.to_string()).collect();
        let signs = if seed % 2 == 0 { words.map(String::from).to_vec() } else { codes };
        let mut table = format!("Who,{}\n", referents.join(","));
        for participant in 1..=random.random_range(5..=10) {
            let mut cell = |referent: usize| match random.random_range(0..10) {
                0 if participant > 3 => "",
                0..4 => &signs[referent % signs.len()],
                _ => signs.choose(&mut random).unwrap(),
            };
            let cells: Vec<&str> = (0..referents.len()).map(&mut cell).collect();
            table.push_str(&format!("P{participant},{}\n", cells.join(",")));
        }
        let table = if seed % 4 < 2 { with_first_names(&table) } else { table };
        let [first, second, third] = in_each_layout(&table).map(|trial| trial.report()["designs"].take());
        assert!(first == second && first == third, "seed {seed}");
    }
}

#[test]
fn sparse_counts_are_read_whatever_their_size() {
    let size = 1500;
    let header: String = (0..size).map(|referent| format!(",r{referent}")).collect();
    let row = |sign: usize| format!("s{sign}{}2{}\n", ",".repeat(sign + 1), ",".repeat(size - sign - 1));
    let table = format!("name{header}\n{}", (0..size).map(row).collect::<String>());
    assert_eq!(Trial::new(&table, "rows signs").report()["designs"][0]["agreement"]["overall"]["AR"]["estimate"], 1.0);
}
