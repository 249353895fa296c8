# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Tone: friendly and brief; second person singular, lower-case "twój"; no past tense or adjective that shows the player's gender.
# tile: kafelek
# cell: pole
# board: plansza
# move: ruch (a move's name goes in quotes: ruch „W lewo”)
# merge, join: łączyć, połączenie
# row, column: rząd, kolumna (a line of a file: wiersz)
# score: wynik
# best (score): rekord
# undo, redo: cofnij, ponów
# hint: porada (podpowiedź is too wide for the toolbar)
# coach: trener
# review: ocena
# replay: powtórka
# run: bieg
# race: wyścig
# daily puzzle: gra dnia
# streak: seria
# theme: motyw
# lesson, practice: lekcja, trening
# corner: róg
# chain: łańcuch
# challenge code: kod wyzwania
# grades: Najlepszy, Dobry, Wątpliwy, Błąd, Gruby błąd

## Numbers, times and lists

percent = { $number }%
seconds = { $seconds } s
minutes = { $minutes } min { $seconds } s
whole-minutes = { $minutes } min
hours = { $hours } godz. { $minutes } min
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $count ->
    [one] { $count } punkt
    [few] { $count } punkty
   *[many] { $count } punktów
}
moves = { $count ->
    [one] { $count } ruch
    [few] { $count } ruchy
   *[many] { $count } ruchów
}
games = { $count ->
    [one] { $count } gra
    [few] { $count } gry
   *[many] { $count } gier
}
top-tile = maks. kafelek { $tile }
gain = +{ $points }

## Commands

move-left = W lewo
move-right = W prawo
move-up = W górę
move-down = W dół
move-up-left = Góra-lewo
move-up-right = Góra-prawo
move-down-left = Dół-lewo
move-down-right = Dół-prawo
move-front = Do przodu
move-back = Do tyłu
new-game = Nowa gra
undo = Cofnij
redo = Ponów
hint = Porada
calendar = Kalendarz
own-game = Wróć do mojej gry
share = Udostępnij
mute = Włącz/wyłącz dźwięk
autoplay = Autogra
review = Ocena
replay = Powtórka
next-theme = Następny motyw
themes = Motywy
library = Twoje gry
settings = Ustawienia
menu = Menu
about = O grze
copy-code = Kopiuj kod wyzwania
paste-code = Wklej grę lub kod
save-picture = Zapisz obraz
export-game = Eksportuj grę
full-screen = Pełny ekran
quit = Zakończ
confirm = Potwierdź
back = Wstecz
close = Zamknij
next-control = Następny element
faster = Szybciej
slower = Wolniej
pause = Odtwórz/wstrzymaj
delete = Usuń
next-order = Zmień kolejność
next-filter = Następny filtr
customise = Dostosuj
open-folder = Otwórz folder motywów
key-space = Spacja
key-number-pad = Num { $digit }
version = Wersja { $version }
about-app = Przesuwaj kafelki, łącz jednakowe i zdobądź 2048. Każdy ruch się zapisuje, a nic nie trafia do sieci.
about-credits = Wolne oprogramowanie na licencji MIT. Autorem gry 2048 jest Gabriele Cirulli. Czcionki: Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn i DSEG.

## The play screen

score = Wynik
best = Rekord
tutorial-slide = Naciśnij strzałkę lub przeciągnij po planszy. Kafelki się przesuną.
tutorial-join = Jednakowe kafelki się łączą. Zsuń te dwa:
tutorial-joined = Masz { $tile }! Każdy ruch dodaje kafelek. Łącz dalej, aż zdobędziesz { $target }.
tutorial-goal = Każdy ruch dodaje kafelek. Łącz jednakowe aż do { $target }.
welcome-help = Zasady są w menu i pod klawiszem { $key }.
no-up-or-down = Tu nie ma ruchu prosto w górę ani w dół. Użyj { $keys }.
layer-front = Przednia warstwa
layer-back = Tylna warstwa
keep-going = Graj dalej
win-waits = Wygrana! Naciśnij { $key }, aby grać dalej.
try-again = Jeszcze raz
record-best = Twój rekord!
new-best = Nowy rekord!
new-game-begun = Nowa gra
earlier-game = Wracasz do ostatniej gry

## The coach

grade-best = Najlepszy
grade-good = Dobry
grade-inaccuracy = Wątpliwy
grade-mistake = Błąd
grade-blunder = Gruby błąd
as-good = Nie gorszy
no-move = Blokada
risk = ryzyko { $percent }
risk-tip = { $count ->
    [one] Ryzyko przegranej w ciągu { $count } ruchu: { $percent }
   *[other] Ryzyko przegranej w ciągu { $count } ruchów: { $percent }
}
no-move-tip = Żaden kafelek nie przesunie się w tę stronę
best-tip = Wybór trenera
as-good-tip = Trener ledwo odróżnia ten ruch od najlepszego
stop-autoplay = Przerwij autogrę
stop-autoplay-tip = Dowolnym klawiszem ruchu przejmiesz grę
autoplay-warning = Gdy autogra wykona za ciebie ruch, nic więcej w tej grze nie liczy się do rekordów, nawet jeśli cofniesz jej ruchy.
autoplay-limit = { $count ->
    [one] Autogra kończy się po { $count } ruchu, aby gra nadal szybko się otwierała.
   *[other] Autogra kończy się po { $count } ruchach, aby gra nadal szybko się otwierała.
}
pace = { $count }/s
pace-max = Maks.
accuracy = Precyzja
only-move = Jedyny ruch
verdict-forced = Twój ruch: „{ $played }”. Innego nie było.
verdict-best = Twój ruch: „{ $played }”. Trener nie widzi lepszego.
verdict-good = Twój ruch: „{ $played }”. Nieco lepszy: „{ $best }”.
review-offer = Obejrzyj grę lub daj trenerowi ocenić każdy ruch.
no-faults = Bez błędów
no-faults-remark = Trener zagrałby bardzo podobnie.
review-is-advice = Ta gra trwa, więc oceny liczyłyby się jako pomoc.
grade-moves = Oceń ruchy
axis-safety = Bezpieczeństwo planszy
axis-safe = Spokój
axis-lost = Koniec

