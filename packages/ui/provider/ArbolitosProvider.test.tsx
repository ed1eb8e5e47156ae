import { act, render, screen, within } from '@testing-library/react';
import { useTranslation } from 'react-i18next';
import { ErrorSummary } from '../primitives/ErrorSummary/ErrorSummary.tsx';
import { ArbolitosProvider } from './ArbolitosProvider.tsx';

function Filters() {
  const { t } = useTranslation('desk');
  return <p>{`${t('list.search')}, ${t('list.all')}`}</p>;
}

test('an app replaces some words, in its own provider alone', () => {
  render(
    <>
      <ArbolitosProvider language="en" words={{ desk: { list: { search: 'Find' } } }}>
        <Filters />
      </ArbolitosProvider>
      <ArbolitosProvider language="en">
        <Filters />
      </ArbolitosProvider>
    </>,
  );
  expect(screen.getByText('Find, All')).toBeVisible();
  expect(screen.getByText('Search, All')).toBeVisible();
});

const scopeIn = (container: HTMLElement) => container.querySelector('[data-arbolitos]')!.shadowRoot!;

test('in a scope, a summary of errors leads to its field', () => {
  const { container } = render(
    <ArbolitosProvider scoped language="en">
      <ErrorSummary errors={[{ fieldId: 'name', message: 'Enter your name' }]} />
      <input id="name" />
    </ArbolitosProvider>,
  );
  const scope = scopeIn(container);
  act(() => within(scope.querySelector('div')!).getByRole('link').click());
  expect(scope.activeElement?.id).toBe('name');
});

test('a scope goes on working once a browser has translated it', async () => {
  const Count = ({ trees }: { trees: number }) => (
    <ArbolitosProvider scoped>
      <p>{trees} árboles</p>
    </ArbolitosProvider>
  );
  const { container, rerender } = render(<Count trees={1} />);
  const sentence = scopeIn(container).querySelector('p')!;
  await act(async () => {
    for (const text of [...sentence.childNodes])
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.textContent }));
  });
  rerender(<Count trees={2} />);
  expect(sentence).toHaveTextContent('2 árboles');
});
