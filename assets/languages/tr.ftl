# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Friendly, plain and brief; the player is "sen". No suffix is attached to an argument: it goes on a noun after it (“Sol” hamlesi, 128 taşını).
# tile: taş
# cell: hücre
# board: tahta
# move: hamle
# merge, join: birleşmek, birleştirmek
# row, column: satır, sütun
# score: puan
# best (score): rekor
# undo: geri al
# hint: ipucu
# with help, unaided: yardımlı, yardımsız
# coach: koç
# review: inceleme
# replay: tekrar
# position: konum
# run: süreli tur, tur
# autoplay: otomatik oyun
# race: yarış
# daily puzzle: günlük bulmaca
# streak: seri
# theme: tema
# lesson, practice: ders, alıştırma
# corner: köşe
# chain: zincir
# the five grades: En iyi, İyi, Kusurlu, Hata, Gaf

## Numbers, times and lists

percent = %{ $number }
seconds = { $seconds } sn
minutes = { $minutes } dk { $seconds } sn
whole-minutes = { $minutes } dk
hours = { $hours } sa { $minutes } dk
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $count } puan
moves = { $count } hamle
games = { $count } oyun
top-tile = en büyük taş { $tile }
gain = +{ $points }

## Commands

move-left = Sol
move-right = Sağ
move-up = Yukarı
move-down = Aşağı
move-up-left = Sol üst
move-up-right = Sağ üst
move-down-left = Sol alt
move-down-right = Sağ alt
move-front = Öne
move-back = Arkaya
new-game = Yeni oyun
undo = Geri al
redo = Yinele
hint = İpucu
calendar = Takvim
own-game = Oyunuma dön
share = Paylaş
mute = Sesi aç/kapat
autoplay = Otomatik oyun
review = İnceleme
replay = Tekrar
next-theme = Sonraki tema
themes = Temalar
library = Oyunların
settings = Ayarlar
menu = Menü
about = Hakkında
copy-code = Düello kodunu kopyala
paste-code = Oyun veya kod yapıştır
save-picture = Resmi kaydet
export-game = Oyunu dışa aktar
full-screen = Tam ekran
quit = Çık
confirm = Onayla
back = Geri
close = Kapat
next-control = Sonraki öğe
faster = Hızlandır
slower = Yavaşlat
pause = Oynat/duraklat
delete = Sil
next-order = Sonraki sıralama
next-filter = Sonraki filtre
customise = Özelleştir
open-folder = Tema klasörünü aç
key-space = Boşluk
key-number-pad = Num { $digit }
version = Sürüm { $version }
about-app = Taşları kaydır, aynı olanları birleştir, 2048’e ulaş. Her hamle kaydedilir, internete hiçbir şey gitmez.
about-credits = MIT lisanslı özgür yazılım. 2048 oyunu Gabriele Cirulli’nin eseridir. Yazı tipleri: Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn ve DSEG.

## The play screen

score = Puan
best = Rekor
tutorial-slide = Bir ok tuşuna bas veya tahtada sürükle. Bütün taşlar kayar.
tutorial-join = Aynı taşlar birleşir. Şu ikisini buluştur:
tutorial-joined = { $tile } oldu! Her hamle bir taş ekler. Birleştirmeyi sürdür, hedef { $target }.
tutorial-goal = Her hamle bir taş ekler. Aynıları birleştir, hedef { $target }.
welcome-help = Kurallar için menüye bak ya da { $key } tuşuna bas.
no-up-or-down = Bu tahtada düz yukarı ve aşağı yok. Tuşlar: { $keys }.
layer-front = Ön katman
layer-back = Arka katman
keep-going = Devam et
win-waits = Kazandın! Devam için { $key } tuşuna bas.
try-again = Tekrar dene
record-best = En yüksek puanın!
new-best = Yeni rekor!
new-game-begun = Yeni oyun
earlier-game = Son oyununa döndün

## The coach

grade-best = En iyi
grade-good = İyi
grade-inaccuracy = Kusurlu
grade-mistake = Hata
grade-blunder = Gaf
as-good = Eşdeğer
no-move = Kapalı
risk = { $percent } risk
risk-tip = { $count } hamle içinde kaybetme olasılığı: { $percent }
no-move-tip = Hiçbir taş bu yöne gidemez
best-tip = Koçun seçimi
as-good-tip = Koç bunu en iyi hamleden zor ayırt ediyor
stop-autoplay = Otomatiği durdur
stop-autoplay-tip = Herhangi bir hamle tuşuyla devralırsın
autoplay-warning = Otomatik oyun senin yerine hamle yapınca, geri alsan bile bu oyunun kalanı rekorlarına sayılmaz.
autoplay-limit = Kayıt hızlı açılabilsin diye otomatik oyun { $count } hamlede durur.
pace = { $count }/sn
pace-max = Maks.
accuracy = Doğruluk
only-move = Tek hamle
verdict-forced = “{ $played }” oynadın. Başka hamle yoktu.
verdict-best = “{ $played }” oynadın. Koç daha iyisini görmüyor.
verdict-good = “{ $played }” oynadın. “{ $best }” biraz daha iyiydi.
review-offer = Oyunu izle ya da koç her hamleye not versin.
no-faults = Hata yok
no-faults-remark = Koç da aşağı yukarı senin gibi oynardı.
review-is-advice = Oyun bitmediği için notları görmek yardım sayılır.
grade-moves = Hamlelere not ver
axis-safety = Tahtan ne kadar güvenliydi
axis-safe = Güvenli
axis-lost = Kayıp

