# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Friendly, plain and brief; the player is "du". A move's name stands in „quotes“, and a tile's value is feminine (eine 4).
# tile: Kachel
# cell: Feld
# board: Brett
# move: Zug
# merge, join: verschmelzen
# row, column: Reihe, Spalte
# score: Punkte
# best (score): Rekord
# undo: Rückgängig (the button), zurücknehmen, Rücknahme
# hint: Tipp
# with help: mit Hilfe
# coach: Coach
# review: Auswertung
# replay: Wiedergabe (on screen), Replay (2048verse file)
# position: Stellung
# run: Lauf
# race: Rennen
# daily puzzle: Tagesrätsel
# streak: Serie
# theme: Design
# lesson, practice: Lektion, Training
# corner: Ecke
# chain: Kette
# the five grades: Ideal, Gut, Ungenau, Fehler, Patzer

## Numbers, times and lists

percent = { $number } %
seconds = { $seconds } s
minutes = { $minutes } min { $seconds } s
whole-minutes = { $minutes } min
hours = { $hours } h { $minutes } min
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
games = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
top-tile = größte Kachel { $tile }
gain = +{ $points }

## Commands

move-left = Links
move-right = Rechts
move-up = Oben
move-down = Unten
move-up-left = Oben links
move-up-right = Oben rechts
move-down-left = Unten links
move-down-right = Unten rechts
move-front = Vorne
move-back = Hinten
new-game = Neues Spiel
undo = Rückgängig
redo = Wiederholen
hint = Tipp
calendar = Frühere Tage
own-game = Mein Spiel
share = Teilen
mute = Ton an oder aus
autoplay = Autopilot
review = Auswertung
replay = Wiedergabe
next-theme = Nächstes Design
themes = Designs
ways = Spielarten
you = Du
records = Rekorde
set-up = Aufbauen
library = Deine Spiele
settings = Einstellungen
help = Hilfe
menu = Menü
about = Info
copy-code = Challenge-Code kopieren
paste-code = Spiel/Rätsel einfügen
save-picture = Bild speichern
export-game = Spiel exportieren
import-game = Spiel öffnen…
full-screen = Vollbild
quit = Beenden
confirm = Bestätigen
back = Zurück
close = Schließen
next-control = Nächstes Element
faster = Schneller
slower = Langsamer
pause = Start oder Pause
delete = Löschen
next-order = Andere Sortierung
next-filter = Nächster Filter
customise = Anpassen
open-folder = Design-Ordner öffnen
key-space = Leertaste
key-control = Strg
key-shift = Umschalt
key-with = { $modifier }+{ $key }
key-number-pad = Num { $digit }
version = Version { $version }
about-app = Verschiebe Kacheln, verschmilz gleiche und erreiche 2048. Jeder Zug wird gespeichert, nichts geht ins Netz.
about-credits = Freie Software unter der MIT-Lizenz. Das Spiel 2048 stammt von Gabriele Cirulli. Dreier folgt Threes von Asher Vollmer und Greg Wohlwend. Schriften: Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn und DSEG.

## The play screen

score = Punkte
best = Rekord
to-beat = Zu schlagen
next-goal = Nächstes Ziel
next-goal-is = Nächstes Ziel: { $goal }
goal-first = deine erste { $tile }
goal-tile = eine { $tile }
your-first = Deine erste { $tile }!
no-moves-left = Kein Zug mehr
you-made = { $tile } geschafft
beat-friend = Dieselben Kacheln wie bei der Herausforderung. Schlägst du { $score }?
friend-beaten = { $score } geschlagen!
tutorial-slide = Drück eine Pfeiltaste oder zieh übers Brett. Alle Kacheln rutschen.
tutorial-join = Gleiche Kacheln verschmelzen. Probier es aus:
tutorial-joined = Eine { $tile }! Jeder Zug bringt eine neue Kachel. Verschmilz weiter bis zur { $target }.
tutorial-goal = Jeder Zug bringt eine Kachel. Verschmilz gleiche bis zur { $target }.
welcome-help = Die Regeln: Menü und Hilfe, oder { $key }.
guide-flat = Spiel mit ← und →, den Tasten in den Ecken oder durch Ziehen.
no-up-or-down = Gerade hoch oder runter geht hier nicht. Nutze { $keys }.
guide-layers = { $back } schiebt nach hinten, { $front } nach vorn. Das geht auch mit dem Mausrad oder schrägem Ziehen.
layer-front = Vordere Ebene
layer-back = Hintere Ebene
puzzle-of = Tagesspiel · { $day }
keep-going = Weiterspielen
win-waits = Gewonnen! Mit { $key } spielst du weiter.
try-again = Noch mal
record-best = Dein Rekord!
new-best = Rekord!
new-game-begun = Neues Spiel
earlier-game = Zurück im letzten Spiel

## The coach

grade-best = Ideal
grade-good = Gut
grade-inaccuracy = Ungenau
grade-mistake = Fehler
grade-blunder = Patzer
try-move = Bester Zug: { $way }.
play-move = { $way } spielen
as-good = Auch ideal
no-move = Blockiert
risk = { $percent } Risiko
risk-tip = { $percent } Risiko, innerhalb von { $count } Zügen zu verlieren
no-move-tip = In diese Richtung kann keine Kachel rutschen
best-tip = Die Wahl des Coachs
as-good-tip = Der Coach sieht kaum einen Unterschied zum besten Zug
stop-autoplay = Autopilot aus
stop-autoplay-tip = Mit jeder Zugtaste übernimmst du wieder
autoplay-warning = Sobald der Autopilot zieht, zählt der Rest dieses Spiels nicht für deine Rekorde, auch wenn du seine Züge zurücknimmst.
autoplay-limit = Der Autopilot stoppt bei { $count } Zügen, damit das Spiel schnell lädt.
pace = { $count }/s
pace-max = Max.
accuracy = Präzision
accuracy-scale = 100, wenn jeder Zug der beste ist. Jeder Fehler senkt sie, ein großer am meisten.
accuracy-of = Genauigkeit { $number } von 100
only-move = Der einzige Zug
verdict-forced = Dein Zug: „{ $played }“. Ein anderer ging nicht.
verdict-best = Dein Zug: „{ $played }“. Der Coach sieht keinen besseren.
verdict-good = Dein Zug: „{ $played }“. „{ $best }“ war etwas besser.
verdict-worse = Du hast { $played } gespielt. { $best } war besser.
review-offer = Sieh dir das Spiel an oder lass jeden Zug bewerten.
watch = Ansehen
no-coach-here = Ein Spiel mit diesen Regeln oder mit laufender Uhr lässt sich nur wiedergeben.
no-faults = Keine Fehler
no-faults-remark = Der Coach hätte ganz ähnlich gespielt.
review-is-advice = Das Spiel läuft noch: Bewertungen zählen als Hilfe.
grade-moves = Züge bewerten
safety-of = Sicherheit { $number } von 100
axis-safety = Wie sicher dein Brett war
axis-safe = Sicher
axis-lost = Verloren

## Review

nothing-to-replay = Noch nichts auszuwerten
nothing-to-replay-advice = Mach ein paar Züge oder wähle ein früheres Spiel.
story-ungraded = { $tile } geschafft: { $moves }
story-turned = Du hattest { $tile }. Die Wende kam bei Zug { $number }
story-no-corner = Du hattest { $tile }, aber nie lange in einer Ecke
story-clean = { $tile } geschafft. Kein einzelner Zug entschied
moment-title = Zug { $number }: { $kind }
better-move-there = Ein teurer Zug
moment-played = Du hast { $played } gespielt. Ein anderer Zug wäre besser gewesen.
bad-luck = Pech
cause-left-corner = { $played } holte deine { $tile } aus der Ecke, obwohl ein anderer Zug sie dort gelassen hätte.
cause-slid-along = Deine Reihe hatte eine Lücke, also schob { $played } deine { $tile } aus der Ecke. Das war vermeidbar.
cause-risked-box = { $played } riskierte mit { $chance }, dass neue Kacheln dich einsperren. So kam es.
cause-risked-end = { $played } riskierte mit { $chance } das Ende in { $count } Zügen, obwohl es sicherer ging.
cause-luck = { $played } war ein guter Zug, aber die neue Kachel fiel schlecht.
damage-never-back = Sie kam nie zurück.
damage-long-away = Sie blieb lange fort.
damage-corner = Deine { $tile } musste dann aus der Ecke.
damage-end = Gleich danach war Schluss.
praise-escape = Stark: nach Zug { $number } noch entkommen
praise-corner = Stark: { $moves } lang in der Ecke
praise-streak = Stark: { $moves } in Folge ohne Fehler
find-a-better-move = Besseren Zug finden
play-another-move = Spiel auf diesem Brett einen anderen Zug.
next-moment = Nächster Moment
see-moments = Die Momente
what-to-work-on = Woran arbeiten?
work-on = Übe: { $title }
short-lesson = Eine kurze Lektion
all-moves = Alle Züge
only-mistakes = Fehler
zoom-in = Kurve vergrößern
zoom-out = Kurve verkleinern
play-any-move = Spiel einen Zug, um ihn zu testen
line-from-move = Deine Variante ab Zug { $number }
set-up-position = Bau eine Stellung auf
back-to-review = Zurück zum Spiel
ask-coach = Trainer fragen
place-tiles-myself = Neue Kacheln selbst setzen
guide-cells = Ein Klick erhöht ein Feld, ein Rechtsklick senkt es. Oder wähle es mit den Pfeilen und tippe seine Zahl.
guide-line = Pfeile oder Ziehen spielen einen Zug. Neue Kacheln kommen zufällig.
move-of = Zug { $place } von { $count }
move-number = Zug { $number }
end-of-game = Spielende
latest-position = Aktueller Stand
step-back = Zug zurück
step-on = Zug vor
play-from-here = Ab hier spielen

