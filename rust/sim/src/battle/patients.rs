//! The enemies that may need healing in one pulse, indexed so that a healer looks only near itself.

use crate::track::Spot;

/// The map is cut into columns and rows that are `1 << BAND_BITS` spots wide, which is 64 units.
const BAND_BITS: u32 = 14;

/// Bands that lie this many apart share their bits, so a map of any size fits.
const BANDS: usize = 32;

/// Enemies with their spots, in the order in which they were added.
#[derive(Clone, Debug, Default)]
pub(super) struct Patients {
    list: Vec<(u32, Spot)>,
    /// One for each 64 of the list.
    wards: Vec<Ward>,
}

/// Sets of patients, with a bit for each.
#[derive(Clone, Debug, Default)]
struct Ward {
    uncured: u64,
    columns: [u64; BANDS],
    rows: [u64; BANDS],
}

impl Patients {
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn clear(&mut self) {
        self.list.clear();
        self.wards.clear();
    }

    pub fn add(&mut self, enemy: u32, spot: Spot) {
        let (ward, bit) = (self.list.len() / 64, 1 << (self.list.len() % 64));
        self.wards.resize_with(ward + 1, Ward::default);
        let ward = &mut self.wards[ward];
        ward.uncured |= bit;
        ward.columns[(spot.x >> BAND_BITS) as usize % BANDS] |= bit;
        ward.rows[(spot.y >> BAND_BITS) as usize % BANDS] |= bit;
        self.list.push((enemy, spot));
    }

    /// Treats each patient within a circle, in order. One that `treat` calls cured is not seen again.
    #[inline]
    pub fn visit(&mut self, centre: Spot, radius: i64, mut treat: impl FnMut(u32) -> bool) {
        let around = |bands: &[u64; BANDS], at: i64| {
            let first = (at - radius) >> BAND_BITS;
            let count = (((at + radius) >> BAND_BITS) - first + 1).min(BANDS as i64);
            (first..first + count).fold(0, |bits, band| bits | bands[band as usize % BANDS])
        };
        for (ward, list) in self.wards.iter_mut().zip(self.list.chunks(64)) {
            let mut near =
                ward.uncured & around(&ward.columns, centre.x) & around(&ward.rows, centre.y);
            while near != 0 {
                let index = near.trailing_zeros();
                let (enemy, spot) = list[index as usize];
                if spot.distance_squared(centre) <= radius * radius && treat(enemy) {
                    ward.uncured &= !(1 << index);
                }
                near &= near - 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use tigen_data::stream::stream;

    use super::*;

    #[test]
    fn a_healer_visits_those_that_a_look_at_everyone_finds() {
        let mut chance = stream(1, "patients");
        let mut anywhere = || {
            let [x, y] = [(); 2].map(|()| chance.random_range(-1_000_000..1_000_000));
            Spot { x, y }
        };
        let spots: Vec<Spot> = (0..1000).map(|_| anywhere()).collect();
        let mut patients = Patients::default();
        (0..).zip(&spots).for_each(|(enemy, spot)| patients.add(enemy, *spot));
        for radius in (0..100).map(|step| step * step * 100) {
            let (centre, mut visited) = (anywhere(), Vec::new());
            patients.visit(centre, radius, |enemy| {
                visited.push(enemy);
                false
            });
            let near = |enemy: &u32| spots[*enemy as usize].distance(centre) <= radius as f64;
            assert_eq!(visited, (0..1000).filter(near).collect::<Vec<_>>());
        }
    }
}
