{% extends "stock/book-opener" %}
{% block number %}{{ super() }}<text size="6pt">+number</text>{% endblock %}
{% block title %}{{ super() }}<text size="6pt">+title</text>{% endblock %}
{% block ornament %}{{ super() }}<text size="6pt">+ornament</text>{% endblock %}