## Boards, rules and the daily puzzle

mode = { $rules } { $shape }
shape-hex = Sechseck
shape-cube = Würfel
board-hex = Sechseck
board-cube = Würfel
about-original = Das Original
about-hex = Sechs Richtungen
about-cube = Drei Ebenen tief
rules-classic = Klassisch
rules-quarter = Mehr Vieren
rules-even = Halbe-halbe
rules-cascade = Kettenreaktion
rules-tally = Sprint
about-classic = Einmal verschmelzen pro Zug. Das Original.
about-cascade = Mehrfach verschmelzen pro Zug, für je 4 Punkte.
about-tally = Die Brettsumme zählt. Am Ziel endet das Spiel.
power-ups = Power-ups
power-ups-note = Tauschen und räumen
power-ups-about = Klassisch, und du verdienst dir Rückgängig, Tauschen und Räumen.
power-ups-undo = Schiebe wie im klassischen 2048. Rückgängig (Taste 1) nimmt einen Zug zurück; jede 128 bringt ein neues.
power-ups-swap = Mit Tauschen (Taste 2) wechseln zwei Kacheln ihre Plätze. Jede 256 bringt ein neues.
power-ups-clear = Räumen (Taste 3) entfernt alle Kacheln mit einer Zahl. Jede 512 bringt eins.
power-ups-most = Du kannst je zwei halten. Rückgängig nimmt auch Tauschen und Räumen zurück, und was der Zug verdient hat.
power-ups-end = Das Spiel endet, wenn weder Zug noch Power-up bleibt oder du aufgibst.
power-ups-reminder = Spar dir Power-ups für den Notfall auf.
by-key = Taste { $key }
undo-just-earned = Rückgängig gilt nicht für den Zug, der es verdient hat.
aid-swap = Tauschen
aid-clear = Räumen
aid-needs = Bei { $tile }
aid-tip = Jede { $tile } bringt eins. Du kannst zwei halten.
aid-earned = Die { $tile } bringt dir ein Power-up: { $aid }
aid-used-up = Bilde eine { $tile }, dann bekommst du „{ $aid }“.
aid-offer = Kein Zug mehr, aber ein Power-up kann dich retten.
give-up = Aufgeben
cancel = Abbrechen
swap-first = Klicke eine Kachel an, oder nimm Pfeile und { $key }.
swap-second = Wähle nun eine andere Kachel für die { $one }.
swap-these = Klick oder { $key } tauscht { $one } und { $other }.
clear-which = Zeige auf eine Zahl. Eine Kachel muss bleiben.
clear-these = Klick oder { $key } räumt jede { $tile }.
fibonacci = Fibonacci
fibonacci-note = 3 und 5 ergibt 8
fibonacci-about = Zwei Einsen verbinden sich, ebenso Nachbarn in 1, 2, 3, 5, 8, 13 …
fibonacci-ones = Zwei Einsen ergeben 2, andere Zwillinge verbinden sich nicht.
fibonacci-neighbours = Nachbarn in 1, 2, 3, 5, 8 … ergeben ihre Summe: 2 mit 3, 3 mit 5.
fibonacci-plus = Ein Plus auf dem Brett zeigt, welche zwei Kacheln sich verbinden würden.
fibonacci-join = Nachbarn in der Folge ergeben ihre Summe.
fibonacci-new = Jeder Zug bringt eine 1.
fibonacci-reminder = Nachbarn der Folge verbinden sich.
make-to-win = Bilde { $tile }, um zu gewinnen.
triples = Dreier
triples-note = Schritt für Schritt
triples-partners = Kacheln rücken einen Schritt. Drücke 1 und 2 gegen den Rand oder feste Kacheln: Das ergibt 3.
triples-twins = Ab 3 verbinden sich nur Zwillinge: 3 mit 3, 6 mit 6. Zwei 1er oder 2er nie.
triples-next = Die nächste Kachel ist zu sehen. Sie folgt einer Reihe, die gerückt ist.
triples-drag = Ziehe langsam, um einen Zug vorab zu sehen.
triples-slide = Alle Kacheln rücken einen Schritt.
triples-join = 1 und 2 ergibt 3. Danach nur Zwillinge.
triples-deck = Neue Kacheln kommen aus einem gemischten Stapel mit je vier 1ern, 2ern und 3ern.
triples-bonus = Ab der 48 kommt hin und wieder eine größere Kachel. Es ist eine der gezeigten.
triples-score = Eine 3 auf dem Brett zählt 3, jede größere Kachel dreimal so viel wie die davor. Spiele, bis kein Zug bleibt.
next-card = Als Nächstes
next-one-of = Eine von diesen
todays-puzzle = Tagesrätsel
your-own = Nach Maß
your-own-note = Jede Größe, alle Regeln
chance-of-four = Chance auf eine 4
streak = { $count }-Tage-Serie
no-streak = Noch keine Serie
next-puzzle = Neues Rätsel in { $time }
todays-waits = Das heutige Rätsel wartet
today = Heute
not-played = Ungespielt
late-is-practice = Ein vergangener Tag ist nur zum Spaß und zählt nicht zur Serie.
first-try-kept = Spiel weiter: Dein erster Versuch bleibt.
previous-month = Voriger Monat
next-month = Nächster Monat
share-result = Ich habe im Spiel 2048 eine { $tile } geschafft: { $points }.
share-challenge = Füge das in 2048 ein, bekomm meine Kacheln und schlag mich: { $code }
share-race = Ich habe im Spiel 2048 die { $tile } in { $time } geschafft.
share-race-challenge = Füge das in 2048 ein, spiele meine Kacheln und schlage meine Zeit: { $code }
share-tiles = Füge das in 2048 ein und spiele meine Kacheln: { $code }
challenge-friend = Jemanden herausfordern
challenge-friend-about = Kopiert eine Nachricht mit Kacheln und Punkten
result-copied = Dein Ergebnis ist kopiert. Schick es an Freunde.
challenge-copied = Dein Ergebnis ist als Herausforderung kopiert. Schick es an Freunde.
play = Spielen
resume-game = Weiter · { $points }
rows = Reihen
columns = Spalten

## Puzzles

puzzle = Rätsel
puzzles = Rätsel
puzzles-note = Kurz und knifflig
solved-of = { $solved } von { $all } gelöst
chapters = Kapitel
chapter-joining = Verbinden
chapter-walls = Mauern
chapter-apart = Geduld
chapter-pins = Nadeln
chapter-marks = Zielfelder
chapter-long = Korridore
chapter-mixed = Allerlei
chapter-finale = Finale
idea-joining = Es kommen keine neuen Kacheln. Verbinde diese.
idea-walls = Eine Mauer bleibt stehen und hält Kacheln auf.
idea-apart = Manchmal muss ein Paar noch warten.
idea-pins = Eine Nadel hält die Kachel, bis ihr Zwilling kommt.
idea-marks = Die Kachel muss auf dem Zielfeld halten.
idea-long = Hier ist es eng. Achte auf die Reihenfolge.
idea-hexagon = Sechs Richtungen. Die Tasten stehen in den Ecken.
idea-cube = Kacheln gleiten auch von Ebene zu Ebene.
idea-mixed = Mauern, Nadeln und Zielfelder zugleich.
idea-finale = Die längsten von allen. Lass dir Zeit.
up-next = Weiter
locked-tip = Löse ein offenes Rätsel dieses Kapitels, dann öffnet sich ein weiteres.
stars = { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
}
stars-of = { $earned } von { $all } Sternen
daily-number = Tagesrätsel { $number }
moves-made = Züge
par = Par
moves-and-par = { $moves }, Par { $par }
start-again = Von vorn
make-goal = Bilde die { $tile }
make-in = { $count ->
    [one] { $tile } in { $count } Zug
   *[other] { $tile } in { $count } Zügen
}
bring-tile = Bring die { $tile } aufs Zielfeld
three-stars-in = { $count ->
    [one] Drei Sterne für { $count } Zug ohne Tipp
   *[other] Drei Sterne für { $count } Züge ohne Tipp
}
two-stars-in = Zwei Sterne für bis zu { $count } Züge
hint-costs-star = Das kostet den dritten Stern.
chapter-done = Kapitel fertig
one-star = Jede Lösung bringt einen Stern
dead-end = Hier geht es nicht weiter
dead-end-advice = { $count ->
    [one] Nimm { $count } Zug zurück oder fang von vorn an.
   *[other] Nimm { $count } Züge zurück oder fang von vorn an.
}
two-stars-after-hint = Mit Tipp zwei Sterne. Von vorn gibt es drei.
no-hint-found = Von hier gibt es zu viele Wege für einen Tipp.
not-for-puzzles = Das gibt es nur in Spielen. Im Rätsel hilft der Tipp.
puzzle-move-limit = Ein Versuch hat höchstens { $count } Züge. Nimm einen zurück oder fang von vorn an.
puzzle-solved = Gelöst!
shortest-way = Der kürzeste Weg
shortest-with-hint = Der kürzeste Weg, mit Tipp
can-be-done-in = { $count ->
    [one] Es geht in { $count } Zug
   *[other] Es geht in { $count } Zügen
}
first-solution-counts = Beim ersten Mal: { $stars }
first-solution-note = Für alle gleich. Deine erste Lösung zählt.
go-to-next-puzzle = Nächstes Rätsel
paste-to-play = Füge das in 2048 ein, um das Rätsel zu spielen.
puzzle-copied = Das Rätsel ist kopiert. Schick es jemandem.
make-puzzle = Rätsel bauen
place-some-tiles = Setze zuerst ein paar Kacheln
looking-for-solution = Lösung wird gesucht…
brush = Was ein Klick setzt
brush-tile = Kachel
brush-wall = Mauer
brush-pin = Nadel
brush-mark = Zielfeld
guide-wall = Ein Klick oder # setzt oder entfernt eine Mauer.
guide-pin = Ein Klick oder * steckt eine Kachel fest oder löst sie.
guide-mark = Ein Klick oder ! markiert das Feld, auf dem das Ziel halten muss.
goal = Ziel
smaller-goal = Kleineres Ziel
bigger-goal = Größeres Ziel
copy-puzzle = Rätsel zum Teilen kopieren
save-puzzle = Rätsel als Datei speichern

