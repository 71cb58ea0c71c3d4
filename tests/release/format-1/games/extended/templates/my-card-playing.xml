{% extends "stock/card-playing" %}
{% block layout %}
{% if card.name == "Variables" %}
<text size="7pt" fill="white" colour="black" padding="4mm">wide={{ wide }} scale={{ scale|round(2) }} across={{ across|round(2) }} down={{ down|round(2) }} prose={{ prose }} others={{ others|length }} letters={{ letters }} load={{ load|round(2) }} cost={{ cost }} cost_length={{ cost_length }} badge={{ badge }} widest={{ widest }} most={{ most }} rows={{ rows|round(2) }} fits={{ fits }} stats={{ stats|length }} fields={{ fields|length }} titled={{ titled }} leads={{ 1 if leads else 0 }} heading={{ heading }} kind={{ kind }} lead={{ lead }} pictured={{ pictured }} beside={{ 1 if beside else 0 }} icons={{ icons|length }} rank={{ rank }} suit={{ suit }} signs={{ signs|length }} word={{ word }} pip={{ pip }} mark={{ mark }} pips={{ pips }} ink={{ ink }} shown={{ shown|length }} rest={{ rest.stats|length }} face={{ face.title }} short={{ short|round(2) }} indexed={{ 1 if indexed else 0 }} border_style={{ border_style }} corners={{ corners|length }} six={{ six|length }} eight={{ eight|length }} places={{ places|length }}</text>
{% else %}{{ super() }}{% endif %}
{% endblock %}
{% block pips %}{{ super() }}<text size="6pt" x="20mm" y="4mm" width="fit" fill="white" colour="black">+pips</text>{% endblock %}
{% block indices %}{{ super() }}<text size="6pt" x="35mm" y="4mm" width="fit" fill="white" colour="black">+indices</text>{% endblock %}
{% block picture %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+picture</text>{% endblock %}
{% block ground %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+ground</text>{% endblock %}
{% block head %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+head</text>{% endblock %}
{% block cost %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+cost</text>{% endblock %}
{% block type %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+type</text>{% endblock %}
{% block body %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+body</text>{% endblock %}
{% block text %}
{{ super() }}

+text

{% endblock %}
{% block fields %}
{{ super() }}

+fields

{% endblock %}
{% block flavour %}
{{ super() }}

+flavour

{% endblock %}
{% block stats %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+stats</text>{% endblock %}
{% block foot %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+foot</text>{% endblock %}
{% block overlay %}{{ super() }}<text size="6pt" right="12mm" bottom="0" width="fit" fill="white" colour="black">+overlay</text>{% endblock %}
