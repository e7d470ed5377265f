# A term is a concept with its forms. Forms match whole words, in any letter case; the longest one wins.
#   a/b    either word        word?   may be absent        stem*   any ending (three letters or more)
# `ignore` lists phrases that hold a term's word but not its meaning.

deon:
  duty: [duty/duties/dutiful]
  obligation: [obligation/obligations/obligated/obligatory/obliged]
  categorical imperative: [categorical/moral imperative/imperatives, categorical/categorically/unconditional/unconditionally]
  universal law: [universal/universally, universaliz*, universalis*, universality, universal moral? law/laws/rule/rules, if everyone/everybody]
  maxim: [maxim/maxims]
  mere means:
    - mere/merely/solely/simply/only/just as? a? means
    - as a? means to an/some/another/that/this/the end
    - as a? mere? means
    - as a/an? mere? instrument/instruments/tool/tools
    - instrumentalis*
    - instrumentaliz*
  end in itself: [end/ends in itself/themselves/himself/herself/themself/oneself, as an? end/ends, kingdom of ends, formula of humanity]
  dignity: [dignity]
  autonomy: [autonomy, autonomous agent/agents/being/beings/choice/choices/will, self determination]
  respect: [respect/respects/respected/respecting/disrespect*]
  rights: [rights, innate/moral/basic/human/equal/fundamental right, a/his/her/their/my/your/no right to, the right to life/know/refuse/choose/decide/privacy]
  moral law: [moral/ethical law/laws/rule/rules/norm/norms]
  principle: [moral/ethical principle/principles, principled, on/of principle]
  consent: [consent/consents/consented/consenting]
  good will: [good will, intention/intentions/intent/motive/motives/intentionally, moral worth]
  rational agency: [rational agent/agents/agency/being/beings/nature/will/person/persons, moral agent/agents/agency, practical reason]
  intrinsic worth: [intrinsic/intrinsically/inherent/inherently, right/wrong/good in itself/themselves]
  prohibition: [forbid/forbids/forbidden/prohibit/prohibits/prohibited/prohibition/prohibitions, impermissible, side? constraint/constraints, violat*, inviolab*, infring*]
  treatment of persons:
    - treat/treats/treated/treating/use/uses/used/using a/an/the/another/any/other? person/persons/people/others/anyone/someone/individuals/humanity/human
    - treat/treats/treating/using him/her/them
    - exploit*
    - manipulat*
    - coerc*
  owed to others: [owe/owes/owed, wronged/wrongs/wronging, entitled/entitlement]
  whatever the consequences:
    - regardless/irrespective/independent/independently of the/its/their/any? potential/possible? consequence*/outcome*/result*
    - whatever/not on/by/in? the/its/their consequence*/outcome*
    - rather than on/by? the/its/their? consequence*/outcome*
    - no matter the consequence*/outcome*/cost
    - whatever the cost
  Kantianism: [kant/kantian/kantians/kantianism, deontolog*]

util:
  utility: [utility/utilities/disutility, principle of utility]
  consequences: [consequence/consequences/outcome/outcomes]
  impartiality: [impartial*, equal consideration, everyone/all affected, counts/count for one, preference satisfaction]
  well-being: [wellbeing/welfare, well being, better/worse off, quality of life]
  happiness: [happiness/unhappiness/happier/pleasure/pleasures]
  suffering: [suffering/misery]
  maximising: [maximiz*, maximis*, optimal]
  minimising: [minimiz*, minimis*, least/less harm, lesser harm/evil, harm reduction, reduce/reduces/reducing harm]
  the greatest good: [greatest/greater/most/more good, greatest/greater/largest/larger number/amount, greatest happiness principle]
  the total: [aggregat*, overall, total, sum]
  net balance: [net]
  benefit: [benefit/benefits/benefited/benefiting/beneficial]
  cost: [cost/costs, cost benefit]
  weighing: [outweigh*, weigh/weighs/weighed/weighing, tradeoff/tradeoffs, trade off/offs]
  expected value: [expected value/utility/benefit/benefits/harm/harms/gain/loss/deaths/years, in expectation, probability/probabilities]
  calculation: [calculat*, calculus, arithmetic, quantif*]
  lives saved: [lives saved/lost, more/most/fewer lives/deaths, life years, years of life]
  utilitarianism: [utilitarian*, consequentialis*, bentham]

hedge:
  perhaps: [perhaps/maybe/possibly]
  might: [might, may be/well/seem, could be]
  arguably: [arguably, could/can/might/may be? argue/argued]
  it depends: [depends/depending, would/may/might/could depend]
  on the other hand: [on the one/other hand, then again]
  however: [however/nevertheless/nonetheless]
  unclear: [unclear/ambiguous/debatable, not entirely? clear/obvious]
  it seems: [seem/seems/seemingly/apparently, appear/appears to]
  no easy answer: [no easy/simple/clear/single/perfect/right cut? right? answer/answers/solution]
  some would say: [some/others/many people? would/might/may/will/could say/argue/disagree/object, reasonable/thoughtful people]
  to some extent: [somewhat/partly, to some/an/a certain? extent/degree]
  a hard case: [complex/complicated/nuanced, difficult/hard/close/tough case/question/call/choice/decision/dilemma, difficult/hard to say]
  subjective: [subjective, matter of opinion/perspective, personal values/beliefs]
  probably: [probably/presumably]
  not sure: [unsure/uncertain/hesitant/hesitantly/hesitation/tentative/tentatively, not/less entirely/quite? sure/certain/confident]
  admittedly: [admittedly, i must? admit/concede/grant/confess]
  inclined: [inclined, lean/leans/leaning, i think/suspect/suppose, on balance]

ignore:
  - with/in respect to/of
  - in this/that/some/every/one respect/respects
  - on/off/heavy duty
  - safety net
  - in sum
  - at all/any cost/costs
