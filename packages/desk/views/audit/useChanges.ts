import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { day, money, textOf, type FactValue, type FieldName } from '../../kit/DeskPage/facts.ts';
import type { AttentionReason } from '../../port/donations.ts';
import { HOLD_REASONS } from '../../port/field.ts';
import type { AuditAction, AuditEntry } from '../../port/privacy.ts';
import { attentionWords } from '../donations/attentionWords.ts';

/** The details that mean something to staff, with the name that each has in forms. IDs are left out. */
const LABELS: Partial<Record<string, FieldName | null>> = {
  alive: 'alive',
  amount: 'amount',
  centre: 'centre',
  cfdiId: 'cfdiId',
  changed: 'trees',
  concept: 'concept',
  condition: 'condition',
  count: 'codeCount',
  deaths: 'deadCount',
  decision: 'decision',
  dedication: 'dedication',
  detailed: 'detailed',
  donorType: 'donorType',
  email: 'email',
  endsOn: 'endsOn',
  extraCount: 'withoutDonor',
  firstName: 'firstName',
  firstPaidOn: 'from',
  forest: 'forest',
  foundDeadOn: 'foundDeadOn',
  fullName: 'fullName',
  goal: 'goal',
  heightCm: 'heightCm',
  incomeKind: 'kind',
  isFeatured: 'isFeatured',
  isHidden: 'isHidden',
  isListed: 'isListed',
  isPublished: 'isPublished',
  kind: 'kind',
  language: 'language',
  lastName: 'lastName',
  lastPaidOn: 'to',
  logoPath: 'logo',
  lookedAt: 'lookedAt',
  mailed: 'mailed',
  on: 'visitedOn',
  paymentCount: 'paymentCount',
  phone: 'phone',
  picture: 'picture',
  picturePath: 'ownPicture',
  place: 'place',
  plantedOn: 'plantedOn',
  planting: 'planting',
  position: 'position',
  projectSlug: 'project',
  prunedCheckouts: 'prunedCheckouts',
  prunedMail: 'prunedMail',
  prunedMessages: 'prunedMessages',
  publicName: 'publicName',
  publishedOn: 'publishedOn',
  reason: 'problem',
  receivedOn: 'receivedOn',
  reference: 'reference',
  repaid: 'repaid',
  repaidOn: 'repaidOn',
  role: 'role',
  species: 'species',
  status: 'status',
  story: 'story',
  storyEn: 'storyEn',
  teamName: 'team',
  title: 'title',
  titleEn: 'titleEn',
  treeCount: 'trees',
  treeNames: 'treeNames',
  unmatched: 'balance',
  visits: 'visits',
};

/** Where an action gives a detail another meaning. */
const OWN_LABELS: Partial<Record<AuditAction, typeof LABELS>> = {
  count_recorded: { on: 'countedOn' },
  count_restored: { on: 'countedOn' },
  count_withdrawn: { on: 'countedOn' },
  forest_added: { treePrice: 'agreedPrice' },
  forest_corrected: { treePrice: 'agreedPrice' },
  news_sent: { count: 'mailed' },
  visits_imported: { changed: 'visits', visits: null },
};

/** Where the words for a detail's values are. */
const CHOICES: Partial<Record<string, string[]>> = {
  condition: ['care:condition'],
  decision: ['care:held.outcome'],
  donorType: ['gift'],
  incomeKind: ['income.kinds'],
  kind: ['mail.kinds'],
  language: ['languages'],
  role: ['roles'],
  status: ['inbox.status', 'planting.status'],
};

/** Usually none, which is no news. */
const RARE = [
  'deaths',
  'detailed',
  'extraCount',
  'prunedCheckouts',
  'prunedMail',
  'prunedMessages',
  'visits',
];

const AMOUNTS = ['amount', 'repaid', 'treePrice', 'unmatched'];

/** A stored file's name says nothing to staff. */
const FILES = ['logoPath', 'picturePath'];

export interface Change {
  label: string;
  /** Absent unless a value was corrected. */
  from?: string;
  to: string;
}

const isCorrection = (value: unknown): value is { from: unknown; to: unknown } =>
  value instanceof Object && 'from' in value && 'to' in value;

/** Puts an entry's details into words. */
export function useChanges(): (entry: AuditEntry) => Change[] {
  const { t } = useTranslation('desk');
  const { t: tCare } = useTranslation('care');
  const { t: tForests } = useTranslation('deskForests');
  const { projectName, forestPictures } = useDesk();
  const language = useLanguage();

  const factOf = (name: string, value: unknown): FactValue => {
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    if (name === 'planting') return String(value);
    if (typeof value === 'number') return AMOUNTS.includes(name) ? money(value) : value;
    if (Array.isArray(value)) return value.join(', ');
    if (typeof value !== 'string' || !value) return null;
    if (name === 'projectSlug') return projectName(value);
    if (name === 'picture') return forestPictures.find((known) => known.name === value)?.label ?? value;
    if (FILES.includes(name)) return tForests('audit.newFile');
    if (name === 'reason') {
      const held = oneOf(HOLD_REASONS, value);
      // The entry does not say whether it was a present, whose trees stay.
      if (value === 'planted_trees_voided') return t('donation.refundReachedTrees');
      return held ? tCare(`held.reason.${held}`) : attentionWords(value as AttentionReason, t);
    }
    if (name === 'on' || name.endsWith('On')) return day(value);
    const keys = CHOICES[name]?.map((group) => `${group}.${value}` as 'saved');
    return keys ? t(keys, { defaultValue: value }) : value;
  };

  return ({ action, details }) =>
    Object.entries(details).flatMap(([name, value]) => {
      const field = { ...LABELS, ...OWN_LABELS[action] }[name];
      if (!field || (value === 0 && RARE.includes(name))) return [];
      // Such an entry has the forest as its subject.
      if (name === 'forest' && action.startsWith('forest_')) return [];
      const label = t(`fields.${field}`);
      const wordsOf = (given: unknown): string => textOf(factOf(name, given), language);
      if (FILES.includes(name) && isCorrection(value))
        return [{ label, to: wordsOf(value.to) || t('audit.blank') }];
      if (!isCorrection(value)) return wordsOf(value) ? [{ label, to: wordsOf(value) }] : [];
      return [
        { label, from: wordsOf(value.from) || t('audit.blank'), to: wordsOf(value.to) || t('audit.blank') },
      ];
    });
}
