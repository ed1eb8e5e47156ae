import ts from 'typescript';
import { isFromDependency } from '../../scripts/library/program.ts';

const NAMED = ts.SymbolFlags.TypeAlias | ts.SymbolFlags.Interface | ts.SymbolFlags.Class;

/** Our own types that these exports name in their props, parameters and results, and those that these name in turn. */
export function typesNamedBy(checker: ts.TypeChecker, exported: Iterable<ts.Symbol>): Set<ts.Symbol> {
  const named = new Set<ts.Symbol>();
  const reached = new Set(exported);
  const isText = (type: ts.Type) =>
    checker.isTypeAssignableTo(type.getNonNullableType(), checker.getStringType());

  function visit(node: ts.Node) {
    if (ts.isBlock(node) || ts.isTemplateLiteral(node)) return;
    // `Row<'messages'>['status']` only borrows a column's choices, and an app never meets the row.
    if (ts.isIndexedAccessTypeNode(node) && isText(checker.getTypeAtLocation(node))) return;
    const isBase = ts.isExpressionWithTypeArguments(node);
    const name = isBase ? node.expression : ts.isTypeReferenceNode(node) && node.typeName;
    let symbol = name && checker.getSymbolAtLocation(name);
    if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
    if (symbol?.declarations && symbol.flags & NAMED && !isFromDependency(symbol)) {
      reached.add(symbol);
      // An interface that is only extended lends its props, and no prop names it.
      if (!isBase) named.add(symbol);
    }
    ts.forEachChild(node, visit);
  }

  for (const symbol of reached) symbol.declarations?.forEach(visit);
  return named;
}
