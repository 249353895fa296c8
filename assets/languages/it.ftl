# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Friendly and brief, with «tu». Buttons are imperatives. No article stands before a number or a date that is an argument.
# tile: tessera (big, small: grande, piccola; alta would read as its place on the board)
# cell: casella
# board: griglia (layer: strato)
# move: mossa
# mode: modalità
# merge, join: unire, unione
# row, column: riga, colonna
# score: punteggio (on the panel: punti)
# best (score): record
# undo, redo: annulla, ripeti
# hint: indizio (with help: con aiuto)
# coach: coach
# review: revisione (analysis: analisi)
# replay: replay (the verb: rivedere)
# run: corsa
# race: gara (clock: cronometro, tempo)
# daily puzzle: sfida del giorno
# streak: serie
# theme: tema
# lesson: lezione
# practice: esercizi (a practice game: allenamento)
# corner: angolo
# chain: catena
# autoplay: autopilota
# the five grades: Migliore, Buona, Imprecisa, Errore, Svarione (fault: sbaglio)

## Numbers, times and lists

percent = { $number }%
seconds = { $seconds } s
minutes = { $minutes } min { $seconds } s
whole-minutes = { $minutes } min
hours = { $hours } h { $minutes } min
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $count ->
    [one] { $count } punto
   *[other] { $count } punti
}
moves = { $count ->
    [one] { $count } mossa
   *[other] { $count } mosse
}
games = { $count ->
    [one] { $count } partita
   *[other] { $count } partite
}
top-tile = tessera max { $tile }
gain = +{ $points }

## Commands

move-left = Sinistra
move-right = Destra
move-up = Su
move-down = Giù
move-up-left = Su a sinistra
move-up-right = Su a destra
move-down-left = Giù a sinistra
move-down-right = Giù a destra
move-front = Davanti
move-back = Dietro
new-game = Nuova partita
undo = Annulla
redo = Ripeti
hint = Indizio
calendar = Calendario
own-game = Torna alla partita
share = Condividi
mute = Attiva/disattiva audio
autoplay = Autopilota
review = Revisione
replay = Replay
next-theme = Prossimo tema
themes = Temi
library = Le tue partite
settings = Impostazioni
menu = Menu
about = Informazioni
copy-code = Copia codice sfida
paste-code = Incolla partita o codice
save-picture = Salva immagine
export-game = Esporta partita
full-screen = Schermo intero
quit = Esci
confirm = Conferma
back = Indietro
close = Chiudi
next-control = Prossimo comando
faster = Più veloce
slower = Più lento
pause = Avvia o pausa
delete = Elimina
next-order = Cambia ordine
next-filter = Cambia filtro
customise = Personalizza
open-folder = Apri cartella dei temi
key-space = Spazio
key-number-pad = Num { $digit }
version = Versione { $version }
about-app = Fai scorrere le tessere, unisci quelle uguali e arriva a 2048. Ogni mossa è salvata e nulla finisce online.
about-credits = Software libero con licenza MIT. Il gioco 2048 è di Gabriele Cirulli. I caratteri sono Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn e DSEG.

## The play screen

score = Punti
best = Record
tutorial-slide = Premi una freccia o trascina sulla griglia. Tutte le tessere scorrono.
tutorial-join = Le tessere uguali si uniscono. Prova con queste:
tutorial-joined = Ecco un { $tile }! Ogni mossa aggiunge una tessera. Continua fino a { $target }.
tutorial-goal = Ogni mossa aggiunge una tessera. Unisci le coppie fino a { $target }.
welcome-help = Trovi le regole nel menu o premendo { $key }.
no-up-or-down = Qui non si muove in verticale. Usa { $keys }.
layer-front = Strato davanti
layer-back = Strato dietro
keep-going = Continua
win-waits = Hai vinto! Premi { $key } per continuare.
try-again = Riprova
record-best = Il tuo record!
new-best = Nuovo record!
new-game-begun = Nuova partita
earlier-game = Di nuovo all’ultima partita

## The coach

grade-best = Migliore
grade-good = Buona
grade-inaccuracy = Imprecisa
grade-mistake = Errore
grade-blunder = Svarione
as-good = Alla pari
no-move = Bloccata
risk = rischio { $percent }
risk-tip = { $count ->
    [one] { $percent } di rischio di perdere entro { $count } mossa
   *[other] { $percent } di rischio di perdere entro { $count } mosse
}
no-move-tip = Nessuna tessera può andare da questa parte
best-tip = La scelta del coach
as-good-tip = Il coach la distingue appena dalla mossa migliore
stop-autoplay = Ferma autopilota
stop-autoplay-tip = Fai una mossa per riprendere il controllo
autoplay-warning = Appena l’autopilota muove per te, il resto della partita non vale più per i record, anche se annulli le sue mosse.
autoplay-limit = L’autopilota si ferma a { $count } mosse, così la partita resta veloce da aprire.
pace = { $count }/s
pace-max = Max
accuracy = Precisione
only-move = Mossa forzata
verdict-forced = Hai giocato «{ $played }», l’unica mossa possibile.
verdict-best = Hai giocato «{ $played }». Il coach non vede di meglio.
verdict-good = Hai giocato «{ $played }». Era un po’ meglio «{ $best }».
review-offer = Rivedi la partita o fai valutare ogni mossa al coach.
no-faults = Nessun errore
no-faults-remark = Il coach avrebbe giocato più o meno come te.
review-is-advice = La partita non è finita: i voti conterebbero come aiuto.
grade-moves = Valuta le mosse
axis-safety = Sicurezza della tua griglia
axis-safe = Sicura
axis-lost = Persa

