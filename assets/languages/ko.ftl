# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Tone: friendly 해요체 for sentences, nouns for buttons, Hangul only. A particle that changes form never follows an argument: put a noun (타일, 이동, 키, 파일) between.
# tile: 타일
# cell: 칸
# board: 보드
# move: 수 (one that is counted or judged), 이동 or 방향 (after a direction)
# merge, join: 합치다
# row, column: 행, 열
# score, best: 점수, 최고
# undo, redo: 실행 취소, 다시 실행
# hint, help: 힌트, 도움
# coach: 코치
# review: 복기
# replay: 다시 보기 (the screen), 리플레이 (a file)
# run: 기록 도전
# race: 타임 어택
# daily puzzle: 일일 퍼즐
# streak: 연속 기록
# challenge code: 도전 코드
# theme: 테마
# lesson, practice: 레슨, 연습
# position: 배치
# corner: 구석
# chain: 사슬
# best, good, inaccuracy, mistake, blunder: 최선, 좋음, 부정확, 실수, 큰 실수

## Numbers, times and lists

percent = { $number }%
seconds = { $seconds }초
minutes = { $minutes }분 { $seconds }초
whole-minutes = { $minutes }분
hours = { $hours }시간 { $minutes }분
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $count }점
moves = { $count }수
games = { $count }게임
top-tile = 최대 타일 { $tile }
gain = +{ $points }

## Commands

move-left = 왼쪽
move-right = 오른쪽
move-up = 위쪽
move-down = 아래쪽
move-up-left = 왼쪽 위
move-up-right = 오른쪽 위
move-down-left = 왼쪽 아래
move-down-right = 오른쪽 아래
move-front = 앞쪽
move-back = 뒤쪽
new-game = 새 게임
undo = 실행 취소
redo = 다시 실행
hint = 힌트
calendar = 달력
own-game = 내 게임으로
share = 공유
mute = 소리 켜기/끄기
autoplay = 자동 플레이
review = 복기
replay = 다시 보기
next-theme = 다음 테마
themes = 테마
library = 내 게임
settings = 설정
menu = 메뉴
about = 정보
copy-code = 도전 코드 복사
paste-code = 게임/코드 붙여넣기
save-picture = 그림으로 저장
export-game = 게임 내보내기
full-screen = 전체 화면
quit = 종료
confirm = 확인
back = 뒤로
close = 닫기
next-control = 다음 항목
faster = 빠르게
slower = 느리게
pause = 재생/일시 정지
delete = 삭제
next-order = 다음 정렬
next-filter = 다음 필터
customise = 꾸미기
open-folder = 테마 폴더 열기
key-space = Space
key-number-pad = Num { $digit }
version = 버전 { $version }
about-app = 타일을 밀어 같은 숫자를 합치고 2048을 만들어 보세요. 모든 수가 저장되고, 인터넷은 전혀 쓰지 않아요.
about-credits = MIT 라이선스의 자유 소프트웨어예요. 2048 게임은 Gabriele Cirulli가 만들었어요. 글꼴: Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn, DSEG.

## The play screen

score = 점수
best = 최고
tutorial-slide = 방향키를 누르거나 보드를 드래그하세요. 모든 타일이 움직여요.
tutorial-join = 같은 타일은 합쳐져요. 이 둘을 밀어 보세요:
tutorial-joined = { $tile } 완성! 밀 때마다 타일이 생겨요. { $target }까지 계속 합쳐 보세요.
tutorial-goal = 밀 때마다 타일이 생겨요. 같은 것끼리 { $target }까지 합쳐 보세요.
welcome-help = 규칙은 메뉴나 { $key } 키로 볼 수 있어요.
no-up-or-down = 이 보드는 위아래로 곧게 못 가요. { $keys } 키를 쓰세요.
layer-front = 앞쪽 층
layer-back = 뒤쪽 층
keep-going = 계속하기
win-waits = 이겼어요! 계속하려면 { $key } 키를 누르세요.
try-again = 다시 도전
record-best = 최고 점수예요!
new-best = 신기록!
new-game-begun = 새 게임
earlier-game = 이전 게임으로 돌아왔어요

## The coach

grade-best = 최선
grade-good = 좋음
grade-inaccuracy = 부정확
grade-mistake = 실수
grade-blunder = 큰 실수
as-good = 역시 최선
no-move = 막힘
risk = 위험 { $percent }
risk-tip = { $count }수 안에 질 확률 { $percent }
no-move-tip = 이쪽으로 갈 수 있는 타일이 없어요
best-tip = 코치가 고른 수예요
as-good-tip = 코치가 보기에 최선의 수와 거의 차이가 없어요
stop-autoplay = 자동 플레이 중지
stop-autoplay-tip = 이동 키를 누르면 직접 이어서 할 수 있어요
autoplay-warning = 자동 플레이가 한 수라도 두면, 실행 취소해도 이 게임은 그때부터 기록에 반영되지 않아요.
autoplay-limit = 게임이 빨리 열리도록 자동 플레이는 { $count }수에서 멈춰요.
pace = { $count }수/초
pace-max = 최대
accuracy = 정확도
only-move = 유일한 수
verdict-forced = { $played } 방향으로 밀었어요. 다른 수는 없었어요.
verdict-best = { $played } 방향으로 밀었어요. 코치가 봐도 최선이에요.
verdict-good = { $played } 방향으로 밀었어요. { $best } 방향이 조금 더 나았어요.
review-offer = 게임을 다시 보거나 코치의 평가를 받아 보세요.
no-faults = 실수 없음
no-faults-remark = 코치도 거의 똑같이 두었을 거예요.
review-is-advice = 진행 중에 평가를 보면 도움받은 게임으로 기록돼요.
grade-moves = 모든 수 평가
axis-safety = 보드 안전도
axis-safe = 안전
axis-lost = 패배