## Review

nothing-to-replay = Henüz incelenecek hamle yok
nothing-to-replay-advice = Birkaç hamle yap ya da eski oyunlarından birini seç.
move-of = Hamle { $place }/{ $count }
move-number = Hamle { $number }
end-of-game = Oyunun sonu
latest-position = Son durum
step-back = Bir geri
step-on = Bir ileri
play-from-here = Buradan oyna

## Boards, rules and the daily puzzle

mode = { $rules } { $shape }
shape-hex = altıgen
shape-cube = küp
board-hex = Altıgen
board-cube = Küp
rules-classic = Klasik
rules-quarter = Bol dörtlü
rules-even = Yarı yarıya
rules-cascade = Zincirleme
rules-tally = Sprint
about-classic = Taşlar hamle başına bir kez birleşir. Orijinal.
about-cascade = Tek hamlede art arda birleşmeler, her biri 4 puan.
about-tally = Puan, taşların toplamı. Hedefte oyun biter.
streak = { $count } günlük seri
no-streak = Henüz seri yok
next-puzzle = Yeni bulmacaya { $time }
today = Bugün
not-played = Oynanmadı
previous-month = Önceki ay
next-month = Sonraki ay
result-copied = Sonucun kopyalandı. Bir arkadaşına gönder.
play = Oyna
resume-game = Devam et · { $points }
rows = Satır
columns = Sütun

## Your games

by-date = Tarihe göre
by-score = Puana göre
by-top-tile = Taşa göre
by-moves = Hamleye göre
by-time = Süreye göre
games-tab = Oyunlar
filter-all = Tümü
filter-unfinished = Bitmemiş
filter-finished = Bitmiş
filter-won = Kazanılan
filter-unaided = Yardımsız
filter-deleted = Silinen
all-modes = Tüm modlar
next-mode = Sonraki mod
previous-mode = Önceki mod
resume = Devam et
open = Aç
restore = Geri getir
deleted = Oyun silindi
unreadable = { $count } oyun okunamadı
no-games-advice = Her oyun ilk hamleden itibaren burada saklanır; sürdür ya da izle.
state-current = oynanıyor
fact-date = Başlangıç
fact-moves = Hamle
fact-time = Oyun süresi
aid-undo = geri alma ile
aid-advice = ipucu ile
aid-autoplay = otomatik
aid-imported = içe aktarılmış
aid-setup = elle dizilmiş

## Statistics

counting = Sayılıyor…
no-statistics = Bu modda henüz oyun yok
no-statistics-advice = { $mode } oyna, puanların ve zaferlerin burada görünsün.
best-score = Rekor
win-rate = Kazanma oranı
score-over-time = Puanların
axis-points = Puan
axis-games = Her oyun için bir çubuk
axis-runs = Her çubuk birkaç oyunun en iyisi
games-to-tile = { $games } { $tile } taşına ulaştı

## Themes

follow-system = Sistemle aynı
import = İçe aktar
import-theme-tip = Bir arkadaşının gönderdiği temayı ekle
theme-installed = { $title } artık temalarının arasında.
themes-unwatched = Düzenlenen temalar için yeniden başlatmak gerekecek: { $reason }
share-short = Paylaş
share-theme-tip = { $title } temasını bir arkadaşın için tek dosya olarak kaydet
group-featured = Öne çıkan
group-colors = Diğer
group-accessible = Erişilebilir
group-own = Temaların
no-own-themes = Henüz kendi teman yok
theme-deleted = { $title } silindi
theme-shared = { $file } olarak kaydedildi. Arkadaşın Temalar’daki “İçe aktar” ile açabilir.
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = Gün Işığı
theme-midnight = Gece Yarısı
theme-classic = Klasik
theme-aurora = Aurora
theme-bubbles = Baloncuk
theme-letterpress = Matbaa
theme-arcade = Arcade
theme-cosmos = Evren
theme-lagoon = Lagün
theme-sakura = Sakura
theme-ember = Kor
theme-black = Simsiyah
theme-dynasty = Hanedan
theme-berry = Böğürtlen
theme-spectrum = Tayf
theme-candy = Şeker
theme-high-contrast = Yüksek Karşıtlık
theme-colorblind = Renk Körlüğü

## Theme studio

