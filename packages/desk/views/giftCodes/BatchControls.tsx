import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import { money } from '../../kit/DeskPage/facts.ts';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { usePresentFacts } from '../donations/usePresentFacts.ts';
import { keptPriceFacts } from './keptPriceFacts.ts';

/** What a batch has paid for, and the way to stop it if its codes get out. */
export function BatchControls({ id }: { id: string }): ReactElement | null {
  const { t } = useTranslation('desk');
  const { t: tCodes } = useTranslation('deskCodes');
  const {
    desk: { giftCodes },
    projectName,
  } = useDesk();
  const { href } = useRoute();
  const presentFacts = usePresentFacts();
  const { data: batch } = useDeskQuery(async () => (await giftCodes.batch?.(id)) ?? null, id);
  const setCancelled = giftCodes.setCancelled?.bind(giftCodes);
  if (!batch || !setCancelled) return null;

  const { isCancelled, donationId, count, amount, balance, prices, takenBack = 0 } = batch;
  const spent = count * amount - balance - takenBack;
  const question = t(donationId ? 'codes.cancelSoldQuestion' : 'codes.cancelQuestion');
  return (
    <Panel $dense>
      <FactList
        facts={{
          batchLabel: batch.label,
          codeCount: count,
          spent: money(spent),
          takenBack: takenBack > 0 ? money(takenBack) : null,
          balance: money(balance),
          ...keptPriceFacts(prices),
          ...presentFacts(batch.present),
          forest: batch.forest?.title,
          project: batch.projectSlug && projectName(batch.projectSlug),
          mailedCodes: batch.mailedCount || null,
        }}
      />
      {isCancelled && <Notice>{t('codes.areCancelled')}</Notice>}
      <Actions>
        {giftCodes.mail && !!batch.freeCount && (
          <ButtonLink href={href('mailCodes', { id })}>
            <Mail />
            {tCodes('mail.open')}
          </ButtonLink>
        )}
        {spent > 0 && <ArrowLink href={href('donations', { batch: id })}>{t('codes.theirGifts')}</ArrowLink>}
        {donationId && (
          <ArrowLink href={href('donation', { id: donationId })}>{t('codes.theirSale')}</ArrowLink>
        )}
        <DeskAction
          label={t(isCancelled ? 'codes.restore' : 'codes.cancel')}
          confirm={isCancelled ? undefined : question}
          run={() => setCancelled(id, !isCancelled)}
          done={t(isCancelled ? 'codes.restored' : 'codes.cancelled')}
        />
      </Actions>
    </Panel>
  );
}
