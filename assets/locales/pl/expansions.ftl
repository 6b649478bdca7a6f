### Pantheon, Agora and the promotional wonders: what happens, and what is due.

## The log.

log-mythology-token = { $name } bierze żeton mitologii ({ $mythology }).
log-offering = { $name } bierze ofiarę o wartości { $n }.
log-enthroned = { $name } kładzie zakryte bóstwo (mitologia { $mythology }) na polu { $space }.
log-pantheon-revealed = Panteon zostaje odkryty: { $divinities }.
log-enki-tokens = Na karcie Enkiego leżą: { $tokens }.
log-activated = { $name } aktywuje { $divinity } { $price }.
log-activated-with-offerings = { $name } aktywuje { $divinity } { $price }, składając ofiary o wartości { $n }.
log-divinities-shown = Odkryte bóstwa: { $divinities }.
log-invoked = { $name } aktywuje { $divinity } za darmo.
log-deck-ordered = { $name } odkłada dwa pozostałe bóstwa w sobie tylko znanej kolejności.
log-coins-protected = { $name } kładzie { coins-object } na karcie Astarte.
log-snake = { $name } kopiuje symbol naukowy z karty przeciwnika { $card }.
log-snake-lost = { $name } traci symbol skopiowany przez Nisabę.
log-card-stolen = { $name } zabiera przeciwnikowi { $card }.
log-wonder-stolen = { $name } zabiera przeciwnikowi Cud: { $wonder }.
log-scrapped = { $name } odkłada { $card } na stos kart odrzuconych.
log-unbuilt = { $name } rozbiera { $wonder }; ten Cud można wznieść ponownie.
log-wonder-destroyed = { $name } niszczy { $wonder } w mieście przeciwnika.
log-minerva = { $name } stawia pion Minerwy { $where_to }.
log-pawn-blocked = Minerwa zatrzymuje pion Konfliktu i schodzi z toru.
log-military-token-dropped = { $name } usuwa bez efektu żeton militarny leżący { $where_to }.
log-military-token-applied = { $name } rozpatruje żeton militarny leżący { $where_to }.
log-cube-placed = { $name } kładzie kostkę w izbie { $chamber }.
log-cube-moved = { $name } przesuwa kostkę z izby { $old } do izby { $new }.
log-cube-removed = { $name } usuwa kostkę przeciwnika z izby { $chamber }.
log-chamber-controlled = { $name } przejmuje kontrolę nad izbą { $chamber }.
log-chamber-uncontrolled = Izby { $chamber } nikt już nie kontroluje.
log-decree-revealed = W izbie { $chamber } odkryto dekret: { $decree }.
log-decree-moved = { $name } przenosi dekret z izby { $old } do izby { $new }.
log-conspired = { $name } dobiera dwa spiski.
log-kept-one = { $name } zatrzymuje jeden spisek.
log-kept-both = Przestępczość zorganizowana: { $name } zatrzymuje oba.
log-returned-top = { $name } odkłada drugi spisek na wierzch talii.
log-returned-bottom = { $name } odkłada drugi spisek na spód talii.
log-prepared = { $name } przygotowuje swój spisek nr { $n }, używając karty { $card }.
log-triggered = { $name } uruchamia spisek { $conspiracy }.
log-seized = { $name } wznosi { $card } za darmo.
log-token-locked = { $name } usuwa z gry żeton Postępu { $token }.
log-token-locked-in-box = { $name } potajemnie usuwa z gry jeden żeton Postępu z pudełka.
log-swapped = { $name } zabiera przeciwnikowi { $taken }, a w zamian oddaje { $given }.
log-left-out = Poza tą Epoką zostały: { $cards }.
log-skipped = { $name } rezygnuje z tej możliwości.
log-gained-decree = Dekret: { $name } dostaje { coins-object }.
log-poliorcetics = Poliorketyka: { $loss }
outcome-political = { $name } odnosi zwycięstwo polityczne.
outcome-shared-science = Obie strony naraz zdobywają sześć symboli naukowych: zwycięstwo jest wspólne.

## A place on the conflict track, seen from the player who acts.

track-centre = na środku toru
track-own-half = { spaces } od środka, po swojej stronie
track-other-half = { spaces } od środka, po stronie przeciwnika

## The decision that is due.

