//! Reading the attributes of an entry in the debugging data.

use gimli::{AttributeValue, EndianSlice, LittleEndian, Operation, UnitRef, constants::*};
use serde::Serialize;
use tsify::Tsify;

use crate::Fallible;

pub(crate) type Bytes<'a> = EndianSlice<'a, LittleEndian>;
pub(crate) type Unit<'a> = UnitRef<'a, Bytes<'a>>;
pub(crate) type Entry<'a, 'unit> = gimli::DebuggingInformationEntry<'unit, 'unit, Bytes<'a>>;

/// Where a variable is.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(tag = "kind", content = "at", rename_all = "camelCase")]
pub(crate) enum Location {
    Fixed(u32),
    /// So far into its call's frame.
    InFrame(i32),
    /// At the address that the frame holds there.
    ViaFrame(i32),
    /// At the address that this local of the function holds.
    ViaLocal(u32),
}

/// A method has some of its attributes where its class declares it.
pub(crate) fn inherited<'a>(
    unit: Unit<'a>,
    entry: &Entry<'a, '_>,
    name: DwAt,
) -> Fallible<Option<AttributeValue<Bytes<'a>>>> {
    Ok(match (entry.attr_value(name)?, entry.attr_value(DW_AT_specification)?) {
        (None, Some(AttributeValue::UnitRef(declaration))) => {
            unit.entry(declaration)?.attr_value(name)?
        }
        (value, _) => value,
    })
}

pub(crate) fn name_of<'a>(unit: Unit<'a>, entry: &Entry<'a, '_>) -> Fallible<String> {
    let name = inherited(unit, entry, DW_AT_name)?.map(|it| unit.attr_string(it)).transpose()?;
    Ok(name.map(|it| it.to_string_lossy().into_owned()).unwrap_or_default())
}

pub(crate) fn location_of<'a>(
    unit: Unit<'a>,
    entry: &Entry<'a, '_>,
    name: DwAt,
) -> Fallible<Option<Location>> {
    let expression = match entry.attr_value(name)? {
        Some(AttributeValue::Exprloc(expression)) => Some(expression),
        Some(list) => unit
            .attr_locations(list)?
            .map(|mut it| it.next())
            .transpose()?
            .flatten()
            .map(|it| it.data),
        None => None,
    };
    let Some(mut operations) = expression.map(|it| it.operations(unit.encoding())) else {
        return Ok(None);
    };
    Ok(match (operations.next()?, operations.next()?) {
        // The linker gives a variable that it has dropped an address past the end.
        (Some(Operation::Address { address }), None) => {
            i32::try_from(address).ok().map(|it| Location::Fixed(it as u32))
        }
        (Some(Operation::FrameOffset { offset }), None) => Some(Location::InFrame(offset as i32)),
        (Some(Operation::FrameOffset { offset }), Some(Operation::Deref { .. })) => {
            Some(Location::ViaFrame(offset as i32))
        }
        (Some(Operation::WasmLocal { index }), _) => Some(Location::ViaLocal(index)),
        _ => None,
    })
}
