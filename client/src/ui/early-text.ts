// The few sentences that may be needed before the pack, and its text, has arrived.

export const EARLY_TEXT: Record<string, string> = {
  en: `
splash-loading = Lighting the lanterns…
splash-waiting = The server is not ready. Trying again…
splash-retry = Try again
server-unreachable = The server is not answering. Try again in a moment.
failure-unreachable = The server is not answering. It may be restarting, or your connection may be down.
failure-outdated = The game has been updated, but this browser still has the old version. Reload the page.
failure-graphics = This browser cannot draw the game. Turn on hardware acceleration, or try another browser with WebGL 2.
failure-load_failed = The server could not load your hero. Nothing has been lost.
`,
  'pt-BR': `
splash-loading = Acendendo as lanternas…
splash-waiting = O servidor não está pronto. Tentando de novo…
splash-retry = Tentar de novo
server-unreachable = O servidor não responde. Tente de novo daqui a pouco.
failure-unreachable = O servidor não responde. Ele pode estar reiniciando, ou a sua conexão caiu.
failure-outdated = O jogo foi atualizado, mas este navegador ainda tem a versão antiga. Recarregue a página.
failure-graphics = Este navegador não consegue desenhar o jogo. Ative a aceleração de hardware ou use outro navegador com WebGL 2.
failure-load_failed = O servidor não conseguiu carregar o seu herói. Nada foi perdido.
`,
};
