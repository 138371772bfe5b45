import { wording } from '../wording.js';

/** Why a file is no fleet, by the fault in src/files/fleet/problem.ts. */
export const fleetErrors = wording({
  unknown: [
    'this is not a fleet that Bordada reads; give a list from New Recruit or BattleScribe (.ros, .rosz or JSON), a Bordada fleet file, or a spreadsheet (.xlsx or CSV) with the columns Name and Class',
    'isto não é uma frota que o Bordada leia; indique uma lista do New Recruit ou do BattleScribe (.ros, .rosz ou JSON), um ficheiro de frota do Bordada, ou uma folha de cálculo (.xlsx ou CSV) com as colunas Nome e Classe',
  ],
  'other-game': [
    'this list is for another game, {{found}}, and not for Black Seas',
    'esta lista é de outro jogo, {{found}}, e não de Black Seas',
  ],
  catalogue: [
    'this is a catalogue, from which lists are built, and not a list; export your roster from New Recruit or BattleScribe',
    'isto é um catálogo, a partir do qual se fazem listas, e não uma lista; exporte a sua lista do New Recruit ou do BattleScribe',
  ],
  'game-system': [
    'this is a game system, the catalogue of a whole game, and not a list; export your roster from New Recruit or BattleScribe',
    'isto é um sistema de jogo, o catálogo de um jogo inteiro, e não uma lista; exporte a sua lista do New Recruit ou do BattleScribe',
  ],
  situation: [
    'this is a situation, which describes one shot, and not a fleet',
    'isto é uma situação, que descreve um tiro, e não uma frota',
  ],
  scenario: ['this is a scenario, and not a fleet', 'isto é um cenário, e não uma frota'],
  ruleset: ['this is a ruleset, and not a fleet', 'isto é um ficheiro de regras, e não uma frota'],
  record: [
    'this is the record of a battle, and not a fleet',
    'isto é o registo de uma batalha, e não uma frota',
  ],
  workbook: [
    'this is an office document of a kind that Bordada does not read; save the sheet as .xlsx or CSV, with no password, and give that',
    'isto é um documento de escritório de um tipo que o Bordada não lê; guarde a folha como .xlsx ou CSV, sem palavra-passe, e indique esse ficheiro',
  ],
  'damaged-workbook': [
    'the workbook is damaged or cut short; save it again',
    'o livro está danificado ou incompleto; guarde-o de novo',
  ],
  'no-table': [
    'no sheet of this workbook lists ships; give a sheet a row of headings, such as Name and Class',
    'nenhuma folha deste livro tem navios; ponha numa folha uma linha de títulos, como Nome e Classe',
  ],
  xml: [
    'the XML is damaged or cut short; export the list again',
    'o XML está danificado ou incompleto; exporte a lista de novo',
  ],
  entities: [
    'the XML declares a DOCTYPE or an entity; no list does, and entities are refused',
    'o XML declara um DOCTYPE ou uma entidade; nenhuma lista o faz, e as entidades são recusadas',
  ],
  zip: [
    'the zip is damaged, cut short or locked with a password; export the list again',
    'o zip está danificado, incompleto ou protegido por palavra-passe; exporte a lista de novo',
  ],
  'zip-empty': ['the zip is empty: it holds no list', 'o zip está vazio: não tem nenhuma lista'],
  'zip-several': [
    'the zip holds several files; unpack it and give the one list',
    'o zip tem vários ficheiros; descomprima-o e indique só a lista',
  ],
  quote: [
    'a quote opened on this row is not closed where its cell ends; is the file cut short?',
    'há aspas abertas nesta linha que não fecham no fim da célula; estará o ficheiro incompleto?',
  ],
  'stray-cell': [
    'this row has more cells than the header; give each column a heading, and put text that has the separator in quotes',
    'esta linha tem mais células do que o cabeçalho; dê um título a cada coluna, e ponha entre aspas o texto que tenha o separador',
  ],
  'same-column': ['the column "{{found}}" is there twice', 'a coluna "{{found}}" aparece duas vezes'],
  'no-class': [
    'this row is no ship: she needs a class, or her own size and ship points',
    'esta linha não é um navio: precisa de uma classe, ou de tamanho e pontos do navio próprios',
  ],
});
