import { SOCIAL_NETWORKS, type Organization } from '@arbolitos/domain/content/organization.ts';
import { z } from 'zod';
import { isClabe } from '../clabe.ts';
import { defineDocument } from '../defineDocument.ts';
import { coversBank } from '../samples.ts';

export default defineDocument<Organization>({
  type: { name: 'Organization', from: 'organization.ts' },
  source: 'organization.yml',
  schema: (f, { samples }) =>
    f
      .object({
        identity: f.object({
          name: f.plain,
          legalName: f.plain,
          tagline: f.text,
          copyrightYear: f.wholeNumber,
          taxDeductible: f.yesNo,
          taxAuthorization: f.object({ number: f.plain, date: f.day }).optional(),
        }),
        contact: f.object({ email: f.email, phone: f.phone, whatsapp: f.phone, address: f.shared(f.plain) }),
        bank: f.object({
          holder: f.shared(f.plain),
          bank: f.shared(f.plain),
          account: f.plain,
          clabe: f.plain.refine(
            (clabe) => samples.some(coversBank) || isClabe(clabe),
            'This is not a valid CLABE. Compare its 18 digits with a bank statement.',
          ),
        }),
        social: f
          .object(Object.fromEntries(SOCIAL_NETWORKS.map((network) => [network, f.url.optional()])))
          .default({}),
        links: f.list(f.object({ label: f.text, href: f.href.optional() })).default([]),
        figures: f.list(f.object({ value: f.plain, label: f.text })),
        privacyNoticeVersion: f.plain,
        // Read by ../prices.ts, into a module of their own.
        prices: z.unknown().optional(),
      })
      .transform(({ identity, social, links, prices, ...rest }) => ({
        ...identity,
        ...rest,
        social: SOCIAL_NETWORKS.flatMap((network) => {
          const href = social[network];
          return href ? [{ network, href }] : [];
        }),
        links: links.flatMap(({ label, href }) => (href ? [{ label, href }] : [])),
        hasSamples: samples.length > 0,
      })),
});
