# The window's words. docs/dev/languages.md says how to add a language.

## Numbers, times and lists

percent = { $number }%
seconds = { $seconds } s
minutes = { $minutes } min { $seconds } s
whole-minutes = { $minutes } min
hours = { $hours } h { $minutes } min
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
top-tile = biggest tile { $tile }
gain = +{ $points }

## Commands

move-left = Left
move-right = Right
move-up = Up
move-down = Down
move-up-left = Up left
move-up-right = Up right
move-down-left = Down left
move-down-right = Down right
move-front = To the front
move-back = To the back
new-game = New Game
undo = Undo
redo = Redo
hint = Hint
calendar = Earlier days
own-game = Back to my game
share = Share
mute = Sound on or off
autoplay = Autoplay
review = Review
replay = Replay
next-theme = Next theme
themes = Themes
ways = Ways to play
you = You
records = Records
set-up = Set up
library = Your games
settings = Settings
help = Help
menu = Menu
about = About
copy-code = Copy challenge code
paste-code = Paste a game or puzzle
save-picture = Save picture
export-game = Export game
import-game = Open a game…
full-screen = Full screen
quit = Quit
confirm = Confirm
back = Back
close = Close
next-control = Next control
faster = Faster
slower = Slower
pause = Play or pause
delete = Delete
next-order = Next order
next-filter = Next filter
customise = Customise
open-folder = Open themes folder
key-space = Space
key-control = Ctrl
key-shift = Shift
key-with = { $modifier }+{ $key }
key-number-pad = Num { $digit }
version = Version { $version }
about-app = Slide tiles, join equal ones and reach 2048. Every move is saved, and nothing ever goes online.
about-credits = Free software under the MIT licence. The game 2048 is by Gabriele Cirulli. Triples follows Threes, by Asher Vollmer and Greg Wohlwend. The fonts are Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn and DSEG.

## The board's page

score = Score
best = Best
to-beat = To beat
next-goal = Next goal
next-goal-is = Next goal: { $goal }
goal-first = your first { $tile }
goal-tile = a { $tile }
your-first = Your first { $tile }!
no-moves-left = No moves left
you-made = You made { $tile }
beat-friend = Same tiles as your friend. Can you beat { $score }?
friend-beaten = You beat { $score }!
tutorial-slide = Press an arrow key, or drag across the board. All the tiles slide.
tutorial-join = Equal tiles join. Slide these two together:
tutorial-joined = That made a { $tile }! Every move adds a tile. Keep joining to reach { $target }.
tutorial-goal = Every move adds a tile. Join equal ones to reach { $target }.
welcome-help = For the rules, choose Menu and Help, or press { $key }.
guide-flat = Move with ← and →, the keys in the corners, or a drag.
no-up-or-down = This board has no straight up or down. Use { $keys }.
guide-layers = { $back } slides tiles to the back and { $front } to the front. So does the mouse wheel, or a diagonal drag.
layer-front = Front layer
layer-back = Back layer
puzzle-of = Daily game · { $day }
keep-going = Keep going
win-waits = You have won! Press { $key } to keep going.
try-again = Try again
record-best = Your best score!
new-best = New best!
new-game-begun = New game
earlier-game = Back in your last game

## The coach

grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
try-move = Best move: { $way }.
play-move = Play { $way }
as-good = Also best
no-move = Blocked
risk = { $percent } risk
risk-tip = { $percent } chance of losing within { $count } moves
no-move-tip = No tile can go this way
best-tip = The coach's choice
as-good-tip = The coach can hardly tell it from the best move
stop-autoplay = Stop autoplay
stop-autoplay-tip = Any move key takes over
autoplay-warning = Once autoplay moves for you, nothing more in this game counts toward your records, even if you undo its moves.
autoplay-limit = Autoplay stops at { $count } moves, so that the game stays quick to open.
pace = { $count }/s
pace-max = Max
accuracy = Accuracy
accuracy-scale = 100 if every move is the best. Each mistake lowers it, and a big one most.
accuracy-of = accuracy { $number } of 100
only-move = The only move
verdict-forced = You played { $played }. Nothing else would move.
verdict-best = You played { $played }. The coach sees nothing better.
verdict-good = You played { $played }. { $best } was a little better.
verdict-worse = You played { $played }. { $best } was better.
review-offer = Watch the game, or have the coach grade every move.
watch = Watch
no-coach-here = A game under these rules, or with a running clock, can only be replayed.
no-faults = No mistakes
no-faults-remark = The coach would have played much as you did.
review-is-advice = This game is not over, so grades would count as help.
grade-moves = Grade the moves
safety-of = Safety { $number } of 100
axis-safety = How safe your board was
axis-safe = Safe
axis-lost = Lost

## Review

nothing-to-replay = Nothing to review yet
nothing-to-replay-advice = Make a few moves, or choose one of your earlier games.
story-ungraded = You made { $tile } in { $moves }
story-turned = You made { $tile }. The game turned at move { $number }
story-no-corner = You made { $tile }, but never kept it in a corner
story-clean = You made { $tile }, and no one move decided it
moment-title = Move { $number }: { $kind }
better-move-there = A costly move
moment-played = You played { $played }. Another move would have left you better off.
bad-luck = Bad luck
cause-left-corner = { $played } took your { $tile } out of its corner, though it could have stayed.
cause-slid-along = Your row had a gap, so { $played } slid your { $tile } out of its corner, though it could have stayed.
cause-risked-box = { $played } took a risk of { $chance } that new tiles would box you in, and they did.
cause-risked-end = { $played } took a risk of { $chance } of losing within { $count } moves, when a safer move was there.
cause-luck = { $played } was a sound move, but the new tile fell badly.
damage-never-back = It never came back.
damage-long-away = It was away for a long time.
damage-corner = Your { $tile } then had to leave its corner.
damage-end = The game ended just after.
praise-escape = Well done: a fine escape after move { $number }
praise-corner = Well done: you held a corner for { $moves }
praise-streak = Well done: { $moves } in a row with no mistake
find-a-better-move = Find a better move
play-another-move = Play another move on this board.
next-moment = Next moment
see-moments = The moments
what-to-work-on = What to work on
work-on = Work on: { $title }
short-lesson = A short lesson
all-moves = All moves
only-mistakes = Mistakes
zoom-in = Zoom in on the graph
zoom-out = Zoom out
play-any-move = Play any move to try it
line-from-move = Your own line, from move { $number }
set-up-position = Set up any position
back-to-review = Back to the game
ask-coach = Ask the coach
place-tiles-myself = Place new tiles myself
guide-cells = Click a cell to raise it, and right-click to lower it. Or choose it with the arrows and type its number.
guide-line = The arrows or a drag play a move. New tiles fall by chance.
move-of = Move { $place } of { $count }
move-number = Move { $number }
end-of-game = End of the game
latest-position = The game so far
step-back = Step back
step-on = Step on
play-from-here = Play from here

