{% extends "stock/sheet-master" %}
{% block ground %}{{ super() }}<text size="6pt" x="12mm" y="7mm" width="fit" fill="white" colour="black">+ground</text>{% endblock %}
{% block foot %}{{ super() }}<text size="6pt" x="40mm" y="7mm" width="fit" fill="white" colour="black">+foot</text>{% endblock %}