## Review

nothing-to-replay = Nie ma czego oceniać
nothing-to-replay-advice = Wykonaj kilka ruchów lub wybierz wcześniejszą grę.
move-of = Ruch { $place } z { $count }
move-number = Ruch { $number }
end-of-game = Koniec gry
latest-position = Obecny stan gry
step-back = Krok wstecz
step-on = Krok dalej
play-from-here = Graj stąd

## Boards, rules and the daily puzzle

mode = { $rules }, { $shape }
shape-hex = sześciokąt
shape-cube = kostka
board-hex = Sześciokąt
board-cube = Kostka
rules-classic = Klasyka
rules-quarter = Więcej czwórek
rules-even = Pół na pół
rules-cascade = Kaskada
rules-tally = Sprint
about-classic = Kafelek łączy się raz na ruch. Jak w oryginale.
about-cascade = Seria połączeń w jednym ruchu, każde za 4 pkt.
about-tally = Wynik to suma kafelków. Cel kończy grę.
streak = { $count ->
    [one] Seria: { $count } dzień
   *[other] Seria: { $count } dni
}
no-streak = Brak serii
next-puzzle = Następna za { $time }
today = Dziś
not-played = Nierozegrana
previous-month = Poprzedni miesiąc
next-month = Następny miesiąc
result-copied = Wynik skopiowany. Wyślij go znajomym.
play = Graj
resume-game = Wznów · { $points }
rows = Rzędy
columns = Kolumny

## Your games

by-date = Wg daty
by-score = Wg wyniku
by-top-tile = Wg kafelka
by-moves = Wg ruchów
by-time = Wg czasu
games-tab = Gry
filter-all = Wszystkie
filter-unfinished = W toku
filter-finished = Zakończone
filter-won = Wygrane
filter-unaided = Bez pomocy
filter-deleted = Usunięte
all-modes = Każdy tryb
next-mode = Następny tryb
previous-mode = Poprzedni tryb
resume = Wznów
open = Otwórz
restore = Przywróć
deleted = Usunięto grę
unreadable = { $count ->
    [one] { $count } nieczytelna
    [few] { $count } nieczytelne
   *[many] { $count } nieczytelnych
}
no-games-advice = Każda gra trafia tu od pierwszego ruchu. Możesz ją wznowić lub odtworzyć.
state-current = bieżąca
fact-date = Początek
fact-moves = Ruchy
fact-time = Czas gry
aid-undo = z cofaniem
aid-advice = z poradami
aid-autoplay = autogra
aid-imported = z importu
aid-setup = własna pozycja

## Statistics

counting = Liczenie…
no-statistics = Brak gier w tym trybie
no-statistics-advice = Zagraj w trybie „{ $mode }”, a zobaczysz tu wyniki i wygrane.
best-score = Rekord
win-rate = Wygrane
score-over-time = Twoje wyniki
axis-points = Punkty
axis-games = Każdy słupek to jedna gra
axis-runs = Każdy słupek to najlepsza z kilku gier
games-to-tile = { $games } z kafelkiem { $tile }

## Themes

follow-system = Jak w systemie
import = Importuj
import-theme-tip = Dodaj motyw przysłany przez znajomych
theme-installed = Dodano „{ $title }” do twoich motywów.
themes-unwatched = Zmiany w motywach będą wymagać ponownego uruchomienia: { $reason }
share-short = Udostępnij
share-theme-tip = Zapisz motyw „{ $title }” jako jeden plik dla znajomych
group-featured = Polecane
group-colors = Więcej
group-accessible = Czytelne
group-own = Twoje
no-own-themes = Nie masz własnych motywów
theme-deleted = Usunięto motyw „{ $title }”
theme-shared = Zapisano jako { $file }. Znajomi otworzą go przyciskiem „Importuj” w Motywach.
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = Dzień
theme-midnight = Północ
theme-classic = Klasyczny
theme-aurora = Zorza
theme-bubbles = Bąbelki
theme-letterpress = Drukarnia
theme-arcade = Automaty
theme-cosmos = Kosmos
theme-lagoon = Laguna
theme-sakura = Sakura
theme-ember = Żar
theme-black = Czysta czerń
theme-dynasty = Dynastia
theme-berry = Jagody
theme-spectrum = Tęcza
theme-candy = Cukierki
theme-high-contrast = Wysoki kontrast
theme-colorblind = Daltonizm

## Theme studio

