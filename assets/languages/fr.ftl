# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Friendly and brief, with « vous ». Buttons are infinitives. No-break spaces go before : ; ? ! % and inside « ».
# tile: tuile
# cell: case
# board: grille (layer: couche)
# move: coup
# merge, join: fusionner, fusion
# row, column: ligne, colonne
# score: score
# best (score): record
# undo, redo: annuler, rétablir
# hint: indice (with help: avec aide)
# coach: coach
# review: bilan (analysis: analyse)
# replay: revoir (the file: replay)
# run: course (not a run: hors course)
# race: mode course (clock: chrono)
# daily puzzle: défi du jour
# streak: série
# theme: thème
# lesson: leçon
# practice: exercices (a practice game: entraînement)
# corner: coin
# chain: chaîne
# autoplay: jeu auto
# the five grades: Meilleur, Bon, Imprécis, Erreur, Gaffe (fault: faute)

## Numbers, times and lists

percent = { $number } %
seconds = { $seconds } s
minutes = { $minutes } min { $seconds } s
whole-minutes = { $minutes } min
hours = { $hours } h { $minutes } min
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
top-tile = tuile max. { $tile }
gain = +{ $points }

## Commands

move-left = Gauche
move-right = Droite
move-up = Haut
move-down = Bas
move-up-left = Haut gauche
move-up-right = Haut droite
move-down-left = Bas gauche
move-down-right = Bas droite
move-front = Vers l’avant
move-back = Vers le fond
new-game = Nouvelle partie
undo = Annuler
redo = Rétablir
hint = Indice
calendar = Calendrier
own-game = Retour à ma partie
share = Partager
mute = Activer/couper le son
autoplay = Jeu auto
review = Bilan
replay = Revoir
next-theme = Thème suivant
themes = Thèmes
library = Vos parties
settings = Paramètres
menu = Menu
about = À propos
copy-code = Copier le code de défi
paste-code = Coller partie ou code
save-picture = Enregistrer l’image
export-game = Exporter la partie
full-screen = Plein écran
quit = Quitter
confirm = Valider
back = Retour
close = Fermer
next-control = Élément suivant
faster = Plus vite
slower = Moins vite
pause = Lecture ou pause
delete = Supprimer
next-order = Tri suivant
next-filter = Filtre suivant
customise = Personnaliser
open-folder = Dossier des thèmes
key-space = Espace
key-number-pad = Num { $digit }
version = Version { $version }
about-app = Faites glisser les tuiles, fusionnez-les et atteignez 2048. Chaque coup est enregistré, et rien ne part en ligne.
about-credits = Logiciel libre sous licence MIT. Le jeu 2048 est de Gabriele Cirulli. Les polices sont Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn et DSEG.

## The play screen

score = Score
best = Record
tutorial-slide = Appuyez sur une flèche ou balayez la grille. Toutes les tuiles glissent.
tutorial-join = Deux tuiles égales fusionnent. Réunissez-les :
tutorial-joined = Voilà un { $tile } ! Chaque coup ajoute une tuile. Continuez jusqu’à { $target }.
tutorial-goal = Chaque coup ajoute une tuile. Fusionnez les paires jusqu’à { $target }.
welcome-help = Pour les règles, ouvrez le menu ou faites { $key }.
no-up-or-down = Pas de coup vertical sur cette grille. Utilisez { $keys }.
layer-front = Couche avant
layer-back = Couche du fond
keep-going = Continuer
win-waits = Gagné ! Appuyez sur { $key } pour continuer.
try-again = Réessayer
record-best = Votre record !
new-best = Record battu !
new-game-begun = Nouvelle partie
earlier-game = Retour à la partie précédente

## The coach

grade-best = Meilleur
grade-good = Bon
grade-inaccuracy = Imprécis
grade-mistake = Erreur
grade-blunder = Gaffe
as-good = Aussi bon
no-move = Bloqué
risk = risque { $percent }
risk-tip = { $count ->
    [one] { $percent } de risque de perdre d’ici { $count } coup
   *[other] { $percent } de risque de perdre d’ici { $count } coups
}
no-move-tip = Aucune tuile ne peut aller par là
best-tip = Le choix du coach
as-good-tip = Le coach le distingue à peine du meilleur coup
stop-autoplay = Arrêter le jeu auto
stop-autoplay-tip = Jouez un coup pour reprendre la main
autoplay-warning = Dès que le jeu auto joue pour vous, la suite de la partie ne compte plus pour vos records, même si vous annulez ses coups.
autoplay-limit = Le jeu auto s’arrête à { $count } coups, pour que la partie reste rapide à ouvrir.
pace = { $count }/s
pace-max = Max
accuracy = Précision
only-move = Coup forcé
verdict-forced = Vous avez joué « { $played } », le seul coup possible.
verdict-best = Vous avez joué « { $played } ». Le coach ne voit pas mieux.
verdict-good = Vous avez joué « { $played } ». « { $best } » était un peu mieux.
review-offer = Revoyez la partie, ou faites noter vos coups par le coach.
no-faults = Aucune erreur
no-faults-remark = Le coach aurait joué à peu près comme vous.
review-is-advice = Partie en cours : la noter compterait comme une aide.
grade-moves = Noter les coups
axis-safety = Sécurité de votre grille
axis-safe = Sûre
axis-lost = Perdue

