// Runs after wasm-bindgen's glue, in the same module. It unpacks the program and starts it, with no request.
/* global __wbg_init */

/** @param {string} base64 @returns {Uint8Array<ArrayBuffer>} */
function bytesOf(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

if (/[?&]lang=tr/.test(location.hash) || (!/[?&]lang=/.test(location.hash) && navigator.language.startsWith("tr"))) {
  for (const text of document.querySelectorAll("#app [lang]")) text.toggleAttribute("hidden");
}

try {
  const packed = new Blob([bytesOf(document.getElementById("wasm")?.textContent ?? "")]);
  const wasm = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  await __wbg_init({ module_or_path: new Response(wasm, { headers: { "content-type": "application/wasm" } }) });
} catch (error) {
  document.getElementById("cannot-start")?.removeAttribute("hidden");
  document.querySelector("#cannot-start pre")?.append(String(error));
}
