//! Between Godot's values and JSON's.

use godot::prelude::*;
use serde::Serialize;
use serde_json::{Map, Number, Value};
use tigen_data::{Cell, Document, InputError, Point, Problem};

use crate::serializer::Serializer;

/// Deep enough for any input, and the end of a Dictionary that contains itself.
const DEPTH_LIMIT: usize = 32;

/// A Dictionary as a document whose errors are said to come from `origin`.
pub fn document(origin: &str, dictionary: &AnyDictionary) -> Result<Document, InputError> {
    match from_variant(&dictionary.to_variant()) {
        Ok(value) => Ok(Document::from_value(origin, value)),
        Err(problem) => Err(InputError { origin: origin.into(), problems: vec![problem] }),
    }
}

/// A value as JSON. Vectors become `[x, y]`, and packed arrays become lists.
pub fn from_variant(variant: &Variant) -> Result<Value, Problem> {
    convert(variant, 0)
}

/// Anything that serialises, as Dictionaries and Arrays. Whole numbers stay integers.
pub fn to_godot(value: &impl Serialize) -> Variant {
    Serializer::default().convert(value)
}

/// [`to_godot`] for what serialises as an object.
pub fn to_dictionary(value: &impl Serialize) -> VarDictionary {
    Serializer::default().dictionary(value)
}

pub fn to_vector(point: Point) -> Vector2 {
    Vector2::new(point.x as f32, point.y as f32)
}

/// The point that was meant: 0.1 stays 0.1, and does not become 0.10000000149.
pub fn to_point(vector: Vector2) -> Point {
    Point::from_array(vector.to_array().map(|part| part.to_string().parse().unwrap_or(f64::NAN)))
}

pub fn to_coords(cell: Cell) -> Vector2i {
    Vector2i::new(cell.x, cell.y)
}

pub fn to_cell(coords: Vector2i) -> Cell {
    Cell::new(coords.x, coords.y)
}

fn convert(variant: &Variant, depth: usize) -> Result<Value, Problem> {
    if depth > DEPTH_LIMIT {
        return Err(Problem::at("", "is nested too deeply, or contains itself"));
    }
    let number = |float: f64| {
        Number::from_f64(float)
            .map(Value::from)
            .ok_or_else(|| Problem::at("", format!("{float} is not a finite number")))
    };
    let inside = |step: &dyn std::fmt::Display, item: &Variant| {
        convert(item, depth + 1).map_err(|p| p.under(step))
    };
    Ok(match variant.get_type() {
        VariantType::NIL => Value::Null,
        VariantType::BOOL => variant.to::<bool>().into(),
        VariantType::INT => variant.to::<i64>().into(),
        VariantType::FLOAT => number(variant.to())?,
        VariantType::STRING | VariantType::STRING_NAME => variant.to_string().into(),
        VariantType::VECTOR2I => variant.to::<Vector2i>().to_array().into(),
        VariantType::VECTOR2 => {
            to_point(variant.to()).to_array().into_iter().map(number).collect::<Result<_, _>>()?
        }
        VariantType::DICTIONARY => {
            let mut fields = Map::new();
            for (key, item) in variant.to::<AnyDictionary>().iter_shared() {
                fields.insert(key.to_string(), inside(&key, &item)?);
            }
            fields.into()
        }
        VariantType::ARRAY => {
            let items = variant.to::<AnyArray>();
            items
                .iter_shared()
                .enumerate()
                .map(|(index, item)| inside(&index, &item))
                .collect::<Result<_, _>>()?
        }
        other => match variant.try_to_relaxed::<VarArray>() {
            Ok(items) => convert(&items.to_variant(), depth)?,
            Err(_) => {
                return Err(Problem::at(
                    "",
                    format!("a value of type {} has no meaning here", other.godot_type_name()),
                ));
            }
        },
    })
}