## Review

nothing-to-replay = Ancora nulla da rivedere
nothing-to-replay-advice = Fai qualche mossa o scegli una partita precedente.
move-of = Mossa { $place } di { $count }
move-number = Mossa { $number }
end-of-game = Fine della partita
latest-position = Posizione attuale
step-back = Indietro
step-on = Avanti
play-from-here = Gioca da qui

## Boards, rules and the daily puzzle

mode = { $rules } ({ $shape })
shape-hex = esagono
shape-cube = cubo
board-hex = Esagono
board-cube = Cubo
rules-classic = Classica
rules-quarter = Tanti 4
rules-even = Metà e metà
rules-cascade = Cascata
rules-tally = Sprint
about-classic = Un’unione per tessera a ogni mossa. L’originale.
about-cascade = Unioni a catena in una mossa, 4 punti l’una.
about-tally = Conta la somma delle tessere. Si finisce all’obiettivo.
streak = { $count ->
    [one] Serie di { $count } giorno
   *[other] Serie di { $count } giorni
}
no-streak = Nessuna serie
next-puzzle = Prossima sfida tra { $time }
today = Oggi
not-played = Non giocata
previous-month = Mese precedente
next-month = Mese successivo
result-copied = Risultato copiato. Mandalo a un amico.
play = Gioca
resume-game = Riprendi · { $points }
rows = Righe
columns = Colonne

## Your games

by-date = Per data
by-score = Per punti
by-top-tile = Per tessera
by-moves = Per mosse
by-time = Per durata
games-tab = Partite
filter-all = Tutte
filter-unfinished = Non finite
filter-finished = Finite
filter-won = Vinte
filter-unaided = Senza aiuto
filter-deleted = Eliminate
all-modes = Ogni modalità
next-mode = Modalità successiva
previous-mode = Modalità precedente
resume = Riprendi
open = Apri
restore = Ripristina
deleted = Partita eliminata
unreadable = { $count ->
    [one] { $count } illeggibile
   *[other] { $count } illeggibili
}
no-games-advice = Ogni partita resta qui dalla prima mossa, da riprendere o rivedere.
state-current = in corso
fact-date = Inizio
fact-moves = Mosse
fact-time = Tempo di gioco
aid-undo = con Annulla
aid-advice = con indizi
aid-autoplay = autopilota
aid-imported = importata
aid-setup = griglia inserita

## Statistics

counting = Calcolo…
no-statistics = Nessuna partita in questa modalità
no-statistics-advice = Gioca in modalità { $mode } per vedere qui punteggi e vittorie.
best-score = Record
win-rate = Vittorie
score-over-time = I tuoi punteggi
axis-points = Punti
axis-games = Una barra per partita
axis-runs = Ogni barra è la migliore di più partite
games-to-tile = { $games } fino a { $tile }

## Themes

follow-system = Come il sistema
import = Importa
import-theme-tip = Aggiungi un tema inviato da un amico
theme-installed = «{ $title }» è ora tra i tuoi temi.
themes-unwatched = I temi modificati richiederanno un riavvio del gioco: { $reason }
share-short = Condividi
share-theme-tip = Salva «{ $title }» in un solo file per un amico
group-featured = In evidenza
group-colors = Altri
group-accessible = Accessibili
group-own = I tuoi
no-own-themes = Non hai ancora temi tuoi
theme-deleted = Tema «{ $title }» eliminato
theme-shared = Salvato come { $file }. Chi lo riceve lo apre con Importa, in Temi.
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = Giorno
theme-midnight = Mezzanotte
theme-classic = Classico
theme-aurora = Aurora
theme-bubbles = Bolle
theme-letterpress = Tipografia
theme-arcade = Arcade
theme-cosmos = Cosmo
theme-lagoon = Laguna
theme-sakura = Sakura
theme-ember = Brace
theme-black = Nero puro
theme-dynasty = Dinastia
theme-berry = Bacche
theme-spectrum = Spettro
theme-candy = Caramella
theme-high-contrast = Alto contrasto
theme-colorblind = Daltonismo

## Theme studio

