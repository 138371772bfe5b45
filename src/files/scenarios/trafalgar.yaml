# 21 October 1805, about noon. Names and the order of sailing are historical; each ship takes the nearest class.
version: 1
name: Trafalgar
table: { width: 120, height: 120 }
wind: W
lastTurn: 12
# prettier-ignore
ships:
  # Nelson's weather column
  - { id: victory, name: Victory, side: blue, class: 1st-rate, x: 66, y: 64, heading: 90, crew: veteran, nation: britain }
  - { id: temeraire, name: Temeraire, side: blue, class: 2nd-rate, x: 61, y: 65.9, heading: 90, crew: veteran, nation: britain }
  - { id: hms-neptune, name: HMS Neptune, side: blue, class: 2nd-rate, x: 56, y: 64.8, heading: 90, crew: veteran, nation: britain }
  - { id: leviathan, name: Leviathan, side: blue, class: 3rd-rate-large, x: 51, y: 66.7, heading: 90, crew: veteran, nation: britain }
  - { id: conqueror, name: Conqueror, side: blue, class: 3rd-rate-large, x: 46, y: 65.6, heading: 90, crew: veteran, nation: britain }
  - { id: britannia, name: Britannia, side: blue, class: 1st-rate, x: 41, y: 67.5, heading: 90, crew: veteran, nation: britain }
  - { id: agamemnon, name: Agamemnon, side: blue, class: 3rd-rate-small, x: 36, y: 66.4, heading: 90, crew: veteran, nation: britain }
  - { id: ajax, name: Ajax, side: blue, class: 3rd-rate-large, x: 31, y: 68.3, heading: 90, crew: veteran, nation: britain }
  - { id: orion, name: Orion, side: blue, class: 3rd-rate-large, x: 26, y: 67.2, heading: 90, crew: veteran, nation: britain }
  - { id: minotaur, name: Minotaur, side: blue, class: 3rd-rate-large, x: 21, y: 69.1, heading: 90, crew: veteran, nation: britain }
  - { id: spartiate, name: Spartiate, side: blue, class: 3rd-rate-large, x: 16, y: 68, heading: 90, crew: veteran, nation: britain }
  # Separated in the night
  - { id: africa, name: Africa, side: blue, class: 3rd-rate-small, x: 62, y: 108, heading: 135, crew: veteran, nation: britain }
  # Collingwood's lee column
  - { id: royal-sovereign, name: Royal Sovereign, side: blue, class: 1st-rate, x: 71, y: 48, heading: 80, crew: veteran, nation: britain }
  - { id: belleisle, name: Belleisle, side: blue, class: 3rd-rate-large, x: 66.3, y: 45.5, heading: 80, crew: veteran, nation: britain }
  - { id: mars, name: Mars, side: blue, class: 3rd-rate-large, x: 61.6, y: 46, heading: 80, crew: veteran, nation: britain }
  - { id: tonnant, name: Tonnant, side: blue, class: 3rd-rate-large, x: 56.9, y: 43.5, heading: 80, crew: veteran, nation: britain }
  - { id: bellerophon, name: Bellerophon, side: blue, class: 3rd-rate-large, x: 52.2, y: 44, heading: 80, crew: veteran, nation: britain }
  - { id: colossus, name: Colossus, side: blue, class: 3rd-rate-large, x: 47.5, y: 41.5, heading: 80, crew: veteran, nation: britain }
  - { id: hms-achille, name: HMS Achille, side: blue, class: 3rd-rate-large, x: 42.8, y: 42, heading: 80, crew: veteran, nation: britain }
  - { id: dreadnought, name: Dreadnought, side: blue, class: 2nd-rate, x: 38.1, y: 39.5, heading: 80, crew: veteran, nation: britain }
  - { id: polyphemus, name: Polyphemus, side: blue, class: 3rd-rate-small, x: 33.4, y: 40, heading: 80, crew: veteran, nation: britain }
  - { id: revenge, name: Revenge, side: blue, class: 3rd-rate-large, x: 28.7, y: 37.5, heading: 80, crew: veteran, nation: britain }
  - { id: hms-swiftsure, name: HMS Swiftsure, side: blue, class: 3rd-rate-large, x: 24, y: 38, heading: 80, crew: veteran, nation: britain }
  - { id: defiance, name: Defiance, side: blue, class: 3rd-rate-large, x: 19.3, y: 35.5, heading: 80, crew: veteran, nation: britain }
  - { id: thunderer, name: Thunderer, side: blue, class: 3rd-rate-large, x: 14.6, y: 36, heading: 80, crew: veteran, nation: britain }
  - { id: defence, name: Defence, side: blue, class: 3rd-rate-large, x: 9.9, y: 33.5, heading: 80, crew: veteran, nation: britain }
  - { id: prince, name: Prince, side: blue, class: 2nd-rate, x: 5.2, y: 34, heading: 80, crew: veteran, nation: britain }
  # The Combined Fleet, from van to rear
  - { id: neptuno, name: Neptuno, side: red, class: 3rd-rate-large, x: 78, y: 101, heading: 337, sails: light, nation: spain }
  - { id: scipion, name: Scipion, side: red, class: 3rd-rate-large, x: 82.2, y: 98, heading: 339, sails: light, nation: france }
  - { id: rayo, name: Rayo, side: red, class: 2nd-rate, x: 80.3, y: 95, heading: 340, sails: light, nation: spain }
  - { id: formidable, name: Formidable, side: red, class: 3rd-rate-large, x: 84.4, y: 92, heading: 341, sails: light, nation: france }
  - { id: duguay-trouin, name: Duguay-Trouin, side: red, class: 3rd-rate-large, x: 82.4, y: 89, heading: 343, sails: light, nation: france }
  - { id: mont-blanc, name: Mont-Blanc, side: red, class: 3rd-rate-large, x: 86.3, y: 86, heading: 344, sails: light, nation: france }
  - { id: san-francisco-de-asis, name: San Francisco de Asís, side: red, class: 3rd-rate-large, x: 84.1, y: 83, heading: 345, sails: light, nation: spain }
  - { id: san-agustin, name: San Agustín, side: red, class: 3rd-rate-large, x: 87.8, y: 80, heading: 347, sails: light, nation: spain }
  - { id: heros, name: Héros, side: red, class: 3rd-rate-large, x: 85.5, y: 77, heading: 348, sails: light, nation: france }
  - { id: santisima-trinidad, name: Santísima Trinidad, side: red, class: 1st-rate, x: 89.1, y: 74, heading: 350, sails: light, nation: spain }
  - { id: bucentaure, name: Bucentaure, side: red, class: 3rd-rate-large, x: 86.6, y: 71, heading: 351, sails: light, nation: france }
  - { id: redoutable, name: Redoutable, side: red, class: 3rd-rate-large, x: 90, y: 68, heading: 353, sails: light, nation: france }
  - { id: san-justo, name: San Justo, side: red, class: 3rd-rate-large, x: 87.4, y: 65, heading: 354, sails: light, nation: spain }
  - { id: neptune, name: Neptune, side: red, class: 3rd-rate-large, x: 90.6, y: 62, heading: 356, sails: light, nation: france }
  - { id: san-leandro, name: San Leandro, side: red, class: 3rd-rate-small, x: 87.8, y: 59, heading: 357, sails: light, nation: spain }
  - { id: santa-ana, name: Santa Ana, side: red, class: 1st-rate, x: 91, y: 56, heading: 359, sails: light, nation: spain }
  - { id: indomptable, name: Indomptable, side: red, class: 3rd-rate-large, x: 88, y: 53, heading: 0, sails: light, nation: france }
  - { id: fougueux, name: Fougueux, side: red, class: 3rd-rate-large, x: 91, y: 50, heading: 1, sails: light, nation: france }
  - { id: intrepide, name: Intrépide, side: red, class: 3rd-rate-large, x: 87.8, y: 47, heading: 3, sails: light, nation: france }
  - { id: monarca, name: Monarca, side: red, class: 3rd-rate-large, x: 90.6, y: 44, heading: 4, sails: light, nation: spain }
  - { id: pluton, name: Pluton, side: red, class: 3rd-rate-large, x: 87.4, y: 41, heading: 6, sails: light, nation: france }
  - { id: bahama, name: Bahama, side: red, class: 3rd-rate-large, x: 90, y: 38, heading: 7, sails: light, nation: spain }
  - { id: aigle, name: Aigle, side: red, class: 3rd-rate-large, x: 86.6, y: 35, heading: 9, sails: light, nation: france }
  - { id: montanes, name: Montañés, side: red, class: 3rd-rate-large, x: 89.1, y: 32, heading: 10, sails: light, nation: spain }
  - { id: algesiras, name: Algésiras, side: red, class: 3rd-rate-large, x: 85.5, y: 29, heading: 12, sails: light, nation: france }
  - { id: argonauta, name: Argonauta, side: red, class: 3rd-rate-large, x: 87.8, y: 26, heading: 13, sails: light, nation: spain }
  - { id: swiftsure, name: Swiftsure, side: red, class: 3rd-rate-large, x: 84.1, y: 23, heading: 15, sails: light, nation: france }
  - { id: argonaute, name: Argonaute, side: red, class: 3rd-rate-large, x: 86.3, y: 20, heading: 16, sails: light, nation: france }
  - { id: san-ildefonso, name: San Ildefonso, side: red, class: 3rd-rate-large, x: 82.4, y: 17, heading: 17, sails: light, nation: spain }
  - { id: achille, name: Achille, side: red, class: 3rd-rate-large, x: 84.4, y: 14, heading: 19, sails: light, nation: france }
  - { id: principe-de-asturias, name: Príncipe de Asturias, side: red, class: 1st-rate, x: 80.3, y: 11, heading: 20, sails: light, nation: spain }
  - { id: berwick, name: Berwick, side: red, class: 3rd-rate-large, x: 82.2, y: 8, heading: 21, sails: light, nation: france }
  - { id: san-juan-nepomuceno, name: San Juan Nepomuceno, side: red, class: 3rd-rate-large, x: 78, y: 5, heading: 23, sails: light, nation: spain }
