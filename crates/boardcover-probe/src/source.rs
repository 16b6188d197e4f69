//! What the debugging data says of the student's own file.

use std::collections::BTreeMap;

use gimli::{AttributeValue, EndianSlice, LittleEndian, UnitRef, constants::*};

use crate::{Fallible, module::Module};

type Bytes<'a> = EndianSlice<'a, LittleEndian>;
type Unit<'a> = UnitRef<'a, Bytes<'a>>;
type Entry<'a, 'unit> = gimli::DebuggingInformationEntry<'unit, 'unit, Bytes<'a>>;

pub(crate) struct Function {
    pub(crate) name: String,
    pub(crate) address: u64,
}

#[derive(Default)]
pub(crate) struct Source {
    pub(crate) functions: Vec<Function>,
    /// The line of the code from each address on.
    lines: BTreeMap<u64, u32>,
}

impl Source {
    pub(crate) fn read(module: &Module) -> Fallible<Self> {
        let dwarf = gimli::Dwarf::load(|section| {
            let bytes = module.custom_sections.get(section.name()).copied().unwrap_or_default();
            Ok::<_, gimli::Error>(EndianSlice::new(bytes, LittleEndian))
        })?;
        let (mut source, mut headers) = (Self::default(), dwarf.units());
        while let Some(header) = headers.next()? {
            let unit = dwarf.unit(header)?;
            if unit.name.is_some_and(is_own_file) {
                source.read_lines(unit.unit_ref(&dwarf))?;
                source.read_functions(unit.unit_ref(&dwarf))?;
            }
        }
        Ok(source)
    }

    pub(crate) fn line_at(&self, address: u64) -> u32 {
        self.lines.range(..=address).next_back().map_or(0, |(_, &line)| line)
    }

    fn read_lines(&mut self, unit: Unit) -> Fallible<()> {
        let mut rows = unit.line_program.clone().ok_or("there is no table of lines")?.rows();
        while let Some((header, row)) = rows.next_row()? {
            let file = row.file(header).map(|it| unit.attr_string(it.path_name())).transpose()?;
            if let Some(line) =
                row.line().filter(|_| file.is_some_and(is_own_file) && !row.end_sequence())
            {
                self.lines.insert(row.address(), line.get() as u32);
            }
        }
        Ok(())
    }

    fn read_functions(&mut self, unit: Unit) -> Fallible<()> {
        let mut entries = unit.entries();
        while let Some((_, entry)) = entries.next_dfs()? {
            if let Some(AttributeValue::Addr(address)) = entry.attr_value(DW_AT_low_pc)?
                && entry.tag() == DW_TAG_subprogram
                && self.lines.contains_key(&address)
            {
                self.functions.push(Function { name: name_of(unit, entry)?, address });
            }
        }
        Ok(())
    }
}

fn is_own_file(name: Bytes) -> bool {
    name.starts_with(b"program.")
}

/// A method has its name where its class declares it.
fn name_of<'a>(unit: Unit<'a>, entry: &Entry<'a, '_>) -> Fallible<String> {
    if let Some(AttributeValue::UnitRef(declaration)) = entry.attr_value(DW_AT_specification)? {
        return name_of(unit, &unit.entry(declaration)?);
    }
    let name = entry.attr_value(DW_AT_name)?.map(|it| unit.attr_string(it)).transpose()?;
    Ok(name.map(|it| it.to_string_lossy().into_owned()).unwrap_or_default())
}
