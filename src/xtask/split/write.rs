//! Writes a room's module, and what remains of the page's.
//!
//! A room imports the page's tables, memory and globals in their own order, and has the same types.
//! So its code differs from the page's only in the numbers of the functions that it calls.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use wasm_encoder::{
    CodeSection, ConstExpr, ElementSection, Elements, Encode, EntityType, ExportKind,
    ExportSection, FunctionSection, ImportSection, Module, RawSection, SectionId,
};

use super::page::{Function, Page};

/// What `static/scripts/rooms.js` calls the page's exports.
const PAGE: &str = "page";
/// No locals, `unreachable`, `end`.
const TRAP: [u8; 3] = [0, 0x00, 0x0b];

fn export_name(kind: ExportKind, index: usize) -> String {
    let initial = match kind {
        ExportKind::Table => "t",
        ExportKind::Memory => "m",
        ExportKind::Global => "g",
        _ => "",
    };
    format!("{initial}{index}")
}

pub(super) fn room(
    page: &Page<'_>,
    members: &BTreeSet<usize>,
    borrowed: &BTreeSet<usize>,
) -> Result<Vec<u8>> {
    let numbers: BTreeMap<usize, u32> = borrowed.iter().chain(members).copied().zip(0..).collect();
    let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
    for function in members.iter().map(|&member| &page.functions[member]) {
        functions.function(function.type_index);
        code.raw(&renumbered(page.bytes, function, &numbers));
    }
    let mut elements = ElementSection::new();
    for entry in page.entries.iter().filter(|entry| members.contains(&entry.function)) {
        let function = Elements::Functions(vec![numbers[&entry.function]].into());
        elements.active(Some(entry.table), &ConstExpr::i32_const(entry.slot), function);
    }
    let mut module = Module::new();
    for &(id, data) in page.sections.iter().filter(|(id, _)| *id == SectionId::Type as u8) {
        module.section(&RawSection { id, data });
    }
    module.section(&imports(page, borrowed)?).section(&functions).section(&elements).section(&code);
    Ok(module.finish())
}

fn imports(page: &Page<'_>, functions: &BTreeSet<usize>) -> Result<ImportSection> {
    let mut imports = ImportSection::new();
    let mut import =
        |kind, index, entity| _ = imports.import(PAGE, &export_name(kind, index), entity);
    for &index in functions {
        import(ExportKind::Func, index, EntityType::Function(page.functions[index].type_index));
    }
    for (index, &table) in page.tables.iter().enumerate() {
        import(ExportKind::Table, index, EntityType::Table(table.try_into()?));
    }
    for (index, &memory) in page.memories.iter().enumerate() {
        import(ExportKind::Memory, index, EntityType::Memory(memory.into()));
    }
    for (index, &global) in page.globals.iter().enumerate() {
        import(ExportKind::Global, index, EntityType::Global(global.try_into()?));
    }
    Ok(imports)
}

fn renumbered(bytes: &[u8], function: &Function, numbers: &BTreeMap<usize, u32>) -> Vec<u8> {
    let (mut body, mut copied) = (Vec::new(), function.body.start);
    for call in &function.calls {
        body.extend(&bytes[copied..call.operand.start]);
        numbers[&call.callee].encode(&mut body);
        copied = call.operand.end;
    }
    body.extend(&bytes[copied..function.body.end]);
    body
}

/// The page without its names, with traps for the functions that have moved, and exporting all
/// that the rooms import.
pub(super) fn remainder(
    page: &Page<'_>,
    moved: &BTreeSet<usize>,
    borrowed: &BTreeSet<usize>,
) -> Vec<u8> {
    let mut exports = ExportSection::new();
    for export in &page.exports {
        exports.export(export.name, export.kind.into(), export.index);
    }
    let shared: [(ExportKind, Vec<usize>); 4] = [
        (ExportKind::Func, borrowed.iter().copied().collect()),
        (ExportKind::Table, (0..page.tables.len()).collect()),
        (ExportKind::Memory, (0..page.memories.len()).collect()),
        (ExportKind::Global, (0..page.globals.len()).collect()),
    ];
    for (kind, indices) in shared {
        for index in indices {
            exports.export(&export_name(kind, index), kind, index as u32);
        }
    }
    let mut code = CodeSection::new();
    for (index, function) in page.functions.iter().enumerate().skip(page.imported) {
        code.raw(if moved.contains(&index) { &TRAP } else { &page.bytes[function.body.clone()] });
    }
    let mut module = Module::new();
    for &(id, data) in &page.sections {
        match id {
            _ if id == SectionId::Export as u8 => module.section(&exports),
            _ if id == SectionId::Code as u8 => module.section(&code),
            _ => module.section(&RawSection { id, data }),
        };
    }
    module.finish()
}