## Review

nothing-to-replay = Rien à revoir pour l’instant
nothing-to-replay-advice = Jouez quelques coups, ou choisissez une ancienne partie.
move-of = Coup { $place } sur { $count }
move-number = Coup { $number }
end-of-game = Fin de la partie
latest-position = Position actuelle
step-back = Reculer
step-on = Avancer
play-from-here = Jouer depuis ici

## Boards, rules and the daily puzzle

mode = { $rules } ({ $shape })
shape-hex = hexagone
shape-cube = cube
board-hex = Hexagone
board-cube = Cube
rules-classic = Classique
rules-quarter = Riche en 4
rules-even = Moitié-moitié
rules-cascade = Cascade
rules-tally = Sprint
about-classic = Une fusion par tuile et par coup. L’original.
about-cascade = Les fusions s’enchaînent, à 4 points chacune.
about-tally = Score : somme des tuiles. L’objectif clôt la partie.
streak = { $count ->
    [one] Série de { $count } jour
   *[other] Série de { $count } jours
}
no-streak = Pas de série
next-puzzle = Prochain défi dans { $time }
today = Aujourd’hui
not-played = Pas joué
previous-month = Mois précédent
next-month = Mois suivant
result-copied = Résultat copié. Envoyez-le à un ami.
play = Jouer
resume-game = Reprendre · { $points }
rows = Lignes
columns = Colonnes

## Your games

by-date = Par date
by-score = Par score
by-top-tile = Par tuile
by-moves = Par coups
by-time = Par durée
games-tab = Parties
filter-all = Toutes
filter-unfinished = Inachevées
filter-finished = Terminées
filter-won = Gagnées
filter-unaided = Sans aide
filter-deleted = Corbeille
all-modes = Tous modes
next-mode = Mode suivant
previous-mode = Mode précédent
resume = Reprendre
open = Ouvrir
restore = Restaurer
deleted = Partie supprimée
unreadable = { $count ->
    [one] { $count } illisible
   *[other] { $count } illisibles
}
no-games-advice = Chaque partie est gardée ici dès son premier coup, à reprendre ou à revoir.
state-current = en cours
fact-date = Début
fact-moves = Coups
fact-time = Temps de jeu
aid-undo = annulations
aid-advice = indices
aid-autoplay = jeu auto
aid-imported = importée
aid-setup = grille saisie

## Statistics

counting = Calcul…
no-statistics = Aucune partie dans ce mode
no-statistics-advice = Jouez en mode { $mode } pour voir ici vos scores et victoires.
best-score = Record
win-rate = Victoires
score-over-time = Vos scores
axis-points = Points
axis-games = Une barre par partie
axis-runs = Une barre : la meilleure de plusieurs parties
games-to-tile = { $games } jusqu’à { $tile }

## Themes

follow-system = Selon le système
import = Importer
import-theme-tip = Ajouter un thème envoyé par un ami
theme-installed = « { $title } » a rejoint vos thèmes.
themes-unwatched = Il faudra relancer le jeu après avoir modifié un thème : { $reason }
share-short = Partager
share-theme-tip = Enregistrer « { $title } » en un seul fichier, pour un ami
group-featured = À la une
group-colors = Autres
group-accessible = Accessibles
group-own = Perso
no-own-themes = Pas encore de thème perso
theme-deleted = Thème « { $title } » supprimé
theme-shared = Enregistré sous { $file }. Votre ami l’ouvrira avec Importer, dans Thèmes.
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = Plein jour
theme-midnight = Minuit
theme-classic = Classique
theme-aurora = Aurore
theme-bubbles = Bulles
theme-letterpress = Imprimerie
theme-arcade = Arcade
theme-cosmos = Cosmos
theme-lagoon = Lagon
theme-sakura = Sakura
theme-ember = Braise
theme-black = Noir pur
theme-dynasty = Dynastie
theme-berry = Baies
theme-spectrum = Spectre
theme-candy = Bonbon
theme-high-contrast = Contraste élevé
theme-colorblind = Daltonisme

## Theme studio

