//! The macros that define a type together with its [`Kind`](super::Kind).

/// Declares an object of settings.
///
/// A field reads `name: Type = default, in MIN..=MAX, each MIN..=MAX;`, where all that follows the
/// type is optional. `in` bounds a number or the length of a list, and `each` bounds a list's
/// items. Doc comments are shown to users, so they are written for them.
macro_rules! params {
    ($(
        $(#[doc = $doc:literal])+
        pub struct $name:ident {$(
            $(#[doc = $field_doc:literal])+
            $field:ident: $type:ty $(= $default:expr)?
                $(, in $min:literal..=$max:literal)?
                $(, each $each_min:literal..=$each_max:literal)?;
        )*}
    )+) => {$(
        $(#[doc = $doc])+
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        pub struct $name {$(
            $(#[doc = $field_doc])+
            pub $field: $type,
        )*}

        impl Default for $name {
            fn default() -> Self {
                Self {$($field: params!(@default $($default)?),)*}
            }
        }

        impl $name {
            /// The declarations of its fields.
            pub fn group() -> &'static $crate::declare::Group {
                static GROUP: std::sync::LazyLock<$crate::declare::Group> =
                    std::sync::LazyLock::new(|| $crate::declare::Group {
                        name: stringify!($name),
                        description: concat!($($doc),+).trim(),
                        fields: vec![$($crate::declare::Field {
                            name: stringify!($field).trim_start_matches("r#"),
                            description: concat!($($field_doc),+).trim(),
                            kind: <$type as $crate::declare::Declared>::kind()
                                $(.within($min as f64, $max as f64))?
                                $(.each_within($each_min as f64, $each_max as f64))?,
                            default: <$type as $crate::declare::Declared>::to_json(
                                &params!(@default $($default)?),
                            ),
                        }),*],
                    });
                &GROUP
            }
        }

        impl $crate::declare::Declared for $name {
            fn kind() -> $crate::declare::Kind {
                $crate::declare::Kind::Group(Self::group)
            }
        }
    )+};
    (@default) => { Default::default() };
    (@default $default:expr) => { $default };
}

/// Declares a choice of words, each `Variant = "word" | "other spelling",`. The first is the default.
macro_rules! choices {
    ($(
        $(#[doc = $doc:literal])+
        pub enum $name:ident {$(
            $(#[doc = $variant_doc:literal])+
            $variant:ident = $word:literal $(| $alias:literal)*,
        )+}
    )+) => {$(
        $(#[doc = $doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name {$(
            $(#[doc = $variant_doc])+
            #[serde(rename = $word)]
            $variant,
        )+}

        impl $name {
            /// Every choice, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The word for it in a file.
            pub fn name(self) -> &'static str {
                match self {$(Self::$variant => $word,)+}
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl $crate::declare::Declared for $name {
            fn kind() -> $crate::declare::Kind {
                const CHOICES: &[$crate::declare::Choice] = &[$($crate::declare::Choice {
                    names: &[$word $(, $alias)*],
                    description: concat!($($variant_doc),+).trim_ascii(),
                }),+];
                $crate::declare::Kind::Choice(CHOICES)
            }
        }
    )+};
}

/// Declares an object whose tag picks one of several `params!` types, each
/// `Variant(Params) = "word",`. The first is the default, and users read the docs of `Params`.
macro_rules! variants {
    (
        $(#[doc = $doc:literal])+
        pub enum $name:ident by $tag:literal {
            $first:ident($first_type:ty) = $first_word:literal,
            $($variant:ident($type:ty) = $word:literal,)*
        }
    ) => {
        $(#[doc = $doc])+
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(tag = $tag)]
        pub enum $name {
            #[doc = concat!("`", $first_word, "`")]
            #[serde(rename = $first_word)]
            $first($first_type),
            $(
                #[doc = concat!("`", $word, "`")]
                #[serde(rename = $word)]
                $variant($type),
            )*
        }

        impl $name {
            /// The value of its tag.
            pub fn name(&self) -> &'static str {
                match self {
                    Self::$first(_) => $first_word,
                    $(Self::$variant(_) => $word,)*
                }
            }

            /// The declarations of its forms.
            pub fn variants() -> &'static $crate::declare::Variants {
                static VARIANTS: std::sync::LazyLock<$crate::declare::Variants> =
                    std::sync::LazyLock::new(|| $crate::declare::Variants {
                        name: stringify!($name),
                        tag: $tag,
                        forms: vec![
                            ($first_word, <$first_type>::group()),
                            $(($word, <$type>::group()),)*
                        ],
                    });
                &VARIANTS
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::$first(Default::default())
            }
        }

        impl $crate::declare::Declared for $name {
            fn kind() -> $crate::declare::Kind {
                $crate::declare::Kind::Variants(Self::variants)
            }
        }
    };
}
