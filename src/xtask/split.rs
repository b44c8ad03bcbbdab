//! Moves each room's views out of the page's wasm, into a module that is fetched on entering.
//!
//! A room's module gets its Yew components, and every function that only they call. A function
//! whose address is taken stays, whoever uses it, so nothing outside the room can miss one.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use wasmparser::{ElementItems, ExternalKind, KnownCustom, Name, Operator, Parser, Payload};

use crate::command::{Run, command, step};

pub(crate) const ROOMS: [&str; 5] = ["solve", "numbers", "tartan", "sudoku", "magic"];

const FEATURES: &str = "--enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \
                        --enable-reference-types --enable-multivalue";

#[derive(Clone, Default)]
struct Function {
    name: String,
    callers: Vec<usize>,
    /// Whether anything but a direct call can reach it.
    escapes: bool,
}

/// Splits `app_bg.wasm`, which must have its names, into itself and a `room-NAME.wasm` for each room.
pub(crate) fn split(folder: &Path) -> Result<()> {
    let run = |line: &str| command(&format!("{line} {FEATURES}")).current_dir(folder).run();
    let wasm = fs::read(folder.join("app_bg.wasm"))?;
    run("wasm-opt app_bg.wasm --strip-debug --output app_bg.wasm")?;
    if !command("wasm-split --help").read().is_some_and(|help| help.contains("--multi-split")) {
        step("Leaving the page whole, and so larger: splitting it needs Binaryen 121 or later");
        return Ok(());
    }
    let (functions, imported) = read_functions(&wasm)?;
    let mut manifest = String::new();
    for room in ROOMS {
        let members = members(&functions, room);
        ensure!(!members.is_empty(), "the page has no component of the room `{room}`");
        manifest += &format!("{room}\n");
        // Without names, Binaryen numbers the functions that a module defines.
        manifest.extend(
            members.iter().filter_map(|index| Some(format!("{}\n", index.checked_sub(imported)?))),
        );
        manifest.push('\n');
    }
    fs::write(folder.join("rooms.txt"), manifest)?;
    run(
        "wasm-split app_bg.wasm --multi-split --manifest rooms.txt --out-prefix room- -o app_bg.wasm",
    )
}

/// The functions that can only run while a component of the room does.
fn members(functions: &[Function], room: &str) -> Vec<usize> {
    let is_root = |function: &Function| is_component_of(&function.name, room);
    let mut inside: Vec<bool> = functions.iter().map(|f| is_root(f) || !f.escapes).collect();
    loop {
        let is_exposed = |&index: &usize| {
            let function = &functions[index];
            let callers = &function.callers;
            let is_shared = callers.is_empty() || callers.iter().any(|&caller| !inside[caller]);
            inside[index] && !is_root(function) && is_shared
        };
        let exposed: Vec<usize> = (0..functions.len()).filter(is_exposed).collect();
        if exposed.is_empty() {
            return (0..functions.len()).filter(|&index| inside[index]).collect();
        }
        exposed.into_iter().for_each(|index| inside[index] = false);
    }
}

/// Whether a function is the `view` of a component of the room.
fn is_component_of(name: &str, room: &str) -> bool {
    name.contains("lifecycle::CompStateInner<")
        && name.ends_with("::view")
        && name.contains(&format!("::rooms::{room}::"))
}

/// Every function, and how many of the first are imported.
fn read_functions(wasm: &[u8]) -> Result<(Vec<Function>, usize)> {
    let mut functions: Vec<Function> = Vec::new();
    let (mut imported, mut next_body) = (0, 0);
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, wasmparser::TypeRef::Func(_)));
                }
                functions.resize(imported, Function { escapes: true, ..Function::default() });
                next_body = imported;
            }
            Payload::FunctionSection(own) => {
                functions.resize(imported + own.count() as usize, Function::default());
            }
            Payload::StartSection { func, .. } => functions[func as usize].escapes = true,
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.kind == ExternalKind::Func {
                        functions[export.index as usize].escapes = true;
                    }
                }
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    let ElementItems::Functions(items) = element?.items else {
                        anyhow::bail!("the page's table holds expressions");
                    };
                    for index in items {
                        functions[index? as usize].escapes = true;
                    }
                }
            }
            Payload::CodeSectionEntry(body) => {
                for operator in body.get_operators_reader()? {
                    match operator? {
                        Operator::Call { function_index }
                        | Operator::ReturnCall { function_index } => {
                            functions[function_index as usize].callers.push(next_body);
                        }
                        Operator::RefFunc { function_index } => {
                            functions[function_index as usize].escapes = true;
                        }
                        _ => {}
                    }
                }
                next_body += 1;
            }
            Payload::CustomSection(section) => name_functions(&section.as_known(), &mut functions)?,
            _ => {}
        }
    }
    Ok((functions, imported))
}

fn name_functions(section: &KnownCustom<'_>, functions: &mut [Function]) -> Result<()> {
    let KnownCustom::Name(subsections) = section else { return Ok(()) };
    for subsection in subsections.clone() {
        let Name::Function(names) = subsection? else { continue };
        for naming in names {
            let naming = naming?;
            let function = functions.get_mut(naming.index as usize).context("a stray name")?;
            naming.name.clone_into(&mut function.name);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_gets_only_what_nothing_else_can_reach() {
        let view =
            |room| format!("<yew::lifecycle::CompStateInner<app::rooms::{room}::Room>>::view");
        let function = |name: &str, callers: &[usize], escapes| Function {
            name: name.to_owned(),
            callers: callers.to_vec(),
            escapes,
        };
        let functions = [
            function(&view("magic"), &[], true),
            function(&view("solve"), &[], true),
            function("recursive, and only in magic", &[0, 2], false),
            function("in both rooms", &[1, 2], false),
            function("under the one in both", &[3], false),
            function("also a callback", &[0], true),
            function("under the callback", &[5], false),
        ];
        assert_eq!(members(&functions, "magic"), [0, 2]);
        assert_eq!(members(&functions, "solve"), [1]);
    }
}
