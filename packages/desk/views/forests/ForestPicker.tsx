import { Select } from '@arbolitos/ui/primitives/Select/Select.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { TextField } from '@arbolitos/ui/primitives/TextField/TextField.tsx';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { OwnControlProps } from '../../kit/DeskForm/fields.ts';
import { Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { DeskForest, ForestsDesk } from '../../port/forests.ts';
import type { Page } from '../../port/list.ts';
import { useForestWords } from './useForestWords.ts';

/** Of each kind, so that no number of personal forests pushes a company off the list. */
const OFFERED = 20;
const KINDS = ['company', 'campaign', 'personal'] as const;
const TYPING_PAUSE_MS = 300;

interface ForestPickerProps extends OwnControlProps {
  forests: ForestsDesk;
  chosen: DeskForest | null;
  /** What choosing none means. */
  none: string;
  onChoose(forest: DeskForest | null): void;
}

function usePaused(typed: string): string {
  const [paused, setPaused] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return paused;
}

/** The newest forests in the device's own picker, and a search once there are more. */
export function ForestPicker({
  forests,
  chosen,
  none,
  onChoose,
  onChange,
  ...field
}: ForestPickerProps): ReactElement {
  const { t } = useTranslation('deskForests');
  const words = useForestWords();
  const [typed, setTyped] = useState('');
  const search = usePaused(typed.trim());
  const read = (wanted?: string): Promise<Page<DeskForest>[]> =>
    Promise.all(KINDS.map((kind) => forests.list({ search: wanted, filter: { kind }, size: OFFERED })));
  const newest = useDeskQuery(() => read());
  const found = useDeskQuery(async () => (search ? read(search) : null), search);
  const loaded = search ? found : newest;

  const listed = (loaded.data ?? []).flatMap(({ items }) => items);
  const offered = chosen && !listed.some(({ id }) => id === chosen.id) ? [chosen, ...listed] : listed;
  const labelOf = (forest: DeskForest): string => {
    const { id, title, kind, slug, isHidden, closedAt, hasEnded } = forest;
    const hasNamesake = offered.some((other) => other.title === title && other.id !== id);
    const label = `${title} (${hasNamesake ? slug : t(`kinds.${kind}`)})`;
    return isHidden || closedAt || hasEnded ? `${label} · ${words.status(forest).text}` : label;
  };
  const options = [
    { value: '', label: none },
    ...offered.map((forest) => ({ value: forest.id, label: labelOf(forest) })),
  ];
  // The form would send this forest, so the picker must not read as none.
  if (!options.some(({ value }) => value === field.value)) options.push({ value: field.value, label: '…' });

  return (
    <Stack $gap={2}>
      <Select
        {...field}
        options={options}
        onChange={({ target }) => {
          onChoose(offered.find(({ id }) => id === target.value) ?? null);
          onChange(target.value);
        }}
      />
      {newest.data?.some(({ next }) => next) && (
        <>
          <TextField
            type="search"
            label={t('picker.search')}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            // Enter would send the form around it.
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
          <Help role="status">
            {found.data &&
              (listed.length ? t('picker.found', { count: listed.length }) : t('picker.noMatch'))}
          </Help>
        </>
      )}
      {loaded.failure && <WhenLoaded loaded={{ ...loaded, data: null }} />}
    </Stack>
  );
}
