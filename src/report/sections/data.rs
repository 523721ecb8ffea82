//! The account of the data.

use super::paging::{shown_of, some_of};
use crate::prose::{counted, listed, thousands};
use crate::report::document::{Block, Cell, Section, Table};
use crate::results::{DataSummary, DesignAccount, Results, TablePart};

/// Of files, names or spellings. The CSV and JSON reports have them all.
const MOST_SHOWN: usize = 12;

pub fn section(results: &Results) -> Section {
    let data = &results.data;
    let section = Section::new("Data", "What was read, and what became of each proposal.");
    section.with([account(data)]).with(left_out(data)).with(folded(data)).with(files(data))
}

/// Sentences for the findings that open the report.
pub fn findings(results: &Results) -> Vec<String> {
    let mut findings = Vec::new();
    if results.data.counts_only {
        findings.push(
            "The data holds only counts. Without knowing who proposed what, there are no intervals and no resampling."
                .to_owned(),
        );
    }
    if let few @ [first, ..] = &results.data.few_respondents[..] {
        let named = few.iter().map(|it| format!("{} ({})", it.referent, thousands(it.respondents)));
        findings.push(format!(
            "Few people answered {}, where a typical referent has {}. Each referent weighs the same, so these few \
             answers can decide which one gets a sign.",
            some_of(named, MOST_SHOWN, ", "),
            counted(first.usual, "respondent")
        ));
    }
    findings
}

/// Sentences for the methods paragraph.
pub fn methods(results: &Results) -> Vec<String> {
    let data = &results.data;
    let primary = data.designs.first().cloned().unwrap_or_default();
    let excluded: Vec<_> = data.excluded.iter().filter(|excluded| excluded.proposals > 0).collect();
    let mut reasons: Vec<&str> = excluded.iter().filter_map(|excluded| excluded.reason.as_deref()).collect();
    reasons.sort_unstable();
    reasons.dedup();
    let reasons = if reasons.is_empty() { String::new() } else { format!(" ({})", reasons.join("; ")) };
    let proposals = |count| counted(count, "proposal");
    let sentences = [
        (!excluded.is_empty())
            .then(|| format!("We excluded {}{reasons}.", counted(excluded.len(), "further participant"))),
        (!data.ignored.is_empty()).then(|| format!("We left out {}.", counted(data.ignored.len(), "further referent"))),
        (primary.not_kept > 0)
            .then(|| format!("We left out {} outside the conditions studied.", proposals(primary.not_kept))),
        (primary.missing > 0).then(|| {
            format!("With {} missing, each referent's shares are of its own respondents.", proposals(primary.missing))
        }),
        (primary.unguessed > 0).then(|| {
            let answers = counted(primary.unguessed, "answer");
            format!("We counted {answers} with no gesture as given, but as agreeing with no other.")
        }),
        (primary.repeated > 0).then(|| {
            let later = counted(primary.repeated, "later one");
            format!("We kept each participant's first proposal for a referent, and left out {later}.")
        }),
        data.several_proposals.then(|| {
            "A participant's one vote for a referent was shared evenly among their proposals for it.".to_owned()
        }),
        data.counts_only
            .then(|| "The data held only counts, so we computed no intervals and did no resampling.".to_owned()),
    ];
    sentences.into_iter().flatten().collect()
}

fn account(data: &DataSummary) -> Table {
    let ignored: usize = data.ignored.iter().map(|referent| referent.proposals).sum();
    let excluded: usize = data.excluded.iter().map(|participant| participant.proposals).sum();
    let counts = |it: &DesignAccount| [data.read, ignored, excluded, it.not_kept, it.missing, it.repeated, it.analysed];
    let differ = data.designs.windows(2).any(|pair| counts(&pair[0]) != counts(&pair[1]));
    let designs = &data.designs[..if differ { data.designs.len() } else { data.designs.len().min(1) }];
    let names = designs.iter().map(|it| if differ { it.design.as_str() } else { "Count" });
    let labels = [
        "Read",
        "Of ignored referents",
        "Of excluded participants",
        "Left out by keep",
        "Missing",
        "Repeated, after the first",
        "Analysed",
    ];
    let rows = labels.into_iter().enumerate().filter_map(|(index, label)| {
        let counts = || designs.iter().map(|design| counts(design)[index]);
        let is_shown = counts().any(|count| count > 0) || label == "Missing";
        is_shown.then(|| [Cell::text(label)].into_iter().chain(counts().map(Cell::Count)).collect())
    });
    let caption = "The proposals that were read. The rows below the first add up to it.";
    Table::new("proposals", caption, &["Proposals"].into_iter().chain(names).collect::<Vec<_>>(), rows)
}

