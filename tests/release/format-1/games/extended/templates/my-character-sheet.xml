{% extends "stock/character-sheet" %}
{% block banner %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+banner</text>{% endblock %}
{% block details %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+details</text>{% endblock %}
{% block tracks %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+tracks</text>{% endblock %}
{% block portrait %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+portrait</text>{% endblock %}
{% block stats %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+stats</text>{% endblock %}
{% block sections %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+sections</text>{% endblock %}
{% block reminder %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+reminder small={{ small }} details={{ details|length }} stats={{ stats|length }} tracks={{ tracks|length }} sections={{ sections|length }} portrait={{ portrait }} gap={{ gap }}</text>{% endblock %}
