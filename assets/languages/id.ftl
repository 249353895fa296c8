# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Tone: friendly, plain standard Indonesian, without slang; the player is "kamu" (-mu).
# tile: ubin
# cell: petak
# board: papan
# game: game
# move: langkah (a move's name goes in quotes: langkah “Kiri”)
# merge, join: gabung, penggabungan
# row, column: baris, kolom
# score: skor
# best (score): rekor
# undo, redo: urungkan, ulangi
# hint: petunjuk
# coach: pelatih
# review: ulasan, ulas
# replay: rekaman; putar ulang (the verb)
# run: speedrun
# race: balapan
# daily puzzle: teka-teki harian
# streak: hari beruntun
# theme: tema
# lesson, practice: pelajaran, latihan
# corner: sudut
# chain: rantai
# key: tombol (on the keyboard), kunci (in a file)
# grades: Terbaik, Bagus, Kurang tepat, Salah, Blunder

## Numbers, times and lists

percent = { $number }%
seconds = { $seconds } dtk
minutes = { $minutes } mnt { $seconds } dtk
whole-minutes = { $minutes } mnt
hours = { $hours } jam { $minutes } mnt
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $count } poin
moves = { $count } langkah
games = { $count } game
top-tile = ubin terbesar { $tile }
gain = +{ $points }

## Commands

move-left = Kiri
move-right = Kanan
move-up = Atas
move-down = Bawah
move-up-left = Kiri atas
move-up-right = Kanan atas
move-down-left = Kiri bawah
move-down-right = Kanan bawah
move-front = Ke depan
move-back = Ke belakang
new-game = Game Baru
undo = Urungkan
redo = Ulangi
hint = Petunjuk
calendar = Kalender
own-game = Kembali ke game-ku
share = Bagikan
mute = Suara nyala/mati
autoplay = Main otomatis
review = Ulasan
replay = Rekaman
next-theme = Tema berikutnya
themes = Tema
library = Game kamu
settings = Pengaturan
menu = Menu
about = Tentang
copy-code = Salin kode tantangan
paste-code = Tempel game atau kode
save-picture = Simpan gambar
export-game = Ekspor game
full-screen = Layar penuh
quit = Keluar
confirm = Konfirmasi
back = Kembali
close = Tutup
next-control = Kontrol berikutnya
faster = Percepat
slower = Perlambat
pause = Putar atau jeda
delete = Hapus
next-order = Ganti urutan
next-filter = Ganti filter
customise = Sesuaikan
open-folder = Buka folder tema
key-space = Spasi
key-number-pad = Num { $digit }
version = Versi { $version }
about-app = Geser ubin, gabungkan yang sama, dan raih 2048. Tiap langkah tersimpan, dan tak ada yang dikirim ke internet.
about-credits = Perangkat lunak bebas berlisensi MIT. Game 2048 diciptakan Gabriele Cirulli. Font: Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn, dan DSEG.

## The play screen

score = Skor
best = Rekor
tutorial-slide = Tekan tombol panah, atau seret di papan. Semua ubin akan bergeser.
tutorial-join = Ubin yang sama bergabung. Satukan dua ubin ini:
tutorial-joined = Jadi { $tile }! Tiap langkah menambah satu ubin. Terus gabungkan hingga { $target }.
tutorial-goal = Tiap langkah menambah ubin. Gabungkan yang sama hingga { $target }.
welcome-help = Aturannya ada di menu, atau tekan { $key }.
no-up-or-down = Di sini tak ada arah lurus ke atas atau bawah. Pakai { $keys }.
layer-front = Lapisan depan
layer-back = Lapisan belakang
keep-going = Lanjut main
win-waits = Kamu menang! Tekan { $key } untuk lanjut.
try-again = Coba lagi
record-best = Skor terbaikmu!
new-best = Rekor baru!
new-game-begun = Game baru
earlier-game = Kembali ke game terakhir

## The coach

grade-best = Terbaik
grade-good = Bagus
grade-inaccuracy = Kurang tepat
grade-mistake = Salah
grade-blunder = Blunder
as-good = Sama baik
no-move = Buntu
risk = risiko { $percent }
risk-tip = Peluang kalah { $percent } dalam { $count } langkah
no-move-tip = Tidak ada ubin yang bisa bergeser ke arah ini
best-tip = Pilihan pelatih
as-good-tip = Bagi pelatih, ini nyaris sama dengan langkah terbaik
stop-autoplay = Hentikan
stop-autoplay-tip = Tekan tombol arah mana pun untuk mengambil alih
autoplay-warning = Begitu main otomatis melangkah untukmu, sisa game ini tak dihitung untuk rekor, meski langkahnya kamu urungkan.
autoplay-limit = Main otomatis berhenti di { $count } langkah agar game tetap cepat dibuka.
pace = { $count }/dtk
pace-max = Maks
accuracy = Akurasi
only-move = Tak ada pilihan
verdict-forced = Langkahmu “{ $played }”. Arah lain buntu.
verdict-best = Langkahmu “{ $played }”. Bagi pelatih, itu yang terbaik.
verdict-good = Langkahmu “{ $played }”. “{ $best }” sedikit lebih baik.
review-offer = Tonton game, atau minta pelatih menilai tiap langkah.
no-faults = Tanpa kesalahan
no-faults-remark = Pelatih pun akan bermain hampir sama.
review-is-advice = Game belum selesai, jadi penilaian dihitung sebagai bantuan.
grade-moves = Nilai tiap langkah
axis-safety = Seberapa aman papanmu
axis-safe = Aman
axis-lost = Kalah

