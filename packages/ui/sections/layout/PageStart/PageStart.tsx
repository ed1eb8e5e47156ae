import type { MouseEvent, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useFindById } from '../../../provider/UiContext.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { fontSize, radius, space } from '../../../tokens/tokens.ts';

/** The id that the page's `main` must have, with `tabIndex={-1}`. */
export const MAIN_ID = 'main';

export interface PageStartProps {
  /** Shows the slim notice that some content is a sample. */
  hasSamples: boolean;
}

const SkipLink = styled.a`
  ${surface('lemon')}
  position: absolute;
  z-index: 20;
  top: ${space[2]};
  left: ${space[2]};
  padding: ${space[3]} ${space[5]};
  border-radius: ${radius.md};
  font-weight: 800;

  &:not(:focus) {
    translate: 0 -200%;
  }
`;

const SampleNotice = styled.aside`
  ${surface('sand')}
  padding: ${space[1]} ${space[2]};
  font-size: ${fontSize.xs};
  text-align: center;

  @media print {
    display: none;
  }
`;

// Following the link would replace a fragment that the page needs, such as a receipt's token.
function skipToMain(event: MouseEvent, main: HTMLElement | null): void {
  event.preventDefault();
  main?.scrollIntoView();
  main?.focus({ preventScroll: true });
}

/**
 * What precedes any page's header: the skip link and, while content has samples, a slim notice.
 *
 * **Use something else** for an ordinary page: `PageLayout`, which includes it.
 *
 * **Keyboard and screen readers:** the first Tab shows the skip link, which moves focus to the main content.
 */
export function PageStart({ hasSamples }: PageStartProps): ReactElement {
  const { t } = useTranslation('common');
  const findById = useFindById();
  return (
    <>
      <SkipLink href={`#${MAIN_ID}`} onClick={(event) => skipToMain(event, findById(MAIN_ID))}>
        {t('skipToContent')}
      </SkipLink>
      {hasSamples && <SampleNotice aria-label={t('samples.label')}>{t('samples.notice')}</SampleNotice>}
    </>
  );
}
