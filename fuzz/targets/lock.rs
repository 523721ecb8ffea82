//! Any text is refused with faults that can be shown, or is a lock that can be amended and read again.

#![no_main]

use elicitc::{Diagnostics, Memory, Study};

fn amend(files: &Memory) -> Result<(), Diagnostics> {
    let study = Study::open_in(files.clone(), "a.study")?;
    let earlier = study.verify()?.history;
    let (amended, _) = study.amend("Fuzzing")?;
    files.insert(&amended.file.path, amended.file.bytes);
    let status = study.verify().expect("the amended lock can be read");
    assert!(status.deviations.is_empty() && status.history.len() == earlier.len() + 1);
    assert!(earlier.iter().zip(&status.history).all(|(before, after)| before.sha256 == after.sha256));
    Ok(())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let files = Memory::new("2026-03-31");
    files.insert("a.study", "study Fuzz; referents [Undo]; dimension way");
    files.insert("a.study.lock", text);
    if let Err(faults) = amend(&files) {
        assert!(faults.to_string().starts_with("Error: "));
    }
});
