// Runs the whole game in a page, less the work that only eyes and ears would notice.

import type { Page } from '@playwright/test';

/** Call it before the page loads. */
export async function spareTheMachine(page: Page): Promise<void> {
  for (const script of [muffle, leaveUnpainted, slowFrames]) await page.addInitScript(script);
  if (process.env.YVALDIS_UNWATCHED) await page.addInitScript(turnTransparent);
  // Each test's server would otherwise compress the client and the pack afresh.
  await page.setExtraHTTPHeaders({ 'accept-encoding': 'identity' });
}

function muffle(): void {
  localStorage['yvaldis-settings'] ??= JSON.stringify({ volumes: { master: 0 } });
  // A muted game plays nothing, but the mixer would still be run on the silence.
  window.AudioContext = class extends AudioContext {
    constructor() {
      super({ sampleRate: 8000, latencyHint: 'playback' });
      void this.suspend();
    }

    override async resume(): Promise<void> {}
  };
}

/** Shaders are still compiled, and everything is still handed over to be drawn. */
function leaveUnpainted(): void {
  const calls = ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced'] as const;
  // A canvas that has been cleared is read back and shown, though nothing is on it.
  for (const call of [...calls, 'clear'] as const) WebGL2RenderingContext.prototype[call] = () => {};
  // Without this extension, three.js draws a batch through the calls above.
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (this: WebGL2RenderingContext, name: string) {
    return name === 'WEBGL_multi_draw' ? null : Reflect.apply(getExtension, this, [name]);
  } as typeof getExtension;
}

/** The interface is laid out, animated and hit as ever, but a screenshot would be blank. */
function turnTransparent(): void {
  const style = new CSSStyleSheet();
  style.replaceSync('html { opacity: 0 }');
  document.adoptedStyleSheets.push(style);
  // The island's picture is only turned into its four million pixels when a map first copies it.
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...what: unknown[]) {
    if (!this.canvas.closest('.minimap')) Reflect.apply(drawImage, this, what);
  };
}

function slowFrames(): void {
  const frameMilliseconds = 60;
  window.requestAnimationFrame = (frame) =>
    window.setTimeout(() => frame(performance.now()), frameMilliseconds);
  window.cancelAnimationFrame = (frame) => window.clearTimeout(frame);
  // One endless animation keeps the browser composing sixty frames a second.
  const style = new CSSStyleSheet();
  style.replaceSync('*, ::before, ::after { animation-iteration-count: 1 !important }');
  document.adoptedStyleSheets.push(style);
}
