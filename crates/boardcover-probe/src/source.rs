//! What the debugging data says of the student's own file: its lines, functions and variables.

use std::collections::BTreeMap;

use gimli::{AttributeValue, EndianSlice, EntriesTreeNode, LittleEndian, constants::*};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    Fallible,
    dwarf::{Bytes, Entry, Location, Unit, inherited, location_of, name_of},
    module::Module,
    types::Types,
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Variable {
    name: String,
    /// An index into the types.
    r#type: usize,
    pub(crate) location: Location,
    /// The line that declares it, which for a parameter is 0.
    line: u32,
    /// The addresses of the code in which it is in scope.
    scope: (u32, u32),
}

#[derive(Serialize, Tsify)]
pub(crate) struct Function {
    name: String,
    line: u32,
    returns: Option<usize>,
    pub(crate) variables: Vec<Variable>,
    #[serde(skip)]
    pub(crate) address: u64,
    /// The local that holds the address of its frame.
    #[serde(skip)]
    pub(crate) frame: Option<u32>,
}

#[derive(Default, Serialize, Tsify)]
pub(crate) struct Source {
    /// The hooks number them in this order.
    pub(crate) functions: Vec<Function>,
    globals: Vec<Variable>,
    types: Types,
    /// The line of the code from each address on, and whether a function's own work starts there.
    #[serde(skip)]
    lines: BTreeMap<u64, (u32, bool)>,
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
                source.read_entry(unit.unit_ref(&dwarf), unit.entries_tree(None)?.root()?, None)?;
            }
        }
        Ok(source)
    }

    pub(crate) fn line_at(&self, address: u64) -> u32 {
        self.lines.range(..=address).next_back().map_or(0, |(_, row)| row.0)
    }

    /// Where the function at `address` has set up its frame.
    pub(crate) fn body_start(&self, address: u64) -> u64 {
        self.lines.range(address..).find(|(_, row)| row.1).map_or(address, |(&start, _)| start)
    }

    fn read_lines(&mut self, unit: Unit) -> Fallible<()> {
        let mut rows = unit.line_program.clone().ok_or("there is no table of lines")?.rows();
        while let Some((header, row)) = rows.next_row()? {
            let file = row.file(header).map(|it| unit.attr_string(it.path_name())).transpose()?;
            // The compiler's own code, such as a check, is on line 0.
            if file.is_some_and(is_own_file) && !row.end_sequence() {
                let line = row.line().map_or(0, |it| it.get() as u32);
                self.lines.insert(row.address(), (line, row.prologue_end()));
            }
        }
        Ok(())
    }

    /// `within` is the student's function that the entry is in, and the scope there.
    fn read_entry<'a>(
        &mut self,
        unit: Unit<'a>,
        node: EntriesTreeNode<Bytes<'a>>,
        mut within: Option<(usize, (u32, u32))>,
    ) -> Fallible<()> {
        let entry = node.entry();
        let mut ranges = unit.die_ranges(entry)?;
        let mut scope = None;
        while let Ok(Some(range)) = ranges.next() {
            let (start, end) = scope.unwrap_or((u32::MAX, 0));
            scope = Some((start.min(range.begin as u32), end.max(range.end as u32)));
        }
        match (entry.tag(), scope) {
            (DW_TAG_subprogram, Some(scope))
                if self.lines.contains_key(&scope.0.into())
                    && inherited(unit, entry, DW_AT_artificial)?.is_none() =>
            {
                let frame = match location_of(unit, entry, DW_AT_frame_base)? {
                    Some(Location::ViaLocal(index)) => Some(index),
                    _ => None,
                };
                let (name, line) = (name_of(unit, entry)?, self.line_at(scope.0.into()));
                let returns = inherited(unit, entry, DW_AT_type)?
                    .map(|it| self.types.number(unit, Some(it)))
                    .transpose()?;
                self.functions.push(Function {
                    name,
                    line,
                    returns,
                    variables: Vec::new(),
                    address: scope.0.into(),
                    frame,
                });
                within = Some((self.functions.len() - 1, scope));
            }
            (DW_TAG_subprogram, _) => return Ok(()),
            (DW_TAG_lexical_block, Some(scope)) => {
                within = within.map(|(function, _)| (function, scope))
            }
            (DW_TAG_variable | DW_TAG_formal_parameter, _) => {
                self.read_variable(unit, entry, within)?
            }
            _ => {}
        }
        let mut children = node.children();
        while let Some(child) = children.next()? {
            self.read_entry(unit, child, within)?;
        }
        Ok(())
    }

    fn read_variable<'a>(
        &mut self,
        unit: Unit<'a>,
        entry: &Entry<'a, '_>,
        within: Option<(usize, (u32, u32))>,
    ) -> Fallible<()> {
        let (name, Some(location)) =
            (name_of(unit, entry)?, location_of(unit, entry, DW_AT_location)?)
        else {
            return Ok(());
        };
        let file = match inherited(unit, entry, DW_AT_decl_file)? {
            Some(AttributeValue::FileIndex(index)) => {
                unit.line_program.as_ref().and_then(|it| it.header().file(index))
            }
            _ => None,
        };
        let is_own =
            file.map(|it| unit.attr_string(it.path_name())).transpose()?.is_some_and(is_own_file);
        if name.is_empty() || name.starts_with("__") || !(is_own || name == "this") {
            return Ok(());
        }
        let line = entry
            .attr_value(DW_AT_decl_line)?
            .and_then(|it| it.udata_value())
            .filter(|_| entry.tag() == DW_TAG_variable);
        let (r#type, line) = (
            self.types.number(unit, inherited(unit, entry, DW_AT_type)?)?,
            line.unwrap_or(0) as u32,
        );
        let variable =
            Variable { name, r#type, location, line, scope: within.map_or((0, 0), |it| it.1) };
        match (location, within) {
            (Location::Fixed(_), _) => self.globals.push(variable),
            (_, Some((function, _))) => self.functions[function].variables.push(variable),
            _ => {}
        }
        Ok(())
    }
}

fn is_own_file(name: Bytes) -> bool {
    name.starts_with(b"program.")
}
