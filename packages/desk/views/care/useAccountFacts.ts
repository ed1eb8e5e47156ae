import { useTranslation } from 'react-i18next';
import { day, fixFacts, type Facts } from '../../kit/DeskPage/facts.ts';
import type { Account, HeldRecord } from '../../port/care.ts';

/** One side of a held record, in words. */
export function useAccountFacts(): (record: HeldRecord, account: Account) => Facts {
  const { t } = useTranslation('care');
  return ({ sent, count }, account) => ({
    recordedBy: account.recordedBy,
    createdAt: day(account.on),
    condition: account.condition && t(`condition.${account.condition}`),
    species: account.species,
    heightCm: account.heightCm,
    ...fixFacts(account.position),
    lookedAt: account === sent ? count?.lookedAt : null,
    alive: account === sent ? count?.alive : null,
  });
}
