{% extends "stock/card-back" %}
{% block ground %}{{ super() }}<text size="6pt" x="3mm" y="2mm" width="fit" fill="white" colour="black">+ground</text>{% endblock %}
{% block emblem %}{{ super() }}<text size="6pt" fill="white" colour="black">+emblem</text>{% endblock %}
{% block title %}{{ super() }}<text size="6pt" fill="white" colour="black">+title short={{ short|round(2) }} words={{ words }}</text>{% endblock %}
{% block overlay %}{{ super() }}<text size="6pt" x="8mm" y="82mm" width="fit" fill="white" colour="black">+overlay</text>{% endblock %}
