//! A hue-shifted ramp from one colour, worked out in Oklab so that every hue gets even steps.

use std::f32::consts::{PI, TAU};

use glam::{Mat3, Vec3, vec3};
use tigen_data::art::Color;

/// The hues, in radians, towards which shadows and highlights lean.
const VIOLET: f32 = 5.1;
const YELLOW: f32 = 1.8;

// The matrices of https://bottosson.github.io/posts/oklab/, by columns.
const RGB_TO_CONES: Mat3 = Mat3::from_cols(
    vec3(0.412_221, 0.211_903, 0.088_302),
    vec3(0.536_333, 0.680_700, 0.281_719),
    vec3(0.051_446, 0.107_397, 0.629_979),
);
const CONES_TO_LAB: Mat3 = Mat3::from_cols(
    vec3(0.210_454, 1.977_998, 0.025_904),
    vec3(0.793_618, -2.428_592, 0.782_772),
    vec3(-0.004_072, 0.450_594, -0.808_676),
);

/// Six colours: an outline, two shades, the colour itself and two lights.
pub(super) fn ramp(color: Color) -> Vec<Color> {
    let [red, green, blue, _] = color.0;
    let linear = vec3(red.into(), green.into(), blue.into()).map(|c| libm::powf(c / 255.0, 2.2));
    let lab = CONES_TO_LAB * (RGB_TO_CONES * linear).map(libm::cbrtf);
    let (light, chroma, hue) = (lab.x, libm::hypotf(lab.y, lab.z), libm::atan2f(lab.z, lab.y));
    let leaning = |towards: f32, most: f32| {
        hue + ((towards - hue + PI).rem_euclid(TAU) - PI).clamp(-most, most)
    };
    let darkest = (light * 0.6).min(0.21);
    let shade = |share: f32, chroma: f32, lean: f32| {
        from_polar(darkest + (light - darkest) * share, chroma, leaning(VIOLET, lean))
    };
    let lit = |gain: f32, chroma: f32, lean: f32| {
        from_polar(light + gain.min((1.0 - light) * gain * 3.6), chroma, leaning(YELLOW, lean))
    };
    vec![
        shade(0.0, chroma * 0.25 + 0.02, 0.9),
        shade(0.4, chroma * 0.55 + 0.015, 0.5),
        shade(0.71, chroma * 0.78 + 0.01, 0.22),
        Color([red, green, blue, u8::MAX]),
        lit(0.125, chroma * 0.88, 0.24),
        lit(0.28, chroma * 0.5, 0.5),
    ]
}

/// A clear colour of middling lightness, at a number of turns round the hues.
pub(super) fn vivid(turns: f32) -> Color {
    from_polar(0.64, 0.14, turns * TAU)
}

fn from_polar(light: f32, chroma: f32, hue: f32) -> Color {
    let (sine, cosine) = libm::sincosf(hue);
    let cones: Vec3 = CONES_TO_LAB.inverse() * vec3(light, chroma * cosine, chroma * sine);
    let linear = RGB_TO_CONES.inverse() * (cones * cones * cones);
    let byte = |c: f32| (libm::powf(c.clamp(0.0, 1.0), 1.0 / 2.2) * 255.0 + 0.5) as u8;
    Color([byte(linear.x), byte(linear.y), byte(linear.z), u8::MAX])
}
