//! The parts of a WebAssembly module that the probe needs.

use std::collections::HashMap;

use wasm_encoder::{CodeSection, RawSection, SectionId};
use wasmparser::{ExternalKind, FuncType, FunctionBody, Operator, Parser, Payload};

use crate::Fallible;

pub(crate) struct Function<'a> {
    pub(crate) body: FunctionBody<'a>,
    pub(crate) signature: FuncType,
}

#[derive(Default)]
pub(crate) struct Module<'a> {
    /// Those that the module defines.
    pub(crate) functions: Vec<Function<'a>>,
    /// The index of each exported function, and the address of each exported variable.
    exports: HashMap<&'a str, u32>,
    pub(crate) custom_sections: HashMap<&'a str, &'a [u8]>,
    /// DWARF counts its addresses from here.
    pub(crate) code_start: usize,
    sections: Vec<RawSection<'a>>,
}

impl<'a> Module<'a> {
    pub(crate) fn parse(wasm: &'a [u8]) -> Fallible<Self> {
        let mut module = Self::default();
        let (mut signatures, mut types, mut addresses) = (Vec::new(), Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            if let Some((id, range)) = payload.as_section() {
                module.sections.push(RawSection { id, data: &wasm[range] });
            }
            match payload {
                Payload::TypeSection(section) => {
                    for signature in section.into_iter_err_on_gc_types() {
                        signatures.push(signature?);
                    }
                }
                Payload::FunctionSection(section) => {
                    types = section.into_iter().collect::<Result<_, _>>()?;
                }
                Payload::GlobalSection(section) => {
                    for global in section {
                        addresses.push(match global?.init_expr.get_operators_reader().read()? {
                            Operator::I32Const { value } => value as u32,
                            _ => 0,
                        });
                    }
                }
                Payload::ExportSection(section) => {
                    for export in section {
                        let export = export?;
                        let is_variable = export.kind == ExternalKind::Global;
                        let value = if is_variable {
                            addresses[export.index as usize]
                        } else {
                            export.index
                        };
                        module.exports.insert(export.name, value);
                    }
                }
                Payload::CodeSectionStart { range, .. } => module.code_start = range.start,
                Payload::CodeSectionEntry(body) => {
                    let signature = signatures[types[module.functions.len()] as usize].clone();
                    module.functions.push(Function { body, signature });
                }
                Payload::CustomSection(section) => {
                    module.custom_sections.insert(section.name(), section.data());
                }
                _ => {}
            }
        }
        Ok(module)
    }

    pub(crate) fn export(&self, name: &str) -> Fallible<u32> {
        Ok(*self.exports.get(name).ok_or_else(|| format!("{name} is not exported"))?)
    }

    /// The module with other code, and without the debugging data, which no longer fits it.
    pub(crate) fn with_code(&self, code: &CodeSection) -> Vec<u8> {
        let mut module = wasm_encoder::Module::new();
        for section in self.sections.iter().filter(|it| it.id != u8::from(SectionId::Custom)) {
            if section.id == u8::from(SectionId::Code) {
                module.section(code);
            } else {
                module.section(section);
            }
        }
        module.finish()
    }
}