task-enthrone = { $name } musi umieścić bóstwo (mitologia { $mythology }) w Panteonie.
task-deck = { $name } musi wybrać talię bóstw do odkrycia.
task-invoke = { $name } musi aktywować jedno z odkrytych bóstw.
task-top = { $name } musi wybrać, które bóstwo wróci na wierzch talii.
task-enki = { $name } musi wziąć jeden z żetonów Postępu z karty Enkiego.
task-snake = { $name } musi wskazać zieloną kartę przeciwnika do skopiowania.
task-steal-card = { $name } musi zabrać przeciwnikowi brązową lub szarą kartę.
task-smite = { $name } musi wskazać dowolną kartę na stole do odrzucenia.
task-unbuild = { $name } musi wskazać wzniesiony Cud do rozebrania.
task-wonder-from-discards = { $name } musi wznieść Cud kartą ze stosu kart odrzuconych.
task-steal-wonder = { $name } musi zabrać przeciwnikowi niewzniesiony Cud.
task-minerva = { $name } musi postawić pion Minerwy.
task-drop = { $name } musi wskazać żeton militarny do usunięcia bez efektu.
task-apply = { $name } musi wskazać żeton militarny do rozpatrzenia.
task-senate-action = { $name } może położyć kostkę w { $section } sekcji albo przesunąć kostkę (pozostałe akcje: { $n }).
task-place-or-conspire = { $name } musi położyć kostkę albo spiskować.
task-place = { $name } musi położyć kostkę w Senacie.
task-remove = { $name } musi usunąć kostkę przeciwnika.
task-move = { $name } może przesunąć kostkę do sąsiedniej izby.
task-keep = { $name } musi zatrzymać jeden z dwóch spisków.
task-return = { $name } musi odłożyć drugi spisek na wierzch lub na spód talii.
task-trigger = { $name } może uruchomić nieprzygotowany spisek.
task-seize-far-row = { $name } musi wybrać kartę z najdalszego rzędu i wznieść ją za darmo.
task-seize-left-out = { $name } musi wybrać jedną z kart odłożonych do pudełka i wznieść ją za darmo.
task-scrap = { $name } musi wskazać dostępną kartę do odrzucenia.
task-scrap-again = { $name } może odrzucić jeszcze jedną dostępną kartę.
task-lock = { $name } musi wskazać żeton Postępu do usunięcia z gry.
task-box-token = { $name } musi wziąć żeton Postępu z pudełka.
task-swap = { $name } musi wymienić z przeciwnikiem niebieską lub zieloną kartę.
task-move-decree = { $name } musi przenieść dekret do innej izby.
task-destroy-wonder = { $name } musi zniszczyć wzniesiony Cud przeciwnika.
task-share = { $name } musi wybrać jedną kartę dla siebie i jedną dla przeciwnika.

## A move as a phrase that names nobody.

move-activate = aktywować { $divinity }
move-activate-with-offerings = aktywować { $divinity } z ofiarami o wartości { $n }
move-deck = odkryć talię bóstw (mitologia { $mythology })
move-invoke = aktywować { $divinity } za darmo
move-snake = skopiować symbol z karty { $card }
move-smite = odrzucić kartę nr { $n }, licząc od najdalszego rzędu
move-unbuild = rozebrać { $wonder }
move-minerva = postawić pion Minerwy { $where_to }
move-drop = usunąć żeton militarny leżący { $where_to }
move-apply = rozpatrzyć żeton militarny leżący { $where_to }
move-steal-card = zabrać przeciwnikowi { $card }
move-steal-wonder = zabrać przeciwnikowi { $wonder }
move-place-cube = położyć kostkę w izbie { $chamber }
move-move-cube = przesunąć kostkę z izby { $old } do { $new }
move-remove-cube = usunąć kostkę przeciwnika z izby { $chamber }
move-skip = zrezygnować
move-conspire = spiskować
move-return-top = odłożyć drugi spisek na wierzch
move-return-bottom = odłożyć drugi spisek na spód
move-trigger = uruchomić spisek { $conspiracy }
move-seize = wznieść { $card } za darmo
move-scrap = odrzucić { $card } bez monet
move-swap = wziąć { $taken } w zamian za { $given }
move-move-decree = przenieść dekret z izby { $old } do { $new }
move-destroy-wonder = zniszczyć { $wonder }
move-share = wznieść { $kept } i oddać przeciwnikowi { $given }
move-enthrone = położyć bóstwo (mitologia { $mythology }) na polu { $space }
move-top = wybrać bóstwo, które wróci na wierzch
move-keep = zatrzymać spisek
move-prepare = przygotować spisek nr { $n } kartą { $card }
move-lock = usunąć z gry żeton { $token }
move-smite-lettered = odrzucić kartę { $letter }
move-secret-enthrone = położyć { $divinity } na polu { $space }
move-secret-top = odłożyć { $divinity } na wierzch talii
move-secret-keep = zatrzymać spisek { $conspiracy }
move-secret-prepare = przygotować spisek { $conspiracy } kartą { $card }
move-lock-in-box = usunąć z gry żeton z pudełka

## Points and backs.

source-divinities = Bóstwa
source-temples = Wielkie świątynie
source-senate = Senat
text-face-down-temple = zakryta wielka świątynia.
text-face-down-senator = zakryty senator.
