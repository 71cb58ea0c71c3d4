<text italic="true" align="center">{{ motto }}</text>
