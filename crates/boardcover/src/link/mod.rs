//! Link parameters.
