import { screen } from '@testing-library/react';
import { ready } from '../../storybook/donationFixtures.ts';
import { organization, projectNames } from '../../storybook/fixtures.ts';
import { birthdayForest, campaignForest } from '../../storybook/forestFixtures.ts';
import { renderUi } from '../../testing/renderUi.tsx';
import { ForestScreen, type ForestWizardProps } from './ForestScreen.tsx';

const Wizard = ({ forest, projects }: ForestWizardProps) => (
  <form aria-label={`${forest}, ${projects ? 'any project' : 'its project'}`} />
);

function show(forest, { language = 'es', loadWizard = jest.fn(async () => Wizard) } = {}) {
  const props = {
    organization,
    cards: [],
    projects: projectNames,
    origin: 'https://example.org',
    loadWizard,
  };
  const view = renderUi(
    <ForestScreen {...props} forest={ready(forest)} reportUrl={(slug) => `/${slug}.pdf`} />,
    { language },
  );
  return { ...view, loadWizard };
}
const link = (name: string | RegExp) => screen.getAllByRole('link', { name })[0];

test('the form loads at the first press, takes the focus, and offers projects only if the forest has none', async () => {
  const { user, loadWizard, navigate, unmount } = show(campaignForest);
  expect(loadWizard).not.toHaveBeenCalled();
  for (const name of ['Sumar un árbol', 'Donar', 'Abrir el formulario'])
    expect(link(name)).toHaveAttribute('href', '/donar?forest=dia-de-las-madres');

  await user.click(link('Sumar un árbol'));
  const form = await screen.findByRole('form', { name: 'dia-de-las-madres, its project' });
  expect(document.activeElement).toContainElement(form);
  expect(document.activeElement).not.toContainElement(link('Sumar un árbol'));
  expect(navigate).not.toHaveBeenCalled();

  unmount();
  await show(birthdayForest).user.keyboard('{Tab}');
  await screen.findByRole('form', { name: 'los-30-de-ana, any project' });
});

test('a form that does not arrive can be asked for again', async () => {
  const loadWizard = jest.fn(async () => Wizard).mockRejectedValueOnce(new Error('offline'));
  const { user } = show(campaignForest, { loadWizard });
  await user.click(link('Sumar un árbol'));
  expect(await screen.findByRole('alert')).toHaveTextContent('No pudimos cargar el formulario.');
  await user.click(screen.getByRole('button', { name: 'Reintentar' }));
  await screen.findByRole('form');
});

test('a closed forest stays readable, and gives without itself', async () => {
  const { user, loadWizard, navigate } = show({ ...campaignForest, isOpen: false, daysLeft: null });
  expect(screen.getByRole('progressbar')).toHaveAttribute('aria-valuetext', '640 de 1,000 árboles');
  expect(screen.getByText(/no contará para él/)).toBeVisible();
  await user.click(link('Donar sin este bosque'));
  expect(navigate).toHaveBeenCalledWith('/donar');
  expect(link('Donar')).toHaveAttribute('href', '/donar');
  expect(loadWizard).not.toHaveBeenCalled();
});

test('what an owner typed stays text, in its own language, also in the shared message', () => {
  const typed = '<b>Ana</b> {{count}} $t(hero.give) **30**';
  show({ ...birthdayForest, title: typed, story: `${typed}!` }, { language: 'en' });
  expect(screen.getByRole('heading', { level: 1, name: typed })).toHaveAttribute('lang', 'es');
  expect(screen.getByText(`${typed}!`)).toHaveAttribute('lang', 'es');
  expect(new URL(link(/Share on WhatsApp/).getAttribute('href')).searchParams.get('text')).toBe(
    `${typed}. See this forest grow: https://example.org/en/forest/los-30-de-ana?utm_source=whatsapp`,
  );
});

test('a copied link names its source, and only a company offers its report', async () => {
  const { user, unmount } = show(campaignForest);
  await user.click(screen.getByRole('button', { name: 'Copiar enlace' }));
  await screen.findByText('Enlace copiado al portapapeles');
  expect(await navigator.clipboard.readText()).toBe(
    'https://example.org/bosque/dia-de-las-madres?utm_source=link',
  );
  expect(screen.queryByRole('link', { name: /informe/ })).toBeNull();
  unmount();
  show({ ...campaignForest, kind: 'company' });
  expect(link(/informe/)).toHaveAttribute('href', '/dia-de-las-madres.pdf');
});
