import { expect, test } from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { exportsOf, isFromDependency, libraryProgram, ROOT } from '../../scripts/library/program.ts';
import { listComponents } from '../support/components.ts';

const PARTS = ['**Use something else**', '**Keyboard and screen readers:**'];

test('every component, public or not, has a Default story, a description and described props', () => {
  const components = listComponents();
  expect(components.map(({ name }) => name)).toEqual(expect.arrayContaining(['Button', 'Hero', 'DeskList']));
  const program = libraryProgram(
    {},
    components.map(({ file }) => join(ROOT, file)),
  );
  const checker = program.getTypeChecker();
  const commentOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker));

  function propsOf(component) {
    const type = checker.getTypeOfSymbol(component);
    const [props] = [...type.getConstructSignatures(), ...type.getCallSignatures()].at(-1)?.parameters ?? [];
    const all = props ? checker.getTypeOfSymbol(props).getProperties() : [];
    return all.filter((prop) => prop.declarations?.length && !isFromDependency(prop));
  }

  function gapsOf({ name, file }) {
    const component = existsSync(join(ROOT, file)) && exportsOf(program, join(ROOT, file)).get(name);
    if (!component) return [`does not export ${name}`];
    const stories = join(ROOT, file.replace('.tsx', '.stories.tsx'));
    const comment = commentOf(component);
    return [
      !(existsSync(stories) && readFileSync(stories, 'utf8').includes('export const Default')) &&
        'no Default story',
      !comment && 'no doc comment',
      ...(name.endsWith('Screen') ? [] : PARTS).map(
        (part) => !comment.includes(part) && `no ${part} in its doc comment`,
      ),
      ...propsOf(component).map((prop) => !commentOf(prop) && `no doc comment on ${prop.name}`),
    ].filter(Boolean);
  }

  expect(components.flatMap((each) => gapsOf(each).map((gap) => `${each.file}: ${gap}`))).toEqual([]);
});
