//! The rules that every generated island keeps.
