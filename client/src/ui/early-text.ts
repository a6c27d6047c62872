// The few sentences that may be needed before the pack, and its text, has arrived.

export const EARLY_TEXT: Record<string, string> = {
  en: `
early-loading = Lighting the lanterns…
early-unreachable = The server is not answering. Trying again…
early-no-webgl = This browser cannot draw the game. Turn on hardware acceleration, or try another browser with WebGL 2.
`,
  'pt-BR': `
early-loading = Acendendo as lanternas…
early-unreachable = O servidor não responde. Tentando de novo…
early-no-webgl = Este navegador não consegue desenhar o jogo. Ative a aceleração de hardware ou use outro navegador com WebGL 2.
`,
};
