//! Rows and columns that are no data stop the run, and ordinary tables do not.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::stops::{BY_PARTICIPANT, BY_REFERENT, Trial, WIDE, long, turned, with_codes, with_first_names};

const COUNTS: &str = "Gesture,Play,Pause,Next,Mute\ntap,3,0,1,1\npalm,2,6,1,0\nswipe,1,0,7,1\nfist,4,4,1,7\n";

fn at_head(table: &str, row: &str) -> String {
    table.replacen('\n', &format!("\n{row}\n"), 1)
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
        let settled = Trial::new(&format!("{clean}{row}\n"), BY_PARTICIPANT).settled("summary");
        assert_eq!(settled.figures(), Trial::new(&clean, BY_PARTICIPANT).figures());
    }
    Trial::new(&format!("{WIDE}Top 2,palm,wave,tap,palm,wave,tap\n"), BY_PARTICIPANT).settled("summary");
    let values = "values [tap, palm, \"swipe right\", \"swipe left\", raise, fist, circle, wave]";
    Trial::new(&format!("{clean}Σ,1,2,3,4,5,6\n"), BY_PARTICIPANT).with(values).offers("summary");
}

#[test]
fn a_column_that_is_no_referent_stops() {
    let beside = |table: &str, header: &str, cell: &dyn Fn(usize) -> String| {
        let cells = [header.to_owned()].into_iter().chain((1..).map(cell));
        table.lines().zip(cells).map(|(line, cell)| format!("{line},{cell}\n")).collect::<String>()
    };
    let coded = with_codes(WIDE);
    let favourites = ["palm", "swipe left", "tap", "wave", "palm", "fist", "fist", "tap", "palm", "raise"];
    let tables = [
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
        let mut lines: Vec<&str> = clean.lines().collect();
        lines.insert(6, "");
        let grouped = Trial::new(&lines.join("\r\n"), BY_PARTICIPANT);
        assert_eq!(grouped.figures(), Trial::new(&clean, BY_PARTICIPANT).figures());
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
