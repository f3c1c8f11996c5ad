//! The `Debug` and `defmt::Format` impls that many types share.

/// Logs a type as the text of its `Display`.
macro_rules! log_as_display {
    ($type:ty) => {
        $crate::format::log_through!(Display2Format, $type);
    };
}

/// Logs a type as the text of its `Debug`.
macro_rules! log_as_debug {
    ($type:ty) => {
        $crate::format::log_through!(Debug2Format, $type);
    };
}

macro_rules! log_through {
    ($adapter:ident, $type:ty) => {
        #[cfg(feature = "defmt")]
        impl defmt::Format for $type {
            fn format(&self, f: defmt::Formatter<'_>) {
                defmt::write!(f, "{}", defmt::$adapter(self));
            }
        }
    };
}

/// Prints and logs working memory as `Name { .. }`: its contents tell a reader nothing.
macro_rules! opaque {
    ($name:ident) => {
        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(concat!(stringify!($name), " { .. }"))
            }
        }

        $crate::format::log_as_debug!($name);
    };
}

pub(crate) use {log_as_debug, log_as_display, log_through, opaque};
