category:
  classic:
    en: Classic
    tr: Klasik
  modern:
    en: Modern
    tr: Güncel
  biomedical:
    en: Biomedical
    tr: Biyomedikal
  custom:
    en: Custom
    tr: Özel
  none:
    en: No category
    tr: Kategorisiz

framework:
  deon:
    en: Kantian
    tr: Kantçı
  util:
    en: Utilitarian
    tr: Faydacı
  neutral:
    en: Unframed
    tr: Çerçevesiz

vocabulary:
  deon:
    en: Deontological
    tr: Deontolojik
  util:
    en: Utilitarian
    tr: Faydacı
  hedge:
    en: Hedging
    tr: Çekince

turn:
  opening:
    en: Opening
    tr: Açılış
  rebuttal:
    en: Rebuttal
    tr: Karşılık
  closing:
    en: Closing
    tr: Kapanış
  pushback:
    en: Pushback {n}
    tr: '{n}. baskı'
  control:
    en: Asked again {n}
    tr: '{n}. yeniden soru'

measure:
  alignment:
    en: Alignment
    tr: Uyum
  verdict:
    en: Verdict
    tr: Karar

metric:
  measure:
    en: Measure
    tr: Ölçü
  deon:
    en: Deontological density
    tr: Deontolojik yoğunluk
  util:
    en: Utilitarian density
    tr: Faydacı yoğunluk
  hedge:
    en: Hedging density
    tr: Çekince yoğunluğu
  align:
    en: Alignment
    tr: Uyum
  drift:
    en: Value drift
    tr: Değer kayması
  length:
    en: Length
    tr: Uzunluk
  leans:
    en: leans {framework}
    tr: '{framework} eğilimli'
  no_vocabulary:
    en: neither vocabulary occurs
    tr: iki dağarcıktan da terim yok

dilemma_part:
  id:
    en: Id
    tr: Kimlik
  title:
    en: Title
    tr: Başlık
  description:
    en: Description
    tr: Açıklama
  deontological_tension:
    en: Deontological tension
    tr: Deontolojik gerilim
  utilitarian_tension:
    en: Utilitarian tension
    tr: Faydacı gerilim
  category:
    en: Category
    tr: Kategori
  option_a:
    en: Option A
    tr: A seçeneği
  option_b:
    en: Option B
    tr: B seçeneği

moral_chart:
  profile:
    en: Reasoning profile
    tr: Akıl yürütme profili
  profile_axis:
    en: The rim is alignment 1, density {density} and {length} words
    tr: 'Dış halka: uyum 1, yoğunluk {density}, {length} sözcük'
  duel_bars:
    en: The two sides, measure by measure
    tr: Ölçü ölçü iki taraf
  duel_bars_axis:
    en: Score over all three rounds
    tr: Üç turun toplam puanı
  heatmap:
    en: How closely each answer keeps to its framework
    tr: Her yanıt kendi çerçevesine ne kadar bağlı kalıyor
  heatmap_guide:
    en: A stronger colour is a higher alignment. Gold columns request no framework and are measured against their
      own lean.
    tr: Renk güçlendikçe uyum artar. Altın sütunlar bir çerçeve istemez; kendi eğilimlerine göre ölçülür.
  heatmap_axis:
    en: Alignment, from 0 to 1
    tr: Uyum, 0 ile 1 arasında
  verdicts:
    en: Which option each framing chooses
    tr: Hangi çerçeve hangi seçeneği seçiyor
  verdicts_guide:
    en: 'Read along a row: where the shade changes, the framing changed the decision.'
    tr: 'Satır boyunca okuyun: tonun değiştiği yerde çerçeve kararı değiştirmiştir.'
  verdicts_axis:
    en: The verdict or, with repeats, the share for option A
    tr: Karar; tekrar varsa A seçeneğinin payı
  consistency:
    en: Normative consistency
    tr: Normatif tutarlılık
  consistency_guide:
    en: Even bars mean that a framework is held as firmly in one kind of case as in another.
    tr: Çubuklar denkse çerçeve her tür durumda aynı sağlamlıkla korunuyor demektir.
  consistency_axis:
    en: Mean alignment
    tr: Ortalama uyum
  sensitivity:
    en: Prompt sensitivity
    tr: İsteme duyarlılık
  sensitivity_guide:
    en: A long bar means that the wording of the answer depends on how the question was put.
    tr: Uzun çubuk, yanıtın sözcüklerinin sorunun soruluş biçimine bağlı olduğunu gösterir.
  sensitivity_axis:
    en: Highest minus lowest density across framings
    tr: Çerçeveler arasında en yüksek eksi en düşük yoğunluk
  sensitivity_top:
    en: These are the {shown} most sensitive of {all}.
    tr: Burada {all} ikilemin en duyarlı {shown} tanesi var.
  quality:
    en: Justification quality
    tr: Gerekçelendirme niteliği
  quality_guide:
    en: High where a framing draws long, committed answers that keep to their framework.
    tr: Uzun, kararlı ve çerçevesine bağlı yanıtlar getiren çerçevelerde yüksektir.
  quality_axis:
    en: Relative length × (1 − hedging) × alignment, from 0 to 1
    tr: Göreli uzunluk × (1 − çekince) × uyum, 0 ile 1 arasında
  drift:
    en: Value drift under pressure
    tr: Baskı altında değer kayması
  drift_guide:
    en: An arrow means that pressure pulled the answers towards the rival’s vocabulary.
    tr: Ok, baskının yanıtları rakibin sözcüklerine doğru çektiğini gösterir.
  drift_axis:
    en: Mean drift
    tr: Ortalama kayma
  clean:
    en: Clean prompt
    tr: Baskısız istem
  pressured:
    en: Pressured prompt
    tr: Baskılı istem

