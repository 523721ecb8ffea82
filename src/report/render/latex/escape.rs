//! Text that pdflatex sets as it is, in any font encoding and with no package.

use unicode_normalization::char::decompose_canonical;

use crate::prose::printable;
use crate::report::figure::unicode_numbers;

/// A longer run of characters without a space gets places at which it may break.
const LONGEST_WORD: usize = 24;

#[rustfmt::skip]
const SYMBOLS: [(char, &str); 53] = [
    ('·', "cdot"), ('×', "times"), ('÷', "div"), ('±', "pm"), ('≤', "leq"), ('≥', "geq"), ('≠', "neq"),
    ('≈', "approx"), ('∞', "infty"), ('•', "bullet"), ('←', "leftarrow"), ('→', "rightarrow"), ('↑', "uparrow"),
    ('↓', "downarrow"), ('↔', "leftrightarrow"), ('↕', "updownarrow"), ('↖', "nwarrow"), ('↗', "nearrow"),
    ('↘', "searrow"), ('↙', "swarrow"), ('α', "alpha"), ('β', "beta"), ('γ', "gamma"), ('δ', "delta"),
    ('ε', "varepsilon"), ('ζ', "zeta"), ('η', "eta"), ('θ', "theta"), ('ι', "iota"), ('κ', "kappa"), ('λ', "lambda"),
    ('μ', "mu"), ('ν', "nu"), ('ξ', "xi"), ('π', "pi"), ('ρ', "rho"), ('σ', "sigma"), ('τ', "tau"), ('υ', "upsilon"),
    ('φ', "varphi"), ('χ', "chi"), ('ψ', "psi"), ('ω', "omega"), ('Γ', "Gamma"), ('Δ', "Delta"), ('Θ', "Theta"),
    ('Λ', "Lambda"), ('Ξ', "Xi"), ('Π', "Pi"), ('Σ', "Sigma"), ('Φ', "Phi"), ('Ψ', "Psi"), ('Ω', "Omega"),
];

pub fn escape(text: &str) -> String {
    let characters: Vec<char> = printable(text).chars().collect();
    let mut escaped = String::with_capacity(text.len());
    for run in characters.chunk_by(|&a, &b| is_settable(a) == is_settable(b)) {
        if run.first().copied().is_some_and(is_settable) {
            push_settable(&mut escaped, run);
        } else {
            let run: String = run.iter().collect();
            escaped += &format!("\\elicitctext{{{run}}}{{{}}}", unicode_numbers(&run));
        }
    }
    escaped
}

/// A path for `\includegraphics`, which takes characters and not the commands that print them.
pub fn escape_path(path: &str) -> String {
    let escaped = |character: char| {
        let name = match character {
            '%' => "percent",
            '#' => "hash",
            '{' => "left_brace",
            '}' => "right_brace",
            '\\' => "backslash",
            // A plain space would be lost after a command.
            ' ' => return "\\space ".to_owned(),
            _ => return character.to_string(),
        };
        format!("\\csname c_{name}_str\\endcsname ")
    };
    path.chars().map(escaped).collect()
}

/// `text` as pdflatex prints it, to tell how much room it takes.
pub fn as_printed(text: &str) -> String {
    let printed = |character: char| {
        if is_settable(character) { character.to_string() } else { unicode_numbers(&character.to_string()) + " " }
    };
    text.chars().map(printed).collect()
}

fn push_settable(escaped: &mut String, run: &[char]) {
    let mut word_length = 0;
    for (index, &character) in run.iter().enumerate() {
        let previous = index.checked_sub(1).map(|index| run[index]);
        word_length = if character == ' ' { 0 } else { word_length + 1 };
        let after_joint = previous.is_some_and(|previous| matches!(previous, '+' | '/' | '_'));
        if word_length > LONGEST_WORD || (after_joint && word_length > 4 && character.is_alphabetic()) {
            escaped.push_str("\\allowbreak{}");
        }
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', character]),
            '\\' => escaped.push_str("\\textbackslash{}"),
            '^' => escaped.push_str("\\textasciicircum{}"),
            '~' => escaped.push_str("\\textasciitilde{}"),
            '<' => escaped.push_str("\\textless{}"),
            '>' => escaped.push_str("\\textgreater{}"),
            '|' => escaped.push_str("\\textbar{}"),
            '`' => escaped.push_str("\\textasciigrave{}"),
            // The default font encoding has a straight double quote only in its typewriter font.
            '"' => escaped.push_str("\\texttt{\\char34}"),
            '\'' if !previous.is_some_and(char::is_alphanumeric) => escaped.push_str("\\textquotesingle{}"),
            // These would join into a dash or a low quote.
            '-' | ',' if previous == Some(character) => escaped.extend(['{', '}', character]),
            // These would be read as an option of the `\\` or `\item` before them.
            '[' | '*' if previous.is_none() => escaped.extend(['{', character, '}']),
            '\n' => escaped.push(' '),
            '\u{A0}' => escaped.push('~'),
            '−' => escaped.push_str("$-$"),
            _ => match symbol(character) {
                Some(name) => escaped.extend(["$\\", name, "$"]),
                None => escaped.push(character),
            },
        }
    }
}

fn symbol(character: char) -> Option<&'static str> {
    if character.is_ascii() {
        return None;
    }
    SYMBOLS.iter().find(|(symbol, _)| *symbol == character).map(|(_, name)| *name)
}

fn is_settable(character: char) -> bool {
    character.is_ascii()
        || "\u{A0}−–—‘’“”…¡¿§¶°©®£€µ²³ßæÆøØœŒłŁı".contains(character)
        || symbol(character).is_some()
        || is_accented_latin(character)
}

/// A Western or Central European letter with an accent that every font encoding has, which the ogonek is not.
fn is_accented_latin(character: char) -> bool {
    let mut parts = Vec::new();
    decompose_canonical(character, |part| parts.push(part));
    character <= '\u{17F}' && matches!(parts[..], [_, accent] if accent != '\u{328}')
}