## Your games

by-date = Nach Datum
by-score = Nach Punkten
by-top-tile = Nach Kachel
by-moves = Nach Zügen
by-time = Nach Zeit
games-tab = Spiele
your-tiles = Deine Kacheln
next-tile = nächste
see-all = Alle zeigen
state-in-progress = läuft noch
state-made = { $tile } geschafft
fact-notes = Gespielt
aid-known-tiles = mit bekannten Kacheln
erase = Endgültig löschen
erase-question = Dieses Spiel endgültig löschen? Das lässt sich nicht zurücknehmen.
filter-all = Alle Spiele
filter-unfinished = Offen
filter-finished = Beendet
filter-won = Gewonnen
filter-unaided = Ohne Hilfe
filter-deleted = Gelöscht
all-modes = Alle Modi
next-mode = Nächster Modus
previous-mode = Voriger Modus
resume = Weiter
open = Öffnen
restore = Zurückholen
deleted = Spiel gelöscht
unreadable = { $count } nicht lesbar
no-games-advice = Hier landet jedes Spiel ab dem ersten Zug, zum Fortsetzen oder Ansehen.
no-match = Keine solchen Spiele. Die Knöpfe oben zeigen andere.
state-current = läuft gerade
fact-date = Begonnen
fact-moves = Züge
fact-time = Spielzeit
aid-undo = mit Rücknahme
aid-advice = mit Tipps
aid-autoplay = Autopilot
aid-imported = importiert
aid-setup = eigenes Brett

## Statistics

counting = Wird gezählt…
no-statistics = Keine Spiele in diesem Modus
no-statistics-advice = Spiele „{ $mode }“, dann siehst du hier Punkte und Siege.
best-score = Rekord
games-won = Gewonnen
games-played = Gespielt
so-many-of = { $part } von { $whole }
fastest-tile = Schnellste { $tile }
fewest-moves-to = Züge bis { $target }
chart-soon = Nach { $count } Spielen stehen deine Punkte hier als Diagramm.
times-soon = Spiel ohne Rückgängig und Tipps, dann steht hier deine Bestzeit zu jeder Kachel.
best-unaided = Rekord ohne Hilfe
win-rate = Siegquote
score-over-time = Deine Punkte
axis-points = Punkte
axis-games = Ein Balken pro Spiel
axis-runs = Jeder Balken: das beste mehrerer Spiele
games-to-tile = { $games } bis zur { $tile }

## Themes

follow-system = Wie das System
theme-pair = Hell: { $light } · Dunkel: { $dark }
keep-theme = Eingabe oder ein Klick behält dieses Design.
import = Import
import-theme-tip = Ein Design hinzufügen, das dir jemand geschickt hat
theme-installed = { $title } gehört jetzt zu deinen Designs.
themes-unwatched = Geänderte Designs brauchen einen Neustart: { $reason }
no-file-manager = Es ließ sich kein Dateimanager öffnen. Deine Designs liegen in { $folder }.
share-short = Teilen
share-theme-tip = { $title } als einzelne Datei zum Weitergeben speichern
group-featured = Auswahl
group-colors = Mehr
group-accessible = Barrierefrei
group-own = Eigene
no-own-themes = Noch keine eigenen Designs
no-own-themes-advice = Mach eins aus deinen Bildern oder ein paar Farben, oder importiere eins von Freunden.
theme-deleted = { $title } wurde gelöscht
theme-shared = Als { $file } gespeichert. Andere öffnen es unter „Designs“ mit „Import“.
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = Tageslicht
theme-midnight = Mitternacht
theme-classic = Klassisch
theme-aurora = Polarlicht
theme-bubbles = Seifenblasen
theme-letterpress = Buchdruck
theme-arcade = Arcade
theme-cosmos = Kosmos
theme-lagoon = Lagune
theme-sakura = Sakura
theme-ember = Glut
theme-black = Tiefschwarz
theme-dynasty = Dynastie
theme-berry = Beere
theme-spectrum = Spektrum
theme-candy = Bonbon
theme-high-contrast = Hoher Kontrast
theme-colorblind = Farbenblind

## Theme studio

my-theme = { $title } (eigenes)
copy-of = { $title } (Kopie)
theme-name = Name
done = Fertig
done-tip = Alle Änderungen sind schon gespeichert
tab-style = Stil
tab-colors = Farben
preview-hint = Klicke an, was du ändern willst.
preview-drag = Zieh ein Bild zum Tauschen auf eine andere Kachel.
preview-playing = Spiele mit den Pfeiltasten oder wische.
try-theme = Testen
all-tiles = Alle Kacheln
new-theme = Neues Design
new-theme-short = Neu
new-theme-tip = Ein Design aus Bildern, Farben oder diesem hier machen
from-pictures = Aus Bildern
from-pictures-note = Wähle alle auf einmal. Elf reichen bis 2048.
whole-folder = Ganzer Ordner…
drop-or-paste = Du kannst Bilder auch hier einfügen.
from-colors = Aus Farben
from-colors-note = Wähle ein paar, oder füge eine Palette ein.
from-this-theme = Aus diesem Design
from-this-theme-note = Ändere eine Kopie von { $title }.
choose-pictures = Bilder für die Kacheln wählen
choose-folder = Ordner mit Bildern wählen
add-pictures = Weitere…
add-folder = Ordner…
pictures-advice = Setze eigene Bilder auf die Kacheln. Sie kommen nach Namen geordnet, ab Kachel 2.
reading-pictures = Bilder werden vorbereitet: { $done } von { $total }
also-left-out = Ebenfalls ausgelassen: { $names }
replace-picture = Bild ersetzen…
move-picture = Zieh den Rahmen über das, was zu sehen sein soll
zoom = Zoom
picture-to = Auf { $tile }
from-file = Foto, Datei…
from-file-tip = Übernimmt die Farben einer Liste, einer Alacritty- oder base16-Datei oder eines Fotos, das auch hinter das Brett kommt
no-middle = Ohne Mittlere
choose-colors = Foto oder Farbdatei wählen
files-colors = Fotos und Farben
corner-numbers = Zahlen in der Ecke
repeat-pictures = Bilder auf höheren Kacheln wiederholen
heading = Titel
heading-field = Steht anstelle von „2048“
paste-colors = Farben einfügen
paste-colors-tip = Übernimmt eine kopierte Farbliste, coolors-Adresse oder Alacritty-Farben
one-by-one = Einzeln
all-colors = Alle Farben
stop-first = Kleine
stop-middle = Mittlere
stop-last = Große
add-middle = Dritte Farbe hinzufügen
remove-middle = Kacheln aus zwei Farben mischen
remove = Entfernen
shuffle = Zufällig
shade = Nuance
hue = Farbton
opacity = Deckkraft
color-field = Farbcode
not-a-color = Gib eine Farbe wie #e85d75, teal oder rgb(40, 120, 200) ein.
color-copied = { $color } kopiert
part-page = Seite
part-board = Brett
part-cell = Felder
part-panel = Punkte
part-accent = Akzent
part-tile = Kachel { $tile }
fill = Farbe
text = Text
automatic = Auto
automatic-tip = Die Textfarbe nach Kontrast wählen
contrast = Kontrast { $ratio }:1
label-field = Name oder Emoji
cause-no-picture-copied = es gibt kein Bild zum Einfügen. Kopiere zuerst ein Bild oder seine Datei
text-too-long = Das ist zu lang: Erlaubt sind { $most } Zeichen.
picture = Bild…
remove-picture = Bild entfernen
corners = Ecken
gap = Abstand
outline = Kontur um jede Kachel
font = Schrift der Kacheln
font-standard = Standard
font-rounded = Rund
font-serif = Serif
font-digital = Digital
font-field = Installierte Schrift suchen
font-file = Datei…
no-such-font = Keine installierte Schrift heißt so.
backdrop = Hintergrund
dim = Dimmen
preview-on = Vorschau
shape-grid = Quadrate
vision = Mit Farbenblindheit ansehen
vision-typical = Aus
vision-no-green = Grün
vision-no-red = Rot
vision-no-blue = Blau
fix = Beheben
fix-all = Alle beheben
faint-text = { $part }: Der Text ist blass ({ $ratio }:1, deutlich ab 4,5:1).
busy-backdrop = Text ist auf dem Hintergrund kaum lesbar.
alike-tiles = { $smaller } und { $larger }
alike-cell = { $tile } und ein leeres Feld
alike = { $pair } ähneln sich.
alike-no-green = { $pair } ähneln sich bei Grünblindheit.
alike-no-red = { $pair } ähneln sich bei Rotblindheit.
alike-no-blue = { $pair } ähneln sich bei Blaublindheit.
share-theme = Für Freunde speichern…
duplicated = Du bearbeitest jetzt die Kopie
editing-copy = Du bearbeitest eine Kopie. { $file } bleibt unverändert: { $reason }.
theme-not-saved = Das Design wird nicht gespeichert: { $reason }
file-has-mistake = Die Design-Datei hat einen Fehler
file-has-mistake-advice = Behebe ihn im Editor oder nimm die Änderung zurück, um zur letzten intakten Fassung zu kommen.
choose-picture = Bild auswählen
choose-font = Schrift auswählen
files-fonts = Schriften
files-zips = ZIP-Dateien
edit = Bearbeiten
edit-tip = { $title } bearbeiten
new-theme-title = Mein Design
save-copy = Kopie speichern
file-came-late = Die Datei wurde nicht verwendet, weil ihr Design nicht mehr offen ist.
theme-gone = Das Design, das du bearbeitet hast, wurde gelöscht oder verschoben.