my-theme = { $title } personale
copy-of = Copia di { $title }
theme-name = Nome
done = Fatto
done-tip = Ogni modifica è già salvata
tab-style = Stile
stop-first = Piccole
stop-middle = Medie
stop-last = Grandi
add-middle = Aggiungi un terzo colore
remove-middle = Crea le tessere da due colori
remove = Rimuovi
shuffle = Sorprendimi
shade = Sfumatura
hue = Tinta
opacity = Opacità
color-field = Codice colore
not-a-color = Scrivi un colore come #e85d75, teal o rgb(40, 120, 200).
color-copied = Copiato { $color }
part-page = Pagina
part-board = Griglia
part-cell = Caselle
part-panel = Punti
part-accent = Accento
part-tile = Tessera { $tile }
fill = Colore
text = Testo
automatic = Auto
automatic-tip = Scegli il colore del testo in base al contrasto
contrast = Contrasto { $ratio }:1
picture = Immagine…
remove-picture = Togli immagine
corners = Angoli
gap = Distanza
outline = Contorno delle tessere
font = Carattere delle tessere
font-standard = Standard
font-rounded = Tondo
font-serif = Serif
font-digital = Digitale
font-field = Cerca caratteri installati
font-file = File…
no-such-font = Nessun carattere ha questo nome.
backdrop = Sfondo
dim = Velo
preview-on = Anteprima
shape-grid = Quadrati
vision = Simula il daltonismo
vision-typical = No
vision-no-green = Verde
vision-no-red = Rosso
vision-no-blue = Blu
fix = Correggi
fix-all = Correggi tutto
faint-text = { $part }: testo poco leggibile ({ $ratio }:1, servirebbe 4,5:1).
busy-backdrop = Il testo si legge male sullo sfondo.
alike-tiles = { $smaller } e { $larger }
alike-cell = { $tile } e una casella vuota
alike = { $pair } si somigliano.
alike-no-green = { $pair } si somigliano per chi non vede il verde.
alike-no-red = { $pair } si somigliano per chi non vede il rosso.
alike-no-blue = { $pair } si somigliano per chi non vede il blu.
share-theme = Salva per un amico…
duplicated = Ora modifichi la copia
theme-not-saved = Il tema non viene salvato: { $reason }
file-has-mistake = Errore nel file del tema
file-has-mistake-advice = Correggilo nel tuo editor, o premi Annulla per tornare all’ultima versione valida.
choose-picture = Scegli un’immagine
choose-font = Scegli un carattere
files-fonts = Caratteri
files-zips = File zip
edit = Modifica
edit-tip = Modifica «{ $title }»
new-theme-title = Il mio tema
save-copy = Salva una copia
file-came-late = Il file non è stato usato perché il suo tema non è più aperto.

## Racing and analysis

