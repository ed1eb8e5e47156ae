import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { bareList, row, underlineOnHover, wrappingRow } from '@arbolitos/ui/tokens/mixins.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import { CalendarClock, Check, RefreshCw, Scale, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { CareDesk } from '../../port/care.ts';
import { useHeldTitle } from '../care/useHeldTitle.ts';

const FIRST_FEW = 3;

interface Group {
  words: 'due' | 'replace' | 'held';
  icon: LucideIcon;
  href: string;
  rows: { key: string; title: string; note: string; href: string }[];
}

const Groups = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
  gap: ${space[3]};

  &:empty {
    display: none;
  }
`;

const Card = styled(Panel).attrs({ $dense: true, $gap: 2 })`
  grid-template-rows: auto 1fr auto;

  h3 {
    ${row(space[2])}
    font-size: ${fontSize.lg};

    svg {
      color: ${tone.accent};
    }
  }
  ul {
    ${bareList}
  }
  li a {
    display: block;
    padding-block: ${space[2]};
    border-bottom: 1px solid ${tone.line};
    color: ${tone.heading};
    font-weight: 800;
    line-height: 1.3;
    overflow-wrap: anywhere;
    ${underlineOnHover}
  }
  small {
    display: block;
    color: ${tone.muted};
    font-size: ${fontSize.xs};
    font-weight: 400;
  }
`;

const Settled = styled.ul`
  ${bareList}
  ${wrappingRow('0', space[6])}

  a {
    ${row(space[2])}
    padding-block: ${space[1]};
    color: ${tone.muted};
    font-size: ${fontSize.sm};
    ${underlineOnHover}
  }
  svg {
    color: ${tone.accent};
  }
`;

/** No totals are asked for, so that Today takes as long with millions of trees as with a few. */
async function readFirstFew(care: CareDesk, months: number[]) {
  const size = FIRST_FEW;
  const [due, untold, queued, held] = await Promise.all([
    care.due({ size, filter: { months } }),
    care.toReplace({ size, filter: { isQueued: false } }),
    care.toReplace({ size, filter: { isQueued: true } }),
    care.held({ size, filter: { isDecided: false } }),
  ]);
  return { due: due.items, dead: [...untold.items, ...queued.items].slice(0, size), held: held.items };
}

/** The first few visits that are due, trees to replace and records to decide. A kind with none takes one line. */
export function CareToday({ care }: { care: CareDesk }): ReactElement {
  const { t } = useTranslation('care');
  const { t: tDesk } = useTranslation('desk');
  const { projectName, visitMonths } = useDesk();
  const { href } = useRoute();
  const language = useLanguage();
  const titleOf = useHeldTitle();
  const loaded = useDeskQuery(() => readFirstFew(care, visitMonths));

  const groupsOf = ({ due, dead, held }: Awaited<ReturnType<typeof readFirstFew>>): Group[] => [
    {
      words: 'due',
      icon: CalendarClock,
      href: href('due'),
      rows: due.map(({ plantingId, number, projectSlug, months, dueOn }) => ({
        key: plantingId,
        title: `${tDesk('planting.title', { number })} · ${projectName(projectSlug)}`,
        note: t('due.since', { age: t('due.age', { count: months }), day: formatLongDate(dueOn, language) }),
        href: href('planting', { id: plantingId }),
      })),
    },
    {
      words: 'replace',
      icon: RefreshCw,
      href: href('toReplace'),
      rows: dead.map(({ id, name, foundDeadOn, isQueued }) => ({
        key: id,
        title: name ?? id,
        note: t(isQueued ? 'replace.queuedSince' : 'replace.untoldSince', {
          day: formatLongDate(foundDeadOn, language),
        }),
        href: href('tree', { id }),
      })),
    },
    {
      words: 'held',
      icon: Scale,
      href: href('held'),
      rows: held.map((record) => ({
        key: record.id,
        title: titleOf(record),
        note: t(`held.reason.${record.reason}`),
        href: href('held'),
      })),
    },
  ];

  const cardOf = ({ words, icon: Icon, href: whole, rows }: Group): ReactElement => (
    <Card as="section" key={words} aria-label={t(`${words}.title`)}>
      <h3>
        <Icon size={20} />
        {t(`${words}.title`)}
      </h3>
      <ul>
        {rows.map(({ key, title, note, href: one }) => (
          <li key={key}>
            <Link href={one}>
              {title} <small>{note}</small>
            </Link>
          </li>
        ))}
      </ul>
      <div>
        <ArrowLink href={whole}>{t('seeAll')}</ArrowLink>
      </div>
    </Card>
  );

  return (
    <>
      <h2>{t('title')}</h2>
      <WhenLoaded loaded={loaded}>
        {(firstFew) => {
          const groups = groupsOf(firstFew);
          const settled = groups.filter(({ rows }) => rows.length === 0);
          return (
            <>
              <Groups>{groups.filter(({ rows }) => rows.length > 0).map(cardOf)}</Groups>
              {settled.length > 0 && (
                <Settled>
                  {settled.map(({ words, href: whole }) => (
                    <li key={words}>
                      <Link href={whole}>
                        <Check size={18} />
                        {t(`${words}.none`)}
                      </Link>
                    </li>
                  ))}
                </Settled>
              )}
            </>
          );
        }}
      </WhenLoaded>
    </>
  );
}