## Review

nothing-to-replay = Belum ada yang bisa diulas
nothing-to-replay-advice = Mainkan beberapa langkah, atau pilih game sebelumnya.
move-of = Langkah { $place }/{ $count }
move-number = Langkah { $number }
end-of-game = Akhir game
latest-position = Game sejauh ini
step-back = Mundur
step-on = Maju
play-from-here = Main dari sini

## Boards, rules and the daily puzzle

mode = { $shape } { $rules }
shape-hex = Heksagon
shape-cube = Kubus
board-hex = Heksagon
board-cube = Kubus
rules-classic = Klasik
rules-quarter = Banyak 4
rules-even = Separuh 4
rules-cascade = Reaksi berantai
rules-tally = Sprint
about-classic = Ubin bergabung sekali per langkah. Versi asli.
about-cascade = Ubin bergabung berantai, 4 poin tiap gabungan.
about-tally = Skor dari total ubin. Target mengakhiri game.
streak = { $count } hari beruntun
no-streak = 0 hari beruntun
next-puzzle = Berikutnya dalam { $time }
today = Hari ini
not-played = Belum dimainkan
previous-month = Bulan sebelumnya
next-month = Bulan berikutnya
result-copied = Hasilmu disalin. Kirimkan ke teman.
play = Main
resume-game = Lanjut · { $points }
rows = Baris
columns = Kolom

## Your games

by-date = Tanggal
by-score = Skor
by-top-tile = Ubin terbesar
by-moves = Langkah
by-time = Durasi
games-tab = Game
filter-all = Semua game
filter-unfinished = Belum selesai
filter-finished = Selesai
filter-won = Menang
filter-unaided = Mandiri
filter-deleted = Dihapus
all-modes = Semua mode
next-mode = Mode berikutnya
previous-mode = Mode sebelumnya
resume = Lanjut
open = Buka
restore = Pulihkan
deleted = Game dihapus
unreadable = { $count } tak terbaca
no-games-advice = Tiap game disimpan di sini sejak awal, untuk dilanjutkan atau ditonton.
state-current = sedang main
fact-date = Dimulai
fact-moves = Langkah
fact-time = Waktu main
aid-undo = pakai Urungkan
aid-advice = pakai petunjuk
aid-autoplay = otomatis
aid-imported = diimpor
aid-setup = posisi buatan

## Statistics

counting = Menghitung…
no-statistics = Belum ada game di mode ini
no-statistics-advice = Mainkan { $mode } untuk melihat grafik skor dan kemenangan.
best-score = Rekor
win-rate = Rasio menang
score-over-time = Skormu
axis-points = Poin
axis-games = Satu batang per game
axis-runs = Tiap batang: terbaik dari beberapa game
games-to-tile = { $games } mencapai { $tile }

## Themes

follow-system = Ikuti sistem
import = Impor
import-theme-tip = Tambahkan tema kiriman teman
theme-installed = { $title } kini ada di daftar temamu.
themes-unwatched = Tema yang diedit baru berlaku setelah mulai ulang: { $reason }
share-short = Bagikan
share-theme-tip = Simpan { $title } sebagai satu file untuk teman
group-featured = Pilihan
group-colors = Lainnya
group-accessible = Aksesibel
group-own = Milikmu
no-own-themes = Belum ada tema buatanmu
theme-deleted = { $title } dihapus
theme-shared = Disimpan sebagai { $file }. Temanmu bisa membukanya lewat Impor di Tema.
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = Siang
theme-midnight = Malam
theme-classic = Klasik
theme-aurora = Aurora
theme-bubbles = Gelembung
theme-letterpress = Cetak Klasik
theme-arcade = Dingdong
theme-cosmos = Kosmos
theme-lagoon = Laguna
theme-sakura = Sakura
theme-ember = Bara
theme-black = Hitam Pekat
theme-dynasty = Dinasti
theme-berry = Beri
theme-spectrum = Spektrum
theme-candy = Permen
theme-high-contrast = Kontras Tinggi
theme-colorblind = Buta Warna

## Theme studio