## Ways to play

mode = { $rules } { $shape }
shape-hex = hexagon
shape-cube = cube
board-hex = Hexagon
board-cube = Cube
about-original = The original
about-hex = Six ways to slide
about-cube = Three layers deep
rules-classic = Classic
rules-quarter = More fours
rules-even = Half fours
rules-cascade = Chain reaction
rules-tally = Sprint
about-classic = Each tile joins once a move. The original.
about-cascade = Tiles go on joining within a move, for 4 points each time.
about-tally = Score the board's sum. The target ends the game.
power-ups = Power-ups
power-ups-note = Swap and clear tiles
power-ups-about = Classic, with an undo, a swap and a clear to earn.
power-ups-undo = Slide as in classic 2048. Undo (key 1) takes a move back, and every 128 tile earns you another.
power-ups-swap = Swap (key 2) makes any two tiles change places. Every 256 tile earns you another.
power-ups-clear = Clear (key 3) removes every tile of one number. Every 512 tile earns you one.
power-ups-most = You can hold two of each. An undo also takes back a swap or a clear, and what the move earned.
power-ups-end = The game ends when neither a move nor a power-up is left, or when you give up.
power-ups-reminder = Save your power-ups for a tight spot.
by-key = key { $key }
undo-just-earned = An undo cannot take back the move that earned it.
aid-swap = Swap
aid-clear = Clear
aid-needs = Make { $tile }
aid-tip = Every { $tile } earns one. You can hold two.
aid-earned = That { $tile } earned you a power-up: { $aid }
aid-used-up = Make a { $tile } to earn { $aid }.
aid-offer = No move is left, but a power-up may save you.
give-up = Give up
cancel = Cancel
swap-first = Click a tile to swap, or use the arrows and { $key }.
swap-second = Now choose a different tile for the { $one }.
swap-these = Click or press { $key } to swap { $one } and { $other }.
clear-which = Point at a number to clear. Some tile must stay.
clear-these = Click or press { $key } to clear every { $tile }.
fibonacci = Fibonacci
fibonacci-note = 3 and 5 make 8
fibonacci-about = Two 1s join, and so do neighbours in 1, 2, 3, 5, 8, 13…
fibonacci-ones = Two 1s join into a 2, but no other twins join here.
fibonacci-neighbours = Neighbours in 1, 2, 3, 5, 8… join into their sum: 2 with 3, 3 with 5.
fibonacci-plus = A plus on the board links two tiles that would join.
fibonacci-join = Neighbours in the sequence join into their sum.
fibonacci-new = Each move adds a 1.
fibonacci-reminder = Neighbours in the sequence join.
make-to-win = Make { $tile } to win.
triples = Triples
triples-note = One step at a time
triples-partners = Tiles move one step. Squeeze a 1 and a 2 against an edge, or against stuck tiles, to make a 3.
triples-twins = From 3 up, only twins join: 3 with 3, 6 with 6. Two 1s or two 2s never do.
triples-next = The next tile is shown. It comes in behind a row that moved.
triples-drag = Drag slowly to see a move before you make it.
triples-slide = An arrow key or a drag moves tiles one step.
triples-join = 1 and 2 make 3. From there, twins join.
triples-deck = New tiles come from a shuffled deck of four 1s, four 2s and four 3s.
triples-bonus = Once you have a 48, a bigger tile comes now and then. It is one of those shown.
triples-score = A 3 on the board scores 3, and each bigger tile three times the one before. Play until no move is left.
next-card = Next
next-one-of = Next is one of
todays-puzzle = Today’s puzzle
your-own = Your own
your-own-note = Any size, with any rules
chance-of-four = Chance of a 4
streak = { $count }-day streak
no-streak = No streak yet
next-puzzle = Next puzzle in { $time }
todays-waits = Today’s puzzle is waiting
today = Today
not-played = Not played
late-is-practice = A past day is just for fun, and adds nothing to your streak.
first-try-kept = Play on: your first try is kept.
previous-month = Previous month
next-month = Next month
share-result = I made { $tile } in the game 2048, with { $points }.
share-challenge = Paste this into 2048 to get my tiles, and beat my score: { $code }
share-race = I made { $tile } in { $time } in the game 2048.
share-race-challenge = Paste this into 2048 to get my tiles, and beat my time: { $code }
share-tiles = Paste this into 2048 to get my tiles: { $code }
challenge-friend = Challenge a friend
challenge-friend-about = Copies a message with your tiles and your score
result-copied = Your result is copied. Paste it to a friend.
challenge-copied = Your result is copied, as a challenge. Paste it to a friend.
play = Play
resume-game = Resume · { $points }
rows = Rows
columns = Columns

## Puzzles

puzzle = Puzzle
puzzles = Puzzles
puzzles-note = Short and clever
solved-of = { $solved } of { $all } solved
chapters = Chapters
chapter-joining = Joining
chapter-walls = Walls
chapter-apart = Patience
chapter-pins = Pins
chapter-marks = Marks
chapter-long = Corridors
chapter-mixed = Medley
chapter-finale = Finale
idea-joining = No new tiles come. Join the ones you have.
idea-walls = A wall never moves, and tiles stop against it.
idea-apart = Sometimes a pair must wait to be joined.
idea-pins = A pinned tile stays put until its twin slides in.
idea-marks = The tile must come to rest on the marked cell.
idea-long = There is little room to pass. Mind the order.
idea-hexagon = Six ways to slide. The keys are in the corners.
idea-cube = Tiles also slide from layer to layer.
idea-mixed = Walls, pins and marks, all at once.
idea-finale = The longest of all. Take your time.
up-next = Next
locked-tip = Solve any open puzzle of this chapter to unlock another.
stars = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
stars-of = { $earned } of { $all } stars
daily-number = Daily #{ $number }
moves-made = Moves
par = Par
moves-and-par = { $moves }, par { $par }
start-again = Start again
make-goal = Make { $tile }
make-in = { $count ->
    [one] Make { $tile } in { $count } move
   *[other] Make { $tile } in { $count } moves
}
bring-tile = Bring { $tile } to the marked cell
three-stars-in = { $count ->
    [one] Three stars for { $count } move, with no hint
   *[other] Three stars for { $count } moves, with no hint
}
two-stars-in = Two stars for up to { $count } moves
hint-costs-star = A hint costs the third star.
chapter-done = Chapter done
one-star = Any solution earns a star
dead-end = No way from here
dead-end-advice = { $count ->
    [one] Undo { $count } move, or start again.
   *[other] Undo { $count } moves, or start again.
}
two-stars-after-hint = Two stars with a hint. Start again for three.
no-hint-found = There are too many ways to search from here.
not-for-puzzles = That is for games. In a puzzle, try Hint.
puzzle-move-limit = A try has at most { $count } moves. Undo, or start again.
puzzle-solved = Solved!
shortest-way = The shortest way
shortest-with-hint = The shortest way, with a hint
can-be-done-in = { $count ->
    [one] It can be done in { $count } move
   *[other] It can be done in { $count } moves
}
first-solution-counts = First time: { $stars }
first-solution-note = The same for everyone. Your first solution counts.
go-to-next-puzzle = Next puzzle
paste-to-play = Paste this into 2048 to try the puzzle.
puzzle-copied = The puzzle is copied. Paste it to a friend.
make-puzzle = Make a puzzle
place-some-tiles = Place some tiles to begin
looking-for-solution = Looking for a solution…
brush = What a click places
brush-tile = Tile
brush-wall = Wall
brush-pin = Pin
brush-mark = Mark
guide-wall = Click a cell, or type # on it, to build a wall or to remove it.
guide-pin = Click a tile, or type * on it, to pin it or to free it.
guide-mark = Click a cell, or type ! on it, to mark where the goal must rest.
goal = Goal
smaller-goal = Smaller goal
bigger-goal = Bigger goal
copy-puzzle = Copy the puzzle for a friend
save-puzzle = Save the puzzle as a file

