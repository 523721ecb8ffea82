//! Runs that stop, and the statements that their messages offer.

use elicitc::{Diagnostic, Study};
use serde_json::Value;

use crate::support::Project;

/// A spec with one dimension and one `data` statement, to which statements can be added.
#[derive(Clone)]
pub struct Trial {
    files: Vec<(String, Vec<u8>)>,
    path: String,
    data: String,
    dimension: String,
    rest: String,
}

impl Trial {
    pub fn of_file(name: &str, bytes: impl AsRef<[u8]>, layout: &str) -> Self {
        let (files, path) = (vec![(name.to_owned(), bytes.as_ref().to_vec())], name.to_owned());
        Self { files, path, data: layout.to_owned(), dimension: String::new(), rest: String::new() }
    }

    pub fn new(text: &str, layout: &str) -> Self {
        Self::of_file("a.csv", text, layout)
    }

    /// Adds a file, and reads all of them.
    pub fn and_file(mut self, name: &str, text: &str) -> Self {
        self.files.push((name.to_owned(), text.into()));
        Self { path: "*.csv".to_owned(), ..self }
    }

    /// Adds a statement where it belongs.
    pub fn with(&self, statement: &str) -> Self {
        let starts = |starts: &[&str]| starts.iter().any(|start| statement.starts_with(start));
        let mut trial = self.clone();
        let place = if starts(&["ignore rows", "ignore columns", "read ", "column "]) {
            &mut trial.data
        } else if starts(&["missing", "unguessed", "merge", "values", "unordered"]) {
            &mut trial.dimension
        } else {
            &mut trial.rest
        };
        place.push_str(&format!("\n{statement}"));
        trial
    }

    fn run(&self) -> Result<Value, Vec<Diagnostic>> {
        let (project, Self { files, path, data, dimension, rest }) = (Project::new(), self);
        for (name, bytes) in files {
            project.write(name, bytes);
        }
        let spec = format!(
            "study Test\nanalyze agreement\ndimension gesture {{ {dimension} }}\ndata \"{path}\" {{ {data} }}\n{rest}"
        );
        match Study::parse(&spec).unwrap().with_data_dir(project.path("")).run() {
            Ok((results, _)) => Ok(serde_json::to_value(results).unwrap()),
            Err(faults) => Err(faults.iter().filter(|fault| fault.is_error()).cloned().collect()),
        }
    }

    fn shown(&self) -> String {
        format!("{}\n{}", self.data, String::from_utf8_lossy(&self.files[0].1).chars().take(1500).collect::<String>())
    }

    #[track_caller]
    pub fn report(&self) -> Value {
        match self.run() {
            Ok(report) => report,
            Err(faults) => panic!("{} ({:?})\n{}", faults[0].message(), faults[0].remedy(), self.shown()),
        }
    }

    /// The numbers that a researcher would publish.
    #[track_caller]
    pub fn figures(&self) -> [Value; 3] {
        ["participants", "referents", "designs"].map(|key| self.report()[key].take())
    }

    /// The statements in the help of the one fault, which has this code.
    #[track_caller]
    pub fn offers(&self, code: &str) -> Vec<String> {
        let Err(faults) = self.run() else { panic!("it does not stop:\n{}", self.shown()) };
        let found: Vec<_> = faults.iter().map(|it| it.code().trim_start_matches("elicitc::data::")).collect();
        assert_eq!(found, [code], "{}\n{}", faults[0].message(), self.shown());
        let quoted = faults[0].remedy().unwrap().split('`').skip(1).step_by(2);
        quoted.filter(|it| it.contains(' ') && !it.contains('…') && *it != "rows signs").map(str::to_owned).collect()
    }

    /// Checks that the run stops, and that each statement on offer lets it go on. Returns the trial with the first.
    #[track_caller]
    pub fn settled(&self, code: &str) -> Self {
        let offers = self.offers(code);
        for statement in &offers {
            self.with(statement).report();
        }
        self.with(&offers[0])
    }
}

/// A table's rows as columns.
pub fn turned(text: &str) -> String {
    let rows = super::cells(text);
    let column = |at: usize| rows.iter().map(|row| format!("\"{}\"", row[at])).collect::<Vec<_>>().join(",") + "\n";
    (0..rows[0].len()).map(column).collect()
}

/// A table with one participant a row as one proposal a row.
pub fn long(text: &str) -> String {
    let rows = super::cells(text);
    let mut long = "participant,referent,gesture\n".to_owned();
    for row in &rows[1..] {
        for (referent, cell) in rows[0].iter().zip(row).skip(1) {
            long.push_str(&format!("{},{referent},\"{cell}\"\n", row[0]));
        }
    }
    long
}

pub const BY_PARTICIPANT: &str = "rows participants; cells gesture";
pub const BY_REFERENT: &str = "rows referents; cells gesture";

/// Ten participants and six referents, one participant a row.
pub const WIDE: &str = include_str!("cases/clean/d.csv");

/// The same table with first names.
pub fn with_first_names(text: &str) -> String {
    let names = ["Ann", "Bo", "Cy", "Max", "Eve", "Min", "Gus", "Hal", "Ida", "Jo"];
    (1..).zip(names).fold(text.to_owned(), |text, (at, name)| text.replace(&format!("\nP{at},"), &format!("\n{name},")))
}

/// The same table with numbers for its signs.
pub fn with_codes(text: &str) -> String {
    let signs = ["tap", "palm", "swipe right", "swipe left", "raise", "fist", "circle", "wave"];
    (1..).zip(signs).fold(text.to_owned(), |text, (code, sign)| text.replace(sign, &code.to_string()))
}