my-theme = { $title } (mój)
copy-of = { $title } (kopia)
theme-name = Nazwa
done = Gotowe
done-tip = Wszystkie zmiany są już zapisane
tab-style = Styl
stop-first = Niskie
stop-middle = Średnie
stop-last = Wysokie
add-middle = Dodaj trzeci kolor
remove-middle = Twórz kafelki z dwóch kolorów
remove = Usuń
shuffle = Zaskocz mnie
shade = Odcień
hue = Barwa
opacity = Krycie
color-field = Kod koloru
not-a-color = Wpisz kolor, np. #e85d75, teal lub rgb(40, 120, 200).
color-copied = Skopiowano { $color }
part-page = Strona
part-board = Plansza
part-cell = Pola
part-panel = Wyniki
part-accent = Akcent
part-tile = Kafelek { $tile }
fill = Kolor
text = Tekst
automatic = Auto
automatic-tip = Dobierz kontrastowy kolor tekstu
contrast = Kontrast { $ratio }:1
picture = Obraz…
remove-picture = Usuń obraz
corners = Rogi
gap = Odstęp
outline = Obrys wokół kafelków
font = Czcionka kafelków
font-standard = Zwykła
font-rounded = Zaokrąglona
font-serif = Szeryfowa
font-digital = Cyfrowa
font-field = Szukaj czcionek w systemie
font-file = Plik…
no-such-font = W systemie nie ma takiej czcionki.
backdrop = Tło
dim = Przygaś
preview-on = Podgląd
shape-grid = Kwadraty
vision = Symulacja daltonizmu
vision-typical = Wył.
vision-no-green = Zieleń
vision-no-red = Czerwień
vision-no-blue = Błękit
fix = Popraw
fix-all = Popraw wszystko
faint-text = { $part }: tekst jest blady ({ $ratio }:1, czytelny od 4,5:1).
busy-backdrop = Tekst jest słabo czytelny na tym tle.
alike-tiles = { $smaller } i { $larger }
alike-cell = { $tile } i puste pole
alike = { $pair } są podobne.
alike-no-green = { $pair } są podobne przy ślepocie na zieleń.
alike-no-red = { $pair } są podobne przy ślepocie na czerwień.
alike-no-blue = { $pair } są podobne przy ślepocie na błękit.
share-theme = Zapisz dla znajomych…
duplicated = Edytujesz teraz kopię
theme-not-saved = Motyw nie jest zapisywany: { $reason }
file-has-mistake = W pliku motywu jest błąd
file-has-mistake-advice = Popraw go w edytorze lub naciśnij „Cofnij”, aby wrócić do ostatniej działającej wersji.
choose-picture = Wybierz obraz
choose-font = Wybierz czcionkę
files-fonts = Czcionki
files-zips = Pliki zip
edit = Edytuj
edit-tip = Zmień motyw „{ $title }”
new-theme-title = Mój motyw
save-copy = Zapisz kopię
file-came-late = Nie użyto pliku, bo jego motyw nie jest już otwarty.

## Racing and analysis

time-to-beat = rekord
tile-in-time = { $tile } w { $time }
behind-best = { $time } do rekordu
record-time = Twój rekord czasu!
least-play-time = Najkrótsza gra
real-pace = Realne tempo
pace-real = Realne
files-replays = Powtórki 2048verse
board-or-code = to może być plansza lub kod wyzwania; dodaj 0x przed planszą albo łączniki w kodzie
analysis-empty = Kliknij pole, aby dodać kafelek, lub wklej planszę.
analysis-over = W tej pozycji gra jest skończona.
place-tile = Umieść nowy kafelek.
guide-tile = Kliknij puste pole, aby dodać 2, a prawym – 4. Albo wybierz je strzałkami i wpisz 2 lub 4.
best-line = Wariant
best-line-tip = Najlepszy wariant dla jednego losowania kafelków. Kliknij ruch, aby do niego przejść.
start-position = Start
edited-position = Edycja
other-branch = Inna gałąź: { $branch }
branch-of = Gałąź { $place } z { $count }
previous-branch = Poprzednia gałąź
next-branch = Następna gałąź
other-tile-tip = Ten sam ruch z innym nowym kafelkiem, jako gałąź
empty-board = Wyczyść
my-position = Z mojej gry
my-position-tip = Pozycja z twojej gry. Liczy się w niej jako pomoc.
play-on-tip = Nowa gra, która nie liczy się do rekordów
copy-position = Kopiuj pozycję
paste-position = Wklej
position-copied = Skopiowano pozycję
time-records = Rekordy czasu
position-of = Pozycja { $place } z { $count }
not-a-board = To nie jest plansza. Przykład: 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = Dokładne szanse ruchów wymagają minuty i { $megabytes } MB na dysku.
solve = Rozwiąż 3×3
solving = Liczenie 3×3: { $percent }
solved = Plansza 3×3 rozwiązana. Odtąd trener jest na niej bezbłędny.
not-solved = Nie udało się rozwiązać 3×3: { $reason }
exact-chances = Dokładnie: szansa na { $tile } przy idealnej grze
exact-scores = Dokładnie: przyszłe punkty przy idealnej grze
exact-chance-tip = Przy idealnej grze ten ruch daje { $tile } w { $percent } gier
exact-score-tip = Przy idealnej grze po tym ruchu zdobywa się jeszcze średnio { $points } pkt
exact-best-chance = Dokładnie: twój ruch „{ $played }” daje { $tile } w { $own } gier.
exact-best-score = Dokładnie: po twoim ruchu „{ $played }” reszta gry daje średnio { $own } pkt.
exact-less-chance = Dokładnie: ruch „{ $best }” daje { $tile } w { $most } gier, a twój, „{ $played }”, w { $own }.
exact-less-score = Dokładnie: po ruchu „{ $best }” reszta gry daje średnio { $most } pkt, a po twoim, „{ $played }” – { $own }.

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = Po „{ $played }”
under-one-percent = poniżej 1%
free-cells = { $count ->
    [one] { $count } wolne pole
    [few] { $count } wolne pola
   *[many] { $count } wolnych pól
}
reason-none = Ruch „{ $played }” jest gorszy, choć trudno to wyjaśnić.
reason-dead-end = { $count ->
    [one] Po ruchu „{ $played }” ryzyko przegranej w ciągu { $count } ruchu wynosi { $own }, a po lepszym { $least }.
   *[other] Po ruchu „{ $played }” ryzyko przegranej w ciągu { $count } ruchów wynosi { $own }, a po lepszym { $least }.
}
reason-dead-end-here = { $count ->
    [one] Po ruchu „{ $played }” nowy kafelek na + może skończyć grę w { $count } ruchu. Ryzyko: { $own }; po lepszym ruchu: { $least }.
   *[other] Po ruchu „{ $played }” nowy kafelek na + może skończyć grę w { $count } ruchach. Ryzyko: { $own }; po lepszym ruchu: { $least }.
}
reason-leaves-corner = Ruch „{ $played }” wysuwa { $tile } z rogu, a tam może spaść nowy kafelek.
reason-missed-return = Ruch „{ $played }” marnuje okazję, by wsunąć { $tile } do rogu.
reason-boxed-in-here = Po ruchu „{ $played }” nowy kafelek na + może wymusić wyjście z rogu ruchem „{ $forced }”. Ryzyko: { $chance }.
reason-boxed-in = Po ruchu „{ $played }” nowy kafelek może wypchnąć { $tile } z rogu. Ryzyko: { $chance }.
reason-leaves-row = Ruch „{ $played }” wysuwa { $tile } z rzędu z największym kafelkiem.
reason-missed-pair = Ruch „{ $played }” rozdziela dwa kafelki { $tile }, gotowe do połączenia.
reason-open-row = Ruch „{ $played }” zostawia lukę w rzędzie z największym kafelkiem, więc rząd może się przesunąć.
reason-no-merge = Ruch „{ $played }” zostawia ciasną planszę bez pary do połączenia.
reason-buried-tile = Ruch „{ $played }” zamyka { $tile } wśród dużo większych kafelków, bez szans na połączenie.
reason-staircase = Po ruchu „{ $played }” mniejsze kafelki lub luki odcinają { $tile } od największego kafelka.
reason-missed-setup = Ruch „{ $played }” nie ustawia w linii dwóch kafelków { $tile }.
reason-no-room = Ruch „{ $played }” zostawia tylko { $own }, a można było mieć { $most }.
merit-takes-corner = Wsuwa { $tile } do rogu.
merit-fills-row = Wypełnia twój rząd.
merit-joins = Łączy dwa kafelki { $tile }.
merit-lines-up = Ustawia w linii dwa kafelki { $tile }.
merit-keeps-corner = Utrzymuje { $tile } w rogu.
kind-dead-end = Ryzyko ślepej uliczki
kind-leaves-corner = Wyjście z rogu
kind-missed-return = Brak powrotu do rogu
kind-boxed-in = Wejście w pułapkę
kind-leaves-row = Rozbicie rzędu
kind-missed-pair = Rozdzielenie pary
kind-open-row = Luka w rzędzie
kind-no-merge = Nic do połączenia
kind-buried-tile = Uwięziony mały kafelek
kind-staircase = Zerwanie łańcucha
kind-missed-setup = Nieustawiona para
kind-no-room = Za mało miejsca
kind-other = Inne

