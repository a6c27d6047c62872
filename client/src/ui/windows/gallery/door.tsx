// Fetches the gallery's code when it is first opened, since only the sandbox has a use for it.

import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { refusals } from '../../../state/feeds';
import { closeWindow } from '../../../state/windows';

function giveUp(): void {
  closeWindow('gallery');
  refusals.post({ key: 'server-unreachable', args: {} });
}

export function GalleryWindow() {
  const [gallery, setGallery] = useState<ComponentChildren>(null);
  useEffect(() => {
    import('./gallery').then(({ Gallery }) => setGallery(<Gallery />), giveUp);
  }, []);
  return gallery;
}