## You

by-date = By date
by-score = By score
by-top-tile = By biggest tile
by-moves = By moves
by-time = By time
games-tab = Games
your-tiles = Your tiles
next-tile = next
see-all = See all
state-in-progress = in progress
state-made = made { $tile }
fact-notes = Played
aid-known-tiles = with known tiles
erase = Remove for good
erase-question = Remove this game for good? That cannot be undone.
filter-all = All games
filter-unfinished = Unfinished
filter-finished = Finished
filter-won = Won
filter-unaided = Unaided
filter-deleted = Deleted
all-modes = All modes
next-mode = Next mode
previous-mode = Previous mode
resume = Resume
open = Open
restore = Restore
deleted = Game deleted
unreadable = { $count } unreadable
no-games-advice = Every game is kept here from its first move, to resume or replay.
no-match = No such games. The buttons above show others.
state-current = playing now
fact-date = Started
fact-moves = Moves
fact-time = Time played
aid-undo = with undo
aid-advice = with hints
aid-autoplay = autoplay
aid-imported = imported
aid-setup = typed board

## Records

counting = Counting…
no-statistics = No games in this mode yet
no-statistics-advice = Play { $mode }, and its scores and wins are charted here.
best-score = Best score
games-won = Games won
games-played = Games played
so-many-of = { $part } of { $whole }
fastest-tile = Fastest { $tile }
fewest-moves-to = Moves to { $target }
chart-soon = After { $count } games, your scores are charted here.
times-soon = Play a game with no undo and no hints, and your best time to each tile appears here.
best-unaided = Best on your own
win-rate = Win rate
score-over-time = Your scores
axis-points = Points
axis-games = One bar for each game
axis-runs = Each bar is the best of several games
games-to-tile = { $games } got to { $tile }

## Themes

follow-system = Follow system
theme-pair = Light theme: { $light } · Dark theme: { $dark }
keep-theme = Enter or a click keeps this theme.
import = Import
import-theme-tip = Add a theme that a friend has sent
theme-installed = { $title } is now among your themes.
themes-unwatched = Edited themes will need a restart: { $reason }
no-file-manager = No file manager could be opened. Your themes are in { $folder }.
share-short = Share
share-theme-tip = Save { $title } as one file for a friend
group-featured = Featured
group-colors = More
group-accessible = Accessible
group-own = Yours
no-own-themes = No themes of your own yet
no-own-themes-advice = Make one from your pictures or a few colours, or import a friend’s.
theme-deleted = { $title } was deleted
theme-shared = Saved as { $file }. Your friend opens it with Import, under Themes.
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = Daylight
theme-midnight = Midnight
theme-classic = Classic
theme-aurora = Aurora
theme-bubbles = Bubbles
theme-letterpress = Letterpress
theme-arcade = Arcade
theme-cosmos = Cosmos
theme-lagoon = Lagoon
theme-sakura = Sakura
theme-ember = Ember
theme-black = Pure Black
theme-dynasty = Dynasty
theme-berry = Berry
theme-spectrum = Spectrum
theme-candy = Candy
theme-high-contrast = High Contrast
theme-colorblind = Colorblind

## Theme studio

my-theme = My { $title }
copy-of = { $title } copy
theme-name = Name
done = Done
done-tip = Every change is already saved
tab-style = Style
tab-colors = Colours
preview-hint = Click anything to change it.
preview-drag = Drag a picture onto another tile to swap them.
preview-playing = Play with the arrows, or swipe.
try-theme = Try it
all-tiles = All tiles
new-theme = New theme
new-theme-short = New
new-theme-tip = Make a theme from pictures, colours or this one
from-pictures = From pictures
from-pictures-note = Choose them all at once. Eleven reach 2048.
whole-folder = A whole folder…
drop-or-paste = You can also paste pictures here.
from-colors = From colours
from-colors-note = Pick a few, or paste a palette.
from-this-theme = From this theme
from-this-theme-note = Change a copy of { $title }.
choose-pictures = Choose pictures for the tiles
choose-folder = Choose a folder of pictures
add-pictures = Add…
add-folder = Folder…
pictures-advice = Put your own pictures on the tiles. They go in the order of their names, from tile 2 up.
reading-pictures = Getting the pictures ready: { $done } of { $total }
also-left-out = Also left out: { $names }
replace-picture = Replace picture…
move-picture = Drag the frame to choose what is shown
zoom = Zoom
picture-to = Move to { $tile }
from-file = Photo or file…
from-file-tip = Takes the colours of a list, an Alacritty or base16 file, or a photo, which also goes behind the board
no-middle = Remove Middle
choose-colors = Choose a photo or a file of colours
files-colors = Photos and colours
corner-numbers = Numbers in the corner
repeat-pictures = Repeat pictures on higher tiles
heading = Title
heading-field = Shown in place of “2048”
paste-colors = Paste colours
paste-colors-tip = Takes a list of colours, a coolors address or Alacritty’s colours that you have copied
one-by-one = One by one
all-colors = All colours
stop-first = Low tiles
stop-middle = Middle
stop-last = High tiles
add-middle = Add a third colour
remove-middle = Make the tiles from two colours
remove = Remove
shuffle = Surprise me
shade = Shade
hue = Hue
opacity = Opacity
color-field = Colour code
not-a-color = Type a colour such as #e85d75, teal or rgb(40, 120, 200).
color-copied = Copied { $color }
part-page = Page
part-board = Board
part-cell = Cells
part-panel = Scores
part-accent = Accent
part-tile = Tile { $tile }
fill = Colour
text = Text
automatic = Auto
automatic-tip = Choose the text’s colour for contrast
contrast = Contrast { $ratio }:1
label-field = Label: a name or an emoji
cause-no-picture-copied = there is no picture to paste. Copy a picture, or its file, first
text-too-long = That is too long: the limit is { $most } characters.
picture = Picture…
remove-picture = Remove picture
corners = Corners
gap = Gap
outline = Outline round each tile
font = Font for the tiles
font-standard = Standard
font-rounded = Rounded
font-serif = Serif
font-digital = Digital
font-field = Search installed fonts
font-file = File…
no-such-font = No installed font has that name.
backdrop = Backdrop
dim = Dim
preview-on = Preview
shape-grid = Squares
vision = See it with colour blindness
vision-typical = Off
vision-no-green = Green
vision-no-red = Red
vision-no-blue = Blue
fix = Fix
fix-all = Fix all
faint-text = { $part }: the text is faint ({ $ratio }:1, where 4.5:1 is clear).
busy-backdrop = Text is hard to read on the backdrop.
alike-tiles = { $smaller } and { $larger }
alike-cell = { $tile } and an empty cell
alike = { $pair } look alike.
alike-no-green = { $pair } look alike to green-blind players.
alike-no-red = { $pair } look alike to red-blind players.
alike-no-blue = { $pair } look alike to blue-blind players.
share-theme = Save for a friend…
duplicated = Now editing the copy
editing-copy = You are editing a copy. { $file } stays as it is: { $reason }.
theme-not-saved = The theme is not being saved: { $reason }
file-has-mistake = The theme’s file has a mistake
file-has-mistake-advice = Mend it in your editor, or press Undo to go back to the last version that worked.
choose-picture = Choose a picture
choose-font = Choose a font
files-fonts = Fonts
files-zips = Zip files
edit = Edit
edit-tip = Change { $title }
new-theme-title = My theme
save-copy = Save a copy
file-came-late = The file was not used, because its theme is no longer open.
theme-gone = The theme that you were editing has been deleted or moved.