## Lessons. Their files in assets/lessons name these.

lesson-corner = Pilnuj rogu
lesson-corner-rule = Trzymaj największy kafelek w rogu, a kolejne w jego rzędzie. Nigdy ich stamtąd nie ruszaj, dopóki masz inny ruch.
lesson-row = Wypełnij rząd
lesson-row-rule = Wypełniaj luki w rzędzie z największym kafelkiem, o ile nie uwięzi to małego. Pełny rząd stoi w miejscu, więc możesz grać wzdłuż niego w obie strony.
lesson-box = Przewiduj pułapkę
lesson-box-rule = Gdy kafelki tworzą zwarty blok i nie ma czego łączyć, jesteś w pułapce: zostaje tylko ruch z rogu. Unikaj ruchów, po których może ją zamknąć jeden nowy kafelek.
lesson-return = Wróć do rogu
lesson-return-rule = Gdy największy kafelek opuści róg, wróć nim tam przy pierwszej okazji, zanim nowy kafelek zagrodzi drogę. Każdy róg jest lepszy niż żaden.
lesson-chain = Buduj łańcuch
lesson-chain-rule = Układaj duże kafelki malejąco, wzdłuż rzędu i z powrotem następnym, aby jedno połączenie wywoływało kolejne. Nie zamykaj kafelka wśród większych.
lesson-crowded = Ciasna plansza
lesson-crowded-rule = Na ciasnej planszy zawsze zostawiaj parę do połączenia. Jeśli wolne będzie tylko jedno pole, to ważniejsze nawet niż róg.
lesson-finish = Finisz od 1024
lesson-finish-rule = Nie trzeba nic nowego: pilnuj rogu i buduj łańcuch obok 1024. Potem połącz go, zaczynając od najmniejszego kafelka.
note-two-keys = Dwa klawisze pchają w stronę twojego rogu. Używaj ich, gdy tylko coś przesuwają, a duże kafelki zostaną na miejscu.
note-blocked = Tu ani „W lewo”, ani „W dół” nic nie przesuwa. Wybierz ruch, który nie naruszy rzędu z największym kafelkiem.
note-any-corner = Każdy róg jest dobry, jeśli się go trzymasz. Które klawisze pchają w stronę tego?
note-column = Duże kafelki mogą też stać w kolumnie. Wypełnij ją.
note-forced-out = Czasem nie ma innego ruchu i trzeba opuścić róg. Wtedy od razu do niego wróć.
note-corner-taken = Mały kafelek zajął twój róg. Powiększaj go, aż połączy się z sąsiadem, lub przenieś się do innego rogu.
note-pair = Gdy dwa ogniwa łańcucha są równe, połącz je, zanim się rozejdą.
note-buried = Mały kafelek otoczony większymi na długo blokuje pole. Trzymaj go w zasięgu.
note-stray = Kafelek 128 jest odcięty od 256. Który ruch włączy go do łańcucha?
note-safe-gap = Blok z jedną luką jest bezpieczny, tylko gdy nowe 2 lub 4 w tej luce połączy się z sąsiadem.
note-tempting = Kusi, by od razu połączyć oba kafelki 128. Jaki układ wtedy powstanie?
note-arrows = Zielone strzałki to łańcuch: każdy kafelek czeka na połączenie z kolejnym. Zacznij od najmniejszego.
note-lift = Zobacz, co zostaje po każdym ruchu. Tym razem róg nie jest najważniejszy.

