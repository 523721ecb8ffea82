//! Lines whose name gives them away: one without a number among P1 to P10, or a usual word for a total.

use super::crossing::{Line, Role, Side};
use super::reasons::{Reason, Reasons, suspect};
use super::series::prefix;
use crate::name::{self, Case};

// These words only add to the checks of shape, for tables too small to show one. Commas part them.

/// No participant, referent or sign has such a name.
const TOTALS: &str = "total,totals,grand total,subtotal,sum,mean,average,gesamt,summe,totale,totaal,итого,合計,合计,总计,\
                      legend,legende,codes,codebook";

/// A referent or a sign may have such a word in its name, but nobody does.
const NOT_PEOPLE: &str = "agreement,all,avg,chosen,common,consensus,count,dummy,e.g,example,experts,final,frequent,\
                          majority,median,modal,mode,novices,overall,selected,summary,test,total,vocabulary,winner,\
                          beispiel,ejemplo,exemple,mittelwert,modus,moyenne";

/// Tasks that only teach the procedure.
const WARM_UPS: &str = "example,practice,practice trial,training,warm up,warm-up,warmup";

/// The columns that a table with one participant a row often has beside its referents.
const FACTS: &str = "age,condition,gender,handedness,id,name,participant,sex,subject,timestamp";

pub fn judge(side: Side, reasons: &mut Reasons) {
    let numbered = side.lines.iter().filter(|line| line.is_numbered).count();
    let is_unnumbered = |line: &Line| !line.name.contains(|character: char| character.is_ascii_digit());
    let unnumbered = side.lines.iter().filter(|line| is_unnumbered(line)).count();
    // Random ids start with a digit or a letter by chance, and make several short series.
    let others = side.lines.len() - numbered - unnumbered;
    let is_series = numbered > unnumbered && numbered > 4 * others && is_one_series(side);
    let is_coded = is_series && side.role == Role::Referent && numbered >= 4 * unnumbered && has_codes(side);
    // Where most names have such a word, as "Test person A" does, it says nothing.
    let are_labels_few = side.lines.iter().filter(|line| is_label(side, line.name)).count() * 2 <= side.lines.len();
    for (index, line) in side.lines.iter().enumerate().filter(|(_, line)| !line.is_numbered) {
        if is_label(side, line.name) && (are_labels_few || side.role != Role::Participant) {
            suspect(side, reasons, index, Reason::Label);
        }
        let is_stranger = match side.role {
            // "Top 2" is no participant, but S2 among P1 to P10 may be.
            Role::Participant => {
                is_series && (is_unnumbered(line) || line.name.matches(char::is_alphabetic).count() > 2)
            }
            // "Digit 0" to "Digit 9" may well be followed by "Enter", but R1 to R10 are all the referents.
            Role::Referent => is_coded && is_unnumbered(line),
            Role::Sign => false,
        };
        if is_stranger {
            suspect(side, reasons, index, Reason::Unnumbered);
        }
    }
}

/// Whether the numbered names have few prefixes, as those of one study or of a few sites do.
fn is_one_series(side: Side) -> bool {
    let numbered = side.lines.iter().filter(|line| line.is_numbered);
    numbered.map(|line| prefix(line.name)).collect::<foldhash::HashSet<_>>().len() <= 4
}

fn has_codes(side: Side) -> bool {
    let is_code = |prefix: String| matches!(prefix.trim(), "task" | "ref" | "referent") || prefix.len() == 1;
    side.lines.iter().filter(|line| line.is_numbered).all(|line| prefix(line.name).is_some_and(is_code))
}

fn is_label(side: Side, name: &str) -> bool {
    let key = name::key(name, Case::Folded);
    let key = key.trim_end_matches([':', '.']);
    let has = |list: &str, name: &str| list.split(',').any(|listed| listed == name);
    let is_own_word = match side.role {
        Role::Participant => key.split([' ', '_', '(', ')']).any(|word| has(NOT_PEOPLE, word)),
        Role::Referent => has(WARM_UPS, key) || (side.is_in_header() && !side.is_counts() && has(FACTS, key)),
        Role::Sign => false,
    };
    is_own_word || has(TOTALS, key)
}
