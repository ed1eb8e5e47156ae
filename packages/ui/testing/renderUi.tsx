import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ArbolitosProvider } from '../provider/ArbolitosProvider.tsx';

/** Renders inside the provider. `navigate` records where links and buttons lead. */
export function renderUi(element, { language = 'es', prices = undefined } = {}) {
  const navigate = jest.fn();
  const RouterLink = ({ onClick, ...props }) => (
    <a
      {...props}
      onClick={(event) => {
        onClick?.(event);
        if (!event.defaultPrevented) navigate(props.href);
        event.preventDefault();
      }}
    />
  );
  const wrapper = ({ children }) => (
    <ArbolitosProvider language={language} prices={prices} navigate={navigate} linkComponent={RouterLink}>
      {children}
    </ArbolitosProvider>
  );
  return { user: userEvent.setup({ delay: null }), navigate, ...render(element, { wrapper }) };
}
