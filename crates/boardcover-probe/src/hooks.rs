//! Adds the calls to the hooks.

use wasm_encoder::{CodeSection, Function, ValType};
use wasmparser::{MemArg, Operator};

use crate::{
    Fallible,
    module::{self, Module},
    source::Source,
};

/// Each function gets a spare local of each of these types, to set a stored value aside in.
const SPARE_TYPES: [ValType; 2] = [ValType::I32, ValType::I64];

pub(crate) fn hooked(module: &Module, source: &Source) -> Fallible<Vec<u8>> {
    let mut code = CodeSection::new();
    for function in &module.functions {
        let address = (function.body.range().start - module.code_start) as u64;
        match source.functions.iter().position(|it| it.address == address) {
            Some(number) => code.function(&with_hooks(module, source, function, number as i32)?),
            None => code.raw(function.body.as_bytes()),
        };
    }
    Ok(module.with_code(&code))
}

fn with_hooks(
    module: &Module,
    source: &Source,
    module::Function { body, param_count }: &module::Function,
    number: i32,
) -> Fallible<Function> {
    let hook = |name| module.exported_functions.get(name).copied().ok_or("a hook is missing");
    let (at, access, enter, leave) = (hook("at")?, hook("access")?, hook("enter")?, hook("leave")?);

    let mut locals = Vec::new();
    for group in body.get_locals_reader()? {
        let (count, kind) = group?;
        locals.push((count, encoded(kind)?));
    }
    let first_spare = param_count + locals.iter().map(|(count, _)| count).sum::<u32>();
    locals.extend(SPARE_TYPES.map(|kind| (1, kind)));
    let mut hooked = Function::new(locals);
    hooked.instructions().i32_const(number).call(enter);

    let mut operators = body.get_operators_reader()?;
    while !operators.eof() {
        let (operator, start) = operators.read_with_offset()?;
        let line = source.line_at((start - module.code_start) as u64) as i32;
        let mut before = hooked.instructions();
        match (&operator, access_by(&operator)) {
            (Operator::Call { .. } | Operator::CallIndirect { .. }, _) => {
                before.i32_const(line).call(at);
            }
            (Operator::Return, _) => {
                before.i32_const(number).call(leave);
            }
            // Without optimisation, a named variable is reached by an offset, and an element by none.
            (_, Some((MemArg { offset: 0, .. }, stored))) => {
                let spare = stored.map(|index| first_spare + index);
                spare.into_iter().for_each(|spare| _ = before.local_set(spare));
                before.i32_const(line).call(access);
                spare.into_iter().for_each(|spare| _ = before.local_get(spare));
            }
            _ => {}
        }
        let offset = body.range().start;
        hooked
            .raw(body.as_bytes()[start - offset..operators.original_position() - offset].to_vec());
        if matches!(operator, Operator::Loop { .. }) {
            let first_line =
                source.line_at((operators.original_position() - module.code_start) as u64);
            hooked.instructions().i32_const(first_line as i32).call(at);
        }
    }
    Ok(hooked)
}

/// Where a load or a store of an integer goes, and for a store which of [`SPARE_TYPES`] it takes.
fn access_by(operator: &Operator) -> Option<(MemArg, Option<u32>)> {
    use Operator::*;
    match *operator {
        I32Load { memarg }
        | I64Load { memarg }
        | I32Load8S { memarg }
        | I32Load8U { memarg }
        | I32Load16S { memarg }
        | I32Load16U { memarg } => Some((memarg, None)),
        I32Store { memarg } | I32Store8 { memarg } | I32Store16 { memarg } => {
            Some((memarg, Some(0)))
        }
        I64Store { memarg } => Some((memarg, Some(1))),
        _ => None,
    }
}

fn encoded(kind: wasmparser::ValType) -> Fallible<ValType> {
    Ok(match kind {
        wasmparser::ValType::I32 => ValType::I32,
        wasmparser::ValType::I64 => ValType::I64,
        wasmparser::ValType::F32 => ValType::F32,
        wasmparser::ValType::F64 => ValType::F64,
        other => return Err(format!("a local is of type {other}").into()),
    })
}