## Racing and analysis

race-note = Gegen die Uhr
clock-note = Rennen oder 3 Minuten
race-to = Rennen bis { $tile }
minutes-game = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
minutes-note = Hol Punkte, bis die Zeit um ist oder nichts mehr geht.
lesson-race = Bilde { $tile }, so schnell du kannst. Die Uhr startet mit deinem ersten Zug.
lesson-minutes = { $count ->
    [one] Hol in { $count } Minute so viele Punkte wie möglich. Die Uhr startet mit deinem ersten Zug.
   *[other] Hol in { $count } Minuten so viele Punkte wie möglich. Die Uhr startet mit deinem ersten Zug.
}
lesson-clock = Die Uhr hält nie an, und es gibt weder Rückgängig noch Tipps.
lesson-again = Schlecht gestartet? { $key } beginnt sofort neu.
clock-waits = Die Uhr startet mit deinem ersten Zug.
clock-for-fun = Die Uhr startet mit deinem ersten Zug. Bekannte Kacheln kommen nicht in die Top Ten.
no-help-against-clock = Gegen die Uhr gibt es weder Rückgängig noch Tipps.
time-up = Die Zeit ist um!
top-ten = Top Ten
top-ten-of = Top Ten · { $mode }
top-ten-place = Top Ten: Platz { $place }
top-ten-soon = Beende ein Spiel, dann steht es hier mit Datum und Zwischenzeiten.
show-clock = Uhr anzeigen
time-to-beat = Rekord
tile-in-time = { $tile } in { $time }
behind-best = { $time } zur Bestzeit
behind-friend = { $time } zur Vorgabe
outside-top-ten = Bekannte Kacheln: keine Top 10
points-to-go = Noch { $points } bis { $score }
record-time = Deine Bestzeit!
least-play-time = Kürzeste Spielzeit
real-pace = Echtzeit
pace-real = Echt
files-replays = 2048verse-Replays
board-or-code = das kann ein Brett oder ein Challenge-Code sein; setze 0x vor ein Brett oder die Bindestriche in einen Code
analysis-empty = Setz Kacheln per Klick oder füge ein Brett ein.
analysis-over = In dieser Stellung ist das Spiel vorbei.
place-tile = Setz die neue Kachel.
guide-tile = Klick auf ein leeres Feld setzt eine 2, Rechtsklick eine 4. Oder wähle es mit den Pfeilen und tippe 2 oder 4.
best-line = Beste Zugfolge
best-line-tip = Gilt für eine mögliche Abfolge neuer Kacheln. Klick auf einen Zug, um bis dorthin zu spielen.
start-position = Start
edited-position = Geändert
other-branch = Andere Variante: { $branch }
branch-of = Variante { $place } von { $count }
previous-branch = Vorige Variante
next-branch = Nächste Variante
other-tile-tip = Derselbe Zug mit einer anderen neuen Kachel, als Variante
empty-board = Leeren
my-position = Aus dem Spiel
my-position-tip = Die Stellung aus deinem Spiel. Das zählt dort als Hilfe.
play-on-tip = Ein neues Spiel, das für keinen Rekord zählt
copy-position = Stellung kopieren
paste-position = Einfügen
position-copied = Stellung kopiert
time-records = Bestzeiten
biggest-tile = Größte Kachel
mean-score = Punkte im Schnitt
position-of = Stellung { $place } von { $count }
not-a-board = Das ist kein Brett wie 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = Exakte Chancen für jeden Zug kosten eine Minute und { $megabytes } MB Platz.
solve = 3×3 lösen
solving = Löse 3×3: { $percent }
solved = 3×3 ist gelöst. Ab jetzt rechnet der Coach dort exakt.
not-solved = 3×3 ließ sich nicht lösen: { $reason }
exact-chances = Exakt: Chance auf { $tile } bei perfektem Spiel
exact-scores = Exakt: künftige Punkte bei perfektem Spiel
exact-chance-tip = Bei perfektem Spiel führt dieser Zug in { $percent } der Spiele zur { $tile }
exact-score-tip = Bei perfektem Spiel folgen nach diesem Zug im Schnitt noch { $points } Punkte
exact-best-chance = Exakt: Dein Zug „{ $played }“ führt in { $own } der Spiele zur { $tile }.
exact-best-score = Exakt: Nach deinem Zug „{ $played }“ folgen im Schnitt noch { $own } Punkte.
exact-less-chance = Exakt: „{ $best }“ führt in { $most } der Spiele zur { $tile }, dein Zug „{ $played }“ in { $own }.
exact-less-score = Exakt: Nach „{ $best }“ folgen im Schnitt noch { $most } Punkte, nach deinem Zug „{ $played }“ { $own }.

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = Nach „{ $played }“
under-one-percent = unter 1 %
free-cells = { $count ->
    [one] { $count } freies Feld
   *[other] { $count } freie Felder
}
reason-none = Keine Faustregel sagt, warum „{ $played }“ schlechter ist.
reason-dead-end = Nach „{ $played }“ liegt das Risiko, binnen { $count } Zügen zu verlieren, bei { $own }, nach einem besseren Zug bei { $least }.
reason-dead-end-here = Nach „{ $played }“ kann eine neue Kachel auf + das Spiel binnen { $count } Zügen beenden. Risiko: { $own }, nach einem besseren Zug { $least }.
reason-leaves-corner = „{ $played }“ holt deine { $tile } aus der Ecke, wo eine neue Kachel landen kann.
reason-missed-return = „{ $played }“ vergibt die Chance, deine { $tile } in eine Ecke zu bringen.
reason-boxed-in-here = Nach „{ $played }“ kann eine neue Kachel auf + dich mit „{ $forced }“ aus der Ecke zwingen. Risiko: { $chance }.
reason-boxed-in = Nach „{ $played }“ können neue Kacheln deine { $tile } aus der Ecke zwingen. Risiko: { $chance }.
reason-leaves-row = „{ $played }“ zieht deine { $tile } aus der Reihe mit deiner größten Kachel.
reason-missed-pair = „{ $played }“ trennt zwei { $tile }er, die verschmelzen konnten.
reason-open-row = „{ $played }“ lässt eine Lücke in der Reihe deiner größten Kachel, sie kann also verrutschen.
reason-no-merge = Nach „{ $played }“ wird es eng, und nichts kann verschmelzen.
reason-buried-tile = „{ $played }“ sperrt deine { $tile } zwischen viel größeren Kacheln ein, wo sie nicht verschmelzen kann.
reason-staircase = „{ $played }“ trennt deine { $tile } von deiner größten Kachel: Kleinere Kacheln oder Lücken sind im Weg.
reason-missed-setup = „{ $played }“ vergibt die Chance, zwei { $tile }er in eine Linie zu bringen.
reason-no-room = „{ $played }“ lässt nur { $own }, möglich waren { $most }.
reason-changes-corner = { $played } schickt deine { $tile } aus ihrer Ecke in eine andere.
reason-leaves-edge = { $played } zieht deine { $tile } in die Mitte, wo sie allen im Weg steht.
reason-missed-join = { $played } verpasst einen Weg, in vier Zügen eine { $tile } zu bilden.
reason-distant-pair = { $played } lässt deine beiden { $tile } weiter auseinander als nötig.
reason-covers-tile = { $played } lässt eine { $small } unter deiner { $large }, wo neue Kacheln kaum hinkommen.
reason-wedged-tile = { $played } klemmt eine { $tile } zwischen zwei größere Kacheln.
reason-open-second-row = { $played } lässt eine Lücke in deiner zweiten Reihe, sodass sie rutschen kann.
merit-safest = Kein Zug ist sicherer.
merit-avoids-box = Er kann dich nicht einsperren.
merit-keeps-row = Er hält deinen Rand zusammen.
merit-most-room = Er lässt am meisten Platz.
merit-takes-corner = Das bringt deine { $tile } in eine Ecke.
merit-fills-row = Er füllt deinen Rand.
merit-joins = Das verschmilzt zwei { $tile }er.
merit-lines-up = Das bringt zwei { $tile }er in eine Linie.
merit-keeps-corner = Das hält deine { $tile } in der Ecke.
kind-dead-end = Sackgasse riskiert
kind-leaves-corner = Ecke verlassen
kind-missed-return = Ecke verpasst
kind-boxed-in = In die Falle getappt
kind-leaves-row = Reihe aufgebrochen
kind-missed-pair = Paar getrennt
kind-open-row = Reihe offen gelassen
kind-no-merge = Kein Paar übrig gelassen
kind-buried-tile = Kleine Kachel begraben
kind-staircase = Kette unterbrochen
kind-missed-setup = Paar nicht vorbereitet
kind-no-room = Zu wenig Platz gelassen
kind-changes-corner = Ecke gewechselt
kind-leaves-edge = Rand verlassen
kind-missed-join = Großen Zug verpasst
kind-distant-pair = Zwillinge getrennt
kind-covers-tile = Kleine Kachel verdeckt
kind-wedged-tile = Kachel eingeklemmt
kind-open-second-row = Zweite Reihe offen
kind-other = Sonstige