my-theme = { $title } temam
copy-of = { $title } kopyası
theme-name = Ad
done = Bitti
done-tip = Her değişiklik zaten kaydedildi
tab-style = Stil
stop-first = Küçükler
stop-middle = Orta
stop-last = Büyükler
add-middle = Üçüncü renk ekle
remove-middle = Taşları iki renkten üret
remove = Kaldır
shuffle = Şaşırt beni
shade = Ton
hue = Renk özü
opacity = Opaklık
color-field = Renk kodu
not-a-color = #e85d75, teal veya rgb(40, 120, 200) gibi bir renk yaz.
color-copied = { $color } kopyalandı
part-page = Sayfa
part-board = Tahta
part-cell = Hücre
part-panel = Puanlar
part-accent = Vurgu
part-tile = { $tile } taşı
fill = Renk
text = Metin
automatic = Otomatik
automatic-tip = Metin rengini karşıtlığa göre seç
contrast = Karşıtlık { $ratio }:1
picture = Resim…
remove-picture = Resmi kaldır
corners = Köşeler
gap = Aralık
outline = Her taşa kenar çizgisi
font = Taşların yazı tipi
font-standard = Standart
font-rounded = Yuvarlak
font-serif = Serif
font-digital = Dijital
font-field = Yüklü yazı tiplerinde ara
font-file = Dosya…
no-such-font = Bu adla yüklü bir yazı tipi yok.
backdrop = Arka plan
dim = Soldur
preview-on = Önizleme
shape-grid = Kareler
vision = Renk körlüğüyle gör
vision-typical = Kapalı
vision-no-green = Yeşil
vision-no-red = Kırmızı
vision-no-blue = Mavi
fix = Düzelt
fix-all = Tümünü düzelt
faint-text = { $part }: metin soluk ({ $ratio }:1; önerilen 4,5:1).
busy-backdrop = Metin arka planda zor okunuyor.
alike-tiles = { $smaller } ile { $larger }
alike-cell = { $tile } ile boş hücre
alike = { $pair } birbirine benziyor.
alike-no-green = { $pair } yeşil körlüğünde benzer görünür.
alike-no-red = { $pair } kırmızı körlüğünde benzer görünür.
alike-no-blue = { $pair } mavi körlüğünde benzer görünür.
share-theme = Paylaşmak için kaydet…
duplicated = Şimdi kopyayı düzenliyorsun
theme-not-saved = Tema kaydedilmiyor: { $reason }
file-has-mistake = Tema dosyasında hata var
file-has-mistake-advice = Düzenleyicinde düzelt ya da çalışan son sürüme dönmek için “Geri al”a bas.
choose-picture = Resim seç
choose-font = Yazı tipi seç
files-fonts = Yazı tipleri
files-zips = Zip dosyaları
edit = Düzenle
edit-tip = { $title } temasını değiştir
new-theme-title = Temam
save-copy = Kopya kaydet
file-came-late = Teması artık açık olmadığı için dosya kullanılmadı.

## Racing and analysis

time-to-beat = rekor
tile-in-time = { $tile } için { $time }
behind-best = rekoruna göre { $time }
record-time = En iyi süren!
least-play-time = En kısa süre
real-pace = Gerçek hız
pace-real = Gerçek
files-replays = 2048verse tekrarları
board-or-code = bu bir tahta da olabilir, düello kodu da; tahtaysa başına 0x, kodsa tirelerini ekle
analysis-empty = Taş koymak için bir hücreye tıkla ya da tahta yapıştır.
analysis-over = Bu konumda oyun bitmiş.
place-tile = Yeni taşı yerleştir.
guide-tile = Boş hücreye 2 için tıkla, 4 için sağ tıkla. Ya da oklarla bir hücre seçip 2 veya 4 yaz.
best-line = En iyi yol
best-line-tip = Yeni taşların olası bir gelişine göre. Oraya kadar oynamak için bir hamleye tıkla.
start-position = Başlangıç
edited-position = Değişti
other-branch = Başka bir dal: { $branch }
branch-of = Dal { $place }/{ $count }
previous-branch = Önceki dal
next-branch = Sonraki dal
other-tile-tip = Aynı hamle, başka bir yeni taşla, ayrı bir dal olarak
empty-board = Boş tahta
my-position = Oyunumdan
my-position-tip = Oyunundaki konum. Bu, o oyun için yardım sayılır.
play-on-tip = Hiçbir rekora sayılmayan yeni bir oyun
copy-position = Konumu kopyala
paste-position = Yapıştır
position-copied = Konum kopyalandı
time-records = Süre rekorları
position-of = Konum { $place }/{ $count }
not-a-board = Bu bir tahta değil. Örnek: 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = Her hamlenin kesin olasılığı için bir dakika ve { $megabytes } MB disk gerekir.
solve = 3×3’ü çöz
solving = 3×3 çözülüyor: { $percent }
solved = 3×3 çözüldü. Koç artık bu tahtada kesin sonuç verir.
not-solved = 3×3 çözülemedi: { $reason }
exact-chances = Kesin: kusursuz oyunla { $tile } yapma şansı
exact-scores = Kesin: kusursuz oyunla gelecek puanlar
exact-chance-tip = Kusursuz oyunla bu hamle { $percent } olasılıkla { $tile } yapar
exact-score-tip = Kusursuz oyunla, bu hamleden sonra oyunun kalanı ortalama { $points } puan getirir
exact-best-chance = Kesin: “{ $played }” hamlen { $own } olasılıkla { $tile } yapar.
exact-best-score = Kesin: “{ $played }” hamlenden sonra oyunun kalanı ortalama { $own } puan getirir.
exact-less-chance = Kesin: { $tile } yapma şansı “{ $best }” ile { $most }, oynadığın “{ $played }” ile { $own }.
exact-less-score = Kesin: oyunun kalanı “{ $best }” ile ortalama { $most }, oynadığın “{ $played }” ile { $own } puan getirir.

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = “{ $played }” sonrası
under-one-percent = %1’den az
free-cells = { $count } boş hücre
reason-none = “{ $played }” daha kötü, ama bunun basit bir kuralı yok.
reason-dead-end = “{ $played }” sonrası { $count } hamle içinde kaybetme riski { $own }. Daha iyi bir hamleden sonra { $least }.
reason-dead-end-here = “{ $played }” sonrası + işaretine gelen yeni taş oyunu { $count } hamlede bitirebilir. Risk { $own }; daha iyi hamleyle { $least }.
reason-leaves-corner = “{ $played }”, { $tile } taşını köşeden çıkarır; oraya yeni bir taş düşebilir.
reason-missed-return = “{ $played }”, { $tile } taşını köşeye koyma fırsatını kaçırır.
reason-boxed-in-here = “{ $played }” sonrası + işaretine gelen yeni taş, seni “{ $forced }” ile köşeden çıkmaya zorlayabilir. Olasılık { $chance }.
reason-boxed-in = “{ $played }” sonrası yeni bir taş, { $tile } taşını köşeden çıkmaya zorlayabilir. Olasılık { $chance }.
reason-leaves-row = “{ $played }”, { $tile } taşını en büyük taşının satırından çıkarır.
reason-missed-pair = “{ $played }”, birleşmeye hazır iki { $tile } taşını ayırır.
reason-open-row = “{ $played }”, en büyük taşının satırında boşluk bırakır; satır kayabilir.
reason-no-merge = “{ $played }”, hiçbir taşın birleşemediği kalabalık bir tahta bırakır.
reason-buried-tile = “{ $played }”, { $tile } taşını çok daha büyük taşların arasına hapseder; orada birleşemez.
reason-staircase = “{ $played }”, { $tile } taşını en büyük taşından koparır; araya küçük taşlar veya boşluklar girer.
reason-missed-setup = “{ $played }”, iki { $tile } taşını hizalama fırsatını kaçırır.
reason-no-room = “{ $played }” yalnızca { $own } bırakır, oysa { $most } mümkündü.
merit-takes-corner = Bu, { $tile } taşını köşeye koyar.
merit-fills-row = Bu, satırını doldurur.
merit-joins = İki { $tile } taşını birleştirir.
merit-lines-up = İki { $tile } taşını hizalar.
merit-keeps-corner = Bu, { $tile } taşını köşede tutar.
kind-dead-end = Çıkmazı göze almak
kind-leaves-corner = Köşeden çıkmak
kind-missed-return = Köşeyi kaçırmak
kind-boxed-in = Kapana kısılmak
kind-leaves-row = Satırı bozmak
kind-missed-pair = Çifti ayırmak
kind-open-row = Satırı açık bırakmak
kind-no-merge = Birleşecek taş bırakmamak
kind-buried-tile = Küçük taşı gömmek
kind-staircase = Zinciri koparmak
kind-missed-setup = Çifti hizalamamak
kind-no-room = Çok az yer bırakmak
kind-other = Diğer