my-theme = { $title } perso
copy-of = { $title } (copie)
theme-name = Nom
done = Terminé
done-tip = Tout est déjà enregistré
tab-style = Style
stop-first = Petites
stop-middle = Moyennes
stop-last = Grandes
add-middle = Ajouter une 3e couleur
remove-middle = Créer les tuiles avec deux couleurs
remove = Retirer
shuffle = Au hasard
shade = Nuance
hue = Teinte
opacity = Opacité
color-field = Code couleur
not-a-color = Tapez une couleur comme #e85d75, teal ou rgb(40, 120, 200).
color-copied = Couleur { $color } copiée
part-page = Page
part-board = Grille
part-cell = Cases
part-panel = Scores
part-accent = Accent
part-tile = Tuile { $tile }
fill = Couleur
text = Texte
automatic = Auto
automatic-tip = Choisir la couleur du texte selon le contraste
contrast = Contraste { $ratio }:1
picture = Image…
remove-picture = Retirer l’image
corners = Coins
gap = Écart
outline = Contour des tuiles
font = Police des tuiles
font-standard = Standard
font-rounded = Arrondie
font-serif = Sérif
font-digital = Numérique
font-field = Chercher une police installée
font-file = Fichier…
no-such-font = Aucune police installée n’a ce nom.
backdrop = Fond
dim = Voile
preview-on = Aperçu
shape-grid = Carrés
vision = Simuler le daltonisme
vision-typical = Non
vision-no-green = Vert
vision-no-red = Rouge
vision-no-blue = Bleu
fix = Corriger
fix-all = Tout corriger
faint-text = { $part } : texte peu lisible ({ $ratio }:1, il faudrait 4,5:1).
busy-backdrop = Le texte se lit mal sur le fond.
alike-tiles = { $smaller } et { $larger }
alike-cell = { $tile } et une case vide
alike = { $pair } se ressemblent.
alike-no-green = { $pair } se ressemblent si l’on voit mal le vert.
alike-no-red = { $pair } se ressemblent si l’on voit mal le rouge.
alike-no-blue = { $pair } se ressemblent si l’on voit mal le bleu.
share-theme = Exporter pour un ami…
duplicated = Vous modifiez la copie
theme-not-saved = Le thème n’est pas enregistré : { $reason }
file-has-mistake = Erreur dans le fichier du thème
file-has-mistake-advice = Corrigez-la dans votre éditeur, ou revenez à la dernière version valide avec Annuler.
choose-picture = Choisir une image
choose-font = Choisir une police
files-fonts = Polices
files-zips = Fichiers zip
edit = Modifier
edit-tip = Modifier « { $title } »
new-theme-title = Mon thème
save-copy = Garder une copie
file-came-late = Le fichier n’a pas servi, car son thème n’est plus ouvert.

## Racing and analysis

time-to-beat = record
tile-in-time = { $tile } en { $time }
behind-best = { $time } sur votre record
record-time = Meilleur temps !
least-play-time = Temps de jeu min.
real-pace = Rythme réel
pace-real = Réel
files-replays = Replays 2048verse
board-or-code = ce peut être une grille ou un code de défi ; mettez 0x devant une grille, ou les tirets dans un code
analysis-empty = Cliquez pour poser une tuile, ou collez une grille.
analysis-over = Dans cette position, la partie est finie.
place-tile = Placez la nouvelle tuile.
guide-tile = Clic sur une case vide pour un 2, clic droit pour un 4. Ou choisissez-la avec les flèches, et tapez 2 ou 4.
best-line = Suite idéale
best-line-tip = Pour un tirage donné des nouvelles tuiles. Cliquez sur un coup pour jouer jusque-là.
start-position = Début
edited-position = Modifiée
other-branch = Autre variante : { $branch }
branch-of = Variante { $place } sur { $count }
previous-branch = Variante précédente
next-branch = Variante suivante
other-tile-tip = Le même coup avec une autre nouvelle tuile, en variante
empty-board = Vider
my-position = De ma partie
my-position-tip = Sa position. Cela compte comme une aide pour la partie.
play-on-tip = Une nouvelle partie, qui ne compte pour aucun record
copy-position = Copier la position
paste-position = Coller
position-copied = Position copiée
time-records = Meilleurs temps
position-of = Position { $place } sur { $count }
not-a-board = Ce n’est pas une grille du type 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = Calculer les chances exactes prend une minute et { $megabytes } Mo de disque.
solve = Résoudre 3×3
solving = Calcul du 3×3 : { $percent }
solved = Le 3×3 est résolu. Le coach y est désormais exact.
not-solved = Impossible de résoudre le 3×3 : { $reason }
exact-chances = Exact : chances de faire { $tile } en jeu parfait
exact-scores = Exact : points à venir en jeu parfait
exact-chance-tip = En jeu parfait, ce coup mène à { $tile } dans { $percent } des parties
exact-score-tip = En jeu parfait, la suite de la partie rapporte en moyenne { $points } points après ce coup
exact-best-chance = Exact : votre coup, « { $played } », mène à { $tile } dans { $own } des parties.
exact-best-score = Exact : après votre coup, « { $played } », la suite rapporte en moyenne { $own } points.
exact-less-chance = Exact : { $most } de chances de { $tile } avec « { $best } », { $own } avec votre coup, « { $played } ».
exact-less-score = Exact : la suite rapporte en moyenne { $most } points après « { $best } », et { $own } après votre coup, « { $played } ».

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = Après { $played }
under-one-percent = moins de 1 %
free-cells = { $count ->
    [one] { $count } case libre
   *[other] { $count } cases libres
}
reason-none = Aucune règle simple ne dit pourquoi « { $played } » est moins bon.
reason-dead-end = Après « { $played } », le risque de perdre d’ici { $count } coups est de { $own }, contre { $least } après un meilleur coup.
reason-dead-end-here = Après « { $played } », une tuile sur un + peut faire perdre d’ici { $count } coups. Risque : { $own }, contre { $least } après un meilleur coup.
reason-leaves-corner = « { $played } » sort votre { $tile } de son coin, où une tuile peut apparaître.
reason-missed-return = « { $played } » rate l’occasion de mettre votre { $tile } dans un coin.
reason-boxed-in-here = Après « { $played } », une tuile sur un + peut vous forcer à jouer « { $forced } », hors du coin. Risque : { $chance }.
reason-boxed-in = Après « { $played } », une nouvelle tuile peut chasser votre { $tile } de son coin. Risque : { $chance }.
reason-leaves-row = « { $played } » sort votre { $tile } de la ligne de votre plus grande tuile.
reason-missed-pair = « { $played } » sépare deux tuiles { $tile } prêtes à fusionner.
reason-open-row = « { $played } » laisse un trou dans la ligne de votre plus grande tuile : elle peut glisser.
reason-no-merge = « { $played } » laisse une grille encombrée, sans fusion possible.
reason-buried-tile = « { $played } » enferme votre { $tile } parmi des tuiles bien plus grandes, sans fusion possible.
reason-staircase = « { $played } » coupe votre { $tile } de votre plus grande tuile : de petites tuiles ou des trous les séparent.
reason-missed-setup = « { $played } » rate l’occasion d’aligner deux tuiles { $tile }.
reason-no-room = « { $played } » ne laisse que { $own } au lieu de { $most }.
merit-takes-corner = Il met votre { $tile } dans un coin.
merit-fills-row = Il remplit votre ligne.
merit-joins = Il fusionne deux { $tile }.
merit-lines-up = Il aligne deux { $tile }.
merit-keeps-corner = Il garde votre { $tile } dans son coin.
kind-dead-end = Risquer l’impasse
kind-leaves-corner = Quitter le coin
kind-missed-return = Manquer le coin
kind-boxed-in = Se laisser piéger
kind-leaves-row = Défaire la ligne
kind-missed-pair = Séparer une paire
kind-open-row = Laisser la ligne ouverte
kind-no-merge = Ne laisser aucune fusion
kind-buried-tile = Enfermer une petite tuile
kind-staircase = Briser la chaîne
kind-missed-setup = Ne pas aligner une paire
kind-no-room = Laisser trop peu de place
kind-other = Autres

