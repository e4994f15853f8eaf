//! The bit arithmetic against cell-by-cell answers, on maps that end at and across a word's edge.

use rand::RngExt;
use tigen_data::stream::stream;

use super::*;

fn random_regions() -> impl Iterator<Item = Region> {
    let sizes = [8, 63, 64, 65, 130].map(|width| Cell::new(width, 9));
    sizes.into_iter().flat_map(|size| [0.02, 0.5, 0.97].map(|share| (size, share))).map(
        |(size, share)| {
            let mut chance = stream(size.x as u64, "regions");
            Region::of(&Grid::from_fn(size, |_| chance.random_bool(share)), |&held| held)
        },
    )
}

#[test]
fn growing_shrinking_and_touching_agree_with_looking_at_every_cell() {
    for region in random_regions() {
        let (grown, shrunk) = (region.grown(2), region.shrunk(2));
        for cell in Rect::of_size(region.size).cells() {
            let around = Rect::at(cell).grown(2);
            let held: Vec<_> =
                around.within(region.size).cells().map(|at| region.contains(at)).collect();
            assert_eq!(region.touches(around), held.contains(&true));
            assert_eq!(grown.contains(cell), held.contains(&true));
            assert_eq!(shrunk.contains(cell), !held.contains(&false));
        }
        assert_eq!(grown.count() + grown.inverse().count(), region.size.element_product() as usize);
    }
}

#[test]
fn the_nearest_cell_is_as_near_as_any() {
    for region in random_regions() {
        for cell in [Cell::NEG_ONE, region.size / 2, region.size] {
            let distance = |other: Cell| other.distance_squared(cell);
            assert_eq!(region.nearest(cell).map(distance), region.cells().map(distance).min());
        }
    }
}

#[test]
fn a_sampler_picks_every_cell_and_no_other() {
    for region in random_regions() {
        let (sampler, mut chance) = (region.sampler(), stream(0, "picks"));
        let mut picked = Region::empty(region.size);
        (0..30_000).filter_map(|_| sampler.pick(&mut chance)).for_each(|cell| picked.insert(cell));
        assert_eq!(picked, region);
    }
}

#[test]
fn parts_that_meet_only_at_a_corner_are_apart() {
    let (mut large, mut small) =
        (Region::empty(Cell::new(100, 9)), Region::empty(Cell::new(100, 9)));
    small.fill(Rect { min: Cell::ZERO, max: Cell::new(39, 1) });
    large.fill(Rect { min: Cell::new(40, 2), max: Cell::new(99, 8) });
    large.remove(Cell::new(64, 5));
    assert_eq!((small | &large).largest_part(), large);
}
