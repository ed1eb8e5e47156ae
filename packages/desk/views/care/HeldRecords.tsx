import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { Columns } from '../../kit/DeskPage/parts.ts';
import type { CareDesk, HeldRecord } from '../../port/care.ts';
import { Accounts } from './Accounts.tsx';
import { CarePage } from './CarePage.tsx';
import { Decide } from './Decide.tsx';
import { useAccountFacts } from './useAccountFacts.ts';
import { useHeldTitle } from './useHeldTitle.ts';

function Conflict({ care, record }: { care: CareDesk; record: HeldRecord }): ReactElement {
  const { t } = useTranslation('care');
  const { decision, reason } = record;
  const choices = record.choices.filter((choice) => choice !== decision);
  const decide = <Decide {...{ care, record, choices }} />;
  return (
    <>
      <p>{t(`held.reason.${reason}`)}</p>
      <Columns>
        <Stack $gap={3}>
          <Accounts record={record} />
        </Stack>
        {!decision && decide}
        {decision === 'set_aside' && choices.length > 0 && <Fold title={t('held.again')}>{decide}</Fold>}
      </Columns>
    </>
  );
}

/**
 * Records from the field that met a conflict: each beside what was already there, with the decisions that are possible.
 *
 * **Use something else** for what has not left a phone yet: the field's own queue.
 *
 * **Keyboard and screen readers:** each record has a table of the two accounts, then radio buttons. Its button appears once one is chosen.
 */
export function HeldRecords(): ReactElement {
  const { t } = useTranslation('care');
  const { place, href } = useRoute();
  const titleOf = useHeldTitle();
  const factsOf = useAccountFacts();
  const outcomeOf = ({ decision }: HeldRecord): string =>
    t(decision ? `held.outcome.${decision}` : 'held.undecided');
  return (
    <CarePage title={t('held.title')} intro={t('held.intro')}>
      {(care) => (
        <DeskList
          name={t('held.title')}
          list={care.held}
          filter={{ isDecided: place.params.status === 'decided' }}
          filters={[
            {
              name: 'status',
              unset: t('held.undecided'),
              options: [{ value: 'decided', label: t('held.decided') }],
            },
          ]}
          empty={t('held.none')}
          facts={(record) => ({
            kind: t(`held.kind.${record.kind}`),
            treeId: record.treeId && { text: record.treeId, href: href('tree', { id: record.treeId }) },
            treeName: record.treeName,
            planting: record.plantingNumber?.toString(),
            arrivedAt: { instant: record.receivedAt },
            problem: t(`held.reason.${record.reason}`),
            decision: outcomeOf(record),
            ...factsOf(record, record.sent),
            photo: record.sent.photoUrl,
          })}
          shown={['treeId', 'planting', 'arrivedAt']}
          card={(record) => ({
            id: record.id,
            title: titleOf(record),
            status: record.decision
              ? { text: outcomeOf(record), mood: record.decision === 'set_aside' ? 'plain' : 'good' }
              : undefined,
            body: <Conflict {...{ care, record }} />,
          })}
        />
      )}
    </CarePage>
  );
}
