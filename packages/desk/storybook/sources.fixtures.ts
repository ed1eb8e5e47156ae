import type { GiftSources } from '../port/sources.ts';

const NO_SOURCE = { utmSource: null, utmMedium: null, utmCampaign: null, referringSite: null };

export const giftSources: GiftSources = {
  byForest: [
    {
      forest: { id: 'company', slug: 'tostadores', title: 'Tostadores', kind: 'company' },
      ...{ gifts: 41, trees: 1200, income: 4_500_000 },
    },
    {
      forest: { id: 'campaign', slug: 'mayo', title: 'Mil árboles para mamá', kind: 'campaign' },
      ...{ gifts: 187, trees: 812, income: 2_968_000 },
    },
    {
      forest: { id: 'personal', slug: 'renata', title: 'Renata cumple treinta', kind: 'personal' },
      ...{ gifts: 14, trees: 58, income: 203_000 },
    },
    { forest: null, gifts: 96, trees: 430, income: 1_589_000 },
  ],
  bySource: [
    {
      ...{ utmSource: 'facebook', utmMedium: 'cpc', utmCampaign: 'm25', referringSite: 'facebook.com' },
      ...{ gifts: 121, trees: 530, income: 1_939_000 },
    },
    { ...NO_SOURCE, utmSource: 'whatsapp', gifts: 78, trees: 295, income: 1_074_500 },
    { ...NO_SOURCE, referringSite: 'google.com', gifts: 33, trees: 140, income: 511_000 },
    { ...NO_SOURCE, gifts: 106, trees: 1535, income: 5_735_500 },
  ],
};
