{# A creature's stat block: its defences, abilities, traits and actions. #}
{% extends "stock/rules-card" %}
{% from "stock/creature-parts" import stock_roles, stock_repeated, stock_fractions, stock_captions with context %}
{% import "stock/creature-parts" as stock_creature with context %}
{# A lone file takes this face if it has so many of each list, in any one of these. #}
{% set stock_signs = [{"armour": 1, "health dice": 1, "str dex con int wis cha wil": 3},
                      {"armour": 1, "dice challenge": 1, "health speed morale alignment saves": 2}] %}
{% set columns = stock_columns(stock_roles) %}
{% set prose_style = "stock-card-prose stock-card-prose-dense" %}

{% set challenge = stock_fractions[columns.challenge.value|string]|default(columns.challenge.value|string) %}
{% set stock_rank = challenge.split()[0] if challenge and challenge.split()[0]|length < 5 else "" %}
{% set stock_dice = columns.roll if columns.roll.key else columns.dice %}
{% set stock_vitals = [[stock_say("AC") if columns.armour.key and columns.armour.key not in ["armor", "armour"] else stock_say(stock_captions[columns.armour.key]) if columns.armour.key in stock_captions else columns.armour.caption|capitalize, "shield", columns.armour],
                       [stock_say("HP") if columns.health.key else stock_say("HD") if stock_dice.key else "", "heart", columns.health if columns.health.key else stock_dice],
                       [stock_say("Speed") if columns.speed.key in stock_captions else columns.speed.caption|capitalize, "boot", columns.speed]] %}
{# A vital that is too long for the band, or on a card too small for one, goes among the details. #}
{% set stock_is_cramped = width < 55 or height < 60 %}
{% set stock_banded = namespace(names=[]) %}
{% for name, icon, entry in stock_vitals if entry.key and not stock_is_cramped and (entry.value is not string or entry.value|length < 50) %}
{% set stock_banded.names = stock_banded.names + [icon] %}
{% endfor %}

{% block rank %}{% if stock_rank %}<text style="stock-card-tag">{{ stock_say("CR") ~ "\u00a0" }}{{ stock_rank }}</text>{% endif %}{% endblock %}

{% block type %}
{% set kind = [columns.size, columns.type]|selectattr("key")|list %}
{% if kind or columns.alignment.key or columns.subtype.key %}
<row style="stock-card-kind">
  <text style="stock-card-kind-text">{{ stock_creature.kind(columns) }}</text>
</row>
{% endif %}
{% endblock %}

{% block stats %}
{% for name, icon, entry in stock_vitals if icon in stock_banded.names %}
{% if loop.first %}<grid style="stock-card-facts" columns="{{ 'auto ' * loop.length }}" gap="0.6em">{% endif %}
  <text><span style="stock-card-fact-name">{{ ":" ~ icon ~ ":" }}&nbsp;{{ name }}</span><span style="stock-card-vital">&nbsp;</span>{{ stock_creature.vital(columns, icon, entry, "stock-card-vital", "\n") }}</text>
{% if loop.last %}</grid>{% endif %}
{% endfor %}
{% set has_modifiers = stock_creature.has_modifiers(columns) %}
{% for name in stock_creature.scores if columns[name].key %}
{% set score = columns[name].value %}
{% if loop.first %}<grid style="stock-card-scores" columns="{{ 3 if is_narrow else 'auto ' * loop.length }}">{% endif %}
  <text style="stock-card-score"><span style="stock-card-score-name">{{ stock_say(name, sense="ability") }}</span><br>{{ score }}{{ stock_creature.modifier(score, "\u00a0") if has_modifiers }}</text>
{% if loop.last %}</grid>{% endif %}
{% endfor %}
{% endblock %}

{% block text %}
::: stock-card-details
{% for name, icon, entry in stock_vitals if entry.key and icon not in stock_banded.names %}
{% call stock.detail(name) %}{{ stock_creature.vital(columns, icon, entry, "card-term", " ") }}{% endcall %}
{% endfor %}
{{ stock_creature.details(columns, columns.others) }}
:::

{{ stock_creature.sections(columns, columns.others) }}
{% endblock %}
