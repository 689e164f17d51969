import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "frontend/static/bundle/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "TemplateLiteral TemplateLiteral",
          message: "The minifier alters nested templates.",
        },
      ],
      // Players' text must stay text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  {
    files: ["frontend/**", "game/static/**", "benchmarks/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
