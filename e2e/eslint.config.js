import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/test-results"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      // The type checker knows the globals, and Playwright needs `{}` for a fixture that uses no other.
      "no-undef": "off",
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
    },
  },
);
