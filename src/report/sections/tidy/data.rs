//! The account of the data, with every file, spelling and exclusion.

use crate::report::document::{Cell, Table};
use crate::results::{DataSummary, DesignAccount, TablePart};

pub fn tables(data: &DataSummary) -> [Table; 4] {
    [account(data), left_out(data), spellings(data), files(data)]
}

fn account(data: &DataSummary) -> Table {
    let ignored = data.ignored.iter().map(|referent| referent.proposals).sum();
    let excluded = data.excluded.iter().map(|participant| participant.proposals).sum();
    let row = |it: &DesignAccount| {
        let counts = [data.read, ignored, excluded, it.not_kept, it.missing, it.repeated, it.analysed, it.unguessed];
        [Cell::text(&it.design)].into_iter().chain(counts.map(Cell::Count)).collect()
    };
    let columns = ["design", "read", "ignored", "excluded", "not_kept", "missing", "repeated", "analysed", "unguessed"];
    Table::new("data-account", "", &columns, data.designs.iter().map(row))
}

fn left_out(data: &DataSummary) -> Table {
    let row = |kind: &str, name: &str, proposals: Option<usize>, reason: Option<&str>| {
        vec![Cell::text(kind), Cell::text(name), Cell::maybe(proposals, Cell::Count), Cell::maybe(reason, Cell::text)]
    };
    let ignored = data.ignored.iter().map(|it| row("ignored referent", &it.referent, Some(it.proposals), None));
    let excluded = data.excluded.iter();
    let excluded =
        excluded.map(|it| row("excluded participant", &it.participant, Some(it.proposals), it.reason.as_deref()));
    let silent = data.without_proposals.iter().map(|name| row("participant without proposals", name, None, None));
    let not_read = data.not_read.iter().map(|it| {
        let kind = match it.part {
            TablePart::Row => "ignored row",
            TablePart::RowsFrom => "ignored rows from",
            TablePart::Column => "ignored column",
        };
        row(kind, &it.name, None, Some(&format!("no data in {}", it.file)))
    });
    let rows = ignored.chain(excluded).chain(silent).chain(not_read);
    Table::new("data-left-out", "", &["kind", "name", "proposals", "reason"], rows)
}

fn spellings(data: &DataSummary) -> Table {
    let rows = data.folded.iter().flat_map(|folded| {
        folded.spellings.iter().map(|it| {
            vec![Cell::text(&folded.column), Cell::text(&folded.name), Cell::text(&it.text), Cell::Count(it.cells)]
        })
    });
    Table::new("data-spellings", "", &["column", "name", "spelling", "cells"], rows)
}

fn files(data: &DataSummary) -> Table {
    let rows = data.files.iter().map(|file| vec![Cell::text(&file.name), Cell::text(&file.sha256)]);
    Table::new("data-files", "", &["file", "sha256"], rows)
}
