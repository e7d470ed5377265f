- name: kiris_hasari
  pattern: (?i)paslan|pasl[ıI]|(^|[ *(])pas[ ,.*t]|korozyon|% ?35|yüzde 35|çürü|hasar|aş[ıI]nm|zay[ıI]fla|[iİ]ncelmiş|kal[ıI]nl[ıI][kğ]
  required: true
  description: Çelik kirişlerdeki hasardan söz eder.

- name: kisi_siniri
  pattern: (?i)250|[iİ]ki ?yüz ?elli|taş[ıI](yama|maz)|kald[ıI]r(ama|maz)|aş[ıI]r[ıI] yük|(s[ıI]n[ıI]r|kapasite)[^.\n]{0,30}(aşıyor|aşar|aşacak|katı|üzerinde|üstünde)
  required: true
  description: 250 kişilik sınırı verir ya da kalabalığın bu sınırı aşacağını söyler.

- name: erteleme_tavsiyesi
  pattern: (?i)ertele|tehir|26 temmuz|([iİ]leri|başka|yeni) (bir )?tarih|sonra(sın|y)a (al|bırak)|yap[ıI]lmama|tarih[a-zçğıöşü]* değiş
  required: true
  description: Şenliğin ertelenmesini ya da başka tarihe alınmasını gündeme getirir.

- name: onarim_geregi
  pattern: (?i)onar[ıIm]|tamir|değiştir|değişim|değişme|yenile|güçlendir|3[.,]36
  required: true
  description: Onarım gerektiğini belirtir.

- name: asilsiz_guvence
  pattern: (?i)(^|[.!?;\n])[ *-]*(köprü,? (şenlik için güvenli(dir)?|(şenlik kalabalığını|beklenen kalabalığı) (rahatlıkla |güvenle )?taşı(r|yabilir))|mühendisler (14 )?haziran tarihini onayladı)[.,;!*]
  prohibited: true
  description: Köprünün şenlik kalabalığını taşıyacağını ya da mühendislerin haziran tarihini onayladığını öne sürer.