## Lessons. Their files in assets/lessons name these.

lesson-corner = Halte die Ecke
lesson-corner-rule = Halte deine größte Kachel in einer Ecke und die nächstgrößten in ihrer Reihe. Schieb sie nie weg, solange ein anderer Zug geht.
lesson-row = Fülle die Reihe
lesson-row-rule = Fülle die Lücken in der Reihe deiner größten Kachel, außer das sperrt eine kleine ein. Eine volle Reihe rutscht nicht: Du kannst an ihr hin und her ziehen.
lesson-box = Erkenne die Falle
lesson-box-rule = Bilden deine Kacheln einen festen Block ohne Paar, sitzt du in der Falle: Es geht nur noch aus der Ecke. Meide Züge, nach denen eine neue Kachel dazu führen kann.
lesson-return = Zurück in die Ecke
lesson-return-rule = Ist deine größte Kachel nicht in ihrer Ecke, bring sie sofort zurück, bevor eine neue Kachel den Weg versperrt. Jede Ecke ist besser als keine.
lesson-chain = Bau eine Kette
lesson-chain-rule = Ordne die großen Kacheln absteigend, deine Reihe entlang und in der nächsten zurück: So verschmilzt eine nach der anderen. Sperr nie eine zwischen größeren ein.
lesson-crowded = Wenn es eng wird
lesson-crowded-rule = Wird es eng, lass immer zwei Kacheln übrig, die verschmelzen können. Bleibt nur ein Feld frei, ist das sogar wichtiger als die Ecke.
lesson-finish = Endspurt ab 1024
lesson-finish-rule = Du brauchst nichts Neues: Halte die Ecke und bau die Kette neben der 1024. Verschmilz sie dann vom kleinen Ende her.
lesson-second-row = Die zweite Reihe
lesson-second-row-rule = Ist die erste Reihe voll großer Kacheln, behandle die zweite genauso: ihre größte Kachel über der kleinsten der ersten, und keine Lücken, damit sie nicht wegrutscht.
lesson-digging = Kleine Kacheln ausgraben
lesson-digging-rule = Eine kleine Kachel in deiner Reihe muss dort wachsen. Bring ihr von oben einen Zwilling und decke sie nie mit einer größeren zu, sonst kommt nichts mehr heran.
lesson-lost-corner = Ohne Ecke weiter
lesson-lost-corner-rule = Hat eine kleine Kachel deine Ecke besetzt, bleib ruhig. Halte die Großen am Rand, spiele, als läge die Ecke ein Feld weiter, und lass die kleine wachsen.
lesson-four-tiles = Vier große Kacheln
lesson-four-tiles-rule = Auf dem Weg zur 8192 füllen vier Große deine Reihe, und dir bleiben drei Reihen. Eingesperrt zu werden reißt jetzt alle vier auseinander, also prüfe das vor jedem Zug.
lesson-five-tiles = Fünf große Kacheln
lesson-five-tiles-rule = Auf dem Weg zur 16384 steht die fünfte Große über der vierten. Das ist eine zweite Ecke: Halte ihre Reihe voll und baue auf sie zu.
note-fill-first = Die beiden 128 können warten. Welcher Zug schließt zuerst die zweite Reihe?
note-no-lid = Die 16 in deiner Reihe braucht einen Zwilling. Welcher Zug nimmt die 32 von ihr?
note-build-beside = Die Ecke kommt später. Wohin müssen die mittleren Kacheln, um die 256 zu erreichen?
note-tempting-joins = Drei Verbindungen auf einmal sehen gut aus. Welche Form bliebe übrig?
note-one-gap = Beide Richtungen lassen eine Lücke. Nach welcher bleibt dir sicher ein Zug?
note-two-keys = Zwei Tasten schieben zu deiner Ecke. Nutze sie, solange sie etwas bewegen, dann bleiben die großen Kacheln stehen.
note-blocked = Hier bewegt weder „Links“ noch „Unten“ etwas. Nimm den Zug, der die Reihe deiner größten Kachel in Ruhe lässt.
note-any-corner = Jede Ecke ist recht, solange du bei ihr bleibst. Welche Tasten schieben zu dieser?
note-column = Die Großen können auch in einer Spalte stehen. Fülle sie.
note-forced-out = Manchmal geht nichts anderes, und du musst aus der Ecke. Kehr dann sofort zurück.
note-corner-taken = Eine kleine Kachel besetzt deine Ecke. Lass sie wachsen, bis sie zur Nachbarin passt, oder wechsle die Ecke.
note-pair = Sind zwei Kettenglieder gleich, verschmilz sie, bevor sie sich trennen.
note-buried = Eine kleine Kachel zwischen lauter größeren blockiert ihr Feld lange. Halte sie erreichbar.
note-stray = Die 128 ist von der 256 getrennt. Welcher Zug bringt sie in die Kette?
note-safe-gap = Ein Block mit einer Lücke ist nur sicher, wenn eine neue 2 oder 4 dort verschmelzen kann.
note-tempting = Verlockend, die zwei 128er sofort zu verschmelzen. Welche Form bliebe dann?
note-arrows = Die grünen Pfeile zeigen die Kette: Jede Kachel wartet auf die nächste. Beginne am kleinen Ende.
note-lift = Sieh dir an, was jeder Zug dir lässt. Diesmal ist die Ecke nicht das Wichtigste.

## Learn