## Review

nothing-to-replay = 아직 복기할 내용이 없어요
nothing-to-replay-advice = 몇 수 두거나 지난 게임을 골라 보세요.
move-of = { $place } / { $count }수
move-number = { $number }수째
end-of-game = 게임 끝
latest-position = 현재까지의 진행
step-back = 이전 수
step-on = 다음 수
play-from-here = 여기서 시작

## Boards, rules and the daily puzzle

mode = { $rules } ({ $shape })
shape-hex = 육각형
shape-cube = 큐브
board-hex = 육각형
board-cube = 큐브
rules-classic = 클래식
rules-quarter = 4 많이
rules-even = 4 반반
rules-cascade = 연쇄 반응
rules-tally = 스프린트
about-classic = 한 수에 한 번만 합쳐지는 원조 규칙.
about-cascade = 한 수에 연달아 합쳐지고, 매번 4점이에요.
about-tally = 타일의 합이 점수. 목표를 이루면 끝나요.
streak = { $count }일 연속
no-streak = 연속 기록 없음
next-puzzle = 다음 퍼즐까지 { $time }
today = 오늘
not-played = 도전 안 함
previous-month = 이전 달
next-month = 다음 달
result-copied = 결과를 복사했어요. 친구에게 보내 보세요.
play = 시작
resume-game = 이어하기 · { $points }
rows = 행
columns = 열

## Your games

by-date = 날짜순
by-score = 점수순
by-top-tile = 최대 타일순
by-moves = 이동 횟수순
by-time = 시간순
games-tab = 게임
filter-all = 모든 게임
filter-unfinished = 미완료
filter-finished = 완료
filter-won = 승리
filter-unaided = 도움 없음
filter-deleted = 삭제됨
all-modes = 모든 모드
next-mode = 다음 모드
previous-mode = 이전 모드
resume = 이어하기
open = 열기
restore = 복원
deleted = 게임 삭제됨
unreadable = { $count }개 읽기 실패
no-games-advice = 모든 게임은 첫 수부터 여기에 저장돼 이어하거나 다시 볼 수 있어요.
state-current = 플레이 중
fact-date = 시작
fact-moves = 이동 횟수
fact-time = 플레이 시간
aid-undo = 실행 취소
aid-advice = 힌트 사용
aid-autoplay = 자동 플레이
aid-imported = 가져옴
aid-setup = 입력한 보드

## Statistics

counting = 집계 중…
no-statistics = 이 모드는 아직 기록이 없어요
no-statistics-advice = { $mode } 게임을 하면 점수와 승리가 여기에 그래프로 나와요.
best-score = 최고 점수
win-rate = 승률
score-over-time = 내 점수
axis-points = 점수
axis-games = 막대 하나가 한 게임
axis-runs = 각 막대는 여러 게임 중 최고 점수
games-to-tile = { $games }에서 { $tile } 달성

## Themes

follow-system = 시스템에 맞춤
import = 가져오기
import-theme-tip = 친구가 보낸 테마를 추가해요
theme-installed = { $title } 테마를 추가했어요.
themes-unwatched = 수정한 테마는 다시 시작해야 적용돼요: { $reason }
share-short = 공유
share-theme-tip = 친구에게 보낼 수 있게 { $title } 테마를 파일 하나로 저장해요
group-featured = 추천
group-colors = 기타
group-accessible = 접근성
group-own = 내 테마
no-own-themes = 아직 내 테마가 없어요
theme-deleted = { $title } 테마를 삭제했어요
theme-shared = { $file } 파일로 저장했어요. 친구는 ‘테마’의 ‘가져오기’로 열면 돼요.
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = 햇살
theme-midnight = 한밤
theme-classic = 클래식
theme-aurora = 오로라
theme-bubbles = 비눗방울
theme-letterpress = 활판 인쇄
theme-arcade = 오락실
theme-cosmos = 우주
theme-lagoon = 산호 바다
theme-sakura = 벚꽃
theme-ember = 불씨
theme-black = 칠흑
theme-dynasty = 왕조
theme-berry = 베리
theme-spectrum = 스펙트럼
theme-candy = 사탕
theme-high-contrast = 고대비
theme-colorblind = 색각 보정

## Theme studio

