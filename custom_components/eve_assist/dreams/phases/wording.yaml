# What two claims may differ in and still say the same.
# idle: words that are left out. An article that marks a case stays, as it tells who does what.
# same: each list counts as its first word.
# fronted: a phrase that opens a sentence with one of these may also stand at its end.
da: {idle: faktisk forresten vores, same: [er ligger står], fronted: i på om hver}
de:
  idle: der die das ein eine unser unsere übrigens eigentlich also halt
  same: [ist liegt steht, sind liegen stehen, den einen unseren, dem einem unserem]
  fronted: am im um in auf an jeden jede jedes bei beim unter hinter neben
en:
  idle: the an our actually anyway
  same: [is are]
  fronted: in on at every each under behind during
es: {idle: el la los las nuestro nuestra, same: [], fronted: en cada}
fr: {idle: le la les l notre nos, same: [], fronted: en dans chaque}
it: {idle: il lo la l i gli le nostro nostra, same: [], fronted: in ogni}
nl: {idle: de het ons onze eigenlijk trouwens, same: [is ligt staat], fronted: op in om elke}
pl: {idle: nasz nasza nasze właściwie, same: [jest leży stoi], fronted: w we na o}
pt: {idle: o os as nosso nossa, same: [], fronted: em no na}
sv: {idle: faktiskt förresten våra vårt, same: [är ligger står], fronted: i på om varje}
