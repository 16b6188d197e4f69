//! Adds the hooks. Those that every run has are written out in place, since a call would treble its time.

use wasm_encoder::{BlockType, CodeSection, Function, InstructionSink, ValType};
use wasmparser::{MemArg, Operator};

use crate::{
    Fallible, Purpose,
    dwarf::Location,
    module::{self, Module},
    source::{self, Source},
};

/// What support.c puts on both sides of each array from `new` or malloc.
const GUARD: u32 = 0xB7C0_FE5D;
/// Each function gets a spare local of each of these types: for a stored value, and for an address.
const SPARE_TYPES: [ValType; 3] = [ValType::I32, ValType::I64, ValType::I32];

/// The variables and functions of support.c.
struct Hooks {
    line: u32,
    fuel: u32,
    refuel: u32,
    overrun: u32,
    enter: u32,
    leave: u32,
    step: u32,
    bind: u32,
    give: u32,
}

fn word_at(address: u32) -> wasm_encoder::MemArg {
    wasm_encoder::MemArg { offset: address.into(), align: 2, memory_index: 0 }
}

impl Hooks {
    fn of(module: &Module) -> Fallible<Self> {
        Ok(Self {
            line: module.export("boardcover_line")?,
            fuel: module.export("boardcover_fuel")?,
            refuel: module.export("refuel")?,
            overrun: module.export("overrun")?,
            enter: module.export("enter")?,
            leave: module.export("leave")?,
            step: module.export("step")?,
            bind: module.export("bind")?,
            give: module.export("give")?,
        })
    }

    /// Notes the line, for whatever goes wrong next.
    fn note(&self, code: &mut InstructionSink, line: u32) {
        if line > 0 {
            code.i32_const(0).i32_const(line as i32).i32_store(word_at(self.line));
        }
    }

    /// Has the limits checked, once in many times.
    fn burn_fuel(&self, code: &mut InstructionSink, line: u32) {
        let fuel = word_at(self.fuel);
        code.i32_const(0).i32_const(0).i32_load(fuel).i32_const(1).i32_sub().i32_store(fuel);
        code.i32_const(0).i32_load(fuel).i32_eqz().if_(BlockType::Empty);
        self.note(code, line);
        code.call(self.refuel).end();
    }

    /// Reports where the function is, with the addresses of its frame and of variables outside it.
    fn report_step(
        &self,
        code: &mut InstructionSink,
        function: &source::Function,
        numbers: [u32; 4],
    ) {
        for variable in &function.variables {
            if let Location::ViaLocal(local) = variable.location {
                code.i32_const(local as i32).local_get(local).call(self.bind);
            }
        }
        numbers.into_iter().for_each(|number| _ = code.i32_const(number as i32));
        match function.frame {
            Some(local) => code.local_get(local).call(self.step),
            None => code.i32_const(0).call(self.step),
        };
    }

    /// Reports the return of the whole number on the stack, if there is one.
    fn report_return(
        &self,
        code: &mut InstructionSink,
        results: &[wasmparser::ValType],
        first_spare: u32,
    ) {
        match results {
            [wasmparser::ValType::I32] => {
                code.local_tee(first_spare).local_get(first_spare).i64_extend_i32_s()
            }
            [wasmparser::ValType::I64] => {
                code.local_tee(first_spare + 1).local_get(first_spare + 1)
            }
            _ => code.i64_const(0),
        };
        code.call(self.give);
    }

    /// Ends the run if the address on the stack is in a guard.
    fn check_address(&self, code: &mut InstructionSink, spare: u32) {
        code.local_tee(spare).local_get(spare).i32_const(!3).i32_and().i32_load(word_at(0));
        code.i32_const(GUARD as i32).i32_eq().if_(BlockType::Empty);
        code.local_get(spare).call(self.overrun).unreachable().end();
    }
}

pub(crate) fn hooked(module: &Module, source: &Source, purpose: Purpose) -> Fallible<Vec<u8>> {
    let mut code = CodeSection::new();
    for function in &module.functions {
        let address = (function.body.range().start - module.code_start) as u64;
        match source.functions.iter().position(|it| it.address == address) {
            Some(number) => code.function(&with_hooks(module, source, purpose, function, number)?),
            None => code.raw(function.body.as_bytes()),
        };
    }
    Ok(module.with_code(&code))
}

fn with_hooks(
    module: &Module,
    source: &Source,
    purpose: Purpose,
    module::Function { body, signature }: &module::Function,
    number: usize,
) -> Fallible<Function> {
    let (hooks, offset) = (Hooks::of(module)?, body.range().start);
    let line_at = |position: usize| source.line_at((position - module.code_start) as u64);
    let mut locals = Vec::new();
    for group in body.get_locals_reader()? {
        let (count, kind) = group?;
        locals.push((count, encoded(kind)?));
    }
    let first_spare =
        signature.params().len() as u32 + locals.iter().map(|(count, _)| count).sum::<u32>();
    locals.extend(SPARE_TYPES.map(|kind| (1, kind)));
    let mut hooked = Function::new(locals);
    hooks.burn_fuel(&mut hooked.instructions(), line_at(offset));
    if purpose == Purpose::Counting {
        hooked.instructions().i32_const(number as i32).call(hooks.enter);
    }

    let described = &source.functions[number];
    let body_start = source.body_start(described.address) as usize + module.code_start;
    // A step is reported wherever the line may have changed. Its kind is 2 for a call's first, and 1 for a loop's.
    let (mut known_line, mut is_first, mut is_loop) = (0, true, false);
    let mut operators = body.get_operators_reader()?;
    while !operators.eof() {
        let (operator, start) = operators.read_with_offset()?;
        let (end, before) = (operators.original_position(), &mut hooked.instructions());
        let line = line_at(start);
        match operator {
            Operator::Block { .. } => {}
            Operator::Loop { .. } => (known_line, is_loop) = (0, true),
            Operator::End => known_line = 0,
            // A jump only leaves a line, though it is put down to the next.
            Operator::Br { .. } if !is_loop => {}
            _ if purpose == Purpose::Tracing
                && start >= body_start
                && ![0, known_line].contains(&line) =>
            {
                let kind = if is_first { 2 } else { u32::from(is_loop) };
                hooks.report_step(
                    before,
                    described,
                    [number as u32, line, (start - module.code_start) as u32, kind],
                );
                (known_line, is_first, is_loop) = (line, false, false);
            }
            _ => {}
        }
        match (&operator, access_by(&operator)) {
            (Operator::Call { .. } | Operator::CallIndirect { .. }, _) => {
                hooks.note(before, line_at(start))
            }
            (Operator::Return, _) if purpose == Purpose::Tracing && !is_first => {
                hooks.report_return(before, signature.results(), first_spare)
            }
            (Operator::Return, _) if purpose == Purpose::Counting => {
                before.i32_const(number as i32).call(hooks.leave);
            }
            // Without optimisation, a named variable is reached by an offset, and an element by none.
            (_, Some((MemArg { offset: 0, .. }, stored))) => {
                let spare = stored.map(|index| first_spare + index);
                spare.into_iter().for_each(|spare| _ = before.local_set(spare));
                hooks.note(before, line_at(start));
                hooks.check_address(before, first_spare + 2);
                spare.into_iter().for_each(|spare| _ = before.local_get(spare));
            }
            _ => {}
        }
        hooked.raw(body.as_bytes()[start - offset..end - offset].to_vec());
        if matches!(operator, Operator::Loop { .. }) {
            hooks.burn_fuel(&mut hooked.instructions(), line_at(end));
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