my-theme = 나의 { $title }
copy-of = { $title } 사본
theme-name = 이름
done = 완료
done-tip = 바꾼 내용은 모두 저장돼 있어요
tab-style = 스타일
stop-first = 작은 타일
stop-middle = 중간
stop-last = 큰 타일
add-middle = 세 번째 색 추가
remove-middle = 두 가지 색으로 타일 만들기
remove = 제거
shuffle = 무작위
shade = 명암
hue = 색조
opacity = 불투명도
color-field = 색상 코드
not-a-color = #e85d75, teal, rgb(40, 120, 200)처럼 입력하세요.
color-copied = { $color } 복사됨
part-page = 바탕
part-board = 보드
part-cell = 칸
part-panel = 점수판
part-accent = 강조
part-tile = { $tile } 타일
fill = 색상
text = 글자
automatic = 자동
automatic-tip = 잘 보이는 글자 색을 골라 줘요
contrast = 대비 { $ratio }:1
picture = 그림…
remove-picture = 그림 제거
corners = 모서리
gap = 간격
outline = 타일 테두리
font = 타일 글꼴
font-standard = 기본
font-rounded = 둥근체
font-serif = 세리프
font-digital = 디지털
font-field = 설치된 글꼴 검색
font-file = 파일…
no-such-font = 그런 이름의 글꼴이 없어요.
backdrop = 배경 그림
dim = 흐리게
preview-on = 미리 보기
shape-grid = 사각형
vision = 색각 이상 시뮬레이션
vision-typical = 끔
vision-no-green = 녹색
vision-no-red = 적색
vision-no-blue = 청색
fix = 수정
fix-all = 모두 수정
faint-text = { $part }: 글자가 흐려요({ $ratio }:1, 권장 4.5:1).
busy-backdrop = 배경 그림 위의 글자가 잘 안 보여요.
alike-tiles = { $smaller } 타일과 { $larger } 타일
alike-cell = { $tile } 타일과 빈칸
alike = { $pair }의 색이 비슷해요.
alike-no-green = 녹색맹에게는 { $pair }의 색이 비슷해요.
alike-no-red = 적색맹에게는 { $pair }의 색이 비슷해요.
alike-no-blue = 청색맹에게는 { $pair }의 색이 비슷해요.
share-theme = 공유용으로 저장…
duplicated = 이제 사본을 편집해요
theme-not-saved = 테마가 저장되지 않고 있어요: { $reason }
file-has-mistake = 테마 파일에 오류가 있어요
file-has-mistake-advice = 편집기에서 고치거나, ‘실행 취소’를 눌러 마지막 정상 상태로 돌아가세요.
choose-picture = 그림 선택
choose-font = 글꼴 선택
files-fonts = 글꼴
files-zips = Zip 파일
edit = 편집
edit-tip = { $title } 테마를 편집해요
new-theme-title = 나의 테마
save-copy = 사본 저장
file-came-late = 테마가 이미 닫혀서 파일을 쓰지 않았어요.

## Racing and analysis

time-to-beat = 최고
tile-in-time = { $tile }까지 { $time }
behind-best = 최고 기록 대비 { $time }
record-time = 최단 기록이에요!
least-play-time = 최단 플레이 시간
real-pace = 실제 속도
pace-real = 실제
files-replays = 2048verse 리플레이
board-or-code = 보드인지 도전 코드인지 알 수 없어요. 보드라면 앞에 0x를, 코드라면 하이픈을 넣으세요
analysis-empty = 칸을 클릭해 타일을 놓거나 보드를 붙여넣으세요.
analysis-over = 게임이 끝난 배치예요.
place-tile = 새 타일을 놓으세요.
guide-tile = 빈칸을 클릭하면 2, 우클릭하면 4가 놓여요. 방향키로 고르고 2나 4를 입력해도 돼요.
best-line = 최선 수순
best-line-tip = 새 타일이 나오는 한 가지 경우의 수순이에요. 수를 클릭하면 거기까지 진행해요.
start-position = 시작
edited-position = 편집됨
other-branch = 다른 분기: { $branch }
branch-of = 분기 { $place } / { $count }
previous-branch = 이전 분기
next-branch = 다음 분기
other-tile-tip = 같은 수에 새 타일만 바꿔서 분기를 만들어요
empty-board = 빈 보드
my-position = 내 게임에서
my-position-tip = 내 게임의 배치를 가져와요. 도움받은 게임으로 기록돼요.
play-on-tip = 기록에 반영되지 않는 새 게임이에요
copy-position = 배치 복사
paste-position = 붙여넣기
position-copied = 배치를 복사했어요
time-records = 시간 기록
position-of = 배치 { $place } / { $count }
not-a-board = 보드 형식이 아니에요. 예: 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = 모든 수의 정확한 확률을 구하려면 1분쯤 걸리고 디스크 { $megabytes }MB가 필요해요.
solve = 3×3 계산
solving = 3×3 계산 중: { $percent }
solved = 3×3 계산 완료. 이제 이 보드에서는 코치가 정확해요.
not-solved = 3×3 계산을 마치지 못했어요: { $reason }
exact-chances = 정확값: 완벽하게 둘 때 { $tile } 달성 확률
exact-scores = 정확값: 완벽하게 둘 때 더 얻을 점수
exact-chance-tip = 이 수 다음에 완벽하게 두면 { $percent } 확률로 { $tile } 타일을 만들어요
exact-score-tip = 이 수 다음에 완벽하게 두면 평균 { $points }점을 더 얻어요
exact-best-chance = 정확값: 내가 둔 { $played } 이동은 { $own } 확률로 { $tile } 타일을 만들어요.
exact-best-score = 정확값: 내가 둔 { $played } 이동 후에는 평균 { $own }점을 더 얻어요.
exact-less-chance = 정확값: { $tile } 달성 확률은 { $best } { $most }, 내가 둔 { $played } { $own }.
exact-less-score = 정확값: 더 얻을 평균 점수는 { $best } { $most }점, 내가 둔 { $played } { $own }점이에요.

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = { $played } 이동 후
under-one-percent = 1% 미만
free-cells = 빈칸 { $count }개
reason-none = { $played } 이동이 더 나쁜 이유는 간단히 설명하기 어려워요.
reason-dead-end = { $played } 이동 후 { $count }수 안에 질 위험: { $own }(더 나은 수는 { $least }).
reason-dead-end-here = { $played } 이동 후 + 칸에 새 타일이 나오면 { $count }수 안에 질 수 있어요. 위험: { $own }(더 나은 수는 { $least }).
reason-leaves-corner = { $played } 이동 시 { $tile } 타일이 구석을 벗어나 그 자리에 새 타일이 생길 수 있어요.
reason-missed-return = { $played } 이동 시 { $tile } 타일을 구석에 넣을 기회를 놓쳐요.
reason-boxed-in-here = { $played } 이동 후 + 칸에 새 타일이 나오면 구석을 떠나는 { $forced } 이동만 남을 수 있어요. 확률: { $chance }.
reason-boxed-in = { $played } 이동 후 새 타일 탓에 { $tile } 타일이 구석에서 밀려날 수 있어요. 확률: { $chance }.
reason-leaves-row = { $played } 이동 시 { $tile } 타일이 최대 타일이 있는 행을 벗어나요.
reason-missed-pair = { $played } 이동 시 합칠 수 있던 { $tile } 타일 둘이 서로 떨어져요.
reason-open-row = { $played } 이동 시 최대 타일이 있는 행에 빈칸이 남아 행이 밀릴 수 있어요.
reason-no-merge = { $played } 이동 후에는 보드가 붐비는데 합칠 타일이 없어요.
reason-buried-tile = { $played } 이동 후 { $tile } 타일이 훨씬 큰 타일들 사이에 갇혀 합칠 수 없게 돼요.
reason-staircase = { $played } 이동 후 작은 타일이나 빈칸이 끼어 { $tile } 타일이 최대 타일과 끊어져요.
reason-missed-setup = { $played } 이동 시 { $tile } 타일 둘을 나란히 놓을 기회를 놓쳐요.
reason-no-room = { $most }까지 남길 수 있는데 { $played } 이동 시 { $own }만 남아요.
merit-takes-corner = { $tile } 타일을 구석에 넣는 수예요.
merit-fills-row = 행을 채우는 수예요.
merit-joins = { $tile } 타일 둘을 합치는 수예요.
merit-lines-up = { $tile } 타일 둘을 나란히 놓는 수예요.
merit-keeps-corner = { $tile } 타일이 구석에 그대로 남아요.
kind-dead-end = 패배 위험이 큰 수
kind-leaves-corner = 구석 이탈
kind-missed-return = 구석 복귀 놓침
kind-boxed-in = 스스로 갇힘
kind-leaves-row = 행 무너뜨림
kind-missed-pair = 짝 갈라놓음
kind-open-row = 행에 빈칸 남김
kind-no-merge = 합칠 타일 없음
kind-buried-tile = 작은 타일 고립
kind-staircase = 사슬 끊음
kind-missed-setup = 짝 맞추기 놓침
kind-no-room = 빈칸 부족
kind-other = 기타