## Lessons. Their files in assets/lessons name these.

lesson-corner = Garder un coin
lesson-corner-rule = Gardez votre plus grande tuile dans un coin, et les suivantes sur sa ligne. Ne les en éloignez jamais tant qu’un autre coup convient.
lesson-row = Remplir la ligne
lesson-row-rule = Comblez les trous dans la ligne de votre plus grande tuile, sauf si cela en enferme une petite. Une ligne pleine ne glisse pas : on peut jouer dans ses deux sens.
lesson-box = Voir venir le piège
lesson-box-rule = Si vos tuiles forment un bloc plein sans fusion possible, c’est le piège : il faut quitter le coin. Évitez tout coup après lequel une seule tuile suffirait à le refermer.
lesson-return = Revenir au coin
lesson-return-rule = Si votre plus grande tuile a quitté son coin, jouez le premier coup qui l’y ramène, avant qu’une tuile ne barre la route. Tout coin vaut mieux qu’aucun.
lesson-chain = Former une chaîne
lesson-chain-rule = Rangez les grandes tuiles en ordre décroissant sur votre ligne, puis à rebours sur la suivante : les fusions s’enchaîneront. N’enfermez aucune tuile parmi de plus grandes.
lesson-crowded = Grille encombrée
lesson-crowded-rule = Sur une grille encombrée, laissez toujours une fusion possible. S’il ne reste qu’une case libre, cela compte encore plus que le coin.
lesson-finish = De 1024 à 2048
lesson-finish-rule = Rien de nouveau : gardez le coin et formez la chaîne à côté du 1024. Puis fusionnez-la en partant du petit bout.
note-two-keys = Deux touches poussent vers votre coin. Utilisez-les tant qu’elles déplacent une tuile : les grandes resteront en place.
note-blocked = Ici, « Gauche » et « Bas » ne déplacent rien. Jouez le coup qui laisse intacte la ligne de votre plus grande tuile.
note-any-corner = Tous les coins se valent, si vous gardez le même. Quelles touches poussent vers celui-ci ?
note-column = Une colonne marche aussi pour vos grandes tuiles. Comblez-la.
note-forced-out = Parfois, rien d’autre ne bouge et il faut quitter le coin. Revenez-y aussitôt.
note-corner-taken = Une petite tuile a pris votre coin. Faites-la grandir jusqu’à fusionner avec sa voisine, ou changez de coin.
note-pair = Quand deux maillons de la chaîne sont égaux, fusionnez-les avant qu’ils s’écartent.
note-buried = Une petite tuile entourée de plus grandes bloque longtemps sa case. Gardez-la à portée.
note-stray = Le 128 est coupé du 256. Quel coup le ramène dans la chaîne ?
note-safe-gap = Un bloc à un seul trou n’est sûr que si un 2 ou un 4 tombé là peut fusionner avec un voisin.
note-tempting = Il est tentant de fusionner tout de suite les deux 128. Quelle forme resterait-il ?
note-arrows = Les flèches vertes tracent la chaîne : chaque tuile attend de rejoindre la suivante. Partez du petit bout.
note-lift = Regardez ce que chaque coup vous laisse. Cette fois, le coin n’est pas l’essentiel.