my-theme = { $title } versiku
copy-of = Salinan { $title }
theme-name = Nama
done = Selesai
done-tip = Semua perubahan sudah tersimpan
tab-style = Gaya
stop-first = Ubin kecil
stop-middle = Tengah
stop-last = Ubin besar
add-middle = Tambah warna ketiga
remove-middle = Buat ubin dari dua warna
remove = Hapus
shuffle = Kejutkan aku
shade = Saturasi dan kecerahan
hue = Rona
opacity = Opasitas
color-field = Kode warna
not-a-color = Ketik warna seperti #e85d75, teal, atau rgb(40, 120, 200).
color-copied = { $color } disalin
part-page = Halaman
part-board = Papan
part-cell = Petak
part-panel = Skor
part-accent = Aksen
part-tile = Ubin { $tile }
fill = Warna
text = Teks
automatic = Auto
automatic-tip = Pilihkan warna teks yang kontras
contrast = Kontras { $ratio }:1
picture = Gambar…
remove-picture = Hapus gambar
corners = Sudut
gap = Jarak
outline = Garis tepi tiap ubin
font = Font untuk ubin
font-standard = Standar
font-rounded = Bulat
font-serif = Serif
font-digital = Digital
font-field = Cari font terpasang
font-file = File…
no-such-font = Font bernama itu tidak terpasang.
backdrop = Latar
dim = Redup
preview-on = Pratinjau
shape-grid = Persegi
vision = Simulasi buta warna
vision-typical = Mati
vision-no-green = Hijau
vision-no-red = Merah
vision-no-blue = Biru
fix = Perbaiki
fix-all = Perbaiki semua
faint-text = { $part }: teksnya samar ({ $ratio }:1; jelas mulai 4,5:1).
busy-backdrop = Teks sulit dibaca di atas latar.
alike-tiles = { $smaller } dan { $larger }
alike-cell = { $tile } dan petak kosong
alike = { $pair } tampak mirip.
alike-no-green = { $pair } mirip bagi pemain buta warna hijau.
alike-no-red = { $pair } mirip bagi pemain buta warna merah.
alike-no-blue = { $pair } mirip bagi pemain buta warna biru.
share-theme = Simpan untuk teman…
duplicated = Kini mengedit salinannya
theme-not-saved = Tema tidak tersimpan: { $reason }
file-has-mistake = Ada kesalahan di file tema
file-has-mistake-advice = Perbaiki di editormu, atau tekan Urungkan untuk kembali ke versi terakhir yang berfungsi.
choose-picture = Pilih gambar
choose-font = Pilih font
files-fonts = Font
files-zips = File zip
edit = Edit
edit-tip = Ubah { $title }
new-theme-title = Temaku
save-copy = Simpan salinan
file-came-late = File tidak dipakai karena temanya sudah tidak terbuka.

## Racing and analysis

time-to-beat = rekor
tile-in-time = { $tile } dalam { $time }
behind-best = { $time } dari rekormu
record-time = Waktu terbaikmu!
least-play-time = Main tersingkat
real-pace = Tempo asli
pace-real = Asli
files-replays = Rekaman 2048verse
board-or-code = itu bisa berupa papan atau kode tantangan; awali papan dengan 0x, atau beri tanda hubung pada kode
analysis-empty = Klik petak untuk menaruh ubin, atau tempel papan.
analysis-over = Game sudah selesai di posisi ini.
place-tile = Taruh ubin baru.
guide-tile = Klik petak kosong untuk 2, atau klik kanan untuk 4. Atau pilih dengan panah, lalu ketik 2 atau 4.
best-line = Alur terbaik
best-line-tip = Untuk satu undian ubin baru. Klik sebuah langkah untuk bermain sampai ke sana.
start-position = Awal
edited-position = Diedit
other-branch = Cabang lain: { $branch }
branch-of = Cabang { $place } dari { $count }
previous-branch = Cabang sebelumnya
next-branch = Cabang berikutnya
other-tile-tip = Langkah yang sama dengan ubin baru lain, sebagai cabang
empty-board = Kosongkan
my-position = Dari game-ku
my-position-tip = Posisi game kamu. Ini dihitung sebagai bantuan untuk game itu.
play-on-tip = Game baru, yang tidak dihitung untuk rekor
copy-position = Salin posisi
paste-position = Tempel
position-copied = Posisi disalin
time-records = Rekor waktu
position-of = Posisi { $place } dari { $count }
not-a-board = Itu bukan papan. Contoh: 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = Peluang pasti tiap langkah butuh semenit dan { $megabytes } MB di disk.
solve = Pecahkan 3×3
solving = Menghitung 3×3: { $percent }
solved = 3×3 terpecahkan. Kini hitungan pelatih di papan ini pasti.
not-solved = 3×3 tidak bisa dipecahkan: { $reason }
exact-chances = Pasti: peluang { $tile } jika main sempurna
exact-scores = Pasti: poin mendatang jika main sempurna
exact-chance-tip = Jika main sempurna, langkah ini meraih { $tile } dalam { $percent } game
exact-score-tip = Jika main sempurna, sisa game setelah langkah ini rata-rata memberi { $points } poin
exact-best-chance = Pasti: langkahmu, “{ $played }”, meraih { $tile } dalam { $own } game.
exact-best-score = Pasti: setelah langkahmu, “{ $played }”, sisa game rata-rata memberi { $own } poin.
exact-less-chance = Pasti: “{ $best }” meraih { $tile } dalam { $most } game; langkahmu, “{ $played }”, { $own }.
exact-less-score = Pasti: sisa game rata-rata memberi { $most } poin setelah “{ $best }”; setelah langkahmu, “{ $played }”, { $own }.

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = Usai “{ $played }”
under-one-percent = di bawah 1%
free-cells = { $count } petak kosong
reason-none = Tak ada alasan sederhana mengapa “{ $played }” lebih buruk.
reason-dead-end = Setelah “{ $played }”, risiko kalah dalam { $count } langkah adalah { $own }. Dengan langkah lebih baik, { $least }.
reason-dead-end-here = Setelah “{ $played }”, ubin baru di tanda + bisa mengakhiri game dalam { $count } langkah. Risiko { $own }; dengan langkah lebih baik, { $least }.
reason-leaves-corner = “{ $played }” menarik { $tile } dari sudut, dan ubin baru bisa muncul di sana.
reason-missed-return = “{ $played }” melewatkan peluang menaruh { $tile } di sudut.
reason-boxed-in-here = Setelah “{ $played }”, ubin baru di tanda + bisa memaksamu melangkah “{ $forced }”, keluar sudut. Peluangnya { $chance }.
reason-boxed-in = Setelah “{ $played }”, ubin baru bisa memaksa { $tile } keluar sudut. Peluangnya { $chance }.
reason-leaves-row = “{ $played }” menarik { $tile } keluar dari baris ubin terbesarmu.
reason-missed-pair = “{ $played }” memisahkan dua ubin { $tile } yang siap bergabung.
reason-open-row = “{ $played }” menyisakan celah di baris ubin terbesarmu, jadi baris itu bisa bergeser.
reason-no-merge = “{ $played }” membuat papan sesak tanpa ubin yang bisa digabung.
reason-buried-tile = “{ $played }” mengurung { $tile } di antara ubin yang jauh lebih besar, jadi tak bisa digabung.
reason-staircase = “{ $played }” memisahkan { $tile } dari ubin terbesarmu, terhalang ubin lebih kecil atau celah.
reason-missed-setup = “{ $played }” melewatkan peluang menjajarkan dua ubin { $tile }.
reason-no-room = “{ $played }” hanya menyisakan { $own }, padahal bisa { $most }.
merit-takes-corner = Menaruh { $tile } di sudut.
merit-fills-row = Mengisi barismu.
merit-joins = Menggabungkan dua ubin { $tile }.
merit-lines-up = Menjajarkan dua ubin { $tile }.
merit-keeps-corner = Menjaga { $tile } tetap di sudut.
kind-dead-end = Berisiko buntu
kind-leaves-corner = Meninggalkan sudut
kind-missed-return = Melewatkan sudut
kind-boxed-in = Masuk jebakan
kind-leaves-row = Memecah baris
kind-missed-pair = Memisahkan pasangan
kind-open-row = Membiarkan baris bercelah
kind-no-merge = Tak menyisakan pasangan
kind-buried-tile = Mengurung ubin kecil
kind-staircase = Memutus rantai
kind-missed-setup = Tak menjajarkan pasangan
kind-no-room = Ruang terlalu sempit
kind-other = Lainnya