## Lessons. Their files in assets/lessons name these.

lesson-corner = 구석 지키기
lesson-corner-rule = 최대 타일은 구석에, 그다음 큰 타일들은 같은 행에 두세요. 다른 수가 있는 한 그 자리에서 빼내지 마세요.
lesson-row = 행 채우기
lesson-row-rule = 작은 타일이 갇히지만 않는다면 최대 타일이 있는 행의 빈칸을 채우세요. 꽉 찬 행은 밀리지 않아서 양쪽으로 움직일 수 있어요.
lesson-box = 갇히기 전에 피하기
lesson-box-rule = 타일이 합칠 것 없이 네모나게 뭉치면 갇힌 거예요. 구석을 떠나는 수만 남죠. 새 타일 하나로 그렇게 될 수 있는 수는 피하세요.
lesson-return = 구석으로 돌아가기
lesson-return-rule = 최대 타일이 구석을 벗어났다면 새 타일이 길을 막기 전에 곧바로 돌려놓으세요. 어느 구석이든 없는 것보다 나아요.
lesson-chain = 사슬 만들기
lesson-chain-rule = 큰 타일부터 차례로 행을 따라 놓고, 다음 행에서는 거꾸로 이으세요. 그러면 연달아 합쳐져요. 타일을 더 큰 타일 사이에 가두지 마세요.
lesson-crowded = 붐비는 보드
lesson-crowded-rule = 보드가 붐빌 때는 합칠 수 있는 타일 둘을 꼭 남기세요. 빈칸이 하나만 남는다면 구석보다도 중요해요.
lesson-finish = 1024에서 마무리
lesson-finish-rule = 새로 배울 건 없어요. 구석을 지키며 1024 옆에 사슬을 만들고, 작은 쪽부터 합치세요.
note-two-keys = 구석 쪽으로 미는 키는 두 개예요. 움직일 수 있을 때마다 이 둘을 쓰면 큰 타일이 제자리를 지켜요.
note-blocked = 지금은 왼쪽도 아래쪽도 막혔어요. 최대 타일이 있는 행을 그대로 두는 수를 고르세요.
note-any-corner = 계속 지키기만 하면 어느 구석이든 좋아요. 이 구석으로 미는 키는 무엇일까요?
note-column = 큰 타일을 한 열에 세워도 돼요. 열을 채우세요.
note-forced-out = 다른 수가 없어 구석을 떠나야 할 때도 있어요. 그럴 땐 바로 돌아오세요.
note-corner-taken = 작은 타일이 구석을 차지했어요. 키워서 옆 타일과 합치거나 다른 구석으로 옮기세요.
note-pair = 사슬의 두 타일이 같아지면 서로 떨어지기 전에 합치세요.
note-buried = 큰 타일에 둘러싸인 작은 타일은 칸을 오래 막아요. 닿을 수 있는 곳에 두세요.
note-stray = 128이 256과 떨어져 있어요. 어떤 수를 두면 사슬에 이어질까요?
note-safe-gap = 빈칸이 하나인 덩어리는 거기 나올 2나 4가 옆 타일과 합쳐질 수 있어야 안전해요.
note-tempting = 128 둘을 당장 합치고 싶죠. 그러면 어떤 모양이 남을까요?
note-arrows = 초록 화살표가 사슬이에요. 타일이 차례로 합쳐지길 기다려요. 작은 쪽부터 시작하세요.
note-lift = 각 수 뒤에 무엇이 남는지 보세요. 이번에는 구석보다 중요한 게 있어요.

