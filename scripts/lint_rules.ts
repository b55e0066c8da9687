// The project's own lint rules, which `deno lint` loads through deno.json.
import { fileURLToPath } from "node:url";

const LIB = fileURLToPath(new URL("../lib/", import.meta.url));
const CONTAINERS = /^(Map|WeakMap|Set|WeakSet|Array|\w+Array)$/;

/** Whether the expression makes a container with nothing in it, which must be meant for writing. */
function isEmptyContainer(value: Deno.lint.Expression | null): boolean {
  if (value?.type === "ArrayExpression") return value.elements.length === 0;
  if (value?.type !== "NewExpression" || value.callee.type !== "Identifier") return false;
  const { name } = value.callee;
  return CONTAINERS.test(name) && (name.endsWith("Array") || value.arguments.length === 0);
}

const oneDeclaration: Deno.lint.Rule = {
  create: (context) => ({
    VariableDeclaration(node): void {
      if (node.declarations.length < 2 || node.parent.type === "ForStatement") return;
      const lines = node.declarations.map((one) =>
        `${node.kind} ${context.sourceCode.getText(one)};`
      );
      context.report({
        node,
        message: "Declare one thing a line.",
        fix: (fixer) => fixer.replaceText(node, lines.join("\n")),
      });
    },
  }),
};

const noModuleState: Deno.lint.Rule = {
  create: (context) => ({
    VariableDeclaration(node): void {
      const isTopLevel = ["Program", "ExportNamedDeclaration"].includes(node.parent.type);
      if (!isTopLevel || !context.filename.startsWith(LIB)) return;
      if (node.kind === "const" && !node.declarations.some(({ init }) => isEmptyContainer(init))) {
        return;
      }
      context.report({
        node,
        message: "This is state that every caller shares.",
        hint: "Give it to an object, or cache with `once` or `memoize`.",
      });
    },
  }),
};

export default {
  name: "wordlink",
  rules: { "one-declaration": oneDeclaration, "no-module-state": noModuleState },
} satisfies Deno.lint.Plugin;
