//! The small detail that is strewn over a surface.

use rand::RngExt;
use tigen_data::art::{Mark, MarkKind, TILE_SIZE};
use tigen_data::stream::Stream;

use crate::ramp::Ramp;
use crate::stamp::Stamp;
use crate::{Canvas, Pixel};

/// One mark on one tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strewn<'a> {
    ramp: Ramp<'a>,
    tone: i32,
    /// The stamps that it passes through, if it moves, or else its one stamp.
    cycle: &'static [&'static str],
    phase: usize,
    centre: Pixel,
    mirrored: bool,
}

/// Picks the marks of one tile. They keep off its borders, and mostly off one another.
pub(super) fn strew<'a>(
    marks: &[(&Mark, Ramp<'a>)],
    busyness: f32,
    chance: &mut Stream,
) -> Vec<Strewn<'a>> {
    let mut strewn = Vec::<Strewn<'_>>::new();
    for &(mark, ramp) in marks {
        let (stamps, motion) = stamps(mark.kind);
        let first = strewn.len();
        for _ in 0..(mark.count as f32 * busyness + chance.random::<f32>()) as u32 {
            let pick = chance.random_range(0..stamps.len() as u32) as usize;
            let cycle = if motion == Motion::Cycles { stamps } else { &stamps[pick..=pick] };
            let size = cycle.iter().map(|stamp| Stamp(stamp).size()).fold(Pixel::ONE, Pixel::max);
            let mut place = || {
                size / 2
                    + Pixel::from(size.to_array().map(|n| chance.random_range(0..=TILE_SIZE - n)))
            };
            let is_apart = |at: &Pixel| {
                strewn[first..].iter().all(|other| (other.centre - at).abs().cmpgt(size).any())
            };
            if let Some(centre) = [place(), place(), place()].into_iter().find(is_apart) {
                let mirrored = motion == Motion::Flips && chance.random();
                strewn.push(Strewn { ramp, tone: mark.tone, cycle, phase: pick, centre, mirrored });
            }
        }
    }
    strewn
}

impl Strewn<'_> {
    /// Draws it, unless `fits` refuses one of its corners.
    pub fn draw(&self, canvas: &mut Canvas, frame: u32, frames: u32, fits: impl Fn(Pixel) -> bool) {
        let step = frame as usize * self.cycle.len() / frames as usize;
        let stamp = Stamp(self.cycle[(self.phase + step) % self.cycle.len()]);
        let size = stamp.size();
        let low = self.centre - size / 2;
        let corners = [Pixel::ZERO, Pixel::X, Pixel::Y, Pixel::ONE];
        if !corners.into_iter().all(|corner| fits(low + corner * (size - 1))) {
            return;
        }
        for (at, digit) in stamp.pixels() {
            let at = if self.mirrored { at.with_x(size.x - 1 - at.x) } else { at };
            canvas.blend(low + at, self.ramp.tone(digit - 3 + self.tone));
        }
    }
}

/// How the stamps of a kind are used.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Motion {
    /// One is picked. It is lit from the upper left, and so is never mirrored.
    Lit,
    /// One is picked, and may be mirrored.
    Flips,
    /// They are the frames of an animation.
    Cycles,
}

/// The digits 1 to 5 are the tones from darkest to lightest.
fn stamps(kind: MarkKind) -> (&'static [&'static str], Motion) {
    match kind {
        MarkKind::Specks => (&["2", "22", "22", "2.. ..2", "22. ... ..2"], Motion::Flips),
        MarkKind::Blades => {
            (&["2.2 2.2", "2.. 2.2", "2.2 .2.", "..2.. 2.2.2 2...2", ".2 2. 2."], Motion::Flips)
        }
        MarkKind::Tufts => (
            &[
                "..4.. 4.4.4 .444. .222.",
                "4.4 444 222",
                ".4..4. .4.44. 44444. .22222",
                "4..4 .44. .222",
                "...4... .4.4.4. .44444. 2.222.2",
            ],
            Motion::Flips,
        ),
        MarkKind::Blotches => (
            &[
                "..222.. 2222222 .2222..",
                ".2222.... 22222222. ..2222222 ....222..",
                ".22. 2222 .222",
                "...2222... .22222222. 2222222222 .222222... ..22......",
                "222... .22222",
            ],
            Motion::Flips,
        ),
        MarkKind::Pebbles => {
            (&["44 22", ".54. 4442 .222", "54. 442 .22", "4 2", "44... 22.4. ...2."], Motion::Lit)
        }
        MarkKind::Slabs => (
            &[
                ".4444. 433332 433332 .2222.",
                "..4444.. 44333342 43333332 .2333322 ..22222.",
                ".444. 43332 .222.",
                ".44444.... 433333444. 4333333332 .22333332. ...22222..",
            ],
            Motion::Lit,
        ),
        MarkKind::Leaves => {
            (&["44. .42", ".4 42", "44 2.", ".4. 444 .22", "44... 2..44 ...2."], Motion::Flips)
        }
        MarkKind::Cracks => (
            &[
                "11........ 441....11. ..41111441 ...441...4 .....1.... .....41...",
                "....1.. ...14.. 1114... 4441... ...411. ....441",
                "1...... 411..11 .441144 ...44..",
                "..1........ ..1......1. ..411..114. 11144114... 444..41.... ......1.... ......411..",
                ".11.. 14411 4..44",
            ],
            Motion::Flips,
        ),
        MarkKind::Drifts => (
            &[
                "...4444... 444222244. 222....222",
                "44444.. .222244 .....22",
                "......4444.. ..4444222244 442222......",
                ".444. 42224",
            ],
            Motion::Flips,
        ),
        MarkKind::Glints => (
            &[
                "...4 ..4. .4.. 4...",
                "....5... ...5...4 ..5...4. .4...4.. 4.......",
                ".....44 ....44. ...55.. ..55... .44.... 44.....",
            ],
            Motion::Lit,
        ),
        MarkKind::Ripples => {
            (&["444", ".4554. 4....4", "..444.. 44...44", "4...4"], Motion::Cycles)
        }
        MarkKind::Bubbles => (
            &["4", ".5. 544 .2.", ".55. 5444 4442 .22.", ".4.4. 4...4 ..... .4.4."],
            Motion::Cycles,
        ),
    }
}
