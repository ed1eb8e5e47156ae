import type { Meta, StoryObj } from '@storybook/react-vite';
import type { LucideIcon } from 'lucide-react';
// @ts-expect-error This copy has no types. With the usual one, every story would load all the icons.
import * as lucide from 'lucide-react/dist/cjs/lucide-react.js';
import { sources } from '../docs/sources.ts';
import { Specimen } from './Specimen.tsx';

const meta: Meta = { tags: ['!autodocs'] };
export default meta;

const imported = Object.values(sources).flatMap(
  (text) => /import {([^}]+)} from 'lucide-react'/.exec(text)?.[1]?.split(',') ?? [],
);
const names = new Set(imported.map((entry) => entry.trim().split(' ')[0]));
const icons = Object.entries(lucide).filter(([name]) => names.has(name)) as [string, LucideIcon][];

export const Icons: StoryObj = {
  render: () => (
    <Specimen
      title="Icons"
      intro="The Lucide icons that the components use. An icon never stands without a word, seen or heard. Brand marks come from Font Awesome."
      column="7.5rem"
      items={icons.map(([name, Icon]) => ({ name, sample: <Icon size={28} strokeWidth={1.75} /> }))}
    />
  ),
};