time-to-beat = record
tile-in-time = { $tile } in { $time }
behind-best = { $time } dal tuo record
record-time = Tempo record!
least-play-time = Tempo minimo
real-pace = Ritmo reale
pace-real = Reale
files-replays = Replay di 2048verse
board-or-code = può essere una griglia o un codice sfida; metti 0x prima di una griglia, o i trattini in un codice
analysis-empty = Clicca per mettere una tessera, o incolla una griglia.
analysis-over = In questa posizione la partita è finita.
place-tile = Metti la nuova tessera.
guide-tile = Clic su una casella vuota per un 2, clic destro per un 4. Oppure sceglila con le frecce e digita 2 o 4.
best-line = Linea ideale
best-line-tip = Per una sola estrazione delle nuove tessere. Clicca una mossa per giocare fin lì.
start-position = Inizio
edited-position = Modificata
other-branch = Altra variante: { $branch }
branch-of = Variante { $place } di { $count }
previous-branch = Variante precedente
next-branch = Variante successiva
other-tile-tip = La stessa mossa con un’altra nuova tessera, come variante
empty-board = Svuota
my-position = Dalla partita
my-position-tip = La posizione della tua partita. Conta come aiuto.
play-on-tip = Una nuova partita, che non vale per nessun record
copy-position = Copia posizione
paste-position = Incolla
position-copied = Posizione copiata
time-records = Tempi record
position-of = Posizione { $place } di { $count }
not-a-board = Non è una griglia del tipo 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = Calcolare le probabilità esatte richiede un minuto e { $megabytes } MB su disco.
solve = Risolvi 3×3
solving = Calcolo 3×3: { $percent }
solved = Il 3×3 è risolto. D’ora in poi lì il coach è esatto.
not-solved = Impossibile risolvere il 3×3: { $reason }
exact-chances = Esatto: probabilità di { $tile } con gioco perfetto
exact-scores = Esatto: punti futuri con gioco perfetto
exact-chance-tip = Con gioco perfetto, questa mossa porta a { $tile } con probabilità { $percent }
exact-score-tip = Con gioco perfetto, dopo questa mossa il resto della partita vale in media { $points } punti
exact-best-chance = Esatto: la tua mossa, «{ $played }», porta a { $tile } con probabilità { $own }.
exact-best-score = Esatto: dopo la tua mossa, «{ $played }», farai in media altri { $own } punti.
exact-less-chance = Esatto: «{ $best }» porta a { $tile } con probabilità { $most }; la tua mossa, «{ $played }», { $own }.
exact-less-score = Esatto: dopo «{ $best }» si fanno in media altri { $most } punti; dopo la tua mossa, «{ $played }», { $own }.

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = Dopo «{ $played }»
under-one-percent = meno dell’1%
free-cells = { $count ->
    [one] { $count } casella libera
   *[other] { $count } caselle libere
}
reason-none = Nessuna regola semplice spiega perché «{ $played }» è peggiore.
reason-dead-end = Rischio di perdere entro { $count } mosse dopo «{ $played }»: { $own }. Dopo una mossa migliore: { $least }.
reason-dead-end-here = Dopo «{ $played }», una tessera su un + può farti perdere entro { $count } mosse. Rischio: { $own }; con una mossa migliore, { $least }.
reason-leaves-corner = «{ $played }» toglie il tuo { $tile } dall’angolo, dove può cadere una tessera.
reason-missed-return = «{ $played }» perde l’occasione di mettere il tuo { $tile } in un angolo.
reason-boxed-in-here = Dopo «{ $played }», una tessera su un + può lasciarti solo «{ $forced }», fuori dall’angolo. Rischio: { $chance }.
reason-boxed-in = Dopo «{ $played }», una nuova tessera può cacciare il tuo { $tile } dall’angolo. Rischio: { $chance }.
reason-leaves-row = «{ $played }» toglie il tuo { $tile } dalla riga della tessera più grande.
reason-missed-pair = «{ $played }» separa due tessere { $tile } pronte a unirsi.
reason-open-row = «{ $played }» lascia un buco nella riga della tessera più grande, che così può scorrere.
reason-no-merge = «{ $played }» lascia una griglia affollata, senza unioni possibili.
reason-buried-tile = «{ $played }» chiude il tuo { $tile } fra tessere molto più grandi, dove non può unirsi a nulla.
reason-staircase = «{ $played }» isola il tuo { $tile } dalla tessera più grande, con tessere piccole o buchi in mezzo.
reason-missed-setup = «{ $played }» perde l’occasione di allineare due tessere { $tile }.
reason-no-room = «{ $played }» lascia solo { $own } invece di { $most }.
merit-takes-corner = Mette il tuo { $tile } in un angolo.
merit-fills-row = Riempie la tua riga.
merit-joins = Unisce due tessere { $tile }.
merit-lines-up = Allinea due tessere { $tile }.
merit-keeps-corner = Tiene il tuo { $tile } nell’angolo.
kind-dead-end = Rischiare lo stallo
kind-leaves-corner = Lasciare l’angolo
kind-missed-return = Mancare l’angolo
kind-boxed-in = Farsi incastrare
kind-leaves-row = Disfare la riga
kind-missed-pair = Separare una coppia
kind-open-row = Lasciare la riga aperta
kind-no-merge = Restare senza unioni
kind-buried-tile = Isolare una tessera piccola
kind-staircase = Spezzare la catena
kind-missed-setup = Non allineare una coppia
kind-no-room = Lasciare poco spazio
kind-other = Altri

## Lessons. Their files in assets/lessons name these.

lesson-corner = Tieni un angolo
lesson-corner-rule = Tieni la tessera più grande in un angolo e le successive nella sua riga. Non spostarle mai da lì finché hai un’altra mossa utile.
lesson-row = Riempi la riga
lesson-row-rule = Riempi i buchi nella riga della tessera più grande, se così non ne chiudi una piccola. Una riga piena non scorre, quindi puoi muovere lungo di essa nei due sensi.
lesson-box = Prevedi il blocco
lesson-box-rule = Se le tessere formano un blocco pieno senza unioni, sei in trappola: puoi solo lasciare l’angolo. Evita le mosse dopo cui basterebbe una nuova tessera a chiuderlo.
lesson-return = Torna all’angolo
lesson-return-rule = Se la tessera più grande è fuori dall’angolo, fai la prima mossa che ce la riporta, prima che una nuova sbarri la strada. Un angolo qualsiasi è meglio di niente.
lesson-chain = Crea una catena
lesson-chain-rule = Tieni le tessere grandi in ordine decrescente lungo la tua riga e a ritroso nella seguente: un’unione tira l’altra. Non chiudere mai una tessera fra altre più grandi.
lesson-crowded = Griglia affollata
lesson-crowded-rule = Su una griglia affollata lascia sempre due tessere da unire. Se resterà una sola casella libera, questo conta anche più dell’angolo.
lesson-finish = Da 1024 a 2048
lesson-finish-rule = Non serve nulla di nuovo: tieni l’angolo e crea la catena accanto al 1024. Poi uniscila dalla tessera più piccola.
note-two-keys = Due tasti spingono verso il tuo angolo. Usali ogni volta che muovono qualcosa e le tessere grandi resteranno ferme.
note-blocked = Qui «Sinistra» e «Giù» non muovono nulla. Scegli la mossa che lascia intatta la riga della tessera più grande.
note-any-corner = Ogni angolo va bene, purché resti lo stesso. Quali tasti spingono verso questo?
note-column = Le tessere grandi possono stare anche in colonna. Riempila.
note-forced-out = A volte non si muove altro e devi lasciare l’angolo. Poi tornaci subito.
note-corner-taken = Una tessera piccola ti ha preso l’angolo. Falla crescere finché si unisce alla vicina, o cambia angolo.
note-pair = Quando due anelli della catena sono uguali, uniscili prima che si separino.
note-buried = Una tessera piccola circondata da altre più grandi blocca a lungo la casella. Tienila a portata.
note-stray = Il 128 è isolato dal 256. Quale mossa lo porta nella catena?
note-safe-gap = Un blocco con un solo buco è sicuro solo se lì un nuovo 2 o 4 può unirsi a un vicino.
note-tempting = Viene voglia di unire subito i due 128. Che forma resterebbe?
note-arrows = Le frecce verdi tracciano la catena: ogni tessera aspetta di unirsi alla prossima. Parti dalla più piccola.
note-lift = Guarda cosa ti lascia ogni mossa. Stavolta l’angolo non è ciò che conta di più.

