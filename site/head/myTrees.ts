import { publicTreeOf } from '@arbolitos/domain/donations/treeRow.ts';
import { portraitOf } from '@arbolitos/domain/life/story.ts';
import { SUPABASE_URL } from '../backend/connection.ts';
import { askEarly } from '../backend/treeRow.ts';

// The photo comes while React draws the page. Any sooner, it would hold up the scripts, and with them the name.
const loaded = new Promise((resolve) => addEventListener('load', resolve));

void Promise.all([askEarly(), loaded]).then(([row]) => {
  const photo = row && portraitOf(publicTreeOf(row, SUPABASE_URL));
  if (photo) new Image().src = photo.url;
});