## Racing, and lines in a review

race-note = Against the clock
clock-note = Race, or 3 minutes
race-to = Race to { $tile }
minutes-game = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
minutes-note = Score all you can before the time is up or the board jams.
lesson-race = Make { $tile } as fast as you can. The clock starts at your first move.
lesson-minutes = { $count ->
    [one] Score all you can in { $count } minute. The clock starts at your first move.
   *[other] Score all you can in { $count } minutes. The clock starts at your first move.
}
lesson-clock = The clock never pauses, and there is no undo and no hint.
lesson-again = A bad start? { $key } starts again at once.
clock-waits = The clock starts at your first move.
clock-for-fun = The clock starts at your first move. These tiles are known, so they stay out of the top ten.
no-help-against-clock = Against the clock there is no undo and no hint.
time-up = Time’s up!
top-ten = Top ten
top-ten-of = Top ten · { $mode }
top-ten-place = Top ten: number { $place }
top-ten-soon = Finish a game, and it appears here with its date and splits.
show-clock = Show a clock
time-to-beat = best
tile-in-time = { $tile } in { $time }
behind-best = { $time } on your best
behind-friend = { $time } on your friend
outside-top-ten = Known tiles: not in the top ten
points-to-go = { $points } to go to { $score }
record-time = Your best time!
least-play-time = Least play time
real-pace = Real pace
pace-real = Real
files-replays = 2048verse replays
board-or-code = that could be a board or a challenge code; put 0x before a board, or the dashes in a code
analysis-empty = Click a cell to put a tile there, or paste a board.
analysis-over = The game is over in this position.
place-tile = Place the new tile.
guide-tile = Click an empty cell for a 2, or right-click for a 4. Or choose one with the arrows, and type 2 or 4.
best-line = Best line
best-line-tip = For one draw of the new tiles. Click a move to play up to it.
start-position = Start
edited-position = Edited
other-branch = Another branch: { $branch }
branch-of = Branch { $place } of { $count }
previous-branch = Previous branch
next-branch = Next branch
other-tile-tip = The same move with another new tile, as a branch
empty-board = Clear to
my-position = From my game
my-position-tip = Its position. That counts as help for the game.
play-on-tip = A new game, which counts toward no record
copy-position = Copy position
paste-position = Paste
position-copied = Position copied
time-records = Time records
biggest-tile = Biggest tile
mean-score = Average score
position-of = Position { $place } of { $count }
not-a-board = That is not a board, such as 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = Exact odds for every move take a minute and { $megabytes } MB of disk.
solve = Solve 3×3
solving = Solving 3×3: { $percent }
solved = 3×3 is solved. From now on, the coach is exact on it.
not-solved = 3×3 could not be solved: { $reason }
exact-chances = Exact: the chance of { $tile } with perfect play
exact-scores = Exact: the points to come with perfect play
exact-chance-tip = With perfect play, this move makes { $tile } in { $percent } of games
exact-score-tip = With perfect play, the rest of the game averages { $points } points after this move
exact-best-chance = Exact: your move, { $played }, makes { $tile } in { $own } of games.
exact-best-score = Exact: after your move, { $played }, the rest of the game averages { $own } points.
exact-less-chance = Exact: { $best } makes { $tile } in { $most } of games; your move, { $played }, in { $own }.
exact-less-score = Exact: the rest of the game averages { $most } points after { $best }; after your move, { $played }, { $own }.

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = After { $played }
under-one-percent = under 1%
free-cells = { $count ->
    [one] { $count } free cell
   *[other] { $count } free cells
}
reason-none = No simple rule explains why { $played } is worse.
reason-dead-end = After { $played }, the risk of losing within { $count } moves is { $own }. After a better move it is { $least }.
reason-dead-end-here = After { $played }, a new tile on a + can end the game within { $count } moves. The risk is { $own }; after a better move, { $least }.
reason-leaves-corner = { $played } takes your { $tile } out of its corner, where a new tile can land.
reason-missed-return = { $played } misses the chance to put your { $tile } in a corner.
reason-boxed-in-here = After { $played }, a new tile on a + can leave you only { $forced }, out of your corner. The chance is { $chance }.
reason-boxed-in = After { $played }, new tiles can force your { $tile } out of its corner. The chance is { $chance }.
reason-leaves-row = { $played } pulls your { $tile } out of the row that holds your biggest tile.
reason-missed-pair = { $played } splits up two { $tile } tiles that were ready to join.
reason-open-row = { $played } leaves a gap in the row that holds your biggest tile, so the row can slide.
reason-no-merge = { $played } leaves a crowded board on which no two tiles can join.
reason-buried-tile = { $played } leaves your { $tile } shut in by much bigger tiles, where it cannot join anything.
reason-staircase = { $played } leaves your { $tile } cut off from your biggest tile, with smaller tiles or gaps in the way.
reason-missed-setup = { $played } misses the chance to line up two { $tile } tiles.
reason-no-room = { $played } leaves only { $own }, where { $most } were possible.
reason-changes-corner = { $played } sends your { $tile } from its corner into another one.
reason-leaves-edge = { $played } pulls your { $tile } into the middle, where it is in the way of every other tile.
reason-missed-join = { $played } misses a way to join your tiles into a { $tile } within four moves.
reason-distant-pair = { $played } leaves your two { $tile } tiles further apart than they need be.
reason-covers-tile = { $played } leaves a { $small } under your { $large }, where new tiles hardly reach it.
reason-wedged-tile = { $played } leaves a { $tile } wedged between two bigger tiles.
reason-open-second-row = { $played } leaves a gap in your second row, so that row can slide.
merit-safest = No move is safer.
merit-avoids-box = It cannot get you boxed in.
merit-keeps-row = It keeps your edge whole.
merit-most-room = It leaves the most room.
merit-takes-corner = It puts your { $tile } in a corner.
merit-fills-row = It fills your edge.
merit-joins = It joins two { $tile } tiles.
merit-lines-up = It lines up two { $tile } tiles.
merit-keeps-corner = It keeps your { $tile } in its corner.
kind-dead-end = Risking a dead end
kind-leaves-corner = Leaving the corner
kind-missed-return = Missing the corner
kind-boxed-in = Getting boxed in
kind-leaves-row = Breaking up the row
kind-missed-pair = Splitting a pair
kind-open-row = Leaving the row open
kind-no-merge = Leaving nothing to join
kind-buried-tile = Burying a small tile
kind-staircase = Breaking the chain
kind-missed-setup = Not lining up a pair
kind-no-room = Leaving too little room
kind-changes-corner = Changing corners
kind-leaves-edge = Leaving the edge
kind-missed-join = Missing a big join
kind-distant-pair = Parting two twins
kind-covers-tile = Covering a small tile
kind-wedged-tile = Wedging a tile in
kind-open-second-row = An open second row
kind-other = Others

