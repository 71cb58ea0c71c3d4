{% extends "stock/card-stats" %}
{% block layout %}
{% if card.name == "Variables" %}
<text size="7pt" fill="white" colour="black" padding="4mm">wide={{ wide }} scale={{ scale|round(2) }} across={{ across|round(2) }} down={{ down|round(2) }} prose={{ prose }} others={{ others|length }} letters={{ letters }} load={{ load|round(2) }} cost={{ cost }} cost_length={{ cost_length }} badge={{ badge }} widest={{ widest }} most={{ most }} rows={{ rows|round(2) }} fits={{ fits }} stats={{ stats|length }} fields={{ fields|length }} titled={{ titled }} leads={{ 1 if leads else 0 }} heading={{ heading }} kind={{ kind }} lead={{ lead }} pictured={{ pictured }} beside={{ 1 if beside else 0 }} icons={{ icons|length }} stat_rows={{ stat_rows }}</text>
{% else %}{{ super() }}{% endif %}
{% endblock %}
{% block head %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+head</text>{% endblock %}
{% block picture %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+picture</text>{% endblock %}
{% block type %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+type</text>{% endblock %}
{% block stats %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+stats</text>{% endblock %}
{% block body %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+body</text>{% endblock %}
{% block fields %}
{{ super() }}

+fields

{% endblock %}
{% block text %}
{{ super() }}

+text

{% endblock %}
{% block flavour %}
{{ super() }}

+flavour

{% endblock %}
{% block foot %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+foot</text>{% endblock %}
{% block ground %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+ground</text>{% endblock %}
{% block cost %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+cost</text>{% endblock %}
{% block overlay %}{{ super() }}<text size="6pt" right="12mm" bottom="0" width="fit" fill="white" colour="black">+overlay</text>{% endblock %}
