import {
  ArbolitosProvider,
  Button,
  Carousel,
  Drawer,
  JumpLinks,
  LightProvider,
  PrivacyNote,
  SiteHeader,
  Tabs,
  useToast,
} from 'arbolitos';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from './Card.tsx';

const SITE = 'https://trees.example/';

function Parts() {
  const showToast = useToast();
  const [tab, setTab] = useState('Oak');
  const tabs = ['Oak', 'Pine'].map((id) => ({ id, label: id, content: id }));
  return (
    <>
      <SiteHeader name="Trees" page={{ route: 'home' }} />
      <Tabs label="Species" tabs={tabs} selected={tab} onSelect={setTab} />
      <Button onClick={() => showToast({ title: 'Planted' })}>Plant</Button>
      <Drawer title="Tools" openLabel="Open the tools" icon="+">
        A spade
      </Drawer>
      <JumpLinks targets={[{ id: 'roots', title: 'To the roots' }]} />
      <Carousel label="Seeds">
        {[1, 2, 3, 4, 5, 6].map((seed) => (
          <p key={seed}>Seed {seed}</p>
        ))}
      </Carousel>
      <h2 id="roots">Roots</h2>
    </>
  );
}

const Sample = ({ name }: { name: string }) => (
  <div data-testid={name}>
    <Button variant="primary">{name}</Button>
    <PrivacyNote purpose="" />
  </div>
);

const HostWords = () => <p>{useTranslation('common').t('title')}</p>;

function Family() {
  const [hasSibling, setHasSibling] = useState(true);
  return (
    <>
      <ArbolitosProvider
        scoped
        language="en"
        siteUrl={SITE}
        theme={{ color: { lemon: 'rgb(255, 0, 0)' }, radius: { pill: '3px' } }}
        words={{ common: { form: { privacyLink: 'Small print' } } }}
      >
        <Sample name="outer" />
        <LightProvider scoped theme={{ color: { lemon: 'rgb(0, 0, 255)' } }}>
          <Sample name="inner" />
        </LightProvider>
        <ArbolitosProvider language="es">
          <Sample name="spanish" />
        </ArbolitosProvider>
      </ArbolitosProvider>
      {hasSibling && (
        <LightProvider scoped language="es" theme={{ color: { lemon: 'rgb(0, 255, 0)' } }}>
          <Sample name="sibling" />
          <HostWords />
          <Button onClick={() => setHasSibling(false)}>Leave</Button>
        </LightProvider>
      )}
    </>
  );
}

export const scenes = {
  card: () => (
    <ArbolitosProvider scoped language="en" siteUrl={SITE}>
      <Card />
    </ArbolitosProvider>
  ),
  lightCard: () => (
    <LightProvider scoped language="en" siteUrl={SITE}>
      <Card />
    </LightProvider>
  ),
  pageCard: () => (
    <ArbolitosProvider language="en" siteUrl={SITE}>
      <Card />
    </ArbolitosProvider>
  ),
  parts: () => (
    <LightProvider scoped language="en" surface="paper">
      <Parts />
    </LightProvider>
  ),
  family: Family,
};