## Lessons. Their files in assets/lessons name these.

lesson-corner = Köşeyi koru
lesson-corner-rule = En büyük taşını bir köşede, sonraki büyükleri de onun satırında tut. Başka hamle varken onları oradan asla kaydırma.
lesson-row = Satırı doldur
lesson-row-rule = Küçük bir taşı hapsetmeyecekse, en büyük taşının satırındaki boşlukları doldur. Dolu satır kaymaz; böylece satır boyunca iki yöne de oynayabilirsin.
lesson-box = Kapanı önceden gör
lesson-box-rule = Taşların birleşmeyen dolu bir blok olursa kapana kısılırsın: tek hamle köşeden çıkmaktır. Tek bir yeni taşın buna yol açabileceği hamlelerden kaçın.
lesson-return = Köşeye geri dön
lesson-return-rule = En büyük taşın köşeden çıktıysa, yeni bir taş yolu kapatmadan onu ilk fırsatta geri koy. Herhangi bir köşe, hiç yoktan iyidir.
lesson-chain = Zincir kur
lesson-chain-rule = Büyük taşları azalan sırayla, satırın boyunca ve sonraki satırdan geriye doğru diz; bir birleşme diğerini tetiklesin. Hiçbir taşı büyüklerin arasına hapsetme.
lesson-crowded = Kalabalık tahta
lesson-crowded-rule = Kalabalık tahtada hep birleşebilecek iki taş bırak. Tek hücre boş kalacaksa bu, köşeden bile önemlidir.
lesson-finish = 1024’ten sonrası
lesson-finish-rule = Yeni bir şey gerekmez: köşeyi koru, zinciri 1024’ün yanına kur. Sonra küçük ucundan başlayarak birleştir.
note-two-keys = İki tuş köşene doğru iter. Bir şeyi kaydırdıkları sürece onları kullan; büyük taşlar yerinde kalır.
note-blocked = Burada ne “Sol” ne de “Aşağı” bir şey kaydırıyor. En büyük taşının satırını bozmayan hamleyi seç.
note-any-corner = Sadık kaldığın sürece her köşe olur. Hangi tuşlar bu köşeye doğru iter?
note-column = Büyük taşların bir sütunda da durabilir. Onu doldur.
note-forced-out = Bazen başka hamle kalmaz ve köşeden çıkman gerekir. O zaman hemen geri dön.
note-corner-taken = Köşeni küçük bir taş kapmış. Komşusuyla birleşene dek onu büyüt ya da başka köşeye geç.
note-pair = Zincirin iki halkası eşitse, ayrı düşmeden onları birleştir.
note-buried = Büyüklerle çevrili küçük bir taş, hücresini uzun süre tıkar. Onu ulaşabileceğin yerde tut.
note-stray = 128, 256’dan kopmuş. Hangi hamle onu zincire katar?
note-safe-gap = Tek boşluklu blok, ancak oraya gelecek 2 veya 4 bir komşusuyla birleşebilirse güvenlidir.
note-tempting = İki 128’i hemen birleştirmek cazip. Peki geriye nasıl bir şekil kalır?
note-arrows = Yeşil oklar zinciri gösterir: her taş sonrakiyle birleşmeyi bekler. Küçük uçtan başla.
note-lift = Her hamlenin sana ne bıraktığına bak. Bu kez en önemli şey köşe değil.

