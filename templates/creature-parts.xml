{# What the face `card-creature` shares with the stat blocks of `rpg`. `columns` is a row, sorted by its roles. #}
{% import "stock/rules-parts" as stock with context %}
{# The headings that each part may have. Case, spaces and underscores do not count. #}
{% set stock_roles = {
  "size": "size",
  "type": "type creature_type monster_type",
  "subtype": "subtype subtypes",
  "alignment": "alignment align al",
  "armour": "armor_class armour_class ac armor armour",
  "armour_note": "armor_desc armor_description armor_type ac_note ac_type",
  "health": "hit_points hp",
  "dice": "hit_dice hd",
  "roll": "hit_points_roll hp_formula hp_dice",
  "speed": "speed move movement mv",
  "str": "strength str str_mod", "dex": "dexterity dex dex_mod", "con": "constitution con con_mod",
  "int": "intelligence int int_mod", "wis": "wisdom wis wis_mod", "cha": "charisma cha cha_mod", "wil": "wil willpower",
  "trained": "proficiencies",
  "saves": "saving_throws saves save sv",
  "skills": "skills skill",
  "vulnerable": "damage_vulnerabilities vulnerabilities vulnerable weaknesses",
  "resists": "damage_resistances resistances resist",
  "immune": "damage_immunities immunities immune",
  "conditions": "condition_immunities condition_immune",
  "senses": "senses",
  "languages": "languages language",
  "morale": "morale ml",
  "challenge": "challenge_rating challenge cr",
  "xp": "xp experience exp",
  "bonus": "proficiency_bonus pb",
  "traits": "special_abilities traits trait abilities special features",
  "actions": "actions action attacks attack att",
  "bonus_actions": "bonus_actions",
  "reactions": "reactions reaction",
  "legendary_note": "legendary_desc",
  "legendary": "legendary_actions legendary",
  "lair": "lair_actions",
  "text": "desc description text lore"
} %}
{# What a database gives beside an action's words, which say the same. #}
{% set stock_repeated = ["attack_bonus", "damage", "damage_dice", "damage_bonus", "dc", "actions", "action_options", "multiattack_type", "options", "attacks", "spellcasting"] %}
{% set stock_fractions = {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2"} %}
{# These columns must be headed in English to be known. In another language, they take its words. #}
{% set stock_captions = {} if game.language[:2]|lower == "en" else {
  "armor_class": "Armor Class", "armour_class": "Armor Class", "ac": "AC", "armor": "Armor", "armour": "Armor",
  "hit_points": "Hit Points", "hp": "HP", "hit_dice": "Hit Dice", "hd": "HD", "speed": "Speed"
} %}
{% set scores = ["str", "dex", "con", "int", "wis", "wil", "cha"] %}

{% macro kind(columns) -%}
    {% set kind = [columns.size, columns.type]|selectattr("key")|list %}
    {%- for entry in kind %}{{ " " if not loop.first }}{{ stock.brief(entry.value, entry.key) }}{% endfor %}
    {%- if columns.subtype.key %} ({{ columns.subtype.value|string|trim("()") }}){% endif %}
    {%- if columns.alignment is defined and columns.alignment.key %}{{ ", " if kind }}{{ columns.alignment.value }}{% endif %}
{%- endmacro %}

{# Only the six scores have modifiers. Small or signed numbers are modifiers already. #}
{% macro has_modifiers(columns) -%}
{% set given = [columns.str, columns.dex, columns.con, columns.int, columns.wis, columns.cha]|map(attribute="value")|map("string")|list %}
{{ "yes" if given|select|list|length == 6 and given|map("int")|max > 7 and "+" not in given|join and given|map("int")|min >= 0 and not columns.str.key.endswith("mod") }}
{%- endmacro %}

{% macro modifier(score, joint) -%}
{% if (score|string).isdigit() %}{% set amount = score|int // 2 - 5 %}{{ joint }}({{ "+" if amount >= 0 else "−" }}{{ amount|abs }}){% endif -%}
{% endmacro %}

{% macro armour(item) -%}
  {% set worn = ["desc", "armor", "spell", "condition", "from"]|select("in", item)|first|default("") %}
  {% set words = stock.brief(item[worn], "armor_class." ~ worn) if worn else item.type|default("") %}
  {{- stock_say("with {armour}", armour=words) if worn == "spell" else stock_say("while {condition}", condition=words) if worn == "condition"
      else words if worn else stock_say("natural") if words == "natural" else words if words != "dex" }}
{%- endmacro %}

{# A vital's figure, in the style given, and then what explains it. #}
{% macro vital(columns, icon, entry, style, joint) -%}
  {% set value = entry.value %}
  {% set dice = columns.roll if columns.roll.key else columns.dice %}
  {%- if icon == "shield" and value is not string and value[0] is defined and value[0].value is defined -%}
    <span style="{{ style }}">{{ value[0].value }}</span>
    {%- for item in value %}{% set words = armour(item) %}{{ joint if loop.first else "; " if value[0].type|default("") != "dex" or loop.index > 2 }}{{ item.value ~ "\u00a0" if not loop.first }}{{ stock_say("with {armour}", armour=words) if not loop.first and item.armor is defined else words }}{% endfor %}
  {%- elif value is string -%}
    {% set figure = value.split()[0].rstrip(",;") if icon != "boot" else value.split(",")[0]|trim if value.split(",")[0]|length < 9 else "" %}
    {%- set rest = (value|trim)[figure|length:].strip(",; ") %}
    {%- if figure %}<span style="{{ style }}">{{ figure }}</span>{% endif %}{{ joint if rest }}{{ rest[1:-1] if rest.startswith("(") and rest.endswith(")") and rest.count("(") == 1 else rest }}
  {%- elif icon == "boot" and value.walk is defined and value.walk is string and value.walk|length < 9 -%}
    <span style="{{ style }}">{{ stock.brief(value.walk, entry.key) }}</span>
    {%- for label, item in value|items if label|lower != "walk" and item|string and item != "false" %}{{ joint if loop.first else " " if item == "true" else ", " }}
    {%- if item == "true" %}({{ stock_say("hover") if label == "hover" else label }}){% else %}{{ label|replace("_", " ") }}&nbsp;{{ stock.brief(item, entry.key ~ "." ~ label) }}{% endif %}{% endfor %}
  {%- else %}{{ joint }}{{ stock.brief(value, entry.key) }}{% endif %}
  {%- if icon == "shield" and columns.armour_note.key %}{{ joint }}{{ columns.armour_note.value }}{% endif %}
  {%- if icon == "heart" and columns.health.key and dice.key %}{{ joint }}{{ dice.value|string|replace("-", "−") if "d" in dice.value|lower else dice.value }}{{ " " ~ stock_say("HD") if "d" not in dice.value|lower }}{% endif %}
{%- endmacro %}

{# The same on one line, with what explains it in brackets. #}
{% macro defence(columns, icon, entry) -%}
  {% set value = entry.value %}
  {% set dice = columns.roll if columns.roll.key else columns.dice %}
  {%- if icon == "shield" and value is not string and value[0] is defined and value[0].value is defined -%}
    {% for item in value %}{{ ", " if not loop.first }}{{ item.value }}
    {%- if item.type|default("dex") != "dex" or item|length > 2 %} ({{ armour(item) }}){% endif %}{% endfor %}
  {%- else %}{{ stock.brief(value, entry.key) }}{% endif %}
  {%- if icon == "shield" and columns.armour_note.key %} ({{ columns.armour_note.value|string|trim("()") }}){% endif %}
  {%- if icon == "heart" and columns.health.key and dice.key %} ({{ dice.value|string|replace("-", "−") if "d" in dice.value|lower else dice.value ~ " " ~ stock_say("HD") }}){% endif %}
{%- endmacro %}

{% macro trained_in(columns, name, prefix) %}
{% for item in columns.trained.value if item.proficiency.name.startswith(prefix) %}
{%- if loop.first %}{{ stock.label(stock_say(name)) }} {% else %}, {% endif %}
{{- item.proficiency.name[prefix|length:]|title }}&nbsp;{{ "+" if item.value >= 0 }}{{ item.value }}
{%- endfor %}


{% endmacro %}

{% macro details(columns, others) %}
{% if columns.armour_note.key and not columns.armour.key %}{{ stock.others([columns.armour_note], false) }}{% endif %}
{% if columns.roll.key and columns.dice.key %}
{{ stock_leave_off(columns.dice.key) if (columns.roll.value|string).startswith(columns.dice.value|string) else stock.others([columns.dice], false) }}
{% endif %}
{% set trained = columns.trained.value %}
{% set names = trained|map(attribute="proficiency.name", default="")|list if trained is not string and trained[0] is defined else [""] %}
{% if names|join("\n")|replace("Saving Throw: ", "\t")|replace("Skill: ", "\t")|list|select("eq", "\t")|list|length == names|length %}
{% for label in trained[0].proficiency if label|lower != "name" %}{{ stock_leave_off(label) }}{% endfor %}

{{ trained_in(columns, "Saves", "Saving Throw: ") }}
{{ trained_in(columns, "Skills", "Skill: ") }}
{% elif columns.trained.key %}
{{ stock.others([columns.trained], false) }}
{% endif %}
{% for name, entry in [["Saves", columns.saves], ["Skills", columns.skills], ["Vulnerabilities", columns.vulnerable], ["Resistances", columns.resists],
                       ["Immunities", columns.immune], ["Condition immunities", columns.conditions], ["Senses", columns.senses],
                       ["Languages", columns.languages], ["Morale", columns.morale]] if entry.key %}
{% call stock.detail(entry.caption|capitalize if entry.key == "weaknesses" else stock_say(name)) %}{{ stock.brief(entry.value, entry.key) }}{% endcall %}
{% endfor %}
{% set challenge = stock_fractions[columns.challenge.value|string]|default(columns.challenge.value|string) %}
{% set xp = columns.xp.value|string %}
{% set xp = stock_say("{thousands},{units}", thousands=xp[:-3], units=xp[-3:]) if xp.isdigit() and 3 < xp|length < 7 else xp %}
{% if challenge or xp or columns.bonus.key %}
{% if challenge %}{{ stock.label(stock_say("Challenge")) }} {{ challenge }}{% if xp %} ({{ xp }}{{ "\u00a0" ~ stock_say("XP") ~ ")" }}{% endif %}
{%- elif xp %}{{ stock.label(stock_say("XP")) }} {{ xp }}{% endif %}
{%- if columns.bonus.key %}{{ "\u00a0\u00a0" if challenge or xp }} {{ stock.label(stock_say("Proficiency")) }}&nbsp;{{ "+" if (columns.bonus.value|string).isdigit() }}{{ columns.bonus.value }}{% endif %}

{% endif %}

{{ stock.others(others, false) }}
{% endmacro %}

{% macro sections(columns, others, with_text=true) %}
{% if columns.traits.key %}{{ stock.abilities(columns.traits, stock_repeated) }}{% endif %}

{% for name, entry in [["Attacks" if columns.actions.key.startswith("att") else "Actions", columns.actions], ["Bonus Actions", columns.bonus_actions], ["Reactions", columns.reactions],
                       ["Legendary Actions", columns.legendary], ["Lair Actions", columns.lair]] if entry.key or name == "Legendary Actions" and columns.legendary_note.key %}
{{ stock.section(stock_say(name)) }}
{% if name == "Legendary Actions" %}{{ columns.legendary_note.value|markdown }}{% endif %}


{% if entry.key %}{{ stock.abilities(entry, stock_repeated) }}{% endif %}

{% endfor %}
{{ stock.others(others, true, within=stock_repeated) }}
{% if columns.text.key and with_text %}
{{ stock.section(stock_say("Description")) if columns.actions.key or columns.traits.key }}
{{ columns.text.value|markdown }}
{% endif %}
{% endmacro %}
