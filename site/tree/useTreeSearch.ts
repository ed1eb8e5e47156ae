import type { PublicTree, TreeSearch } from '@arbolitos/domain/donations/api.ts';
import { parseTreeId } from '@arbolitos/domain/donations/codes.ts';
import { treePath } from '@arbolitos/domain/donations/links.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { MAIN_ID } from '@arbolitos/ui/sections/layout/PageStart/PageStart.tsx';
import { navigate } from 'gatsby';
import { useEffect, useMemo, useRef, useState } from 'react';
import { setQueryParam, useQueryParam } from '../app/useQueryParam.ts';
import { forgetEarlyRow } from '../backend/treeRow.ts';
import { findTree, treeAtHand } from '../backend/trees.ts';

export interface TreeSearchState {
  /** The tree that the address names. */
  shown?: PublicTree;
  /** The address names a tree that is still on its way. */
  isOpening: boolean;
  /** For the search page. */
  search?: { query: string; result: LoadState<TreeSearch> };
  onSearch: (typed: string) => void;
}

/**
 * A search stays in its form until it finds a tree, and then goes to that tree's address, so Back returns to
 * the search. `visit` changes with each entry of the history.
 */
export function useTreeSearch(language: Language, visit: string | undefined): TreeSearchState {
  const [id] = useQueryParam('id');
  const [typed, setTyped] = useState<{ query: string; visit: string | undefined }>();
  const pending = typed && typed.visit === visit ? typed.query : undefined;
  useEffect(() => setTyped(undefined), [visit]);

  const query = pending ?? id;
  const [atHand] = useState(treeAtHand);
  // A later visit to this page asks again.
  useEffect(() => void (atHand && forgetEarlyRow()), [atHand]);
  const known = atHand && atHand.typed === query ? atHand.search : undefined;
  const load = useMemo(() => (query && !known ? () => findTree(query) : undefined), [query, known]);
  const { state: loaded, retry } = useAsync(load);
  const state: LoadState<TreeSearch> = known ? { status: 'ready', data: known } : loaded;
  const answer = state.status === 'ready' ? state.data : undefined;
  const found = answer?.outcome === 'found' ? answer.tree : undefined;
  const shown = pending ? undefined : found;

  const outcome = found ? 'tree' : state.status === 'loading' ? undefined : 'none';
  useEffect(() => {
    if (!pending) return;
    if (outcome === 'tree') void navigate(treePath(language, pending));
    // So that a reload and the other language show the same outcome.
    if (outcome === 'none') setQueryParam('id', pending);
  }, [pending, outcome, language]);

  // The form that had the focus is gone once the tree's page stands in its place.
  const hasSearched = useRef(false);
  const shownId = shown?.id;
  useEffect(() => {
    if (shownId && hasSearched.current) document.getElementById(MAIN_ID)?.focus({ preventScroll: true });
  }, [shownId]);

  const onSearch = (text: string): void => {
    const next = parseTreeId(text) ?? text;
    hasSearched.current = true;
    if (shown) return void navigate(treePath(language, next));
    setTyped({ query: next, visit });
    if (next === query) retry();
  };

  return {
    shown,
    isOpening: !!id && !pending && state.status === 'loading',
    search: query ? { query, result: found ? { status: 'loading' } : state } : undefined,
    onSearch,
  };
}
