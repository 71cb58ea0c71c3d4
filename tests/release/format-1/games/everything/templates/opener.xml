<text style="heading" margin-bottom="4mm">{{ chapter.number or "" }} {{ chapter.title }} {{ chapter.aside|default("") }}</text>