## Lessons. Their files in assets/lessons name these.

lesson-corner = Keep a corner
lesson-corner-rule = Keep your biggest tile in a corner, with the next biggest in its row. Never slide them away from there while another move will do.
lesson-row = Fill the row
lesson-row-rule = Fill the gaps in the row that holds your biggest tile, unless that shuts a small tile in. A full row cannot slide, so you can move both ways along it.
lesson-box = See the box coming
lesson-box-rule = If your tiles form a solid block with nothing to join, you are boxed in: the only move is out of the corner. Avoid a move after which one new tile could do that.
lesson-return = Get back to the corner
lesson-return-rule = When your biggest tile is out of its corner, take the first move that puts it back, before a new tile blocks the way. Any corner is better than none.
lesson-chain = Build a chain
lesson-chain-rule = Keep the big tiles in falling order, along your row and back along the next, so that one join sets off another. Never shut a tile in among bigger ones.
lesson-crowded = A crowded board
lesson-crowded-rule = On a crowded board, always leave two tiles that can join. If only one cell will be free, that matters even more than the corner.
lesson-finish = Finish from 1024
lesson-finish-rule = Nothing new is needed: keep the corner, and build the chain beside the 1024. Then join it up from its small end.
lesson-second-row = The second row
lesson-second-row-rule = Once your first row is full of big tiles, treat the second as you did the first: its biggest tile above the first row's smallest, and no gaps, so that it cannot slide away.
lesson-digging = Dig out a small tile
lesson-digging-rule = A small tile in your row must grow where it is. Bring it a twin from above, and never cover it with something bigger, or nothing can reach it.
lesson-lost-corner = Life after the corner
lesson-lost-corner-rule = When a small tile has taken your corner, do not panic. Keep the big tiles on their edge, play as if the corner were one cell along, and let the small tile grow.
lesson-four-tiles = Four big tiles
lesson-four-tiles-rule = On the way to 8192, four big tiles fill your row and leave you three rows to play in. Being boxed in now breaks up all four, so check for it before every move.
lesson-five-tiles = Five big tiles
lesson-five-tiles-rule = On the way to 16384, the fifth big tile stands above the fourth. That is a second corner to guard: keep its row full, and build toward it.
note-fill-first = The two 128s can wait. Which move closes the second row first?
note-no-lid = The 16 in your row needs a twin. Which move takes the 32 off it?
note-build-beside = Leave the corner for later. Where do the middle-sized tiles have to go to reach the 256?
note-tempting-joins = Three joins at once look good. What shape would they leave?
note-one-gap = Both ways along the row leave one gap. After which are you sure to have a move left?
note-two-keys = Two keys push toward your corner. Use them whenever they move something, and the big tiles stay where they are.
note-blocked = Here neither Left nor Down moves anything. Take the move that leaves the row with your biggest tile as it is.
note-any-corner = Any corner will do, as long as you keep to it. Which keys push toward this one?
note-column = Your big tiles can stand in a column too. Fill it.
note-forced-out = Sometimes nothing else moves, and you have to leave the corner. Then come straight back.
note-corner-taken = A small tile has taken your corner. Make it grow until it joins its neighbour, or move to another corner.
note-pair = When two links of the chain are equal, join them before they drift apart.
note-buried = A small tile with bigger ones all round it blocks its cell for a long time. Keep it within reach.
note-stray = The 128 is cut off from the 256. Which move brings it into the chain?
note-safe-gap = A block with one gap is safe only if a new 2 or 4 in that gap could join a neighbour.
note-tempting = It is tempting to join the two 128s at once. What shape would that leave?
note-arrows = The green arrows trace the chain: each tile waits to join the next. Start at its small end.
note-lift = Look at what each move leaves you. This time the corner is not what matters most.

## Learn

