{# The `ground` of a panel. Pictures fill the panel, behind all else, rather than take a place in its column. #}
{% if "<text" not in panel_ground and ("<art" in panel_ground or "<image" in panel_ground or "<svg" in panel_ground) %}
<stack x="0" y="0" right="0" bottom="0">{{ panel_ground }}</stack>
{% else %}
{{ panel_ground }}
{% endif %}