fn left_out(data: &DataSummary) -> Option<Block> {
    let mut lines = Vec::new();
    let mut reasons: indexmap::IndexMap<_, Vec<&str>> = indexmap::IndexMap::new();
    for excluded in &data.excluded {
        reasons.entry((excluded.reason.as_deref(), excluded.proposals > 0)).or_default().push(&excluded.participant);
    }
    for ((reason, is_in_data), participants) in reasons {
        let opening = if is_in_data { "Excluded" } else { "Excluded, with no proposals in the data" };
        let reason = reason.unwrap_or("no reason given");
        lines.push(format!("{opening}: {} ({reason}).", some_of(participants, MOST_SHOWN, ", ")));
    }
    if !data.ignored.is_empty() {
        lines.push(format!("Ignored: {}.", some_of(data.ignored.iter().map(|it| &it.referent), MOST_SHOWN, ", ")));
    }
    for parts in data.not_read.chunk_by(|a, b| a.file == b.file).take(MOST_SHOWN) {
        let named = parts.iter().map(|it| match it.part {
            TablePart::Row => format!("{} named \"{}\"", counted(it.count, "row"), it.name),
            TablePart::RowsFrom => format!("{} from \"{}\" on", counted(it.count, "row"), it.name),
            TablePart::Column => format!("the column \"{}\"", it.name),
        });
        lines.push(format!("Not read in {}: {}.", parts[0].file, some_of(named, MOST_SHOWN, ", ")));
    }
    if !data.without_proposals.is_empty() {
        let names = some_of(&data.without_proposals, MOST_SHOWN, ", ");
        lines.push(format!("Not counted as participants, since no proposal of theirs is analysed: {names}."));
    }
    let unguessed = data.designs.iter().filter(|design| design.unguessed > 0).map(|it| match data.designs.len() {
        1 => thousands(it.unguessed),
        _ => format!("{} in \"{}\"", thousands(it.unguessed), it.design),
    });
    let unguessed = listed(unguessed, "and");
    if !unguessed.is_empty() {
        lines.push(format!("Analysed, but with no gesture: {unguessed}."));
    }
    (!lines.is_empty()).then_some(Block::List(lines))
}

fn folded(data: &DataSummary) -> Option<Table> {
    let rows = data.folded.iter().take(MOST_SHOWN).map(|folded| {
        let spellings = folded.spellings.iter().map(|it| format!("\"{}\" ({})", it.text, thousands(it.cells)));
        vec![Cell::text(&folded.column), Cell::text(&folded.name), Cell::Text(some_of(spellings, MOST_SHOWN, ", "))]
    });
    let caption = format!("Spellings and merged values that count as one.{}", shown_of(MOST_SHOWN, data.folded.len()));
    (!data.folded.is_empty()).then(|| Table::new("spellings", caption, &["Column", "Name", "In the data"], rows))
}

fn files(data: &DataSummary) -> Option<Table> {
    let rows = data.files.iter().take(MOST_SHOWN).map(|file| vec![Cell::text(&file.name), Cell::text(&file.sha256)]);
    let caption =
        format!("The files, each with the fingerprint of its bytes.{}", shown_of(MOST_SHOWN, data.files.len()));
    (!data.files.is_empty()).then(|| Table::new("files", caption, &["File", "SHA-256"], rows))
}