## Learn

learn = Apprendre
lessons = Leçons
lessons-done = { $done ->
    [one] { $done } terminée sur { $count }
   *[other] { $done } terminées sur { $count }
}
lesson-number = Leçon { $number }
start = Commencer
last-game = Dernière partie
last-game-note = Retentez les coups décisifs
no-last-game = Finissez une partie pour l’étudier
practice = Exercices
practice-note = Cinq positions, un meilleur coup à trouver
practice-due = { $count ->
    [1] Une de vos erreurs vous attend
   *[other] { $count } de vos erreurs vous attendent
}
progress = Progrès
guard = M’avertir des gaffes
guard-again = En attente. Refaites « { $played } » pour confirmer.
your-move = À vous
make-tile = Continuez jusqu’à faire { $tile }
answer-is = Le coach jouerait « { $best } »
answer-advice = Jouez-le pour continuer.
show-me = Solution
take-back = Annuler le coup
next = Suivant
wrong-move = « { $played } » est une erreur
why-not = Pourquoi pas « { $played } » ? { $reason }
same-move = C’est ce que vous aviez joué
right-move = Oui, « { $played } » !
playing-on = Voici une suite possible.
compare-boards = Aucune règle simple ne dit pourquoi « { $played } » est moins bon. Comparez les grilles.
made-tile = Vous avez fait { $tile } !
made-tile-remark = Chaque fusion a lancé la suivante. C’est à cela que sert la chaîne.
remember = À retenir
lesson-done = Leçon terminée
lesson-done-remark = Testez-la en jouant, ou passez à la suite.
course-done = Toutes les leçons sont finies
course-done-remark = Les exercices ancrent les réflexes.
next-lesson = Suite : { $title }
what-decided = Coups décisifs
looking-at-game = Étude de votre partie…
find-better = Trouvez mieux que « { $played } »
reminder = À retenir : { $title }
no-habit = Rien ne ressort
no-habit-remark = Les erreurs de cette partie n’ont pas de cause simple commune.
take-lesson = Suivre la leçon
practice-generated = Un coup est nettement meilleur. Lequel ?
practice-own = Dans une de vos parties, vous avez mal joué ici. La grille est en miroir, pour la voir d’un œil neuf.
practice-again = Vous avez déjà vu cette position, dans un autre sens. Trouvez un bon coup.
round-done = { $right } sur { $count } du premier coup
round-all-right = Vos erreurs reviendront encore quelques fois, de plus en plus espacées.
round-missed = Les positions ratées reviendront demain, dans un autre sens.
another-round = Encore cinq
studying-games = Étude de vos parties…

## Settings

animation = Animation
appearance = Apparence
of-system = Système
light = Clair
dark = Sombre
theme = Thème
sound = Son
sound-on = Son activé
sound-off = Son coupé
off = Aucune
volume-off = Muet
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
language = Langue
machine-written = Les traductions sont automatiques. Le manuel explique comment les corriger.
interface-scale = Taille du texte et des boutons
undo-controls = Afficher le bouton Annuler
hint-controls = Afficher le bouton Indice
keys = Touches
change-keys = Modifier les touches
reset-keys = Tout réinitialiser
keys-advice = Choisissez une action, puis sa touche. Les flèches marchent toujours.
press-a-key = Nouvelle touche pour « { $action } » ? Esc garde l’ancienne.
key-taken = { $key } sert déjà pour « { $action } ». Essayez-en une autre, ou Esc.
key-reserved = Touche { $key } réservée. Essayez-en une autre, ou Esc.

## Help

