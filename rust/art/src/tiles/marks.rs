//! The small detail that is strewn over a surface.

use glam::Vec2;
use rand::RngExt;
use tigen_data::art::{Color, Mark, MarkKind, TILE_SIZE};
use tigen_data::stream::Stream;

use crate::canvas::line;
use crate::ramp::Ramp;
use crate::stamp::Stamp;
use crate::{Canvas, Pixel};

/// Strews one kind of mark over each frame of a tile, wherever `fits` allows.
pub(super) fn strew(
    frames: &mut [Canvas],
    (mark, ramp): (&Mark, Ramp<'_>),
    busyness: f32,
    fits: impl Fn(Pixel) -> bool,
    chance: &mut Stream,
) {
    let color = |digit: i32| ramp.tone(digit - 3 + mark.tone);
    let Some((stamps, motion)) = stamps(mark.kind) else {
        return craze(frames, mark.count as f32 * (0.85 + 0.15 * busyness), color, fits, chance);
    };
    let mut taken = Vec::<Pixel>::new();
    for _ in 0..(mark.count as f32 * busyness + chance.random::<f32>()) as u32 {
        let pick = chance.random_range(0..stamps.len() as u32) as usize;
        let cycle = if motion == Motion::Cycles { stamps } else { &stamps[pick..=pick] };
        let size = cycle.iter().map(|stamp| Stamp(stamp).size()).fold(Pixel::ONE, Pixel::max);
        // A mark keeps within its tile, and off the others of its kind.
        let mut place =
            || Pixel::from(size.to_array().map(|n| chance.random_range(0..=TILE_SIZE - n)));
        let is_free = |low: &Pixel| {
            let corners = [Pixel::ZERO, Pixel::X, Pixel::Y, Pixel::ONE];
            corners.into_iter().all(|corner| fits(low + corner * (size - 1)))
                && taken.iter().all(|other| (other - low).abs().cmpgt(size).any())
        };
        let Some(low) = [place(), place(), place()].into_iter().find(is_free) else { continue };
        taken.push(low);
        let (mirrored, count) = (motion == Motion::Flips && chance.random(), frames.len());
        for (frame, canvas) in frames.iter_mut().enumerate() {
            let stamp = Stamp(cycle[(pick + frame * cycle.len() / count) % cycle.len()]);
            let low = low + (size - stamp.size()) / 2;
            for (at, digit) in stamp.pixels() {
                let at = if mirrored { at.with_x(size.x - 1 - at.x) } else { at };
                canvas.blend(low + at, color(digit));
            }
        }
    }
}

/// Draws cracks from a fixed point on each side to two forks, so that all tiles join up.
fn craze(
    frames: &mut [Canvas],
    wholeness: f32,
    color: impl Fn(i32) -> Color,
    fits: impl Fn(Pixel) -> bool,
    chance: &mut Stream,
) {
    let last = TILE_SIZE - 1;
    let mut ends = [(4, 0), (last, 5), (5, last), (0, 6)].map(Pixel::from);
    ends.rotate_left(chance.random_range(0..2_u32) as usize);
    let mut near = |at: Vec2, reach: f32| {
        let shift = Vec2::new(chance.random(), chance.random()) * 2.0 - 1.0;
        (at + shift * reach + 0.5).as_ivec2().clamp(Pixel::ZERO, Pixel::splat(last))
    };
    let forks = [0, 2].map(|n| near((ends[n] + ends[n + 1] + last).as_vec2() / 4.0, 4.0));
    let arms = (0..4).map(|n| (ends[n], forks[n / 2])).chain([(forks[0], forks[1])]);
    let arms: Vec<_> = arms.map(|(a, b)| [a, near((a + b).as_vec2() / 2.0, 1.5), b]).collect();
    let arms = arms.into_iter().filter(|_| chance.random::<f32>() < wholeness);
    let pixels: Vec<_> = arms.flat_map(|[a, kink, b]| line(a, kink).chain(line(kink, b))).collect();
    for canvas in frames {
        for (step, digit) in [(Pixel::Y, 4), (Pixel::ZERO, 1)] {
            pixels
                .iter()
                .filter(|&&at| fits(at))
                .for_each(|at| canvas.blend(at + step, color(digit)));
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
fn stamps(kind: MarkKind) -> Option<(&'static [&'static str], Motion)> {
    Some(match kind {
        MarkKind::Crazing => return None,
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
        MarkKind::Clumps => (
            &[
                "...2..2... .2.22.22.2 2222222222 .22222222. ..22.222..",
                ".2...2.. .22.222. 22222222 ..222.2.",
                ".....2..2... ..2.222.22.. 2.222222222. 222222222222 .222222.22.. ...22.......",
                "..2... 2.22.2 222222 .2222.",
                ".2..2...... 222222..2.. .2222222222 ...2222222. ......22...",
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
    })
}