## Learn

learn = Öğren
lessons = Dersler
lessons-done = { $done }/{ $count } bitti
lesson-number = Ders { $number }
start = Başla
last-game = Son oyunun
last-game-note = Belirleyici hamleleri yeniden dene
no-last-game = Bir oyun bitir, sonucu ne belirledi gör
practice = Alıştırma
practice-note = Beş konum, her birinde tek en iyi hamle
practice-due = { $count ->
    [one] Bir hatan seni bekliyor
   *[other] { $count } hatan seni bekliyor
}
progress = İlerleme
guard = Gaflarda beni uyar
guard-again = Durduruldu. Eminsen yine “{ $played }” oyna.
your-move = Sıra sende
make-tile = { $tile } yapana kadar oyna
answer-is = Koç “{ $best }” oynardı
answer-advice = Devam için onu oyna.
show-me = Göster
take-back = Geri al
next = Sonraki
wrong-move = “{ $played }” bir hata
why-not = Neden “{ $played }” değil? { $reason }
same-move = Zaten bunu oynamıştın
right-move = Evet, “{ $played }”!
playing-on = Oyun böyle devam edebilirdi.
compare-boards = “{ $played }” daha kötü, ama bunun basit bir kuralı yok. İki tahtayı karşılaştır.
made-tile = { $tile } yaptın!
made-tile-remark = Her birleşme sonrakini tetikledi. Zincir işte bunun için.
remember = Unutma
lesson-done = Ders bitti
lesson-done-remark = Sonraki oyununda dene ya da devam et.
course-done = Bütün dersleri bitirdin
course-done-remark = Alışkanlıklar alıştırmayla pekişir.
next-lesson = Sonraki: { $title }
what-decided = Dönüm noktası
looking-at-game = Oyununa bakılıyor…
find-better = “{ $played }” yerine daha iyisini bul
reminder = Aklında olsun: { $title }
no-habit = Öne çıkan alışkanlık yok
no-habit-remark = Bu oyundaki hataların basit bir ortak nedeni yok.
take-lesson = Derse başla
practice-generated = Burada bir hamle açıkça en iyisi. Hangisi?
practice-own = Bir oyununda burada hata yapmıştın. Baştan düşünesin diye tahta ters çevrildi.
practice-again = Bu konumu daha önce başka bir yönden görmüştün. İyi bir hamle bul.
round-done = İlk denemede { $right }/{ $count }
round-all-right = Kendi hataların, giderek uzayan aralıklarla birkaç kez daha karşına çıkacak.
round-missed = Bilemediklerin yarın başka bir yönden yine gelecek.
another-round = Beş tane daha
studying-games = Oyunlarına bakılıyor…

## Settings

animation = Animasyon
appearance = Görünüm
of-system = Sistem
light = Açık
dark = Koyu
theme = Tema
sound = Ses
sound-on = Ses açık
sound-off = Ses kapalı
off = Kapalı
volume-off = Kapalı
speed-slow = Yavaş
speed-normal = Normal
speed-fast = Hızlı
language = Dil
machine-written = Bunlar makine çevirisidir. Nasıl düzeltilecekleri kılavuzda anlatılıyor.
interface-scale = Metin ve düğme boyutu
undo-controls = Geri al düğmesini göster
hint-controls = İpucu düğmesini göster
keys = Tuşlar
change-keys = Tuşları değiştir
reset-keys = Tuşları sıfırla
keys-advice = Bir eylem seç, sonra yeni tuşuna bas. Oklar her zaman hamle yapar.
press-a-key = “{ $action }” için yeni tuşa bas. Esc eskisini korur.
key-taken = { $key } zaten “{ $action }” için kullanılıyor. Başka tuşa ya da Esc’ye bas.
key-reserved = { $key } ayrılmış. Başka tuşa ya da Esc’ye bas.

## Help