good-to-know = Bon à savoir
help-saved = Chaque coup est enregistré. Fermez quand vous voulez.
help-undo = « Annuler » remonte sans limite, même jusqu’à la partie précédente.
help-corner = Beaucoup gardent leur plus grande tuile dans un coin.
help-merge-once = Une tuile fusionne une fois par coup.
help-merge-repeat = Une tuile peut fusionner plusieurs fois dans le même coup.
help-score-value = Une fusion rapporte la valeur obtenue.
help-score-merge = Chaque fusion rapporte { $points }.
help-score-sum = Le score est la somme des tuiles de la grille.
help-new-tiles = Chaque coup ajoute un 2 ou, dans { $percent } % des cas, un 4.
help-blocked = Même un coup qui ne déplace rien en ajoute un.
help-end = La partie finit quand tout est bloqué : on peut continuer après avoir gagné.
help-end-target = La partie finit à la victoire, ou quand tout est bloqué.

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = Grille
layer-middle = Couche du milieu
empty-cell = vide
place = ligne { $row }, colonne { $column }
place-in-row = ligne { $row }, case { $cell }
said-row = Ligne { $number } : { $cells }.
said-column = Colonne { $number } : { $cells }.
said-no-row = Cette grille n’a pas de ligne { $number }.
said-no-column = Cette grille n’a pas de colonne { $number }.
said-no-board = Cet écran n’a pas de grille.
said-edge = Bord de la grille.
said-word = { $text }.
said-made = Fusion : { $tiles }.
said-new-tile = Nouveau { $tile }, { $place }.
said-blocked = { $way } : bloqué.
said-undone = Annulé.
said-score = Score { $score }. Record { $best }.
said-graded = { $way } : { $grade }.
said-offer = Appuyez sur { $key } pour « { $action } ».
said-button = Un bouton, « { $action } », est accessible avec Shift+Tab.
said-selected = Sélectionné.
said-landing = Un + se trouve { $place }.
said-active = Actif
said-rules = Règles
reader-keys = { $board } lit la grille, { $row } et les suivantes une ligne, { $column } et les suivantes une colonne, et { $screen } le score ou l’écran. { $explore } passe de case en case, et Tab mène aux boutons.
with-arrows = { $modifier } avec une flèche

## Notices. A $reason is one of the causes below.

dismiss = Fermer
and-more = { $count ->
    [one] et { $count } autre
   *[other] et { $count } autres
}
not-saving = La progression n’est pas enregistrée : { $reason }. Vous pouvez continuer, l’enregistrement reprendra dès que possible.
no-backup = Votre partie est enregistrée, mais pas sa copie de secours : { $reason }.
busy = En attente de vos parties enregistrées. Les touches pressées d’ici là seront prises en compte, dans l’ordre.
busy-saving = Le disque est occupé. Vous pouvez continuer, vos coups seront enregistrés dès qu’il répondra.
other-game = Une autre partie, à { $points }, a été enregistrée par une autre fenêtre ou une commande. Les deux sont conservées.
open-it = L’ouvrir
gnome-game = Vous avez une partie à { $points } dans GNOME 2048.
continue-it = La reprendre
imported = Partie importée
exported = Partie exportée dans { $file }
code-copied = Code { $code } copié. Collé dans 2048, il lance cette même partie.
no-code = Une partie issue d’une position composée n’a pas de code de défi. Exportez-la plutôt.
challenge-begun = Défi lancé
nothing-started = Rien n’a été lancé : { $cause }.
not-a-code = ce n’est ni une grille, ni un replay, ni un code de défi comme 1020-0EXR
mistyped-code = ce code de défi est mal saisi : comparez-le à l’original
newer-code = ce code de défi vise un mode qui demande une version plus récente de 2048
choose-game = Importer une partie
no-dialog = Impossible d’ouvrir un sélecteur de fichiers : xdg-desktop-portal n’est pas lancé et zenity n’est pas installé. Voir iced-2048 --help pour passer par un terminal.
files-games = Parties
files-pictures = Images
files-all = Tous les fichiers
damaged-restored = Un fichier de sauvegarde était endommagé ({ $reason }). Son dernier état valide a été restauré depuis la copie de secours. Le fichier endommagé est conservé ici : { $file }
damaged-lost = Un fichier de sauvegarde était endommagé ({ $reason }). Il n’a pas de copie de secours valide. Le fichier endommagé est conservé ici : { $file }
left-alone = Le fichier { $file } a été laissé tel quel : { $reason }.
missing-game = La partie enregistrée { $file } est introuvable.
game-not-moved = La partie reste où elle était : { $reason }.
bad-setting = { $file }, ligne { $line } : { $reason }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = erreur inattendue ({ $error })
cause-not-found = ce fichier n’existe pas
cause-no-permission = l’accès est refusé
cause-disk-full = le disque est plein
cause-disk-read-only = le disque est en lecture seule
cause-file-in-the-way = un fichier occupe la place d’un dossier
cause-folder = c’est un dossier ou un fichier spécial
cause-bad-file-name = son nom est trop long ou interdit
cause-cut-short = le fichier est tronqué
cause-cannot-write = impossible d’écrire { $file } : { $reason }
cause-locked = une autre instance de 2048 l’utilise
cause-read-only = le fichier est en lecture seule
cause-link-loop = ses liens tournent en boucle
cause-both-unwritable = le fichier et sa copie de secours sont en lecture seule ou illisibles
cause-unreadable = le fichier est illisible
cause-too-large = sa taille dépasse la limite de { $limit }
cause-not-text = ce n’est pas du texte UTF-8 ou UTF-16
cause-newer = le fichier vient d’une version plus récente de 2048 (format { $version })
cause-unknown-mode = il y a une faute de frappe, ou il faut une version plus récente de 2048 : { $reason }
cause-empty = le contenu est vide
cause-no-version = il manque une version valide
cause-too-many-keys = il y a bien plus de clés et de valeurs que dans un fichier de sauvegarde
cause-syntax = la syntaxe est incorrecte
cause-line = ligne { $line }
cause-at = { $place } : { $reason }

