//! Reading and writing a link's parameters.

mod limits;
mod properties;

use boardcover::link::{self, Param, Reading};

fn read(pairs: &[(Param, impl AsRef<str>)]) -> Reading {
    link::read(&pairs.iter().map(|(param, value)| (*param, value.as_ref())).collect::<Vec<_>>())
}

/// The parameters of a fragment such as `n=8&m=5`.
fn pairs(fragment: &str) -> Vec<(Param, &str)> {
    let pairs = fragment.split('&').map(|pair| pair.split_once('=').unwrap());
    pairs.map(|(name, value)| (Param::named(name).unwrap(), value)).collect()
}
