import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { row, spreadRow } from '@arbolitos/ui/tokens/mixins.ts';
import { surface, tone, type Surface } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, radius, size, space } from '@arbolitos/ui/tokens/tokens.ts';
import { ArrowLeft, Check, CircleAlert, CloudUpload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useRoute } from '../../../app/routes/useRoute.ts';
import { today } from '../../../kit/DeskPage/facts.ts';
import { useTally } from '../../../offline/useTally.ts';
import type { FieldBatch } from '../../../port/field.ts';
import type { Progress } from '../batch/copies.ts';
import type { Mode } from './tasks.ts';
import type { Details } from './useDraft.ts';

const Bar = styled.div`
  ${surface('forest')}
  ${row(space[1])}
  padding: max(${space[1]}, env(safe-area-inset-top)) ${space[3]} ${space[1]} ${space[1]};
  line-height: 1.2;

  > a:first-child {
    display: grid;
    flex: none;
    place-content: center;
    width: ${size.control};
    height: ${size.control};
    color: inherit;
  }
  > div {
    flex: 1;
    font-size: ${fontSize.sm};
  }
  h1 {
    font-size: ${fontSize.lg};
  }
`;

const Chip = styled(Link)<{ $surface: Surface }>`
  ${({ $surface }) => surface($surface)}
  ${row(space[1])}
  min-height: 2.75rem;
  max-width: 45%;
  padding: 0 ${space[3]};
  border-radius: ${radius.pill};
  font-size: ${fontSize.sm};
  font-weight: 800;
  text-decoration: none;

  svg {
    flex: none;
  }
`;

function QueueChip(): ReactElement {
  const { t } = useTranslation('field');
  const { href } = useRoute();
  const { waiting, isSending, refused, held, foreign } = useTally();
  const count = waiting + foreign.length;
  const [look, Icon, text] =
    refused.length > 0
      ? (['danger', CircleAlert, t('work.refused', { count: refused.length })] as const)
      : count > 0
        ? (['lemon', CloudUpload, t(isSending ? 'work.sending' : 'work.waiting', { count })] as const)
        : (['sage', Check, held > 0 ? t('work.held', { count: held }) : t('work.allSent')] as const);
  return (
    <Chip $surface={look} href={href('fieldQueue')}>
      <Icon size={18} />
      {text}
    </Chip>
  );
}

export function WorkBar({
  batch,
  mode,
  done,
  total,
}: { batch: FieldBatch; mode: Mode } & Progress): ReactElement {
  const { t } = useTranslation('field');
  const { href } = useRoute();
  return (
    <Bar>
      <Link href={href('fieldBatch', { id: batch.id })} aria-label={t('work.back')}>
        <ArrowLeft />
      </Link>
      <div>
        <h1>{t('batchTitle', { number: batch.number })}</h1>
        <p>{t(mode === 'plant' ? 'batches.progress' : 'work.visited', { done, total })}</p>
      </div>
      <QueueChip />
    </Bar>
  );
}

const Strip = styled.button<{ $surface: Surface }>`
  ${({ $surface }) => surface($surface)}
  ${spreadRow(space[3])}
  flex: none;
  min-height: 2.75rem;
  padding: ${space[1]} ${space[4]};
  border: 0;
  font-size: ${fontSize.sm};
  font-weight: 700;
  line-height: 1.25;
  text-align: left;
  outline-offset: -3px;
  overflow-wrap: anywhere;

  u {
    flex: none;
    color: ${tone.heading};
    font-weight: 800;
  }
`;

/** What carries over. A day that is not today stands out. */
export function DetailsStrip({
  details,
  onChange,
}: {
  details: Details;
  onChange: () => void;
}): ReactElement {
  const { t } = useTranslation('field');
  const language = useLanguage();
  const isToday = details.on === today();
  const day = isToday ? t('work.today') : formatLongDate(details.on, language);
  return (
    <Strip type="button" $surface={isToday ? 'sand' : 'lemon'} onClick={onChange}>
      <span>{[day, details.species, details.place].filter(Boolean).join(' · ')}</span>{' '}
      <u>{t('work.change')}</u>
    </Strip>
  );
}