learn = Learn
lessons = Lessons
lessons-done = { $done } of { $count } done
lesson-number = Lesson { $number }
start = Start
last-game = Your last game
last-game-note = Try again the moves that decided it
no-last-game = Finish a game to see what decided it
practice = Practice
practice-note = Five positions, each with one best move
practice-due = { $count ->
    [one] One of your mistakes is waiting
   *[other] { $count } of your mistakes are waiting
}
progress = Progress
progress-none = Finish a game, and you will see here how you are getting on.
progress-last = Your last game had an accuracy of { $number }. An expert has about 95.
progress-rising = You are getting better: your accuracy rose from { $from } to { $to }.
progress-level = Your accuracy is steady, at about { $number }.
progress-falling = Your accuracy fell from { $from } to { $to }. Practice may help.
accuracy-by-game = Accuracy in each of your last games
next-for-you = Next for you
next-for-last-game = For your last game
your-rating = Your rating is { $rating }
rating-change = Your rating: { $from } → { $to }.
practice-rated = Your rating: { $rating }
run = Three-minute run
run-note = How many best moves can you find?
run-best = Your best is { $count }
run-score = { $count } right
run-rules = Find the best move on each board. The clock starts at your first move, and a miss or a hint costs ten seconds.
run-record = That is your best run.
run-again = Run again
drill = Drill
drills = Drills
drill-this = Drill this position: play it again and again
drill-finish = The last steps to 2048
drill-lost-corner = A taken corner
drill-six = Six big tiles, for 4096
drill-two-rows = Two full rows, for 16384
drill-tight = Two full rows, for 32768
drill-long-odds = Long odds, for 65536
drill-exact = exact chances
drill-keep = Make another { $tile }, and keep the ringed tiles still
drill-tally = Tries won: { $made } of { $count }
drill-advice = Each move is graded as you make it, and each try gets new tiles.
drill-chance = Your chance: { $percent }
drill-chance-now = With the new tile: { $percent }
drill-by-search = Too many boards can follow for exact chances, so the coach grades each move by looking ahead. Each try gets new tiles.
drill-see-move = See that move
drill-way-chance = { $way } { $percent }
drill-four = Four big tiles, for 8192
drill-own = Your own position
drill-own-note = Set it up, then press the target
drill-kept-chance = That move keeps your chance at { $own }.
drill-lost-chance = You had { $most }; { $played } leaves { $own }. { $best } was best.
drill-solving = Working out the exact chances: up to { $seconds } s and { $mib } MiB. You can play meanwhile.
drill-moved = One of the big tiles moved
run-missed = Not { $played }, but { $best }
drill-stuck = Only moves that shift a ringed tile are left
drill-costliest = Your costliest was move { $number }.
drill-clean = You made no mistake in this try.
guard = Warn me of blunders
guard-about = Holds back a blunder, or a move out of your corner, once and says why. Games then count as played with help. It is off against the clock.
guard-dropped = Your next keys were held too. { $played } plays it.
guard-again = Held back. Press { $played } again to play it.
your-move = Your move
make-tile = Play on until you make { $tile }
answer-is = The coach would play { $best }
answer-advice = Play it to go on.
show-me = Show me
take-back = Take it back
next = Next
wrong-move = { $played } is a mistake
better-not-best = { $played } is better, but not the best
not-the-best = { $played } is not the best
why-not = Why not { $played }? { $reason }
same-move = That is what you played
right-move = Yes, { $played }!
shown-move = The coach’s move: { $played }
playing-on = This is how the game could go on.
compare-boards = No simple rule explains why { $played } is worse. Compare the two boards.
made-tile = You made { $tile }!
made-tile-remark = Each join set off the next. That is what a chain is for.
remember = Remember
lesson-done = Lesson done
lesson-done-remark = Try it in your next game, or go on.
course-done = You have done every lesson
course-done-remark = Practice makes the habits stick.
next-lesson = Next: { $title }
what-decided = What decided it?
looking-at-game = Looking at your game…
find-better = Find a better move than { $played }
reminder = Keep in mind: { $title }
no-habit = No habit stands out
no-habit-remark = The mistakes in this game have no simple reason in common.
take-lesson = Take the lesson
practice-generated = One move is clearly the best here. Which?
practice-own = You went wrong here in one of your games. The board is mirrored, so that you think it through afresh.
practice-again = You have seen this position before, another way round. Find a good move.
round-done = { $right } of { $count } at the first try
round-all-right = Your own mistakes come back a few more times, at longer and longer intervals.
round-missed = Those that you missed come back tomorrow, another way round.
another-round = Five more
studying-games = Looking at your games…

## Settings

animation = Animation
appearance = Appearance
of-system = System
light = Light
dark = Dark
theme = Theme
sound = Sound
sound-on = Sound on
sound-off = Sound off
off = Off
volume-off = Off
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
language = Language
solved-boards = Solved boards: { $megabytes } MB
machine-written = The translations are machine-written. The manual says how to correct one.
interface-scale = Size of text and controls
undo-controls = Show the Undo button
hint-controls = Show the Hint button
keys = Keys
change-keys = Change keys
reset-keys = Reset all keys
keys-advice = Choose an action, then press its new key. The arrows always move.
press-a-key = Press the new key for “{ $action }”, or Esc to keep the old one.
key-taken = { $key } is already the key for “{ $action }”. Press another, or Esc.
key-reserved = { $key } is reserved. Press another key, or Esc.

## Help

good-to-know = Good to know
help-slide = Slide
help-slide-text = An arrow key or a drag slides every tile.
help-join = Join
help-join-text = Two equal tiles that meet become one.
help-win = Win
help-win-text = Make { $target } before the board is full.
help-score-text = Bigger tiles score more.
all-rules = All rules
all-keys = All keys
help-saved = Every move is saved. Close the window whenever you like.
help-undo = Undo goes back as far as you want, even past a New Game.
help-corner = Many players keep their biggest tile in one corner.
help-review = Learn has short lessons, and practice from your own games.
help-clock-ends = The game also ends when no move is left.
help-merge-once = A tile joins once a move.
help-merge-repeat = A joined tile joins again in the same move, if it can.
help-score-value = Joining two tiles scores the new tile's value.
help-score-merge = Every join scores { $points }.
help-score-sum = Your score is the sum of the tiles on the board.
help-new-tiles = Each move adds a 2 or, { $percent }% of the time, a 4.
help-blocked = A move that slides nothing adds one too.
help-end = The game ends when no move is left, so you can play on after a win.
help-end-target = The game ends when you win, or when no move is left.

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = Board
layer-middle = Middle layer
empty-cell = empty
said-wall = wall
said-pinned = pinned { $tile }
said-marked = marked cell, { $place }
place = row { $row }, column { $column }
# On the hexagon, which has no columns.
place-in-row = row { $row }, cell { $cell }
said-row = Row { $number }: { $cells }.
said-column = Column { $number }: { $cells }.
said-no-row = This board has no row { $number }.
said-no-column = This board has no column { $number }.
said-no-board = This screen has no board.
said-edge = Edge of the board.
# A short sentence of its own, such as "Left."
said-word = { $text }.
# The tiles that a move's merges made, such as "8, 16".
said-made = Made { $tiles }.
said-new-tile = New { $tile } at { $place }.
said-blocked = { $way }: blocked.
said-undone = Undone.
said-score = Score { $score }. Best { $best }.
said-aid = { $aid }, { $count } left
said-swapped = Swapped. Now { $one }, and { $other }
said-cleared = Cleared every { $tile }
said-next = { $label }: { $tiles }
said-last-seconds = Ten seconds left
said-race-tile = Tile to race to
said-graded = { $way }: { $grade }.
said-offer = Press { $key } for “{ $action }”.
said-button = It has a button, “{ $action }”, which Shift+Tab reaches.
said-selected = Selected.
# The sign with which a reason marks a cell.
said-landing = A + is at { $place }.
said-active = In use
said-rules = Rules
reader-keys = { $board } reads the board, { $row } and so on a row, { $column } and so on a column, and { $screen } the score or the screen. { $explore } goes from cell to cell, and Tab to the buttons.
# $modifier is Ctrl or Cmd.
with-arrows = { $modifier } with an arrow