## Learn

learn = Impara
lessons = Lezioni
lessons-done = { $done ->
    [one] { $done } completata su { $count }
   *[other] { $done } completate su { $count }
}
lesson-number = Lezione { $number }
start = Inizia
last-game = Ultima partita
last-game-note = Riprova le mosse che l’hanno decisa
no-last-game = Finisci una partita per studiarla
practice = Esercizi
practice-note = Cinque posizioni: trova la mossa migliore
practice-due = { $count ->
    [1] Un tuo errore ti aspetta
   *[other] { $count } tuoi errori ti aspettano
}
progress = Progressi
guard = Segnala gli svarioni
guard-again = Mossa fermata. Ripeti «{ $played }» per giocarla.
your-move = Tocca a te
make-tile = Continua fino a fare { $tile }
answer-is = Il coach giocherebbe «{ $best }»
answer-advice = Giocala per continuare.
show-me = Soluzione
take-back = Annulla mossa
next = Avanti
wrong-move = «{ $played }» è un errore
why-not = Perché non «{ $played }»? { $reason }
same-move = È la mossa che avevi fatto
right-move = Sì, «{ $played }»!
playing-on = La partita potrebbe continuare così.
compare-boards = Nessuna regola semplice spiega perché «{ $played }» è peggiore. Confronta le griglie.
made-tile = Hai fatto { $tile }!
made-tile-remark = Ogni unione ha innescato la successiva. La catena serve a questo.
remember = Ricorda
lesson-done = Lezione completata
lesson-done-remark = Prova nella prossima partita, o prosegui.
course-done = Hai finito tutte le lezioni
course-done-remark = Gli esercizi fissano le abitudini.
next-lesson = Prossima: { $title }
what-decided = Mosse decisive
looking-at-game = Esame della partita…
find-better = Quale mossa batte «{ $played }»?
reminder = Ricorda: { $title }
no-habit = Nulla di ricorrente
no-habit-remark = Gli errori di questa partita non hanno una causa semplice comune.
take-lesson = Segui la lezione
practice-generated = Una mossa è di gran lunga la migliore. Quale?
practice-own = Qui hai sbagliato in una tua partita. La griglia è a specchio, così ci ragioni da capo.
practice-again = Hai già visto questa posizione, girata in un altro modo. Trova una buona mossa.
round-done = { $right } su { $count } al primo colpo
round-all-right = I tuoi errori torneranno ancora qualche volta, a intervalli sempre più lunghi.
round-missed = Le posizioni sbagliate tornano domani, girate diversamente.
another-round = Altre cinque
studying-games = Esame delle partite…

## Settings

animation = Animazione
appearance = Aspetto
of-system = Sistema
light = Chiaro
dark = Scuro
theme = Tema
sound = Audio
sound-on = Audio attivo
sound-off = Audio spento
off = Nessuna
volume-off = Muto
speed-slow = Lenta
speed-normal = Normale
speed-fast = Veloce
language = Lingua
machine-written = Le traduzioni sono automatiche. Il manuale spiega come correggerle.
interface-scale = Dimensione di testo e comandi
undo-controls = Mostra il pulsante Annulla
hint-controls = Mostra il pulsante Indizio
keys = Tasti
change-keys = Cambia tasti
reset-keys = Ripristina tutti
keys-advice = Scegli un’azione e premi il nuovo tasto. Le frecce muovono sempre.
press-a-key = Premi il nuovo tasto per «{ $action }», o Esc per tenere il vecchio.
key-taken = { $key } è già il tasto per «{ $action }». Premine un altro, o Esc.
key-reserved = Il tasto { $key } è riservato. Premine un altro, o Esc.

## Help

