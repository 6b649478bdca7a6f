import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // Names and typed text must stay text.
      "no-restricted-syntax": [
        "error",
        "AssignmentExpression[left.property.name=/^(inner|outer)HTML$/]",
        "Property[key.name=/^(inner|outer)HTML$/]",
        "CallExpression[callee.property.name='insertAdjacentHTML']",
      ],
    },
  },
];
