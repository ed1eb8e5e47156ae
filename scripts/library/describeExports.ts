import ts from 'typescript';
import { isFromDependency } from './program.ts';

/** A place inside a type, such as `.donor.email`, and what is found there. */
type Fact = [place: string, found: string];

const under = (prefix: string, facts: Fact[]): Fact[] =>
  facts.map(([place, found]) => [prefix + place, found]);

/**
 * Spells out each export down to the names of other exports. It follows the structure that the compiler
 * sees, so a type reads the same whether it is written by hand or inferred from a schema.
 */
export function describeExports(checker: ts.TypeChecker, exported: Map<string, ts.Symbol>): string[] {
  // Of several names for one thing, the first is described and the others point to it.
  const names = new Map<ts.Symbol | ts.Type, string>();
  for (const [name, symbol] of [...exported].reverse()) {
    names.set(symbol, name);
    const type = symbol.flags & ts.SymbolFlags.Type && checker.getDeclaredTypeOfSymbol(symbol);
    if (type && type.flags & ts.TypeFlags.StructuredType) names.set(type, name);
  }

  const print = (type: ts.Type): string =>
    checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias);

  /** Without those that are left at their default. */
  function argumentsOf(type: ts.TypeReference): ts.Type[] {
    return (type.target?.typeParameters ?? []).flatMap((parameter, index) => {
      const given = checker.getTypeArguments(type)[index];
      return given && given !== parameter.getDefault() ? given : [];
    });
  }

  function byName(name: string, typeArguments: readonly ts.Type[] = []): Fact[] {
    const inner = typeArguments.map(describe);
    const simple = inner.flatMap(([fact, ...others]) => (fact?.[0] === '' && !others.length ? fact[1] : []));
    if (simple.length === inner.length) return [['', simple.length ? `${name}<${simple.join(', ')}>` : name]];
    return inner.flatMap((facts, index) => under(`<${name} ${index}>`, facts));
  }

  function describe(type: ts.Type): Fact[] {
    const { aliasSymbol: alias, symbol } = type;
    if (alias && (names.has(alias) || (type.isUnion() && isFromDependency(alias))))
      return byName(names.get(alias) ?? alias.name, type.aliasTypeArguments);
    const typeArguments = argumentsOf(type as ts.TypeReference);
    if (checker.isArrayType(type)) return under('[]', typeArguments.flatMap(describe));
    if (checker.isTupleType(type)) return byName('Tuple', typeArguments);
    if (
      symbol?.flags & ts.SymbolFlags.Type &&
      (names.has(symbol) || isFromDependency(symbol)) &&
      symbol.name !== '__type'
    )
      return byName(names.get(symbol) ?? symbol.name, typeArguments);
    const inferred = names.get(type);
    return inferred ? byName(inferred) : spellOut(type);
  }

  function describeMember(member: ts.Type): Fact[] {
    const facts = describe(member);
    if (!facts.some(([place]) => place.startsWith('.'))) return facts;
    // A tag such as `(ok=true)` keeps the objects of a union apart.
    const tags = member.getProperties().flatMap((prop) => {
      const type = checker.getTypeOfSymbol(prop);
      return type.flags & ts.TypeFlags.Literal ? `(${prop.name}=${print(type)})` : [];
    });
    return under(tags.sort()[0] ?? '', facts);
  }

  function describeProp(prop: ts.Symbol): Fact[] {
    const facts = describe(checker.getTypeOfSymbol(prop));
    if (!(prop.flags & ts.SymbolFlags.Optional)) return under(`.${prop.name}`, facts);
    return under(
      `.${prop.name}?`,
      facts.filter(([place, found]) => place || found !== 'undefined'),
    );
  }

  function describeCall(signature: ts.Signature): Fact[] {
    const parameters = signature.parameters.flatMap((parameter, index) =>
      under(`(${index})`, describe(checker.getTypeOfSymbol(parameter))),
    );
    return [...parameters, ...under('()', describe(signature.getReturnType()))];
  }

  function spellOut(type: ts.Type): Fact[] {
    if (type.isUnion()) return type.types.flatMap(describeMember);
    if (!(type.flags & ts.TypeFlags.StructuredType)) return [['', print(type)]];
    const props = type.getProperties();
    const calls = [...type.getCallSignatures().slice(-1), ...type.getConstructSignatures()];
    const indexes = calls.length > 0 ? [] : checker.getIndexInfosOfType(type);
    if (props.length + calls.length + indexes.length === 0) return [['', print(type)]];
    const isPicked = type.symbol?.declarations?.[0]?.parent?.getText().startsWith('type Pick<');
    return [
      // What an HTML element lends to a component is not ours to keep, unless we picked it.
      ...props.filter((prop) => isPicked || !isFromDependency(prop)).flatMap(describeProp),
      ...calls.flatMap(describeCall),
      ...indexes.flatMap((index) => under(`[${print(index.keyType)}]`, describe(index.type))),
    ];
  }

  function describeExport(name: string, symbol: ts.Symbol): Fact[] {
    const first = names.get(symbol) ?? name;
    if (first !== name) return byName(first);
    const asType =
      symbol.flags & ts.SymbolFlags.Type ? spellOut(checker.getDeclaredTypeOfSymbol(symbol)) : [];
    const asValue = symbol.flags & ts.SymbolFlags.Value ? spellOut(checker.getTypeOfSymbol(symbol)) : [];
    return [...asType, ...asValue];
  }

  const lines = [...exported].flatMap(([name, symbol]) => [
    name,
    ...under(name, describeExport(name, symbol)).map((fact) => fact.join(': ')),
  ]);
  return [...new Set(lines)].sort();
}
