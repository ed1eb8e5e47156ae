import { editions } from '@arbolitos/content-loader/generated/editions.ts';
import { lastEdition } from '@arbolitos/domain/editions.ts';
import { isLanguage } from '@arbolitos/domain/language.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { SyntheticEvent } from 'react';
import { expect, waitFor } from 'storybook/test';
import { MAIL_SAMPLES, SITE_URL } from './donations.fixtures.ts';
import { renderMail } from './mailTemplates.ts';
import { PRESENT_SAMPLES } from './presents.fixtures.ts';
import type { MailPayloads } from './shapes.ts';

interface Mail {
  kind: string;
  payload: unknown;
}

function growWithContent({ currentTarget: frame }: SyntheticEvent<HTMLIFrameElement>): void {
  const body = frame.contentDocument?.body;
  if (!body) return;
  new ResizeObserver(() => (frame.style.height = `${body.offsetHeight}px`)).observe(body);
}

/** Every e-mail as it is sent, under its subject line. */
const meta: Meta<Mail> = {
  title: 'Documents/Mail',
  parameters: { frame: 'page' },
  render: ({ kind, payload }, { globals }) => {
    const language = isLanguage(globals.locale) ? globals.locale : 'es';
    const { subject, html } = renderMail(kind, payload, { language, siteUrl: SITE_URL });
    return (
      <>
        <p style={{ margin: 0, padding: 16, background: 'white', fontWeight: 700 }}>{subject}</p>
        <iframe
          title={subject}
          srcDoc={html.replaceAll(`${SITE_URL}/brand/`, './brand/')}
          onLoad={growWithContent}
          style={{ display: 'block', width: '100%', border: 0 }}
        />
      </>
    );
  },
  // A screenshot is taken after `play`, and must wait for the frame to have grown.
  play: ({ canvasElement }) =>
    waitFor(() => expect(canvasElement.querySelector('iframe')?.style.height).toBeTruthy()),
};
export default meta;

const mail = ([kind, payload]: [string, unknown]): StoryObj<Mail> => ({ args: { kind, payload } });

const sender = { email: 'ana.ruiz@example.org', phone: '55 1234 5678', language: 'es' } as const;
const message: MailPayloads['message-notice'] = {
  ...sender,
  name: 'Ana Ruiz',
  message: 'Queremos plantar con nuestra escuela.',
  isCompany: false,
};
const registration: MailPayloads['registration-notice'] = {
  ...sender,
  fullName: 'Ana Ruiz',
  teamName: 'Los Encinos',
  passedEdition: '2025-08-30',
  edition: null,
};
const mailedCode: MailPayloads['gift-code'] = {
  name: 'Ana Ruiz',
  message: 'Gracias por un año más con nosotros.',
  code: 'CEDR05',
  treeCount: 3,
  expiresOn: '2027-03-31',
  projectSlug: 'patamban',
  forest: { slug: 'taller-ocote', language: 'es', title: 'Taller Ocote', titleEn: null },
};
const trees = [
  {
    id: 'ARB-7K3M-9QX2',
    name: 'Abuela Chela',
    species: 'Pino lacio',
    plantedOn: '2025-06-14',
    hasPhoto: true,
    foundDeadOn: null,
  },
];
const planted: MailPayloads['trees-planted'] = {
  firstName: 'Ana',
  projectSlug: 'patamban',
  treeCount: 3,
  replacedCount: 0,
  untoldDeaths: 0,
  photosToCome: 2,
  trees,
  gifts: [{ confirmationId: 'PAY-7K3M9Q-482913', giftToken: '0'.repeat(32) }],
};
const photos: MailPayloads['photos-ready'] = { firstName: 'Ana', trees };
const memberLink: MailPayloads['password-reset'] = { linkToken: '0'.repeat(32), expiresInHours: 1 };
const ownerLink = { forestId: '', linkToken: '0'.repeat(32) };
const forest: MailPayloads['forest-first-gift'] = {
  ...ownerLink,
  slug: 'chela-7k3m9q',
  title: 'En memoria de la abuela Chela',
  goal: 50,
  trees: 3,
};
const dead = {
  firstName: 'Ana',
  treeCount: 1,
  trees: trees.map((tree) => ({ ...tree, foundDeadOn: '2025-05-20' })),
};
const replaced: MailPayloads['trees-planted'] = {
  ...planted,
  ...dead,
  replacedCount: 1,
  untoldDeaths: 1,
  photosToCome: 0,
};
const corrected: MailPayloads['planting-corrected'] = {
  ...dead,
  trees: trees.map((tree) => ({ ...tree, place: 'La cañada', projectSlug: 'patamban' })),
};
const survival = {
  on: '2025-05-20',
  source: 'count',
  lookedAt: 120,
  alive: 104,
  diedBefore: 0,
  rate: 104 / 120,
} as const;
const news: MailPayloads['tree-news'] = {
  firstName: 'Ana',
  message: 'Este año las lluvias llegaron a tiempo, y la ladera ya se ve verde desde el pueblo.',
  newsToken: '0'.repeat(32),
  treeCount: 12,
  plantedCount: 10,
  awaitingReplacement: 1,
  trees: trees.map((tree) => ({ ...tree, seenOn: '2025-05-20', heightCm: 85 })),
  plantings: [
    { projectSlug: 'patamban', plantedOn: '2023-07-15', treeCount: 7, treeId: 'ARB-7K3M-9QX2', survival },
    {
      projectSlug: 'salento',
      plantedOn: '2025-04-05',
      treeCount: 3,
      treeId: 'ARB-7K3M-9QX2',
      survival: null,
    },
  ],
};