## Learn

learn = Nauka
lessons = Lekcje
lessons-done = Ukończone: { $done } z { $count }
lesson-number = Lekcja { $number }
start = Start
last-game = Ostatnia gra
last-game-note = Zagraj ponownie decydujące ruchy
no-last-game = Ukończ grę, by poznać decydujące ruchy
practice = Trening
practice-note = Pięć pozycji z jednym najlepszym ruchem
practice-due = { $count ->
    [one] Jeden twój błąd czeka na poprawę
    [few] { $count } twoje błędy czekają na poprawę
   *[many] { $count } twoich błędów czeka na poprawę
}
progress = Postępy
guard = Ostrzegaj o grubych błędach
guard-again = Wstrzymano. Powtórz „{ $played }”, aby zagrać.
your-move = Twój ruch
make-tile = Graj, aż zdobędziesz { $tile }
answer-is = Trener zagrałby „{ $best }”
answer-advice = Zagraj ten ruch.
show-me = Pokaż
take-back = Cofnij ruch
next = Dalej
wrong-move = „{ $played }” to błąd
why-not = Czemu nie „{ $played }”? { $reason }
same-move = To ten sam ruch co w grze
right-move = Tak, „{ $played }”!
playing-on = Tak gra mogłaby potoczyć się dalej.
compare-boards = Ruch „{ $played }” jest gorszy, choć trudno to wyjaśnić. Porównaj obie plansze.
made-tile = Masz { $tile }!
made-tile-remark = Każde połączenie wywołało kolejne. Po to jest łańcuch.
remember = Zapamiętaj
lesson-done = Koniec lekcji
lesson-done-remark = Wypróbuj to w grze lub ucz się dalej.
course-done = Wszystkie lekcje za tobą
course-done-remark = Trening utrwala nawyki.
next-lesson = Dalej: { $title }
what-decided = Co zdecydowało?
looking-at-game = Przeglądanie gry…
find-better = Znajdź ruch lepszy niż „{ $played }”
reminder = Pamiętaj: { $title }
no-habit = Brak wyraźnego nawyku
no-habit-remark = Błędy w tej grze nie mają prostej wspólnej przyczyny.
take-lesson = Zacznij lekcję
practice-generated = Jeden ruch jest tu wyraźnie najlepszy. Który?
practice-own = Tu zdarzył ci się błąd w jednej z gier. Plansza jest odbita, więc przemyśl ją od nowa.
practice-again = Znasz już tę pozycję, tyle że inaczej obróconą. Znajdź dobry ruch.
round-done = { $right } z { $count } za pierwszym razem
round-all-right = Twoje błędy wrócą jeszcze kilka razy, w coraz dłuższych odstępach.
round-missed = Nierozwiązane pozycje wrócą jutro, inaczej obrócone.
another-round = Jeszcze pięć
studying-games = Przeglądanie gier…

## Settings

animation = Animacja
appearance = Wygląd
of-system = System
light = Jasny
dark = Ciemny
theme = Motyw
sound = Dźwięk
sound-on = Dźwięk włączony
sound-off = Dźwięk wyłączony
off = Wył.
volume-off = Wył.
speed-slow = Wolna
speed-normal = Zwykła
speed-fast = Szybka
language = Język
machine-written = Tłumaczenia są maszynowe. Podręcznik wyjaśnia, jak je poprawić.
interface-scale = Rozmiar tekstu i przycisków
undo-controls = Przycisk „Cofnij”
hint-controls = Przycisk „Porada”
keys = Klawisze
change-keys = Zmień klawisze
reset-keys = Przywróć domyślne
keys-advice = Wybierz czynność i naciśnij nowy klawisz. Strzałki działają zawsze.
press-a-key = Naciśnij nowy klawisz dla „{ $action }” lub Esc, by zostawić stary.
key-taken = { $key } to już klawisz dla „{ $action }”. Naciśnij inny lub Esc.
key-reserved = { $key } to klawisz zastrzeżony. Użyj innego lub Esc.

## Help

