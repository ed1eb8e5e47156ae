import { screen } from '@testing-library/react';
import { renderUi } from '../../../testing/renderUi.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';

test('an error while rendering replaces the whole app and is reported', () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  const error = new Error('boom');
  const onError = jest.fn();
  const Broken = () => {
    throw error;
  };
  renderUi(
    <ErrorBoundary onError={onError}>
      <nav />
      <Broken />
    </ErrorBoundary>,
  );
  expect(screen.getByRole('alert')).toHaveTextContent('Ha ocurrido un error inesperado.');
  expect(screen.queryByRole('navigation')).toBeNull();
  expect(onError).toHaveBeenCalledWith(error);
});
