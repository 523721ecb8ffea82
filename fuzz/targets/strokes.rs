//! Any file of recorded strokes or of corrections is clustered and measured, or refused with faults.

#![no_main]

use elicitc::{Memory, Study};

const POINTS: &[u8] = include_bytes!("../seeds/strokes/points.csv");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The readers go by a file's extension, so the first byte picks the one that can get furthest.
    let (name, strokes, corrections): (&str, &[u8], &[u8]) = match bytes.first() {
        Some(b'<') => ("strokes.xml", bytes, b""),
        Some(b'{') => ("strokes.ndjson", bytes, b""),
        Some(b'#') => ("strokes.csv", POINTS, bytes),
        _ => ("strokes.csv", bytes, b""),
    };
    let files = Memory::new("2026-03-31");
    files.insert(name, strokes);
    files.insert("clusters.yaml", corrections);

    let spec = format!(
        "study Fuzz; proposals all; analyze consistency
         dimension way {{ cluster within referents; corrections clusters.yaml }}
         data {name} {{ strokes way }}"
    );
    let study = Study::parse_in(files, &spec).expect("the spec has no faults");
    let (Ok((_, faults)) | Err(faults)) = study.run();
    std::hint::black_box(faults.to_string());
});