good-to-know = Buono a sapersi
help-saved = Ogni mossa è salvata. Chiudi la finestra quando vuoi.
help-undo = Puoi annullare quante mosse vuoi, fino alla partita precedente e oltre.
help-corner = Molti tengono la tessera più grande in un angolo.
help-merge-once = Ogni tessera si unisce una volta per mossa.
help-merge-repeat = Una tessera unita, se può, si unisce ancora nella stessa mossa.
help-score-value = Un’unione vale quanto la tessera creata.
help-score-merge = Ogni unione vale { $points }.
help-score-sum = Il punteggio è la somma delle tessere sulla griglia.
help-new-tiles = Ogni mossa aggiunge un 2 o, { $percent } volte su 100, un 4.
help-blocked = Vale anche se la mossa non sposta nulla.
help-end = La partita finisce quando non hai più mosse: puoi continuare dopo aver vinto.
help-end-target = La partita finisce quando vinci o non hai più mosse.

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = Griglia
layer-middle = Strato centrale
empty-cell = vuota
place = riga { $row }, colonna { $column }
place-in-row = riga { $row }, casella { $cell }
said-row = Riga { $number }: { $cells }.
said-column = Colonna { $number }: { $cells }.
said-no-row = Questa griglia non ha la riga { $number }.
said-no-column = Questa griglia non ha la colonna { $number }.
said-no-board = Questa schermata non ha una griglia.
said-edge = Bordo della griglia.
said-word = { $text }.
said-made = Hai fatto { $tiles }.
said-new-tile = Nuovo { $tile } in { $place }.
said-blocked = { $way }: mossa bloccata.
said-undone = Annullato.
said-score = Punteggio { $score }. Record { $best }.
said-graded = { $way }: { $grade }.
said-offer = Premi { $key } per «{ $action }».
said-button = C’è un pulsante, «{ $action }», raggiungibile con Shift+Tab.
said-selected = Selezionato.
said-landing = C’è un + in { $place }.
said-active = In uso
said-rules = Regole
reader-keys = { $board } legge la griglia, { $row } e seguenti una riga, { $column } e seguenti una colonna, e { $screen } il punteggio o la schermata. { $explore } passa di casella in casella, e Tab porta ai pulsanti.
with-arrows = { $modifier } con una freccia

## Notices. A $reason is one of the causes below.

dismiss = Chiudi
and-more = { $count ->
    [1] e un altro
   *[other] e altri { $count }
}
not-saving = I progressi non vengono salvati: { $reason }. Puoi continuare: il salvataggio riprenderà appena possibile.
no-backup = La partita è salvata, ma la sua copia di riserva no: { $reason }.
busy = In attesa delle partite salvate. I tasti che premi ora varranno, nell’ordine.
busy-saving = Il disco è occupato. Puoi continuare: le mosse saranno salvate appena risponde.
other-game = Un’altra partita, con { $points }, è stata salvata da un’altra finestra o da un comando. Sono conservate entrambe.
open-it = Aprila
gnome-game = Hai una partita in GNOME 2048, con { $points }.
continue-it = Continuala
imported = Partita importata
exported = Partita esportata in { $file }
code-copied = Copiato { $code }. Chi lo incolla in 2048 inizia questa stessa partita.
no-code = Una partita nata da una posizione impostata non ha un codice sfida. Puoi però esportarla.
challenge-begun = Sfida iniziata
nothing-started = Non è stato avviato nulla: { $cause }.
not-a-code = non è una griglia, un replay o un codice sfida come 1020-0EXR
mistyped-code = il codice sfida è scritto male: confrontalo con l’originale
newer-code = il codice sfida è per una modalità che richiede una versione più recente di 2048
choose-game = Importa una partita
no-dialog = Impossibile aprire la finestra di scelta dei file: xdg-desktop-portal non è in esecuzione e zenity non è installato. Vedi iced-2048 --help per fare lo stesso da terminale.
files-games = Partite
files-pictures = Immagini
files-all = Tutti i file
damaged-restored = Un file salvato era danneggiato ({ $reason }). L’ultimo stato valido è stato ripristinato dalla copia di riserva. Il file danneggiato è conservato in { $file }
damaged-lost = Un file salvato era danneggiato ({ $reason }). Non ha una copia di riserva valida. Il file danneggiato è conservato in { $file }
left-alone = Il file { $file } non è stato toccato: { $reason }.
missing-game = Manca la partita salvata { $file }.
game-not-moved = La partita resta dov’era: { $reason }.
bad-setting = { $file }, riga { $line }: { $reason }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = errore imprevisto ({ $error })
cause-not-found = il file non esiste
cause-no-permission = il permesso è negato
cause-disk-full = il disco è pieno
cause-disk-read-only = il disco è in sola lettura
cause-file-in-the-way = c’è un file al posto di una cartella
cause-folder = è una cartella, o non è un file normale
cause-bad-file-name = il nome è troppo lungo o non è consentito
cause-cut-short = il file è troncato
cause-cannot-write = impossibile scrivere { $file }: { $reason }
cause-locked = è in uso da un’altra istanza di 2048
cause-read-only = è in sola lettura
cause-link-loop = i suoi collegamenti girano in tondo
cause-both-unwritable = il file e la sua copia di riserva sono in sola lettura o illeggibili
cause-unreadable = è illeggibile
cause-too-large = supera il limite di { $limit }
cause-not-text = non è testo UTF-8 o UTF-16
cause-newer = proviene da una versione più recente di 2048 (formato { $version })
cause-unknown-mode = contiene un refuso, o richiede una versione più recente di 2048: { $reason }
cause-empty = non contiene nulla
cause-no-version = non ha una versione valida
cause-too-many-keys = contiene molte più chiavi e valori di un file salvato
cause-syntax = la sintassi non è corretta
cause-line = riga { $line }
cause-at = { $place }: { $reason }