## Causes: games

cause-not-a-tile = { $text } n’est pas une tuile : utilisez 0 pour une case vide, ou une puissance de deux de 2 à { $most }
cause-not-a-size = { $text } n’est pas une taille de grille : utilisez 3 à 8 ; LIGNESxCOLONNES, avec 2 à 8 par côté et au moins 8 cases ; ou { $names }
cause-row-count = une grille a de 2 à 8 lignes, comme 2,2,0/0,4,0/0,0,0, mais celle-ci en a { $count }. Les couches d’un cube sont séparées par //
cause-ragged = la ligne 1 a { $first ->
    [one] { $first } case
   *[other] { $first } cases
}, mais la ligne { $row } en a { $cells }. Les lignes doivent être de même longueur, ou former un hexagone (lignes de 3, 4, 5, 4 et 3 cases)
cause-layers = une grille en couches, séparées par //, doit former un cube (3 couches de 3×3)
cause-empty-board = la grille est vide : il faut au moins une tuile pour jouer
cause-high-score = le score { $score } est trop élevé : la limite est de { $most }
cause-not-rules = { $text } n’est pas un jeu de règles : utilisez { $names }
cause-not-a-direction = { $text } n’est pas une direction sur cette grille : utilisez { $names }
cause-too-many-undone = il y a plus de coups annulés que de coups joués
cause-moves-differ = ses coups ne mènent pas à sa grille et à son score
cause-garbled-tiles = ses nouvelles tuiles sont illisibles
cause-size-or-shape = il faut soit une taille, soit une forme
cause-shape-differs = sa grille est de type { $shape }, mais sa taille ou sa forme ne correspond pas
cause-impossible-move = le coup { $number } ({ $letter }) est impossible
cause-not-a-seed = { $text } n’est pas une graine aléatoire
cause-best-size-or-shape = un record doit avoir soit une taille, soit une forme
cause-position-over = la position { $board } ne permet aucun coup
cause-bad-position = sa position { $number } n’est pas valide
cause-no-position = sa position actuelle est absente

## Causes: importing and exporting

