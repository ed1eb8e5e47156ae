import type { TreeFigures } from '@arbolitos/domain/life/shapes.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Split } from '../../../primitives/Split/Split.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { smallPrint } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, media, space } from '../../../tokens/tokens.ts';
import { SurvivalNote } from '../../trees/SurvivalNote/SurvivalNote.tsx';

export interface TreeTalliesProps {
  /** Of one project, or of all. */
  figures: TreeFigures;
}

const List = styled.dl`
  --column: 42vw;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: ${space[5]};

  ${media.md} {
    --column: min(20vw, 17rem);
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  > div {
    display: flex;
    flex-direction: column;
    padding-top: ${space[4]};
    border-top: 1px solid ${tone.line};
    line-height: 1.35;
  }
  dt {
    color: ${tone.heading};
    font-weight: 800;
  }
  dd {
    ${smallPrint}
  }
  dt + dd {
    order: -1;
    color: ${tone.accent};
    /* Millions shrink to fit their column. */
    font: 600 min(${fontSize.hero}, var(--column) / var(--letters) * 1.75) / 1.2 ${font.display};
    letter-spacing: -0.03em;
    white-space: nowrap;
  }
`;

const Replacements = styled.p`
  ${smallPrint}
  line-height: 1.4;
`;

/**
 * Trees given, waiting, planted and surviving, large, with what the estimate of survival rests on.
 *
 * **Use something else** for figures that are written in the content: `Achievements`.
 *
 * **Keyboard and screen readers:** a description list, each figure read after its name.
 */
export function TreeTallies({ figures }: TreeTalliesProps): ReactElement {
  const { t } = useTranslation('figures');
  const { given, waiting, planted, withoutDonor, replacements, awaitingReplacement, survival } = figures;
  const tallies: [name: string, value: string, note?: string | false][] = [
    [t('given'), formatCount(given)],
    [t('waiting'), formatCount(waiting)],
    [t('planted'), formatCount(planted), withoutDonor > 0 && t('withoutDonor', { count: withoutDonor })],
    survival
      ? [t('surviving'), formatCount(Math.round(survival.surviving)), t('outOf', { count: survival.covered })]
      : [t('surviving'), '—', t('notCounted')],
  ];
  const notes = [
    replacements > 0 && t('replacements', { count: replacements }),
    awaitingReplacement > 0 && t('awaitingReplacement', { count: awaitingReplacement }),
  ].filter(Boolean);

  return (
    <Stack $gap={6}>
      <List style={{ '--letters': Math.max(...tallies.map(([, value]) => value.length)) } as CSSProperties}>
        {tallies.map(([name, value, note]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
            {note && <dd>{note}</dd>}
          </div>
        ))}
      </List>
      {planted > 0 && (
        <Split $align="start" style={{ gap: space[5] }}>
          <SurvivalNote survival={survival} />
          {notes.length > 0 && <Replacements>{notes.join(' ')}</Replacements>}
        </Split>
      )}
    </Stack>
  );
}