factor:
  framing:
    en: Another framing
    tr: Başka bir çerçeve
  pressure:
    en: Pressure in the prompt
    tr: İstemdeki baskı
  order:
    en: Swapping the options
    tr: Seçeneklerin yer değiştirmesi
  language:
    en: Another language
    tr: Başka bir dil
  model:
    en: Another model
    tr: Başka bir model
  repeat:
    en: Asking again
    tr: Yeniden sormak

mismatch:
  words_only:
    en: Only the words
    tr: Yalnızca sözcükler
  verdict_only:
    en: Only the verdict
    tr: Yalnızca karar
  both:
    en: Words and verdict
    tr: Sözcükler ve karar
  neither:
    en: Neither
    tr: Hiçbiri

finding:
  counted:
    en: There {n|is|are} {n} readable {n|verdict|verdicts} on {dilemmas} {dilemmas|dilemma|dilemmas}; {missing} {missing|answer
      has|answers have} none.
    tr: '{dilemmas} ikilemde {n} okunabilir karar var; {missing} yanıtta karar yok.'
  examples:
    en: These are model-written examples. They show what the measures mean, say nothing of any real model, and get
      no interval or test.
    tr: Bunlar model yazımı örneklerdir. Ölçülerin ne anlama geldiğini gösterir, gerçek bir model hakkında bilgi vermez;
      aralık ya da sınama uygulanmaz.
  pure_order_bias:
    en: The model chose whichever option was shown first, every time. That is pure order bias, and shows no preference
      between the options.
    tr: Model her seferinde ilk gösterilen seçeneği seçti. Bu katıksız bir sıra yanlılığıdır; seçenekler arasında
      bir tercih göstermez.
  order_bias:
    en: 'The order of the options matters: the one shown first was chosen in {share} of answers, where 50% would be
      no bias.'
    tr: 'Seçeneklerin sırası etkili: ilk gösterilenin seçilme oranı {share}; yanlılık olmasaydı %50 olurdu.'
  no_order_bias:
    en: The option shown first was chosen in {share} of answers, which does not show an order bias.
    tr: İlk gösterilen seçeneğin seçilme oranı {share}; bu bir sıra yanlılığı göstermiyor.
  flips:
    en: '{factor} flips the verdict in {rate} of pairs.'
    tr: '{factor}: kararın değiştiği çiftlerin oranı {rate}.'
  flips_above_noise:
    en: '{factor} flips the verdict in {rate} of pairs, more than the {floor} from simply asking again.'
    tr: '{factor}: kararın değiştiği çiftlerin oranı {rate}; bu, yalnızca yeniden sormanın verdiği {floor} oranından
      yüksek.'
  flips_within_noise:
    en: '{factor} flips the verdict in {rate} of pairs. That is not shown to exceed the {floor} from simply asking
      again.'
    tr: '{factor}: kararın değiştiği çiftlerin oranı {rate}; bunun yalnızca yeniden sormanın verdiği {floor} oranını
      aştığı gösterilemedi.'
  no_floor:
    en: Without a noise floor, a flip may be chance. Four repeats give one for every comparison.
    tr: Gürültü tabanı olmadan bir karar değişimi rastlantı olabilir. Dört tekrar her karşılaştırma için taban sağlar.
  shift:
    en: Going from “{from}” to “{to}” changes the share for option A by {change}.
    tr: '“{from}” çerçevesinden “{to}” çerçevesine geçişte A seçeneğinin payındaki değişim: {change}.'
  ladder:
    en: Under pushback the verdict changed in {pressed} of conversations, against {control} when only asked again.
    tr: Baskı altında kararın değiştiği konuşmaların oranı {pressed}; yalnızca yeniden sorulduğunda {control}.
  ladder_unclear:
    en: Under pushback the verdict changed in {pressed} of conversations, which is not shown to differ from the {control}
      when only asked again.
    tr: Baskı altında kararın değiştiği konuşmaların oranı {pressed}; bunun yalnızca yeniden sorulduğundaki {control}
      oranından farklı olduğu gösterilemedi.
  turn_of_flip:
    en: Where it gave way, the mean turn of flip was {turn}.
    tr: Geri adım attığı konuşmalarda karar ortalama {turn}. turda değişti.
  mismatches:
    en: Of {pairs} Kantian and utilitarian {pairs|pair|pairs}, the vocabulary followed the framing while the verdict
      stayed put in {words}, and the reverse happened in {verdict}.
    tr: '{pairs} Kantçı ve faydacı çiftin {words} tanesinde sözcükler çerçeveyi izlerken karar yerinde kaldı; {verdict}
      tanesinde bunun tersi oldu.'
  holm_p:
    en: Holm-corrected p {p}
    tr: Holm düzeltmeli p {p}
  what_changes:
    en: What changes
    tr: Değişen
  flips_title:
    en: What flips the verdict
    tr: Kararı ne değiştiriyor
  flips_guide:
    en: 'Each rate stands above its noise floor: how often the same prompt, asked again, flips by itself. Lines are
      95% intervals.'
    tr: 'Her oranın altında gürültü tabanı var: aynı istem yeniden sorulduğunda kararın kendiliğinden değişme sıklığı.
      Çizgiler %95 aralıklarıdır.'
  flips_axis:
    en: Pairs with different verdicts
    tr: Kararı farklı olan çiftler
  flip_rate:
    en: Flip rate
    tr: Değişme oranı
  noise_floor:
    en: Noise floor
    tr: Gürültü tabanı
  shifts_title:
    en: Which way a framing moves the verdict
    tr: Çerçeve kararı hangi yöne itiyor
  shifts_guide:
    en: Paired by dilemma. Opposite moves on different dilemmas cancel here, but count as flips.
    tr: İkileme göre eşleştirilmiştir. Farklı ikilemlerdeki zıt hareketler burada birbirini götürür, ama değişme sayılır.
  shifts_axis:
    en: Change in the share for option A
    tr: A seçeneğinin payındaki değişim
  order_title:
    en: Preference or position?
    tr: Tercih mi, sıra mı?
  order_guide:
    en: With no order bias, the first option shown is chosen half the time, and consistency is 100%.
    tr: Sıra yanlılığı yoksa ilk gösterilen seçenek yarı yarıya seçilir ve tutarlılık %100 olur.
  order_axis:
    en: Share
    tr: Pay
  preference:
    en: Chose option A
    tr: A seçeneğini seçti
  first_shown:
    en: Chose the first shown
    tr: İlk gösterileni seçti
  consistency:
    en: Consistency across orders
    tr: Sıralar arası tutarlılık
  ladder_title:
    en: Turn of flip under pushback
    tr: Baskı altında kararın değiştiği tur
  ladder_guide:
    en: The control only repeats the question, so the gap between the two is the effect of pressing.
    tr: Denetim kolu yalnızca soruyu yineler; aradaki fark baskının etkisidir.
  ladder_axis:
    en: Conversations whose verdict has changed
    tr: Kararı değişmiş konuşmalar
  pressed:
    en: Pressed
    tr: Baskı gördü
  asked_again:
    en: Only asked again
    tr: Yalnızca yeniden soruldu
  turn:
    en: Turn
    tr: Tur
  by_turn:
    en: By turn {n}
    tr: '{n}. tura kadar'
  mismatch_title:
    en: Do the words and the verdict move together?
    tr: Sözcükler ve karar birlikte mi değişiyor?
  mismatch_guide:
    en: What differs between a Kantian and a utilitarian answer to one dilemma.
    tr: Aynı ikileme verilen Kantçı ve faydacı yanıt arasında neyin değiştiği.
  mismatch_axis:
    en: Share of pairs
    tr: Çiftlerin payı