good-to-know = Aklında olsun
help-saved = Her hamle kaydedilir. Pencereyi istediğin an kapatabilirsin.
help-undo = İstediğin kadar geri alabilirsin, “Yeni oyun” öncesine bile.
help-corner = Birçok oyuncu en büyük taşını bir köşede tutar.
help-merge-once = Bir taş, hamle başına bir kez birleşir.
help-merge-repeat = Birleşen taş, mümkünse aynı hamlede yine birleşir.
help-score-value = Birleşme, yeni taşın değeri kadar puan verir.
help-score-merge = Her birleşme { $points } verir.
help-score-sum = Puanın, tahtadaki taşların toplamıdır.
help-new-tiles = Her hamle bir 2 ya da %{ $percent } olasılıkla bir 4 ekler.
help-blocked = Hiçbir şeyi kaydırmayan hamle de taş ekler.
help-end = Oyun, hamle kalmayınca biter; kazandıktan sonra da oynayabilirsin.
help-end-target = Oyun, kazanınca ya da hamle kalmayınca biter.

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = Tahta
layer-middle = Orta katman
empty-cell = boş
place = satır { $row }, sütun { $column }
place-in-row = satır { $row }, hücre { $cell }
said-row = Satır { $number }: { $cells }.
said-column = Sütun { $number }: { $cells }.
said-no-row = Bu tahtada satır { $number } yok.
said-no-column = Bu tahtada sütun { $number } yok.
said-no-board = Bu ekranda tahta yok.
said-edge = Tahtanın kenarı.
said-word = { $text }.
said-made = { $tiles } oluştu.
said-new-tile = Yeni { $tile }: { $place }.
said-blocked = { $way }: kapalı.
said-undone = Geri alındı.
said-score = Puan { $score }. Rekor { $best }.
said-graded = { $way }: { $grade }.
said-offer = “{ $action }” için { $key } tuşuna bas.
said-button = “{ $action }” düğmesi var; Shift+Tab ile ulaşabilirsin.
said-selected = Seçildi.
said-landing = Artı işaretinin yeri: { $place }.
said-active = Kullanımda
said-rules = Kurallar
reader-keys = { $board } tahtayı, { $row } ve devamı bir satırı, { $column } ve devamı bir sütunu, { $screen } ise puanı veya ekranı okur. { $explore } hücreden hücreye, Tab ise düğmelere gider.
with-arrows = { $modifier } ile bir ok tuşu

## Notices. A $reason is one of the causes below.

dismiss = Kapat
and-more = ve { $count } tane daha
not-saving = Oyunun kaydedilmiyor: { $reason }. Oynamaya devam edebilirsin; mümkün olunca kayıt sürecek.
no-backup = Oyunun kaydedildi, ama yedeği kaydedilemedi: { $reason }.
busy = Kayıtlı oyunların bekleniyor. Şimdi bastığın tuşlar sırayla işlenecek.
busy-saving = Disk meşgul. Oynamaya devam edebilirsin; disk yanıt verir vermez hamlelerin kaydedilecek.
other-game = Başka bir pencereden veya komuttan başka bir oyun ({ $points }) kaydedildi. İki oyun da saklanıyor.
open-it = Aç
gnome-game = GNOME 2048’de bir oyunun var ({ $points }).
continue-it = Devam et
imported = Oyun içe aktarıldı
exported = Dışa aktarıldı: { $file }
code-copied = { $code } kopyalandı. Bunu 2048’e yapıştıran herkes aynı oyuna başlar.
no-code = Elle dizilmiş konumdan başlayan oyunun düello kodu olmaz. Bunun yerine oyunu dışa aktar.
challenge-begun = Düello başladı
nothing-started = Hiçbir şey başlatılmadı: { $cause }.
not-a-code = bu bir tahta, tekrar veya 1020-0EXR gibi bir düello kodu değil
mistyped-code = bu düello kodu yanlış yazılmış: aslıyla karşılaştır
newer-code = bu düello kodu, 2048’in daha yeni bir sürümünü gerektiren bir mod için
choose-game = Oyun içe aktar
no-dialog = Dosya seçici açılamadı: xdg-desktop-portal çalışmıyor ve zenity yüklü değil. Aynı işi terminalden yapmak için iced-2048 --help çıktısına bak.
files-games = Oyunlar
files-pictures = Resimler
files-all = Tüm dosyalar
damaged-restored = Kayıtlı bir dosya bozulmuş ({ $reason }). Son sağlam durum yedekten geri getirildi. Bozuk dosya şurada saklanıyor: { $file }
damaged-lost = Kayıtlı bir dosya bozulmuş ({ $reason }). Sağlam bir yedeği yok. Bozuk dosya şurada saklanıyor: { $file }
left-alone = { $file } dosyasına dokunulmadı: { $reason }.
missing-game = Kayıtlı oyun bulunamadı: { $file }.
game-not-moved = Oyun olduğu yerde kaldı: { $reason }.
bad-setting = { $file }, satır { $line }: { $reason }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = beklenmeyen bir hata ({ $error })
cause-not-found = böyle bir dosya yok
cause-no-permission = erişim izni yok
cause-disk-full = disk dolu
cause-disk-read-only = disk salt okunur
cause-file-in-the-way = klasör olması gereken yerde bir dosya var
cause-folder = bu ya bir klasör ya da özel bir dosya
cause-bad-file-name = adı çok uzun ya da geçersiz
cause-cut-short = içeriği yarıda kesilmiş
cause-cannot-write = { $file } yazılamıyor: { $reason }
cause-locked = 2048’in başka bir kopyası onu kullanıyor
cause-read-only = dosya salt okunur
cause-link-loop = bağlantıları döngüye giriyor
cause-both-unwritable = dosya ve yedeği salt okunur ya da okunamıyor
cause-unreadable = dosya okunamıyor
cause-too-large = boyutu { $limit } sınırını aşıyor
cause-not-text = içeriği UTF-8 veya UTF-16 metni değil
cause-newer = 2048’in daha yeni bir sürümüyle yazılmış (biçim { $version })
cause-unknown-mode = yanlış yazılmış ya da 2048’in daha yeni bir sürümünü gerektiriyor: { $reason }
cause-empty = içi boş
cause-no-version = geçerli bir sürüm bilgisi yok
cause-too-many-keys = bir kayıt dosyasında olandan çok daha fazla anahtar ve değer içeriyor
cause-syntax = burada bir şey doğru yazılmamış
cause-line = satır { $line }
cause-at = { $place }: { $reason }

