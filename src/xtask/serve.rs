//! A static server for `dist/`, on loopback.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Component, Path};

use anyhow::{Context, Result};
use tiny_http::{Header, Request, Response, Server};

use crate::command::{project, step};
use crate::package::gzip;

/// Serves on the first of the ports that is free, until stopped.
pub(crate) fn serve(mut ports: RangeInclusive<u16>) -> Result<()> {
    let first = *ports.start();
    let server = ports.find_map(|port| Server::http(("127.0.0.1", port)).ok());
    let server =
        server.with_context(|| format!("port {first} is taken: choose one with --port"))?;
    step(&format!("Cubarium is at http://{}/ (Ctrl+C stops it)", server.server_addr()));
    for request in server.incoming_requests() {
        // A browser that hangs up is no reason to stop.
        std::thread::spawn(|| respond(request).ok());
    }
    Ok(())
}

fn respond(request: Request) -> Result<()> {
    let file = file_path(request.url()).map(|path| project("dist").join(path));
    let Some((bytes, file)) = file.and_then(|file| Some((fs::read(&file).ok()?, file))) else {
        return Ok(request.respond(Response::from_string("Not found").with_status_code(404))?);
    };
    let header = |name: &str, value: &str| Header::from_bytes(name, value).expect("ASCII");
    let accepts_gzip = request.headers().iter().any(|header| {
        header.field.equiv("Accept-Encoding") && header.value.as_str().contains("gzip")
    });
    let response = match accepts_gzip {
        true => Response::from_data(gzip(&bytes)?).with_header(header("Content-Encoding", "gzip")),
        false => Response::from_data(bytes),
    };
    let response = response
        .with_header(header("Content-Type", media_type(&file)))
        .with_header(header("Cache-Control", "no-cache"));
    Ok(request.respond(response)?)
}

/// The file that an address names, unless it would lie outside the site.
fn file_path(address: &str) -> Option<&Path> {
    let path = address.split('?').next()?.strip_prefix('/')?;
    let path = Path::new(if path.is_empty() { "index.html" } else { path });
    path.components().all(|part| matches!(part, Component::Normal(_))).then_some(path)
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("css") => "text/css",
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_of_the_site_have_addresses() {
        assert_eq!(file_path("/?from=mail"), Some(Path::new("index.html")));
        assert_eq!(file_path("/build-1/app.js"), Some(Path::new("build-1/app.js")));
        for outside in ["/../Cargo.toml", "//Cargo.toml", "/build-1/../../Cargo.toml"] {
            assert_eq!(file_path(outside), None);
        }
    }
}