## Lessons. Their files in assets/lessons name these.

lesson-corner = Jaga satu sudut
lesson-corner-rule = Taruh ubin terbesar di sudut, dan yang terbesar berikutnya di baris yang sama. Jangan geser dari sana selama masih ada langkah lain.
lesson-row = Isi barisnya
lesson-row-rule = Isi celah di baris ubin terbesarmu, kecuali jika itu mengurung ubin kecil. Baris penuh tak bisa bergeser, jadi kamu bebas melangkah ke kedua ujungnya.
lesson-box = Waspadai jebakan
lesson-box-rule = Jika ubinmu membentuk blok padat tanpa pasangan, kamu terjebak: satu-satunya langkah adalah keluar sudut. Hindari langkah yang membuat satu ubin baru bisa menjebakmu.
lesson-return = Kembali ke sudut
lesson-return-rule = Saat ubin terbesar keluar dari sudut, kembalikan pada kesempatan pertama, sebelum ubin baru menghalangi. Sudut mana pun lebih baik daripada tanpa sudut.
lesson-chain = Susun rantai
lesson-chain-rule = Urutkan ubin dari yang terbesar, sepanjang baris lalu berbalik di baris berikutnya, agar penggabungan saling memicu. Jangan kurung ubin di antara yang lebih besar.
lesson-crowded = Papan yang sesak
lesson-crowded-rule = Di papan yang sesak, selalu sisakan dua ubin yang bisa digabung. Jika hanya satu petak akan kosong, ini lebih penting daripada sudut.
lesson-finish = Tuntaskan dari 1024
lesson-finish-rule = Tak perlu cara baru: jaga sudut, dan susun rantai di samping 1024. Lalu gabungkan mulai dari ujung terkecil.
note-two-keys = Dua tombol mendorong ke arah sudutmu. Pakai keduanya selama ada yang bergeser, dan ubin besar akan tetap di tempat.
note-blocked = Di sini “Kiri” dan “Bawah” tak menggeser apa pun. Pilih langkah yang tidak mengubah baris ubin terbesarmu.
note-any-corner = Sudut mana pun boleh, asal tidak berganti. Tombol mana yang mendorong ke sudut ini?
note-column = Ubin besar juga bisa disusun di kolom. Isi kolomnya.
note-forced-out = Kadang tak ada langkah lain, dan kamu harus keluar sudut. Setelah itu, segera kembali.
note-corner-taken = Ubin kecil merebut sudutmu. Besarkan sampai bergabung dengan tetangganya, atau pindah ke sudut lain.
note-pair = Jika dua mata rantai bernilai sama, gabungkan sebelum terpisah.
note-buried = Ubin kecil yang dikepung ubin lebih besar akan lama menyumbat petaknya. Jaga agar tetap terjangkau.
note-stray = Ubin 128 terpisah dari 256. Langkah mana yang membawanya ke rantai?
note-safe-gap = Blok dengan satu celah hanya aman jika 2 atau 4 baru di sana bisa digabung dengan tetangganya.
note-tempting = Kedua ubin 128 menggoda untuk langsung digabung. Bagaimana bentuknya nanti?
note-arrows = Panah hijau menandai rantai: tiap ubin siap bergabung dengan ubin berikutnya. Mulai dari yang terkecil.
note-lift = Lihat hasil dari tiap langkah. Kali ini sudut bukan yang terpenting.