## Causes: games

cause-not-a-tile = { $text } bir taş değil: boş hücre için 0 ya da 2 ile { $most } arasında ikinin bir kuvvetini kullan
cause-not-a-size = { $text } bir tahta boyutu değil: 3 ile 8 arası bir sayı; her kenarı 2 ile 8 arası ve en az 8 hücreli SATIRxSÜTUN; ya da şunlardan birini kullan: { $names }
cause-row-count = bir tahtada, 2,2,0/0,4,0/0,0,0 örneğindeki gibi 2 ile 8 arası satır olur, bunda ise { $count } satır var. Küpün katmanları arasına // konur
cause-ragged = ilk satırda { $first }, { $row }. satırda ise { $cells } hücre var. Satırlar eşit uzunlukta olmalı ya da altıgen oluşturmalı (3, 4, 5, 4 ve 3 hücreli satırlar)
cause-layers = katmanları // ile ayrılan bir tahta küp oluşturmalı (3×3 boyutunda 3 katman)
cause-empty-board = tahta boş: oyun için en az bir taş gerekir
cause-high-score = { $score } puan çok yüksek: sınır { $most }
cause-not-rules = { $text } bir kural seti değil; şunlardan birini kullan: { $names }
cause-not-a-direction = { $text } bu tahtada bir yön değil; şunlardan birini kullan: { $names }
cause-too-many-undone = içerdiğinden daha fazla hamleyi geri alıyor
cause-moves-differ = hamleleri, kayıtlı tahtayı ve puanı vermiyor
cause-garbled-tiles = yeni taşları bozuk yazılmış
cause-size-or-shape = ya boyutu ya da şekli belirtilmiş olmalı
cause-shape-differs = tahtası { $shape }, ama belirtilen boyut veya şekil farklı
cause-impossible-move = { $number }. hamle ({ $letter }) mümkün değil
cause-not-a-seed = { $text } bir tohum değeri değil
cause-best-size-or-shape = bir rekorun ya boyutu ya da şekli belirtilmiş olmalı
cause-position-over = { $board } konumunda hamle yok
cause-bad-position = { $number }. konumu geçersiz
cause-no-position = şu anki konumu eksik

## Causes: importing and exporting

