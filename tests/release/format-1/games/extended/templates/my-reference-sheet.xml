{% extends "stock/reference-sheet" %}
{% block ground %}{{ super() }}<text size="6pt" x="12mm" y="100mm" width="fit" fill="white" colour="black">+ground</text>{% endblock %}
{% block banner %}{{ ornaments.banner("+banner", title) }}{% endblock %}
{% block foot %}{{ super() }}<text size="6pt" x="40mm" y="100mm" width="fit" fill="white" colour="black">+foot</text>{% endblock %}
