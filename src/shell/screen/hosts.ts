import type { Scene } from '@babylonjs/core/scene';
import type { Overlay } from '../../ui/Overlay';
import type { HudHost, SceneHost } from '../game';
import { byId } from '../page/dom';
import type { PageServices } from '../page/PageServices';

export function createSceneHost(scene: Scene, overlay: Overlay): SceneHost {
  return {
    scene,
    font: overlay.theme.font,
    get reducedMotion() {
      return overlay.reducedMotion;
    },
    flashEdges() {
      const edges = byId('alarm');
      // At most one a second, so that a string of losses never strobes.
      if (!overlay.reducedMotion && edges.getAnimations().length === 0)
        edges.animate({ opacity: [0, 1, 0], offset: [0, 0.1] }, 1000);
    },
  };
}

export function createHudHost(page: PageServices, overlay: Overlay, openMenu: () => void): HudHost {
  const { speaker, preferences, openLauncher, openReview } = page;
  return {
    overlay,
    speaker,
    get muted() {
      return preferences.settings.value.muted;
    },
    toggleMute: () => preferences.toggleMute(),
    openMenu,
    openLauncher,
    openReview,
  };
}
