/** Defined by wasm-bindgen's glue, which stands before assets/loader.js in the built page. */
declare function __wbg_init(options: { module_or_path: BufferSource }): Promise<unknown>;
