import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { screen, waitFor, within } from '@testing-library/react';
import type { ReactElement } from 'react';
import { DeskProvider } from '../../app/DeskProvider/DeskProvider.tsx';
import { deadTrees, plantedTwice } from '../../storybook/care.fixtures.ts';
import { FakeSite, type FakeSetup } from '../../storybook/frame.fixtures.tsx';
import { CENTRE, deadTree, grownPlanting } from '../../storybook/records.fixtures.ts';
import { listOf, refuse } from '../../storybook/tables.fixtures.ts';
import { AuditLog } from '../audit/AuditLog.tsx';
import { NewPlanting } from '../plantings/NewPlanting.tsx';
import { PlantingRecord } from '../plantings/PlantingRecord.tsx';
// Loaded beforehand, or the test would wait for it to be compiled.
import '../today/CareToday.tsx';
import { DeskToday } from '../today/DeskToday.tsx';
import { TreeRecord } from '../trees/TreeRecord.tsx';
import { HeldRecords } from './HeldRecords.tsx';
import { TreesToReplace } from './TreesToReplace.tsx';

jest.mock('@arbolitos/ui/primitives/Toast/ToastStack.tsx', () => ({
  ToastStack: ({ waiting }) => waiting.map(({ title }, index) => <p key={index}>{title}</p>),
}));

function open(view: ReactElement, desk: FakeSetup['desk'] = {}, without = {}) {
  const projects = [{ slug: 'patamban', name: 'Patamban', location: CENTRE }];
  const { user } = renderUi(
    <FakeSite desk={desk}>
      {(setup) => (
        <DeskProvider
          {...setup}
          desk={Object.assign(setup.desk, without)}
          projects={projects}
          login={1}
          onAccessLost={jest.fn()}
        >
          {view}
        </DeskProvider>
      )}
    </FakeSite>,
  );
  const fill = async (label: string | RegExp, text: string) => {
    await user.clear(await screen.findByLabelText(label));
    await user.paste(text);
  };
  const press = async (name: string) => user.click(await screen.findByText(name, { selector: 'button' }));
  return { user, fill, press };
}

test('more trees than were waiting are recorded only after a question, which a second press does not answer', async () => {
  const record = jest.fn(async () => ({ ...grownPlanting, treeCount: 1238, extraCount: 2 }));
  const { user, fill, press } = open(<NewPlanting mode="record" />, { plantings: { record } });
  await screen.findByText('1,032');
  await user.selectOptions(screen.getByLabelText('Proyecto'), 'patamban');
  await fill('Cuántos árboles', '12400');
  await fill('Especie', 'Encino');
  await user.keyboard('{Enter}');
  expect(await screen.findByText(/Solo 1,238 árboles .* 11,162 árboles sin donante/)).toBeVisible();
  await user.keyboard('{Enter}');
  await fill('Cuántos árboles', '1240');
  expect(screen.queryByText('Sí, registrar')).toBeNull();
  await press('Registrar');
  await screen.findByText(/ 2 árboles sin donante/);
  expect(record).not.toHaveBeenCalled();

  await press('Sí, registrar');
  await screen.findByText('Árboles registrados: 1,238 con donante y 2 sin donante');
  expect(record.mock.calls).toMatchObject([[{ count: 1240, allowExtra: true }, { centre: null }]]);
});

test('trees that a colleague took meanwhile do not silently become trees with no donor', async () => {
  const record = jest.fn(async () => ({ ...grownPlanting, treeCount: 7, extraCount: 0 }));
  const { user, fill, press } = open(<NewPlanting mode="record" />, { plantings: { record } });
  await user.selectOptions(await screen.findByLabelText('Proyecto'), 'patamban');
  await fill('Cuántos árboles', '10');
  await fill('Especie', 'Encino');
  await press('Registrar');
  await screen.findByText(/^Se registraron 7 de 10/);
  expect(record.mock.calls[0][0].allowExtra).toBeUndefined();
});

test('a correction asks whether to tell again only for what donors were told, and asks every time', async () => {
  let stored = grownPlanting;
  const correct = jest.fn(async (_, changes, __, { tellAgain }) => ({
    ...(stored = { ...stored, ...changes }),
    mailed: tellAgain ? 1 : 0,
  }));
  const { user, fill, press } = open(<PlantingRecord id="grown" />, {
    plantings: { correct, get: async () => stored },
  });
  await fill(/^Centro/, '19.82 -102.3');
  await press('Guardar');
  await screen.findByText('19.82, -102.3');
  expect(screen.getByText('Guardado. No se envió ningún correo.')).toBeInTheDocument();

  await fill('Especie', 'Encino');
  await press('Guardar');
  await screen.findByText('¿Avisar de la corrección?: Falta este dato');
  await user.selectOptions(screen.getByLabelText('¿Avisar de la corrección?'), 'Sí, enviar un correo');
  await press('Guardar');
  await screen.findByText('Guardado. 1 correo va en camino.');
  await screen.findByText('Encino');
  expect(correct.mock.calls.map(([, changes]) => changes)).toEqual([
    { centre: { latitude: 19.82, longitude: -102.3 } },
    { species: 'Encino' },
  ]);
  await fill('Especie', 'Roble');
  expect(screen.getByLabelText('¿Avisar de la corrección?')).toHaveValue('');
});

test("correcting a tree's height keeps its position's accuracy", async () => {
  const plant = jest.fn(async () => deadTree);
  const { fill, press } = open(<TreeRecord id={deadTree.id} />, { trees: { plant } });
  await fill(/^Altura al plantarlo/, '1.2');
  await press('Guardar');
  await screen.findByText(/^Altura al plantarlo.*Escribe su unidad/);
  await fill(/^Altura al plantarlo/, '1.2 m');
  await press('Guardar');
  await screen.findByText(/^Guardado/);
  expect(plant.mock.calls).toMatchObject([
    [
      deadTree.id,
      { heightCm: 120, position: { ...CENTRE, accuracy: 6 } },
      { heightCm: 32 },
      { tellAgain: false },
    ],
  ]);
});