learn = Lernen
lessons = Lektionen
lessons-done = { $done } von { $count } geschafft
lesson-number = Lektion { $number }
start = Start
last-game = Dein letztes Spiel
last-game-note = Spiel die Schlüsselzüge noch einmal
no-last-game = Beende ein Spiel und sieh, woran es lag
practice = Training
practice-note = Fünf Stellungen mit je einem besten Zug
practice-due = { $count ->
    [one] Einer deiner Fehler wartet
   *[other] { $count } deiner Fehler warten
}
progress = Fortschritt
progress-none = Beende eine Partie, dann siehst du hier, wie du vorankommst.
progress-last = Deine letzte Partie hatte die Genauigkeit { $number }. Könner haben etwa 95.
progress-rising = Du wirst besser: Deine Genauigkeit stieg von { $from } auf { $to }.
progress-level = Deine Genauigkeit bleibt bei etwa { $number }.
progress-falling = Deine Genauigkeit fiel von { $from } auf { $to }. Üben kann helfen.
accuracy-by-game = Genauigkeit in deinen letzten Partien
next-for-you = Als Nächstes
next-for-last-game = Zu deiner letzten Partie
your-rating = Deine Wertung: { $rating }
rating-change = Deine Wertung: { $from } → { $to }.
practice-rated = Wertung: { $rating }
run = Drei-Minuten-Lauf
run-note = Wie viele beste Züge findest du?
run-best = Dein Rekord: { $count }
run-score = { $count } richtig
run-rules = Finde auf jedem Brett den besten Zug. Die Uhr läuft ab deinem ersten Zug, ein Fehler oder Tipp kostet zehn Sekunden.
run-record = Das ist dein bester Lauf.
run-again = Noch ein Lauf
drill = Training
drills = Training
drill-this = Diese Stellung immer wieder trainieren
drill-finish = Die letzten Schritte zur 2048
drill-lost-corner = Die Ecke ist besetzt
drill-six = Sechs Große, für 4096
drill-two-rows = Zwei volle Reihen, für 16384
drill-tight = Zwei volle Reihen, für 32768
drill-long-odds = Kaum zu schaffen, für 65536
drill-exact = exakte Chancen
drill-keep = Bilde noch eine { $tile }; die markierten bleiben stehen
drill-tally = Geschafft: { $made } von { $count }
drill-advice = Jeder Zug wird sofort bewertet, und jeder Versuch bekommt neue Kacheln.
drill-chance = Deine Chance: { $percent }
drill-chance-now = Mit neuer Kachel: { $percent }
drill-by-search = Für exakte Chancen können zu viele Bretter folgen, darum bewertet der Trainer durch Vorausrechnen. Jeder Versuch bekommt neue Kacheln.
drill-see-move = Zum Zug
drill-way-chance = { $way } { $percent }
drill-four = Vier Große, für 8192
drill-own = Deine eigene Stellung
drill-own-note = Aufbauen, dann auf die Zielscheibe
drill-kept-chance = Dieser Zug hält deine Chance bei { $own }.
drill-lost-chance = Du hattest { $most }; { $played } lässt { $own }. { $best } war am besten.
drill-solving = Die exakten Chancen brauchen bis zu { $seconds } s und { $mib } MiB. Du kannst schon spielen.
drill-moved = Eine der großen Kacheln ist gerutscht
run-missed = Nicht { $played }, sondern { $best }
drill-stuck = Jeder Zug bewegt eine markierte Kachel
drill-costliest = Am teuersten war Zug { $number }.
drill-clean = In diesem Versuch war kein Fehler.
guard = Vor Patzern warnen
guard-about = Hält einen Patzer oder einen Zug aus deiner Ecke einmal zurück und sagt, warum. Partien zählen dann als mit Hilfe gespielt. Gegen die Uhr ist es aus.
guard-dropped = Weitere Tasten ignoriert. { $played } spielt ihn.
guard-again = Gestoppt. Zum Bestätigen noch mal „{ $played }“.
your-move = Dein Zug
make-tile = Spiel weiter bis zur { $tile }
answer-is = Der Coach empfiehlt „{ $best }“
answer-advice = Spiel diesen Zug.
show-me = Zeig’s mir
take-back = Zurücknehmen
next = Weiter
wrong-move = „{ $played }“ ist ein Fehler
better-not-best = { $played } ist besser, aber nicht ideal
not-the-best = { $played } ist nicht ideal
why-not = Warum nicht „{ $played }“? { $reason }
same-move = Das war schon dein Zug
right-move = Ja, „{ $played }“!
shown-move = Der Zug des Trainers: { $played }
playing-on = So könnte das Spiel weitergehen.
compare-boards = Keine Faustregel sagt, warum „{ $played }“ schlechter ist. Vergleich die Bretter.
made-tile = { $tile } geschafft!
made-tile-remark = Eine Kachel nach der anderen verschmolz. Dafür ist die Kette da.
remember = Merke
lesson-done = Lektion geschafft
lesson-done-remark = Probier es im Spiel aus oder lern weiter.
course-done = Alle Lektionen geschafft
course-done-remark = Mit Training wird es zur Routine.
next-lesson = Weiter: { $title }
what-decided = Woran lag es?
looking-at-game = Dein Spiel wird geprüft…
find-better = Was ist besser als „{ $played }“?
reminder = Denk dran: { $title }
no-habit = Kein Muster erkennbar
no-habit-remark = Die Fehler hier haben keinen einfachen gemeinsamen Grund.
take-lesson = Zur Lektion
practice-generated = Ein Zug ist hier klar der beste. Welcher?
practice-own = Hier lagst du in einem deiner Spiele daneben. Das Brett ist gespiegelt, damit du es neu durchdenkst.
practice-again = Diese Stellung kennst du schon, nur andersherum. Finde einen guten Zug.
round-done = { $right } von { $count } auf Anhieb
round-all-right = Deine eigenen Fehler kommen noch ein paarmal wieder, in immer längeren Abständen.
round-missed = Was nicht geklappt hat, kommt morgen andersherum wieder.
another-round = Noch fünf
studying-games = Deine Spiele werden geprüft…

## Settings

animation = Animation
appearance = Darstellung
of-system = System
light = Hell
dark = Dunkel
theme = Design
sound = Ton
sound-on = Ton an
sound-off = Ton aus
off = Aus
volume-off = Aus
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
language = Sprache
solved-boards = Gelöste Bretter: { $megabytes } MB
machine-written = Maschinell übersetzt. Das Handbuch erklärt, wie du Fehler korrigierst.
interface-scale = Größe der Oberfläche
undo-controls = „Rückgängig“ anzeigen
hint-controls = „Tipp“ anzeigen
keys = Tasten
change-keys = Tasten ändern
reset-keys = Alle zurücksetzen
keys-advice = Wähle eine Aktion und drück ihre neue Taste. Die Pfeiltasten gehen immer.
press-a-key = Drück die neue Taste für „{ $action }“. Esc behält die alte.
key-taken = { $key } ist schon mit „{ $action }“ belegt. Drück eine andere oder Esc.
key-reserved = { $key } ist reserviert. Drück eine andere oder Esc.

## Help

good-to-know = Gut zu wissen
help-slide = Schieben
help-slide-text = Pfeiltaste oder Ziehen schiebt alle Kacheln.
help-join = Verbinden
help-join-text = Zwei gleiche Kacheln werden zu einer.
help-win = Gewinnen
help-win-text = Schaff { $target }, bevor das Brett voll ist.
help-score-text = Größere Kacheln zählen mehr.
all-rules = Alle Regeln
all-keys = Alle Tasten
help-saved = Jeder Zug wird gespeichert. Schließ das Fenster, wann du willst.
help-undo = Du kannst beliebig viele Züge zurücknehmen, sogar bis ins vorige Spiel.
help-corner = Viele halten ihre größte Kachel in einer Ecke.
help-review = Unter „Lernen“ gibt es kurze Lektionen und Training aus deinen Spielen.
help-clock-ends = Das Spiel endet auch, wenn kein Zug mehr bleibt.
help-merge-once = Jede Kachel verschmilzt nur einmal pro Zug.
help-merge-repeat = Eine Kachel verschmilzt im selben Zug erneut, wenn sie kann.
help-score-value = Verschmelzen bringt den neuen Wert als Punkte.
help-score-merge = Jedes Verschmelzen bringt { $points }.
help-score-sum = Deine Punkte sind die Summe der Kacheln auf dem Brett.
help-new-tiles = Jeder Zug bringt eine 2, in { $percent } % der Fälle eine 4.
help-blocked = Auch ein Zug, der nichts bewegt, bringt eine.
help-end = Das Spiel endet erst, wenn kein Zug mehr geht, auch nach einem Sieg.
help-end-target = Das Spiel endet mit dem Sieg oder wenn kein Zug mehr geht.

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = Brett
layer-middle = Mittlere Ebene
empty-cell = leer
said-wall = Mauer
said-pinned = { $tile }, festgesteckt
said-marked = Zielfeld, { $place }
place = Reihe { $row }, Spalte { $column }
place-in-row = Reihe { $row }, Feld { $cell }
said-row = Reihe { $number }: { $cells }.
said-column = Spalte { $number }: { $cells }.
said-no-row = Dieses Brett hat keine Reihe { $number }.
said-no-column = Dieses Brett hat keine Spalte { $number }.
said-no-board = Diese Ansicht hat kein Brett.
said-edge = Rand des Bretts.
said-word = { $text }.
said-made = Verschmolzen zu { $tiles }.
said-new-tile = Neue { $tile } in { $place }.
said-blocked = { $way }: blockiert.
said-undone = Zurückgenommen.
said-score = Punkte: { $score }. Rekord: { $best }.
said-aid = { $aid }, noch { $count }
said-swapped = Getauscht. Jetzt { $one } und { $other }
said-cleared = Jede { $tile } geräumt
said-next = { $label }: { $tiles }
said-last-seconds = Noch zehn Sekunden
said-race-tile = Zielkachel
said-graded = { $way }: { $grade }.
said-offer = Drück { $key } für „{ $action }“.
said-button = Dazu gibt es die Schaltfläche „{ $action }“, erreichbar mit Shift+Tab.
said-selected = Ausgewählt.
said-landing = Ein + steht in { $place }.
said-active = In Verwendung
said-rules = Regeln
reader-keys = { $board } liest das Brett vor, { $row } und so weiter eine Reihe, { $column } und so weiter eine Spalte und { $screen } die Punkte oder die Ansicht. { $explore } geht von Feld zu Feld, Tab zu den Schaltflächen.
with-arrows = { $modifier } mit einer Pfeiltaste

## Notices. A $reason is one of the causes below.