## Learn

learn = Belajar
lessons = Pelajaran
lessons-done = { $done } dari { $count } selesai
lesson-number = Pelajaran { $number }
start = Mulai
last-game = Game terakhirmu
last-game-note = Coba lagi langkah-langkah penentunya
no-last-game = Selesaikan game, lalu lihat penentunya
practice = Latihan
practice-note = Lima posisi, cari satu langkah terbaiknya
practice-due = { $count } kesalahanmu menunggu dilatih
progress = Kemajuan
guard = Peringatan blunder
guard-again = Ditahan. Tekan “{ $played }” lagi untuk lanjut.
your-move = Giliranmu
make-tile = Terus main hingga meraih { $tile }
answer-is = Pelatih memilih “{ $best }”
answer-advice = Mainkan untuk lanjut.
show-me = Tunjukkan
take-back = Urungkan
next = Lanjut
wrong-move = Langkah “{ $played }” salah
why-not = Mengapa bukan “{ $played }”? { $reason }
same-move = Itu langkahmu yang dulu
right-move = Ya, “{ $played }”!
playing-on = Beginilah game bisa berlanjut.
compare-boards = Tak ada alasan sederhana mengapa “{ $played }” lebih buruk. Bandingkan kedua papan.
made-tile = Kamu meraih { $tile }!
made-tile-remark = Tiap penggabungan memicu yang berikutnya. Itulah guna rantai.
remember = Ingat
lesson-done = Pelajaran selesai
lesson-done-remark = Coba di game berikutnya, atau lanjutkan.
course-done = Semua pelajaran selesai
course-done-remark = Latihan membuat kebiasaan melekat.
next-lesson = Lanjut: { $title }
what-decided = Apa penentunya?
looking-at-game = Memeriksa game kamu…
find-better = Cari yang lebih baik dari “{ $played }”
reminder = Ingat: { $title }
no-habit = Tak ada pola menonjol
no-habit-remark = Kesalahan di game ini tak punya satu sebab sederhana.
take-lesson = Ikuti pelajaran
practice-generated = Ada satu langkah yang jelas terbaik. Yang mana?
practice-own = Kamu pernah salah langkah di posisi ini. Papannya dicerminkan agar kamu memikirkannya dari awal.
practice-again = Kamu pernah melihat posisi ini dari arah lain. Cari langkah yang bagus.
round-done = { $right } dari { $count } langsung benar
round-all-right = Kesalahanmu akan muncul beberapa kali lagi, dengan jeda yang makin panjang.
round-missed = Yang masih salah muncul lagi besok, dari arah lain.
another-round = Lima lagi
studying-games = Memeriksa game kamu…

## Settings

animation = Animasi
appearance = Tampilan
of-system = Sistem
light = Terang
dark = Gelap
theme = Tema
sound = Suara
sound-on = Suara nyala
sound-off = Suara mati
off = Mati
volume-off = Mati
speed-slow = Lambat
speed-normal = Normal
speed-fast = Cepat
language = Bahasa
machine-written = Terjemahan ditulis oleh mesin. Cara mengoreksinya ada di panduan.
interface-scale = Ukuran teks dan kontrol
undo-controls = Tampilkan tombol Urungkan
hint-controls = Tampilkan tombol Petunjuk
keys = Tombol
change-keys = Ubah tombol
reset-keys = Reset semua tombol
keys-advice = Pilih tindakan, lalu tekan tombol barunya. Panah selalu menggeser.
press-a-key = Tekan tombol baru untuk “{ $action }”, atau Esc untuk batal.
key-taken = { $key } sudah dipakai untuk “{ $action }”. Tekan yang lain, atau Esc.
key-reserved = { $key } tak bisa dipakai. Tekan yang lain, atau Esc.

## Help

