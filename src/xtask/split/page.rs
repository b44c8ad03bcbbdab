//! The page's wasm, read as far as splitting it needs.

use std::ops::Range;

use anyhow::{Context, Result, bail};
use wasmparser::{
    Element, ElementItems, ElementKind, Export, ExternalKind, FunctionBody, GlobalType,
    KnownCustom, MemoryType, Name, Operator, Parser, Payload, TableType, TypeRef,
};

#[derive(Default)]
pub(super) struct Page<'a> {
    pub(super) bytes: &'a [u8],
    /// Each section's id and content, but for the custom ones.
    pub(super) sections: Vec<(u8, &'a [u8])>,
    /// The imported ones come first.
    pub(super) functions: Vec<Function>,
    pub(super) imported: usize,
    pub(super) tables: Vec<TableType>,
    pub(super) memories: Vec<MemoryType>,
    pub(super) globals: Vec<GlobalType>,
    pub(super) exports: Vec<Export<'a>>,
    pub(super) entries: Vec<TableEntry>,
}

#[derive(Default)]
pub(super) struct Function {
    pub(super) name: String,
    pub(super) type_index: u32,
    pub(super) body: Range<usize>,
    pub(super) calls: Vec<Call>,
    pub(super) callers: Vec<usize>,
    /// Whether anything but a direct call can reach it.
    pub(super) escapes: bool,
}

pub(super) struct Call {
    pub(super) callee: usize,
    /// The bytes that hold the callee's index.
    pub(super) operand: Range<usize>,
}

pub(super) struct TableEntry {
    pub(super) table: u32,
    pub(super) slot: i32,
    pub(super) function: usize,
}

impl<'a> Page<'a> {
    pub(super) fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut page = Self { bytes, ..Self::default() };
        let mut bodies = 0;
        for payload in Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            let section = payload.as_section().filter(|(id, _)| *id != 0);
            page.sections.extend(section.map(|(id, range)| (id, &bytes[range])));
            match payload {
                Payload::CodeSectionEntry(body) => {
                    page.read_body(page.imported + bodies, &body)?;
                    bodies += 1;
                }
                section => page.read_section(section)?,
            }
        }
        Ok(page)
    }

    fn read_section(&mut self, section: Payload<'a>) -> Result<()> {
        match section {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let TypeRef::Func(type_index) = import?.ty else {
                        bail!("the page imports something other than functions");
                    };
                    self.functions.push(Function {
                        type_index,
                        escapes: true,
                        ..Function::default()
                    });
                    self.imported += 1;
                }
            }
            Payload::FunctionSection(types) => {
                for type_index in types {
                    self.functions
                        .push(Function { type_index: type_index?, ..Function::default() });
                }
            }
            Payload::TableSection(tables) => {
                self.tables =
                    tables.into_iter().map(|table| Ok(table?.ty)).collect::<Result<_>>()?;
            }
            Payload::MemorySection(memories) => {
                self.memories = memories.into_iter().collect::<Result<_, _>>()?;
            }
            Payload::GlobalSection(globals) => {
                self.globals =
                    globals.into_iter().map(|global| Ok(global?.ty)).collect::<Result<_>>()?;
            }
            Payload::ExportSection(exports) => {
                self.exports = exports.into_iter().collect::<Result<_, _>>()?;
                for export in self.exports.iter().filter(|export| export.kind == ExternalKind::Func)
                {
                    self.functions[export.index as usize].escapes = true;
                }
            }
            Payload::StartSection { func, .. } => self.functions[func as usize].escapes = true,
            Payload::ElementSection(elements) => {
                elements.into_iter().try_for_each(|element| self.read_element(element?))?;
            }
            Payload::CustomSection(section) => self.read_names(section.as_known())?,
            _ => {}
        }
        Ok(())
    }

    fn read_element(&mut self, Element { kind, items, .. }: Element<'_>) -> Result<()> {
        let (ElementKind::Active { table_index, offset_expr }, ElementItems::Functions(items)) =
            (kind, items)
        else {
            bail!("the page's table is not a plain list of functions");
        };
        let Operator::I32Const { value: first_slot } = offset_expr.get_operators_reader().read()?
        else {
            bail!("the page's table is not filled from a fixed place");
        };
        for (slot, function) in (first_slot..).zip(items) {
            let function = function? as usize;
            self.functions[function].escapes = true;
            self.entries.push(TableEntry { table: table_index.unwrap_or(0), slot, function });
        }
        Ok(())
    }

    fn read_body(&mut self, index: usize, body: &FunctionBody<'_>) -> Result<()> {
        self.functions[index].body = body.range();
        let mut operators = body.get_operators_reader()?;
        while !operators.eof() {
            match operators.read_with_offset()? {
                (
                    Operator::Call { function_index } | Operator::ReturnCall { function_index },
                    start,
                ) => {
                    let (callee, operand) =
                        (function_index as usize, start + 1..operators.original_position());
                    self.functions[callee].callers.push(index);
                    self.functions[index].calls.push(Call { callee, operand });
                }
                (Operator::RefFunc { .. }, _) => {
                    bail!("the page takes a function's address outside its table")
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_names(&mut self, section: KnownCustom<'_>) -> Result<()> {
        let KnownCustom::Name(subsections) = section else { return Ok(()) };
        for subsection in subsections {
            let Name::Function(names) = subsection? else { continue };
            for naming in names {
                let naming = naming?;
                let function =
                    self.functions.get_mut(naming.index as usize).context("a stray name")?;
                naming.name.clone_into(&mut function.name);
            }
        }
        Ok(())
    }
}