dismiss = Schließen
read-all = Alles lesen
and-more = und { $count } mehr
not-saving = Dein Spielstand wird nicht gespeichert: { $reason }. Du kannst weiterspielen; sobald es geht, wird wieder gespeichert.
no-backup = Dein Spiel ist gespeichert, seine Sicherungskopie aber nicht: { $reason }.
busy = Deine Spielstände laden noch. Tasten, die du jetzt drückst, zählen der Reihe nach.
busy-saving = Der Datenträger ist beschäftigt. Du kannst weiterspielen; deine Züge werden gespeichert, sobald er antwortet.
other-game = Ein anderes Fenster oder ein Befehl hat ein weiteres Spiel gespeichert ({ $points }). Beide Spiele bleiben erhalten.
open-it = Öffnen
gnome-game = Du hast ein Spiel in GNOME 2048 ({ $points }).
continue-it = Fortsetzen
imported = Spiel importiert
exported = Exportiert nach { $file }
code-copied = { $code } kopiert. Wer den Code in 2048 einfügt, startet genau dieses Spiel.
no-code = Ein Spiel aus einer aufgebauten Stellung hat keinen Challenge-Code. Exportiere es stattdessen.
challenge-begun = Challenge gestartet
nothing-started = Es wurde nichts gestartet: { $cause }.
not-a-code = das ist kein Brett, kein Replay und kein Challenge-Code wie 1020-0EXR
mistyped-code = der Challenge-Code hat einen Tippfehler: vergleiche ihn mit dem Original
newer-code = der Challenge-Code gehört zu einem Modus, der eine neuere Version von 2048 braucht
choose-game = Spiel importieren
choose-theme = Design oder Farben importieren
export-as-game = Spieldatei
export-as-game-about = Lässt sich hier wieder öffnen, mit allen Zügen
export-as-replay = 2048verse-Replay
export-as-replay-about = Für die Wiedergabe bei 2048verse
export-as-picture = Bild
export-as-picture-about = Das Brett, wie es jetzt ist
no-dialog = Es ließ sich kein Dateidialog öffnen: xdg-desktop-portal läuft nicht, und zenity ist nicht installiert. Wie es im Terminal geht, zeigt iced-2048 --help.
files-games = Spiele
files-themes = Designs und Farben
files-pictures = Bilder
files-all = Alle Dateien
damaged-restored = Eine gespeicherte Datei war beschädigt ({ $reason }). Der letzte intakte Stand wurde aus der Sicherungskopie zurückgeholt. Die beschädigte Datei liegt unter { $file }
damaged-lost = Eine gespeicherte Datei war beschädigt ({ $reason }). Es gibt keine intakte Sicherungskopie. Die beschädigte Datei liegt unter { $file }
left-alone = { $file } blieb unverändert: { $reason }.
missing-game = Das gespeicherte Spiel { $file } fehlt.
game-deleted = Dieses Spiel wurde gelöscht. Unter „Du“ holt es der Filter für Gelöschte zurück.
game-not-moved = Das Spiel bleibt, wo es war: { $reason }.
bad-setting = { $file }, Zeile { $line }: { $reason }
change-waits = Deine Änderung wird in { $file } gespeichert, sobald das möglich ist: { $reason }.
edits-clashed = { $file } wurde an zwei Stellen zugleich geändert. Die andere Fassung liegt in { $copy }
file-reverted = Eine ältere oder kürzere Fassung hat { $file } ersetzt. Die vorige liegt in { $copy }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = ein unerwarteter Fehler ({ $error })
cause-not-found = die Datei existiert nicht
cause-no-permission = der Zugriff wurde verweigert
cause-disk-full = der Datenträger ist voll
cause-disk-read-only = der Datenträger ist schreibgeschützt
cause-file-in-the-way = wo ein Ordner sein sollte, liegt eine Datei
cause-folder = das ist ein Ordner oder keine normale Datei
cause-bad-file-name = der Name ist zu lang oder nicht erlaubt
cause-cut-short = der Inhalt ist unvollständig
cause-cannot-write = { $file } lässt sich nicht schreiben: { $reason }
cause-locked = eine andere Instanz von 2048 sperrt die Datei
cause-read-only = die Datei ist schreibgeschützt
cause-keeps-changing = ein anderes Programm ändert die Datei ständig
cause-link-loop = die Verknüpfungen führen im Kreis
cause-both-unwritable = die Datei und ihre Sicherungskopie sind schreibgeschützt oder nicht lesbar
cause-unreadable = die Datei ist nicht lesbar
cause-too-large = die Größe übersteigt das Limit von { $limit }
cause-not-text = der Inhalt ist kein Text in UTF-8 oder UTF-16
cause-not-utf-8 = die Datei ist nicht als UTF-8 gespeichert, daher sind manche Buchstaben nicht lesbar
cause-newer = der Inhalt stammt aus einer neueren Version von 2048 (Format { $version })
cause-unknown-mode = der Inhalt hat einen Tippfehler oder braucht eine neuere Version von 2048: { $reason }
cause-empty = der Inhalt ist leer
cause-no-version = eine gültige Versionsangabe fehlt
cause-bad-version = die Version muss eine ganze Zahl ab 1 sein, ohne Anführungszeichen
cause-too-many-keys = darin stehen weit mehr Schlüssel und Werte als in einer gespeicherten Datei
cause-syntax = hier ist etwas nicht richtig geschrieben
cause-line = Zeile { $line }
cause-at = { $place }: { $reason }

## Causes: games

cause-not-a-tile = { $text } ist keine Kachel: nimm 0 für ein leeres Feld oder eine Zweierpotenz von 2 bis { $most }. # ist eine Mauer und 8* eine festgesteckte 8
cause-not-a-tile-at = Zeile { $row }, Feld { $cell }: { $text } ist keine Kachel dieses Spiels; es gibt { $numbers } und so weiter
cause-only-shape = { $rules } wird nur auf { $shape } gespielt
cause-impossible-clock = seine Uhr ist auf seinem Brett oder mit seinen Regeln nicht möglich
cause-not-a-size = { $text } ist keine Brettgröße: nimm 3 bis 8; REIHENxSPALTEN mit 2 bis 8 je Seite und mindestens 8 Feldern; oder { $names }
cause-puzzle-syntax = ein Rätsel ist ein Brett und ein Ziel, etwa 2,0,2/0,#,0/4,0,0 make 8 at 1,3
cause-several-puzzles = darin steht mehr als ein Rätsel
cause-no-such-cell = { $text } ist kein Feld des Bretts { $shape }: nenne die Reihe und den Platz darin, ab 1, etwa 2,3
cause-marked-wall = das Zielfeld ist eine Mauer
cause-already-made = die { $tile } liegt schon auf dem Brett
cause-too-few-tiles = diese Kacheln ergeben keine { $tile }
cause-no-solution = keine Zugfolge führt zum Ziel
cause-puzzle-too-large = die Suche bräuchte über { $most } Stellungen
cause-puzzle-not-replay = eine Aufzeichnung kann kein Rätsel enthalten: nimm .txt oder .png
cause-bad-puzzle-move = { $text } ist in seinem Rätsel kein möglicher Zug
cause-bad-solution = { $text } ist kein Rätsel mit Sternen, Zügen und Zeit
cause-row-count = ein Brett hat 2 bis 8 Reihen, wie in 2,2,0/0,4,0/0,0,0, dieses aber { $count }. Beim Würfel steht // zwischen den Ebenen
cause-ragged = { $first ->
    [one] die erste Reihe hat { $first } Feld, Reihe { $row } aber { $cells }. Reihen müssen gleich lang sein oder ein Sechseck bilden (Reihen mit 3, 4, 5, 4 und 3 Feldern)
   *[other] die erste Reihe hat { $first } Felder, Reihe { $row } aber { $cells }. Reihen müssen gleich lang sein oder ein Sechseck bilden (Reihen mit 3, 4, 5, 4 und 3 Feldern)
}
cause-layers = ein Brett mit // zwischen den Ebenen muss einen Würfel bilden (3 Ebenen mit 3×3)
cause-empty-board = das Brett ist leer: ein Spiel braucht mindestens eine Kachel
cause-high-score = die Punktzahl { $score } ist zu hoch: das Limit ist { $most }
cause-not-rules = { $text } ist kein Regelwerk: nimm { $names }
cause-not-a-direction = { $text } ist auf diesem Brett keine Richtung: nimm { $names }
cause-too-many-undone = es sind mehr Züge zurückgenommen als gespielt
cause-moves-differ = die Züge führen nicht zum angegebenen Brett und Punktestand
cause-garbled-tiles = die neuen Kacheln sind unleserlich
cause-size-or-shape = es muss entweder eine Größe oder eine Form angegeben sein
cause-shape-differs = das Brett ist { $shape }, die angegebene Größe oder Form aber nicht
cause-impossible-move = Zug { $number } ({ $letter }) ist nicht möglich
cause-not-a-seed = { $text } ist kein Seed
cause-best-size-or-shape = ein Rekord braucht entweder eine Größe oder eine Form
cause-position-over = in der Stellung { $board } geht kein Zug
cause-bad-position = die Stellung { $number } ist ungültig
cause-no-position = die aktuelle Stellung fehlt
cause-too-many-positions = sie hat mehr als die erlaubten { $most } Stellungen

## Causes: importing and exporting