test('a count may find none alive, but not more than it looked at, nor have five photos', async () => {
  const send = jest.fn(async () => ({ heldBecause: null }));
  const { user, fill, press } = open(<PlantingRecord id="grown" />, { field: { send } });
  await fill('Árboles revisados', '20');
  await fill('Árboles vivos', '21');
  const photos = screen.getByLabelText('Fotos (opcional)');
  await user.upload(
    photos,
    [...'abcde'].map((name) => new File([name], name, { type: 'image/jpeg' })),
  );
  await press('Guardar el conteo');
  await screen.findByText('Árboles vivos: No pueden ser más que los revisados');
  expect(screen.getByText('Fotos: Elige hasta 4 archivos')).toBeInTheDocument();
  await user.upload(photos, []);
  await fill('Árboles vivos', '0');
  await press('Guardar el conteo');
  await screen.findByText('Conteo guardado');
  expect(send.mock.calls).toMatchObject([[{ kind: 'count', batchId: 'grown', lookedAt: 20, alive: 0 }, []]]);
});

test('a batch that could not be given is not shown as given', async () => {
  const { user } = open(<PlantingRecord id="grown" />, { care: { give: refuse('unreachable') } });
  await user.click(await screen.findByLabelText('ivan@example.org'));
  await screen.findByText(/No hay conexión/);
  await waitFor(() => expect(screen.getByLabelText('ivan@example.org')).not.toBeChecked());
});

test.each([
  [2, '2 árboles volvieron a la fila. El aviso a su donante va en camino.'],
  [1, '1 árbol volvió a la fila.'],
  [0, 'Alguien ya lo había hecho, así que no se envió nada.'],
])('when %i of two dead trees are queued, the desk says: %s', async (queued, outcome) => {
  const replace = jest.fn(async () => queued);
  const { press } = open(<TreesToReplace />, { care: { replace } });
  await press('Avisar de los 2 árboles');
  expect(screen.getByText(/De 1 árbol no se avisará/)).toBeVisible();
  await press('Sí, avisar de los 2 árboles');
  await screen.findByText(outcome);
  expect(replace.mock.calls).toEqual([[[deadTrees[0].id, deadTrees[1].id]]]);
});

test("a colleague's earlier decision is not passed off as one's own", async () => {
  let waiting = [plantedTwice];
  const decide = () => ((waiting = []), refuse('already_decided')());
  const { user, press } = open(<HeldRecords />, { care: { decide, held: () => listOf(waiting)() } });
  await user.click(await screen.findByLabelText('Usarlo'));
  await press('Guardar la decisión');
  await screen.findByText('Ningún registro por decidir');
  expect(screen.getByText(/ya decidió/)).toBeInTheDocument();
  expect(screen.queryByText('Se usó')).toBeNull();
});

test('Today leads from each kind of care to its whole list', async () => {
  open(<DeskToday />, { care: { held: listOf([]) } });
  await screen.findByText('Mensajes nuevos');
  await screen.findByText('Después de plantar');
  const due = within(await screen.findByLabelText('Visitas que tocan'));
  expect(due.getByText('Visita de 24 meses, desde el 20 de mayo de 2025').closest('a')).toHaveAttribute(
    'href',
    '/admin?view=planting&id=grown',
  );
  expect(due.getByText('Ver la lista completa').closest('a')).toHaveAttribute('href', '/admin?view=due');
  expect(screen.getByText('Ningún registro por decidir')).toHaveAttribute('href', '/admin?view=held');
});

test('a backend with no care is offered none of it', async () => {
  const views = (
    <>
      <DeskToday />
      <PlantingRecord id="grown" />
      <TreeRecord id={deadTree.id} />
    </>
  );
  open(views, {}, { care: undefined, field: undefined });
  await screen.findByText('Ir a su plantación');
  await screen.findByText('Últimos doce meses');
  expect(screen.getByText('Donantes avisados')).toBeVisible();
  expect(document.body).not.toHaveTextContent(
    /Después de plantar|Supervivencia|Visitas|Corregir|Avisar|campo/,
  );
});

test('the log puts the details of care into words', async () => {
  const entries = [
    ['count_withdrawn', '7', { on: '2025-06-10', lookedAt: 60, alive: 0 }],
    ['visit_recorded', deadTree.id, { on: '2025-06-10', condition: 'not_found' }],
    ['record_held', '7', { reason: 'batch_changed' }],
    ['record_decided', deadTree.id, { decision: 'set_aside' }],
    ['member_role_changed', 'ana@example.org', { role: { from: 'field', to: 'office' } }],
    ['news_sent', null, { count: 12 }],
  ].map(([action, subject, details]) => ({
    id: action,
    createdAt: grownPlanting.createdAt,
    action,
    subject,
    details,
  }));
  open(<AuditLog />, { audit: { list: listOf(entries) } });
  const cards = [...(await screen.findByRole('list', { name: 'Bitácora' })).children];
  expect(cards.map(({ textContent }) => textContent)).toEqual(
    [
      /Plantación 7.*Fecha del conteo: 10 de junio.*revisados: 60.*vivos: 0/,
      /Fecha de la visita: 10 de junio.*Condición: No encontrado/,
      /Plantación 7.*El lote cambió/,
      /ARB-.*Decisión: Se dejó a un lado/,
      /Rol: Campo .* Oficina/,
      /Correos enviados: 12/,
    ].map((words) => expect.stringMatching(words)),
  );
});
