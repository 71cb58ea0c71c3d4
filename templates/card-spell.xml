{# A spell: its level and school, how it is cast, and what it does. #}
{% extends "stock/rules-card" %}
{# The headings that each part may have. Case, spaces and underscores do not count. #}
{% set stock_roles = {
  "level": "level spell_level lvl rank circle tier",
  "school": "school school_of_magic spell_school discipline",
  "time": "casting_time cast_time time cast casting activation actions",
  "range": "range",
  "components": "components component comp",
  "duration": "duration",
  "material": "material materials material_components material_component",
  "ritual": "ritual is_ritual can_be_cast_as_ritual",
  "concentration": "concentration conc is_concentration requires_concentration",
  "text": "desc description text effect entries spell_text rules",
  "higher": "higher_level higher_levels at_higher_levels at_higher_level entries_higher_level upcast heightened",
  "classes": "classes class dnd_class spell_lists spell_list traditions",
  "subclasses": "subclasses"
} %}
{# A lone file takes this face if it has so many of each list, in any one of these. #}
{% set stock_signs = [{"level": 1, "text": 1, "school time components": 2, "range duration": 1},
                      {"level": 1, "text": 1, "range duration": 2, "school time components classes": 1}] %}
{% set columns = stock_columns(stock_roles) %}

{# A column that is named for the text, or plainly is it, need not have a usual heading. #}
{% set stock_text = columns.text if columns.text.key else columns.others|selectattr("part", "eq", "text")|first|default(columns.text) %}
{% set stock_others = columns.others|rejectattr("key", "eq", stock_text.key)|list %}
{% set stock_yes, stock_no = ["true", "yes", "y", "1", "x", "✓", "ritual", "concentration", "c", "r"], ["", "false", "no", "n", "0", "-", "–", "—"] %}
{% set level = columns.level.value|string|lower|trim %}
{% set stock_number = "0" if level == "cantrip" else (level|replace("level", "")).strip("-stndrh ") %}
{% set level = stock_number if stock_number.isdigit() and stock_number|length < 3 else "" %}
{% set duration = columns.duration.value|string %}
{% set is_ritual = columns.ritual.value|lower|trim in stock_yes %}
{% set is_held = columns.concentration.value|lower|trim in stock_yes or "concentration" in duration|lower %}
{# Each of the eight schools has a colour of its own, which is the same in every deck. #}
{% set stock_schools = {"evocation": "accent", "abjuration": "accent-2", "transmutation": "accent-3", "illusion": "accent-4", "conjuration": "accent-5",
                        "divination": "accent-6", "enchantment": "accent 50% accent-4", "necromancy": "accent-3 20% #38383c"} %}
{% set stock_school = columns.school.value if columns.school.value is string else columns.school.value.name|default("") %}
{% set stock_accent = stock_type_accent(stock_schools[stock_school|lower|trim]|default("")) %}
{# Each fact: its name, its words for the band, and a name and words for what is too long for that. #}
{% set stock_facts = namespace(all=[]) %}
{% for name, entry in [["Casting time", columns.time], ["Range", columns.range], ["Components", columns.components], ["Duration", columns.duration]] if entry.key %}
{% set words = entry.value|string|trim %}
{% set sign = " (" if name == "Components" and words.endswith(")") and words.count("(") == 1 and "M (" in words else ", which " if name == "Casting time" else "\n" %}
{% set head = words.split(sign)[0] %}
{% set tail = words[head|length + 2:] %}
{# The bar above says that it needs concentration. #}
{% set head = head[15:]|capitalize if name == "Duration" and (head|lower).startswith("concentration, up to") else head %}
{% set is_banded = head|length < 44 and sign != "\n" or words|length < 44 and "\n" not in words %}
{% set stock_facts.all = stock_facts.all + [[name, head, "Materials" if sign == " (" else "Reaction" if "reaction" in head else name, tail[:-1] if sign == " (" else tail]
                                            if is_banded and (height > 60 or width > 80) else [name, "", name, words]] %}
{% endfor %}

{% block cost %}{% if level %}<text style="card-cost" lines="1" fit="shrink">{{ level }}</text>{% endif %}{% endblock %}

{% block type %}
{% set school = columns.school %}
{% if level or school.key or is_held or is_ritual %}
<row style="stock-card-kind">
  <text style="stock-card-kind-text">
    {%- set words = stock.brief(school.value|capitalize if school.value is string else school.value, school.key) if school.key else "" %}
    {%- if level|int %}
    {%- set nth = stock_say({"1": "{number}st", "2": "{number}nd", "3": "{number}rd"}[level]|default("{number}th"), sense="level", number=level) %}
    {{- stock_say("{nth}-level {school}", nth=nth, school=words) if school.key else stock_say("{nth}-level spell", nth=nth) }}
    {%- elif level == "0" %}{{ stock_say("{school} cantrip", school=words) if school.key else stock_say("Cantrip") }}
    {%- else %}{{ words }}{% endif %}</text>
  {% if is_held %}<text style="stock-card-mark">{{ stock_say("Conc.") if is_ritual or is_narrow else stock_say("Concentration") }}</text>{% endif %}
  {% if is_ritual %}<text style="stock-card-mark">{{ stock_say("Ritual") }}</text>{% endif %}
</row>
{% endif %}
{% endblock %}

{% block stats %}
{% for name, words, other, more in stock_facts.all if words %}
{% if loop.first %}<grid style="stock-card-facts" columns="{{ 'auto ' * loop.length if is_wide else 2 if is_narrow else '1fr 1.15fr' }}">{% endif %}
  <text><span style="stock-card-fact-name">{{ stock_say("Casting" if name == "Casting time" and not (is_wide or is_narrow) else name) }}</span>{{ "\n" if is_wide or is_narrow else "\u00a0 " }}{{ words }}</text>
{% if loop.last %}</grid>{% endif %}
{% endfor %}
{% endblock %}

{% block text %}
::: stock-card-details
{% if columns.level.key and not level %}{% call stock.detail(columns.level.caption|capitalize) %}{{ stock.brief(columns.level.value, "level") }}{% endcall %}{% endif %}

{% for fact, banded, name, words in stock_facts.all if words %}
{% call stock.detail(stock_say(name)) %}{{ words }}{% endcall %}
{% endfor %}
{% for entry in [columns.ritual, columns.concentration] if entry.value|lower|trim not in stock_yes + stock_no %}
{% call stock.detail(entry.caption|capitalize) %}{{ entry.value }}{% endcall %}
{% endfor %}
{% if columns.material.value|lower not in stock_no %}{% call stock.detail(stock_say("Materials")) %}{{ columns.material.value|string|replace(" gp", "\u00a0gp") }}{% endcall %}{% endif %}

{% if columns.text.value is not string and columns.text.key %}{% set repeated = ["attack_type"] %}{% endif %}
{% for entry in stock_others if entry.key in repeated|default([]) %}{{ stock_leave_off(entry.key) }}{% endfor %}

{{ stock.others(stock_others|rejectattr("key", "in", repeated|default([]))|list, false, ["damage", "dc", "area_of_effect", "heal_at_slot_level"]) }}
:::

{{ stock_text.value|markdown }}

{% if columns.higher.key %}
{{ stock.run_in(stock_say("Heightened") if columns.higher.key == "heightened" else stock_say("At Higher Levels"), columns.higher.value) }}
{% endif %}
{{ stock.others(stock_others, true, ["damage", "dc", "area_of_effect", "heal_at_slot_level"]) }}
{% endblock %}

{% block foot %}
{% if is_first and (columns.classes.key or columns.subclasses.key) %}
<text style="stock-card-users">{{ stock.brief(columns.classes.value, columns.classes.key) }}
  {%- if columns.subclasses.key %}{{ "\u00a0· " if columns.classes.key }}<span style="em">{{ stock.brief(columns.subclasses.value, "subclasses") }}</span>{% endif %}</text>
{% endif %}
{% endblock %}
