import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { keepEarlyTaps, READY } from './earlyTaps.ts';

let heard;

beforeEach(() => {
  // jsdom has no animations.
  Element.prototype.animate = function () {
    this.style.opacity = '0.6';
    return { cancel: () => (this.style.opacity = '') };
  };
  document.body.innerHTML = `<form><input aria-label="Message"><button type="submit">Send</button></form>
    <input aria-label="Search"><button type="button">Last</button>`;
  heard = [];
  for (const button of screen.getAllByRole('button')) {
    button.onclick = (event) => (event.preventDefault(), heard.push(button.textContent));
  }
  keepEarlyTaps();
});

/** Taps are made again in order, so once this one is heard no other is to come. */
async function letScriptsArrive() {
  await userEvent.click(screen.getByText('Last'));
  expect(heard).toEqual([]);
  dispatchEvent(new Event(READY));
  await waitFor(() => expect(heard).toContain('Last'));
}

test('a form that the visitor went on filling in is not sent half written', async () => {
  await userEvent.type(screen.getByLabelText('Message'), 'Hello{Enter}');
  expect(screen.getByText('Send').style.opacity).toBe('0.6');
  await userEvent.keyboard(', I would li');
  expect(screen.getByText('Send').style.opacity).toBe('');
  await letScriptsArrive();
  expect(heard).toEqual(['Last']);
});

test('it is sent once when it is finished, whatever is typed elsewhere', async () => {
  await userEvent.type(screen.getByLabelText('Message'), 'Hello{Enter} again{Enter}');
  await userEvent.type(screen.getByLabelText('Search'), 'oak');
  await letScriptsArrive();
  expect(heard).toEqual(['Send', 'Last']);
});
