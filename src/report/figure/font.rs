//! How much room text takes.

use std::sync::LazyLock;

use ttf_parser::Face;
use unicode_width::UnicodeWidthChar;

/// DejaVu Sans is as wide as any common font, so labels also fit where a viewer has to use another.
pub const FAMILY: &str = "DejaVu Sans, Verdana, Arial, sans-serif";

static FACE: LazyLock<Option<Face<'static>>> = LazyLock::new(|| Face::parse(bytes(), 0).ok());
static ASCII_ADVANCES: LazyLock<Vec<Option<f64>>> = LazyLock::new(|| ('\0'..='\x7f').map(look_up).collect());

/// What becomes of a character that the bundled font lacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Font {
    /// The viewer finds it in another font.
    WithFallback,
    /// It shows as its Unicode number.
    Alone,
}

pub fn bytes() -> &'static [u8] {
    dejavu::sans::regular()
}

/// `[U+624B U+3092]` for `手を`.
pub fn unicode_numbers(text: &str) -> String {
    let numbers: Vec<String> = text.chars().map(|character| format!("U+{:04X}", u32::from(character))).collect();
    format!("[{}]", numbers.join(" "))
}

impl Font {
    pub fn lacks(self, character: char) -> bool {
        self == Self::Alone && advance(character).is_none()
    }

    /// `text` as it has to be written.
    pub fn substitute(self, text: &str) -> String {
        let shown = |character: char| {
            if self.lacks(character) { unicode_numbers(&character.to_string()) } else { character.to_string() }
        };
        if text.is_ascii() { text.to_owned() } else { text.chars().map(shown).collect() }
    }

    pub fn width(self, text: &str, size: f64) -> f64 {
        text.chars().map(|character| self.advance(character)).sum::<f64>() * size
    }

    /// The width of the widest of some texts.
    pub fn widest(self, texts: impl IntoIterator<Item: AsRef<str>>, size: f64) -> f64 {
        texts.into_iter().map(|text| self.width(text.as_ref(), size)).fold(0.0, f64::max)
    }

    /// `text` on one line. If it is too long it loses its middle, since long names often differ only at the end.
    pub fn shorten(self, text: &str, size: f64, room: f64) -> String {
        if self.width(text, size) <= room {
            return text.to_owned();
        }
        let half = (room / size - self.advance('…')) / 2.0;
        let head = self.fitting(text.chars(), half);
        let tail = self.fitting(text.chars().rev(), half);
        format!("{}…{}", text[..head].trim_end(), text[text.len() - tail..].trim_start())
    }

    /// `text` on at most so many lines, the last of which is shortened if need be.
    pub fn wrap(self, text: &str, size: f64, room: f64, most_lines: usize) -> Vec<String> {
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while lines.len() + 1 < most_lines && self.width(rest, size) > room {
            let fitting = self.fitting(rest.chars(), room / size);
            let joint = rest[..fitting].rfind([' ', '-', '+', '/', '_']).filter(|&joint| joint > 0);
            // The line breaks after its last joint, unless it ends with a whole word anyway.
            let end = match joint {
                Some(joint) if !rest[fitting..].starts_with(' ') => joint + 1,
                _ => fitting,
            };
            lines.push(rest[..end].trim_end().to_owned());
            rest = rest[end..].trim_start();
        }
        lines.push(self.shorten(rest, size, room));
        lines
    }

    /// How many bytes of these characters fit in so many ems.
    fn fitting(self, characters: impl Iterator<Item = char>, mut ems: f64) -> usize {
        let mut bytes = 0;
        for character in characters {
            ems -= self.advance(character);
            if ems < 0.0 {
                break;
            }
            bytes += character.len_utf8();
        }
        bytes
    }

    fn advance(self, character: char) -> f64 {
        advance(character).unwrap_or_else(|| match (self, character.width()) {
            (Self::Alone, _) => unicode_numbers(&character.to_string()).chars().filter_map(advance).sum(),
            // An emoji is the widest that another font will make it.
            (Self::WithFallback, Some(2)) if character > '\u{FFFF}' => 1.3,
            (Self::WithFallback, _) => 1.05,
        })
    }
}

/// In ems. `None` if the font lacks the character.
fn advance(character: char) -> Option<f64> {
    ASCII_ADVANCES.get(character as usize).copied().unwrap_or_else(|| look_up(character))
}

fn look_up(character: char) -> Option<f64> {
    let face = FACE.as_ref()?;
    Some(f64::from(face.glyph_hor_advance(face.glyph_index(character)?)?) / f64::from(face.units_per_em()))
}
