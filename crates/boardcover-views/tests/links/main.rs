//! Reading and writing a link's parameters.

mod figures;
mod limits;
mod properties;

use boardcover_views::link::{self, Link};

fn read(pairs: &[(&str, impl AsRef<str>)]) -> Link {
    let pairs: Vec<_> = pairs.iter().map(|(name, value)| (*name, value.as_ref())).collect();
    link::read(&pairs, &["en", "zh"])
}

/// The parameters of a fragment such as `n=8&m=5`.
fn pairs(fragment: &str) -> Vec<(&str, &str)> {
    fragment.split('&').map(|pair| pair.split_once('=').unwrap()).collect()
}
