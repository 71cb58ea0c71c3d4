{% extends "stock/book-master" %}
{% block ground %}{{ super() }}<text size="6pt" x="20mm" y="150mm" width="fit" fill="white" colour="black">+ground</text>{% endblock %}
{% block head %}{{ super() }}<text size="6pt" x="50mm" y="150mm" width="fit" fill="white" colour="black">+head</text>{% endblock %}
{% block foot %}{{ super() }}<text size="6pt" x="80mm" y="150mm" width="fit" fill="white" colour="black">+foot</text>{% endblock %}