good-to-know = Perlu diketahui
help-saved = Tiap langkah tersimpan. Tutup jendela kapan saja.
help-undo = Urungkan sejauh yang kamu mau, bahkan melewati “Game Baru”.
help-corner = Banyak pemain menjaga ubin terbesarnya di satu sudut.
help-merge-once = Ubin bergabung sekali per langkah.
help-merge-repeat = Ubin gabungan bisa bergabung lagi dalam langkah yang sama.
help-score-value = Tiap gabungan memberi poin senilai ubinnya.
help-score-merge = Tiap penggabungan memberi { $points }.
help-score-sum = Skormu adalah total nilai ubin di papan.
help-new-tiles = Tiap langkah menambah ubin 2, atau 4 (peluang { $percent }%).
help-blocked = Begitu juga langkah yang tak menggeser apa pun.
help-end = Game selesai saat tak ada langkah lagi, jadi kamu bisa lanjut setelah menang.
help-end-target = Game selesai saat kamu menang, atau tak ada langkah lagi.

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = Papan
layer-middle = Lapisan tengah
empty-cell = kosong
place = baris { $row }, kolom { $column }
place-in-row = baris { $row }, petak { $cell }
said-row = Baris { $number }: { $cells }.
said-column = Kolom { $number }: { $cells }.
said-no-row = Papan ini tidak punya baris { $number }.
said-no-column = Papan ini tidak punya kolom { $number }.
said-no-board = Tidak ada papan di layar ini.
said-edge = Tepi papan.
said-word = { $text }.
said-made = Terbentuk { $tiles }.
said-new-tile = Ubin baru { $tile } di { $place }.
said-blocked = { $way }: buntu.
said-undone = Diurungkan.
said-score = Skor { $score }. Rekor { $best }.
said-graded = { $way }: { $grade }.
said-offer = Tekan { $key } untuk “{ $action }”.
said-button = Ada tombol “{ $action }”, yang bisa dicapai dengan Shift+Tab.
said-selected = Dipilih.
said-landing = Ada tanda plus di { $place }.
said-active = Sedang dipakai
said-rules = Aturan
reader-keys = { $board } membacakan papan, { $row } dan seterusnya membacakan baris, { $column } dan seterusnya membacakan kolom, dan { $screen } membacakan skor atau layar. { $explore } berpindah antarpetak, dan Tab menuju tombol.
with-arrows = { $modifier } dengan panah

## Notices. A $reason is one of the causes below.

dismiss = Tutup
and-more = dan { $count } lagi
not-saving = Kemajuan tidak tersimpan: { $reason }. Kamu bisa terus bermain, dan penyimpanan berlanjut begitu memungkinkan.
no-backup = Game kamu tersimpan, tapi cadangannya tidak: { $reason }.
busy = Menunggu game tersimpan. Tombol yang kamu tekan sekarang akan diproses berurutan.
busy-saving = Disk sedang sibuk. Kamu bisa terus bermain, dan langkahmu disimpan begitu disk merespons.
other-game = Game lain, dengan { $points }, disimpan dari jendela lain atau lewat perintah. Kedua game tetap ada.
open-it = Buka
gnome-game = Kamu punya game di GNOME 2048, dengan { $points }.
continue-it = Lanjutkan
imported = Game diimpor
exported = Diekspor ke { $file }
code-copied = { $code } disalin. Siapa pun yang menempelkannya di 2048 akan memulai game yang sama.
no-code = Game dari posisi susunan sendiri tidak punya kode tantangan. Ekspor saja game ini.
challenge-begun = Tantangan dimulai
nothing-started = Tidak ada yang dimulai: { $cause }.
not-a-code = itu bukan papan, rekaman, atau kode tantangan seperti 1020-0EXR
mistyped-code = kode tantangan itu salah ketik: cocokkan dengan aslinya
newer-code = kode tantangan itu untuk mode yang memerlukan 2048 versi lebih baru
choose-game = Impor game
no-dialog = Dialog file tidak bisa dibuka: xdg-desktop-portal tidak berjalan, dan zenity tidak terpasang. Lihat iced-2048 --help untuk melakukannya dari terminal.
files-games = Game
files-pictures = Gambar
files-all = Semua file
damaged-restored = Ada file simpanan yang rusak ({ $reason }). Keadaan baik terakhir sudah dipulihkan dari cadangan. File yang rusak disimpan di { $file }
damaged-lost = Ada file simpanan yang rusak ({ $reason }). Tidak ada cadangan yang utuh. File yang rusak disimpan di { $file }
left-alone = { $file } tidak diubah: { $reason }.
missing-game = Game tersimpan { $file } hilang.
game-not-moved = Game tetap di tempat semula: { $reason }.
bad-setting = { $file }, baris { $line }: { $reason }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = galat tak terduga ({ $error })
cause-not-found = file itu tidak ada
cause-no-permission = izin ditolak
cause-disk-full = disk penuh
cause-disk-read-only = disk hanya bisa dibaca
cause-file-in-the-way = ada file di tempat yang seharusnya folder
cause-folder = itu folder, atau bukan file biasa
cause-bad-file-name = namanya terlalu panjang, atau tidak diizinkan
cause-cut-short = isinya terpotong
cause-cannot-write = tidak bisa menulis { $file }: { $reason }
cause-locked = sedang dipakai oleh 2048 lain yang berjalan
cause-read-only = file hanya bisa dibaca
cause-link-loop = tautannya berputar tanpa ujung
cause-both-unwritable = file dan cadangannya hanya bisa dibaca, atau tidak terbaca
cause-unreadable = tidak bisa dibaca
cause-too-large = ukurannya melebihi batas { $limit }
cause-not-text = isinya bukan teks UTF-8 atau UTF-16
cause-newer = ditulis oleh 2048 versi lebih baru (format { $version })
cause-unknown-mode = ada salah ketik, atau perlu 2048 versi lebih baru: { $reason }
cause-empty = isinya kosong
cause-no-version = tidak ada versi yang valid
cause-too-many-keys = kunci dan nilainya jauh lebih banyak daripada file simpanan biasa
cause-syntax = ada yang salah tulis di sini
cause-line = baris { $line }
cause-at = { $place }: { $reason }

