//! Projectiles, with their tips at the origin, and hits, around it.

use glam::{Vec2, vec2};
use tigen_data::art::{Impact, Shot};

use crate::Pixel;
use crate::noise::white;
use crate::sketch::heading;
use crate::units::fire::{flash, lightning};
use crate::units::pen::{LIT, MID, Paints, Pen, SHADE, SHINE};

pub(super) fn shot(pen: &mut Pen<'_>, shot: Shot, growth: f32) {
    let Paints { wood, metal, coat, glow, bone, .. } = pen.paints;
    let flutter = if pen.time < 0.5 { LIT } else { SHINE };
    let inks = [
        ('w', wood, LIT),
        ('b', bone, MID),
        ('m', metal, MID),
        ('s', metal, SHINE),
        ('c', coat, flutter),
    ];
    match shot {
        Shot::Arrow => pen.stamp(vec2(-9.0, -1.0), "cc.....s. .cbbbbbss cc.....m.", &inks),
        Shot::Bolt => {
            let rows =
                "cc........s.... .ccc......sss.. ..wwwwwwwwsssss .ccc......mmm.. cc........m....";
            pen.stamp(vec2(-15.0, -2.0), rows, &inks);
        }
        Shot::Fireball | Shot::Glob => pen.at(Vec2::ZERO, Vec2::splat(growth), |pen| {
            let (radius, tail) = if shot == Shot::Glob { (2.3, 4.0) } else { (3.4, 9.0) };
            let (head, wag) = (vec2(-radius, 0.0), pen.wave(0.1));
            pen.rod(&[head, head + vec2(-tail, wag)], [radius, 0.4], glow, SHADE);
            pen.rod(&[head, head + vec2(-tail * 0.6, -wag * 0.6)], [radius * 0.8, 0.4], glow, MID);
            pen.oval(head + Vec2::X * 0.3, Vec2::splat(radius * 0.7), glow, |unit| {
                1.1 - 0.4 * unit.length()
            });
            pen.dot(head + vec2(-tail - 2.0 - pen.time * 3.0, -wag * 2.0), glow.bare(), LIT);
        }),
        Shot::Shard => {
            let corners = [Vec2::ZERO, vec2(-3.5, -2.4), vec2(-10.0, 0.0), vec2(-3.5, 2.4)];
            pen.sheet(
                &corners.map(|at| at * growth),
                glow,
                |at| if at.y < 0.0 { flutter } else { MID },
            );
        }
    }
}

pub(super) fn impact(pen: &mut Pen<'_>, impact: Impact, radius: f32) {
    let (time, glow) = (pen.time, pen.paints.glow.bare());
    let spread = radius * (1.0 - 0.6 * (1.0 - time) * (1.0 - time));
    let ways = |count: i32| {
        (0..count)
            .map(move |n| (heading((n as f32 + 0.5) / count as f32), white(11, Pixel::splat(n))))
    };
    match impact {
        Impact::Spark => {
            for (way, chance) in ways(6).filter(|_| time > 0.0) {
                let tip = way * spread * (0.8 + 0.4 * chance);
                let streak = [tip * (0.3 + 0.8 * time), tip];
                pen.line(&streak.map(|at| at + Vec2::Y), glow, SHADE);
                pen.line(&streak, glow, SHINE - time * 0.3);
            }
        }
        Impact::Zap => {
            for (way, chance) in ways(5) {
                let way = way.rotate(heading(time * 0.4));
                lightning(pen, way * spread * time, way * spread * (0.9 + 0.5 * chance));
            }
        }
        Impact::Frost => {
            for (way, _) in ways(6) {
                let tip = way * spread;
                pen.line(&[tip * time, tip], glow, SHINE - time * 0.3);
                pen.disc(tip, 1.6 * (1.0 - time), glow, LIT);
            }
        }
        Impact::Splat => {
            for (way, chance) in ways(7) {
                let at = way * spread * (0.6 + 0.5 * chance) * vec2(1.0, 0.7)
                    + Vec2::Y * radius * 0.6 * time * time;
                pen.ball(
                    at,
                    Vec2::splat(radius * (0.2 + 0.12 * chance) * (1.0 - time)),
                    pen.paints.glow,
                    MID + 0.1,
                );
            }
        }
        Impact::Blast => blast(pen, radius, spread, ways(8)),
    }
    if time < 0.3 {
        flash(pen, Vec2::splat(0.5), radius * (0.8 - time * 1.5));
    }
}

/// Billows that rise and cool to smoke, over a ring on the ground.
fn blast(pen: &mut Pen<'_>, radius: f32, spread: f32, ways: impl Iterator<Item = (Vec2, f32)>) {
    let (time, glow, smoke) = (pen.time, pen.paints.glow.bare(), pen.paints.stone.bare());
    let ring = vec2(1.4, 0.8) * spread;
    pen.field([-ring, ring], glow, |at| {
        (0.84 + time * 0.22..1.0).contains(&(at / ring).length()).then_some(LIT - time * 0.5)
    });
    let mut billows: Vec<_> = ways.chain([(Vec2::Y * 0.2, 1.0)]).collect();
    billows.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    for (way, chance) in billows {
        let at = way * spread * (0.45 + 0.3 * chance) * vec2(1.0, 0.65)
            - Vec2::Y * radius * time * (0.3 + 0.5 * chance);
        let size = radius * (0.24 + 0.18 * chance) * (0.8 + time * 1.6).min(2.0 - 2.05 * time);
        let heat = 1.0 - time * 1.15 + 0.2 * chance - 0.15 * way.length();
        let (paint, light) = if heat > 0.3 { (glow, heat.max(0.48)) } else { (smoke, SHADE) };
        pen.ball(at, Vec2::splat(size), paint, light);
    }
}