export const Receipt = mail(MAIL_SAMPLES.receipt);
export const ReceiptInAForest = mail([
  'donation-receipt',
  {
    ...MAIL_SAMPLES.receipt[1],
    forest: {
      slug: 'bosque-de-la-escuela',
      language: 'es',
      title: 'Un bosque para la escuela',
      titleEn: null,
    },
  },
]);
export const RenewalReceipt = mail(MAIL_SAMPLES.renewalReceipt);
export const OxxoVoucher = mail(MAIL_SAMPLES.oxxoVoucher);
export const SpeiVoucher = mail(MAIL_SAMPLES.speiVoucher);
export const Expired = mail(MAIL_SAMPLES.expired);
export const Refunded = mail(MAIL_SAMPLES.refunded);
export const RenewalFailed = mail(MAIL_SAMPLES.renewalFailed);
export const MonthlyCancelled = mail(MAIL_SAMPLES.monthlyCancelled);
export const MonthlyRepeated = mail(MAIL_SAMPLES.monthlyRepeated);
export const Present = mail(['present', PRESENT_SAMPLES.present]);
export const PresentReceipt = mail(['donation-receipt', PRESENT_SAMPLES['donation-receipt']]);
export const PresentBounced = mail(['present-bounced', PRESENT_SAMPLES['present-bounced']]);
export const PresentRefunded = mail(['donation-refunded', PRESENT_SAMPLES['donation-refunded']]);
export const GiftsLink = mail(MAIL_SAMPLES.giftsLink);
export const TaxReceiptRequested = mail(MAIL_SAMPLES.taxReceiptRequested);
export const TaxDetailsForRenewals = mail([
  'tax-receipt-requested',
  { ...MAIL_SAMPLES.taxReceiptRequested[1], paymentCount: 0, coversRenewals: true },
]);
export const TaxReceiptIssued = mail([
  'tax-receipt-issued',
  { ...MAIL_SAMPLES.taxReceiptRequested[1], attachments: [] },
]);
export const TreesPlanted = mail(['trees-planted', planted]);
export const PhotosReady = mail(['photos-ready', photos]);
export const TreeDied = mail(['trees-died', dead]);
export const TreeReplaced = mail(['trees-planted', replaced]);
export const DeathWithdrawn = mail(['death-withdrawn', dead]);
export const PlantingCorrected = mail(['planting-corrected', corrected]);
export const TreeNews = mail(['tree-news', news]);
export const ForestConfirm = mail(['forest-confirm', { ...ownerLink, expiresInDays: 7 }]);
export const ForestLink = mail(['forest-link', { forests: [forest] }]);
export const ForestFirstGift = mail(['forest-first-gift', forest]);
export const ForestGoal = mail(['forest-goal', { ...forest, trees: 52, isOpen: true }]);
export const ForestPlanted = mail(['forest-planted', { ...forest, trees: 52, planted: 40 }]);
export const LimitReached = mail([
  'limit-reached',
  { bucket: 'unpaid-checkouts', scope: 'shared', limit: 3000 },
]);
export const MemberInvitation = mail([
  'member-invitation',
  { ...memberLink, expiresInHours: 168, role: 'field' },
]);
export const PasswordReset = mail(['password-reset', memberLink]);
export const MessageNotice = mail(['message-notice', message]);
export const CompanyEnquiry = mail(['message-notice', { ...message, isCompany: true }]);
export const GiftCode = mail(['gift-code', mailedCode]);
export const ConsentRequest = mail(['consent-request', { consentToken: '0'.repeat(32), expiresInDays: 30 }]);
export const RegistrationNotice = mail(['registration-notice', registration]);
export const RegistrationConfirmation = mail(['registration-confirmation', registration]);
export const RegistrationForAnEdition = mail([
  'registration-confirmation',
  { ...registration, passedEdition: null, edition: lastEdition(editions.es).year },
]);
