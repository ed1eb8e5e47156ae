import { distanceMetres } from '@arbolitos/domain/life/readPosition.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { color, fontSize, media, radius, size, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { textOf, type FieldName } from '../../kit/DeskPage/facts.ts';
import { Help } from '../../kit/DeskPage/parts.ts';
import type { HeldRecord } from '../../port/care.ts';
import { Photos } from './Photos.tsx';
import { useAccountFacts } from './useAccountFacts.ts';

/** These always differ, and say nothing about which account is right. */
const NOT_MARKED: FieldName[] = ['recordedBy', 'position', 'accuracy'];

const Table = styled.table`
  width: 100%;
  max-width: ${size.text};
  border-collapse: collapse;
  font-size: ${fontSize.sm};
  line-height: 1.35;
  overflow-wrap: anywhere;

  /* On a phone each label stands above its two values, which need the whole width. */
  tr {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 ${space[3]};
    padding-block: ${space[2]};
    border-bottom: 1px solid ${tone.line};
  }
  th,
  td {
    padding: 0;
    text-align: start;
  }
  thead th {
    color: ${tone.heading};
    font-weight: 800;
  }
  tr > :first-child {
    grid-column: 1 / -1;
    color: ${tone.muted};
    font-size: ${fontSize.xs};
    font-weight: 400;
  }
  mark {
    margin-inline: calc(-1 * ${space[1]});
    padding-inline: ${space[1]};
    border-radius: ${radius.sm};
    background: ${color.lemonLight};
    color: ${color.forest};
    font-weight: 700;
  }
  ${media.sm} {
    tr {
      grid-template-columns: 8rem repeat(2, minmax(0, 1fr));
    }
    tr > :first-child {
      grid-column: auto;
    }
  }
`;

/** What the phone sent, beside what was already recorded. What differs is marked. */
export function Accounts({ record }: { record: HeldRecord }): ReactElement {
  const { t } = useTranslation('care');
  const { t: tDesk } = useTranslation('desk');
  const language = useLanguage();
  const factsOf = useAccountFacts();
  const { sent, standing } = record;
  const accounts = standing ? [sent, standing] : [sent];
  const columns = accounts.map((account) => factsOf(record, account));

  const rowOf = (name: FieldName, cells: ReactNode[]): ReactElement => (
    <tr key={name}>
      <th scope="row">{tDesk(`fields.${name}`)}</th>
      {cells.map((cell, index) => (
        <td key={index}>{cell || t('held.blank')}</td>
      ))}
    </tr>
  );
  const compare = (name: FieldName): ReactElement | null => {
    const texts = columns.map((facts) => textOf(facts[name], language));
    if (!texts.some(Boolean)) return null;
    const differs = texts.every(Boolean) && new Set(texts).size > 1 && !NOT_MARKED.includes(name);
    return rowOf(name, differs ? texts.map((text) => <mark key={text}>{text}</mark>) : texts);
  };
  const photos = accounts.map(
    ({ photoUrl, on }) => photoUrl && <Photos key={photoUrl} isLarge urls={[photoUrl]} on={on} />,
  );

  return (
    <>
      <Table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('held.sent')}</th>
            {standing && <th scope="col">{t('held.standing')}</th>}
          </tr>
        </thead>
        <tbody>
          {photos.some(Boolean) && rowOf('photo', photos)}
          {(Object.keys(factsOf(record, sent)) as FieldName[]).map(compare)}
        </tbody>
      </Table>
      {sent.position && standing?.position && (
        <Help>
          {t('held.apart', { metres: Math.round(distanceMetres(sent.position, standing.position)) })}
        </Help>
      )}
    </>
  );
}