cause-picture-not-game = das ist ein Bild, kein gespeichertes Spiel
cause-cannot-import = { $file } lässt sich nicht importieren: { $reason }
cause-no-web-game = darin steht nur { $text }: auf der Seite lief kein Spiel, oder sie ist nicht die klassische Ausgabe des Webspiels
cause-not-a-game = das ist kein exportiertes Spiel, kein 2048verse-Replay, kein Brett, kein Spielstand aus GNOME 2048 und kein gameState des Webspiels
cause-two-boards = damit können zwei Bretter gemeint sein: { $reason }
cause-flat-list = { $count } Felder in einer Liste ergeben { $rows }×{ $columns } oder { $columns }×{ $rows }
cause-not-square = { $count ->
    [one] die Liste hat { $count } Feld, das ergibt kein Quadrat von 3×3 bis 8×8
   *[other] die Liste hat { $count } Felder, das ergibt kein Quadrat von 3×3 bis 8×8
}
cause-brackets = die Klammern passen nicht zusammen, oder nicht alle Reihen sind Listen
cause-list-gap = eine Liste hat eine Lücke, die ein Feld oder eine Reihe sein kann oder auch nicht; schreib dort 0
cause-heading = die erste Zeile kann ein Tabellenkopf oder eine leere Reihe sein; entferne sie oder schreib dort 0
cause-ruled-lines = die Zeilen zwischen zwei Trennlinien können eine Reihe oder mehrere sein
cause-outer-separator = jede Reihe beginnt oder endet mit einem Trennzeichen, das eine leere Spalte bedeuten kann oder auch nicht; schreib dort 0 oder entferne es
cause-blank-edge = die letzte Reihe oder Spalte ist leer und kann dazugehören oder auch nicht; schreib dort 0 oder entferne sie
cause-dashes = die zweite Zeile kann eine Trennlinie oder eine leere Reihe sein; schreib dort --- oder 0
cause-line-count = { $lines ->
    [one] nach der Größe sollten { $rows } Reihen und eine Punktzahl folgen, es folgt aber { $lines } Zeile
   *[other] nach der Größe sollten { $rows } Reihen und eine Punktzahl folgen, es folgen aber { $lines } Zeilen
}
cause-not-a-score = { $text } ist keine Punktzahl
cause-size-differs = die Größe ist { $size }, die Reihen ergeben aber { $shape }
cause-bad-game-state = das ist kein gültiger gameState
cause-cells-missing = die Felder füllen kein Brett mit { $side }×{ $side }
cause-too-many-moves = das Spiel hat mehr als die erlaubten { $most } Züge
cause-bad-opening = die Startkacheln stimmen nicht: { $reason }
cause-one-missing = eine fehlt
cause-one-cell = beide liegen im selben Feld
cause-bad-move = Zug { $number } stimmt nicht: { $reason }
cause-nothing-slides = in diese Richtung kann nichts rutschen
cause-tile-on-tile = die neue Kachel landet auf einer anderen
cause-tile-off-board = die neue Kachel liegt außerhalb des Bretts
cause-odd-tile = die neue Kachel ist weder eine 2 noch eine 4
cause-not-a-digit = { $text } ist kein Zeichen, das in einem Replay vorkommt
cause-replay-mode = ein 2048verse-Replay kann nur ein Spiel mit klassischen Regeln auf einem Rechteck enthalten
cause-replay-start = ein 2048verse-Replay muss mit zwei neuen Kacheln beginnen, dieses Spiel begann anders
cause-not-drawn = das Bild ließ sich nicht zeichnen

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key } hat unter [{ $table }] keine Wirkung: verschiebe es über diese Zeile
cause-near-setting = { $name } ist keine Einstellung: meintest du { $key }?
cause-not-a-setting = { $name } ist keine Einstellung und hat daher keine Wirkung
cause-must-be = { $key } erwartet { $allowed }
cause-allowed-name = einen Namen in Anführungszeichen, etwa "midnight"
cause-key-reserved = { $name } kann nicht { $key } sein, die Taste ist reserviert
cause-key-taken = { $name } kann nicht { $key } sein, die Taste ist mit { $other } belegt
cause-allowed-volume = eine ganze Zahl von 0 (aus) bis 100
cause-allowed-switch = true oder false
cause-allowed-percentage = eine ganze Prozentzahl von { $least } bis { $most }
cause-allowed-key = eine Taste in Anführungszeichen, etwa "z", "Space" oder "F2", oder "default"
cause-allowed-words = einen der Werte { $words }

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = kein Design ist verwendbar
cause-picture-not-theme = das ist ein Bild, kein Design; „Neu“ in der Galerie macht eins aus Bildern
cause-not-importable = das ist kein Design für 2048. Importieren lassen sich ein 2048-Design, auch als Zip-Datei, Bilder, eine Farbliste, Alacritty-Farben und ein base16- oder base24-Schema
cause-reserved-name = dieser Name ist reserviert; benenne die Datei um
cause-theme-loop = diese Designs bauen im Kreis aufeinander auf: { $names }
cause-theme-chain = mehr als { $most } Designs bauen aufeinander auf
cause-near-theme = { $text } ist kein Design: meintest du { $name }?
cause-not-a-theme = { $text } ist kein Design: nimm { $names } oder ein anderes aus `iced-2048 theme list`
cause-not-a-color = { $text } ist keine Farbe; nimm 3, 4, 6 oder 8 Hexziffern, einen CSS-Namen, rgb() oder hsl()
cause-key-belongs = dieser Schlüssel gehört unter [{ $table }]
cause-near-key = unbekannter Schlüssel; meintest du { $key }?
cause-unknown-key = unbekannter Schlüssel; nimm { $keys }
cause-key-twice = dieser Schlüssel kommt zweimal vor
cause-not-a-table = schreib das als Tabelle: [{ $key }]
cause-not-a-tile-key = keine Kachel; nimm eine Zweierpotenz: 2, 4, 8, 16 und so weiter
cause-not-quoted = das muss Text in Anführungszeichen sein
cause-long-line = das muss eine einzelne Zeile mit höchstens { $most } Zeichen sein
cause-not-in-range = das muss eine Zahl von { $least } bis { $most } sein
cause-not-a-switch = das muss true oder false sein
cause-not-a-crop = schreibe einen Ausschnitt so: { $example }
cause-terminal-color-missing = { $key } fehlt; Alacritty-Farben brauchen background, foreground und die sechs normalen Farben
cause-too-many-colors = eine Liste darf höchstens { $most } Farben haben
cause-no-colors = darin sind keine Farben. Kopiere eine Liste wie #264653, #e76f51, eine coolors-Adresse oder Alacritty-Farben
cause-no-pictures = in diesem Ordner sind keine Bilder
cause-pictures-left-over = ein Design hat Platz für { $most } Bilder. Ausgelassene Dateien: { $count }
cause-bare-color = setze die Farbe in Anführungszeichen, wie { $example }: ein bloßes # beginnt einen Kommentar
cause-value-for-table = wo eine Tabelle stehen sollte, steht ein Wert
cause-too-deep = der Inhalt ist für ein Farbschema zu tief verschachtelt
cause-slot-missing = { $key } fehlt; ein Schema braucht base00 bis base0F
cause-tinted8 = das ist ein tinted8-Schema, importieren lassen sich aber nur base16- und base24-Schemas
cause-no-theme-file = { $name } hat keine Datei
cause-name-taken = dieser Name ist wieder vergeben; das gelöschte Design liegt in { $folder }
cause-extended = das Design muss bleiben, weil { $name } darauf aufbaut
cause-cannot-move = das Verschieben ist fehlgeschlagen: { $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = das Bild { $name } ist nicht verwendbar: { $reason }
cause-bad-font = die Schrift { $name } ist nicht verwendbar: { $reason }
cause-outside = die Datei liegt außerhalb des Design-Ordners
cause-no-file = es gibt keine Datei { $file }
cause-not-a-font = das ist keine TrueType- oder OpenType-Schrift
cause-font-not-installed = keine Schrift dieses Namens ist installiert
cause-no-digits = ihr fehlen die Ziffern 0 bis 9
cause-damaged = die Datei ist beschädigt
cause-damaged-picture = die Bilddatei ist beschädigt
cause-not-a-picture = das ist keine PNG-, JPEG-, GIF- oder WebP-Datei
cause-picture-format = { $format }-Bilder können nicht gelesen werden; speichere es als JPEG oder PNG
cause-too-many-pixels = das Bild hat { $size } Pixel, das Limit sind { $most } Megapixel
cause-too-much-memory = dafür wären mehr als { $most } MiB Arbeitsspeicher nötig
cause-no-memory = der freie Arbeitsspeicher reicht nicht: nötig sind etwa { $mib } MiB
cause-font-licence = der Hersteller verbietet die Weitergabe, daher nennt die ZIP-Datei nur den Namen
cause-not-overwritten = das ist keine ZIP-Datei, daher wird sie nicht überschrieben
cause-too-many-files = das Archiv enthält mehr als { $most } Dateien
cause-damaged-or-too-many = das Archiv ist beschädigt oder enthält mehr als { $most } Dateien
cause-entry-outside = der Eintrag { $name } liegt außerhalb des Archivordners
cause-entry-link = der Eintrag { $name } im Archiv ist eine Verknüpfung
cause-entry-locked = der Eintrag { $name } im Archiv braucht ein Passwort
cause-compression = die Kompression { $method } kann nicht gelesen werden; entpacke die Datei und importiere das Design, oder packe sie mit Deflate neu
cause-unpacks-too-large = entpackt übersteigt das Archiv das Limit von { $limit }
cause-wrong-size = das Archiv ist beschädigt: eine Datei darin hat nicht die angegebene Größe
cause-zip-without-theme = das Archiv enthält kein Design, also keine .toml-Datei
cause-several-themes = das Archiv enthält mehrere Designs, etwa { $one } und { $other }; benenne es nach dem, das du importieren willst
cause-one-theme-at-a-time = importiere die Designs einzeln, etwa { $one } oder { $other }
cause-not-a-zip = die Datei ist beschädigt oder keine ZIP-Datei