good-to-know = Warto wiedzieć
help-saved = Każdy ruch się zapisuje. Zamknij okno, kiedy chcesz.
help-undo = Cofać możesz dowolnie daleko, nawet do poprzedniej gry.
help-corner = Wiele osób trzyma największy kafelek w jednym rogu.
help-merge-once = Kafelek łączy się raz na ruch.
help-merge-repeat = Połączony kafelek może łączyć się dalej w tym samym ruchu.
help-score-value = Połączenie daje tyle punktów, ile wart jest nowy kafelek.
help-score-merge = Każde połączenie daje { $points }.
help-score-sum = Twój wynik to suma kafelków na planszy.
help-new-tiles = Każdy ruch dodaje 2, a w { $percent }% przypadków 4.
help-blocked = Ruch, który nic nie przesuwa, też dodaje kafelek.
help-end = Gra kończy się, gdy brak ruchów, więc po wygranej możesz grać dalej.
help-end-target = Gra kończy się wygraną lub brakiem ruchów.

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = Plansza
layer-middle = Środkowa warstwa
empty-cell = puste
place = rząd { $row }, kolumna { $column }
place-in-row = rząd { $row }, pole { $cell }
said-row = Rząd { $number }: { $cells }.
said-column = Kolumna { $number }: { $cells }.
said-no-row = Ta plansza nie ma rzędu { $number }.
said-no-column = Ta plansza nie ma kolumny { $number }.
said-no-board = Na tym ekranie nie ma planszy.
said-edge = Brzeg planszy.
said-word = { $text }.
said-made = Utworzono { $tiles }.
said-new-tile = Nowy kafelek { $tile }: { $place }.
said-blocked = { $way }: blokada.
said-undone = Cofnięto.
said-score = Wynik { $score }. Rekord { $best }.
said-graded = { $way }: { $grade }.
said-offer = Naciśnij { $key }, aby wybrać „{ $action }”.
said-button = Jest tu przycisk „{ $action }”; przejdziesz do niego klawiszami Shift+Tab.
said-selected = Wybrano.
said-landing = Znak plus: { $place }.
said-active = W użyciu
said-rules = Zasady
reader-keys = { $board } czyta planszę, { $row } i kolejne – rząd, { $column } i kolejne – kolumnę, a { $screen } – wynik lub ekran. { $explore } przechodzi między polami, a Tab do przycisków.
with-arrows = { $modifier } ze strzałką

## Notices. A $reason is one of the causes below.

dismiss = Zamknij
and-more = i jeszcze { $count }
not-saving = Postęp nie jest zapisywany: { $reason }. Możesz grać dalej, a zapisywanie wznowi się, gdy będzie to możliwe.
no-backup = Gra jest zapisana, ale jej kopia zapasowa nie: { $reason }.
busy = Oczekiwanie na zapisane gry. Naciśnięte teraz klawisze zadziałają po kolei.
busy-saving = Dysk jest zajęty. Możesz grać dalej, a ruchy zapiszą się, gdy tylko odpowie.
other-game = W innym oknie lub poleceniem zapisano inną grę ({ $points }). Obie gry są zachowane.
open-it = Otwórz ją
gnome-game = Masz grę w GNOME 2048 ({ $points }).
continue-it = Kontynuuj
imported = Zaimportowano grę
exported = Wyeksportowano do { $file }
code-copied = Skopiowano { $code }. Kto wklei ten kod w 2048, zacznie taką samą grę.
no-code = Gra z ustawionej pozycji nie ma kodu wyzwania. Możesz ją wyeksportować.
challenge-begun = Wyzwanie rozpoczęte
nothing-started = Nie rozpoczęto gry: { $cause }.
not-a-code = to nie jest plansza, powtórka ani kod wyzwania, taki jak 1020-0EXR
mistyped-code = w kodzie wyzwania jest literówka: porównaj go z oryginałem
newer-code = ten kod wyzwania dotyczy trybu, który wymaga nowszej wersji 2048
choose-game = Importuj grę
no-dialog = Nie można otworzyć okna wyboru pliku: xdg-desktop-portal nie działa, a program zenity nie jest zainstalowany. Jak zrobić to samo w terminalu, podpowie iced-2048 --help.
files-games = Gry
files-pictures = Obrazy
files-all = Wszystkie pliki
damaged-restored = Zapisany plik był uszkodzony ({ $reason }). Ostatni poprawny stan przywrócono z kopii zapasowej. Uszkodzony plik zachowano jako { $file }
damaged-lost = Zapisany plik był uszkodzony ({ $reason }). Nie ma poprawnej kopii zapasowej. Uszkodzony plik zachowano jako { $file }
left-alone = Plik { $file } pozostawiono bez zmian: { $reason }.
missing-game = Brakuje zapisanej gry { $file }.
game-not-moved = Gra zostaje tam, gdzie była: { $reason }.
bad-setting = { $file }, wiersz { $line }: { $reason }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = nieoczekiwany błąd ({ $error })
cause-not-found = nie ma takiego pliku
cause-no-permission = brak uprawnień
cause-disk-full = dysk jest pełny
cause-disk-read-only = dysk jest tylko do odczytu
cause-file-in-the-way = w miejscu folderu jest plik
cause-folder = to folder lub plik specjalny
cause-bad-file-name = nazwa jest za długa lub niedozwolona
cause-cut-short = zawartość jest ucięta
cause-cannot-write = nie można zapisać pliku { $file }: { $reason }
cause-locked = używa go inna uruchomiona kopia 2048
cause-read-only = plik jest tylko do odczytu
cause-link-loop = dowiązania tworzą pętlę
cause-both-unwritable = plik i jego kopia zapasowa są tylko do odczytu lub nie dają się odczytać
cause-unreadable = nie można go odczytać
cause-too-large = rozmiar przekracza limit { $limit }
cause-not-text = to nie jest tekst UTF-8 ani UTF-16
cause-newer = zapisała go nowsza wersja 2048 (format { $version })
cause-unknown-mode = zawiera literówkę lub wymaga nowszej wersji 2048: { $reason }
cause-empty = jest pusty
cause-no-version = brak poprawnego numeru wersji
cause-too-many-keys = zawiera znacznie więcej kluczy i wartości niż zwykły plik zapisu
cause-syntax = coś jest tu niepoprawnie zapisane
cause-line = wiersz { $line }
cause-at = { $place }: { $reason }

## Causes: games

