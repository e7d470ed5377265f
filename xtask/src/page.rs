//! Compiles the wasm and makes one HTML file of it.

#[path = "../../src/exchange/page_template.rs"]
mod page_template;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use self::page_template::Parts;

pub const TARGET: &str = "wasm32-unknown-unknown";
const STYLES: [&str; 4] = ["base", "shell", "widgets", "pages"];

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Dev,
    Release,
}

pub fn install_target(shell: &Shell) -> Result<()> {
    if !Path::new(&cmd!(shell, "rustc --print target-libdir --target {TARGET}").quiet().read()?).exists() {
        cmd!(shell, "rustup target add {TARGET}")
            .run()
            .with_context(|| format!("install Rust's {TARGET} target, then try again"))?;
    }
    Ok(())
}

pub fn build(shell: &Shell, profile: Profile) -> Result<PathBuf> {
    install_target(shell)?;
    let (name, folder) = if profile == Profile::Dev { ("dev", "debug") } else { ("page", "page") };
    // Panic messages hold source paths, and a page that is sent around should not name its builder's folders.
    let cargo_home =
        PathBuf::from(shell.var("CARGO_HOME").or(shell.var("HOME").map(|home| home + "/.cargo")).unwrap_or_default());
    let registries = shell.read_dir(cargo_home.join("registry/src")).unwrap_or_default();
    let remaps: Vec<String> =
        registries.iter().map(|registry| format!("--remap-path-prefix={}=", registry.display())).collect();
    let config = format!("target.{TARGET}.rustflags={remaps:?}");
    cmd!(shell, "cargo build --locked --bin morallm --target {TARGET} --profile {name} --config {config}")
        .quiet()
        .run()?;

    let built = crate::target_dir(shell).join(TARGET).join(folder);
    let staged = built.join("bindgen");
    Bindgen::new()
        .input_path(built.join("morallm.wasm"))
        .web(true)?
        .remove_name_section(profile == Profile::Release)
        .remove_producers_section(true)
        .generate(&staged)?;
    let page = shell.current_dir().join("dist/index.html");
    shell.write_file(&page, inline(shell, &staged, profile, None)?)?;
    Ok(page)
}

/// Trunk's `post_build` hook: replaces what Trunk has staged by the one file.
pub fn inline_for_trunk(shell: &Shell) -> Result<()> {
    let staged = PathBuf::from(shell.var("TRUNK_STAGING_DIR").context("only Trunk runs this task")?);
    let profile = if shell.var("TRUNK_PROFILE")? == "release" { Profile::Release } else { Profile::Dev };
    // `trunk serve` adds a script that reloads the page after each build.
    let trunk_page = shell.read_file(staged.join("index.html"))?;
    let reload = trunk_page
        .split("<script")
        .filter_map(|rest| rest.split_once('>')?.1.split_once("</script>"))
        .find(|(script, _)| script.contains("WebSocket"));
    let page = inline(shell, &staged, profile, reload.map(|(script, _)| script))?;
    shell.read_dir(&staged)?.iter().try_for_each(|file| shell.remove_path(file))?;
    Ok(shell.write_file(staged.join("index.html"), page)?)
}

fn inline(shell: &Shell, staged: &Path, profile: Profile, reload: Option<&str>) -> Result<String> {
    let glue = shell.read_file(staged.join("morallm.js"))?;
    let source = format!("{glue}\n{}", shell.read_file("assets/loader.js")?);
    let program = without_indents(&source);
    ensure!(!program.contains("</script") && !program.contains("<!--"), "the program would end its own script element");
    let styles: Vec<String> =
        STYLES.iter().map(|name| shell.read_file(format!("assets/styles/{name}.css"))).collect::<Result<_, _>>()?;
    // Providers are the user's to choose, so any address may be called. No code, style, font or image is ever loaded.
    let (scripts, sockets) = match reload {
        Some(_) => ("'unsafe-inline'".into(), " ws:"),
        None => (format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(&program))), ""),
    };
    let policy = format!(
        "default-src 'none'; script-src {scripts} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:; \
         connect-src https: http:{sockets}; base-uri 'none'; form-action 'none'"
    );
    let wasm = BASE64_STANDARD.encode(gzip(&shell.read_binary_file(staged.join("morallm_bg.wasm"))?, profile)?);
    let page = Parts { policy, styles: without_indents(&styles.concat()), wasm, program }.page();
    Ok(reload.map_or(page.clone(), |script| page.replace("</body>", &format!("<script>{script}</script></body>"))))
}

/// Also makes line ends uniform, as the browser does before it checks the script's hash.
fn without_indents(source: &str) -> String {
    source.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

fn gzip(wasm: &[u8], profile: Profile) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    if profile == Profile::Release {
        let options = zopfli::Options { iteration_count: 3.try_into()?, ..Default::default() };
        zopfli::compress(options, zopfli::Format::Gzip, wasm, &mut packed)?;
    } else {
        let mut encoder = flate2::write::GzEncoder::new(&mut packed, flate2::Compression::fast());
        encoder.write_all(wasm)?;
        encoder.finish()?;
    }
    Ok(packed)
}
