<card fill="radial(sea, dusk)" align="center" valign="middle"><icon name="knot" size="20mm" colour="white"/></card>