## Notices. A $reason is one of the causes below.

dismiss = Dismiss
read-all = Read all
and-more = and { $count } more
not-saving = Progress is not being saved: { $reason }. You can play on, and saving resumes when it can.
no-backup = Your game is saved, but its backup is not: { $reason }.
busy = Waiting for your saved games. Keys that you press now will count, in order.
busy-saving = The disk is busy. You can play on, and your moves are saved as soon as it answers.
other-game = Another game, with { $points }, was saved from another window or a command. Both games are kept.
open-it = Open it
gnome-game = You have a game in GNOME 2048, with { $points }.
continue-it = Continue it
imported = Game imported
exported = Exported to { $file }
code-copied = Copied { $code }. Whoever pastes it into 2048 starts this same game.
no-code = A game from a set-up position has no challenge code. Export it instead.
challenge-begun = Challenge started
nothing-started = Nothing was started: { $cause }.
not-a-code = that is not a board, a replay or a challenge code such as 1020-0EXR
mistyped-code = that challenge code is mistyped: check it against the original
newer-code = that challenge code is for a mode that needs a newer version of 2048
choose-game = Import a game
choose-theme = Import a theme or its colours
export-as-game = Game file
export-as-game-about = Opens in this game, with every move
export-as-replay = 2048verse replay
export-as-replay-about = For the 2048verse replay viewer
export-as-picture = Picture
export-as-picture-about = The board as it is now
no-dialog = No file dialog could be opened: xdg-desktop-portal is not running, and zenity is not installed. See iced-2048 --help for the same from a terminal.
files-games = Games
files-themes = Themes and colours
files-pictures = Pictures
files-all = All files
damaged-restored = A saved file was damaged ({ $reason }). The last good state is back from its backup copy. The damaged file is kept at { $file }
damaged-lost = A saved file was damaged ({ $reason }). It has no good backup. The damaged file is kept at { $file }
left-alone = { $file } was left untouched: { $reason }.
missing-game = The saved game { $file } is missing.
game-deleted = That game was deleted. The Deleted filter under You can restore it.
game-not-moved = The game stays where it was: { $reason }.
bad-setting = { $file }, line { $line }: { $reason }
change-waits = Your change will be saved in { $file } once that can be written: { $reason }.
edits-clashed = { $file } was changed in two places at once. The other version is kept at { $copy }
file-reverted = An older or shorter version has replaced { $file }. The one before is kept at { $copy }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = an unexpected error ({ $error })
cause-not-found = there is no such file
cause-no-permission = permission is denied
cause-disk-full = the disk is full
cause-disk-read-only = the disk is read-only
cause-file-in-the-way = a file stands where a folder should
cause-folder = it is a folder, or not a regular file
cause-bad-file-name = its name is too long, or not allowed
cause-cut-short = it is cut short
cause-cannot-write = cannot write { $file }: { $reason }
cause-locked = another copy of 2048 holds it
cause-read-only = it is read-only
cause-keeps-changing = another program keeps changing it
cause-link-loop = its links go round in a circle
cause-both-unwritable = it and its backup are read-only or cannot be read
cause-unreadable = it cannot be read
cause-too-large = it is larger than the limit of { $limit }
cause-not-text = it is not UTF-8 or UTF-16 text
cause-not-utf-8 = it is not saved as UTF-8, so some of its letters cannot be read
cause-newer = it was written by a newer version of 2048 (format { $version })
cause-unknown-mode = it is mistyped, or needs a newer version of 2048: { $reason }
cause-empty = it is empty
cause-no-version = it has no valid version
cause-bad-version = the version must be a whole number from 1, without quotes
cause-too-many-keys = it holds far more keys and values than a saved file has
# A $detail is a parser's own words, in English. A translation leaves it out, and says in general
# words that something here is not written correctly.
cause-syntax = { $detail }
cause-line = line { $line }
cause-at = { $place }: { $reason }

## Causes: games

cause-not-a-tile = { $text } is not a tile: use 0 for an empty cell, or a power of two from 2 to { $most }. # is a wall, and 8* a pinned 8
cause-not-a-tile-at = row { $row }, cell { $cell }: { $text } is not one of this game’s tiles, which are { $numbers } and so on
cause-only-shape = { $rules } is played on { $shape } only
cause-impossible-clock = its clock is not possible on its board, or under its rules
cause-not-a-size = { $text } is not a board size: use 3 to 8; ROWSxCOLUMNS, with 2 to 8 each way and at least 8 cells; or { $names }
cause-puzzle-syntax = a puzzle is a board and a goal, such as 2,0,2/0,#,0/4,0,0 make 8 at 1,3
cause-several-puzzles = there is more than one puzzle in it
cause-no-such-cell = { $text } is not a cell of a { $shape } board: give its row and its place in the row, from 1, as in 2,3
cause-marked-wall = the marked cell is a wall
cause-already-made = { $tile } is already on the board
cause-too-few-tiles = these tiles cannot add up to { $tile }
cause-no-solution = no moves lead to the goal
cause-puzzle-too-large = it needs a search of over { $most } positions
cause-puzzle-not-replay = a replay cannot hold a puzzle: use .txt or .png
cause-bad-puzzle-move = { $text } is not a possible move in its puzzle
cause-bad-solution = { $text } is not a puzzle with its stars, moves and time
cause-row-count = a board has 2 to 8 rows, as in 2,2,0/0,4,0/0,0,0, but this one has { $count }. A cube has // between its layers
cause-ragged = row 1 has { $first } cells, but row { $row } has { $cells }. Rows must be equally long, or make a hexagon (rows of 3, 4, 5, 4 and 3 cells)
cause-layers = a board in layers, with // between them, must make a cube (3 layers of 3×3)
cause-empty-board = the board is empty: a game needs at least one tile
cause-high-score = the score { $score } is too high: the limit is { $most }
cause-not-rules = { $text } is not a rule set: use { $names }
cause-not-a-direction = { $text } is not a direction on this board: use { $names }
cause-too-many-undone = it undoes more moves than it has
cause-moves-differ = its moves do not lead to its board and score
cause-garbled-tiles = its new tiles are garbled
cause-size-or-shape = it must have either a size or a shape
cause-shape-differs = its board is { $shape }, but its size or shape is not
cause-impossible-move = move { $number } ({ $letter }) is not possible
cause-not-a-seed = { $text } is not a seed
cause-best-size-or-shape = a best score must have either a size or a shape
cause-position-over = the position { $board } has no move
cause-bad-position = its position { $number } is not valid
cause-no-position = its current position is missing
cause-too-many-positions = it has more than the limit of { $most } positions

## Causes: importing and exporting

