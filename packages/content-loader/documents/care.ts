import type { Care } from '@arbolitos/domain/content/care.ts';
import { defineDocument } from '../defineDocument.ts';

export default defineDocument<Care>({
  type: { name: 'Care', from: 'care.ts' },
  source: 'care.yml',
  schema: (f) =>
    f.object({
      visitMonths: f.list(f.wholeNumber).transform((months) => [...new Set(months)].sort((a, b) => a - b)),
      carbon: f
        .object({
          kilogramsPerTreeYear: f.decimal(0.1, 500),
          source: f.shared(f.plain),
          href: f.url.optional(),
        })
        .optional(),
      tiles: f
        .object({
          offered: f.yesNo,
          address: f.matching(
            /^https:\/\/(?=.*\{z\})(?=.*\{x\})(?=.*\{y\})(?:[^\s{}]|\{[zxysr]\})+$/,
            'Write an address with {z}, {x} and {y}, like https://tiles.example.org/{z}/{x}/{y}.png.',
          ),
          attribution: f.plain,
          href: f.url,
        })
        .transform(({ offered, ...tiles }) => (offered ? tiles : undefined)),
    }),
});
