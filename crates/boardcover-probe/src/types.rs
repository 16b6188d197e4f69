//! How the values of the student's variables lie in memory.

use std::collections::HashMap;

use gimli::{AttributeValue, UnitOffset, constants::*};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    Fallible,
    dwarf::{Bytes, Entry, Location, Unit, location_of, name_of},
};

#[derive(Clone, Serialize, Tsify)]
pub(crate) struct Field {
    name: String,
    offset: u32,
    r#type: usize,
}

/// Other types are given by their indices.
#[derive(Clone, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Type {
    Unknown,
    Bool,
    Char,
    Integer {
        size: u32,
        signed: bool,
    },
    Float {
        size: u32,
    },
    Pointer {
        to: usize,
    },
    Reference {
        to: usize,
    },
    /// Its length may be known only as the program runs, and is then kept in the frame.
    Array {
        of: usize,
        length: Option<u32>,
        kept: Option<Location>,
    },
    /// `of` are the arguments of a template, whose name comes without them.
    Record {
        name: String,
        size: u32,
        fields: Vec<Field>,
        of: Vec<usize>,
    },
}

#[derive(Default, Serialize, Tsify)]
pub(crate) struct Types {
    all: Vec<Type>,
    #[serde(skip)]
    numbers: HashMap<UnitOffset, usize>,
}

impl Types {
    /// The index of the type that `reference` points to.
    pub(crate) fn number<'a>(
        &mut self,
        unit: Unit<'a>,
        reference: Option<AttributeValue<Bytes<'a>>>,
    ) -> Fallible<usize> {
        let Some(AttributeValue::UnitRef(offset)) = reference else {
            return Ok(self.add(Type::Unknown));
        };
        let entry = unit.entry(offset)?;
        if matches!(
            entry.tag(),
            DW_TAG_typedef | DW_TAG_const_type | DW_TAG_volatile_type | DW_TAG_enumeration_type
        ) {
            return self.number(unit, entry.attr_value(DW_AT_type)?);
        } else if let Some(&number) = self.numbers.get(&offset) {
            return Ok(number);
        }
        // It is numbered first, since it may point to itself.
        let number = self.add(Type::Unknown);
        self.numbers.insert(offset, number);
        self.all[number] = self.read(unit, &entry)?;
        Ok(number)
    }

    fn add(&mut self, new: Type) -> usize {
        self.all.push(new);
        self.all.len() - 1
    }

    fn read<'a>(&mut self, unit: Unit<'a>, entry: &Entry<'a, '_>) -> Fallible<Type> {
        let (size, inner) =
            (whole(entry, DW_AT_byte_size).unwrap_or(0), entry.attr_value(DW_AT_type)?);
        Ok(match (entry.tag(), entry.attr_value(DW_AT_encoding)?) {
            (_, Some(AttributeValue::Encoding(DW_ATE_boolean))) => Type::Bool,
            (_, Some(AttributeValue::Encoding(DW_ATE_signed_char))) => Type::Char,
            (_, Some(AttributeValue::Encoding(DW_ATE_float))) => Type::Float { size },
            (_, Some(AttributeValue::Encoding(encoding))) => {
                Type::Integer { size, signed: encoding == DW_ATE_signed }
            }
            (DW_TAG_pointer_type, _) => Type::Pointer { to: self.number(unit, inner)? },
            (DW_TAG_reference_type | DW_TAG_rvalue_reference_type, _) => {
                Type::Reference { to: self.number(unit, inner)? }
            }
            (DW_TAG_array_type, _) => {
                let mut of = self.number(unit, inner)?;
                for range in children(unit, entry)?.into_iter().rev() {
                    let range = unit.entry(range)?;
                    let kept = match range.attr_value(DW_AT_count)? {
                        Some(AttributeValue::UnitRef(holder)) => {
                            location_of(unit, &unit.entry(holder)?, DW_AT_location)?
                        }
                        _ => None,
                    };
                    of = self.add(Type::Array { of, length: whole(&range, DW_AT_count), kept });
                }
                self.all[of].clone()
            }
            (DW_TAG_structure_type | DW_TAG_class_type, _) => {
                self.read_record(unit, entry, size)?
            }
            _ => Type::Unknown,
        })
    }

    fn read_record<'a>(
        &mut self,
        unit: Unit<'a>,
        entry: &Entry<'a, '_>,
        size: u32,
    ) -> Fallible<Type> {
        let (mut fields, mut of) = (Vec::new(), Vec::new());
        for child in children(unit, entry)? {
            let child = unit.entry(child)?;
            let (name, r#type) = (name_of(unit, &child)?, child.attr_value(DW_AT_type)?);
            // The library's own fields are read by their known places, and not by their types.
            let is_shown = !name.starts_with("__") || name == "__elems_";
            match (child.tag(), whole(&child, DW_AT_data_member_location)) {
                (DW_TAG_member, Some(offset)) if is_shown => {
                    fields.push(Field { name, offset, r#type: self.number(unit, r#type)? })
                }
                (DW_TAG_template_type_parameter, _) if of.len() < 2 => {
                    of.push(self.number(unit, r#type)?)
                }
                _ => {}
            }
        }
        let name = name_of(unit, entry)?.split('<').next().unwrap_or_default().to_owned();
        Ok(Type::Record { name, size, fields, of })
    }
}

fn whole(entry: &Entry, name: DwAt) -> Option<u32> {
    entry.attr_value(name).ok()??.udata_value()?.try_into().ok()
}

fn children(unit: Unit, entry: &Entry) -> Fallible<Vec<UnitOffset>> {
    let mut tree = unit.entries_tree(Some(entry.offset()))?;
    let (mut all, mut children) = (Vec::new(), tree.root()?.children());
    while let Some(child) = children.next()? {
        all.push(child.entry().offset());
    }
    Ok(all)
}