## Causes: games

cause-not-a-tile = { $text } non è una tessera: usa 0 per una casella vuota, o una potenza di due da 2 a { $most }
cause-not-a-size = { $text } non è una dimensione di griglia: usa da 3 a 8; RIGHExCOLONNE, da 2 a 8 per lato e con almeno 8 caselle; oppure { $names }
cause-row-count = una griglia ha da 2 a 8 righe, come 2,2,0/0,4,0/0,0,0, ma questa ne ha { $count }. Un cubo ha // tra gli strati
cause-ragged = la riga 1 ha { $first ->
    [one] { $first } casella
   *[other] { $first } caselle
}, ma la riga { $row } ne ha { $cells }. Le righe devono avere la stessa lunghezza, o formare un esagono (righe di 3, 4, 5, 4 e 3 caselle)
cause-layers = una griglia a strati, separati da //, deve formare un cubo (3 strati di 3×3)
cause-empty-board = la griglia è vuota: per giocare serve almeno una tessera
cause-high-score = il punteggio { $score } è troppo alto: il limite è { $most }
cause-not-rules = { $text } non è un insieme di regole: usa { $names }
cause-not-a-direction = { $text } non è una direzione su questa griglia: usa { $names }
cause-too-many-undone = annulla più mosse di quante ne ha
cause-moves-differ = le sue mosse non portano alla griglia e al punteggio indicati
cause-garbled-tiles = le sue nuove tessere sono illeggibili
cause-size-or-shape = deve avere o una dimensione o una forma
cause-shape-differs = la sua griglia è { $shape }, ma la dimensione o la forma non corrisponde
cause-impossible-move = la mossa { $number } ({ $letter }) non è possibile
cause-not-a-seed = { $text } non è un seme casuale
cause-best-size-or-shape = un record deve avere o una dimensione o una forma
cause-position-over = la posizione { $board } non ha mosse
cause-bad-position = la sua posizione { $number } non è valida
cause-no-position = manca la posizione attuale

## Causes: importing and exporting