## Causes: games

cause-not-a-tile = { $text } bukan ubin: pakai 0 untuk petak kosong, atau hasil perpangkatan 2, dari 2 sampai { $most }
cause-not-a-size = { $text } bukan ukuran papan: pakai 3 sampai 8; BARISxKOLOM, dengan sisi 2 sampai 8 dan minimal 8 petak; atau { $names }
cause-row-count = papan terdiri dari 2 sampai 8 baris, seperti 2,2,0/0,4,0/0,0,0, tapi yang ini punya { $count }. Lapisan kubus dipisahkan dengan //
cause-ragged = baris 1 punya { $first } petak, tapi baris { $row } punya { $cells }. Semua baris harus sama panjang, atau membentuk heksagon (baris berisi 3, 4, 5, 4, dan 3 petak)
cause-layers = papan berlapis, dengan // sebagai pemisah, harus membentuk kubus (3 lapis 3×3)
cause-empty-board = papan kosong: game memerlukan minimal satu ubin
cause-high-score = skor { $score } terlalu tinggi: batasnya { $most }
cause-not-rules = { $text } bukan nama aturan: pakai { $names }
cause-not-a-direction = { $text } bukan arah di papan ini: pakai { $names }
cause-too-many-undone = langkah yang diurungkan lebih banyak daripada yang ada
cause-moves-differ = langkah-langkahnya tidak menghasilkan papan dan skornya
cause-garbled-tiles = data ubin barunya kacau
cause-size-or-shape = harus ada salah satu: ukuran atau bentuk
cause-shape-differs = papannya { $shape }, tapi ukuran atau bentuknya berbeda
cause-impossible-move = langkah { $number } ({ $letter }) tidak mungkin
cause-not-a-seed = { $text } bukan seed
cause-best-size-or-shape = rekor harus punya salah satu: ukuran atau bentuk
cause-position-over = tidak ada langkah di posisi { $board }
cause-bad-position = posisi { $number } tidak valid
cause-no-position = posisi saat ini tidak ada

## Causes: importing and exporting