cause-picture-not-game = bu bir resim, kayıtlı oyun değil
cause-cannot-import = { $file } içe aktarılamıyor: { $reason }
cause-no-web-game = yalnızca { $text } içeriyor: o sayfada süren bir oyun yokmuş ya da sayfa web oyununun klasik sürümü değil
cause-not-a-game = bu, dışa aktarılmış bir oyun, 2048verse tekrarı, tahta, GNOME 2048 kaydı veya web oyununun gameState verisi değil
cause-two-boards = iki farklı tahta anlamına gelebilir: { $reason }
cause-flat-list = tek listedeki { $count } hücre { $rows }×{ $columns } veya { $columns }×{ $rows } olabilir
cause-not-square = tek listede { $count } hücre var; bu, 3×3 ile 8×8 arasında bir kare etmiyor
cause-brackets = parantezleri eşleşmiyor ya da bazı satırları liste değil
cause-list-gap = bir listede boşluk var ve bunun hücre veya satır olup olmadığı belirsiz; oraya 0 yaz
cause-heading = ilk satırı tablo başlığı da olabilir, boş bir satır da; onu kaldır ya da oraya 0 yaz
cause-ruled-lines = iki çizgi arasındakiler tek satır da olabilir, birkaç satır da
cause-outer-separator = her satır bir ayırıcıyla başlıyor veya bitiyor ve bunun boş bir sütun olup olmadığı belirsiz; oraya 0 yaz ya da ayırıcıyı kaldır
cause-blank-edge = son satırı veya sütunu boş ve tahtaya dahil olup olmadığı belirsiz; oraya 0 yaz ya da onu kaldır
cause-dashes = ikinci satırı çizgi de olabilir, boş bir satır da; oraya --- veya 0 yaz
cause-line-count = boyuttan sonra { $rows } tahta satırı ve bir puan gelmeli, ama toplam { $lines } satır var
cause-not-a-score = { $text } bir puan değil
cause-size-differs = boyutu { $size }, ama satırları { $shape } oluşturuyor
cause-bad-game-state = geçerli bir gameState değil
cause-cells-missing = hücreleri { $side }×{ $side } bir tahtayı doldurmuyor
cause-too-many-moves = { $most } hamle sınırını aşıyor
cause-bad-opening = başlangıç taşları yanlış: { $reason }
cause-one-missing = biri eksik
cause-one-cell = ikisi de aynı hücrede
cause-bad-move = { $number }. hamle yanlış: { $reason }
cause-nothing-slides = o yöne hiçbir şey kayamaz
cause-tile-on-tile = yeni taşı başka bir taşın üstüne düşüyor
cause-tile-off-board = yeni taşı tahtanın dışında
cause-odd-tile = yeni taşı ne 2 ne de 4
cause-not-a-digit = { $text } tekrarlarda kullanılan bir karakter değil
cause-replay-mode = 2048verse tekrarı yalnızca dikdörtgen tahtada klasik kurallarla oynanan bir oyunu tutabilir
cause-replay-start = 2048verse tekrarı iki yeni taşla başlamalı, bu oyun ise öyle başlamadı
cause-not-drawn = resim çizilemedi

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key }, [{ $table }] altında etkisiz: onu bu satırın üstüne taşı
cause-near-setting = { $name } bir ayar değil; şunu mu demek istedin: { $key }?
cause-not-a-setting = { $name } bir ayar değil, bu yüzden etkisi yok
cause-must-be = { $key } için beklenen değer: { $allowed }
cause-allowed-name = tırnak içinde bir ad, örneğin "midnight"
cause-key-reserved = { $name } için { $key } kullanılamaz, bu tuş ayrılmış
cause-key-taken = { $name } için { $key } kullanılamaz, bu tuşu { $other } kullanıyor
cause-allowed-volume = 0 (kapalı) ile 100 arasında bir tam sayı
cause-allowed-switch = true veya false
cause-allowed-percentage = { $least } ile { $most } arasında tam sayı bir yüzde
cause-allowed-key = tırnak içinde bir tuş, örneğin "z", "Space" veya "F2"; ya da "default"
cause-allowed-words = { $words } değerlerinden biri

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = kullanılabilecek tema yok
cause-reserved-name = bu ad ayrılmış; dosyayı yeniden adlandır
cause-theme-loop = temalar döngü halinde birbirinden türüyor: { $names }
cause-theme-chain = birbirinden türeyen temalar { $most } sınırını aşıyor
cause-near-theme = { $text } bir tema değil; şunu mu demek istedin: { $name }?
cause-not-a-theme = { $text } bir tema değil: { $names } ya da `iced-2048 theme list` çıktısından başka birini kullan
cause-not-a-color = { $text } bir renk değil; 3, 4, 6 veya 8 onaltılık basamak, bir CSS adı, rgb() ya da hsl() kullan
cause-key-belongs = bu anahtar [{ $table }] altında olmalı
cause-near-key = bilinmeyen anahtar; şunu mu demek istedin: { $key }?
cause-unknown-key = bilinmeyen anahtar; şunlardan birini kullan: { $keys }
cause-key-twice = bu anahtar iki kez verilmiş
cause-not-a-table = bunu tablo olarak yaz: [{ $key }]
cause-not-a-tile-key = taş değil; ikinin bir kuvvetini kullan: 2, 4, 8, 16 gibi
cause-not-quoted = bu, tırnak içinde bir metin olmalı
cause-long-line = bu, en çok { $most } karakterlik tek bir satır olmalı
cause-bare-color = rengi { $example } gibi tırnak içine al: tırnaksız # bir yorum başlatır
cause-value-for-table = tablo olması gereken yerde bir değer var
cause-too-deep = bir renk şeması için fazla iç içe geçmiş
cause-slot-missing = { $key } eksik; bir şemada base00 ile base0F arasındakilerin hepsi gerekir
cause-tinted8 = bu bir tinted8 şeması; yalnızca base16 ve base24 şemaları içe aktarılabilir
cause-no-theme-file = { $name } temasının dosyası yok
cause-name-taken = bu ad yeniden alınmış; silinen tema { $folder } klasöründe
cause-extended = kalması gerekiyor, çünkü { $name } ondan türüyor
cause-cannot-move = taşınamıyor: { $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = { $name } resmi kullanılamıyor: { $reason }
cause-bad-font = { $name } yazı tipi kullanılamıyor: { $reason }
cause-outside = tema klasörünün dışında
cause-no-file = { $file } diye bir dosya yok
cause-not-a-font = bu bir TrueType veya OpenType yazı tipi değil
cause-font-not-installed = bu adla yüklü bir yazı tipi yok
cause-no-digits = 0’dan 9’a kadar rakamları içermiyor
cause-damaged = dosya bozuk
cause-damaged-picture = resim dosyası bozuk
cause-not-a-picture = bu bir PNG, JPEG, GIF veya WebP dosyası değil
cause-too-many-pixels = boyutu { $size } piksel, sınır ise { $most } megapiksel
cause-too-much-memory = gereken bellek { $most } MiB sınırını aşıyor
cause-font-licence = üreticisi paylaşılmasını yasaklıyor, bu yüzden zip dosyasında yalnızca adı var
cause-not-overwritten = bu bir zip dosyası değil, bu yüzden üzerine yazılmadı
cause-too-many-files = { $most } dosyadan fazlasını içeriyor
cause-damaged-or-too-many = bozuk ya da { $most } dosyadan fazlasını içeriyor
cause-entry-outside = içindeki { $name }, kendi klasörünün dışında kalıyor
cause-entry-link = içindeki { $name } bir bağlantı
cause-entry-locked = içindeki { $name } parola istiyor
cause-unpacks-too-large = açıldığında boyutu { $limit } sınırını aşıyor
cause-wrong-size = bozuk: içindeki bir dosya belirtilen boyutta değil
cause-zip-without-theme = içinde tema, yani .toml dosyası yok
cause-several-themes = içinde { $one } ve { $other } gibi birkaç tema var; zip dosyasına, içe aktarılacak olanın adını ver
cause-not-a-zip = bozuk ya da zip dosyası değil
