# After the floor lamp, the Stehlampe, was switched on; for `open`, after a blind was closed; for
# `more` and `less`, after the Sonos was turned up.
en:
  elsewhere: [and in the Flur too, the Laterne as well, same in the Flur please, turn on the Laterne too, do that in the Flur too]
  switch_off: [turn it off again, switch it back off, "turn that off, please", off again]
  open: [open it again, open it back up]
  more: [a bit more, even more, a little more please, more]
  less: [a bit less]
  none: ["no, in the Flur", and not in the Flur, "and in the Flur?", and in the Flur in ten minutes, and in the Flur if it is dark,
    and turn off the Laterne too, the Flur, and the kettle too, is it off, it is off again, don't turn it off, turn it off later,
    turn it on again, a bit more, turn the music off again, and in the attic too, then the Laterne, "sorry, the Laterne too"]
de:
  elsewhere: [und im Flur, im Flur bitte auch, die Laterne auch, mach die Laterne auch an, und auf dem Flur, das gleiche im Flur]
  switch_off: [mach sie wieder aus, mach das bitte aus, wieder aus, schalt sie aus, kannst du sie wieder ausmachen, mach's aus]
  open: [mach ihn wieder auf]
  more: [noch ein bisschen, noch mehr, bitte noch etwas mehr]
  less: [etwas weniger]
  none: ["nein, im Flur", und im Flur nicht, "und im Flur?", und gleich im Flur, und im Flur aus, ist sie wieder aus, mach die Musik aus,
    mach sie morgen aus, lass sie an, dann eben die Laterne]
nl:
  elsewhere: [en in de Flur ook, de Laterne ook, doe ook de Laterne aan, en op de Flur]
  switch_off: [doe hem weer uit, zet het maar weer uit, doe maar weer uit, zet die uit]
  open: [doe ze weer open]
  more: [nog een beetje, nog iets meer]
  less: [iets minder]
  none: ["nee, in de Flur", en in de Flur niet, is hij weer uit, doe hem straks uit, zet de muziek uit]
fr:
  elsewhere: [et dans le Flur aussi, la Laterne aussi, pareil dans le Flur]
  switch_off: [éteins-la, éteins-le de nouveau, éteins ça]
  open: [rouvre-le]
  more: [encore un peu, un peu plus]
  less: [un peu moins]
  none: ["non, dans le Flur", et pas dans le Flur, éteins la musique, ne l'éteins pas]
es:
  elsewhere: [y en el Flur también, la Laterne también]
  switch_off: [apágala, apágala otra vez, vuelve a apagarla]
  open: [ábrela otra vez]
  more: [un poco más, otro poco]
  less: [un poco menos]
  none: ["no, en el Flur", y en el Flur no, apaga la música, no la apagues]
it:
  elsewhere: [anche nel Flur, e anche la Laterne]
  switch_off: [spegnila, spegnila di nuovo]
  open: [riaprila]
  more: [ancora un po', un po' di più]
  less: [un po' meno]
  none: ["no, nel Flur", e non nel Flur, spegni la musica, non spegnerla, dimmi anche nel Flur]
pt:
  elsewhere: [e no Flur também, a Laterne também]
  switch_off: [desliga-a outra vez, apaga ela, desliga isso]
  open: [abre-a de novo]
  more: [mais um pouco, um pouco mais]
  less: [um pouco menos]
  none: ["não, no Flur", e no Flur não, desliga a música]
pl:
  elsewhere: [i w Flur też, Laterne również]
  switch_off: [wyłącz ją, zgaś to z powrotem]
  open: [otwórz ją znowu]
  more: [jeszcze trochę, jeszcze bardziej]
  less: [trochę mniej]
  none: ["nie, w Flur", nie wyłączaj jej, wyłącz muzykę, sprawdź też w Flur, zerknij też w Flur]
sv:
  elsewhere: [och i Flur också, Laterne också]
  switch_off: [släck den igen, stäng av den]
  open: [öppna den igen]
  more: [lite till, ännu mer]
  less: [lite mindre]
  none: ["nej, i Flur", och inte i Flur, stäng av musiken, stäng den]
da:
  elsewhere: [og i Flur også, også Laterne]
  switch_off: [sluk den igen, sluk for det]
  open: [åbn den igen]
  more: [lidt mere, endnu mere]
  less: [lidt mindre]
  none: ["nej, i Flur", og ikke i Flur, sluk for musikken]
