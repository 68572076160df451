# For each language: a question about a value and its reply, the same about the past, a question
# about a window with both replies, and what EVE then says.
en:
  value: ["How warm is it in the {}?", "It is {} degrees at the moment."]
  past: "How warm was it in the {}?"
  state: ["Can you check if the {} window is open?", "Yes, it is open.", "No, it's closed."]
  answers: [Bedroom Thermometer is at 16.4 °C., Yes. Bedroom Contact is open.]
de:
  value: ["Wie viel Grad haben wir im {}?", "Es sind gerade {} Grad."]
  past: "Wie viel Grad hatten wir im {}?"
  state: ["Schau mal, ob im {} das Fenster offen ist", "Ja, es ist offen.", "Nein, es ist zu."]
  answers: ["Bedroom Thermometer liegt bei 16,4 °C.", Ja. Bedroom Contact ist offen.]
nl:
  value: ["Hoeveel graden is het in de {}?", "Het is er nu {} graden."]
  past: "Hoeveel graden was het in de {}?"
  state: ["Kijk eens of het {}raam openstaat", "Ja, het staat open.", "Nee, het is dicht."]
  answers: ["Bedroom Thermometer staat op 16,4 °C.", Ja. Bedroom Contact is open.]
fr:
  value: ["Il fait combien dans la {} ?", "Il fait {} degrés."]
  past: "Il faisait combien dans la {} ?"
  state: ["Vérifie si la fenêtre de la {} est ouverte", "Oui, elle est ouverte.", "Non, elle est fermée."]
  answers: ["Bedroom Thermometer indique 16,4 °C.", "Oui. Bedroom Contact : ouvert."]
es:
  value: ["¿Cuántos grados hace en la {}?", "Hace {} grados."]
  past: "¿Cuántos grados hacía en la {}?"
  state: ["Mira si la ventana de la {} está abierta", "Sí, está abierta.", "No, está cerrada."]
  answers: ["Bedroom Thermometer marca 16,4 °C.", "Sí. Bedroom Contact: abierto."]
it:
  value: ["Quanti gradi ci sono in {}?", "Ci sono {} gradi."]
  past: "Quanti gradi c'erano in {}?"
  state: ["Controlla se la finestra della {} è aperta", "Sì, è aperta.", "No, è chiusa."]
  answers: ["Bedroom Thermometer segna 16,4 °C.", "Sì. Bedroom Contact: aperto."]
pt:
  value: ["Quantos graus estão na {}?", "Estão {} graus."]
  past: "Quantos graus estavam na {}?"
  state: ["Verifica se a janela da {} está aberta", "Sim, está aberta.", "Não, está fechada."]
  answers: ["Bedroom Thermometer marca 16,4 °C.", "Sim. Bedroom Contact: aberto."]
pl:
  value: ["Ile stopni jest w {}?", "Jest {} stopnia."]
  past: "Ile stopni było w {}?"
  state: ["Zobacz, czy okno w {} jest otwarte", "Tak, jest otwarte.", "Nie, jest zamknięte."]
  answers: ["Bedroom Thermometer wskazuje 16,4 °C.", "Tak. Bedroom Contact: otwarte."]
sv:
  value: ["Hur många grader är det i {}?", "Det är {} grader."]
  past: "Hur många grader var det i {}?"
  state: ["Kolla om fönstret i {} är öppet", "Ja, det är öppet.", "Nej, det är stängt."]
  answers: ["Bedroom Thermometer visar 16,4 °C.", "Ja. Bedroom Contact: öppet."]
da:
  value: ["Hvor mange grader er der i {}?", "Der er {} grader."]
  past: "Hvor mange grader var der i {}?"
  state: ["Tjek om vinduet i {} er åbent", "Ja, det er åbent.", "Nej, det er lukket."]
  answers: ["Bedroom Thermometer viser 16,4 °C.", "Ja. Bedroom Contact: åben."]