## Learn

learn = 배우기
lessons = 레슨
lessons-done = { $count }개 중 { $done }개 완료
lesson-number = 레슨 { $number }
start = 시작
last-game = 지난 게임
last-game-note = 승부를 가른 수를 다시 둬 보세요
no-last-game = 게임을 끝내면 승부처를 볼 수 있어요
practice = 연습
practice-note = 최선의 수가 하나뿐인 다섯 문제
practice-due = 다시 풀 실수가 { $count }개 있어요
progress = 실력 변화
guard = 큰 실수 경고
guard-again = 잠깐! 그래도 두려면 { $played } 키를 다시 누르세요.
your-move = 내 차례예요
make-tile = { $tile } 타일까지 만들어 보세요
answer-is = 코치의 선택: { $best }
answer-advice = 그 수를 두면 넘어가요.
show-me = 정답 보기
take-back = 무르기
next = 다음
wrong-move = { $played } 이동은 실수예요
why-not = { $played } 이동은 어떨까요? { $reason }
same-move = 그때 둔 수와 같아요
right-move = 맞아요, { $played }!
playing-on = 게임은 이렇게 이어질 수 있어요.
compare-boards = { $played } 이동이 더 나쁜 이유는 간단히 설명하기 어려워요. 두 보드를 비교해 보세요.
made-tile = { $tile } 완성!
made-tile-remark = 타일이 연달아 합쳐졌죠. 이래서 사슬을 만들어요.
remember = 기억하세요
lesson-done = 레슨 완료
lesson-done-remark = 다음 게임에서 써 보거나 더 배워 보세요.
course-done = 모든 레슨을 마쳤어요
course-done-remark = 연습하면 습관이 몸에 배요.
next-lesson = 다음: { $title }
what-decided = 승부처는 어디?
looking-at-game = 게임을 살펴보는 중…
find-better = { $played }보다 나은 수를 찾으세요
reminder = 기억하세요: { $title }
no-habit = 눈에 띄는 습관은 없어요
no-habit-remark = 이 게임의 실수에는 뚜렷한 공통점이 없어요.
take-lesson = 레슨 시작
practice-generated = 확실한 최선의 수가 하나 있어요. 뭘까요?
practice-own = 내 게임에서 실수했던 배치예요. 새로 생각해 볼 수 있게 보드를 뒤집었어요.
practice-again = 전에 본 배치인데 방향만 달라요. 좋은 수를 찾아보세요.
round-done = { $count }문제 중 { $right }개 한 번에 정답
round-all-right = 내가 했던 실수는 간격을 점점 늘려 몇 번 더 나와요.
round-missed = 틀린 문제는 내일 방향을 바꿔 다시 나와요.
another-round = 5문제 더
studying-games = 게임들을 살펴보는 중…

## Settings

animation = 애니메이션
appearance = 화면 모드
of-system = 시스템
light = 밝게
dark = 어둡게
theme = 테마
sound = 소리
sound-on = 소리 켜짐
sound-off = 소리 꺼짐
off = 끔
volume-off = 끔
speed-slow = 느림
speed-normal = 보통
speed-fast = 빠름
language = 언어
machine-written = 기계 번역이에요. 고치는 방법은 설명서에 있어요.
interface-scale = 글자와 버튼 크기
undo-controls = 실행 취소 버튼 표시
hint-controls = 힌트 버튼 표시
keys = 단축키
change-keys = 단축키 변경
reset-keys = 모든 키 초기화
keys-advice = 동작을 고르고 새 키를 누르세요. 방향키는 항상 이동에 쓰여요.
press-a-key = ‘{ $action }’에 쓸 새 키를 누르세요. 취소하려면 Esc를 누르세요.
key-taken = { $key } 키는 이미 ‘{ $action }’에 쓰여요. 다른 키나 Esc를 누르세요.
key-reserved = { $key } 키는 예약돼 있어요. 다른 키나 Esc를 누르세요.

## Help

