//! Any text gives a plan or faults that can be shown, and a plan's canonical form is a spec for the same plan.

#![no_main]

use elicitc::{Diagnostics, Memory, Study};

fn parse(text: &str) -> Result<Study, Diagnostics> {
    Study::parse_in(Memory::new("2026-03-31"), text)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let study = parse(text);
    let faults = study.as_ref().map_or_else(Diagnostics::clone, Study::check);
    std::hint::black_box(faults.to_string());
    if let Ok(study) = study
        && !faults.has_errors()
    {
        let plan = study.canonical_plan();
        assert_eq!(parse(&plan).map(|again| again.canonical_plan()).map_err(|faults| faults.to_string()), Ok(plan));
    }
});
