{% extends "stock/character-sheet" %}
{% block banner %}{{ super() }}<text size="6pt">+banner</text>{% endblock %}
{% block details %}{{ super() }}<text size="6pt">+details</text>{% endblock %}
{% block tracks %}{{ super() }}<text size="6pt">+tracks</text>{% endblock %}
{% block portrait %}{{ super() }}<text size="6pt">+portrait</text>{% endblock %}
{% block stats %}{{ super() }}<text size="6pt">+stats</text>{% endblock %}
{% block sections %}{{ super() }}<text size="6pt">+sections</text>{% endblock %}
{% block reminder %}{{ super() }}<text size="6pt">+reminder small={{ small }} details={{ details|length }} stats={{ stats|length }} tracks={{ tracks|length }} sections={{ sections|length }} portrait={{ portrait }} gap={{ gap }}</text>{% endblock %}
