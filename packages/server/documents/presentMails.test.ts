import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { presentShape } from '@arbolitos/domain/presents/shapes.ts';
import { describeGift } from '../providers/describeGift.ts';
import type { CheckoutRequest } from '../providers/types.ts';
import { SITE_URL } from './donations.fixtures.ts';
import { renderMail } from './mailTemplates.ts';
import { PRESENT_SAMPLES } from './presents.fixtures.ts';

const receipt = PRESENT_SAMPLES['donation-receipt'];
const inEveryState = presentShape.shape.delivery.options.map((delivery): [string, object] => [
  'donation-receipt',
  { ...receipt, present: { ...receipt.present, delivery } },
]);

test.each(LANGUAGES)(
  'every e-mail of a present is whole in %s, and links to pages of that language',
  (language) => {
    for (const [kind, payload] of [...Object.entries(PRESENT_SAMPLES), ...inEveryState]) {
      const { subject, text } = renderMail(kind, payload, { language, siteUrl: SITE_URL });
      expect(subject + text).not.toMatch(/undefined|null|NaN|\{\{/);
      const paths = [...text.matchAll(/https:\/\/example\.org(\/\S*)/g)].map((match) => match[1]!);
      expect(new Set(paths.map((path) => path.startsWith('/en/')))).toEqual(new Set([language === 'en']));
    }
  },
);

test('the provider’s page calls it a present', () => {
  const request = { kind: 'tree', treeCount: 10, language: 'es', isPresent: true } as CheckoutRequest;
  expect(describeGift(request)).toBe('Regalo: código para plantar 10 arbolitos');
});