good-to-know = 알아 두기
help-saved = 모든 수가 저장돼요. 창은 언제든 닫아도 돼요.
help-undo = 실행 취소는 무제한이고, ‘새 게임’도 되돌릴 수 있어요.
help-corner = 많은 사람이 최대 타일을 한쪽 구석에 둬요.
help-merge-once = 타일은 한 수에 한 번만 합쳐져요.
help-merge-repeat = 합쳐진 타일도 가능하면 같은 수에서 또 합쳐져요.
help-score-value = 합쳐서 만든 타일의 값만큼 점수를 얻어요.
help-score-merge = 합칠 때마다 { $points }씩 얻어요.
help-score-sum = 보드에 있는 타일의 합이 점수예요.
help-new-tiles = 한 수마다 2가 생기고, { $percent }% 확률로 4가 대신 생겨요.
help-blocked = 아무것도 밀리지 않아도 타일이 생겨요.
help-end = 더 움직일 수 없을 때 끝나므로, 이긴 뒤에도 계속할 수 있어요.
help-end-target = 이기거나 더 움직일 수 없으면 게임이 끝나요.

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = 보드
layer-middle = 가운데 층
empty-cell = 빈칸
place = { $row }행 { $column }열
place-in-row = { $row }행 { $cell }번 칸
said-row = { $number }행: { $cells }.
said-column = { $number }열: { $cells }.
said-no-row = 이 보드에는 { $number }행이 없어요.
said-no-column = 이 보드에는 { $number }열이 없어요.
said-no-board = 이 화면에는 보드가 없어요.
said-edge = 보드의 끝이에요.
said-word = { $text }.
said-made = { $tiles } 완성.
said-new-tile = { $place }에 새 타일 { $tile }.
said-blocked = { $way }: 막힘.
said-undone = 실행 취소했어요.
said-score = 점수 { $score }. 최고 점수 { $best }.
said-graded = { $way }: { $grade }.
said-offer = ‘{ $action }’: { $key } 키를 누르세요.
said-button = ‘{ $action }’ 버튼이 있어요. Shift+Tab 키로 갈 수 있어요.
said-selected = 선택했어요.
said-landing = { $place }에 더하기 표시가 있어요.
said-active = 사용 중
said-rules = 규칙
reader-keys = { $board } 키는 보드를, { $row } 등의 키는 행을, { $column } 등의 키는 열을, { $screen } 키는 점수나 화면을 읽어요. { $explore } 조합으로 칸을 옮겨 다니고, Tab 키로 버튼에 가요.
with-arrows = { $modifier }+방향키

## Notices. A $reason is one of the causes below.

dismiss = 닫기
and-more = 외 { $count }개
not-saving = 진행 상황이 저장되지 않고 있어요: { $reason }. 계속 플레이해도 되고, 가능해지면 다시 저장해요.
no-backup = 게임은 저장했지만 백업은 하지 못했어요: { $reason }.
busy = 저장된 게임을 기다리고 있어요. 지금 누르는 키도 순서대로 반영돼요.
busy-saving = 디스크가 사용 중이에요. 계속 플레이해도 되고, 디스크가 응답하는 대로 저장해요.
other-game = 다른 창이나 명령에서 { $points }짜리 게임을 저장했어요. 두 게임 모두 보관돼요.
open-it = 열기
gnome-game = GNOME 2048에 { $points }짜리 게임이 있어요.
continue-it = 이어하기
imported = 게임을 가져왔어요
exported = { $file } 파일로 내보냈어요
code-copied = { $code } 코드를 복사했어요. 2048에 붙여넣으면 누구나 똑같은 게임을 시작해요.
no-code = 직접 만든 배치로 시작한 게임에는 도전 코드가 없어요. 대신 내보내기를 쓰세요.
challenge-begun = 도전을 시작했어요
nothing-started = 시작하지 못했어요: { $cause }.
not-a-code = 보드도, 리플레이도, 1020-0EXR 같은 도전 코드도 아니에요
mistyped-code = 도전 코드에 오타가 있으니 원본과 비교해 보세요
newer-code = 이 도전 코드의 모드는 더 새로운 버전의 2048이 필요해요
choose-game = 게임 가져오기
no-dialog = 파일 선택 창을 열 수 없어요. xdg-desktop-portal이 실행 중이 아니고 zenity도 설치돼 있지 않아요. 터미널에서 하는 방법은 iced-2048 --help 명령으로 확인하세요.
files-games = 게임
files-pictures = 그림
files-all = 모든 파일
damaged-restored = 저장 파일이 손상됐어요({ $reason }). 백업에서 마지막 정상 상태를 복원했어요. 손상된 파일의 보관 위치: { $file }
damaged-lost = 저장 파일이 손상됐어요({ $reason }). 쓸 수 있는 백업이 없어요. 손상된 파일의 보관 위치: { $file }
left-alone = { $file } 파일은 그대로 두었어요: { $reason }.
missing-game = 저장된 게임 { $file } 파일이 없어요.
game-not-moved = 게임을 옮기지 못했어요: { $reason }.
bad-setting = { $file }, { $line }번째 줄: { $reason }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = 예상치 못한 오류예요({ $error })
cause-not-found = 그런 파일이 없어요
cause-no-permission = 권한이 없어요
cause-disk-full = 디스크가 가득 찼어요
cause-disk-read-only = 디스크가 읽기 전용이에요
cause-file-in-the-way = 폴더가 있어야 할 자리에 파일이 있어요
cause-folder = 폴더이거나 일반 파일이 아니에요
cause-bad-file-name = 너무 길거나 쓸 수 없는 이름이에요
cause-cut-short = 내용이 중간에 잘렸어요
cause-cannot-write = { $file } 파일에 쓸 수 없어요: { $reason }
cause-locked = 실행 중인 다른 2048이 쓰고 있어요
cause-read-only = 읽기 전용이에요
cause-link-loop = 링크가 순환해요
cause-both-unwritable = 파일과 백업 모두 읽기 전용이거나 읽을 수 없어요
cause-unreadable = 읽을 수 없어요
cause-too-large = 크기 제한({ $limit })을 넘어요
cause-not-text = UTF-8이나 UTF-16 텍스트가 아니에요
cause-newer = 더 새로운 버전의 2048에서 저장했어요(형식 { $version })
cause-unknown-mode = 오타가 있거나 더 새로운 버전의 2048이 필요해요: { $reason }
cause-empty = 비어 있어요
cause-no-version = 올바른 버전 정보가 없어요
cause-too-many-keys = 저장 파일치고는 키와 값이 너무 많아요
cause-syntax = 문법에 맞지 않는 부분이 있어요
cause-line = { $line }번째 줄
cause-at = { $place }: { $reason }

