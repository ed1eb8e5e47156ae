import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, size, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useRoute } from '../../app/routes/useRoute.ts';
import { Actions, TitleRow } from './parts.ts';
import { StatusBadge, type Status } from './StatusBadge.tsx';

export interface DeskPageProps {
  /** The page's heading. */
  title: string;
  /** The state of the record that it shows. */
  status?: Status;
  /** What the page is for, in a sentence or two. */
  intro?: string;
  /** The page's main buttons. */
  actions?: ReactNode;
  /** Narrows it to the width of a form. */
  narrow?: boolean;
  /** Its content. */
  children?: ReactNode;
}

const Root = styled(Stack)<{ $narrow: boolean }>`
  ${({ $narrow }) => $narrow && `max-width:${size.text};`}

  h1 {
    font-size: ${fontSize.title};
  }
  h2 {
    font-size: ${fontSize.xl};
  }
  @media print {
    display: block;
  }
`;

const Top = styled(Stack)`
  > p {
    max-width: ${size.text};
    color: ${tone.muted};
  }
  > ${Actions} {
    margin-top: ${space[3]};
  }
  @media print {
    display: none;
  }
`;

/**
 * One view of the desk: the way back from a record, its heading, what it is for, and its main buttons.
 *
 * **Use something else** on a public page: `PageHeader`.
 *
 * **Keyboard and screen readers:** holds the level 1 heading.
 */
export function DeskPage({
  title,
  status,
  intro,
  actions,
  narrow = false,
  children,
}: DeskPageProps): ReactElement {
  const { t } = useTranslation('desk');
  const { place, href } = useRoute();
  return (
    <Root $gap={5} $narrow={narrow}>
      <Top $gap={2}>
        {place.view !== place.tab && (
          <div>
            <ArrowLink direction="back" href={href(place.tab)}>
              {t(`tabs.${place.tab}`)}
            </ArrowLink>
          </div>
        )}
        <TitleRow>
          <h1>{title}</h1>
          {status && <StatusBadge {...status} />}
        </TitleRow>
        {intro && <p>{intro}</p>}
        {actions && <Actions>{actions}</Actions>}
      </Top>
      {children}
    </Root>
  );
}