cause-not-a-tile = { $text } to nie kafelek: użyj 0 dla pustego pola lub potęgi dwójki od 2 do { $most }
cause-not-a-size = { $text } to nie rozmiar planszy: podaj od 3 do 8; RZĘDYxKOLUMNY, z bokami od 2 do 8 i co najmniej 8 polami; albo { $names }
cause-row-count = plansza ma od 2 do 8 rzędów, np. 2,2,0/0,4,0/0,0,0, a ta ma { $count }. Warstwy kostki rozdziela się znakami //
cause-ragged = { $first ->
    [one] rząd 1 ma { $first } pole, a rząd { $row } ma { $cells }. Rzędy muszą być równej długości lub tworzyć sześciokąt (rzędy po 3, 4, 5, 4 i 3 pola)
    [few] rząd 1 ma { $first } pola, a rząd { $row } ma { $cells }. Rzędy muszą być równej długości lub tworzyć sześciokąt (rzędy po 3, 4, 5, 4 i 3 pola)
   *[many] rząd 1 ma { $first } pól, a rząd { $row } ma { $cells }. Rzędy muszą być równej długości lub tworzyć sześciokąt (rzędy po 3, 4, 5, 4 i 3 pola)
}
cause-layers = plansza z warstwami rozdzielonymi // musi tworzyć kostkę (3 warstwy 3×3)
cause-empty-board = plansza jest pusta: gra wymaga co najmniej jednego kafelka
cause-high-score = wynik { $score } jest za wysoki: limit to { $most }
cause-not-rules = { $text } to nie zestaw zasad: użyj { $names }
cause-not-a-direction = { $text } to nie kierunek na tej planszy: użyj { $names }
cause-too-many-undone = cofa więcej ruchów, niż zawiera
cause-moves-differ = zapisane ruchy nie prowadzą do zapisanej planszy i wyniku
cause-garbled-tiles = zapis nowych kafelków jest zniekształcony
cause-size-or-shape = musi zawierać albo rozmiar, albo kształt
cause-shape-differs = plansza to { $shape }, ale podano inny rozmiar lub kształt
cause-impossible-move = ruch { $number } ({ $letter }) jest niemożliwy
cause-not-a-seed = { $text } to nie ziarno losowania
cause-best-size-or-shape = rekord musi mieć albo rozmiar, albo kształt
cause-position-over = w pozycji { $board } nie ma ruchu
cause-bad-position = pozycja { $number } jest niepoprawna
cause-no-position = brakuje bieżącej pozycji

## Causes: importing and exporting

