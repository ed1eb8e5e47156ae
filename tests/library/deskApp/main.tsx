// DeskProvider comes by its old name, to show that both entries share one desk.
import { ArbolitosProvider, DeskProvider } from 'arbolitos';
import { createDesk, DeskAction, DeskError, DeskInbox, type Desk, type Message } from 'arbolitos/desk';
import { createRoot } from 'react-dom/client';

const message: Message = {
  id: '1',
  name: 'Rosa',
  email: 'rosa@example.org',
  message: 'May my class come and plant?',
  status: 'nuevo',
  language: 'en',
  phone: '5512345678',
  phoneInternational: null,
  createdAt: '2026-06-15T12:00:00Z',
};

const supabase = createDesk({
  url: location.origin,
  publishableKey: 'unused',
  projects: [],
  builtInSlugs: [],
});
const desk: Desk = {
  ...supabase,
  inbox: { ...supabase.inbox, messages: async () => ({ items: [message], next: null }) },
};
const refuse = () => Promise.reject(new DeskError('not_found'));

createRoot(document.getElementById('root')!).render(
  <ArbolitosProvider language="en">
    <DeskProvider desk={desk} query="" projects={[]} siteUrl="" login={1} onAccessLost={console.error}>
      <DeskInbox />
      <DeskAction label="Water" run={refuse} refusals={{ not_found: 'That tree is gone.' }} />
    </DeskProvider>
  </ArbolitosProvider>,
);
