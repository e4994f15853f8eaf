//! The geometry of a form: how deep each point of a tile lies inside its surface.

use glam::Vec2;

use super::form::{Form, LINK_AFTER, LINK_BEFORE, LINK_SLANTED, LINK_TO_TRAIL, Side, outward};

/// Half the side of a tile. Points here are measured from the tile's centre.
pub(super) const HALF: f32 = 8.0;

/// How far a link reaches from the middle of its side. Two links must not meet at a corner.
const WIDEST: f32 = 7.5;

/// The measures of a surface's outline.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gauge {
    /// How far from the open corner the edge crosses a side, at each level.
    pub insets: [f32; 4],
    pub line_width: f32,
    pub trail_width: f32,
    /// The size of the curve with which strips meet.
    pub fillet: f32,
}

/// A point's place relative to the nearest edge.
#[derive(Clone, Copy, Debug)]
pub(super) struct Depth {
    /// How far inside it is. Outside is below 0.
    pub inside: f32,
    /// The way out.
    pub normal: Vec2,
}

/// A convex body, joined by round-ended strips.
#[derive(Debug)]
pub(super) struct Outline {
    /// The body's edges, clockwise around it.
    pub chords: Vec<Chord>,
    strips: Vec<Strip>,
    has_body: bool,
    fillet: f32,
}

/// A straight edge.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chord {
    pub middle: Vec2,
    pub normal: Vec2,
}

/// All points within `radius` of the line from the tile's centre to `end`.
#[derive(Clone, Copy, Debug)]
struct Strip {
    end: Vec2,
    radius: f32,
}

impl Outline {
    pub fn new(form: Form, gauge: &Gauge) -> Self {
        let mask = form.mask;
        let is_band = mask.is_simple() && mask.full_corners() == 0;
        // The points at which a clockwise walk round the tile enters (true) and leaves the body.
        let mut crossings = Vec::new();
        let mut strips = Vec::new();
        for (side, &state) in form.sides.iter().enumerate() {
            let middle = outward(side).as_vec2() * HALF;
            let at = |along: f32| middle + outward(side + 1).as_vec2() * along;
            match mask.side(side) {
                Side::Crossed(enters) => {
                    let along = gauge.insets[usize::from(state)] - HALF;
                    crossings.push((enters, at(if enters { along } else { -along })));
                }
                Side::Link if is_band => {
                    let (shift, radius) = gauge.link(state);
                    crossings.extend([(true, at(shift - radius)), (false, at(shift + radius))]);
                }
                Side::Link => strips.push(Strip { end: middle, radius: gauge.link(state).1 }),
                Side::Open | Side::Full => {}
            }
        }
        if mask.0 == 0 {
            strips
                .push(Strip { end: Vec2::ZERO, radius: (gauge.line_width / 2.0).min(HALF - 1.0) });
        }
        // A body at one corner falls short of the centre, where the strips end.
        if let (1, Some(&strip)) = (mask.full_corners(), strips.first()) {
            let corner = (0..4).filter(|side| mask.has(2 * side + 1));
            let ends =
                corner.map(|side| (outward(side) + outward(side + 1)).as_vec2() * HALF / 2.0);
            strips.extend(ends.map(|end| Strip { end, ..strip }));
        }
        let pairs = crossings.iter().zip(crossings.iter().cycle().skip(1));
        let chords = pairs.filter(|((enters, _), _)| !enters).map(|(&(_, from), &(_, to))| Chord {
            middle: from.midpoint(to),
            normal: -(to - from).perp().normalize_or(Vec2::X),
        });
        let has_body = is_band || mask.full_corners() > 0;
        Self { chords: chords.collect(), strips, has_body, fillet: gauge.fillet }
    }

    #[inline]
    pub fn depth(&self, point: Vec2) -> Depth {
        let far = if self.has_body { 4.0 * HALF } else { -4.0 * HALF };
        let mut depth = Depth { inside: far, normal: Vec2::Y };
        for chord in &self.chords {
            let inside = (chord.middle - point).dot(chord.normal);
            if inside < depth.inside {
                depth = Depth { inside, normal: chord.normal };
            }
        }
        let strips = self.strips.iter().map(|strip| strip.depth(point));
        match strips.reduce(|a, b| if a.inside >= b.inside { a } else { b }) {
            Some(strip) => self.join(depth, strip),
            None => depth,
        }
    }

    /// The union of two shapes, with the nook between them filled in.
    fn join(&self, a: Depth, b: Depth) -> Depth {
        let nearness = (self.fillet - (a.inside - b.inside).abs()).max(0.0);
        let deeper = if a.inside >= b.inside { a } else { b };
        let fill = nearness * nearness / (4.0 * self.fillet).max(f32::EPSILON);
        Depth { inside: deeper.inside + fill, ..deeper }
    }
}

impl Gauge {
    /// How far a link in this state lies from the middle of its side, and half its width.
    fn link(&self, state: u8) -> (f32, f32) {
        let radius = self.line_width / 2.0;
        let shift = (WIDEST - radius).min(HALF / 2.0);
        match state {
            LINK_BEFORE => (-shift, radius),
            LINK_AFTER => (shift, radius),
            LINK_SLANTED => (0.0, (radius * 1.5).min(WIDEST)),
            LINK_TO_TRAIL => (0.0, self.trail_width / 2.0),
            _ => (0.0, radius),
        }
    }
}

impl Strip {
    fn depth(&self, point: Vec2) -> Depth {
        let along = point.dot(self.end) / self.end.length_squared().max(f32::EPSILON);
        let away = point - self.end * along.clamp(0.0, 1.0);
        let (normal, distance) = away.normalize_and_length();
        Depth { inside: self.radius - distance, normal }
    }
}
