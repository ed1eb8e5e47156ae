import { paymentChannel } from '@arbolitos/domain/donations/shapes.ts';
import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { dayOrNone, oneOf, type Params } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import { ListFrame } from '../../kit/DeskList/ListFrame.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { MOVEMENT_KINDS, type MovementFilter } from '../../port/ledger.ts';
import { MovementTable } from './MovementTable.tsx';
import { movementFacts } from './movementWords.ts';
import { useVocabulary } from './vocabulary.ts';

/** A gift that is paid with a code moves no money. */
const CHANNELS = paymentChannel.options.filter((channel) => channel !== 'gift');
const LACKS = ['fee', 'day', 'pesos'] as const;

function filterOf({ movement, method, lacks, from, to }: Params): MovementFilter {
  return {
    kind: oneOf(MOVEMENT_KINDS, movement),
    channel: oneOf(CHANNELS, method),
    lacks: oneOf(LACKS, lacks),
    from: dayOrNone(from),
    to: dayOrNone(to),
  };
}

/**
 * Every movement of money with its gross, fee and net, to search, filter and export, and the way to record
 * income that owes no trees.
 *
 * **Use something else** for a month's totals (`DeskStatement`) or for one row a gift (`DeskDonations`).
 *
 * **Keyboard and screen readers:** a search form, then a table in which each row's heading links to its gift.
 */
export function DeskLedger(): ReactElement {
  const words = useVocabulary();
  const { t, ofDesk } = words;
  const { books } = useDesk().desk;
  const { href, place } = useRoute();
  const name = ofDesk('tabs.ledger');
  return (
    <DeskPage
      title={name}
      intro={t('ledger.intro')}
      actions={
        <ButtonLink variant="primary" href={href('newIncome')}>
          <Plus />
          {ofDesk('income.title')}
        </ButtonLink>
      }
    >
      {books && (
        <ListFrame
          name={name}
          list={books.movements}
          searchLabel={t('ledger.search')}
          filter={filterOf(place.params)}
          filters={[
            { name: 'from' },
            { name: 'to' },
            { name: 'movement', options: optionsOf(MOVEMENT_KINDS, (kind) => t(`kinds.${kind}`)) },
            {
              name: 'method',
              options: optionsOf(CHANNELS, (channel) => ofDesk(`donation.method.${channel}`)),
            },
            {
              name: 'lacks',
              unset: t('ledger.anything'),
              options: optionsOf(LACKS, (lack) => t(`ledger.lacks.${lack}`)),
            },
          ]}
          facts={(line) => movementFacts(line, words)}
        >
          {(lines) => (
            <Panel $dense>
              <MovementTable {...{ name, lines }} />
            </Panel>
          )}
        </ListFrame>
      )}
    </DeskPage>
  );
}
