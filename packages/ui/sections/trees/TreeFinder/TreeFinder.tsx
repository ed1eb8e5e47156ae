import type { SiteLinks } from '@arbolitos/domain/content/donate.ts';
import type { TreeSearch } from '@arbolitos/domain/donations/api.ts';
import { EXAMPLE_TREE_ID, parseConfirmationId } from '@arbolitos/domain/donations/codes.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import { Search, Sprout } from 'lucide-react';
import { useEffect, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useEarlyInput } from '../../../hooks/useEarlyInput.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { controlStyles, Field } from '../../../primitives/Field/Field.tsx';
import { Fold } from '../../../primitives/Fold/Fold.tsx';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden.tsx';
import { tone } from '../../../tokens/surfaces.ts';
import { media, radius, size, space } from '../../../tokens/tokens.ts';
import type { GiftsLinkFormProps } from '../../giving/GiftsLinkForm/GiftsLinkForm.tsx';
import { TreeProfile } from '../TreeProfile/TreeProfile.tsx';
import { LateLinkForm } from './LateLinkForm.tsx';

export interface TreeFinderProps extends SiteLinks, GiftsLinkFormProps {
  /** What was searched for, and what came of it. Nothing before the first search. */
  search?: { query: string; result: LoadState<TreeSearch> };
  /** Called with what was typed, which is never blank. */
  onSearch: (typed: string) => void;
  /** For the foot of a tree's own page: it offers to find another, and holds no place for the result. */
  formOnly?: boolean;
}

const Root = styled(Stack)`
  > :not(.found) {
    width: 100%;
    max-width: ${size.text};
    margin-inline: auto;
  }
`;

const Row = styled.div`
  display: grid;
  gap: ${space[2]};

  input {
    ${controlStyles}
  }
  ${media.sm} {
    grid-template-columns: minmax(0, 1fr) auto;
  }
`;

const RESULT_HEIGHT = '8rem';

const Idle = styled.p`
  display: grid;
  place-content: center;
  justify-items: center;
  gap: ${space[2]};
  min-height: ${RESULT_HEIGHT};
  padding: ${space[4]};
  border: 2px dashed ${tone.line};
  border-radius: ${radius.lg};
  color: ${tone.muted};
  text-align: center;
`;

/**
 * Finds a tree by its ID, and helps a donor who has lost it.
 *
 * **Use something else** to show a tree that is already known: `TreeProfile`.
 *
 * **Keyboard and screen readers:** a search landmark; Enter searches. Focus stays in the form while the outcome is read and scrolls into view.
 */
export function TreeFinder({
  search,
  onSearch,
  onSendLink,
  formOnly,
  ...links
}: TreeFinderProps): ReactElement {
  const { t } = useTranslation('trees');
  const query = search?.query;
  const [typed, setTyped] = useState(query ?? '');
  const [isBlank, setIsBlank] = useState(false);
  const formRef = useEarlyInput((_, early) => setTyped(early));
  useEffect(() => {
    if (query !== undefined) setTyped(query);
  }, [query]);

  const answer = search?.result.status === 'ready' ? search.result.data : undefined;
  const foundId = answer?.outcome === 'found' && answer.tree.id;
  const results = useRef<HTMLDivElement>(null);
  // Also a failure, which a link would otherwise open under the first screen.
  const hasOutcome = !!search && search.result.status !== 'loading';
  useEffect(() => {
    if (hasOutcome) results.current?.scrollIntoView({ block: 'nearest' });
  }, [hasOutcome, query]);

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    setIsBlank(!typed.trim());
    if (typed.trim()) onSearch(typed.trim());
  };

  return (
    <Root $gap={6}>
      <Panel>
        <h2>{t(formOnly ? 'searchAnother' : 'search.title')}</h2>
        <form ref={formRef} role="search" onSubmit={submit}>
          <Field
            label={t('search.label')}
            hint={t('search.hint', { example: EXAMPLE_TREE_ID })}
            error={isBlank && !typed.trim() ? t('search.blank') : undefined}
          >
            {(attributes) => (
              <Row>
                <input
                  {...attributes}
                  name="id"
                  value={typed}
                  placeholder={t('search.placeholder')}
                  enterKeyHint="search"
                  autoCapitalize="characters"
                  autoComplete="off"
                  autoCorrect="off"
                  spellCheck={false}
                  onChange={(event) => setTyped(event.target.value)}
                />
                <Button type="submit" variant={formOnly ? 'solid' : 'primary'}>
                  <Search />
                  {t('search.button')}
                </Button>
              </Row>
            )}
          </Field>
        </form>
      </Panel>
      <div ref={results} hidden={formOnly} className={foundId ? 'found' : undefined}>
        <VisuallyHidden aria-live="polite">{foundId && t('search.found', { id: foundId })}</VisuallyHidden>
        {search ? (
          <Loaded
            state={search.result}
            failure={t('search.failed')}
            onRetry={() => onSearch(search.query)}
            minHeight={RESULT_HEIGHT}
          >
            {(result) =>
              result.outcome === 'found' ? (
                <TreeProfile tree={result.tree} {...links} />
              ) : (
                <Notice variant="error">
                  {t(`search.${parseConfirmationId(search.query) ? 'confirmationId' : result.outcome}`)}
                </Notice>
              )
            }
          </Loaded>
        ) : (
          <Idle>
            <Sprout />
            {t('search.idle')}
          </Idle>
        )}
      </div>
      <Fold title={t('link.title')}>
        <LateLinkForm onSendLink={onSendLink} />
      </Fold>
    </Root>
  );
}