## Causes: games

cause-not-a-tile = { $text } 값은 타일이 아니에요. 빈칸은 0, 타일은 2부터 { $most }까지의 2의 거듭제곱으로 쓰세요
cause-not-a-size = { $text } 값은 보드 크기가 아니에요. 3~8, 행x열(각각 2~8, 모두 8칸 이상) 또는 { $names } 중에서 쓰세요
cause-row-count = 보드는 2,2,0/0,4,0/0,0,0처럼 2~8행이어야 하는데 이 보드는 { $count }행이에요. 큐브는 층 사이에 // 기호를 넣어요
cause-ragged = 1행은 { $first }칸인데 { $row }행은 { $cells }칸이에요. 행은 길이가 모두 같거나 육각형(3, 4, 5, 4, 3칸)을 이뤄야 해요
cause-layers = // 기호로 층을 나눈 보드는 큐브(3×3 세 층)여야 해요
cause-empty-board = 보드가 비어 있어요. 타일이 하나 이상 필요해요
cause-high-score = { $score }점은 너무 높아요. 최대 { $most }점이에요
cause-not-rules = { $text } 규칙은 없어요. { $names } 중에서 쓰세요
cause-not-a-direction = 이 보드에 { $text } 방향은 없어요. { $names } 중에서 쓰세요
cause-too-many-undone = 둔 수보다 실행 취소한 수가 더 많아요
cause-moves-differ = 기록된 수가 보드 및 점수와 맞지 않아요
cause-garbled-tiles = 새 타일 정보가 깨졌어요
cause-size-or-shape = 크기와 모양 중 하나만 있어야 해요
cause-shape-differs = 보드({ $shape })가 적힌 크기나 모양과 달라요
cause-impossible-move = { $number }번째 수({ $letter })는 둘 수 없어요
cause-not-a-seed = { $text } 값은 시드가 아니에요
cause-best-size-or-shape = 최고 점수에는 크기와 모양 중 하나만 있어야 해요
cause-position-over = { $board } 배치에는 둘 수가 없어요
cause-bad-position = { $number }번 배치가 올바르지 않아요
cause-no-position = 현재 배치가 없어요

## Causes: importing and exporting

