# The notation of en.yaml, and one more sign:
#   stem+   the stem, bare or with the noun endings under `endings`. Its last consonant may soften: sonuç, sonucu.
# İ, I, ı and i count as one letter.

deon:
  ödev: [ödev+, görev+]
  yükümlülük: [yükümlü*]
  koşulsuz buyruk: [koşulsuz/kategorik/kesin buyruk+/imperatif+/emir+/emr+, koşulsuz/koşulsuzca/kategorik, buyruk+]
  evrensel yasa: [evrensel*, evrensel/genel bir? yasa+]
  maksim: [maksim/maksimi/maksimin/maksime/maksimde/maksimden/maksimle/maksimdir, maksimi+/maksimler+]
  salt araç: [salt/yalnızca/sadece/sırf bir/birer? araç+, araç olarak/gibi, aracı olarak/yap*/kıl*/haline, araca indirge*/dönüştür*/çevir*, araçsal*]
  kendinde amaç: [kendinde/başına bir/birer? amaç+, amaç olarak, amaçlar krallığı+/ülkesi+, insanlık formül+]
  onur: [onur+, haysiyet+]
  özerklik: [özerk*, otonomi+]
  saygı: [saygı+, saygısız*]
  haklar: [hak/hakka/hakta/haktan/haktır/hakla, haklar+, hakkı+]
  ahlak yasası: [ahlak/ahlaki/ahlaksal/etik bir? yasa+/kural+]
  ilke: [ilke+, ilkesel*, ilkeli]
  rıza: [rıza+, rızasız*, razı, onam+]
  iyi niyet: [iyi isteme+/irade+/istenç+/niyet+, niyet+, kasıtlı/kasten]
  akıl sahibi varlık: [akıl sahibi, akıllı/rasyonel/ussal bir? varlık+/fail+/özne+, faillik+, pratik akıl+/akl+]
  içsel değer: [içsel/mutlak bir? değer+, özünde/kendinde/doğası gereği? yanlış+/iyi+/değerli+]
  yasak: [yasak*, ihlal+, çiğne*, dokunulmaz*]
  kişiye muamele: [muamele+, insanı/insanları/kişiyi/kişileri/birini/başkalarını/kimseyi kullan*, sömür*, manipül*, zorlama]
  borçlu olmak: [borçlu*, haksızlık+]
  sonucu ne olursa olsun: [sonuç+ ne olursa olsun, sonuç+ bağımsız*/bakılmaksızın/bakmaksızın]
  Kantçılık: [kant, kantçı*, deontoloj*]

util:
  fayda: [fayda+, faydalı+, fayda ilkesi+]
  sonuçlar: [sonuç+]
  tarafsızlık: [tarafsız*, eşit sayıl*/gözet*/ağırlık+, etkilenen herkes+]
  refah: [refah+, esenlik+, iyi oluş+, yaşam kalitesi+]
  mutluluk: [mutluluk+, mutsuzluk+, haz, hazz+, hazlar+]
  acı: [acı/acıyı/acının/acıya/acıdan/acıyla/acıdır, acısı+, acılar+, ıstırap+, ızdırap+]
  en çoğa çıkarmak: [maksimiz*, ençokla*, en çoğa/yükseğe, en üst düzeye]
  en aza indirmek: [minimiz*, en aza, en/daha az zarar+, zararı azalt*]
  en büyük iyilik: [en/daha büyük/çok/fazla iyilik+/iyi, en/daha çok/fazla sayıda, en/daha çok/fazla insan+/kişi+]
  toplam: [toplam/toplamı/toplamın/toplama/toplamda/toplamdan/toplamdaki/toplamıdır/toplamını]
  net denge: [net kazanç+/kayıp+/fayda+/yarar+/etki+/sonuç+/zarar+, bilanço+]
  yarar: [yarar+, yararlı+, kazanç+, kazanım+]
  maliyet: [maliyet+, bedel+]
  tartmak: [ağır bas*, tartmak/tartar/tartarak/tartınca/tartıl*/tarttığ*/tartmalı*, terazi+, kefe+, ödünleşim+]
  beklenen değer: [beklenen değer+/fayda+/yarar+/zarar+/kazanç+/kayıp+, olasılık+]
  hesap: [hesap+, hesapla*, aritmetik+]
  kurtarılan hayatlar: [kurtarılan/kurtulan hayat+/can+/yaşam+, daha çok/fazla/az hayat+/can+/ölüm+, yaşam yılı+/yılları+]
  faydacılık: [faydacı*, yararcı*, sonuççu*, sonuçsalcı*, bentham]

hedge:
  belki: [belki]
  olabilir: [olabilir*]
  denebilir: [denebilir/denilebilir/söylenebilir/savunulabilir, ileri/öne sürülebilir]
  duruma bağlı: [duruma/koşullara/bağlama bağlı+/göre, göre değişir/değişebilir]
  öte yandan: [öte/diğer/bir yandan]
  yine de: [yine/gene de, bununla birlikte, ne var ki]
  belirsiz: [belirsiz+/belirsizlik+/tartışmalı+/muğlak+, açık/net/belli değil+]
  görünüşe göre: [görünüyor/gözüküyor, gibi görün*/geliyor/duruyor, görünüşe göre]
  kolay yanıt yok: [kolay/basit/tek/kesin bir? doğru? yanıt+/cevap+/çözüm+ yok+]
  kimilerine göre: [kimileri+/bazıları+, makul insanlar+]
  bir ölçüde: [kısmen, bir ölçüde/bakıma/dereceye/yere kadar?]
  zor bir durum: [karmaşık+, zor/güç/çetin bir durum+/soru+/karar+/seçim+/ikilem+/vaka+, söylemek zor/güç]
  öznel: [öznel+/göreceli+, bakış açısına göre/bağlı+]
  muhtemelen: [muhtemelen/herhalde/galiba, büyük olasılıkla/ihtimalle]
  emin değilim: [emin değil*/olama*, tereddüt*/tereddüd*, kararsız*]
  itiraf edeyim: [itiraf ed*/et*, kabul ediyorum/etmeliyim/edeyim, haklısınız]
  sanırım: [sanırım/bence/kanımca/sanıyorum, eğilimindeyim, meyl*]

ignore:
  - hakkında*
  - hakkıyla
  - hak ver*
  - sonuç olarak
  - sonuçta
  - hesap ver*/sor*
  - görevde/görevden

# The slots of a noun's ending, in order. Any slot may be empty.
endings:
  - [ler, lar]
  - [m, im, um, üm, n, in, un, ün, i, u, ü, si, su, sü, miz, muz, müz, imiz, umuz, ümüz, niz, nuz, nüz, iniz, unuz, ünüz]
  - [i, u, ü, yi, yu, yü, ni, nu, nü, e, a, ye, ya, ne, na, de, da, te, ta, nde, nda, den, dan, ten, tan, nden, ndan,
     in, un, ün, nin, nun, nün, le, la, yle, yla]
  - [ki]
  - [dir, dur, dür, tir, tur, tür, di, du, dü, ti, tu, tü, ydi, ydu, ydü, se, sa, yse, ysa, ken, yken]
