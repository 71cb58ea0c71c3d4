{% extends "stock/book-opener" %}
{% block number %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+number</text>{% endblock %}
{% block title %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+title</text>{% endblock %}
{% block ornament %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+ornament</text>{% endblock %}
