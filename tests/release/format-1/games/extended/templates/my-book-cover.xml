{% extends "stock/book-cover" %}
{% block ground %}{{ super() }}<text size="6pt" x="3mm" y="3mm" width="fit" fill="white" colour="black">+ground</text>{% endblock %}
{% block title %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+title short={{ short|round(2) }} letters={{ letters }}</text>{% endblock %}
{% block emblem %}{{ super() }}<text size="6pt" fill="white" colour="black">+emblem</text>{% endblock %}
{% block credit %}{{ super() }}<text size="6pt" fill="white" colour="black">+credit</text>{% endblock %}
