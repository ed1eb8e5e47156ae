import { DonationCard, LightProvider } from 'arbolitos';
import { createElement as h } from 'react';
import { renderToString } from 'react-dom/server';

const card = h(DonationCard, {
  card: { id: 'tree', title: 'Plant a tree', lines: [] },
  methods: { status: 'loading' },
});
for (const scoped of [false, true])
  console.log(renderToString(h(LightProvider, { language: 'en', scoped }, card)));
