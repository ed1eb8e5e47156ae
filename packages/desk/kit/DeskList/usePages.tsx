import { IconButton } from '@arbolitos/ui/primitives/IconButton/IconButton.tsx';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useRef, useState, type ReactElement, type RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import type { Page } from '../../port/list.ts';
import { useDeskQuery, type Loaded } from '../useDeskQuery.ts';

const Pager = styled.div`
  display: flex;
  align-items: center;
  justify-content: center;
  gap: ${space[5]};
  font-weight: 700;

  @media print {
    display: none;
  }
`;

interface Pages<Item> {
  loaded: Loaded<Page<Item>>;
  /** The buttons that turn the page. Null while there is only one. */
  pager: ReactElement | null;
  /** For the element that takes focus when the page turns. */
  top: RefObject<HTMLDivElement>;
}

/** Walks a list by its cursors, from the first page again whenever `key` changes. */
export function usePages<Item>(read: (after?: string) => Promise<Page<Item>>, key: string): Pages<Item> {
  const { t } = useTranslation('desk');
  const top = useRef<HTMLDivElement>(null);
  const [trail, setTrail] = useState({ key, cursors: [] as string[] });
  if (trail.key !== key) setTrail({ key, cursors: [] });
  const { cursors } = trail;
  const loaded = useDeskQuery(() => read(cursors.at(-1)), [key, cursors.at(-1)]);
  const next = loaded.data?.next;

  const turn = (to: string[]): void => {
    setTrail({ key, cursors: to });
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  };
  const pager =
    next || cursors.length > 0 ? (
      <Pager>
        <IconButton
          label={t('list.previous')}
          disabled={cursors.length === 0}
          onClick={() => turn(cursors.slice(0, -1))}
        >
          <ChevronLeft />
        </IconButton>
        {t('list.page', { number: cursors.length + 1 })}
        <IconButton label={t('list.next')} disabled={!next} onClick={() => next && turn([...cursors, next])}>
          <ChevronRight />
        </IconButton>
      </Pager>
    ) : null;
  return { loaded, pager, top };
}
