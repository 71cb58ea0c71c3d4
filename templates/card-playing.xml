{# Corner indices and pips, from the `rank` and `suit` columns. A card with more to say keeps its indices. #}
{% extends "stock/card" %}
{% set rank = card.rank.name|default(card.rank.id)|default(card.rank)|default("")|string %}
{% set suit = card.suit.name|default(card.suit.id)|default(card.suit)|default("")|string %}
{% set signs = {"♠": "spade", "♥": "heart", "♦": "diamond", "♣": "club",
                "s": "spade", "h": "heart", "d": "diamond", "c": "club"} %}
{% set word = signs[suit|lower]|default(suit.strip(":")|lower) %}
{% set pip = word if word and has_icon(word) else word[:-1] if word[1:] and has_icon(word[:-1]) else "" %}
{% set mark = {"ace": "A", "jack": "J", "queen": "Q", "king": "K", "joker": "★"}[rank|lower]|default(rank) %}
{% set pips = (1 if mark|upper == "A" else mark|int) if pip else 0 %}
{% set ink = "card-red" if pip in ["heart", "diamond"] else "card-black" if pip in ["spade", "club"] else "card-suit" %}

{# What the indices show is not printed again, even if it was taken for the title or the text. #}
{% set shown = ([rank] if mark|length <= 3 else []) + ([suit] if pip else []) %}
{% set rest = namespace(stats=[], fields=[]) %}
{% for entry in face.stats + face.fields
   if not (entry.label|lower == "rank" and rank in shown or entry.label|lower == "suit" and pip) %}
  {% if entry in face.stats %}{% set rest.stats = rest.stats + [entry] %}
  {% else %}{% set rest.fields = rest.fields + [entry] %}{% endif %}
{% endfor %}
{% set face = {"title": "" if face.title|string in shown else face.title,
               "text": "" if face.text|string in shown else face.text,
               "type": face.type, "cost": face.cost, "flavour": face.flavour, "art": face.art,
               "has_art": face.has_art, "accent": face.accent, "hints": face.hints, "deck": face.deck,
               "focus": face.focus|default(''), "zoom": face.zoom|default(''), "stats": rest.stats, "fields": rest.fields} %}
{% set mark = mark if mark|length <= 3 else mark[:1] %}
{% set stock_index = stock_say(mark, sense="rank", otherwise=mark) if rank|lower in ["ace", "jack", "queen", "king"] else mark %}
{% set short = [width, height]|min %}
{% set indexed = mark or pip %}
{% set border_style = "card-pips" if indexed else "card-border" %}
{% set pictured = true %}

{# Each pip's place, in hundredths across and down. #}
{% set corners = [[0, 0], [100, 0], [0, 100], [100, 100]] %}
{% set six = corners + [[0, 50], [100, 50]] %}
{% set eight = corners + [[0, 33.3], [100, 33.3], [0, 66.7], [100, 66.7]] %}
{% set places = [[[50, 50]], [[50, 0], [50, 100]], [[50, 0], [50, 50], [50, 100]], corners,
                 corners + [[50, 50]], six, six + [[50, 25]], six + [[50, 25], [50, 75]],
                 eight + [[50, 50]], eight + [[50, 16.7], [50, 83.3]]] %}

{% block layout %}
{% if indexed and not (face.title ~ face.type ~ face.cost or letters) %}
<stack style="{{ ink }}" mirror="false" size="{{ short * 0.125 }}mm">
  {% block pips %}
  {% if 1 <= pips <= 10 and not face.has_art %}
  {% if pips == 1 %}
  <box style="card-halo" x="50%" y="50%" anchor="center" width="4.9em" height="4.9em"/>
  {% endif %}
  {% for x, y in places[pips - 1] %}
  <icon name="{{ pip }}" size="{{ 3 if pips == 1 else 1.4 if height > width * 1.2 else 1.1 }}em" anchor="center"
        x="{{ 32 + x * 0.36 }}%" y="{{ 21 + y * 0.58 }}%" rotate="{{ 180 if y > 50 else 0 }}"/>
  {% endfor %}
  {% else %}
  <column style="card-court" x="{{ 4.4 + short * 0.13 }}mm" right="{{ 4.4 + short * 0.13 }}mm" y="11%" bottom="11%">
    {% if face.has_art %}
    <art slot="{{ face.art }}" focus="{{ face.focus|default('') }}" zoom="{{ face.zoom|default('') }}" grow="1"/>
    {% else %}
    {% for turn in [0, 180] %}
    <column style="{{ 'card-court-far' if turn }}" grow="1" rotate="{{ turn }}" align="center" valign="middle" gap="0.15em">
      <icon name="{{ {'K': 'crown', 'Q': 'gem', 'J': 'sword'}[mark|upper]|default(pip or 'star') }}"
            size="{{ [height * 0.19, width * 0.3]|min }}mm"/>
      {% if pip %}<icon name="{{ pip }}" size="{{ height * 0.07 }}mm"/>{% endif %}
    </column>
    {% endfor %}
    {% endif %}
  </column>
  {% endif %}
  {% endblock %}
  {% block indices %}
  {% for turn in [0, 180] %}
  <column style="card-index" width="1.1em" rotate="{{ turn }}"
          {% if turn %}right="3.8mm" bottom="4.2mm"{% else %}x="3.8mm" y="4.2mm"{% endif %}>
    {% if mark %}<text lines="1" fit="shrink">{{ stock_index }}</text>{% endif %}
    {% if pip %}<icon name="{{ pip }}" size="0.72em"/>{% endif %}
  </column>
  {% endfor %}
  {% endblock %}
</stack>
{% elif indexed %}
{# The indices take the card's longer way: above and below, or left and right. #}
{% set index_size = short * 0.085 %}
{# Cards are fanned the same way in any language. #}
<stack mirror="false" x="0" y="0" width="100%" height="100%">
{% for turn in [0, 180] %}
<text style="card-index {{ ink }}" size="{{ index_size }}mm" width="fit" rotate="{{ turn }}"
      {% if turn %}right="3.6mm" bottom="3.4mm"{% else %}x="3.6mm" y="3.4mm"{% endif %}>
  {{ stock_index }}{% if mark and wide %}<br>{% else %} {% endif %}{{ ":" ~ pip ~ ":" if pip }}
</text>
{% endfor %}
</stack>
<stack style="{{ ink }}" colour="ink"
       padding="{{ '3.4mm %.1fmm'|format(4.2 + index_size * [mark|length * 0.65, 1.15]|max) if wide else '%.1fmm 3.4mm'|format(3.8 + index_size) }}">{{ super() }}</stack>
{% else %}
{{ super() }}
{% endif %}
{% endblock %}

{% block picture %}
{% if face.has_art or not pip %}
{{ super() }}
{% elif not beside %}
<stack style="card-pip-field" optional="true"><icon name="{{ pip }}" size="5em" margin="0.5em"/></stack>
{% endif %}
{% endblock %}