cause-picture-not-game = c’est une image, pas une partie enregistrée
cause-cannot-import = impossible d’importer { $file } : { $reason }
cause-no-web-game = on n’y trouve que { $text } : cette page n’avait pas de partie en cours, ou n’est pas l’édition classique du jeu web
cause-not-a-game = ce n’est ni une partie exportée, ni un replay 2048verse, ni une grille, ni une sauvegarde de GNOME 2048, ni le gameState du jeu web
cause-two-boards = deux grilles sont possibles : { $reason }
cause-flat-list = une liste de { $count } cases donne { $rows }×{ $columns } ou { $columns }×{ $rows }
cause-not-square = sa liste de { $count ->
    [one] { $count } case
   *[other] { $count } cases
} ne forme aucun carré de 3×3 à 8×8
cause-brackets = ses crochets ne sont pas appariés, ou ses lignes ne sont pas toutes des listes
cause-list-gap = une liste a un trou, qui peut être ou non une case ou une ligne ; écrivez-y 0
cause-heading = sa première ligne peut être un en-tête de tableau ou une ligne vide ; supprimez-la, ou écrivez-y 0
cause-ruled-lines = le texte entre deux traits peut former une ligne ou plusieurs
cause-outer-separator = chaque ligne commence ou finit par un séparateur, qui peut laisser ou non une colonne vide ; écrivez-y 0, ou supprimez-le
cause-blank-edge = sa dernière ligne ou colonne est vide, et peut en faire partie ou non ; écrivez-y 0, ou supprimez-la
cause-dashes = sa deuxième ligne peut être un trait ou une ligne vide ; écrivez-y --- ou 0
cause-line-count = après la taille, il faut { $rows } lignes de grille et un score, mais il y a { $lines ->
    [one] { $lines } ligne
   *[other] { $lines } lignes
}
cause-not-a-score = { $text } n’est pas un score
cause-size-differs = sa taille est { $size }, mais ses lignes donnent { $shape }
cause-bad-game-state = ce n’est pas un gameState valide
cause-cells-missing = ses cases ne remplissent pas une grille { $side }×{ $side }
cause-too-many-moves = la limite de { $most } coups est dépassée
cause-bad-opening = ses tuiles de départ sont incorrectes : { $reason }
cause-one-missing = il en manque une
cause-one-cell = les deux sont sur la même case
cause-bad-move = le coup { $number } est incorrect : { $reason }
cause-nothing-slides = rien ne peut glisser par là
cause-tile-on-tile = sa nouvelle tuile tombe sur une autre
cause-tile-off-board = sa nouvelle tuile est hors de la grille
cause-odd-tile = sa nouvelle tuile n’est ni un 2 ni un 4
cause-not-a-digit = { $text } ne fait pas partie des chiffres d’un replay
cause-replay-mode = un replay 2048verse ne peut contenir qu’une partie aux règles classiques sur un rectangle
cause-replay-start = un replay 2048verse doit commencer par deux nouvelles tuiles, ce qui n’est pas le cas de cette partie
cause-not-drawn = l’image n’a pas pu être dessinée

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key } est sans effet sous [{ $table }] : placez ce paramètre au-dessus de cette ligne
cause-near-setting = { $name } n’est pas un paramètre : vouliez-vous dire { $key } ?
cause-not-a-setting = { $name } n’est pas un paramètre, et reste donc sans effet
cause-must-be = { $key } doit être { $allowed }
cause-allowed-name = un nom entre guillemets, comme "midnight"
cause-key-reserved = { $name } ne peut pas être { $key }, une touche réservée
cause-key-taken = { $name } ne peut pas être { $key }, une touche déjà prise par { $other }
cause-allowed-volume = un entier de 0 (muet) à 100
cause-allowed-switch = true ou false
cause-allowed-percentage = un pourcentage entier de { $least } à { $most }
cause-allowed-key = une touche entre guillemets, comme "z", "Space" ou "F2", ou bien "default"
cause-allowed-words = une valeur parmi { $words }

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = aucun thème n’est utilisable
cause-reserved-name = ce nom est réservé ; renommez le fichier
cause-theme-loop = des thèmes héritent les uns des autres en boucle : { $names }
cause-theme-chain = plus de { $most } thèmes héritent les uns des autres
cause-near-theme = { $text } n’est pas un thème : vouliez-vous dire { $name } ?
cause-not-a-theme = { $text } n’est pas un thème : utilisez { $names } ou un autre nom donné par `iced-2048 theme list`
cause-not-a-color = { $text } n’est pas une couleur ; utilisez 3, 4, 6 ou 8 chiffres hexadécimaux, un nom CSS, rgb() ou hsl()
cause-key-belongs = cette clé va sous [{ $table }]
cause-near-key = clé inconnue ; vouliez-vous dire { $key } ?
cause-unknown-key = clé inconnue ; utilisez { $keys }
cause-key-twice = cette clé figure deux fois
cause-not-a-table = écrivez ceci sous forme de table : [{ $key }]
cause-not-a-tile-key = ce n’est pas une tuile ; utilisez une puissance de deux : 2, 4, 8, 16 et ainsi de suite
cause-not-quoted = il faut ici du texte entre guillemets
cause-long-line = il faut ici une seule ligne d’au plus { $most } caractères
cause-bare-color = mettez la couleur entre guillemets, comme { $example } : sinon, # ouvre un commentaire
cause-value-for-table = une valeur occupe la place d’une table
cause-too-deep = l’imbrication est trop profonde pour une palette
cause-slot-missing = il manque { $key } ; une palette doit définir base00 à base0F
cause-tinted8 = c’est une palette tinted8, or seules les palettes base16 et base24 peuvent être importées
cause-no-theme-file = { $name } n’a pas de fichier
cause-name-taken = ce nom est de nouveau pris ; le thème supprimé est dans { $folder }
cause-extended = ce thème doit rester, car { $name } en hérite
cause-cannot-move = déplacement impossible : { $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = impossible d’utiliser l’image { $name } : { $reason }
cause-bad-font = impossible d’utiliser la police { $name } : { $reason }
cause-outside = le fichier est hors du dossier du thème
cause-no-file = le fichier { $file } n’existe pas
cause-not-a-font = ce n’est pas une police TrueType ou OpenType
cause-font-not-installed = aucune police de ce nom n’est installée
cause-no-digits = il lui manque les chiffres de 0 à 9
cause-damaged = le fichier est endommagé
cause-damaged-picture = l’image est endommagée
cause-not-a-picture = ce n’est pas un fichier PNG, JPEG, GIF ou WebP
cause-too-many-pixels = l’image fait { $size } pixels, et la limite est de { $most } mégapixels
cause-too-much-memory = il faudrait plus de { $most } Mio de mémoire
cause-font-licence = ses auteurs en interdisent la diffusion, le zip n’en donne donc que le nom
cause-not-overwritten = ce fichier n’est pas un zip, il n’est donc pas écrasé
cause-too-many-files = le zip contient plus de { $most } fichiers
cause-damaged-or-too-many = le zip est endommagé, ou contient plus de { $most } fichiers
cause-entry-outside = le zip contient { $name }, qui sort de son dossier
cause-entry-link = le zip contient { $name }, qui est un lien
cause-entry-locked = le zip contient { $name }, qui demande un mot de passe
cause-unpacks-too-large = une fois décompressé, le zip dépasse la limite de { $limit }
cause-wrong-size = le zip est endommagé : un de ses fichiers n’a pas la taille annoncée
cause-zip-without-theme = le zip ne contient aucun thème, c’est-à-dire aucun fichier .toml
cause-several-themes = le zip contient plusieurs thèmes, dont { $one } et { $other } ; donnez-lui le nom de celui à importer
cause-not-a-zip = le fichier est endommagé, ou n’est pas un zip
