import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import { screen, within } from '@testing-library/react';
import { donors, plantedTree, ready } from '../../storybook/donationFixtures.ts';
import { organization } from '../../storybook/fixtures.ts';
import * as trees from '../../storybook/treeFixtures.ts';
import { renderUi } from '../../testing/renderUi.tsx';
import { TreeScreen } from './TreeScreen.tsx';

function show(tree: PublicTree) {
  const props = {
    organization,
    origin: '',
    donors: ready(donors),
    onSearch: jest.fn(),
    onSendLink: jest.fn(),
  };
  renderUi(<TreeScreen {...props} tree={tree} projects={[trees.project]} species={[trees.pine]} />);
  return screen.getByRole('article');
}

test.each<[string, PublicTree, RegExp[]]>([
  ['waiting', trees.waitingTree, [/Todavía no está plantado/, /solemos plantar de junio a agosto/]],
  ['never visited', trees.unseenTree, [/86%.*200 árboles el 15 de julio de 2023/, /centro de su plantación/]],
  ['not counted', trees.uncountedTree, [/Aún sin contar/, /solo señala su proyecto/]],
  ['not found', trees.lostTree, [/Lo buscamos el 15 de julio de 2023/, /86%/]],
  ['in review', trees.treeInReview, [/Estamos revisando/, /^(?!.*(murió|sin vida))/i]],
  ['to be replaced', trees.treeToReplace, [/murió, y plantaremos otro/, /Lo encontramos sin vida/]],
  ['dead', trees.deadTree, [/Este arbolito murió/, /^(?!.*(plantaremos|a su lado))/]],
  ['from before visits', plantedTree, [/Lo plantamos el 7 de junio de 2025/, /^(?!.*(visita|sin contar))/]],
])('a tree that is %s says so, and is not called alive', (_, tree, expected) => {
  const { textContent } = show(tree);
  for (const words of expected) expect(textContent).toMatch(words);
  expect(textContent).not.toMatch(/visto con vida|vivo/i);
});

test('a replacement takes neither the photo nor the height of the seedling that died', () => {
  const { event, living } = trees;
  const page = show({
    ...living('alive', [
      event('planted', '2022-07-09', { heightCm: 10, photoUrl: '/first.jpg' }),
      event('dead', '2023-01-21'),
      event('replanted', '2023-07-15', { heightCm: 30 }),
      event('alive', '2024-07-13', { heightCm: 42 }),
    ]),
    species: 'Pino raro',
  });
  expect(page).toHaveTextContent('Visto con vida el 13 de julio de 2024');
  expect(page).toHaveTextContent('Ha crecido 12 cm desde el 15 de julio de 2023');
  expect(page.textContent?.match(/creció \d+/g)).toEqual(['creció 12']);
  expect(page).toHaveTextContent('Ilustración, no es su foto');
  expect(within(page).getByRole('img')).toHaveAccessibleName('Foto del 9 de julio de 2022');
  expect(page).not.toHaveTextContent('Su especie');
});