cause-picture-not-game = to obraz, a nie zapisana gra
cause-cannot-import = nie można zaimportować pliku { $file }: { $reason }
cause-no-web-game = zawiera tylko { $text }: na tej stronie nie było rozpoczętej gry lub nie jest to klasyczne wydanie gry internetowej
cause-not-a-game = to nie jest wyeksportowana gra, powtórka 2048verse, plansza, zapis z GNOME 2048 ani gameState z gry internetowej
cause-two-boards = może oznaczać dwie plansze: { $reason }
cause-flat-list = { $count ->
    [one] { $count } pole na jednej liście daje { $rows }×{ $columns } lub { $columns }×{ $rows }
    [few] { $count } pola na jednej liście dają { $rows }×{ $columns } lub { $columns }×{ $rows }
   *[many] { $count } pól na jednej liście daje { $rows }×{ $columns } lub { $columns }×{ $rows }
}
cause-not-square = { $count ->
    [one] zawiera { $count } pole na jednej liście, co nie daje kwadratu od 3×3 do 8×8
    [few] zawiera { $count } pola na jednej liście, co nie daje kwadratu od 3×3 do 8×8
   *[many] zawiera { $count } pól na jednej liście, co nie daje kwadratu od 3×3 do 8×8
}
cause-brackets = nawiasy do siebie nie pasują lub nie wszystkie rzędy są listami
cause-list-gap = na liście jest luka, która może, ale nie musi być polem lub rzędem; wpisz tam 0
cause-heading = pierwszy wiersz może być nagłówkiem tabeli lub pustym rzędem; usuń go lub wpisz tam 0
cause-ruled-lines = wiersze między dwiema liniami tabeli mogą być jednym rzędem lub kilkoma
cause-outer-separator = każdy rząd zaczyna się lub kończy separatorem, co może, ale nie musi oznaczać pustej kolumny; wpisz tam 0 lub go usuń
cause-blank-edge = ostatni rząd lub kolumna nic nie zawiera i może, ale nie musi należeć do planszy; wpisz tam 0 lub usuń tę część
cause-dashes = drugi wiersz może być linią tabeli lub pustym rzędem; wpisz tam --- lub 0
cause-line-count = { $rows ->
    [one] po rozmiarze powinien zawierać { $rows } rząd i wynik, a liczba wierszy to { $lines }
    [few] po rozmiarze powinien zawierać { $rows } rzędy i wynik, a liczba wierszy to { $lines }
   *[many] po rozmiarze powinien zawierać { $rows } rzędów i wynik, a liczba wierszy to { $lines }
}
cause-not-a-score = { $text } to nie wynik
cause-size-differs = podany rozmiar to { $size }, ale rzędy tworzą { $shape }
cause-bad-game-state = to nie jest poprawny gameState
cause-cells-missing = pola nie wypełniają planszy { $side }×{ $side }
cause-too-many-moves = { $most ->
    [one] przekracza limit { $most } ruchu
   *[other] przekracza limit { $most } ruchów
}
cause-bad-opening = kafelki początkowe są niepoprawne: { $reason }
cause-one-missing = brakuje jednego
cause-one-cell = oba są na jednym polu
cause-bad-move = ruch { $number } jest niepoprawny: { $reason }
cause-nothing-slides = nic nie może się przesunąć w tę stronę
cause-tile-on-tile = nowy kafelek spada na inny
cause-tile-off-board = nowy kafelek jest poza planszą
cause-odd-tile = nowy kafelek to ani 2, ani 4
cause-not-a-digit = { $text } nie jest cyfrą zapisu powtórki
cause-replay-mode = powtórka 2048verse mieści tylko grę na klasycznych zasadach i prostokątnej planszy
cause-replay-start = powtórka 2048verse musi zaczynać się od dwóch nowych kafelków, a ta gra zaczęła się inaczej
cause-not-drawn = nie udało się narysować obrazu

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key } nie działa pod [{ $table }]: przenieś ten wpis nad ten wiersz
cause-near-setting = { $name } to nie ustawienie: czy chodzi o { $key }?
cause-not-a-setting = { $name } to nie ustawienie, więc nic nie zmienia
cause-must-be = { $key } musi mieć wartość: { $allowed }
cause-allowed-name = nazwa w cudzysłowie, np. "midnight"
cause-key-reserved = { $name } nie może mieć klawisza { $key }, bo jest on zastrzeżony
cause-key-taken = { $name } nie może mieć klawisza { $key }, bo używa go { $other }
cause-allowed-volume = liczba całkowita od 0 (wyłączone) do 100
cause-allowed-switch = true lub false
cause-allowed-percentage = liczba całkowita (w procentach) od { $least } do { $most }
cause-allowed-key = klawisz w cudzysłowie, np. "z", "Space" lub "F2", albo "default"
cause-allowed-words = jedno ze słów { $words }

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = nie można użyć żadnego motywu
cause-reserved-name = ta nazwa jest zastrzeżona; zmień nazwę pliku
cause-theme-loop = motywy rozszerzają się nawzajem w pętli: { $names }
cause-theme-chain = { $most ->
    [one] łańcuch rozszerzeń przekracza limit { $most } motywu
   *[other] łańcuch rozszerzeń przekracza limit { $most } motywów
}
cause-near-theme = { $text } to nie motyw: czy chodzi o { $name }?
cause-not-a-theme = { $text } to nie motyw: użyj { $names } lub innego z `iced-2048 theme list`
cause-not-a-color = { $text } to nie kolor; użyj 3, 4, 6 lub 8 cyfr szesnastkowych, nazwy CSS, rgb() lub hsl()
cause-key-belongs = ten klucz powinien być pod [{ $table }]
cause-near-key = nieznany klucz; czy chodzi o { $key }?
cause-unknown-key = nieznany klucz; użyj { $keys }
cause-key-twice = ten klucz podano dwa razy
cause-not-a-table = zapisz to jako tabelę: [{ $key }]
cause-not-a-tile-key = to nie kafelek; użyj potęgi dwójki: 2, 4, 8, 16 itd.
cause-not-quoted = to musi być tekst w cudzysłowie
cause-long-line = { $most ->
    [one] to musi być jeden wiersz o długości do { $most } znaku
   *[other] to musi być jeden wiersz o długości do { $most } znaków
}
cause-bare-color = ujmij kolor w cudzysłów, np. { $example }: sam znak # zaczyna komentarz
cause-value-for-table = w miejscu tabeli jest wartość
cause-too-deep = zagnieżdżenie jest za głębokie jak na schemat kolorów
cause-slot-missing = brakuje { $key }; schemat wymaga kluczy od base00 do base0F
cause-tinted8 = to schemat tinted8, a importować można tylko schematy base16 i base24
cause-no-theme-file = motyw { $name } nie ma pliku
cause-name-taken = ta nazwa jest znów zajęta; usunięty motyw jest w folderze { $folder }
cause-extended = musi zostać, bo rozszerza go motyw { $name }
cause-cannot-move = nie można go przenieść: { $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = nie można użyć obrazu { $name }: { $reason }
cause-bad-font = nie można użyć czcionki { $name }: { $reason }
cause-outside = plik jest poza folderem motywu
cause-no-file = nie ma pliku { $file }
cause-not-a-font = to nie jest czcionka TrueType ani OpenType
cause-font-not-installed = nie zainstalowano czcionki o takiej nazwie
cause-no-digits = nie zawiera cyfr od 0 do 9
cause-damaged = plik jest uszkodzony
cause-damaged-picture = obraz jest uszkodzony
cause-not-a-picture = to nie jest plik PNG, JPEG, GIF ani WebP
cause-too-many-pixels = ma { $size } pikseli, a limit to { $most } Mpx
cause-too-much-memory = wymaga ponad { $most } MiB pamięci
cause-font-licence = twórcy zabraniają jej rozpowszechniania, więc plik zip zawiera tylko jej nazwę
cause-not-overwritten = to nie jest plik zip, więc nie zostanie nadpisany
cause-too-many-files = { $most ->
    [one] zawiera ponad { $most } plik
    [few] zawiera ponad { $most } pliki
   *[many] zawiera ponad { $most } plików
}
cause-damaged-or-too-many = { $most ->
    [one] jest uszkodzony lub zawiera ponad { $most } plik
    [few] jest uszkodzony lub zawiera ponad { $most } pliki
   *[many] jest uszkodzony lub zawiera ponad { $most } plików
}
cause-entry-outside = zawiera element { $name }, który leży poza jego folderem
cause-entry-link = zawiera element { $name }, który jest dowiązaniem
cause-entry-locked = zawiera element { $name }, który wymaga hasła
cause-unpacks-too-large = po rozpakowaniu przekracza limit { $limit }
cause-wrong-size = jest uszkodzony: jeden z plików w środku ma inny rozmiar, niż podano
cause-zip-without-theme = nie zawiera motywu, czyli pliku .toml
cause-several-themes = zawiera kilka motywów, np. { $one } i { $other }; nazwij plik zip tak jak motyw do zaimportowania
cause-not-a-zip = jest uszkodzony lub nie jest plikiem zip