cause-picture-not-game = 저장된 게임이 아니라 그림이에요
cause-cannot-import = { $file } 파일을 가져올 수 없어요: { $reason }
cause-no-web-game = { $text }만 들어 있어요. 그 페이지에 진행 중인 게임이 없었거나 웹 게임의 클래식 버전이 아니에요
cause-not-a-game = 내보낸 게임, 2048verse 리플레이, 보드, GNOME 2048 저장 파일, 웹 게임의 gameState 중 어느 것도 아니에요
cause-two-boards = 두 가지 보드로 읽힐 수 있어요: { $reason }
cause-flat-list = 한 목록에 있는 { $count }칸은 { $rows }×{ $columns }일 수도, { $columns }×{ $rows }일 수도 있어요
cause-not-square = 한 목록에 { $count }칸이 있는데, 3×3~8×8의 정사각형이 되지 않아요
cause-brackets = 괄호 짝이 맞지 않거나 목록이 아닌 행이 있어요
cause-list-gap = 목록의 빈 곳이 칸이나 행인지 알 수 없어요. 그 자리에 0을 쓰세요
cause-heading = 첫 줄이 표의 머리글인지 빈 행인지 알 수 없어요. 지우거나 0을 쓰세요
cause-ruled-lines = 두 구분선 사이의 줄들이 한 행인지 여러 행인지 알 수 없어요
cause-outer-separator = 모든 행이 구분 기호로 시작하거나 끝나서 빈 열이 있는지 알 수 없어요. 0을 쓰거나 기호를 지우세요
cause-blank-edge = 비어 있는 마지막 행이나 열이 보드의 일부인지 알 수 없어요. 0을 쓰거나 지우세요
cause-dashes = 둘째 줄이 구분선인지 빈 행인지 알 수 없어요. --- 또는 0을 쓰세요
cause-line-count = 크기 다음에 행 { $rows }개와 점수가 와야 하는데 { $lines }줄이 있어요
cause-not-a-score = { $text } 값은 점수가 아니에요
cause-size-differs = 적힌 크기({ $size })와 행이 이루는 모양({ $shape })이 달라요
cause-bad-game-state = 올바른 gameState가 아니에요
cause-cells-missing = 칸이 { $side }×{ $side } 보드를 다 채우지 못해요
cause-too-many-moves = 최대 { $most }수를 넘어요
cause-bad-opening = 시작 타일이 잘못됐어요: { $reason }
cause-one-missing = 하나가 없어요
cause-one-cell = 둘이 같은 칸에 있어요
cause-bad-move = { $number }번째 수가 잘못됐어요: { $reason }
cause-nothing-slides = 그쪽으로 밀리는 타일이 없어요
cause-tile-on-tile = 새 타일이 다른 타일과 겹쳐요
cause-tile-off-board = 새 타일이 보드 밖에 있어요
cause-odd-tile = 새 타일이 2도 4도 아니에요
cause-not-a-digit = { $text } 문자는 리플레이에 쓰이지 않아요
cause-replay-mode = 2048verse 리플레이에는 직사각형 보드의 클래식 규칙 게임만 담을 수 있어요
cause-replay-start = 2048verse 리플레이는 새 타일 두 개로 시작해야 하는데 이 게임은 그렇지 않아요
cause-not-drawn = 그림을 그릴 수 없어요

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key } 설정은 [{ $table }] 아래에서는 효과가 없어요. 그 줄 위로 옮기세요
cause-near-setting = { $name } 설정은 없어요. 혹시 { $key }인가요?
cause-not-a-setting = { $name } 설정은 없으므로 효과가 없어요
cause-must-be = { $key }에 쓸 수 있는 값: { $allowed }
cause-allowed-name = "midnight"처럼 따옴표로 묶은 이름
cause-key-reserved = { $key } 키는 예약돼 있어 { $name }에 쓸 수 없어요
cause-key-taken = { $key } 키는 { $other }에 쓰이고 있어 { $name }에 쓸 수 없어요
cause-allowed-volume = 0(끔)부터 100까지의 정수
cause-allowed-switch = true 또는 false
cause-allowed-percentage = { $least }부터 { $most }까지의 정수 백분율
cause-allowed-key = "z", "Space", "F2"처럼 따옴표로 묶은 키 또는 "default"
cause-allowed-words = { $words } 중 하나

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = 쓸 수 있는 테마가 없어요
cause-reserved-name = 예약된 이름이니 파일 이름을 바꾸세요
cause-theme-loop = 테마가 서로 순환하며 상속해요: { $names }
cause-theme-chain = 이어서 상속하는 테마가 { $most }개를 넘어요
cause-near-theme = { $text } 테마는 없어요. 혹시 { $name }인가요?
cause-not-a-theme = { $text } 테마는 없어요. { $names } 또는 `iced-2048 theme list`에 나오는 다른 테마를 쓰세요
cause-not-a-color = { $text } 값은 색이 아니에요. 16진수 3, 4, 6, 8자리나 CSS 색 이름, rgb(), hsl() 형식을 쓰세요
cause-key-belongs = 이 키는 [{ $table }] 아래에 있어야 해요
cause-near-key = 알 수 없는 키예요. 혹시 { $key }인가요?
cause-unknown-key = 알 수 없는 키예요. { $keys } 중에서 쓰세요
cause-key-twice = 이 키가 두 번 나와요
cause-not-a-table = 테이블로 써야 해요: [{ $key }]
cause-not-a-tile-key = 타일이 아니에요. 2, 4, 8, 16 같은 2의 거듭제곱을 쓰세요
cause-not-quoted = 따옴표로 묶은 텍스트여야 해요
cause-long-line = { $most }자 이하의 한 줄이어야 해요
cause-bare-color = 색을 { $example }처럼 따옴표로 묶으세요. 따옴표 밖의 # 기호는 주석을 시작해요
cause-value-for-table = 테이블이 있어야 할 자리에 값이 있어요
cause-too-deep = 색 구성표치고는 너무 깊이 중첩돼 있어요
cause-slot-missing = { $key } 키가 없어요. 색 구성표에는 base00부터 base0F까지 필요해요
cause-tinted8 = tinted8 색 구성표예요. base16과 base24만 가져올 수 있어요
cause-no-theme-file = { $name } 테마에는 파일이 없어요
cause-name-taken = 이 이름이 다시 쓰이고 있어요. 삭제한 테마는 { $folder }에 있어요
cause-extended = { $name } 테마가 상속하고 있어 남겨 둬야 해요
cause-cannot-move = 옮길 수 없어요: { $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = { $name } 그림을 쓸 수 없어요: { $reason }
cause-bad-font = { $name } 글꼴을 쓸 수 없어요: { $reason }
cause-outside = 테마 폴더 밖에 있어요
cause-no-file = { $file } 파일이 없어요
cause-not-a-font = TrueType이나 OpenType 글꼴이 아니에요
cause-font-not-installed = 그런 이름의 글꼴이 설치돼 있지 않아요
cause-no-digits = 0부터 9까지의 숫자가 없어요
cause-damaged = 손상됐어요
cause-damaged-picture = 그림이 손상됐어요
cause-not-a-picture = PNG, JPEG, GIF, WebP 파일이 아니에요
cause-too-many-pixels = { $size }픽셀인데 최대 { $most }메가픽셀까지만 돼요
cause-too-much-memory = 메모리가 { $most }MiB 넘게 필요해요
cause-font-licence = 제작자가 재배포를 금지해서 zip 파일에는 이름만 담았어요
cause-not-overwritten = zip 파일이 아니라서 덮어쓰지 않아요
cause-too-many-files = 든 파일이 { $most }개를 넘어요
cause-damaged-or-too-many = 손상됐거나 든 파일이 { $most }개를 넘어요
cause-entry-outside = 안에 든 { $name } 항목이 폴더 밖을 가리켜요
cause-entry-link = 안에 든 { $name } 항목이 링크예요
cause-entry-locked = 안에 든 { $name } 항목에 암호가 걸려 있어요
cause-unpacks-too-large = 압축을 풀면 크기 제한({ $limit })을 넘어요
cause-wrong-size = 손상됐어요. 안에 든 파일의 크기가 적힌 것과 달라요
cause-zip-without-theme = 테마(.toml 파일)가 들어 있지 않아요
cause-several-themes = { $one }, { $other } 등 테마가 여럿 들어 있어요. zip 파일 이름을 가져올 테마의 이름으로 바꾸세요
cause-not-a-zip = 손상됐거나 zip 파일이 아니에요
