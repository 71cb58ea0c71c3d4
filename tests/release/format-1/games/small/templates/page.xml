<page padding="15mm"><text>{{ title }}</text></page>
