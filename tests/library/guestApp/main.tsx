import 'arbolitos/fonts.css';
import { createInstance } from 'i18next';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { I18nextProvider, useTranslation } from 'react-i18next';
import { toast, ToastContainer } from 'react-toastify';
import { scenes } from './scenes.tsx';

const i18n = createInstance();
void i18n.init({ lng: 'de', initImmediate: false, resources: { de: { common: { title: 'Unsere Seite' } } } });

function Host() {
  const { t } = useTranslation('common');
  const [scene, setScene] = useState<keyof typeof scenes>();
  const [clicks, setClicks] = useState(0);
  Object.assign(window, { setScene, toast });
  const Scene = scene && scenes[scene];
  return (
    <>
      <div id="slot" data-clicks={clicks} onClick={() => setClicks((count) => count + 1)}>
        {Scene && <Scene />}
      </div>
      <main>
        <h1>{t('title')}</h1>
        <h2>Zwei</h2>
        <h3>Drei</h3>
        <p style={{ padding: 'var(--space-4)' }}>
          <a href="/spenden">Spenden</a> <button>Los</button> <input aria-label="Suche" />
        </p>
        <ToastContainer autoClose={false} position="top-right" />
      </main>
    </>
  );
}

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <I18nextProvider i18n={i18n}>
      <Host />
    </I18nextProvider>
  </StrictMode>,
);
