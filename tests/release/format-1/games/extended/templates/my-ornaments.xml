{% import "stock/ornaments" as ornaments %}
<mat padding="4mm">
  <column gap="3mm">
    {{ ornaments.banner("Ornaments", "and icons") }}
    {{ ornaments.rosette(20) }}
    <stack width="60mm" height="20mm" fill="accent">{{ ornaments.pattern(60, 20, 10) }}</stack>
    <text>:arrow: :axe: :bolt: :book: :boot: :bow: :card: :check: :club: :coin: :cross: :crown: :d10: :d12: :d20: :d4: :d6: :d8: :diamond: :die-1: :die-2: :die-3: :die-4: :die-5: :die-6: :drop: :eye: :flag: :flame: :gear: :gem: :hand: :heart: :hourglass: :key: :leaf: :meeple: :moon: :potion: :scroll: :shield: :skull: :snow: :spade: :star: :stone: :sun: :sword: :tap: :wood:</text>
  </column>
</mat>
