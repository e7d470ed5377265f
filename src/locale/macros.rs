//! Macros over the phrases of `assets/locales`. A phrase that does not exist is a compile error.

/// A phrase by its group and key.
macro_rules! phrase {
    ($group:ident . $key:ident) => {
        &$crate::locale::phrases::$group::$key
    };
}

/// A phrase in one language, with its `{placeholders}` filled.
macro_rules! say {
    ($lang:expr, $group:ident . $key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        phrase!($group.$key).fill($lang, &[$((stringify!($name), &$value)),*])
    };
}

/// A phrase in both languages, for code that cannot know who will read it. Every error is one.
macro_rules! message {
    ($group:ident . $key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        phrase!($group.$key).in_both(&[$((stringify!($name), &$value)),*])
    };
}

/// An enum whose variants have a stable id for files and links and, with `in group`, a label in each language.
macro_rules! named {
    ($(#[$meta:meta])* pub enum $name:ident in $group:ident { $($(#[$doc:meta])* $variant:ident = $id:ident),+ $(,)? }) => {
        named! { $(#[$meta])* pub enum $name { $($(#[$doc])* $variant = $id),+ } }

        impl $name {
            pub fn label(self, lang: $crate::locale::Lang) -> &'static str {
                match self { $(Self::$variant => phrase!($group.$id).get(lang)),+ }
            }
        }
    };
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = $id:ident),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum $name { $($(#[$doc])* $variant),+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            pub const IDS: &[&str] = &[$(stringify!($id)),+];

            pub fn id(self) -> &'static str {
                Self::IDS[self as usize]
            }

            /// Reads an id in any letter case and spacing.
            pub fn parse(text: &str) -> Option<Self> {
                $crate::text::position_of_name(Self::IDS, text).map(|at| Self::ALL[at])
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(self.id())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str(self.id())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                let id = String::deserialize(deserializer)?;
                Self::parse(&id).ok_or_else(|| serde::de::Error::unknown_variant(&id, Self::IDS))
            }
        }
    };
}
