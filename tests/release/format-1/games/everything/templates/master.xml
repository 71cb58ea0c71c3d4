<page padding="0"><text x="{{ margin.left }}mm" right="{{ margin.right }}mm" bottom="9mm" size="8pt">{{ folio }} · {{ side }} · {{ "opening" if opens_chapter else running_head }}</text></page>
