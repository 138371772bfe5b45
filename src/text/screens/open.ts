import { wording } from '../wording.js';

export const openWords = wording({
  notOpened: ['That could not be opened', 'Não foi possível abrir'],
  unchanged: ['Nothing has been changed.', 'Nada foi alterado.'],
  gone: [
    'This is not saved in this browser any more: another tab deleted it, or the browser’s data was cleared.',
    'Isto já não está guardado neste navegador: outro separador apagou-o, ou os dados do navegador foram limpos.',
  ],
  saveAgain: ['Save it again', 'Guardar de novo'],
  notLoaded: [
    'The file, or the part of Bordada that reads it, could not be loaded. Check the connection and try again.',
    'Não foi possível carregar o ficheiro, ou a parte do Bordada que o lê. Verifique a ligação à rede e tente de novo.',
  ],
});
