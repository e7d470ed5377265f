// Runs after wasm-bindgen's glue, in the same module. It unpacks the program and starts it, with no request.

/**
 * Reads the base 85 of xtask/src/page.rs.
 * @param {string} length
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function bytesOf(length, text) {
  const digits = new TextEncoder().encode(text);
  const words = new DataView(new ArrayBuffer(digits.length));
  for (let at = 0, word = 0; at < digits.length; word += 4) {
    let value = 0;
    for (const end = at + 5; at < end; at++) value = (value * 85 + (digits[at] === 126 ? 60 : digits[at]) - 35) | 0;
    words.setInt32(word, value);
  }
  return new Uint8Array(words.buffer, 0, Number(length));
}

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
async function unpackProgram() {
  const parts = document.getElementById("wasm")?.textContent?.split(" ") ?? [];
  const unpacker = WebAssembly.instantiate(bytesOf(parts[0], parts[1]));
  const [packed, length] = [bytesOf(parts[2], parts[3]), Number(parts[4])];
  /** @typedef {(...values: number[]) => number} Export */
  const { memory, reserve, unpack } = /** @type {{ memory: WebAssembly.Memory, reserve: Export, unpack: Export }} */ (
    (await unpacker).instance.exports
  );
  const start = reserve(packed.length);
  new Uint8Array(memory.buffer).set(packed, start);
  const program = unpack(start, packed.length, length);
  return new Uint8Array(memory.buffer, program, program && length);
}

if (/[?&]lang=tr/.test(location.hash) || (!/[?&]lang=/.test(location.hash) && navigator.language.startsWith("tr"))) {
  for (const text of document.querySelectorAll("#app [lang]")) text.toggleAttribute("hidden");
}

try {
  await __wbg_init({ module_or_path: await unpackProgram() });
} catch (error) {
  document.getElementById("cannot-start")?.removeAttribute("hidden");
  document.querySelector("#cannot-start pre")?.append(String(error));
}
