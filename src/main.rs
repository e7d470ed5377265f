#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    morallm::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    morallm::web::main();
}
