//! A font of 3 by 5 pixels, for silkscreen and for labels.

use tigen_data::art::Color;

use crate::{Canvas, Pixel};

/// How far one character is from the next.
const ADVANCE: i32 = 4;

/// The size of a line of text.
pub fn text_size(text: &str) -> Pixel {
    Pixel::new((text.chars().count() as i32 * ADVANCE - 1).max(0), 5)
}

/// Writes a line of text with its top left pixel at `at`.
pub fn draw_text(canvas: &mut Canvas, text: &str, at: Pixel, color: Color) {
    for (index, character) in (0..).zip(text.chars()) {
        let bits = glyph(character);
        for bit in (0..15).filter(|bit| bits >> (14 - bit) & 1 == 1) {
            canvas.blend(at + Pixel::new(index * ADVANCE + bit % 3, bit / 3), color);
        }
    }
}

/// Five rows from the top, as one octal digit each.
fn glyph(character: char) -> u16 {
    const DIGITS: [u16; 10] =
        [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];
    const LETTERS: [u16; 26] = [
        0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152,
        0o55655, 0o44447, 0o57755, 0o65555, 0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222,
        0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247,
    ];
    match character.to_ascii_uppercase() {
        digit @ '0'..='9' => DIGITS[digit as usize - '0' as usize],
        letter @ 'A'..='Z' => LETTERS[letter as usize - 'A' as usize],
        ' ' => 0,
        '+' => 0o02720,
        '-' => 0o00700,
        '.' => 0o00002,
        '_' => 0o00007,
        _ => 0o61202,
    }
}