cause-picture-not-game = it is a picture, not a saved game
cause-cannot-import = cannot import { $file }: { $reason }
cause-no-web-game = it holds only { $text }: that page had no game in progress, or is not the classic edition of the web game
cause-not-a-game = it is not an exported game, a 2048verse replay, a board, a GNOME 2048 save or the web game's gameState
cause-two-boards = it could mean two boards: { $reason }
cause-flat-list = { $count } cells in one list make { $rows }×{ $columns } or { $columns }×{ $rows }
cause-not-square = it has { $count } cells in one list, which is no square of 3×3 to 8×8
cause-brackets = its brackets do not match, or its rows are not all lists
cause-list-gap = a list has a gap, which may or may not be a cell or a row; write 0 there
cause-heading = its first line may be a table's heading or an empty row; remove it, or write 0 there
cause-ruled-lines = the lines between two ruled lines may be one row or several
cause-outer-separator = every row starts or ends with a separator, which may or may not leave an empty column; write 0 there, or remove it
cause-blank-edge = its last row or column is blank, and may or may not be part of it; write 0 there, or remove it
cause-dashes = its second line may be a ruled line or an empty row; write --- or 0 there
cause-line-count = after its size it should have { $rows } rows and a score, but it has { $lines } lines
cause-not-a-score = { $text } is not a score
cause-size-differs = its size is { $size }, but its rows make { $shape }
cause-bad-game-state = it is not a valid gameState: { $detail }
cause-cells-missing = its cells do not fill a { $side }×{ $side } board
cause-too-many-moves = it has more than the limit of { $most } moves
cause-bad-opening = its opening tiles are wrong: { $reason }
cause-one-missing = one is missing
cause-one-cell = both are in one cell
cause-bad-move = move { $number } is wrong: { $reason }
cause-nothing-slides = nothing can slide that way
cause-tile-on-tile = its new tile lands on another
cause-tile-off-board = its new tile is off the board
cause-odd-tile = its new tile is neither a 2 nor a 4
cause-not-a-digit = { $text } is not one of a replay's digits
cause-replay-mode = a 2048verse replay holds only a game under the classic rules on a rectangle
cause-replay-start = a 2048verse replay must start from two new tiles, and this game did not
cause-not-drawn = the picture could not be drawn

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key } has no effect under [{ $table }]: move it above that line
cause-near-setting = { $name } is not a setting: did you mean { $key }?
cause-not-a-setting = { $name } is not a setting, so it has no effect
cause-must-be = { $key } must be { $allowed }
cause-allowed-name = a name in quotes, such as "midnight"
cause-key-reserved = { $name } cannot be { $key }, which is reserved
cause-key-taken = { $name } cannot be { $key }, which is taken by { $other }
cause-allowed-volume = a whole number from 0 (off) to 100
cause-allowed-switch = true or false
cause-allowed-percentage = a whole percentage from { $least } to { $most }
cause-allowed-key = a key in quotes, such as "z", "Space" or "F2", or "default"
cause-allowed-words = one of { $words }

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = no theme can be used
cause-picture-not-theme = it is a picture, not a theme; New in the gallery makes one from pictures
cause-not-importable = it is not a theme for 2048. Import takes a 2048 theme's zip or file, pictures, a list of colours, Alacritty's colours, or a base16 or base24 scheme
cause-reserved-name = this name is reserved; rename the file
cause-theme-loop = themes extend each other in a loop: { $names }
cause-theme-chain = more than { $most } themes extend one another
cause-near-theme = { $text } is not a theme: did you mean { $name }?
cause-not-a-theme = { $text } is not a theme: use { $names } or another from `iced-2048 theme list`
cause-not-a-color = { $text } is not a colour; use 3, 4, 6 or 8 hex digits, a CSS name, rgb() or hsl()
cause-key-belongs = this key belongs under [{ $table }]
cause-near-key = unknown key; did you mean { $key }?
cause-unknown-key = unknown key; use { $keys }
cause-key-twice = this key is given twice
cause-not-a-table = write this as a table: [{ $key }]
cause-not-a-tile-key = not a tile; use a power of two: 2, 4, 8, 16 and so on
cause-not-quoted = this must be text in quotes
cause-long-line = this must be one line of at most { $most } characters
cause-not-in-range = this must be a number from { $least } to { $most }
cause-not-a-switch = this must be true or false
cause-terminal-color-missing = { $key } is missing; Alacritty’s colours need a background, a foreground and the six normal colours
cause-too-many-colors = a list can have at most { $most } colours
cause-no-colors = there are no colours in that. Copy a list such as #264653, #e76f51, a coolors address or Alacritty’s colours
cause-no-pictures = there are no pictures in that folder
cause-pictures-left-over = a theme has room for { $most } pictures. Files left out: { $count }
cause-bare-color = put the colour in quotes, as { $example }: a bare # starts a comment
cause-value-for-table = a value stands where a table should
cause-too-deep = it is nested too deeply for a colour scheme
cause-slot-missing = { $key } is missing; a scheme needs base00 to base0F
cause-tinted8 = it is a tinted8 scheme, and only base16 and base24 schemes can be imported
cause-no-theme-file = { $name } has no file
cause-name-taken = this name is taken again; the deleted theme is in { $folder }
cause-extended = it has to stay, because { $name } extends it
cause-cannot-move = cannot move it: { $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = cannot use the picture { $name }: { $reason }
cause-bad-font = cannot use the font { $name }: { $reason }
cause-outside = it is outside the theme's folder
cause-no-file = there is no file { $file }
cause-not-a-font = it is not a TrueType or OpenType font
cause-font-not-installed = no font of that name is installed
cause-no-digits = it lacks the digits 0 to 9
cause-damaged = it is damaged
cause-damaged-picture = it is damaged: { $detail }
cause-not-a-picture = it is not a PNG, JPEG, GIF or WebP file
cause-picture-format = { $format } pictures cannot be read; save it as JPEG or PNG
cause-too-many-pixels = it is { $size } pixels, and the limit is { $most } megapixels
cause-too-much-memory = it would take more than { $most } MiB of memory
cause-no-memory = there is not enough free memory: it needs about { $mib } MiB
cause-font-licence = its makers forbid passing it on, so the zip only names it
cause-not-overwritten = it is not a zip, so it is not overwritten
cause-too-many-files = it holds more than { $most } files
cause-damaged-or-too-many = it is damaged, or holds more than { $most } files
cause-entry-outside = it holds { $name }, which lies outside its folder
cause-entry-link = it holds { $name }, which is a link
cause-entry-locked = it holds { $name }, which needs a password
cause-compression = its compression, { $method }, cannot be read; unpack it and import the theme file, or zip it again with Deflate
cause-unpacks-too-large = unpacked, it is larger than the limit of { $limit }
cause-wrong-size = it is damaged: a file in it is not of its stated size
cause-zip-without-theme = it holds no theme, which is a .toml file
cause-several-themes = it holds several themes, such as { $one } and { $other }; name the zip after the one to import
cause-not-a-zip = it is damaged, or not a zip file
