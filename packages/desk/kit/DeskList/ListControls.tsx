import { IconButton } from '@arbolitos/ui/primitives/IconButton/IconButton.tsx';
import { Select } from '@arbolitos/ui/primitives/Select/Select.tsx';
import { TextField } from '@arbolitos/ui/primitives/TextField/TextField.tsx';
import { useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import { Search, SlidersHorizontal } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useRoute } from '../../app/routes/useRoute.ts';
import type { Option } from '../DeskForm/fields.ts';
import type { FieldName } from '../DeskPage/facts.ts';

/** It is kept in the address under its name. Without options, it is a day. */
export interface ListFilter {
  name: FieldName;
  options?: Option[];
  /** What the list holds when nothing is chosen, if not everything. */
  unset?: string;
  /** The day that applies while the address has none. */
  initial?: string;
}

const SearchRow = styled.form`
  display: flex;
  align-items: end;
  gap: ${space[2]};

  > div {
    flex: 1;
  }
`;

const Filters = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(11rem, 100%), 1fr));
  gap: ${space[3]};
`;

interface ListControlsProps {
  searchLabel?: string;
  search: string;
  filters: ListFilter[];
  onSearch: (typed: string) => void;
}

export function ListControls({ searchLabel, search, filters, onSearch }: ListControlsProps): ReactElement {
  const { t } = useTranslation('desk');
  const { place, href } = useRoute();
  const navigate = useNavigate();
  const [typed, setTyped] = useState(search);
  const [isOpen, setOpen] = useState(filters.some(({ name }) => place.params[name]));

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onSearch(typed.trim());
  };
  const type = (text: string): void => {
    setTyped(text);
    if (text === '') onSearch('');
  };

  return (
    <>
      {searchLabel && (
        <SearchRow role="search" onSubmit={submit}>
          <TextField
            type="search"
            label={searchLabel}
            value={typed}
            onChange={({ target }) => type(target.value)}
          />
          <IconButton type="submit" variant="solid" label={t('list.search')}>
            <Search />
          </IconButton>
          {filters.length > 0 && (
            <IconButton label={t('list.filters')} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              <SlidersHorizontal />
            </IconButton>
          )}
        </SearchRow>
      )}
      {(searchLabel ? isOpen : filters.length > 0) && (
        <Filters>
          {filters.map(({ name, options, initial = '', unset = t('list.all') }) => {
            const label = t(`fields.${name}`);
            const chosen = place.params[name] ?? initial;
            const onChange = ({ target }: { target: { value: string } }): void =>
              navigate(href(place.view, { ...place.params, [name]: target.value }), { replace: true });
            return options ? (
              <Select
                key={name}
                {...{ label, onChange }}
                value={chosen}
                options={[{ value: '', label: unset }, ...options]}
              />
            ) : (
              // Uncontrolled: the address follows a moment later, which would undo a half-typed day.
              <TextField key={name} {...{ label, onChange }} type="date" defaultValue={chosen} />
            );
          })}
        </Filters>
      )}
    </>
  );
}