cause-picture-not-game = itu gambar, bukan game tersimpan
cause-cannot-import = tidak bisa mengimpor { $file }: { $reason }
cause-no-web-game = isinya hanya { $text }: tidak ada game yang berlangsung di laman itu, atau itu bukan edisi klasik game web
cause-not-a-game = itu bukan game hasil ekspor, rekaman 2048verse, papan, simpanan GNOME 2048, atau gameState dari game web
cause-two-boards = bisa diartikan sebagai dua papan: { $reason }
cause-flat-list = { $count } petak dalam satu daftar membentuk { $rows }×{ $columns } atau { $columns }×{ $rows }
cause-not-square = ada { $count } petak dalam satu daftar, yang tidak membentuk persegi 3×3 sampai 8×8
cause-brackets = tanda kurungnya tidak berpasangan, atau tidak semua barisnya berupa daftar
cause-list-gap = ada celah di daftar, yang belum tentu berarti petak atau baris; tulis 0 di sana
cause-heading = baris pertamanya bisa berupa judul tabel atau baris kosong; hapus, atau tulis 0 di sana
cause-ruled-lines = teks di antara dua garis tabel bisa berarti satu atau beberapa baris
cause-outer-separator = tiap baris diawali atau diakhiri pemisah, yang belum tentu berarti kolom kosong; tulis 0 di sana, atau hapus pemisahnya
cause-blank-edge = baris atau kolom terakhirnya kosong, dan belum tentu bagian dari papan; tulis 0 di sana, atau hapus
cause-dashes = baris keduanya bisa berupa garis tabel atau baris kosong; tulis --- atau 0 di sana
cause-line-count = setelah ukuran seharusnya ada { $rows } baris papan dan satu skor, tapi ada { $lines } baris teks
cause-not-a-score = { $text } bukan skor
cause-size-differs = ukurannya { $size }, tapi baris-barisnya membentuk { $shape }
cause-bad-game-state = itu bukan gameState yang valid
cause-cells-missing = petaknya tidak memenuhi papan { $side }×{ $side }
cause-too-many-moves = isinya melebihi batas { $most } langkah
cause-bad-opening = ubin awalnya salah: { $reason }
cause-one-missing = kurang satu
cause-one-cell = keduanya ada di satu petak
cause-bad-move = langkah { $number } salah: { $reason }
cause-nothing-slides = tidak ada yang bisa bergeser ke arah itu
cause-tile-on-tile = ubin barunya menimpa ubin lain
cause-tile-off-board = ubin barunya di luar papan
cause-odd-tile = ubin barunya bukan 2 atau 4
cause-not-a-digit = { $text } bukan digit yang dipakai dalam rekaman
cause-replay-mode = rekaman 2048verse hanya memuat game dengan aturan klasik di papan persegi panjang
cause-replay-start = rekaman 2048verse harus dimulai dari dua ubin baru, sedangkan game ini tidak
cause-not-drawn = gambar tidak bisa dibuat

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key } tidak berpengaruh di bawah [{ $table }]: pindahkan ke atas baris itu
cause-near-setting = { $name } bukan pengaturan: maksudmu { $key }?
cause-not-a-setting = { $name } bukan pengaturan, jadi tidak berpengaruh
cause-must-be = { $key } harus berisi { $allowed }
cause-allowed-name = nama dalam tanda kutip, seperti "midnight"
cause-key-reserved = { $name } tidak bisa memakai { $key }, yang dikhususkan untuk fungsi lain
cause-key-taken = { $name } tidak bisa memakai { $key }, yang sudah dipakai { $other }
cause-allowed-volume = bilangan bulat dari 0 (mati) sampai 100
cause-allowed-switch = true atau false
cause-allowed-percentage = persentase bulat dari { $least } sampai { $most }
cause-allowed-key = tombol dalam tanda kutip, seperti "z", "Space", atau "F2", atau "default"
cause-allowed-words = salah satu dari { $words }

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = tidak ada tema yang bisa dipakai
cause-reserved-name = nama ini tidak boleh dipakai; ganti nama filenya
cause-theme-loop = tema saling mewarisi tanpa ujung: { $names }
cause-theme-chain = lebih dari { $most } tema mewarisi secara berantai
cause-near-theme = { $text } bukan tema: maksudmu { $name }?
cause-not-a-theme = { $text } bukan tema: pakai { $names } atau tema lain dari `iced-2048 theme list`
cause-not-a-color = { $text } bukan warna; pakai 3, 4, 6, atau 8 digit heksadesimal, nama CSS, rgb(), atau hsl()
cause-key-belongs = kunci ini seharusnya di bawah [{ $table }]
cause-near-key = kunci tidak dikenal; maksudmu { $key }?
cause-unknown-key = kunci tidak dikenal; pakai { $keys }
cause-key-twice = kunci ini ditulis dua kali
cause-not-a-table = tulis ini sebagai tabel: [{ $key }]
cause-not-a-tile-key = bukan ubin; pakai hasil perpangkatan 2: 2, 4, 8, 16, dan seterusnya
cause-not-quoted = ini harus berupa teks dalam tanda kutip
cause-long-line = ini harus satu baris, maksimal { $most } karakter
cause-bare-color = tulis warna dalam tanda kutip, seperti { $example }: # tanpa kutip mengawali komentar
cause-value-for-table = ada nilai di tempat yang seharusnya tabel
cause-too-deep = susunannya bersarang terlalu dalam untuk skema warna
cause-slot-missing = { $key } tidak ada; skema memerlukan base00 sampai base0F
cause-tinted8 = itu skema tinted8, sedangkan yang bisa diimpor hanya skema base16 dan base24
cause-no-theme-file = { $name } tidak punya file
cause-name-taken = nama ini sudah dipakai lagi; tema yang dihapus ada di { $folder }
cause-extended = tema ini harus tetap ada karena diwarisi oleh { $name }
cause-cannot-move = tidak bisa dipindahkan: { $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = tidak bisa memakai gambar { $name }: { $reason }
cause-bad-font = tidak bisa memakai font { $name }: { $reason }
cause-outside = letaknya di luar folder tema
cause-no-file = file { $file } tidak ada
cause-not-a-font = itu bukan font TrueType atau OpenType
cause-font-not-installed = tidak ada font terpasang dengan nama itu
cause-no-digits = tidak memuat angka 0 sampai 9
cause-damaged = filenya rusak
cause-damaged-picture = gambarnya rusak
cause-not-a-picture = itu bukan file PNG, JPEG, GIF, atau WebP
cause-too-many-pixels = ukurannya { $size } piksel, sedangkan batasnya { $most } megapiksel
cause-too-much-memory = memerlukan memori lebih dari { $most } MiB
cause-font-licence = pembuatnya melarang penyebaran, jadi zip hanya mencantumkan namanya
cause-not-overwritten = itu bukan zip, jadi tidak ditimpa
cause-too-many-files = isinya lebih dari { $most } file
cause-damaged-or-too-many = filenya rusak, atau isinya lebih dari { $most } file
cause-entry-outside = di dalamnya ada { $name }, yang terletak di luar foldernya
cause-entry-link = di dalamnya ada { $name }, yang berupa tautan
cause-entry-locked = di dalamnya ada { $name }, yang memerlukan kata sandi
cause-unpacks-too-large = setelah diekstrak, ukurannya melebihi batas { $limit }
cause-wrong-size = zip rusak: ada file di dalamnya yang ukurannya tidak sesuai keterangan
cause-zip-without-theme = tidak berisi tema, yaitu file .toml
cause-several-themes = berisi beberapa tema, seperti { $one } dan { $other }; namai zip sesuai tema yang ingin diimpor
cause-not-a-zip = filenya rusak, atau bukan file zip
