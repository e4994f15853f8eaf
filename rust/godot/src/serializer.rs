//! Rust's values as Godot's, in the shapes that JSON would give them but with no JSON between.

use godot::prelude::*;
use rustc_hash::FxHashMap;
use serde::ser::{self, Serialize};
use serde_json::Error;

/// Makes Dictionaries and Arrays. Whole numbers stay integers.
#[derive(Default)]
pub struct Serializer {
    /// Making a String is most of the cost of an entry, and keys repeat.
    texts: FxHashMap<Box<str>, Variant>,
}

/// A list or an object that is being filled.
pub struct Compound<'a, T> {
    serializer: &'a mut Serializer,
    items: T,
    /// The key whose value comes next.
    key: Variant,
    /// The enum's variant that it is the content of.
    variant: Option<&'static str>,
}

type List<'a> = Compound<'a, VarArray>;
type Object<'a> = Compound<'a, VarDictionary>;

impl Serializer {
    pub fn convert(&mut self, value: &(impl Serialize + ?Sized)) -> Variant {
        value.serialize(self).unwrap_or_default()
    }

    /// [`Self::convert`] for what serialises as an object.
    pub fn dictionary(&mut self, value: &impl Serialize) -> VarDictionary {
        self.convert(value).try_to().unwrap_or_default()
    }

    fn with_text<T>(&mut self, text: &str, take: impl FnOnce(&Variant) -> T) -> T {
        match self.texts.get(text) {
            Some(known) => take(known),
            None => take(self.texts.entry(text.into()).or_insert(text.to_variant())),
        }
    }

    fn open<T: Default>(
        &mut self,
        variant: Option<&'static str>,
    ) -> Result<Compound<'_, T>, Error> {
        Ok(Compound { serializer: self, items: T::default(), key: Variant::nil(), variant })
    }
}

/// Methods that differ only in their names and arguments.
macro_rules! each {
    ($this:ident -> $answer:ty: $($method:ident($($name:tt: $kind:ty),*) => $body:expr;)*) => {
        $(fn $method($this, $($name: $kind),*) -> Result<$answer, Error> { $body })*
    };
}

type Name = &'static str;

impl<'a> ser::Serializer for &'a mut Serializer {
    type Ok = Variant;
    type Error = Error;
    type SerializeSeq = List<'a>;
    type SerializeTuple = List<'a>;
    type SerializeTupleStruct = List<'a>;
    type SerializeTupleVariant = List<'a>;
    type SerializeMap = Object<'a>;
    type SerializeStruct = Object<'a>;
    type SerializeStructVariant = Object<'a>;

    each! { self -> Variant:
        serialize_bool(flag: bool) => Ok(flag.to_variant());
        serialize_i8(number: i8) => Ok(number.to_variant());
        serialize_i16(number: i16) => Ok(number.to_variant());
        serialize_i32(number: i32) => Ok(number.to_variant());
        serialize_i64(number: i64) => Ok(number.to_variant());
        serialize_u8(number: u8) => Ok(number.to_variant());
        serialize_u16(number: u16) => Ok(number.to_variant());
        serialize_u32(number: u32) => Ok(number.to_variant());
        serialize_u64(number: u64) =>
            Ok(i64::try_from(number).map_or_else(|_| Variant::from(number as f64), Variant::from));
        serialize_f32(number: f32) => self.serialize_f64(number.into());
        serialize_f64(number: f64) =>
            Ok(if number.is_finite() { number.to_variant() } else { Variant::nil() });
        serialize_char(letter: char) => self.collect_str(&letter);
        serialize_str(text: &str) => Ok(self.with_text(text, Variant::clone));
        serialize_bytes(bytes: &[u8]) => self.collect_seq(bytes);
        serialize_none() => Ok(Variant::nil());
        serialize_unit() => Ok(Variant::nil());
        serialize_unit_struct(_: Name) => Ok(Variant::nil());
        serialize_unit_variant(_: Name, _: u32, variant: Name) => self.serialize_str(variant);
    }

    each! { self -> List<'a>:
        serialize_seq(_: Option<usize>) => self.open(None);
        serialize_tuple(_: usize) => self.open(None);
        serialize_tuple_struct(_: Name, _: usize) => self.open(None);
        serialize_tuple_variant(_: Name, _: u32, variant: Name, _: usize) => self.open(Some(variant));
    }

    each! { self -> Object<'a>:
        serialize_map(_: Option<usize>) => self.open(None);
        serialize_struct(_: Name, _: usize) => self.open(None);
        serialize_struct_variant(_: Name, _: u32, variant: Name, _: usize) => self.open(Some(variant));
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<Variant, Error> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: Name,
        value: &T,
    ) -> Result<Variant, Error> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Result<Variant, Error> {
        self.collect_map([(variant, value)])
    }
}

/// One of serde's traits for filling a compound, by the methods that add to it.
macro_rules! fill {
    ($trait:ident for $compound:ident, $this:ident, $value:ident: $($method:ident($($key:ident)?) $body:block)*) => {
        impl ser::$trait for $compound<'_> {
            type Ok = Variant;
            type Error = Error;

            $(fn $method<T: Serialize + ?Sized>(&mut $this, $($key: Name,)? value: &T) -> Result<(), Error> {
                let $value = value.serialize(&mut *$this.serializer)?;
                $body
                Ok(())
            })*

            fn end(self) -> Result<Variant, Error> {
                Ok(self.close())
            }
        }
    };
}

fill!(SerializeSeq for List, self, item: serialize_element() { self.items.push(&item); });
fill!(SerializeTuple for List, self, item: serialize_element() { self.items.push(&item); });
fill!(SerializeTupleStruct for List, self, item: serialize_field() { self.items.push(&item); });
fill!(SerializeTupleVariant for List, self, item: serialize_field() { self.items.push(&item); });
fill!(SerializeStruct for Object, self, item: serialize_field(key) { self.set(key, &item); });
fill!(SerializeStructVariant for Object, self, item: serialize_field(key) { self.set(key, &item); });
fill!(SerializeMap for Object, self, item:
    serialize_key() { self.set_key(item); }
    serialize_value() { self.items.set(&self.key, &item); }
);

impl Object<'_> {
    fn set(&mut self, key: Name, item: &Variant) {
        self.serializer.with_text(key, |key| self.items.set(key, item));
    }

    fn set_key(&mut self, key: Variant) {
        let is_text = key.get_type() == VariantType::STRING;
        self.key = if is_text { key } else { key.stringify().to_variant() };
    }
}

impl<T: ToGodot> Compound<'_, T> {
    fn close(self) -> Variant {
        let content = self.items.to_variant();
        match self.variant {
            Some(variant) => VarDictionary::to_variant(&vdict! { variant => &content }),
            None => content,
        }
    }
}