cause-picture-not-game = è un’immagine, non una partita salvata
cause-cannot-import = impossibile importare { $file }: { $reason }
cause-no-web-game = contiene solo { $text }: quella pagina non aveva una partita in corso, o non è l’edizione classica del gioco web
cause-not-a-game = non è una partita esportata, un replay di 2048verse, una griglia, un salvataggio di GNOME 2048 o il gameState del gioco web
cause-two-boards = può indicare due griglie: { $reason }
cause-flat-list = { $count } caselle in un solo elenco danno { $rows }×{ $columns } o { $columns }×{ $rows }
cause-not-square = ha un solo elenco di { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}, che non forma un quadrato da 3×3 a 8×8
cause-brackets = le parentesi non corrispondono, o non tutte le righe sono elenchi
cause-list-gap = un elenco ha un buco, che può essere o no una casella o una riga; scrivici 0
cause-heading = la prima riga può essere l’intestazione di una tabella o una riga vuota; toglila, o scrivici 0
cause-ruled-lines = il testo tra due linee divisorie può essere una riga o più righe
cause-outer-separator = ogni riga inizia o finisce con un separatore, che può lasciare o no una colonna vuota; scrivici 0, o toglilo
cause-blank-edge = l’ultima riga o colonna è vuota, e può farne parte o no; scrivici 0, o toglila
cause-dashes = la seconda riga può essere una linea divisoria o una riga vuota; scrivici --- o 0
cause-line-count = dopo la dimensione dovrebbe avere { $rows } righe di griglia e un punteggio, ma ha { $lines ->
    [one] { $lines } riga
   *[other] { $lines } righe
}
cause-not-a-score = { $text } non è un punteggio
cause-size-differs = la sua dimensione è { $size }, ma le righe danno { $shape }
cause-bad-game-state = non è un gameState valido
cause-cells-missing = le sue caselle non riempiono una griglia { $side }×{ $side }
cause-too-many-moves = supera il limite di { $most } mosse
cause-bad-opening = le tessere iniziali sono errate: { $reason }
cause-one-missing = ne manca una
cause-one-cell = sono entrambe nella stessa casella
cause-bad-move = la mossa { $number } è errata: { $reason }
cause-nothing-slides = nulla può scorrere da quella parte
cause-tile-on-tile = la nuova tessera cade su un’altra
cause-tile-off-board = la nuova tessera è fuori dalla griglia
cause-odd-tile = la nuova tessera non è né un 2 né un 4
cause-not-a-digit = { $text } non è una delle cifre di un replay
cause-replay-mode = un replay di 2048verse può contenere solo una partita con le regole classiche su un rettangolo
cause-replay-start = un replay di 2048verse deve iniziare da due nuove tessere, e questa partita non è iniziata così
cause-not-drawn = non è stato possibile disegnare l’immagine

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key } non ha effetto sotto [{ $table }]: va sopra quella riga
cause-near-setting = { $name } non è un’impostazione: intendevi { $key }?
cause-not-a-setting = { $name } non è un’impostazione, quindi non ha effetto
cause-must-be = { $key } deve essere { $allowed }
cause-allowed-name = un nome tra virgolette, come "midnight"
cause-key-reserved = { $name } non può essere { $key }, un tasto riservato
cause-key-taken = { $name } non può essere { $key }, un tasto già usato da { $other }
cause-allowed-volume = un numero intero da 0 (muto) a 100
cause-allowed-switch = true o false
cause-allowed-percentage = una percentuale intera da { $least } a { $most }
cause-allowed-key = un tasto tra virgolette, come "z", "Space" o "F2", oppure "default"
cause-allowed-words = un valore tra { $words }

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = nessun tema è utilizzabile
cause-reserved-name = questo nome è riservato; rinomina il file
cause-theme-loop = alcuni temi si estendono a vicenda in un ciclo: { $names }
cause-theme-chain = più di { $most } temi si estendono l’un l’altro
cause-near-theme = { $text } non è un tema: intendevi { $name }?
cause-not-a-theme = { $text } non è un tema: usa { $names } o un altro da `iced-2048 theme list`
cause-not-a-color = { $text } non è un colore; usa 3, 4, 6 o 8 cifre esadecimali, un nome CSS, rgb() o hsl()
cause-key-belongs = questa chiave va sotto [{ $table }]
cause-near-key = chiave sconosciuta; intendevi { $key }?
cause-unknown-key = chiave sconosciuta; usa { $keys }
cause-key-twice = questa chiave compare due volte
cause-not-a-table = qui serve una tabella: [{ $key }]
cause-not-a-tile-key = non è una tessera; usa una potenza di due: 2, 4, 8, 16 e così via
cause-not-quoted = qui serve un testo tra virgolette
cause-long-line = qui serve una sola riga di { $most } caratteri al massimo
cause-bare-color = metti il colore tra virgolette, come { $example }: altrimenti # inizia un commento
cause-value-for-table = c’è un valore al posto di una tabella
cause-too-deep = ha troppi livelli annidati per uno schema di colori
cause-slot-missing = manca { $key }; uno schema richiede da base00 a base0F
cause-tinted8 = è uno schema tinted8, ma si possono importare solo schemi base16 e base24
cause-no-theme-file = { $name } non ha un file
cause-name-taken = questo nome è di nuovo in uso; il tema eliminato è in { $folder }
cause-extended = deve restare, perché { $name } lo estende
cause-cannot-move = impossibile spostarlo: { $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = impossibile usare l’immagine { $name }: { $reason }
cause-bad-font = impossibile usare il carattere { $name }: { $reason }
cause-outside = è fuori dalla cartella del tema
cause-no-file = il file { $file } non esiste
cause-not-a-font = non è un carattere TrueType o OpenType
cause-font-not-installed = non è installato nessun carattere con questo nome
cause-no-digits = non ha le cifre da 0 a 9
cause-damaged = il file è danneggiato
cause-damaged-picture = l’immagine è danneggiata
cause-not-a-picture = non è un file PNG, JPEG, GIF o WebP
cause-too-many-pixels = misura { $size } pixel, e il limite è di { $most } megapixel
cause-too-much-memory = richiederebbe più di { $most } MiB di memoria
cause-font-licence = i suoi autori ne vietano la distribuzione, quindi lo zip ne riporta solo il nome
cause-not-overwritten = non è uno zip, quindi non viene sovrascritto
cause-too-many-files = contiene più di { $most } file
cause-damaged-or-too-many = è danneggiato, o contiene più di { $most } file
cause-entry-outside = contiene { $name }, che è fuori dalla sua cartella
cause-entry-link = contiene { $name }, che è un collegamento
cause-entry-locked = contiene { $name }, che richiede una password
cause-unpacks-too-large = una volta estratto supera il limite di { $limit }
cause-wrong-size = è danneggiato: un file al suo interno non ha la dimensione dichiarata
cause-zip-without-theme = non contiene nessun tema, cioè nessun file .toml
cause-several-themes = contiene più temi, come { $one } e { $other }; dai allo zip il nome di quello da importare
cause-not-a-zip = è danneggiato, o non è un file zip
